penstock_library(ui PUBLIC penstock_run Qt6::Widgets)
