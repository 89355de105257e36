add_subdirectory(cli)

# Two programs, so that a command does not wait for the window's libraries to load. The first starts the second.
add_executable(penstock main.cpp start_window.cpp)
add_executable(penstock-window main.cpp)
target_link_libraries(penstock-window PRIVATE penstock_ui)
foreach(program penstock penstock-window)
    target_link_libraries(${program} PRIVATE penstock_cli)
    target_compile_definitions(${program} PRIVATE PENSTOCK_VERSION="${PROJECT_VERSION}")
endforeach()
