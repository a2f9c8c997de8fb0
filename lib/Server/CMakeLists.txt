if(NOT TARGET LLVMSupportLSP)
  add_launchlint_library(launchlintServer Unavailable.cpp)
  return()
endif()

find_package(Threads REQUIRED)
add_launchlint_library(launchlintServer
  DocumentChecker.cpp
  Presentation.cpp
  Server.cpp
  Workspace.cpp
  LINK launchlintDriver launchlintReport Threads::Threads
    $<$<BOOL:${LAUNCHLINT_STATIC_LLVM}>:LLVMSupportLSP>)
