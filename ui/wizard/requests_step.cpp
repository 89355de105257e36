#include "engine/plan/validation.h"
#include "engine/run/read/api_builder.h"
#include "ui/connections/own_manifests.h"
#include "ui/connections/passwords.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/views.h"
#include "ui/objects/request_editor.h"
#include "ui/transform/step_rules.h"
#include "ui/wizard/draft.h"
#include "ui/wizard/object_list_step.h"

#include <QLineEdit>
#include <QRegularExpression>

namespace penstock::ui {
namespace {

/// The builder: a list of the objects of an API that has no manifest, and the editor of the current one.
class RequestsStep : public ObjectListStep {
public:
    RequestsStep(Session& session, Draft& draft, QString object)
        : ObjectListStep(session, draft, std::move(object), "requests") {
        m_save->setToolTip(
            Text::tr("Keeps these objects as a connector of your own, which the gallery offers."));
        setLayout(column({m_news, Grow{row({makeSide(20, m_save), Grow{m_editor}}, space::l)}}));
        setFocusProxy(m_editor);

        attach(m_editor);
        connect(m_add, &QPushButton::clicked, this, &RequestsStep::add);
        connect(m_save, &QPushButton::clicked, this, &RequestsStep::saveManifest);
        connect(m_remove, &QPushButton::clicked, this, [this] {
            if (objects().empty())
                add();
        });
        connect(this, &StepPage::changed, this, [this] {
            m_save->setEnabled(problem().isEmpty() && std::ranges::all_of(objects(), definesRequest));
        });
    }

    void enter() override {
        takeSource();
        const bool hasManifest = m_session.merged(m_draft.plan.source).settings.contains("manifest");
        std::erase_if(objects(), [&](const ObjectPlan& object) {
            return !definesRequest(object) && !(hasManifest && object.settings.isEmpty());
        });
        refresh();
        m_editor->setEnabled(false);
        withPasswords(this, m_session, m_draft.plan,
                      [this] { objects().empty() ? add() : select(firstRow()); });
    }

    QString problem() const override {
        const QString found = ObjectListStep::problem();
        return found.isEmpty() ? m_editor->problem() : found;
    }

private:
    QString problemOf(const ObjectPlan& object) const override {
        if (definesRequest(object) && object.settings["path"].isEmpty())
            return Text::tr("Enter a path.");
        if (object.sync == SyncMode::Incremental && definesRequest(object) && !object.key)
            return Text::tr("An incremental sync needs a key. Tick one under “Columns and key”.");
        const QString found = definitionProblem(object, *m_session.connectorOf(m_draft.plan.source));
        return found.isEmpty() ? objectProblem(withoutSteps(object), true) : found;
    }

    Cell cellOf(const ObjectPlan& object) const override {
        const QString path = object.settings["path"];
        return {.text = object.name.isEmpty() ? Text::tr("New object") : object.name,
                .icon = isUnreadable(object) ? "x-circle-fill" : "braces",
                .tone = isUnreadable(object) ? Tone::Danger : Tone::Accent,
                .detail = path.isEmpty() ? "–" : path,
                .tip = isUnreadable(object) ? Text::tr("Its records cannot be read yet.") : path};
    }

    void add() {
        objects().push_back({.settings = {{"path", {}}}});
        select(objects().size() - 1);
        m_editor->setFocus();
    }

    void showCurrent() override {
        m_editor->setEnabled(hasCurrent());
        ObjectListStep::showCurrent();
    }

    void saveManifest() {
        QLineEdit* name = lineEdit("manifestName");
        name->setAccessibleName(Text::tr("Name"));
        auto* dialog = new Dialog(
            this, "saveManifestDialog", Text::tr("Name this API"),
            Text::tr(
                "The gallery will offer it with these objects. Its manifest holds no password or token, so you "
                "can pass the file on."),
            Text::tr("Save"), name);
        connect(dialog->confirmButton(), &QPushButton::clicked, dialog, [this, dialog, name] {
            static const QRegularExpression fitsFile(R"(\A[\w][\w .+-]{0,59}\z)",
                                                     QRegularExpression::UseUnicodePropertiesOption);
            const QString label = name->text().trimmed();
            if (!label.contains(fitsFile))
                return dialog->banner()->say(Tone::Danger,
                                             Text::tr("Use up to 60 letters, digits and spaces."));
            const QString path = ownManifestFolder(m_session).filePath(label + ".yaml");
            m_session.change(
                dialog,
                [plan = m_draft.result(), label, path](Engine& engine) {
                    saveAsManifest(engine.workspace(), plan, label, path);
                },
                [this, dialog, path] {
                    dialog->accept();
                    m_news->say(Tone::Success, Text::tr("Saved to %1.").arg(path));
                },
                dialog->banner()->failure());
        });
        name->setFocus();
        dialog->open();
    }

    QPushButton* m_save = button("saveManifest", Text::tr("Save as &manifest…"));
    Banner* m_news = new Banner("manifestNews");
    RequestEditor* m_editor = new RequestEditor(m_session, [this] { return m_draft.result(); });
};

} // namespace

StepPage* makeRequestsStep(Session& session, Draft& draft, const QString& object) {
    return new RequestsStep(session, draft, object);
}

} // namespace penstock::ui
