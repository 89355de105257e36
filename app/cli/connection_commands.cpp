#include "app/cli/check_lines.h"
#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/json.h"
#include "app/cli/setting_checks.h"
#include "engine/connectors/change_feed.h"
#include "engine/plan/references.h"
#include "engine/plan/setting_keys.h"

#include <QDir>
#include <QJsonArray>
#include <QRegularExpression>
#include <QTextStream>

#include <algorithm>

namespace penstock::cli {
namespace {

Settings settingsFrom(const QStringList& pairs) {
    static const QRegularExpression pattern(R"(\A(\w+(?:\.[\w$.-]+)?)=(.*)\z)",
                                            QRegularExpression::DotMatchesEverythingOption);
    Settings settings;
    for (const QString& pair : pairs) {
        const QRegularExpressionMatch match = pattern.match(pair);
        if (!match.hasMatch()) { // not quoted, since it may be a password
            throw Error(ErrorKind::Invalid, Text::tr("Each setting is written as KEY=VALUE."),
                        Text::tr("For example: url=postgresql://app@db.example.com/shop"));
        }
        const QString key = match.captured(1);
        if (settings.contains(key))
            throw Error(ErrorKind::Invalid, Text::tr("The key \"%1\" comes twice.").arg(key),
                        Text::tr("Remove one of them."));
        settings[key] = match.captured(2);
        if (settings[key] == "-" && isSecretKey(key)) {
            settings[key] = QTextStream(stdin).readLine();
            if (settings[key].isEmpty())
                throw Error(ErrorKind::Invalid, Text::tr("Standard input gave no \"%1\".").arg(key));
        }
    }
    return withPairsGathered(settings);
}

QString roleKeyword(Role role) {
    return role == Role::Source ? "source" : "destination";
}

std::vector<Role> rolesToTest(const Call& call, const SavedConnection& connection) {
    const Connector* connector = findConnector(connection.type);
    // Nearly any address passes as a destination, which would hide that it fails as a source.
    if (connection.type == "http" && !call.options.contains("as"))
        return {outerKeys(connection.settings.keys()).contains("upsert") ? Role::Destination : Role::Source};
    std::vector<Role> roles;
    for (const Role role : {Role::Source, Role::Destination}) {
        if (call.options.contains("as") ? call.options["as"] == roleKeyword(role)
                                        : connector == nullptr || connector->supports(role))
            roles.push_back(role);
    }
    if (roles.empty())
        throw Error(ErrorKind::Invalid,
                    Text::tr("\"%1\" must be one of: %2.").arg("--as", "source, destination"));
    return roles;
}

} // namespace

ExitCode addConnection(Call& call) {
    SavedConnection connection{call.operands[0], call.operands[1].toLower(),
                               settingsFrom(call.operands.mid(2))};
    Connections::validate(connection);
    requireWorkable(connection);
    // Left to save(), a password would be gone with this process if there is no keychain.
    for (auto [key, value] : connection.settings.asKeyValueRange()) {
        value = replaceClearSecrets(key, value, [&](const QString& secret) {
            return call.workspace().secrets().storeInKeychain(secret);
        });
    }
    const bool replaced = call.workspace().connections().find(connection.name).has_value();
    call.workspace().connections().save(connection);
    call.document = {
        {"connection", connection.name}, {"status", keyword(Status::Succeeded)}, {"replaced", replaced}};
    call.print(
        {(replaced ? Text::tr("Replaced the connection \"%1\".") : Text::tr("Saved the connection \"%1\"."))
             .arg(connection.name)});
    return ExitDone;
}

ExitCode testConnection(Call& call) {
    const SavedConnection connection = call.workspace().connections().require(call.operands[0]);
    QJsonArray results;
    std::optional<Error> failure;
    bool works = false;
    for (const Role role : rolesToTest(call, connection)) {
        const std::vector<Check> checks =
            call.engine.check({.connection = connection.name}, role, QDir::currentPath(), call.stop);
        throwIfCanceled(call.stop);
        const QStringList lines{role == Role::Source ? Text::tr("As a source:")
                                                     : Text::tr("As a destination:")};
        call.print(lines + reportChecks(checks, {{"role", roleKeyword(role)}}, results, failure));
        works = works || std::ranges::none_of(checks, isFatal);
        if (failure && failure->kind() == ErrorKind::Transient)
            break; // a host that does not answer would be waited for twice
    }
    call.document = {{"connection", connection.name},
                     {"status", keyword(works ? Status::Succeeded : Status::Failed)},
                     {"checks", results}};
    addError(call.document, works ? std::nullopt : failure);
    return works ? ExitDone : ExitFailed;
}

ExitCode listConnections(Call& call) {
    QJsonArray connections;
    QList<QStringList> rows{{Text::tr("Name"), Text::tr("Type"), Text::tr("Settings")}};
    for (const SavedConnection& connection : call.workspace().connections().list()) {
        QJsonObject settings;
        QStringList pairs;
        for (const auto [key, value] : connection.settings.asKeyValueRange()) {
            settings[key] = value;
            pairs << key + '=' + value;
        }
        connections.append(
            QJsonObject{{"name", connection.name}, {"type", connection.type}, {"settings", settings}});
        rows << QStringList{connection.name, connection.type, pairs.join(' ')};
    }
    call.document["connections"] = connections;
    call.print(connections.isEmpty() ? QStringList{Text::tr("There are no saved connections.")}
                                     : tabulate(rows));
    return ExitDone;
}

ExitCode removeConnection(Call& call) {
    const QString name = call.workspace().connections().require(call.operands[0]).name;
    call.workspace().connections().remove(name);
    call.document = {{"connection", name}, {"status", keyword(Status::Succeeded)}};
    call.print({Text::tr("Removed the connection \"%1\".").arg(name)});
    return ExitDone;
}

} // namespace penstock::cli
