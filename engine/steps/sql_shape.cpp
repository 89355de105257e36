#include "engine/steps/sql_shape.h"

#include "engine/connectors/sql/select.h"
#include "engine/core/spelling.h"
#include "engine/core/sql_text.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace penstock::steps {
namespace {

constexpr qsizetype longestSql = 1'000'000;

/// As in name.upper(), where the parser takes the column for a schema.
bool isMethod(const QJsonObject& call) {
    return call["schema"].toString("main") != "main";
}

/// Walks the tree that DuckDB's json_serialize_sql() gives.
class Reader {
public:
    /// The user's SQL is `length` characters of `statement`, from `start`.
    Reader(duckdb::Connection& connection, QString statement, qsizetype start, qsizetype length)
        : m_connection(connection), m_statement(std::move(statement)), m_start(start), m_length(length) {}

    QJsonObject parse() const;
    void readExpression(const QJsonObject& expression);
    void readQuery(const QJsonObject& node);

    SqlShape shape;

private:
    /// What a part of the tree has in it.
    struct Found {
        int scans = 0;        ///< of `data`
        QString needsAllRows; ///< counts only if the part is used
        /// These two end at the query that they belong to.
        bool hasAggregate = false;
        bool hasWindow = false;

        void add(const Found& other) {
            scans = std::min(scans + other.scans, 2);
            needsAllRows = needsAllRows.isEmpty() ? other.needsAllRows : needsAllRows;
            hasAggregate |= other.hasAggregate;
            hasWindow |= other.hasWindow;
        }
        void needAllRowsIf(bool condition, const QString& reason) {
            if (condition && scans > 0 && needsAllRows.isEmpty())
                needsAllRows = reason;
        }
    };
    using Tables = QMap<QString, Found>;
    enum class Function { Scalar, Aggregate, Unnest };

    Found visit(const QJsonValue& value, const Tables& tables);
    Found visitParts(const QJsonObject& object, const Tables& tables, const QStringList& except = {});
    Found visitNode(const QJsonObject& node, Tables tables);
    Found visitExpression(const QJsonObject& expression, const Tables& tables);
    Found visitTable(const QJsonObject& table, const Tables& tables);
    Found visitJoin(const QJsonObject& join, const Tables& tables);
    void noteNames(const QJsonValue& names, bool isComputed);
    Function kindOf(const QJsonObject& call);
    qsizetype positionOf(const QJsonObject& part) const;

    duckdb::Connection& m_connection;
    QString m_statement;
    qsizetype m_start;
    qsizetype m_length;
    bool m_isExpression = false;
    int m_subqueries = 0; ///< that the walk is inside of
    QMap<QString, Function> m_functions;
};

QJsonObject Reader::parse() const {
    const Grid grid = m_connection.query("SELECT CAST(json_serialize_sql(" + sql::literal(m_statement) +
                                         ", skip_null := true, skip_empty := true) AS VARCHAR)");
    // A constant such as 1e999 is written as a bare word, which is not JSON.
    static const QRegularExpression infinite(R"("value":-?Infinity\b)");
    const QJsonObject tree =
        QJsonDocument::fromJson(grid.rows.at(0).at(0).value_or("").replace(infinite, R"("value":0)").toUtf8())
            .object();
    if (tree.isEmpty())
        throw SqlError(Text::tr("The SQL is nested too deeply."), Text::tr("Split it into several steps."),
                       0);
    if (tree["error_type"] == "parser") {
        // It counts code points.
        const std::u32string before =
            m_statement.toStdU32String().substr(0, tree["position"].toString().toInt());
        const qsizetype position = QString::fromStdU32String(before).size() - m_start;
        QString message = tree["error_message"].toString();
        if (position >= m_length || message.endsWith("end of input"))
            throw SqlError(Text::tr("The SQL ends too soon."), {}, m_length);
        throw SqlError(message.replace(0, 1, message.left(1).toUpper()) + '.', {},
                       std::max<qsizetype>(position, 0));
    }
    if (tree["statements"].toArray().size() != 1)
        throw SqlError(
            Text::tr("This must be one SELECT."),
            Text::tr("A step cannot run other statements, and a PIVOT must list its values with IN."), 0);
    return tree["statements"][0]["node"].toObject();
}

qsizetype Reader::positionOf(const QJsonObject& part) const {
    const qint64 bytes = part["query_location"].toInteger(-1);
    return bytes < 0
               ? -1
               : std::max<qsizetype>(QString::fromUtf8(m_statement.toUtf8().left(bytes)).size() - m_start, 0);
}

void Reader::readExpression(const QJsonObject& expression) {
    m_isExpression = true;
    shape.tree = expression;
    const Found found = visit(expression, {{"data", {1}}});
    shape.usesData = found.scans > 0;
    shape.hasAggregate = found.hasAggregate;
    shape.hasWindow = found.hasWindow;
    if (const QJsonArray names = expression["column_names"].toArray(); names.size() == 1)
        shape.bareColumn = names[0].toString();
}

void Reader::readQuery(const QJsonObject& node) {
    shape.tree = node;
    Found found = visitNode(node, {{"data", {1}}});
    found.needAllRowsIf(found.scans > 1, Text::tr("a second use of data"));
    shape.usesData = found.scans > 0;
    shape.needsAllRows = found.needsAllRows;
}

Reader::Found Reader::visit(const QJsonValue& value, const Tables& tables) {
    static const QStringList tableTypes = {"BASE_TABLE", "TABLE_FUNCTION", "JOIN",
                                           "SUBQUERY",   "PIVOT",          "SHOW_REF"};
    Found found;
    for (const QJsonValue item : value.toArray())
        found.add(visit(item, tables));
    if (!value.isObject())
        return found;
    const QJsonObject object = value.toObject();
    const QString type = object["type"].toString();
    if (object.contains("class"))
        return visitExpression(object, tables);
    if (type.endsWith("_NODE"))
        return visitNode(object, tables);
    return tableTypes.contains(type) ? visitTable(object, tables) : visitParts(object, tables);
}

Reader::Found Reader::visitParts(const QJsonObject& object, const Tables& tables, const QStringList& except) {
    Found found;
    for (auto part = object.begin(); part != object.end(); ++part) {
        if (!except.contains(part.key()))
            found.add(visit(part.value(), tables));
    }
    return found;
}

Reader::Found Reader::visitNode(const QJsonObject& node, Tables tables) {
    for (const QJsonValue entry : node["cte_map"]["map"].toArray()) {
        shape.mixesColumns |= entry["value"]["aliases"].isArray();
        const Found inside = visit(entry["value"], tables);
        tables[entry["key"].toString().toLower()] = inside;
    }
    if (node.contains("cte_name"))
        tables[node["cte_name"].toString().toLower()] = {};

    Found found = visitParts(node, tables, {"cte_map", "select_list"});
    for (const QJsonValue item : node["select_list"].toArray()) {
        const bool isPassedOn = m_subqueries == 0 && !item["alias"].isString();
        shape.assigned << item["alias"].toString().toLower();
        if (isPassedOn && item["class"] == "COLUMN_REF") {
            noteNames(item["column_names"], false);
        } else if (isPassedOn && item["class"] == "STAR" && !item["rename_list"].isArray()) {
            shape.hasStar = true;
            for (const QJsonValue replaced : item["replace_list"].toArray())
                shape.assigned << replaced["key"].toString().toLower();
            found.add(visitParts(item.toObject(), tables));
        } else {
            found.add(visit(item, tables));
        }
    }

    const bool isSelect = node["type"] == "SELECT_NODE";
    const bool groupsByAll = node["aggregate_handling"] == "FORCE_AGGREGATES";
    QJsonArray ordered = node["group_expressions"].toArray();
    for (const QJsonValue modifier : node["modifiers"].toArray()) {
        const QString type = modifier["type"].toString().section('_', 0, 0);
        found.needAllRowsIf(true, type == "ORDER" ? "ORDER BY" : type);
        shape.comparesRows |= type == "DISTINCT" && !modifier["distinct_on_targets"].isArray();
        for (const QJsonValue target : modifier["distinct_on_targets"].toArray())
            ordered << target;
        for (const QJsonValue order : modifier["orders"].toArray())
            ordered << order["expression"];
    }
    for (const QJsonValue term : ordered) // a column by its number
        shape.comparesRows |= term["class"] == "CONSTANT";
    shape.comparesRows |= groupsByAll;
    shape.mixesColumns |= !isSelect;

    found.needAllRowsIf(!isSelect, node["setop_type"].toString("WITH RECURSIVE").section('_', 0, 0));
    found.needAllRowsIf(groupsByAll || node.contains("group_expressions") || node.contains("group_sets"),
                        "GROUP BY");
    found.needAllRowsIf(found.hasAggregate || node.contains("having"), Text::tr("an aggregate function"));
    shape.groupsRows |= found.scans > 0 && found.hasAggregate;
    found.needAllRowsIf(found.hasWindow, Text::tr("a window function"));
    found.needAllRowsIf(node.contains("sample"), "SAMPLE");
    return {found.scans, found.needsAllRows};
}

void Reader::noteNames(const QJsonValue& names, bool isComputed) {
    for (const QJsonValue name : names.toArray()) {
        shape.named << name.toString().toLower();
        if (isComputed)
            shape.computed << name.toString().toLower();
    }
}

Reader::Found Reader::visitExpression(const QJsonObject& expression, const Tables& tables) {
    const QString type = expression["class"].toString();
    if (type == "CONSTANT")
        return {};
    if (type == "PARAMETER")
        throw SqlError(Text::tr("A step has no parameters."), Text::tr("Use a variable, such as @name."),
                       positionOf(expression));
    noteNames(expression["column_names"], true);
    shape.hasStar |= type == "STAR";
    shape.mixesColumns |= expression.contains("rename_list");
    shape.comparesRows |= type == "STAR" || type == "POSITIONAL_REFERENCE";
    shape.hasSubquery |= type == "SUBQUERY";

    m_subqueries += type == "SUBQUERY" ? 1 : 0;
    Found found = visitParts(expression, tables);
    m_subqueries -= type == "SUBQUERY" ? 1 : 0;
    found.needAllRowsIf(type == "SUBQUERY", Text::tr("a subquery on data"));
    if (type == "WINDOW") {
        kindOf(expression);
        found.hasWindow = true;
        // Other window functions serve to choose among a key's rows.
        shape.groupsRows |= QStringList{"sum", "avg", "count", "count_star"}.contains(
            expression["function_name"].toString(), Qt::CaseInsensitive);
    } else if (type == "FUNCTION" && !expression["is_operator"].toBool()) {
        if (isMethod(expression))
            noteNames(QJsonArray{expression["schema"]}, true);
        const Function kind = kindOf(expression);
        found.hasAggregate |= kind == Function::Aggregate;
        if (kind == Function::Unnest && m_isExpression && m_subqueries == 0)
            throw SqlError(Text::tr("An expression gives one value for each row, and this gives several."),
                           Text::tr("Use a SQL step."), positionOf(expression));
    }
    return found;
}

Reader::Found Reader::visitTable(const QJsonObject& table, const Tables& tables) {
    static const QStringList functions = {"unnest", "range", "generate_series", "json_each", "json_tree"};
    const QString type = table["type"].toString();
    const QString remedy = Text::tr("A step's SQL reads only the table data. Use a LOOKUP for other rows.");
    shape.mixesColumns |= type == "PIVOT" || table.contains("column_name_alias");
    Found found;
    if (type == "JOIN") {
        found = visitJoin(table, tables);
    } else if (type == "BASE_TABLE") {
        const QString name = table["table_name"].toString();
        if (!tables.contains(name.toLower()) || table.contains("schema_name"))
            throw SqlError(Text::tr("There is no table \"%1\" here.").arg(name),
                           suggestion(name, tables.keys(), remedy), positionOf(table));
        found = tables[name.toLower()];
    } else if (type == "TABLE_FUNCTION") {
        const QString name = table["function"]["function_name"].toString();
        if (!functions.contains(name, Qt::CaseInsensitive))
            throw SqlError(Text::tr("A step cannot read from %1().").arg(name), remedy, positionOf(table));
        found = visit(table["function"]["children"], tables);
    } else if (type == "SHOW_REF") {
        throw SqlError(Text::tr("This must be one SELECT."), remedy, 0);
    } else {
        found = visitParts(table, tables);
        found.needAllRowsIf(type == "PIVOT" && !table.contains("unpivot_names"), "PIVOT");
    }
    found.needAllRowsIf(table.contains("sample"), "SAMPLE");
    return found;
}

Reader::Found Reader::visitJoin(const QJsonObject& join, const Tables& tables) {
    const QString type = join["join_type"].toString();
    const QString form = join["ref_type"].toString();
    const Found left = visit(join["left"], tables);
    Found found = visit(join["right"], tables);
    // A join gives the same page by page only if the other side's rows never come out by themselves.
    const bool isByRow = found.scans > 0 ? (type == "INNER" || type == "RIGHT") && form != "ASOF"
                                         : QStringList{"INNER", "LEFT", "SEMI", "ANTI"}.contains(type);
    found.add(left);
    found.needAllRowsIf(!isByRow || form == "POSITIONAL", Text::tr("a join of that kind"));
    found.add(visit(join["condition"], tables));
    noteNames(join["using_columns"], true);
    shape.comparesRows |= form == "NATURAL";
    return found;
}

// Binding a call tells what its function is, macros included, and costs far less than listing all functions.
Reader::Function Reader::kindOf(const QJsonObject& call) {
    const QString name = call["function_name"].toString();
    const QStringList arguments(call["children"].toArray().size() + (isMethod(call) ? 1 : 0), "NULL");
    const QString probe = "SELECT 1 WHERE " + sql::quoted(name) + '(' + arguments.join(", ") + ')';
    const QString sql = call["class"] == "WINDOW" ? "SELECT" + probe.mid(14) + " OVER ()" : probe;
    if (m_functions.contains(sql))
        return m_functions[sql];
    Function kind = Function::Scalar;
    try {
        m_connection.prepare(sql);
    } catch (const duckdb::SqlFailure& failure) {
        static const QRegularExpression meant(R"(Did you mean "(?:\w+\.)?(\w+)\")");
        const QString& message = failure.message();
        if (message.startsWith("Catalog Error"))
            throw SqlError(Text::tr("DuckDB has no function %1() that can be used here.").arg(name),
                           suggestion(name, {meant.match(message).captured(1)}, {}), positionOf(call));
        if (message.contains("cannot contain aggregates"))
            kind = Function::Aggregate;
        else if (message.contains("UNNEST not supported"))
            kind = Function::Unnest;
    }
    return m_functions[sql] = kind;
}

/// `sql` with blanks for the semicolons that end it. It cannot get out of brackets that are put round it.
QString contained(QString sql, bool isExpression) {
    if (sql.size() > longestSql)
        throw SqlError(Text::tr("The SQL is longer than a million characters."), {}, 0);
    if (sql.contains(QChar(0)))
        throw SqlError(Text::tr("The SQL has a NUL character (U+0000) in it."), {}, sql.indexOf(QChar(0)));
    const QString onlyOne =
        isExpression ? Text::tr("This must be one expression.") : Text::tr("This must be one SELECT.");
    std::vector<qsizetype> open;
    qsizetype end = -1;
    bool isBlank = true;
    for (SqlPiece piece; piece.start + piece.length < sql.size();) {
        piece = sqlPieceAt(sql, piece.start + piece.length);
        const QChar first = sql[piece.start];
        if (!piece.isClosed)
            throw SqlError(Text::tr("This is never closed."), {}, piece.start);
        if (first == '`')
            throw SqlError(Text::tr("DuckDB has names in double quotes, not in backticks."), {}, piece.start);
        if (piece.kind == SqlPiece::Kind::Comment || first.isSpace())
            continue;
        if (first == ';') {
            end = piece.start;
            sql[end] = ' ';
            continue;
        }
        if (end >= 0 || (first == ',' && isExpression && open.empty()))
            throw SqlError(onlyOne, {}, end >= 0 ? end : piece.start);
        isBlank = false;
        if (QStringView(u"([{").contains(first)) {
            open.push_back(piece.start);
        } else if (QStringView(u")]}").contains(first)) {
            if (open.empty())
                throw SqlError(Text::tr("This bracket closes nothing."), {}, piece.start);
            open.pop_back();
        }
    }
    if (!open.empty())
        throw SqlError(Text::tr("This bracket is never closed."), {}, open.back());
    if (isBlank)
        throw SqlError(isExpression ? Text::tr("An expression is missing.") : Text::tr("A query is missing."),
                       {}, 0);
    return sql;
}

} // namespace

SqlShape shapeOfExpression(duckdb::Connection& connection, const QString& sql) {
    const QString nested = '(' + contained(sql, true) + "\n)";
    const QString select = "SELECT ";
    Reader reader(connection, select + nested, select.size() + 1, sql.size());
    const QJsonObject node = reader.parse();
    const QJsonArray items = node["select_list"].toArray();
    if (items.size() != 1 || node["from_table"]["type"] != "EMPTY" || items[0].toObject()["class"] == "STAR")
        throw SqlError(Text::tr("This must be one expression."), {}, 0);
    reader.readExpression(items[0].toObject());
    reader.shape.sql = nested;
    return reader.shape;
}

SqlShape shapeOfQuery(duckdb::Connection& connection, const QString& sql) {
    const QString statement = contained(sql, false);
    Reader reader(connection, statement, 0, sql.size());
    reader.readQuery(reader.parse());
    reader.shape.sql = statement + '\n';
    return reader.shape;
}

QString plainMessage(const duckdb::SqlFailure& failure) {
    static const QRegularExpression extras(R"(\A[A-Za-z ]+ Error: |\s*(\nLINE \d+:|Candidate functions:).*)",
                                           QRegularExpression::DotMatchesEverythingOption);
    return QString(failure.message()).remove(extras).simplified().left(500);
}

} // namespace penstock::steps
