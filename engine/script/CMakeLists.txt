penstock_library(script PUBLIC penstock_plan PRIVATE penstock_steps env::yaml-cpp)
