penstock_library(demo PUBLIC penstock_run PRIVATE env::sqlite3)
