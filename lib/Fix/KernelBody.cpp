//===- KernelBody.cpp - What a kernel and its helpers read of the grid ----===//

#include "KernelBody.h"
#include "launchlint/Policy/Budgets.h"
#include "launchlint/Policy/Conventions.h"
#include "llvm/ADT/Sequence.h"

using namespace llvm;

namespace launchlint {

static bool mentions(const Entity &E, std::initializer_list<StringRef> Names) {
  return any_of(Names, [&](StringRef Name) {
    return binary_search(E.Mentions, hashName(Name));
  });
}

static bool readsGrid(const Entity &E) {
  return mentions(E, {"blockIdx", "gridDim"});
}

/// Whether it is a device function that another source defines for linking.
static bool isLinkedDeviceCode(const Place &At) {
  return At.In->IsSource && !At.What->IsStatic && !At.What->IsInline &&
         !At.What->IsTemplate && mentions(*At.What, {"__device__"});
}

KernelBody::Helpers KernelBody::helpersOf(TokenRange Range) const {
  const Code &C = *Kernel.In;
  SetVector<NameHash> Names;
  for (size_t I = Range.Begin; I < Range.End; ++I)
    if (C.isName(I))
      Names.insert(hashName(C[I]));
  Helpers Found;
  for (size_t I = 0; I < Names.size(); ++I)
    for (const Place &At : R.names().definitionsOf(Names[I]))
      if ((At.What->What == Entity::Function ||
           At.What->What == Entity::Macro) &&
          !mentions(*At.What, {"__global__"}) && !At.What->Launches &&
          (Unit.contains(At.In) || isLinkedDeviceCode(At)) &&
          Found.insert({At.In, At.What}))
        Names.insert(At.What->Mentions.begin(), At.What->Mentions.end());
  return Found;
}

void KernelBody::addReads(const Code &C, TokenRange Range, bool IsInHelper,
                          bool IsShared) {
  for (size_t I = Range.Begin; I < Range.End; ++I) {
    HasHiddenReads |= namesGridQuery(C[I]);
    if (!C.is(I, {"blockIdx", "gridDim"}))
      continue;
    const size_t Axis = find(AxisNames, C[I + 2]) - AxisNames;
    if (C.is(I + 1, {"."}) && Axis < 3)
      Reads.push_back({&C, I, unsigned(Axis), IsInHelper, IsShared});
    else
      HasHiddenReads = true;
  }
}

/// Where \p C defines a function or a macro of the name of \p Helper, from that
/// name on.
static SmallVector<TokenRange> definitionsIn(const Code &C,
                                             const Entity &Helper) {
  SmallVector<TokenRange> Found;
  for (size_t I = 0; I < C.size() && !Helper.Names.empty(); ++I) {
    if (!C.isName(I) || hashName(C[I]) != Helper.Names.back())
      continue;
    TokenRange Range = {I, I};
    if (C.is(I - 1, {"define"}) && C.directiveOf(I) == I - 2) {
      while (C.directiveOf(Range.End) == I - 2)
        ++Range.End;
    } else if (C.is(I + 1, {"("}) && !C.bodyAround(I) &&
               C.directiveOf(I) == Code::None) {
      while (Range.End < C.size() && !C.is(Range.End, {";", "{"}))
        ++Range.End;
      Range.End = C.is(Range.End, {"{"}) ? C.partner(Range.End) : I;
    }
    if (Range.End != Code::None && Range.size())
      Found.push_back(Range);
  }
  return Found;
}

/// Returns false if it does not find where \p File defines \p Helper.
bool KernelBody::addReadsOf(const IndexedFile &File, const Entity &Helper,
                            bool IsShared) {
  const Code &C = W.code(File.Path);
  const SmallVector<TokenRange> Definitions = definitionsIn(C, Helper);
  // Overloads are entities of one name, and each finds them all.
  for (TokenRange Range : Definitions)
    if (none_of(Reads, [&](const Read &Each) {
          return Each.In == &C && Range.contains(Each.At);
        }))
      addReads(C, Range, /*IsInHelper=*/true, IsShared);
  return !Definitions.empty();
}

bool KernelBody::mayChangeArguments(size_t Callee) const {
  const Code &C = *Kernel.In;
  if (C.is(Callee, {"if", "switch", "while", "sizeof"}) ||
      C.isWideInteger(Callee) || C[Callee].ends_with("_cast"))
    return false;
  const Helpers Called = helpersOf({Callee, Callee + 1});
  // CUDA's intrinsics and the C library take numbers and pointers by value.
  if (Called.empty())
    return !C.isFreeName(Callee) ||
           (C.is(Callee - 1, {"::"}) && !takesLeast(C[Callee]) &&
            !takesGreatest(C[Callee])) ||
           C.is(Callee, {"swap"});
  return any_of(Called, [&](const auto &Helper) {
    if (Helper.second->What == Entity::Macro)
      return !Helper.second->Stored.empty();
    const Code &In = W.code(Helper.first->Path);
    return is_contained(Helper.second->Names, hashName(C[Callee])) &&
           any_of(definitionsIn(In, *Helper.second), [&](TokenRange Range) {
             return any_of(In.argumentsAt(Range.Begin + 1), [&](TokenRange P) {
               return In.text(P).contains('&') && !In.is(P.Begin, {"const"});
             });
           });
  });
}

bool KernelBody::mayChange(StringRef Name, TokenRange Range) const {
  const Code &C = *Kernel.In;
  if (any_of(helpersOf(Range), [&](const auto &Helper) {
        return Helper.second->What == Entity::Macro &&
               binary_search(Helper.second->Stored, hashName(Name));
      }))
    return true;
  for (size_t I; (I = C.find(Name, Range)) != Code::None; Range.Begin = I + 1) {
    if (C.isChanged(I))
      return true;
    if (!C.isHandedOn(I) || (C.is(C.enclosing(I), {"{"}) && C.is(I - 1, {","})))
      continue;
    const size_t Open = C.enclosing(I);
    size_t Callee = Open - 1;
    if (C.is(Callee, {">", ">>"}))
      while (Callee > Kernel.Body.Begin && C.skipAngles(Callee + 1) != Open)
        --Callee;
    if (C.is(I - 1, {"="}) || !C.is(Open, {"(", "["}) ||
        (C.isName(Callee) ? mayChangeArguments(Callee)
                          : C.is(Callee, {"++", "--", "&"}) ||
                                C[C.partner(Open) + 1].ends_with("=") ||
                                C.is(C.partner(Open) + 1, {"++", "--"})))
      return true;
  }
  return false;
}

bool KernelBody::hidesLoopIn(TokenRange Range) const {
  return any_of(helpersOf(Range), [](const auto &Helper) {
    return Helper.second->What == Entity::Macro &&
           mentions(*Helper.second, {"for", "while"});
  });
}

bool KernelBody::isKernel(const Place &At) const {
  return At.In->Path == Kernel.In->File &&
         At.What->Spelling == (*Kernel.In)[Kernel.Parameters - 1] &&
         R.names().definitionsOf(hashName(At.What->Spelling)).size() == 1;
}

bool KernelBody::servesOthers(const Entity &Helper, const Helpers &Own,
                              unsigned Depth) const {
  if (Helper.Names.empty() || Helper.Carrier ||
      MaxHelperDepth.isExceededBy(Depth))
    return true;
  return any_of(R.names().mentionsOf(Helper.Names.back()),
                [&](const Place &At) {
                  return At.What != &Helper && !isKernel(At) &&
                         (!Own.contains({At.In, At.What}) ||
                          servesOthers(*At.What, Own, Depth + 1));
                });
}

KernelBody::KernelBody(Workbench &W, const KernelUses &Kernel)
    : W(W), Kernel(Kernel), R(W.Lexed.around(Kernel.In->File)) {
  const Code &C = *Kernel.In;
  if (const IndexedFile *Home = R.names().find(C.File))
    for (const IndexedFile *User : R.Includes.possibleIncludersOf(Home))
      Unit.set_union(R.Includes.unitOf(*User));
  addReads(C, Kernel.Body, /*IsInHelper=*/false, /*IsShared=*/false);
  UsesSharedMemory = C.find("__shared__", Kernel.Body) != Code::None;

  for (size_t I = Kernel.Body.Begin; I < Kernel.Body.End; ++I)
    HasHiddenReads |= C.isFreeName(I) && C.is(I + 1, {"("}) &&
                      C[I].size() > 2 && namesMacro(C[I]) &&
                      !takesLeast(C[I]) && !takesGreatest(C[I]) &&
                      !namesCheck(C[I]) && !dividesUp(C[I]) &&
                      R.names().definitionsOf(hashName(C[I])).empty() &&
                      C.find(C[I], {0, Kernel.Body.Begin}) == Code::None;

  const Helpers Own = helpersOf({Kernel.Parameters, Kernel.Body.End});
  for (auto [File, Helper] : Own) {
    UsesSharedMemory |= mentions(*Helper, {"__shared__"});
    HasHiddenReads |=
        mentions(*Helper, {"this_grid", "group_index", "this_cluster"});
    HasHiddenReturn |=
        Helper->What == Entity::Macro && mentions(*Helper, {"return"}) &&
        any_of(seq(Kernel.Body.Begin, Kernel.Body.End),
               [&, Helper = Helper](size_t I) {
                 return is_contained(Helper->Names, hashName(C[I]));
               });
    if (readsGrid(*Helper))
      HasHiddenReads |=
          !addReadsOf(*File, *Helper, servesOthers(*Helper, Own, 0));
  }
  // An operator or a field's initialiser runs with no name, and a template may
  // be given any class.
  auto IsUsed = [&](NameHash Class) {
    return any_of(seq(Kernel.Parameters, Kernel.Body.End),
                  [&](size_t I) { return hashName(C[I]) == Class; }) ||
           any_of(Own, [&](const auto &Helper) {
             return binary_search(Helper.second->Mentions, Class);
           });
  };
  for (const IndexedFile *File : Unit)
    for (const Entity &Each : File->Text.Entities)
      HasHiddenReads |=
          Each.Carrier && readsGrid(Each) &&
          (Each.What != Entity::Function || mentions(Each, {"operator"})) &&
          (Kernel.IsTemplate || IsUsed(Each.Carrier));
}

bool KernelBody::cooperatesIn(TokenRange Range) const {
  const Code &C = *Kernel.In;
  return any_of(seq(Range.Begin, Range.End),
                [&](size_t I) {
                  return C.isName(I) && namesCooperation(C[I]) &&
                         R.names().definitionsOf(hashName(C[I])).empty();
                }) ||
         any_of(helpersOf(Range), [](const auto &Helper) {
           return mentions(*Helper.second,
                           {"__syncthreads", "__syncthreads_or",
                            "__syncthreads_and", "__syncthreads_count",
                            "__syncwarp", "sync", "__shfl_sync",
                            "__shfl_down_sync", "__shfl_up_sync",
                            "__shfl_xor_sync", "__ballot_sync", "__any_sync",
                            "__all_sync", "__shared__", "cub"});
         });
}

} // namespace launchlint
