#include "ui/objects/column_model.h"

#include "engine/connectors/queue/read/envelope.h"
#include "engine/connectors/type_names.h"
#include "ui/kit/dialogs.h"
#include "ui/objects/object_model.h"

#include <QLineEdit>

namespace penstock::ui {
namespace {

/// A type that the user chose, in the words that previews and messages have for it.
QString labelOf(const QString& written) {
    const std::optional<Type> type = chosenType(written);
    return type ? typeLabel(*type) : written;
}

/// The fields that a source adds to say where a row came from follow the others, and start with its key.
bool isAdded(const ObjectChoice& choice, const Field& field) {
    if (choice.isOfQueue())
        return queue::envelopeNames().contains(field.name);
    const ObjectInfo& info = choice.info;
    return !info.api && std::ranges::any_of(info.primaryKey, [&](const QString& key) {
        return indexOf(info.fields, key) <= indexOf(info.fields, field.name);
    });
}

} // namespace

ColumnModel::ColumnModel(ObjectChoice& choice, QWidget* owner)
    : TableModel(
          {{tr("Column")}, {tr("Type"), 15}, {tr("Sync"), 13}, {tr("Key"), 4}},
          [this](size_t row, int column) {
              return row < m_choice.info.fields.size() ? cellOf(m_choice.info.fields[row], column) : Cell();
          },
          owner),
      m_choice(choice), m_owner(owner) {}

QStringList ColumnModel::typeChoices(const Field& field) const {
    QStringList names{tr("As found")};
    for (const QString& name : chosenTypeNames())
        names << labelOf(name);
    if (const QString chosen = labelOf(m_choice.plan.types.value(field.name));
        !chosen.isEmpty() && !names.contains(chosen))
        names << chosen;
    return names << tr("Other decimal…");
}

Cell ColumnModel::cellOf(const Field& field, int column) const {
    const bool kept = m_choice.mode(field.name) != FieldMode::Skip;
    switch (column) {
    case Name: return {.text = field.name, .muted = !kept, .checked = kept};
    case Kind:
        if (isAdded(m_choice, field))
            return {.text = typeLabel(field.type), .muted = true};
        if (m_choice.plan.types.contains(field.name))
            return {.text = labelOf(m_choice.plan.types[field.name]),
                    .tip = tr("Chosen by you"),
                    .strong = true,
                    .choices = typeChoices(field)};
        return {.text = typeLabel(field.type),
                .tip = m_choice.isOfQueue()
                           ? tr("Found in the sample. It widens if later messages need that.")
                       : m_choice.isOfApi()
                           ? tr("Found in the first page. A sync looks at the values of all pages.")
                           : tr("Found in this file. A sync looks at the values of all files."),
                .choices = typeChoices(field)};
    case Mode: return protectionCell(m_choice, field.name);
    default: return {.muted = !m_choice.mayChooseKey, .checked = m_choice.key().contains(field.name)};
    }
}

Qt::ItemFlags ColumnModel::flags(const QModelIndex& index) const {
    Qt::ItemFlags result = TableModel::flags(index);
    const Cell shown = cell(index);
    result.setFlag(Qt::ItemIsEditable, !shown.choices.isEmpty());
    result.setFlag(Qt::ItemIsUserCheckable, shown.checked.has_value());
    if (index.column() == Key && !m_choice.mayChooseKey)
        result.setFlag(Qt::ItemIsEnabled, false);
    return result;
}

bool ColumnModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (!flags(index).testFlag(role == Qt::EditRole ? Qt::ItemIsEditable : Qt::ItemIsUserCheckable))
        return false;
    const Field field = m_choice.info.fields.at(index.row());
    const int picked = value.toInt();
    const QStringList types = typeChoices(field);
    if (index.column() == Kind && picked + 1 == types.size()) {
        askForType(field.name);
        return false;
    }
    switch (index.column()) {
    case Name: m_choice.setKept(field.name, picked == Qt::Checked); break;
    case Mode: m_choice.setMode(field.name, FieldMode(picked)); break;
    case Key: m_choice.setInKey(field.name, picked == Qt::Checked); break;
    default:
        if (picked == 0)
            m_choice.plan.types.remove(field.name);
        else
            m_choice.plan.types[field.name] = types.at(picked);
    }
    Q_EMIT edited();
    return true;
}

void ColumnModel::askForType(const QString& field) {
    QLineEdit* written = lineEdit("writtenType");
    written->setAccessibleName(tr("Type"));
    written->setText("decimal(18,4)");
    auto* dialog = new Dialog(m_owner, "typeDialog", tr("Type of %1").arg(field),
                              tr("Give the number of digits in all, and of those after the point."),
                              tr("Apply"), written);
    connect(dialog->confirmButton(), &QPushButton::clicked, dialog, [=, this] {
        const QString type = written->text().toLower().remove(' ');
        if (const QString problem = chosenTypeProblem(type); !problem.isEmpty()) {
            dialog->banner()->say(Tone::Danger, problem);
            return;
        }
        dialog->accept();
        m_choice.plan.types[field] = type;
        Q_EMIT edited();
    });
    written->setFocus();
    dialog->open();
}

} // namespace penstock::ui
