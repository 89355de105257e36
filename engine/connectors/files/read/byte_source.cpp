#include "engine/connectors/files/read/byte_source.h"

#include "engine/connectors/files/read/limits.h"
#include "engine/connectors/files/read/sealed_copy.h"
#include "engine/core/arrow_status.h"

#include <QStringDecoder>

#include <arrow/buffer.h>
#include <arrow/io/compressed.h>
#include <arrow/io/file.h>
#include <arrow/io/memory.h>
#include <arrow/util/compression.h>

#include <algorithm>
#include <array>
#include <bit>

namespace penstock::files {
namespace {

constexpr qint64 pieceBytes = qint64(1) << 20;

/// The bytes at the end that begin a UTF-8 character but do not finish it.
size_t unfinished(std::string_view text) {
    for (size_t back = 1; back <= std::min<size_t>(3, text.size()); ++back) {
        const auto byte = uint8_t(text[text.size() - back]);
        if (byte < 0x80)
            return 0;
        if (byte >= 0xC0)
            return size_t(std::countl_one(byte)) > back ? back : 0;
    }
    return 0;
}

template <class T>
T checked(const FileInput& file, arrow::Result<T> result) {
    if (!result.ok())
        throw Error(
            ErrorKind::Failed,
            Text::tr("The file cannot be read: %1.").arg(QString::fromStdString(result.status().message())),
            Text::tr("If it is damaged or cut short, replace it."), file.name);
    return result.MoveValueUnsafe();
}

} // namespace

std::shared_ptr<arrow::io::RandomAccessFile> openBytes(const FileInput& file) {
    if (file.download)
        return file.download->open();
    if (file.contents)
        return std::make_shared<arrow::io::BufferReader>(
            arrow::Buffer::Wrap(file.contents->constData(), file.contents->size()));
    return checked(file, arrow::io::ReadableFile::Open(file.path.toStdString()));
}

struct ByteSource::State {
    FileInput file;
    Form form;
    std::unique_ptr<arrow::util::Codec> codec;
    std::shared_ptr<arrow::io::InputStream> input;
    qint64 allowed = 0;
    qint64 total = 0;
    bool started = false;
    std::optional<QStringDecoder> decoder;
    std::string carried;
    std::function<bool(std::string&)> records;

    std::shared_ptr<arrow::Buffer> readRaw() {
        throwIfCanceled(file.stop);
        auto piece = checked(file, input->Read(codec ? pieceBytes : std::min(pieceBytes, allowed - total)));
        total += piece->size();
        if (total > allowed)
            throw Error(
                ErrorKind::Failed,
                Text::tr("The file unpacks to over %1 times its size, which is more than Penstock takes.")
                    .arg(maxExpansion),
                Text::tr("If that is right, unpack it first."), file.name);
        return piece;
    }

    void chooseEncoding(std::string_view& start) {
        const QString name = file.settings["encoding"];
        const auto marked = QStringConverter::encodingForData(QByteArrayView(start));
        if (marked == QStringConverter::Utf8)
            start.remove_prefix(3);
        else if (marked)
            decoder.emplace(*marked);
        else if (!name.isEmpty())
            decoder.emplace(name.toUtf8().constData());
        if (decoder && !decoder->isValid())
            requireEncoding(name);
    }

    /// Reads the file again to find the line, so that counting lines costs nothing until then.
    [[noreturn]] void failEncoding() const {
        qint64 line = 1;
        ByteSource again(file, Form::Raw);
        for (std::string bytes; !decoder && again.readMore(bytes);) {
            size_t start = 0;
            for (size_t end = 0; (end = bytes.find('\n', start)) != std::string::npos;
                 start = end + 1, ++line) {
                if (!isText(std::string_view(bytes).substr(start, end - start)))
                    failEncoding(file.at(line));
            }
            bytes.erase(0, start);
        }
        failEncoding(decoder ? file.name : file.at(line));
    }

    [[noreturn]] void failEncoding(const QString& place) const {
        throw Error(
            ErrorKind::Failed,
            decoder ? Text::tr("The file has bytes that are not of its encoding.")
                    : Text::tr("The file has bytes that are not UTF-8 text, or NUL bytes."),
            Text::tr(
                "Save it as UTF-8, or set the object's \"encoding\", such as windows-1252 for a file from Excel."),
            place);
    }

    /// NUL bytes are the mark of UTF-16 that does not say so, or of a file that is no text at all.
    static bool isText(std::string_view bytes) {
        return QByteArrayView(bytes).isValidUtf8() && bytes.find('\0') == std::string_view::npos;
    }
};

ByteSource::ByteSource(const FileInput& file, Form form)
    : m_state(std::make_unique<State>(State{file, form})) {
    State& state = *m_state;
    if (file.records) {
        state.records = file.records->open();
        return;
    }
    const std::shared_ptr<arrow::io::RandomAccessFile> raw = openBytes(state.file);
    state.input = raw;
    state.allowed = checked(file, raw->GetSize());
    std::array<char, 4> mark{};
    checked(file, raw->ReadAt(0, std::min<qint64>(mark.size(), state.allowed), mark.data()));
    must(raw->Seek(0));
    const std::string_view start(mark.data(), mark.size());
    const bool isGzip = start.starts_with("\x1F\x8B");
    if (isGzip || start == "\x28\xB5\x2F\xFD") {
        state.codec =
            must(arrow::util::Codec::Create(isGzip ? arrow::Compression::GZIP : arrow::Compression::ZSTD));
        state.input = checked(file, arrow::io::CompressedInputStream::Make(state.codec.get(), raw));
        state.allowed = maxUnpackedBytes(state.allowed);
    }
}

ByteSource::~ByteSource() = default;

bool ByteSource::readMore(std::string& bytes) {
    State& state = *m_state;
    if (state.records)
        return state.records(bytes);
    for (const size_t before = bytes.size(); bytes.size() == before;) {
        const auto buffer = state.readRaw();
        std::string_view piece(*buffer);
        if (piece.empty()) {
            if (!state.carried.empty())
                state.failEncoding();
            return false;
        }
        if (state.form == Form::Text && !std::exchange(state.started, true))
            state.chooseEncoding(piece);
        if (state.form == Form::Raw) {
            bytes += piece;
        } else if (state.decoder) {
            bytes += QString(state.decoder->decode(QByteArrayView(piece))).toStdString();
            if (state.decoder->hasError())
                state.failEncoding();
        } else {
            bytes.append(state.carried).append(piece);
            const size_t end = bytes.size() - unfinished(std::string_view(bytes).substr(before));
            state.carried = bytes.substr(end);
            bytes.resize(end);
            if (!State::isText(std::string_view(bytes).substr(before)))
                state.failEncoding();
        }
    }
    return true;
}

void requireEncoding(const QString& name) {
    if (!QStringDecoder(name.toUtf8().constData()).isValid())
        throw Error(ErrorKind::Failed, Text::tr("The encoding \"%1\" is unknown.").arg(name),
                    Text::tr("Use a name such as windows-1252 or utf-16le."));
}

} // namespace penstock::files
