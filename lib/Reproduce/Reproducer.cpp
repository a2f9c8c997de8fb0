//===- Reproducer.cpp - A program that runs into a finding ----------------===//

#include "Writers.h"
#include "launchlint/Report/Report.h"
#include "launchlint/Rules/Rules.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace launchlint {

/// Whether compute-sanitizer sees the fault of \p F. It knows where a buffer
/// ends only if the user's own code has allocated that.
static bool isSeenBySanitizer(const Finding &F) {
  return F.Rule == "shared-overrun" ||
         (F.Rule == "missing-bounds-check" &&
          F.EntryPoints.front().Function == "main");
}

Error checkReproducible(const Finding &F) {
  if (F.EntryPoints.empty())
    return createStringError("no function leads to it");
  if (!F.Example || (!F.Example->Refused && !isSeenBySanitizer(F)))
    return createStringError(
        "CUDA accepts the launch, so only a test that knows the right output "
        "could tell that it is wrong");
  for (const Evidence &Each : F.Grounds)
    if (Each.What == Evidence::Supposed)
      return createStringError("a run might not get there, as " + Each.Text);
  return Error::success();
}

bool isReproducedInPython(const Finding &F) {
  const EntryPoint &Start = F.EntryPoints.front();
  return !Start.BoundIn.empty() && F.Example->Refused;
}

Expected<std::string> writeReproducer(const Scenario &S) {
  if (!S.Entry.Obstacle.empty())
    return createStringError("cannot call '" + S.start().Function + "', as " +
                             S.Entry.Obstacle);
  if (S.Entry.IsMain)
    return writeShellScript(S);
  return isReproducedInPython(S.Found) ? writePytestModule(S)
                                       : writeCudaProgram(S);
}

std::string fillIn(StringRef Template, const StringMap<std::string> &Parts) {
  std::string Text;
  bool IsName = false;
  for (const StringRef Piece : split(Template, '@'))
    Text += std::exchange(IsName, !IsName) ? Parts.at(Piece) : Piece.str();
  return Text;
}

std::string headlineOf(const Scenario &S) {
  return toUTF8(
      printable(S.Place + ": " + S.Found.Message + " [" + S.Found.Rule + "]"));
}

std::string quoteForShell(StringRef Word) {
  if (!Word.empty() && all_of(Word, [](char C) {
        return isAlnum(C) || StringRef("+,-./:=_").contains(C);
      }))
    return Word.str();
  return "'" + join(split(Word, '\''), "'\\''") + "'";
}

std::string nvccCommand(const BuildPlan &Build, ArrayRef<std::string> Sources,
                        ArrayRef<std::string> MoreFlags) {
  // The linker drops the functions that are not called, with all they need.
  std::vector<std::string> Words = {
      "nvcc",
      "-arch=native",
      "-g",
      "--extended-lambda",
      "--expt-relaxed-constexpr",
      "-Xcompiler=-ffunction-sections,-fdata-sections",
      "-Xlinker=--gc-sections"};
  append_range(Words, MoreFlags);
  append_range(Words, Build.Flags);
  for (const std::string &Directory : Build.IncludeDirectories)
    Words.push_back("-I" + Directory);
  append_range(Words, Sources);
  append_range(Words, Build.Libraries);
  return join(map_range(Words, quoteForShell), " ") + " -o reproduce";
}

std::string kernelWordOf(const Finding &F) {
  return F.Example->OptInRequest ? "" : baseNameOf(F.Example->KernelName).str();
}

std::string capabilitiesOf(const Finding &F) {
  if (!F.Example->Refused || is_contained(F.Profiles, anyProfile().Name) ||
      !dependsOnGPU(F.Rule))
    return "";
  return join(map_range(F.Profiles,
                        [](StringRef Name) {
                          return utostr(
                              cantFail(findProfile(Name))->Capability);
                        }),
              ", ");
}

Error cannotBuild(const Slot &Parameter) {
  return createStringError("cannot build the argument '" + Parameter.Name +
                           "', of type '" + Parameter.Type + "'");
}

} // namespace launchlint
