#pragma once

class QWidget;

namespace penstock::ui {

class CodeEdit;

/// Hidden until Ctrl+F is pressed in `page`. Enter and F3 go to the next match, and Esc closes it.
QWidget* makeFindBar(QWidget* page, CodeEdit* edit);

} // namespace penstock::ui
