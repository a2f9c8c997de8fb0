add_launchlint_library(launchlintLink
  Caller.cpp
  KernelLinker.cpp
  Linker.cpp
  ResolveVariables.cpp
  Resolver.cpp
  Rewriter.cpp
  ShapeReader.cpp
  SummaryTable.cpp
  LINK launchlintFacts)
