#pragma once

#include "engine/core/error.h"

#include <QMap>
#include <QStringList>

#include <functional>
#include <memory>
#include <optional>
#include <stop_token>
#include <vector>

namespace penstock {

class Source;
class Destination;
class ChangeFeed;
namespace queue {
struct Platform;
}

using Settings = QMap<QString, QString>;

enum class Role { Source, Destination };

/// How a source's rows reach a pipeline.
enum class Supply {
    Read,   ///< through a Source
    Logs,   ///< in the change logs of the job that its setting "job" names
    Posted, ///< others send them
};

/// One key of a connector's settings. Forms, validation and saving are all driven by these.
struct Setting {
    enum class Input {
        Text,
        Secret, ///< never written to a file; see Secrets
        File,   ///< a path, relative to the pipeline file
        Choice,
        Folder, ///< like File
        Lines,  ///< text of several lines, such as a template
        Pairs,  ///< a mapping of names to texts; its value is the text of a JSON object
    };

    QString key; ///< "auth.bearer" is written `auth: {bearer: …}` in a pipeline file
    QString label;
    Input input = Input::Text;
    bool required = false;
    QString help;
    QString example;
    QStringList choices; ///< for Choice; the first is the default
    QString fileFilter;  ///< for File, as QFileDialog takes it
    bool advanced = false;
    std::optional<Role> onlyFor; ///< absent: for both roles
};

/// `keys` apply only while the setting `other` starts with what `pattern` matches. A key may also be a
/// destination's "schema".
struct Condition {
    static constexpr auto whileEmpty = "$";
    static constexpr auto never = "(?!)";

    QStringList keys;
    QString other;
    QString pattern;
};

/// One line of "Test connection". Checks after a failed one are left out.
struct Check {
    QString name;
    std::optional<Error> error;
    /// Settings that would mend the error if the user agrees, such as the key of a host not met before.
    Settings offer;
};

/// Where the gallery and the docs list a connector.
enum class Family { Database, Warehouse, Files, Application, Queue, Other };

/// What a connector's tests have met.
enum class Proof {
    Server,        ///< the real thing
    Spec,          ///< a stand-in, and its requests were checked against the vendor's spec
    Documentation, ///< a stand-in written from documentation
    Mock,          ///< a mock server by the makers of its client
};

/// A kind of system, described as data. The functions take resolved settings: secrets and
/// variables filled in, paths absolute.
struct Connector {
    QString type; ///< as in the pipeline file
    QString label;
    QString summary;
    QString icon;  ///< the name of a Bootstrap icon
    QString guide; ///< Markdown, shown beside the form
    std::vector<Setting> settings;
    /// For a source whose objects the user defines, as with files, rather than picks from a catalog.
    std::vector<Setting> objectSettings;
    std::vector<Condition> conditions;
    Supply supply = Supply::Read;
    /// Its catalog lists objects without their fields, and each is read by Source::scan().
    bool scansCatalog = false;
    Family family = Family::Other;
    Proof proof = Proof::Server;
    QString proofNote; ///< what exactly its tests have met, where `proof` does not say it all

    /// The settings that a pasted URL or path stands for, with any password moved to its own key.
    /// Empty if the text is not for this connector. Does no I/O.
    std::function<Settings(const QString& pasted)> recognise;
    /// Names the database without secrets; equal for settings that lead to the same one.
    std::function<QString(const Settings&)> location;
    /// Throws Error (Invalid) for settings that cannot work, beyond what each Setting says. Does no I/O.
    /// Optional.
    std::function<void(const Settings&, Role)> validate;
    /// Changes nothing in the system that it checks.
    std::function<std::vector<Check>(const Settings&, Role, std::stop_token)> check;

    /// Each call opens one connection. Empty where the connector lacks the role.
    std::function<std::unique_ptr<Source>(const Settings&, std::stop_token)> openSource;
    std::function<std::unique_ptr<Destination>(const Settings&, std::stop_token)> openDestination;
    /// Empty where the source has no log of its own changes.
    std::function<std::unique_ptr<ChangeFeed>(const Settings&, std::stop_token)> openFeed;
    /// Null but for a message broker, whose Source only lists and samples.
    std::shared_ptr<const queue::Platform> queue;

    /// Has the user sign in at the address given to `browse`, and returns the settings that this yields.
    /// Optional.
    std::function<Settings(const Settings&, std::function<void(const QString& url)> browse, std::stop_token)>
        signIn;

    bool supports(Role role) const {
        return role == Role::Source ? openSource || supply != Supply::Read : bool(openDestination);
    }
};

/// Whether a form should ask for that setting, given what is filled in so far. One that has a value is
/// always relevant, and so is every setting once a variable hides what kind of system is meant.
bool isRelevant(const Connector& connector, const QString& key, const Settings& values);

const std::vector<Connector>& connectors();

/// Null if there is no such type.
const Connector* findConnector(const QString& type);

} // namespace penstock
