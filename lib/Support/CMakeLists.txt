add_launchlint_library(launchlintSupport
  DiskCache.cpp
  Files.cpp
  JSON.cpp
  Program.cpp
  Spaces.cpp
  Text.cpp)
set_property(SOURCE DiskCache.cpp PROPERTY COMPILE_DEFINITIONS
  LAUNCHLINT_VERSION="${PROJECT_VERSION}")
