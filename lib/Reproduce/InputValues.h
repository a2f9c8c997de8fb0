//===- InputValues.h - The inputs that a reproducer must set ----*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_REPRODUCE_INPUTVALUES_H
#define LAUNCHLINT_LIB_REPRODUCE_INPUTVALUES_H

#include "launchlint/Rules/Finding.h"

namespace launchlint {

/// What one input is in the control and in the witness.
struct InputValue {
  int64_t Control = 0, Witness = 0;

  InputValue(int64_t Control, int64_t Witness)
      : Control(Control), Witness(Witness) {}
  InputValue(int64_t Both = 0) : InputValue(Both, Both) {}

  bool varies() const { return Control != Witness; }
  int64_t most() const { return std::max(Control, Witness); }
};

/// Hands out the inputs of a witness by name, and knows which are left. A
/// program that left one unset could pass for the wrong reason.
class InputValues {
public:
  explicit InputValues(const Witness &W);

  /// False if no input is known with which the launch passes.
  bool hasControl() const { return HasControl; }
  bool has(const std::string &Name) const { return Left.count(Name); }
  /// The names that are left and begin with \p Prefix.
  std::vector<std::string> namesFrom(llvm::StringRef Prefix) const;
  std::optional<InputValue> take(const std::string &Name);
  /// Fails if an input was not taken.
  llvm::Error checkAllTaken() const;

private:
  std::map<std::string, InputValue> Left;
  bool HasControl;
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_REPRODUCE_INPUTVALUES_H
