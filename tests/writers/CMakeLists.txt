set(with_mysql ${PROJECT_SOURCE_DIR}/scripts/with-mysql.sh)
penstock_test(test_writers SOURCES shop.cpp test_writers.cpp LIBRARIES penstock_test_rig LAUNCHER ${with_mysql})
penstock_test(test_review SOURCES shop.cpp test_review.cpp LIBRARIES penstock_test_rig)
penstock_test(test_rewind SOURCES shop.cpp test_rewind.cpp ../recovery/kill.cpp LIBRARIES penstock_test_rig
    LAUNCHER ${with_mysql})
add_dependencies(test_rewind dying_sync)
penstock_test(test_stepping SOURCES shop.cpp test_stepping.cpp LIBRARIES penstock_inspect penstock_test_rig
    LAUNCHER ${with_mysql})
penstock_test(test_step_protection SOURCES shop.cpp test_step_protection.cpp
    LIBRARIES penstock_inspect penstock_test_rig)
