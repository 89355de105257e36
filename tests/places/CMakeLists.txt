add_library(test_servers STATIC servers.cpp)
penstock_compile_as(test test_servers)
target_link_libraries(test_servers PUBLIC penstock_test_rig Qt6::Network)

foreach(name test_places test_place_failures test_place_syncs)
    penstock_test(${name} SOURCES ${name}.cpp LIBRARIES test_servers
        LAUNCHER ${PROJECT_SOURCE_DIR}/scripts/with-file-servers.sh)
endforeach()
