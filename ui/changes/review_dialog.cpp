#include "ui/changes/review_dialog.h"

#include "ui/changes/diff_view.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/format.h"
#include "ui/session/pipeline_actions.h"
#include "ui/session/session.h"

namespace penstock::ui {
namespace {

constexpr int listedRows = 100;

DiffView::Table tableOf(Review review) {
    const Hold& hold = review.hold;
    DiffView::Table table{
        hold.object, hold.destination, std::move(review.diff), {Text::tr("To review"), "eye", Tone::Accent}};
    table.state.tip = Text::tr("No row would change.");
    if (!hold.isReview) {
        table.state = {Text::tr("Mass delete"), "exclamation-octagon-fill", Tone::Danger};
        table.note = Text::tr("This would delete %1 of the table's %2.")
                         .arg(number(hold.deletes), rowsText(hold.liveRows));
    }
    return table;
}

} // namespace

void showReview(QWidget* parent, Session& session, PipelineActions& actions, const QString& name) {
    const PipelinePtr state = session.pipeline(name);
    if (!state || !state->plan)
        return;
    auto* view = new DiffView;
    auto* dialog = new Dialog(
        parent, "reviewDialog", Text::tr("Review the changes of %1").arg(name),
        Text::tr(
            "None of this has been written. Discarding loses nothing: the next sync finds these changes again."),
        Text::tr("Approve all"), view);
    QPushButton* discard = dialog->addButton("discardAll", Text::tr("Discard all"));
    dialog->cancelButton()->setText(Text::tr("Decide later"));
    dialog->cancelButton()->setDefault(true);
    dialog->confirmButton()->setEnabled(false);
    dialog->resize(parent->size() * 0.86);
    view->setTables({}, Text::tr("Comparing with the destination…"));

    const auto shown = std::make_shared<std::vector<Hold>>();
    QObject::connect(discard, &QPushButton::clicked, dialog, [dialog, &actions, name] {
        dialog->reject();
        actions.discard(name, {});
    });
    Job::once(dialog).start(
        [engine = session.engine(), state](const std::stop_token& stop) {
            return engine->review(*state->plan, {}, listedRows, stop);
        },
        [=](std::vector<Review> reviews) {
            std::vector<DiffView::Table> tables;
            for (Review& review : reviews) {
                shown->push_back(review.hold);
                tables.push_back(tableOf(std::move(review)));
            }
            // A hold whose logs its table has already has no review, and approving it only clears it.
            for (const Hold& hold : state->holds)
                if (std::ranges::none_of(tables, [&](const DiffView::Table& table) {
                        return table.object == hold.object && table.destination == hold.destination;
                    }))
                    shown->push_back(hold);
            dialog->confirmButton()->setEnabled(!shown->empty());
            discard->setEnabled(!shown->empty());
            view->setTables(std::move(tables), Text::tr("No row would change."));
        },
        [=](const Error& error) {
            view->setTables({});
            dialog->banner()->fail(error);
        });
    dialog->ask([&actions, name, shown] { actions.approve(name, {}, *shown); });
}

} // namespace penstock::ui
