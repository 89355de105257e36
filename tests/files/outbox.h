#pragma once

#include "engine/connectors/destination.h"
#include "engine/connectors/files/place/place.h"
#include "tests/support/sandbox.h"

namespace penstock::test {

/// A file destination in a fresh folder. Logs are made from DuckDB queries, and each is loaded as a sync
/// would: over a new connection, after a survey.
class Outbox {
public:
    struct Log {
        QString rows; ///< a query
        Changes changes = {.key = {"id"}, .keyIsUnique = true, .snapshot = true};
        QString keys; ///< a query, if `changes` has a key stream
        Deletion deletion = Deletion::Flag;
        bool allowMassDelete = false;
    };
    /// Stands for the death of the process: nothing in the engine catches it.
    struct Killed {};

    explicit Outbox(Settings more = {});

    static Log changes(const QString& rows, KeyStream stream = KeyStream::None, const QString& keys = {});

    std::unique_ptr<Destination> open();
    Landing landing();
    /// As the log after the last that was published.
    LoadResult load(const Log& log);

    QString path(const QString& name = {}) const { return m_sandbox.path("out/" + name); }
    /// Sorted, and without Penstock's own folder unless asked.
    QStringList files(bool withState = false) const;
    QByteArray read(const QString& name) const;
    void write(const QString& name, const QString& text) const;

    /// The rows that the DuckDB shell prints in the folder, with | between their values.
    QStringList shell(const QString& sql) const;
    /// The newest row of each id, unless it is a delete.
    QStringList live(const QString& columns) const;

    Settings settings;
    Tenant tenant{.pipeline = "shop", .pipelineId = "1", .source = "source"};
    QString object = "t";
    /// Throws Killed just before this many more changes to the folder have been made.
    int changesLeft = -1;

private:
    Sandbox m_sandbox;
    std::unique_ptr<TestDatabase> m_source;
};

} // namespace penstock::test
