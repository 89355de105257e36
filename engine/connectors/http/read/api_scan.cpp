#include "engine/connectors/http/read/api_scan.h"

#include "engine/connectors/files/read/file_format.h"
#include "engine/connectors/files/read/part_rows.h"
#include "engine/connectors/http/read/harvest.h"
#include "engine/connectors/type_names.h"
#include "engine/core/spelling.h"

#include <algorithm>

namespace penstock::http {
namespace {

using files::keyOf;

class ApiScan : public Scan {
public:
    ApiScan(Api& api, ObjectSpec object, const Json& listed, ScanRequest request)
        : m_api(api), m_object(std::move(object)), m_request(std::move(request)) {
        if (!m_request.where.isEmpty() && m_object.filter.isEmpty())
            throw Error(ErrorKind::Failed, Text::tr("The API takes no \"where\" for this object."),
                        Text::tr("Remove it, or use a filter step."));
        const Variables variables = describe(listed);
        m_harvest.emplace(m_api, m_object, variables, m_request);
        m_progress = m_harvest->progress();
        m_progress.described << m_described;
        m_progress.described.removeDuplicates();
        m_info = infoOf(m_object);
        m_info.settings = m_request.settings;
        if (hasNews())
            findFields(m_harvest->bytes() <= files::bytesReadTwice);
    }

    bool hasNews() const override {
        const bool hasFields =
            !m_request.previous.empty() || !m_object.key.isEmpty() || !m_described.isEmpty();
        return !m_harvest->isRepeat() &&
               (m_harvest->rowCount() > 0 || m_harvest->hasDeletes() || (m_harvest->isWhole() && hasFields));
    }
    Extent extent() const override {
        // Each reply that is captured raw is a new row, and says nothing of the earlier ones.
        const bool isRaw = m_object.calls.front().isRaw && !m_request.needsAll;
        return m_harvest->isWhole() && m_harvest->isComplete() && !isRaw ? Extent::All : Extent::Some;
    }
    QString cursorText() const override {
        return m_progress.since && findsChanges(m_object) ? Json::parse(m_progress.since->json())->text()
                                                          : QString();
    }
    const ObjectInfo& info() const override { return m_info; }
    QStringList notes() const override {
        return m_harvest->notes() + (m_table ? m_table->notes() : QStringList());
    }
    bool lacksParts() const override { return false; }
    QString versionField() const override { return {}; } // a record that is fetched later is the newer
    QJsonObject progress() const override { return m_progress.toJson(); }

    BatchStream read(const Fields& fields, int batchRows, const SetAside& setAside) override {
        auto rows = std::make_shared<files::PartRows>(m_parts, m_table.value(), fields, batchRows, setAside,
                                                      [](const files::FilePart&) {});
        return {fields, [this, rows]() -> Batch {
                    try {
                        return rows->next();
                    } catch (const files::PartRows::Surprise&) {
                        if (m_knowsAllValues)
                            throw Error(ErrorKind::Failed,
                                        Text::tr("A value does not fit the type of its field."));
                        findFields(true);
                        throw Retyped();
                    }
                }};
    }

    std::optional<BatchStream> superseded() override {
        if (!m_harvest->hasDeletes())
            return std::nullopt;
        const Fields key = pick(m_info.fields, positionsOf(m_info.fields, m_info.primaryKey));
        return BatchStream{key, [key, left = m_harvest->deletedKeys()]() mutable {
                               BatchBuilder builder(key);
                               for (; !left.empty() && builder.rows() < 16'384; left.pop_back())
                                   appendKey(builder, key, left.back());
                               return builder.finish();
                           }};
    }

private:
    /// One that its fields cannot hold was never loaded, and is left out.
    static void appendKey(BatchBuilder& builder, const Fields& key, const QJsonArray& texts) {
        BatchBuilder trial(key);
        for (BatchBuilder* into : {&trial, &builder}) {
            for (size_t i = 0; i < key.size(); ++i) {
                const QJsonValue value = texts[qsizetype(i)];
                const std::string text = value.toString().toStdString();
                const files::Cell cell{text,
                                       value.isNull() ? files::Cell::Form::Null : files::Cell::Form::String};
                if (!files::CellConverter(key[i].type, {}, true).append(cell, (*into)[i]))
                    return;
            }
        }
    }

    Json objectJson(const Json& listed) const {
        QMap<QString, Json> members;
        for (const Json& from : {Json::parse(m_object.with).value_or(Json()), listed}) {
            for (const QString& name : from.keys())
                members[name] = from[name];
        }
        members.insert({{"name", Json::string(m_object.name)},
                        {"label", Json::string(m_object.label)},
                        {"key", Json::of(QJsonArray::fromStringList(m_object.key))},
                        {"cursor", m_object.cursor.isEmpty() ? Json() : Json::string(m_object.cursor)}});
        return Json::object(members);
    }

    /// Completes the object by what the API says of its fields. Returns the variables for its calls.
    Variables describe(const Json& listed) {
        const bool hasChosenCursor = m_object.takesAnyCursor && !m_request.cursor.isEmpty();
        if (hasChosenCursor) {
            m_object.cursor = m_request.cursor;
            m_object.changes.clear();
            m_object.deletes.clear();
        }
        Variables variables = m_api.variables();
        variables["object"] = objectJson(listed);
        variables["where"] = m_request.where.isEmpty() ? Json() : Json::string(m_request.where);
        std::vector<Json> fields;
        QStringList key;
        for (const Json& field :
             m_object.describe ? Walk(m_api).list(*m_object.describe, variables) : fields) {
            const QString name = field["name"].text();
            if (field["key"].isTrue())
                key << name;
            if (field["cursor"].isTrue() && m_object.cursor.isEmpty())
                m_object.cursor = name;
            if (chosenType(field["type"].text()) && !m_object.types.contains(name))
                m_object.types[name] = field["type"].text();
            m_described << name;
            if (!m_request.skipped.contains(name, Qt::CaseInsensitive) || name == m_object.cursor)
                fields.push_back(field);
        }
        if (hasChosenCursor && m_object.describe && !m_described.contains(m_object.cursor))
            throw Error(ErrorKind::Failed, Text::tr("The records have no field \"%1\".").arg(m_object.cursor),
                        suggestion(m_object.cursor, m_described, Text::tr("Check the object's cursor.")));
        m_object.key = key.isEmpty() ? m_object.key : key;
        variables["fields"] = Json::array(fields);
        variables["object"] = objectJson(listed);
        if (m_object.incremental && !m_api.code().holds(m_object.incremental, {}, variables)) {
            m_object.cursor.clear();
            m_object.changes.clear();
        }
        return variables;
    }

    /// Members keep their places from one read to the next, so that two whose names differ only in case or
    /// underscores never trade columns.
    QStringList knownNames() const {
        QStringList names = m_progress.names + m_described;
        names.removeDuplicates();
        for (const QString& name : m_object.key + m_object.types.keys()) {
            if (!files::isAmong(name, names))
                names << name;
        }
        return names;
    }

    void findFields(bool wholly) {
        m_typing = m_request;
        m_typing.key = m_object.key;
        m_typing.settings = {{"format", "json"}, {"nested", m_object.nested}};
        for (const QString& name : m_object.types.keys()) {
            if (!files::isAmong(name, m_request.types.keys()))
                m_typing.types[name] = m_object.types[name];
        }
        const files::FileInput::Records records{
            [this] { return m_harvest->rows(); }, knownNames(), m_harvest->isText(),
            [this](const QStringList& names) { m_progress.names = names; }};
        m_parts = {{{.name = m_object.name,
                     .settings = m_typing.settings,
                     .stop = m_api.stop(),
                     .records = records}}};
        m_table.emplace(m_typing, m_parts, wholly);
        m_knowsAllValues = wholly;
        m_info.fields = m_table->fields();
        m_info.fields.resize(m_info.fields.size() - files::addedFields);
        // The column of a field that is gone keeps its values, where a record that merely lacks one has NULL.
        std::erase_if(m_info.fields, [&](const Field& field) {
            return m_progress.described.contains(field.name) && !m_described.contains(field.name);
        });
        m_info.primaryKey.clear();
        for (const QString& name : m_object.key)
            m_info.primaryKey << fieldOf(name, wholly);
        if (wholly && m_harvest->rowCount() > 0 && !m_request.settings.isEmpty() &&
            !m_object.cursor.isEmpty() && !m_object.cursor.contains('.') && m_request.previous.empty())
            fieldOf(m_object.cursor, true);
    }

    QString fieldOf(const QString& name, bool mustBeSeen) const {
        QStringList seen;
        QStringList nested;
        for (const Field& field : m_info.fields) {
            if (mustBeSeen && m_harvest->rowCount() > 0 && m_table->isUnseen(field.name))
                continue;
            if (keyOf(field.name) == keyOf(name))
                return field.name;
            seen << field.name;
            if (field.type.kind == Kind::Json)
                nested << field.name;
        }
        const bool mayBeWrapped =
            !m_object.calls.back().records && !m_request.settings.isEmpty() && !nested.isEmpty();
        const QString remedy =
            mayBeWrapped ? Text::tr("If the records are in one of these, name it in \"records\": %1.")
                               .arg(nested.join(", "))
                         : Text::tr("Use one of: %1.").arg(seen.join(", "));
        throw Error(ErrorKind::Failed, Text::tr("The records have no field \"%1\".").arg(name),
                    suggestion(name, seen, remedy));
    }

    Api& m_api;
    ObjectSpec m_object;
    const ScanRequest m_request;
    QStringList m_described;
    std::optional<Harvest> m_harvest;
    Progress m_progress;
    ObjectInfo m_info;

    ScanRequest m_typing;
    std::vector<files::FilePart> m_parts;
    std::optional<files::FileTable> m_table;
    bool m_knowsAllValues = false;
};

} // namespace

ObjectInfo infoOf(const ObjectSpec& object) {
    const bool isRaw = object.calls.front().isRaw;
    const QString changes = isRaw                       ? Text::tr("Each reply is a new row")
                            : !findsChanges(object)     ? QString()
                            : !object.changes.isEmpty() ? object.changes
                                                        : Text::tr("By %1").arg(object.cursor);
    return {.name = object.name,
            .table = object.name,
            .primaryKey = object.key,
            .api = ObjectInfo::Api{object.label.isEmpty() ? object.name : object.label, changes,
                                   object.deletes, object.filter}};
}

std::unique_ptr<Scan> scanObject(Api& api, ObjectSpec object, const Json& listed, ScanRequest request) {
    return std::make_unique<ApiScan>(api, std::move(object), listed, std::move(request));
}

} // namespace penstock::http
