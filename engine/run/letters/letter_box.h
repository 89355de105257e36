#pragma once

#include "engine/connectors/destination.h"
#include "engine/core/column_view.h"
#include "engine/workspace/workspace.h"

#include <map>

namespace penstock {

/// What a row needs beside its values to be loaded again, taken from the load that had it.
struct LetterShape {
    qint64 id = 0;
    qint64 sequence = 0; ///< of the first log that had this shape
    Load load;           ///< without streams, position and callbacks; never a snapshot
};

/// A refused row as it is kept.
struct Letter {
    qint64 id = 0;
    QString object;
    QString destination;
    qint64 sequence = 0; ///< of its log
    QDateTime time;
    std::shared_ptr<const LetterShape> shape;
    bool isEncrypted = false;
    QByteArray key; ///< see RowKeys
    QString reason;
    QString place;
    QByteArray row; ///< as RowEncoder gives it

    const Fields& fields() const { return shape->load.changes.fields; }
    Batch batch() const;
};

/// Tells the rows of a batch by their keys, in a way that outlasts a widening of the key's types.
class RowKeys {
public:
    RowKeys(const Fields& fields, const QStringList& key, const Batch& batch);

    QByteArray operator[](int64_t row) const;

private:
    Fields m_fields;
    std::vector<ColumnView> m_columns;
};

/// One pipeline's dead letters in the workspace.
class LetterBox {
public:
    LetterBox(Workspace& workspace, QString pipeline);

    /// By object.
    QMap<QString, qint64> counts() const;
    /// Oldest first; of all objects if `object` is empty. A limit of -1 is none.
    std::vector<qint64> ids(const QString& object = {}, qint64 offset = 0, qint64 limit = -1) const;
    /// An object's rows that a destination refused, and its messages that could not be read and are not
    /// encrypted.
    std::vector<qint64> refusedRows(const QString& object) const;
    std::vector<qint64> clearMessages(const QString& object) const;
    /// Throws Error (Invalid) unless each is a letter of this pipeline.
    void require(const std::vector<qint64>& wanted) const;
    std::optional<Letter> find(qint64 id);
    /// Throws like require().
    Letter get(qint64 id);

    /// Replaces the letter of that id, or adds one if the id is 0. Returns its id. Throws Error if there is
    /// no room.
    qint64 put(const Letter& letter);
    void remove(const std::vector<qint64>& ids);
    /// Leaves no trace in the database's files of what was replaced or removed.
    void scrub();

    /// Notes the shape that a load gives the table, unless it has that one already.
    std::shared_ptr<const LetterShape> reshape(const QString& object, const QString& destination,
                                               const Load& load);
    /// The shape that was noted last. There is one while the table has letters.
    std::shared_ptr<const LetterShape> presentShape(const QString& object, const QString& destination);

private:
    std::vector<qint64> idsWhere(const QString& clauses, QVariantList arguments) const;
    std::shared_ptr<const LetterShape> shapeOf(qint64 id);
    const QByteArray& secret();
    void requireRoom(qint64 bytes);

    Workspace& m_workspace;
    Database& m_database;
    QString m_pipeline;
    QByteArray m_secret;
    qint64 m_lettersLeft = 0; ///< of the room, as it was last measured
    qint64 m_bytesLeft = 0;
    std::map<qint64, std::shared_ptr<const LetterShape>> m_shapes;
};

/// The fields of a load's rows, less the one of Load::marksDeleted.
Fields valueFields(const Load& load);

} // namespace penstock
