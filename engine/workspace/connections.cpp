#include "engine/workspace/connections.h"

#include "engine/core/spelling.h"
#include "engine/plan/own_manifest.h"
#include "engine/plan/references.h"
#include "engine/plan/setting_keys.h"
#include "engine/plan/validation.h"
#include "engine/workspace/columns.h"
#include "engine/workspace/database.h"
#include "engine/workspace/files.h"
#include "engine/workspace/secrets.h"

#include <QDir>
#include <QJsonObject>

#include <algorithm>

namespace penstock {
namespace {

SavedConnection connectionFrom(const Database::Row& row) {
    SavedConnection connection{row[0].toString(), row[1].toString()};
    const QJsonObject json = jsonFrom(row[2]).object();
    for (const QString& key : json.keys())
        connection.settings[key] = json[key].toString();
    return connection;
}

void refuse(const QString& problem, const QString& connection) {
    if (!problem.isEmpty())
        throw Error(ErrorKind::Invalid, problem, {},
                    connection.isEmpty() ? QString() : Text::tr("connection %1").arg(connection));
}

} // namespace

QString absolutePath(const QString& path, const QString& folder) {
    if (path.isEmpty() || path.startsWith("${"))
        return path;
    if (path.startsWith("~/"))
        return QDir::cleanPath(QDir::homePath() + path.mid(1));
    return QDir::cleanPath(QDir(folder).absoluteFilePath(path));
}

std::vector<SavedConnection> Connections::list() const {
    std::vector<SavedConnection> result;
    for (const Database::Row& row :
         m_database.rows("SELECT name, type, settings FROM connections ORDER BY name COLLATE NOCASE"))
        result.push_back(connectionFrom(row));
    return result;
}

std::optional<SavedConnection> Connections::find(const QString& name) const {
    const auto rows = m_database.rows("SELECT name, type, settings FROM connections WHERE name = ?", {name});
    return rows.empty() ? std::nullopt : std::optional(connectionFrom(rows[0]));
}

SavedConnection Connections::require(const QString& name) const {
    if (std::optional<SavedConnection> connection = find(name))
        return *connection;
    QStringList names;
    for (const SavedConnection& connection : list())
        names << connection.name;
    throw Error(
        ErrorKind::Invalid, Text::tr("There is no saved connection \"%1\".").arg(name),
        suggestion(name, names, Text::tr("Add it in the window, or with \"penstock connection add\".")));
}

void Connections::validate(const SavedConnection& connection) {
    refuse(nameProblem(connection.name), {});
    if (const Connector* connector = findConnector(connection.type);
        connector != nullptr && connector->supply != Supply::Read) {
        refuse(Text::tr("The type \"%1\" cannot be a saved connection. Write it as a pipeline's source.")
                   .arg(connection.type),
               connection.name);
    }
    noteManifestOf(connection.settings, QDir::currentPath());
    Endpoint endpoint{connection.type, {}, connection.settings};
    refuse(identifierProblem(endpoint.settings.take("schema")), connection.name);
    refuse(endpointProblem(endpoint, std::nullopt), connection.name);
}

void Connections::save(SavedConnection connection) {
    validate(connection);
    for (const Setting& setting : findConnector(connection.type)->settings) {
        if (setting.input == Setting::Input::File || setting.input == Setting::Input::Folder)
            connection.settings[setting.key] =
                absolutePath(connection.settings.value(setting.key), QDir::currentPath());
    }
    QJsonObject json;
    for (const auto [key, value] : connection.settings.asKeyValueRange()) {
        if (!value.isEmpty())
            json[key] = replaceClearSecrets(key, value,
                                            [&](const QString& secret) { return m_secrets.store(secret); });
    }
    const std::optional<SavedConnection> replaced = find(connection.name);
    m_database.execute("INSERT OR REPLACE INTO connections VALUES (?, ?, ?)",
                       {connection.name, connection.type, jsonColumn(json)});
    releaseSecrets(replaced);
}

void Connections::remove(const QString& name) {
    const std::optional<SavedConnection> removed = find(name);
    m_database.execute("DELETE FROM connections WHERE name = ?", {name});
    releaseSecrets(removed);
}

void Connections::releaseSecrets(const std::optional<SavedConnection>& former) {
    if (!former)
        return;
    m_secrets.release(former->settings.values().join('\n'), [&](const QString& reference) {
        return !m_database.rows("SELECT 1 FROM connections WHERE instr(settings, ?)", {reference}).empty() ||
               std::ranges::any_of(
                   m_database.rows("SELECT path FROM pipelines"),
                   [&](const Database::Row& row) { return mayContain(row[0].toString(), reference); });
    });
}

ResolvedEndpoint Connections::resolve(const Endpoint& endpoint, Role role, const QString& folder) const {
    Endpoint merged{endpoint.type, {}, endpoint.settings};
    ResolvedEndpoint resolved;
    if (!endpoint.connection.isEmpty()) {
        SavedConnection saved = require(endpoint.connection);
        resolved.schema = saved.settings.take("schema");
        saved.settings.insert(endpoint.settings);
        merged = {saved.type, {}, saved.settings};
    }
    refuse(endpointProblem(merged, role), endpoint.connection);

    noteManifestOf(merged.settings, folder);
    resolved.connector = findConnector(merged.type);
    const auto expand = [&](const QString& key) {
        try {
            return m_secrets.expandSetting(key, merged.settings.value(key));
        } catch (const Error& error) {
            throw error.within(key).within(
                !endpoint.connection.isEmpty() ? Text::tr("connection %1").arg(endpoint.connection)
                : role == Role::Source         ? Text::tr("source")
                                               : Text::tr("destination %1").arg(merged.type));
        }
    };
    for (const Setting& setting : resolved.connector->settings) {
        QString value = expand(setting.key);
        if (setting.input == Setting::Input::File || setting.input == Setting::Input::Folder)
            value = absolutePath(value, folder);
        // A variable may have held nothing, or none of the choices.
        if ((value.isEmpty() || setting.input == Setting::Input::Choice) &&
            isRelevant(*resolved.connector, setting.key, merged.settings))
            refuse(settingProblem(setting, value), endpoint.connection);
        if (!value.isEmpty())
            resolved.settings[setting.key] = value;
    }
    for (const auto [key, value] : std::as_const(merged.settings).asKeyValueRange()) {
        if (isConfigKey(resolved.connector, key) && !value.isEmpty())
            resolved.settings[key] = expand(key);
    }
    if (resolved.connector->validate)
        resolved.connector->validate(resolved.settings, role);
    return resolved;
}

} // namespace penstock
