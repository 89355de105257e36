#include "engine/steps/sql_shape.h"
#include "engine/steps/step_chain.h"

#include <mutex>

namespace penstock {
namespace {

std::optional<SqlMistake> mistakeIn(const QString& sql, steps::ShapeOf shapeOf) {
    // A variable stands for a constant in brackets. `origins` leads back from each character of the result.
    QString filled;
    std::vector<qsizetype> origins;
    for (SqlPiece piece; piece.start + piece.length < sql.size();) {
        piece = sqlPieceAt(sql, piece.start + piece.length);
        const bool isVariable = piece.kind == SqlPiece::Kind::Variable;
        filled += isVariable ? QStringView(u"('')") : QStringView(sql).mid(piece.start, piece.length);
        for (qsizetype at = piece.start; std::ssize(origins) < filled.size(); at += isVariable ? 0 : 1)
            origins.push_back(at);
    }
    origins.push_back(sql.size());

    try {
        steps::shapeAlone(filled, shapeOf);
        return std::nullopt;
    } catch (const steps::SqlError& error) {
        return SqlMistake{error.text(),
                          error.position < 0 ? -1 : origins.at(std::min(error.position, filled.size()))};
    } catch (const duckdb::SqlFailure& failure) {
        return SqlMistake{steps::plainMessage(failure)};
    }
}

} // namespace

steps::SqlShape steps::shapeAlone(const QString& sql, steps::ShapeOf shapeOf) {
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    static const std::shared_ptr<duckdb::Instance> parser = duckdb::Instance::sandbox(qint64(256) << 20, {});
    duckdb::Connection connection(parser, {});
    return shapeOf(connection, sql);
}

bool groupsRows(const QString& query) {
    return steps::shapeAlone(query, steps::shapeOfQuery).groupsRows;
}

std::optional<SqlMistake> mistakeInExpression(const QString& sql) {
    return mistakeIn(sql, steps::shapeOfExpression);
}

std::optional<SqlMistake> mistakeInQuery(const QString& sql) {
    return mistakeIn(sql, steps::shapeOfQuery);
}

} // namespace penstock
