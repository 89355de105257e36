<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>penstock::Text</name>
    <message>
        <source>A change log could not be encrypted.</source>
        <translation>Ein Änderungsprotokoll konnte nicht verschlüsselt werden.</translation>
    </message>
    <message>
        <source>The workspace file %1 cannot be written: %2.</source>
        <translation>Die Datei %1 im Arbeitsbereich kann nicht geschrieben werden: %2.</translation>
    </message>
    <message>
        <source>Free some space on that disk, or set PENSTOCK_HOME to a folder on another.</source>
        <translation>Schaffen Sie Platz auf diesem Datenträger, oder setzen Sie PENSTOCK_HOME auf einen Ordner auf einem anderen.</translation>
    </message>
    <message>
        <source>The workspace file %1 is missing, damaged or encrypted with another key.</source>
        <translation>Die Datei %1 im Arbeitsbereich fehlt, ist beschädigt oder mit einem anderen Schlüssel verschlüsselt.</translation>
    </message>
    <message>
        <source>Sync again: the object will be read whole.</source>
        <translation>Gleichen Sie erneut ab: Das Objekt wird dann ganz gelesen.</translation>
    </message>
    <message>
        <source>The change log %1 was written by a newer Penstock.</source>
        <translation>Das Änderungsprotokoll %1 stammt von einem neueren Penstock.</translation>
    </message>
    <message>
        <source>Upgrade Penstock.</source>
        <translation>Aktualisieren Sie Penstock.</translation>
    </message>
    <message>
        <source>The old change logs in %1 cannot be removed.</source>
        <translation>Die alten Änderungsprotokolle in %1 können nicht entfernt werden.</translation>
    </message>
    <message>
        <source>Remove that folder, then sync again.</source>
        <translation>Entfernen Sie diesen Ordner, und gleichen Sie erneut ab.</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>Die Datei %1 gibt es nicht.</translation>
    </message>
    <message>
        <source>Check the path. In a pipeline file it is relative to that file.</source>
        <translation>Prüfen Sie den Pfad. In einer Pipeline-Datei gilt er relativ zu dieser.</translation>
    </message>
    <message>
        <source>You may not read %1.</source>
        <translation>Sie dürfen %1 nicht lesen.</translation>
    </message>
    <message>
        <source>Change the file&apos;s permissions.</source>
        <translation>Ändern Sie die Zugriffsrechte der Datei.</translation>
    </message>
    <message>
        <source>Find the file</source>
        <translation>Datei finden</translation>
    </message>
    <message>
        <source>Read tables</source>
        <translation>Tabellen lesen</translation>
    </message>
    <message>
        <source>The database has no tables or views.</source>
        <translation>Die Datenbank hat keine Tabellen oder Sichten.</translation>
    </message>
    <message>
        <source>Check that it is the right file.</source>
        <translation>Prüfen Sie, ob es die richtige Datei ist.</translation>
    </message>
    <message>
        <source>DuckDB needs more memory for this table.</source>
        <translation>DuckDB braucht für diese Tabelle mehr Arbeitsspeicher.</translation>
    </message>
    <message>
        <source>The next try gets more.</source>
        <translation>Der nächste Versuch bekommt mehr.</translation>
    </message>
    <message>
        <source>Lower the pipeline&apos;s concurrency, or skip some fields.</source>
        <translation>Verringern Sie die Parallelität der Pipeline, oder lassen Sie einige Felder aus.</translation>
    </message>
    <message>
        <source>Find the folder</source>
        <translation>Ordner finden</translation>
    </message>
    <message>
        <source>There is no folder %1.</source>
        <translation>Den Ordner %1 gibt es nicht.</translation>
    </message>
    <message>
        <source>Create it, or choose another.</source>
        <translation>Legen Sie ihn an, oder wählen Sie einen anderen.</translation>
    </message>
    <message>
        <source>Write tables</source>
        <translation>Tabellen schreiben</translation>
    </message>
    <message>
        <source>You may not write to %1.</source>
        <translation>Sie dürfen nicht in %1 schreiben.</translation>
    </message>
    <message>
        <source>Choose another folder.</source>
        <translation>Wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>A fast warehouse in one file, with no server</source>
        <translation>Ein schnelles Warehouse in einer Datei, ohne Server</translation>
    </message>
    <message>
        <source>Choose a DuckDB file. As a destination it is created if it does not exist.

Only one program can have the file open while it is written. Penstock holds it just for the length of a sync, so close it in other programs before then.</source>
        <translation>Wählen Sie eine DuckDB-Datei. Als Ziel wird sie angelegt, falls es sie nicht gibt.

Während des Schreibens kann nur ein Programm die Datei geöffnet haben. Penstock belegt sie nur für die Dauer eines Abgleichs; schließen Sie sie vorher in anderen Programmen.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>DuckDB databases (*.duckdb *.ddb *.db);;All files (*)</source>
        <translation>DuckDB-Datenbanken (*.duckdb *.ddb *.db);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>NaN in a decimal column</source>
        <translation>NaN in einer Dezimalspalte</translation>
    </message>
    <message>
        <source>a date that far from today</source>
        <translation>ein so weit entferntes Datum</translation>
    </message>
    <message>
        <source>an infinite interval</source>
        <translation>ein unendliches Intervall</translation>
    </message>
    <message>
        <source>This DuckDB library lacks the setting %1.</source>
        <translation>Dieser DuckDB-Bibliothek fehlt die Einstellung %1.</translation>
    </message>
    <message>
        <source>Another pipeline or a query is reading the file.</source>
        <translation>Eine andere Pipeline oder eine Abfrage liest die Datei gerade.</translation>
    </message>
    <message>
        <source>Sync again when it is done.</source>
        <translation>Gleichen Sie erneut ab, wenn sie fertig ist.</translation>
    </message>
    <message>
        <source>The file is locked by another program.</source>
        <translation>Die Datei ist von einem anderen Programm gesperrt.</translation>
    </message>
    <message>
        <source>The file is locked by %1.</source>
        <translation>Die Datei ist von %1 gesperrt.</translation>
    </message>
    <message>
        <source>Close it there, then sync again. Only one program can have a DuckDB file open while it is written.</source>
        <translation>Schließen Sie sie dort, und gleichen Sie erneut ab. Während des Schreibens kann nur ein Programm eine DuckDB-Datei geöffnet haben.</translation>
    </message>
    <message>
        <source>Free some space on that disk, then sync again.</source>
        <translation>Schaffen Sie Platz auf diesem Datenträger, und gleichen Sie erneut ab.</translation>
    </message>
    <message>
        <source>Choose a DuckDB file that version 1.5 can open.</source>
        <translation>Wählen Sie eine DuckDB-Datei, die Version 1.5 öffnen kann.</translation>
    </message>
    <message>
        <source>Check that the folder exists and that you may use the file.</source>
        <translation>Prüfen Sie, ob es den Ordner gibt und ob Sie die Datei verwenden dürfen.</translation>
    </message>
    <message>
        <source>Sync again.</source>
        <translation>Gleichen Sie erneut ab.</translation>
    </message>
    <message>
        <source>Drop the table&apos;s indexes, sync, and create them again.</source>
        <translation>Löschen Sie die Indizes der Tabelle, gleichen Sie ab, und legen Sie sie wieder an.</translation>
    </message>
    <message>
        <source>Change the value in the source, leave the row out with a filter, or skip the field.</source>
        <translation>Ändern Sie den Wert in der Quelle, filtern Sie die Zeile heraus, oder lassen Sie das Feld aus.</translation>
    </message>
    <message>
        <source>Check the names and the SQL in the filter or query.</source>
        <translation>Prüfen Sie die Namen und das SQL im Filter oder in der Abfrage.</translation>
    </message>
    <message>
        <source>Penstock cannot carry a timestamp from before 290279 BC.</source>
        <translation>Penstock kann keinen Zeitstempel vor 290279 v. Chr. übertragen.</translation>
    </message>
    <message>
        <source>Change that value.</source>
        <translation>Ändern Sie diesen Wert.</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>Spalte %1</translation>
    </message>
    <message>
        <source>The PostgreSQL URL cannot be read.</source>
        <translation>Die PostgreSQL-URL ist nicht lesbar.</translation>
    </message>
    <message>
        <source>Write it as postgresql://user@host:5432/database, with the password in &quot;password&quot;.</source>
        <translation>Schreiben Sie sie als postgresql://benutzer@host:5432/datenbank, mit dem Passwort in „password“.</translation>
    </message>
    <message>
        <source>The server did not answer within %1 seconds.</source>
        <translation>Der Server hat nicht innerhalb von %1 Sekunden geantwortet.</translation>
    </message>
    <message>
        <source>Check the host and the port, and any firewall or VPN on the way.</source>
        <translation>Prüfen Sie Host und Port sowie Firewalls oder VPNs auf dem Weg.</translation>
    </message>
    <message>
        <source>Reach the server</source>
        <translation>Server erreichen</translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation>Anmelden</translation>
    </message>
    <message>
        <source>The database has no table or view that this user may read.</source>
        <translation>Die Datenbank hat keine Tabelle oder Sicht, die dieser Benutzer lesen darf.</translation>
    </message>
    <message>
        <source>Check the database name, and grant the user SELECT on the tables.</source>
        <translation>Prüfen Sie den Namen der Datenbank, und geben Sie dem Benutzer SELECT auf die Tabellen.</translation>
    </message>
    <message>
        <source>The server is read-only.</source>
        <translation>Der Server ist schreibgeschützt.</translation>
    </message>
    <message>
        <source>Connect to the primary server.</source>
        <translation>Verbinden Sie sich mit dem primären Server.</translation>
    </message>
    <message>
        <source>This user may not create tables.</source>
        <translation>Dieser Benutzer darf keine Tabellen anlegen.</translation>
    </message>
    <message>
        <source>Grant the user CREATE on a schema, and TEMPORARY on the database.</source>
        <translation>Geben Sie dem Benutzer CREATE auf ein Schema und TEMPORARY auf die Datenbank.</translation>
    </message>
    <message>
        <source>Tables and views on a PostgreSQL server</source>
        <translation>Tabellen und Sichten auf einem PostgreSQL-Server</translation>
    </message>
    <message>
        <source>Paste the server&apos;s URL; a password in it moves to its own field.

**As a source**, the user needs `USAGE` on the schemas and `SELECT` on the tables. With `pg_read_all_stats` as well, incremental syncs re-read fewer rows.

**As a destination**, it needs `CREATE` on the schema, or on the database to make a new schema.

A server on another machine must show a valid TLS certificate. If its authority is a private one, as with most cloud databases, download that certificate and choose it here.</source>
        <translation>Fügen Sie die URL des Servers ein; ein Passwort darin wandert in sein eigenes Feld.

**Als Quelle** braucht der Benutzer `USAGE` auf die Schemas und `SELECT` auf die Tabellen. Hat er auch `pg_read_all_stats`, lesen inkrementelle Abgleiche weniger Zeilen erneut.

**Als Ziel** braucht er `CREATE` auf das Schema oder, für ein neues Schema, auf die Datenbank.

Ein Server auf einem anderen Rechner muss ein gültiges TLS-Zertifikat vorweisen. Ist dessen Zertifizierungsstelle privat, wie bei den meisten Cloud-Datenbanken, laden Sie deren Zertifikat herunter und wählen Sie es hier aus.</translation>
    </message>
    <message>
        <source>URL</source>
        <translation>URL</translation>
    </message>
    <message>
        <source>The user, host, port and database.</source>
        <translation>Benutzer, Host, Port und Datenbank.</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Passwort</translation>
    </message>
    <message>
        <source>TLS</source>
        <translation>TLS</translation>
    </message>
    <message>
        <source>auto follows the URL&apos;s sslmode, and otherwise verifies every server that is not on this machine. encrypt does not check who the server is.</source>
        <translation>auto folgt dem sslmode der URL und überprüft sonst jeden Server, der nicht auf diesem Rechner läuft. encrypt prüft nicht, wer der Server ist.</translation>
    </message>
    <message>
        <source>Authority&apos;s certificate</source>
        <translation>Zertifikat der Zertifizierungsstelle</translation>
    </message>
    <message>
        <source>Used instead of the system&apos;s certificates.</source>
        <translation>Gilt anstelle der Zertifikate des Systems.</translation>
    </message>
    <message>
        <source>Certificates (*.pem *.crt);;All files (*)</source>
        <translation>Zertifikate (*.pem *.crt);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>A timestamp in the year 294247 cannot be told from infinity.</source>
        <translation>Ein Zeitstempel im Jahr 294247 ist nicht von unendlich zu unterscheiden.</translation>
    </message>
    <message>
        <source>text with a NUL character (U+0000) in it</source>
        <translation>Text mit einem NUL-Zeichen (U+0000)</translation>
    </message>
    <message>
        <source>Check the user name and the password.</source>
        <translation>Prüfen Sie Benutzernamen und Passwort.</translation>
    </message>
    <message>
        <source>Check the user name, and that the server&apos;s pg_hba.conf lets this machine in.</source>
        <translation>Prüfen Sie den Benutzernamen und ob die pg_hba.conf des Servers diesen Rechner zulässt.</translation>
    </message>
    <message>
        <source>Check the database name at the end of the URL.</source>
        <translation>Prüfen Sie den Namen der Datenbank am Ende der URL.</translation>
    </message>
    <message>
        <source>Free some space on the server&apos;s disk, then sync again.</source>
        <translation>Schaffen Sie Platz auf dem Datenträger des Servers, und gleichen Sie erneut ab.</translation>
    </message>
    <message>
        <source>Lower the pipeline&apos;s concurrency, or allow more connections.</source>
        <translation>Verringern Sie die Parallelität der Pipeline, oder erlauben Sie mehr Verbindungen.</translation>
    </message>
    <message>
        <source>Another session has the table locked. End it, or sync again later.</source>
        <translation>Eine andere Sitzung hat die Tabelle gesperrt. Beenden Sie sie, oder gleichen Sie später erneut ab.</translation>
    </message>
    <message>
        <source>Check that the server is running and can be reached, then sync again.</source>
        <translation>Prüfen Sie, ob der Server läuft und erreichbar ist, und gleichen Sie erneut ab.</translation>
    </message>
    <message>
        <source>Ask the database&apos;s owner to grant this user the privilege. A table with row security needs BYPASSRLS, or a view to read from.</source>
        <translation>Bitten Sie den Eigentümer der Datenbank, diesem Benutzer das Recht zu geben. Eine Tabelle mit Zeilensicherheit braucht BYPASSRLS oder eine Sicht zum Lesen.</translation>
    </message>
    <message>
        <source>A filter or query may only read, and a destination must not be read-only.</source>
        <translation>Ein Filter oder eine Abfrage darf nur lesen, und ein Ziel darf nicht schreibgeschützt sein.</translation>
    </message>
    <message>
        <source>If a view depends on the column, drop the view, sync, and create it again.</source>
        <translation>Hängt eine Sicht von der Spalte ab, löschen Sie die Sicht, gleichen Sie ab, und legen Sie sie wieder an.</translation>
    </message>
    <message>
        <source>The server&apos;s log may say more.</source>
        <translation>Das Protokoll des Servers sagt vielleicht mehr.</translation>
    </message>
    <message>
        <source>The server asks for a password, and none was given.</source>
        <translation>Der Server verlangt ein Passwort, aber es ist keines angegeben.</translation>
    </message>
    <message>
        <source>Set &quot;password&quot;.</source>
        <translation>Setzen Sie „password“.</translation>
    </message>
    <message>
        <source>Give the certificate of the server&apos;s authority as &quot;ca_file&quot;. On a network that you trust, &quot;tls: encrypt&quot; or &quot;tls: off&quot; connects without that check.</source>
        <translation>Geben Sie das Zertifikat der Zertifizierungsstelle des Servers als „ca_file“ an. In einem vertrauenswürdigen Netz verbindet „tls: encrypt“ oder „tls: off“ ohne diese Prüfung.</translation>
    </message>
    <message>
        <source>Check the host and the port, and that the server is running.</source>
        <translation>Prüfen Sie Host und Port und ob der Server läuft.</translation>
    </message>
    <message>
        <source>The connection to PostgreSQL was lost: %1</source>
        <translation>Die Verbindung zu PostgreSQL ist abgerissen: %1</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>Its type changed during the sync.</source>
        <translation>Der Typ hat sich während des Abgleichs geändert.</translation>
    </message>
    <message>
        <source>PostgreSQL sent data that does not match the table&apos;s description.</source>
        <translation>PostgreSQL hat Daten gesendet, die nicht zur Beschreibung der Tabelle passen.</translation>
    </message>
    <message>
        <source>The table may have been altered during the sync. Sync again.</source>
        <translation>Die Tabelle wurde vielleicht während des Abgleichs geändert. Gleichen Sie erneut ab.</translation>
    </message>
    <message>
        <source>The key changed, so all rows were replaced.</source>
        <translation>Der Schlüssel hat sich geändert, daher wurden alle Zeilen ersetzt.</translation>
    </message>
    <message>
        <source>The existing table was adopted and its rows were replaced.</source>
        <translation>Die vorhandene Tabelle wurde übernommen, und ihre Zeilen wurden ersetzt.</translation>
    </message>
    <message>
        <source>The table has changed in a way that needs all of the object&apos;s rows.</source>
        <translation>Die Tabelle hat sich so geändert, dass alle Zeilen des Objekts nötig sind.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is now hashed; its old values were cleared.</source>
        <translation>„%1“ wird jetzt gehasht; die alten Werte wurden geleert.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no longer hashed; its old values were cleared.</source>
        <translation>„%1“ wird nicht mehr gehasht; die alten Werte wurden geleert.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; was missing from the table and was added again.</source>
        <translation>Die Spalte „%1“ fehlte in der Tabelle und wurde wieder hinzugefügt.</translation>
    </message>
    <message>
        <source>The source&apos;s type is now %1, but the table&apos;s column is %2, which cannot be widened to hold it.</source>
        <translation>Der Typ in der Quelle ist jetzt %1, die Spalte der Tabelle ist aber %2 und lässt sich dafür nicht erweitern.</translation>
    </message>
    <message>
        <source>Re-sync the object to retype the column and load it again (rows deleted earlier lose this value), skip the field, or change the type back.</source>
        <translation>Laden Sie das Objekt neu, um den Typ der Spalte zu ändern (früher gelöschte Zeilen verlieren diesen Wert), lassen Sie das Feld aus, oder ändern Sie den Typ zurück.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; was retyped from %2 to %3.</source>
        <translation>Der Typ der Spalte „%1“ wurde von %2 in %3 geändert.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; was widened from %2 to %3.</source>
        <translation>Die Spalte „%1“ wurde von %2 auf %3 erweitert.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is now skipped; its column stays, emptied.</source>
        <translation>„%1“ wird jetzt ausgelassen; die Spalte bleibt, aber geleert.</translation>
    </message>
    <message>
        <source>The field &quot;%1&quot; was dropped from the source; its column stays.</source>
        <translation>Das Feld „%1“ wurde aus der Quelle entfernt; seine Spalte bleibt.</translation>
    </message>
    <message>
        <source>The field &quot;%1&quot; lands in the column &quot;%2&quot;.</source>
        <translation>Das Feld „%1“ landet in der Spalte „%2“.</translation>
    </message>
    <message>
        <source>The new field &quot;%1&quot; was added.</source>
        <translation>Das neue Feld „%1“ wurde hinzugefügt.</translation>
    </message>
    <message>
        <source>an array that has several dimensions or does not start at 1</source>
        <translation>ein Array, das mehrere Dimensionen hat oder nicht bei 1 beginnt</translation>
    </message>
    <message>
        <source>%1 cannot hold %2.</source>
        <translation>%1 kann dies nicht speichern: %2.</translation>
    </message>
    <message>
        <source>%1 cannot use &quot;%2&quot; as the schema.</source>
        <translation>%1 kann „%2“ nicht als Schema verwenden.</translation>
    </message>
    <message>
        <source>Set &quot;schema&quot; for this destination, to a name of at most %1 bytes.</source>
        <translation>Setzen Sie „schema“ für dieses Ziel auf einen Namen mit höchstens %1 Bytes.</translation>
    </message>
    <message>
        <source>The destination already has &quot;%1&quot;, which Penstock did not create.</source>
        <translation>Im Ziel gibt es „%1“ bereits, und Penstock hat es nicht angelegt.</translation>
    </message>
    <message>
        <source>The table &quot;%1&quot; is filled by another pipeline, &quot;%2&quot;.</source>
        <translation>Die Tabelle „%1“ wird von einer anderen Pipeline gefüllt, „%2“.</translation>
    </message>
    <message>
        <source>Give this destination its own &quot;schema&quot; or &quot;table_prefix&quot;, or set &quot;adopt: true&quot; to take the table over and replace its rows.</source>
        <translation>Geben Sie diesem Ziel ein eigenes „schema“ oder „table_prefix“, oder setzen Sie „adopt: true“, um die Tabelle zu übernehmen und ihre Zeilen zu ersetzen.</translation>
    </message>
    <message>
        <source>Give this destination its own &quot;schema&quot; or &quot;table_prefix&quot;.</source>
        <translation>Geben Sie diesem Ziel ein eigenes „schema“ oder „table_prefix“.</translation>
    </message>
    <message>
        <source>Rows left out because a later row has the same key: %1.</source>
        <translation>Ausgelassene Zeilen, weil eine spätere denselben Schlüssel hat: %1.</translation>
    </message>
    <message>
        <source>Something else loaded the table during this run.</source>
        <translation>Etwas anderes hat die Tabelle während dieses Laufs geladen.</translation>
    </message>
    <message>
        <source>Run this pipeline from one workspace only.</source>
        <translation>Führen Sie diese Pipeline nur aus einem Arbeitsbereich aus.</translation>
    </message>
    <message>
        <source>The table was last loaded by a newer Penstock.</source>
        <translation>Die Tabelle wurde zuletzt von einem neueren Penstock geladen.</translation>
    </message>
    <message>
        <source>A column&apos;s values changed their type while they were read.</source>
        <translation>Die Werte einer Spalte haben während des Lesens ihren Typ geändert.</translation>
    </message>
    <message>
        <source>Tables and views in a SQLite file</source>
        <translation>Tabellen und Sichten in einer SQLite-Datei</translation>
    </message>
    <message>
        <source>SQLite databases (*.sqlite *.sqlite3 *.db);;All files (*)</source>
        <translation>SQLite-Datenbanken (*.sqlite *.sqlite3 *.db);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>The filter holds more than one statement.</source>
        <translation>Der Filter enthält mehr als eine Anweisung.</translation>
    </message>
    <message>
        <source>Write only a condition.</source>
        <translation>Schreiben Sie nur eine Bedingung.</translation>
    </message>
    <message>
        <source>Check that this is a SQLite database, and that it is neither damaged nor encrypted.</source>
        <translation>Prüfen Sie, ob dies eine SQLite-Datenbank ist, die weder beschädigt noch verschlüsselt ist.</translation>
    </message>
    <message>
        <source>Several rows have keys that only SQLite can tell apart, such as NULL and NULL, or 1 and &apos;1&apos;.</source>
        <translation>Mehrere Zeilen haben Schlüssel, die nur SQLite unterscheiden kann, etwa NULL und NULL oder 1 und &apos;1&apos;.</translation>
    </message>
    <message>
        <source>Mend those keys, or set &quot;key: []&quot; to copy the rows without one.</source>
        <translation>Korrigieren Sie diese Schlüssel, oder setzen Sie „key: []“, um die Zeilen ohne Schlüssel zu kopieren.</translation>
    </message>
    <message>
        <source>key %1</source>
        <translation>Schlüssel %1</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>Der Arbeitsspeicher reicht nicht.</translation>
    </message>
    <message>
        <source>Close other programs or lower the pipeline&apos;s concurrency.</source>
        <translation>Schließen Sie andere Programme, oder verringern Sie die Parallelität der Pipeline.</translation>
    </message>
    <message>
        <source>Canceled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>The stored type &quot;%1&quot; is unknown.</source>
        <translation>Der gespeicherte Typ „%1“ ist unbekannt.</translation>
    </message>
    <message>
        <source>Did you mean &quot;%1&quot;?</source>
        <translation>Meinten Sie „%1“?</translation>
    </message>
    <message>
        <source>The demo&apos;s shop cannot be written: %1.</source>
        <translation>Der Shop der Demo kann nicht geschrieben werden: %1.</translation>
    </message>
    <message>
        <source>Check the disk&apos;s free space. If the file is damaged, remove it and start the demo again.</source>
        <translation>Prüfen Sie den freien Speicherplatz. Ist die Datei beschädigt, entfernen Sie sie und starten Sie die Demo erneut.</translation>
    </message>
    <message>
        <source>another process is still setting it up</source>
        <translation>ein anderer Prozess richtet ihn noch ein</translation>
    </message>
    <message>
        <source>The name &quot;demo&quot; belongs to the pipeline in %1.</source>
        <translation>Der Name „demo“ gehört der Pipeline in %1.</translation>
    </message>
    <message>
        <source>Remove that pipeline, or set PENSTOCK_HOME to another folder for the demo.</source>
        <translation>Entfernen Sie diese Pipeline, oder setzen Sie PENSTOCK_HOME für die Demo auf einen anderen Ordner.</translation>
    </message>
    <message>
        <source>Write minute, hour, day, month and weekday, as in &quot;0 6 * * 1-5&quot;.</source>
        <translation>Schreiben Sie Minute, Stunde, Tag, Monat und Wochentag, etwa „0 6 * * 1-5“.</translation>
    </message>
    <message>
        <source>The %1 of a cron expression goes from %2 to %3, and cannot be &quot;%4&quot;.</source>
        <translation>Das Feld %1 eines Cron-Ausdrucks reicht von %2 bis %3 und kann nicht „%4“ sein.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a cron expression&apos;s %2.</source>
        <translation>„%1“ passt nicht in das Feld %2 eines Cron-Ausdrucks.</translation>
    </message>
    <message>
        <source>The range &quot;%1&quot; runs backwards.</source>
        <translation>Der Bereich „%1“ läuft rückwärts.</translation>
    </message>
    <message>
        <source>The step of &quot;%1&quot; does not fit into the %2.</source>
        <translation>Die Schrittweite von „%1“ passt nicht in das Feld %2.</translation>
    </message>
    <message>
        <source>A cron expression has five fields, not %1.</source>
        <translation>Ein Cron-Ausdruck hat fünf Felder, nicht %1.</translation>
    </message>
    <message>
        <source>minute</source>
        <translation>Minute</translation>
    </message>
    <message>
        <source>hour</source>
        <translation>Stunde</translation>
    </message>
    <message>
        <source>day</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>month</source>
        <translation>Monat</translation>
    </message>
    <message>
        <source>weekday</source>
        <translation>Wochentag</translation>
    </message>
    <message>
        <source>The cron expression names a day that does not exist.</source>
        <translation>Der Cron-Ausdruck nennt einen Tag, den es nicht gibt.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; may mean &quot;%2&quot; or &quot;%3&quot;.</source>
        <translation>„%1“ kann „%2“ oder „%3“ bedeuten.</translation>
    </message>
    <message>
        <source>Write it in the same letter case as the source.</source>
        <translation>Verwenden Sie dieselbe Groß- und Kleinschreibung wie die Quelle.</translation>
    </message>
    <message>
        <source>The source has no field &quot;%1&quot;.</source>
        <translation>Die Quelle hat kein Feld „%1“.</translation>
    </message>
    <message>
        <source>Choose one of the object&apos;s fields.</source>
        <translation>Wählen Sie eines der Felder des Objekts.</translation>
    </message>
    <message>
        <source>The field &quot;%1&quot; is listed twice.</source>
        <translation>Das Feld „%1“ ist doppelt aufgeführt.</translation>
    </message>
    <message>
        <source>Remove one of the entries.</source>
        <translation>Entfernen Sie einen der Einträge.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be a cursor, because its type is %2. Choose a time, a date or a whole number.</source>
        <translation>„%1“ kann kein Cursor sein, denn der Typ ist %2. Wählen Sie einen Zeitpunkt, ein Datum oder eine ganze Zahl.</translation>
    </message>
    <message>
        <source>A lookback needs a cursor that is a date or a time, and &quot;%1&quot; is not.</source>
        <translation>Ein Rückblick braucht ein Datum oder einen Zeitpunkt als Cursor, und „%1“ ist keines von beiden.</translation>
    </message>
    <message>
        <source>The source has no table or view &quot;%1&quot;.</source>
        <translation>Die Quelle hat keine Tabelle oder Sicht „%1“.</translation>
    </message>
    <message>
        <source>Check its name, and that this user may see it.</source>
        <translation>Prüfen Sie den Namen und ob dieser Benutzer sie sehen darf.</translation>
    </message>
    <message>
        <source>No field is left to sync.</source>
        <translation>Es bleibt kein Feld zum Abgleichen übrig.</translation>
    </message>
    <message>
        <source>Keep at least one field, or leave the object out.</source>
        <translation>Behalten Sie mindestens ein Feld, oder lassen Sie das Objekt aus.</translation>
    </message>
    <message>
        <source>It has no key, so a changed row cannot be told from a new one. Choose a key first.</source>
        <translation>Es hat keinen Schlüssel, daher ist eine geänderte Zeile nicht von einer neuen zu unterscheiden. Wählen Sie zuerst einen Schlüssel.</translation>
    </message>
    <message>
        <source>It has no time, date or whole number that could serve as a cursor.</source>
        <translation>Es hat keinen Zeitpunkt, kein Datum und keine ganze Zahl, die als Cursor dienen könnten.</translation>
    </message>
    <message>
        <source>&quot;%1: %2&quot; is not available in this version of Penstock.</source>
        <translation>„%1: %2“ gibt es in dieser Version von Penstock nicht.</translation>
    </message>
    <message>
        <source>Use one of: %1.</source>
        <translation>Möglich sind: %1.</translation>
    </message>
    <message>
        <source>Two destinations are named &quot;%1&quot;.</source>
        <translation>Zwei Ziele heißen „%1“.</translation>
    </message>
    <message>
        <source>Give each a &quot;name&quot; of its own.</source>
        <translation>Geben Sie jedem einen eigenen „name“.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a schedule.</source>
        <translation>„%1“ ist kein Zeitplan.</translation>
    </message>
    <message>
        <source>Write an interval such as 15m or 24h, or manual, or {cron: &quot;0 6 * * *&quot;}.</source>
        <translation>Schreiben Sie ein Intervall wie 15m oder 24h, manual oder {cron: &quot;0 6 * * *&quot;}.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a date.</source>
        <translation>„%1“ ist kein Datum.</translation>
    </message>
    <message>
        <source>Write year, month and day, as in 2024-01-31.</source>
        <translation>Schreiben Sie Jahr, Monat und Tag, etwa 2024-01-31.</translation>
    </message>
    <message>
        <source>&quot;observe&quot; only applies to &quot;sync: compare&quot;.</source>
        <translation>„observe“ gilt nur bei „sync: compare“.</translation>
    </message>
    <message>
        <source>&quot;sweep&quot; must be always, off, or a length of time such as 24h.</source>
        <translation>„sweep“ muss always, off oder eine Dauer wie 24h sein.</translation>
    </message>
    <message>
        <source>&quot;objects&quot; is empty.</source>
        <translation>„objects“ ist leer.</translation>
    </message>
    <message>
        <source>List the objects, or remove the key to sync every table.</source>
        <translation>Führen Sie die Objekte auf, oder entfernen Sie den Schlüssel, um jede Tabelle abzugleichen.</translation>
    </message>
    <message>
        <source>The object &quot;%1&quot; is listed twice.</source>
        <translation>Das Objekt „%1“ ist doppelt aufgeführt.</translation>
    </message>
    <message>
        <source>Remove one of them.</source>
        <translation>Entfernen Sie eines davon.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>A pipeline needs a name, a source and destinations.</source>
        <translation>Eine Pipeline braucht einen Namen, eine Quelle und Ziele.</translation>
    </message>
    <message>
        <source>The file was written for a newer Penstock.</source>
        <translation>Die Datei wurde für ein neueres Penstock geschrieben.</translation>
    </message>
    <message>
        <source>A pipeline file has at most %1 MB.</source>
        <translation>Eine Pipeline-Datei hat höchstens %1 MB.</translation>
    </message>
    <message>
        <source>Check that this is the right file.</source>
        <translation>Prüfen Sie, ob dies die richtige Datei ist.</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>es ist ein Ordner</translation>
    </message>
    <message>
        <source>The pipeline file cannot be read: %1.</source>
        <translation>Die Pipeline-Datei kann nicht gelesen werden: %1.</translation>
    </message>
    <message>
        <source>Check its path.</source>
        <translation>Prüfen Sie den Pfad.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds a secret, which is never saved in clear.</source>
        <translation>„%1“ enthält ein Geheimnis, das nie im Klartext gespeichert wird.</translation>
    </message>
    <message>
        <source>Keep it in the keychain, or write ${NAME} and set that environment variable.</source>
        <translation>Legen Sie es im Schlüsselbund ab, oder schreiben Sie ${NAME} und setzen Sie diese Umgebungsvariable.</translation>
    </message>
    <message>
        <source>source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>The pipeline file cannot be written: %1.</source>
        <translation>Die Pipeline-Datei kann nicht geschrieben werden: %1.</translation>
    </message>
    <message>
        <source>Check that its folder exists, may be written to, and has free space.</source>
        <translation>Prüfen Sie, ob es ihren Ordner gibt, ob er beschreibbar ist und ob Platz frei ist.</translation>
    </message>
    <message>
        <source>A name has at most %1 characters.</source>
        <translation>Ein Name hat höchstens %1 Zeichen.</translation>
    </message>
    <message>
        <source>A name cannot contain line breaks or other control characters.</source>
        <translation>Ein Name darf keine Zeilenumbrüche oder anderen Steuerzeichen enthalten.</translation>
    </message>
    <message>
        <source>A name cannot begin or end with a space.</source>
        <translation>Ein Name darf nicht mit einem Leerzeichen beginnen oder enden.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is part of the key, so it cannot be skipped.</source>
        <translation>„%1“ gehört zum Schlüssel und kann daher nicht ausgelassen werden.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is the cursor, so it cannot be hashed or skipped.</source>
        <translation>„%1“ ist der Cursor und kann daher nicht gehasht oder ausgelassen werden.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; marks deleted rows, so it cannot be hashed or skipped.</source>
        <translation>„%1“ markiert gelöschte Zeilen und kann daher nicht gehasht oder ausgelassen werden.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is observed, so it cannot be skipped.</source>
        <translation>„%1“ wird beobachtet und kann daher nicht ausgelassen werden.</translation>
    </message>
    <message>
        <source>A name is needed.</source>
        <translation>Ein Name ist nötig.</translation>
    </message>
    <message>
        <source>Variables are not filled in here. Write the name itself.</source>
        <translation>Variablen werden hier nicht eingesetzt. Schreiben Sie den Namen selbst.</translation>
    </message>
    <message>
        <source>Names that begin with &quot;_penstock_&quot; are kept for Penstock&apos;s own tables.</source>
        <translation>Namen, die mit „_penstock_“ beginnen, sind Penstocks eigenen Tabellen vorbehalten.</translation>
    </message>
    <message>
        <source>A &quot;type&quot; or a &quot;connection&quot; is needed.</source>
        <translation>„type“ oder „connection“ ist nötig.</translation>
    </message>
    <message>
        <source>The type &quot;%1&quot; is unknown.</source>
        <translation>Der Typ „%1“ ist unbekannt.</translation>
    </message>
    <message>
        <source>%1 cannot be a source.</source>
        <translation>%1 kann keine Quelle sein.</translation>
    </message>
    <message>
        <source>%1 cannot be a destination.</source>
        <translation>%1 kann kein Ziel sein.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is needed.</source>
        <translation>„%1“ ist nötig.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot contain a NUL character.</source>
        <translation>„%1“ darf kein NUL-Zeichen enthalten.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a malformed variable. Write ${NAME} or ${keychain:NAME}.</source>
        <translation>„%1“ enthält eine fehlerhafte Variable. Schreiben Sie ${NAME} oder ${keychain:NAME}.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be one of: %2.</source>
        <translation>„%1“ muss einer dieser Werte sein: %2.</translation>
    </message>
    <message>
        <source>Give either a &quot;type&quot; or a &quot;connection&quot;, not both.</source>
        <translation>Geben Sie entweder „type“ oder „connection“ an, nicht beides.</translation>
    </message>
    <message>
        <source>%1 has no setting &quot;%2&quot;.</source>
        <translation>%1 hat keine Einstellung „%2“.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a length of time. Write a whole number and a unit, such as 90s, 15m, 24h or 3d.</source>
        <translation>„%1“ ist keine Dauer. Schreiben Sie eine ganze Zahl und eine Einheit, etwa 90s, 15m, 24h oder 3d.</translation>
    </message>
    <message>
        <source>The time zone &quot;%1&quot; is unknown.</source>
        <translation>Die Zeitzone „%1“ ist unbekannt.</translation>
    </message>
    <message>
        <source>Use a name such as Europe/Berlin or UTC.</source>
        <translation>Verwenden Sie einen Namen wie Europe/Berlin oder UTC.</translation>
    </message>
    <message>
        <source>Syncs must be at least a minute apart.</source>
        <translation>Abgleiche müssen mindestens eine Minute auseinanderliegen.</translation>
    </message>
    <message>
        <source>An incremental sync needs a key, to tell which row has changed. Choose a key, or use full sync.</source>
        <translation>Ein inkrementeller Abgleich braucht einen Schlüssel, um die geänderte Zeile zu erkennen. Wählen Sie einen Schlüssel, oder gleichen Sie vollständig ab.</translation>
    </message>
    <message>
        <source>An incremental sync needs a cursor, such as the time of a row&apos;s last change. Choose a cursor, or use compare or full sync.</source>
        <translation>Ein inkrementeller Abgleich braucht einen Cursor, etwa den Zeitpunkt der letzten Änderung einer Zeile. Wählen Sie einen Cursor, oder gleichen Sie per Vergleich oder vollständig ab.</translation>
    </message>
    <message>
        <source>A compare sync needs a key, to tell which row has changed. Choose a key, or use full sync.</source>
        <translation>Ein Abgleich per Vergleich braucht einen Schlüssel, um die geänderte Zeile zu erkennen. Wählen Sie einen Schlüssel, oder gleichen Sie vollständig ab.</translation>
    </message>
    <message>
        <source>A deleted flag needs a key, to tell which row was deleted.</source>
        <translation>Eine Löschmarkierung braucht einen Schlüssel, um die gelöschte Zeile zu erkennen.</translation>
    </message>
    <message>
        <source>A lookback needs a cursor.</source>
        <translation>Ein Rückblick braucht einen Cursor.</translation>
    </message>
    <message>
        <source>The key names a field twice.</source>
        <translation>Der Schlüssel nennt ein Feld doppelt.</translation>
    </message>
    <message>
        <source>Check the indentation, and put values with special characters, such as &quot;${NAME}&quot;, in quotes.</source>
        <translation>Prüfen Sie die Einrückung, und setzen Sie Werte mit Sonderzeichen, etwa &quot;${NAME}&quot;, in Anführungszeichen.</translation>
    </message>
    <message>
        <source>The file goes on after the end of the pipeline.</source>
        <translation>Die Datei geht nach dem Ende der Pipeline weiter.</translation>
    </message>
    <message>
        <source>Keep one pipeline in each file.</source>
        <translation>Jede Datei darf nur eine Pipeline enthalten.</translation>
    </message>
    <message>
        <source>A value that begins with &quot;%1&quot; must be in quotes.</source>
        <translation>Ein Wert, der mit „%1“ beginnt, muss in Anführungszeichen stehen.</translation>
    </message>
    <message>
        <source>nested too deeply</source>
        <translation>zu tief verschachtelt</translation>
    </message>
    <message>
        <source>a quote on this or an earlier line is never closed</source>
        <translation>ein Anführungszeichen in dieser oder einer früheren Zeile wird nie geschlossen</translation>
    </message>
    <message>
        <source>a no-break space on this or an earlier line may stand where a plain one is needed</source>
        <translation>in dieser oder einer früheren Zeile steht vielleicht ein geschütztes Leerzeichen statt eines normalen</translation>
    </message>
    <message>
        <source>This is not valid YAML: %1.</source>
        <translation>Dies ist kein gültiges YAML: %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; lacks a value.</source>
        <translation>„%1“ hat keinen Wert.</translation>
    </message>
    <message>
        <source>If the word null is meant, put it in quotes.</source>
        <translation>Ist das Wort null gemeint, setzen Sie es in Anführungszeichen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a single value.</source>
        <translation>„%1“ muss ein einzelner Wert sein.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a whole number from %2 to %3.</source>
        <translation>„%1“ muss eine ganze Zahl von %2 bis %3 sein.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list.</source>
        <translation>„%1“ muss eine Liste sein.</translation>
    </message>
    <message>
        <source>Begin each of its entries with &quot;- &quot;.</source>
        <translation>Beginnen Sie jeden Eintrag mit „- “.</translation>
    </message>
    <message>
        <source>This is not a pipeline file.</source>
        <translation>Dies ist keine Pipeline-Datei.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must consist of keys and values.</source>
        <translation>„%1“ muss aus Schlüsseln und Werten bestehen.</translation>
    </message>
    <message>
        <source>Write each setting as &quot;key: value&quot;, with a space after the colon.</source>
        <translation>Schreiben Sie jede Einstellung als „Schlüssel: Wert“, mit einem Leerzeichen nach dem Doppelpunkt.</translation>
    </message>
    <message>
        <source>A key must be a name.</source>
        <translation>Ein Schlüssel muss ein Name sein.</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; comes twice.</source>
        <translation>Der Schlüssel „%1“ kommt doppelt vor.</translation>
    </message>
    <message>
        <source>Put a space after each colon, and quotes around values with commas.</source>
        <translation>Setzen Sie nach jeden Doppelpunkt ein Leerzeichen und Werte mit Kommas in Anführungszeichen.</translation>
    </message>
    <message>
        <source>There is an unknown key, or a value without a key.</source>
        <translation>Es gibt einen unbekannten Schlüssel oder einen Wert ohne Schlüssel.</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; is unknown.</source>
        <translation>Der Schlüssel „%1“ ist unbekannt.</translation>
    </message>
    <message>
        <source>The salt of the destination &quot;%1&quot; is empty.</source>
        <translation>Das Salt des Ziels „%1“ ist leer.</translation>
    </message>
    <message>
        <source>Give its variable a value, or leave &quot;salt&quot; out to have one generated.</source>
        <translation>Geben Sie seiner Variablen einen Wert, oder lassen Sie „salt“ weg, damit eines erzeugt wird.</translation>
    </message>
    <message>
        <source>The pipeline has no destination &quot;%1&quot;.</source>
        <translation>Die Pipeline hat kein Ziel „%1“.</translation>
    </message>
    <message>
        <source>Name one of its destinations.</source>
        <translation>Nennen Sie eines ihrer Ziele.</translation>
    </message>
    <message>
        <source>Which fields are hashed or skipped has changed since these rows were read.</source>
        <translation>Seit diese Zeilen gelesen wurden, hat sich geändert, welche Felder gehasht oder ausgelassen werden.</translation>
    </message>
    <message>
        <source>Read whole, because the source has rows that the table lacks.</source>
        <translation>Ganz gelesen, weil die Quelle Zeilen hat, die der Tabelle fehlen.</translation>
    </message>
    <message>
        <source>Read whole, because the last sync&apos;s rows could not be loaded.</source>
        <translation>Ganz gelesen, weil die Zeilen des letzten Abgleichs nicht geladen werden konnten.</translation>
    </message>
    <message>
        <source>Read whole, because the comparison index is missing.</source>
        <translation>Ganz gelesen, weil der Vergleichsindex fehlt.</translation>
    </message>
    <message>
        <source>The new field &quot;%1&quot; is blocked until you add it to the object&apos;s fields.</source>
        <translation>Das neue Feld „%1“ ist gesperrt, bis Sie es zu den Feldern des Objekts hinzufügen.</translation>
    </message>
    <message>
        <source>Every field is skipped or blocked.</source>
        <translation>Jedes Feld ist ausgelassen oder gesperrt.</translation>
    </message>
    <message>
        <source>Add at least one to the object&apos;s fields.</source>
        <translation>Fügen Sie mindestens eines zu den Feldern des Objekts hinzu.</translation>
    </message>
    <message>
        <source>The start date does not apply, since the object has no date or time as its cursor.</source>
        <translation>Das Startdatum gilt nicht, weil das Objekt weder Datum noch Zeitpunkt als Cursor hat.</translation>
    </message>
    <message>
        <source>Read whole, because the setting &quot;%1&quot; changed.</source>
        <translation>Ganz gelesen, weil sich die Einstellung „%1“ geändert hat.</translation>
    </message>
    <message>
        <source>Read whole, to fill a field that was blocked.</source>
        <translation>Ganz gelesen, um ein zuvor gesperrtes Feld zu füllen.</translation>
    </message>
    <message>
        <source>No destination takes the rows.</source>
        <translation>Kein Ziel nimmt die Zeilen an.</translation>
    </message>
    <message>
        <source>A lookback needs a date or time as the cursor, and &quot;%1&quot; is a number.</source>
        <translation>Ein Rückblick braucht ein Datum oder einen Zeitpunkt als Cursor, und „%1“ ist eine Zahl.</translation>
    </message>
    <message>
        <source>Remove the lookback, or choose another cursor.</source>
        <translation>Entfernen Sie den Rückblick, oder wählen Sie einen anderen Cursor.</translation>
    </message>
    <message>
        <source>Read whole, because the type of &quot;%1&quot; changed.</source>
        <translation>Ganz gelesen, weil sich der Typ von „%1“ geändert hat.</translation>
    </message>
    <message>
        <source>The object was last read by a newer Penstock.</source>
        <translation>Das Objekt wurde zuletzt von einem neueren Penstock gelesen.</translation>
    </message>
    <message>
        <source>The pipeline has no object &quot;%1&quot;.</source>
        <translation>Die Pipeline hat kein Objekt „%1“.</translation>
    </message>
    <message>
        <source>Name one of its objects.</source>
        <translation>Nennen Sie eines ihrer Objekte.</translation>
    </message>
    <message>
        <source>Approved the deletion of %1 rows from &quot;%2&quot; in &quot;%3&quot;.</source>
        <translation>Löschung von %1 Zeilen aus „%2“ in „%3“ freigegeben.</translation>
    </message>
    <message>
        <source>Read whole, because held changes were discarded.</source>
        <translation>Ganz gelesen, weil zurückgehaltene Änderungen verworfen wurden.</translation>
    </message>
    <message>
        <source>Discarded the deletion of %1 rows from &quot;%2&quot; in &quot;%3&quot;.</source>
        <translation>Löschung von %1 Zeilen aus „%2“ in „%3“ verworfen.</translation>
    </message>
    <message>
        <source>The source has no tables.</source>
        <translation>Die Quelle hat keine Tabellen.</translation>
    </message>
    <message>
        <source>Check that it is the right database. Views are synced only when &quot;objects&quot; names them.</source>
        <translation>Prüfen Sie, ob es die richtige Datenbank ist. Sichten werden nur abgeglichen, wenn „objects“ sie nennt.</translation>
    </message>
    <message>
        <source>The source no longer has &quot;%1&quot;. Its table stays as it is.</source>
        <translation>„%1“ gibt es in der Quelle nicht mehr. Die Tabelle bleibt, wie sie ist.</translation>
    </message>
    <message>
        <source>This is the same object as &quot;%1&quot;.</source>
        <translation>Dies ist dasselbe Objekt wie „%1“.</translation>
    </message>
    <message>
        <source>List it once.</source>
        <translation>Führen Sie es nur einmal auf.</translation>
    </message>
    <message>
        <source>The destination has fields that were hashed with a different salt, so new hashes would not match them.</source>
        <translation>Das Ziel enthält Felder, die mit einem anderen Salt gehasht wurden; neue Hashes würden nicht dazu passen.</translation>
    </message>
    <message>
        <source>Export that salt where it was first used (penstock salt FILE) and give it as this destination&apos;s &quot;salt&quot;. To change the salt, drop the tables with hashed fields first.</source>
        <translation>Exportieren Sie dieses Salt dort, wo es zuerst verwendet wurde (penstock salt DATEI), und geben Sie es als „salt“ dieses Ziels an. Um das Salt zu wechseln, löschen Sie zuerst die Tabellen mit gehashten Feldern.</translation>
    </message>
    <message>
        <source>Read whole, because the kept change logs do not continue from where the table is.</source>
        <translation>Ganz gelesen, weil die aufbewahrten Änderungsprotokolle nicht an den Stand der Tabelle anschließen.</translation>
    </message>
    <message>
        <source>Read whole, because the table was restored or changed since the last sync.</source>
        <translation>Ganz gelesen, weil die Tabelle seit dem letzten Abgleich wiederhergestellt oder geändert wurde.</translation>
    </message>
    <message>
        <source>Held, because it would delete %1 of the table&apos;s %2 rows.</source>
        <translation>Zurückgehalten, weil %1 der %2 Zeilen der Tabelle gelöscht würden.</translation>
    </message>
    <message>
        <source>Approve it if that is right, or discard it. For an object that is emptied by design, set &quot;may_empty: true&quot;.</source>
        <translation>Geben Sie es frei, wenn das stimmt, oder verwerfen Sie es. Für ein Objekt, das absichtlich geleert wird, setzen Sie „may_empty: true“.</translation>
    </message>
    <message>
        <source>The destination staged %1 rows, but the change log has %2.</source>
        <translation>Das Ziel hat %1 Zeilen bereitgestellt, das Änderungsprotokoll enthält aber %2.</translation>
    </message>
    <message>
        <source>Nothing was published. Check for triggers or rules in the destination that drop rows.</source>
        <translation>Nichts wurde veröffentlicht. Suchen Sie im Ziel nach Triggern oder Regeln, die Zeilen verwerfen.</translation>
    </message>
    <message>
        <source>The kept change logs do not continue from where the table is.</source>
        <translation>Die aufbewahrten Änderungsprotokolle schließen nicht an den Stand der Tabelle an.</translation>
    </message>
    <message>
        <source>The previous sync was still running.</source>
        <translation>Der vorige Abgleich lief noch.</translation>
    </message>
    <message>
        <source>The file now describes the pipeline &quot;%1&quot;.</source>
        <translation>Die Datei beschreibt jetzt die Pipeline „%1“.</translation>
    </message>
    <message>
        <source>Change its name back, or remove the pipeline &quot;%1&quot;.</source>
        <translation>Ändern Sie den Namen zurück, oder entfernen Sie die Pipeline „%1“.</translation>
    </message>
    <message>
        <source>Remove it again.</source>
        <translation>Entfernen Sie die Einstellung wieder.</translation>
    </message>
    <message>
        <source>Set it back to &quot;%1&quot;.</source>
        <translation>Setzen Sie die Einstellung zurück auf „%1“.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot change after the first sync.</source>
        <translation>„%1“ kann sich nach dem ersten Abgleich nicht mehr ändern.</translation>
    </message>
    <message>
        <source>For other rows, use a filter or a new pipeline.</source>
        <translation>Verwenden Sie für andere Zeilen einen Filter oder eine neue Pipeline.</translation>
    </message>
    <message>
        <source>%1, destination %2</source>
        <translation>%1, Ziel %2</translation>
    </message>
    <message>
        <source>To fill other tables, add a destination with another name.</source>
        <translation>Um andere Tabellen zu füllen, fügen Sie ein Ziel mit anderem Namen hinzu.</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; belongs to the pipeline in %2, which has another source.</source>
        <translation>Der Name „%1“ gehört der Pipeline in %2, die eine andere Quelle hat.</translation>
    </message>
    <message>
        <source>Give this pipeline another name.</source>
        <translation>Geben Sie dieser Pipeline einen anderen Namen.</translation>
    </message>
    <message>
        <source>The pipeline&apos;s file is now %1.</source>
        <translation>Die Datei der Pipeline ist jetzt %1.</translation>
    </message>
    <message>
        <source>Created the pipeline.</source>
        <translation>Pipeline angelegt.</translation>
    </message>
    <message>
        <source>There is already a pipeline named &quot;%1&quot;.</source>
        <translation>Es gibt bereits eine Pipeline namens „%1“.</translation>
    </message>
    <message>
        <source>connection %1</source>
        <translation>Verbindung %1</translation>
    </message>
    <message>
        <source>There is no saved connection &quot;%1&quot;.</source>
        <translation>Es gibt keine gespeicherte Verbindung „%1“.</translation>
    </message>
    <message>
        <source>Add it in the window, or with &quot;penstock connection add&quot;.</source>
        <translation>Fügen Sie sie im Fenster oder mit „penstock connection add“ hinzu.</translation>
    </message>
    <message>
        <source>The workspace was made by a newer Penstock.</source>
        <translation>Der Arbeitsbereich stammt von einem neueren Penstock.</translation>
    </message>
    <message>
        <source>Upgrade Penstock, or set PENSTOCK_HOME to another folder.</source>
        <translation>Aktualisieren Sie Penstock, oder setzen Sie PENSTOCK_HOME auf einen anderen Ordner.</translation>
    </message>
    <message>
        <source>the folder cannot be made</source>
        <translation>der Ordner kann nicht angelegt werden</translation>
    </message>
    <message>
        <source>the folder cannot be made private</source>
        <translation>der Ordner kann nicht vor anderen Benutzern geschützt werden</translation>
    </message>
    <message>
        <source>the lock file cannot be written</source>
        <translation>die Sperrdatei kann nicht geschrieben werden</translation>
    </message>
    <message>
        <source>The workspace cannot be used: %1.</source>
        <translation>Der Arbeitsbereich ist nicht verwendbar: %1.</translation>
    </message>
    <message>
        <source>Check its permissions and the free space on its disk, or set PENSTOCK_HOME to another folder.</source>
        <translation>Prüfen Sie seine Zugriffsrechte und den freien Speicherplatz, oder setzen Sie PENSTOCK_HOME auf einen anderen Ordner.</translation>
    </message>
    <message>
        <source>Penstock was stopped before this finished.</source>
        <translation>Penstock wurde beendet, bevor dies fertig war.</translation>
    </message>
    <message>
        <source>The next sync puts it right.</source>
        <translation>Der nächste Abgleich bringt es in Ordnung.</translation>
    </message>
    <message>
        <source>There is no pipeline &quot;%1&quot;.</source>
        <translation>Es gibt keine Pipeline „%1“.</translation>
    </message>
    <message>
        <source>the folder cannot be removed</source>
        <translation>der Ordner kann nicht entfernt werden</translation>
    </message>
    <message>
        <source>Paused the schedule.</source>
        <translation>Zeitplan pausiert.</translation>
    </message>
    <message>
        <source>Resumed the schedule.</source>
        <translation>Zeitplan fortgesetzt.</translation>
    </message>
    <message>
        <source>The pipeline &quot;%1&quot; is already running.</source>
        <translation>Die Pipeline „%1“ läuft bereits.</translation>
    </message>
    <message>
        <source>Wait until that sync ends, or cancel it.</source>
        <translation>Warten Sie, bis dieser Abgleich endet, oder brechen Sie ihn ab.</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>Eingereiht</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Succeeded</source>
        <translation>Erfolgreich</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>Zurückgehalten</translation>
    </message>
    <message>
        <source>Canceled</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Ausgelassen</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Vollständig</translation>
    </message>
    <message>
        <source>Incremental</source>
        <translation>Inkrementell</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Re-sync</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Warten</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Lesen</translation>
    </message>
    <message>
        <source>Loading</source>
        <translation>Laden</translation>
    </message>
    <message>
        <source>Publishing</source>
        <translation>Veröffentlichen</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>There is no unlocked keychain to keep the password in.</source>
        <translation>Es gibt keinen entsperrten Schlüsselbund für das Passwort.</translation>
    </message>
    <message>
        <source>Write &apos;${NAME}&apos; in its place, and set that environment variable.</source>
        <translation>Schreiben Sie stattdessen &apos;${NAME}&apos;, und setzen Sie diese Umgebungsvariable.</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>die Datei ist leer</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is kept in the keychain, which is locked, absent or has lost it.</source>
        <translation>„%1“ liegt im Schlüsselbund, der aber gesperrt ist, fehlt oder den Eintrag verloren hat.</translation>
    </message>
    <message>
        <source>Unlock the keychain, or run Penstock in the desktop session that has it.</source>
        <translation>Entsperren Sie den Schlüsselbund, oder starten Sie Penstock in der Desktop-Sitzung, die ihn hat.</translation>
    </message>
    <message>
        <source>The password &quot;%1&quot; is not in the keychain, or the keychain is locked.</source>
        <translation>Das Passwort „%1“ ist nicht im Schlüsselbund, oder dieser ist gesperrt.</translation>
    </message>
    <message>
        <source>Unlock the keychain, enter the password again, or use ${NAME} and an environment variable.</source>
        <translation>Entsperren Sie den Schlüsselbund, geben Sie das Passwort erneut ein, oder verwenden Sie ${NAME} und eine Umgebungsvariable.</translation>
    </message>
    <message>
        <source>The environment variable %1 has no value.</source>
        <translation>Die Umgebungsvariable %1 hat keinen Wert.</translation>
    </message>
    <message>
        <source>Set it before Penstock starts.</source>
        <translation>Setzen Sie sie, bevor Penstock startet.</translation>
    </message>
    <message>
        <source>Removed %1.</source>
        <translation>%1 entfernt.</translation>
    </message>
    <message>
        <source>Removed %1, which was &quot;%2&quot;.</source>
        <translation>%1 entfernt, zuvor „%2“.</translation>
    </message>
    <message>
        <source>Changed %1.</source>
        <translation>%1 geändert.</translation>
    </message>
    <message>
        <source>Set %1 to &quot;%2&quot;.</source>
        <translation>%1 auf „%2“ gesetzt.</translation>
    </message>
    <message>
        <source>Changed %1 from &quot;%2&quot; to &quot;%3&quot;.</source>
        <translation>%1 von „%2“ in „%3“ geändert.</translation>
    </message>
    <message>
        <source>Switched the field &quot;%1&quot; from %2 to %3.</source>
        <translation>Feld „%1“ von %2 auf %3 umgestellt.</translation>
    </message>
    <message>
        <source>Removed from the pipeline&apos;s settings.</source>
        <translation>Aus den Einstellungen der Pipeline entfernt.</translation>
    </message>
    <message>
        <source>Added.</source>
        <translation>Hinzugefügt.</translation>
    </message>
    <message>
        <source>Source: </source>
        <translation>Quelle: </translation>
    </message>
    <message>
        <source>Destination %1: </source>
        <translation>Ziel %1: </translation>
    </message>
    <message>
        <source>Object %1: </source>
        <translation>Objekt %1: </translation>
    </message>
    <message>
        <source>Salt of %1</source>
        <translation>Salt von %1</translation>
    </message>
    <message>
        <source>Enter password</source>
        <translation>Passwort eingeben</translation>
    </message>
    <message>
        <source>No keychain holds this password. Penstock never writes one to a file.</source>
        <translation>Kein Schlüsselbund enthält dieses Passwort. Penstock schreibt Passwörter nie in eine Datei.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Fortfahren</translation>
    </message>
    <message>
        <source>Saved to %1.</source>
        <translation>In %1 gespeichert.</translation>
    </message>
    <message>
        <source>Keep it like a password: whoever has it can test guesses against hashed values.</source>
        <translation>Hüten Sie es wie ein Passwort: Wer es hat, kann Vermutungen an gehashten Werten überprüfen.</translation>
    </message>
    <message>
        <source>Export salt</source>
        <translation>Salt exportieren</translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation>Die Datei kann nicht geschrieben werden: %1.</translation>
    </message>
    <message>
        <source>Choose another folder, or make room on the disk.</source>
        <translation>Wählen Sie einen anderen Ordner, oder schaffen Sie Platz auf dem Datenträger.</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 Min.</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 Std.</translation>
    </message>
    <message>
        <source>%1 days</source>
        <translation>%1 Tg.</translation>
    </message>
    <message>
        <source>1 row</source>
        <translation>1 Zeile</translation>
    </message>
    <message>
        <source>%1 rows</source>
        <translation>%1 Zeilen</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>in %1</translation>
    </message>
    <message>
        <source>just now</source>
        <translation>gerade eben</translation>
    </message>
    <message>
        <source>%1 ago</source>
        <translation>vor %1</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>Replicate</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Hash</source>
        <translation>Hashen</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Auslassen</translation>
    </message>
    <message>
        <source>Only when started</source>
        <translation>Nur auf Anforderung</translation>
    </message>
    <message>
        <source>Cron: %1</source>
        <translation>Cron: %1</translation>
    </message>
    <message>
        <source>Every %1</source>
        <translation>Alle %1</translation>
    </message>
    <message>
        <source>Retry in %1</source>
        <translation>Erneut in %1</translation>
    </message>
    <message>
        <source>%1, %2%</source>
        <translation>%1, %2 %</translation>
    </message>
    <message>
        <source>%1 rows/s</source>
        <translation>%1 Zeilen/s</translation>
    </message>
    <message>
        <source>%1, about %2 left</source>
        <translation>%1, noch etwa %2</translation>
    </message>
    <message>
        <source>The source no longer has this object. Untick it.</source>
        <translation>Dieses Objekt gibt es in der Quelle nicht mehr. Wählen Sie es ab.</translation>
    </message>
    <message>
        <source>Tick at least one object.</source>
        <translation>Wählen Sie mindestens ein Objekt.</translation>
    </message>
    <message>
        <source>Enter password…</source>
        <translation>Passwort eingeben…</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>Freigeben</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Edit object</source>
        <translation>Objekt bearbeiten</translation>
    </message>
    <message>
        <source>Review…</source>
        <translation>Prüfen…</translation>
    </message>
    <message>
        <source>This pipeline cannot sync until you enter its password.</source>
        <translation>Diese Pipeline kann erst abgleichen, wenn Sie ihr Passwort eingeben.</translation>
    </message>
    <message>
        <source>Approve if the source really lost them. Discard leaves the table as it is.</source>
        <translation>Geben Sie frei, wenn die Zeilen wirklich aus der Quelle entfernt wurden. Verwerfen lässt die Tabelle, wie sie ist.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more hold(s) after this one.</source>
        <translation>
            <numerusform>Danach wartet noch %Ln weitere Löschung.</numerusform>
            <numerusform>Danach warten noch %Ln weitere Löschungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: this sync would delete %2 of the %3 rows in %4, so it is held.</source>
        <translation>%1: Dieser Abgleich würde %2 der %3 Zeilen in %4 löschen und wird daher zurückgehalten.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more run(s) failed; see Objects.</source>
        <translation>
            <numerusform>%Ln weiterer Lauf ist fehlgeschlagen; siehe Objekte.</numerusform>
            <numerusform>%Ln weitere Läufe sind fehlgeschlagen; siehe Objekte.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln new field(s) in the source, blocked until you decide: %1</source>
        <translation>
            <numerusform>%Ln neues Feld in der Quelle ist gesperrt, bis Sie entscheiden: %1</numerusform>
            <numerusform>%Ln neue Felder in der Quelle sind gesperrt, bis Sie entscheiden: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more note(s) in Runs.</source>
        <translation>
            <numerusform>%Ln weiterer Hinweis unter Läufe.</numerusform>
            <numerusform>%Ln weitere Hinweise unter Läufe.</numerusform>
        </translation>
    </message>
    <message>
        <source>SQL query</source>
        <translation>SQL-Abfrage</translation>
    </message>
    <message>
        <source>Read-only SQL. Ctrl+Enter runs it.</source>
        <translation>Nur lesendes SQL. Strg+Eingabe führt es aus.</translation>
    </message>
    <message>
        <source>No tables yet</source>
        <translation>Noch keine Tabellen</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>Läuft…</translation>
    </message>
    <message>
        <source>Rows %1 to %2</source>
        <translation>Zeilen %1 bis %2</translation>
    </message>
    <message>
        <source>Pick a table, or write a query.</source>
        <translation>Wählen Sie eine Tabelle, oder schreiben Sie eine Abfrage.</translation>
    </message>
    <message>
        <source>No rows.</source>
        <translation>Keine Zeilen.</translation>
    </message>
    <message>
        <source>Destination</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tabellen</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>Aus&amp;führen</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Vorige Seite</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Nächste Seite</translation>
    </message>
    <message>
        <source>Edit the destinations</source>
        <translation>Ziele bearbeiten</translation>
    </message>
    <message>
        <source>Protection</source>
        <translation>Schutz</translation>
    </message>
    <message>
        <source>All fields as they are</source>
        <translation>Alle Felder unverändert</translation>
    </message>
    <message>
        <source>%1 hashed, %2 skipped</source>
        <translation>%1 gehasht, %2 ausgelassen</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>%1 read</source>
        <translation>%1 gelesen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln object(s)</source>
        <translation>
            <numerusform>%Ln Objekt</numerusform>
            <numerusform>%Ln Objekte</numerusform>
        </translation>
    </message>
    <message>
        <source>Every table</source>
        <translation>Jede Tabelle</translation>
    </message>
    <message>
        <source>%1 to go</source>
        <translation>Noch %1</translation>
    </message>
    <message>
        <source>%1 not synced</source>
        <translation>%1 nicht abgeglichen</translation>
    </message>
    <message>
        <source>Nothing read</source>
        <translation>Nichts gelesen</translation>
    </message>
    <message>
        <source>%1 loaded</source>
        <translation>%1 geladen</translation>
    </message>
    <message>
        <source>Edit the source</source>
        <translation>Quelle bearbeiten</translation>
    </message>
    <message>
        <source>Choose objects and sync modes</source>
        <translation>Objekte und Abgleichsarten wählen</translation>
    </message>
    <message>
        <source>Choose fields to hash or skip</source>
        <translation>Felder zum Hashen oder Auslassen wählen</translation>
    </message>
    <message>
        <source>Decide later</source>
        <translation>Später entscheiden</translation>
    </message>
    <message>
        <source>Choose what becomes of each, from the next sync on.</source>
        <translation>Wählen Sie, was ab dem nächsten Abgleich mit jedem geschieht.</translation>
    </message>
    <message>
        <source>The pipeline will then list its tables, and no longer pick up new ones by itself.</source>
        <translation>Die Pipeline führt ihre Tabellen dann einzeln auf und übernimmt neue nicht mehr von selbst.</translation>
    </message>
    <message>
        <source>New fields</source>
        <translation>Neue Felder</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Edit objects</source>
        <translation>Objekte bearbeiten</translation>
    </message>
    <message>
        <source>Reads and loads the selected object whole. Its table stays in place.</source>
        <translation>Liest und lädt das ausgewählte Objekt ganz. Seine Tabelle bleibt bestehen.</translation>
    </message>
    <message>
        <source>The source&apos;s tables appear here with the first sync.</source>
        <translation>Die Tabellen der Quelle erscheinen hier mit dem ersten Abgleich.</translation>
    </message>
    <message>
        <source>No object matches.</source>
        <translation>Kein Objekt passt.</translation>
    </message>
    <message>
        <source>Not synced yet</source>
        <translation>Nie abgeglichen</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>Sync mode</source>
        <translation>Abgleichsart</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Last sync</source>
        <translation>Letzter Abgleich</translation>
    </message>
    <message>
        <source>Loaded</source>
        <translation>Geladen</translation>
    </message>
    <message>
        <source>Cursor</source>
        <translation>Cursor</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>Search objects</source>
        <translation>Objekte suchen</translation>
    </message>
    <message>
        <source>&amp;Re-sync</source>
        <translation>&amp;Neu laden</translation>
    </message>
    <message>
        <source>Pipeline file: %1</source>
        <translation>Pipeline-Datei: %1</translation>
    </message>
    <message>
        <source>Schema</source>
        <translation>Schema</translation>
    </message>
    <message>
        <source>Table prefix</source>
        <translation>Tabellenpräfix</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Testen</translation>
    </message>
    <message>
        <source>Destination “%1”</source>
        <translation>Ziel „%1“</translation>
    </message>
    <message>
        <source>Export salt…</source>
        <translation>Salt exportieren…</translation>
    </message>
    <message>
        <source>Every change of this pipeline&apos;s settings is recorded here.</source>
        <translation>Jede Änderung an den Einstellungen dieser Pipeline wird hier festgehalten.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Benutzer</translation>
    </message>
    <message>
        <source>Audit log</source>
        <translation>Audit-Protokoll</translation>
    </message>
    <message>
        <source>Runs that have finished</source>
        <translation>Beendete Läufe</translation>
    </message>
    <message>
        <source>Last success</source>
        <translation>Letzter Erfolg</translation>
    </message>
    <message>
        <source>Next sync</source>
        <translation>Nächster Abgleich</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>Zeitplan</translation>
    </message>
    <message>
        <source>Current sync</source>
        <translation>Laufender Abgleich</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>Took %1</source>
        <translation>Dauer: %1</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Verbinden…</translation>
    </message>
    <message>
        <source>%1 of %2 runs done</source>
        <translation>%1 von %2 fertig</translation>
    </message>
    <message>
        <source>There is already a pipeline with this name.</source>
        <translation>Es gibt bereits eine Pipeline mit diesem Namen.</translation>
    </message>
    <message>
        <source>Two destinations are named “%1”.</source>
        <translation>Zwei Ziele heißen „%1“.</translation>
    </message>
    <message>
        <source>Testing the connection…</source>
        <translation>Die Verbindung wird getestet…</translation>
    </message>
    <message>
        <source>Destinations</source>
        <translation>Ziele</translation>
    </message>
    <message>
        <source>The destination&apos;s default</source>
        <translation>Die Vorgabe des Ziels</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>After its connector or connection</source>
        <translation>Nach Konnektor oder Verbindung</translation>
    </message>
    <message>
        <source>Take over existing tables of the same name</source>
        <translation>Vorhandene gleichnamige Tabellen übernehmen</translation>
    </message>
    <message>
        <source>Show name, salt and existing tables</source>
        <translation>Name, Salt und vorhandene Tabellen anzeigen</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Generated for this destination</source>
        <translation>Wird für dieses Ziel erzeugt</translation>
    </message>
    <message>
        <source>Locked, because tables have been loaded here.</source>
        <translation>Gesperrt, weil hier schon Tabellen geladen wurden.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Salt</source>
        <translation>Salt</translation>
    </message>
    <message>
        <source>Fields hashed with the same salt can be joined.</source>
        <translation>Felder, die mit demselben Salt gehasht sind, lassen sich verknüpfen.</translation>
    </message>
    <message>
        <source>Their rows are replaced. Otherwise Penstock refuses to touch them.</source>
        <translation>Ihre Zeilen werden ersetzt. Andernfalls rührt Penstock sie nicht an.</translation>
    </message>
    <message>
        <source>New destination</source>
        <translation>Neues Ziel</translation>
    </message>
    <message>
        <source>Add a destination</source>
        <translation>Ziel hinzufügen</translation>
    </message>
    <message>
        <source>Remove this one</source>
        <translation>Dieses entfernen</translation>
    </message>
    <message>
        <source>Reading the source&apos;s objects…</source>
        <translation>Die Objekte der Quelle werden gelesen…</translation>
    </message>
    <message>
        <source>The source&apos;s objects have not been read yet.</source>
        <translation>Die Objekte der Quelle wurden noch nicht gelesen.</translation>
    </message>
    <message>
        <source>The source&apos;s objects could not be read</source>
        <translation>Die Objekte der Quelle konnten nicht gelesen werden</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Every table, in full, including later ones</source>
        <translation>Jede Tabelle, vollständig, auch spätere</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Filtered</source>
        <translation>Gefiltert</translation>
    </message>
    <message>
        <source>Hashed</source>
        <translation>Gehasht</translation>
    </message>
    <message>
        <source>Pipeline name</source>
        <translation>Name der Pipeline</translation>
    </message>
    <message>
        <source>In the schema %1</source>
        <translation>Im Schema %1</translation>
    </message>
    <message>
        <source>Table names begin with %1</source>
        <translation>Tabellennamen beginnen mit %1</translation>
    </message>
    <message>
        <source>Takes over existing tables</source>
        <translation>Übernimmt vorhandene Tabellen</translation>
    </message>
    <message>
        <source>Start date</source>
        <translation>Startdatum</translation>
    </message>
    <message>
        <source>Synced automatically</source>
        <translation>Werden automatisch abgeglichen</translation>
    </message>
    <message>
        <source>Blocked until added</source>
        <translation>Gesperrt, bis sie hinzugefügt werden</translation>
    </message>
    <message>
        <source>Sync</source>
        <translation>Abgleich</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>Intervall</translation>
    </message>
    <message>
        <source>Such as 15m, 6h or 1d; at least one minute.</source>
        <translation>Etwa 15m, 6h oder 1d; mindestens eine Minute.</translation>
    </message>
    <message>
        <source>Cron expression</source>
        <translation>Cron-Ausdruck</translation>
    </message>
    <message>
        <source>Minute, hour, day, month and weekday. “0 6 * * 1-5” is 6:00 on weekdays.</source>
        <translation>Minute, Stunde, Tag, Monat und Wochentag. „0 6 * * 1-5“ ist montags bis freitags um 6:00 Uhr.</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>Zeitzone</translation>
    </message>
    <message>
        <source>Enter a cron expression.</source>
        <translation>Geben Sie einen Cron-Ausdruck ein.</translation>
    </message>
    <message>
        <source>Only from</source>
        <translation>Erst ab</translation>
    </message>
    <message>
        <source>Locked, because the pipeline has run.</source>
        <translation>Gesperrt, weil die Pipeline schon gelaufen ist.</translation>
    </message>
    <message>
        <source>Leaves out rows whose cursor is older. It cannot change after the first sync.</source>
        <translation>Lässt Zeilen aus, deren Cursor älter ist. Nach dem ersten Abgleich nicht mehr änderbar.</translation>
    </message>
    <message>
        <source>Sync them automatically</source>
        <translation>Automatisch abgleichen</translation>
    </message>
    <message>
        <source>Block them until I add them</source>
        <translation>Sperren, bis ich sie hinzufüge</translation>
    </message>
    <message>
        <source>For fields that appear in the source later.</source>
        <translation>Für Felder, die später in der Quelle auftauchen.</translation>
    </message>
    <message>
        <source>Concurrency</source>
        <translation>Parallelität</translation>
    </message>
    <message>
        <source>The most operations that are open against the source at once.</source>
        <translation>So viele Vorgänge laufen höchstens gleichzeitig auf der Quelle.</translation>
    </message>
    <message>
        <source>Next: %1, then %2, by this computer&apos;s clock.</source>
        <translation>Als Nächstes: %1, dann %2, nach der Uhr dieses Rechners.</translation>
    </message>
    <message>
        <source>Schedules run while Penstock is open or in the tray.</source>
        <translation>Zeitpläne laufen, solange Penstock geöffnet oder im Infobereich ist.</translation>
    </message>
    <message>
        <source>At an interval</source>
        <translation>In einem Intervall</translation>
    </message>
    <message>
        <source>At set times (cron)</source>
        <translation>Zu festen Zeiten (Cron)</translation>
    </message>
    <message>
        <source>This computer&apos;s</source>
        <translation>Die dieses Rechners</translation>
    </message>
    <message>
        <source>Rows per sync</source>
        <translation>Zeilen je Abgleich</translation>
    </message>
    <message numerus="yes">
        <source>%1 loaded in the last %Ln sync(s)</source>
        <translation>
            <numerusform>%1 geladen in %Ln Abgleich</numerusform>
            <numerusform>%1 geladen in den letzten %Ln Abgleichen</numerusform>
        </translation>
    </message>
    <message>
        <source>DuckDB cannot open the file: %1</source>
        <translation>DuckDB kann die Datei nicht öffnen: %1</translation>
    </message>
    <message>
        <source>Set &quot;%1&quot; to hash, skip or replicate in the object&apos;s fields.</source>
        <translation>Setzen Sie „%1“ in den Feldern des Objekts auf hash, skip oder replicate.</translation>
    </message>
    <message>
        <source>The table was dropped from the destination, so it is loaded anew.</source>
        <translation>Die Tabelle wurde im Ziel gelöscht und wird daher neu geladen.</translation>
    </message>
    <message>
        <source>The table was behind, after a failed sync or a restore, and catches up from kept change logs.</source>
        <translation>Die Tabelle lag nach einem fehlgeschlagenen Abgleich oder einer Wiederherstellung zurück und holt aus aufbewahrten Änderungsprotokollen auf.</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>The file is not UTF-8 text.</source>
        <translation>Die Datei ist kein UTF-8-Text.</translation>
    </message>
    <message>
        <source>Save it as UTF-8.</source>
        <translation>Speichern Sie sie als UTF-8.</translation>
    </message>
    <message>
        <source>OpenSSL cannot compute SHA-256.</source>
        <translation>OpenSSL kann SHA-256 nicht berechnen.</translation>
    </message>
    <message>
        <source>What changed</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Check the path, its permissions and the room on its disk.</source>
        <translation>Prüfen Sie den Pfad, seine Zugriffsrechte und den freien Speicherplatz.</translation>
    </message>
    <message>
        <source>%1 is a file, not a folder.</source>
        <translation>%1 ist eine Datei, kein Ordner.</translation>
    </message>
    <message>
        <source>Choose the folder that holds it.</source>
        <translation>Wählen Sie den Ordner, der sie enthält.</translation>
    </message>
    <message>
        <source>You may not write in %1.</source>
        <translation>Sie dürfen in %1 nicht schreiben.</translation>
    </message>
    <message>
        <source>Choose another folder, or change its permissions.</source>
        <translation>Wählen Sie einen anderen Ordner, oder ändern Sie seine Zugriffsrechte.</translation>
    </message>
    <message>
        <source>The path &quot;%1&quot; is not inside the folder.</source>
        <translation>Der Pfad „%1“ liegt nicht im Ordner.</translation>
    </message>
    <message>
        <source>Write it relative to the folder, and without &quot;..&quot;.</source>
        <translation>Schreiben Sie ihn relativ zum Ordner und ohne „..“.</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; is not UTF-8.</source>
        <translation>Der Name „%1“ ist kein UTF-8.</translation>
    </message>
    <message>
        <source>Rename it.</source>
        <translation>Ändern Sie den Namen.</translation>
    </message>
    <message>
        <source>Check its spelling and letter case, and that this user may open it.</source>
        <translation>Prüfen Sie die Schreibweise, auch Groß- und Kleinschreibung, und ob dieser Benutzer Zugriff hat.</translation>
    </message>
    <message>
        <source>It may have been moved or removed just now. Sync again.</source>
        <translation>Die Datei wurde vielleicht gerade verschoben oder entfernt. Gleichen Sie erneut ab.</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Open the folder</source>
        <translation>Ordner öffnen</translation>
    </message>
    <message>
        <source>Write files</source>
        <translation>Dateien schreiben</translation>
    </message>
    <message>
        <source>DuckDB failed part of the way through the rows.</source>
        <translation>DuckDB ist mitten in den Zeilen gescheitert.</translation>
    </message>
    <message>
        <source>Select all of them in DuckDB itself to see why.</source>
        <translation>Fragen Sie alle Zeilen in DuckDB selbst ab, um den Grund zu sehen.</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>* stands for any letters in a name, and ** for any folders.</source>
        <translation>* steht für beliebige Zeichen in einem Namen, ** für beliebige Ordner.</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Zusammenführen</translation>
    </message>
    <message>
        <source>upsert replaces rows of the same key. append keeps the rows of every version of a file.</source>
        <translation>upsert ersetzt Zeilen mit gleichem Schlüssel. append behält die Zeilen jeder Version einer Datei.</translation>
    </message>
    <message>
        <source>Reference file</source>
        <translation>Referenzdatei</translation>
    </message>
    <message>
        <source>The file that the preview shows. Without one, the newest.</source>
        <translation>Die Datei, die die Vorschau zeigt. Ohne Angabe die neueste.</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>auto goes by each file&apos;s extension.</source>
        <translation>auto richtet sich nach der Endung jeder Datei.</translation>
    </message>
    <message>
        <source>Delimiter</source>
        <translation>Trennzeichen</translation>
    </message>
    <message>
        <source>CSV: one character, or tab. Found by itself if empty.</source>
        <translation>CSV: ein Zeichen oder tab. Bleibt es leer, wird es erkannt.</translation>
    </message>
    <message>
        <source>Quotes</source>
        <translation>Anführungszeichen</translation>
    </message>
    <message>
        <source>CSV: none if quotes are ordinary text in these files.</source>
        <translation>CSV: none, wenn Anführungszeichen in diesen Dateien gewöhnlicher Text sind.</translation>
    </message>
    <message>
        <source>Header line</source>
        <translation>Kopfzeile</translation>
    </message>
    <message>
        <source>CSV and Excel: 0 if there is no header. Found by itself if empty.</source>
        <translation>CSV und Excel: 0, wenn es keine Kopfzeile gibt. Bleibt es leer, wird sie erkannt.</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Kodierung</translation>
    </message>
    <message>
        <source>For text that is not UTF-8.</source>
        <translation>Für Text, der nicht UTF-8 ist.</translation>
    </message>
    <message>
        <source>Decimal separator</source>
        <translation>Dezimaltrennzeichen</translation>
    </message>
    <message>
        <source>Needed only if the values leave it open.</source>
        <translation>Nur nötig, wenn die Werte es offenlassen.</translation>
    </message>
    <message>
        <source>Date order</source>
        <translation>Datumsreihenfolge</translation>
    </message>
    <message>
        <source>Whether 03/04/2025 has the day or the month first.</source>
        <translation>Ob in 03/04/2025 der Tag oder der Monat vorn steht.</translation>
    </message>
    <message>
        <source>Words for no value</source>
        <translation>Wörter für „kein Wert“</translation>
    </message>
    <message>
        <source>Read as NULL. Separate them with commas.</source>
        <translation>Werden als NULL gelesen. Trennen Sie sie mit Kommas.</translation>
    </message>
    <message>
        <source>Rows of totals</source>
        <translation>Summenzeilen</translation>
    </message>
    <message>
        <source>CSV and Excel: what to do with a row labelled Total.</source>
        <translation>CSV und Excel: was mit einer Zeile geschieht, die mit Summe oder Total beschriftet ist.</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Blatt</translation>
    </message>
    <message>
        <source>Excel: its name or number.</source>
        <translation>Excel: sein Name oder seine Nummer.</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>Excel: the cells to read.</source>
        <translation>Excel: die zu lesenden Zellen.</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Datensätze</translation>
    </message>
    <message>
        <source>JSON and XML: the path to the records.</source>
        <translation>JSON und XML: der Pfad zu den Datensätzen.</translation>
    </message>
    <message>
        <source>Nested values</source>
        <translation>Verschachtelte Werte</translation>
    </message>
    <message>
        <source>JSON and XML: keep them as JSON, or flatten them into columns.</source>
        <translation>JSON und XML: als JSON behalten oder in Spalten auflösen.</translation>
    </message>
    <message>
        <source>CSV, JSON, Parquet, Excel and XML in a folder, in S3, or on SFTP or FTP</source>
        <translation>CSV, JSON, Parquet, Excel und XML in einem Ordner, in S3 oder auf SFTP oder FTP</translation>
    </message>
    <message>
        <source>Choose a folder on this machine, or paste an `s3://`, `sftp://`, `ftp://` or `ftps://` URL.

**As a source**, each object is a pattern such as `orders_*.csv`. Only new and changed files are read, and none is moved or deleted.

**As a destination**, each object gets a folder of Parquet, CSV, JSON Lines or XML files.</source>
        <translation>Wählen Sie einen Ordner auf diesem Rechner, oder fügen Sie eine URL mit `s3://`, `sftp://`, `ftp://` oder `ftps://` ein.

**Als Quelle** ist jedes Objekt ein Muster wie `orders_*.csv`. Nur neue und geänderte Dateien werden gelesen, und keine wird verschoben oder gelöscht.

**Als Ziel** erhält jedes Objekt einen Ordner mit Parquet-, CSV-, JSON-Lines- oder XML-Dateien.</translation>
    </message>
    <message>
        <source>The listing of %1 has a line that cannot be read: &quot;%2&quot;</source>
        <translation>Die Auflistung von %1 hat eine unlesbare Zeile: „%2“</translation>
    </message>
    <message>
        <source>Rename any file with a line break in its name, or set the server to list in the Unix or MS-DOS style, in English.</source>
        <translation>Benennen Sie Dateien mit Zeilenumbruch im Namen um, oder lassen Sie den Server im Unix- oder MS-DOS-Stil auf Englisch auflisten.</translation>
    </message>
    <message>
        <source>FTP cannot name &quot;%1&quot;, as it has a line break or another control character.</source>
        <translation>FTP kann „%1“ nicht benennen, da der Name einen Zeilenumbruch oder ein anderes Steuerzeichen enthält.</translation>
    </message>
    <message>
        <source>Use another name, or SFTP.</source>
        <translation>Verwenden Sie einen anderen Namen oder SFTP.</translation>
    </message>
    <message>
        <source>The user name or the password has a line break.</source>
        <translation>Der Benutzername oder das Passwort enthält einen Zeilenumbruch.</translation>
    </message>
    <message>
        <source>Remove it.</source>
        <translation>Entfernen Sie ihn.</translation>
    </message>
    <message>
        <source>An ftps:// URL always uses TLS.</source>
        <translation>Eine ftps://-URL verwendet immer TLS.</translation>
    </message>
    <message>
        <source>Use ftp://, or leave out &quot;tls&quot;.</source>
        <translation>Verwenden Sie ftp://, oder lassen Sie „tls“ weg.</translation>
    </message>
    <message>
        <source>The server did not let the user sign in: %1</source>
        <translation>Der Server hat die Anmeldung abgelehnt: %1</translation>
    </message>
    <message>
        <source>The server does not offer TLS, so the password was not sent.</source>
        <translation>Der Server bietet kein TLS an, daher wurde das Passwort nicht gesendet.</translation>
    </message>
    <message>
        <source>Use SFTP if the server has it. To send everything unencrypted, set &quot;tls&quot; to off.</source>
        <translation>Verwenden Sie SFTP, wenn der Server es anbietet. Um alles unverschlüsselt zu senden, setzen Sie „tls“ auf off.</translation>
    </message>
    <message>
        <source>The server does not start with TLS on this port.</source>
        <translation>Der Server beginnt auf diesem Port nicht mit TLS.</translation>
    </message>
    <message>
        <source>Use ftp://, which asks for TLS once it has connected.</source>
        <translation>Verwenden Sie ftp://, das TLS nach dem Verbinden anfordert.</translation>
    </message>
    <message>
        <source>The server does not answer as an FTP server: %1</source>
        <translation>Der Server antwortet nicht wie ein FTP-Server: %1</translation>
    </message>
    <message>
        <source>Check the port. For an SSH server, use sftp://.</source>
        <translation>Prüfen Sie den Port. Verwenden Sie für einen SSH-Server sftp://.</translation>
    </message>
    <message>
        <source>The &quot;host_key&quot; is not a SHA256 fingerprint.</source>
        <translation>Der „host_key“ ist kein SHA256-Fingerabdruck.</translation>
    </message>
    <message>
        <source>Leave it out and test the connection, which shows the server&apos;s fingerprint.</source>
        <translation>Lassen Sie ihn weg und testen Sie die Verbindung; das zeigt den Fingerabdruck des Servers.</translation>
    </message>
    <message>
        <source>The server&apos;s key %1 is revoked in ~/.ssh/known_hosts.</source>
        <translation>Der Schlüssel %1 des Servers ist in ~/.ssh/known_hosts widerrufen.</translation>
    </message>
    <message>
        <source>Tell the server&apos;s administrator.</source>
        <translation>Informieren Sie die Administration des Servers.</translation>
    </message>
    <message>
        <source>This server is not known yet. Its key has the fingerprint %1.</source>
        <translation>Dieser Server ist noch nicht bekannt. Sein Schlüssel hat den Fingerabdruck %1.</translation>
    </message>
    <message>
        <source>If its administrator confirms that, approve the key: give the fingerprint as &quot;host_key&quot;.</source>
        <translation>Wenn seine Administration das bestätigt, geben Sie den Schlüssel frei: Tragen Sie den Fingerabdruck als „host_key“ ein.</translation>
    </message>
    <message>
        <source>The server&apos;s key has changed, so another machine may be posing as it. Its fingerprint is now %1.</source>
        <translation>Der Schlüssel des Servers hat sich geändert; vielleicht gibt sich ein anderer Rechner für ihn aus. Sein Fingerabdruck ist jetzt %1.</translation>
    </message>
    <message>
        <source>Ask its administrator. Only if the change is theirs, replace the key in %1.</source>
        <translation>Fragen Sie seine Administration. Ersetzen Sie den Schlüssel in %1 nur, wenn die Änderung von ihr stammt.</translation>
    </message>
    <message>
        <source>There is neither a &quot;path&quot; nor a &quot;url&quot;.</source>
        <translation>Es gibt weder „path“ noch „url“.</translation>
    </message>
    <message>
        <source>There is both a &quot;path&quot; and a &quot;url&quot;.</source>
        <translation>Es gibt sowohl „path“ als auch „url“.</translation>
    </message>
    <message>
        <source>Give exactly one: &quot;path&quot; for a folder on this machine, or &quot;url&quot; for S3, SFTP or FTP.</source>
        <translation>Geben Sie genau eines an: „path“ für einen Ordner auf diesem Rechner oder „url“ für S3, SFTP oder FTP.</translation>
    </message>
    <message>
        <source>The &quot;path&quot; is a URL.</source>
        <translation>„path“ ist eine URL.</translation>
    </message>
    <message>
        <source>Give it as &quot;url&quot; instead.</source>
        <translation>Geben Sie sie stattdessen als „url“ an.</translation>
    </message>
    <message>
        <source>The URL cannot be read.</source>
        <translation>Die URL ist nicht lesbar.</translation>
    </message>
    <message>
        <source>Write it as s3://bucket/prefix, sftp://user@host/folder, ftp://user@host/folder or ftps://user@host/folder. For a folder on this machine, use &quot;path&quot;.</source>
        <translation>Schreiben Sie sie als s3://bucket/prefix, sftp://user@host/folder, ftp://user@host/folder oder ftps://user@host/folder. Verwenden Sie für einen Ordner auf diesem Rechner „path“.</translation>
    </message>
    <message>
        <source>A folder on this machine. Give this or a URL.</source>
        <translation>Ein Ordner auf diesem Rechner. Geben Sie ihn oder eine URL an.</translation>
    </message>
    <message>
        <source>A folder elsewhere. It starts with s3://, sftp://, ftp:// or ftps://.</source>
        <translation>Ein Ordner anderswo. Beginnt mit s3://, sftp://, ftp:// oder ftps://.</translation>
    </message>
    <message>
        <source>For SFTP and FTP.</source>
        <translation>Für SFTP und FTP.</translation>
    </message>
    <message>
        <source>Access key ID</source>
        <translation>Zugriffsschlüssel-ID</translation>
    </message>
    <message>
        <source>For S3.</source>
        <translation>Für S3.</translation>
    </message>
    <message>
        <source>Secret access key</source>
        <translation>Geheimer Zugriffsschlüssel</translation>
    </message>
    <message>
        <source>Endpoint</source>
        <translation>Endpunkt</translation>
    </message>
    <message>
        <source>For an S3 store other than Amazon&apos;s.</source>
        <translation>Für einen anderen S3-Speicher als den von Amazon.</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Region</translation>
    </message>
    <message>
        <source>For S3. If it is left out, Amazon is asked for the bucket&apos;s.</source>
        <translation>Für S3. Fehlt sie, wird Amazon nach der Region des Buckets gefragt.</translation>
    </message>
    <message>
        <source>Session token</source>
        <translation>Sitzungstoken</translation>
    </message>
    <message>
        <source>For S3 keys that are temporary.</source>
        <translation>Für befristete S3-Schlüssel.</translation>
    </message>
    <message>
        <source>Credentials</source>
        <translation>Zugangsdaten</translation>
    </message>
    <message>
        <source>For S3. none is for public buckets. machine takes those of this machine: its AWS variables, its AWS profile, or its role in the cloud.</source>
        <translation>Für S3. none gilt für öffentliche Buckets. machine nimmt die dieses Rechners: seine AWS-Variablen, sein AWS-Profil oder seine Rolle in der Cloud.</translation>
    </message>
    <message>
        <source>Private key</source>
        <translation>Privater Schlüssel</translation>
    </message>
    <message>
        <source>For SFTP, in OpenSSH or PEM format.</source>
        <translation>Für SFTP, im OpenSSH- oder PEM-Format.</translation>
    </message>
    <message>
        <source>Key&apos;s passphrase</source>
        <translation>Passphrase des Schlüssels</translation>
    </message>
    <message>
        <source>Host key</source>
        <translation>Hostschlüssel</translation>
    </message>
    <message>
        <source>For SFTP: the fingerprint that you approved. Without it, the server must be in ~/.ssh/known_hosts.</source>
        <translation>Für SFTP: der Fingerabdruck, den Sie freigegeben haben. Ohne ihn muss der Server in ~/.ssh/known_hosts stehen.</translation>
    </message>
    <message>
        <source>For FTP and S3. auto verifies every server that is not on this machine. encrypt does not check who the server is.</source>
        <translation>Für FTP und S3. auto prüft jeden Server, der nicht auf diesem Rechner läuft. encrypt prüft nicht, wer der Server ist.</translation>
    </message>
    <message>
        <source>The connection failed: %1</source>
        <translation>Die Verbindung ist gescheitert: %1</translation>
    </message>
    <message>
        <source>Check the host and port, that the server is running, and that no firewall is in between.</source>
        <translation>Prüfen Sie Host und Port, ob der Server läuft und ob eine Firewall dazwischenliegt.</translation>
    </message>
    <message>
        <source>The server&apos;s certificate cannot be trusted: %1</source>
        <translation>Dem Zertifikat des Servers ist nicht zu trauen: %1</translation>
    </message>
    <message>
        <source>Use the host name that the certificate is made out to. If its authority is a private one, give that authority&apos;s certificate as &quot;ca_file&quot;.</source>
        <translation>Verwenden Sie den Hostnamen, auf den das Zertifikat ausgestellt ist. Ist seine Zertifizierungsstelle privat, geben Sie deren Zertifikat als „ca_file“ an.</translation>
    </message>
    <message>
        <source>The server refused &quot;%1&quot;: %2</source>
        <translation>Der Server hat „%1“ abgelehnt: %2</translation>
    </message>
    <message>
        <source>Check this user&apos;s permissions, and the room left on the server.</source>
        <translation>Prüfen Sie die Rechte dieses Benutzers und den freien Platz auf dem Server.</translation>
    </message>
    <message>
        <source>The &quot;endpoint&quot; cannot be read.</source>
        <translation>„endpoint“ ist nicht lesbar.</translation>
    </message>
    <message>
        <source>Write it as https://host:port, without the bucket.</source>
        <translation>Schreiben Sie ihn als https://host:port, ohne den Bucket.</translation>
    </message>
    <message>
        <source>The endpoint %1 does not use TLS.</source>
        <translation>Der Endpunkt %1 verwendet kein TLS.</translation>
    </message>
    <message>
        <source>Use https://. To send everything unencrypted, set &quot;tls&quot; to off.</source>
        <translation>Verwenden Sie https://. Um alles unverschlüsselt zu senden, setzen Sie „tls“ auf off.</translation>
    </message>
    <message>
        <source>The endpoint does not use TLS.</source>
        <translation>Der Endpunkt verwendet kein TLS.</translation>
    </message>
    <message>
        <source>Check its port, or write it with http://.</source>
        <translation>Prüfen Sie seinen Port, oder schreiben Sie ihn mit http://.</translation>
    </message>
    <message>
        <source>There is no bucket %1.</source>
        <translation>Es gibt keinen Bucket %1.</translation>
    </message>
    <message>
        <source>Check its name and the endpoint. Penstock does not make buckets.</source>
        <translation>Prüfen Sie seinen Namen und den Endpunkt. Penstock legt keine Buckets an.</translation>
    </message>
    <message>
        <source>The store did not accept the keys: %1</source>
        <translation>Der Speicher hat die Schlüssel nicht angenommen: %1</translation>
    </message>
    <message>
        <source>Check &quot;access_key&quot; and &quot;secret_key&quot;, and any &quot;session_token&quot;.</source>
        <translation>Prüfen Sie „access_key“, „secret_key“ und gegebenenfalls „session_token“.</translation>
    </message>
    <message>
        <source>Set &quot;region&quot; to that of the bucket.</source>
        <translation>Setzen Sie „region“ auf die des Buckets.</translation>
    </message>
    <message>
        <source>S3 cannot rename %1, which is larger than 5 GB.</source>
        <translation>S3 kann %1 nicht umbenennen, da die Datei größer als 5 GB ist.</translation>
    </message>
    <message>
        <source>Set a lower size limit for the files.</source>
        <translation>Setzen Sie eine niedrigere Größengrenze für die Dateien.</translation>
    </message>
    <message>
        <source>%1 was replaced while it was read.</source>
        <translation>%1 wurde während des Lesens ersetzt.</translation>
    </message>
    <message>
        <source>The URL names no user.</source>
        <translation>Die URL nennt keinen Benutzer.</translation>
    </message>
    <message>
        <source>Write it as sftp://user@host/folder.</source>
        <translation>Schreiben Sie sie als sftp://user@host/folder.</translation>
    </message>
    <message>
        <source>The server offers no encryption that is still thought safe.</source>
        <translation>Der Server bietet keine Verschlüsselung an, die noch als sicher gilt.</translation>
    </message>
    <message>
        <source>Ask its administrator to update it.</source>
        <translation>Bitten Sie seine Administration, ihn zu aktualisieren.</translation>
    </message>
    <message>
        <source>Recognise the server</source>
        <translation>Server erkennen</translation>
    </message>
    <message>
        <source>The server does not offer SFTP to this user: %1</source>
        <translation>Der Server bietet diesem Benutzer kein SFTP an: %1</translation>
    </message>
    <message>
        <source>Ask its administrator to turn it on.</source>
        <translation>Bitten Sie seine Administration, es einzuschalten.</translation>
    </message>
    <message>
        <source>There is nothing to sign in with.</source>
        <translation>Es gibt nichts, womit die Anmeldung möglich wäre.</translation>
    </message>
    <message>
        <source>Give a &quot;password&quot; or a &quot;key_file&quot;.</source>
        <translation>Geben Sie „password“ oder „key_file“ an.</translation>
    </message>
    <message>
        <source>The server did not let the user sign in. It accepts: %1.</source>
        <translation>Der Server hat die Anmeldung abgelehnt. Er akzeptiert: %1.</translation>
    </message>
    <message>
        <source>Check the user name, and that the server has this key&apos;s public half.</source>
        <translation>Prüfen Sie den Benutzernamen und ob der Server den öffentlichen Teil dieses Schlüssels hat.</translation>
    </message>
    <message>
        <source>The private key %1 cannot be read.</source>
        <translation>Der private Schlüssel %1 ist nicht lesbar.</translation>
    </message>
    <message>
        <source>Check &quot;key_passphrase&quot;. The file must be the private key, not the .pub, in OpenSSH or PEM format; PuTTYgen can export that.</source>
        <translation>Prüfen Sie „key_passphrase“. Die Datei muss der private Schlüssel sein, nicht die .pub, im OpenSSH- oder PEM-Format; PuTTYgen kann das exportieren.</translation>
    </message>
    <message>
        <source>Permission denied.</source>
        <translation>Zugriff verweigert.</translation>
    </message>
    <message>
        <source>SFTP status %1.</source>
        <translation>SFTP-Status %1.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>Die Datei ist nicht lesbar: %1.</translation>
    </message>
    <message>
        <source>If it is damaged or cut short, replace it.</source>
        <translation>Ist sie beschädigt oder abgeschnitten, ersetzen Sie sie.</translation>
    </message>
    <message>
        <source>The file unpacks to over %1 times its size, which is more than Penstock takes.</source>
        <translation>Die Datei wird entpackt über %1-mal so groß; das ist mehr, als Penstock annimmt.</translation>
    </message>
    <message>
        <source>If that is right, unpack it first.</source>
        <translation>Wenn das stimmt, entpacken Sie sie vorher.</translation>
    </message>
    <message>
        <source>The encoding &quot;%1&quot; is unknown.</source>
        <translation>Die Kodierung „%1“ ist unbekannt.</translation>
    </message>
    <message>
        <source>Use a name such as windows-1252 or utf-16le.</source>
        <translation>Verwenden Sie einen Namen wie windows-1252 oder utf-16le.</translation>
    </message>
    <message>
        <source>The file has bytes that are not of its encoding.</source>
        <translation>Die Datei enthält Bytes, die nicht zu ihrer Kodierung passen.</translation>
    </message>
    <message>
        <source>The file has bytes that are not UTF-8 text, or NUL bytes.</source>
        <translation>Die Datei enthält Bytes, die kein UTF-8-Text sind, oder NUL-Bytes.</translation>
    </message>
    <message>
        <source>Save it as UTF-8, or set the object&apos;s &quot;encoding&quot;, such as windows-1252 for a file from Excel.</source>
        <translation>Speichern Sie sie als UTF-8, oder setzen Sie „encoding“ des Objekts, etwa auf windows-1252 für eine Datei aus Excel.</translation>
    </message>
    <message>
        <source>To keep the column as it is written, give it the type text.</source>
        <translation>Um die Spalte so zu behalten, wie sie geschrieben ist, geben Sie ihr den Typ text.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is ambiguous: its separator may mark decimals or thousands.</source>
        <translation>„%1“ ist mehrdeutig: Das Trennzeichen kann Dezimalstellen oder Tausender abtrennen.</translation>
    </message>
    <message>
        <source>Set the object&apos;s &quot;decimal&quot; to point or comma.</source>
        <translation>Setzen Sie „decimal“ des Objekts auf point oder comma.</translation>
    </message>
    <message>
        <source>The date &quot;%1&quot; is ambiguous: its year has two digits.</source>
        <translation>Das Datum „%1“ ist mehrdeutig: Sein Jahr hat zwei Stellen.</translation>
    </message>
    <message>
        <source>Set the object&apos;s &quot;date_order&quot; to dmy or mdy; years are then from 1969 to 2068.</source>
        <translation>Setzen Sie „date_order“ des Objekts auf dmy oder mdy; die Jahre reichen dann von 1969 bis 2068.</translation>
    </message>
    <message>
        <source>The date &quot;%1&quot; is ambiguous: the day or the month may come first.</source>
        <translation>Das Datum „%1“ ist mehrdeutig: Vorn kann der Tag oder der Monat stehen.</translation>
    </message>
    <message>
        <source>Set the object&apos;s &quot;date_order&quot; to dmy or mdy.</source>
        <translation>Setzen Sie „date_order“ des Objekts auf dmy oder mdy.</translation>
    </message>
    <message>
        <source>The dates are not in the order that &quot;date_order&quot; says.</source>
        <translation>Die Daten haben nicht die Reihenfolge, die „date_order“ angibt.</translation>
    </message>
    <message>
        <source>Change that setting, or remove it.</source>
        <translation>Ändern oder entfernen Sie diese Einstellung.</translation>
    </message>
    <message>
        <source>The file has no column &quot;%1&quot;, which is part of the key.</source>
        <translation>Die Datei hat keine Spalte „%1“, die zum Schlüssel gehört.</translation>
    </message>
    <message>
        <source>Mend its header, or take it out of the object&apos;s &quot;match&quot;.</source>
        <translation>Korrigieren Sie ihre Kopfzeile, oder nehmen Sie sie aus „match“ des Objekts heraus.</translation>
    </message>
    <message>
        <source>The new field &quot;%2&quot; may be the protected field &quot;%1&quot; under a new name.</source>
        <translation>Das neue Feld „%2“ könnte das geschützte Feld „%1“ unter neuem Namen sein.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be the delimiter.</source>
        <translation>„%1“ kann nicht das Trennzeichen sein.</translation>
    </message>
    <message>
        <source>Give one ASCII character, or tab.</source>
        <translation>Geben Sie ein ASCII-Zeichen oder tab an.</translation>
    </message>
    <message>
        <source>Most rows do not have the header&apos;s %1 values.</source>
        <translation>Die meisten Zeilen haben nicht die %1 Werte der Kopfzeile.</translation>
    </message>
    <message>
        <source>Set the object&apos;s &quot;header_line&quot; to the header&apos;s line, or to 0 if there is none. Check its &quot;delimiter&quot; too.</source>
        <translation>Setzen Sie „header_line“ des Objekts auf die Nummer der Kopfzeile oder auf 0, wenn es keine gibt. Prüfen Sie auch „delimiter“.</translation>
    </message>
    <message>
        <source>The file has %1 columns, and Penstock takes at most %2.</source>
        <translation>Die Datei hat %1 Spalten, und Penstock nimmt höchstens %2 an.</translation>
    </message>
    <message>
        <source>Check the delimiter, or split the file.</source>
        <translation>Prüfen Sie das Trennzeichen, oder teilen Sie die Datei.</translation>
    </message>
    <message>
        <source>A quote opens in this row and never closes.</source>
        <translation>In dieser Zeile wird ein Anführungszeichen geöffnet und nie geschlossen.</translation>
    </message>
    <message>
        <source>The row is longer than %1 MB, or a quote in it never closes.</source>
        <translation>Die Zeile ist länger als %1 MB, oder ein Anführungszeichen darin wird nie geschlossen.</translation>
    </message>
    <message>
        <source>Write a quote inside a quoted value twice. If quotes mean nothing in this file, set &quot;quotes: none&quot;.</source>
        <translation>Schreiben Sie ein Anführungszeichen innerhalb eines Werts in Anführungszeichen doppelt. Bedeuten sie in dieser Datei nichts, setzen Sie „quotes: none“.</translation>
    </message>
    <message>
        <source>A value starts with a quote, and goes on after the quote that closes it.</source>
        <translation>Ein Wert beginnt mit einem Anführungszeichen und geht nach dem schließenden weiter.</translation>
    </message>
    <message>
        <source>Values in the row: %1. Columns in the header: %2.</source>
        <translation>Werte in der Zeile: %1. Spalten in der Kopfzeile: %2.</translation>
    </message>
    <message>
        <source>&quot;range&quot; cannot be &quot;%1&quot;.</source>
        <translation>„range“ kann nicht „%1“ sein.</translation>
    </message>
    <message>
        <source>Write it like B2:F100, B:F, or B2 for all from that cell on.</source>
        <translation>Schreiben Sie ihn wie B2:F100, B:F oder B2 für alles ab dieser Zelle.</translation>
    </message>
    <message>
        <source>The workbook has no sheet &quot;%1&quot;.</source>
        <translation>Die Arbeitsmappe hat kein Blatt „%1“.</translation>
    </message>
    <message>
        <source>Set &quot;sheet&quot; to one of %1.</source>
        <translation>Setzen Sie „sheet“ auf eines von %1.</translation>
    </message>
    <message>
        <source>Several sheets have data: %1.</source>
        <translation>Mehrere Blätter enthalten Daten: %1.</translation>
    </message>
    <message>
        <source>Set &quot;sheet&quot; to one of them.</source>
        <translation>Setzen Sie „sheet“ auf eines davon.</translation>
    </message>
    <message>
        <source>A formula was saved without its result. Open the workbook in a spreadsheet program and save it again.</source>
        <translation>Eine Formel wurde ohne ihr Ergebnis gespeichert. Öffnen Sie die Arbeitsmappe in einer Tabellenkalkulation und speichern Sie sie erneut.</translation>
    </message>
    <message>
        <source>The file&apos;s name does not tell its format.</source>
        <translation>Der Name der Datei verrät ihr Format nicht.</translation>
    </message>
    <message>
        <source>Set the object&apos;s &quot;format&quot;, or narrow its &quot;match&quot;.</source>
        <translation>Setzen Sie „format“ des Objekts, oder grenzen Sie „match“ ein.</translation>
    </message>
    <message>
        <source>No file matches &quot;%1&quot;.</source>
        <translation>Keine Datei passt zu „%1“.</translation>
    </message>
    <message>
        <source>Check the folder and the object&apos;s &quot;match&quot;. A * stands for any letters in a name.</source>
        <translation>Prüfen Sie den Ordner und „match“ des Objekts. Ein * steht für beliebige Zeichen in einem Namen.</translation>
    </message>
    <message>
        <source>Files that were loaded earlier and are gone, or no longer match: %1. Only tables that have their rows already keep them, until a re-sync.</source>
        <translation>Früher geladene Dateien, die fehlen oder nicht mehr passen: %1. Nur Tabellen, die ihre Zeilen schon haben, behalten sie, bis das Objekt neu geladen wird.</translation>
    </message>
    <message>
        <source>A value does not fit the type that its column has in other files.</source>
        <translation>Ein Wert passt nicht zu dem Typ, den seine Spalte in anderen Dateien hat.</translation>
    </message>
    <message>
        <source>Keep files of different formats in different objects.</source>
        <translation>Halten Sie Dateien verschiedener Formate in verschiedenen Objekten.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is still being written, and waits for the next sync.</source>
        <translation>„%1“ wird noch geschrieben und wartet auf den nächsten Abgleich.</translation>
    </message>
    <message>
        <source>The file is still being written.</source>
        <translation>Die Datei wird noch geschrieben.</translation>
    </message>
    <message>
        <source>Sync again when it is complete.</source>
        <translation>Gleichen Sie erneut ab, wenn sie vollständig ist.</translation>
    </message>
    <message>
        <source>Together the files have over %1 columns.</source>
        <translation>Zusammen haben die Dateien über %1 Spalten.</translation>
    </message>
    <message>
        <source>Narrow the object&apos;s &quot;match&quot;.</source>
        <translation>Grenzen Sie „match“ des Objekts ein.</translation>
    </message>
    <message>
        <source>Its type, %1, does not go with its type in other files.</source>
        <translation>Ihr Typ, %1, passt nicht zu ihrem Typ in anderen Dateien.</translation>
    </message>
    <message>
        <source>Take the files that differ out of the object&apos;s &quot;match&quot;, and re-sync it if they were loaded.</source>
        <translation>Nehmen Sie die abweichenden Dateien aus „match“ des Objekts heraus, und laden Sie es neu, falls sie schon geladen wurden.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is text because of the value at %2. If it should not be, set the object&apos;s &quot;null_values&quot; or &quot;types&quot;, and re-sync it.</source>
        <translation>„%1“ ist Text wegen des Werts bei %2. Soll das nicht so sein, setzen Sie „null_values“ oder „types“ des Objekts und laden Sie es neu.</translation>
    </message>
    <message>
        <source>A value does not fit the column&apos;s type so far, %1.</source>
        <translation>Ein Wert passt nicht zum bisherigen Typ der Spalte, %1.</translation>
    </message>
    <message>
        <source>Mend it, add it to the object&apos;s &quot;null_values&quot;, or give the column a type in &quot;types&quot;: text takes anything.</source>
        <translation>Korrigieren Sie ihn, nehmen Sie ihn in „null_values“ des Objekts auf, oder geben Sie der Spalte in „types“ einen Typ: text nimmt alles an.</translation>
    </message>
    <message>
        <source>The files have no column &quot;%1&quot;.</source>
        <translation>Die Dateien haben keine Spalte „%1“.</translation>
    </message>
    <message>
        <source>Remove it from the object&apos;s &quot;types&quot;.</source>
        <translation>Entfernen Sie sie aus „types“ des Objekts.</translation>
    </message>
    <message>
        <source>The row looks like data, and no header stands above it.</source>
        <translation>Die Zeile sieht nach Daten aus, und darüber steht keine Kopfzeile.</translation>
    </message>
    <message>
        <source>The header may be line %1 or line %2.</source>
        <translation>Die Kopfzeile kann Zeile %1 oder Zeile %2 sein.</translation>
    </message>
    <message>
        <source>There is no row at &quot;header_line: %1&quot; among the first.</source>
        <translation>Unter den ersten Zeilen gibt es keine bei „header_line: %1“.</translation>
    </message>
    <message>
        <source>Give the number of the header&apos;s line, or 0 if there is no header.</source>
        <translation>Geben Sie die Nummer der Kopfzeile an oder 0, wenn es keine gibt.</translation>
    </message>
    <message>
        <source>This is not valid JSON: a string has no closing quote.</source>
        <translation>Das ist kein gültiges JSON: Einer Zeichenkette fehlt das schließende Anführungszeichen.</translation>
    </message>
    <message>
        <source>This is not valid JSON: a string holds a line break, a tab or another control character.</source>
        <translation>Das ist kein gültiges JSON: Eine Zeichenkette enthält einen Zeilenumbruch, einen Tabulator oder ein anderes Steuerzeichen.</translation>
    </message>
    <message>
        <source>This is not valid JSON: a string has a wrong escape.</source>
        <translation>Das ist kein gültiges JSON: Eine Zeichenkette enthält eine falsche Escape-Sequenz.</translation>
    </message>
    <message>
        <source>This is not valid JSON: a number is misspelled, or is NaN or Infinity.</source>
        <translation>Das ist kein gültiges JSON: Eine Zahl ist falsch geschrieben oder ist NaN oder Infinity.</translation>
    </message>
    <message>
        <source>This is not valid JSON: it does not end with the bracket that closes it.</source>
        <translation>Das ist kein gültiges JSON: Es endet nicht mit der Klammer, die es schließt.</translation>
    </message>
    <message>
        <source>This is not valid JSON: more follows the end of the value. Several values need exactly one line each.</source>
        <translation>Das ist kein gültiges JSON: Nach dem Ende des Werts folgt mehr. Mehrere Werte brauchen je genau eine Zeile.</translation>
    </message>
    <message>
        <source>This is not valid JSON: a comma, colon, double quote or bracket is missing or out of place, or there is a comment.</source>
        <translation>Das ist kein gültiges JSON: Ein Komma, Doppelpunkt, Anführungszeichen oder eine Klammer fehlt oder steht falsch, oder es gibt einen Kommentar.</translation>
    </message>
    <message>
        <source>Save it as JSON Lines, which may have any size.</source>
        <translation>Speichern Sie sie als JSON Lines, das beliebig groß sein darf.</translation>
    </message>
    <message>
        <source>Correct the file, or export it again.</source>
        <translation>Korrigieren Sie die Datei, oder exportieren Sie sie erneut.</translation>
    </message>
    <message>
        <source>The document has &quot;%1&quot; twice.</source>
        <translation>Das Dokument enthält „%1“ zweimal.</translation>
    </message>
    <message>
        <source>The document has no array or object at &quot;%1&quot;.</source>
        <translation>Das Dokument hat bei „%1“ weder ein Array noch ein Objekt.</translation>
    </message>
    <message>
        <source>Correct the setting &quot;records&quot;, or remove it.</source>
        <translation>Korrigieren oder entfernen Sie die Einstellung „records“.</translation>
    </message>
    <message>
        <source>Set &quot;records&quot; to one of %1.</source>
        <translation>Setzen Sie „records“ auf eines von %1.</translation>
    </message>
    <message>
        <source>The document has several arrays of records: %1.</source>
        <translation>Das Dokument hat mehrere Arrays von Datensätzen: %1.</translation>
    </message>
    <message>
        <source>Set &quot;records&quot; to one of them, or to &quot;.&quot; if the document is one record.</source>
        <translation>Setzen Sie „records“ auf eines davon oder auf „.“, wenn das Dokument ein einziger Datensatz ist.</translation>
    </message>
    <message>
        <source>Check its permissions.</source>
        <translation>Prüfen Sie ihre Zugriffsrechte.</translation>
    </message>
    <message>
        <source>Delete the rows that only repeat.</source>
        <translation>Löschen Sie die Zeilen, die sich nur wiederholen.</translation>
    </message>
    <message>
        <source>This workbook has a password.</source>
        <translation>Diese Arbeitsmappe hat ein Passwort.</translation>
    </message>
    <message>
        <source>Save it without one.</source>
        <translation>Speichern Sie sie ohne.</translation>
    </message>
    <message>
        <source>The record has two values for &quot;%1&quot;.</source>
        <translation>Der Datensatz hat zwei Werte für „%1“.</translation>
    </message>
    <message>
        <source>This cannot be read as Parquet: %1</source>
        <translation>Das ist nicht als Parquet lesbar: %1</translation>
    </message>
    <message>
        <source>Check that the file is whole, or export it again.</source>
        <translation>Prüfen Sie, ob die Datei vollständig ist, oder exportieren Sie sie erneut.</translation>
    </message>
    <message>
        <source>The file expands to more than %1 MB and %2 times its size, which is the limit.</source>
        <translation>Die Datei wächst auf mehr als %1 MB und das %2-Fache ihrer Größe; das ist die Grenze.</translation>
    </message>
    <message>
        <source>Split it, or save it without compression.</source>
        <translation>Teilen Sie sie, oder speichern Sie sie ohne Kompression.</translation>
    </message>
    <message>
        <source>Correct it where the file is made, or skip the column.</source>
        <translation>Korrigieren Sie das dort, wo die Datei entsteht, oder lassen Sie die Spalte aus.</translation>
    </message>
    <message>
        <source>A value is outside the range of its type.</source>
        <translation>Ein Wert liegt außerhalb des Bereichs seines Typs.</translation>
    </message>
    <message>
        <source>A text is not valid UTF-8.</source>
        <translation>Ein Text ist kein gültiges UTF-8.</translation>
    </message>
    <message>
        <source>Its type, %1, cannot be read as %2.</source>
        <translation>Ihr Typ, %1, ist nicht als %2 lesbar.</translation>
    </message>
    <message>
        <source>Remove it from the object&apos;s &quot;types&quot;, or keep files of other formats in another object.</source>
        <translation>Entfernen Sie sie aus „types“ des Objekts, oder halten Sie Dateien anderer Formate in einem anderen Objekt.</translation>
    </message>
    <message>
        <source>The value is not exactly of the chosen type, %1.</source>
        <translation>Der Wert entspricht nicht genau dem gewählten Typ, %1.</translation>
    </message>
    <message>
        <source>The row has no value for the key.</source>
        <translation>Die Zeile hat keinen Wert für den Schlüssel.</translation>
    </message>
    <message>
        <source>A row is larger than the limit of %1 MB.</source>
        <translation>Eine Zeile ist größer als die Grenze von %1 MB.</translation>
    </message>
    <message>
        <source>Check the object&apos;s format and settings, or split the row.</source>
        <translation>Prüfen Sie Format und Einstellungen des Objekts, oder teilen Sie die Zeile.</translation>
    </message>
    <message>
        <source>There are more than %1 columns, which is the limit.</source>
        <translation>Es gibt mehr als %1 Spalten; das ist die Grenze.</translation>
    </message>
    <message>
        <source>Check the object&apos;s settings, or save the file with fewer columns.</source>
        <translation>Prüfen Sie die Einstellungen des Objekts, oder speichern Sie die Datei mit weniger Spalten.</translation>
    </message>
    <message>
        <source>Values are nested more than %1 levels deep, which is the limit.</source>
        <translation>Werte sind mehr als %1 Ebenen tief verschachtelt; das ist die Grenze.</translation>
    </message>
    <message>
        <source>Save the file with fewer levels.</source>
        <translation>Speichern Sie die Datei mit weniger Ebenen.</translation>
    </message>
    <message>
        <source>The content is larger than the limit of %1 MB.</source>
        <translation>Der Inhalt ist größer als die Grenze von %1 MB.</translation>
    </message>
    <message>
        <source>Export it again, or remove it.</source>
        <translation>Exportieren Sie sie erneut, oder entfernen Sie sie.</translation>
    </message>
    <message>
        <source>&quot;nested&quot; cannot be &quot;%1&quot;.</source>
        <translation>„nested“ kann nicht „%1“ sein.</translation>
    </message>
    <message>
        <source>Use json or flatten.</source>
        <translation>Verwenden Sie json oder flatten.</translation>
    </message>
    <message>
        <source>The row looks like a row of totals, not like data.</source>
        <translation>Die Zeile sieht nach einer Summenzeile aus, nicht nach Daten.</translation>
    </message>
    <message>
        <source>Set the object&apos;s &quot;totals&quot; to skip or to keep.</source>
        <translation>Setzen Sie „totals“ des Objekts auf skip oder keep.</translation>
    </message>
    <message>
        <source>Save the sheet as CSV, which may have any size.</source>
        <translation>Speichern Sie das Blatt als CSV, das beliebig groß sein darf.</translation>
    </message>
    <message>
        <source>This workbook is in the old .xls format, or has a password.</source>
        <translation>Diese Arbeitsmappe hat das alte .xls-Format oder ein Passwort.</translation>
    </message>
    <message>
        <source>Save it as .xlsx without a password.</source>
        <translation>Speichern Sie sie als .xlsx ohne Passwort.</translation>
    </message>
    <message>
        <source>This is not an .xlsx or .ods workbook.</source>
        <translation>Das ist keine .xlsx- oder .ods-Arbeitsmappe.</translation>
    </message>
    <message>
        <source>Save it as one, or set &quot;format&quot; to what it is.</source>
        <translation>Speichern Sie sie als solche, oder setzen Sie „format“ auf das, was sie ist.</translation>
    </message>
    <message>
        <source>The workbook is damaged or incomplete.</source>
        <translation>Die Arbeitsmappe ist beschädigt oder unvollständig.</translation>
    </message>
    <message>
        <source>Open it in a spreadsheet program and save it again.</source>
        <translation>Öffnen Sie sie in einer Tabellenkalkulation und speichern Sie sie erneut.</translation>
    </message>
    <message>
        <source>The file has no element &quot;%1&quot;.</source>
        <translation>Die Datei hat kein Element „%1“.</translation>
    </message>
    <message>
        <source>Several elements could be the records: %1.</source>
        <translation>Mehrere Elemente könnten die Datensätze sein: %1.</translation>
    </message>
    <message>
        <source>Set &quot;records&quot; to one of them, or to an element that holds them.</source>
        <translation>Setzen Sie „records“ auf eines davon oder auf ein Element, das sie enthält.</translation>
    </message>
    <message>
        <source>The file changed while it was read.</source>
        <translation>Die Datei hat sich während des Lesens geändert.</translation>
    </message>
    <message>
        <source>The entity &quot;%1&quot; stands for another file, which is never read.</source>
        <translation>Die Entität „%1“ steht für eine andere Datei, die nie gelesen wird.</translation>
    </message>
    <message>
        <source>Save the XML with its entities filled in.</source>
        <translation>Speichern Sie das XML mit aufgelösten Entitäten.</translation>
    </message>
    <message>
        <source>The entity &quot;%1&quot; is not declared in the file.</source>
        <translation>Die Entität „%1“ ist in der Datei nicht deklariert.</translation>
    </message>
    <message>
        <source>This is not valid XML: %1</source>
        <translation>Das ist kein gültiges XML: %1</translation>
    </message>
    <message>
        <source>Correct the file, or export it again. Unless it is UTF-8, its first line must declare its encoding.</source>
        <translation>Korrigieren Sie die Datei, oder exportieren Sie sie erneut. Ist sie nicht UTF-8, muss ihre erste Zeile die Kodierung angeben.</translation>
    </message>
    <message>
        <source>Something else wrote this object&apos;s files during this run.</source>
        <translation>Etwas anderes hat während dieses Laufs die Dateien dieses Objekts geschrieben.</translation>
    </message>
    <message>
        <source>Run this pipeline from one workspace only, and give each destination its own folder.</source>
        <translation>Führen Sie diese Pipeline nur aus einem Arbeitsbereich aus, und geben Sie jedem Ziel einen eigenen Ordner.</translation>
    </message>
    <message>
        <source>Only Parquet, CSV and JSON Lines files in a folder on this machine can be queried here.</source>
        <translation>Hier lassen sich nur Parquet-, CSV- und JSON-Lines-Dateien in einem Ordner dieses Rechners abfragen.</translation>
    </message>
    <message>
        <source>Open the files in %1 with another program.</source>
        <translation>Öffnen Sie die Dateien in %1 mit einem anderen Programm.</translation>
    </message>
    <message>
        <source>The files of &quot;%1&quot; are written by another pipeline, &quot;%2&quot;.</source>
        <translation>Die Dateien von „%1“ schreibt eine andere Pipeline, „%2“.</translation>
    </message>
    <message>
        <source>Give this destination its own &quot;schema&quot; or &quot;table_prefix&quot;, or set &quot;adopt: true&quot; to take the files over and replace them.</source>
        <translation>Geben Sie diesem Ziel ein eigenes „schema“ oder „table_prefix“, oder setzen Sie „adopt: true“, um die Dateien zu übernehmen und zu ersetzen.</translation>
    </message>
    <message>
        <source>The files have changed in a way that needs all of the object&apos;s rows.</source>
        <translation>Die Dateien haben sich so geändert, dass alle Zeilen des Objekts nötig sind.</translation>
    </message>
    <message>
        <source>The existing files were adopted and replaced.</source>
        <translation>Die vorhandenen Dateien wurden übernommen und ersetzt.</translation>
    </message>
    <message>
        <source>Whether &quot;%1&quot; is hashed or skipped has changed, but the earlier files cannot be replaced, as they may have rows that the source no longer has.</source>
        <translation>Ob „%1“ gehasht oder ausgelassen wird, hat sich geändert, aber die früheren Dateien lassen sich nicht ersetzen, da sie Zeilen enthalten können, die die Quelle nicht mehr hat.</translation>
    </message>
    <message>
        <source>Move the object&apos;s files out of the destination, then sync again. Unless deletes are ignored, a re-sync replaces them too.</source>
        <translation>Verschieben Sie die Dateien des Objekts aus dem Ziel und gleichen Sie erneut ab. Sofern Löschungen nicht ignoriert werden, ersetzt auch das Neuladen sie.</translation>
    </message>
    <message>
        <source>The source&apos;s type is now %1, but the earlier files have %2.</source>
        <translation>Der Typ in der Quelle ist jetzt %1, aber die früheren Dateien haben %2.</translation>
    </message>
    <message>
        <source>The columns have changed, and earlier files keep theirs. Read the files by column name, or re-sync the object to write them alike.</source>
        <translation>Die Spalten haben sich geändert, und frühere Dateien behalten ihre. Lesen Sie die Dateien nach Spaltennamen, oder laden Sie das Objekt neu, um sie einheitlich zu schreiben.</translation>
    </message>
    <message>
        <source>The files were last written by a newer Penstock.</source>
        <translation>Die Dateien wurden zuletzt von einem neueren Penstock geschrieben.</translation>
    </message>
    <message>
        <source>The list of this object&apos;s files is damaged.</source>
        <translation>Die Liste der Dateien dieses Objekts ist beschädigt.</translation>
    </message>
    <message>
        <source>Remove it and the object&apos;s files, then sync again.</source>
        <translation>Entfernen Sie sie und die Dateien des Objekts, und gleichen Sie erneut ab.</translation>
    </message>
    <message>
        <source>The destination already has &quot;%1&quot;, which this pipeline did not write.</source>
        <translation>Das Ziel enthält schon „%1“, und das hat nicht diese Pipeline geschrieben.</translation>
    </message>
    <message>
        <source>Move it away, or give this destination its own &quot;schema&quot; or &quot;table_prefix&quot;. For a first sync, &quot;adopt: true&quot; replaces such files.</source>
        <translation>Verschieben Sie es, oder geben Sie diesem Ziel ein eigenes „schema“ oder „table_prefix“. Beim ersten Abgleich ersetzt „adopt: true“ solche Dateien.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a size from 1 kB to 5 GB.</source>
        <translation>„%1“ ist keine Größe von 1 kB bis 5 GB.</translation>
    </message>
    <message>
        <source>Write it like &quot;100 MB&quot;.</source>
        <translation>Schreiben Sie sie wie „100 MB“.</translation>
    </message>
    <message>
        <source>The default is &quot;%1&quot;.</source>
        <translation>Die Vorgabe ist „%1“.</translation>
    </message>
    <message>
        <source>There is no placeholder %1.</source>
        <translation>Es gibt keinen Platzhalter %1.</translation>
    </message>
    <message>
        <source>To give each file a name of its own, it needs {object}, {sequence} and {part}, with a sign such as - between placeholders.</source>
        <translation>Damit jede Datei einen eigenen Namen erhält, sind {object}, {sequence} und {part} nötig, mit einem Zeichen wie - zwischen den Platzhaltern.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be the name of a file or folder inside the destination.</source>
        <translation>„%1“ kann nicht der Name einer Datei oder eines Ordners im Ziel sein.</translation>
    </message>
    <message>
        <source>{partition} must be a folder of its own.</source>
        <translation>{partition} muss ein eigener Ordner sein.</translation>
    </message>
    <message>
        <source>With &quot;partition_by&quot;, it needs the folder {partition}.</source>
        <translation>Mit „partition_by“ ist der Ordner {partition} nötig.</translation>
    </message>
    <message>
        <source>Partition by</source>
        <translation>Partitionieren nach</translation>
    </message>
    <message>
        <source>A folder for each value of a field, or for each year(field), month(field) or day(field). day(_penstock_synced_at) is the day of the sync.</source>
        <translation>Ein Ordner für jeden Wert eines Felds oder für jedes year(Feld), month(Feld) oder day(Feld). day(_penstock_synced_at) ist der Tag des Abgleichs.</translation>
    </message>
    <message>
        <source>File names</source>
        <translation>Dateinamen</translation>
    </message>
    <message>
        <source>A path with {object}, {sequence} and {part}, and if you like {partition}, {pipeline} and {date}.</source>
        <translation>Ein Pfad mit {object}, {sequence} und {part}, wahlweise auch {partition}, {pipeline} und {date}.</translation>
    </message>
    <message>
        <source>Largest file</source>
        <translation>Größte Datei</translation>
    </message>
    <message>
        <source>Further rows go into the next file.</source>
        <translation>Weitere Zeilen kommen in die nächste Datei.</translation>
    </message>
    <message>
        <source>CSV for spreadsheets</source>
        <translation>CSV für Tabellenkalkulationen</translation>
    </message>
    <message>
        <source>safe: text that a spreadsheet would run as a formula gets an apostrophe before it. excel: also marks the file as UTF-8. off: text is untouched.</source>
        <translation>safe: Text, den eine Tabellenkalkulation als Formel ausführen würde, erhält einen Apostroph davor. excel: kennzeichnet die Datei zudem als UTF-8. off: Text bleibt unverändert.</translation>
    </message>
    <message>
        <source>If files are taken away</source>
        <translation>Wenn Dateien entfernt werden</translation>
    </message>
    <message>
        <source>rewrite: the object is read and written whole again. ignore: for a folder from which another program collects the files.</source>
        <translation>rewrite: Das Objekt wird ganz neu gelesen und geschrieben. ignore: für einen Ordner, aus dem ein anderes Programm die Dateien abholt.</translation>
    </message>
    <message>
        <source>%1() needs a date or timestamp, and &quot;%2&quot; is %3.</source>
        <translation>%1() braucht ein Datum oder einen Zeitstempel, und „%2“ ist %3.</translation>
    </message>
    <message>
        <source>Choose another field.</source>
        <translation>Wählen Sie ein anderes Feld.</translation>
    </message>
    <message>
        <source>Partition by another field, or by a longer period.</source>
        <translation>Partitionieren Sie nach einem anderen Feld oder einem längeren Zeitraum.</translation>
    </message>
    <message>
        <source>The value is too long for the name of a folder.</source>
        <translation>Der Wert ist zu lang für den Namen eines Ordners.</translation>
    </message>
    <message>
        <source>The rows would fill more than %1 partitions.</source>
        <translation>Die Zeilen würden mehr als %1 Partitionen füllen.</translation>
    </message>
    <message>
        <source>The files are not partitioned, because there is no field &quot;%1&quot;.</source>
        <translation>Die Dateien sind nicht partitioniert, weil es kein Feld „%1“ gibt.</translation>
    </message>
    <message>
        <source>Values that got an apostrophe, so that a spreadsheet does not run them as formulas: %1. &quot;spreadsheet: off&quot; leaves them untouched.</source>
        <translation>Werte, die einen Apostroph erhielten, damit eine Tabellenkalkulation sie nicht als Formel ausführt: %1. „spreadsheet: off“ lässt sie unverändert.</translation>
    </message>
    <message>
        <source>The rows would fill more than %1 files.</source>
        <translation>Die Zeilen würden mehr als %1 Dateien füllen.</translation>
    </message>
    <message>
        <source>Raise &quot;max_file_size&quot;.</source>
        <translation>Erhöhen Sie „max_file_size“.</translation>
    </message>
    <message>
        <source>text with a control character, U+FFFE or U+FFFF</source>
        <translation>Text mit einem Steuerzeichen, U+FFFE oder U+FFFF</translation>
    </message>
    <message>
        <source>The table was truncated or rewritten just as the read began.</source>
        <translation>Die Tabelle wurde geleert oder neu geschrieben, als das Lesen gerade begann.</translation>
    </message>
    <message>
        <source>This source has no tables to pick from.</source>
        <translation>Diese Quelle hat keine Tabellen zur Auswahl.</translation>
    </message>
    <message>
        <source>Define the object by its settings.</source>
        <translation>Legen Sie das Objekt über seine Einstellungen fest.</translation>
    </message>
    <message>
        <source>This source&apos;s objects take no settings of their own.</source>
        <translation>Die Objekte dieser Quelle haben keine eigenen Einstellungen.</translation>
    </message>
    <message>
        <source>Name a table or a view.</source>
        <translation>Nennen Sie eine Tabelle oder Sicht.</translation>
    </message>
    <message>
        <source>%1 has no schemas.</source>
        <translation>%1 kennt keine Schemas.</translation>
    </message>
    <message>
        <source>Remove &quot;schema&quot; from this destination, and use &quot;table_prefix&quot; instead.</source>
        <translation>Entfernen Sie „schema“ aus diesem Ziel und verwenden Sie stattdessen „table_prefix“.</translation>
    </message>
    <message>
        <source>Choose the database file. Other programs may keep it open. As a source it is only read; as a destination it is created if it does not exist.

SQLite lets a column hold values of any type. Penstock looks at all of them and picks the type that loses nothing: a column of numbers with one word in it arrives as text.</source>
        <translation>Wählen Sie die Datenbankdatei. Andere Programme dürfen sie geöffnet halten. Als Quelle wird sie nur gelesen; als Ziel wird sie angelegt, wenn es sie nicht gibt.

In SQLite kann eine Spalte Werte jedes Typs enthalten. Penstock sieht sich alle an und wählt den Typ, der nichts verliert: Eine Zahlenspalte mit einem einzigen Wort darin kommt als Text an.</translation>
    </message>
    <message>
        <source>Another program has the file locked. Sync again when it is done.</source>
        <translation>Ein anderes Programm hat die Datei gesperrt. Gleichen Sie erneut ab, wenn es fertig ist.</translation>
    </message>
    <message>
        <source>Check that there is space on the file&apos;s disk and in the temporary folder.</source>
        <translation>Prüfen Sie, ob auf dem Datenträger der Datei und im temporären Ordner Platz ist.</translation>
    </message>
    <message>
        <source>To change a column&apos;s type, SQLite makes it anew. Drop the views, indexes and triggers that use it, sync, and create them again.</source>
        <translation>Um den Typ einer Spalte zu ändern, legt SQLite sie neu an. Entfernen Sie die Sichten, Indizes und Trigger, die sie verwenden, gleichen Sie ab und legen Sie sie wieder an.</translation>
    </message>
    <message>
        <source>Check the names and the SQL in any filter or view. What needs an application&apos;s own function or collation cannot be read.</source>
        <translation>Prüfen Sie die Namen und das SQL in Filtern und Sichten. Was eine eigene Funktion oder Sortierfolge einer Anwendung braucht, ist nicht lesbar.</translation>
    </message>
    <message>
        <source>SQLite cannot hold a value of more than 1 GB.</source>
        <translation>SQLite kann keinen Wert von mehr als 1 GB aufnehmen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a type.</source>
        <translation>„%1“ ist kein Typ.</translation>
    </message>
    <message>
        <source>Objects of %1 are tables and views, which take no such settings.</source>
        <translation>Objekte von %1 sind Tabellen und Sichten, die solche Einstellungen nicht haben.</translation>
    </message>
    <message>
        <source>%1 has no &quot;cursor&quot;, &quot;where&quot; or compare sync: what is new or changed is read, or with &quot;sync: full&quot; everything.</source>
        <translation>%1 kennt weder „cursor“ noch „where“ noch den Vergleich: Gelesen wird, was neu oder geändert ist, oder mit „sync: full“ alles.</translation>
    </message>
    <message>
        <source>Appended rows have no key. Remove &quot;key&quot;, or use &quot;merge: upsert&quot;.</source>
        <translation>Angehängte Zeilen haben keinen Schlüssel. Entfernen Sie „key“, oder verwenden Sie „merge: upsert“.</translation>
    </message>
    <message>
        <source>%1 needs a list of &quot;objects&quot;, each with a &quot;name&quot; and a &quot;%2&quot;.</source>
        <translation>%1 braucht eine Liste „objects“, jedes mit „name“ und „%2“.</translation>
    </message>
    <message>
        <source>Rows that could not be read are in %1.</source>
        <translation>Zeilen, die nicht lesbar waren, stehen in %1.</translation>
    </message>
    <message>
        <source>The source&apos;s primary key has changed from (%1) to (%2).</source>
        <translation>Der Primärschlüssel der Quelle hat sich von (%1) zu (%2) geändert.</translation>
    </message>
    <message>
        <source>Set &quot;key&quot; to the old one to carry on, or re-sync the object to replace all its rows, flagged ones included.</source>
        <translation>Setzen Sie „key“ auf den alten, um fortzufahren, oder laden Sie das Objekt neu, um alle seine Zeilen zu ersetzen, auch die markierten.</translation>
    </message>
    <message>
        <source>Read whole, because the field &quot;%1&quot; is back.</source>
        <translation>Ganz gelesen, weil das Feld „%1“ wieder da ist.</translation>
    </message>
    <message>
        <source>Mend the row, or set &quot;on_error: dead_letter&quot; to set such rows aside.</source>
        <translation>Korrigieren Sie die Zeile, oder setzen Sie „on_error: dead_letter“, um solche Zeilen beiseitezulegen.</translation>
    </message>
    <message>
        <source>The key has changed, and the rows of files that are gone cannot be loaded again under the new one.</source>
        <translation>Der Schlüssel hat sich geändert, und die Zeilen fehlender Dateien lassen sich unter dem neuen nicht erneut laden.</translation>
    </message>
    <message>
        <source>Put those files back, change the key back, or re-sync the object to keep only the rows of the files that are there.</source>
        <translation>Legen Sie diese Dateien zurück, ändern Sie den Schlüssel zurück, oder laden Sie das Objekt neu, um nur die Zeilen der vorhandenen Dateien zu behalten.</translation>
    </message>
    <message>
        <source>The destinations &quot;%1&quot; and &quot;%2&quot; would fill the same tables.</source>
        <translation>Die Ziele „%1“ und „%2“ würden dieselben Tabellen füllen.</translation>
    </message>
    <message>
        <source>Give one of them its own &quot;schema&quot; or &quot;table_prefix&quot;.</source>
        <translation>Geben Sie einem davon ein eigenes „schema“ oder „table_prefix“.</translation>
    </message>
    <message>
        <source>All files each time</source>
        <translation>Jedes Mal alle Dateien</translation>
    </message>
    <message>
        <source>New and changed files</source>
        <translation>Neue und geänderte Dateien</translation>
    </message>
    <message>
        <source>Set such rows aside…</source>
        <translation>Solche Zeilen beiseitelegen…</translation>
    </message>
    <message>
        <source>%1 set aside</source>
        <translation>%1 beiseitegelegt</translation>
    </message>
    <message>
        <source>Synced</source>
        <translation>Abgeglichen</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>Each sync reads</source>
        <translation>Jeder Abgleich liest</translation>
    </message>
    <message>
        <source>%1 gone at the source</source>
        <translation>%1 in der Quelle entfallen</translation>
    </message>
    <message>
        <source>Looking for files…</source>
        <translation>Dateien werden gesucht…</translation>
    </message>
    <message>
        <source>Add at least one object.</source>
        <translation>Fügen Sie mindestens ein Objekt hinzu.</translation>
    </message>
    <message>
        <source>Two objects are named “%1”.</source>
        <translation>Zwei Objekte heißen „%1“.</translation>
    </message>
    <message>
        <source>Enter a pattern.</source>
        <translation>Geben Sie ein Muster ein.</translation>
    </message>
    <message>
        <source>Its files cannot be read yet.</source>
        <translation>Seine Dateien sind noch nicht lesbar.</translation>
    </message>
    <message>
        <source>No files found</source>
        <translation>Keine Dateien gefunden</translation>
    </message>
    <message>
        <source>Which files?</source>
        <translation>Welche Dateien?</translation>
    </message>
    <message>
        <source>The folder has no files of a known format near its top. Write a pattern, or go back and choose another folder.</source>
        <translation>In den oberen Ebenen des Ordners liegen keine Dateien eines bekannten Formats. Schreiben Sie ein Muster, oder gehen Sie zurück und wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>An object is a pattern of files that fill one table. “Add” offers those that the folder has.</source>
        <translation>Ein Objekt ist ein Muster von Dateien, die eine Tabelle füllen. „Hinzufügen“ bietet die des Ordners an.</translation>
    </message>
    <message>
        <source>The files could not be listed</source>
        <translation>Die Dateien ließen sich nicht auflisten</translation>
    </message>
    <message>
        <source>With a pattern of my own</source>
        <translation>Mit eigenem Muster</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Hinzufügen</translation>
    </message>
    <message>
        <source>Remove this object</source>
        <translation>Dieses Objekt entfernen</translation>
    </message>
    <message>
        <source>Write a pattern</source>
        <translation>Muster schreiben</translation>
    </message>
    <message>
        <source>It cannot change after the first sync, nor can a schema.</source>
        <translation>Es lässt sich nach dem ersten Abgleich nicht mehr ändern, ebenso wenig ein Schema.</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <translation>%1 aus %2</translation>
    </message>
    <message>
        <source>%1.%2 as %3</source>
        <translation>%1.%2 als %3</translation>
    </message>
    <message>
        <source>Chosen types</source>
        <translation>Gewählte Typen</translation>
    </message>
    <message>
        <source>Fail the object</source>
        <translation>Objekt scheitern lassen</translation>
    </message>
    <message>
        <source>Set aside</source>
        <translation>Beiseitegelegt</translation>
    </message>
    <message>
        <source>Set them aside and go on</source>
        <translation>Beiseitelegen und fortfahren</translation>
    </message>
    <message>
        <source>S3 needs an &quot;access_key&quot; and a &quot;secret_key&quot;.</source>
        <translation>S3 braucht einen „access_key“ und einen „secret_key“.</translation>
    </message>
    <message>
        <source>Give both, or set &quot;credentials&quot; to machine for those of this machine, or to none for a public bucket.</source>
        <translation>Geben Sie beide an, oder setzen Sie „credentials“ auf machine für die Zugangsdaten dieses Rechners oder auf none für einen öffentlichen Bucket.</translation>
    </message>
    <message>
        <source>An INT96 timestamp is too far from 1970 to be read with the file&apos;s precision.</source>
        <translation>Ein INT96-Zeitstempel liegt zu weit von 1970 entfernt, um mit der Genauigkeit der Datei gelesen zu werden.</translation>
    </message>
    <message>
        <source>Export the file with timestamps in microseconds.</source>
        <translation>Exportieren Sie die Datei mit Zeitstempeln in Mikrosekunden.</translation>
    </message>
    <message>
        <source>OpenSSL cannot encrypt with AES-256-GCM.</source>
        <translation>OpenSSL kann nicht mit AES-256-GCM verschlüsseln.</translation>
    </message>
    <message>
        <source>The file %1 is cut short, or is not a change log.</source>
        <translation>Die Datei %1 ist abgeschnitten oder kein Änderungsprotokoll.</translation>
    </message>
    <message>
        <source>The change log %1 is encrypted, and its key is not here.</source>
        <translation>Das Änderungsprotokoll %1 ist verschlüsselt, und sein Schlüssel liegt hier nicht vor.</translation>
    </message>
    <message>
        <source>The change log %1 is encrypted with another key.</source>
        <translation>Das Änderungsprotokoll %1 ist mit einem anderen Schlüssel verschlüsselt.</translation>
    </message>
    <message>
        <source>The change log %1 is not signed, though it must be.</source>
        <translation>Das Änderungsprotokoll %1 ist nicht signiert, muss es aber sein.</translation>
    </message>
    <message>
        <source>The change log %1 is signed with another key.</source>
        <translation>Das Änderungsprotokoll %1 ist mit einem anderen Schlüssel signiert.</translation>
    </message>
    <message>
        <source>The change log %1 is wrongly signed: it was changed after it was sealed.</source>
        <translation>Die Signatur des Änderungsprotokolls %1 stimmt nicht: Es wurde nach dem Versiegeln geändert.</translation>
    </message>
    <message>
        <source>The change log %1 is damaged.</source>
        <translation>Das Änderungsprotokoll %1 ist beschädigt.</translation>
    </message>
    <message>
        <source>The change log %1 is missing.</source>
        <translation>Das Änderungsprotokoll %1 fehlt.</translation>
    </message>
    <message>
        <source>The change log %1 cannot be read: %2.</source>
        <translation>Das Änderungsprotokoll %1 lässt sich nicht lesen: %2.</translation>
    </message>
    <message>
        <source>The change log number %1 is missing from %2.</source>
        <translation>Das Änderungsprotokoll Nummer %1 fehlt in %2.</translation>
    </message>
    <message>
        <source>The change log %1 is out of order, or belongs to another series.</source>
        <translation>Das Änderungsprotokoll %1 ist nicht an der Reihe oder gehört zu einer anderen Folge.</translation>
    </message>
    <message>
        <source>The key that signs change logs cannot be used.</source>
        <translation>Der Schlüssel, der Änderungsprotokolle signiert, lässt sich nicht verwenden.</translation>
    </message>
    <message>
        <source>Another job&apos;s change logs</source>
        <translation>Änderungsprotokolle eines anderen Jobs</translation>
    </message>
    <message>
        <source>What a Reader has read, without reading the source again</source>
        <translation>Was ein Reader gelesen hat, ohne die Quelle erneut zu lesen</translation>
    </message>
    <message>
        <source>A **Writer** takes the change logs of a job in this workspace to its own destinations, at its own pace.

It catches up from the logs that are kept. Where they are gone, it asks that job for a snapshot, which the job takes at its next sync.</source>
        <translation>Ein **Writer** bringt die Änderungsprotokolle eines Jobs dieses Arbeitsbereichs in seine eigenen Ziele, in seinem eigenen Tempo.

Er holt aus den aufbewahrten Protokollen auf. Wo sie fehlen, fordert er von dem Job einen Snapshot an, den dieser beim nächsten Abgleich erstellt.</translation>
    </message>
    <message>
        <source>Source job</source>
        <translation>Quelljob</translation>
    </message>
    <message>
        <source>The name of the job that reads the source</source>
        <translation>Der Name des Jobs, der die Quelle liest</translation>
    </message>
    <message>
        <source>This kind of connection cannot run statements.</source>
        <translation>Diese Art von Verbindung kann keine Anweisungen ausführen.</translation>
    </message>
    <message>
        <source>Name a database.</source>
        <translation>Nennen Sie eine Datenbank.</translation>
    </message>
    <message>
        <source>What was written to this destination cannot be read back.</source>
        <translation>Was in dieses Ziel geschrieben wurde, lässt sich nicht zurücklesen.</translation>
    </message>
    <message>
        <source>Its type is not the one that was last written.</source>
        <translation>Der Typ ist nicht der zuletzt geschriebene.</translation>
    </message>
    <message>
        <source>Re-sync the object to write its files alike.</source>
        <translation>Laden Sie das Objekt neu, um seine Dateien einheitlich zu schreiben.</translation>
    </message>
    <message>
        <source>This destination&apos;s files may be taken away, so they cannot be compared.</source>
        <translation>Die Dateien dieses Ziels dürfen abgeholt werden und lassen sich daher nicht vergleichen.</translation>
    </message>
    <message>
        <source>The last sync did not finish publishing its files.</source>
        <translation>Der letzte Abgleich hat seine Dateien nicht vollständig veröffentlicht.</translation>
    </message>
    <message>
        <source>The files were written with other settings.</source>
        <translation>Die Dateien wurden mit anderen Einstellungen geschrieben.</translation>
    </message>
    <message>
        <source>Sync, then verify again.</source>
        <translation>Gleichen Sie ab, und verifizieren Sie dann erneut.</translation>
    </message>
    <message>
        <source>The file %1 was removed or changed after it was written.</source>
        <translation>Die Datei %1 wurde nach dem Schreiben entfernt oder geändert.</translation>
    </message>
    <message>
        <source>The file is not as Penstock writes one.</source>
        <translation>Die Datei ist nicht so, wie Penstock sie schreibt.</translation>
    </message>
    <message>
        <source>Re-sync the object to write its files anew.</source>
        <translation>Laden Sie das Objekt neu, um seine Dateien neu zu schreiben.</translation>
    </message>
    <message>
        <source>This kind of connection cannot run a query.</source>
        <translation>Diese Art von Verbindung kann keine Abfrage ausführen.</translation>
    </message>
    <message>
        <source>Its column was changed from %1 to %2.</source>
        <translation>Die Spalte wurde von %1 in %2 geändert.</translation>
    </message>
    <message>
        <source>The table has none of the object&apos;s fields as they are now.</source>
        <translation>Die Tabelle hat keines der Felder des Objekts in ihrer jetzigen Form.</translation>
    </message>
    <message>
        <source>Re-sync the object.</source>
        <translation>Laden Sie das Objekt neu.</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Certificate and key</source>
        <translation>Zertifikat und Schlüssel</translation>
    </message>
    <message>
        <source>Webhook</source>
        <translation>Webhook</translation>
    </message>
    <message>
        <source>JSON that other programs post over HTTP</source>
        <translation>JSON, das andere Programme über HTTP senden</translation>
    </message>
    <message>
        <source>A **webhook** listens while the window or the agent runs. Each object takes JSON that is posted to `/NAME`: one record, an array, or JSON Lines.

Give it a token or a signing secret. It answers with success only once the rows are safe in a change log.</source>
        <translation>Ein **Webhook** empfängt, solange das Fenster oder der Agent läuft. Jedes Objekt nimmt JSON an, das per POST an `/NAME` gesendet wird: einen Datensatz, ein Array oder JSON Lines.

Geben Sie ihm ein Token oder ein Signaturgeheimnis. Er meldet erst Erfolg, wenn die Zeilen sicher in einem Änderungsprotokoll liegen.</translation>
    </message>
    <message>
        <source>The path to the records. Without one, they are the payload itself.</source>
        <translation>Der Pfad zu den Datensätzen. Ohne Angabe sind es die Nutzdaten selbst.</translation>
    </message>
    <message>
        <source>Keep them as JSON, or flatten them into columns.</source>
        <translation>Als JSON behalten oder in Spalten auflösen.</translation>
    </message>
    <message>
        <source>The body must be a JSON object, an array of objects, or JSON Lines, in UTF-8.</source>
        <translation>Der Body muss ein JSON-Objekt, ein Array von Objekten oder JSON Lines sein, in UTF-8.</translation>
    </message>
    <message>
        <source>A value does not fit the type of its field.</source>
        <translation>Ein Wert passt nicht zum Typ seines Felds.</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; is kept for a field that Penstock adds.</source>
        <translation>Der Name „%1“ ist für ein Feld reserviert, das Penstock hinzufügt.</translation>
    </message>
    <message>
        <source>The payload has no field &quot;%1&quot;, which is part of the key.</source>
        <translation>In den Nutzdaten fehlt das Feld „%1“, das zum Schlüssel gehört.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be the name of a header, such as %2.</source>
        <translation>„%1“ muss der Name eines Headers sein, etwa %2.</translation>
    </message>
    <message>
        <source>&quot;port&quot; must be a whole number from 0 to 65535.</source>
        <translation>„port“ muss eine ganze Zahl von 0 bis 65535 sein.</translation>
    </message>
    <message>
        <source>&quot;host&quot; must be an IP address of this machine, such as 127.0.0.1, or 0.0.0.0 for all of them.</source>
        <translation>„host“ muss eine IP-Adresse dieses Rechners sein, etwa 127.0.0.1, oder 0.0.0.0 für alle.</translation>
    </message>
    <message>
        <source>A webhook needs a &quot;token&quot; or an &quot;hmac_secret&quot;, so that not just anyone can post to it.</source>
        <translation>Ein Webhook braucht ein „token“ oder ein „hmac_secret“, damit nicht jeder an ihn senden kann.</translation>
    </message>
    <message>
        <source>TLS needs both a &quot;certificate&quot; and its &quot;key&quot;.</source>
        <translation>TLS braucht sowohl „certificate“ als auch den zugehörigen „key“.</translation>
    </message>
    <message>
        <source>A webhook that other machines can reach needs TLS.</source>
        <translation>Ein Webhook, den andere Rechner erreichen können, braucht TLS.</translation>
    </message>
    <message>
        <source>Give it a &quot;certificate&quot; and a &quot;key&quot;, or keep it on 127.0.0.1 behind a proxy that has them.</source>
        <translation>Geben Sie ihm „certificate“ und „key“, oder lassen Sie ihn auf 127.0.0.1 hinter einem Proxy, der beides hat.</translation>
    </message>
    <message>
        <source>&quot;max_body&quot; must be a size from 1 kB to 100 MB.</source>
        <translation>„max_body“ muss eine Größe von 1 kB bis 100 MB sein.</translation>
    </message>
    <message>
        <source>&quot;rate&quot; must be a number of requests per second, minute or hour, such as 100/s or 600/m.</source>
        <translation>„rate“ muss eine Anzahl von Anfragen je Sekunde, Minute oder Stunde sein, etwa 100/s oder 600/m.</translation>
    </message>
    <message>
        <source>PEM files (*.pem *.crt *.key);;All files (*)</source>
        <translation>PEM-Dateien (*.pem *.crt *.key);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>Senders give it as &quot;Authorization: Bearer&quot;.</source>
        <translation>Absender geben es als „Authorization: Bearer“ an.</translation>
    </message>
    <message>
        <source>Signing secret</source>
        <translation>Signaturgeheimnis</translation>
    </message>
    <message>
        <source>In place of a token: senders sign each body with HMAC-SHA256.</source>
        <translation>Anstelle eines Tokens: Absender signieren jeden Body mit HMAC-SHA256.</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>The IP address to listen on. Any but loopback needs TLS.</source>
        <translation>Die IP-Adresse, auf der empfangen wird. Jede außer Loopback braucht TLS.</translation>
    </message>
    <message>
        <source>TLS certificate</source>
        <translation>TLS-Zertifikat</translation>
    </message>
    <message>
        <source>With any intermediate certificates after it.</source>
        <translation>Gefolgt von etwaigen Zwischenzertifikaten.</translation>
    </message>
    <message>
        <source>TLS key</source>
        <translation>TLS-Schlüssel</translation>
    </message>
    <message>
        <source>The certificate&apos;s private key, without a passphrase.</source>
        <translation>Der private Schlüssel des Zertifikats, ohne Passphrase.</translation>
    </message>
    <message>
        <source>Signature header</source>
        <translation>Signatur-Header</translation>
    </message>
    <message>
        <source>The header that has the HMAC.</source>
        <translation>Der Header, der den HMAC enthält.</translation>
    </message>
    <message>
        <source>Idempotency header</source>
        <translation>Idempotenz-Header</translation>
    </message>
    <message>
        <source>The header by which a repeated request is known.</source>
        <translation>Der Header, an dem eine wiederholte Anfrage erkannt wird.</translation>
    </message>
    <message>
        <source>Largest body</source>
        <translation>Größter Body</translation>
    </message>
    <message>
        <source>From 1 kB to 100 MB.</source>
        <translation>Von 1 kB bis 100 MB.</translation>
    </message>
    <message>
        <source>Rate limit</source>
        <translation>Anfragelimit</translation>
    </message>
    <message>
        <source>Requests per second, minute or hour.</source>
        <translation>Anfragen je Sekunde, Minute oder Stunde.</translation>
    </message>
    <message>
        <source>The file has no certificate in PEM.</source>
        <translation>Die Datei enthält kein Zertifikat im PEM-Format.</translation>
    </message>
    <message>
        <source>The file has no private key for that certificate.</source>
        <translation>Die Datei enthält keinen privaten Schlüssel für dieses Zertifikat.</translation>
    </message>
    <message>
        <source>It must be an RSA or EC key in PEM, without a passphrase.</source>
        <translation>Es muss ein RSA- oder EC-Schlüssel im PEM-Format sein, ohne Passphrase.</translation>
    </message>
    <message>
        <source>The value of @%1 is not a number.</source>
        <translation>Der Wert von @%1 ist keine Zahl.</translation>
    </message>
    <message>
        <source>Write it like 42 or -1.5.</source>
        <translation>Schreiben Sie ihn wie 42 oder -1.5.</translation>
    </message>
    <message>
        <source>The value of @%1 has a NUL character (U+0000) in it.</source>
        <translation>Der Wert von @%1 enthält ein NUL-Zeichen (U+0000).</translation>
    </message>
    <message>
        <source>The destination has no table for it.</source>
        <translation>Das Ziel hat keine Tabelle dafür.</translation>
    </message>
    <message>
        <source>The key cannot be compared. %1</source>
        <translation>Der Schlüssel lässt sich nicht vergleichen. %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not compared. %2 A re-sync puts that right.</source>
        <translation>„%1“ wurde nicht verglichen. %2 Neu laden behebt das.</translation>
    </message>
    <message>
        <source>The table lacks &quot;%1&quot; as it is now read, so its rows count as having NULL there.</source>
        <translation>Der Tabelle fehlt „%1“, wie es jetzt gelesen wird; ihre Zeilen gelten dort daher als NULL.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is %2 in the source and %3 in the table, so it was compared as text.</source>
        <translation>„%1“ ist in der Quelle %2 und in der Tabelle %3 und wurde daher als Text verglichen.</translation>
    </message>
    <message>
        <source>The change log %1 is out of place: it is number %2 of &quot;%3&quot;.</source>
        <translation>Das Änderungsprotokoll %1 liegt am falschen Ort: Es ist Nummer %2 von „%3“.</translation>
    </message>
    <message>
        <source>See &quot;penstock log list&quot; for its objects.</source>
        <translation>„penstock log list“ zeigt ihre Objekte.</translation>
    </message>
    <message>
        <source>A hash cannot be looked up without a destination and its salt.</source>
        <translation>Ein Hash lässt sich ohne ein Ziel und dessen Salt nicht nachschlagen.</translation>
    </message>
    <message>
        <source>Enter the value of &quot;%1&quot; itself.</source>
        <translation>Geben Sie den Wert von „%1“ selbst ein.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a value of &quot;%2&quot;, whose type is %3.</source>
        <translation>„%1“ ist kein Wert von „%2“, dessen Typ %3 ist.</translation>
    </message>
    <message>
        <source>Write it like this: %1</source>
        <translation>Schreiben Sie ihn so: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no key, so its rows cannot be told apart.</source>
        <translation>„%1“ hat keinen Schlüssel, daher lassen sich seine Zeilen nicht unterscheiden.</translation>
    </message>
    <message>
        <source>Give the object a &quot;key&quot;.</source>
        <translation>Geben Sie dem Objekt einen „key“.</translation>
    </message>
    <message>
        <source>The key of &quot;%1&quot; is: %2.</source>
        <translation>Der Schlüssel von „%1“ ist: %2.</translation>
    </message>
    <message>
        <source>Give one value for each of those fields, in that order.</source>
        <translation>Geben Sie für jedes dieser Felder einen Wert an, in dieser Reihenfolge.</translation>
    </message>
    <message>
        <source>A change log is missing after number %1.</source>
        <translation>Nach Nummer %1 fehlt ein Änderungsprotokoll.</translation>
    </message>
    <message>
        <source>Name the object that the row is of.</source>
        <translation>Nennen Sie das Objekt, zu dem die Zeile gehört.</translation>
    </message>
    <message>
        <source>Change logs from when the object had another key were not searched: %1.</source>
        <translation>Nicht durchsuchte Änderungsprotokolle aus der Zeit, als das Objekt einen anderen Schlüssel hatte: %1.</translation>
    </message>
    <message>
        <source>The table&apos;s hashed fields were made with a different salt.</source>
        <translation>Die gehashten Felder der Tabelle wurden mit einem anderen Salt erzeugt.</translation>
    </message>
    <message>
        <source>Give that salt as this destination&apos;s &quot;salt&quot;.</source>
        <translation>Geben Sie dieses Salt als „salt“ dieses Ziels an.</translation>
    </message>
    <message>
        <source>Rows that only the table has, which is right since deletes are ignored: %1.</source>
        <translation>Zeilen, die nur die Tabelle hat, was stimmt, da Löschungen ignoriert werden: %1.</translation>
    </message>
    <message>
        <source>Rows that repeat a key in the table: %1. A repair cannot tell them apart: delete them there, or drop the table and sync.</source>
        <translation>Zeilen, die in der Tabelle einen Schlüssel wiederholen: %1. Eine Reparatur kann sie nicht unterscheiden: Löschen Sie sie dort, oder löschen Sie die Tabelle und gleichen Sie ab.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has not read this object yet.</source>
        <translation>„%1“ hat dieses Objekt noch nicht gelesen.</translation>
    </message>
    <message>
        <source>Sync that job first.</source>
        <translation>Gleichen Sie zuerst diesen Job ab.</translation>
    </message>
    <message>
        <source>The new field &quot;%1&quot; was not compared, as it is in no change log yet.</source>
        <translation>Das neue Feld „%1“ wurde nicht verglichen, da es noch in keinem Änderungsprotokoll steht.</translation>
    </message>
    <message>
        <source>Verify again when it is complete.</source>
        <translation>Verifizieren Sie erneut, wenn sie vollständig ist.</translation>
    </message>
    <message>
        <source>Rows of the files that cannot be read, and so were not compared: %1.</source>
        <translation>Zeilen der Dateien, die unlesbar sind und daher nicht verglichen wurden: %1.</translation>
    </message>
    <message>
        <source>No change log is kept to compare the rows with.</source>
        <translation>Es ist kein Änderungsprotokoll aufbewahrt, mit dem sich die Zeilen vergleichen ließen.</translation>
    </message>
    <message>
        <source>Keep change logs for longer.</source>
        <translation>Bewahren Sie Änderungsprotokolle länger auf.</translation>
    </message>
    <message>
        <source>Rows that were not compared, because their files are gone: %1.</source>
        <translation>Zeilen, die nicht verglichen wurden, weil ihre Dateien nicht mehr da sind: %1.</translation>
    </message>
    <message>
        <source>Rows that are in no file now, and were looked for in the kept change logs: %1.</source>
        <translation>Zeilen, die in keiner Datei mehr stehen und in den aufbewahrten Änderungsprotokollen gesucht wurden: %1.</translation>
    </message>
    <message>
        <source>Some of those may differ as well. A repair puts them right too.</source>
        <translation>Einige davon können ebenfalls abweichen. Eine Reparatur berichtigt auch sie.</translation>
    </message>
    <message>
        <source>Rows that were not compared, because no kept change log has them: %1.</source>
        <translation>Zeilen, die nicht verglichen wurden, weil kein aufbewahrtes Änderungsprotokoll sie enthält: %1.</translation>
    </message>
    <message>
        <source>Add a Writer for it, and verify that.</source>
        <translation>Fügen Sie einen Writer dafür hinzu, und verifizieren Sie diesen.</translation>
    </message>
    <message>
        <source>Verify its Writers: %1.</source>
        <translation>Verifizieren Sie seine Writer: %1.</translation>
    </message>
    <message>
        <source>Changes to this object are held until you approve or discard them.</source>
        <translation>Änderungen an diesem Objekt werden zurückgehalten, bis Sie sie freigeben oder verwerfen.</translation>
    </message>
    <message>
        <source>Rows of this object that are set aside as dead letters: %1.</source>
        <translation>Zeilen dieses Objekts, die als Rückläufer beiseitegelegt sind: %1.</translation>
    </message>
    <message>
        <source>Nothing has been posted to it yet.</source>
        <translation>Es wurde noch nichts dorthin gesendet.</translation>
    </message>
    <message>
        <source>The pipeline has no objects to verify.</source>
        <translation>Die Pipeline hat keine Objekte zum Verifizieren.</translation>
    </message>
    <message>
        <source>Sync it first.</source>
        <translation>Gleichen Sie sie zuerst ab.</translation>
    </message>
    <message>
        <source>A Writer cannot be its own source job. Name another.</source>
        <translation>Ein Writer kann nicht sein eigener Quelljob sein. Nennen Sie einen anderen.</translation>
    </message>
    <message>
        <source>A Writer needs at least one destination.</source>
        <translation>Ein Writer braucht mindestens ein Ziel.</translation>
    </message>
    <message>
        <source>A Writer has no &quot;%1&quot;. Set it in its source job, &quot;%2&quot;.</source>
        <translation>Ein Writer hat kein „%1“. Setzen Sie es in seinem Quelljob „%2“.</translation>
    </message>
    <message>
        <source>A webhook has no &quot;%1&quot;: it takes what is posted.</source>
        <translation>Ein Webhook hat kein „%1“: Er nimmt an, was gesendet wird.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a size. Write a number and a unit, such as 500 MB or 2 GB.</source>
        <translation>„%1“ ist keine Größe. Schreiben Sie eine Zahl und eine Einheit, etwa 500 MB oder 2 GB.</translation>
    </message>
    <message>
        <source>There can be from 0 to %1 retries.</source>
        <translation>Möglich sind 0 bis %1 Wiederholungen.</translation>
    </message>
    <message>
        <source>The wait before a retry is at most an hour.</source>
        <translation>Die Wartezeit vor einer Wiederholung beträgt höchstens eine Stunde.</translation>
    </message>
    <message>
        <source>&quot;max_size&quot; is at least 1 kB. Write it with a unit, such as 2 GB.</source>
        <translation>„max_size“ ist mindestens 1 kB. Schreiben Sie es mit einer Einheit, etwa 2 GB.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; would start itself without end. Use a schedule to repeat a job.</source>
        <translation>„%1“ würde sich endlos selbst starten. Verwenden Sie einen Zeitplan, um einen Job zu wiederholen.</translation>
    </message>
    <message>
        <source>The URL to call on failure is malformed. Write it like https://example.com/hook.</source>
        <translation>Die URL für Fehlschläge ist ungültig. Schreiben Sie sie wie https://example.com/hook.</translation>
    </message>
    <message>
        <source>Only a Writer or a webhook can be disabled. Pause this pipeline instead.</source>
        <translation>Nur ein Writer oder ein Webhook lässt sich deaktivieren. Pausieren Sie diese Pipeline stattdessen.</translation>
    </message>
    <message>
        <source>A job without destinations has nothing to review. Set &quot;review&quot; in its Writers.</source>
        <translation>Bei einem Job ohne Ziele gibt es nichts zu prüfen. Setzen Sie „review“ in seinen Writern.</translation>
    </message>
    <message>
        <source>This pipeline is a script, and cannot be saved as YAML.</source>
        <translation>Diese Pipeline ist ein Skript und lässt sich nicht als YAML speichern.</translation>
    </message>
    <message>
        <source>Edit the script&apos;s text.</source>
        <translation>Bearbeiten Sie den Text des Skripts.</translation>
    </message>
    <message>
        <source>At least one column is needed.</source>
        <translation>Mindestens eine Spalte ist nötig.</translation>
    </message>
    <message>
        <source>A column&apos;s name is missing.</source>
        <translation>Der Name einer Spalte fehlt.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; is named twice.</source>
        <translation>Die Spalte „%1“ ist zweimal genannt.</translation>
    </message>
    <message>
        <source>%1 cannot run SQL. Name a database.</source>
        <translation>%1 kann kein SQL ausführen. Nennen Sie eine Datenbank.</translation>
    </message>
    <message>
        <source>Give either &quot;from&quot; or &quot;query&quot;, not both.</source>
        <translation>Geben Sie entweder „from“ oder „query“ an, nicht beides.</translation>
    </message>
    <message>
        <source>A query has no primary key. Name its &quot;key&quot;, or use full sync.</source>
        <translation>Eine Abfrage hat keinen Primärschlüssel. Nennen Sie ihren „key“, oder gleichen Sie vollständig ab.</translation>
    </message>
    <message>
        <source>@highwatermark needs a cursor: the column whose highest value it is.</source>
        <translation>@highwatermark braucht einen Cursor: die Spalte, deren höchster Wert es ist.</translation>
    </message>
    <message>
        <source>A &quot;deletes_cursor&quot; needs a &quot;deletes_query&quot;.</source>
        <translation>Ein „deletes_cursor“ braucht eine „deletes_query“.</translation>
    </message>
    <message>
        <source>A full sync finds deleted rows by itself. Remove the query for them, or add a cursor.</source>
        <translation>Ein vollständiger Abgleich findet gelöschte Zeilen von selbst. Entfernen Sie die Abfrage dafür, oder fügen Sie einen Cursor hinzu.</translation>
    </message>
    <message>
        <source>@highwatermark in the query for deleted rows needs a cursor of its own, &quot;deletes_cursor&quot;.</source>
        <translation>@highwatermark in der Abfrage für gelöschte Zeilen braucht einen eigenen Cursor, „deletes_cursor“.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; needs an expression.</source>
        <translation>Die Spalte „%1“ braucht einen Ausdruck.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; needs a new name.</source>
        <translation>Die Spalte „%1“ braucht einen neuen Namen.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; needs a type.</source>
        <translation>Die Spalte „%1“ braucht einen Typ.</translation>
    </message>
    <message>
        <source>A mask keeps from 0 to %1 characters at each end.</source>
        <translation>Eine Maske behält an jedem Ende 0 bis %1 Zeichen.</translation>
    </message>
    <message>
        <source>The column that holds the document is needed.</source>
        <translation>Die Spalte, die das Dokument enthält, ist nötig.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; needs a path.</source>
        <translation>Die Spalte „%1“ braucht einen Pfad.</translation>
    </message>
    <message>
        <source>A condition is needed.</source>
        <translation>Eine Bedingung ist nötig.</translation>
    </message>
    <message>
        <source>An expression is needed.</source>
        <translation>Ein Ausdruck ist nötig.</translation>
    </message>
    <message>
        <source>A query is needed.</source>
        <translation>Eine Abfrage ist nötig.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; needs one of the query&apos;s to match.</source>
        <translation>Die Spalte „%1“ braucht eine Spalte der Abfrage als Gegenstück.</translation>
    </message>
    <message>
        <source>A statement is needed.</source>
        <translation>Eine Anweisung ist nötig.</translation>
    </message>
    <message>
        <source>A table is needed.</source>
        <translation>Eine Tabelle ist nötig.</translation>
    </message>
    <message>
        <source>There can be at most %1 steps in a row.</source>
        <translation>Möglich sind höchstens %1 Schritte hintereinander.</translation>
    </message>
    <message>
        <source>Step %1 (%2): %3</source>
        <translation>Schritt %1 (%2): %3</translation>
    </message>
    <message>
        <source>&quot;step_memory&quot; is at least 16 MB. Write it with a unit, such as 512 MB.</source>
        <translation>„step_memory“ ist mindestens 16 MB. Schreiben Sie es mit einer Einheit, etwa 512 MB.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot name a variable. Use letters, digits and _, and begin with a letter.</source>
        <translation>„%1“ kann keine Variable benennen. Verwenden Sie Buchstaben, Ziffern und _, und beginnen Sie mit einem Buchstaben.</translation>
    </message>
    <message>
        <source>Penstock sets @%1 itself. Choose another name.</source>
        <translation>Penstock setzt @%1 selbst. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Write just the name of the environment variable, such as REGION.</source>
        <translation>Schreiben Sie nur den Namen der Umgebungsvariablen, etwa REGION.</translation>
    </message>
    <message>
        <source>@highwatermark has a value only while an object with a cursor is read.</source>
        <translation>@highwatermark hat nur einen Wert, während ein Objekt mit Cursor gelesen wird.</translation>
    </message>
    <message>
        <source>The variable @%1 is unknown.</source>
        <translation>Die Variable @%1 ist unbekannt.</translation>
    </message>
    <message>
        <source>Declare it with the pipeline&apos;s variables.</source>
        <translation>Deklarieren Sie sie bei den Variablen der Pipeline.</translation>
    </message>
    <message>
        <source>A step cannot be switched off.</source>
        <translation>Ein Schritt lässt sich nicht abschalten.</translation>
    </message>
    <message>
        <source>Write each step like &quot;- drop: [notes]&quot;.</source>
        <translation>Schreiben Sie jeden Schritt wie „- drop: [notes]“.</translation>
    </message>
    <message>
        <source>This is not a step.</source>
        <translation>Das ist kein Schritt.</translation>
    </message>
    <message>
        <source>A step has one key, which says what it does.</source>
        <translation>Ein Schritt hat genau einen Schlüssel, der sagt, was er tut.</translation>
    </message>
    <message>
        <source>Begin each step with &quot;- &quot;, and indent its settings further than its name.</source>
        <translation>Beginnen Sie jeden Schritt mit „- “, und rücken Sie seine Einstellungen weiter ein als seinen Namen.</translation>
    </message>
    <message>
        <source>An After block cannot be inside another.</source>
        <translation>Ein After-Block kann nicht in einem anderen stehen.</translation>
    </message>
    <message>
        <source>${NAME} is not filled in here.</source>
        <translation>${NAME} wird hier nicht ersetzt.</translation>
    </message>
    <message>
        <source>Write {env: NAME} to take the value from the environment.</source>
        <translation>Schreiben Sie {env: NAME}, um den Wert aus der Umgebung zu nehmen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is empty.</source>
        <translation>„%1“ ist leer.</translation>
    </message>
    <message>
        <source>A Writer&apos;s object has only &quot;name&quot;, &quot;fields&quot;, &quot;deletes&quot;, &quot;may_empty&quot; and &quot;steps&quot;. Its source job says how it is read.</source>
        <translation>Das Objekt eines Writers hat nur „name“, „fields“, „deletes“, „may_empty“ und „steps“. Wie es gelesen wird, bestimmt sein Quelljob.</translation>
    </message>
    <message>
        <source>A webhook&apos;s object has no &quot;cursor&quot;, &quot;where&quot;, &quot;lookback&quot;, &quot;sweep&quot; or compare sync: it takes what is posted.</source>
        <translation>Das Objekt eines Webhooks hat weder „cursor“, „where“, „lookback“ oder „sweep“ noch einen Abgleich per Vergleich: Es nimmt an, was gesendet wird.</translation>
    </message>
    <message>
        <source>%1 has no tables or SQL, so its objects take no &quot;from&quot;, &quot;query&quot; or &quot;deletes_query&quot;.</source>
        <translation>%1 hat weder Tabellen noch SQL, daher gibt es für die Objekte kein „from“, „query“ oder „deletes_query“.</translation>
    </message>
    <message>
        <source>A webhook needs a list of &quot;objects&quot;: the names that may be posted to.</source>
        <translation>Ein Webhook braucht eine Liste „objects“: die Namen, an die gesendet werden darf.</translation>
    </message>
    <message>
        <source>Dead letters dropped: %1.</source>
        <translation>Verworfene Rückläufer: %1.</translation>
    </message>
    <message>
        <source>Find the source job</source>
        <translation>Quelljob finden</translation>
    </message>
    <message>
        <source>The job &quot;%1&quot; has no change logs.</source>
        <translation>Der Job „%1“ hat keine Änderungsprotokolle.</translation>
    </message>
    <message>
        <source>Check the name, and sync that job first.</source>
        <translation>Prüfen Sie den Namen, und gleichen Sie zuerst diesen Job ab.</translation>
    </message>
    <message>
        <source>Loaded again from the kept change logs, because the table or the object&apos;s settings changed.</source>
        <translation>Erneut aus den aufbewahrten Änderungsprotokollen geladen, weil sich die Tabelle oder die Einstellungen des Objekts geändert haben.</translation>
    </message>
    <message>
        <source>Approved the changes to &quot;%1&quot; in &quot;%2&quot;. Inserts: %3. Updates: %4. Deletes: %5.</source>
        <translation>Änderungen an „%1“ in „%2“ freigegeben. Einfügungen: %3. Aktualisierungen: %4. Löschungen: %5.</translation>
    </message>
    <message>
        <source>Discarded the changes to &quot;%1&quot; in &quot;%2&quot;. Inserts: %3. Updates: %4. Deletes: %5.</source>
        <translation>Änderungen an „%1“ in „%2“ verworfen. Einfügungen: %3. Aktualisierungen: %4. Löschungen: %5.</translation>
    </message>
    <message>
        <source>What is held has changed since you looked at it.</source>
        <translation>Das Zurückgehaltene hat sich geändert, seit Sie es angesehen haben.</translation>
    </message>
    <message>
        <source>Look again, and approve then.</source>
        <translation>Sehen Sie es erneut an, und geben Sie es dann frei.</translation>
    </message>
    <message>
        <source>The pipeline has no dead letter %1.</source>
        <translation>Die Pipeline hat keinen Rückläufer %1.</translation>
    </message>
    <message>
        <source>A newer version of its row may have come. List the dead letters again.</source>
        <translation>Vielleicht ist eine neuere Version seiner Zeile eingetroffen. Listen Sie die Rückläufer erneut auf.</translation>
    </message>
    <message>
        <source>Dead letter %1 is damaged or encrypted with another key.</source>
        <translation>Rückläufer %1 ist beschädigt oder mit einem anderen Schlüssel verschlüsselt.</translation>
    </message>
    <message>
        <source>Drop it with &quot;penstock dead-letters drop&quot;, then re-sync the object.</source>
        <translation>Verwerfen Sie ihn mit „penstock dead-letters drop“, und laden Sie dann das Objekt neu.</translation>
    </message>
    <message>
        <source>Or set &quot;on_error: dead_letter&quot; to set such rows aside.</source>
        <translation>Oder setzen Sie „on_error: dead_letter“, um solche Zeilen beiseitezulegen.</translation>
    </message>
    <message>
        <source>Rows that stay as they are, because the destination refuses the version that they had in the change logs: %1.</source>
        <translation>Zeilen, die unverändert bleiben, weil das Ziel ihre Version aus den Änderungsprotokollen ablehnt: %1.</translation>
    </message>
    <message>
        <source>Rows set aside as dead letters: %1. See them with &quot;penstock dead-letters list %2&quot;.</source>
        <translation>Als Rückläufer beiseitegelegte Zeilen: %1. „penstock dead-letters list %2“ zeigt sie.</translation>
    </message>
    <message>
        <source>Read whole, because the Writer &quot;%1&quot; asked for it.</source>
        <translation>Ganz gelesen, weil der Writer „%1“ es angefordert hat.</translation>
    </message>
    <message>
        <source>Sync first.</source>
        <translation>Gleichen Sie zuerst ab.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be hashed or skipped, since it tells which rows are newer or deleted.</source>
        <translation>„%1“ lässt sich nicht hashen oder auslassen, da es zeigt, welche Zeilen neuer oder gelöscht sind.</translation>
    </message>
    <message>
        <source>Remove its entry from the object&apos;s fields.</source>
        <translation>Entfernen Sie seinen Eintrag aus den Feldern des Objekts.</translation>
    </message>
    <message>
        <source>Read whole, because the comparison index is encrypted along with the logs.</source>
        <translation>Ganz gelesen, weil der Vergleichsindex zusammen mit den Protokollen verschlüsselt wird.</translation>
    </message>
    <message>
        <source>dead letter %1</source>
        <translation>Rückläufer %1</translation>
    </message>
    <message>
        <source>Its object has no key, so every sync replaces all of its rows.</source>
        <translation>Sein Objekt hat keinen Schlüssel, daher ersetzt jeder Abgleich alle Zeilen.</translation>
    </message>
    <message>
        <source>Mend the row in the source or the rule in the table, then sync.</source>
        <translation>Korrigieren Sie die Zeile in der Quelle oder die Regel in der Tabelle, und gleichen Sie dann ab.</translation>
    </message>
    <message>
        <source>There is no column &quot;%1&quot;.</source>
        <translation>Die Spalte „%1“ gibt es nicht.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is hashed, so it cannot be edited.</source>
        <translation>„%1“ ist gehasht und lässt sich daher nicht bearbeiten.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is in the key, so it cannot be edited.</source>
        <translation>„%1“ gehört zum Schlüssel und lässt sich daher nicht bearbeiten.</translation>
    </message>
    <message>
        <source>Change the value in the source, then sync.</source>
        <translation>Ändern Sie den Wert in der Quelle, und gleichen Sie dann ab.</translation>
    </message>
    <message>
        <source>The value for &quot;%1&quot; is not of its type, %2.</source>
        <translation>Der Wert für „%1“ passt nicht zum Typ %2.</translation>
    </message>
    <message>
        <source>Give it one such as %1.</source>
        <translation>Geben Sie einen Wert wie %1 an.</translation>
    </message>
    <message>
        <source>The table is behind the sync that set the rows aside, as after an undo.</source>
        <translation>Die Tabelle liegt hinter dem Abgleich zurück, der die Zeilen beiseitegelegt hat, etwa nach dem Rückgängigmachen.</translation>
    </message>
    <message>
        <source>Dead letters that were not sent: %1.</source>
        <translation>Nicht gesendete Rückläufer: %1.</translation>
    </message>
    <message>
        <source>The destination staged %1 rows of %2.</source>
        <translation>Das Ziel hat %1 von %2 Zeilen bereitgestellt.</translation>
    </message>
    <message>
        <source>It is named twice.</source>
        <translation>Er ist zweimal genannt.</translation>
    </message>
    <message>
        <source>Name each once.</source>
        <translation>Nennen Sie jeden nur einmal.</translation>
    </message>
    <message>
        <source>The pipeline no longer has its destination, &quot;%1&quot;.</source>
        <translation>Sein Ziel „%1“ gehört nicht mehr zur Pipeline.</translation>
    </message>
    <message>
        <source>Drop it, or add that destination again.</source>
        <translation>Verwerfen Sie ihn, oder fügen Sie dieses Ziel wieder hinzu.</translation>
    </message>
    <message>
        <source>&quot;penstock log list&quot; shows the logs that are kept.</source>
        <translation>„penstock log list“ zeigt die aufbewahrten Protokolle.</translation>
    </message>
    <message>
        <source>None of its change logs is kept.</source>
        <translation>Keines seiner Änderungsprotokolle ist aufbewahrt.</translation>
    </message>
    <message>
        <source>The table has not got as far as those change logs.</source>
        <translation>Die Tabelle ist noch nicht bis zu diesen Änderungsprotokollen gekommen.</translation>
    </message>
    <message>
        <source>The object has had another key since that change log.</source>
        <translation>Das Objekt hat seit diesem Änderungsprotokoll einen anderen Schlüssel bekommen.</translation>
    </message>
    <message>
        <source>Replay a later one.</source>
        <translation>Spielen Sie ein späteres ein.</translation>
    </message>
    <message>
        <source>Replaying an old log alone has put back old values. Replay from it on to have the newest again.</source>
        <translation>Das Einspielen eines einzelnen alten Protokolls hat alte Werte zurückgebracht. Spielen Sie ab diesem Protokoll ein, um wieder die neuesten zu haben.</translation>
    </message>
    <message>
        <source>The last sync cannot be undone, and nothing was changed.</source>
        <translation>Der letzte Abgleich lässt sich nicht rückgängig machen, und nichts wurde geändert.</translation>
    </message>
    <message>
        <source>An undo needs all change logs back to a whole read. &quot;keep&quot; and &quot;max_size&quot; under &quot;logs&quot; say how long they stay.</source>
        <translation>Zum Rückgängigmachen sind alle Änderungsprotokolle seit einem vollständigen Lesen nötig. „keep“ und „max_size“ unter „logs“ bestimmen, wie lange sie bleiben.</translation>
    </message>
    <message>
        <source>No change log has the rows of a table that was adopted.</source>
        <translation>Kein Änderungsprotokoll enthält die Zeilen einer übernommenen Tabelle.</translation>
    </message>
    <message>
        <source>The change logs that it needs are no longer kept.</source>
        <translation>Die nötigen Änderungsprotokolle sind nicht mehr aufbewahrt.</translation>
    </message>
    <message>
        <source>The table is already as it was before the last sync.</source>
        <translation>Die Tabelle ist bereits so wie vor dem letzten Abgleich.</translation>
    </message>
    <message>
        <source>The table was dropped, restored or loaded from elsewhere since the last sync.</source>
        <translation>Die Tabelle wurde seit dem letzten Abgleich gelöscht, wiederhergestellt oder von anderswo geladen.</translation>
    </message>
    <message>
        <source>Sync again to bring it up to date.</source>
        <translation>Gleichen Sie erneut ab, um sie auf den neuesten Stand zu bringen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a Reader, and has no destination.</source>
        <translation>„%1“ ist ein Reader und hat kein Ziel.</translation>
    </message>
    <message>
        <source>Name one of its Writers.</source>
        <translation>Nennen Sie einen seiner Writer.</translation>
    </message>
    <message>
        <source>There is no change log number %1.</source>
        <translation>Es gibt kein Änderungsprotokoll Nummer %1.</translation>
    </message>
    <message>
        <source>The pipeline has no change logs yet.</source>
        <translation>Die Pipeline hat noch keine Änderungsprotokolle.</translation>
    </message>
    <message>
        <source>No sync that changed a destination is on record, so there is nothing to undo.</source>
        <translation>Es ist kein Abgleich verzeichnet, der ein Ziel geändert hat; daher gibt es nichts rückgängig zu machen.</translation>
    </message>
    <message>
        <source>Read whole, because the last sync was undone.</source>
        <translation>Ganz gelesen, weil der letzte Abgleich rückgängig gemacht wurde.</translation>
    </message>
    <message>
        <source>Undid the last sync.</source>
        <translation>Letzten Abgleich rückgängig gemacht.</translation>
    </message>
    <message>
        <source>The last reason: %1</source>
        <translation>Der letzte Grund: %1</translation>
    </message>
    <message>
        <source>Nothing was published. Mend the table or the source, leave such rows out with a filter, or skip the field.</source>
        <translation>Nichts wurde veröffentlicht. Korrigieren Sie die Tabelle oder die Quelle, schließen Sie solche Zeilen mit einem Filter aus, oder lassen Sie das Feld aus.</translation>
    </message>
    <message>
        <source>The destination refuses more than %1 rows, too many to set aside.</source>
        <translation>Das Ziel lehnt mehr als %1 Zeilen ab, zu viele zum Beiseitelegen.</translation>
    </message>
    <message>
        <source>The table&apos;s own rules refuse more than %1 rows, too many to set aside.</source>
        <translation>Die eigenen Regeln der Tabelle lehnen mehr als %1 Zeilen ab, zu viele zum Beiseitelegen.</translation>
    </message>
    <message>
        <source>Too many rows clash with one another to find them all.</source>
        <translation>Zu viele Zeilen stehen miteinander in Konflikt, um alle zu finden.</translation>
    </message>
    <message>
        <source>The new files lack the earlier versions of rows that were set aside. %1</source>
        <translation>Den neuen Dateien fehlen die früheren Versionen der beiseitegelegten Zeilen. %1</translation>
    </message>
    <message>
        <source>A Reader writes to no destination, so there is nothing to review.</source>
        <translation>Ein Reader schreibt in kein Ziel, daher gibt es nichts zu prüfen.</translation>
    </message>
    <message>
        <source>Review one of its Writers.</source>
        <translation>Prüfen Sie einen seiner Writer.</translation>
    </message>
    <message>
        <source>The Writer &quot;%1&quot; is disabled.</source>
        <translation>Der Writer „%1“ ist deaktiviert.</translation>
    </message>
    <message>
        <source>Enable it in its settings, or remove &quot;enabled: false&quot; from its file.</source>
        <translation>Aktivieren Sie ihn in seinen Einstellungen, oder entfernen Sie „enabled: false“ aus seiner Datei.</translation>
    </message>
    <message>
        <source>The job &quot;%1&quot; has no change logs of this object.</source>
        <translation>Der Job „%1“ hat keine Änderungsprotokolle dieses Objekts.</translation>
    </message>
    <message>
        <source>Read whole, to bring the comparison index up to date after a repair.</source>
        <translation>Ganz gelesen, um den Vergleichsindex nach einer Reparatur zu aktualisieren.</translation>
    </message>
    <message>
        <source>Held for review. Inserts: %1. Updates: %2. Deletes: %3.</source>
        <translation>Zur Prüfung zurückgehalten. Einfügungen: %1. Aktualisierungen: %2. Löschungen: %3.</translation>
    </message>
    <message>
        <source>Look at the changes, then approve or discard them.</source>
        <translation>Sehen Sie die Änderungen an, und geben Sie sie dann frei oder verwerfen Sie sie.</translation>
    </message>
    <message>
        <source>That would delete %1 of the table&apos;s %2 rows.</source>
        <translation>Das würde %1 der %2 Zeilen der Tabelle löschen.</translation>
    </message>
    <message>
        <source>Nothing was changed. If it is what you want, set &quot;may_empty: true&quot; for the object.</source>
        <translation>Nichts wurde geändert. Wenn Sie das so wollen, setzen Sie für das Objekt „may_empty: true“.</translation>
    </message>
    <message>
        <source>A webhook cannot be read again. A re-sync of the object loads what its kept logs have.</source>
        <translation>Ein Webhook lässt sich nicht erneut lesen. Das Neuladen des Objekts lädt, was seine aufbewahrten Protokolle enthalten.</translation>
    </message>
    <message>
        <source>The job &quot;%1&quot; has been asked for a snapshot: sync it, and then this Writer.</source>
        <translation>Vom Job „%1“ wurde ein Snapshot angefordert: Gleichen Sie ihn ab und danach diesen Writer.</translation>
    </message>
    <message>
        <source>It answered with status %1.</source>
        <translation>Die Antwort hatte den Status %1.</translation>
    </message>
    <message>
        <source>Redirects are not followed. Give the final URL.</source>
        <translation>Weiterleitungen werden nicht verfolgt. Geben Sie die endgültige URL an.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could not be triggered. %2</source>
        <translation>„%1“ ließ sich nicht auslösen. %2</translation>
    </message>
    <message>
        <source>The failure could not be reported. %1</source>
        <translation>Der Fehlschlag ließ sich nicht melden. %1</translation>
    </message>
    <message>
        <source>The token is missing or wrong. Send it as &quot;Authorization: Bearer TOKEN&quot;.</source>
        <translation>Das Token fehlt oder ist falsch. Senden Sie es als „Authorization: Bearer TOKEN“.</translation>
    </message>
    <message>
        <source>The signature is missing or wrong. Send the body&apos;s HMAC-SHA256 as &quot;%1: sha256=HEX&quot;.</source>
        <translation>Die Signatur fehlt oder ist falsch. Senden Sie den HMAC-SHA256 des Bodys als „%1: sha256=HEX“.</translation>
    </message>
    <message>
        <source>There are more requests than the webhook&apos;s rate allows.</source>
        <translation>Es kommen mehr Anfragen, als das Limit des Webhooks erlaubt.</translation>
    </message>
    <message>
        <source>The body is larger than the limit of %1.</source>
        <translation>Der Body ist größer als die Grenze von %1.</translation>
    </message>
    <message>
        <source>The request took too long to arrive.</source>
        <translation>Die Übertragung der Anfrage hat zu lange gedauert.</translation>
    </message>
    <message>
        <source>The headers are larger than the limit of %1.</source>
        <translation>Die Header sind größer als die Grenze von %1.</translation>
    </message>
    <message>
        <source>The body&apos;s chunks are malformed, or have trailers.</source>
        <translation>Die Chunks des Bodys sind fehlerhaft oder haben Trailer.</translation>
    </message>
    <message>
        <source>The webhook cannot listen: %1.</source>
        <translation>Der Webhook kann nicht empfangen: %1.</translation>
    </message>
    <message>
        <source>Choose another &quot;port&quot; or &quot;host&quot;, or end the program that has it.</source>
        <translation>Wählen Sie einen anderen „port“ oder „host“, oder beenden Sie das Programm, das ihn belegt.</translation>
    </message>
    <message>
        <source>A webhook&apos;s key, and whether it is hashed, cannot change once it has rows.</source>
        <translation>Der Schlüssel eines Webhooks, und ob er gehasht wird, kann sich nicht mehr ändern, sobald es Zeilen gibt.</translation>
    </message>
    <message>
        <source>Change it back, or add an object with another name.</source>
        <translation>Nehmen Sie die Änderung zurück, oder fügen Sie ein Objekt mit anderem Namen hinzu.</translation>
    </message>
    <message>
        <source>This webhook has no such object. Post to /NAME, with the name of one of its objects.</source>
        <translation>Dieser Webhook hat kein solches Objekt. Senden Sie an /NAME, mit dem Namen eines seiner Objekte.</translation>
    </message>
    <message>
        <source>An idempotency key has at most %1 characters.</source>
        <translation>Ein Idempotenzschlüssel hat höchstens %1 Zeichen.</translation>
    </message>
    <message>
        <source>This idempotency key came before with another body.</source>
        <translation>Dieser Idempotenzschlüssel kam schon einmal mit einem anderen Body.</translation>
    </message>
    <message>
        <source>The pipeline has been removed.</source>
        <translation>Die Pipeline wurde entfernt.</translation>
    </message>
    <message>
        <source>A webhook takes only POST.</source>
        <translation>Ein Webhook nimmt nur POST an.</translation>
    </message>
    <message>
        <source>The body must not be compressed.</source>
        <translation>Der Body darf nicht komprimiert sein.</translation>
    </message>
    <message>
        <source>A payload was refused. %1</source>
        <translation>Nutzdaten wurden abgelehnt. %1</translation>
    </message>
    <message>
        <source>A payload could not be stored. %1</source>
        <translation>Nutzdaten ließen sich nicht speichern. %1</translation>
    </message>
    <message>
        <source>The payload could not be stored. Send it again later.</source>
        <translation>Die Nutzdaten ließen sich nicht speichern. Senden Sie sie später erneut.</translation>
    </message>
    <message>
        <source>The type &quot;%1&quot; cannot be a saved connection. Write it as a pipeline&apos;s source.</source>
        <translation>Der Typ „%1“ kann keine gespeicherte Verbindung sein. Geben Sie ihn als Quelle einer Pipeline an.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a Writer, which has no change logs of its own.</source>
        <translation>„%1“ ist ein Writer und hat keine eigenen Änderungsprotokolle.</translation>
    </message>
    <message>
        <source>Name its source job, &quot;%1&quot;.</source>
        <translation>Nennen Sie seinen Quelljob „%1“.</translation>
    </message>
    <message>
        <source>These jobs would start each other without end: %1.</source>
        <translation>Diese Jobs würden einander endlos starten: %1.</translation>
    </message>
    <message>
        <source>Remove one of their triggers. A Writer is started by its source job.</source>
        <translation>Entfernen Sie einen ihrer Auslöser. Ein Writer wird von seinem Quelljob gestartet.</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Einspielen</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>Reparieren</translation>
    </message>
    <message>
        <source>Resend</source>
        <translation>Erneut senden</translation>
    </message>
    <message>
        <source>Change logs</source>
        <translation>Änderungsprotokolle</translation>
    </message>
    <message>
        <source>Row history</source>
        <translation>Zeilenverlauf</translation>
    </message>
    <message>
        <source>Verify</source>
        <translation>Verifizieren</translation>
    </message>
    <message>
        <source>Dead letters</source>
        <translation>Rückläufer</translation>
    </message>
    <message>
        <source>Dead letters (%1)</source>
        <translation>Rückläufer (%1)</translation>
    </message>
    <message>
        <source>Views of the changes</source>
        <translation>Ansichten der Änderungen</translation>
    </message>
    <message>
        <source>This row can only be mended in its file.</source>
        <translation>Diese Zeile lässt sich nur in ihrer Datei korrigieren.</translation>
    </message>
    <message>
        <source>Keys and hashed fields cannot be edited.</source>
        <translation>Schlüssel und gehashte Felder lassen sich nicht bearbeiten.</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>No dead letters. A row that cannot be loaded is kept here, with the reason.</source>
        <translation>Keine Rückläufer. Eine Zeile, die sich nicht laden lässt, wird hier mit dem Grund aufbewahrt.</translation>
    </message>
    <message>
        <source>A row that cannot be loaded fails its object. To keep such rows here instead, choose under Settings to set bad rows aside.</source>
        <translation>Eine Zeile, die sich nicht laden lässt, lässt ihr Objekt scheitern. Um solche Zeilen stattdessen hier aufzubewahren, wählen Sie unter Einstellungen, fehlerhafte Zeilen beiseitezulegen.</translation>
    </message>
    <message>
        <source>%1 loaded, %2 refused again.</source>
        <translation>%1 geladen, %2 erneut abgelehnt.</translation>
    </message>
    <message>
        <source>%1 loaded.</source>
        <translation>%1 geladen.</translation>
    </message>
    <message>
        <source>Drop %1?</source>
        <translation>%1 verwerfen?</translation>
    </message>
    <message>
        <source>A dropped row reaches the destination only when it is read from the source again.</source>
        <translation>Eine verworfene Zeile erreicht das Ziel erst, wenn sie erneut aus der Quelle gelesen wird.</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Set to NULL</source>
        <translation>Auf NULL setzen</translation>
    </message>
    <message>
        <source>Drop…</source>
        <translation>Verwerfen…</translation>
    </message>
    <message>
        <source>Send again</source>
        <translation>Erneut senden</translation>
    </message>
    <message>
        <source>Send all shown</source>
        <translation>Alle angezeigten senden</translation>
    </message>
    <message>
        <source>Insert</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>Aktualisieren</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Changed from %1
to %2</source>
        <translation>Geändert von %1
in %2</translation>
    </message>
    <message>
        <source>Inserts</source>
        <translation>Einfügungen</translation>
    </message>
    <message>
        <source>Updates</source>
        <translation>Aktualisierungen</translation>
    </message>
    <message>
        <source>Deletes</source>
        <translation>Löschungen</translation>
    </message>
    <message>
        <source>Kind of change</source>
        <translation>Art der Änderung</translation>
    </message>
    <message>
        <source>All changes</source>
        <translation>Alle Änderungen</translation>
    </message>
    <message>
        <source>Rows that change</source>
        <translation>Zeilen, die sich ändern</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Showing %1 of %2.</source>
        <translation>Angezeigt: %1 von %2.</translation>
    </message>
    <message>
        <source>Encrypted, signed</source>
        <translation>Verschlüsselt, signiert</translation>
    </message>
    <message>
        <source>Encrypted</source>
        <translation>Verschlüsselt</translation>
    </message>
    <message>
        <source>Signed</source>
        <translation>Signiert</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>Unlesbar</translation>
    </message>
    <message>
        <source>Snapshot</source>
        <translation>Snapshot</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Every row that this log does not list counts as deleted.</source>
        <translation>Jede Zeile, die dieses Protokoll nicht aufführt, gilt als gelöscht.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Reads the whole log, and tests its checksums and signature.</source>
        <translation>Liest das ganze Protokoll und prüft seine Prüfsummen und seine Signatur.</translation>
    </message>
    <message>
        <source>Settings of the change logs</source>
        <translation>Einstellungen der Änderungsprotokolle</translation>
    </message>
    <message>
        <source>All objects</source>
        <translation>Alle Objekte</translation>
    </message>
    <message>
        <source>No change log is kept. Each sync that finds changes leaves one for each object.</source>
        <translation>Kein Änderungsprotokoll ist aufbewahrt. Jeder Abgleich, der Änderungen findet, hinterlässt eines je Objekt.</translation>
    </message>
    <message>
        <source>%1 kept, %2</source>
        <translation>%1 aufbewahrt, %2</translation>
    </message>
    <message>
        <source>Upserts (%1)</source>
        <translation>Upserts (%1)</translation>
    </message>
    <message>
        <source>Keys that remain (%1)</source>
        <translation>Verbleibende Schlüssel (%1)</translation>
    </message>
    <message>
        <source>Deleted keys (%1)</source>
        <translation>Gelöschte Schlüssel (%1)</translation>
    </message>
    <message>
        <source>Checking the log…</source>
        <translation>Das Protokoll wird geprüft…</translation>
    </message>
    <message>
        <source>Log %1 of %2 is intact, and its signature is right.</source>
        <translation>Protokoll %1 von %2 ist unversehrt, und seine Signatur stimmt.</translation>
    </message>
    <message>
        <source>Log %1 of %2 is intact.</source>
        <translation>Protokoll %1 von %2 ist unversehrt.</translation>
    </message>
    <message>
        <source>This log alone…</source>
        <translation>Nur dieses Protokoll…</translation>
    </message>
    <message>
        <source>Replay log %1 of %2 alone?</source>
        <translation>Nur Protokoll %1 von %2 einspielen?</translation>
    </message>
    <message>
        <source>This puts back old values: its rows become as they were at %1, also where they have changed since. To end at today&apos;s values, replay from this log on.</source>
        <translation>Das bringt alte Werte zurück: Seine Zeilen erhalten den Stand von %1, auch wo sie sich seither geändert haben. Um bei den heutigen Werten zu enden, spielen Sie ab diesem Protokoll ein.</translation>
    </message>
    <message>
        <source>From this log on</source>
        <translation>Ab diesem Protokoll</translation>
    </message>
    <message>
        <source>All logs in the list</source>
        <translation>Alle Protokolle der Liste</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>Nr.</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Upserts</source>
        <translation>Upserts</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Stream of the log</source>
        <translation>Datenstrom des Protokolls</translation>
    </message>
    <message>
        <source>Rows of the log</source>
        <translation>Zeilen des Protokolls</translation>
    </message>
    <message>
        <source>To review</source>
        <translation>Zu prüfen</translation>
    </message>
    <message>
        <source>No row would change.</source>
        <translation>Keine Zeile würde sich ändern.</translation>
    </message>
    <message>
        <source>Mass delete</source>
        <translation>Massenlöschung</translation>
    </message>
    <message>
        <source>This would delete %1 of the table&apos;s %2.</source>
        <translation>Das würde in der Tabelle %1 von %2 löschen.</translation>
    </message>
    <message>
        <source>Review the changes of %1</source>
        <translation>Änderungen von %1 prüfen</translation>
    </message>
    <message>
        <source>None of this has been written. Discarding loses nothing: the next sync finds these changes again.</source>
        <translation>Nichts davon wurde geschrieben. Beim Verwerfen geht nichts verloren: Der nächste Abgleich findet diese Änderungen wieder.</translation>
    </message>
    <message>
        <source>Approve all</source>
        <translation>Alle freigeben</translation>
    </message>
    <message>
        <source>Discard all</source>
        <translation>Alle verwerfen</translation>
    </message>
    <message>
        <source>Comparing with the destination…</source>
        <translation>Vergleich mit dem Ziel läuft…</translation>
    </message>
    <message>
        <source>A row&apos;s history comes from the change logs, and none is kept.</source>
        <translation>Der Verlauf einer Zeile stammt aus den Änderungsprotokollen, und keines ist aufbewahrt.</translation>
    </message>
    <message>
        <source>This object has no key, so its rows cannot be told apart.</source>
        <translation>Dieses Objekt hat keinen Schlüssel, daher lassen sich seine Zeilen nicht unterscheiden.</translation>
    </message>
    <message>
        <source>Enter a row&apos;s key to see each of its kept versions.</source>
        <translation>Geben Sie den Schlüssel einer Zeile ein, um jede ihrer aufbewahrten Versionen zu sehen.</translation>
    </message>
    <message>
        <source>Searching the change logs…</source>
        <translation>Die Änderungsprotokolle werden durchsucht…</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Gelöscht</translation>
    </message>
    <message>
        <source>No kept log has a row with this key.</source>
        <translation>Kein aufbewahrtes Protokoll enthält eine Zeile mit diesem Schlüssel.</translation>
    </message>
    <message>
        <source>Logs searched: %1.</source>
        <translation>Durchsuchte Protokolle: %1.</translation>
    </message>
    <message>
        <source>Show history</source>
        <translation>Verlauf anzeigen</translation>
    </message>
    <message>
        <source>Versions of the row</source>
        <translation>Versionen der Zeile</translation>
    </message>
    <message>
        <source>Not compared</source>
        <translation>Nicht verglichen</translation>
    </message>
    <message>
        <source>Equal, %1</source>
        <translation>Gleich, %1</translation>
    </message>
    <message>
        <source>The table equals its source.</source>
        <translation>Die Tabelle stimmt mit ihrer Quelle überein.</translation>
    </message>
    <message>
        <source>Repaired</source>
        <translation>Repariert</translation>
    </message>
    <message>
        <source>Differs</source>
        <translation>Weicht ab</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>Vergleich läuft</translation>
    </message>
    <message>
        <source>Compares again, and loads only the rows that differ.</source>
        <translation>Vergleicht erneut und lädt nur die Zeilen, die abweichen.</translation>
    </message>
    <message>
        <source>%1 compared</source>
        <translation>%1 verglichen</translation>
    </message>
    <message>
        <source>Verify reads the source and the destinations whole, and compares them value by value. It changes nothing.</source>
        <translation>Das Verifizieren liest die Quelle und die Ziele ganz und vergleicht sie Wert für Wert. Es ändert nichts.</translation>
    </message>
    <message>
        <source>Repairing…</source>
        <translation>Reparatur läuft…</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Vergleich läuft…</translation>
    </message>
    <message>
        <source>Not compared: %1.</source>
        <translation>Nicht verglichen: %1.</translation>
    </message>
    <message>
        <source>The repair did not finish.</source>
        <translation>Die Reparatur wurde nicht abgeschlossen.</translation>
    </message>
    <message>
        <source>Repaired %1.</source>
        <translation>%1 repariert.</translation>
    </message>
    <message>
        <source>Found differences in %1. Below is what a repair would change.</source>
        <translation>Abweichungen in %1 gefunden. Unten steht, was eine Reparatur ändern würde.</translation>
    </message>
    <message>
        <source>No differences.</source>
        <translation>Keine Abweichungen.</translation>
    </message>
    <message>
        <source>There is no table to compare yet.</source>
        <translation>Es gibt noch keine Tabelle zum Vergleichen.</translation>
    </message>
    <message>
        <source>The URL that is told of failures</source>
        <translation>Die URL, der Fehlschläge gemeldet werden</translation>
    </message>
    <message>
        <source>Copy token</source>
        <translation>Token kopieren</translation>
    </message>
    <message>
        <source>Copy address</source>
        <translation>Adresse kopieren</translation>
    </message>
    <message>
        <source>Copy example</source>
        <translation>Beispiel kopieren</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>Kopiert.</translation>
    </message>
    <message>
        <source>Not listening yet at %1</source>
        <translation>Empfängt noch nicht unter %1</translation>
    </message>
    <message>
        <source>Listening at %1</source>
        <translation>Empfängt unter %1</translation>
    </message>
    <message>
        <source>Copied. Keep it like a password.</source>
        <translation>Kopiert. Hüten Sie es wie ein Passwort.</translation>
    </message>
    <message>
        <source>%1 to insert, %2 to update, %3 to delete</source>
        <translation>%1 einzufügen, %2 zu aktualisieren, %3 zu löschen</translation>
    </message>
    <message>
        <source>Flag them as deleted</source>
        <translation>Als gelöscht markieren</translation>
    </message>
    <message>
        <source>Remove them</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Keep them as they are</source>
        <translation>Unverändert behalten</translation>
    </message>
    <message>
        <source>Reader</source>
        <translation>Reader</translation>
    </message>
    <message>
        <source>Reads a source once, into change logs that Writers take.</source>
        <translation>Liest eine Quelle einmal, in Änderungsprotokolle, die Writer übernehmen.</translation>
    </message>
    <message>
        <source>Writer</source>
        <translation>Writer</translation>
    </message>
    <message>
        <source>Fills destinations from another job&apos;s change logs.</source>
        <translation>Füllt Ziele aus den Änderungsprotokollen eines anderen Jobs.</translation>
    </message>
    <message>
        <source>Fills destinations with the JSON that others post to it.</source>
        <translation>Füllt Ziele mit dem JSON, das andere an ihn senden.</translation>
    </message>
    <message>
        <source>Direct</source>
        <translation>Direkt</translation>
    </message>
    <message>
        <source>Reads a source and fills its destinations.</source>
        <translation>Liest eine Quelle und füllt seine Ziele.</translation>
    </message>
    <message>
        <source>On success</source>
        <translation>Bei Erfolg</translation>
    </message>
    <message>
        <source>On success with data</source>
        <translation>Bei Erfolg mit Daten</translation>
    </message>
    <message>
        <source>On completion</source>
        <translation>Bei Abschluss</translation>
    </message>
    <message>
        <source>On error</source>
        <translation>Bei Fehler</translation>
    </message>
    <message>
        <source>Enable</source>
        <translation>Aktivieren</translation>
    </message>
    <message>
        <source>Show them</source>
        <translation>Anzeigen</translation>
    </message>
    <message>
        <source>Review changes…</source>
        <translation>Änderungen prüfen…</translation>
    </message>
    <message>
        <source>Show rows…</source>
        <translation>Zeilen anzeigen…</translation>
    </message>
    <message>
        <source>This webhook is disabled, so it does not listen.</source>
        <translation>Dieser Webhook ist deaktiviert und empfängt daher nichts.</translation>
    </message>
    <message>
        <source>This Writer is disabled, so it loads nothing.</source>
        <translation>Dieser Writer ist deaktiviert und lädt daher nichts.</translation>
    </message>
    <message>
        <source>Once enabled, it catches up from the kept change logs, or else asks for a snapshot.</source>
        <translation>Einmal aktiviert, holt er aus den aufbewahrten Änderungsprotokollen auf oder fordert sonst einen Snapshot an.</translation>
    </message>
    <message>
        <source>This webhook does not listen.</source>
        <translation>Dieser Webhook empfängt nicht.</translation>
    </message>
    <message>
        <source>Changes to %1 wait for your review.</source>
        <translation>Änderungen an %1 warten auf Ihre Prüfung.</translation>
    </message>
    <message>
        <source>Rows: %1.</source>
        <translation>Zeilen: %1.</translation>
    </message>
    <message>
        <source>%1 of %2 could not be loaded. Each is kept as a dead letter.</source>
        <translation>Nicht geladen: %1 von %2. Jede wird als Rückläufer aufbewahrt.</translation>
    </message>
    <message>
        <source>Open the source job</source>
        <translation>Quelljob öffnen</translation>
    </message>
    <message>
        <source>Every object</source>
        <translation>Jedes Objekt</translation>
    </message>
    <message>
        <source>Open the Writer</source>
        <translation>Writer öffnen</translation>
    </message>
    <message>
        <source>Add a Writer</source>
        <translation>Writer hinzufügen</translation>
    </message>
    <message>
        <source>To load what is read</source>
        <translation>Um Gelesenes zu laden</translation>
    </message>
    <message>
        <source>%1 Writers</source>
        <translation>%1 Writer</translation>
    </message>
    <message>
        <source>Writer: %1</source>
        <translation>Writer: %1</translation>
    </message>
    <message>
        <source>Puts the destinations back to before the last sync that changed them, and pauses the pipeline.</source>
        <translation>Setzt die Ziele auf den Stand vor dem letzten Abgleich zurück, der sie geändert hat, und pausiert die Pipeline.</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>Rückgängig gemacht</translation>
    </message>
    <message>
        <source>%1 logged</source>
        <translation>%1 protokolliert</translation>
    </message>
    <message>
        <source>%1 taken back</source>
        <translation>%1 zurückgenommen</translation>
    </message>
    <message>
        <source>Undo last sync</source>
        <translation>Letzten Abgleich zurücknehmen</translation>
    </message>
    <message>
        <source>Keep for</source>
        <translation>Aufbewahren für</translation>
    </message>
    <message>
        <source>Such as 7d. Replay, undo and row history reach back as far as the kept logs.</source>
        <translation>Etwa 7d. Einspielen, Rückgängigmachen und Zeilenverlauf reichen so weit zurück wie die aufbewahrten Protokolle.</translation>
    </message>
    <message>
        <source>Keep at most</source>
        <translation>Höchstens aufbewahren</translation>
    </message>
    <message>
        <source>Such as 2 GiB. The oldest logs go first.</source>
        <translation>Etwa 2 GiB. Die ältesten Protokolle entfallen zuerst.</translation>
    </message>
    <message>
        <source>Encryption</source>
        <translation>Verschlüsselung</translation>
    </message>
    <message>
        <source>Encrypt every log</source>
        <translation>Jedes Protokoll verschlüsseln</translation>
    </message>
    <message>
        <source>With AES-256-GCM. Logs with a field that is to be hashed are always encrypted.</source>
        <translation>Mit AES-256-GCM. Protokolle mit einem zu hashenden Feld werden immer verschlüsselt.</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>Signatur</translation>
    </message>
    <message>
        <source>Sign every log</source>
        <translation>Jedes Protokoll signieren</translation>
    </message>
    <message>
        <source>With Ed25519. A log that is wrongly signed is refused.</source>
        <translation>Mit Ed25519. Ein Protokoll mit falscher Signatur wird abgelehnt.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Hashed fields</source>
        <translation>Gehashte Felder</translation>
    </message>
    <message>
        <source>Names as they are posted, with commas between them.</source>
        <translation>Die Namen, wie sie gesendet werden, durch Kommas getrennt.</translation>
    </message>
    <message>
        <source>Skipped fields</source>
        <translation>Ausgelassene Felder</translation>
    </message>
    <message>
        <source>Of its table, and the end of its address.</source>
        <translation>Name seiner Tabelle und Ende seiner Adresse.</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>A row replaces the one with the same key. Without a key, every row is added.</source>
        <translation>Eine Zeile ersetzt die mit demselben Schlüssel. Ohne Schlüssel wird jede Zeile hinzugefügt.</translation>
    </message>
    <message>
        <source>Deleted flag</source>
        <translation>Löschkennzeichen</translation>
    </message>
    <message>
        <source>The field that is true in a row that was deleted.</source>
        <translation>Das Feld, das in einer gelöschten Zeile true ist.</translation>
    </message>
    <message>
        <source>Deleted rows</source>
        <translation>Gelöschte Zeilen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>All of the source job&apos;s, including later ones</source>
        <translation>Alle des Quelljobs, auch spätere</translation>
    </message>
    <message>
        <source>Writing</source>
        <translation>Schreiben</translation>
    </message>
    <message>
        <source>Disabled</source>
        <translation>Deaktiviert</translation>
    </message>
    <message>
        <source>Each change waits for your review</source>
        <translation>Jede Änderung wartet auf Ihre Prüfung</translation>
    </message>
    <message>
        <source>%1: start %2 after %3</source>
        <translation>%1: %2 nach %3 starten</translation>
    </message>
    <message>
        <source>%1: start %2</source>
        <translation>%1: %2 starten</translation>
    </message>
    <message>
        <source>Triggers</source>
        <translation>Auslöser</translation>
    </message>
    <message>
        <source>A URL is told of failures</source>
        <translation>Fehlschläge werden an eine URL gemeldet</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Bad rows</source>
        <translation>Fehlerhafte Zeilen</translation>
    </message>
    <message>
        <source>Rows that cannot be read or loaded. Set aside, they are kept as dead letters, with the reason.</source>
        <translation>Zeilen, die sich nicht lesen oder laden lassen. Beiseitegelegt werden sie mit dem Grund als Rückläufer aufbewahrt.</translation>
    </message>
    <message>
        <source>A Writer also runs whenever its source job has new changes.</source>
        <translation>Ein Writer läuft auch immer dann, wenn sein Quelljob neue Änderungen hat.</translation>
    </message>
    <message>
        <source>A webhook also runs whenever something has been posted.</source>
        <translation>Ein Webhook läuft auch immer dann, wenn etwas gesendet wurde.</translation>
    </message>
    <message>
        <source>Retries</source>
        <translation>Wiederholungen</translation>
    </message>
    <message>
        <source>Choose the source job.</source>
        <translation>Wählen Sie den Quelljob.</translation>
    </message>
    <message>
        <source>Not in this workspace</source>
        <translation>Nicht in diesem Arbeitsbereich</translation>
    </message>
    <message>
        <source>There is no job to follow yet. Make a Reader or a Direct job first.</source>
        <translation>Es gibt noch keinen Job, dem er folgen könnte. Legen Sie zuerst einen Reader oder einen Direkt-Job an.</translation>
    </message>
    <message>
        <source>Start other jobs</source>
        <translation>Andere Jobs starten</translation>
    </message>
    <message>
        <source>There is no other job in this workspace yet.</source>
        <translation>In diesem Arbeitsbereich gibt es noch keinen anderen Job.</translation>
    </message>
    <message>
        <source>When a sync of this job ends. Its Writers start without a trigger.</source>
        <translation>Wenn ein Abgleich dieses Jobs endet. Seine Writer starten ohne Auslöser.</translation>
    </message>
    <message>
        <source>Tell of failures</source>
        <translation>Fehlschläge melden</translation>
    </message>
    <message>
        <source>Failure URL</source>
        <translation>URL für Fehlschläge</translation>
    </message>
    <message>
        <source>Each failed sync is posted to it. It is kept like a password.</source>
        <translation>Jeder fehlgeschlagene Abgleich wird dorthin gemeldet. Sie wird wie ein Passwort aufbewahrt.</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>Job to start</source>
        <translation>Zu startender Job</translation>
    </message>
    <message>
        <source>no delay</source>
        <translation>0s</translation>
    </message>
    <message>
        <source>Remove the trigger</source>
        <translation>Auslöser entfernen</translation>
    </message>
    <message>
        <source>Delay, such as 5m</source>
        <translation>Verzögerung, etwa 5m</translation>
    </message>
    <message>
        <source>start</source>
        <translation>startet</translation>
    </message>
    <message>
        <source>after</source>
        <translation>nach</translation>
    </message>
    <message>
        <source>this job</source>
        <translation>dieser Job</translation>
    </message>
    <message>
        <source>Add a trigger</source>
        <translation>Auslöser hinzufügen</translation>
    </message>
    <message>
        <source>How the wait grows</source>
        <translation>Wie die Wartezeit wächst</translation>
    </message>
    <message>
        <source>linearly</source>
        <translation>linear</translation>
    </message>
    <message>
        <source>exponentially</source>
        <translation>exponentiell</translation>
    </message>
    <message>
        <source>Wait before the first retry</source>
        <translation>Wartezeit vor der ersten Wiederholung</translation>
    </message>
    <message>
        <source>First wait</source>
        <translation>Erste Wartezeit</translation>
    </message>
    <message>
        <source>growing</source>
        <translation>wächst</translation>
    </message>
    <message>
        <source>Enabled</source>
        <translation>Aktiviert</translation>
    </message>
    <message>
        <source>A disabled webhook does not listen.</source>
        <translation>Ein deaktivierter Webhook empfängt nichts.</translation>
    </message>
    <message>
        <source>A disabled Writer loads nothing, and no change logs are kept back for it.</source>
        <translation>Ein deaktivierter Writer lädt nichts, und für ihn werden keine Änderungsprotokolle länger aufbewahrt.</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>Review before writing</source>
        <translation>Vor dem Schreiben prüfen</translation>
    </message>
    <message>
        <source>Each sync holds its changes until you approve them.</source>
        <translation>Jeder Abgleich hält seine Änderungen zurück, bis Sie sie freigeben.</translation>
    </message>
    <message>
        <source>For faults that may pass, such as a lost connection.</source>
        <translation>Für Störungen, die vorübergehen können, etwa eine abgerissene Verbindung.</translation>
    </message>
    <message>
        <source>As read</source>
        <translation>Wie gelesen</translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation>Stapelgröße</translation>
    </message>
    <message>
        <source>The most rows that are sent at once.</source>
        <translation>So viele Zeilen werden höchstens auf einmal gesendet.</translation>
    </message>
    <message>
        <source>Its own</source>
        <translation>Eigene</translation>
    </message>
    <message>
        <source>Files cannot run statements for upserts and deletes.</source>
        <translation>Dateien können keine Anweisungen für Upserts und Löschungen ausführen.</translation>
    </message>
    <message>
        <source>Remove the statements, or name a database.</source>
        <translation>Entfernen Sie die Anweisungen, oder nennen Sie eine Datenbank.</translation>
    </message>
    <message>
        <source>The query has no columns.</source>
        <translation>Die Abfrage hat keine Spalten.</translation>
    </message>
    <message>
        <source>Select at least one.</source>
        <translation>Wählen Sie mindestens eine aus.</translation>
    </message>
    <message>
        <source>The table has no column for &quot;%1&quot;, and may not gain one.</source>
        <translation>Die Tabelle hat keine Spalte für „%1“ und darf keine hinzubekommen.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; would need another type, and may not change.</source>
        <translation>Die Spalte „%1“ bräuchte einen anderen Typ und darf sich nicht ändern.</translation>
    </message>
    <message>
        <source>Add SCHEMA_DRIFT to the PUSH, or re-sync the object to change the table this once.</source>
        <translation>Ergänzen Sie SCHEMA_DRIFT im PUSH, oder laden Sie das Objekt neu, um die Tabelle dieses eine Mal zu ändern.</translation>
    </message>
    <message>
        <source>The destination cannot have a table named &quot;%1&quot;.</source>
        <translation>Das Ziel kann keine Tabelle namens „%1“ haben.</translation>
    </message>
    <message>
        <source>Choose another name: a short one, of letters, digits and _.</source>
        <translation>Wählen Sie einen anderen Namen: einen kurzen, aus Buchstaben, Ziffern und _.</translation>
    </message>
    <message>
        <source>The table &quot;%1&quot; is filled from &quot;%2&quot; already.</source>
        <translation>Die Tabelle „%1“ wird bereits aus „%2“ gefüllt.</translation>
    </message>
    <message>
        <source>Give each object a table of its own.</source>
        <translation>Geben Sie jedem Objekt eine eigene Tabelle.</translation>
    </message>
    <message>
        <source>COPY cannot use STDIN or STDOUT here.</source>
        <translation>COPY kann hier weder STDIN noch STDOUT verwenden.</translation>
    </message>
    <message>
        <source>Use INSERT instead.</source>
        <translation>Verwenden Sie stattdessen INSERT.</translation>
    </message>
    <message>
        <source>Check the statement, the values that it writes, and that this user may run it.</source>
        <translation>Prüfen Sie die Anweisung, die Werte, die sie schreibt, und ob dieser Benutzer sie ausführen darf.</translation>
    </message>
    <message>
        <source>%1 statement</source>
        <translation>%1-Anweisung</translation>
    </message>
    <message>
        <source>The statements begin a transaction and never end it.</source>
        <translation>Die Anweisungen beginnen eine Transaktion und beenden sie nie.</translation>
    </message>
    <message>
        <source>Add COMMIT, or remove BEGIN: they run in one transaction anyway.</source>
        <translation>Ergänzen Sie COMMIT, oder entfernen Sie BEGIN: Sie laufen ohnehin in einer Transaktion.</translation>
    </message>
    <message>
        <source>The SQL has a NUL character (U+0000) in it.</source>
        <translation>Das SQL enthält ein NUL-Zeichen (U+0000).</translation>
    </message>
    <message>
        <source>A quote or comment in the SQL is never closed.</source>
        <translation>Ein Anführungszeichen oder Kommentar im SQL wird nie geschlossen.</translation>
    </message>
    <message>
        <source>Close it. Inside quotes, a quote is written twice.</source>
        <translation>Ergänzen Sie das Ende. Innerhalb von Anführungszeichen wird ein Anführungszeichen doppelt geschrieben.</translation>
    </message>
    <message>
        <source>The query is empty.</source>
        <translation>Die Abfrage ist leer.</translation>
    </message>
    <message>
        <source>Write a SELECT.</source>
        <translation>Schreiben Sie ein SELECT.</translation>
    </message>
    <message>
        <source>The query has more than one statement.</source>
        <translation>Die Abfrage hat mehr als eine Anweisung.</translation>
    </message>
    <message>
        <source>Write a single SELECT.</source>
        <translation>Schreiben Sie ein einziges SELECT.</translation>
    </message>
    <message>
        <source>This is not a query that only reads.</source>
        <translation>Das ist keine Abfrage, die nur liest.</translation>
    </message>
    <message>
        <source>Write a SELECT. A statement that changes something belongs in an exec step.</source>
        <translation>Schreiben Sie ein SELECT. Eine Anweisung, die etwas ändert, gehört in einen exec-Schritt.</translation>
    </message>
    <message>
        <source>The query has two columns named &quot;%1&quot;.</source>
        <translation>Die Abfrage hat zwei Spalten namens „%1“.</translation>
    </message>
    <message>
        <source>Give one of them another name with AS.</source>
        <translation>Geben Sie einer davon mit AS einen anderen Namen.</translation>
    </message>
    <message>
        <source>%1 cannot be among the statements for upserts and deletes.</source>
        <translation>%1 darf nicht unter den Anweisungen für Upserts und Löschungen stehen.</translation>
    </message>
    <message>
        <source>Remove it. They run in the load&apos;s own transaction, so that each change counts once.</source>
        <translation>Entfernen Sie es. Die Anweisungen laufen in der Transaktion des Ladens, damit jede Änderung genau einmal zählt.</translation>
    </message>
    <message>
        <source>The query has a parameter that nothing fills in.</source>
        <translation>Die Abfrage hat einen Parameter, der keinen Wert bekommt.</translation>
    </message>
    <message>
        <source>Write a variable as @name, and declare it.</source>
        <translation>Schreiben Sie eine Variable als @name, und deklarieren Sie sie.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not compared, as each sync gives it another value.</source>
        <translation>„%1“ wurde nicht verglichen, da jeder Abgleich ihm einen anderen Wert gibt.</translation>
    </message>
    <message>
        <source>Each sync gives the rows another key, so they cannot be compared.</source>
        <translation>Jeder Abgleich gibt den Zeilen einen anderen Schlüssel, daher lassen sie sich nicht vergleichen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no destination, so it has no tables to verify.</source>
        <translation>„%1“ hat kein Ziel und daher keine Tabellen zum Verifizieren.</translation>
    </message>
    <message>
        <source>It has no column &quot;%1&quot;.</source>
        <translation>Sie hat keine Spalte „%1“.</translation>
    </message>
    <message>
        <source>Select the key&apos;s columns under the source&apos;s names, and the column of its watermark.</source>
        <translation>Wählen Sie die Spalten des Schlüssels unter den Namen der Quelle aus, dazu die Spalte ihres Watermarks.</translation>
    </message>
    <message>
        <source>An After block aggregates the rows, but each read has only the new ones.</source>
        <translation>Ein After-Block aggregiert die Zeilen, aber jedes Lesen liefert nur die neuen.</translation>
    </message>
    <message>
        <source>Move the block to the write side, where it sees all rows, or read all rows each time.</source>
        <translation>Verschieben Sie den Block auf die Schreibseite, wo er alle Zeilen sieht, oder lesen Sie jedes Mal alle Zeilen.</translation>
    </message>
    <message>
        <source>The rows have no key after the steps, so a changed row cannot be told from a new one.</source>
        <translation>Die Zeilen haben nach den Schritten keinen Schlüssel, daher ist eine geänderte Zeile nicht von einer neuen zu unterscheiden.</translation>
    </message>
    <message>
        <source>Keep the key&apos;s columns, choose another key, or use full sync.</source>
        <translation>Behalten Sie die Spalten des Schlüssels, wählen Sie einen anderen Schlüssel, oder gleichen Sie vollständig ab.</translation>
    </message>
    <message>
        <source>The keys of deleted rows do not fit the key (%1).</source>
        <translation>Die Schlüssel gelöschter Zeilen passen nicht zum Schlüssel (%1).</translation>
    </message>
    <message>
        <source>They need the key&apos;s columns with the same types, and steps must make the key from those alone.</source>
        <translation>Sie brauchen die Spalten des Schlüssels mit denselben Typen, und Schritte müssen den Schlüssel allein aus diesen bilden.</translation>
    </message>
    <message>
        <source>the query for deleted rows</source>
        <translation>die Abfrage für gelöschte Zeilen</translation>
    </message>
    <message>
        <source>Only the first %1 rows were read.</source>
        <translation>Nur die ersten %1 Zeilen wurden gelesen.</translation>
    </message>
    <message>
        <source>Only one of the files was read.</source>
        <translation>Nur eine der Dateien wurde gelesen.</translation>
    </message>
    <message>
        <source>There is a preview once it has taken in some rows.</source>
        <translation>Eine Vorschau gibt es, sobald einige Zeilen eingegangen sind.</translation>
    </message>
    <message>
        <source>These rows are from a change log, so they have been through the steps that were saved.</source>
        <translation>Diese Zeilen stammen aus einem Änderungsprotokoll und haben daher die gespeicherten Schritte schon durchlaufen.</translation>
    </message>
    <message>
        <source>EXEC and SINK were passed over.</source>
        <translation>EXEC und SINK wurden übergangen.</translation>
    </message>
    <message>
        <source>Several objects sink into &quot;%1&quot;, and would replace each other&apos;s rows.</source>
        <translation>Mehrere Objekte schreiben per SINK in „%1“ und würden gegenseitig ihre Zeilen ersetzen.</translation>
    </message>
    <message>
        <source>Give each its own table, or give the sink a key.</source>
        <translation>Geben Sie jedem eine eigene Tabelle, oder geben Sie dem SINK einen Schlüssel.</translation>
    </message>
    <message>
        <source>The variable @%1 has no value.</source>
        <translation>Die Variable @%1 hat keinen Wert.</translation>
    </message>
    <message>
        <source>Give it one, or run the pipeline with --var %1=VALUE.</source>
        <translation>Geben Sie ihr einen, oder führen Sie die Pipeline mit --var %1=WERT aus.</translation>
    </message>
    <message>
        <source>Set the environment variable %1.</source>
        <translation>Setzen Sie die Umgebungsvariable %1.</translation>
    </message>
    <message>
        <source>The rows have no column &quot;%1&quot; to be their key.</source>
        <translation>Die Zeilen haben keine Spalte „%1“, die ihr Schlüssel sein könnte.</translation>
    </message>
    <message>
        <source>Choose one of the columns that come out of the steps.</source>
        <translation>Wählen Sie eine der Spalten, die die Schritte liefern.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is to be hashed, but it does not come out of an SQL step under its name.</source>
        <translation>„%1“ soll gehasht werden, aber ein SQL-Schritt liefert es nicht unter seinem Namen.</translation>
    </message>
    <message>
        <source>Keep its name in the query, drop it before that, or hash it with a step.</source>
        <translation>Behalten Sie seinen Namen in der Abfrage bei, entfernen Sie es vorher, oder hashen Sie es mit einem Schritt.</translation>
    </message>
    <message>
        <source>Rows into the steps: %1. Out of them: %2.</source>
        <translation>Zeilen vor den Schritten: %1. Danach: %2.</translation>
    </message>
    <message>
        <source>Rows that a check rejected: %1. They are listed in %2.</source>
        <translation>Von einer Prüfung abgelehnte Zeilen: %1. Sie sind in %2 aufgeführt.</translation>
    </message>
    <message>
        <source>Stopped, because there were no rows.</source>
        <translation>Angehalten, weil es keine Zeilen gab.</translation>
    </message>
    <message>
        <source>The steps change or drop the key in a way that deleted rows, which have only their key, cannot follow.</source>
        <translation>Die Schritte ändern oder entfernen den Schlüssel so, dass es sich auf gelöschte Zeilen, die nur ihren Schlüssel haben, nicht übertragen lässt.</translation>
    </message>
    <message>
        <source>Leave the key as it is, or put those steps in an After block, which rebuilds the table from all rows.</source>
        <translation>Lassen Sie den Schlüssel unverändert, oder setzen Sie diese Schritte in einen After-Block, der die Tabelle aus allen Zeilen neu aufbaut.</translation>
    </message>
    <message>
        <source>The steps drop &quot;%1&quot;, which tells which rows are deleted.</source>
        <translation>Die Schritte entfernen „%1“, das zeigt, welche Zeilen gelöscht sind.</translation>
    </message>
    <message>
        <source>Keep that column.</source>
        <translation>Behalten Sie diese Spalte.</translation>
    </message>
    <message>
        <source>The steps took %1 rows, but the change log has %2.</source>
        <translation>Die Schritte haben %1 Zeilen erhalten, das Änderungsprotokoll hat aber %2.</translation>
    </message>
    <message>
        <source>Deletes alone cannot be merged, since the table would have no rows to delete.</source>
        <translation>Löschungen allein lassen sich nicht zusammenführen, da die Tabelle keine Zeilen zum Löschen hätte.</translation>
    </message>
    <message>
        <source>Load the upserts too, or push with a DELETE statement of your own.</source>
        <translation>Laden Sie auch die Upserts, oder verwenden Sie PUSH mit einer eigenen DELETE-Anweisung.</translation>
    </message>
    <message>
        <source>The steps need all of the object&apos;s rows, and the change logs of the first are no longer kept.</source>
        <translation>Die Schritte brauchen alle Zeilen des Objekts, und die Änderungsprotokolle der ersten sind nicht mehr aufbewahrt.</translation>
    </message>
    <message>
        <source>Re-sync the object where it is read.</source>
        <translation>Laden Sie das Objekt dort neu, wo es gelesen wird.</translation>
    </message>
    <message>
        <source>A script has at most %L1 characters.</source>
        <translation>Ein Skript hat höchstens %L1 Zeichen.</translation>
    </message>
    <message>
        <source>An After block holds only steps.</source>
        <translation>Ein After-Block enthält nur Schritte.</translation>
    </message>
    <message>
        <source>Write a query of the rows as SQL (SELECT … FROM data).</source>
        <translation>Schreiben Sie eine Abfrage der Zeilen als SQL (SELECT … FROM data).</translation>
    </message>
    <message>
        <source>Close it with END; before this.</source>
        <translation>Schließen Sie ihn vor dieser Stelle mit END; ab.</translation>
    </message>
    <message>
        <source>There is no After block to end.</source>
        <translation>Es gibt keinen After-Block, der hier enden könnte.</translation>
    </message>
    <message>
        <source>Start one with AFTER BEGIN.</source>
        <translation>Beginnen Sie einen mit AFTER BEGIN.</translation>
    </message>
    <message>
        <source>A semicolon is missing.</source>
        <translation>Ein Semikolon fehlt.</translation>
    </message>
    <message>
        <source>End each statement with &quot;;&quot;.</source>
        <translation>Beenden Sie jede Anweisung mit „;“.</translation>
    </message>
    <message>
        <source>A script makes at most %L1 reads, writes and steps of writes.</source>
        <translation>Ein Skript hat höchstens %L1 Lesevorgänge, Schreibvorgänge und Schritte von Schreibvorgängen.</translation>
    </message>
    <message>
        <source>Split it into several.</source>
        <translation>Teilen Sie es in mehrere auf.</translation>
    </message>
    <message>
        <source>This After block is never closed.</source>
        <translation>Dieser After-Block wird nie geschlossen.</translation>
    </message>
    <message>
        <source>Add END; after its last step.</source>
        <translation>Ergänzen Sie END; nach seinem letzten Schritt.</translation>
    </message>
    <message>
        <source>The script does nothing.</source>
        <translation>Das Skript tut nichts.</translation>
    </message>
    <message>
        <source>Start with SELECT * FROM DB [connection] TABLE &apos;name&apos;;</source>
        <translation>Beginnen Sie mit SELECT * FROM DB [Verbindung] TABLE &apos;Name&apos;;</translation>
    </message>
    <message>
        <source>Start the script with PIPELINE &apos;name&apos;;</source>
        <translation>Beginnen Sie das Skript mit PIPELINE &apos;Name&apos;;</translation>
    </message>
    <message>
        <source>It works only in a query that has a WATERMARK, and in the steps before its CAPTURE.</source>
        <translation>Sie gilt nur in einer Abfrage mit WATERMARK und in den Schritten vor deren CAPTURE.</translation>
    </message>
    <message>
        <source>It works only in PRINT.</source>
        <translation>Sie gilt nur in PRINT.</translation>
    </message>
    <message>
        <source>It works only in the UPSERT and DELETE statements of a PUSH.</source>
        <translation>Sie gilt nur in den Anweisungen UPSERT und DELETE eines PUSH.</translation>
    </message>
    <message>
        <source>A script declares at most %L1 of these.</source>
        <translation>Ein Skript deklariert höchstens %L1 davon.</translation>
    </message>
    <message>
        <source>This statement comes too late.</source>
        <translation>Diese Anweisung kommt zu spät.</translation>
    </message>
    <message>
        <source>Move it before the first SELECT or LOAD.</source>
        <translation>Verschieben Sie sie vor das erste SELECT oder LOAD.</translation>
    </message>
    <message>
        <source>This is set twice.</source>
        <translation>Das ist zweimal gesetzt.</translation>
    </message>
    <message>
        <source>This connection is declared twice.</source>
        <translation>Diese Verbindung ist zweimal deklariert.</translation>
    </message>
    <message>
        <source>Give each a name of its own.</source>
        <translation>Geben Sie jeder einen eigenen Namen.</translation>
    </message>
    <message>
        <source>This connection is declared after its use.</source>
        <translation>Diese Verbindung wird erst nach ihrer Verwendung deklariert.</translation>
    </message>
    <message>
        <source>Move this statement up.</source>
        <translation>Verschieben Sie diese Anweisung nach oben.</translation>
    </message>
    <message>
        <source>Change logs need no connection.</source>
        <translation>Änderungsprotokolle brauchen keine Verbindung.</translation>
    </message>
    <message>
        <source>Write LOAD FROM &apos;name&apos; OF JOB &apos;job&apos;;</source>
        <translation>Schreiben Sie LOAD FROM &apos;Name&apos; OF JOB &apos;Job&apos;;</translation>
    </message>
    <message>
        <source>HTTP is not available in this version of Penstock.</source>
        <translation>HTTP ist in dieser Version von Penstock nicht verfügbar.</translation>
    </message>
    <message>
        <source>Use DB or DRIVE.</source>
        <translation>Verwenden Sie DB oder DRIVE.</translation>
    </message>
    <message>
        <source>This connection is declared in other letter case.</source>
        <translation>Diese Verbindung ist in anderer Groß- und Kleinschreibung deklariert.</translation>
    </message>
    <message>
        <source>A webhook cannot be a saved connection.</source>
        <translation>Ein Webhook kann keine gespeicherte Verbindung sein.</translation>
    </message>
    <message>
        <source>Declare it with CONNECTION [name] TYPE webhook (…);</source>
        <translation>Deklarieren Sie ihn mit CONNECTION [Name] TYPE webhook (…);</translation>
    </message>
    <message>
        <source>@%1 is declared twice.</source>
        <translation>@%1 ist zweimal deklariert.</translation>
    </message>
    <message>
        <source>A variable holds a text or a number.</source>
        <translation>Eine Variable enthält einen Text oder eine Zahl.</translation>
    </message>
    <message>
        <source>Put a text in single quotes.</source>
        <translation>Setzen Sie einen Text in einfache Anführungszeichen.</translation>
    </message>
    <message>
        <source>Write FROM ENV &apos;NAME&apos; to take the value from the environment.</source>
        <translation>Schreiben Sie FROM ENV &apos;NAME&apos;, um den Wert aus der Umgebung zu nehmen.</translation>
    </message>
    <message>
        <source>There is no @%1 here.</source>
        <translation>Hier gibt es kein @%1.</translation>
    </message>
    <message>
        <source>Write DECLARE @%1; before this.</source>
        <translation>Schreiben Sie DECLARE @%1; vor diese Stelle.</translation>
    </message>
    <message>
        <source>The connection &quot;%1&quot; is of the type %2. Write %3 in place of %4, or name another.</source>
        <translation>Die Verbindung „%1“ hat den Typ %2. Schreiben Sie %3 anstelle von %4, oder nennen Sie eine andere.</translation>
    </message>
    <message>
        <source>Write settings as (key = value, …), a list as (&apos;a&apos;, &apos;b&apos;), and one value without brackets.</source>
        <translation>Schreiben Sie Einstellungen als (Schlüssel = Wert, …), eine Liste als (&apos;a&apos;, &apos;b&apos;) und einen einzelnen Wert ohne Klammern.</translation>
    </message>
    <message>
        <source>This comment is never closed.</source>
        <translation>Dieser Kommentar wird nie geschlossen.</translation>
    </message>
    <message>
        <source>End it with */.</source>
        <translation>Beenden Sie ihn mit */.</translation>
    </message>
    <message>
        <source>This bracket is never closed.</source>
        <translation>Diese Klammer wird nie geschlossen.</translation>
    </message>
    <message>
        <source>Add the ].</source>
        <translation>Ergänzen Sie die ].</translation>
    </message>
    <message>
        <source>This quote is never closed.</source>
        <translation>Dieses Anführungszeichen wird nie geschlossen.</translation>
    </message>
    <message>
        <source>Close it. A quote inside a text is written twice, as in &apos;it&apos;&apos;s&apos;.</source>
        <translation>Schließen Sie es. Ein Anführungszeichen in einem Text wird doppelt geschrieben, wie in &apos;geht&apos;&apos;s&apos;.</translation>
    </message>
    <message>
        <source>%1 comes twice.</source>
        <translation>%1 kommt zweimal vor.</translation>
    </message>
    <message>
        <source>A name is expected here, and this is a keyword.</source>
        <translation>Hier wird ein Name erwartet, und das ist ein Schlüsselwort.</translation>
    </message>
    <message>
        <source>Add the name. If this is the name, put it in single quotes.</source>
        <translation>Ergänzen Sie den Namen. Ist dies der Name, setzen Sie ihn in einfache Anführungszeichen.</translation>
    </message>
    <message>
        <source>a name in single quotes</source>
        <translation>einen Namen in einfachen Anführungszeichen</translation>
    </message>
    <message>
        <source>This name is empty.</source>
        <translation>Dieser Name ist leer.</translation>
    </message>
    <message>
        <source>Write it between the quotes.</source>
        <translation>Schreiben Sie ihn zwischen die Anführungszeichen.</translation>
    </message>
    <message>
        <source>A name in this list is empty.</source>
        <translation>Ein Name in dieser Liste ist leer.</translation>
    </message>
    <message>
        <source>Remove the comma, or put a name that has one in double quotes.</source>
        <translation>Entfernen Sie das Komma, oder setzen Sie einen Namen, der eines enthält, in doppelte Anführungszeichen.</translation>
    </message>
    <message>
        <source>A variable with @ works only inside SQL.</source>
        <translation>Eine Variable mit @ gilt nur innerhalb von SQL.</translation>
    </message>
    <message>
        <source>Write the value itself, or in a connection&apos;s settings &apos;${NAME}&apos;.</source>
        <translation>Schreiben Sie den Wert selbst, oder in den Einstellungen einer Verbindung &apos;${NAME}&apos;.</translation>
    </message>
    <message>
        <source>a value in single quotes</source>
        <translation>einen Wert in einfachen Anführungszeichen</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>eine ganze Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>a variable such as @since</source>
        <translation>eine Variable wie @since</translation>
    </message>
    <message>
        <source>a connection such as [shop]</source>
        <translation>eine Verbindung wie [shop]</translation>
    </message>
    <message>
        <source>SQL in round brackets</source>
        <translation>SQL in runden Klammern</translation>
    </message>
    <message>
        <source>SQL has at most %1 brackets inside each other.</source>
        <translation>SQL hat höchstens %1 ineinander verschachtelte Klammern.</translation>
    </message>
    <message>
        <source>Split it into several steps.</source>
        <translation>Teilen Sie es in mehrere Schritte auf.</translation>
    </message>
    <message>
        <source>SQL does not take this curly quote for a quote.</source>
        <translation>SQL erkennt dieses typografische Anführungszeichen nicht als solches.</translation>
    </message>
    <message>
        <source>Write a straight one: &apos; for a text, &quot; for a name.</source>
        <translation>Schreiben Sie ein gerades: &apos; für einen Text, &quot; für einen Namen.</translation>
    </message>
    <message>
        <source>Add the ).</source>
        <translation>Ergänzen Sie die ).</translation>
    </message>
    <message>
        <source>These brackets are empty.</source>
        <translation>Diese Klammern sind leer.</translation>
    </message>
    <message>
        <source>Write the SQL between them.</source>
        <translation>Schreiben Sie das SQL dazwischen.</translation>
    </message>
    <message>
        <source>a type</source>
        <translation>einen Typ</translation>
    </message>
    <message>
        <source>Settings have at most %1 brackets inside each other.</source>
        <translation>Einstellungen haben höchstens %1 ineinander verschachtelte Klammern.</translation>
    </message>
    <message>
        <source>Remove some.</source>
        <translation>Entfernen Sie einige.</translation>
    </message>
    <message>
        <source>a setting, written key = value</source>
        <translation>eine Einstellung der Form Schlüssel = Wert</translation>
    </message>
    <message>
        <source>A comment starts with --, or is between /* and */.</source>
        <translation>Ein Kommentar beginnt mit -- oder steht zwischen /* und */.</translation>
    </message>
    <message>
        <source>Write one of: %1.</source>
        <translation>Schreiben Sie eines davon: %1.</translation>
    </message>
    <message>
        <source>Write %1.</source>
        <translation>Schreiben Sie %1.</translation>
    </message>
    <message>
        <source>The statement ends too early.</source>
        <translation>Die Anweisung endet zu früh.</translation>
    </message>
    <message>
        <source>This does not belong here.</source>
        <translation>Das gehört nicht hierher.</translation>
    </message>
    <message>
        <source>This word is unknown here.</source>
        <translation>Dieses Wort ist hier unbekannt.</translation>
    </message>
    <message>
        <source>There is no connection &quot;%1&quot;.</source>
        <translation>Die Verbindung „%1“ gibt es nicht.</translation>
    </message>
    <message>
        <source>Save it with &quot;penstock connection add&quot;, or declare it: CONNECTION %1 TYPE …;</source>
        <translation>Speichern Sie sie mit „penstock connection add“, oder deklarieren Sie sie: CONNECTION %1 TYPE …;</translation>
    </message>
    <message>
        <source>This pipeline is a script, so only its text can be changed.</source>
        <translation>Diese Pipeline ist ein Skript, daher lässt sich nur ihr Text ändern.</translation>
    </message>
    <message>
        <source>Edit the script.</source>
        <translation>Bearbeiten Sie das Skript.</translation>
    </message>
    <message>
        <source>A read starts with SELECT * FROM.</source>
        <translation>Ein Lesevorgang beginnt mit SELECT * FROM.</translation>
    </message>
    <message>
        <source>Choose columns in its query: SELECT * FROM DB [shop] (SELECT id FROM orders);</source>
        <translation>Wählen Sie Spalten in seiner Abfrage: SELECT * FROM DB [shop] (SELECT id FROM orders);</translation>
    </message>
    <message>
        <source>Write WATERMARK &apos;column&apos; after the query.</source>
        <translation>Schreiben Sie WATERMARK &apos;Spalte&apos; hinter die Abfrage.</translation>
    </message>
    <message>
        <source>A script that loads another job&apos;s change logs cannot read as well.</source>
        <translation>Ein Skript, das die Änderungsprotokolle eines anderen Jobs lädt, kann nicht zugleich lesen.</translation>
    </message>
    <message>
        <source>Move this into a script of its own.</source>
        <translation>Verschieben Sie das in ein eigenes Skript.</translation>
    </message>
    <message>
        <source>ALL TABLES cannot have another SELECT beside it.</source>
        <translation>Neben ALL TABLES kann kein weiteres SELECT stehen.</translation>
    </message>
    <message>
        <source>Read each table by its name.</source>
        <translation>Lesen Sie jede Tabelle über ihren Namen.</translation>
    </message>
    <message>
        <source>A webhook cannot have another source beside it.</source>
        <translation>Neben einem Webhook kann es keine weitere Quelle geben.</translation>
    </message>
    <message>
        <source>There are no rows to capture here.</source>
        <translation>Hier gibt es keine Zeilen für ein CAPTURE.</translation>
    </message>
    <message>
        <source>Give each CAPTURE a SELECT of its own, with only steps between them.</source>
        <translation>Geben Sie jedem CAPTURE ein eigenes SELECT, mit nichts als Schritten dazwischen.</translation>
    </message>
    <message>
        <source>ALL TABLES and CAPTURE ALL go only with each other, and take every change.</source>
        <translation>ALL TABLES und CAPTURE ALL gehen nur zusammen und erfassen jede Änderung.</translation>
    </message>
    <message>
        <source>Write both, or read each table by its name.</source>
        <translation>Schreiben Sie beides, oder lesen Sie jede Tabelle über ihren Namen.</translation>
    </message>
    <message>
        <source>This has no effect, since deletes are not captured.</source>
        <translation>Das hat keine Wirkung, da Löschungen nicht erfasst werden.</translation>
    </message>
    <message>
        <source>Add DELETES to the CAPTURE.</source>
        <translation>Ergänzen Sie DELETES im CAPTURE.</translation>
    </message>
    <message>
        <source>Without keys, there is no telling which row has changed.</source>
        <translation>Ohne Schlüssel ist nicht zu erkennen, welche Zeile sich geändert hat.</translation>
    </message>
    <message>
        <source>Add ON KEYS &apos;column&apos;.</source>
        <translation>Ergänzen Sie ON KEYS &apos;Spalte&apos;.</translation>
    </message>
    <message>
        <source>Only a compare sync of a database tells inserts from updates.</source>
        <translation>Nur der Abgleich einer Datenbank per Vergleich unterscheidet Einfügungen von Aktualisierungen.</translation>
    </message>
    <message>
        <source>Capture both INSERTS and UPDATES.</source>
        <translation>Erfassen Sie sowohl INSERTS als auch UPDATES.</translation>
    </message>
    <message>
        <source>This read needs a CAPTURE.</source>
        <translation>Dieser Lesevorgang braucht ein CAPTURE.</translation>
    </message>
    <message>
        <source>Follow it with CAPTURE ALL; and LOAD FROM ALL;</source>
        <translation>Schreiben Sie danach CAPTURE ALL; und LOAD FROM ALL;</translation>
    </message>
    <message>
        <source>Follow it with CAPTURE &apos;name&apos;; which is the name to post to.</source>
        <translation>Schreiben Sie danach CAPTURE &apos;Name&apos;; mit dem Namen, an den gesendet wird.</translation>
    </message>
    <message>
        <source>A watermark needs keys, to tell which row has changed.</source>
        <translation>Ein Watermark braucht Schlüssel, um die geänderte Zeile zu erkennen.</translation>
    </message>
    <message>
        <source>Add ON KEYS &apos;column&apos; to the CAPTURE or PUSH, or WITH (key = &apos;column&apos;) here.</source>
        <translation>Ergänzen Sie ON KEYS &apos;Spalte&apos; im CAPTURE oder PUSH, oder hier WITH (key = &apos;Spalte&apos;).</translation>
    </message>
    <message>
        <source>An earlier read is named &quot;%1&quot; too.</source>
        <translation>Ein früherer Lesevorgang heißt ebenfalls „%1“.</translation>
    </message>
    <message>
        <source>Give each CAPTURE a name of its own.</source>
        <translation>Geben Sie jedem CAPTURE einen eigenen Namen.</translation>
    </message>
    <message>
        <source>DELETED needs keys, to tell which row was deleted.</source>
        <translation>DELETED braucht Schlüssel, um die gelöschte Zeile zu erkennen.</translation>
    </message>
    <message>
        <source>A database takes none of the settings of files.</source>
        <translation>Eine Datenbank nimmt keine der Einstellungen für Dateien an.</translation>
    </message>
    <message>
        <source>Remove them, or read from a DRIVE.</source>
        <translation>Entfernen Sie sie, oder lesen Sie aus einem DRIVE.</translation>
    </message>
    <message>
        <source>Write one expression in DuckDB&apos;s SQL.</source>
        <translation>Schreiben Sie genau einen Ausdruck im SQL von DuckDB.</translation>
    </message>
    <message>
        <source>Write one query in DuckDB&apos;s SQL. The rows are in the table data.</source>
        <translation>Schreiben Sie genau eine Abfrage im SQL von DuckDB. Die Zeilen stehen in der Tabelle data.</translation>
    </message>
    <message>
        <source>A SINK&apos;s table is in its connection&apos;s schema.</source>
        <translation>Die Tabelle eines SINK liegt im Schema seiner Verbindung.</translation>
    </message>
    <message>
        <source>Leave out the schema. If the dot is part of the name, put that in double quotes.</source>
        <translation>Lassen Sie das Schema weg. Gehört der Punkt zum Namen, setzen Sie diesen in doppelte Anführungszeichen.</translation>
    </message>
    <message>
        <source>ALL takes no steps, since its tables have different columns.</source>
        <translation>Für ALL gibt es keine Schritte, da seine Tabellen verschiedene Spalten haben.</translation>
    </message>
    <message>
        <source>Name the tables, each in a SELECT or LOAD of its own.</source>
        <translation>Nennen Sie die Tabellen, jede in einem eigenen SELECT oder LOAD.</translation>
    </message>
    <message>
        <source>There are no rows here for a step.</source>
        <translation>Hier gibt es keine Zeilen für einen Schritt.</translation>
    </message>
    <message>
        <source>Move it before the CAPTURE, or after a LOAD.</source>
        <translation>Verschieben Sie ihn vor das CAPTURE oder hinter ein LOAD.</translation>
    </message>
    <message>
        <source>At most %1 steps follow each other.</source>
        <translation>Höchstens %1 Schritte folgen aufeinander.</translation>
    </message>
    <message>
        <source>One ADD, DROP or RENAME takes many columns.</source>
        <translation>Ein einziges ADD, DROP oder RENAME nimmt viele Spalten an.</translation>
    </message>
    <message>
        <source>This LOAD names a capture twice.</source>
        <translation>Dieses LOAD nennt ein Capture zweimal.</translation>
    </message>
    <message>
        <source>CAPTURE it before this, or add OF JOB &apos;name&apos; to load what another job captures.</source>
        <translation>Erfassen Sie es vorher mit CAPTURE, oder ergänzen Sie OF JOB &apos;Name&apos;, um zu laden, was ein anderer Job erfasst.</translation>
    </message>
    <message>
        <source>This script captures nothing itself.</source>
        <translation>Dieses Skript erfasst selbst nichts.</translation>
    </message>
    <message>
        <source>Add OF JOB &apos;name&apos;.</source>
        <translation>Ergänzen Sie OF JOB &apos;Name&apos;.</translation>
    </message>
    <message>
        <source>Nothing has been captured.</source>
        <translation>Es wurde nichts erfasst.</translation>
    </message>
    <message>
        <source>ALL TABLES are loaded together.</source>
        <translation>ALL TABLES werden gemeinsam geladen.</translation>
    </message>
    <message>
        <source>Write LOAD FROM ALL;</source>
        <translation>Schreiben Sie LOAD FROM ALL;</translation>
    </message>
    <message>
        <source>Nothing is captured as &quot;%1&quot;.</source>
        <translation>Als „%1“ wird nichts erfasst.</translation>
    </message>
    <message>
        <source>A script loads the change logs of only one job.</source>
        <translation>Ein Skript lädt die Änderungsprotokolle nur eines Jobs.</translation>
    </message>
    <message>
        <source>A script that reads cannot load another job&apos;s change logs as well.</source>
        <translation>Ein Skript, das liest, kann nicht zugleich die Änderungsprotokolle eines anderen Jobs laden.</translation>
    </message>
    <message>
        <source>FROM ALL OF JOB cannot have a LOAD of single captures beside it.</source>
        <translation>Neben FROM ALL OF JOB kann kein LOAD einzelner Captures stehen.</translation>
    </message>
    <message>
        <source>Load each by its name.</source>
        <translation>Laden Sie jedes über seinen Namen.</translation>
    </message>
    <message>
        <source>These settings hold for every LOAD of &quot;%1&quot;.</source>
        <translation>Diese Einstellungen gelten für jedes LOAD von „%1“.</translation>
    </message>
    <message>
        <source>Give them in its first LOAD.</source>
        <translation>Geben Sie sie in seinem ersten LOAD an.</translation>
    </message>
    <message>
        <source>%1 works only with %2.</source>
        <translation>%1 geht nur mit %2.</translation>
    </message>
    <message>
        <source>Write AUTO_MERGE.</source>
        <translation>Schreiben Sie AUTO_MERGE.</translation>
    </message>
    <message>
        <source>A PUSH needs one way to write its rows.</source>
        <translation>Ein PUSH braucht genau eine Art, seine Zeilen zu schreiben.</translation>
    </message>
    <message>
        <source>Write either AUTO_MERGE, or your own statements as UPSERT (…) DELETE (…).</source>
        <translation>Schreiben Sie entweder AUTO_MERGE oder eigene Anweisungen als UPSERT (…) DELETE (…).</translation>
    </message>
    <message>
        <source>There are no rows to push here.</source>
        <translation>Hier gibt es keine Zeilen für ein PUSH.</translation>
    </message>
    <message>
        <source>Write LOAD FROM &apos;capture&apos;; before this.</source>
        <translation>Schreiben Sie LOAD FROM &apos;Capture&apos;; vor diese Stelle.</translation>
    </message>
    <message>
        <source>Write a SELECT or a LOAD before this.</source>
        <translation>Schreiben Sie ein SELECT oder ein LOAD vor diese Stelle.</translation>
    </message>
    <message>
        <source>The upserts would go nowhere.</source>
        <translation>Die Upserts würden nirgends ankommen.</translation>
    </message>
    <message>
        <source>Add UPSERT (…), or write LOAD DELETES.</source>
        <translation>Ergänzen Sie UPSERT (…), oder schreiben Sie LOAD DELETES.</translation>
    </message>
    <message>
        <source>Several captures cannot go into one table.</source>
        <translation>Mehrere Captures können nicht in eine Tabelle gehen.</translation>
    </message>
    <message>
        <source>Leave out TABLE, or give each a LOAD of its own.</source>
        <translation>Lassen Sie TABLE weg, oder geben Sie jedem ein eigenes LOAD.</translation>
    </message>
    <message>
        <source>ALL is loaded as it is, with its upserts, its deletes and its new columns.</source>
        <translation>ALL wird geladen, wie es ist, mit seinen Upserts, Löschungen und neuen Spalten.</translation>
    </message>
    <message>
        <source>Write AUTO_MERGE SCHEMA_DRIFT without TABLE or ON KEYS, or load each table by its name.</source>
        <translation>Schreiben Sie AUTO_MERGE SCHEMA_DRIFT ohne TABLE und ON KEYS, oder laden Sie jede Tabelle über ihren Namen.</translation>
    </message>
    <message>
        <source>A script has at most %1 destinations.</source>
        <translation>Ein Skript hat höchstens %1 Ziele.</translation>
    </message>
    <message>
        <source>Give pushes into one connection the same settings.</source>
        <translation>Geben Sie allen PUSH-Anweisungen in dieselbe Verbindung dieselben Einstellungen.</translation>
    </message>
    <message>
        <source>An earlier PUSH fills the same table.</source>
        <translation>Ein früheres PUSH füllt dieselbe Tabelle.</translation>
    </message>
    <message>
        <source>Give each a TABLE of its own.</source>
        <translation>Geben Sie jedem eine eigene TABLE.</translation>
    </message>
    <message>
        <source>What this loads goes nowhere.</source>
        <translation>Was hier geladen wird, kommt nirgends an.</translation>
    </message>
    <message>
        <source>Follow it with PUSH INTO DB [connection] AUTO_MERGE;</source>
        <translation>Schreiben Sie danach PUSH INTO DB [Verbindung] AUTO_MERGE;</translation>
    </message>
    <message>
        <source>No PUSH follows this step.</source>
        <translation>Auf diesen Schritt folgt kein PUSH.</translation>
    </message>
    <message>
        <source>Move it before the PUSH. Only EXEC and PRINT can come after the last one.</source>
        <translation>Verschieben Sie ihn vor das PUSH. Nach dem letzten können nur EXEC und PRINT stehen.</translation>
    </message>
    <message>
        <source>Use one such as text, integer, decimal(12,2), date or timestamp.</source>
        <translation>Verwenden Sie etwa text, integer, decimal(12,2), date oder timestamp.</translation>
    </message>
    <message>
        <source>A decimal has 1 to 38 digits, and no more than that after the point.</source>
        <translation>Ein decimal hat 1 bis 38 Stellen und höchstens ebenso viele Nachkommastellen.</translation>
    </message>
    <message>
        <source>Write it like decimal(12,2), or numeric for any size.</source>
        <translation>Schreiben Sie es wie decimal(12,2), oder numeric für beliebige Größe.</translation>
    </message>
    <message>
        <source>The type &quot;%1&quot; cannot have that size.</source>
        <translation>Der Typ „%1“ kann diese Größe nicht haben.</translation>
    </message>
    <message>
        <source>Leave out the brackets.</source>
        <translation>Lassen Sie die Klammern weg.</translation>
    </message>
    <message>
        <source>The type %1 cannot hold the value exactly.</source>
        <translation>Der Typ %1 kann den Wert nicht genau speichern.</translation>
    </message>
    <message>
        <source>The type %1 cannot hold &quot;%2&quot; exactly.</source>
        <translation>Der Typ %1 kann „%2“ nicht genau speichern.</translation>
    </message>
    <message>
        <source>Choose another type, or first mend the value in an ADD step, as with round().</source>
        <translation>Wählen Sie einen anderen Typ, oder korrigieren Sie den Wert vorher in einem ADD-Schritt, etwa mit round().</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; is cast twice.</source>
        <translation>Die Spalte „%1“ wird zweimal umgewandelt.</translation>
    </message>
    <message>
        <source>Keep one of its types.</source>
        <translation>Behalten Sie einen ihrer Typen.</translation>
    </message>
    <message>
        <source>No column would be left.</source>
        <translation>Es bliebe keine Spalte übrig.</translation>
    </message>
    <message>
        <source>Keep at least one.</source>
        <translation>Behalten Sie mindestens eine.</translation>
    </message>
    <message>
        <source>A column needs a name.</source>
        <translation>Eine Spalte braucht einen Namen.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; is renamed twice.</source>
        <translation>Die Spalte „%1“ wird zweimal umbenannt.</translation>
    </message>
    <message>
        <source>Keep one of its new names.</source>
        <translation>Behalten Sie einen ihrer neuen Namen.</translation>
    </message>
    <message>
        <source>There would be two columns &quot;%1&quot;.</source>
        <translation>Es gäbe zwei Spalten „%1“.</translation>
    </message>
    <message>
        <source>Drop or rename the other one first.</source>
        <translation>Entfernen Sie die andere vorher, oder benennen Sie sie um.</translation>
    </message>
    <message>
        <source>The SQL did not give one value for each row.</source>
        <translation>Das SQL hat nicht genau einen Wert je Zeile geliefert.</translation>
    </message>
    <message>
        <source>Use a SQL step.</source>
        <translation>Verwenden Sie einen SQL-Schritt.</translation>
    </message>
    <message>
        <source>This step sees one page of rows at a time, and %1 needs all of them.</source>
        <translation>Dieser Schritt sieht jeweils nur eine Seite von Zeilen, und %1 braucht alle.</translation>
    </message>
    <message>
        <source>Put it in an After block.</source>
        <translation>Setzen Sie ihn in einen After-Block.</translation>
    </message>
    <message>
        <source>an aggregate function</source>
        <translation>eine Aggregatfunktion</translation>
    </message>
    <message>
        <source>a window function</source>
        <translation>eine Fensterfunktion</translation>
    </message>
    <message>
        <source>a subquery on data</source>
        <translation>eine Unterabfrage auf data</translation>
    </message>
    <message>
        <source>An aggregate function gives one value for all rows, not one for each.</source>
        <translation>Eine Aggregatfunktion liefert einen Wert für alle Zeilen, nicht einen je Zeile.</translation>
    </message>
    <message>
        <source>Write it like sum(x) OVER () or (SELECT sum(x) FROM data), or use a SQL step.</source>
        <translation>Schreiben Sie sie wie sum(x) OVER () oder (SELECT sum(x) FROM data), oder verwenden Sie einen SQL-Schritt.</translation>
    </message>
    <message>
        <source>This must be one expression.</source>
        <translation>Das muss genau ein Ausdruck sein.</translation>
    </message>
    <message>
        <source>a numeric that is not finite, or has over 19 digits before its point or 9 after it</source>
        <translation>eine Zahl vom Typ numeric, die nicht endlich ist oder mehr als 19 Stellen vor oder 9 nach dem Komma hat</translation>
    </message>
    <message>
        <source>DuckDB cannot spill to disk: %1</source>
        <translation>DuckDB kann nicht auf den Datenträger auslagern: %1</translation>
    </message>
    <message>
        <source>This needs more than %1 of memory, and DuckDB cannot encrypt protected rows to spill them to disk.</source>
        <translation>Das braucht mehr als %1 Arbeitsspeicher, und DuckDB kann geschützte Zeilen zum Auslagern nicht verschlüsseln.</translation>
    </message>
    <message>
        <source>This needs more than %1 of memory.</source>
        <translation>Das braucht mehr als %1 Arbeitsspeicher.</translation>
    </message>
    <message>
        <source>Raise the pipeline&apos;s step_memory.</source>
        <translation>Erhöhen Sie step_memory der Pipeline.</translation>
    </message>
    <message>
        <source>Change the SQL so that it takes such values, or filter those rows out first.</source>
        <translation>Ändern Sie das SQL so, dass es solche Werte annimmt, oder filtern Sie diese Zeilen vorher heraus.</translation>
    </message>
    <message>
        <source>DuckDB failed on a value, which is protected and so not shown (%1).</source>
        <translation>DuckDB ist an einem Wert gescheitert, der geschützt ist und daher nicht gezeigt wird (%1).</translation>
    </message>
    <message>
        <source>SQL ignores letter case, so it cannot tell the column &quot;%1&quot; from another.</source>
        <translation>SQL ignoriert Groß- und Kleinschreibung und kann die Spalte „%1“ daher nicht von einer anderen unterscheiden.</translation>
    </message>
    <message>
        <source>Rename one of them first.</source>
        <translation>Benennen Sie vorher eine davon um.</translation>
    </message>
    <message>
        <source>First CAST the column to a decimal that holds it, or to text or double.</source>
        <translation>Wandeln Sie die Spalte vorher mit CAST in ein ausreichend großes decimal um, oder in text oder double.</translation>
    </message>
    <message>
        <source>Change the value in the source, or keep the column out of this step&apos;s SQL.</source>
        <translation>Ändern Sie den Wert in der Quelle, oder lassen Sie die Spalte im SQL dieses Schritts weg.</translation>
    </message>
    <message>
        <source>The value is not valid JSON.</source>
        <translation>Der Wert ist kein gültiges JSON.</translation>
    </message>
    <message>
        <source>Mend it in the source, or first filter on json_valid().</source>
        <translation>Korrigieren Sie ihn in der Quelle, oder filtern Sie vorher mit json_valid().</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a path that Penstock can follow.</source>
        <translation>„%1“ ist kein Pfad, dem Penstock folgen kann.</translation>
    </message>
    <message>
        <source>Write it like /order/customer/name, /order/item[2] or /order/@id.</source>
        <translation>Schreiben Sie ihn wie /order/customer/name, /order/item[2] oder /order/@id.</translation>
    </message>
    <message>
        <source>The XML has entities of its own, which Penstock does not expand.</source>
        <translation>Das XML hat eigene Entitäten, die Penstock nicht auflöst.</translation>
    </message>
    <message>
        <source>The XML is nested more than %1 deep.</source>
        <translation>Das XML ist tiefer als %1 Ebenen verschachtelt.</translation>
    </message>
    <message>
        <source>The value is not valid XML.</source>
        <translation>Der Wert ist kein gültiges XML.</translation>
    </message>
    <message>
        <source>The value is not valid XML: %1</source>
        <translation>Der Wert ist kein gültiges XML: %1</translation>
    </message>
    <message>
        <source>Mend it in the source, or filter the row out first.</source>
        <translation>Korrigieren Sie ihn in der Quelle, oder filtern Sie die Zeile vorher heraus.</translation>
    </message>
    <message>
        <source>The row breaks the rule &quot;%1&quot;.</source>
        <translation>Die Zeile verletzt die Regel „%1“.</translation>
    </message>
    <message>
        <source>Mend the row in the source, or have the rule warn or reject.</source>
        <translation>Korrigieren Sie die Zeile in der Quelle, oder lassen Sie die Regel warnen (warn) oder ablehnen (reject).</translation>
    </message>
    <message>
        <source>1 row breaks the rule &quot;%1&quot;: %2.</source>
        <translation>1 Zeile verletzt die Regel „%1“: %2.</translation>
    </message>
    <message>
        <source>%1 rows break the rule &quot;%2&quot;, such as %3.</source>
        <translation>%1 Zeilen verletzen die Regel „%2“, etwa %3.</translation>
    </message>
    <message>
        <source>The lookup&apos;s column &quot;%1&quot; changed while it was read.</source>
        <translation>Die Spalte „%1“ des Lookups hat sich während des Lesens geändert.</translation>
    </message>
    <message>
        <source>Sync again, or give the column a type in the lookup&apos;s query.</source>
        <translation>Gleichen Sie erneut ab, oder geben Sie der Spalte in der Abfrage des Lookups einen Typ.</translation>
    </message>
    <message>
        <source>The lookup gives more than one row, and has no columns to match them by.</source>
        <translation>Der Lookup liefert mehr als eine Zeile und hat keine Spalten, um sie zuzuordnen.</translation>
    </message>
    <message>
        <source>Name the columns that must be equal, or have its query give one row.</source>
        <translation>Nennen Sie die Spalten, die gleich sein müssen, oder lassen Sie seine Abfrage genau eine Zeile liefern.</translation>
    </message>
    <message>
        <source>the lookup&apos;s query</source>
        <translation>die Abfrage des Lookups</translation>
    </message>
    <message>
        <source>Give it another name with AS in the lookup&apos;s query, or leave it out.</source>
        <translation>Geben Sie ihr in der Abfrage des Lookups mit AS einen anderen Namen, oder lassen Sie sie weg.</translation>
    </message>
    <message>
        <source>The lookup has no column to add.</source>
        <translation>Der Lookup hat keine Spalte, die er hinzufügen könnte.</translation>
    </message>
    <message>
        <source>Select one in its query, besides those that are matched.</source>
        <translation>Wählen Sie in seiner Abfrage eine aus, neben denen für die Zuordnung.</translation>
    </message>
    <message>
        <source>The lookup has more than one match for this row.</source>
        <translation>Der Lookup hat für diese Zeile mehr als einen Treffer.</translation>
    </message>
    <message>
        <source>Have its query give each key once, or match on more columns.</source>
        <translation>Lassen Sie seine Abfrage jeden Schlüssel nur einmal liefern, oder ordnen Sie über mehr Spalten zu.</translation>
    </message>
    <message>
        <source>Give one another name with AS, or write SELECT * REPLACE (… AS name).</source>
        <translation>Geben Sie einer mit AS einen anderen Namen, oder schreiben Sie SELECT * REPLACE (… AS Name).</translation>
    </message>
    <message>
        <source>The query does not read the table data, so its rows would come once for each page.</source>
        <translation>Die Abfrage liest die Tabelle data nicht, daher kämen ihre Zeilen einmal je Seite.</translation>
    </message>
    <message>
        <source>Select FROM data, or put it in an After block.</source>
        <translation>Lesen Sie mit FROM data, oder setzen Sie sie in einen After-Block.</translation>
    </message>
    <message>
        <source>%1: Nothing is printed, as these rows&apos; values are protected.</source>
        <translation>%1: Es wird nichts ausgegeben, da die Werte dieser Zeilen geschützt sind.</translation>
    </message>
    <message>
        <source>The SQL is nested too deeply.</source>
        <translation>Das SQL ist zu tief verschachtelt.</translation>
    </message>
    <message>
        <source>The SQL ends too soon.</source>
        <translation>Das SQL endet zu früh.</translation>
    </message>
    <message>
        <source>This must be one SELECT.</source>
        <translation>Das muss genau ein SELECT sein.</translation>
    </message>
    <message>
        <source>A step cannot run other statements, and a PIVOT must list its values with IN.</source>
        <translation>Ein Schritt kann keine anderen Anweisungen ausführen, und ein PIVOT muss seine Werte mit IN aufzählen.</translation>
    </message>
    <message>
        <source>a second use of data</source>
        <translation>eine zweite Verwendung von data</translation>
    </message>
    <message>
        <source>A step has no parameters.</source>
        <translation>Ein Schritt hat keine Parameter.</translation>
    </message>
    <message>
        <source>Use a variable, such as @name.</source>
        <translation>Verwenden Sie eine Variable, etwa @name.</translation>
    </message>
    <message>
        <source>An expression gives one value for each row, and this gives several.</source>
        <translation>Ein Ausdruck liefert einen Wert je Zeile, und dieser liefert mehrere.</translation>
    </message>
    <message>
        <source>A step&apos;s SQL reads only the table data. Use a LOOKUP for other rows.</source>
        <translation>Das SQL eines Schritts liest nur die Tabelle data. Verwenden Sie für andere Zeilen ein LOOKUP.</translation>
    </message>
    <message>
        <source>There is no table &quot;%1&quot; here.</source>
        <translation>Hier gibt es keine Tabelle „%1“.</translation>
    </message>
    <message>
        <source>A step cannot read from %1().</source>
        <translation>Ein Schritt kann nicht aus %1() lesen.</translation>
    </message>
    <message>
        <source>a join of that kind</source>
        <translation>ein Join dieser Art</translation>
    </message>
    <message>
        <source>DuckDB has no function %1() that can be used here.</source>
        <translation>DuckDB hat keine Funktion %1(), die sich hier verwenden lässt.</translation>
    </message>
    <message>
        <source>The SQL is longer than a million characters.</source>
        <translation>Das SQL ist länger als eine Million Zeichen.</translation>
    </message>
    <message>
        <source>This is never closed.</source>
        <translation>Das wird nie geschlossen.</translation>
    </message>
    <message>
        <source>DuckDB has names in double quotes, not in backticks.</source>
        <translation>In DuckDB stehen Namen in doppelten Anführungszeichen, nicht in Backticks.</translation>
    </message>
    <message>
        <source>This bracket closes nothing.</source>
        <translation>Diese Klammer schließt nichts.</translation>
    </message>
    <message>
        <source>An expression is missing.</source>
        <translation>Ein Ausdruck fehlt.</translation>
    </message>
    <message>
        <source>A query is missing.</source>
        <translation>Eine Abfrage fehlt.</translation>
    </message>
    <message>
        <source>Cannot make a folder in %1: %2</source>
        <translation>In %1 lässt sich kein Ordner anlegen: %2</translation>
    </message>
    <message>
        <source>Check that the folder exists and that you may write there.</source>
        <translation>Prüfen Sie, ob es den Ordner gibt und ob Sie dort schreiben dürfen.</translation>
    </message>
    <message>
        <source>step %1, %2</source>
        <translation>Schritt %1, %2</translation>
    </message>
    <message>
        <source>The variable @%1 has no value here.</source>
        <translation>Die Variable @%1 hat hier keinen Wert.</translation>
    </message>
    <message>
        <source>Declare it.</source>
        <translation>Deklarieren Sie sie.</translation>
    </message>
    <message>
        <source>There is no column &quot;%1&quot; here.</source>
        <translation>Hier gibt es keine Spalte „%1“.</translation>
    </message>
    <message>
        <source>The columns are: %1.</source>
        <translation>Die Spalten sind: %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could be the column &quot;%2&quot; or &quot;%3&quot;.</source>
        <translation>„%1“ könnte die Spalte „%2“ oder „%3“ sein.</translation>
    </message>
    <message>
        <source>Write it in the column&apos;s own letter case.</source>
        <translation>Schreiben Sie es in der Groß- und Kleinschreibung der Spalte.</translation>
    </message>
    <message>
        <source>1 step</source>
        <translation>1 Schritt</translation>
    </message>
    <message>
        <source>%1 steps</source>
        <translation>%1 Schritte</translation>
    </message>
    <message>
        <source>Headless</source>
        <translation>Ohne Quelle</translation>
    </message>
    <message>
        <source>Runs its steps, and reads no source.</source>
        <translation>Führt seine Schritte aus und liest keine Quelle.</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>Skript</translation>
    </message>
    <message>
        <source>Transform</source>
        <translation>Transformieren</translation>
    </message>
    <message>
        <source>Edit the script</source>
        <translation>Skript bearbeiten</translation>
    </message>
    <message>
        <source>Edit the steps</source>
        <translation>Schritte bearbeiten</translation>
    </message>
    <message>
        <source>Completions</source>
        <translation>Vervollständigungen</translation>
    </message>
    <message>
        <source>Save the script</source>
        <translation>Skript speichern</translation>
    </message>
    <message>
        <source>Scripts (*.sql)</source>
        <translation>Skripte (*.sql)</translation>
    </message>
    <message>
        <source>“%1” as a script</source>
        <translation>„%1“ als Skript</translation>
    </message>
    <message>
        <source>It fills the same tables. If you use it as the pipeline, the history stays, and Edit opens the script in place of the wizard. The present file is left where it is.</source>
        <translation>Es füllt dieselben Tabellen. Wenn Sie es als Pipeline verwenden, bleibt der Verlauf erhalten, und „Bearbeiten“ öffnet das Skript statt des Assistenten. Die bisherige Datei bleibt, wo sie ist.</translation>
    </message>
    <message>
        <source>Use as the pipeline</source>
        <translation>Als Pipeline verwenden</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>Voriger Treffer</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>Nächster Treffer</translation>
    </message>
    <message>
        <source>Close the search</source>
        <translation>Suche schließen</translation>
    </message>
    <message>
        <source>Matches: %1</source>
        <translation>Treffer: %1</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>Kein Treffer</translation>
    </message>
    <message>
        <source>The script cannot be read: %1.</source>
        <translation>Das Skript lässt sich nicht lesen: %1.</translation>
    </message>
    <message>
        <source>There is already such a file.</source>
        <translation>Eine solche Datei gibt es bereits.</translation>
    </message>
    <message>
        <source>A pipeline&apos;s name cannot change.</source>
        <translation>Der Name einer Pipeline kann sich nicht ändern.</translation>
    </message>
    <message>
        <source>Name it “%1” again. For a pipeline of another name, duplicate this one.</source>
        <translation>Nennen Sie sie wieder „%1“. Für eine Pipeline mit anderem Namen duplizieren Sie diese.</translation>
    </message>
    <message>
        <source>There is already a pipeline named “%1”.</source>
        <translation>Es gibt bereits eine Pipeline namens „%1“.</translation>
    </message>
    <message>
        <source>Move or rename that file first.</source>
        <translation>Verschieben Sie diese Datei zuerst, oder benennen Sie sie um.</translation>
    </message>
    <message>
        <source>Ctrl+Space completes a word. Ctrl+Enter shows the rows at the cursor.</source>
        <translation>Strg+Leertaste vervollständigt ein Wort. Strg+Eingabe zeigt die Zeilen an der Schreibmarke.</translation>
    </message>
    <message>
        <source>A name in [brackets] is a saved connection; see View &gt; Connections.</source>
        <translation>Ein Name in [Klammern] ist eine gespeicherte Verbindung; siehe Ansicht &gt; Verbindungen.</translation>
    </message>
    <message>
        <source>Read a query, and capture what has changed in a change log.</source>
        <translation>Eine Abfrage lesen und die Änderungen in einem Änderungsprotokoll erfassen.</translation>
    </message>
    <message>
        <source>Load those changes, and merge them into a table.</source>
        <translation>Diese Änderungen laden und in einer Tabelle zusammenführen.</translation>
    </message>
    <message>
        <source>More notes: %1</source>
        <translation>Weitere Hinweise: %1</translation>
    </message>
    <message>
        <source>Add columns</source>
        <translation>Spalten hinzufügen</translation>
    </message>
    <message>
        <source>Computes columns in DuckDB&apos;s SQL. One that exists is replaced.</source>
        <translation>Berechnet Spalten im SQL von DuckDB. Eine vorhandene wird ersetzt.</translation>
    </message>
    <message>
        <source>Drop columns</source>
        <translation>Spalten entfernen</translation>
    </message>
    <message>
        <source>Leaves columns out.</source>
        <translation>Lässt Spalten weg.</translation>
    </message>
    <message>
        <source>Rename columns</source>
        <translation>Spalten umbenennen</translation>
    </message>
    <message>
        <source>Gives columns other names.</source>
        <translation>Gibt Spalten andere Namen.</translation>
    </message>
    <message>
        <source>Filter rows</source>
        <translation>Zeilen filtern</translation>
    </message>
    <message>
        <source>Keeps the rows for which a condition is true.</source>
        <translation>Behält die Zeilen, für die eine Bedingung wahr ist.</translation>
    </message>
    <message>
        <source>Cast</source>
        <translation>Typ umwandeln</translation>
    </message>
    <message>
        <source>Gives columns other types.</source>
        <translation>Gibt Spalten andere Typen.</translation>
    </message>
    <message>
        <source>Replaces values by salted hashes, which can still be joined.</source>
        <translation>Ersetzt Werte durch Hashes mit Salt, die sich weiterhin verknüpfen lassen.</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>Maskieren</translation>
    </message>
    <message>
        <source>Hides the characters of values.</source>
        <translation>Verbirgt die Zeichen von Werten.</translation>
    </message>
    <message>
        <source>Expand JSON</source>
        <translation>JSON auflösen</translation>
    </message>
    <message>
        <source>Makes columns of values in a JSON document.</source>
        <translation>Macht Spalten aus Werten eines JSON-Dokuments.</translation>
    </message>
    <message>
        <source>Expand XML</source>
        <translation>XML auflösen</translation>
    </message>
    <message>
        <source>Makes columns of values in an XML document.</source>
        <translation>Macht Spalten aus Werten eines XML-Dokuments.</translation>
    </message>
    <message>
        <source>Look up</source>
        <translation>Lookup</translation>
    </message>
    <message>
        <source>Adds the columns of the matching row of a query.</source>
        <translation>Fügt die Spalten der passenden Zeile einer Abfrage hinzu.</translation>
    </message>
    <message>
        <source>A rule that each row must meet.</source>
        <translation>Eine Regel, die jede Zeile erfüllen muss.</translation>
    </message>
    <message>
        <source>Any DuckDB query of the table “data”.</source>
        <translation>Eine beliebige DuckDB-Abfrage der Tabelle „data“.</translation>
    </message>
    <message>
        <source>Execute</source>
        <translation>Ausführen</translation>
    </message>
    <message>
        <source>Runs statements on a database, once all rows have passed. The preview does not.</source>
        <translation>Führt Anweisungen in einer Datenbank aus, sobald alle Zeilen durch sind. Die Vorschau tut das nicht.</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Ausgeben</translation>
    </message>
    <message>
        <source>Adds a note to the run. It may use @rowcount.</source>
        <translation>Fügt dem Lauf einen Hinweis hinzu. Er darf @rowcount verwenden.</translation>
    </message>
    <message>
        <source>Stop when empty</source>
        <translation>Anhalten, wenn leer</translation>
    </message>
    <message>
        <source>If there are no rows, the steps after this one do nothing.</source>
        <translation>Gibt es keine Zeilen, tun die Schritte nach diesem nichts.</translation>
    </message>
    <message>
        <source>Save a copy</source>
        <translation>Kopie speichern</translation>
    </message>
    <message>
        <source>Saves the rows in a table, as they are here. The preview does not.</source>
        <translation>Speichert die Zeilen, wie sie hier sind, in einer Tabelle. Die Vorschau tut das nicht.</translation>
    </message>
    <message>
        <source>dropped</source>
        <translation>entfernt</translation>
    </message>
    <message>
        <source>new</source>
        <translation>neu</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>geändert</translation>
    </message>
    <message>
        <source>renamed</source>
        <translation>umbenannt</translation>
    </message>
    <message>
        <source>With steps</source>
        <translation>Mit Schritten</translation>
    </message>
    <message>
        <source>When the steps run</source>
        <translation>Wann die Schritte laufen</translation>
    </message>
    <message>
        <source>No steps</source>
        <translation>Keine Schritte</translation>
    </message>
    <message>
        <source>%1, step %2: %3</source>
        <translation>%1, Schritt %2: %3</translation>
    </message>
    <message>
        <source>No objects</source>
        <translation>Keine Objekte</translation>
    </message>
    <message>
        <source>Go back, and choose at least one.</source>
        <translation>Gehen Sie zurück, und wählen Sie mindestens eines.</translation>
    </message>
    <message>
        <source>With a step, the pipeline will list its objects, and no longer pick up new ones by itself.</source>
        <translation>Mit einem Schritt führt die Pipeline ihre Objekte einzeln auf und nimmt neue nicht mehr von selbst hinzu.</translation>
    </message>
    <message>
        <source>Choose a connection.</source>
        <translation>Wählen Sie eine Verbindung.</translation>
    </message>
    <message>
        <source>%1. %2 (After)</source>
        <translation>%1. %2 (After)</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>While reading</source>
        <translation>Beim Lesen</translation>
    </message>
    <message>
        <source>While writing</source>
        <translation>Beim Schreiben</translation>
    </message>
    <message>
        <source>Steps here change the rows on their way into each destination. The change logs keep them as they were. Add one, or just go on.</source>
        <translation>Schritte hier ändern die Zeilen auf dem Weg in jedes Ziel. Die Änderungsprotokolle behalten sie, wie sie waren. Fügen Sie einen hinzu, oder gehen Sie einfach weiter.</translation>
    </message>
    <message>
        <source>Steps here change the rows as they are read, before any change log or destination has them. Add one, or just go on.</source>
        <translation>Schritte hier ändern die Zeilen beim Lesen, bevor ein Änderungsprotokoll oder ein Ziel sie hat. Fügen Sie einen hinzu, oder gehen Sie einfach weiter.</translation>
    </message>
    <message>
        <source>The object&apos;s steps</source>
        <translation>Die Schritte des Objekts</translation>
    </message>
    <message>
        <source>&amp;Add a step</source>
        <translation>S&amp;chritt hinzufügen</translation>
    </message>
    <message>
        <source>Move the step up</source>
        <translation>Schritt nach oben verschieben</translation>
    </message>
    <message>
        <source>Move the step down</source>
        <translation>Schritt nach unten verschieben</translation>
    </message>
    <message>
        <source>Remove the step</source>
        <translation>Schritt entfernen</translation>
    </message>
</context>
<context>
    <name>penstock::ui::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
</context>
<context>
    <name>penstock::ui::BeforeAfter</name>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>Before step %1</source>
        <translation>Vor Schritt %1</translation>
    </message>
    <message>
        <source>The first rows</source>
        <translation>Die ersten Zeilen</translation>
    </message>
    <message>
        <source>After step %1</source>
        <translation>Nach Schritt %1</translation>
    </message>
    <message>
        <source>The rows appear here once the step is complete.</source>
        <translation>Die Zeilen erscheinen hier, sobald der Schritt vollständig ist.</translation>
    </message>
    <message>
        <source>There are no rows to go in.</source>
        <translation>Es gehen keine Zeilen hinein.</translation>
    </message>
</context>
<context>
    <name>penstock::ui::CheckList</name>
    <message>
        <source>%1: failed</source>
        <translation>%1: fehlgeschlagen</translation>
    </message>
    <message>
        <source>%1: passed</source>
        <translation>%1: bestanden</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>Test läuft…</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Trust this and test again</source>
        <translation>Vertrauen und erneut testen</translation>
    </message>
    <message>
        <source>To trust it, choose Edit and test the connection there.</source>
        <translation>Um ihm zu vertrauen, wählen Sie Bearbeiten und testen Sie dort die Verbindung.</translation>
    </message>
</context>
<context>
    <name>penstock::ui::ColumnModel</name>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Sync</source>
        <translation>Abgleich</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>As found</source>
        <translation>Wie erkannt</translation>
    </message>
    <message>
        <source>Other decimal…</source>
        <translation>Andere Dezimalzahl…</translation>
    </message>
    <message>
        <source>Chosen by you</source>
        <translation>Von Ihnen gewählt</translation>
    </message>
    <message>
        <source>Found in this file. A sync looks at the values of all files.</source>
        <translation>In dieser Datei erkannt. Ein Abgleich betrachtet die Werte aller Dateien.</translation>
    </message>
</context>
<context>
    <name>penstock::ui::ConnectionsPage</name>
    <message>
        <source>Connection</source>
        <translation>Verbindung</translation>
    </message>
    <message>
        <source>Used by</source>
        <translation>Verwendet von</translation>
    </message>
    <message>
        <source>Saved connections</source>
        <translation>Gespeicherte Verbindungen</translation>
    </message>
    <message>
        <source>A saved connection is entered once and used by any number of pipelines.
Add one with “New connection”.</source>
        <translation>Eine gespeicherte Verbindung wird einmal eingegeben und von beliebig vielen Pipelines verwendet.
Legen Sie mit „Neue Verbindung“ eine an.</translation>
    </message>
    <message>
        <source>Back to pipelines</source>
        <translation>Zurück zu den Pipelines</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>&amp;New connection</source>
        <translation>&amp;Neue Verbindung</translation>
    </message>
    <message>
        <source>Connections</source>
        <translation>Verbindungen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Schema</source>
        <translation>Schema</translation>
    </message>
    <message>
        <source>For pipelines that load into it and name no schema of their own.</source>
        <translation>Für Pipelines, die dorthin laden und kein eigenes Schema nennen.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>New connection</source>
        <translation>Neue Verbindung</translation>
    </message>
    <message>
        <source>“%1” is in use by: %2.</source>
        <translation>„%1“ wird verwendet von: %2.</translation>
    </message>
    <message>
        <source>Give those pipelines another connection first.</source>
        <translation>Geben Sie diesen Pipelines zuerst eine andere Verbindung.</translation>
    </message>
    <message>
        <source>Delete the connection “%1”?</source>
        <translation>Die Verbindung „%1“ löschen?</translation>
    </message>
    <message>
        <source>Penstock forgets its settings. The system itself is not touched.</source>
        <translation>Penstock vergisst ihre Einstellungen. Das System selbst bleibt unberührt.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
</context>
<context>
    <name>penstock::ui::DefinitionEditor</name>
    <message>
        <source>%1
Click to take the columns and the preview from it.</source>
        <translation>%1
Klicken Sie, um Spalten und Vorschau daraus zu nehmen.</translation>
    </message>
    <message>
        <source>Files that match</source>
        <translation>Passende Dateien</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Keep it as text</source>
        <translation>Als Text behalten</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Table name</source>
        <translation>Tabellenname</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>e.g. %1</source>
        <translation>z. B. %1</translation>
    </message>
    <message>
        <source>Preview: the first rows as they will land</source>
        <translation>Vorschau: die ersten Zeilen, wie sie ankommen werden</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Enter a pattern to see its rows.</source>
        <translation>Geben Sie ein Muster ein, um seine Zeilen zu sehen.</translation>
    </message>
    <message>
        <source>The columns appear once the file can be read.</source>
        <translation>Die Spalten erscheinen, sobald die Datei lesbar ist.</translation>
    </message>
    <message>
        <source>No file matches.</source>
        <translation>Keine Datei passt.</translation>
    </message>
    <message>
        <source>Files (%1)</source>
        <translation>Dateien (%1)</translation>
    </message>
    <message>
        <source>No rows.</source>
        <translation>Keine Zeilen.</translation>
    </message>
    <message>
        <source>Mend the row, or have unreadable rows set aside in the Schedule step.</source>
        <translation>Korrigieren Sie die Zeile, oder lassen Sie unlesbare Zeilen im Schritt Zeitplan beiseitelegen.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Type of %1</source>
        <translation>Typ von %1</translation>
    </message>
    <message>
        <source>Give the number of digits in all, and of those after the point.</source>
        <translation>Geben Sie die Zahl aller Stellen und die der Nachkommastellen an.</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Übernehmen</translation>
    </message>
</context>
<context>
    <name>penstock::ui::Dialog</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>penstock::ui::EndpointEditor</name>
    <message>
        <source>Setup guide</source>
        <translation>Anleitung</translation>
    </message>
    <message>
        <source>Choose a connector.</source>
        <translation>Wählen Sie einen Konnektor.</translation>
    </message>
    <message>
        <source>The connection “%1” no longer exists. Choose another.</source>
        <translation>Die Verbindung „%1“ gibt es nicht mehr. Wählen Sie eine andere.</translation>
    </message>
    <message>
        <source>%1 (saved connection)</source>
        <translation>%1 (gespeicherte Verbindung)</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>&amp;Test connection</source>
        <translation>Verbindung &amp;testen</translation>
    </message>
    <message>
        <source>Save for reuse…</source>
        <translation>Als Verbindung speichern…</translation>
    </message>
    <message>
        <source>Test as source</source>
        <translation>Als Quelle testen</translation>
    </message>
    <message>
        <source>Test as destination</source>
        <translation>Als Ziel testen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Name this connection</source>
        <translation>Verbindung benennen</translation>
    </message>
    <message>
        <source>Other pipelines can then pick it from the gallery, and a change to it reaches all of them.</source>
        <translation>Andere Pipelines können sie dann in der Galerie wählen, und eine Änderung gilt für alle.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>There is already a connection with this name.</source>
        <translation>Es gibt bereits eine Verbindung mit diesem Namen.</translation>
    </message>
    <message>
        <source>Enter a location.</source>
        <translation>Geben Sie einen Ort ein.</translation>
    </message>
</context>
<context>
    <name>penstock::ui::Gallery</name>
    <message>
        <source>Search, or paste a URL or the path of a file</source>
        <translation>Suchen oder eine URL oder einen Dateipfad einfügen</translation>
    </message>
    <message>
        <source>No connector matches.</source>
        <translation>Kein Konnektor passt.</translation>
    </message>
    <message>
        <source>Connectors and saved connections</source>
        <translation>Konnektoren und gespeicherte Verbindungen</translation>
    </message>
    <message>
        <source>Saved connection to %1</source>
        <translation>Gespeicherte Verbindung zu %1</translation>
    </message>
</context>
<context>
    <name>penstock::ui::HomePage</name>
    <message>
        <source>Pipeline</source>
        <translation>Pipeline</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Last sync</source>
        <translation>Letzter Abgleich</translation>
    </message>
    <message>
        <source>Next sync</source>
        <translation>Nächster Abgleich</translation>
    </message>
    <message>
        <source>Rows per sync</source>
        <translation>Zeilen je Abgleich</translation>
    </message>
    <message>
        <source>Pipelines</source>
        <translation>Pipelines</translation>
    </message>
    <message>
        <source>Search pipelines</source>
        <translation>Pipelines suchen</translation>
    </message>
    <message>
        <source>&amp;New pipeline</source>
        <translation>&amp;Neue Pipeline</translation>
    </message>
    <message>
        <source>Try the &amp;demo</source>
        <translation>D&amp;emo ausprobieren</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importieren…</translation>
    </message>
    <message>
        <source>Welcome to Penstock</source>
        <translation>Willkommen bei Penstock</translation>
    </message>
    <message>
        <source>A pipeline keeps your warehouse in step with a source. Make your first in a minute, or watch the demo sync a sample shop. It needs no server.</source>
        <translation>Eine Pipeline hält Ihr Warehouse auf dem Stand einer Quelle. Legen Sie in einer Minute Ihre erste an, oder sehen Sie zu, wie die Demo einen Beispielshop abgleicht. Sie braucht keinen Server.</translation>
    </message>
    <message>
        <source>&amp;Connections</source>
        <translation>&amp;Verbindungen</translation>
    </message>
    <message>
        <source>No pipeline matches.</source>
        <translation>Keine Pipeline passt.</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>More actions</source>
        <translation>Weitere Aktionen</translation>
    </message>
    <message>
        <source>Writer %1</source>
        <translation>Writer %1</translation>
    </message>
    <message>
        <source>no Writer yet</source>
        <translation>noch kein Writer</translation>
    </message>
    <message>
        <source>%1 set aside</source>
        <translation>%1 beiseitegelegt</translation>
    </message>
    <message>
        <source>New &amp;script</source>
        <translation>Neues &amp;Skript</translation>
    </message>
    <message>
        <source>script</source>
        <translation>Skript</translation>
    </message>
    <message>
        <source>its steps</source>
        <translation>ihre Schritte</translation>
    </message>
</context>
<context>
    <name>penstock::ui::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;New pipeline</source>
        <translation>&amp;Neue Pipeline</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importieren…</translation>
    </message>
    <message>
        <source>Keep running in the &amp;tray</source>
        <translation>Im Infobereich &amp;weiterlaufen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Pipelines</source>
        <translation>&amp;Pipelines</translation>
    </message>
    <message>
        <source>&amp;Connections</source>
        <translation>&amp;Verbindungen</translation>
    </message>
    <message>
        <source>Theme of the &amp;system</source>
        <translation>Design des &amp;Systems</translation>
    </message>
    <message>
        <source>&amp;Light theme</source>
        <translation>&amp;Helles Design</translation>
    </message>
    <message>
        <source>&amp;Dark theme</source>
        <translation>&amp;Dunkles Design</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>Run the &amp;demo</source>
        <translation>&amp;Demo starten</translation>
    </message>
    <message>
        <source>&amp;About Penstock</source>
        <translation>Über &amp;Penstock</translation>
    </message>
    <message>
        <source>Penstock keeps a warehouse in step with your sources.

It is built with Qt, QtKeychain, Apache Arrow, DuckDB, PostgreSQL&apos;s libpq, SQLite and yaml-cpp. Its icons are Bootstrap Icons, © The Bootstrap Authors, under the MIT licence. The German text was translated by a language model.

Workspace: %1</source>
        <translation>Penstock hält ein Warehouse auf dem Stand Ihrer Quellen.

Es verwendet Qt, QtKeychain, Apache Arrow, DuckDB, libpq von PostgreSQL, SQLite und yaml-cpp. Die Symbole sind Bootstrap Icons, © The Bootstrap Authors, unter der MIT-Lizenz. Der deutsche Text wurde von einem Sprachmodell übersetzt.

Arbeitsbereich: %1</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Penstock keeps syncing</source>
        <translation>Penstock gleicht weiter ab</translation>
    </message>
    <message>
        <source>To stop it, choose Quit in the menu of its tray icon.</source>
        <translation>Wählen Sie zum Anhalten „Beenden“ im Menü des Symbols im Infobereich.</translation>
    </message>
    <message>
        <source>Stop the sync and quit?</source>
        <translation>Abgleich anhalten und beenden?</translation>
    </message>
    <message>
        <source>Objects that have not finished stay as they were, and the next sync catches up.</source>
        <translation>Objekte, die noch nicht fertig sind, bleiben, wie sie waren; der nächste Abgleich holt sie nach.</translation>
    </message>
    <message>
        <source>Stop and quit</source>
        <translation>Anhalten und beenden</translation>
    </message>
    <message>
        <source>Stopping the sync…</source>
        <translation>Der Abgleich wird angehalten…</translation>
    </message>
    <message>
        <source>New &amp;script</source>
        <translation>Neues &amp;Skript</translation>
    </message>
    <message>
        <source>&amp;Open script…</source>
        <translation>Skript ö&amp;ffnen…</translation>
    </message>
</context>
<context>
    <name>penstock::ui::ObjectModel</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>API name</source>
        <translation>API-Name</translation>
    </message>
    <message>
        <source>Rows / type</source>
        <translation>Zeilen / Typ</translation>
    </message>
    <message>
        <source>Sync</source>
        <translation>Abgleich</translation>
    </message>
    <message>
        <source>Cursor</source>
        <translation>Cursor</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Sicht</translation>
    </message>
    <message>
        <source>The source&apos;s estimate</source>
        <translation>Schätzung der Quelle</translation>
    </message>
    <message>
        <source>This looks like personal data. Consider hashing it.</source>
        <translation>Dies sieht nach personenbezogenen Daten aus. Erwägen Sie, es zu hashen.</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Gesperrt</translation>
    </message>
    <message>
        <source>Part of the key</source>
        <translation>Teil des Schlüssels</translation>
    </message>
</context>
<context>
    <name>penstock::ui::ObjectOptions</name>
    <message>
        <source>Reads everything once, then only rows whose cursor has moved.</source>
        <translation>Liest einmal alles, danach nur Zeilen, deren Cursor vorgerückt ist.</translation>
    </message>
    <message>
        <source>Compares each row with the last sync, and loads what differs.</source>
        <translation>Vergleicht jede Zeile mit dem letzten Abgleich und lädt, was abweicht.</translation>
    </message>
    <message>
        <source>Reads every row at each sync.</source>
        <translation>Liest bei jedem Abgleich jede Zeile.</translation>
    </message>
    <message>
        <source>It cannot be incremental. %1</source>
        <translation>Inkrementell ist nicht möglich. %1</translation>
    </message>
    <message>
        <source>Forget missing fields</source>
        <translation>Fehlende Felder vergessen</translation>
    </message>
    <message>
        <source>Sync mode</source>
        <translation>Abgleichsart</translation>
    </message>
    <message>
        <source>None, or such as 3d</source>
        <translation>Ohne, oder etwa 3d</translation>
    </message>
    <message>
        <source>At every sync</source>
        <translation>Bei jedem Abgleich</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>May be emptied</source>
        <translation>Darf geleert werden</translation>
    </message>
    <message>
        <source>Cursor</source>
        <translation>Cursor</translation>
    </message>
    <message>
        <source>Lookback</source>
        <translation>Rückblick</translation>
    </message>
    <message>
        <source>Reads this much of the past again each time.</source>
        <translation>Liest diesen Zeitraum jedes Mal erneut.</translation>
    </message>
    <message>
        <source>Observed fields</source>
        <translation>Beobachtete Felder</translation>
    </message>
    <message>
        <source>Only their changes count. None ticked means all.</source>
        <translation>Nur ihre Änderungen zählen. Ohne Auswahl gelten alle.</translation>
    </message>
    <message>
        <source>Only rows where</source>
        <translation>Nur Zeilen, für die gilt</translation>
    </message>
    <message>
        <source>Rows deleted at the source</source>
        <translation>In der Quelle gelöschte Zeilen</translation>
    </message>
    <message>
        <source>Field that marks deleted rows</source>
        <translation>Feld mit Löschmarkierung</translation>
    </message>
    <message>
        <source>Check for deleted rows</source>
        <translation>Nach Löschungen suchen</translation>
    </message>
    <message>
        <source>How often all keys are read, such as 24h.</source>
        <translation>Wie oft alle Schlüssel gelesen werden, etwa 24h.</translation>
    </message>
    <message>
        <source>Otherwise a mass delete waits for your approval.</source>
        <translation>Sonst wartet eine Massenlöschung auf Ihre Freigabe.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>Rows of files that are gone count as deleted.</source>
        <translation>Zeilen fehlender Dateien gelten als gelöscht.</translation>
    </message>
    <message>
        <source>Rows stay when their file is taken away.</source>
        <translation>Zeilen bleiben, wenn ihre Datei entfernt wird.</translation>
    </message>
    <message>
        <source>All rows</source>
        <translation>Alle Zeilen</translation>
    </message>
    <message>
        <source>A condition in the source&apos;s SQL, such as status &lt;&gt; &apos;draft&apos;.</source>
        <translation>Eine Bedingung im SQL der Quelle, etwa status &lt;&gt; &apos;draft&apos;.</translation>
    </message>
    <message>
        <source>Each sync reads</source>
        <translation>Jeder Abgleich liest</translation>
    </message>
    <message>
        <source>The source job says how this object is read.</source>
        <translation>Wie dieses Objekt gelesen wird, bestimmt der Quelljob.</translation>
    </message>
</context>
<context>
    <name>penstock::ui::ObjectPicker</name>
    <message>
        <source>Objects and fields</source>
        <translation>Objekte und Felder</translation>
    </message>
    <message>
        <source>Search objects and fields</source>
        <translation>Objekte und Felder suchen</translation>
    </message>
    <message>
        <source>Every table, now and later</source>
        <translation>Jede Tabelle, auch spätere</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>No object or field to show.</source>
        <translation>Kein Objekt und kein Feld anzuzeigen.</translation>
    </message>
    <message>
        <source>Syncs every table in full, including those that are created later.</source>
        <translation>Gleicht jede Tabelle vollständig ab, auch später angelegte.</translation>
    </message>
    <message>
        <source>Edit &amp;many</source>
        <translation>&amp;Mehrere ändern</translation>
    </message>
    <message>
        <source>Hash them</source>
        <translation>Hashen</translation>
    </message>
    <message>
        <source>For the selected rows</source>
        <translation>Für die ausgewählten Zeilen</translation>
    </message>
    <message>
        <source>For everything shown</source>
        <translation>Für alles Angezeigte</translation>
    </message>
    <message>
        <source>Include objects</source>
        <translation>Objekte einbeziehen</translation>
    </message>
    <message>
        <source>Leave objects out</source>
        <translation>Objekte auslassen</translation>
    </message>
    <message>
        <source>Sync mode: %1</source>
        <translation>Abgleichsart: %1</translation>
    </message>
    <message>
        <source>Fields: %1</source>
        <translation>Felder: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln object(s) stayed unchanged, for lack of a key or an evident cursor.</source>
        <translation>
            <numerusform>%Ln Objekt blieb unverändert, weil ein Schlüssel oder ein eindeutiger Cursor fehlt.</numerusform>
            <numerusform>%Ln Objekte blieben unverändert, weil ein Schlüssel oder ein eindeutiger Cursor fehlt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Sync every table in full?</source>
        <translation>Jede Tabelle vollständig abgleichen?</translation>
    </message>
    <message>
        <source>Sync every table</source>
        <translation>Jede Tabelle abgleichen</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln field(s) may hold personal data, such as %1.</source>
        <translation>
            <numerusform>%Ln Feld enthält vielleicht personenbezogene Daten: %1.</numerusform>
            <numerusform>%Ln Felder enthalten vielleicht personenbezogene Daten, etwa %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Preview: the first rows as they will land</source>
        <translation>Vorschau: die ersten Zeilen, wie sie ankommen werden</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>No rows.</source>
        <translation>Keine Zeilen.</translation>
    </message>
    <message>
        <source>Hash it</source>
        <translation>Hashen</translation>
    </message>
    <message>
        <source>Takes every object of the source job, including those that it gets later.</source>
        <translation>Übernimmt jedes Objekt des Quelljobs, auch später hinzukommende.</translation>
    </message>
    <message>
        <source>Filters, queries and steps are dropped, and fields that are now hashed or skipped will be synced in clear.</source>
        <translation>Filter, Abfragen und Schritte entfallen, und Felder, die jetzt gehasht oder ausgelassen sind, werden im Klartext abgeglichen.</translation>
    </message>
</context>
<context>
    <name>penstock::ui::PipelineActions</name>
    <message>
        <source>Import a pipeline</source>
        <translation>Pipeline importieren</translation>
    </message>
    <message>
        <source>Saved to %1.</source>
        <translation>In %1 gespeichert.</translation>
    </message>
    <message>
        <source>The file refers to passwords and saved connections, but does not hold them.</source>
        <translation>Die Datei verweist auf Passwörter und gespeicherte Verbindungen, enthält sie aber nicht.</translation>
    </message>
    <message>
        <source>Export the pipeline</source>
        <translation>Pipeline exportieren</translation>
    </message>
    <message>
        <source>Delete the pipeline “%1”?</source>
        <translation>Die Pipeline „%1“ löschen?</translation>
    </message>
    <message>
        <source>Its history and change logs are deleted. The tables in its destinations stay.</source>
        <translation>Ihr Verlauf und ihre Änderungsprotokolle werden gelöscht. Die Tabellen in ihren Zielen bleiben.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>&amp;Sync now</source>
        <translation>&amp;Jetzt abgleichen</translation>
    </message>
    <message>
        <source>Res&amp;ume</source>
        <translation>F&amp;ortsetzen</translation>
    </message>
    <message>
        <source>Pa&amp;use</source>
        <translation>Pa&amp;usieren</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>Du&amp;plicate…</source>
        <translation>Du&amp;plizieren…</translation>
    </message>
    <message>
        <source>E&amp;xport…</source>
        <translation>E&amp;xportieren…</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Löschen…</translation>
    </message>
    <message>
        <source>Nothing was done, because the pipeline is running.</source>
        <translation>Es wurde nichts getan, weil die Pipeline läuft.</translation>
    </message>
    <message>
        <source>Try again when it has finished.</source>
        <translation>Versuchen Sie es erneut, wenn sie fertig ist.</translation>
    </message>
    <message>
        <source>Nothing to review: %1 has no changes.</source>
        <translation>Nichts zu prüfen: %1 hat keine Änderungen.</translation>
    </message>
    <message>
        <source>Nothing was approved.</source>
        <translation>Nichts wurde freigegeben.</translation>
    </message>
    <message>
        <source>The last sync of %1 was not undone.</source>
        <translation>Der letzte Abgleich von %1 wurde nicht rückgängig gemacht.</translation>
    </message>
    <message>
        <source>Undone: %1 went back to before the last sync.</source>
        <translation>Rückgängig gemacht: %1 auf den Stand vor dem letzten Abgleich zurückgesetzt.</translation>
    </message>
    <message>
        <source>%1 is paused. Its next sync brings the changes again, unless the source has been put right.</source>
        <translation>%1 ist pausiert. Der nächste Abgleich bringt die Änderungen wieder, sofern die Quelle nicht berichtigt wurde.</translation>
    </message>
    <message>
        <source>The replay did not finish.</source>
        <translation>Das Einspielen wurde nicht abgeschlossen.</translation>
    </message>
    <message>
        <source>Replayed the change logs of %1.</source>
        <translation>Änderungsprotokolle von %1 eingespielt.</translation>
    </message>
    <message>
        <source>These Writers lose their source: %1.</source>
        <translation>Diese Writer verlieren ihre Quelle: %1.</translation>
    </message>
    <message>
        <source>Sync and &amp;review</source>
        <translation>Abgleichen und p&amp;rüfen</translation>
    </message>
    <message>
        <source>Add a &amp;Writer…</source>
        <translation>&amp;Writer hinzufügen…</translation>
    </message>
    <message>
        <source>Pipeline files (*.yaml *.yml *.sql)</source>
        <translation>Pipeline-Dateien (*.yaml *.yml *.sql)</translation>
    </message>
    <message>
        <source>Scripts (*.sql)</source>
        <translation>Skripte (*.sql)</translation>
    </message>
    <message>
        <source>Open a script</source>
        <translation>Skript öffnen</translation>
    </message>
    <message>
        <source>&amp;Transform…</source>
        <translation>&amp;Transformieren…</translation>
    </message>
    <message>
        <source>Export as s&amp;cript…</source>
        <translation>Als S&amp;kript exportieren…</translation>
    </message>
</context>
<context>
    <name>penstock::ui::PipelinePage</name>
    <message>
        <source>&amp;Sync now</source>
        <translation>&amp;Jetzt abgleichen</translation>
    </message>
    <message>
        <source>C&amp;ancel sync</source>
        <translation>Abglei&amp;ch abbrechen</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>Back to pipelines</source>
        <translation>Zurück zu den Pipelines</translation>
    </message>
    <message>
        <source>More actions</source>
        <translation>Weitere Aktionen</translation>
    </message>
    <message>
        <source>Views of the pipeline</source>
        <translation>Ansichten der Pipeline</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>Connections</source>
        <translation>Verbindungen</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>Audit</translation>
    </message>
    <message>
        <source>Res&amp;ume</source>
        <translation>F&amp;ortsetzen</translation>
    </message>
    <message>
        <source>Pa&amp;use</source>
        <translation>Pa&amp;usieren</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>&amp;Edit script</source>
        <translation>Skript &amp;bearbeiten</translation>
    </message>
</context>
<context>
    <name>penstock::ui::RunCharts</name>
    <message>
        <source>Rows loaded per sync</source>
        <translation>Geladene Zeilen je Abgleich</translation>
    </message>
    <message>
        <source>Duration in seconds</source>
        <translation>Dauer in Sekunden</translation>
    </message>
</context>
<context>
    <name>penstock::ui::RunDetail</name>
    <message>
        <source>Re-sync</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>Extracted</source>
        <translation>Gelesen</translation>
    </message>
    <message>
        <source>Loaded</source>
        <translation>Geladen</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>Unverändert</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Gelöscht</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Abgelehnt</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Lesen</translation>
    </message>
    <message>
        <source>Loading and publishing</source>
        <translation>Laden und Veröffentlichen</translation>
    </message>
    <message>
        <source>Close the details</source>
        <translation>Details schließen</translation>
    </message>
    <message>
        <source>Cursor: %1</source>
        <translation>Cursor: %1</translation>
    </message>
    <message>
        <source>Sync of %1</source>
        <translation>Abgleich von %1</translation>
    </message>
    <message>
        <source>Each bar is faint while reading, and strong while loading.</source>
        <translation>Jeder Balken ist beim Lesen blass und beim Laden kräftig.</translation>
    </message>
</context>
<context>
    <name>penstock::ui::RunsModel</name>
    <message>
        <source>Started</source>
        <translation>Beginn</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>Destination</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Sync type</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Extracted</source>
        <translation>Gelesen</translation>
    </message>
    <message>
        <source>Loaded</source>
        <translation>Geladen</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s)</source>
        <translation>
            <numerusform>%Ln Lauf</numerusform>
            <numerusform>%Ln Läufe</numerusform>
        </translation>
    </message>
    <message>
        <source>Rows that could not be read were set aside. The run&apos;s notes say where.</source>
        <translation>Zeilen, die nicht lesbar waren, wurden beiseitegelegt. Die Hinweise des Laufs sagen, wo.</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Abgelehnt</translation>
    </message>
</context>
<context>
    <name>penstock::ui::RunsTab</name>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Filter by object</source>
        <translation>Nach Objekt filtern</translation>
    </message>
    <message>
        <source>Filter by status</source>
        <translation>Nach Status filtern</translation>
    </message>
    <message>
        <source>Any status</source>
        <translation>Jeder Status</translation>
    </message>
    <message>
        <source>Filter by sync type</source>
        <translation>Nach Art filtern</translation>
    </message>
    <message>
        <source>Any type</source>
        <translation>Jede Art</translation>
    </message>
    <message>
        <source>Filter by date</source>
        <translation>Nach Datum filtern</translation>
    </message>
    <message>
        <source>Any time</source>
        <translation>Jederzeit</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>Letzte 7 Tage</translation>
    </message>
    <message>
        <source>Last 30 days</source>
        <translation>Letzte 30 Tage</translation>
    </message>
    <message>
        <source>Between…</source>
        <translation>Zwischen…</translation>
    </message>
    <message>
        <source>First day</source>
        <translation>Erster Tag</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>Letzter Tag</translation>
    </message>
    <message>
        <source>No runs yet. “Sync now” starts the first.</source>
        <translation>Noch keine Läufe. „Jetzt abgleichen“ startet den ersten.</translation>
    </message>
    <message>
        <source>No run matches these filters.</source>
        <translation>Kein Lauf passt zu diesen Filtern.</translation>
    </message>
    <message>
        <source>&amp;Charts</source>
        <translation>Dia&amp;gramme</translation>
    </message>
    <message>
        <source>Export these runs as CSV</source>
        <translation>Diese Läufe als CSV exportieren</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Export läuft…</translation>
    </message>
    <message numerus="yes">
        <source>Saved %Ln run(s) to %1.</source>
        <translation>
            <numerusform>%Ln Lauf in %1 gespeichert.</numerusform>
            <numerusform>%Ln Läufe in %1 gespeichert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Export runs</source>
        <translation>Läufe exportieren</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV-Dateien (*.csv)</translation>
    </message>
</context>
<context>
    <name>penstock::ui::ScriptPage</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>&amp;Run to here</source>
        <translation>&amp;Bis hier ausführen</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>Save and s&amp;ync</source>
        <translation>Speichern &amp;und abgleichen</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>Skript</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>“Run to here” (Ctrl+Enter) shows the rows after the statement at the cursor.</source>
        <translation>„Bis hier ausführen“ (Strg+Eingabe) zeigt die Zeilen nach der Anweisung an der Schreibmarke.</translation>
    </message>
    <message>
        <source>Running to here changes no state and no destination. EXEC and SINK are passed over.</source>
        <translation>Das Ausführen bis hier ändert keinen Zustand und kein Ziel. EXEC und SINK werden übergangen.</translation>
    </message>
    <message>
        <source>Rows from before your last edit</source>
        <translation>Zeilen von vor Ihrer letzten Änderung</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Angehalten.</translation>
    </message>
    <message>
        <source>Leave the editor</source>
        <translation>Editor verlassen</translation>
    </message>
    <message>
        <source>Pipeline name</source>
        <translation>Name der Pipeline</translation>
    </message>
    <message>
        <source>The pipeline&apos;s name, unless the script gives it one</source>
        <translation>Der Name der Pipeline, sofern das Skript ihr keinen gibt</translation>
    </message>
    <message>
        <source>New script</source>
        <translation>Neues Skript</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Nicht gespeichert</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Gespeichert</translation>
    </message>
    <message>
        <source>&amp;Save paused</source>
        <translation>Pausiert &amp;speichern</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Not saved, because the script has mistakes.</source>
        <translation>Nicht gespeichert, weil das Skript Fehler hat.</translation>
    </message>
    <message>
        <source>Line %1, column %2</source>
        <translation>Zeile %1, Spalte %2</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>There are no rows here. Put the cursor in a SELECT, a LOAD or a step.</source>
        <translation>Hier gibt es keine Zeilen. Setzen Sie die Schreibmarke in ein SELECT, ein LOAD oder einen Schritt.</translation>
    </message>
    <message>
        <source>Running to line %1…</source>
        <translation>Ausführung bis Skriptzeile %1…</translation>
    </message>
    <message>
        <source>After line %1: %2</source>
        <translation>Nach Skriptzeile %1: %2</translation>
    </message>
    <message>
        <source>After line %1: the first %2</source>
        <translation>Nach Skriptzeile %1: die ersten %2</translation>
    </message>
    <message>
        <source>The name is also that of the script&apos;s file.</source>
        <translation>Der Name ist auch der Dateiname des Skripts.</translation>
    </message>
    <message>
        <source>Use up to 100 letters, digits, spaces, _ and -.</source>
        <translation>Verwenden Sie bis zu 100 Buchstaben, Ziffern, Leerzeichen, _ und -.</translation>
    </message>
    <message>
        <source>The file has changed on disk</source>
        <translation>Die Datei wurde auf dem Datenträger geändert</translation>
    </message>
    <message>
        <source>Something else has written %1 since you opened it. If you load that version, Undo brings yours back.</source>
        <translation>Etwas anderes hat %1 geschrieben, seit Sie die Datei geöffnet haben. Wenn Sie diese Version laden, bringt „Rückgängig“ Ihre zurück.</translation>
    </message>
    <message>
        <source>Overwrite it</source>
        <translation>Überschreiben</translation>
    </message>
    <message>
        <source>Load that version</source>
        <translation>Diese Version laden</translation>
    </message>
    <message>
        <source>Save the script?</source>
        <translation>Skript speichern?</translation>
    </message>
    <message>
        <source>Your changes are lost unless you save them.</source>
        <translation>Ihre Änderungen gehen verloren, wenn Sie sie nicht speichern.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
</context>
<context>
    <name>penstock::ui::SecretEdit</name>
    <message>
        <source>This computer has no keychain. Penstock keeps this only until it quits, and then asks again. To sync unattended, enter ${NAME} and set that environment variable.</source>
        <translation>Dieser Rechner hat keinen Schlüsselbund. Penstock behält dies nur bis zum Beenden und fragt dann erneut. Für unbeaufsichtigte Abgleiche geben Sie ${NAME} ein und setzen diese Umgebungsvariable.</translation>
    </message>
    <message>
        <source>Stored. Type to replace it.</source>
        <translation>Gespeichert. Tippen Sie, um es zu ersetzen.</translation>
    </message>
</context>
<context>
    <name>penstock::ui::Session</name>
    <message>
        <source>Unknown connection</source>
        <translation>Unbekannte Verbindung</translation>
    </message>
    <message>
        <source>Invalid file</source>
        <translation>Ungültige Datei</translation>
    </message>
    <message>
        <source>Syncing</source>
        <translation>Gleicht ab</translation>
    </message>
    <message>
        <source>Needs approval</source>
        <translation>Braucht Freigabe</translation>
    </message>
    <message>
        <source>Will retry</source>
        <translation>Wird wiederholt</translation>
    </message>
    <message>
        <source>Failing</source>
        <translation>Schlägt fehl</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>Not synced yet</source>
        <translation>Nie abgeglichen</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>Unterbrochen</translation>
    </message>
    <message>
        <source>Healthy</source>
        <translation>In Ordnung</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manuell</translation>
    </message>
    <message>
        <source>Its change logs</source>
        <translation>Seine Änderungsprotokolle</translation>
    </message>
    <message>
        <source>Port %1</source>
        <translation>Port %1</translation>
    </message>
    <message>
        <source>Disabled</source>
        <translation>Deaktiviert</translation>
    </message>
    <message>
        <source>Not listening</source>
        <translation>Empfängt nicht</translation>
    </message>
    <message>
        <source>No source</source>
        <translation>Keine Quelle</translation>
    </message>
</context>
<context>
    <name>penstock::ui::SettingsForm</name>
    <message>
        <source>Show advanced settings</source>
        <translation>Erweiterte Einstellungen anzeigen</translation>
    </message>
    <message>
        <source>From the saved connection</source>
        <translation>Aus der gespeicherten Verbindung</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Durchsuchen…</translation>
    </message>
    <message>
        <source>e.g. %1</source>
        <translation>z. B. %1</translation>
    </message>
</context>
<context>
    <name>penstock::ui::StepForm</name>
    <message>
        <source>In an After block, on all rows at once</source>
        <translation>In einem After-Block, auf allen Zeilen zugleich</translation>
    </message>
    <message>
        <source>Otherwise it sees a page of rows at a time. Sorting, grouping and removing duplicates need all of them.</source>
        <translation>Sonst sieht er jeweils nur eine Seite von Zeilen. Sortieren, Gruppieren und das Entfernen von Duplikaten brauchen alle.</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Expression, such as price * quantity</source>
        <translation>Ausdruck, etwa price * quantity</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>Neuer Name</translation>
    </message>
    <message>
        <source>Keep rows where</source>
        <translation>Zeilen behalten, für die gilt</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Keep only these, in this order</source>
        <translation>Nur diese behalten, in dieser Reihenfolge</translation>
    </message>
    <message>
        <source>The usual one</source>
        <translation>Das übliche</translation>
    </message>
    <message>
        <source>Salt</source>
        <translation>Salt</translation>
    </message>
    <message>
        <source>Keep the first</source>
        <translation>Vorn behalten</translation>
    </message>
    <message>
        <source>Keep the last</source>
        <translation>Hinten behalten</translation>
    </message>
    <message>
        <source>Document</source>
        <translation>Dokument</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>New column</source>
        <translation>Neue Spalte</translation>
    </message>
    <message>
        <source>Path, such as %1</source>
        <translation>Pfad, etwa %1</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>Abfrage</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Zuordnung</translation>
    </message>
    <message>
        <source>The query&apos;s column</source>
        <translation>Spalte der Abfrage</translation>
    </message>
    <message>
        <source>Each row meets</source>
        <translation>Jede Zeile erfüllt</translation>
    </message>
    <message>
        <source>Fail the run</source>
        <translation>Lauf scheitern lassen</translation>
    </message>
    <message>
        <source>Warn</source>
        <translation>Warnen</translation>
    </message>
    <message>
        <source>Set the row aside</source>
        <translation>Zeile beiseitelegen</translation>
    </message>
    <message>
        <source>Otherwise</source>
        <translation>Andernfalls</translation>
    </message>
    <message>
        <source>Name of the rule</source>
        <translation>Name der Regel</translation>
    </message>
    <message>
        <source>Statements</source>
        <translation>Anweisungen</translation>
    </message>
    <message>
        <source>Expression</source>
        <translation>Ausdruck</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Optional. A row replaces the one with the same key.</source>
        <translation>Optional. Eine Zeile ersetzt die mit demselben Schlüssel.</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>Weitere</translation>
    </message>
    <message>
        <source>Remove this line</source>
        <translation>Diese Zeile entfernen</translation>
    </message>
    <message>
        <source>Choose one</source>
        <translation>Bitte wählen</translation>
    </message>
    <message>
        <source>The source</source>
        <translation>Die Quelle</translation>
    </message>
    <message>
        <source>Destination “%1”</source>
        <translation>Ziel „%1“</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>Verbindung</translation>
    </message>
    <message>
        <source>Save one first, under View ▸ Connections.</source>
        <translation>Speichern Sie zuerst eine, unter Ansicht ▸ Verbindungen.</translation>
    </message>
</context>
<context>
    <name>penstock::ui::Timeline</name>
    <message>
        <source>Timeline of the sync&apos;s runs</source>
        <translation>Zeitleiste der Läufe des Abgleichs</translation>
    </message>
    <message>
        <source>%1
Reading: %2
In all: %3</source>
        <translation>%1
Lesen: %2
Insgesamt: %3</translation>
    </message>
</context>
<context>
    <name>penstock::ui::Tray</name>
    <message>
        <source>&amp;Open Penstock</source>
        <translation>&amp;Penstock öffnen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>%1 is syncing again</source>
        <translation>%1 gleicht wieder ab</translation>
    </message>
    <message>
        <source>Its last sync succeeded.</source>
        <translation>Der letzte Abgleich war erfolgreich.</translation>
    </message>
    <message>
        <source>%1 needs your approval</source>
        <translation>%1 braucht Ihre Freigabe</translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation>%1 ist fehlgeschlagen</translation>
    </message>
</context>
<context>
    <name>penstock::ui::Wizard</name>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Where does the data come from?</source>
        <translation>Woher kommen die Daten?</translation>
    </message>
    <message>
        <source>Penstock only reads from it.</source>
        <translation>Penstock liest dort nur.</translation>
    </message>
    <message>
        <source>Destination</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Where should it go?</source>
        <translation>Wohin sollen sie?</translation>
    </message>
    <message>
        <source>Penstock touches only the tables that it makes.</source>
        <translation>Penstock rührt nur die Tabellen an, die es selbst anlegt.</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>What should be synced?</source>
        <translation>Was soll abgeglichen werden?</translation>
    </message>
    <message>
        <source>Open an object to choose its fields and key.</source>
        <translation>Öffnen Sie ein Objekt, um seine Felder und seinen Schlüssel zu wählen.</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Is everything right?</source>
        <translation>Stimmt alles?</translation>
    </message>
    <message>
        <source>Nothing is saved before you say so.</source>
        <translation>Nichts wird gespeichert, bevor Sie es sagen.</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>&amp;Save paused</source>
        <translation>Pausiert &amp;speichern</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save and s&amp;ync</source>
        <translation>Speichern &amp;und abgleichen</translation>
    </message>
    <message>
        <source>New pipeline</source>
        <translation>Neue Pipeline</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Co&amp;ntinue anyway</source>
        <translation>Trotzdem &amp;weiter</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>&amp;Weiter</translation>
    </message>
    <message>
        <source>Discard your changes?</source>
        <translation>Änderungen verwerfen?</translation>
    </message>
    <message>
        <source>What you entered in these steps will be lost.</source>
        <translation>Ihre Eingaben in diesen Schritten gehen verloren.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Files that match one pattern fill one table. Check its columns and types.</source>
        <translation>Dateien, die zu einem Muster passen, füllen eine Tabelle. Prüfen Sie ihre Spalten und Typen.</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>When and how should it run?</source>
        <translation>Wann und wie soll es laufen?</translation>
    </message>
    <message>
        <source>All of this can stay as it is, and you can always start a sync yourself.</source>
        <translation>All das kann so bleiben, und Sie können einen Abgleich jederzeit selbst starten.</translation>
    </message>
    <message>
        <source>Pick the source job. Its source is not read again.</source>
        <translation>Wählen Sie den Quelljob. Seine Quelle wird nicht erneut gelesen.</translation>
    </message>
    <message>
        <source>Penstock listens while it is open or in the tray.</source>
        <translation>Penstock empfängt, solange es geöffnet oder im Infobereich ist.</translation>
    </message>
    <message>
        <source>Open an object to hash or skip its fields.</source>
        <translation>Öffnen Sie ein Objekt, um seine Felder zu hashen oder auszulassen.</translation>
    </message>
    <message>
        <source>Each object has an address of its own, and fills one table.</source>
        <translation>Jedes Objekt hat eine eigene Adresse und füllt eine Tabelle.</translation>
    </message>
    <message>
        <source>Transform</source>
        <translation>Transformieren</translation>
    </message>
    <message>
        <source>Should the rows change on the way?</source>
        <translation>Sollen sich die Zeilen unterwegs ändern?</translation>
    </message>
    <message>
        <source>This is optional. The preview changes no state and no destination.</source>
        <translation>Das ist optional. Die Vorschau ändert keinen Zustand und kein Ziel.</translation>
    </message>
    <message>
        <source>Mend it under Transform.</source>
        <translation>Korrigieren Sie es unter „Transformieren“.</translation>
    </message>
    <message>
        <source>&amp;Transform…</source>
        <translation>&amp;Transformieren…</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Optional</translation>
    </message>
</context>
</TS>
