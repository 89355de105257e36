#pragma once

#include "engine/workspace/flows.h"
#include "ui/kit/cell_model.h"

#include <deque>

// A consumer's reports, in words.
namespace penstock::ui {

/// All of them as one. It has the first error, and a lag only if each has one.
Flow totalOf(const std::vector<Flow>& flows);

/// "1,234 messages/s"
QString rateText(double rate);
/// "12 waiting", or that the broker does not tell.
QString lagText(const Flow& flow);
/// Consuming, or why not.
Cell flowCell(const Flow& flow);

/// A consumer's rate and lag at each of the last seconds, oldest first.
struct Trend {
    static constexpr size_t seconds = 120;

    std::deque<double> rates;
    std::deque<double> lags;

    void add(const Flow& total);
};

} // namespace penstock::ui
