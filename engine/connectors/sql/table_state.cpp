#include "engine/connectors/sql/table_state.h"

#include "engine/core/error.h"

#include <QCryptographicHash>

#include <algorithm>

namespace penstock::sql {
namespace {

constexpr int soleVersion = 1;
/// Only for a table with members, so that others can still be filled by an older Penstock.
constexpr int sharedVersion = 2;

} // namespace

QString helperName(const QString& purpose, const QString& pipeline, const QString& table) {
    const QByteArray digest =
        QCryptographicHash::hash((pipeline + '\n' + table).toUtf8(), QCryptographicHash::Sha256);
    return purpose + '_' + digest.toHex().left(16);
}

Column* TableState::find(const QString& field) {
    const auto found = std::ranges::find(columns, field, &Column::field);
    return found == columns.end() ? nullptr : &*found;
}

const Column& TableState::columnOf(const QString& field) const {
    return columns.at(std::ranges::find(columns, field, &Column::field) - columns.begin());
}

QJsonObject toJson(const TableState& state) {
    QJsonArray columns;
    for (const Column& column : state.columns) {
        QJsonObject json{{"field", column.field}, {"name", column.name}, {"type", toJson(column.type)}};
        if (column.hashed)
            json["hashed"] = true;
        if (column.retired)
            json["retired"] = true;
        columns.append(json);
    }
    QJsonObject json{{"version", state.sharing.members.isEmpty() ? soleVersion : sharedVersion},
                     {"pipeline_id", state.pipelineId},
                     {"source", state.source},
                     {"prefix", state.prefix},
                     {"log", state.logId},
                     {"columns", columns},
                     {"key", QJsonArray::fromStringList(state.key)},
                     {"key_index", state.keyIndex},
                     {"salt_fingerprint", state.saltFingerprint},
                     {"witness", QJsonArray::fromStringList(state.witness)},
                     {"witness_run", state.witnessRun}};
    if (state.isNamed)
        json["named"] = true;
    if (!state.sharing.members.isEmpty() || !state.sharing.reaches.isEmpty())
        json["group"] = toJson(state.sharing);
    return json;
}

TableState stateFromJson(const QJsonObject& json) {
    if (json["version"].toInt() > sharedVersion)
        throw Error(ErrorKind::Failed, Text::tr("The table was last loaded by a newer Penstock."),
                    Text::tr("Upgrade Penstock."));
    TableState state{.pipelineId = json["pipeline_id"].toString(),
                     .source = json["source"].toString(),
                     .prefix = json["prefix"].toString(),
                     .logId = json["log"].toString(),
                     .key = json["key"].toVariant().toStringList(),
                     .keyIndex = json["key_index"].toString(),
                     .saltFingerprint = json["salt_fingerprint"].toString(),
                     .witness = json["witness"].toVariant().toStringList(),
                     .witnessRun = json["witness_run"].toInteger(),
                     .isNamed = json["named"].toBool(),
                     .sharing = sharingFromJson(json["group"].toObject())};
    for (const QJsonValue column : json["columns"].toArray()) {
        state.columns.push_back({column["field"].toString(), column["name"].toString(),
                                 typeFromJson(column["type"].toObject()), column["hashed"].toBool(),
                                 column["retired"].toBool()});
    }
    return state;
}

QJsonObject toJson(const TableFacts& facts) {
    QJsonObject columns;
    for (const auto [name, type] : facts.columns.asKeyValueRange())
        columns[name] = type;
    QJsonObject json{
        {"schema", facts.schema}, {"hasSchema", facts.hasSchema}, {"hasStateTable", facts.hasStateTable},
        {"columns", columns},     {"isOurs", facts.isOurs},       {"state", toJson(facts.state)}};
    if (facts.isShareable)
        json["isShareable"] = true;
    if (facts.stateRow)
        json["stateRow"] = *facts.stateRow;
    return json;
}

TableFacts factsFromJson(const QJsonObject& json) {
    TableFacts facts{.schema = json["schema"].toString(),
                     .hasSchema = json["hasSchema"].toBool(),
                     .hasStateTable = json["hasStateTable"].toBool(),
                     .isOurs = json["isOurs"].toBool(),
                     .state = stateFromJson(json["state"].toObject()),
                     .isShareable = json["isShareable"].toBool()};
    const QJsonObject columns = json["columns"].toObject();
    for (auto column = columns.begin(); column != columns.end(); ++column)
        facts.columns[column.key()] = column.value().toString();
    if (json.contains("stateRow"))
        facts.stateRow = json["stateRow"].toInteger();
    return facts;
}

} // namespace penstock::sql
