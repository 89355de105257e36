add_custom_target(tests)

function(penstock_register_test name)
    add_test(NAME ${name} COMMAND ${ARGN})
    # No test may reach the user's keychain, workspace, settings or display.
    set(home ${CMAKE_BINARY_DIR}/tests/home/${name})
    set_property(TEST ${name} PROPERTY ENVIRONMENT DBUS_SESSION_BUS_ADDRESS=disabled: QT_QPA_PLATFORM=offscreen
        PENSTOCK_HOME=${home}/workspace XDG_CONFIG_HOME=${home}/config XDG_DATA_HOME=${home}/data)
endfunction()

# penstock_test(<name> SOURCES <files>... LIBRARIES <libs>... [LAUNCHER <command>...] [SPLIT <functions>...])
# SPLIT lists all of a long test's functions, so that ctest can run them side by side.
function(penstock_test name)
    cmake_parse_arguments(ARG "" "" "SOURCES;LIBRARIES;LAUNCHER;SPLIT" ${ARGN})
    add_executable(${name} ${ARG_SOURCES})
    set_target_properties(${name} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/tests/bin)
    penstock_compile_as(test ${name})
    target_link_libraries(${name} PRIVATE Qt6::Test ${ARG_LIBRARIES})
    add_dependencies(tests ${name})
    if(NOT ARG_SPLIT)
        penstock_register_test(${name} ${ARG_LAUNCHER} $<TARGET_FILE:${name}>)
    endif()
    foreach(function ${ARG_SPLIT})
        penstock_register_test(${name}.${function} ${ARG_LAUNCHER} $<TARGET_FILE:${name}> ${function})
    endforeach()
endfunction()

file(GLOB folders CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(folder ${folders})
    cmake_path(GET folder PARENT_PATH folder)
    add_subdirectory(${folder})
endforeach()
