add_subdirectory(cli)

add_executable(penstock main.cpp)
target_link_libraries(penstock PRIVATE penstock_cli penstock_ui)
target_compile_definitions(penstock PRIVATE PENSTOCK_VERSION="${PROJECT_VERSION}")
