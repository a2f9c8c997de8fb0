//===- Budget.cpp - Bounds the work of an evaluation ----------------------===//

#include "Budget.h"
#include "launchlint/Frontend/ParsedUnit.h"

using namespace clang;
using namespace llvm;

namespace launchlint {

static constexpr uint64_t StepsPerEntry = 2'000'000;
static constexpr uint64_t StepsPerUnit = 2'500'000;
static constexpr uint64_t MaxAllowance = 1'000'000;
static constexpr uint64_t StepsPerLauncher = 1'000;

Budget::Budget(ParsedUnit &Unit, const Program &Prog)
    : Allowance(std::min<uint64_t>(
          MaxAllowance,
          StepsPerLauncher *
              (Unit.textLaunches().size() +
               count_if(Prog.functions(), [&](const FunctionDecl *F) {
                 return Prog.info(F).Launches;
               })))) {}

void Budget::beginEntry() {
  Limit = EntryLimit =
      std::min(Steps + StepsPerEntry, StepsPerUnit) + Allowance;
  GivenUp.clear();
}

void Budget::spend(uint64_t Count) {
  Steps += Count;
  if (Steps > Limit)
    giveUp("the code that leads to it takes too many steps to evaluate");
}

void Budget::giveUp(const Twine &Why) {
  if (GivenUp.empty())
    GivenUp = Why.str();
}

} // namespace launchlint
