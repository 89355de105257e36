#pragma once

#include "engine/core/error.h"

#include <functional>
#include <optional>

namespace penstock {

/// Finds the rows that make a load fail, knowing only whether a stretch of rows does.
class Bisection {
public:
    /// Why the rows `from` up to `to` are refused, if they are. It leaves out those given to `Refuse`.
    using Trial = std::function<std::optional<Error>(int64_t from, int64_t to)>;
    using Refuse = std::function<void(int64_t row, const Error& reason)>;

    Bisection(int64_t rows, Trial trial, Refuse refuse)
        : m_rows(rows), m_trial(std::move(trial)), m_refuse(std::move(refuse)) {}

    /// Refuses one row, in about log2(rows) trials that halve. False if the rows pass.
    bool findFirst();
    /// Refuses the bad rows after the last that was found. Rows that clash may be left, if far apart.
    void findRest();

private:
    bool isolate(int64_t from, int64_t to, std::optional<Error> reason);

    int64_t m_rows;
    Trial m_trial;
    Refuse m_refuse;
    int64_t m_next = 0; ///< the row after the last that was found
};

} // namespace penstock
