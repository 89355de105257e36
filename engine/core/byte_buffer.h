#pragma once

#include <cstdint>
#include <cstring>
#include <memory>
#include <string_view>

namespace arrow {
class Buffer;
class ResizableBuffer;
} // namespace arrow

namespace penstock {

/// Growing bytes from Arrow's memory pool, with appends cheap enough for a loop over every value.
class ByteBuffer {
public:
    size_t size() const { return size_t(m_end - m_begin); }
    char* data() { return m_begin; }
    std::string_view view() const { return {m_begin, size()}; }
    void clear() { m_end = m_begin; }

    /// Adds `count` bytes for the caller to fill.
    char* extend(size_t count) {
        if (size_t(m_limit - m_end) <= count) [[unlikely]]
            grow(count);
        char* place = m_end;
        m_end += count;
        return place;
    }

    void append(std::string_view bytes) {
        if (!bytes.empty())
            std::memcpy(extend(bytes.size()), bytes.data(), bytes.size());
    }

    template <class T>
    void appendValue(T value) {
        std::memcpy(extend(sizeof(T)), &value, sizeof(T));
    }

    /// Hands the bytes over and starts anew, expecting about as many again.
    std::shared_ptr<arrow::Buffer> finish();

private:
    void grow(size_t count);

    std::shared_ptr<arrow::ResizableBuffer> m_buffer;
    char* m_begin = nullptr;
    char* m_end = nullptr;
    char* m_limit = nullptr;
    size_t m_expected = 0;
};

} // namespace penstock
