add_launchlint_library(launchlintPolicy
  Budgets.cpp
  Conventions.cpp
  Roles.cpp
  LINK launchlintSupport)
