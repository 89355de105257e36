penstock_library(connectors PUBLIC penstock_core PRIVATE env::arrow env::duckdb env::pq env::sqlite3)
