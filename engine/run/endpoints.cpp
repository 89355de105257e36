#include "engine/run/endpoints.h"

#include "engine/connectors/sending/sender.h"
#include "engine/core/redaction.h"
#include "engine/run/log_access.h"
#include "engine/run/plan_folder.h"
#include "engine/run/stepping/write_steps.h"

#include <algorithm>

namespace penstock {
namespace {

bool protectsRows(const Plan& plan) {
    return plan.logs.encrypt ||
           std::ranges::any_of(plan.objects.value_or(std::vector<ObjectPlan>()),
                               [](const ObjectPlan& object) {
                                   return !object.fields.keys(FieldMode::Hash).isEmpty() ||
                                          !protectedInputs(writeStepsOf(object)).isEmpty();
                               });
}

/// A record of what was sent is encrypted whenever the logs are that it is made from.
Settings withLedgerSecret(Settings settings, Workspace& workspace, const QString& logOwner, bool protects) {
    const QString folder = settings.value(sending::ledgerFolderKey);
    const auto isEncrypted = [](const QJsonObject& state) { return readerStateFromJson(state).isEncrypted; };
    if (!folder.isEmpty() && (protects || sending::hasEncryptedLedgers(folder) ||
                              std::ranges::any_of(workspace.pipelines().readerStates(logOwner), isEncrypted)))
        settings[sending::ledgerSecretKey] = logSecret(workspace).toBase64();
    return settings;
}

} // namespace

SourceEnd::SourceEnd(Workspace& workspace, const Plan& plan, const Endpoint& written,
                     const std::stop_token& stop)
    : endpoint(written == Endpoint() && jobKind(plan) == JobKind::Headless
                   ? ResolvedEndpoint()
                   : workspace.connections().resolve(written, Role::Source, folderOf(workspace, plan))),
      location(endpoint.connector != nullptr ? endpoint.location() : QString()),
      connections([this, stop] { return endpoint.connector->openSource(endpoint.settings, stop); }) {}

DestinationEnd::DestinationEnd(Workspace& workspace, const Plan& plan, const DestinationPlan& destination,
                               const std::stop_token& stop)
    : name(destination.name), batchSize(destination.batchSize), retry(destination.retry.value_or(plan.retry)),
      onError(destination.deadLetters ? OnError::DeadLetter : plan.onError),
      endpoint(workspace.connections().resolve(destination.endpoint, Role::Destination,
                                               folderOf(workspace, plan))),
      location(endpoint.location()), tenant{.pipeline = plan.name,
                                            .schema = destination.schema.isEmpty() ? endpoint.schema
                                                                                   : destination.schema,
                                            .tablePrefix = destination.tablePrefix,
                                            .adopt = destination.adopt},
      connections([this, &workspace, owner = logOwner(plan), protects = protectsRows(plan), stop] {
          return endpoint.connector->openDestination(
              withLedgerSecret(endpoint.settings, workspace, owner, protects), stop);
      }),
      m_secrets(workspace.secrets()), m_salt(m_secrets.expand(destination.salt)) {
    if (m_salt.isEmpty() && !destination.salt.isEmpty())
        throw Error(ErrorKind::Invalid, Text::tr("The salt of the destination \"%1\" is empty.").arg(name),
                    Text::tr("Give its variable a value, or leave \"salt\" out to have one generated."));
    registerSecret(m_salt);
    if (endpoint.connector->type == "http" || endpoint.connector->queue) {
        endpoint.settings[sending::ledgerFolderKey] = workspace.pipelines().logFolder(plan.name) + "/sent";
        endpoint.settings[sending::batchSizeKey] = QString::number(batchSize);
        endpoint.settings[sending::setsAsideKey] = onError == OnError::DeadLetter ? "true" : "";
    }
    for (const ObjectPlan& object : plan.objects.value_or(std::vector<ObjectPlan>()))
        nameTable(object.name, object);
}

void DestinationEnd::nameTable(const QString& object, const ObjectPlan& planned) {
    const WritePlan write = planned.writes ? writeOf(planned, name).value_or(WritePlan()) : WritePlan();
    if (!write.table.isEmpty())
        tenant.tables[object] = write.table;
    else if (hasOwnStatements(write))
        tenant.tables[object] =
            "_penstock_copy_" + object +
            (std::ranges::count_if(*planned.writes, hasOwnStatements) > 1 ? '_' + name : QString());
}

bool DestinationEnd::merges() {
    bool result = false;
    connections.use([&](const Destination& open) { result = open.merges(); });
    return result;
}

QString DestinationEnd::salt() {
    const std::scoped_lock lock(m_mutex);
    if (m_salt.isEmpty())
        m_salt = m_secrets.generated("salt of " + location);
    return m_salt;
}

} // namespace penstock
