#pragma once

#include "engine/core/column_view.h"

#include <string>

namespace penstock::sending {

/// Writes rows as JSON objects.
class RowText {
public:
    /// Of the fields at `positions`.
    RowText(const Fields& fields, const std::vector<int>& positions);

    /// `columns` are those of all the fields.
    std::string of(const std::vector<ColumnView>& columns, int64_t row) const;

private:
    struct Member {
        std::string opening;
        Type type;
        int position;
    };
    std::vector<Member> m_members;
};

} // namespace penstock::sending
