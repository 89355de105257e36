#include "engine/connectors/http/write/destination.h"

#include "engine/connectors/checks.h"
#include "engine/connectors/http/read/manifest_connector.h"
#include "engine/connectors/http/write/courier.h"
#include "engine/connectors/http/write/side_by_side.h"
#include "engine/connectors/sending/sender.h"
#include "engine/connectors/sending/staging.h"

namespace penstock::http {
namespace {

/// By the request, so that a change in a column that is not sent sends nothing.
QByteArray requestDigest(const RowRequest& upsert, const Outlet& outlet, const std::string& values,
                         const Variables& variables) {
    const std::optional<Json> row = Json::parse(values);
    if (!row)
        throw Error(ErrorKind::Failed, Text::tr("A row holds JSON that is nested too deeply to be sent."));
    try {
        const Request request = upsert.fill(outlet.batchSize > 0 ? Json::array({*row}) : *row, variables);
        QByteArrayList parts{request.method, request.url.path(QUrl::FullyEncoded).toUtf8(), request.body};
        // The connection's URL may hold a key, which may change.
        parts << (outlet.upsert.path.contains('?') ? request.url.query().toUtf8() : QByteArray());
        for (const auto& [name, value] : request.headers)
            parts << name << value;
        return sending::digestOf(parts.join('\0'));
    } catch (const Error& error) {
        if (error.kind() != ErrorKind::Refused)
            throw;
        return sending::digestOf(values); // it is refused when its turn comes
    }
}

class HttpDestination : public sending::Sender {
public:
    using Sender::Sender;

private:
    sending::Route routeOf(const Tenant& /*tenant*/, const Landing& landing) override {
        const Outlet outlet(settings(), landing.object);
        sending::Route route{.place = {accountOf(settings()).location(), outlet.upsert.path},
                             .form = outlet.digest()};
        if (!outlet.remove)
            route.unsentDeletes = penstock::Text::tr(
                "Deleted rows that the API still has, since there is no \"delete\" request: %1.");
        route.digester = [this, outlet, object = landing.table](const Fields& fields,
                                                                const QStringList& key) {
            if (!fields.empty())
                outlet.requireColumns(namesOf(fields), key);
            return
                [outlet, upsert = std::make_shared<RowRequest>(outlet.upsert, settings(), Outlet::variables),
                 variables = Variables{{"object", Json::string(object)}}](const std::string& row) {
                    return requestDigest(*upsert, outlet, row, variables);
                };
        };
        route.deliver = [this, outlet, object = landing.table](Ledger& ledger, const Load& load) {
            return Courier(settings(), outlet, object, clients(load.onWait), ledger).deliver();
        };
        return route;
    }

    std::vector<Client*> clients(const OnWait& onWait) {
        while (std::ssize(m_apis) < concurrencyOf(settings(), 1))
            m_apis.emplace_back(accountOf(settings()), stop());
        std::vector<Client*> all;
        for (Api& api : m_apis) {
            all.push_back(&api.client());
            all.back()->setOnWait(onWait);
        }
        return all;
    }

    std::deque<Api> m_apis;
};

} // namespace

void validateDestination(const Settings& settings) {
    if (settings["url"].isEmpty())
        throw Error(ErrorKind::Invalid, Text::tr("\"%1\" is needed.").arg("url"));
    concurrencyOf(settings, 1);
    for (const QString& object : overriddenObjects(settings) + QStringList{QString()}) {
        const Outlet outlet(settings, object);
        for (const RequestText& text : {outlet.upsert, outlet.remove.value_or(outlet.upsert)})
            static_cast<void>(RowRequest(text, settings, Outlet::variables));
        if (!outlet.refusedWhen.isEmpty())
            static_cast<void>(Expression(outlet.refusedWhen, {}, "refused_when"));
    }
}

std::vector<Check> checkDestination(const Settings& settings, const std::stop_token& stop) {
    Settings once = settings;
    once["retries"] = "0";
    Api api(accountOf(once), stop);
    CheckList checks;
    if (!settings["auth.token_url"].isEmpty())
        checks.run(Text::tr("Sign in"), [&] { api.client(); });
    checks.run(Text::tr("Reach the API"), [&] {
        // The address may take nothing but rows, so any answer will do that is not about the credentials.
        api.client().send({.method = "HEAD", .url = QUrl(settings["url"].trimmed())}, [](const Reply& reply) {
            return reply.status == 401 ? Verdict() : Verdict{Verdict::Action::Take};
        });
    });
    return checks.result();
}

std::unique_ptr<Destination> openDestination(const Settings& settings, std::stop_token stop) {
    return std::make_unique<HttpDestination>(settings, std::move(stop));
}

} // namespace penstock::http
