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

/// Returns false if it does not find where \p File defines \p Helper.
bool KernelBody::addReadsOf(const IndexedFile &File, const Entity &Helper,
                            bool IsShared) {
  const Code &C = W.code(File.Path);
  bool Found = false;
  for (size_t I = 0; I < C.size(); ++I) {
    if (!C.isName(I) || Helper.Names.empty() ||
        hashName(C[I]) != Helper.Names.back())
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
    if (Range.End == Code::None || !Range.size())
      continue;
    Found = true;
    // Overloads are entities of one name, and each finds them all.
    if (none_of(Reads, [&](const Read &Each) {
          return Each.In == &C && Range.contains(Each.At);
        }))
      addReads(C, Range, /*IsInHelper=*/true, IsShared);
  }
  return Found;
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
  // An operator runs with no name, and a template may be given any class's.
  for (const IndexedFile *File : Unit)
    for (const Entity &Each : File->Text.Entities)
      HasHiddenReads |=
          Each.Carrier && readsGrid(Each) && mentions(Each, {"operator"}) &&
          (Kernel.IsTemplate ||
           any_of(seq(Kernel.Parameters, Kernel.Body.End),
                  [&](size_t I) { return hashName(C[I]) == Each.Carrier; }));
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
