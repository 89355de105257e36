#pragma once

#include "engine/connectors/destination.h"
#include "engine/connectors/fence.h"

#include <QMap>

namespace penstock::sql {

constexpr auto stateTable = "_penstock_state";
/// Numbers staged rows.
constexpr auto rowColumn = "_penstock_row";

/// For a table that serves a pipeline's load of `table`. It is the same each time, so that what a killed load
/// left is replaced.
QString helperName(const QString& purpose, const QString& pipeline, const QString& table);
/// The purpose of the one in which a first load is built, where it cannot be in a transaction.
constexpr auto asidePurpose = "_penstock_new";

/// The column that holds one field.
struct Column {
    QString field;
    QString name;
    Type type;
    bool hashed = false;
    bool retired = false; ///< its field is no longer read
};

/// What a destination's state table says about one table, in its "state" column.
struct TableState {
    QString pipelineId;
    QString source;
    QString prefix;
    QString logId;
    std::vector<Column> columns;
    QStringList key; ///< field names
    QString keyIndex;
    QString saltFingerprint;
    /// The key, as text, and the run of one row that was published last.
    QStringList witness;
    qint64 witnessRun = 0;
    bool isNamed = false; ///< by the user, so it is the object's only where it is asked for by that name
    Sharing sharing;

    Column* find(const QString& field);
    const Column& columnOf(const QString& field) const;
};

QJsonObject toJson(const TableState& state);
/// Throws Error if it is of a newer format.
TableState stateFromJson(const QJsonObject& json);

/// What survey() found about one table; it travels in Landing::detail.
struct TableFacts {
    QString schema; ///< SQL, with the catalog
    bool hasSchema = false;
    bool hasStateTable = false;
    QMap<QString, QString> columns; ///< the types of the columns that it really has; empty if it is absent
    bool isOurs = false;            ///< false for a table that is new, or is being adopted
    std::optional<qint64> stateRow; ///< its row's sequence, if it has one; members count their loads in it
    TableState state;
    bool isShareable = false;
};

QJsonObject toJson(const TableFacts& facts);
TableFacts factsFromJson(const QJsonObject& json);

} // namespace penstock::sql
