penstock_library(capture PUBLIC penstock_changelog penstock_connectors PRIVATE env::arrow env::xxhash)
