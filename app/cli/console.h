#pragma once

#include <QDateTime>
#include <QStringList>

#include <cstdio>

namespace penstock {
class Error;
}

namespace penstock::cli {

/// `text` with an escape such as `\x1b` for each character that would steer a terminal.
QString printable(const QString& text);

void printRaw(FILE* stream, const QString& text);
/// Each line is made printable.
void printLines(FILE* stream, const QStringList& lines);

/// Where and what, then the remedy, on indented lines after the first.
QStringList describe(const QString& heading, const Error& error);
void printError(const Error& error);

/// Rows as lines with aligned columns. Those listed in `numbers` are aligned to the right.
QStringList tabulate(QList<QStringList> rows, const QList<int>& numbers = {});

/// Whether standard output is one.
bool printsToTerminal();
/// The width of the terminal that is standard error; 0 if it is none, or cannot move its cursor.
int terminalWidth();

QString numberText(qint64 number);
/// "0.4 s", "2 min 05 s"
QString durationText(qint64 milliseconds);
/// In local time; empty if it is invalid.
QString timeText(const QDateTime& time);

} // namespace penstock::cli
