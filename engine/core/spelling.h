#pragma once

#include <QStringList>

namespace penstock {

/// The candidate that `word` most likely misspells, or an empty string if none is close.
QString nearest(const QString& word, const QStringList& candidates);

/// "Did you mean "x"?" for the nearest candidate, else `otherwise`.
QString suggestion(const QString& word, const QStringList& candidates, const QString& otherwise);

} // namespace penstock
