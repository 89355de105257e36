penstock_library(steps PUBLIC penstock_plan PRIVATE penstock_capture penstock_transform env::arrow env::duckdb)
