#include "engine/plan/abilities.h"

#include "engine/connectors/http/read/manifest.h"
#include "engine/plan/api_objects.h"

#include <algorithm>

namespace penstock {
namespace {

Abilities apiAbilities(const Connector& connector) {
    bool findsChanges = !connector.objectSettings.empty();
    bool findsDeletes = findsChanges;
    const auto look = [&](const http::ObjectSpec& object, const QString& listing) {
        // The API may be asked which field is the cursor.
        const QString asked =
            listing + (object.describe ? object.describe->records.text + object.describe->shape.text : "");
        findsChanges = findsChanges || !object.cursor.isEmpty() || !object.changes.isEmpty() ||
                       asked.contains("cursor") || asked.contains("changes") ||
                       std::ranges::count(object.calls, http::Call::On::Changes, &http::Call::on) > 0;
        findsDeletes = findsDeletes || std::ranges::any_of(object.calls, [](const http::Call& call) {
                           return bool(call.deleted);
                       });
    };
    if (http::builtInTypes().contains(connector.type)) {
        const http::Manifest manifest = http::builtInManifest(connector.type);
        for (const http::ObjectSpec& object : manifest.objects)
            look(object, {});
        for (const auto& [call, object] : manifest.catalog)
            look(object, call.records.text + call.shape.text);
    }
    if (!findsChanges)
        return {{SyncMode::Full, SyncMode::Compare}, {"flag"}};
    return {{SyncMode::Full, SyncMode::Incremental, SyncMode::Compare},
            findsDeletes ? QStringList{"api", "flag", "sweep"} : QStringList{"flag", "sweep"}};
}

} // namespace

Abilities abilitiesOf(const Connector& connector) {
    if (!connector.openSource)
        return {};
    if (connector.queue)
        return {{SyncMode::Incremental}, {"flag"}};
    if (isApi(&connector))
        return apiAbilities(connector);
    if (!connector.objectSettings.empty())
        return {{SyncMode::Full, SyncMode::Incremental}, {"flag"}};
    Abilities abilities{{SyncMode::Full, SyncMode::Incremental, SyncMode::Compare},
                        {"query", "flag", "sweep"}};
    if (connector.openFeed) {
        abilities.modes.push_back(SyncMode::Log);
        abilities.deletes.prepend("log");
    }
    return abilities;
}

std::vector<const Connector*> listedConnectors() {
    std::vector<const Connector*> listed;
    for (const Connector& connector : connectors()) {
        if (connector.supply == Supply::Read)
            listed.push_back(&connector);
    }
    std::ranges::stable_sort(listed, {}, [](const Connector* connector) {
        return std::pair(connector->family, connector->label.toCaseFolded());
    });
    return listed;
}

QString label(Family family) {
    return QStringList{Text::tr("Databases"),
                       Text::tr("Warehouses and lakes"),
                       Text::tr("Files and buckets"),
                       Text::tr("Applications"),
                       Text::tr("Queues"),
                       Text::tr("Others")}
        .at(int(family));
}

QString label(Proof proof) {
    return QStringList{Text::tr("Tested against a real server"),
                       Text::tr("Checked against the vendor's spec"), Text::tr("Written from documentation"),
                       Text::tr("Tested against a mock server")}
        .at(int(proof));
}

QString keyword(Family family) {
    return QStringList{"database", "warehouse", "files", "application", "queue", "other"}.at(int(family));
}

QString keyword(Proof proof) {
    return QStringList{"server", "spec", "documentation", "mock"}.at(int(proof));
}

} // namespace penstock
