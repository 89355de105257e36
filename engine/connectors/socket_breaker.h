#pragma once

#include <QtGlobal>

#include <functional>
#include <optional>
#include <stop_token>

#ifdef Q_OS_WIN
#include <winsock2.h>
#else
#include <sys/socket.h>
#include <unistd.h>
#endif

namespace penstock {

/// Shuts a socket when a stop is requested. That wakes whoever waits on it, and the thread that asks
/// need not wait for the network.
class SocketBreaker {
public:
    /// It keeps a copy, since a library closes its own after an error and the number may then be reused.
    SocketBreaker(int socket, const std::stop_token& stop) : m_socket(copy(socket)) {
        constexpr int bothWays = 2; // SHUT_RDWR and SD_BOTH
        m_onStop.emplace(stop, [this] { ::shutdown(m_socket, bothWays); });
    }

    ~SocketBreaker() {
        m_onStop.reset();
        release(m_socket);
    }

#ifdef Q_OS_WIN
    using Socket = SOCKET;
    static Socket copy(int socket) {
        WSAPROTOCOL_INFOW info{};
        WSADuplicateSocketW(Socket(socket), GetCurrentProcessId(), &info);
        return WSASocketW(FROM_PROTOCOL_INFO, FROM_PROTOCOL_INFO, FROM_PROTOCOL_INFO, &info, 0, 0);
    }
    static void release(Socket socket) {
        ::closesocket(socket);
    }
#else
    using Socket = int;
    static Socket copy(int socket) {
        return ::dup(socket);
    }
    static void release(Socket socket) {
        ::close(socket);
    }
#endif

private:
    Socket m_socket;
    std::optional<std::stop_callback<std::function<void()>>> m_onStop;
};

} // namespace penstock
