#pragma once

#include "engine/connectors/connector.h"
#include "engine/connectors/refused_rows.h"
#include "engine/connectors/sending/route.h"
#include "engine/connectors/sql/staging.h"

namespace penstock::sending {

/// Settings that the run adds: where the pipeline keeps what it has sent, its DestinationPlan::batchSize, and
/// whether refused rows become dead letters (empty if not).
constexpr auto ledgerFolderKey = "ledger_folder";
constexpr auto ledgerSecretKey = "ledger_secret"; ///< in base64; empty unless that is to be encrypted
constexpr auto batchSizeKey = "batch_size";
constexpr auto setsAsideKey = "sets_aside";

/// Whether a ledger there has ever been encrypted, so that the secret is needed.
bool hasEncryptedLedgers(const QString& folder);

/// A destination that finds what has changed by a ledger for each object, and sends that at least once.
class Sender : public Destination, public sql::HasDialect, public RemembersRefusals {
public:
    Sender(Settings settings, std::stop_token stop)
        : m_settings(std::move(settings)), m_stop(std::move(stop)) {}

    const sql::Dialect& dialect() const override;
    QMap<QString, Landing> survey(const Tenant& tenant, const std::vector<ObjectInfo>& objects) override;
    bool isIntact(const Landing& landing) override;
    LoadResult load(const Tenant& tenant, Landing& landing, const Load& load) override;
    Diff preview(const Tenant& tenant, const Landing& landing, const Load& load, int rows) override;
    std::map<int64_t, Error> refusedRows(const Landing& landing, const Load& load,
                                         const Batch& batch) const override;
    Grid query(const QString& sql, qint64 offset, int limit) override;

protected:
    virtual Route routeOf(const Tenant& tenant, const Landing& landing) = 0;

    const Settings& settings() const { return m_settings; }
    const std::stop_token& stop() const { return m_stop; }
    /// Without `isKept`, it makes no file.
    Ledger ledgerOf(const Tenant& tenant, const Landing& landing, const Route& route, bool isKept) const;
    /// Notes the refused rows for refusedRows(), and throws Error if there are any.
    static void requireAllTaken(Landing& landing, const Outcome& outcome);
    static void advance(Landing& landing, const Load& load);

private:
    const Settings m_settings;
    const std::stop_token m_stop;
};

} // namespace penstock::sending
