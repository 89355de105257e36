#include "tests/files/format_samples.h"

#include <QTemporaryDir>
#include <QTest>

#include <minizip/mz.h>
#include <minizip/mz_strm.h>
#include <minizip/mz_zip.h>
#include <minizip/mz_zip_rw.h>

namespace penstock::test {
namespace {

QString spelled(const files::Cell& cell) {
    QString text = QString::fromUtf8(cell.text);
    switch (cell.form) {
    case files::Cell::Form::Null: return "~";
    case files::Cell::Form::Plain: return '<' + text + '>';
    case files::Cell::Form::String: return '"' + text + '"';
    default: return text;
    }
}

} // namespace

files::FileInput sampleFile(const QString& name, const QByteArray& bytes, const Settings& settings) {
    static const QTemporaryDir folder;
    QFile file(folder.filePath(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("Cannot write a sample file");
    return {name, file.fileName(), settings};
}

QByteArray zipOf(const QMap<QString, QByteArray>& parts) {
    QFile file(sampleFile("parts.zip", {}).path);
    void* zip = mz_zip_writer_create();
    bool ok = mz_zip_writer_open_file(zip, qPrintable(file.fileName()), 0, 0) == MZ_OK;
    for (const auto [name, bytes] : parts.asKeyValueRange()) {
        const QByteArray path = name.toUtf8();
        mz_zip_file entry{};
        entry.filename = path.constData();
        entry.compression_method = MZ_COMPRESS_METHOD_DEFLATE;
        entry.zip64 = MZ_ZIP64_DISABLE;
        ok = ok && mz_zip_writer_add_buffer(zip, bytes.constData(), int32_t(bytes.size()), &entry) == MZ_OK;
    }
    ok = ok && mz_zip_writer_close(zip) == MZ_OK;
    mz_zip_writer_delete(&zip);
    if (!ok || !file.open(QIODevice::ReadOnly))
        qFatal("Cannot write a zip file");
    return file.readAll();
}

QString tableOf(std::unique_ptr<files::CellReader> (*open)(const files::FileInput&),
                const files::FileInput& file) {
    try {
        const auto reader = open(file);
        QStringList rows;
        QStringList bad;
        for (files::Page page; reader->next(page);) {
            for (size_t row = 0; row < page.lines.size(); ++row) {
                QStringList cells;
                for (const auto& column : page.columns)
                    cells << spelled(column.at(row));
                rows << QString::number(page.lines[row]) + ": " + cells.join('|');
            }
            for (const files::BadRow& row : page.badRows)
                bad << "bad " + QString::number(row.line) + ": " + row.reason;
        }
        return (QStringList{reader->columns().join('|')} + rows + bad).join('\n');
    } catch (const Error& error) {
        return "error: " + error.text();
    }
}

} // namespace penstock::test

int main(int argc, char** argv) {
    using namespace penstock::test;
    const QCoreApplication application(argc, argv);
    int failures = 0;
    for (const auto make : {jsonXmlTest, workbookTest, parquetTest})
        failures += QTest::qExec(make().get(), argc, argv);
    return failures == 0 ? 0 : 1;
}
