//===- LexedFileTest.cpp - Tests of what the lexer shows ------------------===//

#include "launchlint/Index/LexedFile.h"
#include "gmock/gmock.h"

using namespace launchlint;

namespace {

using testing::ElementsAre;
using testing::IsEmpty;

Entity lastEntityOf(llvm::StringRef Text) {
  return lexFile("/a.cu", Text).Entities.back();
}

TEST(LexedFile, NamesAFunctionAndItsClass) {
  Entity E = lastEntityOf("template <int N> void __launch_bounds__(32) "
                          "Blur<N>::run() noexcept(true) { k<<<1, 2>>>(); }");
  EXPECT_EQ(E.What, Entity::Function);
  EXPECT_THAT(E.Names, ElementsAre(hashName("run")));
  EXPECT_EQ(E.Owner, hashName("Blur"));
  EXPECT_TRUE(E.Launches);
}

TEST(LexedFile, TellsADefinitionFromACallOfANamesake) {
  EXPECT_EQ(lastEntityOf("void f() { g(); }").OnlyDefines, hashName("f"));
  EXPECT_EQ(lastEntityOf("void f() { gpu::f(); }").OnlyDefines, 0U);
  EXPECT_EQ(lastEntityOf("#define M(T) template void f<T>(T);").OnlyDefines,
            hashName("f"));
  EXPECT_EQ(lastEntityOf("#define M(x) { f(x); }").OnlyDefines, 0U);
  EXPECT_EQ(lastEntityOf("#define M(x) x->template f<int>()").OnlyDefines, 0U);
}

TEST(LexedFile, TakesOnlyVariablesForVariables) {
  EXPECT_THAT(lastEntityOf("std::map<int, Plan> plans;").Names,
              ElementsAre(hashName("plans")));
  for (const char *Text : {"struct S { int size() const; };", "class Plan;",
                           "namespace short_name = long_name;"})
    for (const Entity &E : lexFile("/a.h", Text).Entities)
      EXPECT_NE(E.What, Entity::Variable) << Text;
}

TEST(LexedFile, AnUnnamedNamespaceHidesAllButCsLinkage) {
  EXPECT_TRUE(
      lastEntityOf("namespace { struct S { void f() {} }; void g() {} }")
          .IsStatic);
  EXPECT_FALSE(
      lastEntityOf("namespace a { namespace { namespace b {} } void g() {} }")
          .IsStatic);
  EXPECT_FALSE(lastEntityOf("namespace { extern \"C\" void g() {} }").IsStatic);
  EXPECT_FALSE(
      lastEntityOf("namespace { extern \"C\" { void g() {} } }").IsStatic);
}

TEST(LexedFile, OnlyATemplateCanExportWhatAClassDefines) {
  EXPECT_TRUE(
      lastEntityOf("template <> struct S<int> { void f() {} }").IsInline);
  EXPECT_FALSE(lastEntityOf("template <class T> struct S<T *> { void f() {} }")
                   .IsInline);
  EXPECT_FALSE(
      lastEntityOf("class S { public: template <class T> void f() {} }")
          .IsInline);
  EXPECT_FALSE(lastEntityOf("void S::f() {}").IsInline);
}

TEST(LexedFile, FindsStores) {
  auto StoredBy = [](const std::string &Body) {
    return lastEntityOf("void f() { " + Body + " }").Stored;
  };
  for (const char *Body : {"n = 1;", "n[i + 1] += 2;", "++n;", "g(&n);"})
    EXPECT_THAT(StoredBy(Body), ElementsAre(hashName("n"))) << Body;
  EXPECT_THAT(StoredBy("plan->n = 1;"), ElementsAre(hashName("n")));
  for (const char *Body : {"int n = 1;", "g(n == 1, a & n);"})
    EXPECT_THAT(StoredBy(Body), IsEmpty()) << Body;
}

TEST(LexedFile, KeepsTheLaunchesOfMacrosApart) {
  LexedFile InMacro = lexFile("/a.h", "#define RUN(k) k<<<1, 2>>>()\n");
  EXPECT_FALSE(InMacro.MayLaunch);
  EXPECT_THAT(InMacro.LaunchMacros, ElementsAre("RUN"));
  EXPECT_EQ(InMacro.Launches.size(), 1U);
}

TEST(LexedFile, LinesOfDataMoveNoLaunch) {
  llvm::StringRef Text = "int t[] = {\r\n 0x1f, 2,\r\n3, limit,\r\n};\r\nvoid "
                         "f() { k<<<1, 2>>>(); }";
  LexedFile Lexed = lexFile("/a.cu", Text);
  ASSERT_EQ(Lexed.Launches.size(), 1U);
  EXPECT_EQ(Lexed.Launches[0].Line, 5U);
  EXPECT_EQ(Lexed.Launches[0].Offset, Text.find("<<<"));
  EXPECT_THAT(Lexed.Entities[0].Mentions, testing::Contains(hashName("limit")));
}

} // namespace
