// Qt hands work between threads under locks that the thread sanitizer cannot see. In its builds the linker
// puts these functions in the place of Qt's, and they tell it of each handover.

#include <QCoreApplication>
#include <QSemaphore>
#include <QThreadPool>

#include <functional>

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are parts of declarations
/// Declares Qt's function of that symbol as `real`, and begins the one that is called instead.
#define INSTEAD_OF(symbol, Result, name, real, parameters)                                                   \
    Result real parameters asm("__real_" symbol);                                                            \
    Result name parameters asm("__wrap_" symbol);                                                            \
    Result name parameters
// NOLINTEND(bugprone-macro-parentheses)

namespace handovers {

void take(void* token) asm("__tsan_acquire");
void give(void* token) asm("__tsan_release");

using Task = std::function<void()>;

INSTEAD_OF("_ZN11QThreadPool5startESt8functionIFvvEEi", void, start, realStart,
           (QThreadPool * pool, Task task, int priority)) {
    auto* handed = new Task(std::move(task));
    give(handed);
    const auto run = [pool, handed] {
        take(handed);
        (*handed)();
        delete handed;
        give(pool);
    };
    realStart(pool, run, priority);
}

INSTEAD_OF("_ZN11QThreadPool11waitForDoneEi", bool, wait, realWait, (QThreadPool * pool, int milliseconds)) {
    const bool isDone = realWait(pool, milliseconds);
    if (isDone)
        take(pool);
    return isDone;
}

INSTEAD_OF("_ZN11QThreadPoolD1Ev", void, destroy, realDestroy, (QThreadPool * pool)) {
    wait(pool, -1);
    realDestroy(pool);
}

INSTEAD_OF("_ZN7QThread5startENS_8PriorityE", void, launch, realLaunch,
           (QThread * thread, QThread::Priority priority)) {
    QObject::connect(thread, &QThread::finished, [thread] { give(thread); });
    realLaunch(thread, priority);
}

INSTEAD_OF("_ZN7QThread4waitE14QDeadlineTimer", bool, join, realJoin,
           (QThread * thread, QDeadlineTimer deadline)) {
    const bool hasEnded = realJoin(thread, deadline);
    if (hasEnded)
        take(thread);
    return hasEnded;
}

INSTEAD_OF("_ZN10QSemaphore7releaseEi", void, release, realRelease, (QSemaphore * semaphore, int count)) {
    give(semaphore);
    realRelease(semaphore, count);
}

INSTEAD_OF("_ZN10QSemaphore7acquireEi", void, acquire, realAcquire, (QSemaphore * semaphore, int count)) {
    realAcquire(semaphore, count);
    take(semaphore);
}

namespace {

bool takeQueuedCall(void** notice) {
    if (static_cast<QEvent*>(notice[1])->type() == QEvent::MetaCall)
        take(notice[0]);
    return false;
}

[[maybe_unused]] const bool isListening =
    QInternal::registerCallback(QInternal::EventNotifyCallback, takeQueuedCall);

} // namespace

INSTEAD_OF(
    "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv", bool,
    invoke, realInvoke, (QObject * receiver, void* slot, Qt::ConnectionType type, void* result)) {
    give(receiver);
    return realInvoke(receiver, slot, type, result);
}

// QProcess clones with shared memory. The sanitizer would take that for a fork, and watch no more.
int cloneUnseen(int (*child)(void*), void* stack, int flags, void* argument, int* handle) asm("__clone");
int clone(int (*child)(void*), void* stack, int flags, void* argument, int* handle) asm("clone");
int clone(int (*child)(void*), void* stack, int flags, void* argument, int* handle) {
    return cloneUnseen(child, stack, flags, argument, handle);
}

} // namespace handovers
