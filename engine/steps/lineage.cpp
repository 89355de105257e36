#include "engine/steps/lineage.h"

#include "engine/core/sql_text.h"
#include "engine/steps/sql_shape.h"

#include <QJsonArray>
#include <QRegularExpression>

#include <algorithm>

namespace penstock {
namespace {

using StepKind = StepPlan::Kind;
using Visit = std::function<void(const QJsonObject&)>;

void forEachObject(const QJsonValue& value, const Visit& visit) {
    for (const QJsonValue item : value.toArray())
        forEachObject(item, visit);
    if (!value.isObject())
        return;
    const QJsonObject object = value.toObject();
    for (const QString& key : object.keys())
        forEachObject(object[key], visit);
    visit(object);
}

QJsonObject treeOf(const QString& sql, steps::ShapeOf shapeOf) {
    SqlValues blanks;
    for (const QString& name : variablesIn(sql))
        blanks[name] = {SqlValue::Kind::Text, {}};
    return steps::shapeAlone(withValues(sql, blanks), shapeOf).tree;
}

/// What that part of a query may call the fields of a struct: the names of arguments, and words in a text.
QStringList membersNamedBy(const QJsonObject& part) {
    static const QRegularExpression gap(R"(\W+)");
    QStringList names;
    if (part["class"] == "CONSTANT")
        names = part["value"]["value"].toString().split(gap);
    for (const QJsonValue argument : part["children"].toArray())
        names << argument["alias"].toString();
    names.removeAll(QString());
    return names;
}

/// Follows some columns through steps. A column's origin is the one of those that it may have values of.
class Trace {
public:
    /// With `watchesQueries`, whatever an SQL step assigns, or comes from elsewhere, has an origin too.
    Trace(StepSpan steps, const Fields& before, const QStringList& columns, bool watchesQueries = false)
        : m_watchesQueries(watchesQueries), m_ofAllOthers(watchesQueries ? "SQL" : "") {
        for (const Field& field : before)
            raise(field.name, columns.contains(field.name, Qt::CaseInsensitive) ? field.name : QString());
        for (const StepPlan& step : steps) {
            if (watchesQueries || !anyOrigin().isEmpty())
                pass(step);
        }
    }

    QString originOf(const QString& column) const {
        static const QRegularExpression number(R"([_:]\d+$)"); // as a query names the second of two alike
        static const QRegularExpression word(R"(^\w+$)");
        for (const QString& name : {column.toLower(), column.toLower().remove(number)}) {
            if (m_origins.contains(name))
                return m_origins[name];
        }
        return m_ofAllOthers.isEmpty() && !column.contains(word) ? m_ofUnnamed : m_ofAllOthers;
    }

private:
    void pass(const StepPlan& step) {
        switch (step.kind) {
        case StepKind::Add:
            for (const auto& [name, sql] : step.pairs) {
                const QJsonObject tree = treeOf(sql, steps::shapeOfExpression);
                passQuery(tree); // for its subqueries
                m_origins[name.toLower()] = readBy(tree);
            }
            break;
        case StepKind::Sql: passQuery(treeOf(step.sql, steps::shapeOfQuery)); break;
        case StepKind::Rename: return rename(step);
        case StepKind::ExpandJson:
        case StepKind::ExpandXml: {
            const QString origin = originOf(step.columns.value(0));
            for (const auto& pair : step.pairs)
                m_origins[pair.first.toLower()] = origin;
            break;
        }
        case StepKind::Drop:
        case StepKind::Hash:
        case StepKind::Mask:
            for (const QString& name : step.columns) {
                if (step.kind == StepKind::Drop || !m_watchesQueries)
                    m_origins[name.toLower()].clear();
            }
            break;
        default: break;
        }
    }

    void rename(const StepPlan& step) {
        QMap<QString, QString> moved;
        for (const auto& [from, to] : step.pairs)
            moved[to.toLower()] = originOf(from);
        for (const auto& pair : step.pairs)
            m_origins[pair.first.toLower()].clear();
        m_origins.insert(moved);
    }

    // Names are not told apart by their scopes, so an origin is only ever added.
    void passQuery(const QJsonObject& tree) {
        m_tables = {"data"};
        m_members.clear();
        forEachObject(tree, [&](const QJsonObject& part) {
            if (!part.contains("class"))
                m_tables << part["alias"].toString().toLower() << part["table_name"].toString().toLower();
            m_members += membersNamedBy(part);
        });
        for (QMap<QString, QString> before; before != m_origins;) {
            before = m_origins;
            forEachObject(tree, [this](const QJsonObject& part) { notePart(part); });
        }
    }

    void notePart(const QJsonObject& part) {
        for (const QJsonValue item : part["select_list"].toArray())
            noteResult(item.toObject());
        const QString type = part["type"].toString();
        const bool isTable = !part.contains("class");
        const bool renamesAll =
            type == "PIVOT" || (type == "BASE_TABLE" && part.contains("column_name_alias"));
        const bool goesByPosition = (type.endsWith("_NODE") && type != "SELECT_NODE" && type != "CTE_NODE" &&
                                     part["setop_type"] != "UNION_BY_NAME") ||
                                    type == "TABLE_FUNCTION" || type == "EXPRESSION_LIST" ||
                                    part.contains("column_name_alias") || part.contains("aliases");
        if (isTable && (renamesAll || goesByPosition))
            mix(renamesAll ? anyOrigin() : readBy(part));
    }

    void noteResult(const QJsonObject& item) {
        const QString alias = item["alias"].toString();
        const QString origin = readBy(item);
        const QString assigned = origin.isEmpty() && m_watchesQueries ? "SQL" : origin;
        if (item["class"] == "STAR") {
            for (const QJsonValue replaced : item["replace_list"].toArray())
                raise(replaced["key"].toString(), m_watchesQueries ? "SQL" : readBy(replaced["value"]));
            for (const QJsonValue renamed : item["rename_list"].toArray())
                raise(renamed["value"].toString(),
                      m_watchesQueries ? "SQL" : originOf(renamed["key"]["column"].toString()));
            mix(alias.isEmpty() ? originOf(item["relation_name"].toString("*"), false) : origin);
            return;
        }
        // A struct's fields keep their names, which other columns may have had.
        if (item["function_name"] == "unnest" && !origin.isEmpty()) {
            m_ofAllOthers = m_ofAllOthers.isEmpty() ? origin : m_ofAllOthers;
            for (const QString& name : std::as_const(m_members))
                raise(name, origin);
        }
        if (!alias.isEmpty())
            raise(alias, assigned);
        else if (item["class"] == "COLUMN_REF")
            raise(item["column_names"].toArray().last().toString(), origin);
        else if (m_ofUnnamed.isEmpty())
            m_ofUnnamed = origin;
    }

    /// Of a name that may be a table's, which stands for its whole row if it is `alone`.
    QString originOf(const QString& name, bool alone) const {
        const bool isTable =
            name == "*" || (m_tables.contains(name.toLower()) && !m_origins.contains(name.toLower()));
        return !isTable ? originOf(name) : alone ? anyOrigin() : QString();
    }

    QString readBy(const QJsonValue& value) const {
        QString origin;
        const auto add = [&](const QString& found) { origin = origin.isEmpty() ? found : origin; };
        for (const QJsonValue item : value.toArray())
            add(readBy(item));
        const QJsonObject part = value.toObject();
        // That a value is there is no secret, nor which rows share one: its hash tells both.
        if (part["function_name"] == "count" || part["type"] == "OPERATOR_IS_NULL" ||
            part["type"] == "OPERATOR_IS_NOT_NULL" || part["subquery_type"] == "EXISTS")
            return origin;
        if (part["class"] == "STAR" || part["class"] == "POSITIONAL_REFERENCE")
            return anyOrigin();
        if (const QJsonArray results =
                part["select_list"].toArray(); // VALUES is parsed as SELECT * FROM VALUES
            part["from_table"]["type"] == "EXPRESSION_LIST" && results.size() == 1 &&
            results[0]["class"] == "STAR")
            return readBy(part["from_table"]);
        QJsonArray names = part["column_names"].toArray();
        for (const char* key : {"catalog", "schema"}) { // as in email.lower()
            if (part["class"] == "FUNCTION" && part.contains(key))
                names << part[key];
        }
        for (qsizetype i = 0; i < names.size(); ++i)
            add(originOf(names.at(i).toString(), i == names.size() - 1));
        for (const QString& key : part.keys()) {
            if (key != "partitions" && key != "orders" && key != "where_clause")
                add(readBy(part[key]));
        }
        return origin;
    }

    QString anyOrigin() const {
        const auto found = std::ranges::find_if_not(m_origins, &QString::isEmpty);
        return found != m_origins.end() ? *found : m_ofUnnamed.isEmpty() ? m_ofAllOthers : m_ofUnnamed;
    }

    void raise(const QString& name, const QString& origin) {
        if (QString& known = m_origins[name.toLower()]; known.isEmpty())
            known = origin;
    }

    /// Any column may have those values from now on.
    void mix(const QString& origin) {
        if (origin.isEmpty())
            return;
        m_ofAllOthers = origin;
        for (QString& known : m_origins)
            known = known.isEmpty() ? origin : known;
    }

    const bool m_watchesQueries;
    QMap<QString, QString> m_origins; ///< by name in lower case; empty for a column that has none
    QString m_ofUnnamed;              ///< results that are named after their expressions
    QString m_ofAllOthers;
    QStringList m_tables;  ///< of the SQL in hand
    QStringList m_members; ///< likewise
};

} // namespace

QMap<QString, QString> copiesOf(StepSpan steps, const Fields& before, const Fields& after,
                                const QStringList& columns) {
    const Trace trace(steps, before, columns);
    QStringList themselves;
    for (const QString& name : columns) {
        if (namesOf(before).contains(name, Qt::CaseInsensitive))
            themselves << nameAfter(steps, name);
    }
    QMap<QString, QString> copies;
    for (const Field& field : after) {
        const QString origin = trace.originOf(field.name);
        if (!origin.isEmpty() && !themselves.contains(field.name, Qt::CaseInsensitive))
            copies[field.name] = origin;
    }
    return copies;
}

bool keyFollows(StepSpan steps, const Fields& before, const QStringList& key) {
    if (std::ranges::all_of(key, [&](const QString& name) { return leavesAlone(steps, name); }))
        return true;
    QStringList others = namesOf(before);
    others.removeIf([&](const QString& name) { return key.contains(name); });
    const Trace trace(steps, before, others, true);
    return std::ranges::all_of(
        key, [&](const QString& name) { return trace.originOf(nameAfter(steps, name)).isEmpty(); });
}

} // namespace penstock
