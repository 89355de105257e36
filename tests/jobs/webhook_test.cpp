#include "engine/changelog/log_store.h"
#include "engine/webhook/http_server.h"
#include "engine/webhook/receiver.h"
#include "engine/workspace/database.h"
#include "tests/jobs/site.h"

#include <QDirIterator>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QTcpServer>
#include <QTcpSocket>
#include <QThread>

#include <list>

using namespace penstock;
using namespace penstock::test;
using namespace std::chrono_literals;

namespace {

const QByteArray token = "Authorization: Bearer open-sesame\r\n";

QString hook(const QString& objects, const QString& source = "token: open-sesame") {
    return "source: {type: webhook, port: 0, " + source + "}\nobjects: [" + objects + "]\n";
}

QByteArray requestFor(const QByteArray& path, const QByteArray& body, const QByteArray& headers = token) {
    return "POST " + path + " HTTP/1.1\r\nHost: 127.0.0.1\r\n" + headers +
           "Content-Length: " + QByteArray::number(body.size()) + "\r\n\r\n" + body;
}

struct Client : QTcpSocket {
    Client(int port, const QByteArray& bytes) {
        connectToHost(QHostAddress::LocalHost, quint16(port));
        waitForConnected();
        write(bytes);
        flush();
    }

    bool isAnswered() { return peek(1 << 20).endsWith("}\n") || state() == UnconnectedState; }
    QString answer() {
        std::ignore = QTest::qWaitFor([&] { return isAnswered(); }, 20000);
        return QString::fromUtf8(readAll());
    }
};

int statusOf(const QString& answer) {
    return answer.section(' ', 1, 1).toInt();
}

/// The webhook job "hook", served by the site's scheduler.
struct Hook : Site {
    explicit Hook(const QString& settings) {
        add("hook", settings);
        scheduler.start(20ms);
        std::ignore =
            QTest::qWaitFor([&] { return port() > 0 || !scheduler.webhookError("hook").isEmpty(); });
    }

    int port() const { return QUrl(scheduler.webhookAddress("hook")).port(); }
    QString post(const QByteArray& path, const QByteArray& body, const QByteArray& headers = token) const {
        return Client(port(), requestFor(path, body, headers)).answer();
    }
    size_t logs(const QString& object) {
        return LogStore(workspace.pipelines().logFolder("hook"), object).list().size();
    }
};

QStringList filesHolding(const QString& folder, const QByteArray& text) {
    QStringList paths;
    for (QDirIterator files(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         files.hasNext();) {
        QFile file(files.next());
        if (file.open(QIODevice::ReadOnly) && file.readAll().contains(text))
            paths << file.fileName();
    }
    return paths;
}

/// Starts an agent, and returns the port of its webhook.
int listen(std::optional<Process>& agent, const QString& file) {
    agent.emplace(QStringList{"agent", file});
    QString text;
    QRegularExpressionMatch address;
    std::ignore = QTest::qWaitFor(
        [&] {
            text += agent->readAllStandardError();
            return (address = QRegularExpression("listening on [^\"]+:(\\d+)\"").match(text)).hasMatch();
        },
        20000);
    return address.captured(1).toInt();
}

} // namespace

class WebhookTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void payloadsReachTheDestination() {
        Hook site(hook(
            "{name: orders, key: id, deleted_flag: gone, types: {note: text}}, events, {name: items, records: data.items}"));
        COMPARE_CONTAINS(site.post("/orders", R"({"id": 1, "total": 5, "parts": [{"n": 1}]})"),
                         R"("rows":1)");
        COMPARE_CONTAINS(site.post("/orders", R"([{"id": 2, "total": 12345678901234567890.25}, {"id": 3}])"),
                         R"("rows":2)");
        COMPARE_CONTAINS(
            site.post("/orders", "{\"id\": 3, \"gone\": true}\n{\"id\": 4, \"city\": \"Köln\"}\n"),
            R"("log":3)");
        COMPARE_CONTAINS(site.post("/orders", "[]"), R"("log":null)");
        QTRY_COMPARE(
            site.rows("hook", "SELECT id, parts, city, _penstock_is_deleted FROM orders"),
            R"(1 | [{"n":1}] | NULL | false; 2 | NULL | NULL | false; 3 | NULL | NULL | true; 4 | NULL | Köln | false)");
        QCOMPARE(site.rows("hook", "SELECT total FROM orders WHERE id = 2"), "12345678901234567890.25");

        for (int round = 0; round < 2; ++round)
            QCOMPARE(statusOf(site.post("/events", R"([{"v": "x"}, {"v": "x"}])")), 200);
        QCOMPARE(statusOf(site.post("/items?from=shop", R"({"data": {"items": [{"v": 1}, {"v": 2}]}})")),
                 200);
        QTRY_COMPARE(
            site.rows("hook", "SELECT count(*), count(DISTINCT _request), max(_position) FROM events"),
            "4 | 2 | 2");
        QTRY_COMPARE(site.rows("hook", "SELECT v FROM items"), "1; 2");
    }

    void payloadsPassTheirStepsBeforeTheLog() {
        Hook site(hook(R"({name: t, key: id, write_steps: [{add: {twice: n * 2}}], steps: [
            {check: {name: positive, that: n > 0}}, {check: {that: n <> 7, else: reject}}, {mask: [card]}]},
            {name: r, key: id, steps: [{rename: {ref: id}}]},
            {name: u, steps: [{lookup: {type: sqlite, path: missing.db, query: SELECT 1 AS one}}]})"));
        QCOMPARE(statusOf(site.post("/t", R"({"id": 1, "n": 2, "card": "Kq7secret"})")), 200);
        const QString refused = site.post("/t", R"([{"id": 2, "n": 1}, {"id": 3, "n": -1}])");
        QCOMPARE(statusOf(refused), 400);
        COMPARE_CONTAINS(refused, "positive");
        QCOMPARE(statusOf(site.post("/t", R"({"n": 1})")), 400);
        QCOMPARE(site.logs("t"), 1U);
        COMPARE_CONTAINS(site.post("/t", R"([{"id": 4, "n": 7}, {"id": 5, "n": 3}])"), R"("rejected":1)");
        QTRY_COMPARE(site.rows("hook", "SELECT id, twice, card FROM t"), "1 | 4 | *********; 5 | 6 | NULL");
        QCOMPARE(filesHolding(site.workspace.home(), "Kq7secret"), QStringList());
        QCOMPARE(statusOf(site.post("/r", R"({"ref": 1, "n": 1})")), 200);
        COMPARE_CONTAINS(site.post("/r", R"({"n": 1})"), "part of the key");
        QCOMPARE(statusOf(site.post("/u", R"({"n": 1})")), 503);
    }

    void aDeleteOutlivesTheStepThatDropsItsRow() {
        Hook site(hook("{name: t, key: id, deleted_flag: gone, steps: [{filter: n > 0}]}"));
        for (const char* body :
             {R"([{"id": 1, "n": 1}, {"id": 2, "n": 2}, {"id": 3, "n": 3}, {"id": 4, "n": 4}])",
              R"({"id": 1, "gone": true})", R"({"id": 2, "n": 5, "gone": true})",
              R"([{"id": 3, "gone": true}, {"id": 3, "n": 6}])"})
            QCOMPARE(statusOf(site.post("/t", body)), 200);
        QTRY_COMPARE(site.rows("hook", "SELECT id, n, _penstock_is_deleted FROM t"),
                     "1 | 1 | true; 2 | 5 | true; 3 | 6 | false; 4 | 4 | false");
    }

    void badRequestsStoreNothing() {
        Hook site(hook("{name: t, key: id, types: {n: integer}}", "token: open-sesame, max_body: 1 kB"));
        const QByteArray good = R"({"id": 1})";
        QCOMPARE(statusOf(site.post("/t", good, "")), 401);
        QCOMPARE(statusOf(site.post("/t", good, "Authorization: Bearer open-sesam\r\n")), 401);
        QCOMPARE(statusOf(site.post("/other", good, "")), 401);
        QCOMPARE(statusOf(site.post("/other", good)), 404);
        QCOMPARE(statusOf(site.post("/t", good, token + "Content-Encoding: gzip\r\n")), 415);
        QCOMPARE(statusOf(Client(site.port(), "GET /t HTTP/1.1\r\n" + token + "\r\n").answer()), 405);
        QCOMPARE(statusOf(site.post("/t", good.leftJustified(1001))), 413);
        const QList<std::pair<QByteArray, QString>> cases = {
            {"", "must be a JSON object"},
            {"id=1", "must be a JSON object"},
            {"\x1F\x8B{}", "must be a JSON object"},
            {R"({"id": 1)", "not valid JSON"},
            {"{\"id\": 1}\n{\"id\": 2}\n{\"id\" 3}\n", "body, line 3: This is not valid JSON"},
            {"{\"id\": \"\xFF\"}", "not UTF-8"},
            {R"({"v": 1})", "part of the key"},
            {R"([{"id": 1}, {"id": null}])", "no value for the key"},
            {R"({"id": 1, "n": 1.5})", "not exactly of the chosen type"},
            {R"({"id": 1, "_request": 1})", "kept for a field"},
            {QByteArray(100, '[') + QByteArray(100, ']'), "nested more than"}};
        for (const auto& [body, reason] : cases) {
            const QString answer = site.post("/t", body);
            QVERIFY2(answer.contains(reason), qPrintable(answer));
            QCOMPARE(statusOf(answer), 400);
        }
        QTRY_COMPARE(site.warnings.size(), cases.size());
        QCOMPARE(site.logs("t"), 0U);
        QCOMPARE(site.syncs("hook"), 0U);
        COMPARE_CONTAINS(site.post("/t", good.leftJustified(1000)), R"("log":1)");
    }

    void signaturesAndRates() {
        // The example in GitHub's guide to validating deliveries, whose body is not JSON.
        Hook site(hook("t", "hmac_secret: It's a Secret to Everybody, rate: 2/m"));
        const QByteArray code = "757107ea0eb2509fc211221cce984b8a37570b6d7586c22c46f4379c8b043e17";
        const auto statusWith = [&](const QByteArray& body, const QByteArray& signature) {
            return statusOf(site.post("/t", body, "X-Hub-Signature-256: " + signature + "\r\n"));
        };
        QCOMPARE(statusWith("Hello, World?", "sha256=" + code), 401);
        QCOMPARE(statusWith("Hello, World!", "sha256="), 401);
        QCOMPARE(statusWith("Hello, World!", "sha256=" + code), 400);
        QCOMPARE(statusWith("Hello, World!", QByteArray::fromHex(code).toBase64()), 400);
        const QString limited = site.post("/t", "Hello, World!", "x-hub-signature-256: " + code + "\r\n");
        QCOMPARE(statusOf(limited), 429);
        QVERIFY2(limited.contains(QRegularExpression("Retry-After: (2.|30)\r")), qPrintable(limited));
    }

    void limitsHoldBeforeARequestEnds() {
        QByteArray received;
        const webhook::HttpServer server(
            webhook::Options({{"port", "0"}, {"token", "x"}, {"max_body", "100 kB"}}),
            [&](const webhook::Request& request) {
                received = request.body;
                return webhook::Answer();
            },
            {.connections = 8, .silence = 400ms, .request = 800ms});
        const QByteArray start = "POST /t HTTP/1.1\r\n";
        const QByteArray chunked = start + "Transfer-Encoding: chunked\r\n\r\n";
        const auto status = [&](const QByteArray& bytes) {
            return statusOf(Client(server.port(), bytes).answer());
        };
        QCOMPARE(status(start + "Content-Length: 99999999999999999999999\r\n\r\n"), 413);
        QCOMPARE(status(chunked + "fffffff\r\n" + QByteArray(200'000, 'x')), 413);
        QCOMPARE(status(start + "X: " + QByteArray(20'000, 'x')), 431);
        QCOMPARE(status(requestFor("/t", QByteArray(5'000'000, 'x'))), 413);
        QCOMPARE(status(chunked + "2\r\nab\r\nzz\r\nc\r\n0\r\n\r\n"), 400);
        QCOMPARE(status(chunked + "2\r\nab\r\nzz\r\n\r\n"), 400);
        QVERIFY(received.isEmpty());
        QCOMPARE(status(chunked + "2\r\nab\r\n1\r\nc\r\n0\r\n\r\n"), 200);
        QCOMPARE(received, "abc");

        Client patient(server.port(), start + "Expect: 100-continue\r\nContent-Length: 1\r\n\r\n");
        QTRY_VERIFY(patient.peek(100).contains("100 Continue"));
        patient.write("d");
        COMPARE_CONTAINS(patient.answer(), "HTTP/1.1 200");

        Client trickle(server.port(), start + "X: ");
        QVERIFY(QTest::qWaitFor([&] { return trickle.write("x") < 0 || trickle.isAnswered(); }));
        QCOMPARE(statusOf(trickle.answer()), 408);
        std::list<Client> idle;
        for (int number = 0; number < 7; ++number)
            idle.emplace_back(server.port(), "");
        QCOMPARE(Client(server.port(), requestFor("/t", "e")).answer(), "");
        QCOMPARE(statusOf(idle.front().answer()), 408);
        QCOMPARE(received, "d");
    }

    void protectedFieldsNeverReachTheDiskInClear() {
        Hook site(hook("{name: t, key: id, fields: {email: hash, card: skip}}") + "on_error: dead_letter");
        COMPARE_CONTAINS(site.post("/t", R"({"id": 1, "emial": "ada@example.com", "card": "4111-1111"})"),
                         "may be the protected field");
        QCOMPARE(statusOf(site.post("/t", R"({"id": 1, "email": "ada@example.com", "card": "4111-1111"})")),
                 200);
        QCOMPARE(statusOf(site.post("/t", R"({"id": 2})")), 200);
        QCOMPARE(statusOf(site.post("/t", R"({"id": 3, "mail": "ada@example.com", "card": null})")), 400);
        COMPARE_CONTAINS(
            site.post(
                "/t",
                "{\"id\": 3, \"email\": null, \"card\": null, \"city\": \"Bath\"}\n{\"email\": \"ada@example.com\"}"),
            R"("rejected":1)");
        QTRY_COMPARE(site.rows("hook", "SELECT id, length(email), city FROM t"),
                     "1 | 44 | NULL; 2 | 44 | NULL; 3 | 44 | Bath");
        site.scheduler.stop();
        QTRY_VERIFY(!site.scheduler.isBusy());
        QVERIFY(!filesHolding(site.sandbox.path(), "Bath").isEmpty());
        QCOMPARE(filesHolding(site.sandbox.path(), "ada@example") +
                     filesHolding(site.sandbox.path(), "4111-1111"),
                 QStringList());
    }

    void anIdempotencyKeyGoesWithItsLog() {
        Site site;
        const Plan plan = site.add("hook", hook("t"));
        const QByteArray body = R"({"v": 1})";
        std::optional<Step> failAt;
        webhook::Receiver receiver(site.workspace, plan, {.onStep = [&](Step reached, const QString&) {
                                       if (reached == failAt)
                                           throw Error(ErrorKind::Failed, "Cut off.");
                                   }});
        QCOMPARE(receiver.receive("t", R"({"v": 0})", "").status, 200);
        for (const Step step : {Step::BatchRead, Step::LogSealed, Step::StateSaved}) {
            failAt = step;
            QCOMPARE(thrown(ErrorKind::Failed, [&] { receiver.receive("t", body, "k"); }), "Cut off.");
        }
        failAt.reset();
        const webhook::Answer first = receiver.receive("t", body, "k");
        QCOMPARE(first.body["log"], 2);
        QCOMPARE(receiver.receive("t", body, "k").body, first.body);
        QCOMPARE(receiver.receive("t", R"({"v": 2})", "k").status, 422);
        QCOMPARE(site.engine.sync(plan).status, Status::Succeeded);
        QCOMPARE(site.rows("hook", "SELECT v FROM t"), "0; 1");

        site.workspace.database().execute("UPDATE idempotency_keys SET time = time - 8 * 86400000");
        QCOMPARE(receiver.receive("t", R"({"v": 2})", "k").body["log"], 3);
    }

    void aKilledAgentLosesAndDoublesNothing() {
        Site site;
        const QString file = site.write("hook", hook("t"));
        const auto request = [](int number) {
            const QByteArray text = QByteArray::number(number);
            return requestFor("/t", "{\"n\": " + text + '}', token + "Idempotency-Key: " + text + "\r\n");
        };
        QRandomGenerator random(6);
        std::optional<Process> agent;
        int next = 0;
        for (int round = 0; round < 8; ++round) {
            const int port = listen(agent, file);
            // Only what was not acknowledged is sent again.
            for (int count = 0; count < 2; ++count)
                QCOMPARE(statusOf(Client(port, request(next++)).answer()), 200);
            Client last(port, request(next));
            QThread::usleep(random.bounded(8000));
            agent->kill();
            agent->waitForFinished();
            next += statusOf(last.answer()) == 200 ? 1 : 0;
        }
        const int port = listen(agent, file);
        QCOMPARE(statusOf(Client(port, request(next)).answer()), 200);
        COMPARE_CONTAINS(Client(port, request(0)).answer(), "Idempotent-Replayed");
        QTRY_COMPARE(site.rows("hook", "SELECT count(*), count(DISTINCT n) FROM t"),
                     QString("%1 | %1").arg(next + 1));
        agent->terminate();
        QCOMPARE(agent->outcome().code, 0);
    }

    void theSchedulerFollowsEdits() {
        Hook site(hook("{name: t, key: id}"));
        site.workspace.pipelines().setPaused("hook", true);
        {
            const auto lock = site.workspace.pipelines().lock("hook"); // as while a destination is slow
            QCOMPARE(statusOf(site.post("/t", R"({"id": 1, "v": 2})")), 200);
        }
        QCOMPARE(site.settled(0), "");
        site.workspace.pipelines().setPaused("hook", false);
        QCOMPARE(site.settled(1), "hook");

        site.write("hook", hook("{name: t, key: v}"));
        QTRY_VERIFY(site.scheduler.webhookError("hook").contains("cannot change"));
        site.write("hook", hook("{name: t, key: id}") + "enabled: false");
        QTRY_COMPARE(site.scheduler.webhookError("hook") + site.scheduler.webhookAddress("hook"), "");

        QTcpServer occupant;
        QVERIFY(occupant.listen(QHostAddress::LocalHost));
        const int port = occupant.serverPort();
        site.write("hook", hook("{name: t, key: id}").replace("port: 0", "port: " + QString::number(port)));
        QTRY_VERIFY(site.scheduler.webhookError("hook").contains("cannot listen"));
        occupant.close();
        QTRY_COMPARE(site.port(), port);
        QCOMPARE(statusOf(site.post("/t", R"({"id": 2})")), 200);

        Scheduler other(site.engine); // as the agent beside the window
        other.start(20ms);
        QTRY_COMPARE(other.webhookAddress("hook"), site.scheduler.webhookAddress("hook"));
        site.scheduler.stop();
        QTRY_COMPARE(site.port(), -1);
        QTRY_COMPARE(statusOf(Client(port, requestFor("/t", R"({"id": 3})")).answer()), 200);
    }

    void tlsIsServedAndRequiredOffLoopback() {
        const Sandbox keys;
        const QString certificate = keys.path("certificate.pem");
        QCOMPARE(Process({"req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1",
                          "-nodes", "-subj", "/CN=127.0.0.1", "-addext", "subjectAltName=IP:127.0.0.1",
                          "-keyout", keys.path("key.pem"), "-out", certificate},
                         "openssl")
                     .outcome()
                     .code,
                 0);
        Hook site(
            hook("t", "token: open-sesame, certificate: " + certificate + ", key: " + keys.path("key.pem")));
        QCOMPARE(site.scheduler.webhookError("hook"), "");
        const Outcome sent = Process({"-sS", "--noproxy", "*", "--cacert", certificate, "-H", token.trimmed(),
                                      "-d", R"({"v": 1})", site.scheduler.webhookAddress("hook") + "/t"},
                                     "curl")
                                 .outcome();
        COMPARE_CONTAINS(sent.out + sent.err, R"("rows":1)");
        QCOMPARE(statusOf(site.post("/t", R"({"v": 2})")), 0);

        Process({"genpkey", "-algorithm", "EC", "-pkeyopt", "ec_paramgen_curve:prime256v1", "-out",
                 keys.path("other.pem")},
                "openssl")
            .outcome();
        site.write("hook", hook("t", "token: open-sesame, certificate: " + certificate +
                                         ", key: " + keys.path("other.pem")));
        QTRY_VERIFY(site.scheduler.webhookError("hook").contains("no private key for that certificate"));

        const auto refusal = [&](const QString& settings) {
            return thrown(ErrorKind::Invalid, [&] { loadPlan(site.write("bad", settings)); });
        };
        COMPARE_CONTAINS(refusal(hook("t", "token: open-sesame, host: 0.0.0.0")), "needs TLS");
        COMPARE_CONTAINS(refusal(hook("t", "rate: 5")), R"(needs a "token")");
        COMPARE_CONTAINS(refusal(hook("t", "token: open-sesame, rate: fast")), "100/s");
        COMPARE_CONTAINS(refusal(hook("{name: t, cursor: c}")), R"("cursor" is unknown)");
        COMPARE_CONTAINS(refusal(hook("{name: t, deleted_flag: gone}")), "needs a key");
    }
};

QTEST_GUILESS_MAIN(WebhookTest)
#include "webhook_test.moc"
