penstock_library(run PUBLIC penstock_workspace PRIVATE penstock_capture penstock_transform env::arrow)
