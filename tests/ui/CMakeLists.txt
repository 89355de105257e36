add_library(penstock_desk STATIC desk.cpp small_api.cpp small_brokers.cpp)
target_link_libraries(penstock_desk PUBLIC penstock_ui penstock_test_support Qt6::Test PRIVATE env::rdkafka)
target_compile_definitions(penstock_desk PRIVATE PENSTOCK_BROKERS="${PROJECT_SOURCE_DIR}/build/servers/brokers")
penstock_compile_as(test penstock_desk)

penstock_test(ui_rules_test SOURCES rules_test.cpp LIBRARIES penstock_desk)
penstock_test(ui_wizard_test SOURCES wizard_test.cpp LIBRARIES penstock_desk)
penstock_test(ui_pipeline_test SOURCES pipeline_test.cpp LIBRARIES penstock_desk Qt6::Charts)
penstock_test(ui_jobs_test SOURCES jobs_test.cpp LIBRARIES penstock_desk)
penstock_test(ui_changes_test SOURCES changes_test.cpp LIBRARIES penstock_desk)
penstock_test(ui_script_test SOURCES script_test.cpp LIBRARIES penstock_desk)
penstock_test(ui_transform_test SOURCES transform_test.cpp LIBRARIES penstock_desk)
penstock_test(ui_api_test SOURCES api_test.cpp LIBRARIES penstock_desk)
penstock_test(ui_queues_test SOURCES queues_test.cpp LIBRARIES penstock_desk)
target_compile_definitions(ui_queues_test PRIVATE PENSTOCK_PROGRAM="$<TARGET_FILE:penstock>")
add_dependencies(ui_queues_test penstock)
penstock_test(ui_shell_test SOURCES shell_test.cpp LIBRARIES penstock_desk)
penstock_test(ui_log_sync_test SOURCES log_sync_test.cpp LIBRARIES penstock_desk)
penstock_test(ui_push_test SOURCES push_test.cpp LIBRARIES penstock_desk Qt6::HttpServer)
penstock_test(ui_files_test SOURCES files_test.cpp LIBRARIES penstock_desk
    LAUNCHER ${PROJECT_SOURCE_DIR}/scripts/with-file-servers.sh)
penstock_test(ui_keyring_test SOURCES keyring_test.cpp LIBRARIES penstock_desk
    LAUNCHER ${PROJECT_SOURCE_DIR}/scripts/with-keyring.sh)

add_executable(screenshots screenshots.cpp api_tour.cpp jobs_tour.cpp queues_tour.cpp scripts_tour.cpp tour.cpp)
target_link_libraries(screenshots PRIVATE penstock_desk penstock_demo)
penstock_compile_as(test screenshots)

add_executable(window_bench window_bench.cpp)
target_link_libraries(window_bench PRIVATE penstock_ui)

add_dependencies(tests screenshots window_bench)
