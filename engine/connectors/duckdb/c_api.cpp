#include "engine/connectors/duckdb/c_api.h"

#include "engine/core/error.h"

#include <QLibrary>

namespace penstock::duckdb::api {

void* addressOf(const char* function) {
    static QLibrary library("duckdb");
    static const bool isLoaded = [] {
#if !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__) // which must come first to see its memory
        // It would otherwise look for each of its own 28,000 symbols in every other library first.
        library.setLoadHints(QLibrary::DeepBindHint);
#endif
        return library.load();
    }();
    if (const QFunctionPointer address = isLoaded ? library.resolve(function) : nullptr)
        return reinterpret_cast<void*>(address);
    throw Error(ErrorKind::Failed, Text::tr("DuckDB cannot be loaded: %1").arg(library.errorString()),
                Text::tr("Install Penstock again."));
}

} // namespace penstock::duckdb::api
