#pragma once

#include <QStringList>

namespace penstock {

/// The statements that take the workspace's database from each version to the next, starting at none.
QList<QStringList> migrations();

} // namespace penstock
