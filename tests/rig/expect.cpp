#include "tests/rig/expect.h"

#include <QtTest/qtestcase.h>

#include <algorithm>
#include <stdexcept>

namespace penstock::test {
namespace {

/// The first few rows of `rows` that `others` lacks, each after `mark`. Both are sorted.
QString surplus(const QStringList& rows, const QStringList& others, const QString& mark) {
    QStringList only;
    std::set_difference(rows.begin(), rows.end(), others.begin(), others.end(), std::back_inserter(only));
    QString text;
    for (const QString& row : only.mid(0, 6))
        text += mark + row.left(600);
    return text;
}

} // namespace

void guarded(const std::function<void()>& test) {
    try {
        test();
    } catch (const std::exception& error) {
        QFAIL(error.what());
    }
}

void expect(bool condition, const QString& complaint) {
    if (!condition)
        throw std::runtime_error(complaint.toStdString());
}

void expectContains(const QString& text, const QString& fragment) {
    expect(text.contains(fragment, Qt::CaseInsensitive),
           QString("\"%1\" is not in \"%2\"").arg(fragment, text));
}

void expectRows(QStringList actual, QStringList expected, const QString& what) {
    actual.sort();
    expected.sort();
    if (actual == expected)
        return;
    expect(false, what + QString(": found %1, expected %2").arg(actual.size()).arg(expected.size()) +
                      surplus(actual, expected, "\n  unexpected: ") +
                      surplus(expected, actual, "\n  missing:    "));
}

Error expectError(const std::function<void()>& action) {
    try {
        action();
    } catch (const Error& error) {
        return error;
    }
    throw std::runtime_error("An error was expected.");
}

} // namespace penstock::test
