#pragma once

#include <QString>

#include <optional>

/// The system's keychain, for any thread that may wait. `PENSTOCK_KEYCHAIN=off` hides it.
namespace penstock::keychain {

bool isAvailable();
/// Empty if there is no such entry, and also if the keychain is absent or stays locked.
std::optional<QString> read(const QString& name);
/// Whether it was stored.
bool write(const QString& name, const QString& value);
/// Does nothing if the keychain is absent or stays locked.
void remove(const QString& name);

} // namespace penstock::keychain
