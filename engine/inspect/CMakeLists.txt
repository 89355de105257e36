penstock_library(inspect PUBLIC penstock_run PRIVATE penstock_capture penstock_transform env::arrow env::xxhash)
