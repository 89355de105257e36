#include "engine/run/letters/open_letters.h"

#include "engine/core/rank.h"
#include "engine/core/whole_object.h"
#include "engine/workspace/database.h"

#include <algorithm>

namespace penstock {
namespace {

using Visit = std::function<void(const QByteArray& key, const Batch& batch, int64_t row)>;

BatchStream visiting(const BatchStream& stream, const QStringList& key, const Visit& visit) {
    return {stream.fields, [stream, key, visit] {
                Batch batch = stream.next();
                if (!batch)
                    return batch;
                const RowKeys keys(stream.fields, key, batch);
                for (int64_t row = 0, rows = rowCount(batch); row < rows; ++row)
                    visit(keys[row], batch, row);
                return batch;
            }};
}

} // namespace

LoadResult applyLoad(const LoadSite& site, const Load& load) {
    LoadResult result;
    site.destination.connections.use([&](Destination& destination) {
        result = destination.load(site.destination.tenant, site.landing, load);
    });
    return result;
}

void addKeys(Load& load, KeyStream meaning, std::function<Batch()> more) {
    const bool keepsOwn = std::exchange(load.changes.keyStream, meaning) == meaning;
    load.keys.next = [own = keepsOwn ? load.keys.next : nullptr, more = std::move(more)]() mutable {
        if (Batch batch = own ? own() : nullptr)
            return batch;
        own = nullptr;
        return more();
    };
}

Load trialOf(Load load, BatchStream upserts, KeyStream meaning, BatchStream keys) {
    load.upserts = std::move(upserts);
    load.keys = meaning == KeyStream::None ? streamOf(load.keys.fields) : std::move(keys);
    load.changes.keyStream = meaning;
    load.changes.partial = load.changes.snapshot;
    load.allowMassDelete = load.isTrial = true;
    load.onStaged = [] {};
    load.beforeCommit = [](qint64, qint64) {};
    return load;
}

OpenLetters::OpenLetters(const LoadSite& site, const Load& load)
    : m_site(site), m_box(site.context.workspace, site.context.plan.name), m_changes(load.changes),
      m_hashed(load.hashed), m_deletion(load.deletion) {
    if (site.putsBack)
        return;
    std::vector<qint64> exposed;
    bool wasInClear = false;
    // Of every destination, since one that has left the pipeline gets no more loads.
    for (const qint64 id : m_box.refusedRows(site.landing.object)) {
        throwIfCanceled(site.context.options.stop);
        std::optional<Letter> letter = m_box.find(id);
        if (!letter || isExposed(*letter)) {
            exposed.push_back(id);
            continue;
        }
        if (!letter->isEncrypted && encrypts()) {
            wasInClear = letter->isEncrypted = true;
            m_box.put(*letter);
        }
        if (letter->destination != site.destination.name)
            continue;
        const Load& old = letter->shape->load;
        const auto isUnhashed = [&](const QString& name) {
            return indexOf(m_changes.fields, name) >= 0 &&
                   (!m_hashed.contains(name) || old.saltFingerprint != load.saltFingerprint);
        };
        if (old.changes.key != m_changes.key || std::ranges::any_of(old.hashed, isUnhashed))
            m_unmatchable.push_back(id);
        else
            m_open.insert(letter->key, {id});
    }
    m_box.remove(exposed);
    if (wasInClear || !exposed.empty())
        m_box.scrub();
}

bool OpenLetters::isExposed(const Letter& letter) const {
    return std::ranges::any_of(letter.fields(), [&](const Field& field) {
        return m_changes.skipped.contains(field.name) ||
               (m_hashed.contains(field.name) && !letter.shape->load.hashed.contains(field.name));
    });
}

bool OpenLetters::encrypts() {
    if (!m_encrypts) {
        const SyncContext& context = m_site.context;
        const QJsonObject state =
            context.workspace.pipelines().readerStates(logOwner(context.plan)).value(m_site.landing.object);
        m_encrypts =
            context.plan.logs.encrypt || !m_hashed.isEmpty() || readerStateFromJson(state).isEncrypted;
    }
    return *m_encrypts;
}

bool OpenLetters::outranks(const QByteArray& key, const Batch& batch, int64_t row) {
    if (!m_changes.keepsNewer || !has(key))
        return false;
    const std::optional<Letter> letter = m_box.find(m_open[key].id);
    const int kept = letter ? indexOf(letter->fields(), m_changes.cursor) : -1;
    const int incoming = indexOf(m_changes.fields, m_changes.cursor);
    if (!letter || kept < 0 || incoming < 0)
        return false;
    const Batch values = letter->batch();
    return rankOf(m_changes.fields[incoming].type, viewsOf(batch)[incoming], row) <
           rankOf(letter->fields()[kept].type, viewsOf(values)[kept], 0);
}

Load OpenLetters::watching(Load load) {
    if (isEmpty() || m_changes.key.isEmpty())
        return load;
    load.upserts =
        visiting(load.upserts, m_changes.key, [this](const QByteArray& key, const Batch& batch, int64_t row) {
            if (has(key) && !outranks(key, batch, row))
                m_open[key].isUpserted = true;
        });
    load.keys = visiting(load.keys, m_changes.key, [this](const QByteArray& key, const Batch&, int64_t) {
        if (has(key))
            m_open[key].isListed = true;
    });
    return load;
}

bool OpenLetters::isOutdated(const Open& open) const {
    if (open.isUpserted || m_changes.key.isEmpty())
        return true;
    if (m_deletion == Deletion::Ignore)
        return false;
    if (m_changes.keyStream == KeyStream::Survivors)
        return !open.isListed;
    return open.isListed || holdsWholeObject(m_changes);
}

LoadResult OpenLetters::publish(Load load, const Fresh& fresh) {
    if (isEmpty() && m_unmatchable.empty() && fresh.keys.isEmpty())
        return applyLoad(m_site, load);

    std::vector<Batch> lettersListed;
    qint64 listed = 0;
    if (m_changes.keyStream == KeyStream::Survivors) {
        load.keys.next = [&, keys = load.keys] {
            Batch batch = keys.next();
            if (!batch)
                return batch;
            const RowKeys texts(keys.fields, m_changes.key, batch);
            const auto isLetter = [&](int64_t row) {
                return has(texts[row]) || fresh.keys.contains(texts[row]);
            };
            if (const Batch letters = filtered(batch, isLetter)) {
                lettersListed.push_back(letters);
                listed += rowCount(letters);
            }
            return batch;
        };
    }
    // A log whose commit fails comes again. A load that brings no new log does not, so what it outdates
    // must stay until it is published.
    const bool comesAgain = load.position.sequence > m_site.landing.position.sequence;
    bool isComplete = false;
    load.beforeCommit = [&, check = load.beforeCommit](qint64 upserts, qint64 keys) {
        check(upserts, keys);
        m_site.context.workspace.database().transaction([&] {
            add(load, fresh);
            if (comesAgain)
                close(fresh);
        });
        isComplete = true;
    };
    LoadResult result = applyLoad(m_site, load);
    if (isComplete && !comesAgain)
        close(fresh);
    if (isComplete && result.missing > 0)
        result.missing -= result.missing > listed ? listed : lackingAmong(load, lettersListed);
    return result;
}

void OpenLetters::add(const Load& load, const Fresh& fresh) {
    const QString& object = m_site.landing.object;
    const std::shared_ptr<const LetterShape> shape = m_box.reshape(object, m_site.destination.name, load);
    if (fresh.keys.isEmpty())
        return;
    const QDateTime now = QDateTime::currentDateTimeUtc();
    fresh.forEach([&](Letter letter) {
        letter.id = m_open.value(letter.key).id;
        letter.object = object;
        letter.destination = m_site.destination.name;
        letter.sequence = load.position.sequence;
        letter.time = now;
        letter.shape = shape;
        letter.isEncrypted = encrypts();
        // The commit may yet be refused, and the next attempt must know this letter.
        m_open[letter.key] = {.id = m_box.put(letter), .isUpserted = true};
    });
}

void OpenLetters::close(const Fresh& fresh) {
    std::vector<qint64> ids = m_unmatchable;
    for (const auto [key, open] : std::as_const(m_open).asKeyValueRange()) {
        if (isOutdated(open) && !fresh.keys.contains(key))
            ids.push_back(open.id);
    }
    m_box.remove(ids);
}

// Some letters have an older version in the table and some have none, which only the table knows.
qint64 OpenLetters::lackingAmong(const Load& load, const std::vector<Batch>& keys) {
    Load trial =
        trialOf(load, streamOf(load.upserts.fields), KeyStream::Survivors, streamOf(load.keys.fields, keys));
    trial.changes.snapshot = trial.changes.partial = false;
    try {
        m_site.destination.connections.use([&](Destination& destination) {
            if (destination.merges()) // files know their keys only where they look for deletes
                trial.deletion = Deletion::Ignore;
        });
        return applyLoad(m_site, trial).missing;
    } catch (const Error&) {
        return 0; // The load is published, and the worst that follows is a needless whole read.
    }
}

} // namespace penstock
