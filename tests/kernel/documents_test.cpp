#include "kernel/diagnostics.hpp"
#include "kernel/resources.hpp"
#include "support/probes.hpp"

#include <kata/json.hpp>

namespace kata::test {
namespace {

class Files : public testing::Test {
protected:
  /// The document as JSON, or else what was wrong with it.
  std::string shown(Node node) { return node.raw() ? toJson(node) : terminal.str(); }
  std::string parsed(const std::string& text) {
    terminal.str("");
    return shown(documents.parse(text, "f.yaml"));
  }

  std::ostringstream terminal;
  kernel::Diagnostics diagnostics{terminal};
  kernel::Documents documents{diagnostics.problems};
  kernel::Resources resources{documents, diagnostics.problems};
  Scratch scratch;
};

using Yaml = Files;
using Layers = Files;

TEST_F(Yaml, ReadsFilesAsPeopleSaveThem) {
  const std::string clean = R"({"a":"é","b":[1,2]})";
  EXPECT_EQ(parsed("\xef\xbb\xbf"
                   "a: 'é'\r\nb:\r\n  - 1\r\n  - 2\r\n"),
            clean);
  EXPECT_EQ(parsed("{\n\t\"a\": \"é\",\n\t\"b\": [1, 2]\n}"), clean);
  EXPECT_EQ(parsed("---\na: é # caf\xe9\nb: [1, 2]\n---\n"), clean);
  const std::u16string wide = u"\ufeffa: 'é'\nb: [1, 2]\n";
  EXPECT_EQ(parsed({reinterpret_cast<const char*>(wide.data()), wide.size() * 2}), clean);
}

TEST_F(Yaml, MergesKeysAndKeepsScalarsAsWritten) {
  EXPECT_EQ(parsed("x: &x {a: 1, b: 2}\ny: {<<: *x, b: 3}"),
            R"({"x":{"a":1,"b":2},"y":{"b":3,"a":1}})");
  EXPECT_EQ(parsed("version: 1.10\nempty:\n"), R"({"version":"1.10","empty":null})");
}

TEST_F(Yaml, NamesTheCauseAndLineOfEachTrap) {
  EXPECT_THAT(parsed("a: 1\nb: 2\na: 3"),
              HasSubstr("f.yaml:3:1: the key 'a' is repeated; it is first on line 1"));
  EXPECT_THAT(parsed("a: 1\nb: \"open\nc: 3\n"),
              HasSubstr("f.yaml:2:4: the quote that opens here"));
  EXPECT_THAT(parsed("a: \"open\nb: \"shut\"\n"),
              HasSubstr("f.yaml:1:4: the quote that opens here"));
  EXPECT_THAT(parsed("a: 1\n---\nb: 2"), HasSubstr("f.yaml:2:1: a second document"));
  EXPECT_THAT(parsed("a: &x [*x]"), HasSubstr("f.yaml:1:8: this alias is inside"));
  EXPECT_THAT(parsed("a: 1\nb: caf\xe9"), HasSubstr("f.yaml:2:4: this text is not UTF-8"));
  EXPECT_THAT(parsed("{\n\"a\": \"\\ud83d\\ude00\"}"),
              AllOf(HasSubstr("f.yaml:2:"), HasSubstr("surrogate pair")));
  EXPECT_THAT(parsed("a: \"images\\x.png\"\nb: c: d"), HasSubstr("f.yaml:1:"));
  EXPECT_THAT(parsed("a: 1\nb: c: d"), AllOf(HasSubstr("f.yaml:2:"), HasSubstr("needs quotes")));
}

TEST_F(Yaml, RefusesWhatIsPastItsLimits) {
  EXPECT_THAT(parsed(std::string(5000, '[')), HasSubstr("nested too deep: more than 64 levels"));
  std::string bomb = "a0: &a0 [x, x, x, x]\n";
  for (int i = 1; i < 30; ++i)
    bomb += fmt::format("a{0}: &a{0} [*a{1}, *a{1}, *a{1}, *a{1}]\n", i, i - 1);
  EXPECT_THAT(parsed(bomb), HasSubstr("more than 1000000 values"));
  EXPECT_THAT(shown(documents.load(scratch.write("big.yaml", std::string((8 << 20) + 1, ' ')))),
              HasSubstr("big.yaml: this file is larger than 8 MiB"));
}

TEST_F(Layers, ALaterFileReplacesAnEarlierAndEveryPatchChangesTheWinner) {
  scratch.write("one/things/a.yaml", "lost: true");
  scratch.write("one/things/a.patch.yaml", "size: {w: 5}");
  scratch.write("two/things/a.json",
                R"({"size": {"w": 1, "h": 2}, "list": [{"id": "x", "n": 1}, {"id": "y"}, 3]})");
  scratch.write("three/things/a.patch.yaml",
                "list: [{id: x, m: 2}, {id: y, remove: true}, {id: z}, 4]");
  for (const char* layer : {"one", "two", "three"}) resources.mount(scratch.path / layer);

  const Node merged = resources.document("things\\a.yaml");
  EXPECT_EQ(shown(merged),
            R"({"size":{"w":5,"h":2},"list":[{"id":"x","n":1,"m":2},3,{"id":"z"},4]})");
  EXPECT_THAT(merged["size"]["w"].place(), HasSubstr("one/things/a.patch.yaml:1:11"));
  EXPECT_THAT(resources.list("things"), ElementsAre("things/a.yaml"));
}

TEST_F(Layers, APathNeverLeavesItsFolder) {
  const auto secret = scratch.write("secret.yaml", "a: 1");
  scratch.write("content/own.yaml", "a: 2");
  std::filesystem::create_symlink(secret, scratch.path / "content/link.yaml");
  resources.mount(scratch.path / "content");
  EXPECT_THAT(terminal.str(), HasSubstr("link.yaml: this link leads out of its content folder"));
  EXPECT_NE(resources.locate("./own.yaml"), nullptr);
  for (const std::string& path :
       {std::string("../secret.yaml"), std::string("link.yaml"), secret.string()})
    EXPECT_EQ(resources.locate(path), nullptr) << path;
}

TEST_F(Layers, APatchOfNothingAndTwinDocumentsAreErrors) {
  scratch.write("content/things/hall.yaml", "a: 1");
  scratch.write("content/things/hall.json", "{}");
  scratch.write("content/things/hal.patch.yaml", "a: 2");
  resources.mount(scratch.path / "content");
  resources.checkPatches(kernel::Resources(documents, diagnostics.problems));
  EXPECT_THAT(
      terminal.str(),
      AllOf(HasSubstr("are the same document"),
            HasSubstr("no 'things/hal.yaml' to patch\n  did you mean 'things/hall.yaml'?")));
}

} // namespace
} // namespace kata::test
