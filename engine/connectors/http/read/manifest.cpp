#include "engine/connectors/http/expression.h"
#include "engine/connectors/http/read/first_page.h"
#include "engine/connectors/http/read/manifest_connector.h"
#include "engine/connectors/http/read/section.h"
#include "engine/connectors/type_names.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace penstock::http {
namespace {

constexpr int manifestFormat = 1;
constexpr qint64 mostManifestBytes = 1 << 20;
constexpr int deepestCall = 8;
const QString builtInFolder = ":/manifests";

const QStringList requestKeys = {"if",   "method", "path",    "params", "headers", "body",
                                 "form", "reply",  "records", "shape",  "errors"};
const QStringList pagedKeys =
    requestKeys + QStringList{"before", "each", "stop", "paging", "window", "earliest", "cap", "on_cap"};
const QStringList callKeys = pagedKeys + QStringList{"on", "deleted", "raw", "keep"};
const QStringList inheritedKeys = [] {
    QStringList keys = callKeys;
    keys.removeOne("before"); // an object's are made once, not for each call
    return keys;
}();
const QStringList objectKeys =
    callKeys + QStringList{"name",        "label",    "key",      "cursor",  "changes",   "deletes",
                           "incremental", "sweep",    "lookback", "expires", "filter",    "nested",
                           "types",       "describe", "with",     "calls",   "any_cursor"};
const QStringList topKeys = {"format",   "extends",    "label",    "summary", "icon",    "guide",
                             "proof",    "proof_note", "settings", "url",     "account", "auth",
                             "headers",  "params",     "rate",     "define",  "errors",  "check",
                             "defaults", "objects",    "catalog",  "shared"};

std::vector<ErrorRule> readErrors(const Section& owner) {
    std::vector<ErrorRule> rules;
    for (const YamlValue& item : owner.items("errors")) {
        const Section rule(item, {"when", "action", "message", "remedy", "wait"});
        rule.require("when");
        rules.push_back({rule.code("when"),
                         rule.choice<ErrorRule::Action>(
                             "action", {"fail", "retry", "sign_in", "empty", "expired", "split"}),
                         rule.code("message"), rule.text("remedy"), rule.code("wait")});
    }
    return rules;
}

Paging readPaging(const YamlValue& value) {
    const Section keys(value,
                       {"type", "param", "size", "size_param", "start", "step", "next", "more", "total"});
    const auto type = Paging::Type(keys.require("type").choice({"none", "offset", "page", "token", "link"}));
    if (type == Paging::Type::Token)
        keys.require("next");
    const bool stepsBySize = keys.choice<bool>("step", {"records", "size"});
    if (stepsBySize || keys.find("size_param"))
        keys.require("size").number(1, 1'000'000'000);
    return {.type = type,
            .param = keys.text("param"),
            .sizeParam = keys.text("size_param"),
            .size = keys.number("size"),
            .start = keys.number("start", type == Paging::Type::Page ? unknownStart : 0),
            .stepsBySize = stepsBySize,
            .next = keys.code("next"),
            .more = keys.code("more"),
            .total = keys.code("total")};
}

/// Reads calls and objects, which share the manifest's defaults.
struct Reader {
    Section defaults;

    /// The defaults are about the records of objects, so they do not go for single requests.
    std::vector<Call> before(const Section& owner, int depth) const {
        std::vector<Call> calls;
        for (const YamlValue& item : owner.items("before")) {
            const Section keys(item, requestKeys + QStringList{"name", "until"});
            keys.require("name");
            calls.push_back(call(keys, depth + 1));
        }
        return calls;
    }

    Call call(const Section& keys, int depth = 0) const {
        Call call{.on = keys.choice<Call::On>("on", {"both", "whole", "changes"}),
                  .condition = keys.code("if"),
                  .before = before(keys, depth),
                  .name = keys.text("name"),
                  .until = keys.code("until"),
                  .values = keys.code("values"),
                  .id = keys.code("id"),
                  .method = keys.code("method"),
                  .path = keys.code("path"),
                  .params = keys.codes("params"),
                  .headers = keys.codes("headers"),
                  .body = keys.code("body"),
                  .form = keys.codes("form"),
                  .format = keys.choice<Call::Format>("reply", {"auto", "json", "xml", "csv"}),
                  .records = keys.code("records"),
                  .stop = keys.code("stop"),
                  .deleted = keys.code("deleted"),
                  .shape = keys.code("shape"),
                  .isRaw = keys.flag("raw"),
                  .window = keys.duration("window"),
                  .earliest = QDate::fromString(keys.text("earliest"), Qt::ISODate),
                  .cap = keys.number("cap"),
                  .onCap = keys.choice<Call::OnCap>("on_cap", {"incomplete", "split", "restart", "expired"}),
                  .keep = keys.code("keep"),
                  .errors = readErrors(keys)};
        if (const auto paging = keys.find("paging"))
            call.paging = readPaging(*paging);
        if ((call.window.count() > 0 || keys.find("earliest")) && !call.earliest.isValid())
            keys.require("earliest")
                .fail(Text::tr("\"%1\" must be a date, such as 2020-01-01.").arg("earliest"));
        if (const auto each = keys.find("each")) {
            if (depth >= deepestCall)
                each->fail(Text::tr("Calls may be nested %1 deep.").arg(deepestCall));
            call.each = std::make_shared<Call>(this->call(
                Section(*each, pagedKeys + QStringList{"values", "id"}).backedBy(forLists()), depth + 1));
        }
        return call;
    }

    /// What a list of parents has in common with any other list.
    Section forLists() const {
        return defaults.only({"method", "headers", "params", "reply", "records", "paging", "errors"});
    }

    ObjectSpec object(const YamlValue& value) const {
        const Section keys = Section(value, objectKeys).backedBy(defaults);
        ObjectSpec object{.name = keys.text("name"),
                          .label = keys.text("label"),
                          .cursor = keys.text("cursor"),
                          .changes = keys.text("changes"),
                          .deletes = keys.text("deletes"),
                          .incremental = keys.code("incremental"),
                          .takesAnyCursor = keys.flag("any_cursor"),
                          .sweeps = keys.flag("sweep"),
                          .lookback = keys.duration("lookback"),
                          .expires = keys.duration("expires"),
                          .filter = keys.text("filter"),
                          .nested = keys.choice<bool>("nested", {"json", "flatten"}) ? "flatten" : "json",
                          .before = before(keys, 0)};
        if (const auto key = keys.find("key"))
            object.key = key->texts();
        for (const auto& [name, type] : keys.codes("types")) {
            if (!chosenType(type.text))
                throw Error(ErrorKind::Invalid, chosenTypeProblem(type.text), {}, type.place);
            object.types[name] = type.text;
        }
        if (const auto describe = keys.find("describe"))
            object.describe = call(Section(*describe, pagedKeys + QStringList{"values"}));
        if (const auto with = keys.find("with"))
            object.with = jsonOf(*with).dump();
        const Section shared = keys.only(inheritedKeys);
        for (const YamlValue& item : keys.items("calls"))
            object.calls.push_back(call(Section(item, callKeys).backedBy(shared)));
        if (object.calls.empty())
            object.calls.push_back(call(shared));
        if (object.calls.front().isRaw) {
            object.key = QStringList{"id"};
            object.cursor.clear();
            object.types["payload"] = "text";
        }
        return object;
    }

    static Json jsonOf(const YamlValue& value, int depth = 0) {
        if (depth > deepestCall)
            value.fail(Text::tr("\"%1\" is nested too deeply.").arg(value.key()));
        if (value.isMap()) {
            QMap<QString, Json> members;
            for (const YamlValue& entry : Section(value, {}).entries())
                members[entry.key()] = jsonOf(entry, depth + 1);
            return Json::object(members);
        }
        if (value.isList()) {
            std::vector<Json> items;
            for (const YamlValue& item : value.items())
                items.push_back(jsonOf(item, depth + 1));
            return Json::array(items);
        }
        const Json text = value.isNull() ? Json() : Json::string(value.text());
        return value.isPlain() ? Json::parse(value.text().toStdString()).value_or(text) : text;
    }
};

void readSetting(const YamlValue& value, Manifest& manifest) {
    using Input = Setting::Input;
    const Section keys(value, {"key", "label", "input", "required", "default", "choices", "help", "example",
                               "advanced", "pattern", "while"});
    const QString key = keys.require("key").text();
    constexpr std::array inputs = {Input::Text, Input::Secret, Input::File, Input::Choice};
    Setting setting{.key = key,
                    .label = keys.require("label").text(),
                    .input = inputs.at(keys.choice<size_t>("input", {"text", "secret", "file", "choice"})),
                    .required = keys.flag("required"),
                    .help = keys.text("help"),
                    .example = keys.text(keys.find("example") ? "example" : "default"),
                    .advanced = keys.flag("advanced")};
    manifest.defaults[key] = keys.text("default");
    if (setting.input == Input::Choice) {
        setting.choices = keys.require("choices").texts();
        if (setting.choices.removeOne(keys.text("default")))
            setting.choices.prepend(keys.text("default"));
        manifest.defaults[key] = setting.choices.value(0);
    }
    if (const auto pattern = keys.find("pattern")) {
        if (!QRegularExpression(pattern->text()).isValid())
            pattern->fail(Text::tr("\"%1\" is not a valid regular expression.").arg(pattern->key()));
        manifest.patterns[key] = pattern->text();
    }
    for (const auto& [other, pattern] : keys.codes("while"))
        manifest.connector.conditions.push_back({{key}, other, pattern.text});
    manifest.connector.settings.push_back(setting);
}

QByteArray contentsOf(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Error(ErrorKind::Invalid,
                    Text::tr("The manifest %1 cannot be read: %2.").arg(path, file.errorString()));
    if (file.size() > mostManifestBytes)
        throw Error(ErrorKind::Invalid, Text::tr("The manifest %1 is larger than a megabyte.").arg(path));
    return file.readAll();
}

QByteArray builtInText(const QString& type) {
    return contentsOf(builtInFolder + '/' + type + ".yaml");
}

Section builtIn(const QString& type) {
    return {YamlValue::parse(builtInText(type), type + ".yaml"), topKeys};
}

Manifest readManifest(const Section& own) {
    const YamlValue format = own.require("format");
    if (format.number(1, 1'000'000) > manifestFormat)
        format.fail(Text::tr("This manifest is for a newer Penstock."), Text::tr("Upgrade Penstock."));
    const std::optional<YamlValue> extends = own.find("extends");
    const Section base = extends ? builtIn(builtInTypes().at(extends->choice(builtInTypes()))) : Section();
    const Section top = own.backedBy(base);
    const auto merged = [&](const QString& key, const QStringList& keys) {
        const auto of = [&](const Section& owner) {
            const std::optional<YamlValue> map = owner.find(key);
            return map ? Section(*map, keys) : Section();
        };
        return of(own).backedBy(of(base));
    };

    Manifest manifest{.connector = {.label = top.text("label"),
                                    .summary = top.text("summary"),
                                    .icon = top.text("icon"),
                                    .guide = top.text("guide"),
                                    .proof = top.choice<bool>("proof", {"documentation", "spec"})
                                                 ? Proof::Spec
                                                 : Proof::Documentation,
                                    .proofNote = top.text("proof_note")},
                      .url = top.code("url"),
                      .account = top.code("account"),
                      .auth = top.codes("auth"),
                      .params = top.codes("params"),
                      .rate = top.text("rate").toDouble(),
                      .definitions = base.text("define") + '\n' + own.text("define"),
                      .errors = readErrors(own)};
    if (top.find("rate") && !(manifest.rate > 0))
        top.require("rate").fail(Text::tr("\"%1\" must be a number above zero.").arg("rate"));
    for (const YamlValue& header : merged("headers", {}).entries())
        manifest.headers.emplace_back(header.key(), Code{header.text(), header.place()});
    std::ranges::copy(readErrors(base), std::back_inserter(manifest.errors));
    for (const YamlValue& setting : top.items("settings"))
        readSetting(setting, manifest);

    const Reader reader{merged("defaults", objectKeys)};
    if (const auto check = top.find("check"))
        manifest.check = reader.call(Section(*check, requestKeys + QStringList{"before"}));
    for (const YamlValue& item : top.items("objects")) {
        const QString name = Section(item, {}).require("name").text();
        if (std::ranges::count(manifest.objects, name, &ObjectSpec::name) > 0)
            item.fail(Text::tr("There are two objects named \"%1\".").arg(name));
        manifest.objects.push_back(reader.object(item));
    }
    for (const YamlValue& item : top.items("catalog")) {
        const Section keys(item, pagedKeys + QStringList{"values", "object"});
        manifest.catalog.push_back({reader.call(keys), reader.object(keys.require("object"))});
    }
    return manifest;
}

} // namespace

Manifest parseManifest(const QByteArray& text, const QString& file) {
    const YamlValue root = YamlValue::parse(text, file);
    if (!root.isMap())
        root.fail(Text::tr("This is not a manifest."));
    return readManifest({root, topKeys});
}

Manifest loadManifest(const QString& path) {
    return parseManifest(contentsOf(path), path);
}

QStringList builtInTypes() {
    return QDir(builtInFolder).entryList({"*.yaml"}, QDir::Files, QDir::Name).replaceInStrings(".yaml", "");
}

bool builtInMentions(const QString& type, const QString& key) {
    return builtInText(type).contains("key: " + key.toUtf8());
}

Manifest builtInManifest(const QString& type) {
    Manifest manifest = readManifest(builtIn(type));
    manifest.connector.type = type;
    return manifest;
}

} // namespace penstock::http
