#include "engine/connectors/http/read/manifest_connector.h"
#include "engine/connectors/http/write/row_request.h"
#include "engine/connectors/http/write/side_by_side.h"
#include "engine/connectors/sending/row_text.h"
#include "engine/core/column_builder.h"
#include "engine/steps/stage.h"
#include "engine/transform/concealed.h"

#include <deque>
#include <unordered_map>

namespace penstock::steps {
namespace {

constexpr int usualConcurrency = 4;

/// The columns that the request may hold.
std::vector<int> visibleColumns(const Stage& stage, const Fields& fields) {
    const QStringList concealed = concealedNames(fields);
    const auto isHidden = [&](const QString& name) {
        return stage.toProtect.contains(name, Qt::CaseInsensitive) && !concealed.contains(name) &&
               !stage.step.columns.contains(name, Qt::CaseInsensitive);
    };
    const QStringList names = namesOf(fields);
    for (const QString& name : stage.step.columns)
        columnAt(fields, name);
    const http::RequestText request{.path = stage.step.settings["path"], .body = stage.step.settings["body"]};
    for (const QString& name : request.namedColumns()) {
        if (std::ranges::none_of(
                names, [&](const QString& each) { return each == name || each.startsWith(name + '.'); }))
            throw unknownColumn(fields, name);
        if (isHidden(name)) {
            throw Error(ErrorKind::Invalid,
                        Text::tr("\"%1\" is to be hashed or masked, but would be sent in clear.").arg(name),
                        Text::tr("If the API is to see it, list it under the step's \"reveal\"."));
        }
    }
    QStringList visible = names;
    visible.removeIf(isHidden);
    return positionsOf(fields, visible);
}

class Caller {
public:
    Caller(Stage stage, const Fields& fields)
        : m_stage(std::move(stage)), m_fields(fields), m_rows(fields, visibleColumns(m_stage, fields)),
          m_isSafe(isSafeCall(m_stage.step)) {
        m_stage.host().call(m_stage.step, [&](const Settings& settings) {
            const int count = http::concurrencyOf(settings, m_isSafe ? usualConcurrency : 1);
            m_workers.emplace_back(m_stage, settings); // finds the mistakes in the templates
            m_settings = settings;
            m_concurrency = size_t(count);
        });
    }

    Columns valuesFor(const Batch& page, qint64 firstRow) {
        const std::vector<ColumnView> views = viewsOf(page);
        const int64_t rows = rowCount(page);
        const int64_t called = rowsToCall(rows, firstRow);

        // Equal requests that change nothing are made once for a page.
        std::vector<Job> jobs;
        std::vector<size_t> jobOfRow;
        std::unordered_map<std::string, size_t> known;
        for (int64_t row = 0; row < called; ++row) {
            Job job{.row = row};
            try {
                job.request = m_workers.front().request.fill(
                    http::Json::parse(m_rows.of(views, row)).value_or(http::Json()));
            } catch (const Error& error) {
                if (error.kind() != ErrorKind::Refused)
                    throw;
                job.refusal = error.message();
            }
            job.request.isRepeatable = m_isSafe;
            const std::string text = (job.request.url.toEncoded() + ' ' + job.request.body).toStdString();
            jobOfRow.push_back(m_isSafe ? known.try_emplace(text, jobs.size()).first->second : jobs.size());
            if (jobOfRow.back() == jobs.size())
                jobs.push_back(std::move(job));
        }
        while (m_workers.size() < std::min(m_concurrency, jobs.size()))
            m_workers.emplace_back(m_stage, m_settings);
        m_stage.host().call(m_stage.step, [&](const Settings&) {
            http::sideBySide(jobs.size(), m_workers.size(), [&](size_t number, size_t worker) {
                Job& job = jobs[number];
                run(m_workers[worker], job);
                if (!job.refusal.isEmpty() && m_stage.step.onFailure == StepPlan::OnFailure::Fail) {
                    throw Error(ErrorKind::Failed, job.refusal,
                                Text::tr("To go on with empty values, give the step \"else: warn\"."),
                                m_stage.rowName(m_fields, page, job.row, firstRow));
                }
            });
        });
        for (const size_t number : jobOfRow) {
            if (!jobs[number].refusal.isEmpty() && m_refused++ == 0)
                m_firstRefusal = jobs[number].refusal;
        }

        Columns columns;
        for (size_t i = 0; i < m_stage.step.pairs.size(); ++i) {
            ColumnBuilder column(arrowType({Kind::Text}));
            for (int64_t row = 0; row < rows; ++row) {
                const Values* values = row < called ? &jobs[jobOfRow[row]].values : nullptr;
                const std::optional<std::string> value =
                    values != nullptr && !values->empty() ? (*values)[i] : std::nullopt;
                value ? column.appendBytes(*value) : column.appendNull();
            }
            columns.push_back(column.finish());
        }
        return columns;
    }

    void end() const {
        if (m_refused > 0)
            note(Text::tr("Calls that were refused: %1. The first reason: %2")
                     .arg(QString::number(m_refused), m_firstRefusal));
    }

private:
    using Values = std::vector<std::optional<std::string>>;

    struct Job {
        int64_t row = 0;
        http::Request request;
        Values values;
        QString refusal;
    };

    struct Worker {
        Worker(const Stage& stage, const Settings& settings)
            : api(http::accountOf(settings), stage.host().stop), request({.method = methodOf(stage.step),
                                                                          .path = settings["call.path"],
                                                                          .body = settings["call.body"]},
                                                                         settings, {}) {
            for (const auto& [column, path] : stage.step.pairs)
                paths.emplace_back(path, QStringList("status"), placeOf(column, {}));
        }

        http::Api api;
        http::RowRequest request;
        std::vector<http::Expression> paths;
    };

    void note(const QString& text) const {
        if (m_stage.host().note)
            m_stage.host().note(m_stage.label() + ": " + text);
    }

    int64_t rowsToCall(int64_t rows, qint64 firstRow) const {
        const StepHost& host = m_stage.host();
        if (host.previewCalls > 0) {
            note(m_isSafe ? Text::tr("The preview calls the API, for up to %1 rows.").arg(host.previewCalls)
                          : Text::tr("The preview makes no call that may change something."));
            return m_isSafe ? std::clamp<int64_t>(host.previewCalls - firstRow, 0, rows) : 0;
        }
        if (m_isSafe || host.mayChange)
            return rows;
        if (m_stage.step.pairs.empty())
            return 0;
        throw Error(ErrorKind::Failed,
                    Text::tr("Finding the step's columns would repeat calls that may change something."),
                    Text::tr("If its request changes nothing, give it \"safe: true\"."));
    }

    void run(Worker& worker, Job& job) const {
        if (!job.refusal.isEmpty())
            return;
        // The path and the API's words may hold a protected value, which no message may.
        const bool reveals = !m_stage.step.columns.isEmpty();
        http::Reply reply;
        try {
            reply = worker.api.client().send(job.request, [](const http::Reply& answer) {
                return http::blamesRow(answer.status) ? http::Verdict{http::Verdict::Action::Take}
                                                      : http::Verdict();
            });
        } catch (const Error& error) {
            if (error.kind() == ErrorKind::Canceled || !reveals)
                throw;
            throw Error(
                error.kind(),
                Text::tr("The call failed. The details are withheld, since it reveals protected fields."),
                error.remedy());
        }
        if (!http::blamesRow(reply.status)) {
            const http::Json content = http::contentOf(reply);
            for (const http::Expression& path : worker.paths) {
                const http::Json value = path.first(content, {{"status", http::Json::number(reply.status)}});
                job.values.push_back(value.isNull() ? std::nullopt
                                                    : std::optional(value.text().toStdString()));
            }
            // A step that gets a value may be asking for just that verdict.
            if (std::ranges::any_of(job.values, [](const auto& value) { return value.has_value(); }) ||
                !http::reportsFailure(job.request, reply))
                return;
            job.values.clear();
        }
        job.refusal = !reveals ? http::refusal({}, job.request, reply).message()
                               : Text::tr("The API answered %1.").arg(reply.status);
    }

    const Stage m_stage;
    const Fields m_fields;
    const sending::RowText m_rows;
    const bool m_isSafe;
    Settings m_settings;
    size_t m_concurrency = 1;
    std::deque<Worker> m_workers;
    qint64 m_refused = 0;
    QString m_firstRefusal;
};

} // namespace

BatchStream called(const Stage& stage, BatchStream input) {
    const auto caller = std::make_shared<Caller>(stage, input.fields);
    Fields fields = input.fields;
    std::vector<int> positions;
    for (const auto& pair : stage.step.pairs)
        positions.push_back(assign(fields, {pair.first, {Kind::Text}}));
    return mapped(
        std::move(input), fields,
        [caller, set = columnSetter(fields, positions)](const Batch& page, qint64 firstRow) {
            return set(page, caller->valuesFor(page, firstRow));
        },
        [caller](qint64) { caller->end(); });
}

} // namespace penstock::steps
