#pragma once

#include "engine/connectors/webhook/settings.h"

#include <QSslConfiguration>

namespace penstock::webhook {

/// Reads the certificate and its key. Throws Error (Invalid) if they cannot be used.
QSslConfiguration tlsConfiguration(const Options& options);

} // namespace penstock::webhook
