penstock_library(script PUBLIC penstock_plan)
