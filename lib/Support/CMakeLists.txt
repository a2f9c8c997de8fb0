add_launchlint_library(launchlintSupport Files.cpp JSON.cpp Roles.cpp Text.cpp)
