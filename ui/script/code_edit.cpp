#include "ui/script/code_edit.h"

#include "ui/kit/widgets.h"

#include <QPainter>
#include <QTextBlock>
#include <QToolTip>

namespace penstock::ui {
namespace {

constexpr int indentWidth = 4;
constexpr int markSide = 11;

QTextCharFormat formatOf(Highlight::Kind kind) {
    using Kind = Highlight::Kind;
    QTextCharFormat format;
    format.setForeground(color(kind == Kind::Keyword      ? Tone::Accent
                               : kind == Kind::String     ? Tone::Success
                               : kind == Kind::Comment    ? Tone::Muted
                               : kind == Kind::Connection ? Tone::Text
                                                          : Tone::Warning));
    format.setFontItalic(kind == Kind::Comment);
    if (kind == Kind::Keyword || kind == Kind::Connection || kind == Kind::Variable)
        format.setFontWeight(QFont::Bold);
    return format;
}

} // namespace

class CodeEdit::Gutter : public QWidget {
public:
    explicit Gutter(CodeEdit* edit) : QWidget(edit) {}

protected:
    void paintEvent(QPaintEvent* /*event*/) override { static_cast<CodeEdit*>(parent())->paintGutter(); }
};

CodeEdit::CodeEdit(const char* name, const QString& description) : m_gutter(new Gutter(this)) {
    setObjectName(name);
    setAccessibleName(description);
    setFont(codeFont());
    setLineWrapMode(NoWrap);
    setTabStopDistance(fontMetrics().horizontalAdvance(' ') * indentWidth);
    connect(this, &QPlainTextEdit::blockCountChanged, this, &CodeEdit::placeGutter);
    connect(this, &QPlainTextEdit::updateRequest, m_gutter, qOverload<>(&QWidget::update));
    connect(this, &QPlainTextEdit::textChanged, this, [this] {
        const QString now = document()->toRawText().replace(QChar::ParagraphSeparator, '\n');
        if (std::exchange(m_text, now) == now)
            return;
        highlight();
        Q_EMIT edited();
    });
    placeGutter();
}

QTextCursor CodeEdit::cursorOver(TextSpan span) const {
    const auto within = [this](qsizetype position) {
        return int(std::clamp<qsizetype>(position, 0, m_text.size()));
    };
    QTextCursor range(document());
    range.setPosition(within(span.start));
    range.setPosition(within(span.start + span.length), QTextCursor::KeepAnchor);
    return range;
}

void CodeEdit::setMistakes(const std::vector<ScriptMistake>& mistakes) {
    m_underlines.clear();
    for (const ScriptMistake& mistake : mistakes) {
        TextSpan span = mistake.span;
        if (QStringView(m_text).mid(span.start, span.length).trimmed().isEmpty()) {
            // What is missing has no characters of its own, so the last one before it is underlined.
            span = {std::min(span.start, m_text.size() - 1), 1};
            while (span.start > 0 && m_text[span.start].isSpace())
                --span.start;
        }
        m_underlines.push_back({cursorOver(span), (mistake.message + ' ' + mistake.suggestion).trimmed()});
    }
    decorate();
}

void CodeEdit::setMarked(TextSpan span) {
    m_marked = cursorOver(span);
    decorate();
}

void CodeEdit::select(TextSpan span) {
    setTextCursor(cursorOver(span));
    ensureCursorVisible();
}

bool CodeEdit::findNext(const QString& wanted, bool backwards) {
    const QTextDocument::FindFlags flags =
        backwards ? QTextDocument::FindBackward : QTextDocument::FindFlags();
    QTextCursor found = document()->find(wanted, textCursor(), flags);
    if (found.isNull())
        found = document()->find(wanted, backwards ? int(m_text.size()) : 0, flags);
    if (!found.isNull())
        setTextCursor(found);
    return !found.isNull();
}

std::pair<int, int> CodeEdit::lineAndColumn(qsizetype position) const {
    const QTextCursor at = cursorOver({position, 0});
    return {at.blockNumber() + 1, at.positionInBlock() + 1};
}

// The script is read whole, since a string or a comment may span lines. Formats of a layout are no part of
// the document, so they leave no trace in what can be undone.
void CodeEdit::highlight() {
    const std::vector<Highlight> found = highlightScript(m_text);
    auto first = found.begin();
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        const qsizetype begin = block.position();
        const qsizetype end = begin + block.length();
        while (first != found.end() && first->span.start + first->span.length <= begin)
            ++first;
        QList<QTextLayout::FormatRange> ranges;
        for (auto each = first; each != found.end() && each->span.start < end; ++each) {
            const qsizetype from = std::max(each->span.start, begin);
            const qsizetype to = std::min(each->span.start + each->span.length, end);
            ranges.push_back({int(from - begin), int(to - from), formatOf(each->kind)});
        }
        if (block.layout()->formats() != ranges) {
            const QSignalBlocker quiet(document());
            block.layout()->setFormats(ranges);
            document()->markContentsDirty(block.position(), block.length());
        }
    }
}

void CodeEdit::decorate() {
    QList<QTextEdit::ExtraSelection> selections;
    if (m_marked.hasSelection()) {
        selections.push_back({m_marked, {}});
        selections.back().format.setBackground(wash(Tone::Success, 0.1));
    }
    for (const Underline& underline : m_underlines) {
        selections.push_back({underline.range, {}});
        selections.back().format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
        selections.back().format.setUnderlineColor(color(Tone::Danger));
        selections.back().format.setBackground(wash(Tone::Danger, 0.1));
    }
    setExtraSelections(selections);
    m_gutter->update();
}

void CodeEdit::placeGutter() {
    const int digits = std::max(2, int(QString::number(blockCount()).size()));
    const int width = fontMetrics().horizontalAdvance('9') * digits + markSide + space::l;
    setViewportMargins(width, 0, 0, 0);
    m_gutter->setGeometry(contentsRect().left(), contentsRect().top(), width, contentsRect().height());
}

void CodeEdit::paintGutter() {
    QPainter painter(m_gutter);
    painter.fillRect(m_gutter->rect(), wash(Tone::Muted, 0.06));
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const int top = qRound(blockBoundingGeometry(block).translated(contentOffset()).top());
        if (top > m_gutter->height())
            break;
        const int height = fontMetrics().height();
        painter.setPen(color(block == textCursor().block() ? Tone::Text : Tone::Muted));
        painter.drawText(QRect(0, top, m_gutter->width() - space::s, height), Qt::AlignRight,
                         QString::number(block.blockNumber() + 1));
        if (std::ranges::any_of(m_underlines, [&](const Underline& underline) {
                return block.contains(underline.range.selectionStart());
            }))
            icon("x-circle-fill", Tone::Danger).paint(&painter, QRect(space::xs, top, markSide, height));
    }
}

bool CodeEdit::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QPlainTextEdit::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const int position = cursorForPosition(help->pos()).position();
    const auto found = std::ranges::find_if(m_underlines, [&](const Underline& underline) {
        return underline.range.selectionStart() <= position && position <= underline.range.selectionEnd();
    });
    QToolTip::showText(help->globalPos(),
                       found == m_underlines.end() ? QString() : plainToolTip(found->message), this);
    return true;
}

void CodeEdit::changeEvent(QEvent* event) {
    QPlainTextEdit::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) {
        highlight();
        decorate();
    }
}

void CodeEdit::keyPressEvent(QKeyEvent* event) {
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (event->key() == Qt::Key_Backtab) {  // Tab indents, so this is the keyboard's way out
        QWidget::focusNextPrevChild(false); // NOLINT(bugprone-parent-virtual-call)
    } else if (isReadOnly() || event->modifiers().testFlag(Qt::ControlModifier) ||
               !(isEnter || event->key() == Qt::Key_Tab)) {
        QPlainTextEdit::keyPressEvent(event);
    } else {
        const QString before = textCursor().block().text().left(textCursor().positionInBlock());
        const auto word = std::ranges::find_if_not(before, [](QChar letter) { return letter.isSpace(); });
        insertPlainText(isEnter ? '\n' + before.left(word - before.begin())
                                : QString(indentWidth - before.size() % indentWidth, ' '));
        ensureCursorVisible();
    }
    if (!event->text().isEmpty())
        Q_EMIT typed(event->text());
}

void CodeEdit::resizeEvent(QResizeEvent* event) {
    QPlainTextEdit::resizeEvent(event);
    placeGutter();
}

} // namespace penstock::ui
