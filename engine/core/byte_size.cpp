#include "engine/core/byte_size.h"

#include <QRegularExpression>

#include <cmath>

namespace penstock {

std::optional<qint64> parseSize(const QString& text) {
    constexpr double largest = 1e15;
    static const QRegularExpression size(R"(\A(\d+(?:\.\d+)?) ?(?:([kmgt])(i?))?b?\z)");
    const auto match = size.match(text.simplified().toLower());
    const qsizetype power = match.hasCaptured(2) ? QString("kmgt").indexOf(match.captured(2)) + 1 : 0;
    const double bytes =
        match.captured(1).toDouble() * std::pow(match.captured(3) == "i" ? 1024 : 1000, power);
    if (!match.hasMatch() || bytes > largest)
        return std::nullopt;
    return std::llround(bytes);
}

QString formatSize(qint64 bytes) {
    for (const char* name : {"TiB", "TB", "GiB", "GB", "MiB", "MB", "KiB", "kB"}) {
        const qint64 unit = parseSize(QString("1") + name).value_or(1);
        if (bytes > 0 && bytes % unit == 0)
            return QString::number(bytes / unit) + ' ' + name;
    }
    return QString::number(bytes) + " B";
}

} // namespace penstock
