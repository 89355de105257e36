penstock_library(run PUBLIC penstock_workspace)
