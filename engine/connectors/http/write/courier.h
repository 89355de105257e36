#pragma once

#include "engine/connectors/http/write/outlet.h"
#include "engine/connectors/sending/route.h"

#include <deque>
#include <mutex>
#include <span>

namespace penstock::http {

using sending::Ledger;

/// Sends what a ledger has due, and tells it how each request went.
class Courier {
public:
    /// Each of `clients` is used by one thread.
    Courier(const Settings& settings, const Outlet& outlet, const QString& object,
            const std::vector<Client*>& clients, Ledger& ledger);

    /// Deletes go first, since they may free a value that must be unique. A refusal does not stop the others.
    sending::Outcome deliver();

private:
    using Rows = std::span<const Ledger::Due>;

    struct Worker {
        Client& client;
        RowRequest upsert;
        std::optional<RowRequest> remove;
        std::optional<Expression> refusedWhen;
    };

    bool takesLists(bool deletes) const;
    Request requestFor(Worker& worker, Rows rows) const;
    /// Returns why the API refuses the rows, if it does.
    std::optional<Error> post(Worker& worker, Rows rows);
    void send(Worker& worker, Rows rows);
    void refuse(const Ledger::Due& row, const Error& reason);

    const Outlet& m_outlet;
    const QString m_object;
    std::deque<Worker> m_workers;
    std::mutex m_mutex; ///< for what follows
    Ledger& m_ledger;
    sending::Outcome m_outcome;
    qint64 m_notFound = 0; ///< of the deletes
};

} // namespace penstock::http
