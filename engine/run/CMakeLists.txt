penstock_library(run PUBLIC penstock_capture penstock_steps penstock_workspace PRIVATE penstock_transform env::arrow)
