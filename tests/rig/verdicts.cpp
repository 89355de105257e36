#include "tests/rig/verdicts.h"

#include "tests/rig/expect.h"

#include <algorithm>

namespace penstock::test {
namespace {

QString textOf(const Grid::Row& row) {
    QStringList cells;
    for (const std::optional<QString>& cell : row)
        cells << cell.value_or("NULL");
    return cells.join(" | ");
}

} // namespace

QString findingOf(const Verdict& verdict) {
    if (verdict.error)
        return "failed";
    if (verdict.differs())
        return QString("+%1 ~%2 -%3")
            .arg(verdict.diff.inserts)
            .arg(verdict.diff.updates)
            .arg(verdict.diff.deletes);
    return verdict.isEqual() ? "equal" : "incomplete";
}

QString describe(const std::vector<Verdict>& verdicts) {
    QStringList lines;
    for (const Verdict& verdict : verdicts) {
        lines << verdict.object + ": " + findingOf(verdict) << verdict.notes << listedRows(verdict);
        if (verdict.error)
            lines << verdict.error->text();
    }
    return lines.join('\n');
}

QStringList listedRows(const Verdict& verdict) {
    QStringList rows;
    for (const Diff::Row& row : verdict.diff.rows) {
        rows << (row.change == Diff::Change::Insert ? "+ " + textOf(row.after)
                 : row.change == Diff::Change::Delete
                     ? "- " + textOf(row.before)
                     : "~ " + textOf(row.before) + " > " + textOf(row.after));
    }
    return rows;
}

void expectEqual(const std::vector<Verdict>& verdicts) {
    expect(!verdicts.empty() && std::ranges::all_of(verdicts, &Verdict::isEqual),
           "Verify should find nothing:\n" + describe(verdicts));
}

} // namespace penstock::test
