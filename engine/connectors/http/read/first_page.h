#pragma once

#include "engine/connectors/http/read/api.h"

namespace penstock::http {

/// Paging::start where pages are numbered and nobody has said from what.
constexpr int unknownStart = -1;

/// Asks the API whether its pages count from 0 or from 1. `key` tells its records apart, and may be empty.
/// Throws Error if the replies leave that open.
int findFirstPage(Api& api, const Call& call, Variables variables, const QStringList& key);

/// Tells a record by its key if it has one, since other fields may differ from reply to reply.
size_t markOf(std::string_view record, const QStringList& key);

} // namespace penstock::http
