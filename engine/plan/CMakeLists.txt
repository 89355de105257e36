penstock_library(plan PUBLIC penstock_connectors PRIVATE env::yaml-cpp)
