#pragma once

#include <QString>

/// The statements that take a Shop's table to its destination, for steps to go between.
namespace penstock::test {

inline const QString reading = "SELECT * FROM DB [shop] (SELECT id, v, changed FROM t)";
inline const QString capture = "; CAPTURE 't' INSERTS UPDATES DELETES ON KEYS 'id'";
inline const QString load = "; LOAD UPSERTS DELETES FROM 't';";
inline const QString push = "PUSH INTO DB [mart] TABLE 't' AUTO_MERGE;";

} // namespace penstock::test
