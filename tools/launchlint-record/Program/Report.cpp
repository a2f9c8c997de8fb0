//===- Report.cpp - What the user reads after a run -----------------------===//

#include "Program/Report.h"
#include "Shared/Text.h"

using namespace launchlint::record;

static std::string counted(uint64_t Count, const char *One, const char *Many) {
  return withCommas(Count) + " " + (Count == 1 ? One : Many);
}

static std::string placeOf(const SourceFrame &Frame) {
  if (!Frame.File.empty())
    return Frame.File + ":" + std::to_string(Frame.Line);
  return Frame.Address.empty() ? "launchlint-record" : Frame.Address;
}

static void printRefusal(std::ostream &Out, const Site &Place) {
  const RefusedLaunches &Refused = Place.Refused;
  Out << placeOf(Place.Statement) << ": error: the launch of "
      << (Place.Name.empty() ? "an unnamed kernel" : "'" + Place.Name + "'")
      << " was refused: " << Refused.Limit << "\n";
  Out << "  grid " << spell(Refused.Launch.Grid) << ", block "
      << spell(Refused.Launch.Block) << ", "
      << withCommas(Refused.Launch.SharedBytes)
      << " shared bytes: " << Refused.Error
      << (Place.Profile.empty() ? "" : " on " + Place.Profile) << "\n";
  if (Refused.Count > 1)
    Out << "  this was the first of " << withCommas(Refused.Count)
        << " refused launches here\n";
  if (!Place.Statement.Function.empty())
    Out << "  in " << Place.Statement.Function << "\n";
  if (Place.Statement.File.empty()) {
    Out << "  no line is known: build with -g, and keep the program's file "
           "until the run ends\n";
    return;
  }
  if (Place.Statement.IsUncertain)
    Out << "  the launch may be further on, or in a function that this line "
           "calls\n";
  for (const SourceFrame &Caller : Place.Callers)
    Out << "  called from " << placeOf(Caller) << " in " << Caller.Function
        << "\n";
}

void launchlint::record::printRefusals(std::ostream &Out,
                                       const std::vector<Site> &Sites) {
  std::map<Ref, const Site *> InOrder;
  for (const Site &Place : Sites)
    if (Place.Refused.Count)
      InOrder[Place.Refused.Order] = &Place;
  for (auto [Order, Place] : InOrder)
    printRefusal(Out, *Place);
}

void launchlint::record::printSummary(std::ostream &Out,
                                      const std::vector<Site> &Sites,
                                      const Totals &Run, bool IsComplete) {
  if (Run.OtherFailures)
    Out << "launchlint-record: note: "
        << counted(Run.OtherFailures, "launch", "launches")
        << " failed for another reason than the configuration, first with "
           "CUDA error "
        << Run.FirstOtherError << "\n";

  uint64_t Accepted = 0, Refused = Run.LostRefusals;
  for (const Site &Place : Sites) {
    Accepted += Place.Accepted.Count;
    Refused += Place.Refused.Count;
  }
  if (IsComplete && Sites.empty()) {
    Out << "launchlint-record: CUDA was started, but no kernel was launched\n";
    return;
  }
  Out << "launchlint-record: "
      << (IsComplete ? "" : "the record is incomplete; it has ")
      << counted(Accepted + Refused, "launch", "launches") << " at "
      << counted(Sites.size(), "site", "sites");
  if (Refused || IsComplete)
    Out << ", " << (Refused ? withCommas(Refused) : "none") << " refused";
  Out << "\n";
}
