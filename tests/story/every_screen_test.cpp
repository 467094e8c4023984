// The whole game in other languages: no screen has English left on it, or text that is cut short.

#include "playing.hpp"
#include "support/scratch.hpp"

#include <kata/events/devices.hpp>
#include <kata/events/hud.hpp>
#include <kata/events/items.hpp>
#include <kata/events/menus.hpp>
#include <kata/events/narrative.hpp>
#include <kata/events/plugins.hpp>
#include <kata/events/preferences.hpp>
#include <kata/events/saves.hpp>
#include <kata/text.hpp>

#include <regex>

namespace kata::test {
namespace {

TestSetup wholeGame(const std::string& language, const std::string& userDir = "") {
  TestSetup setup{.plugins = {"german", "japanese"}, .userDir = userDir, .language = language};
  for (const auto& folder : std::filesystem::directory_iterator(buildFolder() / "plugins"))
    if (const std::string id = folder.path().filename().string();
        id != "devtools" && std::filesystem::exists(folder.path() / "plugin.yaml"))
      setup.plugins.push_back(id);
  return setup;
}

std::vector<Name> defined(const std::string& category) {
  std::istringstream lines(Scratch().katabasis("list " + category).out);
  std::vector<Name> ids;
  for (std::string id, rest; lines >> id && std::getline(lines, rest);)
    if (!id.ends_with(':') && !id.ends_with('*')) ids.emplace_back(id);
  return ids;
}

class EveryScreen : public testing::TestWithParam<std::string> {
protected:
  void TearDown() override {
    look();
    EXPECT_GT(looked.size(), 40);
    EXPECT_THAT(faults, testing::IsEmpty());
  }

  void judge(const std::string& text) {
    static const std::regex english("[A-Za-z]{2,}");
    static const std::regex keys(
        R"(\b(Space|Esc|Tab|WASD|bosses)\b)"); // `display` names keys, and is not here
    if (!looked.insert(text).second) return;
    if (GetParam() == "pseudo" && std::regex_search(std::regex_replace(text, keys, ""), english))
      faults.insert("not translated: " + text);
  }

  void look() {
    for (const ScreenText& it : game.seen<ScreenText>()) {
      const std::string text = it.text.str();
      judge(text);
      const int width = textWidth(text, it.size);
      const int left = it.x - (it.align == Align::LEFT     ? 0
                               : it.align == Align::CENTRE ? width / 2
                                                           : width);
      const bool typed =
          it.tag.text().starts_with("line") || it.tag == "caption"; // these turn pages
      const bool listsMore = text.find(" · ") != std::string::npos; // what a page of options holds
      if (left < 0 || left + width > canvasWidth ||
          (text.ends_with("…") && !text.ends_with("……") && !typed && !listsMore))
        faults.insert("cut short: " + text);
    }
    for (const SpeechBubble& it : game.seen<SpeechBubble>()) judge(it.text.str());
    game.forget();
  }

  void press(std::initializer_list<const char*> actions, int times = 1) {
    for (int i = 0; i < times; ++i)
      for (const char* action : actions) game.tap(action);
    look();
  }

  void beginCampaign() {
    press({"confirm"});
    game.wait(1);
  }

  descent::Playing game{wholeGame(GetParam())};
  std::set<std::string> looked;
  std::set<std::string> faults;
};

TEST_P(EveryScreen, OfTheMenus) {
  game.send(PluginChoice{"bosses"}, PlayersPlugins{"/"}, KeyBinding{"dash", {"Space"}, {"B"}},
            KeyBinding{"interact", {"E"}});
  press({"down", "down", "confirm"});
  for (int page = 0; page < 4; ++page) press({"confirm", "down", "cancel", "down"});
  press({"cancel", "down", "confirm", "down", "down", "cancel"});
  game.send(ShowTitle{});
  beginCampaign();
  press({"pause"});
  for (int entry = 0; entry < 3; ++entry) press({"down", "confirm", "down", "cancel"});
  game.send(GameStarted{});
  press({"pause", "up", "confirm", "cancel", "cancel"});
  game.send(SetHealth{game.player(), 0});
  game.wait(3);
  game.send(EndGame{});
  game.wait(40);
}

TEST_P(EveryScreen, OfItemsAndShops) {
  beginCampaign();
  for (const Name shop : defined("shops")) {
    game.send(OpenShop{shop});
    press({"down"}, 24);
    press({"cancel"});
  }
  for (const Name item : defined("items")) game.send(GiveItem{item});
  press({"inventory"});
  for (int row = 0; row < 12; ++row)
    press({"right", "right", "right", "right", "right", "right", "down"});
}

TEST_P(EveryScreen, OfRoomsTheJournalAndTheBestiary) {
  beginCampaign();
  for (const Name room : defined("rooms")) {
    game.send(EnterRoom{room});
    game.tick(20);
    for (int i = 0; i < 4 && !game.all<ControlLock>().empty(); ++i) press({"cancel"});
    game.send(Heal{game.player(), 1000});
    for (const Offer& offer : game.all<Offer>()) game.publish(ShowStatus{offer.prompt});
    look();
  }
  for (const char* entry : {"journal", "bestiary"}) {
    game.send(MenuEntryChosen{entry});
    press({"down"}, 30);
    press({"cancel"});
  }
}

TEST_P(EveryScreen, OfDialogues) {
  beginCampaign();
  game.send(SetPreference{"textSpeed", "instant"});
  for (const Name dialogue : defined("dialogues")) {
    game.send(StartDialogue{dialogue});
    for (int i = 0; i < 12 && !game.all<OpenDialogue>().empty(); ++i) press({"confirm"});
    game.send(StopDialogue{dialogue}, Heal{game.player(), 1000});
  }
}

TEST_P(EveryScreen, OfTheDescent) {
  press({"down", "confirm"});
  press({"down", "right"}, 5);
  press({"confirm"});
  press({"down"}, 10);
  press({"cancel", "cancel"});
  game.begin(7);
  for (int chamber = 0; chamber < 3; ++chamber) {
    game.winFight();
    game.goOn();
    look();
  }
  for (int offer = 0; offer < 40; ++offer) {
    game.send(OfferBoons{});
    if (!game.offered().empty()) press({"right", "confirm"});
  }
  game.send(MenuEntryChosen{"descent.boons"});
  press({"down"}, 40);
  press({"cancel"});
  game.send(SetHealth{game.player(), 0});
  game.wait(3);
  press({"confirm"});
}

INSTANTIATE_TEST_SUITE_P(In, EveryScreen, testing::Values("pseudo", "de", "ja"),
                         [](const auto& it) { return it.param; });

TEST(Languages, ASaveIsTheSameInEachAndNamesNoTranslation) {
  const auto saveIn = [](const std::string& language) {
    const Scratch home;
    {
      descent::Playing game(wholeGame(language, home.path.string()));
      game.tap("confirm");
      game.send(EnterRoom{"kennels1"}, GiveItem{"boneKey"});
      game.send(SaveRequested{});
    }
    std::string text;
    for (const auto& file : std::filesystem::recursive_directory_iterator(home.path))
      if (file.path().filename() == "slot1.json") text = contentsOf(file);
    return std::regex_replace(text, std::regex(R"re("(savedAt|checksum)": ?[^,}]*)re"), "");
  };
  const std::string english = saveIn("");
  EXPECT_THAT(english, testing::AllOf(testing::HasSubstr("kennels1"),
                                      testing::Not(testing::HasSubstr("german"))));
  EXPECT_EQ(saveIn("ja"), english);
}

} // namespace
} // namespace kata::test
