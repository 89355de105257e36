add_compile_options(-Wall -Wextra -Wshadow -Werror -Wno-missing-field-initializers)
add_compile_definitions(QT_NO_KEYWORDS QT_DISABLE_DEPRECATED_BEFORE=0x060400)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF) # moc need not wait for libraries, so linting builds none

# penstock_kind(<kind> [OPTIONS <flags>...] [LIBRARIES <libs>...] [HEADERS <headers>...])
# A kind of code: its flags, and the headers that are compiled once for all of it. That saves a third of a build.
function(penstock_kind kind)
    cmake_parse_arguments(ARG "" "" "OPTIONS;LIBRARIES;HEADERS" ${ARGN})
    file(CONFIGURE OUTPUT ${kind}_code.cpp CONTENT "")
    add_library(${kind}_code OBJECT EXCLUDE_FROM_ALL ${CMAKE_BINARY_DIR}/${kind}_code.cpp)
    target_compile_options(${kind}_code PUBLIC ${ARG_OPTIONS} -fpch-preprocess) # the last is for ccache
    target_link_libraries(${kind}_code PRIVATE Qt6::Core ${ARG_LIBRARIES})
    target_precompile_headers(${kind}_code PRIVATE
        <algorithm> <array> <chrono> <functional> <map> <memory> <mutex> <optional> <span> <stop_token> <vector>
        <QCoreApplication> <QDateTime> <QDir> <QHash> <QJsonArray> <QJsonDocument> <QJsonObject> <QMap>
        <QRegularExpression> <QSet> <QStringList> <QUrl> <QVariant> ${ARG_HEADERS})
endfunction()

penstock_kind(engine)
# These two build faster, and no row passes through them.
penstock_kind(window OPTIONS -O1 LIBRARIES Qt6::Widgets
    HEADERS <QBoxLayout> <QComboBox> <QDialog> <QLabel> <QLineEdit> <QPushButton> <QTreeView>)
penstock_kind(test OPTIONS -O0)

function(penstock_compile_as kind target)
    target_compile_options(${target} PRIVATE $<TARGET_PROPERTY:${kind}_code,INTERFACE_COMPILE_OPTIONS>)
    target_precompile_headers(${target} REUSE_FROM ${kind}_code)
endfunction()

# penstock_library(<name> [KIND <kind>] [PUBLIC <libs>...] [PRIVATE <libs>...])
# A static library of every source file in and below the current folder.
function(penstock_library name)
    cmake_parse_arguments(ARG "" KIND "PUBLIC;PRIVATE" ${ARGN})
    if(NOT ARG_KIND)
        set(ARG_KIND engine)
    endif()
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    add_library(penstock_${name} STATIC ${sources})
    set_target_properties(penstock_${name} PROPERTIES LINKER_LANGUAGE CXX)
    target_include_directories(penstock_${name} PUBLIC ${PROJECT_SOURCE_DIR})
    target_link_libraries(penstock_${name} PUBLIC ${ARG_PUBLIC} PRIVATE ${ARG_PRIVATE})
    penstock_compile_as(${ARG_KIND} penstock_${name})
endfunction()
