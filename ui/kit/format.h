#pragma once

#include "engine/plan/plan.h"
#include "engine/workspace/records.h"
#include "ui/kit/cell_model.h"

// Values in words, by the user's locale.
namespace penstock::ui {

QString number(qint64 value);
QString rowsText(qint64 rows);
QString messagesText(qint64 messages);
QString stepsText(size_t steps);
/// "1.2 MB"
QString sizeText(qint64 bytes);
/// "3 to insert, 1 to update, 0 to delete"
QString changesText(qint64 inserts, qint64 updates, qint64 deletes);
/// "0.4 s", "2 min 5 s", "3 h 10 min"
QString durationText(qint64 milliseconds);
/// Up to now if it has not finished; empty if it has not started.
QString durationText(const QDateTime& started, const QDateTime& finished);
/// The time alone for today.
QString timeText(const QDateTime& time);
/// "5 min ago", "in 2 h"
QString relativeText(const QDateTime& time);
/// "Order items" for order_items, OrderItems or sales.order_items.
QString humanName(const QString& name);

/// "a, b and 7 more"
QString someOf(const QStringList& names, int most);
/// The place and the message, without the remedy.
QString headline(const Error& error);

QString modeText(SyncMode mode);
QString modeText(FieldMode mode);
/// For an object that the user defines, the mode says which files are read.
QString modeText(const ObjectPlan& object, const Connector* source);
/// In the order of the enums.
QStringList definedModeTexts();
QStringList syncModeTexts();
QStringList fieldModeTexts();
QStringList deleteModeTexts();
/// The first of a defined object's settings, which says what it is made of. Empty for any other object.
QString patternOf(const ObjectPlan& object, const Connector* source);
QString scheduleText(const Plan& plan);

/// Its name and icon; the tip says what such a job does.
Cell kindCell(JobKind kind);
/// In the order of the enum.
QStringList triggerEventTexts();

bool isActive(Status status);
Cell statusCell(Status status);
/// For charts, where a mass of green would drown the exceptions.
Tone barTone(Status status);
/// With the stage, progress or retry countdown of an active run, and the error of a failed one.
Cell statusCell(const Run& run);

/// From 0 to 1, where the source gave an estimate that the run has not outgrown.
std::optional<double> progressOf(const Run& run);
/// The rate, and the time left where progressOf() is known. Empty until there is enough to go on.
QString paceText(const Run& run);

} // namespace penstock::ui
