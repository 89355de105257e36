# The .deb and the archive hold the same tree, which finds its libraries relative to the executable.
install(TARGETS penstock penstock-window DESTINATION bin)
install(FILES penstock.desktop DESTINATION share/applications)
install(FILES local.penstock.penstock.metainfo.xml DESTINATION share/metainfo)
install(FILES ${PROJECT_SOURCE_DIR}/resources/penstock.svg DESTINATION share/icons/hicolor/scalable/apps)
install(FILES systemd/penstock-agent.service DESTINATION lib/systemd/user)
install(FILES systemd/penstock-agent@.service DESTINATION lib/systemd/system)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ DESTINATION share/doc/penstock)
install(CODE "execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND \"${CMAKE_CURRENT_SOURCE_DIR}/bundle.sh\"
    \"${PENSTOCK_ENV}\" \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}\")")

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_NAME penstock)
set(CPACK_PACKAGE_FILE_NAME penstock-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_CONTACT Penstock CACHE STRING "The maintainer that the .deb names")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "design and run data pipelines")
set(CPACK_PACKAGE_DESCRIPTION "Penstock keeps a warehouse in step with databases, files and
business applications. Pipelines are made in a wizard or written as
YAML, and run from the window, on a schedule or from the command line.")
set(CPACK_STRIP_FILES OFF) # bundle.sh strips what it safely can
set(CPACK_VERBATIM_VARIABLES ON)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE zstd)
set(CPACK_DEBIAN_PACKAGE_SECTION database)
# dpkg-shlibdeps finds what is linked; listed here is what is loaded later. The X11 plugin is in libqt6gui6.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "ca-certificates, libqt6sql6-sqlite, qt6-qpa-plugins, tzdata")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "gnome-keyring | kwalletmanager, qt6-translations-l10n, qt6-wayland")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "tdsodbc") # for SQL Server
include(CPack)
