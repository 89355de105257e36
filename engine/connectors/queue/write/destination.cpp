#include "engine/connectors/queue/write/destination.h"

#include "engine/connectors/queue/read/envelope.h"
#include "engine/connectors/queue/topics.h"
#include "engine/connectors/queue/write/carriage.h"
#include "engine/connectors/queue/write/row_messages.h"
#include "engine/connectors/queue/write/settings.h"
#include "engine/connectors/queue/write/stream.h"
#include "engine/connectors/sending/row_text.h"
#include "engine/connectors/sending/sender.h"
#include "engine/connectors/sending/staging.h"
#include "engine/core/whole_object.h"

#include <future>

namespace penstock::queue {
namespace {

using sending::Ledger;
using sending::Outcome;

/// How many messages go before the broker's answer is awaited, and so how many a crash can have sent twice.
constexpr int usualRoundSize = 5000;

class QueueDestination : public sending::Sender {
public:
    QueueDestination(const Connector& broker, const Settings& given, const std::stop_token& token)
        : Sender(given, token), m_broker(broker),
          m_dispatcher([this] { return m_broker.queue->publish(settings(), stop()); }) {}

    QMap<QString, Landing> survey(const Tenant& tenant, const std::vector<ObjectInfo>& objects) override {
        QMap<QString, Landing> landings = Sender::survey(tenant, objects);
        const TopicPattern alone(m_broker, {}, false);
        const bool namesObjects = settings().value("topic", alone.text()).contains("{object}");
        std::map<std::string, const Landing*> owners;
        for (Landing& landing : landings) {
            const Landing* owner = owners.emplace(alone.fill(landing.table), &landing).first->second;
            if (namesObjects && owner->table != landing.table) {
                landing.refusal.emplace(ErrorKind::Failed,
                                        Text::tr("\"%1\" and \"%2\" would have the same topic.")
                                            .arg(owner->object, landing.object),
                                        Text::tr("Give one of them another name, or a pipeline of its own."));
            }
        }
        return landings;
    }

    LoadResult load(const Tenant& tenant, Landing& landing, const Load& load) override {
        if (!isStream(tenant, landing, load))
            return Sender::load(tenant, landing, load);
        if (!load.upsertSql.isEmpty() || !load.deleteSql.isEmpty())
            execute({});
        return load.isTrial ? LoadResult() : stream(tenant, landing, load);
    }

    Diff preview(const Tenant& tenant, const Landing& landing, const Load& load, int rows) override {
        if (!isStream(tenant, landing, load))
            return Sender::preview(tenant, landing, load, rows);
        Load added = load;
        added.deletion = Deletion::Ignore;
        return Destination::preview(tenant, landing, added, rows); // NOLINT(bugprone-parent-virtual-call)
    }

    void onlyRead() override { query({}, 0, 0); } // which says that nothing can be read

private:
    sending::Route routeOf(const Tenant& tenant, const Landing& landing) override {
        return {
            .place = {m_broker.type, m_broker.location(settings()), settings()["topic"]},
            .form = "json",
            .digester =
                [](const Fields&, const QStringList&) {
                    return [](const std::string& row) { return sending::digestOf(row); };
                },
            .deliver =
                [this, name = objectName(tenant.schema, landing.table)](Ledger& ledger, const Load& load) {
                    return deliverDue(ledger, messagesOf(name, load.changes.fields, ledger.state().key));
                }};
    }

    RowMessages messagesOf(const QString& name, const Fields& fields, const QStringList& key) const {
        return {TopicPattern(m_broker, settings()["topic"], false).fill(name), name, fields, key,
                sendsTombstones(settings())};
    }

    size_t roundSize() const {
        const int size = settings()[sending::batchSizeKey].toInt();
        return size > 0 ? size : usualRoundSize;
    }

    struct Round {
        std::vector<Ledger::Due> rows;
        std::vector<Message> messages;
    };

    Round roundAfter(qint64 number, bool deletes, Ledger& ledger, const RowMessages& maker) const {
        Round round{ledger.due(deletes, number, qint64(roundSize()))};
        round.messages.reserve(round.rows.size());
        for (const Ledger::Due& row : round.rows) {
            round.messages.push_back(deletes ? maker.deletion(row.key, row.nonce)
                                             : maker.upsert(row.json, row.nonce));
            round.messages.back().key = maker.keyOf(row.key);
        }
        return round;
    }

    Outcome deliverDue(Ledger& ledger, const RowMessages& maker) {
        Outcome outcome;
        for (const bool deletes : {true, false}) {
            for (Round round = roundAfter(0, deletes, ledger, maker); !round.rows.empty();) {
                const std::vector<Ledger::Due>& rows = round.rows;
                // The next is made while this one is sent. It has the ledger until then.
                auto next = std::async(std::launch::async, [&] {
                    return roundAfter(rows.back().number, deletes, ledger, maker);
                });
                const auto taken = [&](size_t first, size_t count) {
                    next.wait();
                    ledger.confirm(std::span(rows).subspan(first, count));
                    outcome.count(std::span(rows).subspan(first, count));
                };
                m_dispatcher.deliver(round.messages, taken, [&](size_t number, const Error& reason) {
                    const std::optional<std::string>& key = round.messages[number].key;
                    outcome.refuse(rows[number], reason,
                                   key ? Text::tr("key %1").arg(QString::fromStdString(*key).left(200))
                                       : Text::tr("row %1").arg(rows[number].number));
                    if (outcome.refused.size() > sending::mostRefusals)
                        throw outcome.tooMany(reason, Text::tr("Have the destination take them."));
                });
                round = next.get();
            }
        }
        return outcome;
    }

    // A table that a consumer has filled may have such a key too, but it is read whole first.
    bool isStream(const Tenant& tenant, const Landing& landing, const Load& load) {
        const Changes& changes = load.changes;
        return isAppendOnly(changes.key) && !holdsWholeObject(changes) &&
               ledgerOf(tenant, landing, routeOf(tenant, landing), false).state().key != changes.key;
    }

    // A consumer's rows keep their message's key, so that those of one key stay in order.
    Stream::Make rowMaker(const QString& name, const Fields& fields) const {
        const int key = indexOf(fields, keyField);
        return [maker = messagesOf(name, fields, {keyField}), key,
                keyText = sending::RowText(fields, key < 0 ? std::vector<int>() : std::vector{key}),
                text = sending::RowText(fields, positionsOf(fields, namesOf(fields)))](
                   const std::vector<ColumnView>& columns, int64_t row, const QByteArray& id) {
            Message message = maker.upsert(text.of(columns, row), id);
            if (key >= 0 && !columns[key].isNull(row))
                message.key = maker.keyOf(keyText.of(columns, row));
            return message;
        };
    }

    Stream::Make unpacker(const QString& name, int column, Carriage& carriage) const {
        return [name, column, &carriage, pattern = TopicPattern(m_broker, settings()["topic"], true),
                from = std::optional<std::string>(), to = std::string()](
                   const std::vector<ColumnView>& columns, int64_t row, const QByteArray& id) mutable {
            Message message = unpack(columns[column].bytes(row));
            carriage.fit(message);
            if (from != message.topic) {
                from = message.topic;
                to = pattern.fill(name, message.topic);
            }
            message.topic = to;
            if (message.id.empty())
                message.id = messageId(id);
            return message;
        };
    }

    LoadResult stream(const Tenant& tenant, Landing& landing, const Load& load) {
        const sending::Route route = routeOf(tenant, landing);
        const QString name = objectName(tenant.schema, landing.table);
        const int packed = packedColumn(load.changes);
        Carriage carriage(m_broker, settings());
        Ledger ledger = ledgerOf(tenant, landing, route, true);
        Progress progress(ledger.database(), landing.position, load.position);
        const Outcome outcome =
            Stream(
                {.scope = QStringList{{}, tenant.pipeline, landing.object}.join(QChar::Null).toUtf8(),
                 .make = packed >= 0 ? unpacker(name, packed, carriage) : rowMaker(name, load.changes.fields),
                 .roundSize = roundSize(),
                 .setsAside = !settings()[sending::setsAsideKey].isEmpty()},
                m_dispatcher, progress)
                .deliver(load);
        // If rows were refused, the load comes again without them, and finds the others sent.
        const QStringList notes = landing.detail.take("notes").toVariant().toStringList() + carriage.notes();
        if (outcome.firstRefusal)
            landing.detail["notes"] = QJsonArray::fromStringList(notes);
        requireAllTaken(landing, outcome);

        qint64 keys = 0; // of rows that a step has dropped, which were never sent
        for (Batch batch; load.changes.keyStream != KeyStream::None && (batch = load.keys.next());)
            keys += rowCount(batch);
        load.onStaged();
        load.beforeCommit(outcome.upserts, keys);
        ledger.pass(load.position, route.form);
        progress.clear();
        advance(landing, load);
        return {.loaded = outcome.upserts, .notes = notes};
    }

    const Connector& m_broker;
    Dispatcher m_dispatcher;
};

} // namespace

bool isAppendOnly(const QStringList& key) {
    return isMessageKey(key) || key == QStringList{"_request", "_position"}; // a webhook's
}

void addDestination(Connector& broker) {
    std::ranges::copy(destinationSettings(broker.queue->parts({})), std::back_inserter(broker.settings));
    broker.validate = [type = broker.type, validate = broker.validate](const Settings& settings, Role role) {
        if (validate)
            validate(settings, role);
        if (role == Role::Destination)
            static_cast<void>(TopicPattern(*findConnector(type), settings["topic"], true));
    };
    broker.openDestination = [type = broker.type](const Settings& settings, const std::stop_token& stop) {
        return std::make_unique<QueueDestination>(*findConnector(type), settings, stop);
    };
}

} // namespace penstock::queue
