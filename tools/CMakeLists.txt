# The doors to the analysis.
add_subdirectory(launchlint)
add_subdirectory(launchlint-confirm)
add_subdirectory(launchlint-record)
add_subdirectory(launchlint-tidy)
