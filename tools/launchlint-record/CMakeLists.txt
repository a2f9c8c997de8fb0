# This directory also builds alone, on a GPU machine that has no LLVM.
cmake_minimum_required(VERSION 3.21)
project(launchlint-record LANGUAGES CXX)

if(PROJECT_IS_TOP_LEVEL)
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
endif()

find_package(Threads REQUIRED)
find_package(nlohmann_json 3.9 REQUIRED)

# Debian and Ubuntu keep libbacktrace among GCC's own files.
find_library(LAUNCHLINT_BACKTRACE_LIBRARY NAMES libbacktrace.a backtrace
  HINTS ${CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES} REQUIRED)
cmake_path(GET LAUNCHLINT_BACKTRACE_LIBRARY PARENT_PATH backtrace_folder)
find_file(LAUNCHLINT_BACKTRACE_HEADER backtrace.h
  HINTS ${backtrace_folder}/include ${backtrace_folder}/../include REQUIRED)
# The header is copied, because GCC's other headers would displace Clang's.
configure_file(${LAUNCHLINT_BACKTRACE_HEADER} include/backtrace.h COPYONLY)

add_library(launchlintRecordShared STATIC
  Shared/Channel.cpp
  Shared/Table.cpp)
target_include_directories(launchlintRecordShared PUBLIC
  ${CMAKE_CURRENT_SOURCE_DIR})
# A sanitizer's run time cannot be loaded into a program that has started.
target_compile_options(launchlintRecordShared PUBLIC
  -Wall -Wextra $<$<BOOL:${LAUNCHLINT_WERROR}>:-Werror>
  -ffunction-sections -fno-sanitize=all)
# Both files can be copied to another machine, and the library works beside
# whichever libstdc++ the watched program has.
target_link_options(launchlintRecordShared PUBLIC
  -static-libstdc++ -static-libgcc -fno-sanitize=all LINKER:--gc-sections)
target_link_libraries(launchlintRecordShared PUBLIC
  Threads::Threads ${CMAKE_DL_LIBS})

add_library(launchlint-record-library MODULE
  Library/CallStack.cpp
  Library/Calls.cpp
  Library/Cupti.cpp
  Library/Driver.cpp
  Library/Injection.cpp
  Library/Limits.cpp
  Library/Modules.cpp
  Library/PathCache.cpp
  Library/Recorder.cpp
  Library/TailCalls.cpp)
set(exports ${CMAKE_CURRENT_SOURCE_DIR}/Library/Exports.map)
set_target_properties(launchlint-record-library PROPERTIES
  OUTPUT_NAME launchlint-record
  PREFIX ""
  CXX_VISIBILITY_PRESET hidden
  LINK_DEPENDS ${exports})
target_link_libraries(launchlint-record-library PRIVATE launchlintRecordShared)
target_link_options(launchlint-record-library PRIVATE
  LINKER:--version-script=${exports} LINKER:-z,defs,-z,nodelete)

add_executable(launchlint-record
  Program/Command.cpp
  Program/Main.cpp
  Program/Options.cpp
  Program/Report.cpp
  Program/Sites.cpp
  Program/Stubs.cpp
  Program/Symbolizer.cpp
  Program/Trace.cpp)
target_compile_definitions(launchlint-record PRIVATE
  LAUNCHLINT_RECORD_LIBRARY="$<TARGET_FILE_NAME:launchlint-record-library>")
target_include_directories(launchlint-record SYSTEM PRIVATE
  ${CMAKE_CURRENT_BINARY_DIR}/include)
target_link_libraries(launchlint-record PRIVATE launchlintRecordShared
  nlohmann_json::nlohmann_json ${LAUNCHLINT_BACKTRACE_LIBRARY})
add_dependencies(launchlint-record launchlint-record-library)

if(SKBUILD)
  install(TARGETS launchlint-record
    DESTINATION ${SKBUILD_SCRIPTS_DIR} COMPONENT wheel)
  install(TARGETS launchlint-record-library
    DESTINATION ${SKBUILD_DATA_DIR}/lib/launchlint COMPONENT wheel)
else()
  install(TARGETS launchlint-record DESTINATION bin)
  install(TARGETS launchlint-record-library DESTINATION lib)
endif()
