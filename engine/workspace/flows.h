#pragma once

#include <QDateTime>

#include <optional>
#include <vector>

namespace penstock {

class Database;

/// How one object of a consumer is doing.
struct Flow {
    QString pipeline;
    QString object;
    QDateTime time;            ///< of this report
    qint64 received = 0;       ///< messages, since this consumer began
    qint64 rejected = 0;       ///< those of them that became dead letters
    double rate = 0;           ///< messages a second, lately
    std::optional<qint64> lag; ///< messages that wait at the broker; absent if it does not tell
    QString error;             ///< why it is not connected; it keeps trying

    bool operator==(const Flow&) const = default;
};

/// What the consumers of a workspace report, in whichever process they run.
class Flows {
public:
    /// A consumer reports at least this often.
    static constexpr std::chrono::seconds pulse{5};

    explicit Flows(Database& database) : m_database(database) {}

    /// Those that are being consumed now: of one pipeline, or of all.
    std::vector<Flow> current(const QString& pipeline = {}) const;
    void report(const Flow& flow);
    void end(const QString& pipeline, const QString& object);

private:
    Database& m_database;
};

} // namespace penstock
