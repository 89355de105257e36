#pragma once

#include "engine/workspace/records.h"

#include <QElapsedTimer>

#include <map>

namespace penstock::cli {

/// Shows a sync's runs on standard error while they last: as bars on a terminal, and else as plain lines.
class Progress {
public:
    Progress();
    /// Takes the bars away.
    ~Progress();

    void update(const Run& run);

private:
    void printLine(const Run& run, const Run& before);
    void drawBars();
    QString erasure();

    std::map<std::pair<QString, QString>, Run> m_runs; ///< by object and destination
    bool m_onTerminal;
    qsizetype m_linesDrawn = 0;
    QElapsedTimer m_sinceShown;
};

} // namespace penstock::cli
