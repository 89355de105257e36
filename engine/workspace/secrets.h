#pragma once

#include <QByteArray>
#include <QString>

#include <optional>

namespace penstock {

/// Passwords, salts and keys. Every call may wait for the keychain, so none is for the GUI thread.
/// Whatever passes through here is registered for redaction.
class Secrets {
public:
    explicit Secrets(QString home) : m_home(std::move(home)) {}

    bool hasKeychain() const;

    /// Keeps a password and returns what stands for it in a setting: `${keychain:NAME}`.
    /// Without a keychain it is kept in memory only, until the process ends.
    QString store(const QString& password);

    /// `text` with each `${NAME}` and `${keychain:NAME}` filled in. Throws Error (Invalid) if one is missing.
    QString expand(const QString& text) const;

    /// The keychain names in `text` that have no value now, so that the window can ask for them.
    QStringList missing(const QString& text) const;
    /// Gives such a name its value, as store() does.
    void provide(const QString& name, const QString& password);

    /// A random value of 32 bytes in base64, made at first use and the same from then on. It is kept in
    /// the keychain, or in a file that only the user can read where there is none.
    QString generated(const QString& name);

private:
    QString m_home;
};

} // namespace penstock
