penstock_test(test_letters SOURCES desk.cpp test_letters.cpp LIBRARIES penstock_test_rig LAUNCHER eatmydata)
penstock_test(test_resend SOURCES desk.cpp test_resend.cpp LIBRARIES penstock_test_rig LAUNCHER eatmydata)
target_compile_definitions(test_resend PRIVATE PENSTOCK_PROGRAM="$<TARGET_FILE:penstock>")
add_dependencies(test_resend penstock)
