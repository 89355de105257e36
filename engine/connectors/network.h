#pragma once

#include "engine/connectors/connector.h"

namespace penstock {

/// Whether what is sent to `host` stays on this machine: a loopback name or address, or a socket's path.
bool isThisMachine(const QString& host);

/// The file of the authorities that this system trusts; empty if there is none. The store that is built
/// into the libraries' OpenSSL is not this machine's.
QString systemCertificates();

/// "ca_file", which stands in for those.
Setting authoritySetting();

} // namespace penstock
