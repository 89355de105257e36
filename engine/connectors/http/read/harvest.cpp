#include "engine/connectors/http/read/harvest.h"

#include "engine/connectors/http/read/pager.h"
#include "engine/connectors/http/read/second_look.h"
#include "engine/core/redaction.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QJsonArray>
#include <QJsonDocument>

#include <xxhash.h>

#include <algorithm>

namespace penstock::http {
namespace {

constexpr int progressFormat = 1;
/// For a change that is stamped before it can be seen.
constexpr qint64 marginSeconds = 60;
constexpr qint64 samplePages = 10;

QString digestOf(const QStringList& texts) {
    return QCryptographicHash::hash(texts.join('\n').toUtf8(), QCryptographicHash::Sha256)
        .left(12)
        .toBase64();
}

QString configDigest(const Account& account) {
    QStringList values;
    for (const Setting& setting : account.manifest->connector.settings) {
        if (setting.input != Setting::Input::Secret && !account.config[setting.key].isEmpty())
            values << setting.key + '=' + account.config[setting.key];
    }
    // These may choose an account or filter its records.
    for (const QString& text : {QUrl(account.ownUrl()).query(), account.settings["headers"]}) {
        if (!text.isEmpty())
            values << redact(text);
    }
    return digestOf(values);
}

/// Only a first read is resumed: after a pause, what a later one does not list proves nothing.
QString purposeOf(const Api& api, const Variables& variables, const ScanRequest& request) {
    QStringList parts = request.settings.keys() + request.settings.values();
    parts << api.account().location() << configDigest(api.account())
          << request.startDate.toString(Qt::ISODate);
    for (const char* name : {"object", "fields", "where"})
        parts << variables[name].text();
    return request.isFirst && !request.isSample ? digestOf(parts) : QString();
}

bool hasCountedPages(const Call& call) {
    return isCounted(call.paging) || (call.each && hasCountedPages(*call.each));
}

} // namespace

bool findsChanges(const ObjectSpec& object) {
    return !object.key.isEmpty() && (!object.cursor.isEmpty() || !object.changes.isEmpty());
}

Progress Progress::fromJson(const QJsonObject& json) {
    if (json["format"].toInt() > progressFormat)
        throw Error(ErrorKind::Failed, Text::tr("A newer Penstock has read this object."),
                    Text::tr("Upgrade Penstock."));
    const QStringList parents = json["parents"].toString().split(' ', Qt::SkipEmptyParts);
    return {.id = json["id"].toString(),
            .config = json["config"].toString(),
            .since = ApiCursor::of(json["since"].toString().toStdString()),
            .readAt = json["read_at"].toInteger(),
            .kept = json["kept"].toString().toStdString(),
            .parents = {parents.begin(), parents.end()},
            .digest = json["digest"].toString(),
            .names = json["names"].toVariant().toStringList(),
            .described = json["described"].toVariant().toStringList(),
            .keys = json["keys"].toString()};
}

QJsonObject Progress::toJson() const {
    QStringList marks = parents.values();
    marks.sort();
    return {{"format", progressFormat},
            {"id", id},
            {"config", config},
            {"since", since ? QString::fromStdString(since->json()) : QString()},
            {"read_at", readAt},
            {"kept", QString::fromStdString(kept)},
            {"parents", marks.join(' ')},
            {"digest", digest},
            {"names", QJsonArray::fromStringList(names)},
            {"described", QJsonArray::fromStringList(described)},
            {"keys", keys}};
}

Harvest::Harvest(Api& api, const ObjectSpec& object, const Variables& variables, const ScanRequest& request)
    : m_api(api), m_object(object), m_request(request), m_before(Progress::fromJson(request.progress)),
      m_config(configDigest(api.account())),
      m_journal(request.scratchFolder, request.secret, purposeOf(api, variables, request)) {
    const QString why = whyWhole();
    m_isWhole = !why.isNull();
    if (!why.isEmpty())
        m_notes << why;
    for (bool isDone = false; !isDone;) {
        try {
            read(variables);
            isDone = true;
        } catch (const Sampled&) {
            isDone = true;
        } catch (const Walk::Expired&) {
            // In a whole read it is the token of a page that has expired.
            if (m_isWhole && m_journal.recalled() == 0)
                throw Error(ErrorKind::Transient, Text::tr("The API has let the read expire."));
            if (!std::exchange(m_isWhole, true))
                m_notes << Text::tr("Read whole, because the API can no longer tell all that has changed.");
            m_journal.startOver();
        } catch (const Error& error) {
            if (!m_journal.isJustResumed() || error.kind() != ErrorKind::Failed) {
                if (request.isFirst && !request.isSample && m_pages > 0)
                    m_journal.keep();
                throw;
            }
            m_journal.startOver(); // its last token may have expired
        }
    }
    if (m_journal.recalled() > 0)
        m_notes << Text::tr("Resumed after %n page(s) that an earlier try had read.", nullptr,
                            int(m_journal.recalled()));
}

// Null if changes are enough; empty if a whole read needs no explaining.
QString Harvest::whyWhole() const {
    const bool keeps = std::ranges::any_of(m_object.calls, [](const Call& call) { return bool(call.keep); });
    const bool hasStart =
        !m_before.kept.empty() || (m_before.since && (!m_object.cursor.isEmpty() || !keeps));
    const bool sweeps = m_request.sweeps && (m_object.deletes.isEmpty() || m_object.sweeps);
    if (m_request.whole || m_request.needsAll || m_request.isSample || !findsChanges(m_object) || !hasStart ||
        sweeps)
        return "";
    if (m_before.config != m_config)
        return Text::tr("Read whole, because the connection's settings have changed.");
    // The API must still know of the lookback, and of the time that the read takes to start.
    const qint64 gap = QDateTime::currentSecsSinceEpoch() - m_before.readAt + 3600 +
                       std::max(m_object.lookback, m_request.lookback).count();
    if (m_object.expires.count() > 0 && gap > m_object.expires.count())
        return Text::tr("Read whole, because the API can no longer tell all that has changed.");
    return {};
}

void Harvest::read(const Variables& ofObject) {
    m_pages = m_rows = m_bytes = 0;
    m_start = m_journal.began();
    m_newest.reset();
    m_deleted.clear();
    m_next = {
        .id = m_object.id, .config = m_config, .names = m_before.names, .described = m_before.described};

    Walk walk(m_api, &m_journal);
    walk.cursor = m_object.cursor;
    walk.key = m_object.key;
    walk.hasKey = !m_object.key.isEmpty();
    walk.knownParents = m_before.parents;
    walk.fromStart = {{"whole", Json::of(true)}, {"since", {}}, {"cursor", {}}, {"kept", {}}};
    if (m_request.startDate.isValid() && findsChanges(m_object))
        setSince(walk.fromStart, ApiCursor::at(m_request.startDate.startOfDay(Qt::UTC).toSecsSinceEpoch()));
    Variables variables = ofObject;
    variables["sample"] = Json::of(m_request.isSample);
    if (m_isWhole) {
        variables.insert(walk.fromStart);
    } else {
        variables.insert({{"whole", Json::of(false)}, {"kept", Json::parse(m_before.kept).value_or(Json())}});
        if (m_before.since)
            setSince(variables,
                     m_before.since->earlier(std::max(m_object.lookback, m_request.lookback).count()));
    }

    variables = walk.prepare(m_object.before, variables);
    if (m_object.key.isEmpty() || m_object.calls.front().isRaw ||
        std::ranges::none_of(m_object.calls, hasCountedPages)) {
        makeCalls(walk, variables);
        return advance(walk);
    }
    SecondLook look(m_object.key, m_request.secret);
    makeCalls(walk, variables, [&](const Page& page) { look.note(page, walk.pagesCounted()); });
    const bool isComplete = walk.gap().isEmpty();
    const bool mayDelete = m_isWhole && !m_request.isFirst && !look.hasAllOf(m_before.keys);
    const QString proof = m_isWhole && isComplete ? look.proof() : QString();
    const qint64 rows = m_rows;
    if (isComplete && walk.hasCounted() && (look.findRepeats() || mayDelete)) {
        Walk again = walk;
        again.sift = [&](Page& page) { look.sift(page); };
        makeCalls(again, variables);
        if (!again.gap().isEmpty())
            return advance(again);
    }
    if (m_rows == rows)
        m_next.keys = proof;
    advance(walk);
}

void Harvest::makeCalls(Walk& walk, const Variables& variables, const Walk::Take& also) {
    const auto takePage = [&](Page& page) {
        if (also)
            also(page);
        take(page);
    };
    bool hasCalled = false;
    for (const Call& call : m_object.calls) {
        if (call.on != (m_isWhole ? Call::On::Changes : Call::On::Whole))
            hasCalled = walk.run(call, variables, takePage) || hasCalled;
    }
    if (!hasCalled && !m_isWhole)
        throw Walk::Expired();
    if (!hasCalled)
        throw Error(ErrorKind::Failed, Text::tr("The manifest has no call that reads the whole object."));
}

void Harvest::take(const Page& page) {
    for (const auto& [row, record] : page.deletes) {
        if (m_object.key.isEmpty())
            continue;
        const std::string key = keyOf(record);
        if (key.empty())
            throw Error(ErrorKind::Failed, Text::tr("A deleted record has no value for the key."));
        m_deleted[key] = m_rows + row;
    }
    if (const auto newest = ApiCursor::of(page.newest); newest && (!m_newest || *m_newest < *newest))
        m_newest = newest;
    if (m_pages++ == 0 && page.serverTime > 0)
        m_start = std::min(m_start, page.serverTime);
    if (!page.kept.empty())
        m_next.kept = page.kept;
    // The same records may be shaped into other rows than last time, or no longer be deletes.
    if (page.records > 0 || page.rowCount > 0)
        m_next.digest = digestOf(
            {m_next.digest, page.digest, QString::number(XXH3_64bits(page.rows.data(), page.rows.size()))});
    m_rows += page.rowCount;
    m_bytes += qint64(page.rows.size());
    m_isText = m_isText || page.isText;
    if (m_request.onFetched)
        m_request.onFetched(m_rows);
    if (m_request.isSample && (m_rows > 0 || m_pages >= samplePages))
        throw Sampled();
}

void Harvest::advance(const Walk& walk) {
    m_gap = walk.gap();
    if (!m_gap.isEmpty())
        m_notes << Text::tr("The read is incomplete, so no row counts as deleted. %1").arg(m_gap);
    const bool hasPast = !m_request.whole && m_before.config == m_config;
    if (walk.holdsCursor()) {
        const Progress past = m_isWhole && !hasPast ? Progress() : m_before;
        m_next.since = past.since;
        m_next.kept = past.kept;
        m_next.readAt = past.readAt;
        m_next.parents = past.parents;
        return;
    }
    const qint64 start = m_start - marginSeconds;
    const bool hasWindows =
        std::ranges::any_of(m_object.calls, [](const Call& call) { return call.window.count() > 0; });
    const bool keepsPlace = !m_isWhole && m_before.since;
    m_next.readAt = m_start;
    m_next.parents = walk.parents();
    if (m_next.kept.empty() && !m_isWhole)
        m_next.kept = m_before.kept;
    if (m_object.cursor.isEmpty() || m_object.expires.count() > 0 || (hasWindows && !m_newest && !keepsPlace))
        m_next.since = ApiCursor::at(start);
    else if (m_newest)
        m_next.since = m_newest->afterRead(start, QDateTime::currentSecsSinceEpoch() - m_journal.began());
    // One parent's numbers say nothing of another's.
    if (m_next.since && !m_next.since->isTime() && !m_next.parents.isEmpty()) {
        m_notes << Text::tr(
            "Its cursor is not a time and may run separately for each parent, so it is always read whole.");
        m_next.since.reset();
        return;
    }
    // A lookback brings older records, which must not lead it further back each time.
    if (keepsPlace && (!m_next.since || m_next.since->since() < m_before.since->since()))
        m_next.since = m_before.since;
}

std::string Harvest::keyOf(std::string_view record) const {
    QJsonArray texts;
    bool hasValue = false;
    for (const QString& field : m_object.key) {
        const Json value = Json::parse(m_finder.find(record, field.toStdString())).value_or(Json());
        texts << (value.isNull() ? QJsonValue() : value.text());
        hasValue = hasValue || !value.isNull();
    }
    return hasValue ? QJsonDocument(texts).toJson(QJsonDocument::Compact).toStdString() : std::string();
}

std::function<bool(std::string&)> Harvest::rows() const {
    if (m_deleted.empty())
        return m_journal.rows();
    return [this, more = m_journal.rows(), row = qint64(0)](std::string& bytes) mutable {
        std::string page;
        const bool hasMore = more(page);
        forEachLine(page, [&](std::string_view line) {
            const auto found = m_deleted.find(keyOf(line));
            // A blank line is passed over, and keeps the numbers of the records after it.
            bytes.append(found != m_deleted.end() && row < found->second ? "" : line) += '\n';
            ++row;
        });
        return hasMore;
    };
}

std::vector<QJsonArray> Harvest::deletedKeys() const {
    std::vector<QJsonArray> keys;
    for (const auto& [key, row] : m_deleted)
        keys.push_back(QJsonDocument::fromJson(QByteArray::fromStdString(key)).array());
    return keys;
}

} // namespace penstock::http
