penstock_library(workspace PUBLIC penstock_plan PRIVATE Qt6::Sql qt6keychain)
