//===- ResourceUsage.cpp - The figures that ptxas prints ------------------===//

#include "launchlint/Rules/ResourceUsage.h"
#include "launchlint/Device/Profile.h"
#include "launchlint/Rules/Trace.h"
#include "launchlint/Support/Program.h"
#include "launchlint/Support/Spaces.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/Support/Program.h"
#include <algorithm>
#include <vector>

using namespace llvm;

namespace launchlint {

StringRef withoutFilePrefix(StringRef Symbol) {
  StringRef Rest = Symbol;
  unsigned Length = 0;
  return Rest.consume_front("__nv_static_") && !Rest.consumeInteger(10, Length)
             ? Rest.substr(size_t(Length) + 2)
             : Symbol;
}

std::string portableName(StringRef Symbol) {
  return demangle(withoutFilePrefix(Symbol));
}

static StringRef between(StringRef Text, StringRef Open, StringRef Close) {
  return Text.split(Open).second.split(Close).first;
}

/// The 40 of "Used 40 registers", for the \p Unit " registers".
static std::optional<int64_t> numberBefore(StringRef Text, StringRef Unit) {
  size_t End = Text.find(Unit);
  if (End == StringRef::npos)
    return std::nullopt;
  Text = Text.take_front(End);
  uint32_t Value = 0;
  if (Text.substr(Text.find_last_not_of("0123456789") + 1)
          .getAsInteger(10, Value))
    return std::nullopt;
  return Value;
}

static std::optional<KernelResources> parseFigures(StringRef Message) {
  std::optional<int64_t> Registers = numberBefore(Message, " registers");
  if (!Message.starts_with_insensitive("used ") || !Registers)
    return std::nullopt;
  return KernelResources{
      *Registers, numberBefore(Message, " bytes smem").value_or(0),
      /*Exact=*/true, numberBefore(Message, " barriers").value_or(0)};
}

/// Reads cuobjdump's "REG:10 STACK:0 SHARED:1424 ...".
static std::optional<KernelResources> parseDumped(StringRef Line) {
  uint32_t Registers = 0, Shared = 0;
  if (!Line.starts_with("REG:") ||
      between(Line, "REG:", " ").getAsInteger(10, Registers) ||
      between(Line, " SHARED:", " ").getAsInteger(10, Shared))
    return std::nullopt;
  return KernelResources{Registers, Shared};
}

/// 90 for "sm_90a". A target that we do not know matches no profile.
static unsigned parseTarget(StringRef Target) {
  if (Target.empty())
    return 0;
  std::optional<const Profile *> Known =
      expectedToOptional(findProfile(Target));
  return Known ? (*Known)->Capability : ~0U;
}

static KernelResources least(const KernelResources &A,
                             const KernelResources &B) {
  return {
      std::min(A.Registers, B.Registers),
      std::min(A.StaticSharedBytes, B.StaticSharedBytes),
      A.Exact && B.Exact && A.Registers == B.Registers &&
          A.StaticSharedBytes == B.StaticSharedBytes &&
          A.Barriers == B.Barriers,
      std::min(A.Barriers, B.Barriers),
      std::max({A.Registers, B.Registers, A.MostRegisters, B.MostRegisters})};
}

/// Pairs the lines of one tool that name a kernel with its lines of figures,
/// which name none. A parallel build interleaves them, so kernels that wait at
/// the same time all get the least of the figures that follow.
class ResourceUsage::Parser {
public:
  enum Tool { Ptxas, Nvlink, Cuobjdump };
  Parser(Table &Into, Tool Source) : Into(Into), Source(Source) {}

  void addKernel(std::string Name, unsigned Capability) {
    Waiting.emplace_back(std::move(Name), Capability);
  }

  void addFigures(const KernelResources &Figures) {
    if (Waiting.empty())
      return;
    Least = least(Least.value_or(Figures), Figures);
    if (++Answered < Waiting.size())
      return;
    for (const auto &[Name, Capability] : Waiting)
      record(Name, Capability, *Least);
    Waiting.clear();
    Least.reset();
    Answered = 0;
  }

private:
  void record(const std::string &Name, unsigned Capability,
              KernelResources Figures) {
    // The bytes that the driver reserves are counted by nvlink for sm_90 alone,
    // and by cuobjdump from there on.
    constexpr int64_t Reserved = 1024;
    if (Source != Ptxas && Figures.StaticSharedBytes >= Reserved &&
        (Capability == 90 || Capability == 0 ||
         (Source == Cuobjdump && Capability > 90))) {
      Figures.StaticSharedBytes -= Reserved;
      Figures.Exact &= Capability != 0;
    }
    KernelResources &Slot =
        Into[Name].try_emplace(Capability, Figures).first->second;
    Slot = least(Slot, Figures);
  }

  Table &Into;
  Tool Source;
  std::vector<std::pair<std::string, unsigned>> Waiting;
  std::optional<KernelResources> Least;
  size_t Answered = 0;
};

/// What \p Tool says in \p Line, whatever a build tool has put before it.
static StringRef messageOf(StringRef Tool, StringRef Line) {
  StringRef Rest = Line.split(Tool).second.ltrim();
  return Rest.consume_front(":") ? Rest.trim() : "";
}

Expected<ResourceUsage> ResourceUsage::parse(StringRef Log) {
  ResourceUsage Usage;
  Parser Ptxas(Usage.Compiled, Parser::Ptxas);
  Parser Nvlink(Usage.Linked, Parser::Nvlink);
  Parser Cuobjdump(Usage.Linked, Parser::Cuobjdump);
  unsigned DumpedTarget = 0;

  const std::string Plain = withPlainSpaces(Log);
  SmallVector<StringRef> Lines;
  SplitString(Plain, Lines, "\r\n");
  for (StringRef Line : Lines) {
    if (StringRef Rest = Line.trim(); Rest.consume_front("arch = "))
      DumpedTarget = parseTarget(Rest);
    else if (Rest.consume_front("Function ") && Rest.consume_back(":") &&
             !Rest.contains(' '))
      Cuobjdump.addKernel(portableName(Rest), DumpedTarget);
    else if (std::optional<KernelResources> Figures = parseDumped(Rest))
      Cuobjdump.addFigures(*Figures);

    StringRef Message = messageOf("ptxas info", Line);
    if (Message.starts_with("Compiling entry function '"))
      Ptxas.addKernel(portableName(between(Message, "'", "'")),
                      parseTarget(between(Message, "' for '", "'")));
    else if (std::optional<KernelResources> Figures = parseFigures(Message))
      Ptxas.addFigures(*Figures);

    Message = messageOf("nvlink info", Line);
    if (Message.starts_with("Function properties for '")) {
      std::string Name = portableName(between(Message, "'", "'"));
      unsigned Capability = parseTarget(between(Message, "(target: ", ")"));
      // nvlink names the target only when there are several.
      auto Seen = Usage.Compiled.find(Name);
      if (!Capability && Seen != Usage.Compiled.end() &&
          Seen->second.size() == 1)
        Capability = Seen->second.begin()->first;
      Nvlink.addKernel(std::move(Name), Capability);
    } else if (std::optional<KernelResources> Figures = parseFigures(Message)) {
      Nvlink.addFigures(*Figures);
    }
  }

  if (Usage.Compiled.empty() && Usage.Linked.empty())
    return createStringError(
        inconvertibleErrorCode(),
        "no kernel's figures in the log; rebuild with 'nvcc --resource-usage' "
        "for a real target such as sm_90, and keep standard error, or give the "
        "output of 'cuobjdump -res-usage'");
  return Usage;
}

std::shared_ptr<const ResourceUsage>
ResourceUsage::readObject(StringRef Object) {
  // A compile database may come with a stranger's code, so it names no program.
  ErrorOr<std::string> Tool = sys::findProgramByName("cuobjdump");
  auto Ran = Tool
                 ? expectedToOptional(runProgram({*Tool, "-res-usage", Object}))
                 : std::nullopt;
  auto Usage = Ran ? expectedToOptional(parse(Ran->Said)) : std::nullopt;
  if (!Usage)
    return nullptr;
  Usage->MayBeStale = true;
  for (auto &ByTarget : make_second_range(Usage->Linked))
    for (KernelResources &Figures : make_second_range(ByTarget)) {
      Figures.StaticSharedBytes = 0;
      Figures.Exact = false;
    }
  return std::make_shared<ResourceUsage>(std::move(*Usage));
}

std::shared_ptr<const ResourceUsage>
ResourceUsage::fromTrace(const Trace &Recorded) {
  ResourceUsage Usage;
  Usage.MayBeStale = true;
  Parser Driver(Usage.Linked, Parser::Ptxas);
  for (const TracedSite &Site : Recorded.Sites)
    if (Site.Registers && Site.StaticSharedBytes) {
      Driver.addKernel(portableName(Site.Symbol), Site.GPU->Capability);
      Driver.addFigures({*Site.Registers, *Site.StaticSharedBytes});
    }
  return Usage.Linked.empty()
             ? nullptr
             : std::make_shared<ResourceUsage>(std::move(Usage));
}

static std::optional<KernelResources>
figuresFor(const std::map<unsigned, KernelResources> &ByTarget,
           unsigned Capability) {
  std::optional<KernelResources> Result;
  for (const auto &[Target, Figures] : ByTarget) {
    if (Capability == 0) {
      int64_t Most = std::min(Result.value_or(Figures).MostRegisters,
                              Figures.MostRegisters);
      Result = least(Result.value_or(Figures), Figures);
      Result->MostRegisters = Most;
    } else if (Target == 0 ||
               (Target <= Capability && Target / 10 == Capability / 10)) {
      // A GPU runs the newest machine code of its own major version.
      Result = Figures;
    }
  }
  return Result;
}

std::optional<KernelResources>
ResourceUsage::lookup(StringRef MangledName, unsigned Capability) const {
  std::string Name = portableName(MangledName);
  for (const Table *Kernels : {&Linked, &Compiled}) {
    auto Found = Kernels->find(Name);
    if (Found == Kernels->end())
      continue;
    if (std::optional<KernelResources> Figures =
            figuresFor(Found->second, Capability))
      return Figures;
  }
  return std::nullopt;
}

} // namespace launchlint
