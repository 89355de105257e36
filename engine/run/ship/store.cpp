#include "engine/run/ship/store.h"

#include "engine/changelog/blocks.h"
#include "engine/connectors/files/place/tree_place.h"
#include "engine/plan/shipping.h"
#include "engine/run/plan_folder.h"
#include "engine/workspace/files.h"

#include <QDir>
#include <QScopeGuard>

namespace penstock::ship {
namespace {

constexpr qint64 largestMessage = qint64(64) << 20;
/// An upload that is alive writes far more often.
constexpr std::chrono::seconds abandonedAfter = std::chrono::minutes(30);

} // namespace

QString shippingJob(const Plan& plan) {
    return takesShipped(plan) ? plan.source.settings["job"] : plan.name;
}

Store::Store(Workspace& workspace, const Plan& plan, std::stop_token stop)
    : m_workspace(workspace), m_plan(plan), m_stop(std::move(stop)), m_folder(fileNameFor(shippingJob(plan))),
      m_settings(resolve()) {}

Settings Store::resolve() const {
    const Endpoint store = storeOf(m_plan);
    if (!store.connection.isEmpty() && m_workspace.connections().require(store.connection).type != "files")
        throw Error(
            ErrorKind::Invalid,
            Text::tr("The connection \"%1\" cannot be a store for change logs.").arg(store.connection),
            Text::tr("Name one of the type \"files\"."));
    ResolvedEndpoint resolved =
        m_workspace.connections().resolve(store, Role::Source, folderOf(m_workspace, m_plan));
    resolved.location(); // refuses a malformed URL
    return std::move(resolved.settings);
}

void Store::renew() {
    m_absence.reset();
    if (const Settings now = resolve(); std::exchange(m_settings, now) != now)
        m_place.reset();
}

void Store::use(const std::function<void(files::Place&)>& work) {
    if (m_absence)
        throw Error(*m_absence);
    try {
        // An S3 prefix is there only while it has files.
        const bool mayCreate = m_mayCreate || m_settings.value("url").startsWith("s3:", Qt::CaseInsensitive);
        if (!m_place || m_place->isLocal())
            m_place = files::openPlace(m_settings, mayCreate ? Role::Destination : Role::Source, m_stop);
    } catch (const Error& error) {
        m_absence = error.within(Text::tr("the store"));
        throw Error(*m_absence);
    }
    try {
        work(*m_place);
    } catch (const Error& error) {
        m_place.reset();
        throw error.within(Text::tr("the store"));
    }
}

QString Store::pathOf(const QString& pairing, const QString& name) const {
    return m_folder + '/' + pairing + '.' + name;
}

QString Store::location() const {
    const QString place = m_settings.contains("path") ? m_settings["path"] : files::placeLocation(m_settings);
    return place.section("?endpoint=", 0, 0);
}

QString Store::locationOf(const QString& pairing, const QString& name) const {
    return location() + '/' + pathOf(pairing, name);
}

QString Store::transitPath(const QString& name) const {
    const QString folder = m_workspace.pipelines().logFolder(logOwner(m_plan)) + "/transit";
    QDir().mkpath(folder);
    return folder + '/' + name;
}

QMap<QString, files::FileEntry> Store::list() {
    QMap<QString, files::FileEntry> entries;
    use([&](files::Place& place) {
        for (const files::FileEntry& entry : place.list(m_folder, 0))
            entries[entry.path.section('/', -1)] = entry;
    });
    return entries;
}

std::optional<qint64> Store::sizeOf(const QString& pairing, const QString& name) {
    std::optional<files::FileEntry> entry;
    use([&](files::Place& place) { entry = place.stat(pathOf(pairing, name)); });
    return entry ? std::optional(entry->size) : std::nullopt;
}

void Store::upload(const QString& localFile, const QString& pairing, const QString& name) {
    use([&](files::Place& place) { place.put(localFile, pathOf(pairing, name)); });
}

void Store::download(const QString& pairing, const QString& name, const QString& localFile) {
    QFile::remove(localFile);
    use([&](files::Place& place) {
        QFile fetched(place.fetch(pathOf(pairing, name), localFile));
        if (fetched.fileName() != localFile && !fetched.copy(localFile))
            throw Error(ErrorKind::Transient,
                        Text::tr("%1 cannot be copied into the workspace: %2.")
                            .arg(fetched.fileName(), fetched.errorString()),
                        Text::tr("Check that it may be read, and that the workspace has free space."));
    });
}

void Store::remove(const QString& pairing, const QString& name) {
    use([&](files::Place& place) { place.remove(pathOf(pairing, name)); });
}

void Store::removeAbandonedUploads() {
    if (!m_nextSweep.hasExpired())
        return;
    m_nextSweep = QDeadlineTimer(abandonedAfter / 3);
    use([&](files::Place& place) {
        if (auto* tree = dynamic_cast<files::TreePlace*>(&place))
            tree->removeUploads(m_folder, QDateTime::currentDateTimeUtc().addSecs(-abandonedAfter.count()));
    });
}

std::optional<QByteArray> Store::read(const QString& pairing, const QString& name) {
    const std::optional<qint64> size = sizeOf(pairing, name);
    if (!size || *size > largestMessage)
        return size ? std::optional(QByteArray()) : std::nullopt;
    QFile file(transitPath(name));
    const auto discard = qScopeGuard([&] { file.remove(); });
    download(pairing, name, file.fileName());
    openFile(file, {}, QIODevice::ReadOnly);
    return file.read(std::min(file.size(), largestMessage));
}

void Store::write(const QString& pairing, const QString& name, const QByteArray& bytes) {
    QFile file(transitPath(name));
    const auto discard = qScopeGuard([&] { file.remove(); });
    openFile(file, QFileInfo(file).path(), QIODevice::WriteOnly);
    writeBytes(file, viewOf(bytes));
    file.close();
    upload(file.fileName(), pairing, name);
}

} // namespace penstock::ship
