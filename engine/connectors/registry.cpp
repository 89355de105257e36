#include "engine/connectors/registry.h"

#include "engine/connectors/http/read/manifest_connector.h"

#include <algorithm>
#include <map>
#include <mutex>

namespace penstock {

// Each is defined in its connector's folder.
Connector postgresConnector();
Connector mySqlConnector();
Connector sqlServerConnector();
Connector odbcConnector();
Connector sqliteConnector();
Connector duckDbConnector();
Connector icebergConnector();
Connector filesConnector();
Connector changeLogConnector();
Connector shippedConnector();
Connector webhookConnector();
Connector httpConnector();
Connector snowflakeConnector();
Connector bigQueryConnector();
Connector databricksConnector();
Connector kafkaConnector();
Connector amqpConnector();
Connector mqttConnector();

const std::vector<Connector>& codedConnectors() {
    static const std::vector<Connector> all = {
        postgresConnector(),   mySqlConnector(),   sqlServerConnector(), sqliteConnector(),
        duckDbConnector(),     odbcConnector(),    snowflakeConnector(), bigQueryConnector(),
        databricksConnector(), icebergConnector(), filesConnector(),     httpConnector(),
        changeLogConnector(),  shippedConnector(), webhookConnector(),   kafkaConnector(),
        amqpConnector(),       mqttConnector(),
    };
    return all;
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
