#pragma once

#include "engine/core/schema.h"

#include <QMap>

namespace penstock::test {

/// A value in a connector's own SQL, the kind that it must be read as, and its text once it has landed.
struct Sample {
    QString type;
    QString literal;
    Kind kind;
    QString text;
};

/// What the conformance suite must know of a connector. A database that says it was tested against a real
/// server needs an entry.
struct Quirks {
    QString addressKey;  ///< the setting that a pasted address fills
    QString address;     ///< one that the connector recognises; nothing opens it
    QString deadAddress; ///< one that can be neither read nor written
    bool hasSchemas = true;
    std::vector<Sample> samples;     ///< beyond those of standard SQL
    bool isDatabase = true;          ///< otherwise its reading and writing have tests of their own
    QMap<Kind, QString> landedTexts; ///< where, as a destination, it spells a sample otherwise
};

inline const std::vector<Sample> standardSamples = {
    {"bigint", "-9223372036854775807", Kind::Int64, "-9223372036854775807"},
    {"double precision", "0.1", Kind::Float64, "0.1"},
    {"boolean", "true", Kind::Boolean, "true"},
    {"text", "'größe 🙂'", Kind::Text, "größe 🙂"},
    {"date", "'1969-12-31'", Kind::Date, "1969-12-31"},
    {"timestamp", "'1969-12-31 23:59:59.999999'", Kind::Timestamp, "1969-12-31 23:59:59.999999"},
};

inline const std::vector<Sample> strictSamples = {
    {"smallint", "-32767", Kind::Int16, "-32767"},
    {"integer", "2147483647", Kind::Int32, "2147483647"},
    {"real", "0.25", Kind::Float32, "0.25"},
    {"numeric(12, 2)", "-0.05", Kind::Decimal, "-0.05"},
    {"time", "'23:59:59.5'", Kind::Time, "23:59:59.5"},
    {"timetz", "'12:00:00+05:30'", Kind::TimeTz, "12:00:00+05:30"},
    {"timestamptz", "'2024-06-01 12:00:00+02'", Kind::TimestampTz, "2024-06-01 10:00:00+00"},
    {"interval", "'1 year 2 days 03:04:05'", Kind::Interval, "1 year 2 days 03:04:05"},
    {"uuid", "'80000000-0000-4000-8000-0000000000ff'", Kind::Uuid, "80000000-0000-4000-8000-0000000000ff"},
    {"json", "'[1,  2]'", Kind::Json, "[1,  2]"},
};

inline const QMap<QString, Quirks> quirks = {
    {"duckdb", {"path", "/data/shop.duckdb", "/dev/null/shop.duckdb", true, strictSamples}},
    {"files",
     {"url", "sftp://app@127.0.0.1:22/shop", "ftp://app@127.0.0.1:<closed-port>/shop", false, {}, false}},
    {"mysql",
     {.addressKey = "url",
      .address = "mysql://app@127.0.0.1:3306/shop",
      .deadAddress = "mysql://app@127.0.0.1:<closed-port>/shop",
      .hasSchemas = false,
      .samples = {{"SMALLINT", "-32767", Kind::Int16, "-32767"},
                  {"INT UNSIGNED", "4294967295", Kind::Int64, "4294967295"},
                  {"FLOAT", "0.25", Kind::Float32, "0.25"},
                  {"DECIMAL(12, 2)", "-0.05", Kind::Decimal, "-0.05"},
                  {"TIMESTAMP(6)", "'2024-06-01 10:00:00'", Kind::TimestampTz, "2024-06-01 10:00:00+00"}},
      .landedTexts = {{Kind::Interval, "P12M2DT11045S"}, {Kind::TimestampTz, "2024-06-01 10:00:00"}}}},
    {"odbc",
     {"connection_string",
      "DSN=shop;UID=app",
      "Driver=PostgreSQL Unicode;Server=127.0.0.1;Port=<closed-port>",
      true,
      {},
      false}},
    {"sqlserver",
     {"url",
      "sqlserver://app@127.0.0.1:1433/shop",
      "sqlserver://app@127.0.0.1:<closed-port>/shop",
      true,
      {},
      false}},
    {"postgres",
     {"url", "postgresql://app@127.0.0.1:5432/shop", "postgresql://app@127.0.0.1:<closed-port>/shop", true,
      strictSamples}},
    {"sqlite",
     {.addressKey = "path",
      .address = "/data/shop.sqlite",
      .deadAddress = "/dev/null/shop.sqlite",
      .hasSchemas = false,
      .landedTexts = {{Kind::Interval, "P12M2DT11045S"}}}},
};

} // namespace penstock::test
