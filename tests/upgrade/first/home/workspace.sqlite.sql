BEGIN TRANSACTION;
CREATE TABLE audit (
            id INTEGER PRIMARY KEY, pipeline TEXT NOT NULL, time INTEGER NOT NULL, user TEXT NOT NULL,
            text TEXT NOT NULL);
INSERT INTO "audit" VALUES(1,'shop',1798885991457,'user','Created the pipeline.');
INSERT INTO "audit" VALUES(2,'shop',1798885991457,'user','Object people: Switched the field "email" from replicate to hash.');
CREATE TABLE connections (name TEXT PRIMARY KEY, type TEXT NOT NULL, settings TEXT NOT NULL);
CREATE TABLE filled_destinations (
            pipeline TEXT, destination TEXT, schema TEXT NOT NULL, table_prefix TEXT NOT NULL,
            PRIMARY KEY (pipeline, destination)) WITHOUT ROWID;
INSERT INTO "filled_destinations" VALUES('shop','warehouse','','');
CREATE TABLE holds (
            pipeline TEXT, object TEXT, destination TEXT, sequence INTEGER NOT NULL, deletes INTEGER NOT NULL,
            live_rows INTEGER NOT NULL, PRIMARY KEY (pipeline, object, destination)) WITHOUT ROWID;
INSERT INTO "holds" VALUES('shop','notes','warehouse',2,2,2);
CREATE TABLE latest_runs (
            pipeline TEXT, object TEXT, destination TEXT, run_id INTEGER NOT NULL,
            PRIMARY KEY (pipeline, object, destination)) WITHOUT ROWID;
INSERT INTO "latest_runs" VALUES('shop','notes','warehouse',6);
INSERT INTO "latest_runs" VALUES('shop','orders','warehouse',4);
INSERT INTO "latest_runs" VALUES('shop','people','warehouse',5);
CREATE TABLE pipelines (
            name TEXT PRIMARY KEY, id TEXT NOT NULL, path TEXT NOT NULL, paused INTEGER NOT NULL DEFAULT 0,
            source TEXT NOT NULL, settings TEXT NOT NULL);
INSERT INTO "pipelines" VALUES('shop','c941a6acec0e4495bff5a0563184bec3','<folder>/shop.yaml',0,'{"path":"<folder>/source.db","type":"sqlite"}','{"destinations":{"warehouse":{"adopt":"false","path":"destination.db","salt":"${SALT}","type":"sqlite"}},"objects":{"notes":{"cursor":"","deleted_flag":"","deletes":"flag","fields":{},"key":"","lookback":"0s","may_empty":"false","observe":"","sweep":"24h","sync":"full","where":""},"orders":{"cursor":"changed","deleted_flag":"","deletes":"flag","fields":{},"key":"","lookback":"0s","may_empty":"false","observe":"","sweep":"off","sync":"incremental","where":""},"people":{"cursor":"","deleted_flag":"","deletes":"flag","fields":{"email":"hash"},"key":"","lookback":"0s","may_empty":"false","observe":"","sweep":"24h","sync":"compare","where":""}},"pipeline":{"concurrency":"4","new_fields":"sync","objects":"listed","on_error":"fail","schedule":"15m","start_date":""},"source":{"path":"source.db","type":"sqlite"}}');
CREATE TABLE reader_states (
            pipeline TEXT, object TEXT, state TEXT NOT NULL, PRIMARY KEY (pipeline, object));
INSERT INTO "reader_states" VALUES('shop','notes','{"blocked":[],"fields":[{"name":"id","nullable":false,"type":{"inferred":true,"kind":"int64","native":"INTEGER","system":"sqlite"}}],"hashed":[],"index":"","is_gone":false,"key":["id"],"known":["id"],"last_snapshot":2,"log":"fd7c34fb-c21b-44ff-bcc3-6265800b3ac3","planned_name":"notes","present":["id"],"primary_key":["id"],"progress":{},"reload":"","sequence":2,"settings":{"cursor":"055539df4a0b804c","deleted_flag":"055539df4a0b804c","deletes":"a37bbbb0764cc5bf","fields":"6a88133007b1f655","key":"fc949a4dac6b077d","observe":"4f53cda18c2baa0c","source":"<source-digest>","start_date":"055539df4a0b804c","sync":"a37bbbb0764cc5bf","where":"055539df4a0b804c"},"skipped":[],"swept_at":"2027-01-02T10:33:11.926Z","version":1,"watermark":{"awaited":[],"is_moment":false,"known_reads":[]}}');
INSERT INTO "reader_states" VALUES('shop','orders','{"blocked":[],"fields":[{"name":"id","nullable":false,"type":{"inferred":true,"kind":"int64","native":"INTEGER","system":"sqlite"}},{"name":"v","nullable":true,"type":{"inferred":true,"kind":"text","native":"TEXT","system":"sqlite"}},{"name":"changed","nullable":true,"type":{"inferred":true,"kind":"int64","native":"INTEGER","system":"sqlite"}}],"hashed":[],"index":"","is_gone":false,"key":["id"],"known":["id","v","changed"],"last_snapshot":1,"log":"7c805610-c769-421c-a0e5-9f0958815f17","planned_name":"orders","present":["id","v","changed"],"primary_key":["id"],"progress":{},"reload":"","sequence":2,"settings":{"cursor":"3af8702a7ca3f742","deleted_flag":"055539df4a0b804c","deletes":"a37bbbb0764cc5bf","fields":"6a88133007b1f655","key":"fc949a4dac6b077d","observe":"4f53cda18c2baa0c","source":"<source-digest>","start_date":"055539df4a0b804c","sync":"43de3a417d75f481","where":"055539df4a0b804c"},"skipped":[],"swept_at":"2027-01-02T10:33:11.462Z","version":1,"watermark":{"awaited":[],"is_moment":false,"known_reads":["1:4f491d145374ee62","2:6ba44c3b5c72a06e"],"safe":"3"}}');
INSERT INTO "reader_states" VALUES('shop','people','{"blocked":[],"fields":[{"name":"id","nullable":false,"type":{"inferred":true,"kind":"int64","native":"INTEGER","system":"sqlite"}},{"name":"email","nullable":true,"type":{"kind":"text","native":"TEXT","system":"sqlite"}}],"hashed":["email"],"index":"2.index","is_gone":false,"key":["id"],"known":["id","email"],"last_snapshot":1,"log":"07085d56-fd4c-47c1-96a3-6fdf0f4604e1","planned_name":"people","present":["id","email"],"primary_key":["id"],"progress":{},"reload":"","sequence":2,"settings":{"cursor":"055539df4a0b804c","deleted_flag":"055539df4a0b804c","deletes":"a37bbbb0764cc5bf","fields":"edc32cd8f0cdfef1","key":"fc949a4dac6b077d","observe":"4f53cda18c2baa0c","source":"<source-digest>","start_date":"055539df4a0b804c","sync":"68a90152c04505f5","where":"055539df4a0b804c"},"skipped":[],"swept_at":"2027-01-02T10:33:11.476Z","version":1,"watermark":{"awaited":[],"is_moment":false,"known_reads":[]}}');
CREATE TABLE revisions (pipeline TEXT PRIMARY KEY, revision INTEGER NOT NULL, unpruned INTEGER NOT NULL DEFAULT 0) WITHOUT ROWID;
INSERT INTO "revisions" VALUES('shop',12,8);
CREATE TABLE runs (
            id INTEGER PRIMARY KEY, sync_id INTEGER NOT NULL, pipeline TEXT NOT NULL, object TEXT NOT NULL,
            destination TEXT NOT NULL, sync TEXT NOT NULL, status TEXT NOT NULL, stage INTEGER NOT NULL,
            started INTEGER, read_finished INTEGER, finished INTEGER, extracted INTEGER NOT NULL,
            loaded INTEGER NOT NULL, unchanged INTEGER NOT NULL, deleted INTEGER NOT NULL,
            rejected INTEGER NOT NULL, estimated_rows INTEGER NOT NULL, cursor TEXT NOT NULL, retry_at INTEGER,
            error TEXT, notes TEXT);
INSERT INTO "runs" VALUES(1,1,'shop','orders','warehouse','full','succeeded',4,1798885991462,1798885991469,1798885991487,2,2,0,0,0,2,'2',NULL,NULL,NULL);
INSERT INTO "runs" VALUES(2,1,'shop','people','warehouse','full','succeeded',4,1798885991462,1798885991479,1798885991508,2,2,0,0,0,2,'',NULL,NULL,NULL);
INSERT INTO "runs" VALUES(3,1,'shop','notes','warehouse','full','succeeded',4,1798885991463,1798885991469,1798885991528,2,2,0,0,0,2,'',NULL,NULL,NULL);
INSERT INTO "runs" VALUES(4,2,'shop','orders','warehouse','incremental','succeeded',4,1798885991926,1798885991933,1798885991946,2,1,1,0,0,-1,'3',NULL,NULL,NULL);
INSERT INTO "runs" VALUES(5,2,'shop','people','warehouse','compare','succeeded',4,1798885991927,1798885991944,1798885991968,2,1,1,0,0,-1,'',NULL,NULL,NULL);
INSERT INTO "runs" VALUES(6,2,'shop','notes','warehouse','full','held',4,1798885991926,1798885991933,1798885991934,0,0,0,0,0,0,'',NULL,'{"kind":4,"message":"Held, because it would delete 2 of the table''s 2 rows.","place":"notes","remedy":"Approve it if that is right, or discard it. For an object that is emptied by design, set \"may_empty: true\"."}',NULL);
CREATE TABLE syncs (
            id INTEGER PRIMARY KEY, pipeline TEXT NOT NULL, status TEXT NOT NULL, started INTEGER,
            finished INTEGER, error TEXT);
INSERT INTO "syncs" VALUES(1,'shop','succeeded',1798885991457,1798885991529,NULL);
INSERT INTO "syncs" VALUES(2,'shop','held',1798885991916,1798885991969,NULL);
CREATE INDEX audit_by_pipeline ON audit (pipeline);
CREATE INDEX syncs_by_pipeline ON syncs (pipeline);
CREATE INDEX open_syncs ON syncs (pipeline, status) WHERE status IN ('queued', 'running');
CREATE INDEX runs_by_pipeline ON runs (pipeline);
CREATE INDEX runs_by_sync ON runs (sync_id);
CREATE INDEX open_runs ON runs (pipeline, status) WHERE status IN ('queued', 'running');
COMMIT;
PRAGMA user_version = 2;
