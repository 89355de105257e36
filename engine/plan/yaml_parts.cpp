#include "engine/plan/yaml_parts.h"

#include "engine/plan/references.h"
#include "engine/plan/setting_keys.h"
#include "engine/plan/settings_yaml.h"
#include "engine/plan/validation.h"

#include <QRegularExpression>

#include <yaml-cpp/emitter.h>

namespace penstock {

QString textOf(const YamlValue& map, const QString& key, QString (*rule)(const QString&)) {
    const std::optional<YamlValue> value = map.find(key);
    if (!value)
        return {};
    if (rule != nullptr)
        value->check(rule(value->text()));
    return value->text();
}

bool says(const YamlValue& value, const QString& word) {
    return value.text().trimmed().compare(word, Qt::CaseInsensitive) == 0;
}

std::chrono::seconds durationOf(const YamlValue& value) {
    value.check(durationProblem(value.text()));
    return parseDuration(value.text()).value_or(std::chrono::seconds(0));
}

Endpoint readEndpoint(const YamlValue& map, Role role, const QStringList& otherKeys) {
    Endpoint endpoint;
    const std::vector<YamlValue> entries = map.entries();
    if (const auto type = map.find("type")) {
        endpoint.type = type->text().trimmed().toLower();
        type->check(typeProblem(endpoint.type, role));
    }
    endpoint.connection = textOf(map, "connection", nameProblem);
    const Connector* connector = findConnector(endpoint.type);
    SettingRules rules{.otherKeys = QStringList{"type", "connection"} + otherKeys,
                       .takesConfig = isConfigKey(connector, "config.any")};
    // Knowing every connector's settings takes reading all manifests, which a bare saved connection is
    // spared.
    if (connector != nullptr || !std::ranges::all_of(entries, [&](const YamlValue& entry) {
            return rules.otherKeys.contains(entry.key());
        }))
        rules.settings = settingsOf(connector);
    if (connector != nullptr) {
        rules.problem = settingProblem;
        for (const Setting& setting : connector->settings)
            rules.otherKeys.removeAll(setting.key);
    }
    endpoint.settings = readSettings(map, rules);
    map.check(endpointProblem(endpoint, role));
    return endpoint;
}

void writeText(YAML::Emitter& out, const QString& text) {
    static const QRegularExpression plain(
        R"(\A(?!(?i:null|true|false|yes|no|on|off|y|n)\z)[A-Za-z_/][A-Za-z0-9_./-]*\z)");
    if (!plain.match(text).hasMatch())
        out << YAML::DoubleQuoted;
    out << text.toStdString();
}

void write(YAML::Emitter& out, const QString& key, const QString& text) {
    if (text.isEmpty())
        return;
    writeText(out, key);
    writeText(out, text);
}

void writeWord(YAML::Emitter& out, const char* key, const QString& word) {
    out << key << word.toStdString();
}

void writeList(YAML::Emitter& out, const char* key, const QStringList& texts) {
    out << key << YAML::Flow << YAML::BeginSeq;
    for (const QString& text : texts)
        writeText(out, text);
    out << YAML::EndSeq;
}

void writeEndpoint(YAML::Emitter& out, const Endpoint& endpoint) {
    write(out, "type", endpoint.type);
    write(out, "connection", endpoint.connection);
    Settings settings = endpoint.settings;
    for (auto [key, value] : settings.asKeyValueRange())
        value = withoutClearSecrets(key, value);
    writeSettings(out, settings);
}

void writeSql(YAML::Emitter& out, const QString& key, const QString& sql) {
    static const QRegularExpression unprintable(R"([^\P{C}\n\t]|[\p{Zl}\p{Zp}])");
    const QString text = sql.trimmed();
    if (!text.contains('\n') || text.contains(unprintable)) {
        write(out, key, text);
        return;
    }
    writeText(out, key);
    out << YAML::Literal << text.toStdString();
}

} // namespace penstock
