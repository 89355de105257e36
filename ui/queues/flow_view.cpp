#include "ui/queues/flow_view.h"

#include "ui/kit/format.h"

#include <QLocale>

namespace penstock::ui {

Flow totalOf(const std::vector<Flow>& flows) {
    Flow total{.lag = flows.empty() ? std::nullopt : std::optional<qint64>(0)};
    for (const Flow& flow : flows) {
        total.received += flow.received;
        total.rejected += flow.rejected;
        total.rate += flow.rate;
        total.lag = total.lag && flow.lag ? std::optional(*total.lag + *flow.lag) : std::nullopt;
        if (total.error.isEmpty() && !flow.error.isEmpty()) {
            total.object = flow.object;
            total.error = flow.error;
        }
    }
    return total;
}

QString rateText(double rate) {
    return Text::tr("%1 messages/s").arg(QLocale().toString(rate, 'f', rate > 0 && rate < 10 ? 1 : 0));
}

QString lagText(const Flow& flow) {
    if (!flow.lag)
        return Text::tr("Lag unknown");
    return *flow.lag == 0 ? Text::tr("Caught up") : Text::tr("%1 waiting").arg(number(*flow.lag));
}

Cell flowCell(const Flow& flow) {
    if (flow.error.isEmpty())
        return {Text::tr("Consuming"), "activity", Tone::Success};
    return {.text = Text::tr("Not connected"),
            .icon = "exclamation-triangle-fill",
            .tone = Tone::Warning,
            .tip = flow.error};
}

void Trend::add(const Flow& total) {
    rates.push_back(total.rate);
    lags.push_back(double(total.lag.value_or(0)));
    if (rates.size() > seconds) {
        rates.pop_front();
        lags.pop_front();
    }
}

} // namespace penstock::ui
