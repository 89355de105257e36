#pragma once

#include "ui/kit/views.h"
#include "ui/kit/widgets.h"
#include "ui/objects/object_choices.h"
#include "ui/wizard/step_page.h"

namespace penstock::ui {

class ObjectEditor;

/// A page of objects that the user defines: a list of them, beside an editor of the current one.
class ObjectListStep : public StepPage {
public:
    /// `object` is the one to show first, and `listName` the list's object name.
    ObjectListStep(Session& session, Draft& draft, QString object, const char* listName);

    QString problem() const override;
    bool hasFailedCheck() const override;

protected:
    virtual QString problemOf(const ObjectPlan& object) const = 0;
    virtual Cell cellOf(const ObjectPlan& object) const = 0;

    /// Loads the current object into the editor, if there is one.
    virtual void showCurrent();

    /// Makes `editor` show and edit the current object.
    void attach(ObjectEditor* editor);
    /// The list and its buttons, at the left.
    QWidget* makeSide(int characters, QWidget* below = nullptr);
    /// For enter(). Returns whether the source is another than the last time.
    bool takeSource();
    std::vector<ObjectPlan>& objects() const;
    size_t current() const { return size_t(m_list->currentIndex().row()); }
    size_t firstRow() const;
    bool hasCurrent() const;
    void select(size_t row);
    void refresh();
    /// See ui::patternOf().
    QString patternOf(const ObjectPlan& object) const;
    bool isUnreadable(const ObjectPlan& object) const { return m_unreadable.value(patternOf(object)); }

    const Connector* m_source = nullptr;
    std::optional<Endpoint> m_entered;
    QMap<QString, bool> m_unreadable; ///< by pattern
    TableModel* m_model;
    CellView* m_list;
    QPushButton* m_add;
    QPushButton* m_remove;

private:
    const QString m_firstObject;
    ObjectEditor* m_attached = nullptr;
};

} // namespace penstock::ui
