add_launchlint_library(launchlintFix
  AddCheck.cpp
  AxisRewrite.cpp
  Chunks.cpp
  Code.cpp
  Editor.cpp
  ExchangeAxes.cpp
  KernelBody.cpp
  KernelUses.cpp
  LaunchText.cpp
  OptIn.cpp
  ProjectStyle.cpp
  Proposals.cpp
  RoundUp.cpp
  StrideLoop.cpp
  Workbench.cpp
  LINK launchlintIndex launchlintReport)
