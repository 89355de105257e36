#pragma once

#include "engine/core/error.h"
#include "engine/steps/step_chain.h"
#include "tests/engine/random_rows.h"

#include <QTest>

/// Passes if `text` has `part` in it.
#define QVERIFY_HAS(text, part)                                                                              \
    do {                                                                                                     \
        const QString whole = QString(text);                                                                 \
        QVERIFY2(whole.contains(part), qPrintable(whole));                                                   \
    } while (false)

namespace penstock::test {

using StepKind = StepPlan::Kind;
using Pairs = std::vector<std::pair<QString, QString>>;

/// Rows written as "1|Ann|NULL".
BatchStream rowsOf(const Fields& fields, const QStringList& lines, int pageRows = 2);
/// The same form again.
QStringList textOf(const BatchStream& rows);

StepPlan withSql(StepKind kind, const QString& sql);
StepPlan withPairs(StepKind kind, const Pairs& pairs, const QStringList& columns = {});
StepPlan withColumns(StepKind kind, const QStringList& columns);
StepPlan add(const QString& name, const QString& expression);
StepPlan after(StepPlan step);

/// A host whose key is "id".
StepHost keyed();
/// One whose lookups give these rows.
StepHost lookingUp(const Fields& fields, const QStringList& lines);

QStringList through(const Steps& steps, const BatchStream& rows, const StepHost& host = keyed());
Fields fieldsAfter(const Steps& steps, const BatchStream& rows, const StepHost& host = keyed());
/// The text of the Error that the steps throw: in binding, or else on the rows.
QString refusalOf(const Steps& steps, const BatchStream& rows, const StepHost& host = keyed());
QString failureOf(const Steps& steps, const BatchStream& rows, const StepHost& host = keyed());

} // namespace penstock::test
