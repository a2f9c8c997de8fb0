# The prelude is part of the program, so that there is nothing to find at run time.
set(prelude attributes.h device.h driver.h host_math.h language.h launch.h
  placeholder.h runtime.h small_floats.h vectors.h)
set(models cutlass.h intrinsics.h opencv.h standard.h thrust.h torch.h)
list(TRANSFORM prelude PREPEND Prelude/Headers/)
list(TRANSFORM models PREPEND Models/Headers/)
set(entries "")
foreach(path IN LISTS prelude models)
  file(READ ${path} text)
  get_filename_component(name ${path} NAME)
  string(APPEND entries "{\"${name}\", R\"prelude(${text})prelude\"},\n")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
endforeach()
file(CONFIGURE OUTPUT PreludeFiles.inc CONTENT "@entries@" @ONLY)

add_launchlint_library(launchlintFrontend
  BodySkipper.cpp
  Parse.cpp
  ParsePass.cpp
  Unit.cpp
  Invocation/CompileCommand.cpp
  Invocation/Compiler.cpp
  Invocation/ErrorLog.cpp
  Invocation/FileView.cpp
  Invocation/HeaderFinder.cpp
  Invocation/Installation.cpp
  Invocation/Toolchain.cpp
  Kernels/DeviceBodies.cpp
  Kernels/DeviceBounds.cpp
  Kernels/KernelReader.cpp
  Kernels/SharedMemory.cpp
  Kernels/UnreliableConstants.cpp
  Lex/Annotations.cpp
  Lex/BodyIndex.cpp
  Lex/CompilerMacros.cpp
  Lex/Conditions.cpp
  Lex/Declarations.cpp
  Lex/DeclaredNames.cpp
  Lex/Directives.cpp
  Lex/Outline.cpp
  Lex/RawTokens.cpp
  Lex/Scan.cpp
  Lex/Tokens.cpp
  Lex/UnusedCode.cpp
  Models/StandIns.cpp
  Preamble/Checkpoint.cpp
  Preamble/Preamble.cpp
  Prelude/Prelude.cpp
  Prelude/PreludeCache.cpp
  Recovery/Callee.cpp
  Recovery/Coverage.cpp
  Recovery/Instantiations.cpp
  Recovery/Launches.cpp
  Recovery/Overloads.cpp
  Recovery/Placeholders.cpp
  Recovery/RepairIncludes.cpp
  Recovery/RepairIntegers.cpp
  Recovery/RepairMacros.cpp
  Recovery/RepairMembers.cpp
  Recovery/RepairNames.cpp
  LINK launchlintDevice launchlintSupport ${CMAKE_DL_LIBS})

set_property(SOURCE Prelude/Prelude.cpp PROPERTY INCLUDE_DIRECTORIES
  ${CMAKE_CURRENT_BINARY_DIR})
set_property(SOURCE Invocation/Installation.cpp PROPERTY COMPILE_DEFINITIONS
  LAUNCHLINT_CLANG_RESOURCE_DIR="${LLVM_LIBRARY_DIR}/clang/${LLVM_VERSION_MAJOR}")
