# The prelude is part of the program, so that there is nothing to find at run time.
set(prelude attributes.h device.h driver.h host_math.h language.h launch.h
  placeholder.h runtime.h small_floats.h vectors.h)
set(entries "")
foreach(name IN LISTS prelude)
  file(READ Prelude/${name} text)
  string(APPEND entries "{\"${name}\", R\"prelude(${text})prelude\"},\n")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS Prelude/${name})
endforeach()
file(CONFIGURE OUTPUT PreludeFiles.inc CONTENT "@entries@" @ONLY)

add_launchlint_library(launchlintFrontend
  Attempt.cpp
  Bodies.cpp
  Callee.cpp
  Checkpoint.cpp
  CompileCommand.cpp
  Compiler.cpp
  Consumer.cpp
  Coverage.cpp
  Declared.cpp
  Directives.cpp
  Doubts.cpp
  ErrorLog.cpp
  FileView.cpp
  Head.cpp
  HeaderFinder.cpp
  Installation.cpp
  Instantiations.cpp
  Kernels.cpp
  Launches.cpp
  Parse.cpp
  Placeholders.cpp
  Prelude.cpp
  PreludeCache.cpp
  RepairMacros.cpp
  RepairMembers.cpp
  RepairNames.cpp
  Scan.cpp
  SharedMemory.cpp
  Tokens.cpp
  Unit.cpp
  LINK launchlintSupport ${CMAKE_DL_LIBS})

set_property(SOURCE Prelude.cpp PROPERTY INCLUDE_DIRECTORIES
  ${CMAKE_CURRENT_BINARY_DIR})
set_property(SOURCE Installation.cpp PROPERTY COMPILE_DEFINITIONS
  LAUNCHLINT_CLANG_RESOURCE_DIR="${LLVM_LIBRARY_DIR}/clang/${LLVM_VERSION_MAJOR}")
