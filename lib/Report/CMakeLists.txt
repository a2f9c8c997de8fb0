# `explain` and SARIF show the rules' pages, so those are built in.
file(GLOB pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/rules/*.md
  ${PROJECT_SOURCE_DIR}/docs/undecided.md)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${pages})
set(table "")
foreach(page IN LISTS pages)
  cmake_path(GET page STEM rule)
  file(READ ${page} text)
  string(APPEND table "RULE_PAGE(\"${rule}\", R\"markdown(${text})markdown\")\n")
endforeach()
file(CONFIGURE OUTPUT RulePages.inc CONTENT "@table@" @ONLY)

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS
  Page/page.html Page/page.css Page/page.js)
file(READ Page/page.css style)
file(READ Page/page.js script)
file(READ Page/page.html page)
string(CONFIGURE "${page}" page @ONLY)
file(CONFIGURE OUTPUT Page.inc CONTENT "R\"page(@page@)page\"" @ONLY)

add_launchlint_library(launchlintReport
  Baseline.cpp
  BaselineMatcher.cpp
  Causes.cpp
  Fingerprint.cpp
  GitHub.cpp
  HTML.cpp
  JSON.cpp
  Limits.cpp
  NoLint.cpp
  Patch.cpp
  RuleDocs.cpp
  Sarif.cpp
  Snippet.cpp
  Sources.cpp
  Statistics.cpp
  Text.cpp
  LINK launchlintRules launchlintSupport)
target_include_directories(launchlintReport PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_compile_definitions(launchlintReport PUBLIC
  LAUNCHLINT_VERSION="${PROJECT_VERSION}")
