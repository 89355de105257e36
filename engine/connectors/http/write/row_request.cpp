#include "engine/connectors/http/write/row_request.h"

#include "engine/connectors/http/failure_signs.h"
#include "engine/connectors/http/request_parts.h"

#include <QRegularExpression>

#include <algorithm>

namespace penstock::http {
namespace {

using Escape = Template::Escape;

QByteArray typeOf(const RequestText& text, const Settings& connection) {
    for (const auto& headers : {text.headers, pairsOf(connection, "headers")}) {
        for (const auto& [name, value] : headers) {
            if (name.compare("Content-Type", Qt::CaseInsensitive) == 0)
                return value.toUtf8();
        }
    }
    return contentTypeOf(text.body);
}

QString bodyOf(const RequestText& text) {
    return text.body.trimmed().isEmpty() && text.takesBody() ? "{{ . }}" : text.body;
}

} // namespace

QStringList RequestText::namedColumns() const {
    static const QRegularExpression name(
        R"(\{\{\{?\s*(?!(?:true|false|null|empty|-?\d+)\s*\})(?|(\w+)[\w.]*\s*\}\}|\.([A-Za-z_]\w*)[\w.]*\s*(?:\}\}|\|)))",
        QRegularExpression::UseUnicodePropertiesOption);
    QString all = path + body;
    for (const auto& header : headers)
        all += header.second;
    QStringList names;
    for (const QRegularExpressionMatch& match : name.globalMatch(all))
        names << match.captured(1);
    return names;
}

bool RequestText::usesInput() const {
    static const QRegularExpression hole(R"(\{\{++\s*+(?!\$\w+\s*\}))");
    return (path + bodyOf(*this)).contains(hole) ||
           std::ranges::any_of(headers, [](const auto& header) { return header.second.contains(hole); });
}

RowRequest::RowRequest(const RequestText& text, const Settings& connection, const QStringList& variables)
    : m_text(text), m_home(connection["url"].trimmed()), m_type(typeOf(text, connection)),
      m_path(text.path.trimmed(), Escape::Url, variables, text.place),
      m_body(bodyOf(text), escapeFor(m_type), variables, text.place) {
    static const QRegularExpression word("^[A-Z]+$");
    if (!text.method.contains(word)) {
        throw Error(ErrorKind::Invalid, Text::tr("\"%1\" is not an HTTP method.").arg(text.method),
                    Text::tr("Write POST, PUT, PATCH, DELETE or GET."), text.place);
    }
    if (connection["url"].contains("{{")) {
        throw Error(ErrorKind::Invalid, Text::tr("\"url\" cannot hold a template."),
                    Text::tr("Move that part into the request's \"path\"."), text.place);
    }
    for (const auto& [name, value] : text.headers)
        m_headers.emplace_back(name.toUtf8(), Template(value, Escape::None, variables, text.place));
}

QUrl RowRequest::urlFor(const Json& input, const Variables& variables) const {
    const QString path = m_path.fill(input, variables);
    // "/customers/" is another thing than one customer, and a DELETE could take them all.
    if (hasGap(m_text.path, path, m_text.method == "DELETE"))
        throw Error(ErrorKind::Refused, Text::tr("A value for the path %1 is empty.").arg(m_text.path));
    QString address = joinedAddress(m_home, path);
    if (m_home.hasQuery() && address != path)
        address += (path.contains('?') ? '&' : '?') + m_home.query(QUrl::FullyEncoded);
    return {address};
}

Request RowRequest::fill(const Json& input, const Variables& variables) const {
    Request request{.method = m_text.method.toLatin1()};
    try {
        request.url = urlFor(input, variables);
        request.body = m_body.fill(input, variables).toUtf8();
        for (const auto& [name, text] : m_headers) {
            const QByteArray value = text.fill(input, variables).toUtf8();
            if (value.contains('\n') || value.contains('\r') || value.contains('\0'))
                throw Error(ErrorKind::Refused,
                            Text::tr("The header \"%1\" would hold a line break.").arg(name));
            request.headers.emplace_back(name, value);
        }
    } catch (const Error& error) {
        throw Error(ErrorKind::Refused, error.message(), error.remedy(), m_text.place);
    }
    if (request.body.isEmpty())
        return request;
    setHeader(request.headers, "Content-Type", m_type);
    if (!m_text.body.isEmpty() && m_type.startsWith("application/json") &&
        !Json::parse({request.body.constData(), size_t(request.body.size())})) {
        throw Error(ErrorKind::Invalid, Text::tr("The body does not come out as JSON."),
                    Text::tr("Check its commas, quotes and brackets. A value is written {{ name }}."),
                    m_text.place);
    }
    return request;
}

Json contentOf(const Reply& reply) {
    if (reply.body.trimmed().isEmpty())
        return {};
    const std::optional<Json> json = Json::parse({reply.body.constData(), size_t(reply.body.size())});
    return json ? *json : Json::string(QString::fromUtf8(reply.body));
}

bool reportsFailure(const Request& request, const Reply& reply) {
    const Json content = contentOf(reply);
    QMap<QString, Json> own;
    for (const char* name : {"ok", "success", "status", "error", "errors"}) {
        // Many rows have a status, which must not hide the API's.
        const bool isEcho =
            request.body.contains('"' + QByteArray(name) + "\":") &&
            (!content[name].isString() || request.body.contains(content[name].dump().c_str()));
        if (!isEcho && !content[name].isNull())
            own[name] = content[name];
    }
    if (own.isEmpty())
        return false;
    thread_local const Expression signs(failureSigns, {}, {});
    return signs.first(Json::object(own)).isTrue();
}

bool blamesRow(int status) {
    static constexpr std::array statuses = {400, 404, 409, 410, 412, 413, 414, 422};
    return std::ranges::count(statuses, status) > 0;
}

} // namespace penstock::http
