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
        <source>A folder on this machine. Give this or a URL.</source>
        <translation>Ein Ordner auf diesem Rechner. Geben Sie ihn oder eine URL an.</translation>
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
        <source>Choose another &quot;port&quot; or &quot;host&quot;, or end the program that has it.</source>
        <translation>Wählen Sie einen anderen „port“ oder „host“, oder beenden Sie das Programm, das ihn belegt.</translation>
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
    <message>
        <source>Grant the account BigQuery Job User on the project, and Data Viewer or Data Editor on the dataset.</source>
        <translation>Geben Sie dem Konto die Rolle BigQuery Job User für das Projekt und Data Viewer oder Data Editor für das Dataset.</translation>
    </message>
    <message>
        <source>Check the names of the project and the dataset.</source>
        <translation>Prüfen Sie die Namen des Projekts und des Datasets.</translation>
    </message>
    <message>
        <source>Sync less often, or have the quota raised.</source>
        <translation>Gleichen Sie seltener ab, oder lassen Sie das Kontingent erhöhen.</translation>
    </message>
    <message>
        <source>BigQuery: %1 (%2)</source>
        <translation>BigQuery: %1 (%2)</translation>
    </message>
    <message>
        <source>Look the job up in the project&apos;s job history.</source>
        <translation>Sehen Sie den Job im Jobverlauf des Projekts nach.</translation>
    </message>
    <message>
        <source>BigQuery needs exactly one way to sign in.</source>
        <translation>BigQuery braucht genau eine Art der Anmeldung.</translation>
    </message>
    <message>
        <source>Give &quot;key_file&quot;, &quot;key_json&quot; or &quot;token&quot;.</source>
        <translation>Geben Sie „key_file“, „key_json“ oder „token“ an.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the name of a dataset.</source>
        <translation>„%1“ ist nicht der Name eines Datasets.</translation>
    </message>
    <message>
        <source>Write it without its project, in letters, digits and _.</source>
        <translation>Schreiben Sie ihn ohne das Projekt, mit Buchstaben, Ziffern und _.</translation>
    </message>
    <message>
        <source>Tables and views in a Google BigQuery dataset</source>
        <translation>Tabellen und Sichten in einem Dataset von Google BigQuery</translation>
    </message>
    <message>
        <source>Make a service account in the Google Cloud console, and download a key for it in JSON. Grant it **BigQuery Job User** on the project.

**As a source**, it needs **BigQuery Data Viewer** on the dataset. Google bills each read by the bytes that it scans.

**As a destination**, it needs **BigQuery Data Editor** on the dataset, or on the project to make the dataset. The project needs billing, since the sandbox cannot merge.</source>
        <translation>Legen Sie in der Google Cloud Console ein Dienstkonto an und laden Sie dafür einen Schlüssel als JSON herunter. Geben Sie ihm die Rolle **BigQuery Job User** für das Projekt.

**Als Quelle** braucht es **BigQuery Data Viewer** für das Dataset. Google berechnet jedes Lesen nach den durchsuchten Bytes.

**Als Ziel** braucht es **BigQuery Data Editor** für das Dataset oder, um das Dataset anzulegen, für das Projekt. Für das Projekt muss die Abrechnung aktiviert sein, da die Sandbox nicht zusammenführen kann.</translation>
    </message>
    <message>
        <source>Project ID</source>
        <translation>Projekt-ID</translation>
    </message>
    <message>
        <source>Dataset</source>
        <translation>Dataset</translation>
    </message>
    <message>
        <source>Service account&apos;s key</source>
        <translation>Schlüssel des Dienstkontos</translation>
    </message>
    <message>
        <source>Keys in JSON (*.json)</source>
        <translation>Schlüssel in JSON (*.json)</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>Standort</translation>
    </message>
    <message>
        <source>Where the dataset is made, if it does not exist. Empty for US.</source>
        <translation>Wo das Dataset angelegt wird, wenn es fehlt. Leer für US.</translation>
    </message>
    <message>
        <source>Key&apos;s text</source>
        <translation>Text des Schlüssels</translation>
    </message>
    <message>
        <source>In place of its file.</source>
        <translation>Anstelle seiner Datei.</translation>
    </message>
    <message>
        <source>Access token</source>
        <translation>Zugriffstoken</translation>
    </message>
    <message>
        <source>In place of a key. It lasts an hour.</source>
        <translation>Anstelle eines Schlüssels. Es gilt eine Stunde.</translation>
    </message>
    <message>
        <source>Project that pays</source>
        <translation>Zahlendes Projekt</translation>
    </message>
    <message>
        <source>Where jobs run, if not in the dataset&apos;s project.</source>
        <translation>Wo Jobs laufen, wenn nicht im Projekt des Datasets.</translation>
    </message>
    <message>
        <source>For a regional or private endpoint.</source>
        <translation>Für einen regionalen oder privaten Endpunkt.</translation>
    </message>
    <message>
        <source>Token URL</source>
        <translation>Token-URL</translation>
    </message>
    <message>
        <source>In place of the one in the key.</source>
        <translation>Anstelle der URL im Schlüssel.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>Die Datei ist nicht lesbar: %1</translation>
    </message>
    <message>
        <source>The upload to BigQuery makes no progress.</source>
        <translation>Das Hochladen zu BigQuery kommt nicht voran.</translation>
    </message>
    <message>
        <source>Databricks ended the statement as %1.</source>
        <translation>Databricks hat die Anweisung mit dem Status %1 beendet.</translation>
    </message>
    <message>
        <source>Databricks: %1</source>
        <translation>Databricks: %1</translation>
    </message>
    <message>
        <source>Grant that privilege in Unity Catalog.</source>
        <translation>Gewähren Sie dieses Recht in Unity Catalog.</translation>
    </message>
    <message>
        <source>Look the statement up in the warehouse&apos;s query history.</source>
        <translation>Sehen Sie die Anweisung im Abfrageverlauf des Warehouse nach.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the ID of a SQL warehouse.</source>
        <translation>„%1“ ist nicht die ID eines SQL-Warehouse.</translation>
    </message>
    <message>
        <source>Copy the HTTP path from the warehouse&apos;s connection details.</source>
        <translation>Kopieren Sie den HTTP-Pfad aus den Verbindungsdetails des Warehouse.</translation>
    </message>
    <message>
        <source>Databricks cut the result short, at its limit of 100 GiB.</source>
        <translation>Databricks hat das Ergebnis an seiner Grenze von 100 GiB abgeschnitten.</translation>
    </message>
    <message>
        <source>Read the table in parts, each with a filter.</source>
        <translation>Lesen Sie die Tabelle in Teilen, jeden mit einem Filter.</translation>
    </message>
    <message>
        <source>The workspace has no such SQL warehouse.</source>
        <translation>Der Workspace hat kein solches SQL-Warehouse.</translation>
    </message>
    <message>
        <source>Databricks needs exactly one way to sign in.</source>
        <translation>Databricks braucht genau eine Art der Anmeldung.</translation>
    </message>
    <message>
        <source>Give &quot;token&quot;, or &quot;client_id&quot; and &quot;client_secret&quot;.</source>
        <translation>Geben Sie „token“ an, oder „client_id“ und „client_secret“.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the name of a volume.</source>
        <translation>„%1“ ist nicht der Name eines Volumes.</translation>
    </message>
    <message>
        <source>Write it as catalog.schema.volume.</source>
        <translation>Schreiben Sie ihn als catalog.schema.volume.</translation>
    </message>
    <message>
        <source>Tables and views in a Databricks catalog</source>
        <translation>Tabellen und Sichten in einem Databricks-Katalog</translation>
    </message>
    <message>
        <source>The workspace needs Unity Catalog and a SQL warehouse, whose **Connection details** show both the host and the HTTP path. Sign in with a personal access token, or with a service principal&apos;s OAuth secret. Either needs **Can use** on the warehouse, and `USE CATALOG`.

**As a source**, it needs `USE SCHEMA` and `SELECT`.

**As a destination**, it needs `CREATE SCHEMA` on the catalog, or else `USE SCHEMA`, `CREATE TABLE` and `CREATE VOLUME` on the schema.</source>
        <translation>Der Workspace braucht Unity Catalog und ein SQL-Warehouse, dessen **Connection details** den Host und den HTTP-Pfad zeigen. Melden Sie sich mit einem persönlichen Zugriffstoken oder mit dem OAuth-Geheimnis eines Dienstprinzipals an. Beide brauchen **Can use** für das Warehouse und `USE CATALOG`.

**Als Quelle** sind `USE SCHEMA` und `SELECT` nötig.

**Als Ziel** ist `CREATE SCHEMA` auf den Katalog nötig, oder aber `USE SCHEMA`, `CREATE TABLE` und `CREATE VOLUME` auf das Schema.</translation>
    </message>
    <message>
        <source>Workspace URL</source>
        <translation>Workspace-URL</translation>
    </message>
    <message>
        <source>SQL warehouse</source>
        <translation>SQL-Warehouse</translation>
    </message>
    <message>
        <source>Its ID, or its HTTP path.</source>
        <translation>Seine ID oder sein HTTP-Pfad.</translation>
    </message>
    <message>
        <source>Catalog</source>
        <translation>Katalog</translation>
    </message>
    <message>
        <source>Client ID</source>
        <translation>Client-ID</translation>
    </message>
    <message>
        <source>A service principal&apos;s, in place of a token.</source>
        <translation>Die eines Dienstprinzipals, anstelle eines Tokens.</translation>
    </message>
    <message>
        <source>Client secret</source>
        <translation>Client-Geheimnis</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volume</translation>
    </message>
    <message>
        <source>Where files wait to be loaded. Empty for one that Penstock makes in the schema.</source>
        <translation>Wo Dateien auf das Laden warten. Leer für eines, das Penstock im Schema anlegt.</translation>
    </message>
    <message>
        <source>CSV, JSON, Parquet, Excel and XML in a folder, in S3 or OneDrive, or on SFTP or FTP</source>
        <translation>CSV, JSON, Parquet, Excel und XML in einem Ordner, in S3 oder OneDrive oder auf SFTP oder FTP</translation>
    </message>
    <message>
        <source>Choose a folder on this machine, or paste an `s3://`, `onedrive://`, `sftp://`, `ftp://` or `ftps://` URL.

**As a source**, each object is a pattern such as `orders_*.csv`. Only new and changed files are read, and none is moved or deleted.

**As a destination**, each object gets a folder of Parquet, CSV, JSON Lines or XML files.

**For OneDrive**, write `onedrive://me/folder`. In Microsoft Entra, register an app for *mobile and desktop* with the redirect URI `http://localhost:8763/callback`, enter its client ID, and sign in. OneDrive is tested only against a stand-in written from documentation.</source>
        <translation>Wählen Sie einen Ordner auf diesem Rechner, oder fügen Sie eine URL mit `s3://`, `onedrive://`, `sftp://`, `ftp://` oder `ftps://` ein.

**Als Quelle** ist jedes Objekt ein Muster wie `orders_*.csv`. Nur neue und geänderte Dateien werden gelesen, und keine wird verschoben oder gelöscht.

**Als Ziel** erhält jedes Objekt einen Ordner mit Parquet-, CSV-, JSON-Lines- oder XML-Dateien.

**Für OneDrive** schreiben Sie `onedrive://me/folder`. Registrieren Sie in Microsoft Entra eine App für *Mobilgeräte und Desktop* mit dem Umleitungs-URI `http://localhost:8763/callback`, geben Sie ihre Client-ID ein und melden Sie sich an. OneDrive ist nur gegen eine Nachbildung getestet, die nach der Dokumentation geschrieben wurde.</translation>
    </message>
    <message>
        <source>The folder keeps changing while it is listed.</source>
        <translation>Der Ordner ändert sich ständig, während er aufgelistet wird.</translation>
    </message>
    <message>
        <source>OneDrive cannot hold the name &quot;%1&quot;.</source>
        <translation>OneDrive kann den Namen „%1“ nicht speichern.</translation>
    </message>
    <message>
        <source>OneDrive&apos;s reply cannot be read.</source>
        <translation>Die Antwort von OneDrive ist nicht lesbar.</translation>
    </message>
    <message>
        <source>OneDrive gives the same page again.</source>
        <translation>OneDrive liefert dieselbe Seite noch einmal.</translation>
    </message>
    <message>
        <source>An upload did not arrive whole.</source>
        <translation>Eine hochgeladene Datei ist nicht vollständig angekommen.</translation>
    </message>
    <message>
        <source>Give exactly one: &quot;path&quot; for a folder on this machine, or &quot;url&quot; for S3, OneDrive, SFTP or FTP.</source>
        <translation>Geben Sie genau eines an: „path“ für einen Ordner auf diesem Rechner oder „url“ für S3, OneDrive, SFTP oder FTP.</translation>
    </message>
    <message>
        <source>Write it as s3://bucket/prefix, onedrive://me/folder, sftp://user@host/folder, ftp://user@host/folder or ftps://user@host/folder. For a folder on this machine, use &quot;path&quot;.</source>
        <translation>Schreiben Sie sie als s3://bucket/prefix, onedrive://me/folder, sftp://user@host/folder, ftp://user@host/folder oder ftps://user@host/folder. Verwenden Sie für einen Ordner auf diesem Rechner „path“.</translation>
    </message>
    <message>
        <source>A folder elsewhere. It starts with s3://, onedrive://, sftp://, ftp:// or ftps://.</source>
        <translation>Ein Ordner anderswo. Beginnt mit s3://, onedrive://, sftp://, ftp:// oder ftps://.</translation>
    </message>
    <message>
        <source>For OneDrive: your app in Microsoft Entra. OneDrive is tested only against a stand-in.</source>
        <translation>Für OneDrive: Ihre App in Microsoft Entra. OneDrive ist nur gegen eine Nachbildung getestet.</translation>
    </message>
    <message>
        <source>Access</source>
        <translation>Zugriff</translation>
    </message>
    <message>
        <source>What to ask for when signing in. A destination needs write.</source>
        <translation>Was bei der Anmeldung angefordert wird. Ein Ziel braucht write.</translation>
    </message>
    <message>
        <source>Refresh token</source>
        <translation>Refresh-Token</translation>
    </message>
    <message>
        <source>Signing in fills this.</source>
        <translation>Wird bei der Anmeldung ausgefüllt.</translation>
    </message>
    <message>
        <source>Tenant ID</source>
        <translation>Mandanten-ID</translation>
    </message>
    <message>
        <source>For an app that is registered for one organization only.</source>
        <translation>Für eine App, die nur für eine Organisation registriert ist.</translation>
    </message>
    <message>
        <source>With this and the tenant, the app reads without anyone signing in.</source>
        <translation>Damit und mit dem Mandanten liest die App, ohne dass sich jemand anmeldet.</translation>
    </message>
    <message>
        <source>Redirect port</source>
        <translation>Umleitungsport</translation>
    </message>
    <message>
        <source>Sign-in server</source>
        <translation>Anmeldeserver</translation>
    </message>
    <message>
        <source>For an S3 store other than Amazon&apos;s, or OneDrive in a national cloud.</source>
        <translation>Für einen anderen S3-Speicher als den von Amazon oder für OneDrive in einer nationalen Cloud.</translation>
    </message>
    <message>
        <source>Only OneDrive has a sign-in through the browser.</source>
        <translation>Nur OneDrive hat eine Anmeldung über den Browser.</translation>
    </message>
    <message>
        <source>record %1</source>
        <translation>Datensatz %1</translation>
    </message>
    <message>
        <source>There is more than one way to sign in.</source>
        <translation>Es ist mehr als eine Art der Anmeldung angegeben.</translation>
    </message>
    <message>
        <source>Give a bearer token, or a user name and password, or the settings of OAuth 2.</source>
        <translation>Geben Sie ein Bearer-Token an, oder Benutzername und Passwort, oder die Einstellungen für OAuth 2.</translation>
    </message>
    <message>
        <source>OAuth 2 needs &quot;auth.token_url&quot;.</source>
        <translation>OAuth 2 braucht „auth.token_url“.</translation>
    </message>
    <message>
        <source>Give &quot;auth.private_key&quot; or &quot;auth.key_file&quot;, not both.</source>
        <translation>Geben Sie „auth.private_key“ oder „auth.key_file“ an, nicht beides.</translation>
    </message>
    <message>
        <source>Give &quot;auth.header&quot; or &quot;auth.param&quot;, not both.</source>
        <translation>Geben Sie „auth.header“ oder „auth.param“ an, nicht beides.</translation>
    </message>
    <message>
        <source>The API key and the other credentials both need the header Authorization.</source>
        <translation>Der API-Schlüssel und die anderen Zugangsdaten brauchen beide den Header Authorization.</translation>
    </message>
    <message>
        <source>Keys and certificates (*.pem *.key *.crt *.p8 *.json);;All files (*)</source>
        <translation>Schlüssel und Zertifikate (*.pem *.key *.crt *.p8 *.json);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Bearer token</source>
        <translation>Bearer-Token</translation>
    </message>
    <message>
        <source>API key</source>
        <translation>API-Schlüssel</translation>
    </message>
    <message>
        <source>Key&apos;s header</source>
        <translation>Header des Schlüssels</translation>
    </message>
    <message>
        <source>Before the key</source>
        <translation>Vor dem Schlüssel</translation>
    </message>
    <message>
        <source>Key&apos;s parameter</source>
        <translation>Parameter des Schlüssels</translation>
    </message>
    <message>
        <source>Puts the key in the query instead of a header.</source>
        <translation>Setzt den Schlüssel in die Abfrage statt in einen Header.</translation>
    </message>
    <message>
        <source>User name</source>
        <translation>Benutzername</translation>
    </message>
    <message>
        <source>OAuth token URL</source>
        <translation>OAuth-Token-URL</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>Scope</translation>
    </message>
    <message>
        <source>Sign-in URL</source>
        <translation>Anmelde-URL</translation>
    </message>
    <message>
        <source>To sign in with the browser.</source>
        <translation>Für die Anmeldung mit dem Browser.</translation>
    </message>
    <message>
        <source>Without one, the client signs in as itself.</source>
        <translation>Ohne dieses meldet sich der Client im eigenen Namen an.</translation>
    </message>
    <message>
        <source>Client secret goes in</source>
        <translation>Client-Geheimnis steht in</translation>
    </message>
    <message>
        <source>Register http://localhost:PORT/callback with the service.</source>
        <translation>Registrieren Sie http://localhost:PORT/callback beim Dienst.</translation>
    </message>
    <message>
        <source>More for the sign-in URL</source>
        <translation>Weiteres für die Anmelde-URL</translation>
    </message>
    <message>
        <source>More for the token request</source>
        <translation>Weiteres für die Token-Anfrage</translation>
    </message>
    <message>
        <source>Signing key file</source>
        <translation>Datei des Signaturschlüssels</translation>
    </message>
    <message>
        <source>An RSA key in PEM, or a Google service account&apos;s JSON.</source>
        <translation>Ein RSA-Schlüssel im PEM-Format oder das JSON eines Google-Dienstkontos.</translation>
    </message>
    <message>
        <source>Signing key</source>
        <translation>Signaturschlüssel</translation>
    </message>
    <message>
        <source>Issuer</source>
        <translation>Aussteller</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>Subjekt</translation>
    </message>
    <message>
        <source>Audience</source>
        <translation>Zielgruppe</translation>
    </message>
    <message>
        <source>Client certificate</source>
        <translation>Client-Zertifikat</translation>
    </message>
    <message>
        <source>Certificate&apos;s key</source>
        <translation>Schlüssel des Zertifikats</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a web address.</source>
        <translation>„%1“ ist keine Webadresse.</translation>
    </message>
    <message>
        <source>Write it as https://host/path.</source>
        <translation>Schreiben Sie sie als https://host/path.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an HTTP method.</source>
        <translation>„%1“ ist keine HTTP-Methode.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be the name of a header.</source>
        <translation>„%1“ kann nicht der Name eines Headers sein.</translation>
    </message>
    <message>
        <source>The header &quot;%1&quot; would hold a line break.</source>
        <translation>Der Header „%1“ enthielte einen Zeilenumbruch.</translation>
    </message>
    <message>
        <source>%1 does not use TLS, so it gets no credentials.</source>
        <translation>%1 verwendet kein TLS und erhält daher keine Zugangsdaten.</translation>
    </message>
    <message>
        <source>It redirects to %1, which does not use TLS.</source>
        <translation>Die Anfrage wird zu %1 umgeleitet, wo kein TLS verwendet wird.</translation>
    </message>
    <message>
        <source>It redirects to %1.</source>
        <translation>Die Anfrage wird zu %1 umgeleitet.</translation>
    </message>
    <message>
        <source>If that address is right, use it instead.</source>
        <translation>Wenn diese Adresse stimmt, verwenden Sie sie stattdessen.</translation>
    </message>
    <message>
        <source>It redirects without end.</source>
        <translation>Die Anfrage wird endlos umgeleitet.</translation>
    </message>
    <message>
        <source>It asks to wait until %1.</source>
        <translation>Der Server verlangt, bis %1 zu warten.</translation>
    </message>
    <message>
        <source>%1 %2 at %3 failed: %4</source>
        <translation>%1 %2 bei %3 ist fehlgeschlagen: %4</translation>
    </message>
    <message>
        <source>Credentials go only to %1, and this request went to %2.</source>
        <translation>Zugangsdaten gehen nur an %1, und diese Anfrage ging an %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be %2.</source>
        <translation>„%1“ kann nicht %2 sein.</translation>
    </message>
    <message>
        <source>The &quot;proxy&quot; cannot be read.</source>
        <translation>Der „proxy“ ist nicht lesbar.</translation>
    </message>
    <message>
        <source>Write http://user@host:port, socks5://host:port, system or none.</source>
        <translation>Schreiben Sie http://user@host:port, socks5://host:port, system oder none.</translation>
    </message>
    <message>
        <source>The file holds no certificate in PEM form.</source>
        <translation>Die Datei enthält kein Zertifikat im PEM-Format.</translation>
    </message>
    <message>
        <source>Write a time such as 30s or 5m.</source>
        <translation>Schreiben Sie eine Dauer wie 30s oder 5m.</translation>
    </message>
    <message>
        <source>Write a size such as 512MB, up to 2GB.</source>
        <translation>Schreiben Sie eine Größe wie 512MB, bis zu 2GB.</translation>
    </message>
    <message>
        <source>Write a number from 0 to 1000.</source>
        <translation>Schreiben Sie eine Zahl von 0 bis 1000.</translation>
    </message>
    <message>
        <source>Proxy</source>
        <translation>Proxy</translation>
    </message>
    <message>
        <source>Empty for the system&apos;s proxy, or &quot;none&quot;.</source>
        <translation>Leer für den Proxy des Systems, oder „none“.</translation>
    </message>
    <message>
        <source>Proxy password</source>
        <translation>Proxy-Passwort</translation>
    </message>
    <message>
        <source>Timeout</source>
        <translation>Zeitlimit</translation>
    </message>
    <message>
        <source>How long the server may stay silent.</source>
        <translation>Wie lange der Server schweigen darf.</translation>
    </message>
    <message>
        <source>Retries per request</source>
        <translation>Wiederholungen je Anfrage</translation>
    </message>
    <message>
        <source>Empty for 5 after a fault and 20 after a rate limit.</source>
        <translation>Leer für 5 nach einem Fehler und 20 nach Erreichen eines Anfragelimits.</translation>
    </message>
    <message>
        <source>Largest reply</source>
        <translation>Größte Antwort</translation>
    </message>
    <message>
        <source>&quot;off&quot; lets credentials go to an http:// address on another machine.</source>
        <translation>Mit „off“ dürfen Zugangsdaten an eine http://-Adresse auf einem anderen Rechner gehen.</translation>
    </message>
    <message>
        <source>Where the API&apos;s paths start.</source>
        <translation>Wo die Pfade der API beginnen.</translation>
    </message>
    <message>
        <source>Manifest</source>
        <translation>Manifest</translation>
    </message>
    <message>
        <source>A file that describes the API and its objects.</source>
        <translation>Eine Datei, die die API und ihre Objekte beschreibt.</translation>
    </message>
    <message>
        <source>Manifests (*.yaml *.yml)</source>
        <translation>Manifeste (*.yaml *.yml)</translation>
    </message>
    <message>
        <source>Headers</source>
        <translation>Header</translation>
    </message>
    <message>
        <source>Sent with every request.</source>
        <translation>Werden mit jeder Anfrage gesendet.</translation>
    </message>
    <message>
        <source>HTTP API</source>
        <translation>HTTP-API</translation>
    </message>
    <message>
        <source>Any REST API, in JSON, XML or CSV</source>
        <translation>Jede REST-API, in JSON, XML oder CSV</translation>
    </message>
    <message>
        <source>Give the **URL** at which the API&apos;s paths start, and the credentials that it asks for. They are sent to that host alone.

**To read**, you next enter a path, see the reply, and pick the records, the paging and the cursor. What you build can be saved as a **manifest**, and used again.

**To write**, give the path that takes a row. Each new or changed row is sent at least once, as JSON or as your template says. With a batch size, a request gets a list of rows.</source>
        <translation>Geben Sie die **URL** an, bei der die Pfade der API beginnen, und die Zugangsdaten, die sie verlangt. Diese werden nur an diesen Host gesendet.

**Zum Lesen** geben Sie danach einen Pfad ein, sehen die Antwort und wählen die Datensätze, das Blättern und den Cursor. Was Sie so bauen, lässt sich als **Manifest** speichern und wiederverwenden.

**Zum Schreiben** geben Sie den Pfad an, der eine Zeile annimmt. Jede neue oder geänderte Zeile wird mindestens einmal gesendet, als JSON oder nach Ihrer Vorlage. Mit einer Stapelgröße erhält eine Anfrage eine Liste von Zeilen.</translation>
    </message>
    <message>
        <source>The expression %1 is not valid jq: %2.</source>
        <translation>Der Ausdruck %1 ist kein gültiges jq: %2.</translation>
    </message>
    <message>
        <source>Write a path such as data.items, or a jq program.</source>
        <translation>Schreiben Sie einen Pfad wie data.items oder ein jq-Programm.</translation>
    </message>
    <message>
        <source>The expression does not come to an end.</source>
        <translation>Der Ausdruck kommt zu keinem Ende.</translation>
    </message>
    <message>
        <source>The private key&apos;s passphrase is missing or wrong.</source>
        <translation>Die Passphrase des privaten Schlüssels fehlt oder ist falsch.</translation>
    </message>
    <message>
        <source>The private key cannot be read.</source>
        <translation>Der private Schlüssel ist nicht lesbar.</translation>
    </message>
    <message>
        <source>Give it in PEM form, from its BEGIN line to its END line.</source>
        <translation>Geben Sie ihn im PEM-Format an, von der BEGIN-Zeile bis zur END-Zeile.</translation>
    </message>
    <message>
        <source>The private key cannot sign a token.</source>
        <translation>Der private Schlüssel kann kein Token signieren.</translation>
    </message>
    <message>
        <source>Use an RSA key.</source>
        <translation>Verwenden Sie einen RSA-Schlüssel.</translation>
    </message>
    <message>
        <source>Check the credentials, or sign in again.</source>
        <translation>Prüfen Sie die Zugangsdaten, oder melden Sie sich erneut an.</translation>
    </message>
    <message>
        <source>Check that the account and its key are allowed to do this.</source>
        <translation>Prüfen Sie, ob das Konto und sein Schlüssel dies dürfen.</translation>
    </message>
    <message>
        <source>Check the address and the path.</source>
        <translation>Prüfen Sie die Adresse und den Pfad.</translation>
    </message>
    <message>
        <source>Its rate limit was reached. Try again later, or sync less often.</source>
        <translation>Das Anfragelimit ist erreicht. Versuchen Sie es später erneut, oder gleichen Sie seltener ab.</translation>
    </message>
    <message>
        <source>Try again later.</source>
        <translation>Versuchen Sie es später erneut.</translation>
    </message>
    <message>
        <source>%1 answered %2 to %3 %4</source>
        <translation>%1 antwortete mit %2 auf %3 %4</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a mapping of names to values.</source>
        <translation>„%1“ muss eine Zuordnung von Namen zu Werten sein.</translation>
    </message>
    <message>
        <source>A private key needs &quot;auth.token_url&quot; and &quot;auth.issuer&quot;.</source>
        <translation>Ein privater Schlüssel braucht „auth.token_url“ und „auth.issuer“.</translation>
    </message>
    <message>
        <source>Check the client&apos;s id and secret, then sign in again or give a new refresh token.</source>
        <translation>Prüfen Sie ID und Geheimnis des Clients. Melden Sie sich dann erneut an, oder geben Sie ein neues Refresh-Token an.</translation>
    </message>
    <message>
        <source>Check the client&apos;s id, its secret or key, and the scope.</source>
        <translation>Prüfen Sie die ID des Clients, sein Geheimnis oder seinen Schlüssel und den Scope.</translation>
    </message>
    <message>
        <source>The reply holds no access token.</source>
        <translation>Die Antwort enthält kein Zugriffstoken.</translation>
    </message>
    <message>
        <source>Check &quot;auth.token_url&quot;.</source>
        <translation>Prüfen Sie „auth.token_url“.</translation>
    </message>
    <message>
        <source>Nobody has signed in to this connection yet.</source>
        <translation>Bei dieser Verbindung hat sich noch niemand angemeldet.</translation>
    </message>
    <message>
        <source>Choose Sign in, or run &quot;penstock connection signin NAME&quot;.</source>
        <translation>Wählen Sie „Anmelden“, oder führen Sie „penstock connection signin NAME“ aus.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not of the form that it needs.</source>
        <translation>„%1“ hat nicht die nötige Form.</translation>
    </message>
    <message>
        <source>For example: %1</source>
        <translation>Zum Beispiel: %1</translation>
    </message>
    <message>
        <source>&quot;url&quot; must start with https:// or http:// and a host.</source>
        <translation>„url“ muss mit https:// oder http:// und einem Host beginnen.</translation>
    </message>
    <message>
        <source>&quot;url&quot; must not hold a user or a password.</source>
        <translation>„url“ darf weder Benutzer noch Passwort enthalten.</translation>
    </message>
    <message>
        <source>Give them as auth: {username: …, password: …}.</source>
        <translation>Geben Sie sie als auth: {username: …, password: …} an.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a number above zero.</source>
        <translation>„%1“ muss eine Zahl über null sein.</translation>
    </message>
    <message>
        <source>The API</source>
        <translation>Die API</translation>
    </message>
    <message>
        <source>Correct &quot;records&quot;. If the API leaves an empty list out, write it as: .%1 // []</source>
        <translation>Korrigieren Sie „records“. Wenn die API eine leere Liste weglässt, schreiben Sie: .%1 // []</translation>
    </message>
    <message>
        <source>The reply is a web page.</source>
        <translation>Die Antwort ist eine Webseite.</translation>
    </message>
    <message>
        <source>Check the URL, and that the API does not ask for a sign-in.</source>
        <translation>Prüfen Sie die URL, und ob die API eine Anmeldung verlangt.</translation>
    </message>
    <message>
        <source>The reply has no &quot;%1&quot;. It has: %2.</source>
        <translation>Die Antwort enthält kein „%1“. Sie enthält: %2.</translation>
    </message>
    <message>
        <source>a list or a single value</source>
        <translation>eine Liste oder einen einzelnen Wert</translation>
    </message>
    <message>
        <source>The API takes no &quot;where&quot; for this object.</source>
        <translation>Die API nimmt für dieses Objekt kein „where“ an.</translation>
    </message>
    <message>
        <source>Remove it, or use a filter step.</source>
        <translation>Entfernen Sie es, oder verwenden Sie einen filter-Schritt.</translation>
    </message>
    <message>
        <source>The records have no field &quot;%1&quot;.</source>
        <translation>Die Datensätze haben kein Feld „%1“.</translation>
    </message>
    <message>
        <source>Check the object&apos;s cursor.</source>
        <translation>Prüfen Sie den Cursor des Objekts.</translation>
    </message>
    <message>
        <source>Each reply is a new row</source>
        <translation>Jede Antwort ist eine neue Zeile</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Nach %1</translation>
    </message>
    <message>
        <source>The API has no object &quot;%1&quot;.</source>
        <translation>Die API hat kein Objekt „%1“.</translation>
    </message>
    <message>
        <source>Give the object a &quot;path&quot;.</source>
        <translation>Geben Sie dem Objekt einen „path“.</translation>
    </message>
    <message>
        <source>Check its name, and that this account may read it.</source>
        <translation>Prüfen Sie seinen Namen, und ob dieses Konto es lesen darf.</translation>
    </message>
    <message>
        <source>Sign in and read</source>
        <translation>Anmelden und lesen</translation>
    </message>
    <message>
        <source>&quot;since_param&quot; needs a &quot;cursor&quot;.</source>
        <translation>„since_param“ braucht einen „cursor“.</translation>
    </message>
    <message>
        <source>The reply is not valid JSON.</source>
        <translation>Die Antwort ist kein gültiges JSON.</translation>
    </message>
    <message>
        <source>The reply is not UTF-8 text.</source>
        <translation>Die Antwort ist kein UTF-8-Text.</translation>
    </message>
    <message>
        <source>A newer Penstock has read this object.</source>
        <translation>Ein neueres Penstock hat dieses Objekt gelesen.</translation>
    </message>
    <message>
        <source>The API has let the read expire.</source>
        <translation>Die API hat den Lesevorgang verfallen lassen.</translation>
    </message>
    <message>
        <source>Read whole, because the API can no longer tell all that has changed.</source>
        <translation>Ganz gelesen, weil die API nicht mehr alle Änderungen nennen kann.</translation>
    </message>
    <message numerus="yes">
        <source>Resumed after %n page(s) that an earlier try had read.</source>
        <translation>
            <numerusform>Fortgesetzt nach %n Seite, die ein früherer Versuch gelesen hatte.</numerusform>
            <numerusform>Fortgesetzt nach %n Seiten, die ein früherer Versuch gelesen hatte.</numerusform>
        </translation>
    </message>
    <message>
        <source>Read whole, because the connection&apos;s settings have changed.</source>
        <translation>Ganz gelesen, weil sich die Einstellungen der Verbindung geändert haben.</translation>
    </message>
    <message>
        <source>The manifest has no call that reads the whole object.</source>
        <translation>Das Manifest hat keinen Aufruf, der das ganze Objekt liest.</translation>
    </message>
    <message>
        <source>A deleted record has no value for the key.</source>
        <translation>Ein gelöschter Datensatz hat keinen Wert für den Schlüssel.</translation>
    </message>
    <message>
        <source>The read is incomplete, so no row counts as deleted. %1</source>
        <translation>Es wurde nicht alles gelesen, daher gilt keine Zeile als gelöscht. %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a date, such as 2020-01-01.</source>
        <translation>„%1“ muss ein Datum sein, etwa 2020-01-01.</translation>
    </message>
    <message>
        <source>Calls may be nested %1 deep.</source>
        <translation>Aufrufe dürfen %1 Ebenen tief verschachtelt sein.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is nested too deeply.</source>
        <translation>„%1“ ist zu tief verschachtelt.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a valid regular expression.</source>
        <translation>„%1“ ist kein gültiger regulärer Ausdruck.</translation>
    </message>
    <message>
        <source>The manifest %1 cannot be read: %2.</source>
        <translation>Das Manifest %1 ist nicht lesbar: %2.</translation>
    </message>
    <message>
        <source>The manifest %1 is larger than a megabyte.</source>
        <translation>Das Manifest %1 ist größer als ein Megabyte.</translation>
    </message>
    <message>
        <source>This manifest is for a newer Penstock.</source>
        <translation>Dieses Manifest ist für ein neueres Penstock.</translation>
    </message>
    <message>
        <source>There are two objects named &quot;%1&quot;.</source>
        <translation>Es gibt zwei Objekte namens „%1“.</translation>
    </message>
    <message>
        <source>This is not a manifest.</source>
        <translation>Das ist kein Manifest.</translation>
    </message>
    <message>
        <source>Requests a second</source>
        <translation>Anfragen je Sekunde</translation>
    </message>
    <message>
        <source>The most that Penstock sends, if your plan has a limit of its own.</source>
        <translation>So viele sendet Penstock höchstens, falls Ihr Tarif ein eigenes Limit hat.</translation>
    </message>
    <message>
        <source>API address</source>
        <translation>API-Adresse</translation>
    </message>
    <message>
        <source>Only if it is not the usual one, as behind a gateway.</source>
        <translation>Nur wenn es nicht die übliche ist, etwa hinter einem Gateway.</translation>
    </message>
    <message>
        <source>The manifest has no setting &quot;%1&quot;.</source>
        <translation>Das Manifest hat keine Einstellung „%1“.</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Pfad</translation>
    </message>
    <message>
        <source>What follows the connection&apos;s URL.</source>
        <translation>Was auf die URL der Verbindung folgt.</translation>
    </message>
    <message>
        <source>Where the records are in the reply. Without this, they are the reply.</source>
        <translation>Wo die Datensätze in der Antwort stehen. Ohne Angabe sind sie die Antwort selbst.</translation>
    </message>
    <message>
        <source>Paging</source>
        <translation>Blättern</translation>
    </message>
    <message>
        <source>Where the reply has the token or link. A link may be in the Link header instead.</source>
        <translation>Wo das Token oder der Link in der Antwort steht. Ein Link kann stattdessen im Link-Header stehen.</translation>
    </message>
    <message>
        <source>Page parameter</source>
        <translation>Seitenparameter</translation>
    </message>
    <message>
        <source>The query parameter for the offset, page number or token.</source>
        <translation>Der Abfrageparameter für Offset, Seitennummer oder Token.</translation>
    </message>
    <message>
        <source>Page size</source>
        <translation>Seitengröße</translation>
    </message>
    <message>
        <source>How many records to ask for at once.</source>
        <translation>Wie viele Datensätze auf einmal angefordert werden.</translation>
    </message>
    <message>
        <source>Size parameter</source>
        <translation>Größenparameter</translation>
    </message>
    <message>
        <source>The query parameter for the page size.</source>
        <translation>Der Abfrageparameter für die Seitengröße.</translation>
    </message>
    <message>
        <source>First page</source>
        <translation>Erste Seite</translation>
    </message>
    <message>
        <source>The first offset or page number, if that is not 0 or 1.</source>
        <translation>Der erste Offset oder die erste Seitennummer, wenn das nicht 0 oder 1 ist.</translation>
    </message>
    <message>
        <source>Offset moves by</source>
        <translation>Offset wächst um</translation>
    </message>
    <message>
        <source>size, for an API that hides some records of a page.</source>
        <translation>size für eine API, die manche Datensätze einer Seite verbirgt.</translation>
    </message>
    <message>
        <source>More pages</source>
        <translation>Weitere Seiten</translation>
    </message>
    <message>
        <source>Where the reply says whether pages follow.</source>
        <translation>Wo die Antwort sagt, ob Seiten folgen.</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Gesamtzahl</translation>
    </message>
    <message>
        <source>Where the reply has the number of records.</source>
        <translation>Wo die Zahl der Datensätze in der Antwort steht.</translation>
    </message>
    <message>
        <source>Cursor parameter</source>
        <translation>Cursor-Parameter</translation>
    </message>
    <message>
        <source>The query parameter that asks for records from a value of the cursor on.</source>
        <translation>Der Abfrageparameter, der Datensätze ab einem Wert des Cursors anfordert.</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>auto is GET, or POST if there is a body.</source>
        <translation>auto ist GET, oder POST, wenn es einen Body gibt.</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>For the query. They may hold templates, such as {{ $since | iso }}.</source>
        <translation>Für die Abfrage. Sie dürfen Vorlagen enthalten, etwa {{ $since | iso }}.</translation>
    </message>
    <message>
        <source>For this object alone. Secrets belong in the connection.</source>
        <translation>Nur für dieses Objekt. Geheimnisse gehören in die Verbindung.</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Body</translation>
    </message>
    <message>
        <source>A template of JSON or XML.</source>
        <translation>Eine Vorlage für JSON oder XML.</translation>
    </message>
    <message>
        <source>Reply format</source>
        <translation>Antwortformat</translation>
    </message>
    <message>
        <source>auto goes by the reply&apos;s content type.</source>
        <translation>auto richtet sich nach dem Inhaltstyp der Antwort.</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>A jq program that makes rows of a record.</source>
        <translation>Ein jq-Programm, das aus einem Datensatz Zeilen macht.</translation>
    </message>
    <message>
        <source>Raw capture</source>
        <translation>Roh erfassen</translation>
    </message>
    <message>
        <source>Each reply becomes one row, with its text and where it came from.</source>
        <translation>Jede Antwort wird eine Zeile, mit ihrem Text und ihrer Herkunft.</translation>
    </message>
    <message>
        <source>Time window</source>
        <translation>Zeitfenster</translation>
    </message>
    <message>
        <source>The longest time that one query may span.</source>
        <translation>Die längste Zeit, die eine Abfrage umfassen darf.</translation>
    </message>
    <message>
        <source>Earliest date</source>
        <translation>Frühestes Datum</translation>
    </message>
    <message>
        <source>Where the windows of a whole read start.</source>
        <translation>Wo die Zeitfenster beginnen, wenn alles gelesen wird.</translation>
    </message>
    <message>
        <source>End parameter</source>
        <translation>Endparameter</translation>
    </message>
    <message>
        <source>The query parameter for the end of a window.</source>
        <translation>Der Abfrageparameter für das Ende eines Zeitfensters.</translation>
    </message>
    <message>
        <source>Cap</source>
        <translation>Obergrenze</translation>
    </message>
    <message>
        <source>The most records that the API gives for one query.</source>
        <translation>So viele Datensätze liefert die API höchstens für eine Abfrage.</translation>
    </message>
    <message>
        <source>At the cap</source>
        <translation>An der Obergrenze</translation>
    </message>
    <message>
        <source>split halves the window. restart goes on from the last record&apos;s cursor.</source>
        <translation>split halbiert das Zeitfenster. restart fährt beim Cursor des letzten Datensatzes fort.</translation>
    </message>
    <message>
        <source>Deleted when</source>
        <translation>Gelöscht, wenn</translation>
    </message>
    <message>
        <source>An expression that holds for a record that is deleted.</source>
        <translation>Ein Ausdruck, der für einen gelöschten Datensatz zutrifft.</translation>
    </message>
    <message>
        <source>Path of deletes</source>
        <translation>Pfad der Löschungen</translation>
    </message>
    <message>
        <source>A second call, which lists deleted records. It is paged like the first.</source>
        <translation>Ein zweiter Aufruf, der gelöschte Datensätze auflistet. Er blättert wie der erste.</translation>
    </message>
    <message>
        <source>Deleted records</source>
        <translation>Gelöschte Datensätze</translation>
    </message>
    <message>
        <source>Where they are in its reply, if that differs.</source>
        <translation>Wo sie in seiner Antwort stehen, falls das abweicht.</translation>
    </message>
    <message>
        <source>Shape of deletes</source>
        <translation>Form der Löschungen</translation>
    </message>
    <message>
        <source>A jq program that gives the key of one.</source>
        <translation>Ein jq-Programm, das den Schlüssel eines solchen Datensatzes liefert.</translation>
    </message>
    <message>
        <source>Cursor parameter of deletes</source>
        <translation>Cursor-Parameter der Löschungen</translation>
    </message>
    <message>
        <source>Without one, all deletes are listed each time.</source>
        <translation>Ohne ihn werden jedes Mal alle Löschungen aufgelistet.</translation>
    </message>
    <message>
        <source>For each value</source>
        <translation>Für jeden Wert</translation>
    </message>
    <message>
        <source>One call is made for each, with it as {{ $parent }}.</source>
        <translation>Für jeden erfolgt ein Aufruf, mit ihm als {{ $parent }}.</translation>
    </message>
    <message>
        <source>For each record of</source>
        <translation>Für jeden Datensatz von</translation>
    </message>
    <message>
        <source>Another object. A path may use {{ $parent.id }}.</source>
        <translation>Ein anderes Objekt. Ein Pfad darf {{ $parent.id }} verwenden.</translation>
    </message>
    <message>
        <source>For each row of</source>
        <translation>Für jede Zeile von</translation>
    </message>
    <message>
        <source>A query. A path may use {{ $parent.COLUMN }}.</source>
        <translation>Eine Abfrage. Ein Pfad darf {{ $parent.COLUMN }} verwenden.</translation>
    </message>
    <message>
        <source>Connection of that query</source>
        <translation>Verbindung dieser Abfrage</translation>
    </message>
    <message>
        <source>The name of a saved connection.</source>
        <translation>Der Name einer gespeicherten Verbindung.</translation>
    </message>
    <message>
        <source>The cursor &quot;%1&quot; has a value that is neither a number nor a time in ISO 8601.</source>
        <translation>Der Cursor „%1“ hat einen Wert, der weder eine Zahl noch eine Zeit nach ISO 8601 ist.</translation>
    </message>
    <message>
        <source>Choose another cursor, or use full sync.</source>
        <translation>Wählen Sie einen anderen Cursor, oder gleichen Sie vollständig ab.</translation>
    </message>
    <message>
        <source>The API has given %1 empty pages in a row.</source>
        <translation>Die API hat %1 leere Seiten nacheinander geliefert.</translation>
    </message>
    <message>
        <source>Check the object&apos;s paging.</source>
        <translation>Prüfen Sie, wie das Objekt blättert.</translation>
    </message>
    <message>
        <source>The API says that more pages follow, but not where.</source>
        <translation>Die API sagt, dass weitere Seiten folgen, aber nicht, wo.</translation>
    </message>
    <message>
        <source>The API gave the same page twice, so the paging would never end.</source>
        <translation>Die API hat dieselbe Seite zweimal geliefert, daher würde das Blättern nie enden.</translation>
    </message>
    <message>
        <source>Check the object&apos;s paging, above all the name of its parameter.</source>
        <translation>Prüfen Sie, wie das Objekt blättert, vor allem den Namen des Parameters.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a length of time, such as 30d.</source>
        <translation>„%1“ muss eine Dauer sein, etwa 30d.</translation>
    </message>
    <message>
        <source>The API gives up on the query, however short its span of time.</source>
        <translation>Die API bricht die Abfrage ab, so kurz ihr Zeitraum auch ist.</translation>
    </message>
    <message>
        <source>Read fewer fields, or narrow the object&apos;s filter.</source>
        <translation>Lesen Sie weniger Felder, oder fassen Sie den Filter des Objekts enger.</translation>
    </message>
    <message>
        <source>The API gives no more than %1 records for one query.</source>
        <translation>Die API liefert höchstens %1 Datensätze für eine Abfrage.</translation>
    </message>
    <message>
        <source>The API&apos;s list changed or ended early while it was read.</source>
        <translation>Die Liste der API hat sich beim Lesen geändert oder endete vorzeitig.</translation>
    </message>
    <message>
        <source>The API has not finished its job within a day.</source>
        <translation>Die API hat ihren Job nicht innerhalb eines Tages beendet.</translation>
    </message>
    <message>
        <source>Signing in needs a client id, a sign-in URL and a token URL.</source>
        <translation>Die Anmeldung braucht eine Client-ID, eine Anmelde-URL und eine Token-URL.</translation>
    </message>
    <message>
        <source>The sign-in URL must start with https://.</source>
        <translation>Die Anmelde-URL muss mit https:// beginnen.</translation>
    </message>
    <message>
        <source>&quot;auth.redirect_port&quot; must be a number up to 65535.</source>
        <translation>„auth.redirect_port“ muss eine Zahl bis 65535 sein.</translation>
    </message>
    <message>
        <source>Nobody signed in within %1 minutes.</source>
        <translation>Innerhalb von %1 Minuten hat sich niemand angemeldet.</translation>
    </message>
    <message>
        <source>Port %1 is taken, so the browser cannot come back.</source>
        <translation>Port %1 ist belegt, daher kann der Browser nicht zurückkehren.</translation>
    </message>
    <message>
        <source>End the other sign-in, or change &quot;auth.redirect_port&quot;.</source>
        <translation>Beenden Sie die andere Anmeldung, oder ändern Sie „auth.redirect_port“.</translation>
    </message>
    <message>
        <source>You can close this page and go back to Penstock.</source>
        <translation>Sie können diese Seite schließen und zu Penstock zurückkehren.</translation>
    </message>
    <message>
        <source>The sign-in was turned down: %1</source>
        <translation>Die Anmeldung wurde abgelehnt: %1</translation>
    </message>
    <message>
        <source>The service gave no refresh token, so the sign-in would not last.</source>
        <translation>Der Dienst hat kein Refresh-Token geliefert, daher wäre die Anmeldung nicht von Dauer.</translation>
    </message>
    <message>
        <source>Ask for one in the scope, which is often offline_access.</source>
        <translation>Fordern Sie im Scope eines an, oft mit offline_access.</translation>
    </message>
    <message>
        <source>XML cannot hold a control character.</source>
        <translation>XML kann kein Steuerzeichen enthalten.</translation>
    </message>
    <message>
        <source>A URL cannot hold the value &quot;%1&quot;.</source>
        <translation>Eine URL kann den Wert „%1“ nicht enthalten.</translation>
    </message>
    <message>
        <source>A &quot;{{&quot; is never closed.</source>
        <translation>Ein „{{“ wird nie geschlossen.</translation>
    </message>
    <message>
        <source>Write a value as {{ name }}.</source>
        <translation>Schreiben Sie einen Wert als {{ name }}.</translation>
    </message>
    <message>
        <source>Check the address and the network.</source>
        <translation>Prüfen Sie die Adresse und das Netzwerk.</translation>
    </message>
    <message>
        <source>The proxy cannot be reached: %1</source>
        <translation>Der Proxy ist nicht erreichbar: %1</translation>
    </message>
    <message>
        <source>Check &quot;proxy&quot;, or the variables https_proxy and no_proxy.</source>
        <translation>Prüfen Sie „proxy“ oder die Variablen https_proxy und no_proxy.</translation>
    </message>
    <message>
        <source>The proxy did not accept the user name and password.</source>
        <translation>Der Proxy hat Benutzername und Passwort nicht akzeptiert.</translation>
    </message>
    <message>
        <source>Check &quot;proxy&quot; and &quot;proxy_password&quot;.</source>
        <translation>Prüfen Sie „proxy“ und „proxy_password“.</translation>
    </message>
    <message>
        <source>If the server&apos;s certificate is from a private authority, set &quot;ca_file&quot;.</source>
        <translation>Wenn das Zertifikat des Servers von einer privaten Zertifizierungsstelle stammt, setzen Sie „ca_file“.</translation>
    </message>
    <message>
        <source>The server hung up before its reply was complete.</source>
        <translation>Der Server hat die Verbindung getrennt, bevor seine Antwort vollständig war.</translation>
    </message>
    <message>
        <source>Nothing came for %1 s.</source>
        <translation>%1 s lang kam nichts an.</translation>
    </message>
    <message>
        <source>If the server is just slow, raise &quot;timeout&quot;.</source>
        <translation>Wenn der Server nur langsam ist, erhöhen Sie „timeout“.</translation>
    </message>
    <message>
        <source>The reply is larger than %1 MB.</source>
        <translation>Die Antwort ist größer als %1 MB.</translation>
    </message>
    <message>
        <source>Ask for smaller pages, or raise &quot;max_reply&quot;.</source>
        <translation>Fordern Sie kleinere Seiten an, oder erhöhen Sie „max_reply“.</translation>
    </message>
    <message>
        <source>Stopped after %1 refused rows. The last reason: %2</source>
        <translation>Nach %1 abgelehnten Zeilen angehalten. Der letzte Grund: %2</translation>
    </message>
    <message>
        <source>Check the request&apos;s method, path and body against the API&apos;s documentation.</source>
        <translation>Prüfen Sie Methode, Pfad und Body der Anfrage anhand der Dokumentation der API.</translation>
    </message>
    <message>
        <source>Rows that were refused: %1. The first reason: %2</source>
        <translation>Abgelehnte Zeilen: %1. Der erste Grund: %2</translation>
    </message>
    <message>
        <source>A delete was refused: %1</source>
        <translation>Eine Löschung wurde abgelehnt: %1</translation>
    </message>
    <message>
        <source>It is tried again at each sync. Remove what stands in its way, or set &quot;deletes: ignore&quot;.</source>
        <translation>Sie wird bei jedem Abgleich erneut versucht. Beseitigen Sie das Hindernis, oder setzen Sie „deletes: ignore“.</translation>
    </message>
    <message>
        <source>The key has changed, so all rows were sent again, and none was deleted.</source>
        <translation>Der Schlüssel hat sich geändert, daher wurden alle Zeilen erneut gesendet und keine gelöscht.</translation>
    </message>
    <message>
        <source>Deleted rows that the API still has, since there is no &quot;delete&quot; request: %1.</source>
        <translation>Gelöschte Zeilen, die die API noch hat, weil es keine Anfrage „delete“ gibt: %1.</translation>
    </message>
    <message>
        <source>Deletes that count as done, since the API found no such row: %1.</source>
        <translation>Löschungen, die als erledigt gelten, weil die API keine solche Zeile fand: %1.</translation>
    </message>
    <message>
        <source>(not kept)</source>
        <translation>(nicht aufbewahrt)</translation>
    </message>
    <message>
        <source>Reach the API</source>
        <translation>API erreichen</translation>
    </message>
    <message>
        <source>The record of what was sent is from a newer Penstock.</source>
        <translation>Die Aufzeichnung des Gesendeten stammt von einem neueren Penstock.</translation>
    </message>
    <message>
        <source>The request does not say which row to delete.</source>
        <translation>Die Anfrage sagt nicht, welche Zeile zu löschen ist.</translation>
    </message>
    <message>
        <source>Put the key into its path or body, as in /customers/{{ id }}.</source>
        <translation>Setzen Sie den Schlüssel in ihren Pfad oder Body, wie in /customers/{{ id }}.</translation>
    </message>
    <message>
        <source>With a batch size a request gets a list of rows, which has no &quot;%1&quot;.</source>
        <translation>Mit einer Stapelgröße erhält eine Anfrage eine Liste von Zeilen, und diese hat kein „%1“.</translation>
    </message>
    <message>
        <source>Write {{ . }} for the list, or {{ [.[] | {id, name}] }} for some columns.</source>
        <translation>Schreiben Sie {{ . }} für die Liste oder {{ [.[] | {id, name}] }} für einzelne Spalten.</translation>
    </message>
    <message>
        <source>A deleted row has only its key, which has no &quot;%1&quot;.</source>
        <translation>Eine gelöschte Zeile hat nur ihren Schlüssel, und dieser hat kein „%1“.</translation>
    </message>
    <message>
        <source>&quot;per_object&quot; cannot have the key &quot;%1&quot;.</source>
        <translation>„per_object“ kann den Schlüssel „%1“ nicht haben.</translation>
    </message>
    <message>
        <source>Give an object&apos;s name, then a key of &quot;upsert&quot; or &quot;delete&quot;, as in customers.upsert.path.</source>
        <translation>Geben Sie den Namen eines Objekts an, dann einen Schlüssel von „upsert“ oder „delete“, wie in customers.upsert.path.</translation>
    </message>
    <message>
        <source>For each new or changed row. {{ id }} is a column, and {{ $object }} the object&apos;s name.</source>
        <translation>Für jede neue oder geänderte Zeile. {{ id }} ist eine Spalte und {{ $object }} der Name des Objekts.</translation>
    </message>
    <message>
        <source>JSON, XML or a form. Without this, the row is sent as JSON.</source>
        <translation>JSON, XML oder ein Formular. Ohne Angabe wird die Zeile als JSON gesendet.</translation>
    </message>
    <message>
        <source>Path for deletes</source>
        <translation>Pfad für Löschungen</translation>
    </message>
    <message>
        <source>Without this, deletes are not sent.</source>
        <translation>Ohne Angabe werden Löschungen nicht gesendet.</translation>
    </message>
    <message>
        <source>Method for deletes</source>
        <translation>Methode für Löschungen</translation>
    </message>
    <message>
        <source>Body for deletes</source>
        <translation>Body für Löschungen</translation>
    </message>
    <message>
        <source>Headers for rows</source>
        <translation>Header für Zeilen</translation>
    </message>
    <message>
        <source>Headers for deletes</source>
        <translation>Header für Löschungen</translation>
    </message>
    <message>
        <source>For single objects</source>
        <translation>Für einzelne Objekte</translation>
    </message>
    <message>
        <source>Other requests for some objects, under names such as customers.upsert.path.</source>
        <translation>Andere Anfragen für manche Objekte, unter Namen wie customers.upsert.path.</translation>
    </message>
    <message>
        <source>Refused when</source>
        <translation>Abgelehnt, wenn</translation>
    </message>
    <message>
        <source>For an API that reports errors as a success: what holds for such a reply.</source>
        <translation>Für eine API, die Fehler als Erfolg meldet: was für eine solche Antwort zutrifft.</translation>
    </message>
    <message>
        <source>Its value is the same whenever a request is repeated. &quot;none&quot; leaves it out.</source>
        <translation>Sein Wert bleibt gleich, wenn eine Anfrage wiederholt wird. „none“ lässt ihn weg.</translation>
    </message>
    <message>
        <source>Requests at once</source>
        <translation>Gleichzeitige Anfragen</translation>
    </message>
    <message>
        <source>With more than 1, rows may arrive out of order.</source>
        <translation>Bei mehr als 1 können Zeilen in anderer Reihenfolge ankommen.</translation>
    </message>
    <message>
        <source>Write POST, PUT, PATCH, DELETE or GET.</source>
        <translation>Schreiben Sie POST, PUT, PATCH, DELETE oder GET.</translation>
    </message>
    <message>
        <source>&quot;url&quot; cannot hold a template.</source>
        <translation>„url“ darf keine Vorlage enthalten.</translation>
    </message>
    <message>
        <source>Move that part into the request&apos;s &quot;path&quot;.</source>
        <translation>Verschieben Sie diesen Teil in den „path“ der Anfrage.</translation>
    </message>
    <message>
        <source>A value for the path %1 is empty.</source>
        <translation>Ein Wert für den Pfad %1 ist leer.</translation>
    </message>
    <message>
        <source>The body does not come out as JSON.</source>
        <translation>Der Body ergibt kein JSON.</translation>
    </message>
    <message>
        <source>Check its commas, quotes and brackets. A value is written {{ name }}.</source>
        <translation>Prüfen Sie seine Kommas, Anführungszeichen und Klammern. Ein Wert wird als {{ name }} geschrieben.</translation>
    </message>
    <message>
        <source>&quot;concurrency&quot; must be a number from 1 to %1.</source>
        <translation>„concurrency“ muss eine Zahl von 1 bis %1 sein.</translation>
    </message>
    <message>
        <source>A row holds JSON that is nested too deeply to be sent.</source>
        <translation>Eine Zeile enthält JSON, das zum Senden zu tief verschachtelt ist.</translation>
    </message>
    <message>
        <source>The key has changed, which needs all of the object&apos;s rows.</source>
        <translation>Der Schlüssel hat sich geändert, daher sind alle Zeilen des Objekts nötig.</translation>
    </message>
    <message>
        <source>The reply is not that of an Iceberg REST catalog.</source>
        <translation>Die Antwort ist nicht die eines Iceberg-REST-Katalogs.</translation>
    </message>
    <message>
        <source>Check the &quot;url&quot;.</source>
        <translation>Prüfen Sie die „url“.</translation>
    </message>
    <message>
        <source>The &quot;url&quot; is not that of a REST catalog.</source>
        <translation>Die „url“ ist nicht die eines REST-Katalogs.</translation>
    </message>
    <message>
        <source>Write it as https://host/path, without a user, a password or a query.</source>
        <translation>Schreiben Sie sie als https://host/path, ohne Benutzer, Passwort oder Abfrage.</translation>
    </message>
    <message>
        <source>The catalog has no such warehouse.</source>
        <translation>Der Katalog hat kein solches Warehouse.</translation>
    </message>
    <message>
        <source>Check &quot;warehouse&quot; and &quot;prefix&quot;.</source>
        <translation>Prüfen Sie „warehouse“ und „prefix“.</translation>
    </message>
    <message>
        <source>Catalog URL</source>
        <translation>Katalog-URL</translation>
    </message>
    <message>
        <source>Of a REST catalog, without /v1.</source>
        <translation>Die eines REST-Katalogs, ohne /v1.</translation>
    </message>
    <message>
        <source>Warehouse</source>
        <translation>Warehouse</translation>
    </message>
    <message>
        <source>If the catalog has several.</source>
        <translation>Wenn der Katalog mehrere hat.</translation>
    </message>
    <message>
        <source>Namespace</source>
        <translation>Namespace</translation>
    </message>
    <message>
        <source>Leave it empty to see the tables of all namespaces.</source>
        <translation>Lassen Sie das Feld leer, um die Tabellen aller Namespaces zu sehen.</translation>
    </message>
    <message>
        <source>For the catalog. Give this or a client id.</source>
        <translation>Für den Katalog. Geben Sie dies oder eine Client-ID an.</translation>
    </message>
    <message>
        <source>To sign in to the catalog by OAuth.</source>
        <translation>Für die Anmeldung beim Katalog per OAuth.</translation>
    </message>
    <message>
        <source>Leave it empty if the catalog gives out its own tokens.</source>
        <translation>Lassen Sie das Feld leer, wenn der Katalog eigene Tokens ausgibt.</translation>
    </message>
    <message>
        <source>For S3. Leave it empty if the catalog vends keys.</source>
        <translation>Für S3. Lassen Sie das Feld leer, wenn der Katalog Schlüssel ausgibt.</translation>
    </message>
    <message>
        <source>For an S3 store other than Amazon&apos;s, unless the catalog names it.</source>
        <translation>Für einen anderen S3-Speicher als den von Amazon, sofern der Katalog ihn nicht nennt.</translation>
    </message>
    <message>
        <source>Prefix</source>
        <translation>Präfix</translation>
    </message>
    <message>
        <source>What follows /v1 in the catalog&apos;s paths, unless the catalog says so itself.</source>
        <translation>Was in den Pfaden des Katalogs auf /v1 folgt, sofern der Katalog es nicht selbst angibt.</translation>
    </message>
    <message>
        <source>Give both, or neither if the catalog vends keys.</source>
        <translation>Geben Sie beide an, oder keinen, wenn der Katalog Schlüssel ausgibt.</translation>
    </message>
    <message>
        <source>Reach the catalog and sign in</source>
        <translation>Katalog erreichen und anmelden</translation>
    </message>
    <message>
        <source>List the tables</source>
        <translation>Tabellen auflisten</translation>
    </message>
    <message>
        <source>Read a table&apos;s files in S3</source>
        <translation>Dateien einer Tabelle in S3 lesen</translation>
    </message>
    <message>
        <source>Tables in S3, through a REST catalog</source>
        <translation>Tabellen in S3, über einen REST-Katalog</translation>
    </message>
    <message>
        <source>Give the URL of the REST catalog, and a token or an OAuth client for it.

The tables&apos; files are in S3. If the catalog vends keys for them, that is all. Otherwise add keys that may read, and for a destination also write and delete, in the warehouse&apos;s bucket.

As a destination, each pipeline gets a namespace of its own name unless you set a schema. The catalog&apos;s user must be allowed to create it, and tables in it.</source>
        <translation>Geben Sie die URL des REST-Katalogs an und dafür ein Token oder einen OAuth-Client.

Die Dateien der Tabellen liegen in S3. Gibt der Katalog Schlüssel dafür aus, ist das alles. Ergänzen Sie andernfalls Schlüssel, die im Bucket des Warehouse lesen und, für ein Ziel, auch schreiben und löschen dürfen.

Ist der Katalog das Ziel, erhält jede Pipeline einen Namespace mit ihrem Namen, sofern Sie kein Schema festlegen. Der Benutzer des Katalogs muss ihn und Tabellen darin anlegen dürfen.</translation>
    </message>
    <message>
        <source>The table&apos;s snapshot has no manifest list.</source>
        <translation>Der Snapshot der Tabelle hat keine Manifestliste.</translation>
    </message>
    <message>
        <source>Have another engine rewrite the table&apos;s manifests.</source>
        <translation>Lassen Sie eine andere Engine die Manifeste der Tabelle neu schreiben.</translation>
    </message>
    <message>
        <source>Penstock cannot apply deletes by the value of a nested field.</source>
        <translation>Penstock kann keine Löschungen nach dem Wert eines verschachtelten Felds anwenden.</translation>
    </message>
    <message>
        <source>Have another engine compact the table.</source>
        <translation>Lassen Sie eine andere Engine die Tabelle kompaktieren.</translation>
    </message>
    <message>
        <source>The table has more than %1 equality deletes, which is the limit.</source>
        <translation>Die Tabelle hat mehr als %1 Equality Deletes; das ist die Grenze.</translation>
    </message>
    <message>
        <source>The file has another type there than the table.</source>
        <translation>Die Datei hat dort einen anderen Typ als die Tabelle.</translation>
    </message>
    <message>
        <source>Penstock cannot read deletion vectors.</source>
        <translation>Penstock kann keine Löschvektoren lesen.</translation>
    </message>
    <message>
        <source>Penstock cannot read a table&apos;s %1 files.</source>
        <translation>Penstock kann die %1-Dateien einer Tabelle nicht lesen.</translation>
    </message>
    <message>
        <source>Have another engine rewrite the table&apos;s data files as Parquet.</source>
        <translation>Lassen Sie eine andere Engine die Datendateien der Tabelle als Parquet neu schreiben.</translation>
    </message>
    <message>
        <source>Check the table with another engine.</source>
        <translation>Prüfen Sie die Tabelle mit einer anderen Engine.</translation>
    </message>
    <message>
        <source>Penstock cannot fill in a column&apos;s default.</source>
        <translation>Penstock kann den Standardwert einer Spalte nicht einsetzen.</translation>
    </message>
    <message>
        <source>Penstock cannot read the type %1.</source>
        <translation>Penstock kann den Typ %1 nicht lesen.</translation>
    </message>
    <message>
        <source>Skip the field.</source>
        <translation>Lassen Sie das Feld aus.</translation>
    </message>
    <message>
        <source>Correct it in the table, or skip the field.</source>
        <translation>Korrigieren Sie den Wert in der Tabelle, oder lassen Sie das Feld aus.</translation>
    </message>
    <message>
        <source>Iceberg cannot run statements for upserts and deletes.</source>
        <translation>Iceberg kann keine Anweisungen für Upserts und Löschungen ausführen.</translation>
    </message>
    <message>
        <source>This cannot be read as Avro: %1</source>
        <translation>Das ist nicht als Avro lesbar: %1</translation>
    </message>
    <message>
        <source>Check that the file is whole, and compressed by gzip, snappy or not at all.</source>
        <translation>Prüfen Sie, ob die Datei vollständig und mit gzip, snappy oder gar nicht komprimiert ist.</translation>
    </message>
    <message>
        <source>The manifest does not have the entries that its snapshot states.</source>
        <translation>Das Manifest hat nicht die Einträge, die sein Snapshot angibt.</translation>
    </message>
    <message>
        <source>The table has version %1 of Iceberg&apos;s format.</source>
        <translation>Die Tabelle hat Version %1 des Iceberg-Formats.</translation>
    </message>
    <message>
        <source>Penstock reads versions 1 to %1.</source>
        <translation>Penstock liest die Versionen 1 bis %1.</translation>
    </message>
    <message>
        <source>The catalog does not list the table&apos;s current snapshot.</source>
        <translation>Der Katalog führt den aktuellen Snapshot der Tabelle nicht auf.</translation>
    </message>
    <message>
        <source>The table&apos;s columns changed during this sync.</source>
        <translation>Die Spalten der Tabelle haben sich während dieses Abgleichs geändert.</translation>
    </message>
    <message>
        <source>The catalog no longer has the table.</source>
        <translation>Die Tabelle gibt es im Katalog nicht mehr.</translation>
    </message>
    <message>
        <source>Remove the object from the pipeline, or restore the table.</source>
        <translation>Entfernen Sie das Objekt aus der Pipeline, oder stellen Sie die Tabelle wieder her.</translation>
    </message>
    <message>
        <source>The catalog has no namespace &quot;%1&quot;.</source>
        <translation>Der Katalog hat keinen Namespace „%1“.</translation>
    </message>
    <message>
        <source>Check &quot;namespace&quot;, or leave it out to see the tables of all.</source>
        <translation>Prüfen Sie „namespace“, oder lassen Sie es weg, um die Tabellen aller Namespaces zu sehen.</translation>
    </message>
    <message>
        <source>The table has files outside S3.</source>
        <translation>Die Tabelle hat Dateien außerhalb von S3.</translation>
    </message>
    <message>
        <source>Choose a warehouse whose locations start with s3://.</source>
        <translation>Wählen Sie ein Warehouse, dessen Speicherorte mit s3:// beginnen.</translation>
    </message>
    <message>
        <source>The catalog gave no keys for the table&apos;s files.</source>
        <translation>Der Katalog hat keine Schlüssel für die Dateien der Tabelle ausgegeben.</translation>
    </message>
    <message>
        <source>Give an &quot;access_key&quot; and a &quot;secret_key&quot;, or set &quot;credentials&quot; to machine.</source>
        <translation>Geben Sie einen „access_key“ und einen „secret_key“ an, oder setzen Sie „credentials“ auf machine.</translation>
    </message>
    <message>
        <source>Free some space in the folder for temporary files, or skip very large fields.</source>
        <translation>Schaffen Sie Platz im Ordner für temporäre Dateien, oder lassen Sie sehr große Felder aus.</translation>
    </message>
    <message>
        <source>The table&apos;s property gc.enabled is false.</source>
        <translation>Die Eigenschaft gc.enabled der Tabelle ist false.</translation>
    </message>
    <message>
        <source>The catalog answered: %1</source>
        <translation>Der Katalog antwortete: %1</translation>
    </message>
    <message>
        <source>an infinite date, or one that far from today</source>
        <translation>ein unendliches Datum oder eines, das so weit von heute entfernt ist</translation>
    </message>
    <message>
        <source>the time 24:00</source>
        <translation>die Uhrzeit 24:00</translation>
    </message>
    <message>
        <source>Penstock writes only tables of Iceberg&apos;s format version 2.</source>
        <translation>Penstock schreibt nur Tabellen in Version 2 des Iceberg-Formats.</translation>
    </message>
    <message>
        <source>Drop the table, and the next sync loads it anew.</source>
        <translation>Löschen Sie die Tabelle, dann lädt der nächste Abgleich sie neu.</translation>
    </message>
    <message>
        <source>Penstock cannot write to a partitioned table.</source>
        <translation>Penstock kann nicht in eine partitionierte Tabelle schreiben.</translation>
    </message>
    <message>
        <source>Drop its partition fields, or drop the table to have it loaded anew.</source>
        <translation>Entfernen Sie ihre Partitionsfelder, oder löschen Sie die Tabelle, damit sie neu geladen wird.</translation>
    </message>
    <message>
        <source>The table has a column of the type %1, whose values Penstock cannot keep.</source>
        <translation>Die Tabelle hat eine Spalte vom Typ %1, deren Werte Penstock nicht erhalten kann.</translation>
    </message>
    <message>
        <source>Drop that column, or move it to a table of your own.</source>
        <translation>Entfernen Sie diese Spalte, oder verschieben Sie sie in eine eigene Tabelle.</translation>
    </message>
    <message>
        <source>The catalog would change this column&apos;s name or type.</source>
        <translation>Der Katalog würde den Namen oder Typ dieser Spalte ändern.</translation>
    </message>
    <message>
        <source>Rename the field in a step, or skip it.</source>
        <translation>Benennen Sie das Feld in einem Schritt um, oder lassen Sie es aus.</translation>
    </message>
    <message>
        <source>Another program changed the table during this run.</source>
        <translation>Ein anderes Programm hat die Tabelle während dieses Laufs geändert.</translation>
    </message>
    <message>
        <source>Nothing was published. Sync again.</source>
        <translation>Nichts wurde veröffentlicht. Gleichen Sie erneut ab.</translation>
    </message>
    <message>
        <source>The catalog refused the commit: %1</source>
        <translation>Der Katalog hat den Commit abgelehnt: %1</translation>
    </message>
    <message>
        <source>Nothing was published. Check that this user may change the table.</source>
        <translation>Nichts wurde veröffentlicht. Prüfen Sie, ob dieser Benutzer die Tabelle ändern darf.</translation>
    </message>
    <message>
        <source>The catalog did not say whether it made the commit: %1</source>
        <translation>Der Katalog hat nicht gemeldet, ob er den Commit ausgeführt hat: %1</translation>
    </message>
    <message>
        <source>Sync again. The rows are loaded once either way.</source>
        <translation>Gleichen Sie erneut ab. Die Zeilen werden in jedem Fall genau einmal geladen.</translation>
    </message>
    <message>
        <source>Older snapshots may still have the cleared values; expire them with another engine. %1</source>
        <translation>Ältere Snapshots können die geleerten Werte noch enthalten; lassen Sie sie mit einer anderen Engine verfallen. %1</translation>
    </message>
    <message>
        <source>Old snapshots were not tidied away this time. %1</source>
        <translation>Alte Snapshots wurden diesmal nicht aufgeräumt. %1</translation>
    </message>
    <message>
        <source>The URL&apos;s ssl-mode is unknown.</source>
        <translation>Der ssl-mode der URL ist unbekannt.</translation>
    </message>
    <message>
        <source>Write VERIFY_IDENTITY, REQUIRED, PREFERRED or DISABLED.</source>
        <translation>Schreiben Sie VERIFY_IDENTITY, REQUIRED, PREFERRED oder DISABLED.</translation>
    </message>
    <message>
        <source>Write it as mysql://user@host:3306/database, with the password in &quot;password&quot;.</source>
        <translation>Schreiben Sie sie als mysql://user@host:3306/database, mit dem Passwort in „password“.</translation>
    </message>
    <message>
        <source>The MySQL URL cannot be read.</source>
        <translation>Die MySQL-URL ist nicht lesbar.</translation>
    </message>
    <message>
        <source>The MySQL URL names no database.</source>
        <translation>Die MySQL-URL nennt keine Datenbank.</translation>
    </message>
    <message>
        <source>An SSH tunnel leads to one host and port.</source>
        <translation>Ein SSH-Tunnel führt zu genau einem Host und Port.</translation>
    </message>
    <message>
        <source>Remove the socket from the URL.</source>
        <translation>Entfernen Sie den Socket aus der URL.</translation>
    </message>
    <message>
        <source>there is nothing to check it against</source>
        <translation>es gibt nichts, woran es sich prüfen ließe</translation>
    </message>
    <message>
        <source>The server asked for a file of this machine, and was not given it.</source>
        <translation>Der Server hat eine Datei dieses Rechners angefordert und sie nicht erhalten.</translation>
    </message>
    <message>
        <source>Read the file with a pipeline instead of LOAD DATA LOCAL.</source>
        <translation>Lesen Sie die Datei mit einer Pipeline statt mit LOAD DATA LOCAL.</translation>
    </message>
    <message>
        <source>Grant the user SELECT, INSERT, UPDATE, DELETE, CREATE, ALTER, DROP, INDEX and CREATE TEMPORARY TABLES on the database.</source>
        <translation>Gewähren Sie dem Benutzer SELECT, INSERT, UPDATE, DELETE, CREATE, ALTER, DROP, INDEX und CREATE TEMPORARY TABLES auf die Datenbank.</translation>
    </message>
    <message>
        <source>Tables and views on a MySQL or MariaDB server</source>
        <translation>Tabellen und Sichten auf einem MySQL- oder MariaDB-Server</translation>
    </message>
    <message>
        <source>Paste the URL of a MySQL or MariaDB database; a password in it moves to its own field.

**As a source**, the user needs `SELECT` on the tables. With `PROCESS` as well, incremental syncs see which transactions are open; without it they miss the rows of one that lasts over five minutes.

**As a destination**, it needs `SELECT`, `INSERT`, `UPDATE`, `DELETE`, `CREATE`, `ALTER`, `DROP`, `INDEX` and `CREATE TEMPORARY TABLES` on the database. Loads are faster where the server has `local_infile` on.

A server on another machine must show a valid TLS certificate. If its authority is a private one, as with most cloud databases, download that certificate and choose it here.</source>
        <translation>Fügen Sie die URL einer MySQL- oder MariaDB-Datenbank ein; ein Passwort darin wandert in sein eigenes Feld.

**Als Quelle** braucht der Benutzer `SELECT` auf die Tabellen. Hat er auch `PROCESS`, sehen inkrementelle Abgleiche, welche Transaktionen offen sind; sonst entgehen ihnen die Zeilen einer Transaktion, die über fünf Minuten dauert.

**Als Ziel** braucht er `SELECT`, `INSERT`, `UPDATE`, `DELETE`, `CREATE`, `ALTER`, `DROP`, `INDEX` und `CREATE TEMPORARY TABLES` auf die Datenbank. Das Laden geht schneller, wenn auf dem Server `local_infile` eingeschaltet ist.

Ein Server auf einem anderen Rechner muss ein gültiges TLS-Zertifikat vorweisen. Ist dessen Zertifizierungsstelle privat, wie bei den meisten Cloud-Datenbanken, laden Sie deren Zertifikat herunter und wählen Sie es hier aus.</translation>
    </message>
    <message>
        <source>auto follows the URL&apos;s ssl-mode, and otherwise verifies every server that is not on this machine. encrypt does not check who the server is.</source>
        <translation>auto folgt dem ssl-mode der URL und überprüft sonst jeden Server, der nicht auf diesem Rechner läuft. encrypt prüft nicht, wer der Server ist.</translation>
    </message>
    <message>
        <source>Leave out INTO.</source>
        <translation>Lassen Sie INTO weg.</translation>
    </message>
    <message>
        <source>This server is too old to be a destination.</source>
        <translation>Dieser Server ist zu alt, um ein Ziel zu sein.</translation>
    </message>
    <message>
        <source>Use MySQL 8.0.17 or MariaDB 10.5.2, or a later one.</source>
        <translation>Verwenden Sie MySQL ab 8.0.17 oder MariaDB ab 10.5.2.</translation>
    </message>
    <message>
        <source>a date outside the years 1 to 9999</source>
        <translation>ein Datum außerhalb der Jahre 1 bis 9999</translation>
    </message>
    <message>
        <source>NaN or an infinite number</source>
        <translation>NaN oder eine unendliche Zahl</translation>
    </message>
    <message>
        <source>Check the user name and the password, and that the user may connect from this machine.</source>
        <translation>Prüfen Sie Benutzername und Passwort, und ob sich der Benutzer von diesem Rechner aus verbinden darf.</translation>
    </message>
    <message>
        <source>Ask the server&apos;s administrator to unblock this machine.</source>
        <translation>Bitten Sie die Administration des Servers, diesen Rechner zu entsperren.</translation>
    </message>
    <message>
        <source>Remove &quot;tls: off&quot;.</source>
        <translation>Entfernen Sie „tls: off“.</translation>
    </message>
    <message>
        <source>Check the name, and ask the server&apos;s administrator to grant this user the privilege.</source>
        <translation>Prüfen Sie den Namen, und bitten Sie die Administration des Servers, diesem Benutzer das Recht zu gewähren.</translation>
    </message>
    <message>
        <source>Raise the server&apos;s max_allowed_packet.</source>
        <translation>Erhöhen Sie max_allowed_packet auf dem Server.</translation>
    </message>
    <message>
        <source>Skip some of the object&apos;s fields.</source>
        <translation>Lassen Sie einige Felder des Objekts aus.</translation>
    </message>
    <message>
        <source>Use an account that signs in by password. One that sends it as it is needs &quot;tls: verify&quot;.</source>
        <translation>Verwenden Sie ein Konto, das sich per Passwort anmeldet. Eines, das es im Klartext sendet, braucht „tls: verify“.</translation>
    </message>
    <message>
        <source>The connection to MySQL was lost: %1</source>
        <translation>Die Verbindung zu MySQL ist abgebrochen: %1</translation>
    </message>
    <message>
        <source>A value does not fit the column&apos;s type, %1.</source>
        <translation>Ein Wert passt nicht zum Typ der Spalte, %1.</translation>
    </message>
    <message>
        <source>If a query computes it, give it a type with CAST.</source>
        <translation>Wenn eine Abfrage ihn berechnet, geben Sie ihm mit CAST einen Typ.</translation>
    </message>
    <message>
        <source>A row is larger than the %1 bytes that the server takes in one statement.</source>
        <translation>Eine Zeile ist größer als die %1 Bytes, die der Server in einer Anweisung annimmt.</translation>
    </message>
    <message>
        <source>Raise the server&apos;s max_allowed_packet, or turn its local_infile on.</source>
        <translation>Erhöhen Sie max_allowed_packet auf dem Server, oder schalten Sie dort local_infile ein.</translation>
    </message>
    <message>
        <source>Name them in the URL as the SSH server sees them, such as localhost:5432.</source>
        <translation>Nennen Sie beide in der URL so, wie der SSH-Server sie sieht, etwa localhost:5432.</translation>
    </message>
    <message>
        <source>Paste the server&apos;s URL; a password in it moves to its own field.

**As a source**, the user needs `USAGE` on the schemas and `SELECT` on the tables. With `pg_read_all_stats` as well, incremental syncs re-read fewer rows.

**For log sync**, the server needs `wal_level = logical`, and the user `REPLICATION`, `CREATE` on the database and ownership of the tables.

**As a destination**, it needs `CREATE` on the schema, or on the database to make a new schema.

A server on another machine must show a valid TLS certificate. If its authority is a private one, as with most cloud databases, download that certificate and choose it here.</source>
        <translation>Fügen Sie die URL des Servers ein; ein Passwort darin wandert in sein eigenes Feld.

**Als Quelle** braucht der Benutzer `USAGE` auf die Schemas und `SELECT` auf die Tabellen. Hat er auch `pg_read_all_stats`, lesen inkrementelle Abgleiche weniger Zeilen erneut.

**Für den Abgleich per Protokoll** braucht der Server `wal_level = logical`; der Benutzer braucht `REPLICATION` sowie `CREATE` auf die Datenbank und muss Eigentümer der Tabellen sein.

**Als Ziel** braucht er `CREATE` auf das Schema oder, für ein neues Schema, auf die Datenbank.

Ein Server auf einem anderen Rechner muss ein gültiges TLS-Zertifikat vorweisen. Ist dessen Zertifizierungsstelle privat, wie bei den meisten Cloud-Datenbanken, laden Sie deren Zertifikat herunter und wählen Sie es hier aus.</translation>
    </message>
    <message>
        <source>Took %1 out of the source&apos;s publication.</source>
        <translation>%1 wurde aus der Publikation der Quelle entfernt.</translation>
    </message>
    <message>
        <source>The table was altered during the sync.</source>
        <translation>Die Struktur der Tabelle wurde während des Abgleichs geändert.</translation>
    </message>
    <message>
        <source>There may be a gap: the server has been restored, replaced or failed over since the last sync, so its log does not lead on from there.</source>
        <translation>Es kann eine Lücke geben: Seit dem letzten Abgleich wurde der Server wiederhergestellt oder ersetzt, oder es gab ein Failover. Sein Protokoll schließt daher nicht dort an.</translation>
    </message>
    <message>
        <source>Read whole, because the table was not in the publication all the time.</source>
        <translation>Ganz gelesen, weil die Tabelle nicht durchgehend in der Publikation war.</translation>
    </message>
    <message>
        <source>There is a gap: the object was read up to %1, but the replication slot starts at %2. It was dropped or moved, or the server gave it up.</source>
        <translation>Es gibt eine Lücke: Das Objekt wurde bis %1 gelesen, aber der Replikationsslot beginnt bei %2. Er wurde gelöscht oder verschoben, oder der Server hat ihn aufgegeben.</translation>
    </message>
    <message>
        <source>This user may not create a publication.</source>
        <translation>Dieser Benutzer darf keine Publikation anlegen.</translation>
    </message>
    <message>
        <source>Grant it CREATE on the database and make it the tables&apos; owner, or have an administrator run the statement that the first sync gives.</source>
        <translation>Gewähren Sie ihm CREATE auf die Datenbank und machen Sie ihn zum Eigentümer der Tabellen, oder lassen Sie die Administration die Anweisung ausführen, die der erste Abgleich nennt.</translation>
    </message>
    <message>
        <source>The publication could not be changed: %1.</source>
        <translation>Die Publikation konnte nicht geändert werden: %1.</translation>
    </message>
    <message>
        <source>That takes CREATE on the database and ownership of the table. Or have an administrator run: %1</source>
        <translation>Dazu braucht der Benutzer CREATE auf die Datenbank und muss Eigentümer der Tabelle sein. Oder lassen Sie die Administration dies ausführen: %1</translation>
    </message>
    <message>
        <source>Read whole, because a new partition has a NULL in a key.</source>
        <translation>Ganz gelesen, weil eine neue Partition NULL in einem Schlüssel hat.</translation>
    </message>
    <message>
        <source>Read whole, because a key is now written another way.</source>
        <translation>Ganz gelesen, weil ein Schlüssel jetzt anders geschrieben wird.</translation>
    </message>
    <message>
        <source>Log sync needs PostgreSQL 15 or later.</source>
        <translation>Der Abgleich per Protokoll braucht PostgreSQL 15 oder neuer.</translation>
    </message>
    <message>
        <source>Upgrade the server, or use another sync mode.</source>
        <translation>Aktualisieren Sie den Server, oder verwenden Sie eine andere Abgleichsart.</translation>
    </message>
    <message>
        <source>The server is a standby.</source>
        <translation>Der Server ist ein Standby.</translation>
    </message>
    <message>
        <source>The server&apos;s wal_level is &quot;%1&quot;.</source>
        <translation>Das wal_level des Servers ist „%1“.</translation>
    </message>
    <message>
        <source>Run ALTER SYSTEM SET wal_level = logical; and restart the server.</source>
        <translation>Führen Sie ALTER SYSTEM SET wal_level = logical; aus und starten Sie den Server neu.</translation>
    </message>
    <message>
        <source>No replication slot is free.</source>
        <translation>Kein Replikationsslot ist frei.</translation>
    </message>
    <message>
        <source>Drop one that is unused, or raise max_replication_slots and restart the server.</source>
        <translation>Löschen Sie einen ungenutzten, oder erhöhen Sie max_replication_slots und starten Sie den Server neu.</translation>
    </message>
    <message>
        <source>No WAL sender is free.</source>
        <translation>Kein WAL-Sender ist frei.</translation>
    </message>
    <message>
        <source>Raise max_wal_senders and restart the server.</source>
        <translation>Erhöhen Sie max_wal_senders und starten Sie den Server neu.</translation>
    </message>
    <message>
        <source>This user may not read the server&apos;s log.</source>
        <translation>Dieser Benutzer darf das Protokoll des Servers nicht lesen.</translation>
    </message>
    <message>
        <source>Have an administrator run ALTER ROLE %1 REPLICATION;</source>
        <translation>Lassen Sie die Administration dies ausführen: ALTER ROLE %1 REPLICATION;</translation>
    </message>
    <message>
        <source>A transaction that writes to the table has been open for over a minute (process %1).</source>
        <translation>Eine Transaktion, die in die Tabelle schreibt, ist seit über einer Minute offen (Prozess %1).</translation>
    </message>
    <message>
        <source>Log sync can start only after it. End it, or sync again later.</source>
        <translation>Der Abgleich per Protokoll kann erst danach beginnen. Beenden Sie sie, oder gleichen Sie später erneut ab.</translation>
    </message>
    <message>
        <source>A transaction is in the server&apos;s log, but cannot be seen yet.</source>
        <translation>Eine Transaktion steht im Protokoll des Servers, ist aber noch nicht sichtbar.</translation>
    </message>
    <message>
        <source>Check that the server&apos;s synchronous standbys are running, then sync again.</source>
        <translation>Prüfen Sie, ob die synchronen Standbys des Servers laufen, und gleichen Sie dann erneut ab.</translation>
    </message>
    <message>
        <source>The replication slot could not be made: %1</source>
        <translation>Der Replikationsslot konnte nicht angelegt werden: %1</translation>
    </message>
    <message>
        <source>Made the replication slot %1 in the source.</source>
        <translation>Replikationsslot %1 in der Quelle angelegt.</translation>
    </message>
    <message>
        <source>The slot %1 is that of a pipeline of this name in another workspace, and retains the server&apos;s log. If that pipeline is gone, run SELECT pg_drop_replication_slot(&apos;%1&apos;); DROP PUBLICATION %1;</source>
        <translation>Der Slot %1 gehört einer gleichnamigen Pipeline in einem anderen Arbeitsbereich und hält das Protokoll des Servers zurück. Wenn es diese Pipeline nicht mehr gibt, führen Sie dies aus: SELECT pg_drop_replication_slot(&apos;%1&apos;); DROP PUBLICATION %1;</translation>
    </message>
    <message>
        <source>The server has given up the replication slot.</source>
        <translation>Der Server hat den Replikationsslot aufgegeben.</translation>
    </message>
    <message>
        <source>The server does not have the replication slot.</source>
        <translation>Der Server hat den Replikationsslot nicht.</translation>
    </message>
    <message>
        <source>Re-sync each object that is synced from the log.</source>
        <translation>Laden Sie jedes Objekt neu, das per Protokoll abgeglichen wird.</translation>
    </message>
    <message>
        <source>The slot retains more than max_slot_wal_keep_size allows.</source>
        <translation>Der Slot hält mehr zurück, als max_slot_wal_keep_size erlaubt.</translation>
    </message>
    <message>
        <source>Sync now, before the server gives it up.</source>
        <translation>Gleichen Sie jetzt ab, bevor der Server ihn aufgibt.</translation>
    </message>
    <message>
        <source>The replication slot %1 is in use by the server&apos;s process %2.</source>
        <translation>Der Replikationsslot %1 wird vom Prozess %2 des Servers verwendet.</translation>
    </message>
    <message>
        <source>End that process, or sync again later.</source>
        <translation>Beenden Sie diesen Prozess, oder gleichen Sie später erneut ab.</translation>
    </message>
    <message>
        <source>Read whole, because the table was truncated.</source>
        <translation>Ganz gelesen, weil die Tabelle mit TRUNCATE geleert wurde.</translation>
    </message>
    <message>
        <source>The replication slot was moved during the sync.</source>
        <translation>Der Replikationsslot wurde während des Abgleichs verschoben.</translation>
    </message>
    <message>
        <source>Use another sync mode.</source>
        <translation>Verwenden Sie eine andere Abgleichsart.</translation>
    </message>
    <message>
        <source>The table has no primary key, so publishing it would make updates and deletes fail in each new partition.</source>
        <translation>Die Tabelle hat keinen Primärschlüssel. In der Publikation würde sie daher Aktualisierungen und Löschungen in jeder neuen Partition scheitern lassen.</translation>
    </message>
    <message>
        <source>Give it a primary key, or use compare sync.</source>
        <translation>Geben Sie ihr einen Primärschlüssel, oder gleichen Sie per Vergleich ab.</translation>
    </message>
    <message>
        <source>%1 has no replica identity, so publishing it would make the application&apos;s updates and deletes fail.</source>
        <translation>%1 hat keine Replikidentität. In der Publikation würde die Tabelle daher die Aktualisierungen und Löschungen der Anwendung scheitern lassen.</translation>
    </message>
    <message>
        <source>Give it a primary key that is not deferrable, run ALTER TABLE %1 REPLICA IDENTITY FULL; or use compare sync.</source>
        <translation>Geben Sie ihr einen Primärschlüssel, der nicht aufschiebbar ist, führen Sie ALTER TABLE %1 REPLICA IDENTITY FULL; aus, oder gleichen Sie per Vergleich ab.</translation>
    </message>
    <message>
        <source>The replica identity of %1 has a field that is skipped, so the log cannot leave that out.</source>
        <translation>Die Replikidentität von %1 enthält ein ausgelassenes Feld, daher kann das Protokoll es nicht weglassen.</translation>
    </message>
    <message>
        <source>Hash the field instead, or use compare sync.</source>
        <translation>Hashen Sie das Feld stattdessen, oder gleichen Sie per Vergleich ab.</translation>
    </message>
    <message>
        <source>The replica identity of %1 has a generated column, which the log leaves out.</source>
        <translation>Die Replikidentität von %1 enthält eine generierte Spalte, die das Protokoll weglässt.</translation>
    </message>
    <message>
        <source>The server&apos;s log has no changes of views, foreign tables or unlogged tables.</source>
        <translation>Das Protokoll des Servers enthält keine Änderungen von Sichten, Fremdtabellen oder ungeloggten Tabellen.</translation>
    </message>
    <message>
        <source>The log names a deleted row only by (%1), and the key is (%2).</source>
        <translation>Das Protokoll nennt eine gelöschte Zeile nur mit (%1), und der Schlüssel ist (%2).</translation>
    </message>
    <message>
        <source>Use that as the key, or run ALTER TABLE %1 REPLICA IDENTITY FULL;</source>
        <translation>Verwenden Sie das als Schlüssel, oder führen Sie dies aus: ALTER TABLE %1 REPLICA IDENTITY FULL;</translation>
    </message>
    <message>
        <source>The log cannot tell rows apart by &quot;%1&quot;.</source>
        <translation>Das Protokoll kann Zeilen nicht anhand von „%1“ unterscheiden.</translation>
    </message>
    <message>
        <source>Choose a key without arrays and generated columns, or use compare sync.</source>
        <translation>Wählen Sie einen Schlüssel ohne Arrays und generierte Spalten, oder gleichen Sie per Vergleich ab.</translation>
    </message>
    <message>
        <source>Read whole, because the table&apos;s partitions changed.</source>
        <translation>Ganz gelesen, weil sich die Partitionen der Tabelle geändert haben.</translation>
    </message>
    <message>
        <source>Read whole, to fill the field &quot;%1&quot;.</source>
        <translation>Ganz gelesen, um das Feld „%1“ zu füllen.</translation>
    </message>
    <message>
        <source>Read whole, because the field &quot;%1&quot; was altered.</source>
        <translation>Ganz gelesen, weil die Definition des Felds „%1“ geändert wurde.</translation>
    </message>
    <message>
        <source>Check the account and the user, that the user has this key&apos;s public half or this token, and this machine&apos;s clock.</source>
        <translation>Prüfen Sie Konto und Benutzer, ob der Benutzer den öffentlichen Teil dieses Schlüssels oder dieses Token hat, und die Uhr dieses Rechners.</translation>
    </message>
    <message>
        <source>Look the statement up in Snowflake&apos;s query history.</source>
        <translation>Sehen Sie die Anweisung im Abfrageverlauf von Snowflake nach.</translation>
    </message>
    <message>
        <source>Set &quot;warehouse&quot; to one that the role may use.</source>
        <translation>Setzen Sie „warehouse“ auf eines, das die Rolle verwenden darf.</translation>
    </message>
    <message>
        <source>Check the name, and the grants of the role.</source>
        <translation>Prüfen Sie den Namen und die Rechte der Rolle.</translation>
    </message>
    <message>
        <source>Snowflake: %1 (%2)</source>
        <translation>Snowflake: %1 (%2)</translation>
    </message>
    <message>
        <source>The role cannot use a database named %1.</source>
        <translation>Die Rolle kann keine Datenbank namens %1 verwenden.</translation>
    </message>
    <message>
        <source>There is no warehouse to run statements on.</source>
        <translation>Es gibt kein Warehouse, auf dem Anweisungen laufen könnten.</translation>
    </message>
    <message>
        <source>Snowflake needs exactly one way to sign in.</source>
        <translation>Snowflake braucht genau eine Art der Anmeldung.</translation>
    </message>
    <message>
        <source>Give &quot;key_file&quot;, &quot;private_key&quot; or &quot;token&quot;. Its SQL API takes no password.</source>
        <translation>Geben Sie „key_file“, „private_key“ oder „token“ an. Die SQL-API nimmt kein Passwort an.</translation>
    </message>
    <message>
        <source>&quot;stage&quot; and &quot;stage_url&quot; go together.</source>
        <translation>„stage“ und „stage_url“ gehören zusammen.</translation>
    </message>
    <message>
        <source>Give an external stage&apos;s name, and the s3:// URL that it was created with.</source>
        <translation>Geben Sie den Namen einer externen Stage an und die s3://-URL, mit der sie angelegt wurde.</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>Konto</translation>
    </message>
    <message>
        <source>What comes before .snowflakecomputing.com in the account&apos;s URL.</source>
        <translation>Was in der URL des Kontos vor .snowflakecomputing.com steht.</translation>
    </message>
    <message>
        <source>The user&apos;s RSA key, in PEM format.</source>
        <translation>Der RSA-Schlüssel des Benutzers, im PEM-Format.</translation>
    </message>
    <message>
        <source>A programmatic access token, in place of a key.</source>
        <translation>Ein programmatisches Zugriffstoken, anstelle eines Schlüssels.</translation>
    </message>
    <message>
        <source>Database</source>
        <translation>Datenbank</translation>
    </message>
    <message>
        <source>Empty for the user&apos;s default.</source>
        <translation>Leer für den Standard des Benutzers.</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>External stage</source>
        <translation>Externe Stage</translation>
    </message>
    <message>
        <source>For large loads. Without one, rows travel as INSERT statements.</source>
        <translation>Für große Datenmengen. Ohne sie werden Zeilen als INSERT-Anweisungen übertragen.</translation>
    </message>
    <message>
        <source>Stage&apos;s URL</source>
        <translation>URL der Stage</translation>
    </message>
    <message>
        <source>Private key&apos;s text</source>
        <translation>Text des privaten Schlüssels</translation>
    </message>
    <message>
        <source>Where the account is reached by another address, as with private connectivity.</source>
        <translation>Wenn das Konto über eine andere Adresse erreicht wird, etwa bei privater Anbindung.</translation>
    </message>
    <message>
        <source>Tables and views in a Snowflake database</source>
        <translation>Tabellen und Sichten in einer Snowflake-Datenbank</translation>
    </message>
    <message>
        <source>Give a user a key pair: make an RSA key, and set its public half with `ALTER USER … SET RSA_PUBLIC_KEY`. A programmatic access token works too.

The role needs `USAGE` on the warehouse and the database.

**As a source**, it needs `USAGE` on the schemas and `SELECT` on the tables.

**As a destination**, it needs `CREATE TABLE` on the schema, or `CREATE SCHEMA` on the database. For large loads, name an external stage on S3 and give keys that may write there.

Names here are taken in upper case, as in SQL, unless they are in double quotes.</source>
        <translation>Geben Sie einem Benutzer ein Schlüsselpaar: Erzeugen Sie einen RSA-Schlüssel und setzen Sie seinen öffentlichen Teil mit `ALTER USER … SET RSA_PUBLIC_KEY`. Ein programmatisches Zugriffstoken geht auch.

Die Rolle braucht `USAGE` auf das Warehouse und die Datenbank.

**Als Quelle** braucht sie `USAGE` auf die Schemas und `SELECT` auf die Tabellen.

**Als Ziel** braucht sie `CREATE TABLE` auf das Schema oder `CREATE SCHEMA` auf die Datenbank. Nennen Sie für große Datenmengen eine externe Stage in S3 und geben Sie Schlüssel an, die dort schreiben dürfen.

Namen gelten hier wie in SQL als großgeschrieben, sofern sie nicht in doppelten Anführungszeichen stehen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a Snowflake account&apos;s identifier.</source>
        <translation>„%1“ ist nicht die Kennung eines Snowflake-Kontos.</translation>
    </message>
    <message>
        <source>Write it as in the account&apos;s URL, such as myorg-myaccount.</source>
        <translation>Schreiben Sie sie wie in der URL des Kontos, etwa myorg-myaccount.</translation>
    </message>
    <message>
        <source>more than 8 MB of binary data</source>
        <translation>mehr als 8 MB Binärdaten</translation>
    </message>
    <message>
        <source>more than 16 MB of text</source>
        <translation>mehr als 16 MB Text</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the name of a stage.</source>
        <translation>„%1“ ist nicht der Name einer Stage.</translation>
    </message>
    <message>
        <source>Write it as STAGE, SCHEMA.STAGE or DATABASE.SCHEMA.STAGE.</source>
        <translation>Schreiben Sie ihn als STAGE, SCHEMA.STAGE oder DATABASE.SCHEMA.STAGE.</translation>
    </message>
    <message>
        <source>a date that no calendar has, such as 0000-00-00</source>
        <translation>ein Datum, das in keinem Kalender steht, etwa 0000-00-00</translation>
    </message>
    <message>
        <source>%1 cannot run statements for upserts and deletes as part of a load.</source>
        <translation>%1 kann beim Laden keine Anweisungen für Upserts und Löschungen ausführen.</translation>
    </message>
    <message>
        <source>Remove them, and read Penstock&apos;s table in a later exec step instead.</source>
        <translation>Entfernen Sie sie, und lesen Sie stattdessen die Tabelle von Penstock in einem späteren exec-Schritt.</translation>
    </message>
    <message>
        <source>If its administrator confirms that, approve the key: give the fingerprint as &quot;%1host_key&quot;.</source>
        <translation>Wenn seine Administration das bestätigt, geben Sie den Schlüssel frei: Tragen Sie den Fingerabdruck als „%1host_key“ ein.</translation>
    </message>
    <message>
        <source>Give a &quot;%1password&quot; or a &quot;%1key_file&quot;.</source>
        <translation>Geben Sie ein „%1password“ oder eine „%1key_file“ an.</translation>
    </message>
    <message>
        <source>Check &quot;%1key_passphrase&quot;. The file must be the private key, not the .pub, in OpenSSH or PEM format; PuTTYgen can export that.</source>
        <translation>Prüfen Sie „%1key_passphrase“. Die Datei muss der private Schlüssel sein, nicht die .pub, im OpenSSH- oder PEM-Format; PuTTYgen kann das exportieren.</translation>
    </message>
    <message>
        <source>The SSH server did not connect to %1, port %2: %3</source>
        <translation>Der SSH-Server hat keine Verbindung zu %1, Port %2, hergestellt: %3</translation>
    </message>
    <message>
        <source>Ask its administrator to allow this user TCP forwarding to there.</source>
        <translation>Bitten Sie seine Administration, diesem Benutzer die TCP-Weiterleitung dorthin zu erlauben.</translation>
    </message>
    <message>
        <source>Name the database&apos;s host and port as the SSH server sees them, and check that the database is running.</source>
        <translation>Nennen Sie Host und Port der Datenbank so, wie der SSH-Server sie sieht, und prüfen Sie, ob die Datenbank läuft.</translation>
    </message>
    <message>
        <source>No port could be opened for the SSH tunnel: %1</source>
        <translation>Für den SSH-Tunnel konnte kein Port geöffnet werden: %1</translation>
    </message>
    <message>
        <source>SSH host</source>
        <translation>SSH-Host</translation>
    </message>
    <message>
        <source>To connect through an SSH tunnel. The database&apos;s host is then named as this server sees it.</source>
        <translation>Für die Verbindung durch einen SSH-Tunnel. Der Host der Datenbank wird dann so genannt, wie dieser Server ihn sieht.</translation>
    </message>
    <message>
        <source>SSH port</source>
        <translation>SSH-Port</translation>
    </message>
    <message>
        <source>SSH user</source>
        <translation>SSH-Benutzer</translation>
    </message>
    <message>
        <source>SSH password</source>
        <translation>SSH-Passwort</translation>
    </message>
    <message>
        <source>Give this or a private key.</source>
        <translation>Geben Sie dies oder einen privaten Schlüssel an.</translation>
    </message>
    <message>
        <source>SSH private key</source>
        <translation>Privater SSH-Schlüssel</translation>
    </message>
    <message>
        <source>In OpenSSH or PEM format.</source>
        <translation>Im OpenSSH- oder PEM-Format.</translation>
    </message>
    <message>
        <source>SSH host key</source>
        <translation>SSH-Hostschlüssel</translation>
    </message>
    <message>
        <source>The fingerprint that you approved. Without it, the server must be in ~/.ssh/known_hosts.</source>
        <translation>Der Fingerabdruck, den Sie freigegeben haben. Ohne ihn muss der Server in ~/.ssh/known_hosts stehen.</translation>
    </message>
    <message>
        <source>The SSH tunnel has no host.</source>
        <translation>Der SSH-Tunnel hat keinen Host.</translation>
    </message>
    <message>
        <source>Set &quot;ssh.host&quot;, or remove the other SSH settings.</source>
        <translation>Setzen Sie „ssh.host“, oder entfernen Sie die anderen SSH-Einstellungen.</translation>
    </message>
    <message>
        <source>The SSH host cannot be read.</source>
        <translation>Der SSH-Host ist nicht lesbar.</translation>
    </message>
    <message>
        <source>Write it like bastion.example.com.</source>
        <translation>Schreiben Sie ihn wie bastion.example.com.</translation>
    </message>
    <message>
        <source>The SSH port is not a number from 1 to 65535.</source>
        <translation>Der SSH-Port ist keine Zahl von 1 bis 65535.</translation>
    </message>
    <message>
        <source>Leave it out for 22.</source>
        <translation>Lassen Sie ihn für 22 weg.</translation>
    </message>
    <message>
        <source>The SSH tunnel has no user.</source>
        <translation>Der SSH-Tunnel hat keinen Benutzer.</translation>
    </message>
    <message>
        <source>Set &quot;ssh.user&quot;.</source>
        <translation>Setzen Sie „ssh.user“.</translation>
    </message>
    <message>
        <source>Open the SSH tunnel</source>
        <translation>SSH-Tunnel öffnen</translation>
    </message>
    <message>
        <source>Run statements</source>
        <translation>Anweisungen ausführen</translation>
    </message>
    <message>
        <source>The warehouse sent rows in a form that it should not.</source>
        <translation>Das Warehouse hat Zeilen in einer unerwarteten Form gesendet.</translation>
    </message>
    <message>
        <source>The query has %1 rows, but %2 came.</source>
        <translation>Die Abfrage hat %1 Zeilen, aber %2 sind angekommen.</translation>
    </message>
    <message>
        <source>A value of type %1 cannot be carried exactly, as with a time finer than a microsecond.</source>
        <translation>Ein Wert vom Typ %1 lässt sich nicht genau übertragen, etwa eine Zeit, die feiner als eine Mikrosekunde ist.</translation>
    </message>
    <message>
        <source>Read the table through a query that casts the column to text, or skip the field.</source>
        <translation>Lesen Sie die Tabelle über eine Abfrage, die die Spalte in Text umwandelt, oder lassen Sie das Feld aus.</translation>
    </message>
    <message>
        <source>No temporary folder can be made: %1</source>
        <translation>Es lässt sich kein temporärer Ordner anlegen: %1</translation>
    </message>
    <message>
        <source>Set TMPDIR to a folder that you may write.</source>
        <translation>Setzen Sie TMPDIR auf einen Ordner, in den Sie schreiben dürfen.</translation>
    </message>
    <message>
        <source>Write &quot;%1&quot; as https://host.</source>
        <translation>Schreiben Sie „%1“ als https://host.</translation>
    </message>
    <message>
        <source>The API did not give all records.</source>
        <translation>Die API hat nicht alle Datensätze geliefert.</translation>
    </message>
    <message>
        <source>Databases</source>
        <translation>Datenbanken</translation>
    </message>
    <message>
        <source>Warehouses and lakes</source>
        <translation>Warehouses und Lakes</translation>
    </message>
    <message>
        <source>Files and buckets</source>
        <translation>Dateien und Buckets</translation>
    </message>
    <message>
        <source>Applications</source>
        <translation>Anwendungen</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>Sonstige</translation>
    </message>
    <message>
        <source>Tested against a real server</source>
        <translation>Gegen einen echten Server getestet</translation>
    </message>
    <message>
        <source>Checked against the vendor&apos;s spec</source>
        <translation>Anhand der Spezifikation des Anbieters geprüft</translation>
    </message>
    <message>
        <source>Written from documentation</source>
        <translation>Nach der Dokumentation geschrieben</translation>
    </message>
    <message>
        <source>An incremental sync needs a key, to tell which row has changed.</source>
        <translation>Ein inkrementeller Abgleich braucht einen Schlüssel, um die geänderte Zeile zu erkennen.</translation>
    </message>
    <message>
        <source>Choose a key, or use full sync.</source>
        <translation>Wählen Sie einen Schlüssel, oder gleichen Sie vollständig ab.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is full sync only: the API does not tell what has changed.</source>
        <translation>„%1“ lässt sich nur vollständig abgleichen: Die API nennt nicht, was sich geändert hat.</translation>
    </message>
    <message>
        <source>Give it a &quot;cursor&quot;, or use full or compare sync.</source>
        <translation>Geben Sie ihm einen „cursor“, oder gleichen Sie vollständig oder per Vergleich ab.</translation>
    </message>
    <message>
        <source>Remove &quot;sync&quot;, or use full or compare sync.</source>
        <translation>Entfernen Sie „sync“, oder gleichen Sie vollständig oder per Vergleich ab.</translation>
    </message>
    <message>
        <source>%1 has no SQL, so its objects take no &quot;query&quot; or &quot;deletes_query&quot;.</source>
        <translation>%1 hat kein SQL, daher nehmen die Objekte weder „query“ noch „deletes_query“ an.</translation>
    </message>
    <message>
        <source>Objects of %1 are chosen by name, and take no &quot;%2&quot;.</source>
        <translation>Objekte von %1 werden nach Namen gewählt und nehmen kein „%2“ an.</translation>
    </message>
    <message>
        <source>&quot;each&quot; needs both a &quot;query&quot; and the saved &quot;connection&quot; to run it on.</source>
        <translation>„each“ braucht sowohl eine „query“ als auch die gespeicherte „connection“, auf der sie läuft.</translation>
    </message>
    <message>
        <source>&quot;each&quot; takes one of &quot;values&quot;, &quot;parent&quot; and &quot;query&quot;.</source>
        <translation>„each“ nimmt genau eines von „values“, „parent“ und „query“ an.</translation>
    </message>
    <message>
        <source>This kind of source has no log sync.</source>
        <translation>Diese Art von Quelle hat keinen Abgleich per Protokoll.</translation>
    </message>
    <message>
        <source>Only a table&apos;s changes are in the source&apos;s log.</source>
        <translation>Nur die Änderungen einer Tabelle stehen im Protokoll der Quelle.</translation>
    </message>
    <message>
        <source>The API does not tell what has changed.</source>
        <translation>Die API nennt nicht, was sich geändert hat.</translation>
    </message>
    <message>
        <source>This list is too long, or nested too deeply.</source>
        <translation>Diese Liste ist zu lang oder zu tief verschachtelt.</translation>
    </message>
    <message>
        <source>%1 cannot be called. Name a connection of the type http.</source>
        <translation>%1 lässt sich nicht aufrufen. Nennen Sie eine Verbindung vom Typ http.</translation>
    </message>
    <message>
        <source>A log sync needs a key, to tell which row has changed. Choose a key, or use full sync.</source>
        <translation>Ein Abgleich per Protokoll braucht einen Schlüssel, um die geänderte Zeile zu erkennen. Wählen Sie einen Schlüssel, oder gleichen Sie vollständig ab.</translation>
    </message>
    <message>
        <source>A log sync finds changes and deletes by itself. Remove the cursor and any query for deleted rows.</source>
        <translation>Ein Abgleich per Protokoll findet Änderungen und Löschungen selbst. Entfernen Sie den Cursor und jede Abfrage nach gelöschten Zeilen.</translation>
    </message>
    <message>
        <source>A log sync reads a table, not a query. Name the table, and choose its rows with &quot;where&quot;.</source>
        <translation>Ein Abgleich per Protokoll liest eine Tabelle, keine Abfrage. Nennen Sie die Tabelle, und wählen Sie ihre Zeilen mit „where“.</translation>
    </message>
    <message>
        <source>A log sync reads only the pipeline&apos;s own source. Give this object a pipeline of its own.</source>
        <translation>Ein Abgleich per Protokoll liest nur die eigene Quelle der Pipeline. Geben Sie diesem Objekt eine eigene Pipeline.</translation>
    </message>
    <message>
        <source>%1 has no log sync. Use another sync mode.</source>
        <translation>%1 hat keinen Abgleich per Protokoll. Verwenden Sie eine andere Abgleichsart.</translation>
    </message>
    <message>
        <source>A manifest cannot run a query of a database.</source>
        <translation>Ein Manifest kann keine Datenbankabfrage ausführen.</translation>
    </message>
    <message>
        <source>Leave this object out, or give it a list of values.</source>
        <translation>Lassen Sie dieses Objekt weg, oder geben Sie ihm eine Liste von Werten.</translation>
    </message>
    <message>
        <source>There is a manifest of this name already.</source>
        <translation>Ein Manifest dieses Namens gibt es schon.</translation>
    </message>
    <message>
        <source>Choose another name.</source>
        <translation>Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>The manifest cannot be written: %1.</source>
        <translation>Das Manifest kann nicht geschrieben werden: %1.</translation>
    </message>
    <message>
        <source>Check that its folder may be written to, and has free space.</source>
        <translation>Prüfen Sie, ob sein Ordner beschreibbar ist und freien Speicherplatz hat.</translation>
    </message>
    <message>
        <source>The parent &quot;%1&quot; is not an object with a path.</source>
        <translation>Das übergeordnete Objekt „%1“ ist kein Objekt mit einem Pfad.</translation>
    </message>
    <message>
        <source>Name another object of this pipeline.</source>
        <translation>Nennen Sie ein anderes Objekt dieser Pipeline.</translation>
    </message>
    <message>
        <source>It gives more than %L1 rows.</source>
        <translation>Sie liefert mehr als %L1 Zeilen.</translation>
    </message>
    <message>
        <source>Each row is a call to the API. Narrow the query.</source>
        <translation>Jede Zeile ist ein Aufruf der API. Fassen Sie die Abfrage enger.</translation>
    </message>
    <message>
        <source>the query of &quot;each&quot;</source>
        <translation>die Abfrage von „each“</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is among its own parents.</source>
        <translation>„%1“ ist sich selbst übergeordnet.</translation>
    </message>
    <message>
        <source>Remove one of the &quot;each&quot; settings.</source>
        <translation>Entfernen Sie eine der Einstellungen „each“.</translation>
    </message>
    <message>
        <source>Read a page of %1</source>
        <translation>Eine Seite von %1 lesen</translation>
    </message>
    <message>
        <source>Read fewer records, or sync the object incrementally with a key.</source>
        <translation>Lesen Sie weniger Datensätze, oder gleichen Sie das Objekt inkrementell mit einem Schlüssel ab.</translation>
    </message>
    <message>
        <source>Without a key, they cannot be merged into the table.</source>
        <translation>Ohne Schlüssel lassen sie sich nicht mit der Tabelle zusammenführen.</translation>
    </message>
    <message>
        <source>A compare sync needs them all.</source>
        <translation>Ein Abgleich per Vergleich braucht sie alle.</translation>
    </message>
    <message>
        <source>It has no records yet, so its fields are not known and it gets no table.</source>
        <translation>Es hat noch keine Datensätze, daher sind seine Felder unbekannt, und es erhält keine Tabelle.</translation>
    </message>
    <message>
        <source>The source&apos;s log was last read by a newer Penstock.</source>
        <translation>Das Protokoll der Quelle wurde zuletzt von einem neueren Penstock gelesen.</translation>
    </message>
    <message>
        <source>The pipeline has another source now.</source>
        <translation>Die Pipeline hat jetzt eine andere Quelle.</translation>
    </message>
    <message>
        <source>Dropped the replication slot and the publication in the source.</source>
        <translation>Replikationsslot und Publikation in der Quelle gelöscht.</translation>
    </message>
    <message>
        <source>The pipeline&apos;s replication slot may still be in %1, where it retains the server&apos;s log until the disk is full. %2</source>
        <translation>Der Replikationsslot der Pipeline besteht womöglich noch in %1 und hält dort das Protokoll des Servers zurück, bis der Datenträger voll ist. %2</translation>
    </message>
    <message>
        <source>Run this there: %1</source>
        <translation>Führen Sie dort dies aus: %1</translation>
    </message>
    <message>
        <source>The source could not be told how far its log has been read. %1</source>
        <translation>Der Quelle konnte nicht mitgeteilt werden, wie weit ihr Protokoll gelesen ist. %1</translation>
    </message>
    <message>
        <source>A log sync needs a key that is made of the source&apos;s fields, and not by steps.</source>
        <translation>Ein Abgleich per Protokoll braucht einen Schlüssel, der aus Feldern der Quelle besteht und nicht von Schritten erzeugt wird.</translation>
    </message>
    <message>
        <source>Choose another key, or use compare sync.</source>
        <translation>Wählen Sie einen anderen Schlüssel, oder gleichen Sie per Vergleich ab.</translation>
    </message>
    <message>
        <source>The object could not be described when the sync began.</source>
        <translation>Das Objekt ließ sich zu Beginn des Abgleichs nicht beschreiben.</translation>
    </message>
    <message>
        <source>Read whole, to find rows that have entered or left a filter without changing.</source>
        <translation>Ganz gelesen, um Zeilen zu finden, die ohne eigene Änderung in einen Filter geraten oder aus ihm gefallen sind.</translation>
    </message>
    <message>
        <source>The API gave no records.</source>
        <translation>Die API hat keine Datensätze geliefert.</translation>
    </message>
    <message>
        <source>There is a preview once the object has some.</source>
        <translation>Eine Vorschau gibt es, sobald das Objekt welche hat.</translation>
    </message>
    <message>
        <source>Only the first page was read.</source>
        <translation>Nur die erste Seite wurde gelesen.</translation>
    </message>
    <message>
        <source>The source lists no objects.</source>
        <translation>Die Quelle führt keine Objekte auf.</translation>
    </message>
    <message>
        <source>Write them under &quot;objects&quot;, on HTTP each with a &quot;name&quot; and a &quot;path&quot;.</source>
        <translation>Schreiben Sie sie unter „objects“, bei HTTP jedes mit „name“ und „path“.</translation>
    </message>
    <message>
        <source>Only a compare sync tells inserts from updates.</source>
        <translation>Nur ein Abgleich per Vergleich unterscheidet Einfügungen von Aktualisierungen.</translation>
    </message>
    <message>
        <source>Objects of %1 are chosen by name.</source>
        <translation>Objekte von %1 werden nach Namen gewählt.</translation>
    </message>
    <message>
        <source>Write TABLE &apos;name&apos; in place of the path.</source>
        <translation>Schreiben Sie TABLE &apos;name&apos; anstelle des Pfads.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is to be hashed or masked, but would be sent in clear.</source>
        <translation>„%1“ soll gehasht oder maskiert werden, würde aber im Klartext gesendet.</translation>
    </message>
    <message>
        <source>If the API is to see it, list it under the step&apos;s &quot;reveal&quot;.</source>
        <translation>Wenn die API es sehen soll, führen Sie es unter „reveal“ des Schritts auf.</translation>
    </message>
    <message>
        <source>To go on with empty values, give the step &quot;else: warn&quot;.</source>
        <translation>Um mit leeren Werten fortzufahren, geben Sie dem Schritt „else: warn“.</translation>
    </message>
    <message>
        <source>Calls that were refused: %1. The first reason: %2</source>
        <translation>Abgelehnte Aufrufe: %1. Der erste Grund: %2</translation>
    </message>
    <message>
        <source>The preview calls the API, for up to %1 rows.</source>
        <translation>Die Vorschau ruft die API auf, für bis zu %1 Zeilen.</translation>
    </message>
    <message>
        <source>The preview makes no call that may change something.</source>
        <translation>Die Vorschau macht keinen Aufruf, der etwas ändern könnte.</translation>
    </message>
    <message>
        <source>If its request changes nothing, give it &quot;safe: true&quot;.</source>
        <translation>Wenn seine Anfrage nichts ändert, geben Sie ihm „safe: true“.</translation>
    </message>
    <message>
        <source>The call failed. The details are withheld, since it reveals protected fields.</source>
        <translation>Der Aufruf ist fehlgeschlagen. Die Einzelheiten werden nicht genannt, da er geschützte Felder offenlegt.</translation>
    </message>
    <message>
        <source>The API answered %1.</source>
        <translation>Die API antwortete mit %1.</translation>
    </message>
    <message>
        <source>the file is damaged, or from a newer Penstock</source>
        <translation>die Datei ist beschädigt oder stammt von einem neueren Penstock</translation>
    </message>
    <message>
        <source>The newest refresh token is kept in the keychain, which is locked, absent or has lost it.</source>
        <translation>Das neueste Refresh-Token liegt im Schlüsselbund, und dieser ist gesperrt, fehlt oder hat es verloren.</translation>
    </message>
    <message>
        <source>Unlock the keychain, run Penstock in the desktop session that has it, or sign in again.</source>
        <translation>Entsperren Sie den Schlüsselbund, führen Sie Penstock in der Desktop-Sitzung aus, die ihn hat, oder melden Sie sich erneut an.</translation>
    </message>
    <message>
        <source>A secret in the request of %1</source>
        <translation>Ein Geheimnis in der Anfrage von %1</translation>
    </message>
    <message>
        <source>As the API allows</source>
        <translation>Wie die API es erlaubt</translation>
    </message>
    <message>
        <source>Retained source log</source>
        <translation>Zurückgehaltenes Protokoll der Quelle</translation>
    </message>
    <message>
        <source>The slot %1 keeps the server from removing this much of its log. %2 of that is still to be read.</source>
        <translation>Der Slot %1 hindert den Server daran, so viel von seinem Protokoll zu entfernen. Davon noch zu lesen: %2.</translation>
    </message>
    <message>
        <source>Call an API</source>
        <translation>API aufrufen</translation>
    </message>
    <message>
        <source>Makes a request for each row, and adds columns from the reply. The preview makes it too, if it changes nothing.</source>
        <translation>Stellt für jede Zeile eine Anfrage und fügt Spalten aus der Antwort hinzu. Die Vorschau stellt sie auch, wenn sie nichts ändert.</translation>
    </message>
    <message>
        <source>Keeps these objects as a connector of your own, which the gallery offers.</source>
        <translation>Speichert diese Objekte als eigenen Konnektor, den die Galerie anbietet.</translation>
    </message>
    <message>
        <source>Enter a path.</source>
        <translation>Geben Sie einen Pfad ein.</translation>
    </message>
    <message>
        <source>An incremental sync needs a key. Tick one under “Columns and key”.</source>
        <translation>Ein inkrementeller Abgleich braucht einen Schlüssel. Wählen Sie einen unter „Spalten und Schlüssel“.</translation>
    </message>
    <message>
        <source>New object</source>
        <translation>Neues Objekt</translation>
    </message>
    <message>
        <source>Its records cannot be read yet.</source>
        <translation>Seine Datensätze sind noch nicht lesbar.</translation>
    </message>
    <message>
        <source>Name this API</source>
        <translation>Diese API benennen</translation>
    </message>
    <message>
        <source>The gallery will offer it with these objects. Its manifest holds no password or token, so you can pass the file on.</source>
        <translation>Die Galerie bietet sie dann mit diesen Objekten an. Ihr Manifest enthält weder Passwort noch Token, daher können Sie die Datei weitergeben.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Use up to 60 letters, digits and spaces.</source>
        <translation>Verwenden Sie bis zu 60 Buchstaben, Ziffern und Leerzeichen.</translation>
    </message>
    <message>
        <source>Save as &amp;manifest…</source>
        <translation>Als &amp;Manifest speichern…</translation>
    </message>
    <message>
        <source>Every object, including later ones</source>
        <translation>Jedes Objekt, auch spätere</translation>
    </message>
    <message>
        <source>OneDrive needs a &quot;client_id&quot;.</source>
        <translation>OneDrive braucht eine „client_id“.</translation>
    </message>
    <message>
        <source>Register an app in Microsoft Entra, and give its application ID.</source>
        <translation>Registrieren Sie eine App in Microsoft Entra und geben Sie ihre Anwendungs-ID an.</translation>
    </message>
    <message>
        <source>An app has no OneDrive of its own.</source>
        <translation>Eine App hat kein eigenes OneDrive.</translation>
    </message>
    <message>
        <source>Sign in, or name the owner: onedrive://ann@example.com/folder.</source>
        <translation>Melden Sie sich an, oder nennen Sie den Besitzer: onedrive://ann@example.com/folder.</translation>
    </message>
    <message>
        <source>Check the app&apos;s permissions. To write, set &quot;access&quot; to write and sign in again.</source>
        <translation>Prüfen Sie die Berechtigungen der App. Setzen Sie zum Schreiben „access“ auf write und melden Sie sich erneut an.</translation>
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
        <source>Paging by token needs the &quot;param&quot; that takes the token.</source>
        <translation>Das Blättern per Token braucht den „param“, der das Token aufnimmt.</translation>
    </message>
    <message>
        <source>The paging needs a &quot;type&quot;.</source>
        <translation>Das Blättern braucht einen „type“.</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>Aus %1</translation>
    </message>
    <message>
        <source>the reply</source>
        <translation>die Antwort</translation>
    </message>
    <message>
        <source>Read whole, because the log has a change without a complete key.</source>
        <translation>Ganz gelesen, weil das Protokoll eine Änderung ohne vollständigen Schlüssel enthält.</translation>
    </message>
    <message>
        <source>Tested against servers on the same machine. Each API differs, so look at the preview.</source>
        <translation>Gegen Server auf demselben Rechner getestet. Jede API ist anders; sehen Sie sich daher die Vorschau an.</translation>
    </message>
    <message>
        <source>%1 has no value.</source>
        <translation>%1 hat keinen Wert.</translation>
    </message>
    <message>
        <source>Check the object&apos;s &quot;each&quot;.</source>
        <translation>Prüfen Sie „each“ des Objekts.</translation>
    </message>
    <message>
        <source>The parent has: %1.</source>
        <translation>Der übergeordnete Datensatz hat: %1.</translation>
    </message>
    <message>
        <source>A field of a parent is written {{ $parent.id }}.</source>
        <translation>Ein Feld des übergeordneten Datensatzes wird als {{ $parent.id }} geschrieben.</translation>
    </message>
    <message>
        <source>If the records are in one of those, name it in &quot;records&quot;.</source>
        <translation>Wenn die Datensätze in einem davon stehen, nennen Sie es in „records“.</translation>
    </message>
    <message>
        <source>The reply is not a list of records. It has: %1.</source>
        <translation>Die Antwort ist keine Liste von Datensätzen. Sie enthält: %1.</translation>
    </message>
    <message>
        <source>How the API leads to its next page. first reads one page, though there are more.</source>
        <translation>Wie die API zu ihrer nächsten Seite führt. first liest eine Seite, auch wenn es mehr gibt.</translation>
    </message>
    <message>
        <source>The reply&apos;s &quot;%1&quot; tells of more pages, which would not be read.</source>
        <translation>„%1“ in der Antwort weist auf weitere Seiten hin, die nicht gelesen würden.</translation>
    </message>
    <message>
        <source>Give the object &quot;paging&quot;. To read just this page, choose the type &quot;first&quot;.</source>
        <translation>Geben Sie dem Objekt „paging“. Um nur diese Seite zu lesen, wählen Sie den Typ „first“.</translation>
    </message>
    <message>
        <source>Check &quot;next&quot; and &quot;more&quot; in the object&apos;s paging.</source>
        <translation>Prüfen Sie „next“ und „more“ im paging des Objekts.</translation>
    </message>
    <message>
        <source>The reply&apos;s &quot;%1&quot; says that page 1 is not the first.</source>
        <translation>„%1“ in der Antwort besagt, dass Seite 1 nicht die erste ist.</translation>
    </message>
    <message>
        <source>Give the object&apos;s paging &quot;start: 0&quot;.</source>
        <translation>Geben Sie dem paging des Objekts „start: 0“.</translation>
    </message>
    <message>
        <source>Raw capture keeps only text.</source>
        <translation>Roh erfassen lässt sich nur Text.</translation>
    </message>
    <message>
        <source>Check the name of the driver or data source. The drivers here are: %1.</source>
        <translation>Prüfen Sie den Namen des Treibers oder der Datenquelle. Vorhandene Treiber: %1.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>Check the user and the password.</source>
        <translation>Prüfen Sie Benutzer und Passwort.</translation>
    </message>
    <message>
        <source>Check the host and port, the TLS settings, and that the server is running.</source>
        <translation>Prüfen Sie Host und Port, die TLS-Einstellungen, und ob der Server läuft.</translation>
    </message>
    <message>
        <source>The connection string cannot be read.</source>
        <translation>Die Verbindungszeichenfolge ist nicht lesbar.</translation>
    </message>
    <message>
        <source>Write it as Name=value;Name=value, with braces around a value that has a semicolon.</source>
        <translation>Schreiben Sie sie als Name=Wert;Name=Wert, mit geschweiften Klammern um einen Wert, der ein Semikolon enthält.</translation>
    </message>
    <message>
        <source>The ODBC driver takes no more requests.</source>
        <translation>Der ODBC-Treiber nimmt keine Anfragen mehr an.</translation>
    </message>
    <message>
        <source>The ODBC driver has failed, and does not say why.</source>
        <translation>Der ODBC-Treiber meldet einen Fehler, aber keinen Grund.</translation>
    </message>
    <message>
        <source>The connection string holds a password.</source>
        <translation>Die Verbindungszeichenfolge enthält ein Passwort.</translation>
    </message>
    <message>
        <source>Move it to &quot;password&quot;, which is kept secret.</source>
        <translation>Verschieben Sie es nach „password“, das geheim gehalten wird.</translation>
    </message>
    <message>
        <source>Tables and views of any database that has an ODBC driver</source>
        <translation>Tabellen und Sichten jeder Datenbank, die einen ODBC-Treiber hat</translation>
    </message>
    <message>
        <source>Connection string</source>
        <translation>Verbindungszeichenfolge</translation>
    </message>
    <message>
        <source>Or just the name of a data source.</source>
        <translation>Oder nur der Name einer Datenquelle.</translation>
    </message>
    <message>
        <source>The ODBC driver gave a value that is longer than its column.</source>
        <translation>Der ODBC-Treiber hat einen Wert geliefert, der länger ist als seine Spalte.</translation>
    </message>
    <message>
        <source>A value is not valid Unicode.</source>
        <translation>Ein Wert ist kein gültiges Unicode.</translation>
    </message>
    <message>
        <source>A value cannot be held exactly as %1.</source>
        <translation>Ein Wert lässt sich nicht genau als %1 speichern.</translation>
    </message>
    <message>
        <source>Read the object by a query that casts the column.</source>
        <translation>Lesen Sie das Objekt über eine Abfrage, die den Typ der Spalte umwandelt.</translation>
    </message>
    <message>
        <source>Change Tracking knows rows only by their primary key.</source>
        <translation>Change Tracking kennt Zeilen nur an ihrem Primärschlüssel.</translation>
    </message>
    <message>
        <source>Remove the object&apos;s &quot;key&quot;, or use another sync mode.</source>
        <translation>Entfernen Sie den „key“ des Objekts, oder verwenden Sie eine andere Abgleichsart.</translation>
    </message>
    <message>
        <source>The table&apos;s changes are not tracked, or this user may not see them.</source>
        <translation>Die Änderungen der Tabelle werden nicht nachverfolgt, oder dieser Benutzer darf sie nicht sehen.</translation>
    </message>
    <message>
        <source>Run ALTER TABLE %1 ENABLE CHANGE_TRACKING, and grant the user VIEW CHANGE TRACKING on it.</source>
        <translation>Führen Sie ALTER TABLE %1 ENABLE CHANGE_TRACKING aus und gewähren Sie dem Benutzer VIEW CHANGE TRACKING auf die Tabelle.</translation>
    </message>
    <message>
        <source>Read whole, because the database was restored or the table was made anew.</source>
        <translation>Ganz gelesen, weil die Datenbank wiederhergestellt oder die Tabelle neu angelegt wurde.</translation>
    </message>
    <message>
        <source>Read whole, because SQL Server has cleared away changes that were not read yet, or the table was truncated.</source>
        <translation>Ganz gelesen, weil SQL Server noch ungelesene Änderungen bereinigt hat oder die Tabelle mit TRUNCATE geleert wurde.</translation>
    </message>
    <message>
        <source>Read whole, because the table&apos;s columns have changed.</source>
        <translation>Ganz gelesen, weil sich die Spalten der Tabelle geändert haben.</translation>
    </message>
    <message>
        <source>Log sync needs Change Tracking and snapshot isolation.</source>
        <translation>Der Abgleich per Protokoll braucht Change Tracking und Snapshot-Isolation.</translation>
    </message>
    <message>
        <source>Run ALTER DATABASE CURRENT SET CHANGE_TRACKING = ON, and ALTER DATABASE CURRENT SET ALLOW_SNAPSHOT_ISOLATION ON.</source>
        <translation>Führen Sie ALTER DATABASE CURRENT SET CHANGE_TRACKING = ON und ALTER DATABASE CURRENT SET ALLOW_SNAPSHOT_ISOLATION ON aus.</translation>
    </message>
    <message>
        <source>Use SQL Server 2016 or later, with a compatibility level of 130 or more.</source>
        <translation>Verwenden Sie SQL Server 2016 oder neuer, mit einem Kompatibilitätsgrad von mindestens 130.</translation>
    </message>
    <message>
        <source>Add the user to the roles db_ddladmin, db_datareader and db_datawriter.</source>
        <translation>Nehmen Sie den Benutzer in die Rollen db_ddladmin, db_datareader und db_datawriter auf.</translation>
    </message>
    <message>
        <source>Tables and views of SQL Server or Azure SQL</source>
        <translation>Tabellen und Sichten in SQL Server oder Azure SQL</translation>
    </message>
    <message>
        <source>Give the URL of the database and the password of a SQL login. Penstock connects through Microsoft&apos;s ODBC driver if that is installed, and otherwise through FreeTDS (the package `tdsodbc`).

**As a source**, the user needs `SELECT` on the tables. For log sync, the database needs Change Tracking and snapshot isolation, and the user `VIEW CHANGE TRACKING`.

**As a destination**, it needs the roles `db_ddladmin`, `db_datareader` and `db_datawriter`.</source>
        <translation>Geben Sie die URL der Datenbank und das Passwort einer SQL-Anmeldung an. Penstock verbindet sich über den ODBC-Treiber von Microsoft, wenn dieser installiert ist, und sonst über FreeTDS (das Paket `tdsodbc`).

**Als Quelle** braucht der Benutzer `SELECT` auf die Tabellen. Für den Abgleich per Protokoll braucht die Datenbank Change Tracking und Snapshot-Isolation und der Benutzer `VIEW CHANGE TRACKING`.

**Als Ziel** braucht er die Rollen `db_ddladmin`, `db_datareader` und `db_datawriter`.</translation>
    </message>
    <message>
        <source>Times finer than a microsecond</source>
        <translation>Zeiten feiner als eine Mikrosekunde</translation>
    </message>
    <message>
        <source>For a seventh digit that is not 0. exact fails the run, cut drops the digit, and text reads such columns as text.</source>
        <translation>Für eine siebte Stelle, die nicht 0 ist. exact lässt den Lauf scheitern, cut verwirft die Stelle, und text liest solche Spalten als Text.</translation>
    </message>
    <message>
        <source>auto verifies every server that is not on this machine. encrypt does not check who the server is.</source>
        <translation>auto überprüft jeden Server, der nicht auf diesem Rechner läuft. encrypt prüft nicht, wer der Server ist.</translation>
    </message>
    <message>
        <source>ODBC driver</source>
        <translation>ODBC-Treiber</translation>
    </message>
    <message>
        <source>Tested through the real FreeTDS driver against a stand-in, never against SQL Server.</source>
        <translation>Über den echten FreeTDS-Treiber gegen eine Nachbildung getestet, nie gegen SQL Server.</translation>
    </message>
    <message>
        <source>NaN, an infinite number or one this close to zero</source>
        <translation>NaN, eine unendliche Zahl oder eine, die so nah an null liegt</translation>
    </message>
    <message>
        <source>Leave out %1.</source>
        <translation>Lassen Sie %1 weg.</translation>
    </message>
    <message>
        <source>No ODBC driver for SQL Server is installed.</source>
        <translation>Für SQL Server ist kein ODBC-Treiber installiert.</translation>
    </message>
    <message>
        <source>Install the package tdsodbc, or Microsoft&apos;s ODBC driver.</source>
        <translation>Installieren Sie das Paket tdsodbc oder den ODBC-Treiber von Microsoft.</translation>
    </message>
    <message>
        <source>The settings for FreeTDS cannot be written to a temporary file.</source>
        <translation>Die Einstellungen für FreeTDS lassen sich nicht in eine temporäre Datei schreiben.</translation>
    </message>
    <message>
        <source>The SQL Server URL cannot be read.</source>
        <translation>Die SQL-Server-URL ist nicht lesbar.</translation>
    </message>
    <message>
        <source>Write it as sqlserver://user@host:1433/database, with the password in &quot;password&quot;.</source>
        <translation>Schreiben Sie sie als sqlserver://user@host:1433/database, mit dem Passwort in „password“.</translation>
    </message>
    <message>
        <source>FreeTDS cannot check the server&apos;s name through a tunnel.</source>
        <translation>FreeTDS kann den Namen des Servers durch einen Tunnel nicht prüfen.</translation>
    </message>
    <message>
        <source>Install Microsoft&apos;s ODBC driver, or set &quot;tls&quot; to encrypt.</source>
        <translation>Installieren Sie den ODBC-Treiber von Microsoft, oder setzen Sie „tls“ auf encrypt.</translation>
    </message>
    <message>
        <source>Check the query. It is read as a subquery, so it can have no WITH, and no ORDER BY without TOP.</source>
        <translation>Prüfen Sie die Abfrage. Sie wird als Unterabfrage gelesen und darf daher kein WITH enthalten und kein ORDER BY ohne TOP.</translation>
    </message>
    <message>
        <source>If it is a time with seven digits after the second, set the connection&apos;s &quot;fine_times&quot; to cut or text.</source>
        <translation>Wenn es eine Zeit mit sieben Nachkommastellen der Sekunde ist, setzen Sie „fine_times“ der Verbindung auf cut oder text.</translation>
    </message>
    <message>
        <source>&quot;_parent&quot; may hold the protected field &quot;%1&quot; of &quot;%2&quot;.</source>
        <translation>„_parent“ kann das geschützte Feld „%1“ von „%2“ enthalten.</translation>
    </message>
    <message>
        <source>Some records cannot be read, so no row counts as deleted.</source>
        <translation>Manche Datensätze sind nicht lesbar, daher gilt keine Zeile als gelöscht.</translation>
    </message>
    <message>
        <source>Read the server&apos;s log (only for log sync)</source>
        <translation>Protokoll des Servers lesen (nur für den Abgleich per Protokoll)</translation>
    </message>
    <message>
        <source>OneDrive is tested only against a stand-in.</source>
        <translation>OneDrive ist nur gegen eine Nachbildung getestet.</translation>
    </message>
    <message>
        <source>Leave out these characters: %1</source>
        <translation>Lassen Sie diese Zeichen weg: %1</translation>
    </message>
    <message>
        <source>Its cursor is not a time and may run separately for each parent, so it is always read whole.</source>
        <translation>Sein Cursor ist keine Zeit und kann für jedes übergeordnete Objekt eigens zählen; daher wird es immer ganz gelesen.</translation>
    </message>
    <message>
        <source>Install the database&apos;s ODBC driver for unixODBC. Then give the name of a data source, or paste a connection string; a password in it moves to its own field.

Encryption is up to the driver, so ask for it in the connection string.

Where Penstock has a connector for the database itself, that one is faster.</source>
        <translation>Installieren Sie den ODBC-Treiber der Datenbank für unixODBC. Geben Sie dann den Namen einer Datenquelle an, oder fügen Sie eine Verbindungszeichenfolge ein; ein Passwort darin wandert in sein eigenes Feld.

Verschlüsselung ist Sache des Treibers; fordern Sie sie daher in der Verbindungszeichenfolge an.

Hat Penstock einen Konnektor für die Datenbank selbst, ist dieser schneller.</translation>
    </message>
    <message>
        <source>Only PostgreSQL&apos;s driver was used. Other drivers differ, so verify the first sync.</source>
        <translation>Nur der Treiber von PostgreSQL wurde verwendet. Andere Treiber weichen ab; verifizieren Sie daher den ersten Abgleich.</translation>
    </message>
    <message>
        <source>Making it waits for every open transaction that has written. Sync again later.</source>
        <translation>Das Anlegen wartet auf jede offene Transaktion, die geschrieben hat. Gleichen Sie später erneut ab.</translation>
    </message>
    <message>
        <source>It has never been run against %1 itself. Its tests meet a stand-in, written from the API&apos;s documentation, that runs the SQL on DuckDB. The same tests can be pointed at your account.</source>
        <translation>Nie gegen %1 selbst ausgeführt. Die Tests laufen gegen eine Nachbildung, die nach der Dokumentation der API geschrieben ist und das SQL auf DuckDB ausführt. Dieselben Tests lassen sich auf Ihr Konto richten.</translation>
    </message>
    <message>
        <source>Finding the step&apos;s columns would repeat calls that may change something.</source>
        <translation>Um die Spalten des Schritts zu bestimmen, müssten Aufrufe wiederholt werden, die etwas ändern können.</translation>
    </message>
    <message>
        <source>The agent has no value for %1. Its service reads lines of NAME=&apos;value&apos; from %2 when it starts.</source>
        <translation>Der Agent hat keinen Wert für %1. Sein Dienst liest beim Start Zeilen der Form NAME=&apos;Wert&apos; aus %2.</translation>
    </message>
    <message>
        <source>A password is in no unlocked keychain, so the agent cannot get it. Write ${NAME} in its place.</source>
        <translation>Ein Passwort liegt in keinem entsperrten Schlüsselbund, daher kann der Agent es nicht abrufen. Schreiben Sie an seiner Stelle ${NAME}.</translation>
    </message>
    <message>
        <source>The keychain is locked until you log in, and syncs that need it fail until then.</source>
        <translation>Der Schlüsselbund ist gesperrt, bis Sie sich anmelden. So lange schlagen Abgleiche fehl, die ihn brauchen.</translation>
    </message>
    <message>
        <source>its database is gone</source>
        <translation>seine Datenbank ist nicht mehr da</translation>
    </message>
    <message>
        <source>The agent cannot listen on &quot;%1&quot;.</source>
        <translation>Der Agent kann unter „%1“ keine Verbindungen annehmen.</translation>
    </message>
    <message>
        <source>Give a port, or an IP address of this machine and a port: 9464, 0.0.0.0:9464 or [::1]:9464.</source>
        <translation>Geben Sie einen Port an oder eine IP-Adresse dieses Rechners mit Port: 9464, 0.0.0.0:9464 oder [::1]:9464.</translation>
    </message>
    <message>
        <source>Give --listen another address, or end the program that has it.</source>
        <translation>Geben Sie bei --listen eine andere Adresse an, oder beenden Sie das Programm, das sie belegt.</translation>
    </message>
    <message>
        <source>Use GET.</source>
        <translation>Verwenden Sie GET.</translation>
    </message>
    <message>
        <source>The agent serves /healthz and /metrics.</source>
        <translation>Der Agent stellt /healthz und /metrics bereit.</translation>
    </message>
    <message>
        <source>The scheduler has not polled for %1 seconds.</source>
        <translation>Der Planer hat seit %1 Sekunden nicht nach fälliger Arbeit gesehen.</translation>
    </message>
    <message>
        <source>The workspace takes no writes: something keeps it locked.</source>
        <translation>In den Arbeitsbereich lässt sich nicht schreiben: Etwas hält ihn gesperrt.</translation>
    </message>
    <message>
        <source>It is not installed.</source>
        <translation>Das Programm ist nicht installiert.</translation>
    </message>
    <message>
        <source>It failed without a message.</source>
        <translation>Das Programm ist ohne Meldung fehlgeschlagen.</translation>
    </message>
    <message>
        <source>systemd cannot use a path with such characters.</source>
        <translation>systemd kann einen Pfad mit solchen Zeichen nicht verwenden.</translation>
    </message>
    <message>
        <source>Move it to a folder with a plainer name.</source>
        <translation>Wählen Sie als Speicherort einen Ordner mit einfacherem Namen.</translation>
    </message>
    <message>
        <source>No systemd runs for this user. %1</source>
        <translation>Für diesen Benutzer läuft kein systemd. %1</translation>
    </message>
    <message>
        <source>Have the system&apos;s own service manager, or the desktop&apos;s autostart, run &quot;penstock agent&quot;.</source>
        <translation>Lassen Sie „penstock agent“ von der Dienstverwaltung des Systems oder vom Autostart des Desktops ausführen.</translation>
    </message>
    <message>
        <source>A line NAME=&apos;value&apos; for each ${NAME} that the pipelines use. Restart the agent after a change.</source>
        <translation>Eine Zeile NAME=&apos;Wert&apos; für jedes ${NAME}, das die Pipelines verwenden. Starten Sie den Agenten nach einer Änderung neu.</translation>
    </message>
    <message>
        <source>The service cannot be written: %1.</source>
        <translation>Der Dienst lässt sich nicht anlegen: %1.</translation>
    </message>
    <message>
        <source>The agent runs, but only while you are logged in. %1</source>
        <translation>Der Agent läuft, aber nur, solange Sie angemeldet sind. %1</translation>
    </message>
    <message>
        <source>An administrator can change that with &quot;loginctl enable-linger %1&quot;.</source>
        <translation>Ein Administrator kann das mit „loginctl enable-linger %1“ ändern.</translation>
    </message>
    <message>
        <source>The service is set up, but its agent has not started.</source>
        <translation>Der Dienst ist eingerichtet, aber sein Agent ist nicht gestartet.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; shows why.</source>
        <translation>„%1“ zeigt den Grund.</translation>
    </message>
    <message>
        <source>The service cannot be removed: %1.</source>
        <translation>Der Dienst lässt sich nicht entfernen: %1.</translation>
    </message>
    <message>
        <source>OpenSSL cannot make the keys of a pairing.</source>
        <translation>OpenSSL kann die Schlüssel für eine Kopplung nicht erzeugen.</translation>
    </message>
    <message>
        <source>Start the URL with %1.</source>
        <translation>Beginnen Sie die URL mit %1.</translation>
    </message>
    <message>
        <source>A name in RabbitMQ has at most %1 bytes.</source>
        <translation>Ein Name hat in RabbitMQ höchstens %1 Bytes.</translation>
    </message>
    <message>
        <source>The broker hung up before it answered.</source>
        <translation>Der Broker hat die Verbindung getrennt, bevor er geantwortet hat.</translation>
    </message>
    <message>
        <source>Check that the port is one for TLS, and whether it wants a client certificate.</source>
        <translation>Prüfen Sie, ob der Port für TLS bestimmt ist und ob er ein Client-Zertifikat verlangt.</translation>
    </message>
    <message>
        <source>Nothing answers at that port.</source>
        <translation>An diesem Port antwortet nichts.</translation>
    </message>
    <message>
        <source>The broker refused the virtual host: %1</source>
        <translation>Der Broker hat den virtuellen Host abgelehnt: %1</translation>
    </message>
    <message>
        <source>Check the URL&apos;s path, and that the user has permissions there.</source>
        <translation>Prüfen Sie den Pfad der URL und ob der Benutzer dort Rechte hat.</translation>
    </message>
    <message>
        <source>The broker does not offer the sign-in %1.</source>
        <translation>Der Broker bietet das Anmeldeverfahren %1 nicht an.</translation>
    </message>
    <message>
        <source>Set a user and password, or enable the plugin rabbitmq_auth_mechanism_ssl.</source>
        <translation>Geben Sie Benutzer und Passwort an, oder aktivieren Sie das Plugin rabbitmq_auth_mechanism_ssl.</translation>
    </message>
    <message>
        <source>Set a client certificate and no password.</source>
        <translation>Geben Sie ein Client-Zertifikat und kein Passwort an.</translation>
    </message>
    <message>
        <source>The server did not answer as a broker of AMQP 0-9-1: %1</source>
        <translation>Der Server hat nicht wie ein Broker für AMQP 0-9-1 geantwortet: %1</translation>
    </message>
    <message>
        <source>If the port is one for TLS, start the URL with %1.</source>
        <translation>Wenn der Port für TLS bestimmt ist, beginnen Sie die URL mit %1.</translation>
    </message>
    <message>
        <source>The broker refused: %1.</source>
        <translation>Der Broker hat abgelehnt: %1.</translation>
    </message>
    <message>
        <source>Check the name and the virtual host.</source>
        <translation>Prüfen Sie den Namen und den virtuellen Host.</translation>
    </message>
    <message>
        <source>Check the user&apos;s permissions in the virtual host.</source>
        <translation>Prüfen Sie die Rechte des Benutzers im virtuellen Host.</translation>
    </message>
    <message>
        <source>Raise the broker&apos;s max_message_size.</source>
        <translation>Erhöhen Sie max_message_size des Brokers.</translation>
    </message>
    <message>
        <source>A message&apos;s headers are larger than the broker takes.</source>
        <translation>Die Header einer Nachricht sind größer, als der Broker erlaubt.</translation>
    </message>
    <message>
        <source>Find the exchange</source>
        <translation>Exchange finden</translation>
    </message>
    <message>
        <source>header %1</source>
        <translation>Header %1</translation>
    </message>
    <message>
        <source>headers</source>
        <translation>Header</translation>
    </message>
    <message>
        <source>Queues and exchanges on a RabbitMQ broker</source>
        <translation>Queues und Exchanges auf einem RabbitMQ-Broker</translation>
    </message>
    <message>
        <source>Paste the broker&apos;s URL: `amqps://` with TLS, `amqp://` without. Its path is the virtual host. With a client certificate and no password, the certificate signs in.

**As a source**, Penstock takes the messages out of a queue, and needs `read` permission on it. To leave a queue to its own consumers, name the exchange instead: Penstock then binds a queue of its own, named `penstock.…`, which the user must be allowed to configure, write and read.

**As a destination**, each topic is a durable queue, made if it is missing. With an exchange, the topic is the routing key, and some queue must be bound for it.</source>
        <translation>Fügen Sie die URL des Brokers ein: `amqps://` mit TLS, `amqp://` ohne. Ihr Pfad ist der virtuelle Host. Mit einem Client-Zertifikat und ohne Passwort dient das Zertifikat zur Anmeldung.

**Als Quelle**: Penstock entnimmt die Nachrichten einer Queue und braucht dafür das Recht `read`. Soll eine Queue ihren eigenen Consumern überlassen bleiben, nennen Sie stattdessen den Exchange: Penstock bindet dann eine eigene Queue namens `penstock.…` daran, die der Benutzer konfigurieren, beschreiben und lesen dürfen muss.

**Als Ziel**: Jedes Topic ist eine dauerhafte Queue, die angelegt wird, wenn sie fehlt. Mit einem Exchange ist das Topic der Routing-Schlüssel, und für diesen muss eine Queue gebunden sein.</translation>
    </message>
    <message>
        <source>amqps:// uses TLS, and amqp:// does not. The path is the virtual host.</source>
        <translation>amqps:// verwendet TLS, amqp:// nicht. Der Pfad ist der virtuelle Host.</translation>
    </message>
    <message>
        <source>Exchange</source>
        <translation>Exchange</translation>
    </message>
    <message>
        <source>Without one, each topic is a queue.</source>
        <translation>Ohne Exchange ist jedes Topic eine Queue.</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>Queue</translation>
    </message>
    <message>
        <source>With an exchange, the binding key instead.</source>
        <translation>Mit einem Exchange stattdessen der Binding-Schlüssel.</translation>
    </message>
    <message>
        <source>Penstock binds a queue of its own to it.</source>
        <translation>Penstock bindet eine eigene Queue daran.</translation>
    </message>
    <message>
        <source>A message&apos;s %1 has %2 bytes, and RabbitMQ carries %3.</source>
        <translation>Der Teil „%1“ einer Nachricht hat %2 Bytes, RabbitMQ überträgt aber höchstens %3.</translation>
    </message>
    <message>
        <source>A message has no topic to name its queue.</source>
        <translation>Eine Nachricht hat kein Topic, das ihre Queue benennt.</translation>
    </message>
    <message>
        <source>The broker takes no messages now: %1</source>
        <translation>Der Broker nimmt zurzeit keine Nachrichten an: %1</translation>
    </message>
    <message>
        <source>Free its memory or disk, for instance by consuming what waits.</source>
        <translation>Schaffen Sie Platz in seinem Arbeitsspeicher oder auf seinem Datenträger, etwa indem Sie wartende Nachrichten abholen.</translation>
    </message>
    <message>
        <source>The queue %1 was deleted.</source>
        <translation>Die Queue %1 wurde gelöscht.</translation>
    </message>
    <message>
        <source>No queue is bound to the exchange %1 for the routing key %2.</source>
        <translation>An den Exchange %1 ist für den Routing-Schlüssel %2 keine Queue gebunden.</translation>
    </message>
    <message>
        <source>Bind one, or give the exchange an alternate exchange.</source>
        <translation>Binden Sie eine, oder geben Sie dem Exchange einen Alternate Exchange.</translation>
    </message>
    <message>
        <source>The broker did not take a message.</source>
        <translation>Der Broker hat eine Nachricht nicht angenommen.</translation>
    </message>
    <message>
        <source>Check whether its queue is full.</source>
        <translation>Prüfen Sie, ob ihre Queue voll ist.</translation>
    </message>
    <message>
        <source>Messages wait in the queue %1, but the broker sends none.</source>
        <translation>In der Queue %1 warten Nachrichten, aber der Broker sendet keine.</translation>
    </message>
    <message>
        <source>Check whether another consumer has the queue to itself.</source>
        <translation>Prüfen Sie, ob ein anderer Consumer die Queue exklusiv belegt.</translation>
    </message>
    <message>
        <source>There is no queue %1.</source>
        <translation>Es gibt keine Queue %1.</translation>
    </message>
    <message>
        <source>Check the name and the virtual host. To read from an exchange, set the object&apos;s &quot;exchange&quot;.</source>
        <translation>Prüfen Sie den Namen und den virtuellen Host. Um von einem Exchange zu lesen, setzen Sie „exchange“ des Objekts.</translation>
    </message>
    <message>
        <source>The queue %1 had been deleted, so messages that were sent meanwhile are missing.</source>
        <translation>Die Queue %1 war gelöscht worden, daher fehlen die Nachrichten, die in der Zwischenzeit gesendet wurden.</translation>
    </message>
    <message>
        <source>The broker ended the subscription to the queue %1.</source>
        <translation>Der Broker hat das Abonnement der Queue %1 beendet.</translation>
    </message>
    <message>
        <source>The queue was deleted, or its node is down.</source>
        <translation>Die Queue wurde gelöscht, oder ihr Knoten ist ausgefallen.</translation>
    </message>
    <message>
        <source>The Reader&apos;s name in its own workspace.</source>
        <translation>Der Name des Readers in seinem eigenen Arbeitsbereich.</translation>
    </message>
    <message>
        <source>A folder that both machines reach. Give this or a URL.</source>
        <translation>Ein Ordner, den beide Rechner erreichen. Geben Sie ihn oder eine URL an.</translation>
    </message>
    <message>
        <source>It starts with s3:// or sftp://.</source>
        <translation>Sie beginnt mit s3:// oder sftp://.</translation>
    </message>
    <message>
        <source>Saved connection</source>
        <translation>Gespeicherte Verbindung</translation>
    </message>
    <message>
        <source>The name of one of the type Files, in place of a folder or URL.</source>
        <translation>Der Name einer Verbindung vom Typ „Dateien“, anstelle eines Ordners oder einer URL.</translation>
    </message>
    <message>
        <source>A job in another network</source>
        <translation>Ein Job in einem anderen Netz</translation>
    </message>
    <message>
        <source>The change logs that a Reader elsewhere ships through a folder, S3 or SFTP</source>
        <translation>Die Änderungsprotokolle, die ein entfernter Reader über einen Ordner, S3 oder SFTP versendet</translation>
    </message>
    <message>
        <source>A **Reader** beside the source ships its change logs, signed and encrypted, to a store that both sides reach. Neither side accepts a connection, and this one needs no credentials for the source.

1. On the Reader&apos;s machine, give its job the same store, under *Settings, Shipping*, or as `logs.ship` in its file.
2. Enter that job&apos;s name and the store here.
3. *Next* pairs the two: both show a fingerprint for you to compare.</source>
        <translation>Ein **Reader** nahe der Quelle versendet seine Änderungsprotokolle signiert und verschlüsselt an einen Speicher, den beide Seiten erreichen. Keine Seite nimmt Verbindungen an, und diese hier braucht keine Zugangsdaten für die Quelle.

1. Geben Sie dem Job auf dem Rechner des Readers denselben Speicher, unter *Einstellungen, Versand* oder als `logs.ship` in seiner Datei.
2. Tragen Sie hier den Namen dieses Jobs und den Speicher ein.
3. *Weiter* koppelt die beiden: Beide zeigen einen Fingerabdruck, den Sie vergleichen.</translation>
    </message>
    <message>
        <source>DuckDB cannot be loaded: %1</source>
        <translation>DuckDB lässt sich nicht laden: %1</translation>
    </message>
    <message>
        <source>Install Penstock again.</source>
        <translation>Installieren Sie Penstock erneut.</translation>
    </message>
    <message>
        <source>Another member of the group changed the table during this load.</source>
        <translation>Ein anderes Mitglied der Gruppe hat die Tabelle während dieses Ladevorgangs geändert.</translation>
    </message>
    <message>
        <source>Other members of the group may have loaded newer versions of these rows, and the table cannot tell.</source>
        <translation>Andere Mitglieder der Gruppe haben vielleicht neuere Versionen dieser Zeilen geladen, und an der Tabelle lässt sich das nicht erkennen.</translation>
    </message>
    <message>
        <source>It can if it has &quot;_offset&quot;, flags its deleted rows, and no write step drops rows. Otherwise read the topic again, with a new group and into a new table.</source>
        <translation>Erkennbar ist es, wenn sie „_offset“ hat, gelöschte Zeilen markiert und kein Schritt beim Schreiben Zeilen entfernt. Lesen Sie das Topic andernfalls erneut, mit einer neuen Gruppe und in eine neue Tabelle.</translation>
    </message>
    <message>
        <source>A certificate or key cannot be used: %1</source>
        <translation>Ein Zertifikat oder Schlüssel lässt sich nicht verwenden: %1</translation>
    </message>
    <message>
        <source>They must be in the PEM format. Check &quot;passphrase&quot; if the key has one.</source>
        <translation>Sie müssen im PEM-Format vorliegen. Prüfen Sie „passphrase“, falls der Schlüssel eine hat.</translation>
    </message>
    <message>
        <source>The brokers hung up.</source>
        <translation>Die Broker haben die Verbindung getrennt.</translation>
    </message>
    <message>
        <source>For brokers without TLS, set &quot;tls&quot; to off.</source>
        <translation>Setzen Sie für Broker ohne TLS „tls“ auf off.</translation>
    </message>
    <message>
        <source>The brokers may want TLS, or a sign-in.</source>
        <translation>Die Broker verlangen vielleicht TLS oder eine Anmeldung.</translation>
    </message>
    <message>
        <source>List topics</source>
        <translation>Topics auflisten</translation>
    </message>
    <message>
        <source>The cluster has no topic that this user may see.</source>
        <translation>Der Cluster hat kein Topic, das dieser Benutzer sehen darf.</translation>
    </message>
    <message>
        <source>Create the topic, and allow the user Describe on it.</source>
        <translation>Legen Sie das Topic an, und geben Sie dem Benutzer dafür das Recht Describe.</translation>
    </message>
    <message>
        <source>key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>timestamp</source>
        <translation>Zeitstempel</translation>
    </message>
    <message>
        <source>Sign-in</source>
        <translation>Anmeldung</translation>
    </message>
    <message>
        <source>Used if there is a user. For oauth, the user and password are the client&apos;s id and secret.</source>
        <translation>Gilt, wenn ein Benutzer angegeben ist. Bei oauth sind Benutzer und Passwort die ID und das Geheimnis des Clients.</translation>
    </message>
    <message>
        <source>Consumer group</source>
        <translation>Consumer-Gruppe</translation>
    </message>
    <message>
        <source>Its members share the partitions. Without one, each object has a group to itself.</source>
        <translation>Ihre Mitglieder teilen sich die Partitionen. Ohne Angabe hat jedes Objekt eine eigene Gruppe.</translation>
    </message>
    <message>
        <source>Session timeout</source>
        <translation>Zeitlimit der Sitzung</translation>
    </message>
    <message>
        <source>How long the group waits for a member that has gone silent.</source>
        <translation>Wie lange die Gruppe auf ein Mitglied wartet, das sich nicht mehr meldet.</translation>
    </message>
    <message>
        <source>auto verifies all brokers that are not on this machine.</source>
        <translation>auto prüft die Zertifikate aller Broker, die nicht auf diesem Rechner laufen.</translation>
    </message>
    <message>
        <source>Topics in an Apache Kafka cluster</source>
        <translation>Topics in einem Apache-Kafka-Cluster</translation>
    </message>
    <message>
        <source>Name one or more brokers; Penstock learns of the others from them. Brokers on other machines must show a valid TLS certificate, unless TLS is set to off. An API key and its secret are the user and the password.

**As a source**, the user needs `Describe` and `Read` on the topics, and `Read` on the consumer group. Unless you name one, the groups start with `penstock.`.

**As a destination**, it needs `Describe` and `Write` on the topics, which must exist.</source>
        <translation>Nennen Sie einen oder mehrere Broker; von ihnen erfährt Penstock die übrigen. Broker auf anderen Rechnern müssen ein gültiges TLS-Zertifikat vorweisen, sofern TLS nicht auf off steht. Ein API-Schlüssel und sein Geheimnis sind Benutzer und Passwort.

**Als Quelle**: Der Benutzer braucht `Describe` und `Read` für die Topics und `Read` für die Consumer-Gruppe. Wenn Sie keine nennen, beginnen die Namen der Gruppen mit `penstock.`.

**Als Ziel**: Er braucht `Describe` und `Write` für die Topics, die bereits vorhanden sein müssen.</translation>
    </message>
    <message>
        <source>The bootstrap servers, with commas between them.</source>
        <translation>Die Bootstrap-Server, durch Kommas getrennt.</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>Topic</translation>
    </message>
    <message>
        <source>Start at</source>
        <translation>Beginnen bei</translation>
    </message>
    <message>
        <source>Where a group that is new to the topic begins.</source>
        <translation>Wo eine Gruppe beginnt, die das Topic zum ersten Mal liest.</translation>
    </message>
    <message>
        <source>Tested against librdkafka&apos;s mock cluster, and never against a real broker. TLS and SASL met a stand-in in front of the mock.</source>
        <translation>Mit dem Mock-Cluster von librdkafka getestet, nie mit einem echten Broker. TLS und SASL wurden mit einer Nachbildung vor dem Mock getestet.</translation>
    </message>
    <message>
        <source>Check the user, the password and &quot;sasl&quot;.</source>
        <translation>Prüfen Sie den Benutzer, das Passwort und „sasl“.</translation>
    </message>
    <message>
        <source>Kafka reports: %1.</source>
        <translation>Kafka meldet: %1.</translation>
    </message>
    <message>
        <source>There is no topic %1.</source>
        <translation>Es gibt kein Topic %1.</translation>
    </message>
    <message>
        <source>Check the name, or create the topic. Penstock creates none.</source>
        <translation>Prüfen Sie den Namen, oder legen Sie das Topic an. Penstock legt keine an.</translation>
    </message>
    <message>
        <source>This user may not use the topic %1.</source>
        <translation>Dieser Benutzer darf das Topic %1 nicht verwenden.</translation>
    </message>
    <message>
        <source>Allow it Describe, and Read or Write.</source>
        <translation>Geben Sie ihm die Rechte Describe sowie Read oder Write.</translation>
    </message>
    <message>
        <source>This user may not use the group %1.</source>
        <translation>Dieser Benutzer darf die Gruppe %1 nicht verwenden.</translation>
    </message>
    <message>
        <source>Allow it Read on that group, or set &quot;group&quot; to one that it may use.</source>
        <translation>Geben Sie ihm das Recht Read für diese Gruppe, oder setzen Sie „group“ auf eine, die er verwenden darf.</translation>
    </message>
    <message>
        <source>Allow the user Write on the topic, and before Kafka 2.8 IdempotentWrite on the cluster.</source>
        <translation>Geben Sie dem Benutzer das Recht Write für das Topic und vor Kafka 2.8 auch IdempotentWrite für den Cluster.</translation>
    </message>
    <message>
        <source>A message is larger than the topic %1 takes.</source>
        <translation>Eine Nachricht ist größer, als das Topic %1 erlaubt.</translation>
    </message>
    <message>
        <source>Raise the topic&apos;s max.message.bytes.</source>
        <translation>Erhöhen Sie max.message.bytes des Topics.</translation>
    </message>
    <message>
        <source>A compacted topic wants a key, and a topic may limit how old a message&apos;s time is.</source>
        <translation>Ein kompaktiertes Topic verlangt einen Schlüssel, und ein Topic kann begrenzen, wie alt der Zeitstempel einer Nachricht sein darf.</translation>
    </message>
    <message>
        <source>The brokers do not answer. %1</source>
        <translation>Die Broker antworten nicht. %1</translation>
    </message>
    <message>
        <source>Check the URL, and that this machine reaches each broker by the address that it advertises.</source>
        <translation>Prüfen Sie die URL und ob dieser Rechner jeden Broker unter der Adresse erreicht, die der Broker bekannt gibt.</translation>
    </message>
    <message>
        <source>The URL asks for TLS, but &quot;tls&quot; is off.</source>
        <translation>Die URL verlangt TLS, aber „tls“ steht auf off.</translation>
    </message>
    <message>
        <source>Set &quot;tls&quot; to verify.</source>
        <translation>Setzen Sie „tls“ auf verify.</translation>
    </message>
    <message>
        <source>Set &quot;user&quot; and &quot;password&quot;. For OAuth they are the client&apos;s id and secret.</source>
        <translation>Setzen Sie „user“ und „password“. Bei OAuth sind das die ID und das Geheimnis des Clients.</translation>
    </message>
    <message>
        <source>OAuth needs a &quot;token_url&quot; that starts with https://.</source>
        <translation>OAuth braucht eine „token_url“, die mit https:// beginnt.</translation>
    </message>
    <message>
        <source>&quot;session_timeout&quot; is a length of time from 1s to 45s.</source>
        <translation>„session_timeout“ ist eine Dauer von 1s bis 45s.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be the name of a Kafka topic.</source>
        <translation>„%1“ kann nicht der Name eines Kafka-Topics sein.</translation>
    </message>
    <message>
        <source>It has up to 249 letters, digits, dots, dashes and underscores.</source>
        <translation>Er besteht aus bis zu 249 Buchstaben, Ziffern, Punkten, Bindestrichen und Unterstrichen.</translation>
    </message>
    <message>
        <source>Its offsets no longer mean what they did. Give the object a new name, to read the topic afresh into a new table.</source>
        <translation>Seine Offsets bedeuten nicht mehr dasselbe. Geben Sie dem Objekt einen neuen Namen, um das Topic von vorn in eine neue Tabelle zu lesen.</translation>
    </message>
    <message>
        <source>The brokers send nothing of the topic %1.</source>
        <translation>Die Broker senden nichts aus dem Topic %1.</translation>
    </message>
    <message>
        <source>Check that each partition has a leader, and that this machine reaches it.</source>
        <translation>Prüfen Sie, ob jede Partition einen Leader hat und ob dieser Rechner ihn erreicht.</translation>
    </message>
    <message>
        <source>The topic %1 was read from another cluster before.</source>
        <translation>Das Topic %1 wurde bisher aus einem anderen Cluster gelesen.</translation>
    </message>
    <message>
        <source>The topic %1 was deleted and made again.</source>
        <translation>Das Topic %1 wurde gelöscht und neu angelegt.</translation>
    </message>
    <message>
        <source>Partition %2 of the topic %1 ends at offset %3, but was read up to %4.</source>
        <translation>Partition %2 des Topics %1 endet bei Offset %3, wurde aber bis %4 gelesen.</translation>
    </message>
    <message>
        <source>Partition %2 of the topic %1 ends at offset %3, but the group has committed %4.</source>
        <translation>Partition %2 des Topics %1 endet bei Offset %3, die Gruppe hat aber %4 festgeschrieben.</translation>
    </message>
    <message>
        <source>Reset the group&apos;s offsets, or use another group.</source>
        <translation>Setzen Sie die Offsets der Gruppe zurück, oder verwenden Sie eine andere Gruppe.</translation>
    </message>
    <message>
        <source>Kafka removed offsets %3 to %4 of partition %2 of the topic %1 before they were read. Keep messages longer, or consume sooner.</source>
        <translation>Kafka hat die Offsets %3 bis %4 der Partition %2 des Topics %1 entfernt, bevor sie gelesen wurden. Bewahren Sie Nachrichten länger auf, oder holen Sie sie früher ab.</translation>
    </message>
    <message>
        <source>Kafka has lost messages of the topic %1 that were already read.</source>
        <translation>Kafka hat Nachrichten des Topics %1 verloren, die schon gelesen waren.</translation>
    </message>
    <message>
        <source>The brokers do not allow this &quot;session_timeout&quot;.</source>
        <translation>Die Broker erlauben diesen Wert für „session_timeout“ nicht.</translation>
    </message>
    <message>
        <source>Set it between their group.min.session.timeout.ms and group.max.session.timeout.ms.</source>
        <translation>Wählen Sie einen Wert zwischen group.min.session.timeout.ms und group.max.session.timeout.ms der Broker.</translation>
    </message>
    <message>
        <source>The offsets were stored, but not committed to the group. %1</source>
        <translation>Die Offsets wurden gespeichert, aber nicht in der Gruppe festgeschrieben. %1</translation>
    </message>
    <message>
        <source>The broker does not speak this version of MQTT.</source>
        <translation>Der Broker unterstützt diese Version von MQTT nicht.</translation>
    </message>
    <message>
        <source>Set &quot;version&quot; to %1.</source>
        <translation>Setzen Sie „version“ auf %1.</translation>
    </message>
    <message>
        <source>This system&apos;s libmosquitto was built without TLS.</source>
        <translation>Die libmosquitto dieses Systems wurde ohne TLS gebaut.</translation>
    </message>
    <message>
        <source>Another client has taken over this pipeline&apos;s session.</source>
        <translation>Ein anderer Client hat die Sitzung dieser Pipeline übernommen.</translation>
    </message>
    <message>
        <source>Check that no copy of this workspace is consuming.</source>
        <translation>Stellen Sie sicher, dass keine Kopie dieses Arbeitsbereichs Nachrichten abholt.</translation>
    </message>
    <message>
        <source>Have messages confirmed</source>
        <translation>Nachrichten bestätigen lassen</translation>
    </message>
    <message>
        <source>user property %1</source>
        <translation>User Property %1</translation>
    </message>
    <message>
        <source>user properties</source>
        <translation>User Properties</translation>
    </message>
    <message>
        <source>content type</source>
        <translation>Inhaltstyp</translation>
    </message>
    <message>
        <source>correlation data</source>
        <translation>Korrelationsdaten</translation>
    </message>
    <message>
        <source>Messages on an MQTT broker, such as Mosquitto</source>
        <translation>Nachrichten auf einem MQTT-Broker wie Mosquitto</translation>
    </message>
    <message>
        <source>Paste the broker&apos;s URL: `mqtts://` with TLS, `mqtt://` without. Sign in with a user and password, a client certificate, or neither.

**As a source**, Penstock subscribes at its first run, and from then on the broker keeps messages for it. Senders must use QoS 1 or 2 for that.

A broker drops messages past its limit, and tells no one. Mosquitto keeps 1,000: set `max_queued_messages 0` and `persistence true`.

**As a destination**, messages are published with QoS 1, and reach those who have subscribed.</source>
        <translation>Fügen Sie die URL des Brokers ein: `mqtts://` mit TLS, `mqtt://` ohne. Melden Sie sich mit Benutzer und Passwort, mit einem Client-Zertifikat oder ohne beides an.

**Als Quelle**: Penstock abonniert beim ersten Lauf, und von da an bewahrt der Broker Nachrichten für Penstock auf. Die Absender müssen dafür QoS 1 oder 2 verwenden.

Nachrichten über seiner Grenze verwirft ein Broker, ohne es zu melden. Mosquitto bewahrt 1.000 auf: Setzen Sie `max_queued_messages 0` und `persistence true`.

**Als Ziel**: Nachrichten werden mit QoS 1 veröffentlicht und erreichen alle, die sie abonniert haben.</translation>
    </message>
    <message>
        <source>mqtts:// uses TLS, and mqtt:// does not.</source>
        <translation>mqtts:// verwendet TLS, mqtt:// nicht.</translation>
    </message>
    <message>
        <source>MQTT version</source>
        <translation>MQTT-Version</translation>
    </message>
    <message>
        <source>3.1.1 carries only topics and bodies, and does not tell when it refuses a message.</source>
        <translation>3.1.1 überträgt nur Topics und Bodys und meldet nicht, wenn eine Nachricht abgelehnt wird.</translation>
    </message>
    <message>
        <source>+ stands for one level, and # for all the last ones.</source>
        <translation>+ steht für eine Ebene, # für alle restlichen.</translation>
    </message>
    <message>
        <source>A message has a key, header or property of %1 bytes, and MQTT carries %2.</source>
        <translation>Eine Nachricht hat einen Schlüssel, einen Header oder eine Property von %1 Bytes, MQTT überträgt aber höchstens %2.</translation>
    </message>
    <message>
        <source>A message is larger than the broker takes.</source>
        <translation>Eine Nachricht ist größer, als der Broker erlaubt.</translation>
    </message>
    <message>
        <source>Raise the broker&apos;s limit, such as Mosquitto&apos;s max_packet_size.</source>
        <translation>Erhöhen Sie die Grenze des Brokers, bei Mosquitto etwa max_packet_size.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a topic that MQTT can publish to.</source>
        <translation>„%1“ ist kein Topic, in dem MQTT veröffentlichen kann.</translation>
    </message>
    <message>
        <source>It must be text, without + or #.</source>
        <translation>Es muss Text sein, ohne + oder #.</translation>
    </message>
    <message>
        <source>The broker did not take a message for %1: %2</source>
        <translation>Der Broker hat eine Nachricht für %1 nicht angenommen: %2</translation>
    </message>
    <message>
        <source>Check that this user may publish to the topic.</source>
        <translation>Prüfen Sie, ob dieser Benutzer in dem Topic veröffentlichen darf.</translation>
    </message>
    <message>
        <source>The broker confirms no messages: it allows only QoS 0.</source>
        <translation>Der Broker bestätigt keine Nachrichten: Er erlaubt nur QoS 0.</translation>
    </message>
    <message>
        <source>Have it allow QoS 1, as with Mosquitto&apos;s max_qos.</source>
        <translation>Erlauben Sie dort QoS 1, bei Mosquitto etwa mit max_qos.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an MQTT topic filter.</source>
        <translation>„%1“ ist kein Topic-Filter für MQTT.</translation>
    </message>
    <message>
        <source>+ stands for one whole level and # for all the last ones, as in plant/+/readings or plant/#.</source>
        <translation>+ steht für eine ganze Ebene und # für alle restlichen, wie in plant/+/readings oder plant/#.</translation>
    </message>
    <message>
        <source>The broker refused the subscription to %1: %2</source>
        <translation>Der Broker hat das Abonnement von %1 abgelehnt: %2</translation>
    </message>
    <message>
        <source>Check that this user may subscribe to the topic.</source>
        <translation>Prüfen Sie, ob dieser Benutzer das Topic abonnieren darf.</translation>
    </message>
    <message>
        <source>The broker had lost this pipeline&apos;s session, so messages that were sent meanwhile are missing. Have the broker keep sessions on disk.</source>
        <translation>Der Broker hatte die Sitzung dieser Pipeline verloren, daher fehlen die Nachrichten, die in der Zwischenzeit gesendet wurden. Lassen Sie den Broker Sitzungen auf dem Datenträger speichern.</translation>
    </message>
    <message numerus="yes">
        <source>The broker keeps messages for only %n second(s) while Penstock is not connected.</source>
        <translation>
            <numerusform>Der Broker bewahrt Nachrichten nur %n Sekunde lang auf, während Penstock nicht verbunden ist.</numerusform>
            <numerusform>Der Broker bewahrt Nachrichten nur %n Sekunden lang auf, während Penstock nicht verbunden ist.</numerusform>
        </translation>
    </message>
    <message>
        <source>Messages on topics such as %1 were skipped. They came by an earlier filter, and do not match %2.</source>
        <translation>Nachrichten in Topics wie %1 wurden ausgelassen. Sie kamen über einen früheren Filter und passen nicht zu %2.</translation>
    </message>
    <message>
        <source>Connections per table</source>
        <translation>Verbindungen pro Tabelle</translation>
    </message>
    <message>
        <source>How many read one table side by side, within the pipeline&apos;s concurrency. auto goes by the table&apos;s size, the free cores and the distance.</source>
        <translation>Wie viele eine Tabelle gleichzeitig lesen, im Rahmen der Parallelität der Pipeline. auto richtet sich nach der Größe der Tabelle, den freien Kernen und der Entfernung.</translation>
    </message>
    <message>
        <source>Another connection sees other data.</source>
        <translation>Eine andere Verbindung sieht andere Daten.</translation>
    </message>
    <message>
        <source>&quot;parallel&quot; must be auto, or a number from 1 to %1.</source>
        <translation>„parallel“ muss auto oder eine Zahl von 1 bis %1 sein.</translation>
    </message>
    <message>
        <source>Write it as %1, with any password in &quot;password&quot;.</source>
        <translation>Schreiben Sie sie als %1; ein Passwort gehört in „password“.</translation>
    </message>
    <message>
        <source>The broker&apos;s URL cannot be read.</source>
        <translation>Die URL des Brokers ist nicht lesbar.</translation>
    </message>
    <message>
        <source>The host or port in the broker&apos;s URL cannot be read.</source>
        <translation>Der Host oder Port in der URL des Brokers ist nicht lesbar.</translation>
    </message>
    <message>
        <source>The URL names more than one host.</source>
        <translation>Die URL nennt mehr als einen Host.</translation>
    </message>
    <message>
        <source>The URL has a path. A topic belongs in the setting &quot;topic&quot;.</source>
        <translation>Die URL hat einen Pfad. Ein Topic gehört in die Einstellung „topic“.</translation>
    </message>
    <message>
        <source>There is a password, but no user.</source>
        <translation>Es gibt ein Passwort, aber keinen Benutzer.</translation>
    </message>
    <message>
        <source>Set &quot;user&quot;.</source>
        <translation>Setzen Sie „user“.</translation>
    </message>
    <message>
        <source>Keys and certificates (*.pem *.key *.crt);;All files (*)</source>
        <translation>Schlüssel und Zertifikate (*.pem *.key *.crt);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>If the URL names none.</source>
        <translation>Falls die URL keinen nennt.</translation>
    </message>
    <message>
        <source>If it is not in the certificate&apos;s file.</source>
        <translation>Falls er nicht in der Datei des Zertifikats steht.</translation>
    </message>
    <message>
        <source>The broker refused the sign-in: %1</source>
        <translation>Der Broker hat die Anmeldung abgelehnt: %1</translation>
    </message>
    <message>
        <source>Check the user and the password, or the client certificate.</source>
        <translation>Prüfen Sie Benutzer und Passwort oder das Client-Zertifikat.</translation>
    </message>
    <message>
        <source>The connection to the broker was lost: %1</source>
        <translation>Die Verbindung zum Broker ist abgebrochen: %1</translation>
    </message>
    <message>
        <source>Check that the broker is running.</source>
        <translation>Prüfen Sie, ob der Broker läuft.</translation>
    </message>
    <message>
        <source>The broker does not answer.</source>
        <translation>Der Broker antwortet nicht.</translation>
    </message>
    <message>
        <source>Check the host and port, that the broker is running, and that no firewall is in between.</source>
        <translation>Prüfen Sie Host und Port, ob der Broker läuft und ob eine Firewall dazwischenliegt.</translation>
    </message>
    <message>
        <source>%1 cannot be used.</source>
        <translation>%1 lässt sich nicht verwenden.</translation>
    </message>
    <message>
        <source>The broker&apos;s certificate is not trusted: %1</source>
        <translation>Das Zertifikat des Brokers ist nicht vertrauenswürdig: %1</translation>
    </message>
    <message>
        <source>Use the host name that the certificate bears. If its authority is a private one, set &quot;ca_file&quot; to that authority&apos;s certificate.</source>
        <translation>Verwenden Sie den Hostnamen, der im Zertifikat steht. Stammt es von einer privaten Zertifizierungsstelle, geben Sie deren Zertifikat als „ca_file“ an.</translation>
    </message>
    <message>
        <source>The broker wants a client certificate that it trusts: %1</source>
        <translation>Der Broker verlangt ein Client-Zertifikat, dem er vertraut: %1</translation>
    </message>
    <message>
        <source>Check &quot;certificate&quot; and &quot;certificate_key&quot;.</source>
        <translation>Prüfen Sie „certificate“ und „certificate_key“.</translation>
    </message>
    <message>
        <source>This system has no store of certificates.</source>
        <translation>Dieses System hat keinen Zertifikatsspeicher.</translation>
    </message>
    <message>
        <source>Install the package ca-certificates, or set &quot;ca_file&quot;.</source>
        <translation>Installieren Sie das Paket ca-certificates, oder setzen Sie „ca_file“.</translation>
    </message>
    <message>
        <source>Certificates are set, but the connection would not use TLS.</source>
        <translation>Es sind Zertifikate angegeben, aber die Verbindung würde kein TLS verwenden.</translation>
    </message>
    <message>
        <source>There is a key, but no client certificate.</source>
        <translation>Es gibt einen Schlüssel, aber kein Client-Zertifikat.</translation>
    </message>
    <message>
        <source>Set &quot;certificate&quot;.</source>
        <translation>Setzen Sie „certificate“.</translation>
    </message>
    <message>
        <source>It must hold certificates in the PEM format.</source>
        <translation>Die Datei muss Zertifikate im PEM-Format enthalten.</translation>
    </message>
    <message>
        <source>It must hold the certificate&apos;s key in the PEM format. Check &quot;passphrase&quot; if it has one.</source>
        <translation>Die Datei muss den Schlüssel des Zertifikats im PEM-Format enthalten. Prüfen Sie „passphrase“, falls er eine hat.</translation>
    </message>
    <message>
        <source>Reach the broker</source>
        <translation>Broker erreichen</translation>
    </message>
    <message>
        <source>Verify certificates</source>
        <translation>Zertifikate prüfen</translation>
    </message>
    <message>
        <source>Rounded down to seconds.</source>
        <translation>Auf Sekunden abgerundet.</translation>
    </message>
    <message>
        <source>Rounded down to milliseconds.</source>
        <translation>Auf Millisekunden abgerundet.</translation>
    </message>
    <message>
        <source>retain</source>
        <translation>Retain</translation>
    </message>
    <message>
        <source>retain, response topic, expiry</source>
        <translation>Retain, Antwort-Topic, Ablaufzeit</translation>
    </message>
    <message>
        <source>Left out: there is no place for it.</source>
        <translation>Entfällt: Es gibt keinen Platz dafür.</translation>
    </message>
    <message>
        <source>Left out unless it is plain text.</source>
        <translation>Entfällt, sofern es kein reiner Text ist.</translation>
    </message>
    <message>
        <source>The message is refused unless it is plain text.</source>
        <translation>Die Nachricht wird abgelehnt, sofern dieser Teil kein reiner Text ist.</translation>
    </message>
    <message>
        <source>The message&apos;s own topic is not kept.</source>
        <translation>Das eigene Topic der Nachricht bleibt nicht erhalten.</translation>
    </message>
    <message>
        <source>Characters that a topic cannot have there are replaced.</source>
        <translation>Zeichen, die ein Topic dort nicht haben darf, werden ersetzt.</translation>
    </message>
    <message>
        <source>Numbers, tables and the like arrive as text.</source>
        <translation>Zahlen, Tabellen und Ähnliches kommen als Text an.</translation>
    </message>
    <message>
        <source>CC and BCC are left out.</source>
        <translation>CC und BCC entfallen.</translation>
    </message>
    <message>
        <source>A tombstone becomes an empty body.</source>
        <translation>Ein Tombstone wird zu einem leeren Body.</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Content type</source>
        <translation>Inhaltstyp</translation>
    </message>
    <message>
        <source>Correlation id</source>
        <translation>Korrelations-ID</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Sonstiges</translation>
    </message>
    <message>
        <source>Left out.</source>
        <translation>Entfällt.</translation>
    </message>
    <message>
        <source>A logged message is damaged, or of a newer format.</source>
        <translation>Eine protokollierte Nachricht ist beschädigt oder hat ein neueres Format.</translation>
    </message>
    <message>
        <source>Use the release of Penstock that logged it, or a newer one.</source>
        <translation>Verwenden Sie die Version von Penstock, die sie protokolliert hat, oder eine neuere.</translation>
    </message>
    <message>
        <source>A tombstone deletes a row only if the object&apos;s key is &quot;_key&quot; and it has no other deleted flag.</source>
        <translation>Ein Tombstone löscht eine Zeile nur, wenn der Schlüssel des Objekts „_key“ ist und es keine andere Löschmarkierung hat.</translation>
    </message>
    <message>
        <source>The message is not UTF-8 text, or has NUL bytes.</source>
        <translation>Die Nachricht ist kein UTF-8-Text oder enthält NUL-Bytes.</translation>
    </message>
    <message>
        <source>The message has no key.</source>
        <translation>Die Nachricht hat keinen Schlüssel.</translation>
    </message>
    <message>
        <source>Messages that cannot be read: %1. The first: %2</source>
        <translation>Nicht lesbare Nachrichten: %1. Die erste: %2</translation>
    </message>
    <message>
        <source>The message is compressed.</source>
        <translation>Die Nachricht ist komprimiert.</translation>
    </message>
    <message>
        <source>The message is empty.</source>
        <translation>Die Nachricht ist leer.</translation>
    </message>
    <message>
        <source>The message is larger than the limit of %1 MB.</source>
        <translation>Die Nachricht ist größer als die Grenze von %1 MB.</translation>
    </message>
    <message>
        <source>Values in the row: %1. Names in &quot;columns&quot;: %2.</source>
        <translation>Werte in der Zeile: %1. Namen in „columns“: %2.</translation>
    </message>
    <message>
        <source>The message has only a header. If that is its data, set the object&apos;s &quot;columns&quot;.</source>
        <translation>Die Nachricht hat nur eine Kopfzeile. Wenn das ihre Daten sind, setzen Sie „columns“ des Objekts.</translation>
    </message>
    <message>
        <source>The message has no records.</source>
        <translation>Die Nachricht enthält keine Datensätze.</translation>
    </message>
    <message>
        <source>text and raw keep each body whole, in one column of text or bytes.</source>
        <translation>text und raw übernehmen jeden Body als Ganzes, in einer Spalte mit Text bzw. Bytes.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>CSV: their names, if the messages have no header.</source>
        <translation>CSV: ihre Namen, wenn die Nachrichten keine Kopfzeile haben.</translation>
    </message>
    <message>
        <source>The most messages in one change log.</source>
        <translation>Die Höchstzahl von Nachrichten in einem Änderungsprotokoll.</translation>
    </message>
    <message>
        <source>Batch wait</source>
        <translation>Wartezeit des Stapels</translation>
    </message>
    <message>
        <source>How long a message waits for others to join its change log.</source>
        <translation>Wie lange eine Nachricht auf weitere für dasselbe Änderungsprotokoll wartet.</translation>
    </message>
    <message>
        <source>A batch&apos;s &quot;size&quot; is a whole number from 1 to %1.</source>
        <translation>„size“ eines Stapels ist eine ganze Zahl von 1 bis %1.</translation>
    </message>
    <message>
        <source>A batch&apos;s &quot;wait&quot; is a length of time up to %1s, such as 400ms or 5s.</source>
        <translation>„wait“ eines Stapels ist eine Dauer bis %1s, etwa 400ms oder 5s.</translation>
    </message>
    <message>
        <source>A topic cannot have %1 filled in.</source>
        <translation>In ein Topic lässt sich %1 nicht einsetzen.</translation>
    </message>
    <message>
        <source>Write {object} for the object&apos;s name, or in a passthrough job {topic}.</source>
        <translation>Schreiben Sie {object} für den Namen des Objekts oder in einem Passthrough-Job {topic}.</translation>
    </message>
    <message>
        <source>Only the messages of a passthrough job have a {topic}.</source>
        <translation>Nur die Nachrichten eines Passthrough-Jobs haben ein {topic}.</translation>
    </message>
    <message>
        <source>Write {object} for the object&apos;s name.</source>
        <translation>Schreiben Sie {object} für den Namen des Objekts.</translation>
    </message>
    <message>
        <source>control characters</source>
        <translation>Steuerzeichen</translation>
    </message>
    <message>
        <source>%1 cannot send to a topic with %2.</source>
        <translation>%1 kann nicht an ein Topic senden, das %2 enthält.</translation>
    </message>
    <message>
        <source>Name one topic, such as shop.{object}.</source>
        <translation>Nennen Sie ein einzelnes Topic, etwa shop.{object}.</translation>
    </message>
    <message>
        <source>%1 keeps such topics for itself.</source>
        <translation>%1 reserviert solche Topics für sich.</translation>
    </message>
    <message>
        <source>Name another.</source>
        <translation>Nennen Sie ein anderes.</translation>
    </message>
    <message>
        <source>A topic of %1 has at most %2 bytes.</source>
        <translation>Ein Topic hat bei %1 höchstens %2 Bytes.</translation>
    </message>
    <message>
        <source>%1 is not plain text, so %2 cannot carry it. &quot;unfit_parts: leave_out&quot; sends such messages without it.</source>
        <translation>%1 ist kein reiner Text, daher kann %2 diesen Teil nicht übertragen. „unfit_parts: leave_out“ sendet solche Nachrichten ohne ihn.</translation>
    </message>
    <message>
        <source>The key</source>
        <translation>Der Schlüssel</translation>
    </message>
    <message>
        <source>The id</source>
        <translation>Die ID</translation>
    </message>
    <message>
        <source>The content type</source>
        <translation>Der Inhaltstyp</translation>
    </message>
    <message>
        <source>The header &quot;%1&quot;</source>
        <translation>Der Header „%1“</translation>
    </message>
    <message>
        <source>Messages sent without their key, which %1 cannot carry: %2.</source>
        <translation>Nachrichten, die ohne ihren Schlüssel gesendet wurden, weil %1 ihn nicht übertragen kann: %2.</translation>
    </message>
    <message>
        <source>Messages sent without their headers, which %1 cannot carry: %2.</source>
        <translation>Nachrichten, die ohne ihre Header gesendet wurden, weil %1 diese nicht übertragen kann: %2.</translation>
    </message>
    <message>
        <source>Messages sent without their id, which %1 cannot carry: %2.</source>
        <translation>Nachrichten, die ohne ihre ID gesendet wurden, weil %1 sie nicht übertragen kann: %2.</translation>
    </message>
    <message>
        <source>Messages sent without their content type, which %1 cannot carry: %2.</source>
        <translation>Nachrichten, die ohne ihren Inhaltstyp gesendet wurden, weil %1 ihn nicht übertragen kann: %2.</translation>
    </message>
    <message>
        <source>Messages sent without their correlation id, which %1 cannot carry: %2.</source>
        <translation>Nachrichten, die ohne ihre Korrelations-ID gesendet wurden, weil %1 sie nicht übertragen kann: %2.</translation>
    </message>
    <message>
        <source>Messages sent without their time, which %1 cannot carry: %2.</source>
        <translation>Nachrichten, die ohne ihren Zeitstempel gesendet wurden, weil %1 ihn nicht übertragen kann: %2.</translation>
    </message>
    <message>
        <source>Messages whose time was rounded down to what %1 can carry: %2.</source>
        <translation>Nachrichten, deren Zeitstempel auf die Genauigkeit von %1 abgerundet wurde: %2.</translation>
    </message>
    <message>
        <source>Tombstones sent with an empty body, since %1 has none: %2.</source>
        <translation>Tombstones, die mit leerem Body gesendet wurden, weil %1 keine Tombstones kennt: %2.</translation>
    </message>
    <message>
        <source>Messages sent without their header CC or BCC, by which %1 would route them: %2.</source>
        <translation>Nachrichten, die ohne ihren Header CC oder BCC gesendet wurden, weil %1 sie danach weiterleiten würde: %2.</translation>
    </message>
    <message>
        <source>Messages sent without parts that are not plain text, which %1 cannot carry: %2.</source>
        <translation>Nachrichten, die ohne Teile gesendet wurden, die kein reiner Text sind und die %1 nicht übertragen kann: %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; and &quot;%2&quot; would have the same topic.</source>
        <translation>„%1“ und „%2“ hätten dasselbe Topic.</translation>
    </message>
    <message>
        <source>Give one of them another name, or a pipeline of its own.</source>
        <translation>Geben Sie einem davon einen anderen Namen oder eine eigene Pipeline.</translation>
    </message>
    <message>
        <source>Have the destination take them.</source>
        <translation>Sorgen Sie dafür, dass das Ziel sie annimmt.</translation>
    </message>
    <message>
        <source>For a deleted row</source>
        <translation>Bei einer gelöschten Zeile</translation>
    </message>
    <message>
        <source>&quot;mark&quot; sends its key, marked as deleted. A tombstone has no body, so that a compacted topic forgets the key.</source>
        <translation>„mark“ sendet ihren Schlüssel, als gelöscht markiert. Ein Tombstone hat keinen Body, sodass ein kompaktiertes Topic den Schlüssel vergisst.</translation>
    </message>
    <message>
        <source>Keys and headers that are not text</source>
        <translation>Schlüssel und Header, die kein Text sind</translation>
    </message>
    <message>
        <source>In a passthrough job: refuse such a message, or send it without them.</source>
        <translation>In einem Passthrough-Job: eine solche Nachricht ablehnen oder ohne diese Teile senden.</translation>
    </message>
    <message>
        <source>The messages after it wait. Have the destination take it, or set &quot;on_error: dead_letter&quot; to set it aside.</source>
        <translation>Die folgenden Nachrichten warten. Sorgen Sie dafür, dass das Ziel diese annimmt, oder legen Sie sie mit „on_error: dead_letter“ beiseite.</translation>
    </message>
    <message>
        <source>Another member of the group is loading the table.</source>
        <translation>Ein anderes Mitglied der Gruppe lädt gerade die Tabelle.</translation>
    </message>
    <message>
        <source>This would take away rows that other members of the group have loaded.</source>
        <translation>Das würde Zeilen entfernen, die andere Mitglieder der Gruppe geladen haben.</translation>
    </message>
    <message>
        <source>Other members of the group fill the table with the key (%1).</source>
        <translation>Andere Mitglieder der Gruppe füllen die Tabelle mit dem Schlüssel (%1).</translation>
    </message>
    <message>
        <source>Give all agents the same pipeline file.</source>
        <translation>Geben Sie allen Agenten dieselbe Pipeline-Datei.</translation>
    </message>
    <message>
        <source>The table was dropped or restored during this load.</source>
        <translation>Die Tabelle wurde während dieses Ladevorgangs gelöscht oder wiederhergestellt.</translation>
    </message>
    <message>
        <source>Sync again. Agents must not run on copies of one workspace.</source>
        <translation>Gleichen Sie erneut ab. Agenten dürfen nicht auf Kopien desselben Arbeitsbereichs laufen.</translation>
    </message>
    <message>
        <source>The source of &quot;%1&quot; is in another network, so there is nothing here to compare with.</source>
        <translation>Die Quelle von „%1“ liegt in einem anderen Netz, daher gibt es hier nichts zum Vergleichen.</translation>
    </message>
    <message>
        <source>A re-sync has the Reader read an object whole, and mends what differs.</source>
        <translation>Beim Neuladen liest der Reader ein Objekt ganz, und Abweichungen werden behoben.</translation>
    </message>
    <message>
        <source>A consumer with a &quot;group&quot; cannot be verified.</source>
        <translation>Ein Consumer mit „group“ lässt sich nicht verifizieren.</translation>
    </message>
    <message>
        <source>It has received nothing yet.</source>
        <translation>Es wurde noch nichts empfangen.</translation>
    </message>
    <message>
        <source>Queues</source>
        <translation>Warteschlangen</translation>
    </message>
    <message>
        <source>Tested against a mock server</source>
        <translation>Mit einem Mock-Server getestet</translation>
    </message>
    <message>
        <source>A consumer has no &quot;%1&quot;: it takes every message.</source>
        <translation>Ein Consumer hat kein „%1“: Er nimmt jede Nachricht an.</translation>
    </message>
    <message>
        <source>A passthrough job leaves messages as they are, so &quot;%1&quot; can have no format, key, types, fields or steps.</source>
        <translation>Ein Passthrough-Job lässt Nachrichten unverändert, daher kann „%1“ weder Format, Schlüssel, Typen, Felder noch Schritte haben.</translation>
    </message>
    <message>
        <source>Only a Writer, a webhook or a consumer can be disabled. Pause this pipeline instead.</source>
        <translation>Nur ein Writer, ein Webhook oder ein Consumer lässt sich deaktivieren. Pausieren Sie diese Pipeline stattdessen.</translation>
    </message>
    <message>
        <source>Only a queue&apos;s messages can be passed through.</source>
        <translation>Nur die Nachrichten einer Queue lassen sich durchreichen.</translation>
    </message>
    <message>
        <source>Heartbeat</source>
        <translation>Lebenszeichen</translation>
    </message>
    <message>
        <source>How often Writers hear of this job. After three that are missed, they show it as overdue.</source>
        <translation>Wie oft Writer von diesem Job hören. Bleiben drei Lebenszeichen aus, zeigen sie ihn als überfällig an.</translation>
    </message>
    <message>
        <source>Heartbeats must be at least a second apart.</source>
        <translation>Zwischen Lebenszeichen muss mindestens eine Sekunde liegen.</translation>
    </message>
    <message>
        <source>Give the store as a &quot;path&quot;, a &quot;url&quot; or a saved connection: one of them.</source>
        <translation>Geben Sie den Speicher auf genau eine Weise an: als „path“, als „url“ oder als gespeicherte Verbindung.</translation>
    </message>
    <message>
        <source>A queue&apos;s object has no &quot;cursor&quot;, &quot;where&quot;, &quot;lookback&quot;, &quot;sweep&quot; or compare sync: it takes every message.</source>
        <translation>Das Objekt einer Queue hat weder „cursor“, „where“, „lookback“, „sweep“ noch einen Abgleich per Vergleich: Es nimmt jede Nachricht an.</translation>
    </message>
    <message>
        <source>A queue cannot be read again, so it has no full sync. Remove &quot;sync&quot;.</source>
        <translation>Eine Queue lässt sich nicht erneut lesen und hat daher keinen vollständigen Abgleich. Entfernen Sie „sync“.</translation>
    </message>
    <message>
        <source>Messages that cannot be read are among the dead letters. The first: %1</source>
        <translation>Nicht lesbare Nachrichten liegen bei den Rückläufern. Die erste: %1</translation>
    </message>
    <message>
        <source>With a &quot;group&quot;, the change logs must have &quot;%1&quot; as it is, to tell which messages a table has.</source>
        <translation>Mit „group“ müssen die Änderungsprotokolle „%1“ unverändert enthalten, damit erkennbar ist, welche Nachrichten eine Tabelle hat.</translation>
    </message>
    <message>
        <source>Drop or change it in a write step instead, or remove &quot;group&quot;.</source>
        <translation>Entfernen oder ändern Sie das Feld stattdessen in einem Schritt beim Schreiben, oder entfernen Sie „group“.</translation>
    </message>
    <message>
        <source>With a &quot;group&quot;, read steps cannot drop rows of an object that has deletes.</source>
        <translation>Mit „group“ dürfen Schritte beim Lesen keine Zeilen eines Objekts entfernen, bei dem es Löschungen gibt.</translation>
    </message>
    <message>
        <source>Move those steps to the write side, or remove &quot;group&quot;.</source>
        <translation>Führen Sie diese Schritte beim Schreiben aus, oder entfernen Sie „group“.</translation>
    </message>
    <message>
        <source>The write steps need all of the object&apos;s rows, and a member of a group has only its share.</source>
        <translation>Die Schritte beim Schreiben brauchen alle Zeilen des Objekts, ein Mitglied einer Gruppe hat aber nur seinen Anteil.</translation>
    </message>
    <message>
        <source>Keep the object&apos;s key and do without an After block, or remove &quot;group&quot;.</source>
        <translation>Behalten Sie den Schlüssel des Objekts bei und verzichten Sie auf einen After-Block, oder entfernen Sie „group“.</translation>
    </message>
    <message>
        <source>Each member of a group has the change logs of only its own share of the rows.</source>
        <translation>Jedes Mitglied einer Gruppe hat nur die Änderungsprotokolle seines eigenen Anteils der Zeilen.</translation>
    </message>
    <message>
        <source>Out of the group until its change logs can be loaded. %1</source>
        <translation>Nicht in der Gruppe, bis sich seine Änderungsprotokolle laden lassen. %1</translation>
    </message>
    <message>
        <source>Another process is storing this object&apos;s messages.</source>
        <translation>Ein anderer Prozess speichert gerade die Nachrichten dieses Objekts.</translation>
    </message>
    <message>
        <source>If the field comes only in later messages, list it under &quot;types&quot;.</source>
        <translation>Wenn das Feld erst in späteren Nachrichten vorkommt, führen Sie es unter „types“ auf.</translation>
    </message>
    <message>
        <source>%1, partition %2, offset %3</source>
        <translation>%1, Partition %2, Offset %3</translation>
    </message>
    <message>
        <source>(hashed)</source>
        <translation>(gehasht)</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is paused now, but its consumer has not ended.</source>
        <translation>„%1“ ist jetzt pausiert, aber der Consumer ist noch nicht beendet.</translation>
    </message>
    <message>
        <source>Try again in a moment.</source>
        <translation>Versuchen Sie es gleich noch einmal.</translation>
    </message>
    <message>
        <source>A message cannot be edited.</source>
        <translation>Eine Nachricht lässt sich nicht bearbeiten.</translation>
    </message>
    <message>
        <source>Change how the object reads it, or drop it.</source>
        <translation>Ändern Sie, wie das Objekt sie liest, oder verwerfen Sie sie.</translation>
    </message>
    <message>
        <source>Drop it, or add that object again.</source>
        <translation>Verwerfen Sie den Rückläufer, oder fügen Sie das Objekt wieder hinzu.</translation>
    </message>
    <message>
        <source>The pipeline would feed itself: it sends to &quot;%1&quot;, which &quot;%2&quot; reads.</source>
        <translation>Die Pipeline würde sich selbst speisen: Sie sendet an „%1“, und daraus liest „%2“.</translation>
    </message>
    <message>
        <source>Give the destination a &quot;topic&quot; that the pipeline does not read.</source>
        <translation>Geben Sie dem Ziel ein „topic“, das die Pipeline nicht liest.</translation>
    </message>
    <message>
        <source>Remove &quot;passthrough&quot; to load the messages as rows.</source>
        <translation>Entfernen Sie „passthrough“, um die Nachrichten als Zeilen zu laden.</translation>
    </message>
    <message>
        <source>destination %1</source>
        <translation>Ziel %1</translation>
    </message>
    <message>
        <source>The key of a webhook&apos;s or queue&apos;s object, and whether it is hashed, cannot change once it has rows.</source>
        <translation>Sobald das Objekt eines Webhooks oder einer Queue Zeilen hat, lässt sich weder sein Schlüssel ändern noch, ob dieser gehasht wird.</translation>
    </message>
    <message>
        <source>Resumed an interrupted read. Rows that had not changed, and were not read again: %1.</source>
        <translation>Unterbrochenes Lesen fortgesetzt. Unveränderte Zeilen, die nicht erneut gelesen wurden: %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; neither ships change logs nor takes shipped ones.</source>
        <translation>„%1“ versendet keine Änderungsprotokolle und empfängt auch keine.</translation>
    </message>
    <message>
        <source>Give the Reader &quot;logs: {ship: {url: …}}&quot;, and the Writer a source of the type &quot;shipped&quot; with the same store.</source>
        <translation>Geben Sie dem Reader „logs: {ship: {url: …}}“ und dem Writer eine Quelle vom Typ „shipped“ mit demselben Speicher.</translation>
    </message>
    <message>
        <source>Nothing was taken from it, and the other side will write it anew. If this goes on, find out who else writes to the store.</source>
        <translation>Daraus wurde nichts übernommen, und die andere Seite schreibt die Datei neu. Wenn das anhält, finden Sie heraus, wer sonst in den Speicher schreibt.</translation>
    </message>
    <message>
        <source>The file was changed or cut short, or is not from the other side of this pairing.</source>
        <translation>Die Datei wurde geändert oder abgeschnitten, oder sie stammt nicht von der anderen Seite dieser Kopplung.</translation>
    </message>
    <message>
        <source>The file is out of date: the store lags behind, or was put back.</source>
        <translation>Die Datei ist veraltet: Der Speicher hinkt hinterher oder wurde zurückgesetzt.</translation>
    </message>
    <message>
        <source>The file is gone from the store.</source>
        <translation>Die Datei ist nicht mehr im Speicher.</translation>
    </message>
    <message>
        <source>Ended the pairing %1.</source>
        <translation>Kopplung %1 beendet.</translation>
    </message>
    <message>
        <source>The other side ended the pairing %1.</source>
        <translation>Die andere Seite hat die Kopplung %1 beendet.</translation>
    </message>
    <message>
        <source>It was written by a newer Penstock.</source>
        <translation>Die Datei wurde von einem neueren Penstock geschrieben.</translation>
    </message>
    <message>
        <source>This workspace has lost the keys of the pairing.</source>
        <translation>Dieser Arbeitsbereich hat die Schlüssel der Kopplung verloren.</translation>
    </message>
    <message>
        <source>Unpair, and pair again.</source>
        <translation>Entkoppeln Sie, und koppeln Sie erneut.</translation>
    </message>
    <message>
        <source>The pairing was made by a newer Penstock.</source>
        <translation>Die Kopplung wurde von einem neueren Penstock angelegt.</translation>
    </message>
    <message>
        <source>The Reader no longer has the change logs that this workspace needs.</source>
        <translation>Der Reader hat die Änderungsprotokolle nicht mehr, die dieser Arbeitsbereich braucht.</translation>
    </message>
    <message>
        <source>It has been asked for a snapshot, which its next sync takes.</source>
        <translation>Von ihm wurde ein Snapshot angefordert, den sein nächster Abgleich erstellt.</translation>
    </message>
    <message>
        <source>The store lacks the change logs after number %1.</source>
        <translation>Im Speicher fehlen die Änderungsprotokolle nach Nummer %1.</translation>
    </message>
    <message>
        <source>The Reader has been asked for them, or else for a snapshot.</source>
        <translation>Sie wurden beim Reader angefordert, ersatzweise ein Snapshot.</translation>
    </message>
    <message>
        <source>Pair the two in the window, or with &quot;penstock pair&quot; on both sides.</source>
        <translation>Koppeln Sie die beiden im Fenster oder mit „penstock pair“ auf beiden Seiten.</translation>
    </message>
    <message>
        <source>This workspace is not paired with the Reader &quot;%1&quot; of that store.</source>
        <translation>Dieser Arbeitsbereich ist nicht mit dem Reader „%1“ dieses Speichers gekoppelt.</translation>
    </message>
    <message>
        <source>The Reader &quot;%1&quot; has ended the pairing.</source>
        <translation>Der Reader „%1“ hat die Kopplung beendet.</translation>
    </message>
    <message>
        <source>Nothing has come from the Reader &quot;%1&quot; yet.</source>
        <translation>Vom Reader „%1“ ist noch nichts gekommen.</translation>
    </message>
    <message>
        <source>Confirm the pairing on its side too, and sync it.</source>
        <translation>Bestätigen Sie die Kopplung auch auf seiner Seite, und gleichen Sie ihn ab.</translation>
    </message>
    <message>
        <source>The file has not arrived, or is gone from the store.</source>
        <translation>Die Datei ist nicht angekommen oder nicht mehr im Speicher.</translation>
    </message>
    <message>
        <source>The Reader has been asked to send it again.</source>
        <translation>Der Reader wurde aufgefordert, die Datei erneut zu senden.</translation>
    </message>
    <message>
        <source>Nothing was taken from it. The Reader has been asked to send it again.</source>
        <translation>Daraus wurde nichts übernommen. Der Reader wurde aufgefordert, die Datei erneut zu senden.</translation>
    </message>
    <message>
        <source>The change log number %1 was changed or exchanged in the store.</source>
        <translation>Das Änderungsprotokoll Nummer %1 wurde im Speicher geändert oder ausgetauscht.</translation>
    </message>
    <message>
        <source>The change log number %1 has not arrived, or is gone from the store.</source>
        <translation>Das Änderungsprotokoll Nummer %1 ist nicht angekommen oder nicht mehr im Speicher.</translation>
    </message>
    <message>
        <source>The change log number %1 has not arrived whole, or was cut short.</source>
        <translation>Das Änderungsprotokoll Nummer %1 ist nicht vollständig angekommen oder wurde abgeschnitten.</translation>
    </message>
    <message>
        <source>The change log number %1 needs a newer Penstock.</source>
        <translation>Das Änderungsprotokoll Nummer %1 braucht ein neueres Penstock.</translation>
    </message>
    <message>
        <source>Read whole, for the Writer on %1.</source>
        <translation>Ganz gelesen, für den Writer auf %1.</translation>
    </message>
    <message>
        <source>the Writer on %1</source>
        <translation>Writer auf %1</translation>
    </message>
    <message>
        <source>No pairing here has that fingerprint.</source>
        <translation>Keine Kopplung hier hat diesen Fingerabdruck.</translation>
    </message>
    <message>
        <source>Check it for typing mistakes. If the two sides do show different ones, someone else has written to the store: unpair on both sides, and begin again.</source>
        <translation>Prüfen Sie ihn auf Tippfehler. Zeigen die beiden Seiten tatsächlich verschiedene, hat jemand anderes in den Speicher geschrieben: Entkoppeln Sie auf beiden Seiten, und beginnen Sie von vorn.</translation>
    </message>
    <message>
        <source>Confirmed the pairing %1.</source>
        <translation>Kopplung %1 bestätigt.</translation>
    </message>
    <message>
        <source>The pairing has ended here, but the other side could not be told. %1</source>
        <translation>Die Kopplung ist hier beendet, aber die andere Seite ließ sich nicht benachrichtigen. %1</translation>
    </message>
    <message>
        <source>Unpair there too, which also clears the store.</source>
        <translation>Entkoppeln Sie auch dort; das räumt zugleich den Speicher auf.</translation>
    </message>
    <message>
        <source>The connection &quot;%1&quot; cannot be a store for change logs.</source>
        <translation>Die Verbindung „%1“ kann kein Speicher für Änderungsprotokolle sein.</translation>
    </message>
    <message>
        <source>Name one of the type &quot;files&quot;.</source>
        <translation>Nennen Sie eine vom Typ „files“.</translation>
    </message>
    <message>
        <source>the store</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>%1 cannot be copied into the workspace: %2.</source>
        <translation>%1 lässt sich nicht in den Arbeitsbereich kopieren: %2.</translation>
    </message>
    <message>
        <source>Check that it may be read, and that the workspace has free space.</source>
        <translation>Prüfen Sie, ob die Datei gelesen werden darf und ob der Arbeitsbereich freien Platz hat.</translation>
    </message>
    <message>
        <source>The table &quot;%1&quot; is filled from another workspace, and members of a group cannot share it.</source>
        <translation>Die Tabelle „%1“ wird aus einem anderen Arbeitsbereich gefüllt, und Mitglieder einer Gruppe können sie sich nicht teilen.</translation>
    </message>
    <message>
        <source>Run one agent only, or give each its own &quot;table_prefix&quot;.</source>
        <translation>Betreiben Sie nur einen Agenten, oder geben Sie jedem ein eigenes „table_prefix“.</translation>
    </message>
    <message>
        <source>If the other is gone for good, re-sync the object here.</source>
        <translation>Wenn es den anderen endgültig nicht mehr gibt, laden Sie das Objekt hier neu.</translation>
    </message>
    <message>
        <source>If the other is gone for good, read the topic again without &quot;group&quot;.</source>
        <translation>Wenn es den anderen endgültig nicht mehr gibt, lesen Sie das Topic erneut ohne „group“.</translation>
    </message>
    <message>
        <source>A consumer with a &quot;group&quot; cannot replay one log alone.</source>
        <translation>Ein Consumer mit „group“ kann kein einzelnes Protokoll einspielen.</translation>
    </message>
    <message>
        <source>Messages that were sent on to a queue cannot be taken back.</source>
        <translation>Nachrichten, die an eine Queue weitergesendet wurden, lassen sich nicht zurückholen.</translation>
    </message>
    <message>
        <source>A webhook or queue cannot be read again. A re-sync of the object loads what its kept logs have.</source>
        <translation>Ein Webhook oder eine Queue lässt sich nicht erneut lesen. Beim Neuladen des Objekts wird geladen, was seine aufbewahrten Protokolle enthalten.</translation>
    </message>
    <message>
        <source>A message cannot be read, and is among the dead letters. %1</source>
        <translation>Eine Nachricht ist nicht lesbar und liegt bei den Rückläufern. %1</translation>
    </message>
    <message>
        <source>A script cannot follow a job in another network.</source>
        <translation>Ein Skript kann keinem Job in einem anderen Netz folgen.</translation>
    </message>
    <message>
        <source>Keep this Writer as YAML.</source>
        <translation>Belassen Sie diesen Writer als YAML.</translation>
    </message>
    <message>
        <source>A webhook or queue cannot have another source beside it.</source>
        <translation>Neben einem Webhook oder einer Queue kann es keine weitere Quelle geben.</translation>
    </message>
    <message>
        <source>Penstock cannot listen: %1.</source>
        <translation>Penstock kann nicht empfangen: %1.</translation>
    </message>
    <message>
        <source>Keep running in the background</source>
        <translation>Im Hintergrund weiterlaufen</translation>
    </message>
    <message>
        <source>Penstock&apos;s agent runs your schedules, triggers, consumers and webhooks without this window. It starts when you log in. The window shows its runs, and can start and cancel them.</source>
        <translation>Der Agent von Penstock führt Ihre Zeitpläne, Auslöser, Consumer und Webhooks ohne dieses Fenster aus. Er startet, wenn Sie sich anmelden. Das Fenster zeigt seine Läufe und kann sie starten und abbrechen.</translation>
    </message>
    <message>
        <source>Turn &amp;on</source>
        <translation>&amp;Einschalten</translation>
    </message>
    <message>
        <source>Turn o&amp;ff</source>
        <translation>A&amp;usschalten</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Einen Moment…</translation>
    </message>
    <message>
        <source>Not running</source>
        <translation>Läuft nicht</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Started %1</source>
        <translation>Gestartet: %1</translation>
    </message>
    <message>
        <source>Started outside this window, as process %1</source>
        <translation>Außerhalb dieses Fensters gestartet, als Prozess %1</translation>
    </message>
    <message>
        <source>For its log: %1</source>
        <translation>Sein Protokoll sehen Sie mit: %1</translation>
    </message>
    <message>
        <source>This holds for all your services. &quot;loginctl disable-linger&quot; ends it.</source>
        <translation>Das gilt für alle Ihre Dienste. „loginctl disable-linger“ hebt es auf.</translation>
    </message>
    <message>
        <source>&amp;Apply and restart</source>
        <translation>Übernehmen und &amp;neu starten</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>&amp;Neu starten</translation>
    </message>
    <message>
        <source>Also while I am &amp;logged out, from the machine&apos;s start</source>
        <translation>Auch wenn ich ab&amp;gemeldet bin, ab dem Start des Rechners</translation>
    </message>
    <message>
        <source>The agent is running. Pipelines keep syncing when you quit.</source>
        <translation>Der Agent läuft. Pipelines werden auch nach dem Beenden weiter abgeglichen.</translation>
    </message>
    <message>
        <source>Pipelines sync only while Penstock is open.</source>
        <translation>Pipelines werden nur abgeglichen, solange Penstock geöffnet ist.</translation>
    </message>
    <message>
        <source>&amp;Agent…</source>
        <translation>A&amp;gent…</translation>
    </message>
    <message>
        <source>Keep running in the &amp;background…</source>
        <translation>Im Hinter&amp;grund weiterlaufen…</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Reads the selected messages again, with the settings as they are now.</source>
        <translation>Liest die gewählten Nachrichten erneut, mit den aktuellen Einstellungen.</translation>
    </message>
    <message>
        <source>Retry all shown</source>
        <translation>Alle angezeigten wiederholen</translation>
    </message>
    <message>
        <source>The message is not shown, as it may hold protected fields.</source>
        <translation>Die Nachricht wird nicht angezeigt, da sie geschützte Felder enthalten kann.</translation>
    </message>
    <message>
        <source>No dead letters. A message that cannot be read is kept here, with the reason.</source>
        <translation>Keine Rückläufer. Eine nicht lesbare Nachricht wird hier samt Grund aufbewahrt.</translation>
    </message>
    <message>
        <source>The broker has been told that they arrived, and will not send them again.</source>
        <translation>Dem Broker wurde ihr Empfang bestätigt, und er sendet sie nicht noch einmal.</translation>
    </message>
    <message>
        <source>A queue cannot be read again, so Verify compares the destinations with the kept change logs, value by value. It changes nothing.</source>
        <translation>Eine Queue lässt sich nicht erneut lesen, daher vergleicht „Verifizieren“ die Ziele Wert für Wert mit den aufbewahrten Änderungsprotokollen. Dabei wird nichts geändert.</translation>
    </message>
    <message>
        <source>Messages are still coming. Pause the consumer, then sync once.</source>
        <translation>Es kommen noch Nachrichten. Pausieren Sie den Consumer, und gleichen Sie dann einmal ab.</translation>
    </message>
    <message>
        <source>1 message</source>
        <translation>1 Nachricht</translation>
    </message>
    <message>
        <source>%1 messages</source>
        <translation>%1 Nachrichten</translation>
    </message>
    <message>
        <source>Continuously</source>
        <translation>Fortlaufend</translation>
    </message>
    <message>
        <source>Consumer</source>
        <translation>Consumer</translation>
    </message>
    <message>
        <source>Fills destinations with a queue&apos;s messages, as they come.</source>
        <translation>Füllt Ziele mit den Nachrichten einer Queue, sobald sie eintreffen.</translation>
    </message>
    <message>
        <source>Passthrough</source>
        <translation>Passthrough</translation>
    </message>
    <message>
        <source>Moves messages from one queue to another, as they are.</source>
        <translation>Reicht Nachrichten unverändert von einer Queue an eine andere durch.</translation>
    </message>
    <message>
        <source>%1 is not connected. Penstock keeps trying.</source>
        <translation>%1 ist nicht verbunden. Penstock versucht es weiter.</translation>
    </message>
    <message>
        <source>This job is disabled, so it takes no messages.</source>
        <translation>Dieser Job ist deaktiviert und nimmt daher keine Nachrichten an.</translation>
    </message>
    <message>
        <source>%1 of %2 could not be read or loaded. Each is kept as a dead letter.</source>
        <translation>Nicht gelesen oder nicht geladen: %1 von %2. Jede wird als Rückläufer aufbewahrt.</translation>
    </message>
    <message>
        <source>See where each part of a message goes</source>
        <translation>Zeigen, wohin jeder Teil einer Nachricht geht</translation>
    </message>
    <message>
        <source>Mapping</source>
        <translation>Zuordnung</translation>
    </message>
    <message>
        <source>All parts arrive</source>
        <translation>Alle Teile kommen an</translation>
    </message>
    <message>
        <source>Not all is carried</source>
        <translation>Nicht alles kommt an</translation>
    </message>
    <message>
        <source>%1 received</source>
        <translation>%1 empfangen</translation>
    </message>
    <message>
        <source>Not loading</source>
        <translation>Lädt nicht</translation>
    </message>
    <message>
        <source>Loaded %1</source>
        <translation>Geladen: %1</translation>
    </message>
    <message>
        <source>Up to the last two minutes. The peak was %1.</source>
        <translation>Höchstens die letzten zwei Minuten. Der Spitzenwert war %1.</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Rate</translation>
    </message>
    <message>
        <source>Lag</source>
        <translation>Rückstand</translation>
    </message>
    <message>
        <source>Last load</source>
        <translation>Zuletzt geladen</translation>
    </message>
    <message>
        <source>The broker does not tell</source>
        <translation>Vom Broker nicht gemeldet</translation>
    </message>
    <message>
        <source>Loads the selected object again from its kept change logs. The queue is not read again.</source>
        <translation>Lädt das gewählte Objekt erneut aus seinen aufbewahrten Änderungsprotokollen. Die Queue wird nicht erneut gelesen.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>Messages since this consumer started</source>
        <translation>Nachrichten seit dem Start dieses Consumers</translation>
    </message>
    <message>
        <source>Not told</source>
        <translation>Nicht gemeldet</translation>
    </message>
    <message>
        <source>This broker does not tell how many messages wait.</source>
        <translation>Dieser Broker meldet nicht, wie viele Nachrichten warten.</translation>
    </message>
    <message>
        <source>Received</source>
        <translation>Empfangen</translation>
    </message>
    <message>
        <source>%1 messages/s</source>
        <translation>%1 Nachrichten/s</translation>
    </message>
    <message>
        <source>Lag unknown</source>
        <translation>Rückstand unbekannt</translation>
    </message>
    <message>
        <source>Caught up</source>
        <translation>Kein Rückstand</translation>
    </message>
    <message>
        <source>%1 waiting</source>
        <translation>%1 wartend</translation>
    </message>
    <message>
        <source>Consuming</source>
        <translation>Empfängt</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>Nicht verbunden</translation>
    </message>
    <message>
        <source>At least once, in order: after a crash, a message may be sent again.</source>
        <translation>Mindestens einmal, in Reihenfolge: Nach einem Absturz kann eine Nachricht erneut gesendet werden.</translation>
    </message>
    <message>
        <source>Exactly once: offsets are stored with the rows, so none is lost or doubled.</source>
        <translation>Genau einmal: Offsets werden mit den Zeilen gespeichert, sodass keine verloren geht oder doppelt ankommt.</translation>
    </message>
    <message>
        <source>At least once: after a crash a message may come again, and without a key it is then added twice.</source>
        <translation>Mindestens einmal: Nach einem Absturz kann eine Nachricht erneut kommen, und ohne Schlüssel wird sie dann doppelt hinzugefügt.</translation>
    </message>
    <message>
        <source>That holds for messages sent with QoS 1 or 2, from the first start on.</source>
        <translation>Das gilt ab dem ersten Start für Nachrichten, die mit QoS 1 oder 2 gesendet werden.</translation>
    </message>
    <message>
        <source>Pair…</source>
        <translation>Koppeln…</translation>
    </message>
    <message>
        <source>Pairing…</source>
        <translation>Kopplung…</translation>
    </message>
    <message>
        <source>Last heartbeat</source>
        <translation>Letztes Lebenszeichen</translation>
    </message>
    <message>
        <source>Last receipt</source>
        <translation>Letzte Empfangsbestätigung</translation>
    </message>
    <message>
        <source>The Reader is paused.</source>
        <translation>Der Reader ist pausiert.</translation>
    </message>
    <message>
        <source>Asked to read whole: %1</source>
        <translation>Zum vollständigen Lesen angefordert: %1</translation>
    </message>
    <message>
        <source>Logs on their way to %1: %2</source>
        <translation>Protokolle auf dem Weg zu %1: %2</translation>
    </message>
    <message>
        <source>Not paired</source>
        <translation>Nicht gekoppelt</translation>
    </message>
    <message>
        <source>The Reader has ended the pairing.</source>
        <translation>Der Reader hat die Kopplung beendet.</translation>
    </message>
    <message>
        <source>This job is not paired yet.</source>
        <translation>Dieser Job ist noch nicht gekoppelt.</translation>
    </message>
    <message>
        <source>No change logs go through the store until the two sides are paired.</source>
        <translation>Bis die beiden Seiten gekoppelt sind, gehen keine Änderungsprotokolle über den Speicher.</translation>
    </message>
    <message>
        <source>Store in trouble</source>
        <translation>Speicher gestört</translation>
    </message>
    <message>
        <source>The last exchange through the store failed. It is tried again.</source>
        <translation>Der letzte Austausch über den Speicher ist fehlgeschlagen. Er wird wiederholt.</translation>
    </message>
    <message>
        <source>Heartbeat overdue</source>
        <translation>Lebenszeichen überfällig</translation>
    </message>
    <message>
        <source>The Reader on %1 has not been heard of since %2.</source>
        <translation>Der Reader auf %1 meldet sich nicht mehr. Letztes Lebenszeichen: %2.</translation>
    </message>
    <message>
        <source>Check that its agent runs, and reaches the store. The tables may be out of date.</source>
        <translation>Prüfen Sie, ob sein Agent läuft und den Speicher erreicht. Die Tabellen sind vielleicht veraltet.</translation>
    </message>
    <message>
        <source>Reader failing</source>
        <translation>Reader gestört</translation>
    </message>
    <message>
        <source>The Reader’s sync of %1 failed.</source>
        <translation>Der Abgleich des Readers (%1) ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>Its history on %1 says why.</source>
        <translation>Sein Verlauf auf %1 nennt den Grund.</translation>
    </message>
    <message>
        <source>Pairing</source>
        <translation>Kopplung</translation>
    </message>
    <message>
        <source>The other side has yet to confirm the pairing.</source>
        <translation>Die andere Seite muss die Kopplung noch bestätigen.</translation>
    </message>
    <message>
        <source>It should show %1.</source>
        <translation>Sie sollte %1 anzeigen.</translation>
    </message>
    <message>
        <source>Waiting for the Reader “%1”. On its machine, run “penstock pair” with its file, or choose Pairing on its page.</source>
        <translation>Warten auf den Reader „%1“. Führen Sie auf seinem Rechner „penstock pair“ mit seiner Datei aus, oder wählen Sie auf seiner Seite „Kopplung“.</translation>
    </message>
    <message>
        <source>Waiting for a Writer to ask. In the other workspace, make one of the job “%1” with the same store. Its wizard asks to pair, and so does “penstock pair”.</source>
        <translation>Warten auf die Anfrage eines Writers. Legen Sie im anderen Arbeitsbereich einen Writer für den Job „%1“ mit demselben Speicher an. Sein Assistent fragt die Kopplung an, ebenso „penstock pair“.</translation>
    </message>
    <message>
        <source>Confirm only if the other side shows the same. If it does not, someone else has written to the store.</source>
        <translation>Bestätigen Sie nur, wenn die andere Seite denselben Fingerabdruck zeigt. Andernfalls hat jemand anderes in den Speicher geschrieben.</translation>
    </message>
    <message>
        <source>Pair later</source>
        <translation>Später koppeln</translation>
    </message>
    <message>
        <source>The Reader has answered. Compare this fingerprint:</source>
        <translation>Der Reader hat geantwortet. Vergleichen Sie diesen Fingerabdruck:</translation>
    </message>
    <message>
        <source>Several Writers ask to pair. Choose yours:</source>
        <translation>Mehrere Writer fragen eine Kopplung an. Wählen Sie Ihren:</translation>
    </message>
    <message>
        <source>A Writer on %1 asks to pair. Compare this fingerprint:</source>
        <translation>Ein Writer auf %1 fragt eine Kopplung an. Vergleichen Sie diesen Fingerabdruck:</translation>
    </message>
    <message>
        <source>Unpair…</source>
        <translation>Entkoppeln…</translation>
    </message>
    <message>
        <source>End this pairing?</source>
        <translation>Diese Kopplung beenden?</translation>
    </message>
    <message>
        <source>No more change logs are shipped until the two are paired again. Tables and kept logs stay.</source>
        <translation>Bis die beiden wieder gekoppelt sind, werden keine Änderungsprotokolle mehr versendet. Tabellen und aufbewahrte Protokolle bleiben erhalten.</translation>
    </message>
    <message>
        <source>Unpair</source>
        <translation>Entkoppeln</translation>
    </message>
    <message>
        <source>Paired with %1</source>
        <translation>Gekoppelt mit %1</translation>
    </message>
    <message>
        <source>Confirmed here. The other side has yet to confirm.</source>
        <translation>Hier bestätigt. Die andere Seite muss noch bestätigen.</translation>
    </message>
    <message>
        <source>Looking into the store…</source>
        <translation>Speicher wird abgefragt…</translation>
    </message>
    <message>
        <source>Pair with the Reader</source>
        <translation>Mit dem Reader koppeln</translation>
    </message>
    <message>
        <source>Pair with a Writer</source>
        <translation>Mit einem Writer koppeln</translation>
    </message>
    <message>
        <source>The two sides meet in the store, and exchange only public keys.</source>
        <translation>Die beiden Seiten treffen sich im Speicher und tauschen nur öffentliche Schlüssel aus.</translation>
    </message>
    <message>
        <source>They are the same</source>
        <translation>Sie stimmen überein</translation>
    </message>
    <message>
        <source>Ship change logs to Writers in another network</source>
        <translation>Änderungsprotokolle an Writer in einem anderen Netz versenden</translation>
    </message>
    <message>
        <source>They travel signed and encrypted through a folder, S3 or SFTP, with outbound connections only. Once the job is saved, its page guides you through pairing.</source>
        <translation>Sie werden signiert und verschlüsselt über einen Ordner, S3 oder SFTP übertragen, nur mit ausgehenden Verbindungen. Sobald der Job gespeichert ist, führt seine Seite Sie durch die Kopplung.</translation>
    </message>
    <message>
        <source>&amp;Test connection</source>
        <translation>Verbindung &amp;testen</translation>
    </message>
    <message>
        <source>Consume</source>
        <translation>Empfangen</translation>
    </message>
    <message>
        <source>The most messages that are stored and acknowledged at once.</source>
        <translation>Die Höchstzahl von Nachrichten, die auf einmal gespeichert und bestätigt werden.</translation>
    </message>
    <message>
        <source>How long a message waits for others, such as 400ms or 5s. A longer wait means fewer and larger loads.</source>
        <translation>Wie lange eine Nachricht auf weitere wartet, etwa 400ms oder 5s. Längeres Warten bedeutet weniger und größere Ladevorgänge.</translation>
    </message>
    <message>
        <source>For what a destination refuses. A message that cannot be read always becomes a dead letter.</source>
        <translation>Für das, was ein Ziel ablehnt. Eine nicht lesbare Nachricht wird immer zum Rückläufer.</translation>
    </message>
    <message>
        <source>Each topic has its own</source>
        <translation>Je Topic verschieden</translation>
    </message>
    <message>
        <source>Sync now takes the messages that are waiting, and ends.</source>
        <translation>„Jetzt abgleichen“ holt die wartenden Nachrichten ab und endet dann.</translation>
    </message>
    <message>
        <source>While Penstock is open, in the tray or in the background. At other times, messages wait at the broker.</source>
        <translation>Solange Penstock geöffnet, im Infobereich oder im Hintergrund ist. Sonst warten die Nachrichten beim Broker.</translation>
    </message>
    <message>
        <source>Only when I ask</source>
        <translation>Nur auf Anforderung</translation>
    </message>
    <message>
        <source>Stop loading that topic</source>
        <translation>Dieses Topic nicht weiter laden</translation>
    </message>
    <message>
        <source>Show name and salt</source>
        <translation>Name und Salt anzeigen</translation>
    </message>
    <message>
        <source>The source has none.</source>
        <translation>In der Quelle nicht vorhanden.</translation>
    </message>
    <message>
        <source>Arrives as it left.</source>
        <translation>Kommt unverändert an.</translation>
    </message>
    <message>
        <source>To %1</source>
        <translation>Nach %1</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Topics</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Shipped to another network</source>
        <translation>In ein anderes Netz versendet</translation>
    </message>
    <message>
        <source>Consumes</source>
        <translation>Empfängt</translation>
    </message>
    <message>
        <source>Delivery</source>
        <translation>Zustellung</translation>
    </message>
    <message>
        <source>A message for each changed row, at least once.</source>
        <translation>Eine Nachricht für jede geänderte Zeile, mindestens einmal.</translation>
    </message>
    <message>
        <source>Not carried whole</source>
        <translation>Nicht vollständig übertragen</translation>
    </message>
    <message>
        <source>Shipping</source>
        <translation>Versand</translation>
    </message>
    <message>
        <source>The source job runs in another network</source>
        <translation>Der Quelljob läuft in einem anderen Netz</translation>
    </message>
    <message>
        <source>Enter a topic.</source>
        <translation>Geben Sie ein Topic ein.</translation>
    </message>
    <message>
        <source>New topic</source>
        <translation>Neues Topic</translation>
    </message>
    <message>
        <source>%1 has no list to pick from. Type the name above.</source>
        <translation>%1 bietet keine Liste zur Auswahl. Geben Sie den Namen oben ein.</translation>
    </message>
    <message>
        <source>Asking the broker for its topics…</source>
        <translation>Topics werden beim Broker abgefragt…</translation>
    </message>
    <message>
        <source>The broker lists no topics. Type one above.</source>
        <translation>Der Broker listet keine Topics auf. Geben Sie oben eines ein.</translation>
    </message>
    <message>
        <source>The topics could not be listed, but you can type one above. %1</source>
        <translation>Die Topics ließen sich nicht auflisten, aber Sie können oben eines eingeben. %1</translation>
    </message>
    <message>
        <source>While it is disabled, it takes no messages.</source>
        <translation>Solange er deaktiviert ist, nimmt er keine Nachrichten an.</translation>
    </message>
    <message>
        <source>The API&apos;s replies keep changing, so it is not clear which page is the first.</source>
        <translation>Die Antworten der API ändern sich ständig, daher ist unklar, welche Seite die erste ist.</translation>
    </message>
    <message>
        <source>Give the object&apos;s paging &quot;start: 0&quot; or &quot;start: 1&quot;, as the API&apos;s docs say.</source>
        <translation>Geben Sie beim Blättern des Objekts „start: 0“ oder „start: 1“ an, wie es die Dokumentation der API vorgibt.</translation>
    </message>
    <message>
        <source>Most logs in the store</source>
        <translation>Höchstzahl der Protokolle im Speicher</translation>
    </message>
    <message>
        <source>For each paired workspace. The rest follow as it takes them.</source>
        <translation>Je gekoppeltem Arbeitsbereich. Die übrigen folgen, sobald er diese abholt.</translation>
    </message>
    <message>
        <source>&quot;max_logs&quot; must be a whole number from 1 to %1.</source>
        <translation>„max_logs“ muss eine ganze Zahl von 1 bis %1 sein.</translation>
    </message>
    <message>
        <source>Find %1</source>
        <translation>%1 finden</translation>
    </message>
    <message>
        <source>The other side will write it anew. If that side is gone, or the store has moved, unpair %1.</source>
        <translation>Die andere Seite schreibt die Datei neu. Gibt es diese Seite nicht mehr oder ist der Speicher umgezogen, beenden Sie die Kopplung %1.</translation>
    </message>
    <message>
        <source>A webhook or queue cannot be read again. Once it has received more, re-sync the object.</source>
        <translation>Ein Webhook oder eine Queue lässt sich nicht erneut lesen. Laden Sie das Objekt neu, sobald weitere Daten eingegangen sind.</translation>
    </message>
    <message>
        <source>Sync it, or start its agent.</source>
        <translation>Gleichen Sie ihn ab, oder starten Sie seinen Agenten.</translation>
    </message>
    <message>
        <source>The Writer on %1 has been silent for longer than change logs are kept, so they pile up. If it is gone, unpair %2.</source>
        <translation>Der Writer auf %1 hat sich länger nicht gemeldet, als Änderungsprotokolle aufbewahrt werden, daher stauen sie sich. Wenn es ihn nicht mehr gibt, beenden Sie die Kopplung %2.</translation>
    </message>
    <message>
        <source>The heartbeat of the Reader on %1 is overdue. The tables may be out of date.</source>
        <translation>Das Lebenszeichen des Readers auf %1 ist überfällig. Die Tabellen sind vielleicht veraltet.</translation>
    </message>
    <message>
        <source>The Reader on %1 has change logs that have not reached the store. The tables are out of date.</source>
        <translation>Der Reader auf %1 hat Änderungsprotokolle, die den Speicher nicht erreicht haben. Die Tabellen sind veraltet.</translation>
    </message>
    <message>
        <source>The last sync of the Reader on %1 failed. &quot;penstock runs&quot; on its machine says why.</source>
        <translation>Der letzte Abgleich des Readers auf %1 ist fehlgeschlagen. „penstock runs“ auf seinem Rechner nennt den Grund.</translation>
    </message>
    <message>
        <source>This side names the job &quot;%1&quot; and the store %2. The other must mean the same two.</source>
        <translation>Diese Seite nennt den Job „%1“ und den Speicher %2. Die andere muss denselben Job und denselben Speicher meinen.</translation>
    </message>
    <message>
        <source>The pipeline&apos;s file names another job or store by now.</source>
        <translation>Die Datei der Pipeline nennt inzwischen einen anderen Job oder Speicher.</translation>
    </message>
    <message>
        <source>Writer silent</source>
        <translation>Writer meldet sich nicht</translation>
    </message>
    <message>
        <source>A Writer takes no change logs.</source>
        <translation>Ein Writer holt keine Änderungsprotokolle ab.</translation>
    </message>
    <message>
        <source>Reader behind</source>
        <translation>Reader im Rückstand</translation>
    </message>
    <message>
        <source>Change logs are held up.</source>
        <translation>Änderungsprotokolle stauen sich.</translation>
    </message>
    <message>
        <source>Signing in with SASL needs a user and a password.</source>
        <translation>Die Anmeldung mit SASL braucht einen Benutzer und ein Passwort.</translation>
    </message>
    <message>
        <source>The user&apos;s name has characters that MQTT does not allow.</source>
        <translation>Der Benutzername enthält Zeichen, die MQTT nicht erlaubt.</translation>
    </message>
    <message>
        <source>The broker grants only QoS 0, so it would not send a lost message again.</source>
        <translation>Der Broker gewährt nur QoS 0 und würde eine verlorene Nachricht daher nicht erneut senden.</translation>
    </message>
    <message>
        <source>With its new fields the object would have more than %1. If names are data, read the messages with &quot;format: text&quot;.</source>
        <translation>Mit den neuen Feldern hätte das Objekt mehr als %1. Wenn die Namen Daten sind, lesen Sie die Nachrichten mit &quot;format: text&quot;.</translation>
    </message>
    <message>
        <source>A field&apos;s name has a NUL character.</source>
        <translation>Ein Feldname enthält ein NUL-Zeichen.</translation>
    </message>
    <message>
        <source>The protected field &quot;%1&quot; would land in clear in %2. Set that to hash, skip or replicate in the object&apos;s fields.</source>
        <translation>Das geschützte Feld „%1“ würde im Klartext in %2 landen. Setzen Sie dieses in den Feldern des Objekts auf hash, skip oder replicate.</translation>
    </message>
    <message>
        <source>The message looks like Avro or Protobuf from a schema registry, which only &quot;format: raw&quot; takes.</source>
        <translation>Die Nachricht sieht aus wie Avro oder Protobuf aus einer Schema-Registry; das nimmt nur &quot;format: raw&quot; an.</translation>
    </message>
    <message>
        <source>&quot;columns&quot; has a name twice.</source>
        <translation>„columns“ enthält einen Namen doppelt.</translation>
    </message>
    <message>
        <source>{object} is the object&apos;s name and, in a passthrough job, {topic} the message&apos;s own topic. If empty, rows go to {object} and messages to {topic}.</source>
        <translation>{object} ist der Name des Objekts und in einem Passthrough-Job {topic} das eigene Topic der Nachricht. Ohne Angabe gehen Zeilen an {object} und Nachrichten an {topic}.</translation>
    </message>
    <message>
        <source>The message has yet to be read, which the consumer does by itself.</source>
        <translation>Die Nachricht muss noch gelesen werden; das erledigt der Consumer von selbst.</translation>
    </message>
    <message>
        <source>The broker still collects messages for the pipeline. %1</source>
        <translation>Der Broker sammelt weiterhin Nachrichten für die Pipeline. %1</translation>
    </message>
    <message>
        <source>Delete these queues or sessions there: %1.</source>
        <translation>Löschen Sie dort diese Queues oder Sitzungen: %1.</translation>
    </message>
    <message>
        <source>A passthrough job sends only to queues, and %1 is not one.</source>
        <translation>Ein Passthrough-Job sendet nur an Queues, und %1 ist keine.</translation>
    </message>
    <message>
        <source>The syncs of a consumer with a &quot;group&quot; cannot be undone.</source>
        <translation>Die Abgleiche eines Consumers mit „group“ lassen sich nicht zurücknehmen.</translation>
    </message>
    <message>
        <source>At least once: after a crash a message may come again, and is recognised as a repeat if it has an id.</source>
        <translation>Mindestens einmal: Nach einem Absturz kann eine Nachricht erneut kommen; hat sie eine ID, wird sie als Wiederholung erkannt.</translation>
    </message>
    <message>
        <source>%1, sent by %2, overdue</source>
        <translation>%1, gesendet von %2, überfällig</translation>
    </message>
    <message>
        <source>Messages can be passed only to a queue, and %1 is not one.</source>
        <translation>Nachrichten lassen sich nur an eine Queue weitergeben, und %1 ist keine.</translation>
    </message>
    <message>
        <source>%1, sent by %2</source>
        <translation>%1, gesendet von %2</translation>
    </message>
    <message>
        <source>The queue %1 is a stream, of which only the messages that come while Penstock is connected could be read.</source>
        <translation>Die Queue %1 ist ein Stream, von dem sich nur die Nachrichten lesen ließen, die eintreffen, während Penstock verbunden ist.</translation>
    </message>
    <message>
        <source>Read a classic or quorum queue, or set the object&apos;s &quot;exchange&quot; to the one that feeds the stream.</source>
        <translation>Lesen Sie eine Classic- oder Quorum-Queue, oder setzen Sie „exchange“ des Objekts auf den Exchange, der den Stream speist.</translation>
    </message>
    <message>
        <source>Files with the same content</source>
        <translation>Dateien mit gleichem Inhalt</translation>
    </message>
    <message>
        <source>auto leaves out a file that is named as a copy, such as sales (1).xlsx, and stops at any other.</source>
        <translation>auto lässt eine Datei aus, die wie eine Kopie benannt ist, etwa umsatz (1).xlsx, und hält bei jeder anderen an.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is ambiguous: it may be a number, or a code in which 1.10 is not 1.1.</source>
        <translation>„%1“ ist mehrdeutig: Es kann eine Zahl sein oder ein Code, bei dem 1.10 nicht 1.1 ist.</translation>
    </message>
    <message>
        <source>For numbers, give the column a type such as decimal(18,2) in &quot;types&quot;.</source>
        <translation>Für Zahlen geben Sie der Spalte in „types“ einen Typ wie decimal(18,2).</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a copy of &quot;%2&quot;, and is left out.</source>
        <translation>„%1“ ist eine Kopie von „%2“ und wird ausgelassen.</translation>
    </message>
    <message>
        <source>The file has the same content as &quot;%1&quot;, so its rows would be there twice.</source>
        <translation>Die Datei hat denselben Inhalt wie „%1“; ihre Zeilen wären also doppelt vorhanden.</translation>
    </message>
    <message>
        <source>If it is a copy, remove it or set the object&apos;s &quot;copies&quot; to skip. If both count, set that to load.</source>
        <translation>Ist sie eine Kopie, entfernen Sie sie oder setzen Sie „copies“ des Objekts auf skip. Zählen beide, setzen Sie es auf load.</translation>
    </message>
    <message>
        <source>The amounts are in %1, and earlier ones in %2.</source>
        <translation>Die Beträge sind in %1 angegeben, frühere in %2.</translation>
    </message>
    <message>
        <source>Give the column a type in &quot;types&quot;: text keeps the signs from now on, and decimal drops them all.</source>
        <translation>Geben Sie der Spalte in „types“ einen Typ: text behält von nun an die Währungszeichen, decimal entfernt sie alle.</translation>
    </message>
    <message>
        <source>In &quot;%1&quot;, words such as n/a and errors of formulas are NULL. The first is at %2.</source>
        <translation>In „%1“ sind Wörter wie n/a und Formelfehler NULL. Der erste Fall steht bei %2.</translation>
    </message>
    <message>
        <source>The key has a word such as n/a, which takes a column of the type text.</source>
        <translation>Der Schlüssel enthält ein Wort wie n/a; dafür ist eine Spalte vom Typ text nötig.</translation>
    </message>
    <message>
        <source>Save it as .xlsx without a password, and move this file away or narrow the object&apos;s &quot;match&quot;.</source>
        <translation>Speichern Sie sie als .xlsx ohne Passwort, und verschieben Sie diese Datei oder grenzen Sie „match“ des Objekts ein.</translation>
    </message>
    <message>
        <source>If the records are in one of these, name it in &quot;records&quot;: %1.</source>
        <translation>Stehen die Datensätze in einem dieser Felder, nennen Sie es in „records“: %1.</translation>
    </message>
    <message>
        <source>The reply may be one record, or have its records in: %1.</source>
        <translation>Die Antwort kann ein einzelner Datensatz sein oder ihre Datensätze hier enthalten: %1.</translation>
    </message>
    <message>
        <source>Set &quot;records&quot; to the list, or to &quot;.&quot; to load the reply as one row.</source>
        <translation>Setzen Sie „records“ auf die Liste, oder auf „.“, um die Antwort als eine Zeile zu laden.</translation>
    </message>
    <message>
        <source>The record of what was sent is damaged.</source>
        <translation>Die Aufzeichnung des Gesendeten ist beschädigt.</translation>
    </message>
    <message>
        <source>OpenSSL cannot encrypt with AES-SIV.</source>
        <translation>OpenSSL kann nicht mit AES-SIV verschlüsseln.</translation>
    </message>
    <message>
        <source>The record of what was sent is encrypted with another key.</source>
        <translation>Die Aufzeichnung des Gesendeten ist mit einem anderen Schlüssel verschlüsselt.</translation>
    </message>
    <message>
        <source>Bring back the workspace&apos;s key, or remove this file to send all rows again.</source>
        <translation>Stellen Sie den Schlüssel des Arbeitsbereichs wieder her, oder entfernen Sie diese Datei, um alle Zeilen erneut zu senden.</translation>
    </message>
    <message>
        <source>The destination</source>
        <translation>Das Ziel</translation>
    </message>
    <message>
        <source>There is no room for more dead letters: a pipeline keeps up to %1, of %2 GiB in all.</source>
        <translation>Für weitere Rückläufer ist kein Platz: Eine Pipeline bewahrt bis zu %1 auf, mit insgesamt %2 GiB.</translation>
    </message>
    <message>
        <source>Nothing is lost. Retry or drop some with &quot;penstock dead-letters&quot;, then sync again.</source>
        <translation>Nichts ist verloren. Versuchen Sie einige mit „penstock dead-letters“ erneut oder verwerfen Sie sie, und gleichen Sie dann noch einmal ab.</translation>
    </message>
    <message>
        <source>The pipeline would read the files that it writes.</source>
        <translation>Die Pipeline würde die Dateien lesen, die sie schreibt.</translation>
    </message>
    <message>
        <source>Narrow the object&apos;s &quot;match&quot;, or move the destination out of the source&apos;s folder.</source>
        <translation>Grenzen Sie „match“ des Objekts ein, oder verlegen Sie das Ziel aus dem Ordner der Quelle heraus.</translation>
    </message>
    <message>
        <source>The new field &quot;%1&quot; looks personal, so it is blocked until you add it to the object&apos;s fields.</source>
        <translation>Das neue Feld „%1“ scheint personenbezogen und ist daher gesperrt, bis Sie es in die Felder des Objekts aufnehmen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is to be hashed, but the steps may put its values into these columns in clear: %2.</source>
        <translation>„%1“ soll gehasht werden, aber die Schritte könnten seine Werte im Klartext in diese Spalten schreiben: %2.</translation>
    </message>
    <message>
        <source>The table has a change log that was undone.</source>
        <translation>Die Tabelle enthält ein Änderungsprotokoll, das rückgängig gemacht wurde.</translation>
    </message>
    <message>
        <source>Run the undo again, to finish it.</source>
        <translation>Führen Sie das Rückgängigmachen erneut aus, um es abzuschließen.</translation>
    </message>
    <message>
        <source>Changes that were undone or discarded are left out. The table waits for the next sync of &quot;%1&quot;.</source>
        <translation>Rückgängig gemachte oder verworfene Änderungen werden ausgelassen. Die Tabelle wartet auf den nächsten Abgleich von „%1“.</translation>
    </message>
    <message>
        <source>The rows that came with and after it wait in the change logs. Have the destination take it, or set &quot;on_error: dead_letter&quot; to set such rows aside.</source>
        <translation>Die Zeilen, die mit und nach ihr kamen, warten in den Änderungsprotokollen. Sorgen Sie dafür, dass das Ziel sie annimmt, oder setzen Sie „on_error: dead_letter“, um solche Zeilen beiseitezulegen.</translation>
    </message>
    <message>
        <source>A row that cannot be loaded fails its object. To keep such rows here instead, change “Bad rows” under Settings.</source>
        <translation>Eine Zeile, die sich nicht laden lässt, lässt ihr Objekt scheitern. Um solche Zeilen stattdessen hier aufzubewahren, ändern Sie „Fehlerhafte Zeilen“ unter Einstellungen.</translation>
    </message>
    <message>
        <source>1 dead letter</source>
        <translation>1 Rückläufer</translation>
    </message>
    <message>
        <source>%1 dead letters</source>
        <translation>%1 Rückläufer</translation>
    </message>
    <message>
        <source>Used by a step</source>
        <translation>Von einem Schritt verwendet</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 um %2</translation>
    </message>
    <message>
        <source>Every day</source>
        <translation>Täglich</translation>
    </message>
    <message>
        <source>Every weekday</source>
        <translation>Montags bis freitags</translation>
    </message>
    <message>
        <source>Every %1</source>
        <comment>a day of the week</comment>
        <translation>Jeden %1</translation>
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
        <source>Keep as dead letters…</source>
        <translation>Als Rückläufer aufbewahren…</translation>
    </message>
    <message>
        <source>Edit connection</source>
        <translation>Verbindung bearbeiten</translation>
    </message>
    <message>
        <source>The script could not be enabled.</source>
        <translation>Das Skript konnte nicht aktiviert werden.</translation>
    </message>
    <message>
        <source>Edit it, and take out its setting “enabled”.</source>
        <translation>Bearbeiten Sie es, und entfernen Sie seine Einstellung „enabled“.</translation>
    </message>
    <message>
        <source>Keep them as dead letters and go on</source>
        <translation>Als Rückläufer aufbewahren und fortfahren</translation>
    </message>
    <message>
        <source>Left out: %1</source>
        <translation>Ausgelassen: %1</translation>
    </message>
    <message>
        <source>Old .xls workbooks cannot be read. To sync one, save it as .xlsx.</source>
        <translation>Alte .xls-Arbeitsmappen sind nicht lesbar. Um eine abzugleichen, speichern Sie sie als .xlsx.</translation>
    </message>
    <message>
        <source>Kept as dead letters</source>
        <translation>Als Rückläufer aufbewahrt</translation>
    </message>
    <message>
        <source>Hash it</source>
        <translation>Hashen</translation>
    </message>
    <message>
        <source>Hash them</source>
        <translation>Hashen</translation>
    </message>
    <message>
        <source>This may be personal data, and will be synced in clear:</source>
        <translation>Dies können personenbezogene Daten sein, und sie werden im Klartext abgeglichen:</translation>
    </message>
    <message>
        <source>Time of day</source>
        <translation>Uhrzeit</translation>
    </message>
    <message>
        <source>Rows that cannot be read or loaded. Dead letters are listed under Changes, with the reason.</source>
        <translation>Zeilen, die sich nicht lesen oder laden lassen. Rückläufer sind mit dem Grund unter Änderungen aufgeführt.</translation>
    </message>
    <message>
        <source>The background agent runs it, also while this window is closed.</source>
        <translation>Der Hintergrund-Agent führt sie aus, auch wenn dieses Fenster geschlossen ist.</translation>
    </message>
    <message>
        <source>It runs while Penstock is open, or all the time with “Keep running in the background” in the File menu.</source>
        <translation>Sie läuft, solange Penstock geöffnet ist, oder ständig mit „Im Hintergrund weiterlaufen“ im Menü „Datei“.</translation>
    </message>
    <message>
        <source>Daily or weekly</source>
        <translation>Täglich oder wöchentlich</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Tage</translation>
    </message>
    <message>
        <source>The document has its own &quot;%1&quot; beside the array &quot;%2&quot;, so either could be the record.</source>
        <translation>Das Dokument hat neben dem Array „%2“ ein eigenes „%1“, daher könnte beides der Datensatz sein.</translation>
    </message>
    <message>
        <source>Set &quot;records&quot; to &quot;.&quot; for a row for each file, or to &quot;%1&quot; for a row for each item.</source>
        <translation>Setzen Sie „records“ auf „.“ für eine Zeile je Datei oder auf „%1“ für eine Zeile je Element.</translation>
    </message>
    <message>
        <source>Made from a hashed field: %1. A run stops unless a step hashes, masks or drops it, or it is kept in clear (replicate).</source>
        <translation>Aus einem gehashten Feld gebildet: %1. Ein Lauf hält an, sofern kein Schritt dies hasht, maskiert oder entfernt und es nicht im Klartext bleiben soll (replicate).</translation>
    </message>
    <message>
        <source>With a hashed field, the pipeline will list its objects, and no longer pick up new ones by itself.</source>
        <translation>Mit einem gehashten Feld führt die Pipeline ihre Objekte einzeln auf und nimmt neue nicht mehr von selbst hinzu.</translation>
    </message>
    <message>
        <source>Keep in clear</source>
        <translation>Im Klartext lassen</translation>
    </message>
    <message>
        <source>Columns that the steps make from a hashed field, and that may land as they are.</source>
        <translation>Spalten, die die Schritte aus einem gehashten Feld bilden und die unverändert ankommen dürfen.</translation>
    </message>
    <message>
        <source>Columns, with commas</source>
        <translation>Spalten, mit Kommas</translation>
    </message>
    <message>
        <source>Hash, mask or drop them with a step. To keep one as it is, set it to replicate in the object&apos;s fields (in the window: Transform, Keep in clear).</source>
        <translation>Hashen, maskieren oder entfernen Sie sie mit einem Schritt. Soll eine bleiben, wie sie ist, setzen Sie sie in den Feldern des Objekts auf replicate (im Fenster: bei den Schritten unter „Im Klartext lassen“).</translation>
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
    <message>
        <source>Found in the first page. A sync looks at the values of all pages.</source>
        <translation>Auf der ersten Seite erkannt. Ein Abgleich sieht sich die Werte aller Seiten an.</translation>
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
    <message>
        <source>Found in the sample. It widens if later messages need that.</source>
        <translation>Aus der Stichprobe ermittelt. Der Typ wird erweitert, wenn spätere Nachrichten es erfordern.</translation>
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
        <source>Keep it as text</source>
        <translation>Als Text behalten</translation>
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
        <source>Mend the row, or choose in the Settings step to keep bad rows as dead letters.</source>
        <translation>Korrigieren Sie die Zeile, oder wählen Sie im Schritt Einstellungen, fehlerhafte Zeilen als Rückläufer aufzubewahren.</translation>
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
    <message>
        <source>Sign in in your browser, then come back here.</source>
        <translation>Melden Sie sich in Ihrem Browser an und kehren Sie dann hierher zurück.</translation>
    </message>
    <message>
        <source>You are signed in.</source>
        <translation>Sie sind angemeldet.</translation>
    </message>
    <message>
        <source>Sign &amp;in with the browser</source>
        <translation>&amp;Im Browser anmelden</translation>
    </message>
    <message>
        <source>About this connector</source>
        <translation>Über diesen Konnektor</translation>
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
        <source>Saved connections</source>
        <translation>Gespeicherte Verbindungen</translation>
    </message>
    <message>
        <source>Your own APIs</source>
        <translation>Ihre eigenen APIs</translation>
    </message>
    <message>
        <source>A manifest that you saved</source>
        <translation>Ein Manifest, das Sie gespeichert haben</translation>
    </message>
    <message>
        <source>Search, or paste a broker&apos;s URL</source>
        <translation>Suchen oder die URL eines Brokers einfügen</translation>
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
    <message>
        <source>another network</source>
        <translation>anderes Netz</translation>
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
    <message>
        <source>Keep running in the &amp;background…</source>
        <translation>Im Hinter&amp;grund weiterlaufen…</translation>
    </message>
    <message>
        <source>The agent carries on even if you quit. The tray icon tells you when a pipeline fails.</source>
        <translation>Der Agent läuft auch nach dem Beenden weiter. Das Symbol im Infobereich meldet, wenn eine Pipeline fehlschlägt.</translation>
    </message>
    <message>
        <source>Only what this window runs is stopped. The agent carries on.</source>
        <translation>Angehalten wird nur, was dieses Fenster ausführt. Der Agent läuft weiter.</translation>
    </message>
    <message>
        <source>The agent carries on</source>
        <translation>Der Agent läuft weiter</translation>
    </message>
    <message>
        <source>Your pipelines keep syncing after you quit. To stop them, pause them, or choose &quot;Keep running in the background&quot; in the File menu.</source>
        <translation>Ihre Pipelines werden nach dem Beenden weiter abgeglichen. Um sie anzuhalten, pausieren Sie sie, oder wählen Sie im Menü „Datei“ den Eintrag „Im Hintergrund weiterlaufen“.</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
</context>
<context>
    <name>penstock::ui::ObjectEditor</name>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>No rows.</source>
        <translation>Keine Zeilen.</translation>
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
    <message>
        <source>Reads everything once, then only changes.
Changes: %1
Deletes: %2</source>
        <translation>Liest einmal alles, danach nur Änderungen.
Änderungen: %1
Löschungen: %2</translation>
    </message>
    <message>
        <source>By reading all records</source>
        <translation>Durch Lesen aller Datensätze</translation>
    </message>
    <message>
        <source>Reads everything once, then every change and delete from the database&apos;s own log. The server keeps that log until Penstock has read it.</source>
        <translation>Liest einmal alles, danach jede Änderung und Löschung aus dem eigenen Protokoll der Datenbank. Der Server bewahrt dieses Protokoll auf, bis Penstock es gelesen hat.</translation>
    </message>
    <message>
        <source>A filter in the API&apos;s own language, such as %1</source>
        <translation>Ein Filter in der eigenen Sprache der API, etwa %1</translation>
    </message>
    <message>
        <source>A message replaces the row with the same key.</source>
        <translation>Eine Nachricht ersetzt die Zeile mit demselben Schlüssel.</translation>
    </message>
    <message>
        <source>Each message adds its rows. To replace rows instead, tick the column that is their key.</source>
        <translation>Jede Nachricht fügt ihre Zeilen hinzu. Um Zeilen stattdessen zu ersetzen, wählen Sie die Spalte, die ihr Schlüssel ist.</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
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
    <message>
        <source>&amp;Test</source>
        <translation>T&amp;esten</translation>
    </message>
    <message>
        <source>Reads one page of each ticked object.</source>
        <translation>Liest eine Seite jedes gewählten Objekts.</translation>
    </message>
    <message>
        <source>Every object, now and later</source>
        <translation>Jedes Objekt, jetzt und später</translation>
    </message>
    <message>
        <source>Syncs every object that the API lists, incrementally where it can.</source>
        <translation>Gleicht jedes Objekt ab, das die API aufführt, wo möglich inkrementell.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln object(s) stayed unchanged, for lack of a key, an evident cursor or a log.</source>
        <translation>
            <numerusform>%Ln Objekt blieb unverändert, weil ein Schlüssel, ein erkennbarer Cursor oder ein Protokoll fehlt.</numerusform>
            <numerusform>%Ln Objekte blieben unverändert, weil ein Schlüssel, ein erkennbarer Cursor oder ein Protokoll fehlt.</numerusform>
        </translation>
    </message>
    <message>
        <source>The fields of “%1” could not be read.</source>
        <translation>Die Felder von „%1“ konnten nicht gelesen werden.</translation>
    </message>
    <message>
        <source>Test the objects</source>
        <translation>Objekte testen</translation>
    </message>
    <message>
        <source>One page of each is read. Nothing is loaded.</source>
        <translation>Von jedem wird eine Seite gelesen. Nichts wird geladen.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>penstock::ui::PairsEdit</name>
    <message>
        <source>A value in “%1” has no name.</source>
        <translation>Ein Wert in „%1“ hat keinen Namen.</translation>
    </message>
    <message>
        <source>“%1” comes twice in “%2”.</source>
        <translation>„%1“ kommt in „%2“ zweimal vor.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>%1: name %2</source>
        <translation>%1: Name %2</translation>
    </message>
    <message>
        <source>%1: value %2</source>
        <translation>%1: Wert %2</translation>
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
    <message>
        <source>Its replication slot and publication in the source are dropped.</source>
        <translation>Ihr Replikationsslot und ihre Publikation in der Quelle werden gelöscht.</translation>
    </message>
    <message>
        <source>Loaded %1 again from its kept change logs.</source>
        <translation>%1 erneut aus den aufbewahrten Änderungsprotokollen geladen.</translation>
    </message>
    <message>
        <source>Send the messages of “%1” again?</source>
        <translation>Nachrichten von „%1“ erneut senden?</translation>
    </message>
    <message>
        <source>All that its change logs keep is sent once more, and cannot be taken back.</source>
        <translation>Alles, was seine Änderungsprotokolle enthalten, wird noch einmal gesendet und lässt sich nicht zurückholen.</translation>
    </message>
    <message>
        <source>Send again</source>
        <translation>Erneut senden</translation>
    </message>
    <message>
        <source>%1 is paused. Its next sync loads those messages again, from the change logs.</source>
        <translation>%1 ist pausiert. Der nächste Abgleich lädt diese Nachrichten erneut aus den Änderungsprotokollen.</translation>
    </message>
    <message>
        <source>What the broker keeps for it, such as a consumer group or a session, stays there.</source>
        <translation>Was der Broker dafür aufbewahrt, etwa eine Consumer-Gruppe oder eine Sitzung, bleibt dort bestehen.</translation>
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
    <message>
        <source>It syncs by itself as messages come. This tries a failed load again at once.</source>
        <translation>Der Abgleich läuft von selbst, sobald Nachrichten eintreffen. Dies wiederholt einen fehlgeschlagenen Ladevorgang sofort.</translation>
    </message>
    <message>
        <source>Takes the messages that are waiting, and ends.</source>
        <translation>Holt die wartenden Nachrichten ab und endet dann.</translation>
    </message>
</context>
<context>
    <name>penstock::ui::ReplyTree</name>
    <message>
        <source>List of %L1</source>
        <translation>Liste mit %L1</translation>
    </message>
    <message>
        <source>Reply</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>Choose the list of records, or the value that leads to the next page.</source>
        <translation>Wählen Sie die Liste der Datensätze oder den Wert, der zur nächsten Seite führt.</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Used as</source>
        <translation>Verwendet als</translation>
    </message>
    <message>
        <source>Whole reply</source>
        <translation>Ganze Antwort</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Datensätze</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Nächste Seite</translation>
    </message>
    <message>
        <source>More pages</source>
        <translation>Weitere Seiten</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Gesamtzahl</translation>
    </message>
</context>
<context>
    <name>penstock::ui::RequestEditor</name>
    <message>
        <source>e.g. %1</source>
        <translation>z. B. %1</translation>
    </message>
    <message>
        <source>Cursor</source>
        <translation>Cursor</translation>
    </message>
    <message>
        <source>The field that moves when a record changes.</source>
        <translation>Das Feld, das vorrückt, wenn sich ein Datensatz ändert.</translation>
    </message>
    <message>
        <source>&amp;Send</source>
        <translation>Se&amp;nden</translation>
    </message>
    <message>
        <source>Path or URL</source>
        <translation>Pfad oder URL</translation>
    </message>
    <message>
        <source>Table name</source>
        <translation>Tabellenname</translation>
    </message>
    <message>
        <source>The columns appear once the records can be read.</source>
        <translation>Die Spalten erscheinen, sobald die Datensätze lesbar sind.</translation>
    </message>
    <message>
        <source>Reply and columns</source>
        <translation>Antwort und Spalten</translation>
    </message>
    <message>
        <source>Reply</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>Columns and key</source>
        <translation>Spalten und Schlüssel</translation>
    </message>
    <message>
        <source>Preview: the first rows as they will land</source>
        <translation>Vorschau: die ersten Zeilen, wie sie ankommen werden</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Nach %1</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>Send the request to see its rows.</source>
        <translation>Senden Sie die Anfrage, um ihre Zeilen zu sehen.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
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
        <source>Rejected</source>
        <translation>Abgelehnt</translation>
    </message>
    <message>
        <source>Rows that could not be read or loaded. See the dead letters, under Changes.</source>
        <translation>Zeilen, die sich nicht lesen oder laden ließen. Siehe die Rückläufer unter Änderungen.</translation>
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
    <message>
        <source>Its shipped change logs</source>
        <translation>Seine versendeten Änderungsprotokolle</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Verbinden…</translation>
    </message>
    <message>
        <source>Continuously</source>
        <translation>Fortlaufend</translation>
    </message>
    <message>
        <source>Due</source>
        <translation>Fällig</translation>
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
    <message>
        <source>Signing in</source>
        <translation>Anmeldung</translation>
    </message>
    <message>
        <source>Settings of the manifest</source>
        <translation>Einstellungen des Manifests</translation>
    </message>
    <message>
        <source>List of deleted records</source>
        <translation>Liste gelöschter Datensätze</translation>
    </message>
    <message>
        <source>One call for each value</source>
        <translation>Ein Aufruf je Wert</translation>
    </message>
    <message>
        <source>Paging</source>
        <translation>Blättern</translation>
    </message>
    <message>
        <source>SSH tunnel</source>
        <translation>SSH-Tunnel</translation>
    </message>
    <message>
        <source>Fill in the kind of sign-in that the API asks for, if any.</source>
        <translation>Füllen Sie die Art der Anmeldung aus, die die API verlangt, falls sie eine verlangt.</translation>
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
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>Path, such as /places/{{ zip }}</source>
        <translation>Pfad, etwa /places/{{ zip }}</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>Anfrage</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Body</translation>
    </message>
    <message>
        <source>Optional, such as {&quot;zip&quot;: {{ zip }}}</source>
        <translation>Optional, etwa {&quot;zip&quot;: {{ zip }}}</translation>
    </message>
    <message>
        <source>Path in the reply, such as place.city</source>
        <translation>Pfad in der Antwort, etwa place.city</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Offenlegen</translation>
    </message>
    <message>
        <source>Columns to be hashed or masked are withheld, unless they are listed here.</source>
        <translation>Spalten, die gehasht oder maskiert werden sollen, werden nur gesendet, wenn sie hier aufgeführt sind.</translation>
    </message>
    <message>
        <source>It changes nothing, whatever its method</source>
        <translation>Er ändert nichts, gleich mit welcher Methode</translation>
    </message>
    <message>
        <source>Such a call is also made in previews, and repeated after a fault. A GET always is.</source>
        <translation>Ein solcher Aufruf erfolgt auch in der Vorschau und wird nach einem Fehler wiederholt. Für GET gilt das immer.</translation>
    </message>
    <message>
        <source>If a row is refused</source>
        <translation>Bei abgelehnter Zeile</translation>
    </message>
    <message>
        <source>Keep it as a dead letter</source>
        <translation>Als Rückläufer aufbewahren</translation>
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
    <name>penstock::ui::TopicEditor</name>
    <message>
        <source>The broker&apos;s topics</source>
        <translation>Topics des Brokers</translation>
    </message>
    <message>
        <source>Paste an example…</source>
        <translation>Beispiel einfügen…</translation>
    </message>
    <message>
        <source>Look at the queue again</source>
        <translation>Queue erneut ansehen</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>Topic</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>e.g. %1</source>
        <translation>z. B. %1</translation>
    </message>
    <message>
        <source>Sample. Nothing is taken from the queue.</source>
        <translation>Stichprobe. Der Queue wird nichts entnommen.</translation>
    </message>
    <message>
        <source>Looking at the queue…</source>
        <translation>Queue wird abgefragt…</translation>
    </message>
    <message>
        <source>Your example, as it would land.</source>
        <translation>Ihr Beispiel, wie es ankommen würde.</translation>
    </message>
    <message>
        <source>Sample of %1. Nothing is taken from the queue.</source>
        <translation>Stichprobe: %1. Der Queue wird nichts entnommen.</translation>
    </message>
    <message>
        <source>No message can be read like this. Check the format and the key.</source>
        <translation>So lässt sich keine Nachricht lesen. Prüfen Sie das Format und den Schlüssel.</translation>
    </message>
    <message>
        <source>%1 of these would become dead letters.</source>
        <translation>Davon würden zu Rückläufern: %1.</translation>
    </message>
    <message>
        <source>No message is waiting. You can go on all the same.</source>
        <translation>Es wartet keine Nachricht. Sie können trotzdem fortfahren.</translation>
    </message>
    <message>
        <source>No message is waiting. You can go on: columns are added as messages bring them. To choose a key or hash a field first, paste an example.</source>
        <translation>Es wartet keine Nachricht. Sie können fortfahren: Spalten werden ergänzt, sobald Nachrichten sie mitbringen. Um vorher einen Schlüssel zu wählen oder ein Feld zu hashen, fügen Sie ein Beispiel ein.</translation>
    </message>
    <message>
        <source>The message&apos;s body</source>
        <translation>Body der Nachricht</translation>
    </message>
    <message>
        <source>An example of a message</source>
        <translation>Beispiel einer Nachricht</translation>
    </message>
    <message>
        <source>Paste a message&apos;s body to see its fields. It is neither sent nor saved.</source>
        <translation>Fügen Sie den Body einer Nachricht ein, um ihre Felder zu sehen. Er wird weder gesendet noch gespeichert.</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>Verwenden</translation>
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
    <message>
        <source>Each request fills one table. Send it, then click the records in its reply.</source>
        <translation>Jede Anfrage füllt eine Tabelle. Senden Sie sie und klicken Sie dann in der Antwort auf die Datensätze.</translation>
    </message>
    <message>
        <source>Mapping</source>
        <translation>Zuordnung</translation>
    </message>
    <message>
        <source>What arrives, and where?</source>
        <translation>Was kommt an, und wo?</translation>
    </message>
    <message>
        <source>Bodies go on byte for byte, and in order. Each other part goes where the target has a place for it.</source>
        <translation>Bodys werden Byte für Byte und in ihrer Reihenfolge weitergegeben. Jeder andere Teil kommt dorthin, wo das Ziel einen Platz dafür hat.</translation>
    </message>
    <message>
        <source>A message is acknowledged only once Penstock has stored it.</source>
        <translation>Eine Nachricht wird erst bestätigt, wenn Penstock sie gespeichert hat.</translation>
    </message>
    <message>
        <source>Pick the queue that gets the messages.</source>
        <translation>Wählen Sie die Queue, die die Nachrichten erhält.</translation>
    </message>
    <message>
        <source>Choose the topics whose messages are passed on.</source>
        <translation>Wählen Sie die Topics, deren Nachrichten durchgereicht werden.</translation>
    </message>
    <message>
        <source>Each topic fills one table. Check its format, columns and key.</source>
        <translation>Jedes Topic füllt eine Tabelle. Prüfen Sie Format, Spalten und Schlüssel.</translation>
    </message>
    <message>
        <source>All of this can stay as it is.</source>
        <translation>All das kann bleiben, wie es ist.</translation>
    </message>
    <message>
        <source>Save and s&amp;tart</source>
        <translation>Speichern &amp;und starten</translation>
    </message>
    <message>
        <source>Penstock listens while it is open, or its background agent runs.</source>
        <translation>Penstock empfängt, solange es geöffnet ist oder sein Hintergrund-Agent läuft.</translation>
    </message>
</context>
</TS>
