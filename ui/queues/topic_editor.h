#pragma once

#include "engine/run/consume/sample.h"
#include "ui/objects/object_editor.h"

class QLabel;
class QPushButton;
class QStackedWidget;
class QStringListModel;

namespace penstock::ui {

class TableModel;

/// One object of a queue: its topic and settings, and the fields and rows of a sample.
class TopicEditor : public ObjectEditor {
    Q_OBJECT
public:
    TopicEditor(Session& session, std::function<Plan()> plan);

    void load(const Connector& source, const ObjectChoice& choice) override;
    /// Those to pick from while no topic is entered, or else `hint`.
    void offer(const QStringList& topics, const QString& hint);
    /// Drops the answers that are still awaited, and the samples.
    void forget();

private:
    QWidget* makeSample();
    void makeForm();
    QString topic() const { return m_choice.plan.settings["topic"]; }
    /// The settings that say which messages are meant.
    Settings subscription() const;
    void setTopic(const QString& text);
    void apply() override;
    void display(bool another) override;
    void read();
    void sample() override;
    void showRows(const QueueSample& sample, SampleRows rows);
    void askForExample();

    bool m_passesThrough = false;
    bool m_isNamed = false; ///< otherwise the name follows the topic
    QStringList m_topics;

    struct Look {
        Settings subscription;
        std::shared_ptr<const QueueSample> sample;
        bool isExample = false;
        std::optional<Error> error;
    };
    std::vector<Look> m_looks;
    /// Null if there is none of the current subscription.
    const Look* look() const;
    void keep(Look look);

    QLineEdit* m_topic;
    QLabel* m_topicHelp;
    QStringListModel* m_completions;
    TableModel* m_topicModel;
    CellView* m_topicList;
    QStackedWidget* m_views;
    QLabel* m_title;
    QPushButton* m_example;
    QPushButton* m_again;
};

} // namespace penstock::ui
