penstock_library(agent PUBLIC penstock_schedule PRIVATE penstock_webhook Qt6::Network)

# The unit that a user gets is made from the one that the package has.
qt_add_resources(penstock_agent units PREFIX /systemd BASE ${PROJECT_SOURCE_DIR}/packaging/systemd
    FILES ${PROJECT_SOURCE_DIR}/packaging/systemd/penstock-agent.service)
