#include "engine/run/read/deletes_read.h"

#include "engine/connectors/registry.h"
#include "engine/connectors/sql/select.h"
#include "engine/core/sql_text.h"
#include "engine/run/stepping/stepped_rows.h"

namespace penstock {
namespace {

QString quotedFor(const ReadPlan& plan, const QString& name) {
    return sqlName(name, syntaxOf(plan.info.fields.front().type.system));
}

/// The object's rows, all of them, as SQL.
QString liveRowsOf(const ReadPlan& plan, const QStringList& key) {
    const ReadRequest whole = plan.requestFrom({});
    const ObjectInfo& object = whole.object;
    QStringList columns;
    for (const QString& name : key)
        columns << quotedFor(plan, name);
    const QString table = !object.query.isEmpty()
                              ? sql::subquery(object.query) + " AS q"
                              : (object.schema.isEmpty() ? QString() : quotedFor(plan, object.schema) + '.') +
                                    quotedFor(plan, object.table);
    return sql::subquery("SELECT " + columns.join(", ") + " FROM " + table +
                         (whole.where.isEmpty() ? QString() : " WHERE " + sql::subquery(whole.where)));
}

} // namespace

DeletesRead::DeletesRead(Source& source, const ReadPlan& plan, const Horizon& horizon,
                         const Watermark& previous, int batchRows) {
    const ObjectPlan& object = plan.object;
    const QStringList key = plan.wholeRequest().key;
    ReadRequest request{.object = source.describe(plan.queryFrom(object.deletesQuery, nullptr, {})),
                        .batchRows = batchRows};
    const Fields& fields = request.object.fields;
    const auto take = [&](const QString& name) {
        const int position = indexOf(fields, fieldNamed(fields, name));
        if (position < 0)
            throw Error(
                ErrorKind::Failed, Text::tr("It has no column \"%1\".").arg(name),
                Text::tr(
                    "Select the key's columns under the source's names, and the column of its watermark."));
        if (indexOf(request.fields, fields[position].name) < 0)
            request.fields.push_back(fields[position]);
        return fields[position];
    };
    QStringList matches;
    for (const QString& name : key.isEmpty() ? plan.key : key)
        matches << QString("live.%1 = gone.%2").arg(quotedFor(plan, name), quotedFor(plan, take(name).name));
    const std::optional<Field> cursor =
        object.deletesCursor.isEmpty() ? std::nullopt : std::optional(take(object.deletesCursor));
    if (cursor && previous.safe)
        request.bound = CursorBound{cursor->name, previous.isMoment, *previous.safe};

    // A record of a delete is read again while it ties with the watermark, by when its key may be back.
    request.object.query =
        QString("SELECT * FROM %1 AS gone WHERE NOT EXISTS (SELECT 1 FROM %2 AS live WHERE %3)")
            .arg(sql::subquery(
                     plan.queryFrom(object.deletesQuery, cursor ? &*cursor : nullptr, request.bound)),
                 liveRowsOf(plan, key), matches.join(" AND "));
    const BatchStream rows = source.read(request);
    if (cursor) {
        m_tracker.emplace(rows.fields.at(indexOf(rows.fields, cursor->name)), horizon, previous);
        m_tracker->startStream(rows.fields);
    }
    m_keys = {rows.fields, [this, next = rows.next] {
                  Batch batch = next();
                  m_hasRows = m_hasRows || batch;
                  if (batch && m_tracker)
                      m_tracker->add(batch);
                  return batch;
              }};
}

} // namespace penstock
