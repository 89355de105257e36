#pragma once

#include "engine/connectors/http/read/walk.h"
#include "engine/connectors/scan.h"

#include <unordered_map>

namespace penstock::http {

/// What is remembered of an object between reads, as Scan::progress().
struct Progress {
    static Progress fromJson(const QJsonObject& json);
    QJsonObject toJson() const;

    QString id;     ///< by which the catalog knows the object
    QString config; ///< a digest of the settings that it was read with
    std::optional<ApiCursor> since;
    qint64 readAt = 0;
    std::string kept;
    QSet<QString> parents;
    QString digest;        ///< of the last changes that were read
    QStringList names;     ///< of its records' members, in the order in which they were first seen
    QStringList described; ///< every field that `describe` has ever listed
    QString keys;          ///< SecondLook::proof(), if the last read was whole
};

/// One read of an object, into a journal. Its constructor does the work, and throws Error.
class Harvest {
public:
    /// `variables` has those of the connection and the object.
    Harvest(Api& api, const ObjectSpec& object, const Variables& variables, const ScanRequest& request);

    bool isWhole() const { return m_isWhole; }
    bool isComplete() const { return m_gap.isEmpty(); }
    /// Whether it found just what the last read did, as when only the overlap of the two has records.
    bool isRepeat() const { return !m_isWhole && m_next.digest == m_before.digest; }
    bool hasDeletes() const { return !m_deleted.empty(); }
    bool isText() const { return m_isText; }
    qint64 rowCount() const { return m_rows; }
    qint64 bytes() const { return m_bytes; }
    const QStringList& notes() const { return m_notes; }
    const Progress& progress() const { return m_next; }

    /// As Journal::rows(), without those whose delete came later.
    std::function<bool(std::string&)> rows() const;
    /// The texts of each deleted key's fields.
    std::vector<QJsonArray> deletedKeys() const;

private:
    struct Sampled {};

    QString whyWhole() const;
    void read(const Variables& ofObject);
    void makeCalls(Walk& walk, const Variables& variables, const Walk::Take& also = {});
    void take(const Page& page);
    void advance(const Walk& walk);
    std::string keyOf(std::string_view record) const;

    Api& m_api;
    const ObjectSpec& m_object;
    const ScanRequest& m_request;
    const Progress m_before;
    const QString m_config;
    Journal m_journal;
    Progress m_next;
    bool m_isWhole = true;
    QString m_gap;
    QStringList m_notes;

    qint64 m_pages = 0;
    qint64 m_rows = 0;
    qint64 m_bytes = 0;
    qint64 m_start = 0; ///< by the server's clock or ours, whichever is behind
    bool m_isText = false;
    std::optional<ApiCursor> m_newest;
    std::unordered_map<std::string, qint64> m_deleted; ///< by key: how many rows came before its delete
    mutable FieldFinder m_finder;
};

bool findsChanges(const ObjectSpec& object);

} // namespace penstock::http
