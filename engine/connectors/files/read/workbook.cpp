#include "engine/connectors/files/read/workbook.h"

#include "engine/connectors/files/read/byte_source.h"
#include "engine/connectors/files/read/reading.h"
#include "engine/core/value_text.h"

#include <minizip/mz.h>
#include <minizip/mz_strm.h>
#include <minizip/mz_zip.h>
#include <minizip/mz_zip_rw.h>

#include <algorithm>
#include <cmath>

namespace penstock::files {
namespace {

Error tooLarge(const QString& place) {
    return documentTooLarge(place, Text::tr("Save the sheet as CSV, which may have any size."));
}

/// A reader that stands at `part`, or null if there is no such part.
std::shared_ptr<void> locate(const std::string& bytes, const QString& part, const QString& place) {
    std::shared_ptr<void> zip(mz_zip_reader_create(), [](void* handle) {
        mz_zip_reader_entry_close(handle); // or a part that was not read to its end would leak its hash
        mz_zip_reader_delete(&handle);
    });
    mz_zip_reader_set_recover(zip.get(), 0);
    if (mz_zip_reader_open_buffer(zip.get(), reinterpret_cast<const uint8_t*>(bytes.data()),
                                  int32_t(bytes.size()), 0) != MZ_OK)
        throw damagedWorkbook(place);
    const int32_t result = mz_zip_reader_locate_entry(zip.get(), part.toUtf8().constData(), 1);
    if (result != MZ_OK && result != MZ_END_OF_LIST)
        throw damagedWorkbook(place);
    return result == MZ_OK ? zip : nullptr;
}

} // namespace

Archive::Archive(const FileInput& file) : m_file(file) {
    ByteSource source(m_file, ByteSource::Form::Raw);
    if (!source.readMore(m_bytes))
        throw emptyFile(file.name);
    if (m_bytes.starts_with("\xD0\xCF\x11\xE0"))
        throw Error(
            ErrorKind::Failed, Text::tr("This workbook is in the old .xls format, or has a password."),
            Text::tr(
                "Save it as .xlsx without a password, and move this file away or narrow the object's \"match\"."),
            file.name);
    if (!m_bytes.starts_with("PK"))
        throw Error(ErrorKind::Failed, Text::tr("This is not an .xlsx or .ods workbook."),
                    Text::tr("Save it as one, or set \"format\" to what it is."), file.name);
    while (source.readMore(m_bytes)) {
        if (m_bytes.size() > maxDocumentBytes)
            throw tooLarge(file.name);
    }
}

bool Archive::has(const QString& part) const {
    return locate(m_bytes, part, m_file.name) != nullptr;
}

std::unique_ptr<XmlStream> Archive::open(const QString& part) const {
    FileInput inner = m_file;
    inner.name += ", " + part;
    const std::shared_ptr<void> zip = locate(m_bytes, part, inner.name);
    mz_zip_file* entry = nullptr;
    if (!zip || mz_zip_reader_entry_get_info(zip.get(), &entry) != MZ_OK)
        throw damagedWorkbook(inner.name);
    int64_t left = entry->uncompressed_size;
    if (size_t(left) > maxDocumentBytes)
        throw tooLarge(inner.name);
    if (mz_zip_reader_entry_open(zip.get()) != MZ_OK)
        throw damagedWorkbook(inner.name);
    return std::make_unique<XmlStream>(inner, [zip, left, place = inner.name](std::string& bytes) mutable {
        constexpr int32_t step = 1 << 16;
        const size_t before = bytes.size();
        bytes.resize(before + step);
        const int32_t count = mz_zip_reader_entry_read(zip.get(), bytes.data() + before, step);
        left -= count;
        if (count < 0 || left < 0 ||
            (count == 0 && (left > 0 || mz_zip_reader_entry_close(zip.get()) != MZ_OK)))
            throw damagedWorkbook(place);
        bytes.resize(before + size_t(count));
        return count > 0;
    });
}

Error damagedWorkbook(const QString& place) {
    return {ErrorKind::Failed, Text::tr("The workbook is damaged or incomplete."),
            Text::tr("Open it in a spreadsheet program and save it again."), place};
}

std::string shortestNumber(const QString& stored, const XmlStream& xml) {
    bool isNumber = false;
    const double value = stored.toDouble(&isNumber);
    if (!isNumber || !std::isfinite(value))
        throw damagedWorkbook(xml.place());
    // Some programs store whole numbers that have more digits than a double.
    const QStringView digits = QStringView(stored).mid(value < 0 ? 1 : 0);
    if (!digits.startsWith('0') && std::ranges::all_of(digits, [](QChar letter) { return letter.isDigit(); }))
        return stored.toStdString();
    return floatText(value == 0 ? 0 : value);
}

int columnNumber(QStringView reference) {
    constexpr int letters = 26;
    int number = 0;
    for (const QChar letter : reference.left(4)) {
        if (!letter.isLetter())
            break;
        number = number * letters + (letter.toUpper().unicode() - 'A' + 1) % (letters + 1);
    }
    return number;
}

} // namespace penstock::files
