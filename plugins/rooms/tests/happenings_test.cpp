// Waves, fixtures, triggers, sounds and the map.

#include <kata/events/combat.hpp>
#include <kata/events/drawing.hpp>
#include <kata/events/facts.hpp>
#include <kata/events/game.hpp>
#include <kata/events/hud.hpp>
#include <kata/events/map.hpp>
#include <kata/events/player.hpp>
#include <kata/events/sound.hpp>
#include <kata/events/spawning.hpp>
#include <kata/grid.hpp>
#include <kata/testing.hpp>

#include <gmock/gmock.h>

namespace kata {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

const std::string field = "layout: ['.........', '.........', '.........', '.........']\n"
                          "entryPoints: [{x: 0, y: 1}]\n";
const std::string waves = field + "enemySpawns: [{kind: skeletonWarrior, x: 8, y: 0, wave: 5}, "
                                  "{kind: rat, x: 8, y: 1}, {kind: spider, x: 8, y: 2, wave: 2}]\n";

class Stay : public TestGame {
public:
  explicit Stay(const std::string& room,
                const std::vector<std::string>& plugins = {"player", "enemies", "rooms"})
      : TestGame({.plugins = plugins,
                  .settings = "rooms: {start: yard}",
                  .room = room,
                  .documents = {{"rooms/yard.yaml",
                                 field + "title: The Yard\nmap: {region: farm, x: 2, y: -1}\n"
                                         "exits: [{x: 1, y: 1, to: barn}, {x: 5, y: 1, to: yard}]"},
                                {"rooms/barn.yaml", waves + "exits: [{x: 1, y: 1, to: loft}]"},
                                {"rooms/loft.yaml", field}}}) {
    tick();
  }
  std::vector<std::string> living() {
    std::vector<std::string> kinds;
    for (const RoomHold& hold : all<RoomHold>())
      if (const auto* each = get<EntityKind>(hold.entity)) kinds.push_back(each->kind.str());
    return kinds;
  }
  void killAll() {
    for (const RoomHold& hold : all<RoomHold>()) publish(SetHealth{hold.entity, 0});
    ASSERT_TRUE(waitUntil([this] { return living().empty(); }, 3));
  }
  std::vector<std::string> said() { return texts<ShowStatus>(); }
  std::vector<std::string> heard() {
    std::vector<std::string> sounds;
    for (const auto& e : seen<PlaySound>())
      if (e.publisher == Name("rooms")) sounds.push_back(e.sound.str());
    return sounds;
  }
  void useExit() { send(Interact{all<ExitMark>()[0].entity, "exit", player()}); }
  const KnownRoom* known(Name id) { return get<KnownRoom>(id); }
};

TEST(Waves, EachIsForetoldWhenTheLastFallsAndTheRoomClearsOnlyAfterAll) {
  Stay game(waves);
  EXPECT_THAT(game.living(), ElementsAre("rat"));
  game.killAll();
  game.wait(1);
  EXPECT_THAT(game.living(), IsEmpty());
  ASSERT_EQ(game.all<RoomHold>().size(), 1U);
  EXPECT_EQ(game.position(game.all<RoomHold>()[0].entity), (Vec2{8, 2}));
  game.wait(0.3F);
  EXPECT_THAT(game.living(), ElementsAre("spider"));
  game.killAll();
  game.wait(1.3F);
  EXPECT_THAT(game.living(), ElementsAre("skeletonWarrior"));
  EXPECT_THAT(game.seen<RoomCleared>(), IsEmpty());
  game.killAll();
  game.tick();
  EXPECT_EQ(game.seen<RoomCleared>().size(), 1U);
}

TEST(Waves, OneThatIsForetoldWaitsOutAPauseAndDoesNotFollowThePlayerOut) {
  Stay game(waves);
  game.killAll();
  game.send(Pause{{}, "test"});
  game.wait(2);
  EXPECT_THAT(game.living(), IsEmpty());
  game.withdraw(Pause{{}, "test"});
  game.send(EnterRoom{"yard"});
  game.wait(2);
  EXPECT_EQ(game.all<RoomHold>().size(), 0U);
  game.send(EnterRoom{"scenario"});
  EXPECT_THAT(game.living(), ElementsAre("rat"));
}

TEST(Fixtures, ComeAtEveryVisitWhileTheirConditionsHoldAndTheirPluginIsOn) {
  const std::string room = field + "enemySpawns: [{kind: spider, x: 8, y: 0}]\n"
                                   "fixtures: [{kind: rat, x: 8, y: 3, when: not gone}]";
  Stay game(room);
  game.killAll();
  game.tick();
  game.send(RestartRoom{});
  EXPECT_THAT(game.living(), ElementsAre("rat"));
  game.send(SetFact{"gone"}, RestartRoom{});
  EXPECT_THAT(game.living(), IsEmpty());
  EXPECT_THAT(Stay(room, {"rooms"}).seen<SpawnEntity>(), IsEmpty());
}

TEST(Triggers, WaitForTheirConditionsAndFireOnceAVisitInWorldTime) {
  Stay game(field + "enemySpawns: [{kind: rat, x: 8, y: 0}]\ntriggers:\n"
                    "- {when: rung, publish: {showStatus: {text: Bell}}}\n"
                    "- {requiresClear: true, publish: {showStatus: {text: Quiet}}}\n");
  game.send(Pause{{}, "test"}, SetFact{"rung"});
  game.tick(5);
  EXPECT_THAT(game.said(), IsEmpty());
  game.withdraw(Pause{{}, "test"});
  game.tick(5);
  EXPECT_THAT(game.said(), ElementsAre("Bell"));
  game.killAll();
  game.tick(5);
  game.send(RestartRoom{});
  game.tick(5);
  EXPECT_THAT(game.said(), ElementsAre("Bell", "Quiet", "Bell", "Quiet"));
}

TEST(Props, ASolidOneIsAWallThatEnemiesWalkAround) {
  Stay game(field + "enemySpawns: [{kind: skeletonWarrior, x: 8, y: 1}]\nprops:\n"
                    "- {prop: sarcophagus, x: 4.5, y: 1}\n- {prop: statue, x: 4, y: 0}\n"
                    "- {prop: statue, x: 4, y: 2}\n- {prop: statue, x: 4, y: 3, when: later}\n");
  const Grid grid(game.all<RoomGrid>().first());
  EXPECT_TRUE(grid.isWall(Tile{4, 1}) && grid.isWall(Tile{5, 1}));
  EXPECT_FALSE(grid.isWall(Tile{4, 3}));
  EXPECT_TRUE(game.waitUntil([&] { return game.health(game.player()) < 100; }, 8));
}

TEST(Props, OthersComeAndGoWithTheirFacts) {
  Stay game(field + "props: [{prop: bones, x: 4, y: 1, when: haunted}]");
  const auto shown = [&] {
    game.tick(2);
    return std::ranges::count(game.all<Sprite>(), Name("bones"), &Sprite::animation);
  };
  EXPECT_EQ(shown(), 0);
  game.send(SetFact{"haunted"});
  EXPECT_EQ(shown(), 1);
  game.send(SetFact{"haunted", false});
  EXPECT_EQ(shown(), 0);
}

TEST(Sounds, ARoomPlaysItsOwnMusicOrElseItsThemes) {
  Stay game(field + "theme: library\nmusic: sounds/music/title.ogg");
  EXPECT_EQ(game.all<Music>()[0].track.str(), "sounds/music/title.ogg");
  game.send(EnterRoom{"yard"});
  ASSERT_EQ(game.all<Music>().size(), 1U);
  EXPECT_EQ(game.all<Music>()[0].track.str(), "sounds/music/kennels.ogg");
}

TEST(Sounds, ADoorIsHeardToRefuseToOpenAndToLetOneBy) {
  Stay game(field + "exits: [{x: 1, y: 1, to: yard, when: unbarred}]");
  game.useExit();
  game.send(SetFact{"unbarred"});
  game.tick(5);
  game.useExit();
  game.tick(5);
  EXPECT_THAT(game.heard(), ElementsAre("sounds/rooms/shut.wav", "sounds/rooms/open.wav",
                                        "sounds/rooms/pass.wav"));
}

TEST(Map, AnExitIsMarkedShutAndThenOpen) {
  Stay game(field + "exits: [{id: gate, x: 3, y: 2, to: yard, when: unbarred}]");
  const ExitMark mark = game.all<ExitMark>()[0];
  EXPECT_EQ(std::tuple(mark.tag.str(), xy(mark), mark.to.str(), mark.open),
            std::tuple("gate", Vec2{3, 2}, "yard", false));
  game.send(SetFact{"unbarred"});
  EXPECT_TRUE(game.all<ExitMark>()[0].open);
}

TEST(Map, HoldsVisitedRoomsAndThoseNextToThemInASaveButNotInANewGame) {
  Stay game("yard");
  const KnownRoom yard = *game.known("yard");
  EXPECT_EQ(std::tuple(yard.title.str(), yard.region.str(), yard.x, yard.y),
            std::tuple("The Yard", "farm", 2, -1));
  EXPECT_TRUE(yard.placed && yard.visited && yard.cleared);
  EXPECT_FALSE(game.known("barn")->visited || game.known("barn")->placed);
  EXPECT_TRUE(game.known("barn")->neighbours.empty());
  EXPECT_EQ(game.known("loft"), nullptr);

  game.send(EnterRoom{"barn"});
  EXPECT_TRUE(game.known("barn")->neighbours.contains("loft"));
  EXPECT_FALSE(game.known("barn")->cleared);
  game.send(SaveRequested{});
  const auto seen = game.seen<SaveSection>();
  const std::vector<SaveSection> sections(seen.begin(), seen.end());
  game.send(GameStarted{});
  EXPECT_EQ(game.known("loft"), nullptr);
  game.send(GameStarted{"yard", sections});
  EXPECT_TRUE(game.known("barn")->visited);
}

TEST(Map, ASaveWithNoVisitsStillKnowsWhatItCleared) {
  Stay game("yard");
  const std::vector<SaveSection> sections{{"rooms", 1, {R"({"cleared": ["barn", "gone"]})"}}};
  game.send(GameStarted{"yard", sections});
  EXPECT_TRUE(game.known("barn")->visited && game.known("barn")->cleared);
  EXPECT_EQ(game.known("gone"), nullptr);
}

TEST(Reload, BetweenTwoWavesChangesNothingThenOrLater) {
  const auto play = [](bool reloading) {
    Stay game(waves + "exits: [{x: 1, y: 1, to: yard, requiresClear: true}]\n"
                      "triggers: [{publish: {showStatus: {text: Once}}}]\n");
    game.killAll();
    game.tick(10);
    const std::string before = game.stateHash();
    if (reloading) game.reload("rooms");
    EXPECT_EQ(game.stateHash(), before);
    game.wait(2);
    EXPECT_THAT(game.living(), ElementsAre("spider"));
    EXPECT_THAT(game.said(), ElementsAre("Once"));
    return game.stateHash();
  };
  EXPECT_EQ(play(true), play(false));
}

} // namespace
} // namespace kata
