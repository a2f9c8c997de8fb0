add_launchlint_library(launchlintPipeline
  Configurations.cpp
  Pipeline.cpp
  Cache/LastVerdicts.cpp
  Process/Archive.cpp
  LINK launchlintAnalysis launchlintFrontend launchlintRules)

add_launchlint_library(launchlintDriver
  Revision.cpp
  Run.cpp
  Triage.cpp
  Cache/Cache.cpp
  Cache/FileDigests.cpp
  Process/Channel.cpp
  Process/Pool.cpp
  Process/Questions.cpp
  Process/Runner.cpp
  Process/ScratchDirectory.cpp
  Process/Worker.cpp
  Program/Dependents.cpp
  Program/Layout.cpp
  Program/NameIndex.cpp
  Program/OtherTexts.cpp
  Program/PythonNames.cpp
  Program/SymbolFinder.cpp
  Program/WholeProgram.cpp
  Project/Database.cpp
  Project/Discovery.cpp
  Project/Git.cpp
  Project/Ignore.cpp
  Project/IncludeGraph.cpp
  Project/IncludeIndex.cpp
  Project/Project.cpp
  Project/RealPaths.cpp
  Project/Settings.cpp
  Project/Targets.cpp
  Project/Walk.cpp
  LINK launchlintFrontend launchlintPipeline launchlintReport)
