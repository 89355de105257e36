#pragma once

#include "engine/run/log_access.h"

namespace penstock {

/// An object that has change logs.
struct LoggedObject {
    QString owner; ///< the job that writes them
    QString name;
    ReaderState state;

    /// Whether a name in a pipeline file may stand for it.
    bool isMeantBy(const QString& written) const;
    /// By sequence, without any that a killed sync sealed but never counted.
    std::vector<LogFile> logs(Workspace& workspace) const;
    /// Throws Error (Refused) unless the header is that of the log that belongs in `file`.
    void requireInPlace(const LogFile& file, const LogHeader& header) const;
};

/// The objects whose logs a pipeline's destinations take, by name; or the one that `name` stands for, if it
/// has been read yet. Throws Error (Invalid) if the pipeline has no such object.
std::vector<LoggedObject> loggedObjects(Workspace& workspace, const Plan& plan, const QString& name = {});

/// The object that a log is of. Its state is blank if this workspace does not know it.
LoggedObject objectOf(Workspace& workspace, const LogHeader& header);

} // namespace penstock
