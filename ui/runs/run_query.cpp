#include "ui/runs/run_query.h"

#include "engine/workspace/history.h"
#include "ui/kit/export.h"

namespace penstock::ui {
namespace {

constexpr size_t rowsPerPage = 3000;
constexpr size_t syncsPerPage = 200;

/// Drops the runs that do not match, and says whether anything is left to show.
bool narrow(const RunQuery& query, Sync& sync) {
    if (query.to.isValid() && sync.started > query.to)
        return false;
    // A sync that was skipped, or could not start, has no runs and stands for itself.
    if (sync.runs.empty())
        return query.object.isEmpty() && !query.kind && query.status.value_or(sync.status) == sync.status;
    std::erase_if(sync.runs, [&](const Run& run) {
        return !run.object.contains(query.object, Qt::CaseInsensitive) ||
               query.status.value_or(run.status) != run.status || query.kind.value_or(run.sync) != run.sync;
    });
    return !sync.runs.empty();
}

RunQuery::Page scan(const RunQuery& query, History& history, qint64 beforeId, qint64 firstId,
                    const std::stop_token& stop) {
    RunQuery::Page page{.next = beforeId};
    size_t rows = 0;
    while (firstId > 0 || (rows < rowsPerPage && page.syncs.size() < syncsPerPage)) {
        throwIfCanceled(stop);
        // One at a time: a sync may have thousands of runs, and a running one shares the database.
        std::vector<Sync> older = history.syncs(query.pipeline, 1, page.next);
        if (older.empty() || older[0].id < firstId ||
            (query.from.isValid() && older[0].started < query.from)) {
            page.next = 0;
            break;
        }
        Sync& sync = older[0];
        page.next = sync.id;
        if (page.unsettled == 0 || sync.status == Status::Running)
            page.unsettled = sync.id;
        if (narrow(query, sync)) {
            rows += sync.runs.size();
            page.syncs.push_back(std::move(sync));
        }
    }
    return page;
}

QByteArray lineOf(const Sync& sync, const Run* run) {
    using Value = std::optional<QString>;
    const auto time = [](const QDateTime& at) {
        return at.isValid() ? Value(at.toUTC().toString(Qt::ISODateWithMs)) : Value();
    };
    const auto text = [](const std::optional<Error>& error) {
        return error ? Value(error->text()) : Value();
    };
    Grid::Row row{QString::number(sync.id)};
    if (run == nullptr) {
        row.insert(row.end(), {time(sync.started),
                               time(sync.finished),
                               {},
                               {},
                               {},
                               keyword(sync.status),
                               {},
                               {},
                               {},
                               {},
                               {},
                               text(sync.error),
                               {}});
        return csvLine(row);
    }
    row.insert(row.end(), {time(run->started), time(run->finished), run->object, run->destination,
                           keyword(run->sync), keyword(run->status)});
    const Counts& counts = run->counts;
    for (const qint64 count :
         {counts.extracted, counts.loaded, counts.unchanged, counts.deleted, counts.rejected})
        row.emplace_back(QString::number(count));
    row.insert(row.end(), {text(run->error), run->notes.isEmpty() ? Value() : run->notes.join('\n')});
    return csvLine(row);
}

} // namespace

RunQuery::Page RunQuery::page(History& history, qint64 beforeId, const std::stop_token& stop) const {
    return scan(*this, history, beforeId, 0, stop);
}

RunQuery::Page RunQuery::since(History& history, qint64 firstId, const std::stop_token& stop) const {
    return scan(*this, history, 0, firstId, stop);
}

qint64 RunQuery::exportTo(const QString& path, History& history, const std::stop_token& stop) const {
    ExportFile file(path);
    file.write(csvHeader({"sync_id", "started", "finished", "object", "destination", "sync", "status",
                          "extracted", "loaded", "unchanged", "deleted", "rejected", "error", "notes"}));
    qint64 lines = 0;
    Page part;
    do {
        part = page(history, part.next, stop);
        for (const Sync& sync : part.syncs) {
            if (sync.runs.empty())
                file.write(lineOf(sync, nullptr));
            for (const Run& run : sync.runs)
                file.write(lineOf(sync, &run));
            lines += std::max<qint64>(1, qint64(sync.runs.size()));
        }
    } while (part.next != 0);
    file.commit();
    return lines;
}

} // namespace penstock::ui
