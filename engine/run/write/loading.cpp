#include "engine/run/write/loading.h"

#include "engine/core/remedies.h"
#include "engine/run/letters/sifted_load.h"

namespace penstock {
namespace {

bool setsRowsAside(const LoadSite& site) {
    return site.destination.onError == OnError::DeadLetter ||
           site.context.board.get(site.run).sync == SyncKind::Resend;
}

// A refusal of the table as a whole has another remedy, and dead letters would not help.
Error withOption(const Error& refusal) {
    if (refusal.remedy() != mendTheRow())
        return refusal;
    return {refusal.kind(), refusal.message(),
            refusal.remedy() + ' ' + Text::tr("Or set \"on_error: dead_letter\" to set such rows aside."),
            refusal.place()};
}

} // namespace

Loaded loadInto(const LoadSite& site, const std::function<Load()>& open) {
    std::optional<OpenLetters> letters;
    std::optional<Error> refusal;
    {
        Load load = open();
        letters.emplace(site, load);
        try {
            return {letters->publish(letters->watching(std::move(load)))};
        } catch (const Error& error) {
            if (error.kind() != ErrorKind::Refused)
                throw;
            refusal = error;
        }
    }
    if (!setsRowsAside(site))
        throw withOption(*refusal);

    Load load = letters->watching(open());
    const bool keepsLetters = !site.putsBack;
    Loaded loaded = SiftedLoad(site, std::move(load), *letters).run(*refusal);
    if (loaded.rejected > 0 && !keepsLetters)
        loaded.result.notes
            << Text::tr(
                   "Rows that stay as they are, because the destination refuses the version that they had in the change logs: %1.")
                   .arg(loaded.rejected);
    return loaded;
}

} // namespace penstock
