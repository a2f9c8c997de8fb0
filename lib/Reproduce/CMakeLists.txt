foreach(template program.cu script.sh test.py)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS
    Templates/${template}.in)
  file(READ Templates/${template}.in text)
  file(CONFIGURE OUTPUT ${template}.inc CONTENT "R\"text(@text@)text\"" @ONLY)
endforeach()

add_launchlint_library(launchlintReproduce
  CudaProgram.cpp
  InputValues.cpp
  PytestModule.cpp
  Reproducer.cpp
  ShellScript.cpp
  LINK launchlintReport)
target_include_directories(launchlintReproduce PRIVATE
  ${CMAKE_CURRENT_BINARY_DIR})
