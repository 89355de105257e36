#include "engine/connectors/files/read/file_match.h"
#include "engine/connectors/files/read/file_scan.h"
#include "engine/connectors/files/read/read_settings.h"
#include "engine/connectors/files/write/file_destination.h"
#include "engine/connectors/source.h"

namespace penstock {
namespace {

class FileSource : public Source {
public:
    FileSource(const Settings& settings, std::stop_token stop)
        : m_stop(std::move(stop)), m_place(files::openPlace(settings, Role::Source, m_stop)) {}

    std::vector<ObjectInfo> catalog() override { return files::proposeObjects(*m_place); }
    QStringList parts(const Settings& settings) override {
        QStringList paths;
        for (const files::FileEntry& file : files::matchingFiles(*m_place, settings["match"]))
            paths << file.path;
        return paths;
    }
    std::unique_ptr<Scan> scan(const ScanRequest& request) override {
        return files::scanFiles(*m_place, request, m_stop);
    }

private:
    std::stop_token m_stop;
    std::unique_ptr<files::Place> m_place;
};

std::vector<Setting> objectSettings() {
    using files::choiceSetting;
    using files::textSetting;
    const files::ReadSettings shared;
    return {
        {"match", Text::tr("Files"), Setting::Input::Text, true,
         Text::tr("* stands for any letters in a name, and ** for any folders."), "orders_*.csv"},
        choiceSetting(
            "merge", Text::tr("Merge"),
            Text::tr(
                "upsert replaces rows of the same key. append keeps the rows of every version of a file."),
            {"upsert", "append"}, false),
        textSetting("reference", Text::tr("Reference file"),
                    Text::tr("The file that the preview shows. Without one, the newest.")),
        choiceSetting("format", Text::tr("Format"), Text::tr("auto goes by each file's extension."),
                      {"auto", "csv", "json", "parquet", "excel", "xml"}),
        shared.delimiter,
        choiceSetting("quotes", Text::tr("Quotes"),
                      Text::tr("CSV: none if quotes are ordinary text in these files."), {"double", "none"}),
        textSetting("header_line", Text::tr("Header line"),
                    Text::tr("CSV and Excel: 0 if there is no header. Found by itself if empty."), "3"),
        shared.encoding,
        shared.decimal,
        shared.dateOrder,
        shared.nullValues,
        choiceSetting("totals", Text::tr("Rows of totals"),
                      Text::tr("CSV and Excel: what to do with a row labelled Total."),
                      {"refuse", "skip", "keep"}),
        choiceSetting(
            "copies", Text::tr("Files with the same content"),
            Text::tr(
                "auto leaves out a file that is named as a copy, such as sales (1).xlsx, and stops at any other."),
            {"auto", "skip", "load"}),
        textSetting("sheet", Text::tr("Sheet"), Text::tr("Excel: its name or number.")),
        textSetting("range", Text::tr("Range"), Text::tr("Excel: the cells to read."), "A3:F200"),
        shared.records,
        shared.nested};
}

} // namespace

Connector filesConnector() {
    std::vector<Setting> settings = files::placeSettings();
    std::ranges::copy(files::destinationSettings(), std::back_inserter(settings));
    return {
        .type = "files",
        .label = Text::tr("Files"),
        .summary =
            Text::tr("CSV, JSON, Parquet, Excel and XML in a folder, in S3 or OneDrive, or on SFTP or FTP"),
        .icon = "folder2-open",
        .guide = Text::tr(
            "Choose a folder on this machine, or paste an `s3://`, `onedrive://`, `sftp://`, `ftp://` or `ftps://` URL.\n\n"
            "**As a source**, each object is a pattern such as `orders_*.csv`. Only new and changed files are read, and none is moved or deleted.\n\n"
            "**As a destination**, each object gets a folder of Parquet, CSV, JSON Lines or XML files.\n\n"
            "**For OneDrive**, write `onedrive://me/folder`. In Microsoft Entra, register an app for *mobile and desktop* with the redirect URI `http://localhost:8763/callback`, enter its client ID, and sign in. OneDrive is tested only against a stand-in written from documentation."),
        .settings = settings,
        .objectSettings = objectSettings(),
        .conditions = {{{"path"}, "url", Condition::whileEmpty},
                       {{"url"}, "path", Condition::whileEmpty},
                       {{"password"}, "url", "s?ftps?:"},
                       {{"access_key", "secret_key", "region", "session_token", "credentials"}, "url", "s3:"},
                       {{"client_id", "access", "refresh_token", "tenant", "client_secret", "login_url",
                         "redirect_port"},
                        "url",
                        "onedrive:"},
                       {{"endpoint"}, "url", "s3:|onedrive:"},
                       {{"key_file", "key_passphrase", "host_key"}, "url", "sftp:"},
                       {{"tls"}, "url", "s3:|ftps?:"},
                       {{"ca_file"}, "url", "s3:|ftps?:|onedrive:"},
                       {{"spreadsheet"}, "format", "csv"}},
        .family = Family::Files,
        .proofNote = Text::tr("OneDrive is tested only against a stand-in."),
        .recognise = files::recognisePlace,
        .location = files::placeLocation,
        .validate =
            [](const Settings& resolved, Role role) {
                if (role == Role::Destination)
                    files::checkDestinationSettings(resolved);
            },
        .check = files::checkPlace,
        .openSource =
            [](const Settings& resolved, std::stop_token stop) {
                return std::make_unique<FileSource>(resolved, std::move(stop));
            },
        .openDestination = files::openDestination,
        .signIn = files::signInToPlace};
}

} // namespace penstock
