#pragma once

#include "ui/kit/job.h"
#include "ui/objects/object_choices.h"

#include <QTimer>
#include <QWidget>

class QBoxLayout;
class QLineEdit;
class QScrollArea;

namespace penstock::ui {

class Banner;
class CellView;
class ColumnModel;
class GridView;
class ObjectOptions;
class Session;
class SettingsForm;

/// What the editors of an object that the user defines have in common: its name, columns and settings, and
/// a preview that follows them once the typing pauses. Each lays these out with its own parts.
class ObjectEditor : public QWidget {
    Q_OBJECT
public:
    /// Shows that object, and samples it.
    virtual void load(const Connector& source, const ObjectChoice& choice) = 0;
    /// Drops the answers that are still awaited.
    void stop();
    const ObjectChoice& choice() const { return m_choice; }

Q_SIGNALS:
    void edited();
    /// A sample has told its columns.
    void described();
    /// The preview has come, or an error in its place.
    void previewed(bool readable);

protected:
    static constexpr int previewRows = 20;

    /// `plan` gives the rest of the pipeline.
    ObjectEditor(Session& session, std::function<Plan()> plan);

    /// Takes the arguments of ObjectOptions.
    void makeOptions(QWidget* definition, bool isRequest = false);
    /// The column at the right, which scrolls.
    QWidget* makeSide(QBoxLayout* content, int characters);
    /// Puts a form of the settings of `shown`, with the object's values, in place of the last.
    void showForm(Connector shown);

    /// The start of load().
    void take(const Connector& source, const ObjectChoice& choice);
    void learn(const ObjectInfo& sampled);
    /// Whether the object is no longer the one that was asked for. If so, that is no longer awaited.
    bool dropOutdatedPreview();
    void preview();

    /// Follows every edit.
    virtual void apply();
    virtual void applySettings(const Settings& settings);
    virtual void applyColumns() { apply(); }
    /// `another` says that the columns may be others.
    virtual void display(bool another) = 0;
    /// Called when m_delay ends.
    virtual void sample() = 0;
    virtual void fail(const Error& error);

    Session& m_session;
    std::function<Plan()> m_plan;
    const Connector* m_source = nullptr;
    ObjectChoice m_choice;

    QLineEdit* m_name;
    ColumnModel* m_columns;
    CellView* m_columnList;
    Banner* m_error;
    GridView* m_preview;
    QWidget* m_formBox;
    SettingsForm* m_form = nullptr;
    ObjectOptions* m_options = nullptr;
    QScrollArea* m_side = nullptr;
    QTimer m_delay;
    Job m_fetching; ///< what the rows are made of: a list of files, a reply, messages
    Job m_reading;  ///< the columns and rows

private:
    Connector m_shown;                 ///< the form points into it
    std::optional<ObjectPlan> m_asked; ///< what the preview is, or will be, of
};

} // namespace penstock::ui
