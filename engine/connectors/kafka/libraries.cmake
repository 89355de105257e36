target_link_libraries(penstock_connectors PRIVATE env::rdkafka)
