//===- Conventions.cpp - What the names of unseen code tell ---------------===//

#include "Conventions.h"
#include "launchlint/Policy/Roles.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace launchlint {

using Words = std::initializer_list<StringRef>;

static bool isOneOf(StringRef Name, Words Choices) {
  SmallString<32> Letters;
  for (char C : Name)
    if (isAlpha(C))
      Letters += toLower(C);
  return is_contained(Choices, Letters);
}

static bool hasText(StringRef Name, Words Choices) {
  std::string Lower = Name.lower();
  return any_of(
      Choices, [&](StringRef W) { return Lower.find(W) != std::string::npos; });
}

static bool hasWord(StringRef Name, Words Choices) {
  return any_of(wordsOf(Name),
                [&](StringRef W) { return is_contained(Choices, W); });
}

static std::vector<GlobPattern> compile(ArrayRef<std::string> Globs) {
  std::vector<GlobPattern> Patterns;
  for (StringRef Glob : Globs)
    if (std::optional<GlobPattern> P =
            expectedToOptional(GlobPattern::create(Glob)))
      Patterns.push_back(std::move(*P));
  return Patterns;
}

static bool matches(ArrayRef<GlobPattern> Patterns, StringRef Name) {
  return any_of(Patterns, [&](const GlobPattern &P) { return P.match(Name); });
}

Conventions::Conventions(const AnalysisOptions &Options)
    : SizeGetters(compile(Options.SizeGetters)),
      Checks(compile(Options.CheckMacros)) {}

/// Whether \p Name counts the things that an object holds, as `NumStates` does,
/// and not the parts of a GPU.
static bool countsContents(StringRef Name) {
  SmallVector<std::string, 4> Parts = wordsOf(Name);
  return Parts.size() == 2 && Parts[0] == "num" &&
         StringRef(Parts[1]).ends_with("s") &&
         !isOneOf(Parts[1], {"threads", "warps", "blocks", "ctas", "sms",
                             "cores", "multiprocessors", "devices", "gpus",
                             "streams", "stages", "registers", "regs", "lanes",
                             "bits", "bytes", "dims", "axes"});
}

bool Conventions::isSizeGetter(StringRef Name) const {
  if (StringRef Rest = Name; Rest.consume_front_insensitive("get") &&
                             !Rest.empty() && !isLower(Rest[0]) &&
                             isSizeGetter(Rest.ltrim('_')))
    return true;
  return countsContents(Name) || countsElements(Name) ||
         hasWord(Name, {"nrows", "ncols"}) ||
         isOneOf(Name, {"size", "sizes", "shape", "dims", "dimsize", "extent",
                        "length", "rows", "cols", "columns", "numrows",
                        "numcols", "width", "height", "depth", "channels",
                        "count", "batchsize"}) ||
         matches(SizeGetters, Name);
}

bool Conventions::isSizeField(StringRef Getter) const {
  return isSizeGetter(Getter) || isOneOf(Getter, {"dim", "dimension"});
}

bool Conventions::isCheck(StringRef Name) const {
  return (namesMacro(Name)
              ? hasText(Name, {"check", "assert", "enforce"}) &&
                    !hasText(Name, {"checkpoint", "checksum"})
              : hasWord(Name, {"check", "assert", "enforce"}) &&
                    !hasWord(Name, {"set", "enable", "disable"})) ||
         matches(Checks, Name);
}

bool Conventions::mayBeInverted(StringRef Name) {
  return hasText(Name,
                 {"false", "not", "_if", "warn", "err", "fail", "throw"}) ||
         hasWord(Name, {"if", "no", "ret", "return", "status", "rc"});
}

bool Conventions::isAssertion(StringRef Name) {
  return namesMacro(Name) || hasWord(Name, {"assert", "enforce"});
}

bool Conventions::namesMacro(StringRef Name) {
  return !Name.empty() && none_of(Name, isLower);
}

bool Conventions::namesConstant(StringRef Name) {
  return Name.empty() || isUpper(Name[0]) || Name.starts_with("_") ||
         Name.starts_with("cuda") ||
         (Name.size() > 1 && Name[0] == 'k' && isUpper(Name[1]));
}

bool Conventions::callsAtOnce(StringRef Name) {
  return namesMacro(Name) || hasText(Name, {"dispatch", "foreach", "switch"}) ||
         hasWord(Name,
                 {"for", "each", "transform", "reduce", "sort", "if", "launch",
                  "invoke", "apply", "visit", "run", "call", "with"});
}

bool Conventions::mayResize(StringRef Name) {
  return hasText(Name, {"resize", "realloc", "squeeze_", "transpose_",
                        "strided_", "swapaxes_", "swapdims_", "ensuresize",
                        "copyto", "convertto"}) ||
         hasWord(Name, {"create",  "allocate", "append", "push",     "pop",
                        "emplace", "insert",   "erase",  "clear",    "assign",
                        "swap",    "shrink",   "grow",   "load",     "read",
                        "reset",   "release",  "upload", "download", "next",
                        "take",    "advance",  "remove", "parse",    "update",
                        "init"}) ||
         Name == "Reshape" || Name == "set_" || Name == "t_";
}

bool Conventions::resizesInPlace(StringRef Name) {
  return (Name.ends_with("_") && mayResize(Name)) || Name == "set_data";
}

bool Conventions::sizesOutputs(StringRef Name) {
  return Name.ends_with("_out") || Name.ends_with("_outf") ||
         hasWord(Name, {"resize"});
}

bool Conventions::keepsSizes(StringRef Name) {
  return Name.ends_with("_") ||
         hasWord(Name, {"stream", "zero", "fill", "print", "sync",
                        "synchronize", "lock", "unlock", "grad"}) ||
         isOneOf(Name, {"setto"});
}

bool Conventions::countsElements(StringRef Name) {
  return hasWord(Name, {"numel", "nelement", "nelements"}) ||
         isOneOf(Name, {"numelements", "elementcount"});
}

bool Conventions::keepsShape(StringRef Name) {
  return isOneOf(Name,
                 {"contiguous", "clone", "detach", "to", "cuda", "totype"});
}

bool Conventions::isAccessor(StringRef Name) {
  return isOneOf(Name, {"input", "at", "get", "front", "back", "value"});
}

bool Conventions::mayValidate(StringRef Name) {
  return hasText(Name,
                 {"check", "assert", "enforce", "valid", "verify", "ensure",
                  "require", "expect", "guard", "reject", "refuse"});
}

bool Conventions::mayJudgeSizes(StringRef Name) {
  return hasText(Name, {"valid", "verify", "support", "limit", "eligible"}) ||
         hasWord(Name, {"can", "fit", "fits", "ok", "should", "use", "small",
                        "large", "big", "dims", "grid", "launch"});
}

bool Conventions::mayFail(StringRef Text) {
  return hasWord(Text, {"error", "throw", "fail", "failure", "fatal", "abort",
                        "die", "panic", "exit", "quit", "raise", "bail",
                        "usage", "unreachable"});
}

bool Conventions::isToolkitFunction(StringRef Name) {
  for (StringRef Prefix :
       {"cu", "cuda", "make_cuda", "cublas", "cudnn", "cufft", "curand",
        "cusolver", "cusparse", "nccl", "npp", "nvtx", "gl", "glut"})
    if (StringRef Rest = Name;
        Rest.consume_front(Prefix) && !Rest.empty() && isUpper(Rest[0]))
      return true;
  return false;
}

bool Conventions::readsLaunchError(StringRef Name) {
  return (hasText(Name, {"last"}) && hasText(Name, {"err"})) ||
         (hasText(Name, {"check"}) && hasText(Name, {"launch", "kernel"}));
}

} // namespace launchlint
