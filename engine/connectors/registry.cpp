#include "engine/connectors/connector.h"

#include <algorithm>

namespace penstock {

// Each is defined in its connector's folder.
Connector postgresConnector();
Connector sqliteConnector();
Connector duckDbConnector();
Connector filesConnector();
Connector changeLogConnector();
Connector webhookConnector();

const std::vector<Connector>& connectors() {
    static const std::vector<Connector> all = {postgresConnector(), sqliteConnector(),    duckDbConnector(),
                                               filesConnector(),    changeLogConnector(), webhookConnector()};
    return all;
}

const Connector* findConnector(const QString& type) {
    const auto found = std::ranges::find(connectors(), type, &Connector::type);
    return found == connectors().end() ? nullptr : &*found;
}

} // namespace penstock
