#include "engine/core/spelling.h"

#include "engine/core/error.h"

#include <algorithm>
#include <numeric>
#include <vector>

namespace penstock {
namespace {

qsizetype editDistance(const QString& a, const QString& b) {
    std::vector<qsizetype> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar letter : a) {
        qsizetype diagonal = row[0]++;
        for (qsizetype j = 1; j <= b.size(); ++j) {
            const qsizetype replaced = diagonal + (letter == b[j - 1] ? 0 : 1);
            diagonal = row[j];
            row[j] = std::min({replaced, row[j] + 1, row[j - 1] + 1});
        }
    }
    return row.back();
}

} // namespace

QString nearest(const QString& word, const QStringList& candidates) {
    QString best;
    qsizetype bestDistance = std::max<qsizetype>(2, word.size() / 2) + 1;
    for (const QString& candidate : candidates) {
        const qsizetype distance = editDistance(word.toCaseFolded(), candidate.toCaseFolded());
        if (distance < bestDistance) {
            best = candidate;
            bestDistance = distance;
        }
    }
    return best;
}

QString suggestion(const QString& word, const QStringList& candidates, const QString& otherwise) {
    const QString best = nearest(word, candidates);
    return best.isEmpty() ? otherwise : Text::tr("Did you mean \"%1\"?").arg(best);
}

} // namespace penstock
