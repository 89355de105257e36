penstock_library(transform PUBLIC penstock_core PRIVATE env::arrow env::crypto)
