find_package(GTest REQUIRED CONFIG)

# add_launchlint_unittest(<name>Tests <source>... LINK <library>...)
function(add_launchlint_unittest name)
  add_launchlint_tool(${name} ${ARGN})
  target_link_libraries(${name} PRIVATE GTest::gmock_main)
  set_target_properties(${name} PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/unittests/bin)
endfunction()

add_launchlint_unittest(SupportTests Support/TextTest.cpp
  LINK launchlintSupport)
add_launchlint_unittest(PolicyTests
  Policy/BudgetsTest.cpp Policy/ConventionsTest.cpp Policy/RolesTest.cpp
  LINK launchlintPolicy)
add_launchlint_unittest(DeviceTests Device/ProfileTest.cpp
  LINK launchlintDevice)
add_launchlint_unittest(SymbolicTests
  Symbolic/RangeTest.cpp Symbolic/TermTest.cpp
  LINK launchlintSymbolic)
add_launchlint_unittest(AnalysisTests Analysis/DomainTest.cpp
  LINK launchlintAnalysis launchlintSupport)
add_launchlint_unittest(RulesTests
  Rules/AssumptionTest.cpp Rules/FindingTest.cpp Rules/ResourceUsageTest.cpp
  LINK launchlintRules)
add_launchlint_unittest(LinkTests Link/LinkTest.cpp LINK launchlintPipeline)
add_launchlint_unittest(ReportTests Report/ReportTest.cpp LINK launchlintReport)
add_launchlint_unittest(DriverTests
  Driver/ArchiveTest.cpp Driver/SettingsTest.cpp Driver/WorkerTest.cpp
  LINK launchlintDriver)
add_launchlint_unittest(IndexTests
  Index/DependentsTest.cpp Index/FileTreeTest.cpp Index/IgnoreTest.cpp
  Index/IncludeGraphTest.cpp Index/LexedFileTest.cpp Index/NameIndexTest.cpp
  Index/ProgramLayoutTest.cpp Index/SymbolFinderTest.cpp
  LINK launchlintDriver)
add_launchlint_unittest(FrontendTests
  Frontend/CheckpointTest.cpp Frontend/CompileCommandTest.cpp
  Frontend/FilesTest.cpp
  Frontend/KernelsTest.cpp Frontend/Parsed.cpp Frontend/RecoveryTest.cpp
  Frontend/ScanTest.cpp
  LINK launchlintFrontend)
set_property(SOURCE Frontend/Parsed.cpp Link/LinkTest.cpp
  PROPERTY COMPILE_DEFINITIONS
  LAUNCHLINT_TEST_CACHE="${CMAKE_CURRENT_BINARY_DIR}/cache")
