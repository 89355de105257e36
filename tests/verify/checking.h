#pragma once

#include "tests/rig/expect.h"
#include "tests/rig/rig.h"
#include "tests/rig/verdicts.h"

namespace penstock::test {

inline std::vector<Verdict> verdictsOf(Rig& rig, const VerifyOptions& options = {}) {
    return verify(rig.engine().workspace(), rig.plan(), options).verdicts;
}

/// The one verdict, which must have this finding.
inline Verdict expectFinding(Rig& rig, const QString& finding, const VerifyOptions& options = {}) {
    const std::vector<Verdict> verdicts = verdictsOf(rig, options);
    expect(verdicts.size() == 1 && findingOf(verdicts[0]) == finding,
           "Expected " + finding + ", but got\n" + describe(verdicts));
    return verdicts[0];
}

inline Sync repair(Rig& rig) {
    const Verification result = verify(rig.engine().workspace(), rig.plan(), {.repair = true});
    expect(result.repair.has_value(), "There was no repair after\n" + describe(result.verdicts));
    return result.repair.value();
}

/// A repair that succeeds and leaves nothing to find.
inline Sync repairWell(Rig& rig) {
    Sync sync = repair(rig);
    expect(sync.status == Status::Succeeded, "The repair should succeed:\n" + describe(sync));
    expectEqual(verdictsOf(rig));
    return sync;
}

} // namespace penstock::test
