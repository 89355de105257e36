penstock_library(connectors
    PUBLIC penstock_core
    PRIVATE Qt6::Network Qt6::NetworkAuth penstock_changelog penstock_transform
        env::arrow env::crypto env::curl  env::jq env::mariadb env::minizip env::parquet env::pq env::rdkafka env::simdjson env::sqlite3 env::ssh2 env::ssl env::xxhash
        env::yaml-cpp ODBC::ODBC ${PENSTOCK_AVRO} ${PENSTOCK_MOSQUITTO} ${PENSTOCK_RABBITMQ})

file(GLOB manifests CONFIGURE_DEPENDS http/manifests/*.yaml)
qt_add_resources(penstock_connectors manifests PREFIX /manifests BASE http/manifests FILES ${manifests})
