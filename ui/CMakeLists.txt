penstock_library(ui KIND window PUBLIC penstock_inspect penstock_schedule Qt6::Widgets Qt6::Network PRIVATE penstock_agent penstock_demo Qt6::Charts Qt6::Svg)
set_target_properties(penstock_ui PROPERTIES AUTOMOC ON)
target_compile_definitions(penstock_ui PRIVATE PENSTOCK_VERSION="${PROJECT_VERSION}")

qt_add_resources(penstock_ui images PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${PROJECT_SOURCE_DIR}/resources/penstock.svg)

# The whole set, so that a new connector can name any of them.
find_path(PENSTOCK_ICONS database.svg PATHS /usr/share/bootstrap-icons/svg NO_DEFAULT_PATH REQUIRED
    DOC "The folder of Bootstrap Icons' SVG files")
file(GLOB icons ${PENSTOCK_ICONS}/*.svg)
qt_add_resources(penstock_ui icons PREFIX /icons BASE ${PENSTOCK_ICONS} FILES ${icons})

file(GLOB translations ${PROJECT_SOURCE_DIR}/translations/*.ts)
foreach(source ${translations})
    cmake_path(GET source STEM name)
    set(compiled ${CMAKE_CURRENT_BINARY_DIR}/${name}.qm)
    add_custom_command(OUTPUT ${compiled} COMMAND Qt6::lrelease -silent ${source} -qm ${compiled} DEPENDS ${source})
    qt_add_resources(penstock_ui ${name} PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
endforeach()
