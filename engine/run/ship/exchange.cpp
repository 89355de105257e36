#include "engine/run/ship/exchange.h"

#include "engine/core/waiting.h"
#include "engine/plan/shipping.h"
#include "engine/run/open_job.h"
#include "engine/run/retry.h"
#include "engine/run/ship/receiver.h"
#include "engine/run/ship/sender.h"
#include "engine/run/write/object_logs.h"

namespace penstock::ship {
namespace {

/// By now something may have been touched.
Error asFailure(const Error& error) {
    return error.kind() == ErrorKind::Invalid
               ? Error(ErrorKind::Failed, error.message(), error.remedy(), error.place())
               : error;
}

} // namespace

Exchange::Exchange(OpenJob& job, SyncOptions& options) : m_job(job), m_options(options) {
    if (shipsLogs(job.plan) || takesShipped(job.plan))
        m_end = End::of(job.workspace, job.plan, options.stop);
    if (takesShipped(job.plan))
        static_cast<Receiver&>(*m_end).requirePairing();
}

Exchange::~Exchange() = default;

void Exchange::persist(const std::function<void()>& work) const {
    for (int attempt = 0;; ++attempt) {
        try {
            return work();
        } catch (const Error& error) {
            const auto delay = retryDelay(error, m_job.plan.retry, m_options, attempt);
            if (!delay)
                throw asFailure(error);
            waitFor(*delay, m_options.stop);
        }
    }
}

bool Exchange::begin() {
    if (m_end && !std::exchange(m_hasBegun, true)) {
        try {
            if (!m_end->isReader)
                fetch();
            else if (m_job.reads())
                static_cast<Sender&>(*m_end).prepare();
        } catch (const Error& error) {
            // A Reader reads all the same, and meets the fault again when it ships.
            if (!m_end->isReader)
                m_fault = error;
        }
        throwIfCanceled(m_options.stop);
        if (!m_end->isReader)
            m_job.loadStates();
        if (!m_end->isReader && !m_job.states.empty() && !m_options.resync.isEmpty())
            askForResync();
    }
    return !m_end || m_end->isReader || !m_job.states.empty();
}

void Exchange::fetch() {
    auto& receiver = static_cast<Receiver&>(*m_end);
    // The receipt goes at once, so that what it asks for can come before the next try.
    persist([&] {
        receiver.round({[&] { receiver.listen(); }, [&] { receiver.carry(); }, [&] { receiver.speak(); }});
        receiver.requirePairing();
    });
}

void Exchange::askForResync() {
    const QString object = m_job.loggedObjects(m_options.resync).front().name;
    ObjectLogs logs(m_job.workspace, m_job.plan, object, m_job.states.at(object));
    if (isOfFedJob(logs.state))
        return;
    logs.requireSnapshot({});
    try {
        logs.store.between({}, logs.state.position);
    } catch (const Error&) {
        m_options.resync.clear();
    }
}

void Exchange::finish(bool hasFailed) {
    if (!m_end || m_options.stop.stop_requested())
        return;
    End& end = *m_end;
    if (end.isReader) {
        static_cast<Sender&>(end).noteOutcome(hasFailed);
        return persist([&] {
            end.round({[&] { end.listen(); }, [&] { end.carry(); }, [&] { end.speak(true); }});
        });
    }
    const auto sendReceipt = [&] { end.round({[&] { end.speak(true); }}); };
    try {
        m_fault ? sendReceipt() : persist(sendReceipt);
    } catch (const Error& error) {
        m_fault = m_fault.value_or(error);
    }
    if (m_fault || m_job.states.empty())
        throw m_fault.value_or(static_cast<Receiver&>(end).nothingYet());
}

} // namespace penstock::ship
