#include "engine/script/given.h"

#include "engine/script/mistake_text.h"

#include <yaml-cpp/yaml.h>

#include <algorithm>

namespace penstock::script {
namespace {

/// Each node is tagged with the position of its span in `spans`.
YAML::Node nodeOf(const Given& given, std::vector<TextSpan>& spans) {
    YAML::Node node = given.shape == Given::Shape::Text   ? YAML::Node(given.text.toStdString())
                      : given.shape == Given::Shape::List ? YAML::Node(YAML::NodeType::Sequence)
                                                          : YAML::Node(YAML::NodeType::Map);
    node.SetTag(std::to_string(spans.size()));
    spans.push_back(given.span);
    for (const Given& part : given.parts) {
        const YAML::Node value = nodeOf(part, spans);
        if (given.shape == Given::Shape::List) {
            node.push_back(value);
        } else {
            YAML::Node key(part.key.toStdString());
            key.SetTag(value.Tag());
            node.force_insert(key, value);
        }
    }
    return node;
}

} // namespace

Given Given::ofText(const QString& key, const QString& text, TextSpan span) {
    return {key, span, Shape::Text, text};
}

Given Given::ofList(const QString& key, const QStringList& texts, TextSpan span) {
    Given list{key, span, Shape::List};
    for (const QString& text : texts)
        list.add({}, text, span);
    return list;
}

const Given* Given::find(const QString& partKey) const {
    const auto found = std::ranges::find(parts, partKey, &Given::key);
    return found == parts.end() ? nullptr : &*found;
}

void Given::add(const QString& partKey, const QString& partText, TextSpan partSpan) {
    parts.push_back(ofText(partKey, partText, partSpan));
}

void Given::addAll(const Given& other) {
    parts.insert(parts.end(), other.parts.begin(), other.parts.end());
}

void Given::read(const std::function<void(const YamlValue&)>& reader) const {
    std::vector<TextSpan> spans;
    try {
        reader(YamlValue::ofTagged(nodeOf(*this, spans), key));
    } catch (const YamlValue::Refusal& refusal) {
        const TextSpan place = spans.at(size_t(refusal.tag));
        if (refusal.isAboutShape)
            throw ScriptMistake{
                place, refusal.message,
                Text::tr(
                    "Write settings as (key = value, …), a list as ('a', 'b'), and one value without brackets.")};
        throw refusal.remedy.isEmpty() ? mistakeOf(place, refusal.message)
                                       : ScriptMistake{place, refusal.message, refusal.remedy};
    }
}

} // namespace penstock::script
