#pragma once

#include <QByteArray>

#include <xxhash.h>

#include <memory>
#include <string_view>

namespace penstock {

/// XXH3-128 of everything added.
class Checksum {
public:
    Checksum() { XXH3_128bits_reset(m_state.get()); }

    void add(std::string_view bytes) { XXH3_128bits_update(m_state.get(), bytes.data(), bytes.size()); }

    QByteArray result() const {
        XXH128_canonical_t sum;
        XXH128_canonicalFromHash(&sum, XXH3_128bits_digest(m_state.get()));
        return {reinterpret_cast<const char*>(sum.digest), sizeof sum.digest};
    }

private:
    std::unique_ptr<XXH3_state_t, decltype(&XXH3_freeState)> m_state{XXH3_createState(), XXH3_freeState};
};

} // namespace penstock
