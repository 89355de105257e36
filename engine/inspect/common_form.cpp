#include "engine/inspect/common_form.h"

#include "engine/core/error.h"
#include "engine/transform/conform.h"

#include <algorithm>

namespace penstock {

CommonForm::CommonForm(const Fields& source, const QStringList& key, const LiveRows& table)
    : m_spell(table.spell), m_isMisshapen(table.fields.empty() || !table.damage.isEmpty()) {
    if (!table.damage.isEmpty())
        m_notes << table.damage;
    if (table.fields.empty())
        m_notes << Text::tr("The destination has no table for it.");
    for (const Field& field : source) {
        const auto reason = table.unreadable.constFind(field.name);
        if (reason == table.unreadable.cend()) {
            add(field, table);
            continue;
        }
        if (key.contains(field.name))
            throw Error(ErrorKind::Failed, Text::tr("The key cannot be compared. %1").arg(*reason),
                        Text::tr("Re-sync the object."), Text::tr("column %1").arg(field.name));
        m_notes
            << Text::tr("\"%1\" was not compared. %2 A re-sync puts that right.").arg(field.name, *reason);
        m_isComplete = false;
    }
    m_fields = m_spell ? asText(m_typed) : m_typed;
    m_key = positionsOf(m_fields, key);
}

void CommonForm::add(const Field& field, const LiveRows& table) {
    const int position = indexOf(table.fields, field.name);
    if (position < 0 && !table.fields.empty()) {
        m_notes << Text::tr(
                       "The table lacks \"%1\" as it is now read, so its rows count as having NULL there.")
                       .arg(field.name);
        m_isMisshapen = true;
    }
    const Type& held = position < 0 ? field.type : table.fields[position].type;
    std::optional<Type> common = commonType(held, field.type);
    if (!common)
        m_notes << Text::tr("\"%1\" is %2 in the source and %3 in the table, so it was compared as text.")
                       .arg(field.name, typeLabel(field.type), typeLabel(held));
    if (!common || held.isBlank)
        common = m_spell ? field.type : Type{Kind::Text};
    m_typed.push_back({field.name, *common});
    // Databases differ in the zeros that a number keeps when it is widened.
    // Earlier files keep the scale that they were written with.
    const bool wasWidened = common->kind == Kind::Numeric && held.kind != field.type.kind;
    m_isExact.push_back(!wasWidened && !(common->kind == Kind::Decimal && table.hasVersions));
}

Batch CommonForm::ofSource(const Fields& fields, const Batch& batch) const {
    Batch typed = conformed(streamOf(fields, {batch}), m_typed).next();
    if (!m_spell)
        return typed;
    BatchBuilder texts(m_fields);
    const std::vector<ColumnView> columns = viewsOf(typed);
    for (size_t i = 0; i < columns.size(); ++i) {
        for (int64_t row = 0, end = rowCount(typed); row < end; ++row)
            m_spell(texts[i], m_typed[i].type, columns[i], row);
    }
    return texts.finish();
}

Batch CommonForm::ofTable(const Fields& fields, const Batch& batch) const {
    return conformed(streamOf(fields, {batch}), m_fields).next();
}

void CommonForm::addColumn(RowDigests& digests, const Batch& batch, int position) const {
    const bool isSpelledNumeric = m_spell && !m_isExact[position];
    digests.add(isSpelledNumeric ? Type{Kind::Numeric} : m_fields[position].type,
                viewsOf(batch, {position}).front(), m_isExact[position]);
}

CommonForm::Digests CommonForm::digestsOf(const Batch& batch) const {
    RowDigests digests(rowCount(batch));
    for (const int position : m_key)
        addColumn(digests, batch, position);
    const std::vector<uint64_t> keys = digests.values();
    for (int position = 0; position < std::ssize(m_fields); ++position) {
        if (std::ranges::count(m_key, position) == 0)
            addColumn(digests, batch, position);
    }
    return {m_key.empty() ? digests.values() : keys, digests.values()};
}

std::vector<uint64_t> CommonForm::digestsOf(const Batch& batch, const QStringList& names) const {
    RowDigests digests(rowCount(batch));
    for (const int position : positionsOf(m_fields, names)) {
        if (position >= 0)
            addColumn(digests, batch, position);
    }
    return digests.values();
}

} // namespace penstock
