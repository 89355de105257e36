penstock_library(connectors
    PUBLIC penstock_core
    PRIVATE env::arrow env::curl env::duckdb env::freexl env::parquet env::pq env::simdjson env::sqlite3 env::xxhash)
