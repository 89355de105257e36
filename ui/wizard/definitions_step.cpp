#include "engine/plan/api_objects.h"
#include "engine/plan/object_rules.h"
#include "engine/plan/validation.h"
#include "ui/connections/passwords.h"
#include "ui/kit/format.h"
#include "ui/kit/notices.h"
#include "ui/kit/views.h"
#include "ui/objects/definition_editor.h"
#include "ui/session/session.h"
#include "ui/transform/step_rules.h"
#include "ui/wizard/draft.h"
#include "ui/wizard/object_list_step.h"

#include <QMenu>
#include <QStackedWidget>

namespace penstock::ui {
namespace {

constexpr size_t mostOffered = 40;

/// The objects of a source that has no catalog: a list of them, and the editor of the current one.
class DefinitionsStep : public ObjectListStep {
public:
    DefinitionsStep(Session& session, Draft& draft, QString object)
        : ObjectListStep(session, draft, std::move(object), "definedObjects") {
        m_add->setMenu(new QMenu(this));
        m_pages->addWidget(m_empty);
        m_pages->addWidget(m_editor);
        setLayout(column({m_leftOut, Grow{row({makeSide(22), Grow{m_pages}}, space::l)}}));
        setFocusProxy(m_list);

        attach(m_editor);
        connect(m_add->menu(), &QMenu::aboutToShow, this, &DefinitionsStep::fillMenu);
        connect(m_first, &QPushButton::clicked, this, &DefinitionsStep::addBlank);
    }

    void enter() override {
        const bool isOtherSource = takeSource();
        std::erase_if(objects(), [](const ObjectPlan& object) {
            return object.settings.isEmpty() || definesRequest(object);
        });
        if (isOtherSource) {
            if (objects() == m_taken) // they were the proposal for another folder
                objects().clear();
            m_checking.cancel();
            m_leftOut->hide();
        }
        m_empty->setText(Text::tr("Looking for files…"), {});
        m_model->setRowCount(objects().size());
        withPasswords(this, m_session, m_draft.plan, [this] {
            select(firstRow());
            discover(objects().empty());
        });
    }

private:
    QString problemOf(const ObjectPlan& object) const override {
        const Connector& source = *m_session.connectorOf(m_draft.plan.source);
        if (ui::patternOf(object, &source).isEmpty())
            return Text::tr("Enter a pattern.");
        const QString found = definitionProblem(object, source);
        return found.isEmpty() ? objectProblem(withoutSteps(object)) : found;
    }

    Cell cellOf(const ObjectPlan& object) const override {
        const bool wrong = isUnreadable(object);
        return {.text = object.name,
                .icon = wrong ? "x-circle-fill" : "files",
                .tone = wrong ? Tone::Danger : Tone::Accent,
                .detail = patternOf(object).isEmpty() ? "–" : patternOf(object),
                .tip = wrong ? Text::tr("Its files cannot be read yet.") : patternOf(object)};
    }

    void discover(bool takeProposals) {
        m_discovery.start(
            [engine = m_session.engine(), plan = m_draft.plan](const std::stop_token& stop) {
                return engine->discover(plan, stop);
            },
            [this, takeProposals](const std::vector<ObjectInfo>& found) {
                m_proposals.clear();
                std::ranges::transform(found, std::back_inserter(m_proposals), proposeObject);
                m_empty->setText(
                    found.empty() ? Text::tr("No files found") : Text::tr("Which files?"),
                    found.empty()
                        ? Text::tr(
                              "The folder has no files of a known format near its top. Write a pattern, or go back and choose another folder.")
                        : Text::tr(
                              "An object is a pattern of files that fill one table. “Add” offers those that the folder has."));
                if (takeProposals && m_entered == m_draft.plan.source && objects().empty() &&
                    found.size() <= mostTakenUnasked) {
                    objects() = m_taken = withoutOldWorkbooks(m_proposals);
                    select(0);
                    checkOthers();
                }
            },
            [this](const Error& error) {
                m_empty->setText(Text::tr("The files could not be listed"), error.text());
            });
    }

    /// They cannot be read. If there is nothing else they stay, and the preview says so.
    std::vector<ObjectPlan> withoutOldWorkbooks(const std::vector<ObjectPlan>& proposals) {
        std::vector<ObjectPlan> others;
        QStringList old;
        for (const ObjectPlan& proposal : proposals) {
            if (patternOf(proposal).endsWith(".xls", Qt::CaseInsensitive))
                old << patternOf(proposal);
            else
                others.push_back(proposal);
        }
        if (old.isEmpty() || others.empty())
            return proposals;
        m_leftOut->say(Tone::Accent, Text::tr("Left out: %1").arg(someOf(old, 3)),
                       Text::tr("Old .xls workbooks cannot be read. To sync one, save it as .xlsx."));
        return others;
    }

    /// Finds the proposals that need a setting or have personal fields, which the user might not look at
    /// otherwise.
    void checkOthers() {
        struct Sampled {
            ObjectChoice choice;
            bool isUnreadable = false;
        };
        m_checking.start(
            [engine = m_session.engine(), plan = m_draft.plan, all = objects()](const std::stop_token& stop) {
                std::vector<Sampled> others;
                for (size_t i = 1; i < all.size() && !stop.stop_requested(); ++i) {
                    Sampled& other = others.emplace_back(Sampled{{.plan = all[i]}});
                    try {
                        other.choice.learn(engine->describe(plan, all[i], stop));
                    } catch (const Error&) {
                        other.isUnreadable = true;
                    }
                }
                return others;
            },
            [this](const std::vector<Sampled>& others) {
                for (const auto& [choice, unreadable] : others) {
                    if (m_unreadable.contains(patternOf(choice.plan))) // its own preview knows better
                        continue;
                    m_unreadable[patternOf(choice.plan)] = unreadable;
                    m_draft.personal[choice.plan.name] = choice.personal;
                }
                refresh();
            },
            [](const Error&) {});
    }

    void fillMenu() {
        QMenu* menu = m_add->menu();
        menu->clear();
        menu->addAction(Text::tr("With a pattern of my own"), this, &DefinitionsStep::addBlank)
            ->setObjectName("addBlank");
        menu->addSeparator();
        size_t offered = 0;
        for (const ObjectPlan& proposal : m_proposals) {
            const auto isSame = [&](const ObjectPlan& object) {
                return patternOf(object) == patternOf(proposal);
            };
            if (std::ranges::none_of(objects(), isSame) && offered++ < mostOffered)
                menu->addAction(patternOf(proposal).replace('&', "&&"), this,
                                [this, proposal] { add(proposal); })
                    ->setObjectName("add " + proposal.name);
        }
    }

    void addBlank() {
        add(proposeObject({.name = "files", .settings = {{m_source->objectSettings.front().key, {}}}}));
        m_editor->setFocus();
    }

    void add(ObjectPlan object) {
        QStringList names;
        for (const ObjectPlan& other : objects())
            names << other.name;
        object.name = freeName(object.name, names);
        objects().push_back(object);
        select(objects().size() - 1);
    }

    void showCurrent() override {
        m_pages->setCurrentIndex(int(hasCurrent()));
        ObjectListStep::showCurrent();
    }

    std::vector<ObjectPlan> m_proposals;
    std::vector<ObjectPlan> m_taken; ///< the proposals that were added without asking
    QPushButton* m_first = button("firstObject", Text::tr("Write a pattern"), "pencil");
    Banner* m_leftOut = new Banner("leftOutNotice");
    QStackedWidget* m_pages = new QStackedWidget;
    EmptyState* m_empty = new EmptyState(icon("files", Tone::Muted), {}, {}, {m_first});
    DefinitionEditor* m_editor = new DefinitionEditor(m_session, [this] { return m_draft.result(); });
    Job m_discovery;
    Job m_checking;
};

} // namespace

StepPage* makeDefinitionsStep(Session& session, Draft& draft, const QString& object) {
    return new DefinitionsStep(session, draft, object);
}

} // namespace penstock::ui
