add_launchlint_library(launchlintLink
  AddCaller.cpp
  CallerFinder.cpp
  FindOutsideUses.cpp
  KernelLinker.cpp
  Link.cpp
  Linker.cpp
  ResolveVariables.cpp
  Resolver.cpp
  Rewriter.cpp
  ShapeReader.cpp
  SummaryTable.cpp
  LINK launchlintFacts launchlintRules)
