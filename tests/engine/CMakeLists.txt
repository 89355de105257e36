penstock_test(codec_test SOURCES codec_test.cpp random_rows.cpp LIBRARIES penstock_capture penstock_transform)
penstock_test(change_log_test SOURCES change_log_test.cpp random_rows.cpp LIBRARIES penstock_capture env::arrow)
penstock_test(csv_test SOURCES csv_test.cpp LIBRARIES penstock_test_rig)
penstock_test(value_parse_test SOURCES value_parse_test.cpp random_rows.cpp LIBRARIES penstock_core)
