add_launchlint_library(launchlintPipeline Pipeline.cpp
  LINK launchlintAnalysis launchlintFrontend launchlintRules)

add_launchlint_library(launchlintDriver
  Archive.cpp
  Cache.cpp
  Channel.cpp
  Database.cpp
  Discovery.cpp
  Ignore.cpp
  IncludeGraph.cpp
  IncludeIndex.cpp
  Pool.cpp
  Project.cpp
  Run.cpp
  Runner.cpp
  ScratchDirectory.cpp
  Settings.cpp
  Targets.cpp
  Walk.cpp
  Worker.cpp
  LINK launchlintFrontend launchlintPipeline launchlintReport)
