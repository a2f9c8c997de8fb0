cmake_minimum_required(VERSION 3.21)

list(APPEND CMAKE_MODULE_PATH ${CMAKE_CURRENT_SOURCE_DIR}/cmake/modules)
include(ChooseToolchain)

project(launchlint VERSION 0.2.0 LANGUAGES C CXX
  DESCRIPTION "Finds CUDA kernel launches that fail")

set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

option(LAUNCHLINT_WERROR "Treat compiler warnings as errors" OFF)
option(LAUNCHLINT_ASSERTIONS "Check invariants, in a release build too" OFF)
option(LAUNCHLINT_INCLUDE_TESTS "Build the tests" ON)
option(LAUNCHLINT_FUZZ "Build the fuzzers, and all else with sanitizers" OFF)
option(LAUNCHLINT_STATIC_LLVM
  "Link Clang and LLVM into launchlint, which then starts faster" ON)

include(LLVMLibraries)
find_package(Z3 REQUIRED)
include(AddLaunchlint)

add_subdirectory(lib)
add_subdirectory(tools)
if(LAUNCHLINT_FUZZ)
  add_subdirectory(fuzz)
endif()
if(LAUNCHLINT_INCLUDE_TESTS)
  add_subdirectory(unittests)
  add_subdirectory(test)
endif()

if(SKBUILD)
  include(Wheel)
else()
  include(Packaging)
endif()
