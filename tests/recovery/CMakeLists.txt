add_executable(dying_sync dying_sync.cpp)
set_target_properties(dying_sync PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/tests/bin)
target_link_libraries(dying_sync PRIVATE penstock_run)

penstock_test(test_faults SOURCES kill.cpp test_faults.cpp LIBRARIES penstock_test_rig
    LAUNCHER ${PROJECT_SOURCE_DIR}/scripts/with-mysql.sh ${PROJECT_SOURCE_DIR}/scripts/with-small-disk.sh)
penstock_test(test_model SOURCES kill.cpp test_model.cpp LIBRARIES penstock_test_rig
    LAUNCHER ${PROJECT_SOURCE_DIR}/scripts/with-mysql.sh)
penstock_test(test_sharing SOURCES test_sharing.cpp LIBRARIES penstock_test_rig)
penstock_test(test_growth SOURCES test_growth.cpp LIBRARIES penstock_test_rig env::arrow)
add_dependencies(test_faults dying_sync)
add_dependencies(test_model dying_sync)
target_compile_definitions(test_sharing PRIVATE DUCKDB_SHELL="${PENSTOCK_ENV}/bin/duckdb")

penstock_test(test_letter_kills SOURCES ../letters/desk.cpp kill.cpp test_letter_kills.cpp
    LIBRARIES penstock_test_rig LAUNCHER eatmydata)
add_dependencies(test_letter_kills dying_sync)
