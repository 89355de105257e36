#include "engine/core/column_builder.h"
#include "engine/core/value_text.h"
#include "engine/steps/stage.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

namespace penstock::steps {
namespace {

constexpr size_t deepestNesting = 1000;

/// A name without a prefix matches under any.
bool isNamed(QStringView qualified, const QString& name) {
    return qualified == name || qualified.mid(qualified.indexOf(':') + 1) == name;
}

/// Follows one path through a document, to its first match.
class Search {
public:
    explicit Search(const QString& written) {
        static const QRegularExpression part(
            R"(\A(@?)([^\s/\[\]@()*=.][^\s/\[\]@()*=]*)(?:\[([1-9]\d{0,8})\])?\z)");
        static const QRegularExpression extras(R"(\A/|/text\(\)\z)");
        for (const QString& text : written.trimmed().remove(extras).split('/')) {
            const auto match = part.match(text);
            const bool isAttribute = match.capturedLength(1) > 0;
            if (!match.hasMatch() || !m_attribute.isEmpty() ||
                (isAttribute && (m_levels.empty() || match.hasCaptured(3))))
                throw Error(ErrorKind::Invalid,
                            Text::tr("\"%1\" is not a path that Penstock can follow.").arg(written),
                            Text::tr("Write it like /order/customer/name, /order/item[2] or /order/@id."));
            if (isAttribute)
                m_attribute = match.captured(2);
            else
                m_levels.push_back({match.captured(2), match.captured(3).toInt()});
        }
    }

    void restart() {
        m_matched = 0;
        m_levels.front().seen = 0;
        m_isDone = false;
        value.reset();
    }

    /// `depth` counts the elements around this one.
    void enter(const QXmlStreamReader& reader, size_t depth) {
        if (m_isDone || depth != m_matched || depth == m_levels.size())
            return;
        Level& level = m_levels[depth];
        if (!isNamed(reader.qualifiedName(), level.name) ||
            (++level.seen != level.wanted && level.wanted > 0))
            return;
        if (++m_matched < m_levels.size()) {
            m_levels[m_matched].seen = 0;
        } else if (m_attribute.isEmpty()) {
            value.emplace();
        } else {
            for (const QXmlStreamAttribute& attribute : reader.attributes()) {
                if (!m_isDone && isNamed(attribute.qualifiedName(), m_attribute)) {
                    value = attribute.value().toString();
                    m_isDone = true;
                }
            }
        }
    }

    void read(QStringView text) {
        if (value && !m_isDone)
            *value += text;
    }

    void leave(size_t depth) {
        if (depth >= m_matched)
            return;
        m_matched = depth;
        m_isDone = value.has_value();
    }

    std::optional<QString> value;

private:
    struct Level {
        QString name;
        int wanted = 0; ///< which of the elements of that name, from 1; 0 is any
        int seen = 0;
    };

    std::vector<Level> m_levels;
    QString m_attribute;
    size_t m_matched = 0;
    bool m_isDone = false;
};

/// Returns what is wrong with the document, if anything.
QString search(QXmlStreamReader& reader, std::vector<Search>& searches, bool isSecret) {
    reader.setNamespaceProcessing(false);
    for (size_t depth = 0; !reader.atEnd();) {
        const QXmlStreamReader::TokenType token = reader.readNext();
        if ((token == QXmlStreamReader::DTD && !reader.entityDeclarations().isEmpty()) ||
            token == QXmlStreamReader::EntityReference)
            return Text::tr("The XML has entities of its own, which Penstock does not expand.");
        depth -= token == QXmlStreamReader::EndElement ? 1 : 0;
        for (Search& path : searches) {
            if (token == QXmlStreamReader::StartElement)
                path.enter(reader, depth);
            else if (token == QXmlStreamReader::Characters)
                path.read(reader.text());
            else if (token == QXmlStreamReader::EndElement)
                path.leave(depth);
        }
        if (token == QXmlStreamReader::StartElement && ++depth > deepestNesting)
            return Text::tr("The XML is nested more than %1 deep.").arg(deepestNesting);
    }
    if (!reader.hasError())
        return {};
    return isSecret ? Text::tr("The value is not valid XML.")
                    : Text::tr("The value is not valid XML: %1").arg(reader.errorString());
}

} // namespace

BatchStream withXmlValues(const Stage& stage, BatchStream input) {
    const Fields before = input.fields;
    const int position = columnAt(before, stage.step.columns.value(0));
    Fields fields = before;
    std::vector<int> positions;
    std::vector<Search> searches;
    for (const auto& [name, path] : stage.step.pairs) {
        positions.push_back(assign(fields, {name, {Kind::Text}}));
        searches.emplace_back(path);
    }
    auto map = [=, set = columnSetter(fields, positions)](const Batch& page, qint64 firstRow) mutable {
        const Type& type = before[position].type;
        const ColumnView column = viewsOf(page, {position}).front();
        std::vector<ColumnBuilder> values;
        while (values.size() < searches.size())
            values.emplace_back(arrowType({Kind::Text}));
        for (int64_t row = 0; row < rowCount(page); ++row) {
            std::ranges::for_each(searches, &Search::restart);
            // Bytes say how they are encoded. Text has been decoded already, whatever it says.
            QXmlStreamReader reader;
            const bool isBytes = type.kind == Kind::Binary && !type.array && !column.isNull(row);
            const QString text =
                isBytes ? QString() : QString::fromStdString(valueText(type, column, row)).trimmed();
            isBytes ? reader.addData(QByteArrayView(column.bytes(row)).toByteArray()) : reader.addData(text);
            const bool isEmpty = isBytes ? column.bytes(row).empty() : text.isEmpty();
            if (const QString problem = isEmpty ? QString() : search(reader, searches, stage.host().isSecret);
                !problem.isEmpty())
                throw Error(ErrorKind::Failed, problem,
                            Text::tr("Mend it in the source, or filter the row out first."),
                            placeOf(before[position].name, stage.rowName(before, page, row, firstRow)));
            for (size_t i = 0; i < searches.size(); ++i)
                searches[i].value ? values[i].appendBytes(searches[i].value->toStdString())
                                  : values[i].appendNull();
        }
        Columns columns;
        for (ColumnBuilder& builder : values)
            columns.push_back(builder.finish());
        return set(page, columns);
    };
    return mapped(std::move(input), fields, std::move(map));
}

} // namespace penstock::steps
