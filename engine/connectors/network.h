#pragma once

#include <QString>

namespace penstock {

/// Whether what is sent to `host` stays on this machine: a loopback name or address, or a socket's path.
bool isThisMachine(const QString& host);

/// The file of the authorities that this system trusts; empty if there is none. The store that is built
/// into the libraries' OpenSSL is not this machine's.
QString systemCertificates();

} // namespace penstock
