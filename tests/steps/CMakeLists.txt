set(support support.cpp ../engine/random_rows.cpp)
penstock_test(steps_test SOURCES steps_test.cpp ${support} LIBRARIES penstock_steps penstock_transform)
penstock_test(step_sql_test SOURCES step_sql_test.cpp ${support} LIBRARIES penstock_steps penstock_connectors)
