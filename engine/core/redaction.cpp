#include "engine/core/redaction.h"

#include <QRegularExpression>
#include <QUrl>

#include <mutex>
#include <set>

namespace penstock {
namespace {

struct LongestFirst {
    bool operator()(const QString& a, const QString& b) const {
        return a.size() != b.size() ? a.size() > b.size() : a < b;
    }
};

struct Registry {
    std::mutex mutex;
    std::set<QString, LongestFirst> secrets; // one secret may contain another
};

Registry& registry() {
    static Registry instance;
    return instance;
}

} // namespace

void registerSecret(const QString& secret) {
    if (secret.isEmpty())
        return;
    const std::scoped_lock lock(registry().mutex);
    registry().secrets.insert(secret);
    registry().secrets.insert(QString::fromLatin1(QUrl::toPercentEncoding(secret)));
}

QString redact(QString text) {
    static const QRegularExpression userInfo(R"((://[^\s:/@]*:)\S+@)");
    static const QRegularExpression parameter(R"((password=)[^\s&"]+)");
    text.replace(userInfo, "\\1***@").replace(parameter, "\\1***");
    const std::scoped_lock lock(registry().mutex);
    for (const QString& secret : registry().secrets)
        text.replace(secret, "***");
    return text;
}

} // namespace penstock
