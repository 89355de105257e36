#include "engine/connectors/sql/drift.h"

#include "engine/connectors/sql/names.h"
#include "engine/core/remedies.h"
#include "engine/transform/conform.h"

namespace penstock::sql {
namespace {

class Planner {
public:
    Planner(const Dialect& dialect, const TableFacts& facts, const Load& load)
        : m_dialect(dialect), m_facts(facts), m_load(load), m_names(dialect), m_result{facts.state} {
        for (const char* name : {deletedColumn, runColumn, syncedColumn, rowColumn})
            m_names.reserve(name);
        for (const QString& name : dialect.reservedColumns)
            m_names.reserve(name);
        for (const auto [name, type] : facts.columns.asKeyValueRange())
            m_actual[m_names.folded(name)] = type;
        if (!facts.isOurs)
            m_result.state.columns.clear();
        if (dialect.changesCommit) // noted by a load that did not get as far as adding them
            forgetAbsent();
    }

    Reshape plan() {
        const Changes& changes = m_load.changes;
        TableState& state = m_result.state;
        m_result.replaceRows = !m_facts.isOurs || changes.key.isEmpty() || changes.key != state.key;
        if (m_facts.isOurs && changes.key != state.key)
            m_result.notes << Text::tr("The key changed, so all rows were replaced.");
        if (!m_facts.isOurs && !m_actual.isEmpty())
            m_result.notes << Text::tr("The existing table was adopted and its rows were replaced.");
        state.key = changes.key;

        for (Column& column : state.columns) {
            m_names.reserve(column.name);
            const int position = indexOf(changes.fields, column.field);
            if (position >= 0)
                keep(column, changes.fields[position].type);
            else
                retire(column);
        }
        forgetAbsent();
        addNewFields();
        if (m_result.replaceRows && !changes.snapshot)
            throw needsWholeObject();
        return m_result;
    }

private:
    std::optional<QString> actualType(const Column& column) const {
        const auto found = m_actual.find(m_names.folded(column.name));
        return found == m_actual.end() ? std::nullopt : std::optional(*found);
    }

    void forgetAbsent() {
        std::erase_if(m_result.state.columns,
                      [&](const Column& column) { return column.retired && !actualType(column); });
    }

    QString nullFor(const Column& column) const {
        return filled(m_dialect.phrases.nullOf, {m_dialect.typeName(column.type)});
    }

    static Error needsWholeObject() {
        return {ErrorKind::Refused,
                Text::tr("The table has changed in a way that needs all of the object's rows."),
                syncForSnapshot()};
    }

    void addColumn(const Column& column) {
        m_result.values[column.name] = nullFor(column);
        m_result.alterations << filled(m_dialect.phrases.addColumn,
                                       {m_dialect.quoted(column.name), m_dialect.typeName(column.type)});
    }

    /// `old` is its type so far, if its values are kept.
    void alterType(const Column& column, const QString& value, const std::optional<Type>& old) {
        m_result.values[column.name] = value;
        if (!m_dialect.altersInPlace ||
            (m_dialect.widensInPlace != nullptr && !(old && m_dialect.widensInPlace(*old, column.type))))
            return m_result.remade.push_back({column, value});
        m_result.alterations << filled(m_dialect.phrases.alterType, {m_dialect.quoted(column.name),
                                                                     m_dialect.typeName(column.type), value});
    }

    /// Gives the column its new type and drops its values, for the snapshot to fill it again.
    void refill(Column& column, const Type& type) {
        if (!m_load.changes.snapshot)
            throw needsWholeObject();
        column.type = type;
        const QString name = m_dialect.typeName(type);
        if (!actualType(column))
            addColumn(column);
        else if (actualType(column) != name)
            alterType(column, nullFor(column), std::nullopt);
        else
            m_result.emptied << column.name; // unlike a change of type, this works under a view
        m_result.losesValues = m_result.losesValues || actualType(column) != name;
        if (m_load.changes.key.contains(column.field))
            m_result.replaceRows = true;
    }

    void keep(Column& column, const Type& incoming) {
        column.retired = false;
        const bool hashed = m_load.hashed.contains(column.field);
        if (std::exchange(column.hashed, hashed) != hashed) {
            m_result.notes << (hashed ? Text::tr("\"%1\" is now hashed; its old values were cleared.")
                                      : Text::tr("\"%1\" is no longer hashed; its old values were cleared."))
                                  .arg(column.field);
            return refill(column, incoming);
        }
        const std::optional<QString> actual = actualType(column);
        if (!actual) {
            requireDrift(m_load, column.field, true);
            m_result.notes << Text::tr("The column \"%1\" was missing from the table and was added again.")
                                  .arg(column.name);
            return refill(column, incoming);
        }

        const QString stored = m_dialect.typeName(column.type);
        const std::optional<Type> common =
            m_load.changes.resync ? widen(column.type, incoming) : commonType(column.type, incoming);
        // A type that someone else gave the column might round or cut what it is given.
        if (!common || (*actual != stored && *actual != m_dialect.typeName(*common))) {
            const QString wanted = m_dialect.typeName(incoming);
            if (!m_load.changes.resync)
                throw Error(
                    ErrorKind::Refused,
                    Text::tr(
                        "The source's type is now %1, but the table's column is %2, which cannot be widened to hold it.")
                        .arg(typeLabel(incoming), *actual),
                    Text::tr(
                        "Re-sync the object to retype the column and load it again (rows deleted earlier lose this value), skip the field, or change the type back."),
                    Text::tr("column %1").arg(column.field));
            m_result.notes
                << Text::tr("The column \"%1\" was retyped from %2 to %3.").arg(column.name, *actual, wanted);
            return refill(column, incoming);
        }
        const Type old = std::exchange(column.type, *common);
        if (*actual != m_dialect.typeName(*common)) {
            if (!old.isBlank)
                requireDrift(m_load, column.field, false);
            alterType(column, converted(m_dialect, m_dialect.quoted(column.name), stored, old, *common), old);
            m_result.notes << Text::tr("The column \"%1\" was widened from %2 to %3.")
                                  .arg(column.name, stored, m_dialect.typeName(*common));
        }
    }

    void retire(Column& column) {
        const bool wasRead = !std::exchange(column.retired, true);
        if (!actualType(column))
            return;
        if (m_load.changes.skipped.contains(column.field)) {
            if (m_load.changes.snapshot || wasRead) // a webhook or queue brings no snapshot
                m_result.emptied << column.name;
            if (wasRead)
                m_result.notes
                    << Text::tr("\"%1\" is now skipped; its column stays, emptied.").arg(column.field);
        } else if (wasRead) {
            m_result.notes << Text::tr("The field \"%1\" was dropped from the source; its column stays.")
                                  .arg(column.field);
        }
    }

    void addNewFields() {
        if (m_facts.isOurs) { // columns that the user added are not ours to fill
            for (const QString& name : m_facts.columns.keys())
                m_names.reserve(name);
        }
        std::vector<Column> added;
        for (const Field& field : m_load.changes.fields) {
            if (m_result.state.find(field.name) == nullptr)
                added.push_back({field.name, {}, field.type, m_load.hashed.contains(field.name)});
        }
        // Names that need no change go first, so that a changed one cannot take theirs.
        for (const bool mayChange : {false, true}) {
            for (Column& column : added) {
                if (column.name.isEmpty() && (mayChange || m_names.isFree(column.field)))
                    column.name = m_names.take(column.field);
            }
        }
        for (Column& column : added) {
            if (column.name != column.field)
                m_result.notes << Text::tr("The field \"%1\" lands in the column \"%2\".")
                                      .arg(column.field, column.name);
            if (m_facts.isOurs) {
                requireDrift(m_load, column.field, true);
                addColumn(column);
                m_result.notes << Text::tr("The new field \"%1\" was added.").arg(column.field);
            } else if (!m_actual.isEmpty() && actualType(column) != m_dialect.typeName(column.type)) {
                requireDrift(m_load, column.field, !actualType(column));
                refill(column, column.type);
            }
            m_result.state.columns.push_back(column);
        }
    }

    const Dialect& m_dialect;
    const TableFacts& m_facts;
    const Load& m_load;
    Names m_names;
    QMap<QString, QString> m_actual;
    Reshape m_result;
};

} // namespace

Reshape planReshape(const Dialect& dialect, const TableFacts& facts, const Load& load) {
    return Planner(dialect, facts, load).plan();
}

void requireDrift(const Load& load, const QString& field, bool isNew) {
    if (load.drifts || load.changes.resync)
        return;
    throw Error(
        ErrorKind::Failed,
        (isNew ? Text::tr("The table has no column for \"%1\", and may not gain one.")
               : Text::tr("The column \"%1\" would need another type, and may not change."))
            .arg(field),
        Text::tr("Add SCHEMA_DRIFT to the PUSH, or re-sync the object to change the table this once."));
}

QString converted(const Dialect& dialect, const QString& value, const QString& valueType, const Type& from,
                  const Type& to) {
    if (to.kind == Kind::Binary && from.kind != Kind::Binary)
        return dialect.textToBinary.arg(cast(dialect, value, from, {Kind::Text}));
    return valueType == dialect.typeName(to) ? value : cast(dialect, value, from, to);
}

} // namespace penstock::sql
