#include "engine/plan/settings_yaml.h"

#include "engine/plan/setting_keys.h"
#include "engine/plan/yaml_parts.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

#include <yaml-cpp/emitter.h>

#include <algorithm>

namespace penstock {
namespace {

constexpr QStringView listKey = u"each.values";
/// Its names have dots, and may be written as nested mappings.
constexpr QStringView nestedPairsKey = u"per_object";
constexpr int maxPairsDepth = 3;
constexpr qsizetype maxPairs = 100'000;
constexpr int maxListDepth = 8;
constexpr qsizetype maxListLength = 8 << 20;

QString jsonString(const QString& text) {
    return QString::fromUtf8(QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact))
        .mid(1)
        .chopped(1);
}

// Written out here, so that a number keeps every digit.
void appendJson(QString& json, const YamlValue& value, int depth) {
    static const QRegularExpression bare(R"(\A(true|false|-?(0|[1-9]\d*)(\.\d+)?)\z)");
    if (depth > maxListDepth || json.size() > maxListLength) // aliases can make a short file stand for either
        value.fail(Text::tr("This list is too long, or nested too deeply."));
    if (!value.isList() && !value.isMap()) {
        json += value.isNull()                                   ? "null"
                : value.isPlain() && value.text().contains(bare) ? value.text()
                                                                 : jsonString(value.text());
        return;
    }
    json += value.isList() ? '[' : '{';
    bool isFirst = true;
    for (const YamlValue& part : value.isList() ? value.items() : value.entries()) {
        if (!std::exchange(isFirst, false))
            json += ',';
        if (value.isMap())
            json += jsonString(part.key()) + ':';
        appendJson(json, part, depth + 1);
    }
    json += value.isList() ? ']' : '}';
}

void addPairs(Settings& pairs, const YamlValue& map, const QString& prefix, int depth) {
    for (const YamlValue& pair : map.entries()) {
        if (pair.isMap() && depth > 0 && pairs.size() < maxPairs)
            addPairs(pairs, pair, prefix + pair.key() + '.', depth - 1);
        else
            pairs[prefix + pair.key()] = pair.text();
    }
}

QString textFor(const YamlValue& value, const QString& key, bool isPairs) {
    if (!isPairs)
        return settingText(value, key);
    if (!value.isMap() && !value.isList() && parsePairs(value.text()))
        return pairsText(parsePairs(value.text()).value_or(Settings()));
    Settings pairs;
    addPairs(pairs, value, {}, key == nestedPairsKey ? maxPairsDepth : 0);
    return pairsText(pairs);
}

class Reader {
public:
    explicit Reader(const SettingRules& rules) : m_rules(rules) {}

    Settings take() { return std::move(m_values); }

    void read(const YamlValue& map, const QString& prefix) {
        const std::vector<YamlValue> entries = map.entries();
        QStringList allowed = outerKeys(keysUnder(prefix));
        if (prefix.isEmpty())
            allowed =
                m_rules.otherKeys + allowed + (m_rules.takesConfig ? QStringList("config") : QStringList());
        for (const YamlValue& entry : entries) {
            if (isConfig(prefix + entry.key()) || keysUnder(prefix).contains(entry.key()))
                allowed << entry.key();
        }
        allowed.removeDuplicates();
        map.allowKeys(allowed);

        for (const YamlValue& entry : entries) {
            const QString key = prefix + entry.key();
            const bool isGroup = !keysUnder(key + '.').isEmpty() || (m_rules.takesConfig && key == "config");
            const bool isOther = m_rules.otherKeys.contains(key);
            const bool isSetting = !isOther && (isConfig(key) || keysUnder({}).contains(key));
            if (entry.isNull())
                continue;
            if (isGroup && (entry.isMap() || (!isOther && !isSetting)))
                read(entry, key + '.');
            else if (isSetting)
                readValue(entry, key);
        }
    }

private:
    bool isConfig(const QString& key) const { return m_rules.takesConfig && isConfigKey(nullptr, key); }

    QStringList keysUnder(const QString& prefix) const {
        QStringList keys;
        for (const Setting& setting : m_rules.settings) {
            if (setting.key.startsWith(prefix))
                keys << setting.key.mid(prefix.size());
        }
        return keys;
    }

    void readValue(const YamlValue& entry, const QString& key) {
        if (m_values.contains(key))
            entry.fail(Text::tr("The key \"%1\" comes twice.").arg(key), Text::tr("Remove one of them."));
        std::vector<Setting> settings;
        std::ranges::copy_if(m_rules.settings, std::back_inserter(settings),
                             [&](const Setting& setting) { return setting.key == key; });
        if (settings.empty())
            settings.push_back({.key = key});
        const auto pairs = std::ranges::count(settings, Setting::Input::Pairs, &Setting::input);
        QString& text = m_values[key] =
            textFor(entry, key, entry.isMap() ? pairs > 0 : pairs == std::ssize(settings));
        QString problem;
        for (const Setting& setting : settings) {
            problem = m_rules.problem ? m_rules.problem(setting, text) : QString();
            if (problem.isEmpty())
                break;
        }
        entry.check(problem);
    }

    const SettingRules& m_rules;
    Settings m_values;
};

void writeJson(YAML::Emitter& out, const YamlValue& value) {
    if (value.isList() || value.isMap()) {
        out << YAML::Flow << (value.isList() ? YAML::BeginSeq : YAML::BeginMap);
        for (const YamlValue& part : value.isList() ? value.items() : value.entries()) {
            if (value.isMap())
                writeText(out, part.key());
            writeJson(out, part);
        }
        out << (value.isList() ? YAML::EndSeq : YAML::EndMap);
    } else if (value.isNull()) {
        out << YAML::Null;
    } else if (value.isPlain()) {
        out << value.text().toStdString();
    } else {
        writeText(out, value.text());
    }
}

/// The list that this JSON is, if that reads back as the same text.
std::optional<YamlValue> listIn(const QString& text) {
    try {
        const YamlValue list = YamlValue::parse(text.toUtf8(), {});
        if (list.isList() && textFor(list, listKey.toString(), false) == text)
            return list;
    } catch (const Error&) { // then it is written as the text that it is
    }
    return std::nullopt;
}

void writeBranches(YAML::Emitter& out, const std::vector<SettingBranch>& branches) {
    for (const SettingBranch& branch : branches) {
        const std::optional<Settings> pairs =
            isPairsKey(branch.key) ? parsePairs(branch.value) : std::nullopt;
        const std::optional<YamlValue> list = branch.key == listKey ? listIn(branch.value) : std::nullopt;
        if (branch.parts.empty() && !pairs && !list) {
            (isLinesKey(branch.key) ? writeSql : write)(out, branch.name, branch.value);
            continue;
        }
        writeText(out, branch.name);
        if (list) {
            writeJson(out, *list);
            continue;
        }
        out << YAML::BeginMap;
        writeBranches(out, branch.parts);
        const Settings entries = pairs.value_or(Settings());
        for (const auto [name, value] : entries.asKeyValueRange()) {
            writeText(out, name);
            writeText(out, value);
        }
        out << YAML::EndMap;
    }
}

} // namespace

QString settingText(const YamlValue& value, const QString& key) {
    const bool isBody = key.section('.', -1) == "body";
    if (!(isBody && value.isMap()) && !((isBody || key == listKey) && value.isList()))
        return isLinesKey(key) ? value.text().trimmed() : value.text();
    QString json;
    appendJson(json, value, 0);
    return json;
}

Settings readSettings(const YamlValue& map, const SettingRules& rules) {
    Reader reader(rules);
    reader.read(map, {});
    return reader.take();
}

void writeSettings(YAML::Emitter& out, const Settings& values) {
    writeBranches(out, branchesOf(values));
}

} // namespace penstock
