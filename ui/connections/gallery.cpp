#include "ui/connections/gallery.h"

#include "ui/kit/widgets.h"
#include "ui/session/session.h"

#include <QLineEdit>
#include <QListWidget>
#include <QPainter>
#include <QStyledItemDelegate>

namespace penstock::ui {
namespace {

class TileDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return {textWidth(26) + 4 * space::xl, option.fontMetrics.height() * 4 + 2 * space::xl};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        constexpr int side = 44;
        const bool lit = (option.state & (QStyle::State_MouseOver | QStyle::State_HasFocus)) != 0;
        const QRect tile = option.rect.adjusted(0, 0, -space::m, -space::m);
        paintBox(*painter, tile, color(Tone::Surface), color(lit ? Tone::Accent : Tone::Border), space::s);
        const QRect plate(tile.left() + space::l, tile.top() + space::l, side, side);
        paintBox(*painter, plate, wash(Tone::Accent), Qt::transparent, space::s);
        index.data(Qt::DecorationRole).value<QIcon>().paint(painter, plate.adjusted(10, 10, -10, -10));

        QRect words = tile.adjusted(side + 2 * space::l, space::l, -space::m, -space::xs);
        painter->save();
        painter->setFont(textFont(TextSize::Heading));
        painter->setPen(color(Tone::Text));
        painter->drawText(
            words, Qt::TextSingleLine,
            painter->fontMetrics().elidedText(index.data().toString(), Qt::ElideRight, words.width()));
        words.setTop(words.top() + painter->fontMetrics().height() + space::xs);
        painter->setFont(option.font);
        painter->setPen(color(Tone::Muted));
        painter->drawText(words, Qt::TextWordWrap, index.data(Qt::AccessibleDescriptionRole).toString());
        painter->restore();
    }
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
    m_tiles->setItemDelegate(new TileDelegate(this));
    m_tiles->viewport()->setAutoFillBackground(false);
    m_tiles->viewport()->setAttribute(Qt::WA_Hover);
    setLayout(column({m_search, m_nothing, Grow{m_tiles}}, space::l));
    setFocusProxy(m_search);

    connect(m_search, &QLineEdit::textChanged, this, [this](const QString& text) {
        // Typing passes through texts that look complete, so only a paste opens the form by itself.
        const bool pasted = text.size() > std::exchange(m_searchLength, text.size()) + 1;
        if (fill() && pasted && m_offers.size() == 1)
            choose(0);
    });
    connect(m_search, &QLineEdit::returnPressed, this, [this] { choose(0); });
    for (const auto signal : {&QListView::clicked, &QListView::activated})
        connect(m_tiles, signal, this, [this](const QModelIndex& index) { choose(index.row()); });
}

void Gallery::showEvent(QShowEvent* /*event*/) {
    fill();
}

bool Gallery::fill() {
    const QString text = m_search->text().trimmed();
    m_tiles->clear();
    m_offers.clear();
    const auto offer = [this](const Connector& connector, const Endpoint& endpoint, const QString& summary) {
        if (connector.supply != Supply::Read || (m_role && !connector.supports(*m_role)))
            return;
        auto* tile = new QListWidgetItem(icon(connector.icon, Tone::Accent),
                                         m_session.describe(endpoint).text, m_tiles);
        tile->setData(Qt::AccessibleDescriptionRole, summary);
        m_offers.push_back(endpoint);
    };
    const auto matches = [&](const QString& words) { return words.contains(text, Qt::CaseInsensitive); };

    for (const Connector& connector : connectors())
        if (const Settings settings =
                text.isEmpty() || !connector.recognise ? Settings() : connector.recognise(text);
            !settings.isEmpty())
            offer(connector, {connector.type, {}, settings}, connector.summary);
    const bool recognised = !m_offers.empty();
    if (!recognised) {
        for (const SavedConnection& saved : m_session.connections())
            if (const Connector* connector = findConnector(saved.type);
                m_role && connector != nullptr && matches(saved.name + ' ' + connector->label))
                offer(*connector, {.connection = saved.name},
                      tr("Saved connection to %1").arg(connector->label));
        for (const Connector& connector : connectors())
            if (matches(connector.label + ' ' + connector.type + ' ' + connector.summary))
                offer(connector, {.type = connector.type}, connector.summary);
    }
    m_nothing->setVisible(m_offers.empty());
    return recognised;
}

void Gallery::choose(int row) {
    if (size_t(row) >= m_offers.size() || !isVisible())
        return;
    const Endpoint endpoint = m_offers[row];
    m_search->clear(); // it may hold a password
    Q_EMIT chosen(endpoint);
}

} // namespace penstock::ui
