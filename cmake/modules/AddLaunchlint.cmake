# What every target of the project compiles with. LLVM and Clang are chosen by
# the tools and not by the libraries, because the plugin must use the copies
# that clang-tidy has already loaded. They are named here so that they come
# last on the linker's command line.
add_library(launchlintOptions INTERFACE)
target_include_directories(launchlintOptions INTERFACE
  ${PROJECT_SOURCE_DIR}/include)
target_include_directories(launchlintOptions SYSTEM INTERFACE
  ${LLVM_INCLUDE_DIRS} ${CLANG_INCLUDE_DIRS})
target_compile_options(launchlintOptions INTERFACE
  -Wall -Wextra $<$<BOOL:${LAUNCHLINT_WERROR}>:-Werror>
  # GCC reports this falsely for the strings in nested aggregates.
  $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>
  $<$<BOOL:${LAUNCHLINT_ASSERTIONS}>:-UNDEBUG>)
target_link_libraries(launchlintOptions INTERFACE
  $<TARGET_PROPERTY:LAUNCHLINT_LLVM_LIBRARIES>)

include(PrecompiledHeaders)

# add_launchlint_library(<name> <source>... [LINK <library>...])
function(add_launchlint_library name)
  cmake_parse_arguments(ARG "" "" "LINK" ${ARGN})
  add_library(${name} STATIC ${ARG_UNPARSED_ARGUMENTS})
  target_link_libraries(${name} PUBLIC launchlintOptions ${ARG_LINK})
  target_include_directories(${name} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  use_precompiled_headers(${name})
endfunction()

# add_launchlint_tool(<name> <source>... [LINK <library>...])
#
# A program that is linked with Clang and LLVM.
function(add_launchlint_tool name)
  cmake_parse_arguments(ARG "" "" "LINK" ${ARGN})
  add_executable(${name} ${ARG_UNPARSED_ARGUMENTS})
  target_link_libraries(${name} PRIVATE ${ARG_LINK} launchlintOptions)
  target_link_options(${name} PRIVATE
    LINKER:--gc-sections,--as-needed,--build-id)
  set_target_properties(${name} PROPERTIES
    LAUNCHLINT_LLVM_LIBRARIES "${launchlint_clang_libraries}")
endfunction()
