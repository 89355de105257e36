#include "engine/connectors/files/read/copies.h"

#include <QRegularExpression>

#include <algorithm>

namespace penstock::files {
namespace {

/// The path without what browsers and file managers add to the name of a copy.
QString originalPath(const QString& path) {
    static const QString word = "(copy|kopie|copie|copia|cópia|kopia|kopi)";
    static const QRegularExpression marks(
        QString(R"((?<=^|/)%1 (of|von|de|di|van) |)"
                R"(( ?\(\d{1,3}\)| ?\((\w+ )?%1( \d+)?\)|( - |[ _-])%1( \d+)?)+(?=(\.\w+)*$))")
            .arg(word),
        QRegularExpression::CaseInsensitiveOption);
    return QString(path).remove(marks);
}

/// The number that a browser has added to the name of a download, or 0.
int downloadNumber(const QString& path) {
    static const QRegularExpression number(R"(\((\d{1,3})\)(\.\w+)*$)");
    return number.match(path).captured(1).toInt();
}

/// The files whose rows the table is to have.
class Originals {
public:
    void add(const QString& path, const QString& digest) {
        if (!m_byContent.contains(digest))
            m_byContent[digest] = path;
        if (const int number = downloadNumber(path); number > 0)
            m_downloads[originalPath(path)].push_back({number, digest});
        addReplaced(path, digest);
    }
    /// Content that the file no longer has, of which a copy may have been put by.
    void addReplaced(const QString& path, const QString& digest) {
        m_byName[digest + originalPath(path)] = path;
    }

    QString withContentOf(const Arrival& file) const { return m_byContent.value(file.digest); }
    QString withContentAndNameOf(const Arrival& file) const {
        return m_byName.value(file.digest + originalPath(file.entry.path));
    }

    /// Whether other content was downloaded under that name in between, so that `file` changes it back.
    bool undoesChange(const Arrival& file, const QString& original) const {
        const int first = downloadNumber(original);
        const int last = downloadNumber(file.entry.path);
        return std::ranges::any_of(m_downloads.value(originalPath(original)), [&](const Download& each) {
            return first < each.number && each.number < last && each.digest != file.digest;
        });
    }

private:
    struct Download {
        int number;
        QString digest;
    };

    QHash<QString, std::vector<Download>> m_downloads; ///< by the path that they were numbered after
    QHash<QString, QString> m_byContent;
    QHash<QString, QString> m_byName;
};

/// Those that earlier syncs have loaded, unless they come again as they were.
Originals loadedEarlier(const std::vector<Arrival>& arrivals, const Ledger& ledger,
                        const ScanRequest& request) {
    QHash<QString, QString> digests;
    for (const Arrival& arrival : arrivals)
        digests[arrival.entry.path] = arrival.digest;
    const bool keepsVersions = request.settings["merge"] == "append" && !request.needsAll;
    Originals originals;
    for (const auto [path, record] : ledger.records().asKeyValueRange()) {
        if (!record.copyOf.isEmpty() || digests.value(path) == record.digest ||
            (record.goneSince != 0 && request.needsAll))
            continue;
        if (!digests.contains(path) || keepsVersions)
            originals.add(path, record.digest);
        else
            originals.addReplaced(path, record.digest);
    }
    return originals;
}

} // namespace

void markCopies(std::vector<Arrival>& arrivals, const Ledger& ledger, const ScanRequest& request) {
    const QString setting = request.settings["copies"];
    if (setting == "load" || arrivals.empty())
        return;
    struct Candidate {
        Arrival* file;
        bool wasCopy;
        bool isLoaded;
        bool isNamedAsCopy;
        QString formerOriginal; ///< if it is unchanged
    };
    std::vector<Candidate> candidates;
    for (Arrival& file : arrivals) {
        const Ledger::Record known = ledger.records().value(file.entry.path);
        const bool isSame = known.digest == file.digest;
        candidates.push_back({&file, !known.copyOf.isEmpty(), isSame && known.copyOf.isEmpty(),
                              originalPath(file.entry.path) != file.entry.path,
                              isSame ? known.copyOf : QString()});
    }
    // Of files that are alike, the first is the original.
    std::ranges::stable_sort(candidates, {}, [](const Candidate& each) {
        return std::tuple(each.wasCopy, !each.isLoaded, each.isNamedAsCopy);
    });

    Originals originals = loadedEarlier(arrivals, ledger, request);
    const bool startsOver = request.needsAll && request.previous.empty();
    for (const Candidate& each : candidates) {
        Arrival& file = *each.file;
        const std::optional<Ledger::Record> former = ledger.find(each.formerOriginal);
        if (former && each.isNamedAsCopy && (former->goneSince == 0 || !request.needsAll))
            file.copyOf = each.formerOriginal; // whatever has become of that since
        else if (!each.isLoaded || startsOver || setting == "skip")
            file.copyOf = originals.withContentAndNameOf(file);
        if (!request.key.isEmpty() && originals.undoesChange(file, file.copyOf))
            file.copyOf.clear(); // it has the latest values
        if (file.copyOf.isEmpty() && setting == "skip")
            file.copyOf = originals.withContentOf(file);
        if (!file.copyOf.isEmpty())
            continue;
        if (!each.isLoaded && request.key.isEmpty()) // under a key of the user's, no row can be there twice
            file.mayBeCopyOf = originals.withContentOf(file);
        originals.add(file.entry.path, file.digest);
    }
}

} // namespace penstock::files
