penstock_test(log_format_test SOURCES log_format_test.cpp raw_log.cpp ../engine/random_rows.cpp
    LIBRARIES penstock_changelog env::arrow env::xxhash)
penstock_test(log_history_test SOURCES log_history_test.cpp LIBRARIES penstock_inspect penstock_test_rig)
target_compile_definitions(log_history_test PRIVATE PENSTOCK_PROGRAM="$<TARGET_FILE:penstock>")
target_compile_definitions(log_format_test PRIVATE OPENSSL_PROGRAM="${PENSTOCK_ENV}/bin/openssl")
add_dependencies(log_history_test penstock)
