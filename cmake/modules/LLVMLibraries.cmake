# Finds LLVM and Clang, and sets launchlint_clang_libraries to what a program
# that parses code must link.
find_package(Clang CONFIG QUIET HINTS ${LAUNCHLINT_LLVM_PREFIX})
if(NOT Clang_FOUND OR LLVM_VERSION_MAJOR LESS 19)
  set(n ${LAUNCHLINT_LLVM_VERSION})
  message(FATAL_ERROR
    "The development files of Clang ${n} are not in ${LAUNCHLINT_LLVM_PREFIX}. "
    "On Debian or Ubuntu, install them with\n"
    "  apt install clang-${n} clang-tidy-${n} libclang-${n}-dev llvm-${n}-dev\n"
    "or name another place with -DLAUNCHLINT_LLVM_PREFIX=DIR.")
endif()
message(STATUS "Using LLVM ${LLVM_PACKAGE_VERSION} in ${LLVM_INSTALL_PREFIX}")

if(NOT LAUNCHLINT_STATIC_LLVM)
  set(launchlint_clang_libraries clang-cpp LLVM)
  return()
endif()

# LLVM's archives need these two, but Debian's llvm-dev brings only their
# run-time packages.
function(import_runtime_library target soname)
  if(NOT TARGET ${target})
    add_library(${target} INTERFACE IMPORTED)
    target_link_libraries(${target} INTERFACE -l:${soname})
  endif()
endfunction()
import_runtime_library(ZLIB::ZLIB libz.so.1)
import_runtime_library(zstd::libzstd_shared libzstd.so.1)

# A distribution's Clang archives ask for the shared LLVM. Point them to the
# archives that it is made of.
llvm_map_components_to_libnames(llvm_archives
  FrontendDriver FrontendHLSL FrontendOpenMP Object Option ProfileData Support
  TargetParser WindowsDriver)
get_directory_property(imported IMPORTED_TARGETS)
list(FILTER imported INCLUDE REGEX "^clang[A-Z]")
foreach(target IN LISTS imported)
  get_target_property(needs ${target} INTERFACE_LINK_LIBRARIES)
  if(LLVM IN_LIST needs)
    list(REMOVE_ITEM needs LLVM)
    set_property(TARGET ${target}
      PROPERTY INTERFACE_LINK_LIBRARIES ${needs} ${llvm_archives})
  endif()
endforeach()
set(launchlint_clang_libraries clangTooling clangFormat clangAnalysis)
