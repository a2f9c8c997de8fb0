//===- DomainTest.cpp - Values, memory and aliases ------------------------===//

#include "../../lib/Analysis/Domain/Memory.h"
#include "gtest/gtest.h"

using namespace launchlint;

namespace {

class Domain : public testing::Test {
protected:
  template <typename T> static std::string text(const T &Printable) {
    std::string Text;
    llvm::raw_string_ostream OS(Text);
    Printable.print(OS);
    return Text;
  }

  Value variable(llvm::StringRef Name, Int N) {
    Value Place = Mem.allocate(Values.zero(), Name);
    Mem.store(Place, Values.integer(N));
    return Place;
  }
  Value field(Value Place, llvm::StringRef Name) {
    return Values.select(Place, Values.key(Name));
  }
  Value opaque(llvm::StringRef Name) {
    return Values.unknown(Symbol::Foreign, Name, Reason::NotInSight);
  }

  clang::IdentifierTable Names;
  TermFactory Terms;
  ValueFactory Values{Terms, Names};
  Memory Mem{Terms, Values};
};

TEST_F(Domain, PrintsAStateWithItsPath) {
  Value Plan = Mem.allocate(Values.zero(), "plan");
  Mem.store(field(Plan, "threads"), Values.integer(256));
  Mem.States.assume(Mem.Now,
                    Values.flag(Symbol::Input, "wide", Reason::None)->Scalar);
  EXPECT_EQ(text(field(Plan, "threads")), "&plan#0.threads");
  EXPECT_EQ(text(Mem.Now),
            "when wide\n  plan#0 = {.threads = 256, else zero}\n");
}

TEST_F(Domain, UnseenCodeWritesOnlyWhatEscaped) {
  Value Kept = variable("kept", 1), Own = variable("own", 2);
  Mem.Shared.escape(Kept, Keeper::UnseenCode);
  Mem.Shared.clobber(Keeper::Library, Reason::SetByCallback);
  EXPECT_EQ(text(Mem.load(Kept)), "1");
  Mem.Shared.clobber(Keeper::UnseenCode, Reason::SetByCallback);
  EXPECT_EQ(text(Mem.load(Kept)), "opaque 'kept'");
  EXPECT_EQ(text(Mem.load(Own)), "2");
}

TEST_F(Domain, OneFieldEscapesWithoutTheOthers) {
  Value Plan = Mem.allocate(opaque("plan"), "plan");
  Mem.Shared.escape(field(Plan, "blocks"), Keeper::UnseenCode);
  Mem.store(field(Plan, "blocks"), Values.integer(1));
  Mem.store(field(Plan, "threads"), Values.integer(2));
  Mem.Shared.clobber(Keeper::UnseenCode, Reason::SetByCallback);
  EXPECT_EQ(text(Mem.load(field(Plan, "blocks"))), "opaque 'plan.blocks'");
  EXPECT_EQ(text(Mem.load(field(Plan, "threads"))), "2");
}

TEST_F(Domain, AStoreThroughAnOpaquePointerHitsOnlyItsOwnType) {
  Value Kept = variable("kept", 1);
  Mem.Shared.escape(Kept, Keeper::UnseenCode);
  Mem.store(opaque("p"), Values.integer(7, LongType));
  EXPECT_EQ(text(Mem.load(Kept)), "1");
  Mem.store(opaque("q"), Values.integer(7));
  EXPECT_EQ(text(Mem.load(Kept)), "opaque 'kept'");
}

TEST_F(Domain, AnAllocationIsNoOtherObject) {
  Value Kept = variable("kept", 1), Fresh = opaque("p");
  Fresh->Source->IsAllocation = true;
  Mem.Shared.escape(Kept, Keeper::UnseenCode);
  Mem.store(Fresh, Values.integer(7));
  EXPECT_EQ(text(Mem.load(Kept)), "1");
}

TEST_F(Domain, AGuessSpreadsToWhatIsComputedFromIt) {
  Value Guess = Values.guessed(Values.integer(1));
  EXPECT_TRUE(Values.computed(nullptr, Guess.Trail)->Guessed);
  EXPECT_FALSE(Values.computed(nullptr, nullptr)->Guessed);
}

} // namespace
