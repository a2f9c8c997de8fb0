add_launchlint_library(launchlintSummary
  Caller.cpp
  FactDigest.cpp
  KernelLinker.cpp
  Linker.cpp
  Pack.cpp
  ResolveVariables.cpp
  Resolver.cpp
  Rewriter.cpp
  ShapeReader.cpp
  SummaryTable.cpp
  LINK launchlintSymbolic)
