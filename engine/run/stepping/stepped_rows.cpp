#include "engine/run/stepping/stepped_rows.h"

#include "engine/changelog/spooled_stream.h"
#include "engine/connectors/deleted_flag.h"
#include "engine/core/spelling.h"
#include "engine/core/stream_of.h"
#include "engine/core/value_text.h"
#include "engine/steps/lineage.h"
#include "engine/transform/conform.h"
#include "engine/transform/hashing.h"

#include <QFileInfo>
#include <QJsonDocument>

#include <arrow/type.h>

#include <algorithm>

namespace penstock {

QString fieldNamed(const Fields& fields, const QString& name) {
    const auto found = std::ranges::find_if(
        fields, [&](const Field& field) { return field.name.compare(name, Qt::CaseInsensitive) == 0; });
    return indexOf(fields, name) >= 0 ? name : found == fields.end() ? QString() : found->name;
}

QString keyField(const Fields& fields, const QString& name) {
    QString found = fieldNamed(fields, name);
    if (found.isEmpty())
        throw Error(ErrorKind::Failed, Text::tr("The rows have no column \"%1\" to be their key.").arg(name),
                    suggestion(name, namesOf(fields),
                               Text::tr("Choose one of the columns that come out of the steps.")));
    return found;
}

QString fieldAfter(StepSpan steps, const Fields& after, const QString& name) {
    return name.isEmpty() ? name : fieldNamed(after, nameAfter(steps, name));
}

QStringList hashedAfter(StepSpan steps, const Fields& before, const Fields& after,
                        const QStringList& hashed) {
    QStringList names;
    for (const QString& name : hashed) {
        const QString now = indexOf(before, name) < 0 ? name : fieldAfter(steps, after, name);
        if (now.isEmpty() && !nameAfter(steps, name).isEmpty())
            throw Error(
                ErrorKind::Failed,
                Text::tr("\"%1\" is to be hashed, but it does not come out of an SQL step under its name.")
                    .arg(name),
                Text::tr("Keep its name in the query, drop it before that, or hash it with a step."));
        if (!now.isEmpty())
            names << now;
    }
    return names;
}

void requireNoCopies(StepSpan steps, const Fields& before, const Fields& after, const QStringList& hashed,
                     const QStringList& inClear) {
    QMap<QString, QString> copies = copiesOf(steps, before, after, hashed);
    copies.removeIf([&](const auto& copy) { return inClear.contains(copy.key(), Qt::CaseInsensitive); });
    if (!copies.isEmpty())
        throw Error(
            ErrorKind::Failed,
            Text::tr(
                "\"%1\" is to be hashed, but the steps may put its values into these columns in clear: %2.")
                .arg(copies.first(), copies.keys(copies.first()).join(", ")),
            Text::tr(
                "Hash, mask or drop them with a step. To keep one as it is, set it to replicate in the object's fields (in the window: Transform, Keep in clear)."));
}

QStringList leftBehind(const Fields& before, const Fields& after) {
    QStringList names = namesOf(before);
    names.removeIf([&](const QString& name) { return indexOf(after, name) >= 0; });
    return names;
}

std::optional<BatchStream> keysAfter(StepSpan steps, const StepHost& host, const BatchStream& input,
                                     const Fields& key) {
    std::vector<int> positions;
    for (const Field& wanted : key) {
        const auto found = std::ranges::find_if(input.fields, [&](const Field& field) {
            return fieldAfter(steps, key, field.name) == wanted.name;
        });
        if (found == input.fields.end())
            return std::nullopt;
        positions.push_back(int(found - input.fields.begin()));
    }
    BatchStream keys{pick(input.fields, positions), [next = input.next, positions] {
                         const Batch batch = next();
                         return batch ? pick(batch, positions) : nullptr;
                     }};
    if (!std::ranges::all_of(keys.fields, [&](const Field& field) { return leavesAlone(steps, field.name); }))
        keys = keysThrough(steps, host, std::move(keys));
    else
        std::ranges::for_each(keys.fields,
                              [&](Field& field) { field.name = fieldAfter(steps, key, field.name); });

    for (Field& field : keys.fields) {
        const int position = indexOf(key, fieldNamed(key, field.name));
        const std::optional<Type> common =
            position < 0 ? std::nullopt : commonType(field.type, key[position].type);
        if (!common || !arrowType(*common)->Equals(arrowType(key[position].type)))
            return std::nullopt;
        field.name = key[position].name;
    }
    return conformed(std::move(keys), key);
}

void forUsableKeys(StepSpan steps, const StepHost& host, const Fields& fields, const Batch& rows,
                   const Fields& key, const std::function<void(const Batch&)>& take) {
    Batch keys;
    try {
        if (const auto found = keysAfter(steps, host, streamOf(fields, {rows}), key))
            keys = found->next();
    } catch (const Error&) {
        throwIfCanceled(host.stop);
        for (const bool firstHalf : {true, false}) {
            const auto isInHalf = [&](int64_t row) { return (row < rowCount(rows) / 2) == firstHalf; };
            if (rowCount(rows) > 1)
                forUsableKeys(steps, host, fields, filtered(rows, isInHalf), key, take);
        }
    }
    if (keys)
        take(keys);
}

Batch withoutDeleted(const Fields& fields, const Batch& rows, int flag) {
    const ColumnView column = viewsOf(rows, {flag}).front();
    return filtered(rows, [&](int64_t row) { return !saysDeleted(fields[flag].type, column, row); });
}

StepHost withHashingSinks(StepHost host, const Steps& steps, const Fields& before, const QStringList& toHash,
                          const QStringList& inClear) {
    host.toProtect += toHash;
    if (!host.sink || toHash.isEmpty())
        return host;
    host.sink = [steps, before, toHash, inClear, save = host.sink,
                 salt = host.salt](const StepPlan& sink, const BatchStream& rows) {
        QStringList names;
        for (size_t i = 0; i < steps.size(); ++i) {
            const bool isThis = steps[i].kind == sink.kind && steps[i].text == sink.text &&
                                steps[i].endpoint == sink.endpoint;
            if (!isThis)
                continue;
            requireNoCopies(StepSpan(steps).first(i), before, rows.fields, toHash, inClear);
            for (const QString& name : toHash)
                names << fieldAfter(StepSpan(steps).first(i), rows.fields, name);
        }
        names.removeDuplicates();
        save(sink, hashed(rows, names, salt({})));
    };
    return host;
}

SteppedRows::SteppedRows(Steps steps, StepHost host, const BatchStream& input, const QStringList& key,
                         const QString& rejectsPath, QString deletedFlag)
    : m_steps(std::move(steps)), m_host(std::move(host)), m_deletedFlag(std::move(deletedFlag)),
      m_list(rejectsPath), m_spool(m_host.scratchFolder, m_host.secret) {
    StepHost rejecting = m_host;
    rejecting.reject = [this](size_t step, const Fields& fields, const Batch& rows) {
        reject(step, fields, rows);
    };
    m_chain.emplace(m_steps, rejecting, BatchStream{input.fields, [this, next = input.next] {
                                                        Batch batch = next();
                                                        m_in += batch ? rowCount(batch) : 0;
                                                        return batch;
                                                    }});
    m_rows = {m_chain->output().fields, [this] {
                  m_isAsked = true;
                  Batch batch = m_hasEnded ? nullptr : m_chain->output().next();
                  m_isAsked = false;
                  batch ? void(m_out += rowCount(batch)) : end();
                  return batch;
              }};
    for (const QString& name : key)
        m_keyFields.push_back(m_rows.fields.at(indexOf(m_rows.fields, keyField(m_rows.fields, name))));
}

void SteppedRows::reject(size_t step, const Fields& fields, const Batch& rows) {
    m_rejected += rowCount(rows);
    if (!m_list.fileName().isEmpty())
        list(step, fields, rows);
    const int flag = indexOf(fields, fieldAfter(StepSpan(m_steps).first(step), fields, m_deletedFlag));
    if (const Batch live = flag < 0 ? rows : withoutDeleted(fields, rows, flag); live && !m_keyFields.empty())
        forUsableKeys(StepSpan(m_steps).subspan(step + 1), m_host, fields, live, m_keyFields,
                      [this](const Batch& keys) { m_rejectedKeys.push_back(m_spool.add(keys)); });
}

// A column that a later step leaves out is not to be kept anywhere.
void SteppedRows::list(size_t step, const Fields& fields, const Batch& rows) {
    const StepPlan& check = m_steps[step];
    std::vector<size_t> shown;
    for (size_t i = 0; !m_host.isSecret && i < fields.size(); ++i) {
        if (!fieldAfter(StepSpan(m_steps).subspan(step + 1), m_rows.fields, fields[i].name).isEmpty())
            shown.push_back(i);
    }
    if (!m_list.isOpen())
        openFile(m_list, QFileInfo(m_list).path(), QIODevice::WriteOnly);
    const std::vector<ColumnView> columns = viewsOf(rows);
    QByteArray lines;
    for (int64_t row = 0; row < rowCount(rows); ++row) {
        QJsonObject values;
        for (const size_t i : shown)
            values[fields[i].name] = columns[i].isNull(row)
                                         ? QJsonValue()
                                         : QString::fromStdString(valueText(fields[i].type, columns[i], row));
        const QJsonObject line{{"check", check.text.isEmpty() ? check.sql : check.text}, {"row", values}};
        lines += QJsonDocument(line).toJson(QJsonDocument::Compact) + '\n';
    }
    writeBytes(m_list, viewOf(lines));
}

void SteppedRows::end() {
    if (std::exchange(m_hasEnded, true) || !m_host.note)
        return;
    if (m_in != m_out + m_rejected)
        m_host.note(Text::tr("Rows into the steps: %1. Out of them: %2.").arg(m_in).arg(m_out));
    if (m_list.isOpen())
        m_host.note(Text::tr("Rows that a check rejected: %1. They are listed in %2.")
                        .arg(QString::number(m_rejected), m_list.fileName()));
    if (hasStopped())
        m_host.note(Text::tr("Stopped, because there were no rows."));
}

BatchStream SteppedRows::rejectedKeys() {
    return spooledStream(m_spool, m_keyFields, m_rejectedKeys);
}

} // namespace penstock
