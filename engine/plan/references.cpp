#include "engine/plan/references.h"

#include "engine/connectors/connector.h"
#include "engine/core/redaction.h"

#include <QRegularExpression>
#include <QUrl>

#include <algorithm>

namespace penstock {
namespace {

bool isClear(QString text) {
    return !text.remove(referencePattern()).isEmpty();
}

} // namespace

const QRegularExpression& referencePattern() {
    static const QRegularExpression pattern(R"(\$\{(keychain:)?([A-Za-z0-9_][A-Za-z0-9_.-]*)\})");
    return pattern;
}

bool isSecretKey(const QString& key) {
    return key == "salt" || std::ranges::any_of(connectors(), [&](const Connector& connector) {
               return std::ranges::any_of(connector.settings, [&](const Setting& setting) {
                   return setting.key == key && setting.input == Setting::Input::Secret;
               });
           });
}

QString replaceClearSecrets(const QString& key, const QString& value,
                            const std::function<QString(const QString&)>& replace) {
    if (isSecretKey(key))
        return isClear(value) ? replace(value) : value;

    // People leave "/" and "@" in a URL's password unencoded, so it reaches to the last "@" before the query.
    static const QRegularExpression embedded(
        R"(://(?:\$\{[^}]*\}|[^:/?\[])*+:(?![0-9]+/[^@]*\?)([^@]+(?:@[^@?]*)*)@)"
        R"(|[?&]\w*password=([^&]+))"
        R"(|(?:^|\s)\w*password\s*=\s*(?:'((?:\\.|[^'\\])*)'|(\S+)))",
        QRegularExpression::CaseInsensitiveOption);
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : embedded.globalMatch(value)) {
        const int group = match.lastCapturedIndex();
        if (!isClear(match.captured(group)))
            continue;
        result += value.mid(done, match.capturedStart(group) - done) + replace(match.captured(group));
        done = match.capturedEnd(group);
    }
    return result + value.mid(done);
}

QString withoutClearSecrets(const QString& key, const QString& value) {
    const QString variable = "${" + (isSecretKey(key) ? key.toUpper() : "PASSWORD") + "}";
    return replaceClearSecrets(key, value, [&](const QString&) -> const QString& { return variable; });
}

QString withoutPath(const QString& url) {
    if (!isClear(url))
        return url;
    return QUrl(url).toString(QUrl::RemoveUserInfo | QUrl::RemovePath | QUrl::RemoveQuery |
                              QUrl::RemoveFragment) +
           "/…";
}

void registerClearSecrets(const QString& key, const QString& value) {
    replaceClearSecrets(key, value, [](const QString& secret) {
        registerSecret(secret);
        registerSecret(QUrl::fromPercentEncoding(secret.toUtf8()));
        return QString();
    });
}

} // namespace penstock
