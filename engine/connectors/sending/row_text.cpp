#include "engine/connectors/sending/row_text.h"

#include "engine/connectors/output_text.h"

namespace penstock::sending {

RowText::RowText(const Fields& fields, const std::vector<int>& positions) {
    for (const int position : positions) {
        std::string opening = m_members.empty() ? "" : ",";
        appendJsonString(opening, fields[position].name.toStdString());
        m_members.push_back({opening + ':', fields[position].type, position});
    }
}

std::string RowText::of(const std::vector<ColumnView>& columns, int64_t row) const {
    std::string json = "{";
    for (const Member& member : m_members)
        appendJson(json += member.opening, member.type, columns[member.position], row);
    return json += '}';
}

} // namespace penstock::sending
