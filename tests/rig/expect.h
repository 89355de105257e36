#pragma once

#include "engine/core/error.h"

#include <QStringList>

#include <functional>

namespace penstock::test {

// Qt Test's macros can only leave the function that they are in. These throw, so they work at any depth,
// and guarded() turns what is thrown into the failure of one test.

void guarded(const std::function<void()>& test);

void expect(bool condition, const QString& complaint);
/// Ignores letter case.
void expectContains(const QString& text, const QString& fragment);
/// Ignores the order of rows.
void expectRows(QStringList actual, QStringList expected, const QString& what = "rows");
/// The Error that `action` must throw.
Error expectError(const std::function<void()>& action);

} // namespace penstock::test
