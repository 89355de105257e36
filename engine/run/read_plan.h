#pragma once

#include "engine/run/reader_state.h"

namespace penstock {

/// What an object's settings mean for the source as it is now.
struct ReadPlan {
    /// Throws Error if they cannot work.
    ReadPlan(const Plan& plan, const ObjectPlan& planned, const ObjectInfo& described,
             const ReaderState& state, const QString& source);

    /// Throws Error if the key is the source's own, and that has changed.
    void requireSameKey(const ObjectPlan& planned, const ReaderState& state) const;
    /// Why the rows logged so far cannot be built on. Empty if they can, or if there are none.
    QString whyReload(const ReaderState& state) const;
    /// Whether a field is protected now that earlier logs hold in clear.
    bool protectsMore(const ReaderState& state) const;

    /// Notes these settings and fields as the ones that were last used.
    void noteIn(ReaderState& state) const;

    /// A read of every row within the filter and the start date.
    ReadRequest wholeRequest() const;

    bool keyIsUnique() const;
    bool isDefined() const { return !object.settings.isEmpty(); }

    ObjectInfo info;
    ObjectPlan asPlanned;
    QString plannedName;
    ObjectPlan object; ///< spelled as the source spells it, with its key
    QStringList key;
    Fields fields; ///< those to read
    QStringList hashed;
    QStringList skipped;
    QStringList blocked;

    std::optional<CursorBound> start;
    QMap<QString, QString> settings;
    QStringList notes;

private:
    void requireRuleForRenamed(const ReaderState& state, const QStringList& named) const;
    void protectFormerFields(const ObjectPlan& planned, const ReaderState& state);
};

} // namespace penstock
