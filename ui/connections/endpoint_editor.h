#pragma once

#include "ui/connections/check_list.h"

#include <QStackedWidget>

class QBoxLayout;
class QPushButton;
class QScrollArea;
class QTextBrowser;

namespace penstock::ui {

class Banner;
class Gallery;
class SettingsForm;

/// Chooses a system in the gallery, then edits and tests its settings with the guide beside them.
class EndpointEditor : public QStackedWidget {
    Q_OBJECT
public:
    /// Without a role it edits a saved connection. `folder` is the pipeline file's, if there is one yet.
    /// `extra` is shown below the form.
    EndpointEditor(Session& session, std::optional<Role> role, QString folder, QWidget* extra = nullptr);

    /// An endpoint that is set this way counts as tested until it is edited.
    void setEndpoint(const Endpoint& endpoint);
    Endpoint endpoint() const;
    /// See Gallery::offerQueues().
    void offerQueues(std::optional<bool> queues);
    QString problem() const;
    /// problem(), or that a test is still running.
    QString obstacle() const;

    /// Calls `then` once the test passes, or at once if the user has already seen its result.
    void verify(const std::function<void()>& then);
    CheckList::State testState() const { return m_checks->state(); }

Q_SIGNALS:
    void changed();

private:
    void showForm(const Endpoint& endpoint);
    /// With the settings that the endpoint's own manifest asks for.
    Connector withManifest(Connector connector) const;
    /// Reads those if the manifest is another now, and then makes the form anew.
    void followManifest();
    QWidget* makeHeader();
    QWidget* makeProof(const Connector& connector);
    void signIn();
    QBoxLayout* makeButtons();
    void saveAsConnection();

    Session& m_session;
    std::optional<Role> m_role;
    QString m_folder;
    Endpoint m_endpoint;
    std::optional<Endpoint> m_trusted;
    Gallery* m_gallery;
    SettingsForm* m_form = nullptr;
    QBoxLayout* m_slot;
    QBoxLayout* m_proofSlot;
    CheckList* m_checks;
    QTextBrowser* m_guide;
    QScrollArea* m_scroll = nullptr;
    Banner* m_news = nullptr;
    QString m_manifest;
    std::vector<Setting> m_manifestSettings;
    Job m_readingManifest;
    Job m_signingIn;
};

/// Why a new connection cannot have this name, or an empty string.
QString connectionNameProblem(const Session& session, const QString& name);

} // namespace penstock::ui
