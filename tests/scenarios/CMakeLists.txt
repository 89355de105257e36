penstock_test(test_scenarios
    SOURCES outcome.cpp player.cpp scenario.cpp test_scenarios.cpp
    LIBRARIES penstock_test_rig
    SPLIT intoDuckDb intoPostgres)
