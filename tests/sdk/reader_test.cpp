#include "support/probes.hpp"

#include <kata/json.hpp>

namespace kata::test {
namespace {

enum class Timing { BEFORE_DIALOGUE, AFTER_DIALOGUE };
KATA_ENUM(Timing, (BEFORE_DIALOGUE, AFTER_DIALOGUE));

struct Line {
  std::string text;
  Name goto_;
  Node source;
  static constexpr std::array rules{required("text")};
};
KATA_STRUCT(Line, (text, goto_));

struct Base {
  int count = 1;
  static constexpr std::array rules{between("count", 1, 20)};
};
KATA_STRUCT(Base, (count));

struct Thing : Base {
  float speed = 2;
  bool once = false;
  Timing timing = Timing::AFTER_DIALOGUE;
  Color color;
  std::string name = "unnamed";
  std::optional<Vec2> anchor;
  std::vector<Line> lines;
  std::map<Entity, float> owed;
  static constexpr std::array rules{atLeast("speed", 0.1)};
};
KATA_STRUCT_EXTENDS(Thing, Base, (speed, once, timing, color, name, anchor, lines, owed));

class Reading : public testing::Test {
protected:
  Thing read(const std::string& text) {
    Thing thing;
    Reader(diagnostics.problems).read(documents.parse(text, "f.yaml"), thing);
    return thing;
  }

  std::ostringstream terminal;
  kernel::Diagnostics diagnostics{terminal};
  kernel::Documents documents{diagnostics.problems};
};

TEST_F(Reading, TakesValuesAsPeopleTypeThem) {
  const Thing thing = read("count: 010\nspeed: +0.1\nonce: Yes\ntiming: before_dialogue\n"
                           "color: '#FF8000'\nname:\nlines: {text: 42, goto: end}");
  EXPECT_EQ(terminal.str(), "");
  EXPECT_EQ(toJson(thing),
            R"({"count":10,"speed":0.1,"once":true,"timing":"BEFORE_DIALOGUE","color":"#ff8000ff",)"
            R"("name":"unnamed","anchor":null,"lines":[{"text":"42","goto":"end"}],"owed":{}})");
  EXPECT_EQ(thing.lines.at(0).source["goto"].place(), "f.yaml:7:25");
}

TEST_F(Reading, DoesNotGuessWhetherAPointMarksThousands) {
  EXPECT_EQ(read("count: 2.0").count, 2);
  read("count: 2.000");
  EXPECT_THAT(terminal.str(), HasSubstr("but is '2.000'\n  write digits alone"));
}

TEST_F(Reading, ReportsEveryMistakeAtItsLineWithARemedy) {
  const Thing thing =
      read("count: 21\nspeed: .nan\nonec: true\ntiming: AFTER_DIALOG\ncolor: # ff0000\nanchor: {x: "
           "'1,5'}\n"
           "lines:\n  - goto: end\n  - txet: hi\nname: [a]\n");
  for (const char* message :
       {"f.yaml:1:8: 'count' must be from 1 to 20, but is 21",
        "f.yaml:2:8: 'speed' must be a finite number, but is '.nan'",
        "f.yaml:3:1: unknown key 'onec'\n  did you mean 'once'?", "did you mean 'AFTER_DIALOGUE'?",
        "f.yaml:5:1: 'color' has no value\n  write \"#rrggbb\"",
        "f.yaml:6:13: 'x' must be a finite number, but is '1,5'", "f.yaml:8:5: 'text' is missing",
        "f.yaml:9:5: unknown key 'txet'", "f.yaml:10:7: 'name' must be text, but is a list"})
    EXPECT_THAT(terminal.str(), HasSubstr(message));
  EXPECT_EQ(diagnostics.errors(), 9);
  EXPECT_EQ(thing.count, 20) << "what checks on with it must not work to a huge number";
}

TEST_F(Reading, BlamesTheCommaThatCutsAValueShortInsideBraces) {
  read("lines: [{text: Hello, stranger}]");
  EXPECT_THAT(terminal.str(), HasSubstr("unknown key 'stranger'\n  inside braces a comma ends"));
}

TEST_F(Reading, ReadsBackWhatItWrites) {
  Thing thing;
  thing.speed = 1.0F / 3;
  thing.name = "null \"quoted\"\n{} é 😀";
  thing.anchor = Vec2{-1e-7F, 3e9F};
  thing.lines = {{"true", "~"}};
  thing.owed = {{Entity{7003}, 2.5F}};
  const Thing again = read(toJson(thing));
  EXPECT_EQ(terminal.str(), "");
  EXPECT_EQ(again.speed, thing.speed);
  EXPECT_EQ(toJson(again), toJson(thing));
}

} // namespace
} // namespace kata::test
