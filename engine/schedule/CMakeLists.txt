penstock_library(schedule PUBLIC penstock_run PRIVATE penstock_webhook env::curl)
set_target_properties(penstock_schedule PROPERTIES AUTOMOC ON)
