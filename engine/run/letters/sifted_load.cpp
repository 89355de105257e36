#include "engine/run/letters/sifted_load.h"

#include "engine/connectors/refused_rows.h"
#include "engine/connectors/sql/dialect_of.h"
#include "engine/run/letters/bisection.h"
#include "engine/run/log_access.h"

#include <algorithm>
#include <set>

namespace penstock {
namespace {

constexpr qsizetype mostRulesToPardon = 8;
/// How many times over trials may take a load's rows.
constexpr qint64 mostPasses = 200;

Error tooMany(const QString& message, const Error& last) {
    return {
        ErrorKind::Refused, message + ' ' + Text::tr("The last reason: %1").arg(last.message()),
        Text::tr(
            "Nothing was published. Mend the table or the source, leave such rows out with a filter, or skip the field."),
        last.place()};
}

std::optional<Error> refusalOf(const std::function<void()>& work) {
    try {
        work();
        return std::nullopt;
    } catch (const Error& error) {
        if (error.kind() != ErrorKind::Refused)
            throw;
        return error;
    }
}

std::map<int64_t, Error> refusedWhenSent(const LoadSite& site, const Load& load, const Batch& batch) {
    std::map<int64_t, Error> rows;
    site.destination.connections.use([&](const Destination& destination) {
        if (const auto* sender = dynamic_cast<const RemembersRefusals*>(&destination))
            rows = sender->refusedRows(site.landing, load, batch);
    });
    return rows;
}

} // namespace

SiftedLoad::SiftedLoad(const LoadSite& site, Load load, OpenLetters& letters)
    : m_site(site), m_load(std::move(load)), m_key(m_load.changes.key),
      m_keyFields(pick(m_load.upserts.fields, positionsOf(m_load.upserts.fields, m_key))), m_letters(letters),
      m_secret(letters.encrypts() ? logSecret(site.context.workspace) : QByteArray()),
      m_rows(site.context.logFolder, m_secret, m_load.upserts.fields),
      m_keys(site.context.logFolder, m_secret, m_keyFields) {}

Loaded SiftedLoad::run(const Error& refusal) {
    spool();
    Loaded loaded;
    std::optional<Error> error = m_refused.empty() && m_keys.size() == m_keysRead ? refusal : attempt(loaded);
    if (const std::optional<Error> ofTable = error ? tryRows(0, 0) : std::nullopt)
        throw Error(*ofTable);
    if (error && isolateKnown())
        error = attempt(loaded);
    while (error) {
        Bisection bisection(
            m_rows.size(), [&](int64_t from, int64_t to) { return tryRows(from, to); },
            [&](int64_t number, const Error& reason) { refuse(number, reason, true); });
        const bool foundRow = bisection.findFirst();
        if (!foundRow && !isolateKeys())
            throw Error(*error);
        error = attempt(loaded); // most often there is only one
        if (const qint64 before = m_isolated; error && foundRow) {
            bisection.findRest();
            if (m_isolated > before)
                error = attempt(loaded);
        }
    }
    return loaded;
}

// What the destination knows that it cannot hold is found on the way.
void SiftedLoad::spool() {
    m_site.destination.connections.use([&](Destination& destination) {
        m_merges = destination.merges();
        m_dialect = sql::dialectOf(destination);
    });
    while (const Batch batch = m_load.upserts.next()) {
        throwIfCanceled(m_site.context.options.stop);
        const int64_t first = m_rows.size();
        for (const auto& [row, reason] :
             sql::unfitRows(m_dialect, m_load.upserts.fields, m_key, batch, first))
            refuse(first + row, reason, false);
        for (const auto& [row, reason] : refusedWhenSent(m_site, m_load, batch))
            refuse(first + row, reason, false);
        const RowKeys keys(m_load.upserts.fields, m_key, batch);
        for (int64_t row = 0; !m_letters.isEmpty() && row < rowCount(batch); ++row) {
            if (m_letters.has(keys[row]) && !m_refused.contains(first + row))
                m_known.push_back(first + row);
        }
        m_rows.add(batch);
    }
    for (Batch batch; m_load.changes.keyStream != KeyStream::None && (batch = m_load.keys.next());) {
        throwIfCanceled(m_site.context.options.stop);
        m_keysRead += rowCount(batch);
        if (const Batch keys = heldKeys(batch))
            m_keys.add(keys);
    }
}

// The table has no row whose key it cannot hold, so there is none to delete or to spare.
Batch SiftedLoad::heldKeys(const Batch& keys) const {
    const std::map<int64_t, Error> unfit = sql::unfitRows(m_dialect, m_keyFields, m_key, keys, 0);
    const RowKeys texts(m_keyFields, m_key, keys);
    return filtered(keys, [&](int64_t row) {
        return !unfit.contains(row) && (m_unheldKeys.isEmpty() || !m_unheldKeys.contains(texts[row]));
    });
}

void SiftedLoad::refuse(int64_t number, const Error& reason, bool isIsolated) {
    m_refused.emplace(number, Refusal{reason, isIsolated});
    if (std::ssize(m_refused) > mostLetters)
        throw tooMany(
            Text::tr("The destination refuses more than %1 rows, too many to set aside.").arg(mostLetters),
            reason);
    if (isIsolated)
        countIsolated(reason);
}

void SiftedLoad::countIsolated(const Error& reason) {
    if (++m_isolated > mostIsolated)
        throw tooMany(Text::tr("The table's own rules refuse more than %1 rows, too many to set aside.")
                          .arg(mostIsolated),
                      reason);
}

std::optional<Error> SiftedLoad::tryLoad(const Load& load) {
    throwIfCanceled(m_site.context.options.stop);
    return refusalOf([&] { applyLoad(m_site, load); });
}

Load SiftedLoad::trial(BatchStream upserts, KeyStream meaning, BatchStream keys) const {
    Load load = trialOf(m_load, std::move(upserts), meaning, std::move(keys));
    if (!m_merges) // as only a whole snapshot may replace the files
        load.changes.partial = m_load.changes.partial;
    return load;
}

std::optional<Error> SiftedLoad::tryRows(int64_t from, int64_t to, const SpooledRows::Wanted& wanted) {
    std::optional<Error> error = tryLoad(trial(m_rows.stream(from, to, [&](int64_t number) {
        const bool isTried = !m_refused.contains(number) && (!wanted || wanted(number));
        m_rowsTried += isTried ? 1 : 0;
        return isTried;
    })));
    // Only trials that do not shrink come this far, which it takes to find rows that clash.
    if (error && m_rowsTried > mostPasses * std::max<qint64>(m_rows.size(), mostLetters))
        throw tooMany(Text::tr("Too many rows clash with one another to find them all."), *error);
    return error;
}

// A full sync brings the same bad rows every time.
bool SiftedLoad::isolateKnown() {
    const auto isKnown = [&](int64_t number) { return std::ranges::binary_search(m_known, number); };
    const qint64 before = m_isolated;
    Bisection(
        std::ssize(m_known),
        [&](int64_t from, int64_t to) { return tryRows(m_known[from], m_known[to - 1] + 1, isKnown); },
        [&](int64_t index, const Error& reason) { refuse(m_known[index], reason, true); })
        .findRest();
    return m_isolated > before;
}

bool SiftedLoad::isolateKeys() {
    const Verdict verdict = judge();
    const Load load = remainder(verdict);
    SpooledRows keys(m_site.context.logFolder, m_secret, m_keyFields);
    while (const Batch batch = load.keys.next())
        keys.add(batch);
    std::set<int64_t> refused;
    const auto isLeft = [&](int64_t number) { return !refused.contains(number); };
    Bisection(
        keys.size(),
        [&](int64_t from, int64_t to) {
            Load staging =
                trial(streamOf(m_load.upserts.fields), KeyStream::Deletes, keys.stream(from, to, isLeft));
            staging.deletion = Deletion::Ignore;
            return tryLoad(staging);
        },
        [&](int64_t number, const Error& reason) {
            countIsolated(reason);
            refused.insert(number);
            const auto [batch, row] = keys.at(number);
            m_unheldKeys.insert(RowKeys(m_keyFields, m_key, batch)[row]);
        })
        .findRest();
    return !refused.empty();
}

// A row may fail in a trial only for want of others: of its parent, or of a delete that frees a unique value.
// So the rows that each rule refused are tried once more, with the whole load.
void SiftedLoad::pardon() {
    QMap<QString, std::vector<int64_t>> byRule;
    for (const auto& [number, refusal] : m_refused) {
        if (refusal.isIsolated)
            byRule[refusal.reason.message().section(" (", 0, 0)].push_back(number);
    }
    if (byRule.size() < 2 || byRule.size() > mostRulesToPardon)
        return;
    for (const std::vector<int64_t>& numbers : std::as_const(byRule)) {
        std::map<int64_t, Refusal> suspects;
        for (const int64_t number : numbers)
            suspects.insert(m_refused.extract(number));
        const Verdict verdict = judge();
        const Load rest = remainder(verdict);
        Load whole = trialOf(m_load, rest.upserts, rest.changes.keyStream, rest.keys);
        whole.changes.partial = m_load.changes.partial;
        if (tryLoad(whole))
            m_refused.merge(suspects);
    }
}

std::optional<Error> SiftedLoad::attempt(Loaded& loaded) {
    pardon();
    const Verdict verdict = judge();
    OpenLetters::Fresh fresh;
    if (!m_site.putsBack) {
        fresh.keys = verdict.living;
        fresh.forEach = [&](const std::function<void(Letter)>& take) {
            for (const auto& [number, key] : verdict.letters)
                take(letterOf(number, key));
        };
    }
    return refusalOf([&] {
        Load load = remainder(verdict);
        QStringList notes;
        const qint64 carried = m_merges ? 0 : carry(load, verdict, notes);
        loaded = {m_letters.publish(std::move(load), fresh), std::ssize(verdict.letters)};
        loaded.result.loaded = std::max<qint64>(0, loaded.result.loaded - carried);
        loaded.result.notes += notes;
        if (m_load.changes.keyStream != KeyStream::Survivors) // those that were spared need not be there
            loaded.result.missing = 0;
        if (loaded.result.held)
            loaded.rejected = 0;
    });
}

} // namespace penstock
