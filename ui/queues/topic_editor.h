#pragma once

#include "engine/run/consume/sample.h"
#include "ui/kit/job.h"
#include "ui/objects/object_choices.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QLineEdit;
class QPushButton;
class QStackedWidget;
class QStringListModel;

namespace penstock::ui {

class Banner;
class CellView;
class ColumnModel;
class GridView;
class ObjectOptions;
class Session;
class SettingsForm;
class TableModel;

/// One object of a queue: its topic and settings, and the fields and rows of a sample.
class TopicEditor : public QWidget {
    Q_OBJECT
public:
    /// `plan` gives the rest of the pipeline.
    TopicEditor(Session& session, std::function<Plan()> plan);

    void load(const Connector& source, const ObjectChoice& choice);
    /// Those to pick from while no topic is entered, or else `hint`.
    void offer(const QStringList& topics, const QString& hint);
    /// Drops the answers that are still awaited, and the samples.
    void forget();
    const ObjectPlan& object() const { return m_choice.plan; }

Q_SIGNALS:
    void edited();

private:
    QWidget* makeSample();
    void makeForm();
    QString topic() const { return m_choice.plan.settings["topic"]; }
    /// The settings that say which messages are meant.
    Settings subscription() const;
    void setTopic(const QString& text);
    /// Follows every edit.
    void apply();
    void display(bool another);
    void read();
    void peek();
    void showRows(const QueueSample& sample, SampleRows rows);
    void askForExample();

    Session& m_session;
    std::function<Plan()> m_plan;
    const Connector* m_source = nullptr;
    Connector m_otherSettings; ///< those that the form shows
    ObjectChoice m_choice;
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
    QLineEdit* m_name;
    QLabel* m_topicHelp;
    QStringListModel* m_completions;
    TableModel* m_topicModel;
    CellView* m_topicList;
    QStackedWidget* m_views;
    ColumnModel* m_columns;
    CellView* m_columnList;
    QLabel* m_title;
    QPushButton* m_example;
    QPushButton* m_again;
    Banner* m_news;
    GridView* m_preview;
    QWidget* m_formBox;
    QWidget* m_side = nullptr;
    SettingsForm* m_form = nullptr;
    ObjectOptions* m_options;
    QTimer m_delay;
    Job m_peeking;
    Job m_reading;
};

} // namespace penstock::ui
