# In the order of their dependencies: a folder links only folders above it.
add_subdirectory(core)
add_subdirectory(connectors)
add_subdirectory(plan)
add_subdirectory(workspace)
add_subdirectory(run)
add_subdirectory(schedule)
add_subdirectory(demo)
