#include "ui/objects/object_model.h"

#include "engine/plan/object_rules.h"
#include "ui/kit/format.h"

// An index's internal id is 0 for an object, and its parent's row plus one for a field.
namespace penstock::ui {

Cell protectionCell(const ObjectChoice& choice, const QString& field) {
    const FieldMode mode = choice.mode(field);
    Cell shown{.text = modeText(mode), .choices = fieldModeTexts()};
    if (mode == FieldMode::Hash) {
        shown.icon = "shield-lock-fill";
        shown.tone = Tone::Success;
    } else if (mode == FieldMode::Replicate && choice.personal.contains(field)) {
        shown.icon = "person-fill";
        shown.tone = Tone::Warning;
        shown.tip = ObjectModel::tr("This looks like personal data. Consider hashing it.");
    } else if (choice.blocked.contains(field) && !choice.plan.fields.contains(field)) {
        shown.text = ObjectModel::tr("Blocked");
    }
    return shown;
}

ObjectModel::ObjectModel(ObjectChoices& choices, QObject* owner)
    : CellModel({{tr("Name")},
                 {tr("API name"), 14},
                 {tr("Rows / type"), 12},
                 {tr("Sync"), 16},
                 {tr("Cursor"), 10},
                 {tr("Key"), 10}},
                owner),
      m_choices(choices) {}

void ObjectModel::setFilter(const QString& text) {
    reset([&] { m_filter = text.trimmed(); });
}

void ObjectModel::reset(const std::function<void()>& replace) {
    beginResetModel();
    m_rows.clear();
    replace();
    const QStringMatcher typed(m_filter, Qt::CaseInsensitive);
    const QStringMatcher joined(QString(m_filter).replace(' ', '_'), Qt::CaseInsensitive);
    const QStringMatcher fused(QString(m_filter).remove(' '), Qt::CaseInsensitive);
    const bool words = m_filter.contains(' ');
    const auto matches = [&](const QString& name) {
        return typed.indexIn(name) >= 0 || (words && (joined.indexIn(name) >= 0 || fused.indexIn(name) >= 0));
    };
    for (size_t i = 0; i < m_choices.all().size(); ++i) {
        const ObjectInfo& info = m_choices.all()[i].info;
        Row row{i};
        const bool named = m_filter.isEmpty() || matches(info.name) || (info.api && matches(info.api->label));
        for (size_t field = 0; !named && field < info.fields.size(); ++field)
            if (matches(info.fields[field].name))
                row.fields.push_back(int(field));
        if (named || !row.fields.empty())
            m_rows.push_back(std::move(row));
    }
    endResetModel();
}

void ObjectModel::learn(size_t object, const ObjectInfo& sampled) {
    const auto row = std::ranges::find(m_rows, object, &Row::object);
    const bool isShown = row != m_rows.end() && !sampled.fields.empty();
    if (isShown)
        beginInsertRows(index(int(row - m_rows.begin()), 0), 0, int(sampled.fields.size()) - 1);
    m_choices.learn(object, sampled);
    if (isShown)
        endInsertRows();
    touch();
}

const ObjectModel::Row& ObjectModel::rowOf(const QModelIndex& index) const {
    return m_rows.at(index.internalId() == 0 ? size_t(index.row()) : index.internalId() - 1);
}

size_t ObjectModel::objectAt(const QModelIndex& index) const {
    return rowOf(index).object;
}

const Field* ObjectModel::fieldAt(const QModelIndex& index) const {
    if (index.internalId() == 0)
        return nullptr;
    const Row& row = rowOf(index);
    return &m_choices.all()[row.object].info.fields.at(row.fields.empty() ? index.row()
                                                                          : row.fields.at(index.row()));
}

QStringList ObjectModel::shownFields(const QModelIndex& object) const {
    QStringList names;
    for (int i = 0, count = rowCount(object); i < count; ++i)
        names << fieldAt(index(i, 0, object))->name;
    return names;
}

void ObjectModel::edit(const QModelIndexList& rows, const Change& change) {
    // Grouped, so that an object is validated once however many of its fields are edited.
    std::map<size_t, QModelIndexList> groups;
    for (const QModelIndex& row : rows)
        groups[objectAt(row)] << row;
    for (const auto& group : groups) {
        m_choices.edit(group.first, [&](ObjectChoice& choice) {
            for (const QModelIndex& row : group.second)
                change(choice, row);
        });
    }
    // A change of several rows repaints the whole view, and with it the fields that are open.
    touch();
    if (rows.size() == 1)
        touch(rows[0].parent().isValid() ? rows[0].parent() : rows[0].siblingAtColumn(0));
    Q_EMIT edited();
}

Cell ObjectModel::cell(const QModelIndex& index) const {
    const ObjectChoice& choice = m_choices.all()[objectAt(index)];
    const Field* field = fieldAt(index);
    Cell shown =
        field != nullptr ? fieldCell(choice, *field, index.column()) : objectCell(choice, index.column());
    shown.muted = shown.muted || !choice.included;
    return shown;
}

Cell ObjectModel::objectCell(const ObjectChoice& choice, int column) const {
    switch (column) {
    case Name:
        if (!choice.problem.isEmpty())
            return {.text = choice.label,
                    .icon = "x-circle-fill",
                    .tone = Tone::Danger,
                    .tip = choice.problem,
                    .checked = choice.included};
        return {
            .text = choice.label, .icon = choice.info.isView ? "eye" : "table", .checked = choice.included};
    case ApiName: return {.text = choice.info.name, .muted = true};
    case Size:
        if (choice.info.estimatedRows < 0)
            return {.text = choice.info.isView ? tr("View") : QString(), .muted = true};
        return {.text = number(choice.info.estimatedRows), .tip = tr("The source's estimate")};
    case Mode:
        if (choice.isLogged)
            return {};
        return {.text = modeText(choice.sync()),
                .tip = whyNot(SyncMode::Incremental, choice.plan, choice.info),
                .choices = syncModeTexts()};
    case Cursor: return {choice.plan.cursor};
    default: return {choice.key().join(", ")};
    }
}

Cell ObjectModel::fieldCell(const ObjectChoice& choice, const Field& field, int column) const {
    const FieldMode mode = choice.mode(field.name);
    switch (column) {
    case Name:
        return {.text = choice.isOfApi() ? humanName(QString(field.name).replace('.', ' ')) : field.name,
                .muted = mode == FieldMode::Skip,
                .checked = mode != FieldMode::Skip};
    case ApiName: return {.text = field.name, .muted = true};
    case Size: return {.text = typeLabel(field.type), .muted = true};
    case Mode: return protectionCell(choice, field.name);
    case Cursor: return field.canBeCursor ? Cell{.checked = choice.plan.cursor == field.name} : Cell();
    default:
        if (choice.isLogged)
            return choice.key().contains(field.name) ? Cell{.icon = "key-fill", .tip = tr("Part of the key")}
                                                     : Cell();
        return {.checked = choice.key().contains(field.name)};
    }
}

QModelIndex ObjectModel::index(int row, int column, const QModelIndex& parent) const {
    if (!hasIndex(row, column, parent))
        return {};
    return createIndex(row, column, parent.isValid() ? quintptr(parent.row()) + 1 : 0);
}

QModelIndex ObjectModel::parent(const QModelIndex& child) const {
    return child.internalId() == 0 ? QModelIndex() : createIndex(int(child.internalId() - 1), 0, quintptr(0));
}

int ObjectModel::rowCount(const QModelIndex& parent) const {
    if (!parent.isValid())
        return int(m_rows.size());
    if (parent.internalId() != 0 || parent.column() != 0)
        return 0;
    const Row& row = rowOf(parent);
    return int(row.fields.empty() ? m_choices.all()[row.object].info.fields.size() : row.fields.size());
}

bool ObjectModel::hasChildren(const QModelIndex& parent) const {
    return rowCount(parent) > 0 || (parent.isValid() && parent.internalId() == 0 && parent.column() == 0 &&
                                    m_choices.all()[objectAt(parent)].lacksFields());
}

Qt::ItemFlags ObjectModel::flags(const QModelIndex& index) const {
    Qt::ItemFlags result = CellModel::flags(index);
    if (!index.isValid())
        return result;
    const Field* field = fieldAt(index);
    const int column = index.column();
    const bool isRead = !m_choices.areLogged();
    result.setFlag(Qt::ItemIsEditable, column == Mode && (isRead || field != nullptr));
    result.setFlag(Qt::ItemIsUserCheckable,
                   column == Name || (isRead && field != nullptr &&
                                      (column == Key || (column == Cursor && field->canBeCursor))));
    return result;
}

bool ObjectModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (role != (index.column() == Mode ? Qt::EditRole : Qt::CheckStateRole))
        return false;
    const Field* field = fieldAt(index);
    const bool on = value.toInt() == Qt::Checked;
    QString reason;
    edit({index}, [&](ObjectChoice& choice, const QModelIndex&) {
        if (field == nullptr && index.column() == Name)
            choice.included = on;
        else if (field == nullptr)
            reason = choice.setSync(SyncMode(value.toInt()));
        else if (index.column() == Name)
            choice.setKept(field->name, on);
        else if (index.column() == Mode)
            choice.setMode(field->name, FieldMode(value.toInt()));
        else if (index.column() == Cursor)
            choice.setCursor(on ? field->name : QString());
        else
            choice.setInKey(field->name, on);
    });
    if (!reason.isEmpty())
        Q_EMIT refused(reason);
    return reason.isEmpty();
}

} // namespace penstock::ui
