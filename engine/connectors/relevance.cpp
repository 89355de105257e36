#include "engine/connectors/relevance.h"

#include <QRegularExpression>

#include <algorithm>

namespace penstock {
namespace {

/// `keys` count only while the setting `other` starts with what `pattern` matches; "(?!)" is never.
struct Condition {
    QString type;
    QStringList keys;
    QString other;
    QString pattern;
};

const std::vector<Condition>& conditions() {
    static const std::vector<Condition> all = {
        {"files", {"path"}, "url", "$"},
        {"files", {"url"}, "path", "$"},
        {"files", {"password"}, "url", "s?ftps?:"},
        {"files",
         {"access_key", "secret_key", "endpoint", "region", "session_token", "credentials"},
         "url",
         "s3:"},
        {"files", {"key_file", "key_passphrase", "host_key"}, "url", "sftp:"},
        {"files", {"tls", "ca_file"}, "url", "s3:|ftps?:"},
        {"files", {"spreadsheet"}, "format", "csv"},
        {"sqlite", {"schema"}, {}, "(?!)"}};
    return all;
}

} // namespace

bool isRelevant(const Connector& connector, const QString& key, const Settings& values) {
    return !values[key].isEmpty() || std::ranges::all_of(conditions(), [&](const Condition& condition) {
        if (condition.type != connector.type || !condition.keys.contains(key))
            return true;
        const QString other = values[condition.other];
        return other.startsWith("${") ||
               other.contains(QRegularExpression("^(" + condition.pattern + ')',
                                                 QRegularExpression::CaseInsensitiveOption));
    });
}

} // namespace penstock
