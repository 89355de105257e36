penstock_test(cli_test SOURCES cli_test.cpp LIBRARIES penstock_test_support)
target_compile_definitions(cli_test PRIVATE PENSTOCK_PROGRAM="$<TARGET_FILE:penstock>"
    PENSTOCK_MANUAL="${PROJECT_SOURCE_DIR}/docs/command-line.md")
add_dependencies(cli_test penstock)
