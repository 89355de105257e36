target_link_libraries(penstock_connectors PRIVATE ${PENSTOCK_RABBITMQ})
