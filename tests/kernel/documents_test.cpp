#include "kernel/content/resources.hpp"
#include "kernel/diagnostics.hpp"
#include "support/probes.hpp"

#include <kata/json.hpp>

#include <rapidcheck.h>

namespace kata::test {
namespace {

class Files : public testing::Test {
protected:
  /// The document as JSON, or else what was wrong with it.
  std::string shown(Node node) { return node.raw() ? toJson(node) : terminal.str(); }
  std::string parsed(const std::string& text, const std::string& file = "f.yaml") {
    terminal.str("");
    diagnostics.forget();
    return shown(documents.parse(text, file));
  }

  std::ostringstream terminal;
  kernel::Diagnostics diagnostics{terminal};
  kernel::Documents documents{diagnostics.problems};
  kernel::Resources resources{documents, diagnostics.problems};
  Scratch scratch;
};

using Yaml = Files;
using Json = Files;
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

TEST_F(Yaml, IgnoresTheKeyThatNamesASchemaForEditors) {
  EXPECT_EQ(shown(documents.load(scratch.write("a.json", R"({"$schema": "s.json", "a": 1})"))),
            R"({"a":1})");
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
  EXPECT_THAT(parsed("# comment\ra: 1\r"), HasSubstr("f.yaml:1:1: this line ends in CR alone"));
  EXPECT_THAT(parsed("a: 1\n---\nb: 2"), HasSubstr("f.yaml:2:1: a second document"));
  EXPECT_THAT(parsed("a: &x [*x]"), HasSubstr("f.yaml:1:8: this alias is inside"));
  EXPECT_THAT(parsed("a: 1\nb: caf\xe9"), HasSubstr("f.yaml:2:4: this text is not UTF-8"));
  EXPECT_THAT(parsed("b: 1\na: \"\\ud83d\\ude00\""),
              AllOf(HasSubstr("f.yaml:2:"), HasSubstr("surrogate pair")));
  EXPECT_THAT(parsed("a: \"images\\x.png\"\nb: c: d"), HasSubstr("f.yaml:1:"));
  EXPECT_THAT(parsed("a: 1\nb: c: d"), AllOf(HasSubstr("f.yaml:2:"), HasSubstr("needs quotes")));
}

TEST_F(Yaml, RefusesTextThatAHashWouldCutShort) {
  for (const char* line : {"text: You are my #1 listener.", "name: Guard #2", "text: hi #there",
                           "a: two words #tag", "a: room #12", "a: folded\n  text #1", "- Él #x"})
    EXPECT_THAT(parsed(std::string("\n") + line),
                AllOf(HasSubstr("f.yaml:2:"), HasSubstr("put the whole text in quotes")))
        << line;
  EXPECT_EQ(parsed("a: 3 #was 2\nb: rat #the first\nc: a.png #1\nd: Hi # there\ne: C# ## x\n"
                   "f: 'My #1' #fan\ng: #later\n  h: On #x\n"),
            R"({"a":3,"b":"rat","c":"a.png","d":"Hi","e":"C#","f":"My #1","g":{"h":"On"}})");
}

TEST_F(Yaml, TakesAHashAfterAWordOrAConditionForAComment) {
  EXPECT_EQ(parsed("a: Fast #me\nb: not met.her #later"), R"({"a":"Fast","b":"not met.her"})");
}

TEST_F(Yaml, RefusesAValueThatIsLostToAHash) {
  for (const char* rest : {"tint: #90d060", "tint: #90d060\n# note\n\nb: 1", "  - #90d060\n  - x",
                           "  - #90d060", "  'tint':  #90d060\r\n"})
    EXPECT_THAT(parsed(std::string("a:\n") + rest),
                AllOf(HasSubstr("f.yaml:2:"), HasSubstr(R"(in quotes, as in "#90d060")")))
        << rest;
  EXPECT_EQ(parsed("a: # none\nb:\n#c: 1\nd:\n- # none\n"), R"({"a":null,"b":null,"d":[null]})");
}

TEST_F(Yaml, RefusesATagThatItWouldDrop) {
  for (const char* value : {"! met.singer", "!met.singer", "[a, !met.singer ]"})
    EXPECT_THAT(parsed(std::string("\nwhen: ") + value),
                AllOf(HasSubstr("f.yaml:2:"), HasSubstr("`not met.singer`")))
        << value;
  for (const char* value : {"!Hola amigo", "!include [x]", "!!python/tuple [1]"})
    EXPECT_THAT(parsed(std::string("a: ") + value), HasSubstr("in quotes")) << value;
  EXPECT_EQ(parsed("a: !!str 5\nb: '!x'\nc: Ho!"), R"({"a":"5","b":"!x","c":"Ho!"})");
}

TEST_F(Yaml, RefusesAThousandsCommaButNotATightList) {
  EXPECT_THAT(parsed("a: [50, 1,000]"), HasSubstr("f.yaml:1:11: '1,000' would be read as two"));
  EXPECT_THAT(parsed("a: [500, 1,500]"), HasSubstr("'1,500' would be read as two"));
  EXPECT_THAT(parsed("a: {b: 12,05}"), HasSubstr("write 1205 or 12.05"));
  EXPECT_EQ(parsed("a: [40,100,0,0.5, 010]"), R"({"a":[40,100,0,0.5,"010"]})");
}

TEST_F(Yaml, RefusesAnyLaterDocumentThatHoldsSomething) {
  EXPECT_THAT(parsed("a: 1\n---\n---\n---\nb: 2"), HasSubstr("f.yaml:4:1: a second document"));
  EXPECT_EQ(parsed("a: 1\n---\n---\n"), R"({"a":1})");
  EXPECT_THAT(parsed("[a]\n,\n"), HasSubstr("f.yaml:2:"));
}

TEST_F(Yaml, ReadsIdleTabsEscapedSpacesAndAQuotedMergeKey) {
  EXPECT_EQ(parsed("a: |\n  x\n\t\n  y\n \t\r\nb:\n\t# note\n  c: 1\n\t"),
            R"({"a":"x\n\ny\n","b":{"c":1}})");
  EXPECT_EQ(parsed(R"(a: "à\_b\N")"), "{\"a\":\"à\u00a0b\u0085\"}");
  EXPECT_EQ(parsed("'<<': 1"), R"({"<<":1})");
}

TEST_F(Json, ReadsAllThatIsValidWhateverTheFileIsCalled) {
  const std::string key(2000, 'k');
  for (const char* file : {"f.json", "f.yaml"})
    EXPECT_EQ(parsed(R"({"a": "\ud83c\udfb5", "<<")"
                     "\n"
                     R"(: [1.10, null, true], ")" +
                         key + R"(": "\/"})",
                     file),
              R"({"a":"🎵","<<":["1.10",null,true],")" + key + R"(":"/"})");
  const std::u16string wide = u"\ufeff{\"a\": \"é\"} // as PowerShell saves it\r\n";
  EXPECT_EQ(parsed({reinterpret_cast<const char*>(wide.data()), wide.size() * 2}, "F.JSON"),
            R"({"a":"é"})");
}

TEST_F(Json, ACommentEndsAtALoneCarriageReturn) {
  EXPECT_EQ(parsed("// old\r{\"a\": // line ends\r 1}\r", "f.json"), R"({"a":1})");
}

TEST_F(Json, GivesThePlaceOfEachValueAndMistake) {
  const Node root = documents.parse("{\"a\": [10,\n /* x */ 2.5],\n // y\n \"b\":\n{}}", "f.json");
  EXPECT_EQ(root["a"].items().at(1).place(), "f.json:2:10");
  EXPECT_EQ(root.entries().at(1).key.place(), "f.json:4:2");
  EXPECT_EQ(root["b"].place(), "f.json:5:1");
  EXPECT_THAT(parsed("{\"a\": 1,\n}", "f.json"), HasSubstr("f.json:2:1: this is not valid JSON"));
  EXPECT_THAT(parsed("{\"a\": 1,\n\"a\": 2}", "f.json"), HasSubstr("f.json:2:1: the key 'a' is"));
  EXPECT_THAT(parsed("[\n\"caf\xe9\"]", "f.json"), HasSubstr("f.json:2:6: this text is not UTF-8"));
  EXPECT_THAT(parsed(std::string(5000, '['), "f.json"), HasSubstr("f.json:1:65: this is nested"));
}

TEST_F(Json, GivesBackAnyTextThatIsWritten) {
  EXPECT_TRUE(rc::check([this](const std::vector<std::string>& words) {
    std::map<std::string, std::string> texts;
    for (std::string word : words) {
      std::erase_if(word, [](unsigned char c) { return c > 127; });
      texts[word] = word;
    }
    const std::string json = toJson(texts);
    RC_ASSERT(parsed(json) == json);
  }));
}

TEST_F(Layers, KnowAFileWhateverTheCaseOfItsEnding) {
  scratch.write("one/things/A.YAML", "a: 1");
  scratch.write("one/things/A.Patch.Yml", "b: 2");
  scratch.write("one/art.PNG", "");
  resources.mount(scratch.path / "one");
  EXPECT_EQ(shown(resources.document("things/A.yaml")), R"({"a":1,"b":2})");
  EXPECT_EQ(resources.locate("art.png"), resources.locate("art.PNG"));
  EXPECT_THAT(resources.list(""), ElementsAre("art.png", "things/A.yaml"));
}

TEST_F(Yaml, NamesTheCharacterThatNeedsQuotes) {
  for (const char* text : {"a: {text: Where?, goto: x}", "a: {text: Where? Here}", "a: [Why?]"})
    EXPECT_THAT(parsed(text), HasSubstr("put the text with the '?' in quotes")) << text;
  for (const char* text : {"a: {b: >=1.0}", "a: >=1.0"})
    EXPECT_THAT(parsed(text), HasSubstr("text that starts with > needs quotes")) << text;
  EXPECT_THAT(parsed("a: {b: *}"), HasSubstr("text that starts with * needs quotes"));
  EXPECT_THAT(parsed("a: \"images\\xs.png\""), HasSubstr("a backslash in double quotes"));
  EXPECT_THAT(parsed("a:\n  b: 1\n\tc: 2\n"), HasSubstr("f.yaml:3:"));
}

TEST_F(Yaml, DoesNotBlameAQuoteThatSpansLinesOnPurpose) {
  EXPECT_THAT(parsed("a: \"one\n  two\"\nb: c: d\n"), HasSubstr("f.yaml:3:"));
  for (std::size_t padding = 0; padding < 20; ++padding) {
    const std::u16string wide = u"\ufeffa: 'x'\n#" + std::u16string(padding, u'.') + u"\nb: 'y'\n";
    EXPECT_EQ(parsed({reinterpret_cast<const char*>(wide.data()), wide.size() * 2}),
              R"({"a":"x","b":"y"})");
  }
}

TEST_F(Yaml, RefusesWhatIsPastItsLimits) {
  EXPECT_THAT(parsed(std::string(5000, '[')), HasSubstr("nested too deep: more than 64 levels"));
  std::string hidden = "a:\n  ";
  while (hidden.size() < 100'000) hidden += "[']',";
  EXPECT_THAT(parsed(hidden), HasSubstr("f.yaml:2:323: this is nested too deep"));
  std::string bomb = "a0: &a0 [x, x, x, x]\n";
  for (int i = 1; i < 30; ++i)
    bomb += fmt::format("a{0}: &a{0} [*a{1}, *a{1}, *a{1}, *a{1}]\n", i, i - 1);
  EXPECT_THAT(parsed(bomb), HasSubstr("more than 1000000 values"));
  EXPECT_THAT(shown(documents.load(scratch.write("big.yaml", std::string((2 << 20) + 1, ' ')))),
              HasSubstr("big.yaml: this file is larger than 2 MiB"));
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

/// A list of entries that have ids, as a plain model: each id with its fields.
using Entries = std::vector<std::pair<int, std::map<char, int>>>;

struct Change {
  explicit Change(std::uint8_t bits)
      : id(bits % 5), key(static_cast<char>('a' + bits / 5 % 3)), value(bits), remove(bits > 200) {}

  std::string written() const {
    return fmt::format("{{id: {}, {}: {}, remove: {}}},", id, key, value, remove);
  }
  void apply(Entries& entries) const {
    auto same = std::ranges::find(entries, id, &Entries::value_type::first);
    if (same == entries.end()) same = entries.insert(same, {id, {}});
    same->second[key] = value;
    if (remove) entries.erase(same);
  }

  int id;
  char key;
  int value;
  bool remove;
};

Entries modelOf(Node list) {
  Entries entries;
  for (const Node item : list.items()) {
    auto& fields =
        entries.emplace_back(std::stoi(toJson(item["id"])), std::map<char, int>()).second;
    for (const auto& [key, value] : item.entries())
      if (key.text() != "id") fields[key.text()[0]] = std::stoi(toJson(value));
  }
  return entries;
}

TEST_F(Layers, AnyRunOfPatchesAgreesWithAPlainModelAndLeavesTheRestAlone) {
  EXPECT_TRUE(rc::check([&](const std::vector<std::uint8_t>& changes, std::uint8_t turn) {
    const Node base = documents.parse("kept: {a: 1}\ndeep: {list: [{id: 0, a: 1}]}", "f.yaml");
    const std::string before = toJson(base);
    Entries model = modelOf(base["deep"]["list"]);
    Node merged = base;
    std::string patch;
    for (std::size_t i = 0; i < changes.size(); ++i) {
      const Change change(static_cast<std::uint8_t>(changes[i] * 37));
      change.apply(model);
      patch += change.written();
      if (i + 1 == changes.size() || i % 4 == turn % 4U)
        merged = documents.patch(
            merged, documents.parse("deep: {list: [" + std::exchange(patch, "") + "]}", "p.yaml"));
    }
    RC_ASSERT(modelOf(merged["deep"]["list"]) == model);
    RC_ASSERT(toJson(merged["kept"]) == R"({"a":1})");
    RC_ASSERT(toJson(base) == before);
    RC_ASSERT(toJson(documents.patch(merged, merged)) == toJson(merged));
  }));
}

TEST_F(Layers, RemovingAnEntryThatIsNotThereNamesTheNearest) {
  documents.patch(documents.parse("[{id: statue}]", "f.yaml"),
                  documents.parse("[{id: statu, remove: true}]", "p.yaml"));
  EXPECT_THAT(terminal.str(),
              HasSubstr("p.yaml:1:2: warning: there is no entry with the id 'statu' "
                        "to remove\n  did you mean 'statue'?"));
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

TEST_F(Layers, TwinDocumentsAreAnError) {
  scratch.write("content/things/hall.yaml", "a: 1");
  scratch.write("content/things/hall.json", "{}");
  resources.mount(scratch.path / "content");
  EXPECT_THAT(terminal.str(), HasSubstr("are the same document"));
}

} // namespace
} // namespace kata::test
