#include "engine/inspect/object_check.h"

#include <algorithm>
#include <thread>

namespace penstock {

ObjectCheck::ObjectCheck(std::vector<Target> targets, QString folder, const VerifyOptions& options)
    : m_targets(std::move(targets)), m_folder(std::move(folder)), m_options(options) {}

void ObjectCheck::attempt(Target& target, const std::function<void()>& work) {
    try {
        if (!target.error)
            work();
    } catch (const std::exception&) {
        target.error = currentError();
    }
}

void ObjectCheck::forEachTarget(const std::function<void(TableCheck&)>& work) {
    std::vector<std::jthread> threads;
    threads.reserve(m_targets.size());
    for (Target& target : m_targets)
        threads.emplace_back([&] { attempt(target, [&] { work(*target.check); }); });
}

void ObjectCheck::compare(Expectation expected, const std::function<BatchStream()>& read,
                          const std::function<void(qint64)>& onRows) {
    const BatchStream rows = read();
    expected.changes.fields = rows.fields;
    std::vector<TableCheck*> checks;
    for (Target& target : m_targets) {
        if (std::exchange(target.check, nullptr)) // an earlier try's error goes with it
            target.error.reset();
        attempt(target, [&] {
            target.check = std::make_shared<TableCheck>(*target.destination, target.landing, expected,
                                                        m_folder, m_options);
            checks.push_back(target.check.get());
        });
    }
    if (checks.empty()) // only an error ends a read early
        throw Error(m_targets.at(0).error.value());

    {
        std::vector<std::jthread> readers; // told to stop if the source fails
        const auto readTables = [&] {
            for (Target& target : m_targets) {
                readers.emplace_back([&target](const std::stop_token& stop) {
                    attempt(target, [&] { target.check->readTable(stop); });
                });
            }
        };
        if (!expected.past)
            readTables();
        qint64 count = 0;
        while (const Batch batch = rows.next()) {
            throwIfCanceled(m_options.stop);
            for (TableCheck* check : checks)
                check->addSource(batch);
            onRows(count += rowCount(batch));
        }
        if (expected.past)
            readTables();
        for (std::jthread& reader : readers)
            reader.join();
    }
    forEachTarget([](TableCheck& check) { check.compare(); });

    const auto lists = [](const TableCheck* check) { return check->listsSource(); };
    std::erase_if(checks, std::not_fn(lists));
    if (!checks.empty()) {
        const BatchStream again = read();
        while (const Batch batch = again.next()) {
            throwIfCanceled(m_options.stop);
            for (TableCheck* check : checks)
                check->listSource(batch);
        }
    }
    forEachTarget([](TableCheck& check) { check.listTable(); });
}

void ObjectCheck::fail(const Error& error) {
    for (Target& target : m_targets) {
        if (!target.error || target.error->kind() == ErrorKind::Canceled)
            target.error = error;
    }
}

std::vector<Verdict> ObjectCheck::verdicts() const {
    std::vector<Verdict> verdicts;
    verdicts.reserve(m_targets.size());
    for (const Target& target : m_targets)
        verdicts.push_back(target.error
                               ? Verdict{.destination = target.destination->name, .error = target.error}
                               : target.check->verdict());
    return verdicts;
}

qint64 ObjectCheck::unknownRows(size_t target) const {
    return m_targets.at(target).error ? 0 : m_targets[target].check->unknownRows();
}

std::optional<Mending> ObjectCheck::mending() const {
    std::vector<std::shared_ptr<const TableCheck>> checks;
    for (const Target& target : m_targets) {
        if (!target.error && target.check->verdict().differs())
            checks.push_back(target.check);
    }
    if (checks.empty())
        return std::nullopt;
    if (std::ranges::any_of(checks, &TableCheck::needsWholeRead))
        return Mending();
    const auto choose = [checks](const Fields& fields, const Batch& batch) {
        std::vector<bool> marks(rowCount(batch));
        for (const auto& check : checks)
            check->markDiffering(fields, batch, marks);
        return filtered(batch, [&](int64_t row) { return bool(marks[row]); });
    };
    return Mending{choose, std::ranges::any_of(checks, &TableCheck::hasExtraRows)};
}

} // namespace penstock
