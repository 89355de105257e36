penstock_test(test_chinook SOURCES test_chinook.cpp LIBRARIES penstock_test_rig
    LAUNCHER ${PROJECT_SOURCE_DIR}/scripts/with-mysql.sh)
add_dependencies(test_chinook penstock)
penstock_test(test_large_snapshots SOURCES test_large_snapshots.cpp LIBRARIES penstock_test_rig)
