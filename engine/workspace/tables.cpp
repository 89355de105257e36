#include "engine/workspace/tables.h"

namespace penstock {

// Times are milliseconds since 1970 in UTC.
QList<QStringList> migrations() {
    const QString first = R"(
        CREATE TABLE pipelines (
            name TEXT PRIMARY KEY, id TEXT NOT NULL, path TEXT NOT NULL, paused INTEGER NOT NULL DEFAULT 0,
            source TEXT NOT NULL, settings TEXT NOT NULL);
        CREATE TABLE filled_destinations (
            pipeline TEXT, destination TEXT, schema TEXT NOT NULL, table_prefix TEXT NOT NULL,
            PRIMARY KEY (pipeline, destination)) WITHOUT ROWID;
        CREATE TABLE reader_states (
            pipeline TEXT, object TEXT, state TEXT NOT NULL, PRIMARY KEY (pipeline, object));
        CREATE TABLE holds (
            pipeline TEXT, object TEXT, destination TEXT, sequence INTEGER NOT NULL, deletes INTEGER NOT NULL,
            live_rows INTEGER NOT NULL, PRIMARY KEY (pipeline, object, destination)) WITHOUT ROWID;
        CREATE TABLE audit (
            id INTEGER PRIMARY KEY, pipeline TEXT NOT NULL, time INTEGER NOT NULL, user TEXT NOT NULL,
            text TEXT NOT NULL);
        CREATE INDEX audit_by_pipeline ON audit (pipeline);
        CREATE TABLE connections (name TEXT PRIMARY KEY, type TEXT NOT NULL, settings TEXT NOT NULL);

        CREATE TABLE syncs (
            id INTEGER PRIMARY KEY, pipeline TEXT NOT NULL, status TEXT NOT NULL, started INTEGER,
            finished INTEGER, error TEXT);
        CREATE INDEX syncs_by_pipeline ON syncs (pipeline);
        CREATE INDEX open_syncs ON syncs (pipeline, status) WHERE status IN ('queued', 'running');
        CREATE TABLE runs (
            id INTEGER PRIMARY KEY, sync_id INTEGER NOT NULL, pipeline TEXT NOT NULL, object TEXT NOT NULL,
            destination TEXT NOT NULL, sync TEXT NOT NULL, status TEXT NOT NULL, stage INTEGER NOT NULL,
            started INTEGER, read_finished INTEGER, finished INTEGER, extracted INTEGER NOT NULL,
            loaded INTEGER NOT NULL, unchanged INTEGER NOT NULL, deleted INTEGER NOT NULL,
            rejected INTEGER NOT NULL, estimated_rows INTEGER NOT NULL, cursor TEXT NOT NULL, retry_at INTEGER,
            error TEXT, notes TEXT);
        CREATE INDEX runs_by_pipeline ON runs (pipeline);
        CREATE INDEX runs_by_sync ON runs (sync_id);
        CREATE INDEX open_runs ON runs (pipeline, status) WHERE status IN ('queued', 'running');
        CREATE TABLE latest_runs (
            pipeline TEXT, object TEXT, destination TEXT, run_id INTEGER NOT NULL,
            PRIMARY KEY (pipeline, object, destination)) WITHOUT ROWID;
        CREATE TABLE revisions (pipeline TEXT PRIMARY KEY, revision INTEGER NOT NULL) WITHOUT ROWID)";
    // How many syncs and runs were added since the history was last pruned.
    const QString second = "ALTER TABLE revisions ADD COLUMN unpruned INTEGER NOT NULL DEFAULT 0";
    const QString third = R"(
        ALTER TABLE holds ADD COLUMN is_review INTEGER NOT NULL DEFAULT 0;
        ALTER TABLE holds ADD COLUMN inserts INTEGER NOT NULL DEFAULT 0;
        ALTER TABLE holds ADD COLUMN updates INTEGER NOT NULL DEFAULT 0;
        ALTER TABLE pipelines ADD COLUMN follows TEXT;
        CREATE TABLE deliveries (
            pipeline TEXT, object TEXT, destination TEXT, to_sequence INTEGER, from_sequence INTEGER NOT NULL,
            from_id TEXT NOT NULL, first_sequence INTEGER NOT NULL, sync_id INTEGER NOT NULL,
            run_id INTEGER NOT NULL, time INTEGER NOT NULL, changed INTEGER NOT NULL,
            PRIMARY KEY (pipeline, object, destination, to_sequence)) WITHOUT ROWID;
        CREATE TABLE writer_positions (
            pipeline TEXT, object TEXT, destination TEXT, sequence INTEGER NOT NULL, given_up INTEGER NOT NULL,
            PRIMARY KEY (pipeline, object, destination)) WITHOUT ROWID;
        CREATE TABLE snapshot_requests (
            pipeline TEXT, object TEXT, after INTEGER NOT NULL, reason TEXT NOT NULL,
            PRIMARY KEY (pipeline, object)) WITHOUT ROWID;

        CREATE TABLE dead_letters (
            id INTEGER PRIMARY KEY AUTOINCREMENT, pipeline TEXT NOT NULL, object TEXT NOT NULL,
            destination TEXT NOT NULL, sequence INTEGER NOT NULL, time INTEGER NOT NULL, shape INTEGER NOT NULL,
            is_encrypted INTEGER NOT NULL, body BLOB NOT NULL);
        CREATE INDEX dead_letters_by_object ON dead_letters (pipeline, object);
        CREATE TABLE letter_shapes (
            id INTEGER PRIMARY KEY AUTOINCREMENT, pipeline TEXT NOT NULL, object TEXT NOT NULL,
            destination TEXT NOT NULL, sequence INTEGER NOT NULL, shape TEXT NOT NULL);

        ALTER TABLE pipelines ADD COLUMN followed_logs TEXT;
        ALTER TABLE pipelines ADD COLUMN settled_sync INTEGER NOT NULL DEFAULT 0;
        UPDATE pipelines SET settled_sync = (SELECT coalesce(max(syncs.id), 0) FROM syncs WHERE pipeline = name);
        CREATE TABLE due_triggers (
            pipeline TEXT NOT NULL, source TEXT NOT NULL, time INTEGER NOT NULL, claimed_after INTEGER);

        CREATE TABLE idempotency_keys (
            pipeline TEXT, object TEXT, key TEXT, digest TEXT NOT NULL, answer TEXT NOT NULL,
            time INTEGER NOT NULL, PRIMARY KEY (pipeline, object, key)) WITHOUT ROWID;
        CREATE INDEX idempotency_keys_by_time ON idempotency_keys (time))";
    const QString fourth = R"(
        CREATE INDEX dead_letters_by_destination ON dead_letters (pipeline, object, destination);
        CREATE TABLE pairings (
            pipeline TEXT, id TEXT, talk TEXT NOT NULL, carry TEXT NOT NULL, PRIMARY KEY (pipeline, id));
        ALTER TABLE syncs ADD COLUMN is_cancel_asked INTEGER NOT NULL DEFAULT 0;
        ALTER TABLE pipelines ADD COLUMN still_due_after INTEGER;
        CREATE TABLE publications (
            pipeline TEXT, object TEXT, destination TEXT, sequence INTEGER NOT NULL, log TEXT NOT NULL,
            progress TEXT NOT NULL, PRIMARY KEY (pipeline, object, destination)) WITHOUT ROWID;
        CREATE TABLE flows (
            pipeline TEXT, object TEXT, time INTEGER NOT NULL, received INTEGER NOT NULL,
            rejected INTEGER NOT NULL, rate REAL NOT NULL, lag INTEGER, error TEXT,
            PRIMARY KEY (pipeline, object)) WITHOUT ROWID)";
    // Logs that were undone or discarded. An empty destination stands for any that has not taken them yet.
    const QString fifth = R"(
        CREATE TABLE withdrawn_logs (
            pipeline TEXT, object TEXT, destination TEXT, log TEXT, sequence INTEGER NOT NULL,
            PRIMARY KEY (pipeline, object, destination, log)) WITHOUT ROWID)";
    return {first.split(';'), {second}, third.split(';'), fourth.split(';'), {fifth}};
}

} // namespace penstock
