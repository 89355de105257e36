#include "engine/connectors/registry.h"

#include "engine/connectors/http/read/manifest_connector.h"

#include <algorithm>
#include <array>
#include <map>
#include <mutex>

namespace penstock {

namespace {

struct Entry {
    Connector (*make)();
    SqlSyntax syntax = SqlSyntax::Postgres; ///< of the SQL that users write for it
};

} // namespace

/// Declares the function, which its connector's folder defines in this namespace.
#define CONNECTOR(function)                                                                                  \
    [] {                                                                                                     \
        extern Connector function();                                                                         \
        return function();                                                                                   \
    }

constexpr auto entries = std::to_array<Entry>({
    {CONNECTOR(postgresConnector)},
    {CONNECTOR(mySqlConnector), SqlSyntax::MySql},
    {CONNECTOR(sqlServerConnector), SqlSyntax::SqlServer},
    {CONNECTOR(sqliteConnector), SqlSyntax::Sqlite},
    {CONNECTOR(duckDbConnector)},
    {CONNECTOR(odbcConnector)},
    {CONNECTOR(snowflakeConnector), SqlSyntax::Snowflake},
    {CONNECTOR(bigQueryConnector), SqlSyntax::BigQuery},
    {CONNECTOR(databricksConnector), SqlSyntax::Databricks},
    {CONNECTOR(icebergConnector)},
    {CONNECTOR(filesConnector)},
    {CONNECTOR(httpConnector)},
    {CONNECTOR(changeLogConnector)},
    {CONNECTOR(shippedConnector)},
    {CONNECTOR(webhookConnector)},
    {CONNECTOR(kafkaConnector)},
    {CONNECTOR(amqpConnector)},
    {CONNECTOR(mqttConnector)},
});

const std::vector<Connector>& codedConnectors() {
    static const std::vector<Connector> all = [] {
        std::vector<Connector> list;
        std::ranges::transform(entries, std::back_inserter(list),
                               [](const Entry& each) { return each.make(); });
        return list;
    }();
    return all;
}

SqlSyntax syntaxOf(const QString& type) {
    const std::vector<Connector>& all = codedConnectors();
    const auto found = std::ranges::find(all, type, &Connector::type);
    return found == all.end() ? SqlSyntax::Postgres : entries.at(found - all.begin()).syntax;
}

bool takesInput(const QString& key, const std::vector<Setting::Input>& inputs) {
    bool isKnown = false;
    const auto takes = [&](const Connector& connector) {
        return std::ranges::any_of(connector.settings, [&](const Setting& setting) {
            isKnown = isKnown || setting.key == key;
            return setting.key == key && std::ranges::count(inputs, setting.input) > 0;
        });
    };
    const auto appTakes = [&](const QString& type) {
        return http::builtInMentions(type, key) && takes(*findConnector(type));
    };
    return std::ranges::any_of(codedConnectors(), takes) ||
           (!isKnown && std::ranges::any_of(http::builtInTypes(), appTakes));
}

const Connector* findConnector(const QString& type) {
    const auto found = std::ranges::find(codedConnectors(), type, &Connector::type);
    if (found != codedConnectors().end())
        return &*found;
    if (!http::builtInTypes().contains(type))
        return nullptr;
    static std::mutex mutex;
    static std::map<QString, Connector> made;
    const std::scoped_lock lock(mutex);
    if (!made.contains(type))
        made[type] = http::manifestConnector(type);
    return &made[type];
}

const std::vector<Connector>& connectors() {
    static const std::vector<Connector> all = [] {
        std::vector<Connector> list = codedConnectors();
        for (const QString& type : http::builtInTypes())
            list.push_back(*findConnector(type));
        return list;
    }();
    return all;
}

} // namespace penstock
