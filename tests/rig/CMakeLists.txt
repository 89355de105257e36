penstock_library(test_rig PUBLIC penstock_inspect penstock_run penstock_test_support Qt6::Test PRIVATE Qt6::Network)
target_compile_options(penstock_test_rig PRIVATE -O0)
