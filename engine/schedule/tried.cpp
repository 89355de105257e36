#include "engine/schedule/tried.h"

#include "engine/core/yaml_value.h"
#include "engine/workspace/database.h"
#include "engine/workspace/workspace.h"

#include <QFile>
#include <QRegularExpression>

namespace penstock {

bool hasImpliedSchedule(const Plan& plan) {
    static const QRegularExpression statement(R"((^|;)\s*SCHEDULE\s+EVERY\b)",
                                              QRegularExpression::MultilineOption |
                                                  QRegularExpression::CaseInsensitiveOption);
    const JobKind kind = jobKind(plan);
    if (plan.schedule != Schedule() || kind == JobKind::Writer || kind == JobKind::Webhook ||
        !plan.logs.ship.isEmpty())
        return false;
    if (!plan.script.isEmpty())
        return !plan.script.contains(statement);
    QFile file(plan.path);
    return file.open(QFile::ReadOnly) && !YamlValue::parse(file.readAll(), plan.path).find("schedule");
}

bool isOnlyTried(Workspace& workspace, const QString& name) {
    return !workspace.database()
                .rows("SELECT 1 FROM pipelines WHERE name = ? AND paused = ?", {name, onlyTried})
                .empty();
}

void setOnlyTried(Workspace& workspace, const QString& name, bool isTried) {
    workspace.database().execute("UPDATE pipelines SET paused = ? WHERE name = ? AND paused = ?",
                                 {isTried ? onlyTried : 0, name, isTried ? 0 : onlyTried});
}

} // namespace penstock
