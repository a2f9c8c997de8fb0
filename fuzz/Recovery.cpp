//===- Recovery.cpp - Fuzzes the repair and parse of broken code ----------===//

#include "Fuzzer.h"
#include "Source.h"
#include "launchlint/Frontend/ParsedUnit.h"
#include "launchlint/Frontend/Scan.h"
#include <cstdlib>

using namespace launchlint;

void fuzz(llvm::StringRef Input) {
  std::optional<ParseOptions> Options = asSource(Input);
  if (!Options)
    return;
  llvm::consumeError(parse(*Options, [&](ParsedUnit &Unit) {
                       // No launch may go unaccounted for.
                       if (Unit.textLaunches().size() !=
                           scanText(Options->File, Input).Launches.size())
                         std::abort();
                     }).takeError());
}
