#include "engine/connectors/postgres/copy_out.h"

#include "engine/connectors/postgres/copy_decoder.h"
#include "engine/connectors/postgres/types.h"
#include "engine/connectors/sql/select.h"

namespace penstock::postgres {

QStringList readExpressions(const Fields& fields) {
    QStringList columns;
    for (const Field& field : fields)
        columns << readExpression(sql::quoted(field.name), field.type);
    return columns;
}

std::vector<Grid> checkTypes(Connection& connection, const QString& select, const Fields& fields,
                             const QStringList& following) {
    const std::vector<Connection::Result> results =
        connection.runEach(QStringList{"SELECT * FROM (" + select + ") AS q LIMIT 0"} + following);
    for (size_t i = 0; i < fields.size(); ++i) {
        const WireType wire = wireTypeFromServer(fields[i].type);
        if (PQftype(results.front().get(), int(i)) != (fields[i].type.array ? wire.arrayOid : wire.oid))
            throw Error(ErrorKind::Transient, Text::tr("Its type changed during the sync."),
                        Text::tr("Sync again."), Text::tr("column %1").arg(fields[i].name));
    }
    std::vector<Grid> grids;
    for (size_t i = 1; i < results.size(); ++i)
        grids.push_back(Connection::toGrid(results[i].get()));
    return grids;
}

std::function<Batch()> copyOut(Connection& connection, const QString& select, const Fields& fields,
                               int batchRows, qint64 bytes) {
    connection.expectColumns(fields.size());
    connection.runOne("COPY (" + select + ") TO STDOUT (FORMAT binary)");
    return [&connection, decoder = std::make_shared<CopyDecoder>(fields), batchRows, bytes,
            more = true]() mutable {
        while (more && decoder->rows() < batchRows && decoder->bytes() < bytes)
            more = connection.receive([&](std::string_view message) { decoder->add(message); });
        return decoder->finish();
    };
}

} // namespace penstock::postgres
