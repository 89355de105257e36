add_compile_options(-Wall -Wextra -Wshadow -Werror -Wno-missing-field-initializers)
add_compile_definitions(QT_NO_KEYWORDS QT_DISABLE_DEPRECATED_BEFORE=0x060400)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF) # moc need not wait for libraries, so linting builds none

# penstock_library(<name> [PUBLIC <libs>...] [PRIVATE <libs>...])
# A static library of every source file in and below the current folder.
function(penstock_library name)
    cmake_parse_arguments(ARG "" "" "PUBLIC;PRIVATE" ${ARGN})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    add_library(penstock_${name} STATIC ${sources})
    set_target_properties(penstock_${name} PROPERTIES LINKER_LANGUAGE CXX)
    target_include_directories(penstock_${name} PUBLIC ${PROJECT_SOURCE_DIR})
    target_link_libraries(penstock_${name} PUBLIC ${ARG_PUBLIC} PRIVATE ${ARG_PRIVATE})
endfunction()
