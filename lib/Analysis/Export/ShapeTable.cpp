//===- ShapeTable.cpp - The shapes of one summary -------------------------===//

#include "ShapeTable.h"
#include "llvm/ADT/Hashing.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace launchlint {

// The bindings stop compiling when a field is added.

static bool isSameWaypoint(const Waypoint &A, const Waypoint &B) {
  auto Fields = [](const Waypoint &W) {
    const auto &[Where, Name, Held, IsParameter, Function] = W;
    return std::tie(Where, Name, Held, IsParameter, Function);
  };
  return Fields(A) == Fields(B);
}

static bool isSameShape(const Shape &A, const Shape &B) {
  auto AllButTrail = [](const Shape &S) {
    const auto &[What, Scalar, First, Second, Parts, Holders, IsCallersOwn] = S;
    const auto &[Value, Trail, TestedBy, Guessed] = Scalar;
    const auto &[Anywhere, ToCalls] = Holders;
    return std::tie(What, First, Second, Parts, IsCallersOwn, Value, TestedBy,
                    Guessed, Anywhere, ToCalls);
  };
  return AllButTrail(A) == AllButTrail(B) &&
         std::equal(A.Scalar.Trail.begin(), A.Scalar.Trail.end(),
                    B.Scalar.Trail.begin(), B.Scalar.Trail.end(),
                    isSameWaypoint);
}

static size_t hashOf(const Shape &S) {
  hash_code Hash =
      hash_combine(S.What, S.Scalar.Value, S.First, S.Second,
                   S.Holders.ToCalls.size(), S.Scalar.TestedBy.size());
  for (SummaryIndex Part : make_second_range(S.Parts))
    Hash = hash_combine(Hash, Part);
  for (const Waypoint &W : S.Scalar.Trail)
    Hash = hash_combine(Hash, W.Where.Offset);
  return Hash;
}

SummaryIndex ShapeTable::add(Shape S) {
  ++Added;
  const size_t Hash = hashOf(S);
  for (SummaryIndex Known :
       make_second_range(make_range(ByHash.equal_range(Hash))))
    if (isSameShape(Shapes[Known], S))
      return Known;
  Shapes.push_back(std::move(S));
  return ByHash.emplace(Hash, Shapes.size() - 1)->second;
}

Shape &ShapeTable::unshare(SummaryIndex &Index) {
  return Shapes.emplace_back(Shapes[std::exchange(Index, Shapes.size())]);
}

} // namespace launchlint
