#include "engine/connectors/sending/route.h"

namespace penstock::sending {

void Outcome::count(std::span<const Ledger::Due> taken) {
    (taken.front().change == Diff::Change::Delete ? deletes : upserts) += std::ssize(taken);
}

void Outcome::refuse(const Ledger::Due& row, const Error& reason, const QString& where) {
    const bool isDelete = row.change == Diff::Change::Delete;
    if (std::optional<Error>& first = isDelete ? refusedDelete : firstRefusal; !first)
        first.emplace(ErrorKind::Refused, reason.message(), QString(), where);
    if (!isDelete)
        refused[Ledger::withoutNumber(row.id).toHex()] = reason.message();
}

Error Outcome::tooMany(const Error& last, const QString& remedy) const {
    return {ErrorKind::Failed,
            Text::tr("Stopped after %1 refused rows. The last reason: %2")
                .arg(QString::number(refused.size()), last.message()),
            remedy};
}

} // namespace penstock::sending
