add_launchlint_library(launchlintPolicy
  Budgets.cpp
  Roles.cpp
  LINK launchlintSupport)
