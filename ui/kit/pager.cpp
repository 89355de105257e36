#include "ui/kit/pager.h"

#include "engine/core/error.h"
#include "ui/kit/format.h"
#include "ui/kit/widgets.h"

namespace penstock::ui {

Pager::Pager()
    : m_range(mutedLabel()),
      m_previous(iconButton("previousPage", Text::tr("Previous page"), "chevron-left")),
      m_next(iconButton("nextPage", Text::tr("Next page"), "chevron-right")) {
    m_range->setObjectName("rowRange");
    setLayout(row({m_range, Stretch{}, m_previous, m_next}));
    connect(m_previous, &QPushButton::clicked, this, [this] { Q_EMIT wanted(m_offset - pageRows); });
    connect(m_next, &QPushButton::clicked, this, [this] { Q_EMIT wanted(m_offset + pageRows); });
    turnTo(0, 0);
}

size_t Pager::turnTo(qint64 offset, size_t fetched) {
    const size_t shown = std::min<size_t>(fetched, pageRows);
    m_offset = offset;
    m_previous->setEnabled(offset > 0);
    m_next->setEnabled(fetched > shown);
    say(shown == 0 ? QString()
                   : Text::tr("Rows %1 to %2").arg(number(offset + 1), number(offset + qint64(shown))));
    return shown;
}

void Pager::say(const QString& text) {
    m_range->setText(text);
}

} // namespace penstock::ui
