#include "engine/connectors/files/read/file_scan.h"

#include "engine/connectors/files/read/copies.h"
#include "engine/connectors/files/read/file_match.h"
#include "engine/connectors/files/read/part_rows.h"

namespace penstock::files {
namespace {

Error stillWritten(const QString& path) {
    return {ErrorKind::Transient, Text::tr("The file is still being written."),
            Text::tr("Sync again when it is complete."), path};
}

class FileScan : public Scan {
public:
    FileScan(Place& place, ScanRequest request, const std::stop_token& stop)
        : m_place(place), m_request(std::move(request)), m_ledger(m_request.progress),
          m_arrivals(place, m_request, m_ledger, stop), m_appends(m_request.settings["merge"] == "append") {
        const std::vector<FileEntry> files = matchingFiles(place, m_request.settings["match"]);
        for (const FileEntry& file : files)
            m_info.parts << file.path;
        if (files.empty() && (m_ledger.isEmpty() || m_request.needsAll))
            throw noMatch(m_request.settings["match"]);
        m_ledger.keepOnly(files);
        takeNews(files);
        if (m_request.whole && !m_request.needsAll && lacksParts())
            m_notes
                << Text::tr(
                       "Files that were loaded earlier and are gone, or no longer match: %1. Only tables that have their rows already keep them, until a re-sync.")
                       .arg(m_ledger.goneCount());

        m_info.settings = m_request.settings;
        m_info.primaryKey = QStringList{lineField, fileField}; // numbers first, as they are quicker to index
        if (m_appends)
            m_info.primaryKey << modifiedField;
        if (hasNews())
            findFields(m_bytes <= bytesReadTwice);
    }

    bool hasNews() const override {
        return !m_parts.empty() || !m_earlierLines.empty() ||
               (m_request.whole && !m_request.previous.empty());
    }
    bool lacksParts() const override { return m_ledger.goneCount() > 0; }
    QString versionField() const override { return modifiedField; }
    const ObjectInfo& info() const override { return m_info; }
    QStringList notes() const override { return m_table ? m_notes + m_table->notes() : m_notes; }
    QJsonObject progress() const override {
        Ledger next = m_ledger;
        if (m_table)
            next.currencies = m_table->currencies();
        return next.toJson(!m_request.needsAll);
    }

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
        QString mayBeCopyOf;
    };

    void takeNews(const std::vector<FileEntry>& files) {
        std::vector<Arrival> arrivals = m_arrivals.take(files);
        for (const QString& path : m_arrivals.unfinished())
            putOff(path);
        if (!m_request.isSample) {
            for (const Arrival& file : arrivals)
                m_ledger.followRename(file.entry, file.digest);
            m_ledger.promoteCopies();
            markCopies(arrivals, m_ledger, m_request);
        }
        for (const Arrival& file : arrivals)
            take(file);
    }

    void putOff(const QString& path) {
        if (m_request.needsAll)
            throw stillWritten(path);
        if (std::optional<Ledger::Record> record = m_ledger.find(path); record && m_request.whole)
            m_ledger.set(path, {.modified = record->modified,
                                .lastLine = record->lastLine,
                                .firstPath = record->firstPath}); // so it is read then
        m_notes << Text::tr("\"%1\" is still being written, and waits for the next sync.").arg(path);
    }

    void take(const Arrival& file) {
        const QString& path = file.entry.path;
        const std::optional<Ledger::Record> earlier = m_ledger.find(path);
        Ledger::Record record = earlier.value_or(Ledger::Record());
        const bool isSame = earlier && record.digest == file.digest;
        const bool wasCopy = !record.copyOf.isEmpty();
        const bool isCopy = !file.copyOf.isEmpty();
        record.stamp =
            file.entry.isRecent ? QString() : stampOf(file.entry); // without one, it is fetched again
        record.digest = file.digest;
        record.size = file.size;
        record.copyOf = file.copyOf;
        if (isSame && isCopy == wasCopy && (isCopy || !m_request.whole))
            return m_ledger.set(path, record);
        // Later versions of a file are told from earlier ones by this, even if they are dated earlier.
        // One that has only grown, as when an upload goes on, is not another version to append.
        if (!isSame && !(m_appends && file.hasOnlyGrown))
            record.modified =
                earlier ? std::max(file.entry.modified, record.modified + 1) : file.entry.modified;
        const QString rowName = record.firstPath.isEmpty() ? path : record.firstPath;
        if (record.lastLine > 0 && !m_appends && !wasCopy)
            m_earlierLines.emplace_back(rowName.toStdString(), record.lastLine);
        if (isCopy) {
            m_notes << Text::tr("\"%1\" is a copy of \"%2\", and is left out.").arg(path, file.copyOf);
            return m_ledger.set(path, record);
        }
        m_parts.push_back({file.input, rowName, record.modified});
        m_taken[path] = {file.entry, record, file.mayBeCopyOf};
        m_bytes += file.entry.size;
    }

    void findFields(bool wholly) {
        try {
            m_table.emplace(m_request, m_parts, wholly, QStringList(), m_ledger.currencies);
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
        const Taken& taken = m_taken[part.input.name];
        // Only now is it known to have rows. A week without sales looks like any other such week.
        if (part.lastLine > 0 && !taken.mayBeCopyOf.isEmpty())
            throw Error(
                ErrorKind::Failed,
                Text::tr("The file has the same content as \"%1\", so its rows would be there twice.")
                    .arg(taken.mayBeCopyOf),
                Text::tr(
                    "If it is a copy, remove it or set the object's \"copies\" to skip. If both count, set that to load."),
                part.input.name);
        Ledger::Record record = taken.record;
        record.lastLine = std::max(record.lastLine, part.lastLine);
        m_ledger.set(part.input.name, record);
    }

    Place& m_place;
    const ScanRequest m_request;
    Ledger m_ledger;
    Arrivals m_arrivals;
    const bool m_appends;
    ObjectInfo m_info;
    QStringList m_notes;
    std::vector<FilePart> m_parts;
    QMap<QString, Taken> m_taken;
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
