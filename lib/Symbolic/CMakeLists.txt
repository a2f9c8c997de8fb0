add_launchlint_library(launchlintSymbolic
  Circuit.cpp
  Overflow.cpp
  Polynomial.cpp
  Range.cpp
  RangeAnalysis.cpp
  Reason.cpp
  Search.cpp
  Solver.cpp
  Term.cpp
  TermPrinter.cpp
  TermTable.cpp
  Z3Solver.cpp
  LINK launchlintPolicy Z3::Z3)
