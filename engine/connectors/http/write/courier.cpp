#include "engine/connectors/http/write/courier.h"

#include "engine/connectors/http/write/side_by_side.h"

#include <QUuid>

namespace penstock::http {
namespace {

constexpr qint64 requestsPerRound = 256;
constexpr qsizetype mostRefusalsAtFirst = 100;

bool isDelete(const Ledger::Due& row) {
    return row.change == Diff::Change::Delete;
}

} // namespace

Courier::Courier(const Settings& settings, const Outlet& outlet, const QString& object,
                 const std::vector<Client*>& clients, Ledger& ledger)
    : m_outlet(outlet), m_object(object), m_ledger(ledger) {
    for (Client* client : clients) {
        Worker& worker =
            m_workers.emplace_back(Worker{*client, RowRequest(outlet.upsert, settings, Outlet::variables)});
        if (outlet.remove)
            worker.remove.emplace(*outlet.remove, settings, Outlet::variables);
        if (!outlet.refusedWhen.isEmpty())
            worker.refusedWhen.emplace(outlet.refusedWhen, QStringList(), "refused_when");
    }
}

// An API that takes rows in bulk may still delete them one at a time.
bool Courier::takesLists(bool deletes) const {
    return m_outlet.batchSize > 0 &&
           (!deletes || (m_outlet.remove && m_outlet.remove->namedColumns().isEmpty()));
}

sending::Outcome Courier::deliver() {
    for (const bool deletes : {true, false}) {
        const size_t size = takesLists(deletes) ? m_outlet.batchSize : 1;
        std::vector<Ledger::Due> rows;
        for (qint64 after = 0;
             !(rows = m_ledger.due(deletes, after, qint64(size) * requestsPerRound)).empty();) {
            after = rows.back().number;
            sideBySide((rows.size() + size - 1) / size, m_workers.size(), [&](size_t job, size_t worker) {
                send(m_workers[worker],
                     Rows(rows).subspan(job * size, std::min(size, rows.size() - job * size)));
            });
        }
    }
    if (m_notFound > 0)
        m_outcome.notes
            << Text::tr("Deletes that count as done, since the API found no such row: %1.").arg(m_notFound);
    return m_outcome;
}

Request Courier::requestFor(Worker& worker, Rows rows) const {
    std::vector<Json> items;
    QByteArray nonces;
    for (const Ledger::Due& row : rows) {
        items.push_back(Json::parse(row.json).value());
        nonces += row.nonce;
    }
    const QString key = QUuid::createUuidV5(QUuid(), nonces).toString(QUuid::WithoutBraces);
    const bool deletes = isDelete(rows.front());
    Request request = (deletes ? worker.remove.value() : worker.upsert)
                          .fill(takesLists(deletes) ? Json::array(items) : items.front(),
                                {{"object", Json::string(m_object)}, {"idempotency_key", Json::string(key)}});
    if (!m_outlet.idempotencyHeader.isEmpty())
        request.headers.emplace(request.headers.begin(), m_outlet.idempotencyHeader, key.toLatin1());
    return request;
}

std::optional<Error> Courier::post(Worker& worker, Rows rows) {
    Request request;
    try {
        request = requestFor(worker, rows);
    } catch (const Error& error) {
        if (error.kind() != ErrorKind::Refused)
            throw;
        return error;
    }
    const Reply reply = worker.client.send(request, [](const Reply& answer) {
        return blamesRow(answer.status) ? Verdict{Verdict::Action::Take} : Verdict();
    });
    const bool deletes = isDelete(rows.front());
    if (deletes && !takesLists(true) && (reply.status == 404 || reply.status == 410)) {
        const std::scoped_lock lock(m_mutex);
        ++m_notFound;
        return std::nullopt;
    }
    if (blamesRow(reply.status) || (worker.refusedWhen ? worker.refusedWhen->first(contentOf(reply)).isTrue()
                                                       : reportsFailure(request, reply)))
        return refusal({}, request, reply);
    return std::nullopt;
}

void Courier::send(Worker& worker, Rows rows) {
    const std::optional<Error> reason = post(worker, rows);
    if (reason && rows.size() > 1) {
        send(worker, rows.first(rows.size() / 2));
        send(worker, rows.subspan(rows.size() / 2));
        return;
    }
    const std::scoped_lock lock(m_mutex);
    if (reason)
        return refuse(rows.front(), *reason);
    m_ledger.confirm(rows);
    m_outcome.count(rows);
}

void Courier::refuse(const Ledger::Due& row, const Error& reason) {
    m_ledger.refuse(row);
    m_outcome.refuse(row, reason);
    const qsizetype count = m_outcome.refused.size();
    if (count > sending::mostRefusals || (count == mostRefusalsAtFirst && !m_ledger.hasConfirmed())) {
        throw m_outcome.tooMany(
            reason, Text::tr("Check the request's method, path and body against the API's documentation."));
    }
}

} // namespace penstock::http
