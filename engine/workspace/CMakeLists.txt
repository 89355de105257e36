penstock_library(workspace PUBLIC penstock_script PRIVATE Qt6::Sql qt6keychain)
