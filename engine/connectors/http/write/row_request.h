#pragma once

#include "engine/connectors/http/client.h"
#include "engine/connectors/http/expression.h"

namespace penstock::http {

/// A request as the user wrote it.
struct RequestText {
    QString place; ///< for messages
    QString method;
    QString path;
    QString body; ///< empty: the input as JSON, if the method takes a body
    std::vector<std::pair<QString, QString>> headers;

    /// The columns that its templates name outright, as in `{{ name }}` or `{{ .name | f }}`.
    QStringList namedColumns() const;
    /// Whether it differs from row to row.
    bool usesInput() const;
    bool takesBody() const { return method != "GET" && method != "HEAD" && method != "DELETE"; }
};

/// Makes the request for a row, or a list of rows. One thread uses it at a time.
class RowRequest {
public:
    /// `connection` gives "url" and "headers". Throws Error (Invalid).
    RowRequest(const RequestText& text, const Settings& connection, const QStringList& variables);

    /// Throws Error (Refused) if the input does not fit the templates.
    Request fill(const Json& input, const Variables& variables = {}) const;

private:
    QUrl urlFor(const Json& input, const Variables& variables) const;

    RequestText m_text;
    QUrl m_home;
    QByteArray m_type;
    Template m_path;
    Template m_body;
    std::vector<std::pair<QByteArray, Template>> m_headers;
};

/// A reply's JSON, or else its text as a string.
Json contentOf(const Reply& reply);

/// Whether the status blames what was sent, rather than the credentials, the method or the server.
bool blamesRow(int status);

/// The usual signs of a failure that comes as a success. A reply may repeat the row, and its columns with it.
bool reportsFailure(const Request& request, const Reply& reply);

} // namespace penstock::http
