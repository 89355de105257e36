#pragma once

#include "engine/core/error.h"

#include <QTest>

#include <functional>

namespace penstock::test {

/// The text of the Error of that kind which `action` throws; otherwise a text that says what happened
/// instead.
inline QString thrown(ErrorKind kind, const std::function<void()>& action) {
    try {
        action();
    } catch (const Error& error) {
        return error.kind() == kind ? error.text() : "an error of kind " + QString::number(int(error.kind()));
    }
    return "no error";
}

} // namespace penstock::test

#define COMPARE_CONTAINS(text, part)                                                                         \
    do {                                                                                                     \
        const QString& actualText = (text);                                                                  \
        QVERIFY2(actualText.contains(part), qPrintable(actualText));                                         \
    } while (false)
