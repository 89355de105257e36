#pragma once

#include "ui/kit/notices.h"

#include <QDialog>

// Dialogs open without a nested event loop, delete themselves, and answer through a callback.
namespace penstock::ui {

/// A heading, an explanation, any content, and two buttons. Its owner decides what "confirm" does.
class Dialog : public QDialog {
    Q_OBJECT
public:
    Dialog(QWidget* parent, const char* name, const QString& title, const QString& text,
           const QString& action, QWidget* content = nullptr);

    QPushButton* confirmButton() const { return m_confirm; }
    QPushButton* cancelButton() const { return m_cancel; }
    Banner* banner() const { return m_banner; }
    /// A third choice, at the left.
    QPushButton* addButton(const char* name, const QString& text);

    /// Opens it; confirming closes it and calls `then`.
    void ask(const std::function<void()>& then);

private:
    QPushButton* m_confirm;
    QPushButton* m_cancel;
    QBoxLayout* m_buttons = row({Stretch{}, m_cancel, m_confirm});
    Banner* m_banner = new Banner("dialogBanner");
};

/// Asks before something that cannot be undone. Enter alone declines.
void confirm(QWidget* parent, const QString& title, const QString& text, const QString& action,
             const std::function<void()>& then);

enum class FilePurpose {
    Open,
    Folder,
    Replace,     ///< asks before overwriting
    OpenOrCreate ///< a database that may not exist yet
};

void chooseFile(QWidget* parent, FilePurpose purpose, const QString& title, const QString& filter,
                const QString& suggestion, const std::function<void(const QString&)>& then);

} // namespace penstock::ui
