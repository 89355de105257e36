penstock_library(changelog PUBLIC penstock_core PRIVATE env::arrow env::crypto env::xxhash)
