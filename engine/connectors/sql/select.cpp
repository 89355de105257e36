#include "engine/connectors/sql/select.h"

#include "engine/core/moments.h"

#include <QRegularExpression>

namespace penstock::sql {

QString quoted(QString name) {
    return '"' + name.replace('"', "\"\"") + '"';
}

QString literal(QString text) {
    return '\'' + text.replace('\'', "''") + '\'';
}

QString selectFor(const ReadRequest& request, const QStringList& columns, const QString& table,
                  const QString& atOrAfter) {
    QStringList conditions;
    if (!request.where.isEmpty()) // on lines of its own, since it may end in a comment
        conditions << "(\n" + request.where + "\n)" + (request.invertWhere ? " IS NOT TRUE" : "");
    if (request.bound)
        conditions << '(' + atOrAfter + " OR " + quoted(request.bound->field) + " IS NULL)";
    QString sql = "SELECT " + columns.join(", ") + " FROM " + table;
    if (!conditions.isEmpty())
        sql += " WHERE " + conditions.join(" AND ");
    if (request.limit)
        sql += " LIMIT " + QString::number(*request.limit);
    return sql;
}

QString boundCondition(const ReadRequest& request) {
    if (!request.bound)
        return {};
    const auto& [field, isMoment, from] = *request.bound;
    QString value = QString::number(from);
    if (isMoment) {
        const Kind kind = request.object.fields.at(indexOf(request.object.fields, field)).type.kind;
        value = literal(QString::fromStdString(
            kind == Kind::Date ? dateText(floorDivide<int64_t>(from, microsPerDay))
                               : timestampText(from, kind == Kind::TimestampTz ? "+00" : "")));
    }
    return quoted(field) + " >= " + value;
}

QString subquery(const QString& sql) {
    static const QRegularExpression ending(R"([\s;]+$)");
    return "(\n" + QString(sql).remove(ending) + "\n)";
}

} // namespace penstock::sql
