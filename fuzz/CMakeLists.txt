if(NOT CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
  message(FATAL_ERROR "LAUNCHLINT_FUZZ needs Clang, for libFuzzer")
endif()

set(sanitizers -fsanitize=address,undefined -fno-sanitize=vptr)
target_compile_options(launchlintOptions INTERFACE
  ${sanitizers} -fsanitize=fuzzer-no-link -fno-sanitize-recover=all)
target_link_options(launchlintOptions INTERFACE ${sanitizers})

function(add_launchlint_fuzzer name)
  add_launchlint_tool(${name} ${ARGN})
  target_link_options(${name} PRIVATE -fsanitize=fuzzer)
endfunction()

add_launchlint_fuzzer(fuzz-assumption Assumption.cpp
  LINK launchlintFrontend launchlintRules)
add_launchlint_fuzzer(fuzz-baseline Baseline.cpp LINK launchlintReport)
add_launchlint_fuzzer(fuzz-command Command.cpp LINK launchlintFrontend)
add_launchlint_fuzzer(fuzz-recovery Recovery.cpp LINK launchlintFrontend)
add_launchlint_fuzzer(fuzz-resource-usage ResourceUsage.cpp LINK launchlintRules)
add_launchlint_fuzzer(fuzz-scan Scan.cpp LINK launchlintFrontend)
add_launchlint_fuzzer(fuzz-summary Summary.cpp LINK launchlintDriver)
add_launchlint_fuzzer(fuzz-trace Trace.cpp LINK launchlintRules)
