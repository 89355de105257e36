#pragma once

#include "engine/plan/plan.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace penstock::ui {

class Session;

/// A webhook's address, and a command that posts to it. Hidden for any other job.
class WebhookCard : public QWidget {
public:
    explicit WebhookCard(Session& session);

    void setPlan(const Plan& plan);

private:
    /// Copies what `text` makes of the webhook's settings, whose secrets may have to come from the keychain.
    void copyWithSecrets(const std::function<QString(const Settings&)>& text);
    void refresh();

    Session& m_session;
    Plan m_plan;
    QString m_url; ///< of its first object
    QLabel* m_address;
    QLabel* m_example;
    QLabel* m_outcome;
    QPushButton* m_copyToken;
};

} // namespace penstock::ui
