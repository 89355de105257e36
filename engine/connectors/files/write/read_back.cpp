#include "engine/connectors/files/write/read_back.h"

#include "engine/connectors/files/write/decoders.h"
#include "engine/connectors/files/write/parts.h"
#include "engine/connectors/sql/read_back.h"
#include "engine/core/temporary_folder.h"

namespace penstock::files {
namespace {

struct Reading {
    std::function<Batch()> (*decode)(const Decoding&);
    LiveRows::Spell spell;
};

Reading readingOf(const OutputFormat& format) {
    static const QMap<QString, Reading> readings = {{"parquet", {decodeParquet, nullptr}},
                                                    {"csv", {decodeCsv, spellPlainly}},
                                                    {"jsonl", {decodeJsonLines, spellAsJson}},
                                                    {"xml", {decodeXml, spellPlainly}}};
    return readings.value(format.name);
}

/// The rows of the files, one after another.
std::function<Batch()> rowsOf(Place& place, QStringList paths, const Reading& reading, Decoding decoding) {
    return
        [&place, paths = std::move(paths), decode = reading.decode, decoding = std::move(decoding),
         scratch = std::make_shared<TemporaryFolder>(), next = std::function<Batch()>()]() mutable -> Batch {
            for (; !paths.isEmpty(); paths.removeFirst()) {
                try {
                    if (!next) {
                        decoding.path = place.fetch(paths.first(), scratch->filePath("part"));
                        next = decode(decoding);
                    }
                    if (Batch batch = next())
                        return batch;
                } catch (const Error& error) {
                    throw error.within(paths.first());
                }
                next = nullptr;
            }
            return nullptr;
        };
}

} // namespace

LiveRows liveRows(Place& place, const WriteOptions& options, const Landing& landing,
                  const QStringList& fields, const QStringList& hashed) {
    const Manifest manifest = manifestFromJson(landing.detail["manifest"].toObject());
    if (landing.select.isEmpty())
        return {};
    if (options.ignoresMissing)
        throw Error(ErrorKind::Failed,
                    Text::tr("This destination's files may be taken away, so they cannot be compared."));
    if (manifest.unfinished || manifest.layout != options.layout())
        throw Error(ErrorKind::Failed,
                    manifest.unfinished ? Text::tr("The last sync did not finish publishing its files.")
                                        : Text::tr("The files were written with other settings."),
                    Text::tr("Sync, then verify again."));

    const Reading reading = readingOf(options.format);
    LiveRows live{.spell = reading.spell, .hasVersions = true};
    Decoding decoding{.spreadsheet = options.spreadsheet};
    for (const sql::Column& column : sql::columnsHolding(manifest.state, fields, hashed)) {
        live.fields.push_back({column.field, column.type});
        decoding.columns.push_back({column.name, column.type});
    }
    Fields given = live.fields;
    for (Fields* list : {&given, &decoding.columns})
        list->insert(list->end(), {{deletedColumn, {Kind::Boolean}}, {sequenceColumn, {Kind::Int64}}});

    const QMap<QString, qint64> sizes =
        ManifestStore(place, landing.detail["path"].toString(), {}).present(manifest);
    QStringList paths;
    for (const Manifest::File& file : manifest.files) {
        if (sizes.contains(file.path))
            paths << file.path;
        if (sizes.value(file.path, -1) != file.size && live.damage.isEmpty())
            live.damage = Text::tr("The file %1 was removed or changed after it was written.").arg(file.path);
    }
    live.read = [&place, paths, reading, decoding, given = live.spell ? decodedAsText(given) : given] {
        return BatchStream{given, rowsOf(place, paths, reading, decoding)};
    };
    return live;
}

} // namespace penstock::files
