#include "engine/connectors/postgres/log/feed.h"

#include "engine/connectors/connection_pool.h"
#include "engine/connectors/postgres/log/publication.h"
#include "engine/connectors/postgres/log/stream.h"
#include "engine/connectors/postgres/ranges.h"
#include "engine/connectors/postgres/source.h"

#include <algorithm>
#include <map>

namespace penstock::postgres {
namespace {

Lsn lsnOf(const FeedPosition& position) {
    return parseLsn(position["lsn"].toString());
}

Start startOf(const FeedPosition& position) {
    Start start{.lsn = lsnOf(position), .keyWasUnique = position["unique"].toBool()};
    start.first = std::min(start.lsn, parseLsn(position["first"].toString()));
    if (position.contains("seen")) {
        start.seen.emplace(position["seen"].toString());
        start.seenBefore = parseLsn(position["seen_before"].toString());
    }
    return start;
}

class Feed : public ChangeFeed, public RangedFeed {
public:
    Feed(Settings settings, std::stop_token stop)
        : m_settings(std::move(settings)), m_stop(std::move(stop)),
          m_connections([this] { return std::make_unique<Connection>(m_settings, Role::Source, m_stop); }) {}

    QStringList follow(const FeedSetup& setup) override {
        m_setup = setup;
        m_slot.emplace(setup.owner, m_stop);
        QStringList notes;
        m_connections.use([&](Connection& connection) {
            const std::optional<Lsn> start = m_slot->start(connection);
            requireLogAccess(connection, false);
            notes = publish(connection);
            if (std::ranges::all_of(m_tables, &QString::isEmpty, &Table::entry)) {
                m_slot->drop(connection); // it would retain the log for nothing
                return;
            }
            if (!start)
                notes += m_slot->create(connection);
            else // making a slot waits for all
                awaitEarlierWriters(connection);
            m_slotStart = start ? start : m_slot->start(connection);
            m_server = serverIdentity(connection);
            m_end = flushedEnd(connection);
            // After the end is known, so that no change before it is to a table of a later shape.
            m_tables = readTables(connection, m_setup.objects.values(), m_slot->name());
        });
        for (const auto [name, object] : std::as_const(m_setup.objects).asKeyValueRange())
            prepare(name, object);
        return notes;
    }

    FeedPosition readWhole(const QString& name, const TakeRows& take) override {
        return readInRanges(name, take, {});
    }

    FeedPosition readInRanges(const QString& name, const TakeRows& take, const JoinRanges& join) override {
        const Table& table = publishedTable(name);
        const FeedObject& object = *m_setup.objects.constFind(name);
        FeedPosition position = positionAtEnd(table, object);
        m_connections.use([&](Connection& connection) {
            // Then the snapshot has all that was committed before the end, which the stream will lack.
            if (const auto lasting = awaitWriters(connection, table.partOids(), m_stop); !lasting.empty())
                throw Error(lasting.begin()->second);
            connection.run(beginReading);
            position["seen"] = Snapshot::current(connection).text();
            take(readRows(connection, m_settings, object.request, join));
            connection.run("COMMIT");
            position["seen_before"] = lsnText(flushedEnd(connection));
        });
        return position;
    }

    FeedPosition readChanges(const QString& name, const TakeChanges& take) override {
        const Table& table = publishedTable(name);
        const FeedObject& object = *m_setup.objects.constFind(name);
        requireNoGap(table, object);
        stream();
        TableChanges& changes = m_changes.at(name);
        m_connections.use([&](Connection& connection) { changes.deliver(connection, take); });
        return positionAtEnd(table, object);
    }

    QString positionText(const FeedPosition& position) const override { return position["lsn"].toString(); }

    void confirm(const std::vector<FeedPosition>& positions) override {
        Lsn oldest = m_end;
        for (const FeedPosition& position : positions) {
            if (isInSlot(position) &&
                std::ranges::count(m_tables, position["entry"].toString(), &Table::entry) > 0)
                oldest = std::min(oldest, lsnOf(position));
        }
        if (m_slotStart && oldest > *m_slotStart)
            m_connections.use([&](Connection& connection) { m_slot.value().advance(connection, oldest); });
    }

    std::optional<FeedStatus> status(const FeedOwner& owner) override {
        Connection connection(m_settings, Role::Source, m_stop);
        return Slot(owner, m_stop).status(connection);
    }

    void remove(const FeedOwner& owner) override {
        Connection connection(m_settings, Role::Source, m_stop);
        const Slot slot(owner, m_stop);
        slot.drop(connection);
        Publication(connection, slot.name()).drop();
    }

    QString removal(const FeedOwner& owner) const override {
        return QString(
                   "SELECT pg_drop_replication_slot(slot_name) FROM pg_replication_slots WHERE slot_name = '%1'; "
                   "DROP PUBLICATION IF EXISTS %1;")
            .arg(Slot(owner, {}).name());
    }

private:
    static bool isOf(const FeedObject& object, const Table& table) {
        return object.request.object.schema == table.schema && object.request.object.table == table.table;
    }

    /// Brings the publication in line with the objects, and notes what is wrong with each.
    QStringList publish(Connection& connection) {
        Publication publication(connection, m_slot.value().name());
        bool hasChanged = publication.mend();
        QStringList notes;
        m_tables = readTables(connection, m_setup.objects.values(), m_slot->name());
        for (const Table& table : m_tables) {
            const auto [names, only] = readersOf(table);
            const bool rests = std::ranges::any_of(m_setup.resting, [&](const FeedPosition& position) {
                return position["entry"] == table.entry && !table.danger(table.listed);
            });
            try {
                if (!names.isEmpty()) {
                    // One that rests may have fields that are not to be sent.
                    hasChanged |= publication.publish(table, rests && only.isEmpty() ? table.listed : only);
                } else if (!table.entry.isEmpty() && !rests) {
                    publication.withdraw(table);
                    notes << Text::tr("Took %1 out of the source's publication.").arg(table.name);
                    hasChanged = true;
                }
            } catch (const Error& error) {
                if (error.kind() == ErrorKind::Canceled)
                    throw;
                for (const QString& name : names)
                    m_problems.emplace(name, error);
                if (names.isEmpty())
                    notes << error.text();
            }
        }
        if (hasChanged)
            m_tables = readTables(connection, m_setup.objects.values(), m_slot->name());
        return notes;
    }

    /// The objects that can take a table's changes, and the columns to publish if that is not all.
    std::pair<QStringList, QStringList> readersOf(const Table& table) {
        QStringList names;
        QStringList only;
        for (const auto [name, object] : std::as_const(m_setup.objects).asKeyValueRange()) {
            if (!isOf(object, table))
                continue;
            try {
                table.requireFit(object);
                names << name;
                // The application could not drop or retype a column that is listed. So the log gives only
                // the identity, and the rows are read by that.
                if (std::ranges::any_of(object.skipped,
                                        [&](const QString& field) { return table.column(field); }))
                    only = table.parts.empty() ? object.request.object.primaryKey : table.identity();
            } catch (const Error& error) {
                m_problems.emplace(name, error);
            }
        }
        only.sort();
        return {names, only};
    }

    // Until its releases of May 2025, a server that has decoded a write from before a table was published
    // takes the table for unpublished for the rest of the stream. So an object's first position lies after
    // every such write, and no stream that serves it starts before that.
    void awaitEarlierWriters(Connection& connection) {
        QMultiMap<QString, QString> newcomers;
        for (const auto [name, object] : std::as_const(m_setup.objects).asKeyValueRange()) {
            const Table* table = tableOf(object);
            if (table == nullptr || m_problems.contains(name) || object.position["entry"] == table->entry)
                continue;
            for (const QString& oid : table->partOids())
                newcomers.insert(oid, name);
        }
        if (newcomers.isEmpty())
            return;
        for (const auto& [oid, error] : awaitWriters(connection, newcomers.uniqueKeys(), m_stop)) {
            for (const QString& name : newcomers.values(oid))
                m_problems.emplace(name, error);
        }
    }

    const Table* tableOf(const FeedObject& object) const {
        const auto found =
            std::ranges::find_if(m_tables, [&](const Table& table) { return isOf(object, table); });
        return found == m_tables.end() ? nullptr : &*found;
    }

    const Table& publishedTable(const QString& name) const {
        if (const auto problem = m_problems.find(name); problem != m_problems.end())
            throw Error(problem->second);
        const Table* found = tableOf(*m_setup.objects.constFind(name));
        if (found == nullptr || found->entry.isEmpty() || !m_slotStart)
            throw Error(ErrorKind::Transient, Text::tr("The table was altered during the sync."),
                        Text::tr("Sync again."));
        return *found;
    }

    bool isSameLog(const FeedPosition& position) const {
        return position["server"] == m_server && lsnOf(position) <= m_end;
    }

    bool isInSlot(const FeedPosition& position) const {
        return isSameLog(position) && m_slotStart && lsnOf(position) >= *m_slotStart;
    }

    void requireNoGap(const Table& table, const FeedObject& object) const {
        const FeedPosition& position = object.position;
        const QString remedy = Text::tr("Re-sync the object.");
        if (!position.isEmpty() && !isSameLog(position))
            throw Error(ErrorKind::Failed,
                        Text::tr("There may be a gap: the server has been restored, replaced or failed over "
                                 "since the last sync, so its log does not lead on from there."),
                        remedy);
        if (position["entry"] != table.entry)
            throw NeedsWhole{
                Text::tr("Read whole, because the table was not in the publication all the time.")};
        if (!isInSlot(position))
            throw Error(
                ErrorKind::Failed,
                Text::tr("There is a gap: the object was read up to %1, but the replication slot starts "
                         "at %2. It was dropped or moved, or the server gave it up.")
                    .arg(positionText(position), lsnText(m_slotStart.value())),
                remedy);
        if (const QString reason = table.whyStale(position["shape"].toObject(), object.request.fields);
            !reason.isEmpty())
            throw NeedsWhole{reason};
    }

    /// Gives the object a part in the stream, if it can use one. If not, readChanges() will say why.
    void prepare(const QString& name, const FeedObject& object) {
        try {
            const Table& table = publishedTable(name);
            requireNoGap(table, object);
            m_changes.try_emplace(name, table, object.request, startOf(object.position), m_setup);
        } catch (const Error&) {
        } catch (const NeedsWhole&) {
        }
    }

    FeedPosition positionAtEnd(const Table& table, const FeedObject& object) const {
        const ReadRequest& request = object.request;
        const bool leadsOn = object.position["entry"] == table.entry && isSameLog(object.position);
        return {{"lsn", lsnText(m_end)},
                {"first", leadsOn ? object.position["first"].toString() : lsnText(m_end)},
                {"server", m_server},
                {"entry", table.entry},
                {"unique", table.isUnique(request.key)},
                {"shape", table.shape(request.fields)}};
    }

    /// The first object to ask reads the log for all.
    void stream() {
        const std::scoped_lock lock(m_streaming);
        if (!std::exchange(m_hasStreamed, true)) {
            try {
                m_connections.use([&](Connection& connection) { streamOn(connection); });
            } catch (const std::exception&) {
                m_streamError = currentError();
            }
        }
        if (m_streamError)
            throw Error(*m_streamError);
    }

    void streamOn(Connection& connection) {
        std::vector<TableChanges*> left;
        for (auto& [name, changes] : m_changes) {
            if (changes.start().lsn < m_end)
                left.push_back(&changes);
        }
        // Once, unless an object is behind the first position of another. See awaitEarlierWriters().
        while (!left.empty()) {
            const Lsn from =
                std::ranges::min(left, {}, [](const TableChanges* table) { return table->start().lsn; })
                    ->start()
                    .lsn;
            std::vector<TableChanges*> tables;
            for (TableChanges* table : std::exchange(left, {}))
                (table->start().first <= from ? tables : left).push_back(table);
            Connection sender(m_settings, Role::Source, m_stop, Connection::Protocol::Replication);
            streamChanges(connection, sender, m_slot.value(), from, m_end, tables, m_stop);
        }
        for (auto& [name, changes] : m_changes) {
            const QJsonObject shape = m_setup.objects.constFind(name)->position["shape"].toObject();
            for (const Table::Part& part : changes.table().newParts(shape))
                changes.addPart(connection, part);
        }
    }

    const Settings m_settings;
    const std::stop_token m_stop;
    ConnectionPool<Connection> m_connections;

    FeedSetup m_setup;
    std::optional<Slot> m_slot;
    std::optional<Lsn> m_slotStart;
    QString m_server;
    Lsn m_end = 0; ///< this sync takes what was committed before it
    std::vector<Table> m_tables;
    std::map<QString, Error> m_problems;
    std::map<QString, TableChanges> m_changes;

    std::mutex m_streaming;
    bool m_hasStreamed = false;
    std::optional<Error> m_streamError;
};

} // namespace

std::unique_ptr<ChangeFeed> openFeed(const Settings& settings, std::stop_token stop) {
    return std::make_unique<Feed>(settings, std::move(stop));
}

void checkFeed(const Settings& settings, const std::stop_token& stop) {
    Connection connection(settings, Role::Source, stop);
    requireLogAccess(connection, true);
    const Connection sender(settings, Role::Source, stop, Connection::Protocol::Replication);
    if (valueOf(connection, "SELECT has_database_privilege(current_database(), 'CREATE')") != "t")
        throw Error(ErrorKind::Failed, Text::tr("This user may not create a publication."),
                    Text::tr("Grant it CREATE on the database and make it the tables' owner, or have an "
                             "administrator run the statement that the first sync gives."));
}

} // namespace penstock::postgres
