#pragma once

#include <QSaveFile>

namespace penstock {

/// Replaces a file whole or not at all, also on a full disk. QSaveFile alone does not: it commits when its
/// buffer cannot be flushed, and after a write that was cut short.
class SaveFile : public QSaveFile {
public:
    using QSaveFile::QSaveFile;

    bool open(OpenMode mode) override { return QSaveFile::open(mode | Unbuffered); }

protected:
    qint64 writeData(const char* data, qint64 size) override {
        // A write that is cut short fails, and says why, only when the rest is tried.
        for (qint64 done = 0; done < size;) {
            const qint64 written = QSaveFile::writeData(data + done, size - done);
            if (written <= 0)
                return -1;
            done += written;
        }
        return size;
    }
};

} // namespace penstock
