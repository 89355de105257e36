#include "tests/ui/tour.h"

#include <QApplication>
#include <QLabel>
#include <QLineEdit>

namespace penstock::test {

Tour::Tour(const QString& folder, const QString& home, bool dark)
    : m_home(home), m_desk(home), m_folder(folder) {
    m_desk.trigger(dark ? "theme2" : "theme1");
    m_desk.session().scheduler().start();
}

void Tour::shoot(const QString& name) {
    QTest::qWait(600);
    std::vector<std::pair<QLineEdit*, QString>> paths;
    for (QLineEdit* edit : m_desk.window().findChildren<QLineEdit*>())
        if (edit->text().contains(m_home))
            paths.emplace_back(edit, edit->text());
    for (const auto& [edit, path] : paths)
        edit->setText(QString(path).replace(m_home, "~"));
    for (QLabel* label : m_desk.window().findChildren<QLabel*>())
        label->setText(label->text().replace(m_home, "~"));
    save(name);
    for (const auto& [edit, path] : paths)
        edit->setText(path);
}

void Tour::save(const QString& name) {
    QWidget* dialog = QApplication::activeModalWidget();
    if (!(dialog != nullptr ? dialog : &m_desk.window())->grab().save(m_folder.filePath(name + ".png")))
        throw std::runtime_error("A picture cannot be saved in " + m_folder.path().toStdString());
}

} // namespace penstock::test
