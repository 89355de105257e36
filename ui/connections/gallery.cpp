#include "ui/connections/gallery.h"

#include "engine/plan/abilities.h"
#include "ui/connections/own_manifests.h"
#include "ui/kit/proof.h"
#include "ui/kit/widgets.h"
#include "ui/session/session.h"

#include <QLineEdit>
#include <QListWidget>
#include <QPainter>
#include <QRegularExpression>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QTextLayout>

namespace penstock::ui {
namespace {

/// A tile's place among the offers, and its connector's type if it shows what that has been tested against.
enum TileRole { OfferRole = Qt::UserRole, TypeRole, SummaryRole };

bool isHeading(const QModelIndex& index) {
    return !index.data(OfferRole).isValid();
}

/// Also while a URL is typed, and its "@" has yet to come. Only a port's digits may follow a host's colon.
bool holdsPassword(const QString& text) {
    static const QRegularExpression password(
        R"(://[^\s/:\[]*:(?!\$\{)(\d*[^\d\s/?,;]|\S+@)|\b(password|pwd)=[^$])",
        QRegularExpression::CaseInsensitiveOption);
    return text.contains(password);
}

class TileDelegate : public QStyledItemDelegate {
public:
    explicit TileDelegate(QListView* view) : QStyledItemDelegate(view), m_view(view) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const int line = option.fontMetrics.height();
        // As if there were a scroll bar, so that its coming changes nothing.
        const int room = m_view->width() - m_view->verticalScrollBar()->sizeHint().width() - space::xs;
        if (isHeading(index))
            return {room, line + space::m};
        return {room / std::max(1, room / (textWidth(28) + 3 * space::xl)),
                line * 5 + 2 * space::l + space::s};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        painter->save();
        if (isHeading(index)) {
            painter->setFont(textFont(TextSize::Strong));
            painter->setPen(color(Tone::Muted));
            painter->drawText(option.rect, Qt::TextSingleLine, index.data().toString());
        } else {
            paintTile(*painter, option, index);
        }
        painter->restore();
    }

private:
    static void paintTile(QPainter& painter, const QStyleOptionViewItem& option, const QModelIndex& index) {
        constexpr int side = 40;
        const bool lit = (option.state & (QStyle::State_MouseOver | QStyle::State_HasFocus)) != 0;
        const QRect tile = option.rect.adjusted(0, 0, -space::m, -space::m);
        paintBox(painter, tile, color(Tone::Surface), color(lit ? Tone::Accent : Tone::Border), space::s);
        const QRect plate(tile.left() + space::m, tile.top() + space::m, side, side);
        paintBox(painter, plate, wash(Tone::Accent), Qt::transparent, space::s);
        index.data(Qt::DecorationRole).value<QIcon>().paint(&painter, plate.adjusted(9, 9, -9, -9));

        const auto drawLine = [&](const QRect& area, const QString& text) {
            painter.drawText(area, Qt::TextSingleLine,
                             painter.fontMetrics().elidedText(text, Qt::ElideRight, area.width()));
        };
        QRect words = tile.adjusted(side + 2 * space::m, space::m, -space::m, -space::m);
        painter.setFont(textFont(TextSize::Heading));
        painter.setPen(color(Tone::Text));
        drawLine(words, index.data().toString());
        words.setTop(words.top() + painter.fontMetrics().height() + 2);
        painter.setFont(option.font);
        painter.setPen(color(Tone::Muted));

        const int line = option.fontMetrics.height();
        const QString rest = index.data(SummaryRole).toString().replace('\n', QChar::LineSeparator);
        QTextLayout layout(rest, option.font);
        layout.beginLayout();
        QTextLine first = layout.createLine();
        first.setLineWidth(words.width());
        layout.endLayout();
        drawLine(words, rest.left(first.textLength()).trimmed());
        drawLine(words.adjusted(0, line, 0, 0), rest.mid(first.textLength()));

        if (const Connector* connector = findConnector(index.data(TypeRole).toString())) {
            const Cell proof = proofCell(*connector);
            words.setTop(words.bottom() - line + 2);
            icon(proof.icon, proof.tone).paint(&painter, QRect(words.left(), words.top(), line - 2, line));
            drawLine(words.adjusted(line + 2, 0, space::s, line), proof.text);
        }
    }

    QListView* m_view;
};

} // namespace

Gallery::Gallery(Session& session, std::optional<Role> role)
    : m_session(session), m_role(role),
      m_search(searchBox("gallerySearch", tr("Search, or paste a URL or the path of a file"))),
      m_tiles(new QListWidget), m_nothing(mutedLabel(tr("No connector matches."))) {
    m_tiles->setObjectName("gallery");
    m_tiles->setAccessibleName(tr("Connectors and saved connections"));
    m_tiles->setViewMode(QListView::IconMode);
    m_tiles->setMovement(QListView::Static);
    m_tiles->setResizeMode(QListView::Adjust);
    m_tiles->setFrameShape(QFrame::NoFrame);
    m_tiles->setItemDelegate(new TileDelegate(m_tiles));
    m_tiles->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_tiles->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_tiles->viewport()->setAutoFillBackground(false);
    m_tiles->viewport()->setAttribute(Qt::WA_Hover);
    setLayout(column({m_search, m_nothing, Grow{m_tiles}}, space::l));
    setFocusProxy(m_search);

    connect(m_search, &QLineEdit::textChanged, this, [this](const QString& text) {
        m_search->setEchoMode(holdsPassword(text) ? QLineEdit::Password : QLineEdit::Normal);
        // Typing passes through texts that look complete, so only a paste opens the form by itself.
        const bool pasted = text.size() > std::exchange(m_searchLength, text.size()) + 1;
        if (fill() && pasted && m_offers.size() == 1)
            choose(0);
    });
    connect(m_search, &QLineEdit::returnPressed, this, [this] { choose(0); });
    for (const auto signal : {&QListView::clicked, &QListView::activated})
        connect(m_tiles, signal, this, [this](const QModelIndex& index) {
            if (!isHeading(index))
                choose(index.data(OfferRole).toInt());
        });
}

void Gallery::offerQueues(std::optional<bool> queues) {
    if (std::exchange(m_queues, queues) == queues)
        return;
    m_search->setPlaceholderText(queues == true ? tr("Search, or paste a broker's URL")
                                                : m_search->accessibleName());
    fill();
}

void Gallery::showEvent(QShowEvent* /*event*/) {
    fill();
}

bool Gallery::fill() {
    const QString text = m_search->text().trimmed();
    m_tiles->clear();
    m_offers.clear();
    m_group.clear();
    const QStringList words = text.split(' ', Qt::SkipEmptyParts);
    const auto matches = [&](const QStringList& about) {
        return std::ranges::all_of(
            words, [&](const QString& word) { return about.join(' ').contains(word, Qt::CaseInsensitive); });
    };

    for (const Connector& connector : connectors())
        if (const Settings settings =
                text.isEmpty() || !connector.recognise ? Settings() : connector.recognise(text);
            !settings.isEmpty())
            offer({}, connector, {connector.type, {}, settings}, connector.label, connector.summary);
    const bool recognised = !m_offers.empty();
    if (!recognised) {
        for (const SavedConnection& saved : m_session.connections())
            if (const Connector* connector = findConnector(saved.type);
                m_role && connector != nullptr && matches({saved.name, connector->label}))
                offer(tr("Saved connections"), *connector, {.connection = saved.name}, saved.name,
                      connector->label + '\n' + m_session.describe({.connection = saved.name}).detail);
        const Connector* http = m_role == Role::Destination ? nullptr : findConnector("http");
        for (const QFileInfo& file : http != nullptr ? ownManifests(m_session) : QFileInfoList())
            if (matches({file.completeBaseName()}))
                offer(tr("Your own APIs"), *http, {http->type, {}, {{"manifest", file.filePath()}}},
                      file.completeBaseName(), tr("A manifest that you saved"));
        for (const Connector* connector : listedConnectors())
            if (matches({connector->label, connector->type, connector->summary, label(connector->family)}))
                offer(label(connector->family), *connector, {.type = connector->type}, connector->label,
                      connector->summary);
    }
    m_nothing->setVisible(m_offers.empty());
    return recognised;
}

void Gallery::offer(const QString& group, const Connector& connector, const Endpoint& endpoint,
                    const QString& name, const QString& summary) {
    if (connector.supply != Supply::Read || (m_role && !connector.supports(*m_role)) ||
        m_queues == !connector.queue)
        return;
    if (std::exchange(m_group, group) != group)
        (new QListWidgetItem(group, m_tiles))->setFlags(Qt::NoItemFlags);
    auto* tile = new QListWidgetItem(icon(connector.icon, Tone::Accent), name, m_tiles);
    QStringList about{summary};
    // On what the user has saved, the connector's evidence would read as the state of that.
    if (endpoint.connection.isEmpty() && !endpoint.settings.contains("manifest")) {
        tile->setData(TypeRole, connector.type);
        about << label(connector.proof) << connector.proofNote;
    }
    tile->setData(OfferRole, int(m_offers.size()));
    tile->setData(SummaryRole, summary);
    tile->setData(Qt::AccessibleDescriptionRole, about.join('\n').trimmed());
    tile->setToolTip(plainToolTip(about.join('\n').trimmed()));
    m_offers.push_back(endpoint);
}

void Gallery::choose(int offer) {
    if (size_t(offer) >= m_offers.size() || !isVisible())
        return;
    const Endpoint endpoint = m_offers[offer];
    m_search->setText({}); // it may hold a password, which undo could bring back after clear()
    Q_EMIT chosen(endpoint);
}

} // namespace penstock::ui
