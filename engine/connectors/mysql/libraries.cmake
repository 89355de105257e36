target_link_libraries(penstock_connectors PRIVATE env::mariadb env::minizip) # the latter for its CRC-32
