#include "engine/connectors/files/place/place.h"

#include "engine/connectors/checks.h"
#include "engine/connectors/files/place/local_place.h"

namespace penstock::files {

std::vector<Setting> placeSettings() {
    return {{"path", Text::tr("Folder"), Setting::Input::Folder, true}};
}

std::unique_ptr<Place> openPlace(const Settings& settings, Role role, std::stop_token stop) {
    return openLocalPlace(settings["path"], role, std::move(stop));
}

Settings recognisePlace(const QString& pasted) {
    return pasted.trimmed().endsWith('/') ? recogniseFile(pasted, {""}) : Settings();
}

QString placeLocation(const Settings& settings) {
    return fileLocation(settings);
}

std::vector<Check> checkPlace(const Settings& settings, Role role, std::stop_token stop) {
    CheckList checks;
    checks.run(Text::tr("Open the folder"), [&] { openPlace(settings, role, stop)->list({}, 0); });
    if (role == Role::Destination)
        checks.run(Text::tr("Write files"), [&] { requireWritableFolder(settings["path"]); });
    return checks.result();
}

} // namespace penstock::files
