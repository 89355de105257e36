#include "ui/kit/dialogs.h"

#include <QFileDialog>

namespace penstock::ui {

Dialog::Dialog(QWidget* parent, const char* name, const QString& title, const QString& text,
               const QString& action, QWidget* content)
    : QDialog(parent), m_confirm(primaryButton("confirm", action)),
      m_cancel(button("decline", tr("Cancel"))) {
    setObjectName(name);
    setWindowTitle("Penstock");
    setAccessibleName(title);
    setAttribute(Qt::WA_DeleteOnClose);
    QLabel* heading = paragraph(title);
    heading->setFont(textFont(TextSize::Heading));
    QLabel* explanation = paragraph(text);
    explanation->setMinimumWidth(fontMetrics().averageCharWidth() * 64);
    QBoxLayout* lines = column({heading, explanation, m_banner}, space::m, space::xl);
    if (content != nullptr)
        lines->addWidget(content, 1);
    lines->addSpacing(space::xs);
    lines->addLayout(m_buttons);
    setLayout(lines);
    m_confirm->setDefault(true);
    connect(m_cancel, &QPushButton::clicked, this, &QDialog::reject);
}

QPushButton* Dialog::addButton(const char* name, const QString& text) {
    QPushButton* added = button(name, text);
    m_buttons->insertWidget(0, added);
    return added;
}

void Dialog::ask(const std::function<void()>& then) {
    connect(m_confirm, &QPushButton::clicked, this, &QDialog::accept);
    connect(this, &QDialog::accepted, this, then);
    open();
}

void confirm(QWidget* parent, const QString& title, const QString& text, const QString& action,
             const std::function<void()>& then) {
    auto* dialog = new Dialog(parent, "confirmation", title, text, action);
    dialog->cancelButton()->setDefault(true);
    dialog->cancelButton()->setFocus();
    dialog->ask(then);
}

void chooseFile(QWidget* parent, FilePurpose purpose, const QString& title, const QString& filter,
                const QString& suggestion, const std::function<void(const QString&)>& then) {
    auto* dialog = new QFileDialog(parent, title, suggestion, filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    if (purpose == FilePurpose::Open || purpose == FilePurpose::Folder) {
        dialog->setFileMode(purpose == FilePurpose::Open ? QFileDialog::ExistingFile
                                                         : QFileDialog::Directory);
    } else {
        dialog->setAcceptMode(QFileDialog::AcceptSave);
        dialog->setOption(QFileDialog::DontConfirmOverwrite, purpose == FilePurpose::OpenOrCreate);
    }
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, then);
    dialog->open();
}

} // namespace penstock::ui
