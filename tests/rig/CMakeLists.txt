penstock_library(test_rig KIND test PUBLIC penstock_inspect penstock_run penstock_test_support Qt6::Test PRIVATE Qt6::Network)
