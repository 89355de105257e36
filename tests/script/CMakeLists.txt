penstock_test(compile_test SOURCES compile_test.cpp LIBRARIES penstock_script)
penstock_test(script_text_test SOURCES script_text_test.cpp LIBRARIES penstock_script)
target_compile_definitions(script_text_test PRIVATE PENSTOCK_REFERENCE="${PROJECT_SOURCE_DIR}/docs/sql-cdc.md")

penstock_test(script_run_test SOURCES script_run_test.cpp LIBRARIES penstock_test_support penstock_workspace)
target_compile_definitions(script_run_test PRIVATE PENSTOCK_PROGRAM="$<TARGET_FILE:penstock>"
    PENSTOCK_REFERENCE="${PROJECT_SOURCE_DIR}/docs/sql-cdc.md")
add_dependencies(script_run_test penstock)
