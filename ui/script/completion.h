#pragma once

#include "engine/script/script.h"
#include "ui/kit/job.h"

#include <QHash>

class QCompleter;
class QStandardItemModel;

namespace penstock::ui {

class CodeEdit;
class Session;

/// Offers what may be written at the cursor, while the user types and on Ctrl+Space. Tables and columns are
/// fetched by a worker, and join the list when they come.
class Completion : public QObject {
public:
    /// `path` gives that of the script's file.
    Completion(Session& session, CodeEdit* edit, std::function<QString()> path);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    using Fetch = std::function<QStringList(const std::stop_token&)>;

    /// Finds out what may come, which takes DuckDB and so a worker, and then offers it.
    void ask();
    void offer();
    void dismiss();
    void insert(const QModelIndex& index);
    /// What is known so far.
    QStringList names(const QString& key, const Fetch& fetch);
    QStringList tables();
    QStringList columns(const StepPlace& place, qsizetype position);

    Session& m_session;
    CodeEdit* m_edit;
    std::function<QString()> m_path;
    QStandardItemModel* m_model;
    QCompleter* m_completer;
    std::optional<int> m_offeredAt; ///< the cursor's position, while the user may still want the list
    bool m_wasAsked = false;        ///< with Ctrl+Space
    QHash<QString, QStringList> m_known;
    QStringList m_failed; ///< not tried again until the user asks
    QString m_fetchedKey;
    Expected m_expected;
    Endpoint m_system; ///< whose tables are expected
    Job m_asking;
    Job m_fetching;
};

} // namespace penstock::ui
