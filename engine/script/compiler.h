#pragma once

#include "engine/script/phrases.h"

#include <QHash>

namespace penstock::script {

/// Turns a script into a plan, in one pass. Each group of statements has a source file of its own.
class Compiler {
public:
    Compiler(const QString& text, const QString& path);

    Compiled compile();
    /// After compile(): what could follow the text.
    const Sought& soughtAtEnd() const { return m_soughtAtEnd; }

private:
    /// A connection where a statement names it.
    struct System {
        ConnectionUse use;
        Given settings;
        Endpoint endpoint;

        /// Empty for a saved connection whose kind the script leaves open.
        QString kind() const { return use.kind.isEmpty() ? connectionKind(endpoint.type) : use.kind; }
    };

    /// From a SELECT until its object is known: at its CAPTURE, its first PUSH or its end.
    struct Read {
        TextSpan span;
        System system;
        Given settings;    ///< by the keys of the pipeline file
        ObjectPlan extras; ///< what has no key there
        QString table;
        bool isAll = false;
        std::optional<TextSpan> deleted;
    };

    /// From a LOAD, or from the first PUSH after a SELECT, until the next LOAD or SELECT.
    struct Write {
        TextSpan span;
        std::vector<size_t> objects; ///< none if the plan lists none
        bool upserts = true;
        bool deletes = true;
        Steps steps;
        std::vector<TextSpan> unpushed; ///< of the last of `steps`, which no PUSH has followed yet
        bool hasPush = false;
    };

    enum class Section { Start, Reading, Captured, Writing };

    // compiler.cpp
    void statement();
    void endStatement();
    void skipStatement(qsizetype start, qsizetype mistake);
    void attempt(const std::function<void()>& work);
    /// Where an earlier mistake may be the cause, these are passed over in silence.
    [[noreturn]] void failOrder(TextSpan span, const QString& message, const QString& suggestion) const;
    static void check(TextSpan span, const QString& problem);
    /// Counts towards maxScriptParts, since a few statements can stand for very many.
    void grow(size_t parts);
    void closeSection();
    void finish();

    // declarations.cpp
    void pipeline();
    void schedule();
    void set();
    void connection();
    void declare();
    void trigger();
    void requireStart() const;
    void applySettings(const Given& settings);
    void noteSettings(const Given& settings);
    System system(Role role, const QStringList& kinds);
    /// `others` are the variables that only this place has.
    Named sql(const Hint& hint, const QStringList& others = {});

    // read_statements.cpp
    void select();
    void selectClauses(Read& read, std::vector<Named>& queries);
    void capture();
    void addObject(const Read& read, const Named& name, const Given& settings, bool keepsLogs);
    void addUncaptured(const QString& table, const std::optional<Given>& key);

    // write_statements.cpp
    void load();
    void loadOwn(const std::vector<Named>& names);
    void loadOfJob(const std::vector<Named>& names);
    void push();
    bool pushClause(WritePlan& write, Given& settings, QStringList& seen, const System& into);
    QString destinationFor(DestinationPlan destination, const Given* name);
    void claimTable(const System& into, const DestinationPlan& destination, const QString& object,
                    const QString& table);
    void closeWrite();
    void placeWriteSteps(const QString& destination);

    // step_statements.cpp
    std::optional<StepPlan> step();
    std::optional<StepPlan> columnStep();
    std::optional<StepPlan> outsideStep();
    QString expression(const QStringList& variables = {});
    void addStep(StepPlan step, TextSpan span);
    void beginAfter();
    void endAfter();
    void markPlace();

    const QString& m_text;
    Phrases m_in;
    Compiled m_result;
    Plan& m_plan = m_result.plan;
    Sought m_soughtAtEnd;
    TextSpan m_keyword;      ///< the first word of the statement at hand
    bool m_hasEnded = false; ///< that statement's semicolon has been read

    Given m_settings;                                  ///< of the pipeline
    QMap<QString, std::optional<Given>> m_connections; ///< absent: its declaration has a mistake
    Section m_section = Section::Start;
    std::optional<TextSpan> m_after; ///< the open After block
    std::optional<Read> m_read;      ///< absent while reading: the SELECT has a mistake
    std::optional<Write> m_write;    ///< likewise
    size_t m_mistakesBeforeSection = 0;
    std::vector<size_t> m_unplaced; ///< statements whose place lacks its object or destination so far

    bool m_takesAll = false;
    bool m_isFed = false; ///< the plan lists no objects
    std::vector<ObjectPlan> m_objects;
    QHash<QString, size_t> m_objectPositions;
    QHash<QString, int> m_repeats; ///< of names that had to get a number
    size_t m_parts = 0;
    QStringList m_captures;
    QStringList m_destinationStems; ///< the name that each destination has, or would have if it were free
    QHash<QString, std::pair<QString, bool>> m_tables; ///< who fills each, and whether by its name
};

} // namespace penstock::script
