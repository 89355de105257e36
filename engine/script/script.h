#pragma once

#include "engine/plan/plan.h"

namespace penstock {

/// A point on an object's way, at which its rows can be looked at.
struct StepPlace {
    QString object;                     ///< its ObjectPlan::name; empty for Plan::steps
    std::optional<QString> destination; ///< set on the write side; empty there for ObjectPlan::writeSteps
    size_t steps = 0;                   ///< how many of that side's steps have been done
};

struct TextSpan {
    qsizetype start = 0; ///< in UTF-16 units of the script
    qsizetype length = 0;
};

struct ScriptMistake {
    TextSpan span;
    QString message;
    QString suggestion;
};

struct ScriptStatement {
    TextSpan span;
    std::optional<StepPlace> place; ///< where the rows are after it; absent if it has none
};

struct Compiled {
    Plan plan; ///< fit to run only if there are no mistakes
    std::vector<ScriptStatement> statements;
    std::vector<ScriptMistake> mistakes; ///< in the order of the text
};

/// Does no I/O and throws nothing. The pipeline is named after `path` unless the script names it.
Compiled compileScript(const QString& text, const QString& path);

/// A script that compiles to a plan that fills the same tables. A variable stands for each secret in clear.
QString toScript(const Plan& plan);

struct Highlight {
    enum class Kind { Keyword, String, Number, Comment, Variable, Connection };

    TextSpan span;
    Kind kind = Kind::Keyword;
};

/// In the order of the text, which need not be a valid script.
std::vector<Highlight> highlightScript(const QString& text);

/// What may be written at a position.
struct Expected {
    TextSpan replaced; ///< the part of a word that is there already
    QStringList words; ///< keywords, variables and the names that the script itself gives
    bool connections = false;
    bool tables = false; ///< of `connection`
    QString connection;
    std::optional<StepPlace> columns; ///< those that the rows have there
};

Expected expectedAt(const QString& text, qsizetype position);

} // namespace penstock
