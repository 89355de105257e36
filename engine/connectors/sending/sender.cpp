#include "engine/connectors/sending/sender.h"

#include "engine/changelog/blocks.h"
#include "engine/connectors/http/expression.h"
#include "engine/connectors/sending/staging.h"
#include "engine/core/remedies.h"
#include "engine/core/value_text.h"

#include <QCryptographicHash>
#include <QDir>

namespace penstock::sending {
namespace {

constexpr auto encryptedMark = "/encrypted";

Grid::Row cellsOf(const std::string& json, const QStringList& columns) {
    const http::Json row = http::Json::parse(json).value_or(http::Json());
    Grid::Row cells;
    for (const QString& name : columns)
        cells.push_back(row[name].isNull() ? std::nullopt
                                           : std::optional(row[name].text().left(longestCell)));
    return cells;
}

} // namespace

bool hasEncryptedLedgers(const QString& folder) {
    return QFile::exists(folder + encryptedMark);
}

const sql::Dialect& Sender::dialect() const {
    static const sql::Dialect holdsAll{.label = "JSON", .holdsArrayShapes = true};
    return holdsAll;
}

QMap<QString, Landing> Sender::survey(const Tenant& tenant, const std::vector<ObjectInfo>& objects) {
    QMap<QString, Landing> landings;
    for (const ObjectInfo& object : objects) {
        Landing& landing = landings[object.name];
        landing = {.object = object.name,
                   .table = tenant.tables.value(object.name, tenant.tablePrefix + object.name)};
        const Route route = routeOf(tenant, landing);
        const Ledger::State state = ledgerOf(tenant, landing, route, false).state();
        landing.position = state.position;
        // Other templates make other requests of rows that have not changed.
        landing.detail["intact"] = state.requests == route.form;
    }
    return landings;
}

bool Sender::isIntact(const Landing& landing) {
    return landing.detail["intact"].toBool();
}

LoadResult Sender::load(const Tenant& tenant, Landing& landing, const Load& load) {
    if (!load.upsertSql.isEmpty() || !load.deleteSql.isEmpty())
        execute({});
    const Route route = routeOf(tenant, landing);
    Ledger ledger = ledgerOf(tenant, landing, route, !load.isTrial);
    const Staged staged = stage(ledger, load, route);
    const Ledger::Totals& totals = staged.totals;
    const bool sendsDeletes =
        route.unsentDeletes.isEmpty() && !ledger.state().key.isEmpty() && !staged.hasNewKey;
    LoadResult result{.deleted = sendsDeletes ? totals.deletes : 0, .missing = totals.missing};
    result.liveRows = result.deleted + totals.remaining;
    result.held = !load.allowMassDelete && sql::isMassDelete(result.deleted, totals.remaining);
    if (result.held || load.isTrial)
        return result;
    // Nothing can be taken back, so the checks that others make last come before anything is sent.
    load.onStaged();
    load.beforeCommit(staged.upserts, staged.keys);
    ledger.announce(sendsDeletes);
    const Outcome outcome = route.deliver(ledger, load);

    // If rows were refused, the load comes again without them, and finds the others sent.
    result.loaded = landing.detail.take("loaded").toInteger() + outcome.upserts;
    result.deleted = landing.detail.take("deleted").toInteger() + outcome.deletes;
    if (outcome.firstRefusal) {
        landing.detail["loaded"] = result.loaded;
        landing.detail["deleted"] = result.deleted;
    }
    requireAllTaken(landing, outcome);
    ledger.finish(load.position, route.form);
    advance(landing, load);

    if (staged.hasNewKey)
        result.notes << Text::tr("The key has changed, so all rows were sent again, and none was deleted.");
    if (!route.unsentDeletes.isEmpty() && totals.deletes > 0 && !load.changes.key.isEmpty())
        result.notes << route.unsentDeletes.arg(totals.deletes);
    result.notes += outcome.notes;
    return result;
}

void Sender::requireAllTaken(Landing& landing, const Outcome& outcome) {
    landing.detail["refused"] = QJsonObject::fromVariantMap(outcome.refused);
    if (outcome.firstRefusal) {
        throw Error(ErrorKind::Refused,
                    Text::tr("Rows that were refused: %1. The first reason: %2")
                        .arg(QString::number(outcome.refused.size()), outcome.firstRefusal->message()),
                    mendTheRow(), outcome.firstRefusal->place());
    }
    if (outcome.refusedDelete) {
        throw Error(
            ErrorKind::Failed, Text::tr("A delete was refused: %1").arg(outcome.refusedDelete->message()),
            Text::tr(
                "It is tried again at each sync. Remove what stands in its way, or set \"deletes: ignore\"."),
            outcome.refusedDelete->place());
    }
}

void Sender::advance(Landing& landing, const Load& load) {
    landing.detail["intact"] = true;
    landing.position = load.position;
}

Diff Sender::preview(const Tenant& tenant, const Landing& landing, const Load& load, int rows) {
    const Route route = routeOf(tenant, landing);
    Ledger ledger = ledgerOf(tenant, landing, route, false);
    const Ledger::Totals totals = stage(ledger, load, route).totals;
    const bool sendsDeletes = route.unsentDeletes.isEmpty() && !load.changes.key.isEmpty();
    Diff diff{namesOf(load.changes.fields), load.changes.key, totals.inserts, totals.updates,
              sendsDeletes ? totals.deletes : 0};
    for (const Ledger::Due& row : ledger.due(false, 0, rows)) {
        // Of what was sent before, only a digest is kept.
        const Grid::Row after = cellsOf(row.json, diff.columns);
        Grid::Row before = row.change == Diff::Change::Update ? after : Grid::Row();
        for (size_t i = 0; i < before.size(); ++i) {
            if (!diff.key.contains(diff.columns[qsizetype(i)]))
                before[i] = Text::tr("(not kept)");
        }
        diff.rows.push_back({row.change, before, after});
    }
    for (const Ledger::Due& row : ledger.due(true, 0, sendsDeletes ? rows : 0))
        diff.rows.push_back({row.change, cellsOf(row.json, diff.columns)});
    return diff;
}

std::map<int64_t, Error> Sender::refusedRows(const Landing& landing, const Load& load,
                                             const Batch& batch) const {
    const QJsonObject refused = landing.detail["refused"].toObject();
    const RowIds ids(load.changes.fields, load.changes.key);
    const std::vector<ColumnView> columns = viewsOf(batch);
    std::map<int64_t, Error> rows;
    for (int64_t row = 0; row < rowCount(batch); ++row) {
        const QJsonValue reason = refused[QLatin1String(ids.of(columns, row).toHex())];
        if (reason.isString())
            rows.emplace(row, Error(ErrorKind::Refused, reason.toString()));
    }
    return rows;
}

Grid Sender::query(const QString& /*sql*/, qint64 /*offset*/, int /*limit*/) {
    throw Error(ErrorKind::Failed, Text::tr("What was written to this destination cannot be read back."));
}

Ledger Sender::ledgerOf(const Tenant& tenant, const Landing& landing, const Route& route, bool isKept) const {
    const QString folder = m_settings[ledgerFolderKey];
    const QStringList place = route.place + QStringList{tenant.schema, landing.table, landing.object};
    const QByteArray digest =
        QCryptographicHash::hash(place.join(QChar::Null).toUtf8(), QCryptographicHash::Sha256);
    const QString path = folder + '/' + digest.toHex().left(32) + ".sqlite";
    if (isKept && QDir().mkpath(folder))
        QFile::setPermissions(folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    const bool hasFile = isKept || QFile::exists(path);
    const QByteArray secret = QByteArray::fromBase64(m_settings[ledgerSecretKey].toLatin1());
    if (QFile mark(folder + encryptedMark); hasFile && !secret.isEmpty() && !mark.exists())
        openFile(mark, folder, QIODevice::WriteOnly);
    return {hasFile ? path : QString(), secret, m_stop};
}

} // namespace penstock::sending
