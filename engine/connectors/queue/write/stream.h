#pragma once

#include "engine/connectors/queue/write/dispatcher.h"
#include "engine/connectors/queue/write/progress.h"
#include "engine/connectors/sending/route.h"
#include "engine/core/column_view.h"

namespace penstock::queue {

/// Where a passthrough job's rows have their messages; -1 for other rows.
int packedColumn(const Changes& changes);

/// Sends rows that never change as they come, in order, and keeps nothing of them once their load is done.
class Stream {
public:
    /// Makes a row's message, which is to have that id. It may throw Error (Refused).
    using Make =
        std::function<Message(const std::vector<ColumnView>& columns, int64_t row, const QByteArray& id)>;

    struct Setup {
        QByteArray scope; ///< keeps the ids from those of other objects and pipelines
        Make make;
        size_t roundSize = 0;
        bool setsAside = false; ///< otherwise nothing is sent after a refused row
    };

    Stream(Setup setup, Dispatcher& dispatcher, Progress& progress)
        : m_setup(std::move(setup)), m_dispatcher(dispatcher), m_progress(progress) {}

    /// Counts the rows that an earlier try has sent, too.
    sending::Outcome deliver(const Load& load);

private:
    void flush(const Load& load);
    void refuse(const Load& load, const Batch& batch, int64_t row, const Error& reason);

    const Setup m_setup;
    Dispatcher& m_dispatcher;
    Progress& m_progress;
    sending::Outcome m_outcome;

    // The round that is being gathered.
    std::vector<Message> m_messages;
    std::vector<std::pair<Batch, int64_t>> m_rows;
    QByteArray m_ids;
};

} // namespace penstock::queue
