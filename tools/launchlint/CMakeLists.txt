add_launchlint_tool(launchlint
  Check.cpp
  Describe.cpp
  Main.cpp
  Options.cpp
  Reproduce.cpp
  LINK launchlintDriver launchlintServer)
