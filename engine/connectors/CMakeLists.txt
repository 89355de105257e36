# The libraries that several connectors use.
penstock_library(connectors
    PUBLIC penstock_core
    PRIVATE Qt6::Network Qt6::NetworkAuth penstock_changelog penstock_transform
        env::arrow env::crypto env::curl env::parquet env::simdjson env::sqlite3 env::ssh2
        env::ssl env::xxhash env::yaml-cpp ODBC::ODBC)

# A folder names those that only it uses.
file(GLOB own_libraries CONFIGURE_DEPENDS */libraries.cmake)
foreach(file ${own_libraries})
    include(${file})
endforeach()

file(GLOB manifests CONFIGURE_DEPENDS http/manifests/*.yaml)
qt_add_resources(penstock_connectors manifests PREFIX /manifests BASE http/manifests FILES ${manifests})
