#include "app/cli/setting_checks.h"

#include "engine/plan/references.h"

#include <QRegularExpression>

namespace penstock::cli {
namespace {

std::optional<Error> problemOf(const Connector& connector, const Settings& settings) {
    std::optional<Error> first;
    for (const Role role : {Role::Source, Role::Destination}) {
        if (!connector.supports(role))
            continue;
        try {
            if (connector.validate)
                connector.validate(settings, role);
            connector.location(settings);
            return std::nullopt;
        } catch (const Error& error) {
            first = first.value_or(error);
        }
    }
    return first && first->kind() == ErrorKind::Invalid ? first : std::nullopt;
}

} // namespace

void requireWorkable(const SavedConnection& connection) {
    Settings written;
    Settings known;
    for (const auto [key, value] : connection.settings.asKeyValueRange()) {
        if (value.isEmpty())
            continue;
        written[key] = value;
        if (!value.contains(referencePattern()))
            known[key] = value;
        else if (!isSecretKey(key))
            return; // it may decide what the others must be
    }
    // A problem that is the same without the secrets that are not known yet is not theirs.
    const Connector& connector = *findConnector(connection.type);
    const std::optional<Error> problem = problemOf(connector, written);
    const std::optional<Error> without = problem ? problemOf(connector, known) : std::nullopt;
    if (problem && without && problem->message() == without->message())
        throw problem->within(Text::tr("connection %1").arg(connection.name));
}

} // namespace penstock::cli
