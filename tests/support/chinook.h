#pragma once

#include "tests/support/test_database.h"

namespace penstock::test {

constexpr int chinookTables = 11;
constexpr int chinookRows = 15607;

/// Why tests with the Chinook sample database must be skipped, or an empty string.
QString whyNoChinook();

/// A "postgres" or "sqlite" database that holds Chinook.
std::unique_ptr<TestDatabase> createChinook(const QString& type, const QString& folder);

/// The first difference between the Chinook tables of two databases, or an empty string if every value
/// is equal and no row is flagged.
QString chinookDifference(TestDatabase& source, TestDatabase& destination);

} // namespace penstock::test
