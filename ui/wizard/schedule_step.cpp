#include "engine/core/duration.h"
#include "engine/plan/validation.h"
#include "engine/schedule/next_time.h"
#include "ui/kit/format.h"
#include "ui/kit/job.h"
#include "ui/kit/set_time.h"
#include "ui/kit/widgets.h"
#include "ui/session/session.h"
#include "ui/wizard/draft.h"
#include "ui/wizard/step_page.h"

#include <QCheckBox>
#include <QComboBox>
#include <QCompleter>
#include <QDateEdit>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>
#include <QTimeEdit>
#include <QTimeZone>

namespace penstock::ui {
namespace {

enum When { ByInterval, ByDay, ByCron, ByHand };

When whenOf(const Schedule& schedule) {
    if (schedule.manual || schedule.cron.isEmpty())
        return schedule.manual ? ByHand : ByInterval;
    return setTimeOf(schedule.cron) ? ByDay : ByCron;
}

class ScheduleStep : public StepPage {
public:
    ScheduleStep(Session& session, Draft& draft) : StepPage(session, draft) {
        const Plan& plan = draft.plan;
        showWhen();
        m_time->setObjectName("timeOfDay");
        m_time->setAccessibleName(Text::tr("Time of day"));
        m_dayAndTime->setFocusProxy(m_days);
        m_interval->setEditable(true);
        m_interval->setInsertPolicy(QComboBox::NoInsert);
        m_interval->setEditText(formatDuration(plan.schedule.interval));
        m_cron->setText(plan.schedule.cron);
        m_zone->setText(plan.schedule.timeZone);
        m_outlook->setObjectName("outlook");

        addField(m_form, Text::tr("Sync"), m_when);
        addField(m_form, Text::tr("Interval"), m_interval,
                 Text::tr("Such as 15m, 6h or 1d; at least one minute."));
        addField(m_form, Text::tr("When"), m_dayAndTime);
        addField(m_form, Text::tr("Cron expression"), m_cron,
                 Text::tr("Minute, hour, day, month and weekday. “0 6 * * 1-5” is 6:00 on weekdays."));
        addField(m_form, Text::tr("Time zone"), m_zone);
        m_form->addRow(plainLabel(), m_outlook);
        m_form->addRow(plainLabel());
        addReadingFields();

        setLayout(sheet(column({m_form}, 0, space::xl)));
        setFocusProxy(m_when);

        for (QComboBox* box : {m_when, m_days})
            connect(box, &QComboBox::activated, this, &ScheduleStep::readSchedule);
        connect(m_time, &QTimeEdit::timeChanged, this, &ScheduleStep::readSchedule);
        connect(m_interval, &QComboBox::editTextChanged, this, &ScheduleStep::readSchedule);
        for (QLineEdit* edit : {m_cron, m_zone})
            connect(edit, &QLineEdit::textChanged, this, &ScheduleStep::readSchedule);
        refresh();
        m_zones.start(
            [](const std::stop_token&) {
                QStringList zones;
                for (const QByteArray& id : QTimeZone::availableTimeZoneIds())
                    zones << QString::fromUtf8(id);
                return zones;
            },
            [this](const QStringList& zones) {
                auto* completer = new QCompleter(zones, this);
                completer->setCaseSensitivity(Qt::CaseInsensitive);
                completer->setFilterMode(Qt::MatchContains);
                m_zone->setCompleter(completer);
            },
            [](const Error&) {}); // zones can still be typed
    }

    void enter() override {
        // These may have been set while the job was a consumer.
        showWhen();
        m_onError->setCurrentIndex(int(m_draft.plan.onError));
        // Only a source that is read has cursors, and files have none.
        const bool isRead = m_draft.readsSource();
        showField(m_form, m_newFields, isRead);
        showField(m_form, m_start,
                  isRead && (!m_session.definesObjects(m_draft.plan) || m_draft.plan.startDate.isValid()));
        refresh();
    }

    QString problem() const override {
        if (m_when->currentIndex() == ByInterval && !parseDuration(m_interval->currentText()))
            return durationProblem(m_interval->currentText());
        if (m_when->currentIndex() == ByCron && m_cron->text().trimmed().isEmpty())
            return Text::tr("Enter a cron expression.");
        if (!usesCron())
            return scheduleProblem(m_draft.plan.schedule);
        const QString found = cronProblem(m_draft.plan.schedule.cron);
        return found.isEmpty() ? m_zoneProblem : found;
    }

private:
    bool usesCron() const { return m_when->currentIndex() == ByDay || m_when->currentIndex() == ByCron; }

    void showWhen() {
        const SetTime when = setTimeOf(m_draft.plan.schedule.cron).value_or(SetTime{.time = {6, 0}});
        const QSignalBlocker quiet(m_time);
        m_when->setCurrentIndex(whenOf(m_draft.plan.schedule));
        m_days->setCurrentIndex(when.days);
        m_time->setTime(when.time);
    }

    void addReadingFields() {
        Plan& plan = m_draft.plan;
        auto* bounded = new QCheckBox(Text::tr("Only from"));
        auto* date =
            new QDateEdit(plan.startDate.isValid() ? plan.startDate : QDate::currentDate().addYears(-1));
        bounded->setObjectName("hasStartDate");
        bounded->setChecked(plan.startDate.isValid());
        date->setObjectName("startDate");
        date->setCalendarPopup(true);
        date->setDisplayFormat("yyyy-MM-dd");
        date->setEnabled(bounded->isChecked());
        m_start = boxed(row({bounded, date, Stretch{}}));
        m_start->setFocusProxy(date);
        m_start->setEnabled(!m_draft.isStartDateLocked());
        const auto readDate = [=, &plan] {
            date->setEnabled(bounded->isChecked());
            plan.startDate = bounded->isChecked() ? date->date() : QDate();
        };
        connect(bounded, &QCheckBox::toggled, this, readDate);
        connect(date, &QDateEdit::dateChanged, this, readDate);
        addField(
            m_form, Text::tr("Start date"), m_start,
            m_draft.isStartDateLocked()
                ? Text::tr("Locked, because the pipeline has run.")
                : Text::tr("Leaves out rows whose cursor is older. It cannot change after the first sync."));

        m_newFields->setCurrentIndex(int(plan.newFields));
        connect(m_newFields, &QComboBox::activated, this,
                [&plan](int mode) { plan.newFields = NewFields(mode); });
        addField(m_form, Text::tr("New fields"), m_newFields,
                 Text::tr("For fields that appear in the source later."));

        m_onError->setCurrentIndex(int(plan.onError));
        connect(m_onError, &QComboBox::activated, this, [&plan](int mode) { plan.onError = OnError(mode); });
        addField(
            m_form, Text::tr("Bad rows"), m_onError,
            Text::tr(
                "Rows that cannot be read or loaded. Dead letters are listed under Changes, with the reason."));

        QSpinBox* concurrency = spinBox("concurrency", 1, maxConcurrency, plan.concurrency);
        connect(concurrency, &QSpinBox::valueChanged, this, [&plan](int most) { plan.concurrency = most; });
        addField(m_form, Text::tr("Concurrency"), concurrency,
                 Text::tr("The most operations that are open against the source at once."));
    }

    void readSchedule() {
        if (m_when->currentIndex() == ByDay) {
            const QSignalBlocker quiet(m_cron);
            m_cron->setText(cronOf({m_days->currentIndex(), m_time->time()}));
        }
        Schedule schedule{.manual = m_when->currentIndex() == ByHand};
        if (m_when->currentIndex() == ByInterval) {
            schedule.interval = parseDuration(m_interval->currentText()).value_or(schedule.interval);
        } else if (usesCron()) {
            schedule.cron = m_cron->text().trimmed();
            schedule.timeZone = m_zone->text().trimmed();
        }
        m_draft.plan.schedule = schedule;
        refresh();
        Q_EMIT changed();
    }

    void refresh() {
        const int when = m_when->currentIndex();
        showField(m_form, m_interval, when == ByInterval);
        showField(m_form, m_cron, when == ByCron);
        showField(m_form, m_dayAndTime, when == ByDay);
        showField(m_form, m_zone, usesCron());
        m_forecast.cancel();
        m_zoneProblem.clear();
        showOutlook(m_draft.kind() == JobKind::Writer
                        ? Text::tr("A Writer also runs whenever its source job has new changes.")
                    : m_draft.kind() == JobKind::Webhook
                        ? Text::tr("A webhook also runs whenever something has been posted.")
                    : when == ByHand ? QString()
                                     : runnerText());
        if (usesCron() && problem().isEmpty())
            forecast();
    }

    QString runnerText() const {
        return m_session.scheduler().agent()
                   ? Text::tr("The background agent runs it, also while this window is closed.")
                   : Text::tr(
                         "It runs while Penstock is open, or all the time with “Keep running in the background” in the File menu.");
    }

    /// On a worker, since time zones are read from files.
    void forecast() {
        m_forecast.start(
            [schedule = m_draft.plan.schedule](const std::stop_token&) {
                if (const QString found = scheduleProblem(schedule); !found.isEmpty())
                    throw Error(ErrorKind::Invalid, found);
                const QDateTime next = nextTime(schedule, QDateTime::currentDateTimeUtc());
                return Text::tr("Next: %1, then %2, by this computer's clock.")
                    .arg(timeText(next), timeText(nextTime(schedule, next)));
            },
            [this](const QString& text) { showOutlook(text + '\n' + runnerText()); },
            [this](const Error& error) {
                m_zoneProblem = error.message();
                showOutlook({});
                Q_EMIT changed();
            });
    }

    void showOutlook(const QString& text) {
        const QString found = problem();
        m_outlook->setForegroundRole(found.isEmpty() ? QPalette::WindowText : QPalette::BrightText);
        m_outlook->setText(found.isEmpty() ? text : found);
    }

    QFormLayout* m_form = form();
    QComboBox* m_when = comboBox("scheduleKind", {},
                                 {Text::tr("At an interval"), Text::tr("Daily or weekly"),
                                  Text::tr("At set times (cron)"), Text::tr("Only when started")});
    QComboBox* m_interval = comboBox("interval", {}, {"1m", "5m", "15m", "30m", "1h", "6h", "24h"});
    QComboBox* m_days = comboBox("days", Text::tr("Days"), dayTexts());
    QTimeEdit* m_time = new QTimeEdit;
    QWidget* m_dayAndTime = boxed(row({Grow{m_days}, m_time}));
    QLineEdit* m_cron = lineEdit("cron", "0 6 * * 1-5");
    QLineEdit* m_zone = lineEdit("timeZone", Text::tr("This computer's"));
    QLabel* m_outlook = paragraph();
    QWidget* m_start = nullptr;
    QComboBox* m_newFields = comboBox(
        "newFields", {}, {Text::tr("Sync them automatically"), Text::tr("Block them until I add them")});
    QComboBox* m_onError = comboBox(
        "onError", {}, {Text::tr("Fail the object"), Text::tr("Keep them as dead letters and go on")});
    QString m_zoneProblem;
    Job m_zones;
    Job m_forecast;
};

} // namespace

StepPage* makeScheduleStep(Session& session, Draft& draft) {
    return new ScheduleStep(session, draft);
}

} // namespace penstock::ui
