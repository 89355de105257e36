penstock_test(test_scenarios
    SOURCES outcome.cpp player.cpp scenario.cpp test_scenarios.cpp
    LIBRARIES penstock_test_rig
    LAUNCHER eatmydata # waiting for the disk would take a third of the time
    SPLIT intoDuckDb intoPostgres intoSqlite)
