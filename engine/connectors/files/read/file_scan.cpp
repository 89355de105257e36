#include "engine/connectors/files/read/file_scan.h"

#include "engine/connectors/files/read/file_match.h"
#include "engine/connectors/files/read/ledger.h"
#include "engine/connectors/files/read/part_rows.h"
#include "engine/core/waiting.h"

#include <QDateTime>
#include <QDir>

#include <algorithm>

namespace penstock::files {
namespace {

constexpr qint64 settleMicros = microsPerSecond;

qint64 nowMicros() {
    return QDateTime::currentMSecsSinceEpoch() * 1000;
}

/// The folder of downloads, which is emptied before and after.
struct Scratch {
    explicit Scratch(const QString& path) : folder(path) { folder.removeRecursively(); }
    ~Scratch() { folder.removeRecursively(); }

    void create() const {
        folder.mkpath(folder.absolutePath());
        QFile::setPermissions(folder.absolutePath(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    }

    QDir folder;
};

class FileScan : public Scan {
public:
    FileScan(Place& place, ScanRequest request, std::stop_token stop)
        : m_place(place), m_request(std::move(request)), m_stop(std::move(stop)),
          m_ledger(m_request.progress), m_scratch(m_request.scratchFolder),
          m_appends(m_request.settings["merge"] == "append") {
        std::vector<FileEntry> files = matchingFiles(place, m_request.settings["match"]);
        for (const FileEntry& file : files)
            m_info.parts << file.path;
        if (files.empty() && (m_ledger.isEmpty() || m_request.needsAll))
            throw noMatch(m_request.settings["match"]);
        m_ledger.keepOnly(files);
        if (m_request.whole && !m_request.needsAll && lacksParts())
            m_notes
                << Text::tr(
                       "Files that were loaded earlier and are gone, or no longer match: %1. Only tables that have their rows already keep them, until a re-sync.")
                       .arg(m_ledger.goneCount());
        for (const FileEntry& file : files) {
            if (const auto record = m_ledger.find(file.path); record && record->stamp == stampOf(file))
                m_byContent.insert(record->digest, file.path);
        }
        m_request.isSample ? keepReference(files) : keepFinishedNews(files);
        for (const FileEntry& file : files)
            take(file);

        m_info.settings = m_request.settings;
        m_info.primaryKey = QStringList{lineField, fileField}; // numbers first, as they are quicker to index
        if (m_appends)
            m_info.primaryKey << modifiedField;
        if (hasNews())
            findFields(m_bytes <= bytesReadTwice);
    }

    bool hasNews() const override {
        return !m_parts.empty() || (m_request.whole && !m_request.previous.empty());
    }
    bool lacksParts() const override { return m_ledger.goneCount() > 0; }
    QString versionField() const override { return modifiedField; }
    const ObjectInfo& info() const override { return m_info; }
    QStringList notes() const override { return m_table ? m_notes + m_table->notes() : m_notes; }
    QJsonObject progress() const override { return m_ledger.toJson(!m_request.needsAll); }

    BatchStream read(const Fields& fields, int batchRows, const SetAside& setAside) override {
        auto rows = std::make_shared<PartRows>(m_parts, m_table.value(), fields, batchRows, setAside,
                                               [this](const FilePart& part) { enter(part); });
        return {fields, [this, rows]() -> Batch {
                    try {
                        return rows->next();
                    } catch (const PartRows::Surprise&) {
                        requireUnchanged();
                        if (m_knowsAllValues)
                            throw Error(
                                ErrorKind::Failed,
                                Text::tr("A value does not fit the type that its column has in other files."),
                                Text::tr("Keep files of different formats in different objects."));
                        findFields(true);
                        throw Retyped();
                    } catch (const Error&) {
                        requireUnchanged();
                        throw;
                    }
                }};
    }

    std::optional<BatchStream> superseded() override {
        if (m_earlierLines.empty())
            return std::nullopt;
        const Fields key = pick(m_info.fields, positionsOf(m_info.fields, m_info.primaryKey));
        return BatchStream{key, [key, left = m_earlierLines]() mutable {
                               BatchBuilder builder(key);
                               while (!left.empty() && builder.rows() < 16'384) {
                                   auto& [file, line] = left.back();
                                   builder[0].appendFixed(line);
                                   builder[1].appendBytes(file);
                                   if (--line == 0)
                                       left.pop_back();
                               }
                               return builder.finish();
                           }};
    }

private:
    struct Taken {
        FileEntry entry;
        Ledger::Record record;
    };

    void keepReference(std::vector<FileEntry>& files) const {
        const auto chosen = std::ranges::find(files, m_request.settings["reference"], &FileEntry::path);
        files = {chosen != files.end() ? *chosen : files.back()};
    }

    void keepFinishedNews(std::vector<FileEntry>& files) {
        std::erase_if(files, [&](const FileEntry& file) {
            const std::optional<Ledger::Record> record = m_ledger.find(file.path);
            return !m_request.whole && record && record->stamp == stampOf(file);
        });
        // A file that was just written to may still be growing, so it gets a moment to show that.
        qint64 wait = 0;
        for (const FileEntry& file : files) {
            const qint64 age = nowMicros() - file.modified;
            if (m_place.isLocal() ? age >= 0 : file.isRecent)
                wait = std::max(wait, settleMicros - (m_place.isLocal() ? age : 0));
        }
        QMap<QString, QString> stamps;
        if (wait > 0) {
            waitFor(std::chrono::microseconds(wait), m_stop);
            for (const FileEntry& file : matchingFiles(m_place, m_request.settings["match"]))
                stamps[file.path] = stampOf(file);
        }
        std::erase_if(files, [&](const FileEntry& file) {
            if ((wait == 0 || stamps.value(file.path) == stampOf(file)) && !m_place.isBeingWritten(file.path))
                return false;
            if (m_request.needsAll)
                throw stillWritten(file.path);
            if (std::optional<Ledger::Record> record = m_ledger.find(file.path); record && m_request.whole)
                m_ledger.set(file.path, {.modified = record->modified,
                                         .lastLine = record->lastLine,
                                         .firstPath = record->firstPath}); // so it is read then
            m_notes << Text::tr("\"%1\" is still being written, and waits for the next sync.").arg(file.path);
            return true;
        });
    }

    static Error stillWritten(const QString& path) {
        return {ErrorKind::Transient, Text::tr("The file is still being written."),
                Text::tr("Sync again when it is complete."), path};
    }

    void take(const FileEntry& file) {
        if (!m_place.isLocal() && m_parts.empty())
            m_scratch.create();
        const QString path =
            m_place.fetch(file.path, m_scratch.folder.filePath(QString::number(m_parts.size())));
        const QString digest = m_request.isSample ? QString() : digestOfFile(path, file.path, m_stop);
        m_ledger.followRename(file, digest);
        const std::optional<Ledger::Record> earlier = m_ledger.find(file.path);
        Ledger::Record record = earlier.value_or(Ledger::Record());
        record.stamp = file.isRecent ? QString() : stampOf(file); // without one, it is fetched again
        record.digest = digest;
        if (!earlier && m_request.key.isEmpty() && m_byContent.contains(digest))
            m_notes
                << Text::tr(
                       "\"%1\" is a copy of \"%2\", so their rows are there twice. If it should not be, remove it and re-sync the object.")
                       .arg(file.path, m_byContent[digest]);
        m_byContent.insert(digest, file.path);
        const bool isSame = earlier && earlier->digest == record.digest;
        if (isSame && !m_request.whole)
            return m_ledger.set(file.path, record);
        if (!isSame) // later versions of a file are told from earlier ones by this, even if they are dated
                     // earlier
            record.modified = earlier ? std::max(file.modified, earlier->modified + 1) : file.modified;
        const QString rowName = record.firstPath.isEmpty() ? file.path : record.firstPath;
        if (record.lastLine > 0 && !m_appends)
            m_earlierLines.emplace_back(rowName.toStdString(), record.lastLine);
        m_parts.push_back({{file.path, path, m_request.settings, m_stop}, rowName, record.modified});
        m_taken[file.path] = {file, record};
        m_bytes += file.size;
    }

    void findFields(bool wholly) {
        try {
            m_table.emplace(m_request, m_parts, wholly);
        } catch (const Error& error) {
            if (error.kind() == ErrorKind::Canceled)
                throw;
            requireUnchanged();
            if (wholly)
                throw;
            return findFields(true); // later values may settle what the first leave open
        }
        m_knowsAllValues = wholly;
        m_info.fields = m_table->fields();
    }

    void requireUnchanged(const QString& path) {
        if (!m_request.isSample && m_place.stat(path) != m_taken[path].entry)
            throw stillWritten(path);
    }

    /// An error in a file that has changed meanwhile says nothing about it.
    void requireUnchanged() {
        for (const FilePart& part : m_parts)
            requireUnchanged(part.input.name);
    }

    void enter(const FilePart& part) {
        requireUnchanged(part.input.name);
        Ledger::Record record = m_taken[part.input.name].record;
        record.lastLine = std::max(record.lastLine, part.lastLine);
        m_ledger.set(part.input.name, record);
    }

    Place& m_place;
    const ScanRequest m_request;
    const std::stop_token m_stop;
    Ledger m_ledger;
    Scratch m_scratch;
    const bool m_appends;
    ObjectInfo m_info;
    QStringList m_notes;
    std::vector<FilePart> m_parts;
    QMap<QString, Taken> m_taken;
    QHash<QString, QString> m_byContent; ///< a path for each digest
    std::vector<std::pair<std::string, qint64>> m_earlierLines;
    qint64 m_bytes = 0;
    std::optional<FileTable> m_table;
    bool m_knowsAllValues = false;
};

} // namespace

Error noMatch(const QString& pattern) {
    return {ErrorKind::Failed, Text::tr("No file matches \"%1\".").arg(pattern),
            Text::tr("Check the folder and the object's \"match\". A * stands for any letters in a name.")};
}

std::unique_ptr<Scan> scanFiles(Place& place, const ScanRequest& request, const std::stop_token& stop) {
    return std::make_unique<FileScan>(place, request, stop);
}

} // namespace penstock::files
