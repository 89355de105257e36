#pragma once

#include "ui/kit/job.h"

#include <QTimer>
#include <QVariantMap>

class QSplitter;

namespace penstock::ui {

/// The theme and layout. They are read once, before there is a window, and written by a worker.
class Preferences : public QObject {
public:
    explicit Preferences(const QString& home);
    /// Writes what is still unwritten.
    ~Preferences() override;

    QVariant value(const QString& key, const QVariant& fallback = {}) const;
    void set(const QString& key, const QVariant& value);

    /// Restores the splitter's position by its object name, and keeps it from now on.
    void remember(QSplitter* splitter);

private:
    QString m_path;
    QVariantMap m_values;
    QTimer m_delay;
    Job m_writing;
};

} // namespace penstock::ui
