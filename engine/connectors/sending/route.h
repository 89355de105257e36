#pragma once

#include "engine/connectors/sending/ledger.h"

#include <QVariantMap>

/// What the destinations share that take no transaction and cannot be read back: APIs and queues.
namespace penstock::sending {

constexpr qsizetype mostRefusals = 100'000;

/// How a delivery went.
struct Outcome {
    void count(std::span<const Ledger::Due> taken);
    /// `where` names the row for people, if the reason does not.
    void refuse(const Ledger::Due& row, const Error& reason, const QString& where = {});
    Error tooMany(const Error& last, const QString& remedy) const;

    qint64 upserts = 0;
    qint64 deletes = 0;
    QVariantMap refused;               ///< the reasons, by the rows' ids in hexadecimal
    std::optional<Error> firstRefusal; ///< of an upsert
    std::optional<Error> refusedDelete;
    QStringList notes;
};

/// How one object's changes leave.
struct Route {
    /// Of what would be sent for a row, which is given as JSON.
    using Digester = std::function<QByteArray(const std::string& row)>;

    QStringList place; ///< another place has been sent nothing
    QString form;      ///< differs when the same rows would be sent differently
    /// Empty if deletes are sent. Otherwise the note that says so, with %1 for their number.
    QString unsentDeletes;
    /// Throws Error if rows of that shape cannot be sent. The undo of a first sync has no fields.
    std::function<Digester(const Fields&, const QStringList& key)> digester;
    /// Sends what is due, deletes first, and tells the ledger how it went. A refusal does not stop the
    /// others.
    std::function<Outcome(Ledger&, const Load&)> deliver;
};

} // namespace penstock::sending
