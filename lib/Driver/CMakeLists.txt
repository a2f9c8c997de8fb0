add_launchlint_library(launchlintPipeline
  Configurations.cpp
  Pipeline.cpp
  Cache/LastVerdicts.cpp
  Process/Archive.cpp
  LINK launchlintAnalysis launchlintFrontend launchlintLink)

add_launchlint_library(launchlintDriver
  ChangeScope.cpp
  Comparison.cpp
  FixTrial.cpp
  Mender.cpp
  Reproduction.cpp
  Revision.cpp
  Run.cpp
  Triage.cpp
  Cache/Cache.cpp
  Process/Channel.cpp
  Process/MemoryLimit.cpp
  Process/Pool.cpp
  Process/Questions.cpp
  Process/Runner.cpp
  Process/ScratchDirectory.cpp
  Process/Worker.cpp
  Program/BuildPlanner.cpp
  Program/JobScheduler.cpp
  Program/PythonNames.cpp
  Program/WholeProgram.cpp
  Project/Database.cpp
  Project/Discovery.cpp
  Project/Project.cpp
  Project/Settings.cpp
  Project/SettingsTree.cpp
  Project/SourceLinks.cpp
  Project/Targets.cpp
  Project/Traces.cpp
  LINK launchlintFix launchlintIndex launchlintPipeline launchlintReport
    launchlintReproduce)
