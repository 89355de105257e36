#include "engine/connectors/deleted_flag.h"

#include "engine/core/value_text.h"

namespace penstock {

bool saysDeleted(const Type& type, const ColumnView& column, int64_t row) {
    static const QByteArrayList no = {"", "0", "f", "false", "n", "no"};
    const QByteArray text = QByteArray::fromStdString(valueText(type, column, row)).trimmed().toLower();
    return !no.contains(text) && !(isOrdered(type) && text == "-0");
}

} // namespace penstock
