#include "engine/workspace/publications.h"

#include "engine/workspace/columns.h"
#include "engine/workspace/database.h"

namespace penstock {

QMap<QString, Publication> Publications::of(const QString& pipeline, const QString& object) const {
    QMap<QString, Publication> found;
    for (
        const Database::Row& row : m_database.rows(
            "SELECT destination, sequence, log, progress FROM publications WHERE pipeline = ? AND object = ?",
            {pipeline, object}))
        found[row[0].toString()] = {{row[1].toLongLong(), row[2].toString()}, jsonFrom(row[3]).object()};
    return found;
}

void Publications::note(const QString& pipeline, const QString& object, const QString& destination,
                        const Publication& publication) {
    m_database.execute(
        "INSERT INTO publications VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET sequence = excluded.sequence, "
        "log = excluded.log, progress = excluded.progress WHERE log <> excluded.log",
        {pipeline, object, destination, publication.position.sequence, publication.position.id,
         jsonColumn(publication.progress)});
}

} // namespace penstock
