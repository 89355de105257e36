# The engine with a line more in its registry for each of two connectors. Nothing else knows of them.
set(registry ${PROJECT_SOURCE_DIR}/engine/connectors/registry.cpp)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${registry})
file(READ ${registry} text)
string(REPLACE "<Entry>({" "<Entry>({{CONNECTOR(calendarConnector)}, {CONNECTOR(counterConnector), SqlSyntax::MySql},"
    text "${text}")
file(CONFIGURE OUTPUT registry.cpp CONTENT "@text@" @ONLY)

penstock_test(test_new_connector
    SOURCES test_new_connector.cpp calendar/connector.cpp ${CMAKE_CURRENT_BINARY_DIR}/registry.cpp
    LIBRARIES penstock_test_rig)
target_compile_definitions(test_new_connector PRIVATE PENSTOCK_SOURCES="${PROJECT_SOURCE_DIR}")
