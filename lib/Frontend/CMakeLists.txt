# The prelude is part of the program, so that there is nothing to find at run time.
set(prelude attributes.h device.h driver.h host_math.h language.h launch.h
  placeholder.h runtime.h small_floats.h vectors.h)
list(TRANSFORM prelude PREPEND Prelude/Headers/)
# Models are read in this order, and the others build on the first two.
file(GLOB models CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
  Models/Headers/*.h)
list(PREPEND models Models/Headers/intrinsics.h Models/Headers/standard.h)
list(REMOVE_DUPLICATES models)
set(entries "")
foreach(path IN LISTS prelude models)
  file(READ ${path} text)
  get_filename_component(name ${path} NAME)
  set(is_model false)
  if(path IN_LIST models)
    set(is_model true)
  endif()
  string(APPEND entries
    "{\"${name}\", R\"prelude(${text})prelude\", ${is_model}},\n")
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
  Lex/Conditionals.cpp
  Lex/Conditions.cpp
  Lex/Declarations.cpp
  Lex/DeclaredNames.cpp
  Lex/Directives.cpp
  Lex/Mentions.cpp
  Lex/RawTokens.cpp
  Lex/Scan.cpp
  Lex/StatementMatch.cpp
  Lex/Tokens.cpp
  Lex/UnusedCode.cpp
  Models/ModelNames.cpp
  Preamble/Checkpoint.cpp
  Preamble/Preamble.cpp
  Prelude/Prelude.cpp
  Prelude/PreludeCache.cpp
  Prelude/Trim.cpp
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
  LINK launchlintDevice launchlintPolicy ${CMAKE_DL_LIBS})

set_property(SOURCE Prelude/Prelude.cpp PROPERTY INCLUDE_DIRECTORIES
  ${CMAKE_CURRENT_BINARY_DIR})
set_property(SOURCE Invocation/Installation.cpp PROPERTY COMPILE_DEFINITIONS
  LAUNCHLINT_CLANG_RESOURCE_DIR="${LLVM_LIBRARY_DIR}/clang/${LLVM_VERSION_MAJOR}")
