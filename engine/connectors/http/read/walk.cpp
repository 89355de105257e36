#include "engine/connectors/http/read/walk.h"

#include "engine/connectors/http/read/first_page.h"
#include "engine/connectors/http/read/pager.h"

#include <QCryptographicHash>
#include <QDateTime>

namespace penstock::http {
namespace {

using namespace std::chrono_literals;

constexpr auto longestJob = 24h;

qint64 numberOf(const Json& value) {
    return value.text().toLongLong();
}

std::vector<Json> recordsOf(const Page& page) {
    std::vector<Json> records;
    forEachLine(page.rows, [&](std::string_view line) {
        const std::optional<Json> record = Json::parse(line);
        if (!record)
            throw Error(ErrorKind::Transient, Text::tr("The reply is not valid JSON."));
        records.push_back(*record);
    });
    return records;
}

/// An end that is absent stays as it is, which may be open.
Variables between(Variables variables, std::optional<qint64> since, std::optional<qint64> until) {
    if (since && (variables["since"].isNull() || numberOf(variables["since"]) != *since))
        setSince(variables,
                 ApiCursor::of(variables["cursor"].dump()).value_or(ApiCursor::at(0)).movedTo(*since));
    if (until)
        variables["until"] = Json::number(*until);
    return variables;
}

} // namespace

void setSince(Variables& variables, const ApiCursor& since) {
    variables["since"] = Json::number(since.since());
    variables["cursor"] = Json::parse(since.json()).value_or(Json());
}

Walk::Walk(Api& api, Journal* journal)
    : m_api(api), m_journal(journal),
      m_end(1 + (journal != nullptr ? journal->began() : QDateTime::currentSecsSinceEpoch())) {}

bool Walk::run(const Call& call, const Variables& variables, const Take& take) {
    return forParents({call, false, [&](Page& page, const Variables&) { take(page); }}, variables);
}

std::vector<Json> Walk::list(const Call& call, const Variables& variables) {
    std::vector<Json> records;
    forParents({call, true,
                [&](const Page& page, const Variables&) {
                    std::ranges::copy(recordsOf(page), std::back_inserter(records));
                }},
               variables);
    return records;
}

Variables Walk::prepare(const std::vector<Call>& before, Variables variables) {
    QMap<QString, Json> results;
    for (const QString& name : variables["results"].keys())
        results[name] = variables["results"][name];
    for (const Call& call : before) {
        if (call.condition && !m_api.code().holds(call.condition, {}, variables))
            continue;
        const Page page = fetch({call, true, {}}, variables);
        if (page.action == ErrorRule::Action::Expired)
            throw Expired();
        const std::vector<Json> records = recordsOf(page);
        results[call.name] = records.empty() ? Json() : records.front();
        variables["results"] = Json::object(results);
    }
    return variables;
}

bool Walk::forParents(const Pass& pass, const Variables& variables) {
    const Call& call = pass.call;
    if (call.condition && !m_api.code().holds(call.condition, {}, variables))
        return false;
    if (!call.each) {
        forWindows(pass, variables);
        return true;
    }
    // All are listed first, since the token of their next page may not outlast the reading of children.
    std::vector<std::pair<std::string, Variables>> pages;
    Variables ofParents = variables;
    if (call.each->id) // a child may change while its parent does not
        ofParents.insert({{"since", fromStart["since"]}, {"cursor", fromStart["cursor"]}});
    forParents({*call.each, true,
                [&](Page& page, const Variables& outer) { pages.emplace_back(std::move(page.rows), outer); }},
               ofParents);
    for (auto& [rows, outer] : pages) {
        for (const Json& parent : recordsOf({.rows = std::move(rows)})) {
            Variables inner = variables;
            std::vector<Json> line = outer["parents"].items();
            line.push_back(parent);
            inner.insert({{"parent", parent}, {"parents", Json::array(line)}});
            bool isNew = !variables["whole"].isTrue() && outer["whole"].isTrue(); // its own parent is
            if (call.each->id) {
                const QByteArray id = m_api.code().value(call.each->id, parent, inner).text().toUtf8();
                const QString mark =
                    QCryptographicHash::hash(id, QCryptographicHash::Sha256).left(9).toBase64();
                m_parents << mark;
                isNew = isNew || !knownParents.contains(mark);
            }
            if (isNew)
                inner.insert(fromStart);
            forWindows(pass, inner);
        }
    }
    return true;
}

void Walk::forWindows(const Pass& pass, const Variables& variables) {
    const Call& call = pass.call;
    if (call.values) {
        Page page;
        for (const Json& result : m_api.code().compiled(call.values).all({}, variables)) {
            for (const Json& value : result.items())
                page.rows.append(value.dump()) += '\n';
        }
        return pass.take(page, variables);
    }
    const bool startsAtEarliest = variables["since"].isNull() && call.earliest.isValid();
    qint64 since = startsAtEarliest ? call.earliest.startOfDay(Qt::UTC).toSecsSinceEpoch()
                                    : numberOf(variables["since"]);
    const qint64 span = call.window.count();
    if (span == 0)
        return inWindow(pass, startsAtEarliest ? between(variables, since, {}) : variables);
    if (variables["sample"].isTrue())
        since = std::max(since, m_end - span);
    for (; since < m_end; since += span)
        inWindow(pass, between(variables, since, std::min(since + span, m_end)));
    // A record that changed during the read has left its window, and would look deleted.
    const qint64 now = QDateTime::currentSecsSinceEpoch() + 1;
    for (since = m_end; variables["whole"].isTrue() && hasKey && !pass.isAside && since < now; since += span)
        inWindow(pass, between(variables, since, std::min(since + span, now)));
}

std::optional<qint64> Walk::middleOf(const Variables& variables) const {
    const qint64 since = numberOf(variables["since"]);
    const qint64 until = variables["until"].isNull() ? m_end : numberOf(variables["until"]);
    return until - since > 1 ? std::optional(since + (until - since) / 2) : std::nullopt;
}

void Walk::inWindow(const Pass& pass, Variables variables) {
    const Call& call = pass.call;
    for (;;) {
        const Ending ending = fromFirstPage(pass, prepare(call.before, variables));
        if (ending.kind == Ending::Kind::Done)
            return;
        const bool isCapped = ending.kind == Ending::Kind::Capped;
        if (isCapped && call.onCap == Call::OnCap::Expired && !variables["whole"].isTrue())
            throw Expired();
        // Either way on, some records come twice, which only a key can mend.
        const bool canRepeat = hasKey || !ending.tookRecords;
        const qint64 since = numberOf(variables["since"]);
        const std::optional<qint64> middle = middleOf(variables);
        if ((!isCapped || call.onCap == Call::OnCap::Split) && canRepeat && middle) {
            inWindow(pass, between(variables, {}, middle));
            variables = between(variables, middle, {});
            continue;
        }
        if (!isCapped)
            throw Error(ErrorKind::Failed,
                        Text::tr("The API gives up on the query, however short its span of time."),
                        Text::tr("Read fewer fields, or narrow the object's filter."));
        const std::optional<ApiCursor> last = ApiCursor::of(ending.lastCursor);
        if (call.onCap != Call::OnCap::Restart || !canRepeat || !last || last->earlier(1).since() <= since)
            return noteGap(Text::tr("The API gives no more than %1 records for one query.").arg(call.cap),
                           !call.stop);
        setSince(variables, last->earlier(1));
    }
}

Walk::Ending Walk::fromFirstPage(const Pass& pass, Variables variables) {
    variables["size"] = pass.call.paging.size > 0 ? Json::number(pass.call.paging.size) : Json();
    if (pass.call.paging.start != unknownStart)
        return forPages(pass, variables);
    Call call = pass.call;
    const auto known = m_firstPages.find(&pass.call);
    const QStringList ofRecords = pass.isAside || call.shape ? QStringList() : key;
    call.paging.start =
        known != m_firstPages.end() ? known->second : findFirstPage(m_api, call, variables, ofRecords);
    Ending ending = forPages({call, pass.isAside, pass.take}, variables);
    if (ending.tookRecords) // an empty list says nothing of the next parent's or window's
        m_firstPages[&pass.call] = call.paging.start;
    return ending;
}

Walk::Ending Walk::forPages(const Pass& pass, Variables variables) {
    const Call& call = pass.call;
    Ending ending;
    m_pagesCounted = 0;
    for (Pager pager(call.paging);; m_pagesCounted += isCounted(call.paging) ? 1 : 0) {
        m_hasCounted = m_hasCounted || m_pagesCounted > 0;
        variables["page"] = pager.position();
        Page page = fetch(pass, variables, pager.link());
        if (page.action == ErrorRule::Action::Expired)
            throw Expired();
        const bool splitsAtOnce =
            call.onCap == Call::OnCap::Split && call.cap > 0 && page.total > call.cap && middleOf(variables);
        const bool hasMore = pager.advance(page);
        ending.tookRecords = pager.records() > 0;
        ending.lastCursor = page.last.empty() ? ending.lastCursor : page.last;
        ending.kind = page.action == ErrorRule::Action::Split ? Ending::Kind::TooWide
                      : splitsAtOnce || (call.cap > 0 && pager.records() >= call.cap && !page.hasStopped)
                          ? Ending::Kind::Capped
                          : Ending::Kind::Done;
        pass.take(page, variables);
        if (ending.kind != Ending::Kind::Done)
            return ending;
        if (hasMore)
            continue;
        if (pager.mayHaveSkipped())
            noteGap(Text::tr("The API's list changed or ended early while it was read."));
        return ending;
    }
}

Page Walk::fetch(const Pass& pass, const Variables& variables, const QString& link) {
    throwIfCanceled(m_api.stop());
    const Call& call = pass.call;
    const Request request = m_api.request(call, variables, link);
    if (std::optional<Page> page = m_journal != nullptr ? m_journal->recall(request) : std::nullopt)
        return std::move(*page);
    Answer answer = m_api.send(call, request, variables);
    const auto deadline = std::chrono::steady_clock::now() + longestJob;
    for (std::chrono::milliseconds wait = 100ms;
         call.until && !answer.action &&
         !m_api.code().holds(call.until, answer.document.rest, answer.variables);
         wait = std::min<std::chrono::milliseconds>(wait * 2, 15s)) {
        if (std::chrono::steady_clock::now() > deadline)
            throw Error(ErrorKind::Failed, Text::tr("The API has not finished its job within a day."));
        m_api.client().pause(wait);
        answer = m_api.send(call, request, variables);
    }
    Page page = pageOf(m_api, call, std::move(answer), pass.isAside ? QString() : cursor);
    if (sift && !pass.isAside)
        sift(page);
    if (m_journal != nullptr)
        m_journal->add(request, page, pass.isAside);
    return page;
}

void Walk::noteGap(const QString& why, bool holdsCursor) {
    m_gap = why;
    m_holdsCursor = m_holdsCursor || holdsCursor;
}

} // namespace penstock::http
