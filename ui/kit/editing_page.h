#pragma once

#include <QWidget>

#include <functional>

namespace penstock::ui {

/// A page that may hold changes which are not saved yet.
class EditingPage : public QWidget {
    Q_OBJECT
public:
    virtual bool hasChanges() const = 0;
    /// Calls `then` at once, or when the user has saved their changes or agreed to lose them.
    virtual void confirmLeaving(const std::function<void()>& then) = 0;
};

} // namespace penstock::ui
