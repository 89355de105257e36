#include "engine/core/byte_buffer.h"

#include "engine/core/arrow_status.h"

#include <arrow/buffer.h>

#include <algorithm>

namespace penstock {
namespace {

// Arrow's own allocator keeps huge pages that it has freed, which costs memory and gains no time.
// Arrow takes the choice only from this variable, when its pool is first used.
[[maybe_unused]] const bool usesSystemAllocator =
    qEnvironmentVariableIsSet("ARROW_DEFAULT_MEMORY_POOL") || qputenv("ARROW_DEFAULT_MEMORY_POOL", "system");

} // namespace

void ByteBuffer::grow(size_t count) {
    const size_t used = size();
    const auto capacity = int64_t(std::max(used + std::max(used, count), m_expected) + 64);
    if (m_buffer)
        must(m_buffer->Resize(capacity));
    else
        m_buffer = must(arrow::AllocateResizableBuffer(capacity));
    m_begin = m_buffer->mutable_data_as<char>();
    m_end = m_begin + used;
    m_limit = m_begin + capacity;
}

std::shared_ptr<arrow::Buffer> ByteBuffer::finish() {
    extend(0);
    const size_t used = size();
    must(m_buffer->Resize(int64_t(used), false));
    // Arrow writes a buffer's padding to files, so it must hold nothing from earlier use.
    std::memset(m_end, 0, std::min<size_t>(64, m_limit - m_end));
    m_expected = used + used / 16;
    m_begin = m_end = m_limit = nullptr;
    return std::move(m_buffer);
}

} // namespace penstock
