penstock_library(webhook PUBLIC penstock_run PRIVATE penstock_capture Qt6::HttpServer env::crypto)
