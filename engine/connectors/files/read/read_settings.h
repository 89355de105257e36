#pragma once

#include "engine/connectors/connector.h"

namespace penstock::files {

/// These two make an object's settings, which are advanced unless told otherwise.
Setting textSetting(const char* key, const QString& label, const QString& help, const char* example = "");
Setting choiceSetting(const char* key, const QString& label, const QString& help, const QStringList& choices,
                      bool advanced = true);

/// The settings that the readers take, whether the text is a file's or a message's.
struct ReadSettings {
    ReadSettings();

    Setting records;
    Setting nested;
    Setting delimiter;
    Setting encoding;
    Setting decimal;
    Setting dateOrder;
    Setting nullValues;
};

} // namespace penstock::files
