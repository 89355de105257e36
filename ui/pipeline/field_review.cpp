#include "ui/pipeline/field_review.h"

#include "engine/plan/object_rules.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/format.h"
#include "ui/session/session.h"
#include "ui/wizard/draft.h"

#include <QComboBox>
#include <QFormLayout>
#include <QScrollArea>

namespace penstock::ui {
namespace {

constexpr size_t mostAtOnce = 100;

using Decisions = QMap<QString, QMap<QString, FieldMode>>;

void apply(Engine& engine, Plan plan, const Decisions& decisions) {
    ObjectChoices choices = discoverChoices(engine, plan, false, {});
    for (size_t i = 0; i < choices.all().size(); ++i) {
        choices.edit(i, [&](ObjectChoice& choice) {
            choice.plan.fields.insert(decisions.value(choice.info.name, decisions.value(choice.plan.name)));
        });
    }
    plan.objects = choices.plans();
    engine.workspace().pipelines().save(plan);
}

} // namespace

void reviewFields(QWidget* parent, Session& session, const PipelineState& state) {
    struct Question {
        QString object;
        QString field;
        QComboBox* answer;
    };
    std::vector<Question> questions;
    QFormLayout* fields = form();
    for (const auto& [object, names] : state.blocked.asKeyValueRange()) {
        for (const QString& field : names.mid(0, qsizetype(mostAtOnce - questions.size()))) {
            QComboBox* answer =
                comboBox(object + '.' + field, {}, fieldModeTexts() << Text::tr("Decide later"));
            answer->setCurrentIndex(int(looksPersonal({field}) ? FieldMode::Hash : FieldMode::Replicate));
            addField(fields, answer->objectName(), answer);
            questions.push_back({object, field, answer});
        }
    }
    QString text = Text::tr("Choose what becomes of each, from the next sync on.");
    if (!state.plan->objects)
        text += ' ' +
                Text::tr("The pipeline will then list its tables, and no longer pick up new ones by itself.");
    auto* dialog =
        new Dialog(parent, "fieldReview", Text::tr("New fields"), text, Text::tr("Apply"), scrolling(fields));
    QObject::connect(
        dialog->confirmButton(), &QPushButton::clicked, dialog, [=, &session, plan = *state.plan] {
            Decisions decisions;
            for (const Question& question : questions)
                if (question.answer->currentIndex() <= int(FieldMode::Skip))
                    decisions[question.object][question.field] = FieldMode(question.answer->currentIndex());
            session.change(
                dialog, [plan, decisions](Engine& engine) { apply(engine, plan, decisions); },
                [dialog] { dialog->accept(); }, dialog->banner()->failure());
        });
    dialog->open();
}

} // namespace penstock::ui
