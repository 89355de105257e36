#include "engine/connectors/destination.h"

#include "engine/connectors/live_rows.h"
#include "engine/core/value_text.h"

namespace penstock {

qint64 Destination::execute(const QString& /*sql*/) {
    throw Error(ErrorKind::Failed, Text::tr("This kind of connection cannot run statements."),
                Text::tr("Name a database."));
}

Diff Destination::preview(const Tenant& /*tenant*/, const Landing& /*landing*/, const Load& load, int rows) {
    Diff diff{namesOf(load.changes.fields), load.changes.key};
    const auto list = [&](const BatchStream& stream, const std::function<Diff::Row(Grid::Row)>& make) {
        qint64 count = 0;
        while (const Batch batch = stream.next()) {
            const std::vector<ColumnView> columns = viewsOf(batch);
            for (int64_t row = 0; row < rowCount(batch) && count + row < rows; ++row)
                diff.rows.push_back(make(cellsOf(stream.fields, columns, row)));
            count += rowCount(batch);
        }
        return count;
    };
    diff.inserts = list(load.upserts, [&](Grid::Row cells) {
        cells.resize(diff.columns.size());
        return Diff::Row{.after = std::move(cells)};
    });
    if (load.changes.keyStream != KeyStream::Deletes || load.deletion == Deletion::Ignore)
        return diff;
    diff.deletes = list(load.keys, [&](const Grid::Row& key) {
        Diff::Row row{Diff::Change::Delete, Grid::Row(diff.columns.size())};
        for (qsizetype i = 0; i < diff.key.size(); ++i)
            row.before[diff.columns.indexOf(diff.key[i])] = key[i];
        return row;
    });
    return diff;
}

LiveRows Destination::liveRows(const Landing& /*landing*/, const QStringList& /*fields*/,
                               const QStringList& /*hashed*/) {
    throw Error(ErrorKind::Failed, Text::tr("What was written to this destination cannot be read back."));
}

} // namespace penstock
