#include "engine/run/stepping/opening.h"

namespace penstock {

bool Opening::run(SyncContext& context) {
    RunBoard& board = context.board;
    if (context.plan.steps.empty() || !context.options.repair.isEmpty() ||
        (m_run && board.get(*m_run).status == Status::Succeeded))
        return true;
    const size_t number = m_run ? *m_run : m_run.emplace(board.add({{context.plan.name, ""}}));
    board.change(number, [](Run& run) {
        run.status = Status::Running;
        run.started = QDateTime::currentDateTimeUtc();
        run.notes.clear();
    });
    board.flush();
    try {
        const bool goesOn = context.services.runAlone(context.plan.steps, [&](const QString& text) {
            board.change(number, [&](Run& run) { run.notes << text; });
        });
        board.finish(number, Status::Succeeded);
        return goesOn;
    } catch (const Error& error) {
        board.fail(number, error);
        if (error.kind() == ErrorKind::Transient)
            throw;
        return false;
    }
}

} // namespace penstock
