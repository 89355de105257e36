#pragma once

#include "engine/script/script.h"

namespace penstock {

/// Both count from 1. A column is a character, however wide it is shown.
struct TextPosition {
    qsizetype line = 1;
    qsizetype column = 1;
};

TextPosition positionIn(const QString& text, qsizetype offset);

/// From what a rule of validation.h says: its first sentence, then the advice.
ScriptMistake mistakeOf(TextSpan span, const QString& problem);

/// At `file:line:column`. Its remedy is the suggestion, the line without its secrets, and a caret.
Error errorOf(const ScriptMistake& mistake, const QString& text, const QString& path);

} // namespace penstock
