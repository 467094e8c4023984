// However plugins come and go while the bot plays, the game can be finished once all are back, and
// nothing that it holds has been lost. KATA_SEEDS=200 runs a longer sweep.

#include "reload/reloader.hpp"
#include "support/scratch.hpp"

#include <kata/events/facts.hpp>
#include <kata/events/items.hpp>
#include <kata/events/plugins.hpp>
#include <kata/events/rooms.hpp>
#include <kata/events/saves.hpp>
#include <kata/format.hpp>
#include <kata/random.hpp>

#include <fmt/ranges.h>
#include <menus/events.hpp>

#include <gmock/gmock.h>

#include <sstream>

namespace kata::bot {
namespace {

using tool::Session;

const std::array<std::string, 14> dispensable{
    "monsters", "levers", "relics", "enemies", "cerberus",   "bosses", "narrative",
    "npcs",     "items",  "traps",  "hud",     "breakables", "quests", "minimap"};
const std::map<std::string, int> treasures{
    {"houndsCollar", 1}, {"covenSeal", 1}, {"sistersName", 1}, {"pomegranateSeed", 4}};
constexpr std::size_t chests = 8; // of those that need no puzzle solved or pit crossed

/// One slot, played over several launches.
class Troubled : public testing::TestWithParam<int> {
protected:
  void launch(const std::vector<std::string>& off) {
    if (session) {
      send(Quit{});
      session->kernel().tick();
    }
    session.emplace(terminal);
    // A hero who wins quickly, since fighting is not what is tested.
    const auto* settings = "{player: {health: 2000, weapons: {sword: {quick: {damage: 40}},"
                           " knife: {quick: {damage: 40}}}}, bot: {restsAt: nowhere, patience: 8},"
                           " cerberus: {health: 60}, bosses: {demon: {health: 150}}}";
    ASSERT_TRUE(session->load({.home = test::buildFolder(),
                               .enable = {"bot"},
                               .disable = off,
                               .pluginDirs = {test::buildFolder() / "tests/bot/plugins"},
                               .settings = session->documents.parse(settings, "settings"),
                               .run = {.seed = random.next(), .dataDir = here.path}}))
        << terminal.str();
    reloader.emplace(*session);
    bus().reads<Fact, ItemHeld, RestorePoint, CurrentRoom>();
    session->on<menus::MenuOpened>([this](const menus::MenuOpened& e, Origin) {
      credits = credits || (e.menu == "credits" && holds("defeated.demon"));
    });
    session->on<DropLoot>([this](const DropLoot& e, Origin) {
      if ((e.lootId == "chest" || e.lootId == "richChest") && session->kernel().find("items") &&
          session->kernel().find("items")->running())
        looted.emplace(bus().all<CurrentRoom>().first()->roomId, e.x, e.y);
    });
    session->start(Session::Opening::TITLE);
    story += fmt::format("launched without {}\n", fmt::join(off, ", "));
  }

  Bus& bus() { return session->driver().bus; }
  bool holds(Name fact) { return bus().get<Fact>(fact) != nullptr; }

  template <Event E>
  void send(const E& event) {
    bus().publishes<E>();
    bus().publish(event);
    bus().flush();
  }

  void play(float seconds) {
    for (Ticks left = toTicks(seconds); left > 0; --left) {
      reloader->serve();
      session->kernel().tick();
    }
  }

  const std::string& anyPlugin() { return dispensable.at(random.below(dispensable.size())); }

  void makeTrouble() {
    const int sort = random.below(6);
    if (sort == 0) return launch({anyPlugin(), anyPlugin(), anyPlugin()});
    if (sort == 1) return launch({});
    const std::string& plugin = anyPlugin();
    sort < 4 ? send(StopPlugin{plugin}) : send(StartPlugin{plugin});
    const auto* room = bus().all<CurrentRoom>().first();
    story += fmt::format("{} {} in {}\n", sort < 4 ? "stopped" : "started", plugin,
                         room ? room->roomId : Name());
  }

  /// Empty once the game has given all that it has.
  std::string lacking() {
    std::string lacks = credits ? "" : " the credits";
    for (const auto& [id, count] : treasures)
      if (const auto* held = bus().get<ItemHeld>(Name(id)); !held || held->count != count)
        lacks += " " + id;
    for (const char* fact : {"defeated.cerberus", "defeated.coven", "defeated.demon",
                             "completed.singer", "completed.sealedGuardian"})
      if (!holds(fact)) lacks += fmt::format(" {}", fact);
    return looted.size() == chests ? lacks : lacks + " chests";
  }

  Random random{GetParam()};
  test::Scratch here;
  std::ostringstream terminal;
  std::string story;
  bool credits = false; ///< seen with the Demon dead
  std::set<std::tuple<Name, float, float>> looted;
  std::optional<tool::Reloader> reloader;
  std::optional<Session> session;
};

TEST_P(Troubled, WithEveryPluginBackTheBotReachesTheCreditsAndHasEveryReward) {
  launch({});
  for (int troubles = 0; troubles < 30; ++troubles) {
    play(random.range(1, 40));
    makeTrouble();
  }
  // The bot remembers nothing from one launch to the next, and so looks everywhere again.
  for (int launches = 0; launches < 3 && (launches == 0 || !lacking().empty()); ++launches) {
    launch({});
    for (int turns = 0; turns < 240 && !lacking().empty(); ++turns) play(10);
  }
  EXPECT_EQ(lacking(), "") << story << terminal.str();

  std::vector<std::string> titles;
  for (const RestorePoint& point : bus().all<RestorePoint>()) titles.push_back(point.title.str());
  EXPECT_THAT(titles, testing::IsSupersetOf({"Entering the Kennels", "After Cerberus",
                                             "Entering the Ossuary", "After the Coven",
                                             "Entering the Abyss", "After the Demon"}));
}

int seeds() {
  const char* asked = std::getenv("KATA_SEEDS");
  return asked ? std::stoi(asked) : 4;
}

INSTANTIATE_TEST_SUITE_P(Campaign, Troubled, testing::Range(1, seeds() + 1));

} // namespace
} // namespace kata::bot
