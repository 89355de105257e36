penstock_test(formats_test SOURCES format_samples.cpp json_xml_test.cpp parquet_test.cpp workbook_test.cpp
    LIBRARIES penstock_connectors env::arrow env::minizip env::parquet)
target_compile_definitions(formats_test PRIVATE DUCKDB_SHELL="${PENSTOCK_ENV}/bin/duckdb")
penstock_test(file_destination_test SOURCES file_destination_test.cpp outbox.cpp LIBRARIES penstock_test_rig)
penstock_test(file_keys_test SOURCES file_keys_test.cpp LIBRARIES penstock_connectors)
penstock_test(file_output_test SOURCES file_output_test.cpp outbox.cpp LIBRARIES penstock_test_rig)
set_source_files_properties(outbox.cpp PROPERTIES COMPILE_DEFINITIONS DUCKDB_SHELL="${PENSTOCK_ENV}/bin/duckdb")
penstock_test(file_sync_test SOURCES file_sync_test.cpp outbox.cpp ../recovery/kill.cpp LIBRARIES test_servers
    LAUNCHER ${PROJECT_SOURCE_DIR}/scripts/with-file-servers.sh)
add_dependencies(file_sync_test dying_sync)
