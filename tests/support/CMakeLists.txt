penstock_library(test_support KIND test PUBLIC penstock_core PRIVATE env::duckdb env::mariadb env::pq env::sqlite3)
set_source_files_properties(chinook.cpp PROPERTIES
    COMPILE_DEFINITIONS PENSTOCK_SHARED_DATA="${PROJECT_SOURCE_DIR}/../shared/data")
