//===- Profile.cpp - Launch limits of each GPU ----------------------------===//

#include "launchlint/Device/Profile.h"
#include "launchlint/Support/Text.h"
#include "llvm/ADT/STLExtras.h"
#include <vector>

using namespace llvm;

namespace launchlint {

/// The oldest GPU that "any" stands for.
static constexpr unsigned OldestOfAny = 50;

static Profile mostGenerous(ArrayRef<Profile> Profiles) {
  Profile Any = Profiles.back();
  Any.Name = "any";
  Any.Capability = 0;
  for (const Profile &P : Profiles) {
    if (P.Capability < OldestOfAny)
      continue;
    for (int64_t Profile::*Limit :
         {&Profile::MaxThreads, &Profile::SharedDefault, &Profile::SharedOptIn,
          &Profile::RegistersPerBlock, &Profile::PortableCluster,
          &Profile::ThreadsPerSM, &Profile::BlocksPerSM, &Profile::SharedPerSM,
          &Profile::RegistersPerSM, &Profile::SharedOversized})
      Any.*Limit = std::max(Any.*Limit, P.*Limit);
  }
  return Any;
}

ArrayRef<Profile> allProfiles() {
  static const std::vector<Profile> Profiles = [] {
    std::vector<Profile> All = {
#define PROFILE(CC, THREADS, GRID_X, GRID_Z, SHARED, OPT_IN, REGS, CLUSTER,    \
                SM_THREADS, SM_BLOCKS, SM_KIB, SM_REGS)                        \
  {"sm_" #CC,                                                                  \
   CC,                                                                         \
   THREADS,                                                                    \
   {THREADS, THREADS, 64},                                                     \
   {GRID_X, 65535, GRID_Z},                                                    \
   SHARED,                                                                     \
   OPT_IN,                                                                     \
   REGS,                                                                       \
   CLUSTER,                                                                    \
   SM_THREADS,                                                                 \
   SM_BLOCKS,                                                                  \
   (SM_KIB) * 1024,                                                            \
   SM_REGS,                                                                    \
   OPT_IN},
#include "Limits.def"
    };
    auto Oversize = [&](unsigned Capability, int64_t Bytes) {
      find_if(All, [&](const Profile &P) {
        return P.Capability == Capability;
      })->SharedOversized = Bytes;
    };
#define OVERSIZED(CC, BYTES) Oversize(CC, BYTES);
#include "Limits.def"
    All.push_back(mostGenerous(All));
    return All;
  }();
  return Profiles;
}

const Profile &anyProfile() { return allProfiles().back(); }

int64_t leastOf(const Profile &P, int64_t Profile::*Limit) {
  int64_t Least = P.*Limit;
  if (P.isAny())
    for (const Profile &Real : allProfiles())
      if (Real.Capability >= OldestOfAny)
        Least = std::min(Least, Real.*Limit);
  return Least;
}

Expected<const Profile *> findProfile(StringRef Name) {
  StringRef Number = Name.trim();
  if (is_contained({"any", "all", "all-major"}, Number))
    return &anyProfile();
  for (StringRef Prefix : {"sm_", "compute_", "lto_"})
    Number.consume_front(Prefix);
  for (StringRef Suffix : {"-real", "-virtual", "+PTX"})
    Number.consume_back(Suffix);
  // The suffixes select instructions and leave the limits alone.
  if (!Number.consume_back("a"))
    Number.consume_back("f");
  auto [Major, Minor] = Number.split('.');
  std::string Wanted = ("sm_" + Major + Minor).str();
  // CUDA 12 called 11.0 by the number 10.1.
  if (Wanted == "sm_101")
    Wanted = "sm_110";

  std::vector<std::string> Names;
  for (const Profile &P : allProfiles()) {
    if (P.Name == Wanted)
      return &P;
    Names.push_back(P.Name);
  }
  // Among equally near names, the newest is the likeliest.
  std::reverse(Names.begin(), Names.end());
  return unknownChoice("profile", Name, Names);
}

std::vector<std::string> targetsOfPTX(StringRef Name) {
  std::optional<const Profile *> Oldest = expectedToOptional(findProfile(Name));
  // "a" is for one architecture, and "f" for the rest of its family.
  if (!Oldest || (*Oldest)->isAny() || Name.ends_with("a"))
    return {Name.str()};
  std::vector<std::string> Names;
  for (const Profile &P : allProfiles())
    if (P.Capability >= (*Oldest)->Capability &&
        (!Name.ends_with("f") ||
         P.Capability / 10 == (*Oldest)->Capability / 10))
      Names.push_back(P.Name);
  return Names;
}

std::string roomiestTargetOfPTX(StringRef Name) {
  // The other limits of a launch are at their most where this one is.
  auto Room = [](StringRef Target) {
    std::optional<const Profile *> P = expectedToOptional(findProfile(Target));
    return P ? (*P)->SharedOptIn : 0;
  };
  std::string Roomiest = Name.str();
  for (const std::string &Target : targetsOfPTX(Name))
    if (Room(Target) > Room(Roomiest))
      Roomiest = Target;
  return Roomiest;
}

} // namespace launchlint
