#pragma once

#include "ui/objects/object_editor.h"

class QLabel;
class QPushButton;

namespace penstock::ui {

class TableModel;

/// An object of files: its pattern and the files that match, and the columns of a reference file.
class DefinitionEditor : public ObjectEditor {
    Q_OBJECT
public:
    DefinitionEditor(Session& session, std::function<Plan()> plan);

    void load(const Connector& source, const ObjectChoice& choice) override;

private:
    QWidget* makeSample();
    const Setting& patternSetting() const { return m_source->objectSettings.front(); }
    void display(bool another) override;
    void sample() override;
    void fail(const Error& error) override;
    void listFiles(const Plan& plan);
    QString reference() const;

    QString m_faultyColumn;
    QStringList m_files;                 ///< newest first
    std::optional<QString> m_listed;     ///< the pattern that they match
    std::optional<ObjectPlan> m_sampled; ///< as much of the object as the columns depend on

    QLineEdit* m_pattern;
    QLabel* m_patternHelp;
    TableModel* m_fileModel;
    CellView* m_fileList;
    QPushButton* m_asText;
};

} // namespace penstock::ui
