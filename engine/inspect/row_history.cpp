#include "engine/inspect/row_history.h"

#include "engine/connectors/deleted_flag.h"
#include "engine/core/value_parse.h"
#include "engine/core/value_text.h"
#include "engine/core/whole_object.h"
#include "engine/inspect/common_form.h"
#include "engine/inspect/log_view.h"
#include "engine/inspect/row_finder.h"
#include "engine/workspace/deliveries.h"

#include <QRegularExpression>
#include <QThreadPool>

namespace penstock {
namespace {

struct SearchedLog {
    LogHeader header; ///< blank if it could not be opened
    Sighting sighting;
    std::optional<Error> error;
};

WantedValue wantedValue(const Field& field, const QString& typed, LogView& view) {
    static const QRegularExpression hash(R"(\A[A-Za-z0-9+/]{43}=\z)");
    WantedValue wanted{field};
    if (view.isHashed({}, field.name) && hash.match(typed.trimmed()).hasMatch()) {
        wanted.hash = typed.trimmed().toStdString();
        wanted.salts = view.salts();
        wanted.salts.removeAll(QString());
        wanted.salts.removeDuplicates();
        if (wanted.salts.isEmpty()) {
            throw Error(ErrorKind::Invalid,
                        Text::tr("A hash cannot be looked up without a destination and its salt."),
                        Text::tr("Enter the value of \"%1\" itself.").arg(field.name));
        }
    }
    BatchBuilder builder({field});
    if (appendParsed(builder[0], field.type, typed.toStdString())) {
        const Batch batch = builder.finish();
        if (const ColumnView value = viewsOf(batch).front(); !value.isNull(0))
            wanted.text = valueText(field.type, value, 0);
    } else if (!wanted.hash.empty()) {
        wanted.isPossible = false;
    } else if (typed.trimmed().compare("null", Qt::CaseInsensitive) != 0) {
        throw Error(ErrorKind::Invalid,
                    Text::tr("\"%1\" is not a value of \"%2\", whose type is %3.")
                        .arg(typed, field.name, typeLabel(field.type)),
                    Text::tr("Write it like this: %1").arg(exampleValue(field.type)));
    }
    return wanted;
}

std::vector<WantedValue> wantedKey(const LoggedObject& object, const QStringList& typed, LogView& view) {
    const ReaderState& state = object.state;
    if (state.key.isEmpty()) {
        throw Error(ErrorKind::Invalid,
                    Text::tr("\"%1\" has no key, so its rows cannot be told apart.").arg(object.name),
                    Text::tr("Give the object a \"key\"."));
    }
    if (typed.size() != state.key.size()) {
        throw Error(ErrorKind::Invalid,
                    Text::tr("The key of \"%1\" is: %2.").arg(object.name, state.key.join(", ")),
                    Text::tr("Give one value for each of those fields, in that order."));
    }
    std::vector<WantedValue> key;
    for (const Field& field : pick(state.fields, positionsOf(state.fields, state.key)))
        key.push_back(wantedValue(field, typed[std::ssize(key)], view));
    return key;
}

/// Each log is searched by itself, so all processors can help.
std::vector<SearchedLog> search(Workspace& workspace, const LoggedObject& object,
                                const std::vector<LogFile>& files, const std::vector<WantedValue>& key,
                                const std::stop_token& stop) {
    std::vector<SearchedLog> logs(files.size());
    const auto searchOne = [&](const LogFile& file, SearchedLog& searched) {
        throwIfCanceled(stop);
        const std::unique_ptr<LogReader> log = openLog(workspace, file.path, object.state);
        object.requireInPlace(file, log->header());
        searched.header = log->header();
        if (std::ranges::is_permutation(searched.header.changes.key, object.state.key))
            searched.sighting = findRow(*log, key, stop);
    };
    QThreadPool pool;
    for (size_t i = 0; i < files.size(); ++i) {
        pool.start([&, i] {
            try {
                searchOne(files[i], logs[i]);
            } catch (...) {
                logs[i].error = currentError();
            }
        });
    }
    pool.waitForDone();
    return logs;
}

/// Which run took each of an object's logs into a pipeline's tables.
class RunFinder {
public:
    RunFinder(Workspace& workspace, const Plan& plan, const QString& object)
        : m_history(workspace.history()), m_plan(plan), m_object(object),
          m_deliveries(Deliveries(workspace.database()).list(plan.name, object)) {
        std::stable_partition(m_deliveries.begin(), m_deliveries.end(), [&](const Delivery& delivery) {
            return !plan.destinations.empty() && delivery.destination == plan.destinations.front().name;
        });
    }

    qint64 runOf(const LogHeader& header) const {
        for (const Delivery& delivery : m_deliveries) {
            if (delivery.firstSequence <= header.position.sequence &&
                header.position.sequence <= delivery.toSequence)
                return delivery.runId;
        }
        if (header.syncId == 0 || logOwner(m_plan) != m_plan.name)
            return 0;
        for (const Sync& sync : m_history.syncs(m_plan.name, 1, header.syncId + 1)) {
            const auto run = std::ranges::find(sync.runs, m_object, &Run::object);
            if (sync.id == header.syncId && run != sync.runs.end())
                return run->id;
        }
        return 0;
    }

private:
    const History& m_history;
    const Plan& m_plan;
    QString m_object;
    std::vector<Delivery> m_deliveries;
};

/// Follows a row through its logs as a destination would, and notes each change.
class Timeline {
public:
    Timeline(RowHistory& history, LogView& view, const RunFinder& runs)
        : m_history(history), m_view(view), m_runs(runs) {}

    void add(const LogHeader& header, const Sighting& sighting) {
        const Changes& changes = header.changes;
        if (sighting.upsert)
            return addUpsert(header, *sighting.upsert);
        const bool listsAll = holdsWholeObject(changes) || changes.keyStream == KeyStream::Survivors;
        // That a row is absent says nothing unless it was there before.
        if (listsAll ? !sighting.isListed && isLive() : sighting.isListed)
            addDeletion(header);
    }

private:
    bool isLive() const { return !m_history.versions.empty() && !m_history.versions.back().isDeleted; }

    void addUpsert(const LogHeader& header, const FoundRow& row) {
        const Changes& changes = header.changes;
        if (changes.keepsNewer && m_last && isLowerIn(changes.cursor, row, *m_last))
            return;
        const std::optional<FoundRow> before = std::exchange(m_last, row);
        const int flag = indexOf(row.fields, changes.deletedFlag);
        if (flag >= 0 && saysDeleted(row.fields[flag].type, viewsOf(row.batch, {flag}).front(), 0))
            return addDeletion(header);
        if (before && isLive() && std::ranges::all_of(row.fields, [&](const Field& field) {
                return m_view.isSkipped(field.name) || isSameIn(field.name, row, *before);
            }))
            return;

        const Grid grid = m_view.show(header, streamOf(row.fields, {row.batch}), 1);
        m_history.columns += grid.columns;
        m_history.columns.removeDuplicates();
        Grid::Row& cells = addVersion(header).cells;
        cells.resize(m_history.columns.size());
        for (qsizetype i = 0; i < grid.columns.size(); ++i)
            cells[m_history.columns.indexOf(grid.columns[i])] = grid.rows.front()[i];
    }

    void addDeletion(const LogHeader& header) {
        if (m_history.versions.empty() || isLive())
            addVersion(header).isDeleted = true;
    }

    RowVersion& addVersion(const LogHeader& header) {
        m_history.versions.push_back({header.position.sequence, header.time, m_runs.runOf(header)});
        return m_history.versions.back();
    }

    RowHistory& m_history;
    LogView& m_view;
    const RunFinder& m_runs;
    std::optional<FoundRow> m_last;
};

/// Retention takes the oldest logs, so only a gap after a kept one is worth a word.
QStringList gapsIn(const std::vector<LogFile>& files, const std::vector<SearchedLog>& logs,
                   const LogPosition& head) {
    QStringList notes;
    for (size_t i = 0; i < logs.size(); ++i) {
        const bool isLast = i + 1 == logs.size();
        const bool areRead = !logs[i].error && (isLast || !logs[i + 1].error);
        if (areRead && logs[i].header.position.id != (isLast ? head.id : logs[i + 1].header.previousId))
            notes << Text::tr("A change log is missing after number %1.").arg(files[i].sequence);
    }
    return notes;
}

} // namespace

RowHistory rowHistory(Workspace& workspace, const Plan& plan, const QString& object, const QStringList& key,
                      const std::stop_token& stop) {
    if (object.isEmpty())
        throw Error(ErrorKind::Invalid, Text::tr("Name the object that the row is of."));
    const std::vector<LoggedObject> objects = loggedObjects(workspace, plan, object);
    if (objects.empty() || objects.front().state.fields.empty())
        return {};
    const LoggedObject& logged = objects.front();
    LogView view(workspace, logged, plan);
    const std::vector<LogFile> files = logged.logs(workspace);
    const std::vector<SearchedLog> logs =
        search(workspace, logged, files, wantedKey(logged, key, view), stop);

    RowHistory history{.key = logged.state.key, .notes = gapsIn(files, logs, logged.state.position)};
    const RunFinder runs(workspace, plan, logged.name);
    Timeline timeline(history, view, runs);
    int otherKeys = 0;
    for (const SearchedLog& log : logs) {
        if (log.error && log.error->kind() != ErrorKind::Refused)
            throw Error(*log.error);
        if (log.error) {
            history.notes << log.error->message();
        } else if (!std::ranges::is_permutation(log.header.changes.key, history.key)) {
            ++otherKeys;
        } else {
            ++history.logsSearched;
            timeline.add(log.header, log.sighting);
        }
    }
    if (otherKeys > 0)
        history.notes << Text::tr("Change logs from when the object had another key were not searched: %1.")
                             .arg(otherKeys);
    for (RowVersion& version : history.versions)
        version.cells.resize(version.isDeleted ? 0 : history.columns.size());
    return history;
}

} // namespace penstock
