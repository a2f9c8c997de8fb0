# Install rules for a wheel. It holds no module: pip unpacks its data into the
# environment's prefix, as bin/, lib/ and share/. launchlint is data too,
# and not a script, so that the path to its libraries is the same inside the
# wheel, where auditwheel follows it. launchlint-record has rules of its own.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME wheel)
set(prefix ${SKBUILD_DATA_DIR})

set_target_properties(launchlint PROPERTIES
  INSTALL_RPATH "$ORIGIN/../lib/launchlint")
install(TARGETS launchlint RUNTIME_DEPENDENCY_SET libraries
  DESTINATION ${prefix}/bin)
install(PROGRAMS ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/launchlint-confirm
  DESTINATION ${SKBUILD_SCRIPTS_DIR})
# The manylinux standard promises these libraries.
install(RUNTIME_DEPENDENCY_SET libraries
  PRE_EXCLUDE_REGEXES "^ld-" "^lib(c|m|dl|rt|pthread|gcc_s|stdc\\+\\+|z)\\.so"
  DESTINATION ${prefix}/lib/launchlint)

get_filename_component(resource_headers
  ${LLVM_LIBRARY_DIR}/clang/${LLVM_VERSION_MAJOR}/include REALPATH)
install(DIRECTORY ${resource_headers}/
  DESTINATION ${prefix}/share/launchlint/clang/include)

# utils/build-wheel adds the C and C++ libraries' headers and the copyright
# notices. Without them, launchlint reads the headers of the machine.
set(LAUNCHLINT_WHEEL_DATA "" CACHE PATH
  "A directory whose contents go into the wheel's share/launchlint")
if(LAUNCHLINT_WHEEL_DATA)
  install(DIRECTORY ${LAUNCHLINT_WHEEL_DATA}/
    DESTINATION ${prefix}/share/launchlint)
endif()
