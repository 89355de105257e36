#pragma once

#include <QHash>
#include <QStringList>

#include <functional>
#include <mutex>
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
    /// Like store(), for a process that is about to end: throws Error (Invalid) if no keychain takes it.
    QString storeInKeychain(const QString& password);

    /// `text` with each `${NAME}` and `${keychain:NAME}` filled in. Throws Error (Invalid) if one is missing
    /// or empty.
    QString expand(const QString& text) const;
    /// The same for a connector's setting, where a variable may be empty. Only passwords are registered for
    /// redaction, so that errors can still name a host or a folder.
    QString expandSetting(const QString& key, const QString& text) const;

    /// The keychain names in `text` that have no value now, so that the window can ask for them.
    QStringList missing(const QString& text) const;
    /// Gives such a name its value, as store() does.
    void provide(const QString& name, const QString& password);
    /// Deletes the entries that store() made for the references in `text`, except those that `inUse` holds
    /// on to. An entry that the user named is theirs, and stays.
    void release(const QString& text, const std::function<bool(const QString& reference)>& inUse);

    /// A random value of 32 bytes in base64, made at first use and the same from then on. It is kept in
    /// the keychain, or in a file that only the user can read where there is none. Throws Error
    /// (Invalid) if it was put in a keychain that does not give it now.
    QString generated(const QString& name);

private:
    std::optional<QString> lookUp(const QString& name) const;
    void remember(const QString& name, const QString& value) const;
    QString fill(const QString& text, bool mayBeEmpty) const;

    QString m_home;
    mutable std::mutex m_mutex;
    mutable QHash<QString, QString> m_known; ///< by keychain name
};

} // namespace penstock
