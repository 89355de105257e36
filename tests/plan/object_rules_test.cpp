#include "engine/plan/object_rules.h"
#include "tests/plan/thrown.h"

using namespace penstock;
using namespace penstock::test;
using namespace std::chrono_literals;

namespace {

ObjectInfo orders() {
    return {.name = "orders",
            .schema = "public",
            .table = "orders",
            .fields = {{"Id", {Kind::Int64}, false, true},
                       {"email", {Kind::Text}},
                       {"gone", {Kind::Boolean}},
                       {"created_at", {Kind::Timestamp}, true, true},
                       {"UpdatedAt", {Kind::Timestamp}, true, true}},
            .primaryKey = {"Id"}};
}

QString refusal(ObjectPlan object, const ObjectInfo& info = orders(), const QStringList& formerFields = {}) {
    object.name = info.name;
    return thrown(ErrorKind::Failed, [&] { bindObject(object, info, formerFields); });
}

} // namespace

class ObjectRulesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void findsObjects() {
        const std::vector<ObjectInfo> catalog = {orders(),
                                                 {"Items", "public", "Items"},
                                                 {"items", "public", "items"},
                                                 {"sales.leads", "sales", "leads"}};
        const auto missing = [&](const char* name) {
            return thrown(ErrorKind::Failed, [&] { findObject(catalog, name); });
        };
        QCOMPARE(findObject(catalog, "ORDERS").name, "orders");
        QCOMPARE(findObject(catalog, "public.orders").name, "orders");
        QCOMPARE(ObjectIndex(catalog).find("Items").name, "Items");
        QCOMPARE(findObject(catalog, "public.Items").name, "Items");
        COMPARE_CONTAINS(missing("ITEMS"), "may mean");
        COMPARE_CONTAINS(missing("ordres"), R"(Did you mean "orders"?)");
        COMPARE_CONTAINS(missing("leads"), R"(Did you mean "sales.leads"?)");
    }

    void spellsNamesAsTheSourceDoes() {
        const ObjectPlan bound = bindObject({.name = "orders",
                                             .sync = SyncMode::Compare,
                                             .cursor = "updatedat",
                                             .deletedFlag = "GONE",
                                             .observe = {"Email"},
                                             .fields = {{"EMAIL", FieldMode::Hash}, {"id", FieldMode::Hash}}},
                                            orders());
        const ObjectPlan expected{.name = "orders",
                                  .sync = SyncMode::Compare,
                                  .cursor = "UpdatedAt",
                                  .key = QStringList{"Id"},
                                  .deletedFlag = "gone",
                                  .observe = {"email"},
                                  .fields = {{"email", FieldMode::Hash}, {"Id", FieldMode::Hash}}};
        QVERIFY(bound == expected);
    }

    void aMistypedProtectionNeverLeaks() {
        for (const FieldMode mode : {FieldMode::Hash, FieldMode::Skip})
            COMPARE_CONTAINS(refusal({.fields = {{"emial", mode}}}, orders(), {"email"}),
                             R"(Did you mean "email"?)");
        COMPARE_CONTAINS(refusal({.fields = {{"email", FieldMode::Replicate}, {"Email", FieldMode::Hash}}}),
                         "listed twice");
    }

    void aVanishedFieldDoesNotStopTheSync() {
        const ObjectPlan bound =
            bindObject({.name = "orders",
                        .sync = SyncMode::Compare,
                        .observe = {"fax", "email"},
                        .fields = {{"fax", FieldMode::Hash}, {"never", FieldMode::Replicate}}},
                       orders(), {"fax"});
        QVERIFY(bound.fields.isEmpty());
        QCOMPARE(bound.observe, QStringList{"email"});
        COMPARE_CONTAINS(refusal({.cursor = "fax"}, orders(), {"fax"}), "cursor: The source has no field");
    }

    void refusesWhatCannotWork() {
        COMPARE_CONTAINS(refusal({.key = QStringList{"ib"}}), R"(Did you mean "Id"?)");
        COMPARE_CONTAINS(refusal({.key = QStringList{"id", "Id"}}), "twice");
        COMPARE_CONTAINS(refusal({.sync = SyncMode::Compare, .observe = {"nothing"}}), "observe: ");
        COMPARE_CONTAINS(refusal({.sync = SyncMode::Incremental}), "needs a cursor");
        COMPARE_CONTAINS(refusal({.sync = SyncMode::Incremental, .cursor = "email"}), "cannot be a cursor");
        COMPARE_CONTAINS(refusal({.lookback = 1h}), "lookback needs a cursor");
        COMPARE_CONTAINS(refusal({.cursor = "id", .lookback = 1h}), "a date or a time");
        COMPARE_CONTAINS(refusal({.fields = {{"id", FieldMode::Skip}}}), "part of the key");
        COMPARE_CONTAINS(refusal({.cursor = "UpdatedAt", .fields = {{"updatedat", FieldMode::Hash}}}),
                         "is the cursor");
        COMPARE_CONTAINS(refusal({.deletedFlag = "gone", .fields = {{"gone", FieldMode::Skip}}}),
                         "marks deleted rows");

        const ObjectInfo keyless{.name = "log", .fields = {{"at", {Kind::Date}, true, true}}};
        COMPARE_CONTAINS(refusal({.sync = SyncMode::Incremental, .cursor = "at"}, keyless), "needs a key");
        COMPARE_CONTAINS(refusal({.sync = SyncMode::Compare}, keyless), "needs a key");
        COMPARE_CONTAINS(refusal({.deletedFlag = "at"}, keyless), "needs a key");
        COMPARE_CONTAINS(refusal({.fields = {{"at", FieldMode::Skip}}}, keyless), "No field is left");
    }

    void proposesACursorOnlyIfItSeesUpdates() {
        ObjectInfo info = orders();
        QCOMPARE(proposeObject(info).cursor, "UpdatedAt");
        QCOMPARE(proposeObject(info).sync, SyncMode::Incremental);
        info.fields.pop_back();
        QCOMPARE(proposeObject(info).sync, SyncMode::Full);
        QCOMPARE(whyNot(SyncMode::Incremental, {}, info), "");
        info.primaryKey.clear();
        COMPARE_CONTAINS(whyNot(SyncMode::Compare, {}, info), "no key");
        QCOMPARE(whyNot(SyncMode::Compare, {.key = QStringList{"Id"}}, info), "");
    }

    void recognisesPersonalFields() {
        for (const char* name :
             {"email", "BillingAddress", "FirstName", "phone2", "date_of_birth", "client_ip", "tax_id"})
            QVERIFY2(looksPersonal({name}), name);
        for (const char* name : {"id", "name", "shipping", "address_id", "email_verified", "description"})
            QVERIFY2(!looksPersonal({name}), name);
    }
};

QTEST_GUILESS_MAIN(ObjectRulesTest)
#include "object_rules_test.moc"
