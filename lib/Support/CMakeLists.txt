add_launchlint_library(launchlintSupport Files.cpp Roles.cpp Text.cpp)
