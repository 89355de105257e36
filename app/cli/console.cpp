#include "app/cli/console.h"

#include "engine/core/error.h"

#include <QLocale>

#ifdef Q_OS_UNIX
#include <sys/ioctl.h>
#include <unistd.h>
#endif

namespace penstock::cli {
namespace {

bool steers(QChar character) {
    const char16_t code = character.unicode();
    // Line and paragraph separators, and what changes the direction of writing.
    return character.category() == QChar::Other_Control || (code >= 0x2028 && code <= 0x202e) ||
           (code >= 0x2066 && code <= 0x2069);
}

} // namespace

QString printable(const QString& text) {
    QString result;
    for (const QChar character : text) {
        const uint code = character.unicode();
        if (steers(character))
            result += code < 0x100 ? QString::asprintf("\\x%02x", code) : QString::asprintf("\\u%04x", code);
        else
            result += character;
    }
    return result;
}

void printRaw(FILE* stream, const QString& text) {
    const QByteArray bytes = text.toUtf8();
    std::fwrite(bytes.constData(), 1, size_t(bytes.size()), stream);
    std::fflush(stream);
}

void printLines(FILE* stream, const QStringList& lines) {
    QString text;
    for (const QString& line : lines)
        text += printable(line) + '\n';
    printRaw(stream, text);
}

QStringList describe(const QString& heading, const Error& error) {
    QStringList start{heading, error.place(), error.message()};
    start.removeAll(QString());
    QStringList lines =
        QString(start.join(": ") + '\n' + error.remedy()).replace('\t', ' ').split('\n', Qt::SkipEmptyParts);
    for (qsizetype line = 1; line < lines.size(); ++line)
        lines[line].prepend("  ");
    return lines;
}

void printError(const Error& error) {
    printLines(stderr, describe("penstock", error));
}

QStringList tabulate(QList<QStringList> rows, const QList<int>& numbers) {
    QList<qsizetype> widths;
    for (QStringList& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (qsizetype column = 0; column < row.size(); ++column) {
            row[column] = printable(row[column]);
            widths[column] = std::max(widths[column], row[column].size());
        }
    }
    QStringList lines;
    for (QStringList& row : rows) {
        for (int column = 0; column < row.size(); ++column) {
            row[column] = numbers.contains(column) ? row[column].rightJustified(widths[column])
                                                   : row[column].leftJustified(widths[column]);
        }
        QString line = row.join("  ");
        while (line.endsWith(' '))
            line.chop(1);
        lines << line;
    }
    return lines;
}

bool printsToTerminal() {
#ifdef Q_OS_UNIX
    return isatty(STDOUT_FILENO) != 0;
#else
    return false;
#endif
}

int terminalWidth() {
#ifdef Q_OS_UNIX
    winsize size{};
    if (qgetenv("TERM") != "dumb" && ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0)
        return size.ws_col > 0 ? size.ws_col : 80;
#endif
    return 0;
}

QString numberText(qint64 number) {
    QLocale locale;
    locale.setNumberOptions(QLocale::DefaultNumberOptions); // the C locale leaves out the separators
    return locale.toString(number);
}

QString durationText(qint64 milliseconds) {
    const qint64 seconds = milliseconds / 1000;
    const auto twoDigits = [](qint64 number) { return QString::number(number).rightJustified(2, '0'); };
    if (seconds < 60)
        return Text::tr("%1 s").arg(
            QLocale().toString(double(milliseconds) / 1000, 'f', seconds < 1 ? 2 : 1));
    if (seconds < 3600)
        return Text::tr("%1 min %2 s").arg(QString::number(seconds / 60), twoDigits(seconds % 60));
    return Text::tr("%1 h %2 min").arg(QString::number(seconds / 3600), twoDigits(seconds / 60 % 60));
}

QString timeText(const QDateTime& time) {
    return time.toLocalTime().toString("yyyy-MM-dd HH:mm:ss");
}

} // namespace penstock::cli
