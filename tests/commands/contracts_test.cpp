#include "contract/changes.hpp"
#include "support/probes.hpp"

#include <nlohmann/json.hpp>

#include <sstream>

namespace kata::test {
namespace {

using Json = nlohmann::json;
using testing::Not;
using tool::Raise;

/// Compares two contracts that have these keys, and gives the gravest change.
tool::Change gravest(const std::string& before, const std::string& now) {
  std::ostringstream terminal;
  kernel::Diagnostics diagnostics(terminal);
  kernel::Documents documents(diagnostics.problems);
  const auto read = [&](const std::string& keys) {
    return tool::readContract(documents.parse("{id: a, version: 1.0.0, " + keys + "}", "c"),
                              diagnostics.problems);
  };
  const auto old = read(before);
  const auto fresh = read(now);
  if (!old || !fresh) throw std::runtime_error(terminal.str());
  const auto changes = tool::changesBetween(*old, *fresh);
  return changes.empty() ? tool::Change{Raise::none, ""} : changes[0];
}

std::string event(const std::string& fields, const std::string& more = "publishes: true") {
  return "events: [{name: e, " + more + ", fields: [" + fields + "]}]";
}

TEST(Changes, EachRaisesTheNumberThatItShould) {
  const std::string a = "{name: a, type: int}";
  const std::string b = "{name: b, type: Name}";
  const auto mood = [](const std::string& values) {
    return event("{name: m, type: enum, values: [" + values + "]}");
  };
  const auto inner = [](const std::string& type, const std::string& fields) {
    return event("{name: s, type: '" + type + "', fields: [" + fields + "]}");
  };
  struct Case {
    std::string before, now;
    Raise raises;
    std::string says;
  };
  const std::vector<Case> cases{
      {event(a), event("{name: a, type: int, default: 0}"), Raise::none, ""},
      {event(a), event(a + ',' + b), Raise::minor, "new field 'b'"},
      {event(a), event(b + ',' + a), Raise::major, "'a' has moved"},
      {event(a + ',' + b), event(a), Raise::major, "'b' is gone"},
      {event(a), event("{name: a, type: float}"), Raise::major, "'a' was int and is float"},
      {event(a), event("{name: a, type: int, default: 1}"), Raise::major, "was 0 and is 1"},
      {event(a), event(a, "publishes: true, version: 2"), Raise::major, "publishes the event e@1"},
      {event(a, "hears: true"), "", Raise::major, "no longer serves"},
      {"", event(a), Raise::minor, "now publishes"},
      {event(a), event(a, "publishes: true, retained: true"), Raise::major, "become state"},
      {event(a, "retained: true"), event(a + ", {name: tag, type: Name}", "retained: true"),
       Raise::major, "changes its key"},
      {event(a), event(a, "publishes: true, beyondPlaythrough: true"), Raise::major, "content"},
      {mood("{name: A, value: 0}"), mood("{name: A, value: 0}, {name: B, value: 1}"), Raise::minor,
       "value B"},
      {mood("{name: A, value: 0}, {name: B, value: 1}"),
       mood("{name: A, value: 0}, {name: B, value: 2}"), Raise::major, "value B"},
      {inner("struct", a), inner("struct", a + ',' + b), Raise::minor, "'s.b'"},
      {inner("[struct]", a), inner("[struct]", b), Raise::major, "'s[].a' is gone"},
      {event(a, "sdk: true"), event(a + ',' + b, "sdk: true"), Raise::none, "new field"},
      {event(a, "sdk: true, hears: true"), "", Raise::major, "no longer serves"},
      {"settings: {x: {y: 1}}", "settings: {x: {y: 1.0}}", Raise::none, ""},
      {"settings: {x: {y: 1}}", "settings: {x: {y: 2}}", Raise::patch, "'x.y' was 1"},
      {"settings: {x: {y: 1}}", "settings: {x: {y: 1, z: 1}}", Raise::minor, "'x.z'"},
      {"settings: {x: {y: 1}}", "settings: {x: {z: 1}}", Raise::major, "'x.y' is gone"},
      {"settings: {x: 1}", "settings: {x: [1]}", Raise::major, "was a number and is a list"},
      {"settings: {x: [1]}", "settings: {x: [a]}", Raise::major, "another sort"},
      {"settings: {x: [{id: a}, {id: b}]}", "settings: {x: [{id: a}]}", Raise::major, "entry 'b'"},
      {"settings: {x: 1}", "settings: {x: 1}, patchable: []", Raise::major, "be patched"},
      {"defines: {items: [a]}", "defines: {items: [a, b]}", Raise::minor, "defines 'b' in items"},
      {"defines: {items: [a]}", "", Raise::major, "no longer defines 'a'"},
      {"provides: {kinds: [a]}", "", Raise::major, "no longer provides 'a'"},
      {"categories: [spells]", "", Raise::major, "category 'spells'"},
      {"files: [images/a.png]", "", Raise::major, "images/a.png"},
      {"implements: {hud: 1.0}", "implements: {hud: 2.0}", Raise::major, "implements"}};
  for (const auto& [before, now, raises, says] : cases) {
    const tool::Change change = gravest(before, now);
    EXPECT_EQ(change.raises, raises) << before << " to " << now;
    EXPECT_THAT(change.what, HasSubstr(says)) << before << " to " << now;
  }
}

TEST(Changes, BelowOneTheFirstNumberThatIsNotZeroIsTheMajorOne) {
  EXPECT_EQ(tool::versionAfter({{1, 2, 3}}, Raise::major), (Version{{2, 0, 0}}));
  EXPECT_EQ(tool::versionAfter({{1, 2, 3}}, Raise::minor), (Version{{1, 3, 0}}));
  EXPECT_EQ(tool::versionAfter({{1, 2, 3}}, Raise::patch), (Version{{1, 2, 4}}));
  EXPECT_EQ(tool::versionAfter({{0, 3, 1}}, Raise::major), (Version{{0, 4, 0}}));
  EXPECT_EQ(tool::versionAfter({{0, 3, 1}}, Raise::minor), (Version{{0, 3, 2}}));
  EXPECT_EQ(tool::versionAfter({{0, 0, 1}}, Raise::major), (Version{{0, 0, 2}}));
}

class Contracts : public testing::Test {
protected:
  void release(const std::string& version, const std::string& items) const {
    here.write("mods/gems/plugin.yaml", "{id: gems, requires: [items], version: " + version + "}");
    std::string entries;
    for (const char id : items)
      entries += fmt::format("{{id: gem{}, name: Gem, kind: treasure, texture: "
                             "images/items/icons.atlas, animation: gold}},",
                             id);
    here.write("mods/gems/content/items/gems.yaml", "items: [" + entries + "]");
  }
  Outcome contract(const std::string& words) const {
    return here.katabasis("contract --plugin-dir mods " + words);
  }

  Scratch here;
};

TEST_F(Contracts, ADataPluginsVersionMustBeHighEnoughForWhatItDefines) {
  release("1.0.0", "AB");
  here.write("c.json", contract("gems").out);
  EXPECT_EQ(contract("gems --against c.json").out, "gems 1.0.0 against 1.0.0: no change\n");

  release("1.1.0", "ABC");
  EXPECT_EQ(contract("gems --against c.json").status, 0);
  release("1.1.0", "AC");
  const Outcome outcome = contract("gems --against c.json");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.out, HasSubstr("major  it no longer defines 'gemB' in items"));
  EXPECT_THAT(outcome.err, HasSubstr("plugin.yaml:1:40: version 1.1.0 is too low: it needs 2.0.0"));
  EXPECT_EQ(Json::parse(contract("gems --against c.json --json").out)["needs"], "2.0.0");
  release("2.0.0", "AC");
  EXPECT_EQ(contract("gems --against c.json").status, 0);
  release("0.9.0", "AB");
  EXPECT_EQ(contract("gems --against c.json").status, 1);
}

TEST_F(Contracts, ItHasWhatAPluginAnnouncesAndServesAndNotWhatItHearsOrAsks) {
  const auto events = [&](const std::string& settings) {
    std::filesystem::remove_all(here.path / "mods");
    here.plugin("boss", "versioned", "settings: {" + settings + "}");
    return Json::parse(contract("boss").out)["events"];
  };
  EXPECT_EQ(events("publishes: [2], serves: [1]"), Json::parse(R"([
    {"name": "rouse", "version": 1, "hears": true, "request": true,
     "fields": [{"name": "boss", "type": "Name", "default": ""}]},
    {"name": "slain", "version": 2, "publishes": true,
     "fields": [{"name": "kind", "type": "Name", "default": ""},
                {"name": "blows", "type": "int", "default": 0}]}])"));
  EXPECT_EQ(events("hears: [1], asks: [1]"), Json::array());
}

TEST_F(Contracts, ItIsTheSameWhateverElseIsOn) {
  release("1.0.0", "A");
  const std::string alone = contract("gems").out;
  here.plugin("rival", "", "requires: [gems]");
  here.write("mods/rival/content/items/other.yaml",
             "items: [{id: gemA, name: Paste, kind: treasure, texture: images/items/icons.atlas, "
             "animation: gold}]");
  EXPECT_EQ(contract("gems --enable rival").out, alone);
  std::filesystem::remove(here.path / "mods/rival/content/items/other.yaml");
  here.write("mods/rival/content/items/gems.patch.yaml", "items: [{id: gemA, name: Paste}]");
  here.write("mods/gems/content/Thumbs.db", "");
  EXPECT_EQ(contract("gems --enable rival").out, alone);
  EXPECT_THAT(contract("rival").out, Not(HasSubstr("gemA")));
}

TEST_F(Contracts, OneThatCannotBeUsedIsNamedWithItsLine) {
  release("1.0.0", "A");
  for (const auto& [text, says] :
       {std::pair(R"({"id": "other", "version": "1"})", "contract of other, and not of gems"),
        {R"({"format": 2, "novel": 1})", "written by a later version"},
        {R"({"id": "gems", "version": "one"})", "'one' is not a version"},
        {R"({"id": "gems", "version": "1", "events": [
          {"name": "e", "fields": [{"name": "a", "type": "flaot"}]}]})",
         "c.json:2:58: there is no type 'flaot'"},
        {"", "c.json"}}) {
    here.write("c.json", text);
    const Outcome outcome = contract("gems --against c.json");
    EXPECT_EQ(outcome.status, 2) << text;
    EXPECT_THAT(outcome.err, HasSubstr(says));
  }
  EXPECT_THAT(contract("gem").err, HasSubstr("did you mean 'gems'?"));
}

// The libraries that hear these events were built against the real headers.
TEST_F(Contracts, EachShippedOneDescribesItsEventsAsTheirHeadersDo) {
  int count = 0;
  for (const auto& plugin : std::filesystem::directory_iterator(sourceFolder() / "plugins")) {
    if (!plugin.is_directory()) continue;
    Json it = Json::parse(contentsOf(plugin.path() / "contract.json"));
    for (Json& each : it["events"]) each.erase("sdk");
    const std::string id = fmt::format("twin{}", ++count);
    here.write("mods/" + id + "/contract.json",
               Json{{"id", id}, {"version", "1"}, {"events", it["events"]}}.dump());
  }
  std::string command = "check --plugin-dir mods --enable devtools";
  for (int i = 1; i <= count; ++i) command += fmt::format(" --enable twin{}", i);
  const Outcome outcome = here.katabasis(command);
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_GT(count, 20);
}

class StandIns : public Contracts {
protected:
  StandIns() {
    here.write("promise/contract.json", R"({"id": "gems", "version": "1.2.0",
      "events": [{"name": "gemFound", "publishes": true, "fields": [{"name": "worth", "type": "int"}]}],
      "defines": {"items": ["ruby"]}, "files": ["rooms/mine.yaml"]})");
    here.plugin("quest", "", "requires: {gems: ^1.2, items: ^1, rooms: ^1}");
    reward("ruby");
  }
  void reward(const std::string& item) const {
    here.write("mods/quest/content/rooms/selection.patch.yaml",
               "triggers: [{on: gemFound, publish: {giveItem: {itemId: gold, count: $worth}}},\n"
               "  {on: hurt, publish: {giveItem: {itemId: " +
                   item + "}}}]");
    here.write("mods/quest/content/items/merchant.patch.yaml",
               "shops: [{id: merchant, wares: [{id: " + item + ", price: 30}]}]");
  }
  Outcome run(const std::string& command) const {
    return here.katabasis(command + " --plugin-dir mods --plugin-dir promise --enable quest");
  }
};

TEST_F(StandIns, AScenarioCanPublishItsEvents) {
  here.write("s.yaml", "room: selection\nsteps:\n- publish: {gemFound: {worth: 7}}\n"
                       "- expect: {giveItem: {itemId: gold, count: 7}}");
  const Outcome outcome = run("scenario s.yaml");
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_THAT(outcome.err, HasSubstr("this contract stands in for gems"));
  here.write("s.yaml", "steps: [expect: gemFound]");
  EXPECT_THAT(run("scenario s.yaml").err, HasSubstr("there is only its contract"));
}

TEST_F(StandIns, ItsNamesPassAndNoOthers) {
  EXPECT_EQ(run("check --strict").status, 0);
  reward("sapphire");
  EXPECT_EQ(run("check").out, "2 errors, 0 warnings\n");
}

TEST_F(StandIns, OnlyItsOwnFilesMayBePatchedAndASlipInItIsFound) {
  here.write("mods/quest/content/rooms/mine.patch.yaml", "title: Deep");
  EXPECT_EQ(run("check --strict").status, 0);
  here.write("mods/quest/content/rooms/mien.patch.yaml", "title: Deep");
  EXPECT_EQ(run("check").status, 1);

  here.plugin("ear", "versioned", "settings: {hears: [1]}");
  here.write("slip/contract.json",
             R"({"id": "boss", "version": "1", "events": [{"name": "slian", "publishes": true}]})");
  EXPECT_THAT(
      here.katabasis("check --plugin-dir mods --plugin-dir slip --enable ear --enable boss").err,
      HasSubstr("ear hears 'slain', which nobody publishes\n  did you mean 'slian'?"));
}

TEST_F(StandIns, ThePluginItselfComesFirstAndAPlayerHasNone) {
  release("1.2.0", "A");
  EXPECT_THAT(run("plugins").out, Not(HasSubstr("stand-in")));
  std::filesystem::remove_all(here.path / "mods/gems");
  here.write("u/plugins/gems/contract.json", contentsOf(here.path / "promise/contract.json"));
  EXPECT_EQ(here.katabasis("check --plugin-dir mods --enable quest --user-dir u").status, 1);
}

} // namespace
} // namespace kata::test
