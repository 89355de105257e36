#include "engine/run/read/reader_state.h"

#include "engine/core/names.h"
#include "engine/plan/keywords.h"
#include "engine/run/stepping/step_services.h"

#include <QCryptographicHash>
#include <QJsonDocument>

namespace penstock {
namespace {

constexpr int stateVersion = 1;

QString digest(const QStringList& parts) {
    const QByteArray text = QJsonDocument(QJsonArray::fromStringList(parts)).toJson(QJsonDocument::Compact);
    return QCryptographicHash::hash(text, QCryptographicHash::Sha256).toHex().left(16);
}

/// For names as the user typed them, which need not match the source in letter case.
QString namesDigest(const QStringList& names) {
    QStringList folded = caseFolded(names);
    folded.sort();
    return digest(folded);
}

/// Each only where it is used, and with the values of the plan's own variables that it names.
void addScriptDigests(QMap<QString, QString>& digests, const Plan& plan, const ObjectPlan& planned) {
    const auto add = [&](const QString& key, QStringList parts, const QStringList& sql) {
        if (parts.join("").isEmpty())
            return;
        const SqlValues values = declaredValues(plan);
        for (const QString& name : variablesIn(sql.join('\n')))
            parts << values.value(name).text;
        digests[key] = digest(parts);
    };
    const auto rowSql = [](Steps steps) {
        std::erase_if(steps, [](const StepPlan& step) { return rowEffectText({&step, 1}).isEmpty(); });
        return sqlOf(steps);
    };
    add("query", {planned.query, planned.from}, {planned.query});
    add("deletes_query", {planned.deletesQuery, planned.deletesCursor}, {planned.deletesQuery});
    add("steps", {rowEffectText(planned.steps)}, rowSql(planned.steps));
    add("capture", {planned.capturesInserts ? "" : "no inserts", planned.capturesUpdates ? "" : "no updates"},
        {});
    QStringList writes{rowEffectText(planned.writeSteps)};
    for (const WritePlan& write : planned.writes.value_or(std::vector<WritePlan>())) {
        writes << rowEffectText(write.steps) + (write.key ? '(' + write.key->join(", ") + ')' : QString()) +
                      (write.deletes ? keywordOf(*write.deletes) : QString());
    }
    writes.removeAll(QString());
    writes.removeDuplicates(); // the same steps, whether for every destination or for each
    add("write_steps", writes, rowSql(writeStepsOf(planned)));
}

} // namespace

QJsonObject toJson(const ReaderState& state) {
    QJsonObject settings;
    for (const auto [key, value] : state.settings.asKeyValueRange())
        settings[key] = value;
    return {{"version", stateVersion},
            {"sequence", state.position.sequence},
            {"log", state.position.id},
            {"last_snapshot", state.lastSnapshot},
            {"planned_name", state.plannedName},
            {"schema", state.schema},
            {"table", state.table},
            {"deletes", keywordOf(state.deletes)},
            {"may_empty", state.mayEmpty},
            {"settings", settings},
            {"fields", toJson(state.fields)},
            {"before_steps", toJson(state.beforeSteps)},
            {"deletes_watermark", toJson(state.deletesWatermark)},
            {"hashed", QJsonArray::fromStringList(state.hashed)},
            {"skipped", QJsonArray::fromStringList(state.skipped)},
            {"known", QJsonArray::fromStringList(state.known)},
            {"present", QJsonArray::fromStringList(state.present)},
            {"key", QJsonArray::fromStringList(state.key)},
            {"primary_key", QJsonArray::fromStringList(state.primaryKey)},
            {"blocked", QJsonArray::fromStringList(state.blocked)},
            {"watermark", toJson(state.watermark)},
            {"swept_at", state.sweptAt.toString(Qt::ISODateWithMs)},
            {"index", state.index},
            {"progress", state.progress},
            {"reload", state.reload},
            {"is_encrypted", state.isEncrypted},
            {"is_signed", state.isSigned},
            {"is_gone", state.isGone}};
}

ReaderState readerStateFromJson(const QJsonObject& json) {
    if (json["version"].toInt() > stateVersion)
        throw Error(ErrorKind::Failed, Text::tr("The object was last read by a newer Penstock."),
                    Text::tr("Upgrade Penstock."));
    const auto list = [&](const char* key) { return json[key].toVariant().toStringList(); };
    ReaderState state{.position = {json["sequence"].toInteger(), json["log"].toString()},
                      .lastSnapshot = json["last_snapshot"].toInteger(),
                      .plannedName = json["planned_name"].toString(),
                      .schema = json["schema"].toString(),
                      .table = json["table"].toString(),
                      .deletes = DeleteMode(
                          std::max<qsizetype>(0, keywords<DeleteMode>().indexOf(json["deletes"].toString()))),
                      .mayEmpty = json["may_empty"].toBool(),
                      .fields = fieldsFromJson(json["fields"].toArray()),
                      .beforeSteps = fieldsFromJson(json["before_steps"].toArray()),
                      .hashed = list("hashed"),
                      .skipped = list("skipped"),
                      .known = list("known"),
                      .present = list("present"),
                      .key = list("key"),
                      .primaryKey = list("primary_key"),
                      .blocked = list("blocked"),
                      .watermark = watermarkFromJson(json["watermark"].toObject()),
                      .deletesWatermark = watermarkFromJson(json["deletes_watermark"].toObject()),
                      .sweptAt = QDateTime::fromString(json["swept_at"].toString(), Qt::ISODateWithMs),
                      .index = json["index"].toString(),
                      .progress = json["progress"].toObject(),
                      .reload = json["reload"].toString(),
                      .isEncrypted = json["is_encrypted"].toBool(!list("hashed").isEmpty()),
                      .isSigned = json["is_signed"].toBool(),
                      .isGone = json["is_gone"].toBool()};
    const QJsonObject settings = json["settings"].toObject();
    for (auto setting = settings.begin(); setting != settings.end(); ++setting)
        state.settings[setting.key()] = setting.value().toString();
    return state;
}

ObjectInfo loggedInfo(const QString& object, const ReaderState& state) {
    return {.name = object,
            .schema = state.schema,
            .table = state.table.isEmpty() ? object : state.table,
            .fields = state.fields,
            .primaryKey = state.key};
}

QString protectionDigest(const ObjectPlan& object) {
    return digest(
        {namesDigest(object.fields.keys(FieldMode::Hash)), namesDigest(object.fields.keys(FieldMode::Skip))});
}

QMap<QString, QString> settingDigests(const Plan& plan, const ObjectPlan& planned, const ObjectPlan& bound,
                                      const QString& source) {
    QMap<QString, QString> digests = {{"source", digest({source})},
                                      {"start_date", digest({plan.startDate.toString(Qt::ISODate)})},
                                      {"sync", digest({QString::number(int(planned.sync))})},
                                      {"key", digest(bound.key.value_or(QStringList()))},
                                      {"cursor", digest({bound.cursor})},
                                      {"where", digest({planned.where})},
                                      {"deleted_flag", digest({bound.deletedFlag})},
                                      {"deletes", digest({QString::number(int(planned.deletes))})},
                                      {"observe", namesDigest(planned.observe)},
                                      {"fields", protectionDigest(planned)}};
    addScriptDigests(digests, plan, planned);
    if (planned.settings.isEmpty())
        return digests;
    for (const auto [key, value] : planned.settings.asKeyValueRange())
        digests[key] = digest({value});
    digests.remove("reference"); // only the wizard looks at it
    digests["types"] = digest(planned.types.keys() + planned.types.values());
    if (plan.newFields == NewFields::Block)
        digests["new_fields"] = namesDigest(planned.fields.keys(FieldMode::Replicate));
    return digests;
}

QString settingChanged(const QString& key) {
    return Text::tr("Read whole, because the setting \"%1\" changed.").arg(key);
}

QString whySettingsReload(const QMap<QString, QString>& settings, const ReaderState& state) {
    for (const QString& name :
         state.position.sequence == 0 ? QStringList() : settings.keys() + state.settings.keys()) {
        if (state.settings[name] != settings[name])
            return settingChanged(name);
    }
    return state.reload;
}

} // namespace penstock
