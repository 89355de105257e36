# Each folder with tests is a suite. They run the program as a user does, against stand-ins written in Python.
file(GLOB files RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS */test_*.py)
list(TRANSFORM files REPLACE "/.*" "" OUTPUT_VARIABLE suites)
list(REMOVE_DUPLICATES suites)
foreach(suite ${suites})
    penstock_register_test(services.${suite} ${PROJECT_SOURCE_DIR}/scripts/pytest.sh ${CMAKE_CURRENT_SOURCE_DIR}/${suite})
    set_property(TEST services.${suite} APPEND PROPERTY ENVIRONMENT PENSTOCK=$<TARGET_FILE:penstock>)
endforeach()
