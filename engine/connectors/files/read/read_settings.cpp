#include "engine/connectors/files/read/read_settings.h"

namespace penstock::files {

Setting textSetting(const char* key, const QString& label, const QString& help, const char* example) {
    return {.key = key, .label = label, .help = help, .example = example, .advanced = true};
}

Setting choiceSetting(const char* key, const QString& label, const QString& help, const QStringList& choices,
                      bool advanced) {
    return {.key = key,
            .label = label,
            .input = Setting::Input::Choice,
            .help = help,
            .choices = choices,
            .advanced = advanced};
}

ReadSettings::ReadSettings()
    : records(textSetting("records", Text::tr("Records"), Text::tr("JSON and XML: the path to the records."),
                          "data.items")),
      nested(choiceSetting("nested", Text::tr("Nested values"),
                           Text::tr("JSON and XML: keep them as JSON, or flatten them into columns."),
                           {"json", "flatten"})),
      delimiter(textSetting("delimiter", Text::tr("Delimiter"),
                            Text::tr("CSV: one character, or tab. Found by itself if empty."), ";")),
      encoding(textSetting("encoding", Text::tr("Encoding"), Text::tr("For text that is not UTF-8."),
                           "windows-1252")),
      decimal(choiceSetting("decimal", Text::tr("Decimal separator"),
                            Text::tr("Needed only if the values leave it open."),
                            {"auto", "point", "comma"})),
      dateOrder(choiceSetting("date_order", Text::tr("Date order"),
                              Text::tr("Whether 03/04/2025 has the day or the month first."),
                              {"auto", "dmy", "mdy"})),
      nullValues(textSetting("null_values", Text::tr("Words for no value"),
                             Text::tr("Read as NULL. Separate them with commas."), "NULL, n/a")) {}

} // namespace penstock::files
