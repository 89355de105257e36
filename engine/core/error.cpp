#include "engine/core/error.h"

#include "engine/core/redaction.h"

namespace penstock {

Error::Error(ErrorKind kind, const QString& message, const QString& remedy, const QString& place)
    : m_kind(kind), m_message(redact(message).trimmed()), m_remedy(redact(remedy)), m_place(redact(place)) {
    m_what = text().toStdString();
}

Error Error::within(const QString& outer) const {
    return {m_kind, m_message, m_remedy, m_place.isEmpty() ? outer : outer + ", " + m_place};
}

QString Error::text() const {
    QString result = m_place.isEmpty() ? m_message : m_place + ": " + m_message;
    if (m_remedy.isEmpty())
        return result;
    // Servers end their messages without a full stop.
    const bool ended = result.endsWith('.') || result.endsWith('?');
    return result + (ended ? " " : ". ") + m_remedy;
}

Error currentError() {
    try {
        throw;
    } catch (const Error& error) {
        return error;
    } catch (const std::bad_alloc&) {
        return {ErrorKind::Failed, Text::tr("There is not enough memory."),
                Text::tr("Close other programs or lower the pipeline's concurrency.")};
    } catch (const std::exception& error) {
        return {ErrorKind::Failed, QString::fromUtf8(error.what())};
    }
}

void throwIfCanceled(const std::stop_token& stop) {
    if (stop.stop_requested())
        throw Error(ErrorKind::Canceled, Text::tr("Canceled."));
}

} // namespace penstock
