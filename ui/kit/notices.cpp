#include "ui/kit/notices.h"

#include "ui/kit/format.h"

#include <QAccessible>
#include <QPainter>

namespace penstock::ui {
namespace {

constexpr int badgeIconSide = 13;

QString iconOf(Tone tone) {
    switch (tone) {
    case Tone::Danger: return "exclamation-octagon-fill";
    case Tone::Warning: return "exclamation-triangle-fill";
    case Tone::Success: return "check-circle-fill";
    default: return "info-circle-fill";
    }
}

} // namespace

Banner::Banner(const char* name, bool closable) {
    setObjectName(name);
    QBoxLayout* content = row({m_icon, Grow{column({m_message, m_detail}, 2)}, m_buttons}, space::m);
    content->setContentsMargins(space::m, space::s, space::s, space::s);
    if (closable) {
        QPushButton* dismiss = iconButton("dismiss", tr("Dismiss"), "x-lg");
        connect(dismiss, &QPushButton::clicked, this, &QWidget::hide);
        content->addWidget(dismiss);
    }
    setLayout(content);
    hide();
}

void Banner::say(Tone tone, const QString& message, const QString& detail) {
    const bool news = isHidden() || tone != m_tone;
    m_tone = tone;
    m_icon->setIcon(icon(iconOf(tone), tone));
    m_message->setText(message.left(600));
    showText(m_detail, detail.left(600));
    setAccessibleName(text());
    show();
    update();
    if (news) {
        QAccessibleEvent alert(this, QAccessible::Alert);
        QAccessible::updateAccessibility(&alert);
    }
}

void Banner::fail(const Error& error) {
    if (error.kind() == ErrorKind::Canceled)
        hide();
    else
        say(Tone::Danger, headline(error), error.remedy());
}

std::function<void(const Error&)> Banner::failure() {
    return [this](const Error& error) { fail(error); };
}

QPushButton* Banner::addButton(const char* name, const QString& text) {
    QPushButton* added = button(name, text);
    m_buttons->addWidget(added);
    return added;
}

QString Banner::text() const {
    return (m_message->text() + ' ' + m_detail->text()).trimmed();
}

void Banner::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintBox(painter, contentsRect(), wash(m_tone, 0.09), wash(m_tone, 0.45));
}

EmptyState::EmptyState(const QIcon& picture, const QString& title, const QString& text,
                       std::initializer_list<QPushButton*> buttons)
    : m_title(plainLabel(title, TextSize::Heading)), m_text(paragraph(text, Tone::Muted)) {
    m_title->setAlignment(Qt::AlignCenter);
    m_text->setAlignment(Qt::AlignHCenter);
    m_text->setFixedWidth(fontMetrics().averageCharWidth() * 68);
    QBoxLayout* actions = row({Stretch{}});
    for (QPushButton* action : buttons)
        actions->addWidget(action);
    actions->addStretch(1);
    setLayout(column({Stretch{}, row({Stretch{}, new IconLabel(48, picture), Stretch{}}), m_title,
                      row({Stretch{}, m_text, Stretch{}}), actions, Stretch{}},
                     space::m));
}

void EmptyState::setText(const QString& title, const QString& text) {
    m_title->setText(title);
    m_text->setText(text);
}

Badge::Badge(const char* name) {
    setObjectName(name);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

void Badge::set(const QString& text, const QString& iconName, Tone tone) {
    setAccessibleName(text);
    m_icon = iconName;
    m_tone = tone;
    updateGeometry();
    update();
}

QSize Badge::sizeHint() const {
    return {fontMetrics().horizontalAdvance(accessibleName()) + badgeIconSide + space::xl + space::xs,
            fontMetrics().height() + 10};
}

void Badge::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintBox(painter, rect(), wash(m_tone), wash(m_tone, 0.35), height() / 2.0);
    icon(m_icon, m_tone).paint(&painter, QRect(space::s + 1, 0, badgeIconSide, height()));
    painter.setPen(color(m_tone));
    painter.drawText(rect().adjusted(badgeIconSide + space::l - 1, 0, 0, 0), Qt::AlignVCenter,
                     accessibleName());
}

} // namespace penstock::ui
