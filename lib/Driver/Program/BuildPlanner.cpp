//===- BuildPlanner.cpp - Which files it takes to link a function ---------===//

#include "BuildPlanner.h"
#include "launchlint/Analysis/Interface.h"
#include "launchlint/Index/Index.h"
#include "launchlint/Policy/Budgets.h"
#include "launchlint/Support/Text.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/Support/FileSystem.h"

using namespace llvm;

namespace launchlint {

Expected<BuildPlanner::Unit &> BuildPlanner::read(const std::string &File,
                                                  UnitUser Also) {
  if (const auto Known = Units.find(File); Known != Units.end())
    return Known->second;
  Expected<Job> J = Program.jobFor(File);
  if (!J)
    return J.takeError();
  Unit U;
  U.Options = std::move(J->Parse);
  for (const std::string &Macro : Macros)
    U.Options.Flags.push_back("-D" + Macro);
  if (Error E = parse(U.Options, [&](ParsedUnit &Parsed) {
                  U.Table = listSymbols(Parsed);
                  if (Also)
                    Also(Parsed);
                }).moveInto(U.Parse))
    return E;
  U.IsNeeded.resize(U.Table.Symbols.size());
  return Units[File] = std::move(U);
}

void BuildPlanner::link(Unit &U) {
  if (!Linked.insert(&U))
    return;
  for (const auto &[Index, S] : enumerate(U.Table.Symbols))
    if (S.IsUsedAtStartup || (KeepsAll && S.IsDefined))
      need(U, Index);
}

void BuildPlanner::need(Unit &U, size_t Symbol) {
  if (U.IsNeeded[Symbol])
    return;
  U.IsNeeded[Symbol] = true;
  const SymbolTable::Symbol &S = U.Table.Symbols[Symbol];
  if (!S.IsDefined)
    resolve(U, S.Of);
  for (const size_t Used : S.Uses)
    need(U, Used);
}

bool BuildPlanner::define(Unit &U, const Signature &Name) {
  for (const auto &[Index, S] : enumerate(U.Table.Symbols))
    if (S.IsDefined && (Name.Qualified.empty() ? S.Of.Name == Name.Name
                                               : S.Of.matches(Name))) {
      link(U);
      need(U, Index);
      return true;
    }
  return false;
}

/// A symbol that no file defines may be a library's, so it is left to the
/// linker.
BuildPlanner::Unit *BuildPlanner::resolve(const Unit &User,
                                          const Signature &Name) {
  const std::string &From = User.Options.File;
  Repository &R = Program.index().around(From);
  const IndexedFile *Indexed = R.names().find(From);
  std::vector<const IndexedFile *> Definers = R.names().definersOf(Name);
  for (const Place &At : R.names().definitionsOf(hashName(Name.Name)))
    if (At.In->IsSource && At.What->What == Entity::Variable &&
        !is_contained(Definers, At.In))
      Definers.push_back(At.In);
  erase_if(Definers, [&](const IndexedFile *F) {
    return !Indexed || F == Indexed || !R.programs().mayLink(*Indexed, *F) ||
           (F->hasMain() && !KeepsAll && !Units.count(F->Path));
  });
  auto Rank = [&](const IndexedFile *F) {
    const auto Known = Units.find(F->Path);
    return std::tuple(Known != Units.end() && Linked.contains(&Known->second),
                      R.programs().nearness(From, F->Path),
                      StringRef(F->Path).ends_with(".cu"), StringRef(F->Path));
  };
  sort(Definers, [&](const IndexedFile *A, const IndexedFile *B) {
    return Rank(A) > Rank(B);
  });

  for (const IndexedFile *F : Definers) {
    if (!Units.count(F->Path) && MaxPlannedUnits.isUsedUpBy(Units.size()))
      continue;
    Expected<Unit &> Definer = read(F->Path);
    if (!Definer) {
      consumeError(Definer.takeError());
      continue;
    }
    if (define(*Definer, Name))
      return &*Definer;
  }
  return nullptr;
}

/// Adds to each of \p Parameters what the functions of other files do with it.
void BuildPlanner::followUses(const Unit &User,
                              MutableArrayRef<Slot> Parameters) {
  using Passing = std::pair<ParameterUse *, size_t>;
  std::vector<size_t> Followed(Parameters.size());
  // A callee may pass a parameter on in turn, which the next round follows.
  for (bool FoundAny = true; FoundAny;) {
    MapVector<const Unit *, std::vector<Passing>> ByDefiner;
    for (auto [Parameter, Next] : zip_equal(Parameters, Followed)) {
      if (Parameter.What != Slot::Tensor && Parameter.What != Slot::Pointer)
        continue;
      ParameterUse &Use = Parameter.Use;
      for (; Next < Use.PassedTo.size() && !MaxPlannedUnits.isUsedUpBy(Next);
           ++Next)
        if (const Unit *Definer = resolve(User, Use.PassedTo[Next].first))
          ByDefiner[Definer].emplace_back(&Use, Next);
    }
    for (const auto &Each : ByDefiner)
      consumeError(parse(Each.first->Options, [&](ParsedUnit &Parsed) {
                     for (const auto &[Use, Index] : Each.second) {
                       const auto [Callee, Position] = Use->PassedTo[Index];
                       addUses(Parsed, Callee, Position, *Use);
                     }
                   }).takeError());
    FoundAny = !ByDefiner.empty();
  }
}

Expected<Callable> BuildPlanner::addEntry(const std::string &File,
                                          const EntryPoint &Start) {
  std::optional<Callable> Entry;
  Expected<Unit &> U = read(File, [&](ParsedUnit &Parsed) {
    Entry = describeCallable(Parsed, Start);
  });
  if (!U)
    return U.takeError();
  if (!Entry)
    return createStringError("cannot call '" + Start.Function +
                             "', as another build of its file defines it");
  link(*U);
  for (const Signature &Called :
       concat<const Signature>(ArrayRef(Entry->Of), Entry->AlsoCalled))
    if (!define(*U, Called))
      resolve(*U, Called);
  followUses(*U, Entry->Parameters);
  return std::move(*Entry);
}

Expected<std::vector<PythonBinding>>
BuildPlanner::addBindings(const std::string &File) {
  Expected<Unit &> U = read(File);
  if (!U)
    return U.takeError();
  link(*U);
  // Without the library's headers, the AST may lack the bindings.
  Expected<std::string> Text = readSource(U->Options);
  if (!Text)
    return Text.takeError();
  std::vector<PythonBinding> Bindings = findPythonBindings(*Text);
  for (const PythonBinding &Bound : Bindings) {
    Signature ByNameAlone;
    ByNameAlone.Name = Bound.Function;
    if (!define(*U, ByNameAlone))
      resolve(*U, ByNameAlone);
  }
  return Bindings;
}

/// The toolkit's library that \p Header declares, or "".
static StringRef libraryOf(StringRef Header) {
  constexpr StringLiteral Libraries[] = {
      "cublasLt", "cublas", "cufft", "curand", "cusolver", "cusparse", "nvrtc"};
  const auto *Found = find_if(Libraries, [&](StringRef Name) {
    return is_contained({".h", "_v2.h", "Dn.h", "Sp.h"},
                        Header.substr(Name.size())) &&
           Header.starts_with(Name);
  });
  return Found == std::end(Libraries) ? "" : *Found;
}

BuildPlan BuildPlanner::plan() const {
  const std::string Here = realPath(".");
  auto Short = [&](StringRef Path) {
    const StringRef Relative = Path == Here ? "." : relativeTo(Path, Here);
    return (Relative.starts_with("-") ? "./" : "") + Relative.str();
  };
  BuildPlan Plan;
  Plan.IncludeDirectories = {"."};
  for (const Unit *U : Linked) {
    Plan.Sources.push_back(Short(U->Options.File));
    for (ArrayRef<std::string> Rest = U->Options.Flags; !Rest.empty();
         Rest = Rest.drop_front()) {
      StringRef Flag = Rest.front();
      auto Value = [&] {
        return Flag.empty() && Rest.size() > 1 ? Rest[1] : Flag.str();
      };
      auto Path = [&] {
        return Short(realPath(joinPath(U->Options.Directory, Value())));
      };
      if (Flag.consume_front("-I") || Flag.consume_front("-isystem") ||
          Flag.consume_front("-iquote"))
        addNew(Plan.IncludeDirectories, Path());
      else if (Flag.consume_front("-D"))
        addNew(Plan.Flags, "-D" + Value());
      else if (Flag.consume_front("-U"))
        addNew(Plan.Flags, "-U" + Value());
      else if (U == Linked.front() && Flag.consume_front("-include"))
        Plan.Flags.insert(
            Plan.Flags.end(),
            {"-include", sys::fs::exists(Path()) ? Path() : Value()});
      else if (U == Linked.front() && Flag.starts_with("-std="))
        Plan.Flags.push_back("-std=c++" + Flag.split("++").second.str());
    }
    for (const HeaderGuess &Guess : U->Parse.Guesses)
      if (StringRef Directory = Guess.Found;
          Directory.consume_back("/" + Guess.Spelling))
        addNew(Plan.IncludeDirectories, Short(Directory));
    NameIndex &Names = Program.index().around(U->Options.File).names();
    for (const std::string &Path : U->Parse.Read)
      if (const IndexedFile *File = Names.find(Path))
        for (const std::string &Header : File->Text.Includes)
          if (const StringRef Library = libraryOf(Header); !Library.empty())
            addNew(Plan.Libraries, "-l" + Library.str());
  }
  return Plan;
}

} // namespace launchlint
