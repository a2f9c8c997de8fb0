add_launchlint_library(launchlintPolicy
  Roles.cpp
  LINK launchlintSupport)
