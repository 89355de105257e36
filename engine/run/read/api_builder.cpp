#include "engine/run/read/api_builder.h"

#include "engine/connectors/http/read/defined_object.h"
#include "engine/connectors/http/read/probe.h"
#include "engine/core/save_file.h"
#include "engine/plan/own_manifest.h"
#include "engine/run/read/api_request.h"

#include <QDir>
#include <QRegularExpression>

namespace penstock {

ApiReply firstReplyOf(Workspace& workspace, const Plan& plan, const ObjectPlan& object,
                      const std::stop_token& stop) {
    static const QRegularExpression next(R"(rel="?next\b)", QRegularExpression::CaseInsensitiveOption);
    const http::Probe reply = http::probe(SourceEnd(workspace, plan, stop).endpoint.settings,
                                          apiRequestFor(workspace, plan, object, stop).settings, stop);
    return {reply.json, reply.headers["link"].contains(next)};
}

void saveAsManifest(Workspace& workspace, const Plan& plan, const QString& label, const QString& path) {
    Settings connection = plan.source.connection.isEmpty()
                              ? Settings()
                              : workspace.connections().require(plan.source.connection).settings;
    connection.insert(plan.source.settings);
    std::vector<http::Definition> objects;
    for (const ObjectPlan& object : plan.objects.value_or(std::vector<ObjectPlan>())) {
        const Settings settings = settingsWithParents(plan, object);
        if (!settings.keys().filter("each.query").isEmpty())
            throw Error(ErrorKind::Invalid, Text::tr("A manifest cannot run a query of a database."),
                        Text::tr("Leave this object out, or give it a list of values."), object.name);
        // The manifest's object is incremental wherever it has a cursor.
        const bool keepsCursor = object.sync == SyncMode::Incremental || settings.contains("since_param");
        objects.push_back({object.name, settings, object.key.value_or(QStringList()),
                           keepsCursor ? object.cursor : QString(), object.types});
    }
    const QByteArray text = ownManifestText(label, connection, objects);
    http::parseManifest(text, label);
    if (QFile::exists(path))
        throw Error(ErrorKind::Invalid, Text::tr("There is a manifest of this name already."),
                    Text::tr("Choose another name."), path);
    SaveFile file(path);
    if (!QFileInfo(path).dir().mkpath(".") || !file.open(QIODevice::WriteOnly) ||
        file.write(text) != text.size() || !file.commit())
        throw Error(ErrorKind::Failed,
                    Text::tr("The manifest cannot be written: %1.").arg(file.errorString()),
                    Text::tr("Check that its folder may be written to, and has free space."), path);
}

} // namespace penstock
