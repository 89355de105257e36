penstock_library(connectors
    PUBLIC penstock_core
    PRIVATE Qt6::Network penstock_transform env::arrow env::crypto env::curl env::duckdb env::minizip env::parquet env::pq env::simdjson env::sqlite3 env::ssh2 env::xxhash)
