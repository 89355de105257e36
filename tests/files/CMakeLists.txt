penstock_test(formats_test SOURCES format_samples.cpp json_xml_test.cpp parquet_test.cpp workbook_test.cpp
    LIBRARIES penstock_connectors env::arrow env::minizip env::parquet)
target_compile_definitions(formats_test PRIVATE DUCKDB_SHELL="${PENSTOCK_ENV}/bin/duckdb")
