#include "engine/connectors/http/read/api_source.h"

#include "engine/connectors/checks.h"
#include "engine/connectors/http/read/api_scan.h"
#include "engine/connectors/http/read/defined_object.h"
#include "engine/connectors/http/read/harvest.h"
#include "engine/core/spelling.h"
#include "engine/core/temporary_folder.h"

#include <QScopeGuard>

#include <algorithm>

namespace penstock::http {
namespace {

struct Entry {
    ObjectSpec object;
    Json listed;
};

Entry entryOf(ObjectSpec object, const Json& listed) {
    const QStringList given = listed.keys();
    for (const auto& [name, member] : {std::pair{"name", &object.name},
                                       {"label", &object.label},
                                       {"id", &object.id},
                                       {"cursor", &object.cursor},
                                       {"changes", &object.changes},
                                       {"deletes", &object.deletes}}) {
        if (given.contains(name))
            *member = listed[name].text();
    }
    if (given.contains("key")) {
        object.key.clear();
        for (const Json& field : listed["key"].items())
            object.key << field.text();
    }
    for (const QString& field : listed["types"].keys())
        object.types[field] = listed["types"][field].text();
    return {std::move(object), listed};
}

class ApiSource : public Source {
public:
    ApiSource(Account account, std::stop_token stop) : m_api(std::move(account), std::move(stop)) {
        for (const ObjectSpec& object : m_api.manifest().objects)
            m_entries.push_back({object, {}});
    }

    Api& api() { return m_api; }

    std::vector<ObjectInfo> catalog() override {
        list();
        std::vector<ObjectInfo> objects;
        for (const Entry& entry : m_entries)
            objects.push_back(infoOf(entry.object));
        return objects;
    }

    std::unique_ptr<Scan> scan(const ScanRequest& request) override {
        m_api.client().setOnWait(request.onWait);
        const auto forget = qScopeGuard([this] { m_api.client().setOnWait({}); });
        if (!request.settings.isEmpty())
            return scanObject(m_api, definedObject(request), {}, request);
        const Entry& entry = find(request.object, Progress::fromJson(request.progress).id);
        return scanObject(m_api, entry.object, entry.listed, request);
    }

private:
    void list() {
        if (m_isListed)
            return;
        std::vector<Entry> entries = m_entries;
        QSet<QString> names;
        for (const Entry& entry : entries)
            names << entry.object.name;
        for (const auto& [call, object] : m_api.manifest().catalog) {
            for (const Json& listed : Walk(m_api).list(call, m_api.variables())) {
                if (const QString name = listed["name"].text(); !names.contains(name)) {
                    names << name;
                    entries.push_back(entryOf(object, listed));
                }
            }
        }
        m_entries = std::move(entries);
        m_isListed = true;
    }

    const Entry& find(const QString& name, const QString& id) {
        const auto where = [&](const auto& matches) {
            const auto found = std::ranges::find_if(m_entries, matches, &Entry::object);
            return found == m_entries.end() ? nullptr : &*found;
        };
        const auto isNamed = [&](const ObjectSpec& object) { return object.name == name; };
        if (const Entry* fixed = where(isNamed); fixed != nullptr && id.isEmpty())
            return *fixed;
        list();
        for (const Entry* entry :
             {where([&](const ObjectSpec& object) { return !id.isEmpty() && object.id == id; }),
              where(isNamed), where([&](const ObjectSpec& object) {
                  return object.name.compare(name, Qt::CaseInsensitive) == 0;
              })}) {
            if (entry != nullptr)
                return *entry;
        }
        QStringList names;
        for (const Entry& entry : m_entries)
            names << entry.object.name;
        const Entry* labelled = where(
            [&](const ObjectSpec& object) { return object.label.compare(name, Qt::CaseInsensitive) == 0; });
        throw Error(ErrorKind::Failed, Text::tr("The API has no object \"%1\".").arg(name),
                    suggestion(labelled != nullptr ? labelled->object.name : name, names,
                               names.isEmpty()
                                   ? Text::tr("Give the object a \"path\".")
                                   : Text::tr("Check its name, and that this account may read it.")));
    }

    Api m_api;
    std::vector<Entry> m_entries;
    bool m_isListed = false;
};

void tryRead(ApiSource& source) {
    Api& api = source.api();
    const Manifest& manifest = api.manifest();
    if (manifest.check) {
        Walk(api).list(*manifest.check, api.variables());
    } else if (!manifest.catalog.empty()) {
        source.catalog();
    } else if (!manifest.objects.empty()) {
        const TemporaryFolder folder;
        source.scan(
            {.isSample = true, .scratchFolder = folder.path(), .object = manifest.objects.front().name});
    } else { // an API's root need not be a resource, so only a refusal of the credentials counts
        api.client().send(api.request({}, api.variables()), [](const Reply& reply) {
            return Verdict{reply.status == 401 ? Verdict::Action::Usual : Verdict::Action::Take};
        });
    }
}

} // namespace

std::unique_ptr<Source> openApi(Account account, std::stop_token stop) {
    account.validate();
    return std::make_unique<ApiSource>(std::move(account), std::move(stop));
}

std::vector<Check> checkApi(const Account& account, const std::stop_token& stop) {
    Account impatient = account;
    if (impatient.settings["retries"].isEmpty())
        impatient.settings["retries"] = "0";
    ApiSource source(impatient, stop);
    CheckList checks;
    checks.run(Text::tr("Settings"), [&] { account.validate(); });
    checks.run(Text::tr("Sign in and read"), [&] { tryRead(source); });
    return checks.result();
}

} // namespace penstock::http
