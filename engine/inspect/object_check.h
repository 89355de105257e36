#pragma once

#include "engine/inspect/table_check.h"

namespace penstock {

/// Compares one object with its table in each destination, from one read of its rows.
class ObjectCheck {
public:
    struct Target {
        DestinationEnd* destination = nullptr;
        Landing landing;
        std::optional<Error> error; ///< why it cannot be compared
        std::shared_ptr<TableCheck> check;
    };

    /// `folder` takes temporary files.
    ObjectCheck(std::vector<Target> targets, QString folder, const VerifyOptions& options);

    /// `read` gives the same rows each time; it is called again only if there are rows to list. The
    /// expectation's fields are taken from it. Throws the source's errors, and keeps each destination's.
    void compare(Expectation expected, const std::function<BatchStream()>& read,
                 const std::function<void(qint64 rows)>& onRows);
    void fail(const Error& error);

    /// One for each target.
    std::vector<Verdict> verdicts() const;
    qint64 unknownRows(size_t target) const;
    /// Absent if no table differs.
    std::optional<Mending> mending() const;

private:
    static void attempt(Target& target, const std::function<void()>& work);
    void forEachTarget(const std::function<void(TableCheck&)>& work);

    std::vector<Target> m_targets;
    QString m_folder;
    const VerifyOptions& m_options;
};

} // namespace penstock
