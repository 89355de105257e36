#include "engine/inspect/logged_object.h"

#include "engine/core/spelling.h"
#include "engine/run/read/object_names.h"

namespace penstock {

bool LoggedObject::isMeantBy(const QString& written) const {
    // Until it has been read, its schema may be any.
    return namesFor(name, state).contains(written, Qt::CaseInsensitive) ||
           (state.schema.isEmpty() && written.endsWith('.' + name, Qt::CaseInsensitive));
}

std::vector<LogFile> LoggedObject::logs(Workspace& workspace) const {
    std::vector<LogFile> files = LogStore(workspace.pipelines().logFolder(owner), name).list();
    std::erase_if(files, [&](const LogFile& file) { return file.sequence > state.position.sequence; });
    return files;
}

void LoggedObject::requireInPlace(const LogFile& file, const LogHeader& header) const {
    if (header.object != name || header.position.sequence != file.sequence) {
        throw Error(ErrorKind::Refused,
                    Text::tr("The change log %1 is out of place: it is number %2 of \"%3\".")
                        .arg(file.path, QString::number(header.position.sequence), header.object));
    }
}

std::vector<LoggedObject> loggedObjects(Workspace& workspace, const Plan& plan, const QString& name) {
    const QString owner = logOwner(plan);
    const std::vector<ObjectPlan> planned = plan.objects.value_or(std::vector<ObjectPlan>());
    const auto isPlanned = [&](const LoggedObject& object) {
        return std::ranges::any_of(planned,
                                   [&](const ObjectPlan& each) { return object.isMeantBy(each.name); });
    };
    std::vector<LoggedObject> objects;
    QStringList names;
    const QMap<QString, QJsonObject> states = workspace.pipelines().readerStates(owner);
    for (const auto [each, state] : states.asKeyValueRange()) {
        LoggedObject object{owner, each, readerStateFromJson(state)};
        if (owner != plan.name && plan.objects && !isPlanned(object))
            continue;
        if (each == name)
            return {object};
        names << each;
        if (name.isEmpty() || object.isMeantBy(name))
            objects.push_back(std::move(object));
    }
    const bool isUnread = objects.empty() && (states.isEmpty() || isPlanned({.name = name}));
    if (!name.isEmpty() && objects.size() != 1 && !isUnread) {
        throw Error(ErrorKind::Invalid, Text::tr("The pipeline has no object \"%1\".").arg(name),
                    suggestion(name, names, Text::tr("See \"penstock log list\" for its objects.")));
    }
    return objects;
}

LoggedObject objectOf(Workspace& workspace, const LogHeader& header) {
    const QJsonObject state = workspace.pipelines().readerStates(header.pipeline).value(header.object);
    return {header.pipeline, header.object, state.isEmpty() ? ReaderState() : readerStateFromJson(state)};
}

} // namespace penstock
