//===- Reproduce.cpp - The command that prints a reproducer ---------------===//

#include "Commands.h"
#include "launchlint/Driver/Reproduction.h"
#include "launchlint/Frontend/Annotations.h"
#include "llvm/Support/Regex.h"

using namespace llvm;

namespace launchlint {

/// Reads "FILE:LINE", or "FILE:LINE:COLUMN" as a report has it.
static Expected<Location> parsePlace(ArrayRef<std::string> Words) {
  SmallVector<StringRef> Parts;
  Location Where;
  if (Words.size() != 1 ||
      !(Regex("^(.+):([0-9]+):([0-9]+):?$").match(Words[0], &Parts) ||
        Regex("^(.+):([0-9]+):?$").match(Words[0], &Parts)) ||
      Parts[2].getAsInteger(10, Where.Line) ||
      (Parts.size() > 3 && Parts[3].getAsInteger(10, Where.Column)))
    return createStringError("'launchlint reproduce' takes the place of one "
                             "finding, as FILE:LINE or FILE:LINE:COLUMN");
  Where.File = Parts[1];
  return Where;
}

Expected<ExitStatus> runReproduce(Options Opts) {
  Expected<Location> Asked = parsePlace(Opts.Paths);
  if (!Asked)
    return Asked.takeError();
  if (Opts.needsFullCheck() || Opts.Output != Format::Text)
    return createStringError(
        "'launchlint reproduce' prints one program and changes no file, so it "
        "takes no --format, --fix, --changed-since or baseline to write");
  Opts.Run.WantsRunnableWitness = true;
  Project P(Opts.Overrides, Asked->File);
  RunObserver Nobody;
  Expected<Report> R = checkPaths(P, Asked->File, Opts.Run, Nobody, {}, {});
  if (!R)
    return R.takeError();

  const std::string File = realPath(Asked->File);
  auto IsAsked = [&](const Location &Where) {
    return Where.File == File && Where.Line == Asked->Line &&
           (!Asked->Column || Where.Column == Asked->Column);
  };
  Sources Files;
  // The most urgent comes first.
  const auto F = find_if(R->Findings, [&](const Finding &Each) {
    if (Asked->Column)
      return IsAsked(Each.Where);
    return any_of(Each.Aliases, IsAsked) ||
           (Each.Where.File == File &&
            any_of(linesOfStatements(Files.text(File), Each.Where).front(),
                   IsAsked));
  });
  if (F == R->Findings.end())
    return createStringError(R->Failures.empty()
                                 ? "there is no finding at " + Opts.Paths[0]
                                 : R->Failures[0].File + ": " +
                                       R->Failures[0].Message);
  Expected<std::string> Text = reproduce(P, Opts.Run, *F);
  if (!Text) {
    printMessage("error", Opts.Paths[0] +
                              ": no reproducer: " + toString(Text.takeError()) +
                              " [" + F->Rule + "]");
    if (!F->EntryPoints.empty() && F->EntryPoints[0].Function != F->Function)
      printMessage("note", "it would call '" + F->EntryPoints[0].Function +
                               "', which leads to the launch");
    return Found;
  }
  outs() << *Text;
  return Clean;
}

} // namespace launchlint
