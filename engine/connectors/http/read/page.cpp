#include "engine/connectors/http/read/page.h"

#include "engine/connectors/http/read/api_cursor.h"
#include "engine/connectors/http/read/pager.h"
#include "engine/connectors/http/read/unread_pages.h"
#include "engine/core/redaction.h"

#include <QJsonArray>
#include <QRegularExpression>
#include <QStringDecoder>
#include <QUuid>

#include <xxhash.h>

namespace penstock::http {
namespace {

QString nextInHeader(const Reply& reply) {
    static const QRegularExpression link(
        R"re(<([^>]*)>[^<]*?;\s*rel\s*=\s*"?(?:[^",;]*\s)?next(?:[\s",;]|$))re",
        QRegularExpression::CaseInsensitiveOption);
    return link.match(reply.header("link")).captured(1);
}

void readPaging(Evaluator& code, const Paging& paging, const Answer& answer, Page& page) {
    const auto ask = [&](const Code& what) {
        return code.value(what, answer.document.rest, answer.variables);
    };
    const Json next = ask(paging.next);
    page.next = next.isTrue() ? next.text() : QString();
    if (paging.type == Paging::Type::Link) {
        page.next = paging.next ? page.next : nextInHeader(answer.reply);
        if (!page.next.isEmpty())
            page.next = answer.reply.url.resolved(page.next).toString(QUrl::FullyEncoded);
    }
    if (const Json more = ask(paging.more); paging.more)
        page.more = more.isTrue() && more.text() != "false";
    bool isNumber = false;
    if (const qint64 total = ask(paging.total).text().toLongLong(&isNumber); isNumber)
        page.total = total;
}

/// Paging that is missing or mistyped would end at the first page, and the others would count as deleted.
void requireLastPage(Evaluator& code, const Call& call, const Answer& answer, const Page& page) {
    const Paging& paging = call.paging;
    const auto isGuess = [&](const Code& what) { // a program is taken at its word
        return !what || (!code.compiled(what).path().isEmpty() &&
                         code.value(what, answer.document.rest, answer.variables).isNull());
    };
    const bool ends = paging.type == Paging::Type::None || paging.more ||
                      (!isCounted(paging) && page.next.isEmpty() && isGuess(paging.next));
    const bool isFirst = answer.variables["page"].isNull() ||
                         (isCounted(paging) && answer.variables["page"].text().toInt() == paging.start);
    if (!ends || !isFirst || !isGuess(paging.more) || call.cap > 0 || call.isRaw)
        return;
    // The first page of links is not told from the others.
    const auto records = paging.type == Paging::Type::Link ? std::nullopt : std::optional(page.records);
    const QString sign = !nextInHeader(answer.reply).isEmpty() ? "Link"
                         : call.records ? signOfMorePages(answer.document.rest, records)
                                        : QString();
    if (sign.isEmpty())
        return;
    throw Error(
        ErrorKind::Failed,
        Text::tr("The reply's \"%1\" tells of more pages, which would not be read.").arg(sign),
        paging.type == Paging::Type::None
            ? Text::tr("Give the object \"paging\". To read just this page, choose the type \"first\".")
            : Text::tr("Check \"next\" and \"more\" in the object's paging."));
}

void requireFirstPage(const Call& call, const Answer& answer) {
    if (call.paging.type != Paging::Type::Page || call.paging.start != 1 ||
        answer.variables["page"].text() != "1")
        return;
    if (const QString sign = signOfEarlierPages(answer.document.rest); !sign.isEmpty())
        throw Error(ErrorKind::Failed,
                    Text::tr("The reply's \"%1\" says that page 1 is not the first.").arg(sign),
                    Text::tr("Give the object's paging \"start: 0\"."));
}

QString textOf(const Reply& reply) {
    static const QRegularExpression charset(R"(charset="?([\w-]+))",
                                            QRegularExpression::CaseInsensitiveOption);
    const QByteArray name = charset.match(reply.header("content-type")).captured(1).toLatin1();
    QStringDecoder decoder(
        QStringConverter::encodingForName(name.constData()).value_or(QStringConverter::Utf8),
        QStringConverter::Flag::Stateless);
    QString text = decoder.decode(reply.body);
    if (decoder.hasError())
        throw Error(ErrorKind::Failed, Text::tr("The reply is not UTF-8 text."),
                    Text::tr("Raw capture keeps only text."));
    return text;
}

std::string rawRow(const Reply& reply) {
    return Json::object(
               {{"id", Json::string(QUuid::createUuid().toString(QUuid::WithoutBraces))},
                {"url", Json::string(redact(reply.url.toString(QUrl::FullyEncoded)))},
                {"status", Json::number(reply.status)},
                {"received", Json::string(QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs))},
                {"content_type", Json::string(reply.header("content-type"))},
                {"payload", Json::string(textOf(reply))}})
        .dump();
}

void shapeRecord(Evaluator& code, const Call& call, const Json& record, const Variables& variables,
                 Page& page) {
    page.hasStopped = page.hasStopped || code.holds(call.stop, record, variables);
    if (page.hasStopped)
        return;
    const bool isDelete = code.holds(call.deleted, record, variables);
    for (const Json& row :
         call.shape ? code.compiled(call.shape).all(record, variables) : std::vector{record}) {
        if (row.isNull())
            continue;
        if (isDelete) {
            page.deletes.push_back({page.rowCount, row.dump()});
        } else {
            page.rows.append(row.dump()) += '\n';
            ++page.rowCount;
        }
    }
}

void readRows(Evaluator& code, const Call& call, Answer& answer, Page& page) {
    std::optional<std::string>& lines = answer.document.lines;
    page.records = lines ? answer.document.count : qint64(answer.records.size());
    if (lines && (call.stop || call.deleted || call.shape)) {
        forEachLine(*lines, [&](std::string_view line) {
            const std::optional<Json> record = Json::parse(line);
            if (!record)
                throw Error(ErrorKind::Transient, Text::tr("The reply is not valid JSON."));
            shapeRecord(code, call, *record, answer.variables, page);
        });
    }
    std::string text = lines ? std::move(*lines) : std::string();
    for (const Json& record : answer.records) {
        text += record.dump();
        shapeRecord(code, call, record, answer.variables, page);
    }
    page.digest = QString::number(XXH3_64bits(text.data(), text.size()), 36);
    if (call.isRaw) {
        page.rows = rawRow(answer.reply) + '\n';
        page.rowCount = 1;
    } else if (lines && !call.stop && !call.deleted && !call.shape) {
        page.rows = std::move(text);
        page.rowCount = page.records;
    }
}

void readCursor(const QString& field, Page& page) {
    const std::string name = field.toStdString();
    thread_local FieldFinder finder;
    std::optional<ApiCursor> newest;
    const auto see = [&](std::string_view row) {
        const std::string_view json = finder.find(row, name);
        if (json.empty() || json == R"("")")
            return;
        std::optional<ApiCursor> cursor = ApiCursor::of(json);
        if (!cursor)
            throw Error(
                ErrorKind::Failed,
                Text::tr("The cursor \"%1\" has a value that is neither a number nor a time in ISO 8601.")
                    .arg(field),
                Text::tr("Choose another cursor, or use full sync."));
        page.last = json;
        if (!newest || *newest < *cursor)
            newest = std::move(cursor);
    };
    for (const Page::Delete& gone : page.deletes)
        see(gone.record);
    forEachLine(page.rows, see);
    page.newest = newest ? newest->json() : std::string();
}

} // namespace

Page pageOf(Api& api, const Call& call, Answer answer, const QString& cursor) {
    const QString date = QString(answer.reply.header("date")).replace("GMT", "+0000");
    Page page{.action = answer.action,
              .serverTime = QDateTime::fromString(date, Qt::RFC2822Date).toSecsSinceEpoch(),
              .isText = answer.document.isText};
    if (answer.action)
        return page;
    readPaging(api.code(), call.paging, answer, page);
    if (const Json kept = api.code().value(call.keep, answer.document.rest, answer.variables); !kept.isNull())
        page.kept = kept.dump();
    readRows(api.code(), call, answer, page);
    if (api.manifest().objects.empty() &&
        api.manifest().catalog.empty()) { // a manifest may want just one page
        requireFirstPage(call, answer);
        requireLastPage(api.code(), call, answer, page);
    }
    if (!cursor.isEmpty())
        readCursor(cursor, page);
    return page;
}

QJsonObject toJson(const Page& page) {
    QJsonArray deletes;
    for (const auto& [row, record] : page.deletes)
        deletes << QJsonArray{row, QString::fromStdString(record)};
    return {{"action", page.action ? QJsonValue(int(*page.action)) : QJsonValue()},
            {"records", page.records},
            {"digest", page.digest},
            {"next", page.next},
            {"more", page.more ? QJsonValue(*page.more) : QJsonValue()},
            {"total", page.total ? QJsonValue(*page.total) : QJsonValue()},
            {"stopped", page.hasStopped},
            {"kept", QString::fromStdString(page.kept)},
            {"newest", QString::fromStdString(page.newest)},
            {"last", QString::fromStdString(page.last)},
            {"time", page.serverTime},
            {"text", page.isText},
            {"deletes", deletes},
            {"rows", page.rowCount}};
}

Page pageFromJson(const QJsonObject& json) {
    Page page{.records = json["records"].toInteger(),
              .digest = json["digest"].toString(),
              .next = json["next"].toString(),
              .hasStopped = json["stopped"].toBool(),
              .kept = json["kept"].toString().toStdString(),
              .newest = json["newest"].toString().toStdString(),
              .last = json["last"].toString().toStdString(),
              .serverTime = json["time"].toInteger(),
              .isText = json["text"].toBool(),
              .rowCount = json["rows"].toInteger()};
    if (!json["action"].isNull())
        page.action = ErrorRule::Action(json["action"].toInt());
    if (!json["more"].isNull())
        page.more = json["more"].toBool();
    if (!json["total"].isNull())
        page.total = json["total"].toInteger();
    for (const auto gone : json["deletes"].toArray())
        page.deletes.push_back({gone[0].toInteger(), gone[1].toString().toStdString()});
    return page;
}

} // namespace penstock::http
