#pragma once

#include "engine/core/schema.h"
#include "engine/plan/api_objects.h"
#include "engine/plan/plan.h"

#include <functional>

namespace penstock::ui {

/// A source with more objects than this, each of which costs requests or a pattern, is not one to take whole.
constexpr size_t mostTakenUnasked = 12;

/// One of the source's objects, and what the pipeline does with it.
struct ObjectChoice {
    ObjectInfo info;
    ObjectPlan plan;
    QString label;
    bool included = false;
    bool missing = false;       ///< in the plan, but no longer in the source
    QStringList blocked;        ///< new fields that wait to be added
    QStringList personal;       ///< fields for which hashing is suggested
    QString problem;            ///< why it cannot be synced like this
    QStringList hashedWhenKept; ///< skipped fields that were hashed before
    bool mayChooseKey = true;
    bool isLogged = false; ///< a Writer's, whose source job says how it is read

    /// Takes the source's description of the object, and its spelling of the fields.
    void learn(const ObjectInfo& described);
    bool isOfApi() const { return info.api || definesRequest(plan); }
    bool isOfQueue() const { return plan.settings.contains("topic"); }
    /// By a pattern of files, or a topic.
    bool isDefined() const { return !plan.settings.isEmpty() && !isOfApi(); }
    /// An API's object has no fields until a page of it has been read.
    bool lacksFields() const { return isOfApi() && info.fields.empty(); }
    /// The mode that will apply.
    SyncMode sync() const;
    /// Whether `info` has all the fields that the plan may name. A query or steps make others.
    bool knowsFields() const { return plan.query.isEmpty() && plan.steps.empty() && !lacksFields(); }
    QStringList key() const;
    /// A blocked field counts as skipped.
    FieldMode mode(const QString& field) const;
    /// Fields that the plan has settings for and the source lacks.
    QStringList vanished() const;

    /// Those of `personal` that would land in clear, and of which the user has said nothing.
    QStringList exposed() const;

    /// Returns why it cannot, or an empty string.
    QString setSync(SyncMode sync);
    /// A cursor makes a full sync incremental, and losing it does the reverse.
    void setCursor(const QString& field);
    /// A defined object always has a key: the first tick replaces its own, and no tick brings that back.
    void setInKey(const QString& field, bool inKey);
    void setMode(const QString& field, FieldMode mode);
    /// Skips the field, or takes it back as it was, so that two clicks never undo its hashing.
    void setKept(const QString& field, bool kept);
    /// Hashes the exposed fields.
    void hashPersonal();
    void forgetVanished();
};

/// A plan's objects laid over the source's catalog. It has no widgets, and holds the wizard's rules.
class ObjectChoices {
public:
    ObjectChoices() = default;
    /// Keeps what `planned` says, in its order; absent, it means every table. Slow for a large catalog.
    ObjectChoices(const std::vector<ObjectInfo>& catalog,
                  const std::optional<std::vector<ObjectPlan>>& planned,
                  const QMap<QString, QStringList>& blocked = {});
    /// For a new pipeline: every table, each in the mode that suits it. Of an API's objects, each of
    /// which costs requests, none unless they are few.
    static ObjectChoices proposal(const std::vector<ObjectInfo>& catalog);

    /// For a Writer, whose objects have no sync mode, cursor or key to choose. `hashed` is what its source
    /// job hashes.
    static ObjectChoices ofLogs(const std::vector<ObjectInfo>& catalog,
                                const std::optional<std::vector<ObjectPlan>>& planned,
                                const QMap<QString, QStringList>& blocked,
                                const QMap<QString, QStringList>& hashed);

    bool areOfApi() const { return m_ofApi; }
    bool areLogged() const { return m_logged; }
    const std::vector<ObjectChoice>& all() const { return m_objects; }
    /// Any edit makes the list of objects explicit.
    void edit(size_t object, const std::function<void(ObjectChoice&)>& change);

    /// Gives an API's object the fields of its first page, which is no edit.
    void learn(size_t object, ObjectInfo sampled);

    /// Whether the plan names no objects, and so takes every table, including later ones, in full.
    bool takesEveryTable() const { return m_everyTable; }
    /// Turning it on drops every object's settings.
    void setTakesEveryTable(bool everyTable);

    std::optional<std::vector<ObjectPlan>> plans() const;
    /// The first problem, or an empty string.
    QString problem() const;

private:
    std::vector<ObjectChoice> m_objects;
    bool m_everyTable = false;
    bool m_logged = false;
    bool m_ofApi = false;
};

} // namespace penstock::ui
