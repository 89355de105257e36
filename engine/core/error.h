#pragma once

#include <QCoreApplication>
#include <QString>

#include <exception>
#include <stop_token>
#include <string>

namespace penstock {

/// The translation context of the engine's messages: `Text::tr("…")`.
struct Text {
    Q_DECLARE_TR_FUNCTIONS(penstock::Text)
};

enum class ErrorKind {
    Invalid,   ///< The command, file or setting is wrong; nothing was touched.
    Busy,      ///< The pipeline is already running.
    Transient, ///< May pass by itself, so it is retried.
    Refused,   ///< A destination cannot hold what was read.
    Failed,    ///< Anything else that the user must mend.
    Canceled,
};

/// The one error type: what happened, where, and what to do. Its texts are always redacted.
class Error : public std::exception {
public:
    Error(ErrorKind kind, const QString& message, const QString& remedy = {}, const QString& place = {});

    /// A copy whose place starts with `outer`, such as "orders" before "column total".
    [[nodiscard]] Error within(const QString& outer) const;

    ErrorKind kind() const { return m_kind; }
    const QString& message() const { return m_message; }
    const QString& remedy() const { return m_remedy; }
    const QString& place() const { return m_place; }

    /// "place: message remedy"
    QString text() const;
    const char* what() const noexcept override { return m_what.c_str(); }

private:
    ErrorKind m_kind;
    QString m_message;
    QString m_remedy;
    QString m_place;
    std::string m_what;
};

/// The exception being handled, as an Error. Call it only inside a catch block.
Error currentError();

void throwIfCanceled(const std::stop_token& stop);

} // namespace penstock
