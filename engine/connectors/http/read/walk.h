#pragma once

#include "engine/connectors/http/read/api_cursor.h"
#include "engine/connectors/http/read/journal.h"

#include <QSet>

#include <map>

namespace penstock::http {

/// Makes calls: for each parent, each window of time and each page.
class Walk {
public:
    /// Thrown where the API can no longer tell what has changed.
    struct Expired {};
    using Take = std::function<void(Page&)>;

    /// Without a journal, no read can be resumed.
    explicit Walk(Api& api, Journal* journal = nullptr);

    /// These are set before the first call.
    QString cursor;
    QStringList key;
    bool hasKey = true;
    QSet<QString> knownParents;
    Variables fromStart; ///< what changes for a parent that is not known
    Take sift;           ///< if set, changes each page of the object's rows before it is kept

    /// Returns whether its `if` held. Each page of the object's rows goes to `take`.
    bool run(const Call& call, const Variables& variables, const Take& take);
    /// The records of a call that is not for rows.
    std::vector<Json> list(const Call& call, const Variables& variables);
    /// `variables` with the replies to these in $results.
    Variables prepare(const std::vector<Call>& before, Variables variables);

    /// Why records may be missing. Empty if none are.
    const QString& gap() const { return m_gap; }
    /// Whether records may be missing that a later read from the highest cursor would not get.
    bool holdsCursor() const { return m_holdsCursor; }
    const QSet<QString>& parents() const { return m_parents; }
    /// Whether it has gone past a page by offset or number, and how many such pages lie before the one in
    /// hand.
    bool hasCounted() const { return m_hasCounted; }
    int pagesCounted() const { return m_pagesCounted; }

private:
    struct Pass {
        const Call& call;
        bool isAside;
        std::function<void(Page&, const Variables&)> take;
    };

    struct Ending {
        enum class Kind { Done, Capped, TooWide };

        Kind kind = Kind::Done;
        bool tookRecords = false;
        std::string lastCursor;
    };

    bool forParents(const Pass& pass, const Variables& variables);
    void forWindows(const Pass& pass, const Variables& variables);
    std::optional<qint64> middleOf(const Variables& variables) const;
    void inWindow(const Pass& pass, Variables variables);
    /// forPages(), once it is known which is the first.
    Ending fromFirstPage(const Pass& pass, Variables variables);
    Ending forPages(const Pass& pass, Variables variables);
    Page fetch(const Pass& pass, const Variables& variables, const QString& link = {});
    void noteGap(const QString& why, bool holdsCursor = true);

    Api& m_api;
    Journal* m_journal;
    const qint64 m_end; ///< of the last window
    QString m_gap;
    bool m_holdsCursor = false;
    bool m_hasCounted = false;
    int m_pagesCounted = 0;
    QSet<QString> m_parents;
    std::map<const Call*, int> m_firstPages;
};

/// Sets $since and $cursor.
void setSince(Variables& variables, const ApiCursor& since);

} // namespace penstock::http
