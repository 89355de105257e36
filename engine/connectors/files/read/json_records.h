#pragma once

#include "engine/connectors/files/read/json_values.h"

#include <QRegularExpression>

namespace penstock::files::json {

/// Finds the records of a document, by the setting "records" or else by its shape.
class RecordFinder {
public:
    explicit RecordFinder(const FileInput& file)
        : m_isGiven(!file.settings.value("records").trimmed().isEmpty()) {
        // "$.a.b[*]", ".a.b[]" and "/a/b" are how other tools spell "a.b".
        QString path = file.settings.value("records").trimmed();
        for (const char* ending : {"[*]", "[]"})
            path.chop(path.endsWith(ending) ? qsizetype(std::strlen(ending)) : 0);
        if (path == "$" || path.startsWith("$."))
            path.remove(0, 1);
        if (path.startsWith('/'))
            path.replace('/', '.');
        m_wanted = (path == "."                              ? ""
                    : path.isEmpty() || path.startsWith('.') ? path
                                                             : '.' + path)
                       .toStdString();
    }

    bool isGiven() const { return m_isGiven; }

    /// Checks all of `root`, which is an object or an array.
    void survey(Value root) {
        m_matches.clear();
        m_arrays.clear();
        m_route.clear();
        m_ownId.clear();
        visit(root, "");
    }

    /// After survey(): the place of each key on the way to the records; absent if there are none.
    std::optional<std::vector<size_t>> route(const QString& place) const {
        QStringList names;
        for (const Found& found : m_arrays)
            names << QString::fromStdString(found.path.empty() ? "." : found.path.substr(1));
        const QString wanted = QString::fromStdString(m_wanted).mid(1);
        if (m_isGiven && m_matches.size() > 1)
            throw Error(ErrorKind::Failed, Text::tr("The document has \"%1\" twice.").arg(wanted), {}, place);
        if (m_isGiven && m_matches.empty())
            throw Error(ErrorKind::Failed,
                        Text::tr("The document has no array or object at \"%1\".").arg(wanted),
                        names.isEmpty() ? Text::tr("Correct the setting \"records\", or remove it.")
                                        : Text::tr("Set \"records\" to one of %1.").arg(listed(names)),
                        place);
        if (m_isGiven)
            return m_matches.front().isNull ? std::nullopt : std::optional(m_matches.front().route);
        if (m_arrays.size() > 1)
            throw Error(
                ErrorKind::Failed,
                Text::tr("The document has several arrays of records: %1.").arg(listed(names)),
                Text::tr("Set \"records\" to one of them, or to \".\" if the document is one record."),
                place);
        if (!m_arrays.empty() && !m_ownId.isEmpty() && !isWrapped(m_arrays.front().path))
            throw Error(
                ErrorKind::Failed,
                Text::tr(
                    "The document has its own \"%1\" beside the array \"%2\", so either could be the record.")
                    .arg(m_ownId, names.front()),
                Text::tr(
                    "Set \"records\" to \".\" for a row for each file, or to \"%1\" for a row for each item.")
                    .arg(names.front()),
                place);
        return m_arrays.empty() ? std::vector<size_t>() : m_arrays.front().route;
    }

private:
    struct Found {
        std::string path;
        std::vector<size_t> route;
        bool isNull = false;
    };

    /// "items" is missing, since an order has them too.
    static bool isWrapped(std::string_view path) {
        return path == ".data" || path == ".records" || path == ".results" || path == ".rows" ||
               path == ".value";
    }

    /// id, order_id and orderId, but not what an API calls its reply.
    static bool namesRecord(const QString& key) {
        static const QRegularExpression id(
            "^(?!(?i:request|trace|correlation))(.*[_ -](?i:id)|.*[a-z]I[dD]|(?i:id))$");
        return id.match(key).hasMatch();
    }

    void visit(Value value, const std::string& path) {
        constexpr size_t mostNoted = 20;
        const std::string_view token = trimmed(value.raw_json_token());
        const auto depth = int(m_route.size());
        if (path == m_wanted && (token == "{" || token == "[" || token == "null"))
            m_matches.push_back({path, m_route, token == "null"});
        if (token == "{") {
            checkDepth(depth);
            m_route.push_back(0);
            for (simdjson::ondemand::field field : value.get_object()) {
                const std::string inner = (path + '.').append(field.unescaped_key(false).value());
                visit(field.value(), inner);
                ++m_route.back();
            }
            m_route.pop_back();
        } else if (token == "[") {
            checkDepth(depth);
            bool isEmpty = true;
            bool hasObjects = false;
            for (Value item : value.get_array()) {
                isEmpty = false;
                hasObjects = hasObjects || item.raw_json_token().starts_with('{');
                minify(item, depth + 1, nullptr);
            }
            // {"data": []} is an export of nothing, while {"tags": []} may well be a record.
            hasObjects = hasObjects || (isEmpty && (isWrapped(path) || path == ".items"));
            if (hasObjects && m_arrays.size() < mostNoted)
                m_arrays.push_back({path, m_route});
        } else {
            scalar(value, token);
            if (depth == 1 && !m_isGiven && m_ownId.isEmpty() &&
                namesRecord(QString::fromStdString(path.substr(1))))
                m_ownId = QString::fromStdString(path.substr(1));
        }
    }

    bool m_isGiven;
    std::string m_wanted; ///< with a point before each key
    QString m_ownId;      ///< a key of the document that says which record it is
    std::vector<size_t> m_route;
    std::vector<Found> m_matches;
    std::vector<Found> m_arrays; ///< those that hold objects
};

} // namespace penstock::files::json
