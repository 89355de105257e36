#pragma once

#include "ui/objects/object_editor.h"
#include "ui/objects/reply_guesses.h"

class QComboBox;

namespace penstock::ui {

class ReplyTree;

/// An object that is an HTTP request, with its reply.
class RequestEditor : public ObjectEditor {
    Q_OBJECT
public:
    RequestEditor(Session& session, std::function<Plan()> plan);

    /// Sends the request only if that does nothing but read.
    void load(const Connector& source, const ObjectChoice& choice) override;
    /// What is typed and cannot be taken yet.
    QString problem() const;

private:
    QWidget* makeViews();
    void connectInputs();
    void makeForm();
    /// Follows an edit that the form does not show yet.
    void refill();
    void applySettings(const Settings& settings) override;
    void applyColumns() override;
    void display(bool another) override;
    void sample() override;
    /// The settings that decide what the first reply is.
    Settings request() const;
    void send();
    void takeReply(const QByteArray& json, bool hasNextLink);

    QJsonValue m_reply;
    bool m_hasNextLink = false;
    bool m_mayGuess = false;        ///< nothing has been chosen from a reply yet
    std::optional<Settings> m_sent; ///< nothing else is requested until the user says so

    QLineEdit* m_path;
    ReplyTree* m_tree;
    QComboBox* m_cursor;
};

} // namespace penstock::ui
