//===- Polynomial.cpp - Sums and products, multiplied out -----------------===//

#include "launchlint/Symbolic/Polynomial.h"
#include "launchlint/Policy/Budgets.h"
#include <map>

using namespace llvm;

namespace launchlint {

/// The coefficient of each product, whose factors are given by their sorted
/// ids.
using Polynomial = std::map<std::vector<unsigned>, Int>;

static std::optional<Polynomial> multiplyOut(const Term *T, unsigned &Steps) {
  if (MaxExpansionSteps.isExceededBy(++Steps))
    return std::nullopt;
  if (T->isConstant())
    return Polynomial{{{}, T->value()}};
  if (!is_contained({Op::Add, Op::Sub, Op::Mul}, T->Kind))
    return Polynomial{{{T->Id}, 1}};
  const std::optional<Polynomial> A = multiplyOut((*T)[0], Steps),
                                  B = multiplyOut((*T)[1], Steps);
  if (!A || !B)
    return std::nullopt;
  Polynomial Result = T->Kind == Op::Mul ? Polynomial() : *A;
  for (const auto &[Factors, Times] : *B) {
    if (T->Kind != Op::Mul) {
      Result[Factors] += T->Kind == Op::Add ? Times : -Times;
      continue;
    }
    for (const auto &[Others, OtherTimes] : *A) {
      const Range Small = LongType.range();
      if (MaxExpansionSteps.isExceededBy(++Steps) || !Small.contains(Times) ||
          !Small.contains(OtherTimes) || !Small.contains(Times * OtherTimes))
        return std::nullopt;
      std::vector<unsigned> Both = Factors;
      append_range(Both, Others);
      sort(Both);
      Result[Both] += Times * OtherTimes;
    }
  }
  return Result;
}

const Term *expand(TermFactory &Terms, const Term *T) {
  unsigned Steps = 0;
  const std::optional<Polynomial> Parts = multiplyOut(T, Steps);
  if (!Parts)
    return T;
  const Term *Sum = Terms.constant(0);
  for (bool Subtracts : {false, true})
    for (const auto &[Factors, Times] : reverse(*Parts)) {
      if ((Times < 0) != Subtracts)
        continue;
      const Term *Product = Terms.constant(1);
      for (unsigned Id : Factors)
        Product = Terms.mul(Product, Terms.terms()[Id]);
      Product = Terms.mul(Product, Terms.constant(Subtracts ? -Times : Times));
      Sum = Terms.make(Subtracts ? Op::Sub : Op::Add, {Sum, Product});
    }
  return Sum;
}

} // namespace launchlint
