#include "ui/connections/connections_page.h"

#include "ui/connections/endpoint_editor.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/views.h"
#include "ui/session/session.h"
#include "ui/transform/step_rules.h"

#include <QFormLayout>
#include <QLineEdit>

namespace penstock::ui {

ConnectionsPage::ConnectionsPage(Session& session, const QString& only)
    : m_session(session), m_editsOne(!only.isEmpty()),
      m_model(new TableModel(
          {{tr("Connection")}, {tr("Used by"), 40}},
          [this](size_t row, int column) -> Cell {
              const QString name = m_session.connections().at(row).name;
              return column == 0 ? m_session.describe({.connection = name}) : Cell{usersOf(name).join(", ")};
          },
          this)),
      m_list(new CellView("savedConnections", tr("Saved connections"), m_model)),
      m_banner(new Banner("connectionsBanner")) {
    m_list->setTwoLines();
    m_list->setPlaceholder(tr("A saved connection is entered once and used by any number of pipelines.\n"
                              "Add one with “New connection”."));
    QPushButton* back = iconButton("back", tr("Back to pipelines"), "arrow-left");
    QPushButton* change = button("editConnection", tr("&Edit"), "pencil");
    QPushButton* drop = button("deleteConnection", tr("&Delete"), "trash");
    QPushButton* add = primaryButton("newConnection", tr("&New connection"), "plus-lg");
    back->setShortcut(QKeySequence::Back);
    addWidget(boxed(
        column({row({back, plainLabel(tr("Connections"), TextSize::Title), Stretch{}, change, drop, add}),
                m_banner, Grow{m_list}},
               space::l, space::xl)));

    const auto refresh = [=, this] {
        m_model->setRowCount(m_session.connections().size());
        change->setEnabled(selected().has_value());
        drop->setEnabled(selected().has_value());
    };
    connect(&session, &Session::changed, this, refresh);
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this, refresh,
            Qt::QueuedConnection);
    refresh();
    connect(back, &QPushButton::clicked, this, &ConnectionsPage::closed);
    connect(add, &QPushButton::clicked, this, [this] { edit({}); });
    connect(change, &QPushButton::clicked, this, [this] { edit(selected().value()); });
    connect(m_list, &CellView::activated, change, &QPushButton::click);
    connect(drop, &QPushButton::clicked, this, [this] { remove(selected().value()); });
    for (const SavedConnection& connection : session.connections())
        if (connection.name == only)
            edit(connection);
}

std::optional<SavedConnection> ConnectionsPage::selected() const {
    const auto row = size_t(m_list->currentIndex().row());
    return row < m_session.connections().size() ? std::optional(m_session.connections()[row]) : std::nullopt;
}

QStringList ConnectionsPage::usersOf(const QString& connection) const {
    QStringList users;
    for (const PipelinePtr& state : m_session.pipelines()) {
        if (!state->plan)
            continue;
        Plan plan = *state->plan;
        bool uses = false;
        forEachEndpoint(plan,
                        [&](const Endpoint& endpoint) { uses = uses || endpoint.connection == connection; });
        if (uses)
            users << state->entry.name;
    }
    return users;
}

void ConnectionsPage::edit(const SavedConnection& connection) {
    const bool isNew = connection.name.isEmpty();
    QLineEdit* name = lineEdit("connectionName");
    name->setText(connection.name);
    name->setEnabled(isNew);
    QLineEdit* schema = lineEdit("connectionSchema");
    schema->setText(connection.settings.value("schema"));
    QFormLayout* fields = form();
    addField(fields, tr("Name"), name);
    addField(fields, tr("Schema"), schema,
             tr("For pipelines that load into it and name no schema of their own."));
    auto* editor = new EndpointEditor(m_session, std::nullopt, {}, boxed(fields));
    Settings settings = connection.settings;
    settings.remove("schema");
    editor->setEndpoint({connection.type, {}, settings});

    auto* banner = new Banner("connectionBanner");
    QLabel* reason = paragraph({}, Tone::Muted);
    QPushButton* cancel = button("cancelConnection", tr("Cancel"));
    QPushButton* save = primaryButton("storeConnection", tr("&Save"));
    QWidget* page = boxed(column({plainLabel(isNew ? tr("New connection") : connection.name, TextSize::Title),
                                  banner, Grow{editor}, row({Grow{reason}, cancel, save})},
                                 space::l, space::xl));
    setCurrentIndex(addWidget(page));
    editor->setFocus();

    const auto validate = [=, this] {
        QString problem = editor->problem();
        if (problem.isEmpty() && isNew)
            problem = connectionNameProblem(m_session, name->text().trimmed());
        reason->setText(problem);
        save->setEnabled(problem.isEmpty());
    };
    const auto leave = [this, page] {
        setCurrentIndex(0);
        page->deleteLater();
        if (m_editsOne)
            Q_EMIT closed();
    };
    validate();
    connect(editor, &EndpointEditor::changed, page, validate);
    connect(name, &QLineEdit::textChanged, page, validate);
    connect(cancel, &QPushButton::clicked, page, leave);
    connect(save, &QPushButton::clicked, page, [=, this] {
        SavedConnection saved{name->text().trimmed(), editor->endpoint().type, editor->endpoint().settings};
        if (!schema->text().trimmed().isEmpty())
            saved.settings["schema"] = schema->text().trimmed();
        m_session.change(
            page, [saved](Engine& engine) { engine.workspace().connections().save(saved); }, leave,
            banner->failure());
    });
}

void ConnectionsPage::remove(const SavedConnection& connection) {
    if (const QStringList users = usersOf(connection.name); !users.isEmpty()) {
        m_banner->say(Tone::Danger, tr("“%1” is in use by: %2.").arg(connection.name, users.join(", ")),
                      tr("Give those pipelines another connection first."));
        return;
    }
    confirm(this, tr("Delete the connection “%1”?").arg(connection.name),
            tr("Penstock forgets its settings. The system itself is not touched."), tr("Delete"),
            [this, name = connection.name] {
                m_session.change(
                    this, [name](Engine& engine) { engine.workspace().connections().remove(name); }, {},
                    m_banner->failure());
            });
}

} // namespace penstock::ui
