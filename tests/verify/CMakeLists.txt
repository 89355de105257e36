add_executable(dying_repair dying_repair.cpp)
set_target_properties(dying_repair PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/tests/bin)
target_link_libraries(dying_repair PRIVATE penstock_inspect)

penstock_test(test_verify SOURCES test_verify.cpp LIBRARIES penstock_test_rig LAUNCHER eatmydata)
penstock_test(test_verify_files SOURCES test_verify_files.cpp LIBRARIES penstock_test_rig penstock_webhook LAUNCHER eatmydata)
target_compile_definitions(test_verify PRIVATE PENSTOCK_PROGRAM="$<TARGET_FILE:penstock>")
add_dependencies(test_verify dying_repair penstock)
