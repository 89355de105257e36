#include "engine/workspace/keychain.h"

#include <QCoreApplication>
#include <QThread>

#include <qt6keychain/keychain.h>

#include <functional>
#include <future>

namespace penstock::keychain {
namespace {

constexpr auto service = "Penstock";
constexpr auto patience = std::chrono::minutes(1); // someone may have to type the keychain's password

struct Answer {
    QKeychain::Error error = QKeychain::NoBackendAvailable;
    QString value;
};

/// QtKeychain queues all jobs of a process in one object, which belongs to the thread that used it first.
QObject* keychainThread() {
    static QObject* const context = [] {
        auto* thread = new QThread;
        thread->setObjectName("keychain");
        auto* object = new QObject;
        object->moveToThread(thread);
        thread->start();
        qAddPostRoutine([] {
            context->thread()->quit();
            context->thread()->wait();
        });
        return object;
    }();
    return context;
}

Answer ask(const QString& name, const std::function<QKeychain::Job*()>& makeJob) {
    if (qgetenv("PENSTOCK_KEYCHAIN") == "off")
        return {};
    const auto promise = std::make_shared<std::promise<Answer>>();
    std::future<Answer> answer = promise->get_future();
    QMetaObject::invokeMethod(keychainThread(), [=] {
        QKeychain::Job* job = makeJob(); // deletes itself
        job->setKey(name);
        QObject::connect(
            job, &QKeychain::Job::finished, job,
            [promise, job] {
                const auto* reading = qobject_cast<QKeychain::ReadPasswordJob*>(job);
                promise->set_value({job->error(), reading != nullptr ? reading->textData() : QString()});
            },
            Qt::SingleShotConnection);
        job->start();
    });
    return answer.wait_for(patience) == std::future_status::ready ? answer.get() : Answer();
}

Answer lookUp(const QString& name) {
    return ask(name, [] { return new QKeychain::ReadPasswordJob(service); });
}

} // namespace

bool isAvailable() {
    return lookUp("never-stored").error == QKeychain::EntryNotFound;
}

std::optional<QString> read(const QString& name) {
    const Answer answer = lookUp(name);
    return answer.error == QKeychain::NoError ? std::optional(answer.value) : std::nullopt;
}

bool write(const QString& name, const QString& value) {
    const auto makeJob = [value] {
        auto* job = new QKeychain::WritePasswordJob(service);
        job->setTextData(value);
        return job;
    };
    return ask(name, makeJob).error == QKeychain::NoError;
}

void remove(const QString& name) {
    ask(name, [] { return new QKeychain::DeletePasswordJob(service); });
}

} // namespace penstock::keychain
