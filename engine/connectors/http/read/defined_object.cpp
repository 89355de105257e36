#include "engine/connectors/http/read/defined_object.h"

#include "engine/connectors/http/auth.h"
#include "engine/connectors/http/expression.h"
#include "engine/connectors/http/failure_signs.h"

#include <QJsonArray>
#include <QRegularExpression>

#include <yaml-cpp/yaml.h>

// An object's settings are turned into a manifest, so that there is one way to read both.
namespace penstock::http {
namespace {

// A reply that is itself the record may have such fields among others.
constexpr auto hasOnlySigns =
    R"( and keys - ["ok", "success", "status", "code", "error", "errors", "error_description", "message"] == [])";
constexpr auto failureWords = R"(.message // .error.message? // .errors[0]?.message? // .error // .errors)";

constexpr auto listsInReply =
    R"jq([select(type == "object") | paths(type == "array" and (length == 0 or (.[0] | type | IN("object", "array")))))jq"
    R"jq( | select(length <= 3 and all(type == "string")) | join(".")])jq";

void put(YAML::Node map, const QString& key, const QString& value) {
    if (!value.isEmpty())
        map[key.toStdString()] = value.toStdString();
}

/// The settings that start with `prefix`, without it.
Settings under(const Settings& settings, const QString& prefix) {
    Settings inner;
    for (const auto [key, value] : settings.asKeyValueRange()) {
        if (key.startsWith(prefix) && !value.isEmpty())
            inner[key.mid(prefix.size())] = value;
    }
    return inner;
}

void putPairs(YAML::Node call, const char* key, const QString& pairs) {
    const Json json = Json::parse(pairs.toStdString()).value_or(Json());
    for (const QString& name : json.keys())
        call[key][name.toStdString()] = json[name].text().toStdString();
}

QString asCode(const QString& expression) {
    const QStringList path = Expression(expression, {"parent", "parents", "config"}, "shape").path();
    return path.isEmpty() ? expression : "getpath(" + Json::of(QJsonArray::fromStringList(path)).text() + ')';
}

YAML::Node pagingOf(const Settings& settings) {
    Settings paging = under(settings, "paging.");
    if (paging.value("type") == "first")
        paging = {{"type", "none"}, {"more", "false"}};
    const QString type = paging.value("type", "none");
    const bool isPlaced =
        (settings["body"] + settings["params"] + settings["path"] + settings["headers"]).contains("$page");
    if (!paging.contains("param") && !isPlaced && (type == "offset" || type == "page"))
        paging["param"] = type;
    if (!paging.contains("param") && !isPlaced && type == "token")
        throw Error(ErrorKind::Invalid,
                    penstock::Text::tr("Paging by token needs the \"param\" that takes the token."));
    if (!paging.contains("type") && !paging.isEmpty())
        throw Error(ErrorKind::Invalid, penstock::Text::tr("The paging needs a \"type\"."));
    if (paging.contains("size") && !paging.contains("size_param") &&
        !(settings["body"] + settings["params"]).contains("$size"))
        paging["size_param"] = "limit";
    YAML::Node node(YAML::NodeType::Map);
    put(node, "type", type);
    for (const auto [key, value] : paging.asKeyValueRange())
        put(node, key, value);
    return node;
}

/// A program that tells one parent from the others: by its key, or else its id, or else its only field.
QString parentId(const Settings& settings) {
    QStringList key = settings["parent.key"].split(',', Qt::SkipEmptyParts);
    key.removeAll("_parent"); // the API's record has none
    QStringList parts;
    for (const QString& field : key)
        parts << QString("(.[%1] // getpath(%1 / \".\"))")
                     .arg(QString::fromStdString(Json::string(field).dump()));
    const QString byKey = parts.isEmpty() ? "null"
                          : parts.size() == 1
                              ? parts.front()
                              : "([" + parts.join(", ") + "] | select(any(. != null)) | tojson)";
    return "(if type == \"object\" then " + byKey +
           " // .id // (if length == 1 then .[] else tojson end) else . end)";
}

bool readsOnePage(const Settings& settings) {
    return QStringList{"", "none", "first"}.contains(settings["paging.type"]);
}

/// A reply with a list in it may be one record or many, and without a key nothing tells which.
YAML::Node ruleAgainstWrapper() {
    const QString message = penstock::Text::tr("The reply may be one record, or have its records in: %1.");
    YAML::Node rule(YAML::NodeType::Map);
    put(rule, "when", QString("$status < 300 and %1 != []").arg(listsInReply));
    put(rule, "message",
        QString(R"((%1 | join(", ")) as $lists | %2 | split("%") | .[0] + $lists + .[1][1:])")
            .arg(listsInReply, QString::fromStdString(Json::string(message).dump())));
    put(rule, "remedy",
        penstock::Text::tr("Set \"records\" to the list, or to \".\" to load the reply as one row."));
    return rule;
}

YAML::Node callOf(const Settings& settings, bool isParent = false);

YAML::Node eachOf(const Settings& settings) {
    YAML::Node each(YAML::NodeType::Map);
    if (const QString values = settings["each.values"]; !values.isEmpty()) {
        const std::optional<Json> list = Json::parse(values.toStdString());
        const QStringList words = values.simplified().replace(", ", ",").split(',');
        put(each, "values",
            (list ? Json::array(list->items()) : Json::of(QJsonArray::fromStringList(words))).text());
        put(each, "id", ".");
    } else if (!settings["each.parent"].isEmpty()) {
        each = callOf(under(settings, "parent."), true);
        put(each, "id", "[$parents[:-1][] | .id? // .] + [" + parentId(settings) + ']');
    }
    return each;
}

YAML::Node callOf(const Settings& settings, bool isParent) {
    static const QRegularExpression eachOfList(R"(^((?:\$\.)?\w[\w.]*)\[\*?\]$)"); // as JSONPath has it
    YAML::Node call(YAML::NodeType::Map);
    if (const YAML::Node each = eachOf(settings); each.size() > 0)
        call["each"] = each;
    for (const char* key :
         {"method", "path", "body", "reply", "shape", "window", "earliest", "cap", "on_cap"})
        put(call, key, settings[key] == "auto" ? QString() : settings[key]);
    putPairs(call, "params", settings["params"]);
    putPairs(call, "headers", settings["headers"]);
    if (!under(settings, "paging.").isEmpty())
        call["paging"] = pagingOf(settings);
    QString records = settings["records"].trimmed();
    if (records == "auto" || (records == "." && readsOnePage(settings)))
        records.clear();
    const QRegularExpressionMatch list = eachOfList.match(records);
    put(call, "records", list.hasMatch() ? list.captured(1) : records);
    if (!records.isEmpty() || settings["raw"] != "true") {
        YAML::Node rule(YAML::NodeType::Map);
        put(rule, "when",
            "$status < 300 and " + QString(failureSigns) + (records.isEmpty() ? hasOnlySigns : ""));
        put(rule, "message", failureWords);
        call["errors"].push_back(rule);
    }
    const bool hasWindows = !settings["earliest"].isEmpty();
    if (const QString param = settings["since_param"]; !param.isEmpty() && (!isParent || hasWindows))
        put(call["params"], param, "{{ $cursor }}");
    if (const QString param = settings["until_param"]; !param.isEmpty())
        put(call["params"], param, "{{ $until | iso }}");
    return call;
}

YAML::Node objectOf(const Definition& object) {
    const Settings& settings = object.settings;
    YAML::Node node(YAML::NodeType::Map);
    put(node, "name", object.name);
    for (const QString& field : object.key)
        node["key"].push_back(field.toStdString());
    put(node, "cursor", object.cursor);
    put(node, "nested", settings["nested"]);
    for (const auto [name, type] : object.types.asKeyValueRange())
        put(node["types"], name, type);

    const auto withParent = [&](YAML::Node call, const QString& shape) {
        if (call["each"]) // a child's record need not say whose it is
            put(call, "shape",
                '(' + asCode(shape.isEmpty() ? "." : shape) +
                    R"() | if type == "object" then . else {value: .} end | ._parent = ($parent | )" +
                    parentId(settings) + ')');
        return call;
    };
    if (const Settings own = under(settings, "deleted_from."); !own.isEmpty()) {
        Settings second = settings;
        second.removeIf([](const Settings::iterator& setting) {
            return !setting.key().contains('.') && setting.key() != "records" && setting.key() != "headers";
        });
        second.insert(own);
        YAML::Node call = withParent(callOf(second), second["shape"]);
        put(call, "on", "changes");
        put(call, "deleted", "true");
        node["calls"].push_back(call);
        put(node, "deletes", penstock::Text::tr("From %1").arg(own["path"]));
    }
    YAML::Node call = withParent(callOf(settings), settings["shape"]);
    if (object.key.isEmpty() && (settings["records"] + settings["shape"]).trimmed().isEmpty() &&
        settings["raw"] != "true" && readsOnePage(settings))
        call["errors"].push_back(ruleAgainstWrapper());
    put(call, "deleted", settings["deleted"]);
    put(call, "raw", settings["raw"] == "true" ? "true" : "");
    node["calls"].push_back(call);
    return node;
}

} // namespace

QByteArray manifestText(const QString& label, const Settings& connection,
                        const std::vector<Definition>& objects) {
    YAML::Node manifest(YAML::NodeType::Map);
    manifest["format"] = 1;
    put(manifest, "label", label);
    put(manifest, "url", connection["url"]);
    put(manifest, "rate", connection["rate"]);
    putPairs(manifest, "headers", connection["headers"]);
    for (const Setting& setting : authSettings()) {
        const QString key = setting.key.section('.', 1);
        const QString value = connection[setting.key];
        if (value.isEmpty())
            continue;
        const bool isAsked = setting.input == Setting::Input::Secret || value.contains("${");
        put(manifest["auth"], key, isAsked ? "{{ $config." + key + " }}" : value);
        if (!isAsked)
            continue;
        YAML::Node asked(YAML::NodeType::Map);
        put(asked, "key", key);
        put(asked, "label", setting.label);
        put(asked, "input", setting.input == Setting::Input::Secret ? "secret" : "");
        manifest["settings"].push_back(asked);
    }
    for (const Definition& object : objects)
        manifest["objects"].push_back(objectOf(object));
    return QByteArray::fromStdString(YAML::Dump(manifest) + '\n');
}

ObjectSpec definedObject(const ScanRequest& request) {
    try {
        if (!request.settings["since_param"].isEmpty() && request.cursor.isEmpty() &&
            request.settings["earliest"].isEmpty())
            throw Error(ErrorKind::Invalid, Text::tr("\"since_param\" needs a \"cursor\"."));
        const Definition object{request.object.isEmpty() ? "records" : request.object, request.settings,
                                request.key, request.cursor};
        return parseManifest(manifestText({}, {}, {object}), {}).objects.at(0);
    } catch (const Error& error) { // its place is in a text that the user has never seen
        throw Error(ErrorKind::Failed, error.message(), error.remedy());
    }
}

} // namespace penstock::http
