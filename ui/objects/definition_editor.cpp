#include "ui/objects/definition_editor.h"

#include "engine/plan/validation.h"
#include "ui/kit/format.h"
#include "ui/kit/notices.h"
#include "ui/kit/views.h"
#include "ui/objects/column_model.h"
#include "ui/objects/object_options.h"
#include "ui/session/session.h"

#include <QLineEdit>
#include <QSplitter>

namespace penstock::ui {
namespace {

constexpr auto referenceKey = "reference";

/// The columns with the types that their values have. A chosen type counts only where the file cannot be
/// read without it, so that a choice which does not fit never hides the list in which to take it back.
ObjectInfo describeAsFound(Engine& engine, const Plan& plan, const ObjectPlan& object,
                           const std::stop_token& stop) {
    ObjectPlan untyped = object;
    untyped.types.clear();
    try {
        return engine.describe(plan, untyped, stop);
    } catch (const Error& error) {
        if (object.types.isEmpty() || error.kind() == ErrorKind::Canceled)
            throw;
    }
    return engine.describe(plan, object, stop);
}

} // namespace

DefinitionEditor::DefinitionEditor(Session& session, std::function<Plan()> plan)
    : ObjectEditor(session, std::move(plan)), m_pattern(lineEdit("pattern")),
      m_patternHelp(paragraph({}, Tone::Muted)),
      m_fileModel(new TableModel(
          {{}},
          [this](size_t row, int) {
              const QString file = m_files.value(qsizetype(row));
              if (file == reference())
                  return Cell{.text = file, .icon = "eye-fill", .tone = Tone::Accent, .strong = true};
              return Cell{.text = file,
                          .icon = "file-earmark",
                          .tip = tr("%1\nClick to take the columns and the preview from it.").arg(file)};
          },
          this)),
      m_fileList(new CellView("matchingFiles", tr("Files that match"), m_fileModel)),
      m_asText(m_error->addButton("keepAsText", tr("Keep it as text"))) {
    makeOptions(m_formBox);
    QBoxLayout* naming = row({}, space::m);
    naming->addWidget(stackedField(tr("Table name"), m_name), 2);
    naming->addWidget(stackedField(tr("Pattern"), m_pattern), 3);
    setLayout(row({Grow{column({naming, m_patternHelp, Grow{makeSample()}}, space::xs)},
                   makeSide(column({m_options}), 27)},
                  space::l));
    setFocusProxy(m_pattern);

    connect(m_pattern, &QLineEdit::textEdited, this, [this](const QString& text) {
        m_choice.plan.settings[patternSetting().key] = text.trimmed();
        m_choice.plan.settings.remove(referenceKey);
        apply();
    });
    for (const auto signal : {&CellView::clicked, &CellView::activated})
        connect(m_fileList, signal, this, [this](const QModelIndex& index) {
            m_choice.plan.settings[referenceKey] = m_files.value(index.row());
            apply();
        });
    connect(m_asText, &QPushButton::clicked, this, [this] {
        m_choice.plan.types[m_faultyColumn] = "text";
        apply();
    });
}

QWidget* DefinitionEditor::makeSample() {
    m_fileList->setTextElideMode(Qt::ElideMiddle);
    m_fileList->setRowPadding(space::s);
    auto* title = new ElidedLabel(TextSize::Body);
    title->setText(tr("Preview: the first rows as they will land"));
    title->setForegroundRole(QPalette::PlaceholderText);
    auto* lists = new QSplitter;
    lists->setObjectName("sampleListSplitter");
    lists->addWidget(m_fileList);
    lists->addWidget(m_columnList);
    lists->setSizes({3000, 7000});
    auto* split = new QSplitter(Qt::Vertical);
    split->setObjectName("sampleSplitter");
    split->addWidget(lists);
    split->addWidget(boxed(column({title, m_error, Grow{m_preview}}, space::xs)));
    split->setSizes({3000, 2200});
    m_session.preferences().remember(lists);
    m_session.preferences().remember(split);
    return split;
}

void DefinitionEditor::load(const Connector& source, const ObjectChoice& choice) {
    take(source, choice);
    m_sampled.reset();
    m_listed.reset();
    m_files.clear();
    m_fileModel->reshape({{tr("Files")}}, 0);
    m_pattern->setText(choice.plan.settings[patternSetting().key]);
    m_pattern->setPlaceholderText(tr("e.g. %1").arg(patternSetting().example));
    m_pattern->setAccessibleDescription(patternSetting().help);
    m_patternHelp->setText(patternSetting().help);
    Connector shown{.settings = source.objectSettings};
    std::erase_if(shown.settings, [this](const Setting& setting) {
        return setting.key == patternSetting().key || setting.key == referenceKey;
    });
    showForm(shown);
    display(true);
    m_delay.start(0);
}

void DefinitionEditor::display(bool another) {
    // Some settings, such as appending, leave no room for a key of the user's.
    ObjectPlan keyed{.settings = m_choice.plan.settings};
    const QString without = definitionProblem(keyed, *m_source);
    keyed.key = QStringList{"any"};
    m_choice.mayChooseKey = definitionProblem(keyed, *m_source) == without;
    if (!m_choice.mayChooseKey && !m_choice.plan.key.value_or(QStringList()).isEmpty())
        m_choice.plan.key.reset();

    m_options->display(m_choice, another);
    m_columns->refresh();
    m_fileModel->setRowCount(m_files.size());
    if (!dropOutdatedPreview())
        return;
    m_error->hide();
    m_columnList->setPlaceholder({});
    m_delay.start(250);
}

QString DefinitionEditor::reference() const {
    const QString chosen = m_choice.plan.settings[referenceKey];
    return !chosen.isEmpty() && m_files.contains(chosen) ? chosen : m_files.value(0);
}

void DefinitionEditor::sample() {
    const Plan plan = m_plan();
    const QString pattern = m_choice.plan.settings[patternSetting().key];
    if (std::exchange(m_listed, pattern) != pattern)
        listFiles(plan);
    if (pattern.isEmpty()) {
        m_preview->setGrid({}, tr("Enter a pattern to see its rows."));
        return;
    }
    const ObjectPlan sampled{.fields = m_choice.plan.fields, .settings = m_choice.plan.settings};
    if (m_sampled == sampled) {
        preview();
        return;
    }
    m_reading.start(
        [engine = m_session.engine(), plan, object = m_choice.plan](const std::stop_token& token) {
            return describeAsFound(*engine, plan, object, token);
        },
        [this, sampled](const ObjectInfo& info) {
            m_sampled = sampled;
            learn(info);
            preview();
        },
        [this](const Error& error) {
            // Where the user has typed or skipped a column, the list stays, so that they can undo it.
            if (m_choice.plan.types.isEmpty() && m_choice.plan.fields.isEmpty())
                m_choice.learn({});
            m_sampled.reset();
            m_columns->refresh();
            m_columnList->setPlaceholder(tr("The columns appear once the file can be read."));
            fail(error);
        });
}

void DefinitionEditor::listFiles(const Plan& plan) {
    const auto show = [this](const QStringList& oldestFirst) {
        m_files = {oldestFirst.rbegin(), oldestFirst.rend()};
        m_fileList->setPlaceholder(tr("No file matches."));
        m_fileModel->reshape({{tr("Files (%1)").arg(number(m_files.size()))}}, m_files.size());
    };
    m_fetching.start([engine = m_session.engine(), plan, object = m_choice.plan](
                         const std::stop_token& token) { return engine->parts(plan, object, token); },
                     show, [this, show](const Error&) { // the preview meets the same fault, and reports it
                         m_listed.reset();
                         show({});
                     });
}

void DefinitionEditor::fail(const Error& error) {
    // While the file cannot be read there is no list of columns in which to pick a type.
    m_faultyColumn = error.place().section(", " + Text::tr("column %1").arg(QString()), 1);
    m_asText->setVisible(!m_faultyColumn.isEmpty() && m_choice.plan.types.value(m_faultyColumn) != "text");
    const bool isOfRow = error.remedy().isEmpty() && error.place().contains(", "); // more than a file's name
    ObjectEditor::fail(
        isOfRow ? Error(error.kind(), error.message(),
                        tr("Mend the row, or choose in the Settings step to keep bad rows as dead letters."),
                        error.place())
                : error);
}

} // namespace penstock::ui
