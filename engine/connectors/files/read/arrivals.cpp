#include "engine/connectors/files/read/arrivals.h"

#include "engine/connectors/files/read/file_format.h"
#include "engine/connectors/files/read/file_match.h"
#include "engine/connectors/files/read/sealed_copy.h"
#include "engine/core/checksum.h"
#include "engine/core/moments.h"
#include "engine/core/waiting.h"

#include <QDateTime>
#include <QSet>

#include <algorithm>

namespace penstock::files {
namespace {

constexpr qint64 settleMicros = microsPerSecond;
constexpr qint64 longestPauseMicros = 600 * microsPerSecond;

qint64 ageOf(const FileEntry& file) {
    return QDateTime::currentMSecsSinceEpoch() * 1000 - file.modified;
}

/// What is learned of a file as its bytes go by.
struct Tally {
    qint64 knownSize = 0;
    Checksum checksum;
    qint64 size = 0;
    QString knownDigest; ///< of its first `knownSize` bytes
    char last = '\n';

    void add(qint64 offset, std::string_view bytes) {
        if (offset < size)
            *this = {knownSize};
        size = offset + std::ssize(bytes);
        last = bytes.empty() ? last : bytes.back();
        if (offset < knownSize && knownSize <= size) {
            checksum.add(bytes.substr(0, size_t(knownSize - offset)));
            bytes.remove_prefix(size_t(knownSize - offset));
            knownDigest = checksum.result().toHex();
        }
        checksum.add(bytes);
    }

    /// Uploads are written in whole buffers, so one that has paused ends with a buffer, not with a line.
    bool endsWithBuffer() const { return size % 4096 == 0 && last != '\n' && last != '\r'; }
};

} // namespace

Arrivals::Arrivals(Place& place, const ScanRequest& request, const Ledger& ledger, std::stop_token stop)
    : m_place(place), m_request(request), m_ledger(ledger), m_stop(std::move(stop)),
      m_scratch(request.scratchFolder) {
    m_scratch.removeRecursively();
}

Arrivals::~Arrivals() {
    m_scratch.removeRecursively();
}

std::vector<Arrival> Arrivals::take(std::vector<FileEntry> files) {
    if (m_request.isSample) {
        const auto chosen = std::ranges::find(files, m_request.settings["reference"], &FileEntry::path);
        files = {chosen != files.end() ? *chosen : files.back()};
    } else {
        keepNews(files);
        keepSettled(files);
    }
    std::vector<Arrival> arrivals;
    for (const FileEntry& file : files) {
        if (std::optional<Arrival> arrival = bring(file))
            arrivals.push_back(*std::move(arrival));
        else
            m_unfinished << file.path;
    }
    return arrivals;
}

void Arrivals::keepNews(std::vector<FileEntry>& files) const {
    QSet<QString> news;
    for (const FileEntry& file : files) {
        if (m_request.whole || !m_ledger.hasAsItIs(file))
            news << file.path;
    }
    // A copy may be needed once its original has changed.
    std::erase_if(files, [&](const FileEntry& file) {
        return !news.contains(file.path) && !news.contains(m_ledger.records().value(file.path).copyOf);
    });
}

// A file that was just written to may still be growing, so it gets a moment to show that.
void Arrivals::keepSettled(std::vector<FileEntry>& files) {
    qint64 wait = 0;
    for (const FileEntry& file : files) {
        const qint64 age = ageOf(file);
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
        m_unfinished << file.path;
        return true;
    });
}

std::optional<Arrival> Arrivals::bring(const FileEntry& file) {
    Arrival arrival{file, {.name = file.path, .settings = m_request.settings, .stop = m_stop}};
    std::shared_ptr<SealedCopy> copy;
    if (m_place.isLocal())
        arrival.input.path = m_place.fetch(file.path, {});
    else
        arrival.input.download = copy =
            std::make_shared<SealedCopy>(m_scratch.filePath(QString::number(m_downloads++)));
    if (m_request.isSample && !copy)
        return arrival;

    const Ledger::Record known = m_ledger.records().value(file.path);
    Tally tally{known.size};
    m_place.download(file.path, [&](qint64 offset, QByteArrayView bytes) {
        tally.add(offset, {bytes.data(), size_t(bytes.size())});
        if (copy)
            copy->write(offset, bytes);
    });
    if (copy)
        copy->finish();
    // In every other format, a file that is cut short cannot be read.
    if (!m_request.isSample && tally.endsWithBuffer() && std::abs(ageOf(file)) < longestPauseMicros &&
        formatOf(arrival.input) == "csv")
        return std::nullopt;
    arrival.digest = tally.checksum.result().toHex();
    arrival.size = tally.size;
    arrival.hasOnlyGrown = known.size > 0 && tally.knownDigest == known.digest;
    return arrival;
}

} // namespace penstock::files
