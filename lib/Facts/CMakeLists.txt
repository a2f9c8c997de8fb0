add_launchlint_library(launchlintFacts
  FactDigest.cpp
  Pack.cpp
  LINK launchlintSymbolic)
