add_launchlint_library(launchlintIndex
  BuildFiles.cpp
  Dependents.cpp
  FileTree.cpp
  Git.cpp
  Ignore.cpp
  IncludeGraph.cpp
  Index.cpp
  LexedFile.cpp
  NameIndex.cpp
  NonSourceFiles.cpp
  ProgramLayout.cpp
  SymbolFinder.cpp
  LINK launchlintFacts launchlintFrontend)
