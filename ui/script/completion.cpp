#include "ui/script/completion.h"

#include "engine/run/step_preview.h"
#include "ui/kit/widgets.h"
#include "ui/queues/queue_rules.h"
#include "ui/script/code_edit.h"
#include "ui/session/session.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QRegularExpression>
#include <QScrollBar>
#include <QShortcut>
#include <QStandardItemModel>

namespace penstock::ui {
namespace {

constexpr int mostOffered = 200;
constexpr int mostRemembered = 100;
constexpr int insertedRole = Qt::UserRole + 1;
constexpr QStringView openers = u"['\"";

QChar closerOf(QChar opener) {
    return opener == '[' ? QChar(']') : opener;
}

/// A name as it is written after `opener`, or in the quotes that it needs if there is none yet.
QString written(QString name, QChar opener, QChar usual) {
    static const QRegularExpression plain(R"(\A[a-zA-Z_][\w.]*\z)");
    if (opener.isNull() && usual == '"' && name.contains(plain))
        return name;
    const QChar closer = closerOf(opener.isNull() ? usual : opener);
    return (opener.isNull() ? usual : opener) + name.replace(closer, QString(2, closer)) + closer;
}

/// The part of a word that is there already, with its opening quote or bracket.
TextSpan begunWord(const QString& text, TextSpan replaced) {
    const QString line = text.left(replaced.start).section('\n', -1);
    const bool followsOpener = !line.isEmpty() && openers.contains(line.back()) &&
                               (line.back() == '[' || line.count(line.back()) % 2 == 1);
    return followsOpener ? TextSpan{replaced.start - 1, replaced.length + 1} : replaced;
}

} // namespace

Completion::Completion(Session& session, CodeEdit* edit, std::function<QString()> path)
    : QObject(edit), m_session(session), m_edit(edit), m_path(std::move(path)),
      m_model(new QStandardItemModel(this)), m_completer(new QCompleter(m_model, this)) {
    m_completer->setWidget(edit);
    m_completer->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    m_completer->setMaxVisibleItems(10);
    QAbstractItemView* popup = m_completer->popup();
    popup->setObjectName("completions");
    popup->setAccessibleName(Text::tr("Completions"));
    popup->setFont(codeFont());
    popup->installEventFilter(this);
    connect(m_completer, qOverload<const QModelIndex&>(&QCompleter::activated), this, &Completion::insert);
    connect(edit, &CodeEdit::typed, this, [this](const QString& characters) {
        const QChar last = characters.back();
        if (last.isLetterOrNumber() || QStringView(u"_@[").contains(last) ||
            (m_completer->popup()->isVisible() && !last.isSpace() && last != ';'))
            ask();
        else
            dismiss();
    });
    new QShortcut(
        Qt::CTRL | Qt::Key_Space, edit, this,
        [this] {
            m_failed.clear();
            m_wasAsked = true;
            ask();
        },
        Qt::WidgetShortcut);
}

bool Completion::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::KeyPress)
        return false;
    const QModelIndex chosen = m_completer->popup()->currentIndex();
    switch (static_cast<QKeyEvent*>(event)->key()) {
    case Qt::Key_Tab:
        insert(chosen.isValid() ? chosen : m_completer->completionModel()->index(0, 0));
        return true;
    case Qt::Key_Control: // an open list would keep the page's shortcuts from working
        if (!static_cast<QKeyEvent*>(event)->isAutoRepeat())
            dismiss();
        return true;
    case Qt::Key_Escape: dismiss(); return true;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        // A list that came unasked must not take the Enter that ends a line.
        if (chosen.isValid()) {
            insert(chosen);
        } else {
            dismiss();
            QCoreApplication::sendEvent(m_edit, event);
        }
        return true;
    case Qt::Key_Left:
    case Qt::Key_Right:
    case Qt::Key_Home:
    case Qt::Key_End:
        dismiss();
        QCoreApplication::sendEvent(m_edit, event);
        return true;
    default: return false;
    }
}

void Completion::dismiss() {
    m_asking.cancel();
    m_offeredAt.reset();
    m_wasAsked = false;
    m_completer->popup()->hide();
}

void Completion::ask() {
    const int position = m_edit->textCursor().position();
    m_offeredAt = position;
    m_asking.start(
        [text = m_edit->text(), position](const std::stop_token&) {
            const Expected expected = expectedAt(text, position);
            return std::pair(expected,
                             expected.tables ? compileScript(text, {}).declared : QMap<QString, Endpoint>());
        },
        [this](const std::pair<Expected, QMap<QString, Endpoint>>& found) {
            m_expected = found.first;
            m_system = found.second.value(m_expected.connection, {.connection = m_expected.connection});
            offer();
        },
        [this](const Error&) { dismiss(); });
}

void Completion::offer() {
    if (m_offeredAt != m_edit->textCursor().position() || m_asking.running() ||
        !(m_edit->hasFocus() || m_completer->popup()->isVisible()))
        return;
    const QString& text = m_edit->text();
    const Expected& expected = m_expected;
    const TextSpan word = begunWord(text, expected.replaced);
    QString begun = text.mid(word.start, *m_offeredAt - word.start);
    const QChar opener = !begun.isEmpty() && openers.contains(begun[0]) ? begun[0] : QChar();
    begun.remove(0, opener.isNull() ? 0 : 1);

    m_model->clear();
    const auto add = [&](const QString& name, const QString& inserted, const QString& iconName) {
        const bool isWhole = inserted.compare(text.mid(word.start, word.length), Qt::CaseInsensitive) == 0;
        if (!name.startsWith(begun, Qt::CaseInsensitive) || isWhole || m_model->rowCount() >= mostOffered)
            return;
        auto* item = new QStandardItem(icon(iconName, Tone::Muted), name);
        item->setData(inserted, insertedRole);
        m_model->appendRow(item);
    };
    if (expected.columns)
        for (const QString& column : columns(*expected.columns, word.start))
            add(column, written(column, opener, '"'), "layout-three-columns");
    const bool areTopics = isQueue(m_session.connectorOf(m_system));
    if (expected.tables)
        for (const QString& table : tables())
            add(table,
                written(table, opener,
                        areTopics || text.left(word.start).trimmed().endsWith("TABLE", Qt::CaseInsensitive)
                            ? '\''
                            : '"'),
                areTopics ? "inbox" : "table");
    if (expected.connections)
        for (const SavedConnection& connection : m_session.connections())
            add(connection.name, written(connection.name, opener, '['), "plug");
    for (const QString& each : expected.words) {
        const bool isQuoted = each.size() > 1 && openers.contains(each[0]);
        add(isQuoted ? each.mid(1).chopped(1) : each,
            isQuoted || opener.isNull() ? each : written(each, opener, opener),
            each.startsWith('@') ? "at" : "code");
    }

    QAbstractItemView* popup = m_completer->popup();
    if (m_model->rowCount() == 0 || (begun.isEmpty() && opener.isNull() && !m_wasAsked)) {
        popup->hide();
        return;
    }
    QRect area = m_edit->cursorRect().translated(m_edit->viewport()->pos());
    area.setWidth(popup->sizeHintForColumn(0) + popup->verticalScrollBar()->sizeHint().width() + space::xl);
    m_completer->complete(area);
    popup->setCurrentIndex(m_wasAsked ? m_completer->completionModel()->index(0, 0) : QModelIndex());
}

void Completion::insert(const QModelIndex& index) {
    const QString inserted = index.data(insertedRole).toString();
    dismiss();
    if (inserted.isEmpty())
        return;
    const QString& text = m_edit->text();
    // More may have been typed since the list was made.
    const qsizetype position = m_edit->textCursor().position();
    TextSpan word = begunWord(text, m_expected.replaced);
    if (word.start > position)
        return;
    word.length = position - word.start;
    if (openers.contains(inserted[0]) && position < text.size() && text[position] == inserted.back())
        ++word.length;
    m_edit->select(word);
    m_edit->insertPlainText(inserted);
}

QStringList Completion::names(const QString& key, const Fetch& fetch) {
    if (m_known.contains(key) || m_failed.contains(key) || (m_fetching.running() && m_fetchedKey == key))
        return m_known.value(key);
    m_fetchedKey = key;
    m_fetching.start(
        fetch,
        [this, key](const QStringList& found) {
            if (m_known.size() >= mostRemembered)
                m_known.clear();
            m_known[key] = found;
            offer();
        },
        [this, key](const Error&) { m_failed << key; }); // "Run to here" says why
    return {};
}

QStringList Completion::tables() {
    const Plan plan{.path = m_path(), .source = m_system};
    const QString key =
        QStringList{"tables", m_system.connection, m_system.settings.values().join(' ')}.join(' ');
    return names(key, [engine = m_session.engine(), plan](const std::stop_token& stop) {
        QStringList found;
        for (const ObjectInfo& info : engine->discover(plan, stop))
            found << info.settings.value("topic", info.name);
        return found;
    });
}

QStringList Completion::columns(const StepPlace& place, qsizetype position) {
    // The columns depend only on the statements before the one that is being written.
    const QString before = m_edit->text().left(m_edit->text().left(position).lastIndexOf(';') + 1);
    return names(QString("columns %1 %2").arg(QString::number(place.steps), before),
                 [engine = m_session.engine(), text = m_edit->text(), path = m_path(),
                  place](const std::stop_token& stop) {
                     return previewAt(engine->workspace(), compileScript(text, path).plan, place, 0, stop)
                         .grid.columns;
                 });
}

} // namespace penstock::ui
