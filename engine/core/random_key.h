#pragma once

#include <QByteArray>
#include <QRandomGenerator>

#include <array>

namespace penstock {

/// 256 bits from the system, fit to be a key or a salt.
inline QByteArray randomKey() {
    std::array<quint32, 8> words{};
    QRandomGenerator::system()->fillRange(words.data(), words.size());
    return {reinterpret_cast<const char*>(words.data()), sizeof words};
}

} // namespace penstock
