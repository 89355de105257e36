# Qt, QtKeychain, Avro and the AMQP and MQTT clients come from the system; the data libraries from the environment of environment.yml.
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Sql Network NetworkAuth HttpServer Widgets Svg Charts Test LinguistTools)
find_package(Qt6Keychain REQUIRED)
find_package(ODBC REQUIRED) # the system's, since that knows the installed drivers
find_library(PENSTOCK_AVRO avro REQUIRED)
find_library(PENSTOCK_MOSQUITTO mosquitto REQUIRED)
find_library(PENSTOCK_RABBITMQ rabbitmq REQUIRED)

set(PENSTOCK_ENV ${CMAKE_SOURCE_DIR}/build/env CACHE PATH "The environment made from environment.yml")

function(penstock_import name)
    find_library(PENSTOCK_LIB_${name} ${name} PATHS ${PENSTOCK_ENV}/lib NO_DEFAULT_PATH REQUIRED)
    add_library(env::${name} SHARED IMPORTED GLOBAL)
    set_target_properties(env::${name} PROPERTIES
        IMPORTED_LOCATION ${PENSTOCK_LIB_${name}}
        INTERFACE_INCLUDE_DIRECTORIES ${PENSTOCK_ENV}/include)
endfunction()

# libssh2 comes with libcurl. Only the tests link DuckDB; the program loads it when it is needed.
foreach(name arrow crypto curl duckdb jq minizip parquet pq rdkafka simdjson sqlite3 ssh2 ssl xxhash yaml-cpp)
    penstock_import(${name})
endforeach()

find_library(PENSTOCK_LIB_mariadb mariadb PATHS ${PENSTOCK_ENV}/lib/mariadb NO_DEFAULT_PATH REQUIRED)
penstock_import(mariadb)
set_property(TARGET env::mariadb PROPERTY INTERFACE_INCLUDE_DIRECTORIES ${PENSTOCK_ENV}/include/mariadb)

# Qt would load the system's older OpenSSL and C++ runtime first, and Arrow needs the newer ones.
# So each executable names them itself, with an RPATH, which also holds for indirect dependencies.
add_library(penstock_runtime INTERFACE)
target_link_options(penstock_runtime INTERFACE
    "LINKER:--disable-new-dtags,-rpath,${PENSTOCK_ENV}/lib"
    "LINKER:--push-state,--no-as-needed,${PENSTOCK_ENV}/lib/libstdc++.so.6,${PENSTOCK_ENV}/lib/libssl.so,${PENSTOCK_ENV}/lib/libcrypto.so,--pop-state")
