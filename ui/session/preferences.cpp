#include "ui/session/preferences.h"

#include <QFileInfo>
#include <QSettings>
#include <QSplitter>

namespace penstock::ui {
namespace {

void write(const QString& path, const QVariantMap& values) {
    // Only the workspace may make its folder, which it keeps private.
    if (!QFileInfo::exists(QFileInfo(path).path()))
        return;
    QSettings file(path, QSettings::IniFormat);
    for (const auto& [key, value] : values.asKeyValueRange())
        file.setValue(key, value);
}

} // namespace

Preferences::Preferences(const QString& home) : m_path(home + "/window.ini") {
    const QSettings file(m_path, QSettings::IniFormat);
    for (const QString& key : file.allKeys())
        m_values[key] = file.value(key);
    m_delay.setSingleShot(true);
    m_delay.setInterval(1000);
    connect(&m_delay, &QTimer::timeout, this, [this] {
        // A layout that cannot be kept is not worth a message.
        m_writing.start([path = m_path, values = m_values](const std::stop_token&) { write(path, values); },
                        [] {}, [](const Error&) {});
    });
}

Preferences::~Preferences() {
    if (m_delay.isActive())
        write(m_path, m_values);
}

QVariant Preferences::value(const QString& key, const QVariant& fallback) const {
    return m_values.value(key, fallback);
}

void Preferences::set(const QString& key, const QVariant& value) {
    if (std::exchange(m_values[key], value) != value)
        m_delay.start();
}

void Preferences::remember(QSplitter* splitter) {
    splitter->setChildrenCollapsible(false);
    splitter->restoreState(value(splitter->objectName()).toByteArray());
    connect(splitter, &QSplitter::splitterMoved, this,
            [this, splitter] { set(splitter->objectName(), splitter->saveState()); });
}

} // namespace penstock::ui
