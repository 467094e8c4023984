// A reload must make no difference to the shipped game.

#include "reload/reloader.hpp"
#include "session/hashes.hpp"
#include "soak/random_player.hpp"
#include "support/probes.hpp"

#include <cerberus/events.hpp>
#include <kata/events/combat.hpp>

#include <iostream>

namespace kata::test {
namespace {

struct Game {
  Game() {
    if (!session.load({.home = buildFolder()})) throw std::runtime_error("it does not load");
    reloader.emplace(session);
    player.emplace(session, 1);
    published.emplace(session.kernel());
    session.start(tool::Session::Opening::TITLE);
  }

  void play(Ticks ticks) {
    for (Ticks i = 0; i < ticks; ++i) {
      player->play();
      session.kernel().tick();
    }
  }

  tool::Session session{std::cerr};
  std::optional<tool::Reloader> reloader;
  std::optional<RandomPlayer> player;
  std::optional<tool::PublishedHashes> published;
};

/// What each plugin that remembers something else remembers, in the two games.
std::string differences(Game& a, Game& b) {
  std::string text;
  for (const auto& [id, hash] : tool::stateHashes(a.session.kernel())) {
    const std::string first = a.session.kernel().snapshot(id);
    const std::string second = b.session.kernel().snapshot(id);
    if (first != second) text += fmt::format("\n{}:\n  {}\n  {}", id, first, second);
  }
  return text;
}

// A plugin that fails here keeps something outside `Memory`, or lacks a `resume`.
TEST(ShippedGame, ReloadingEveryPluginInEveryRoomChangesNoStateAndNoEvent) {
  Game plain;
  Game reloaded;
  const std::set<std::string> ids = reloadable(reloaded.session.kernel());
  ASSERT_THAT(ids, testing::IsSupersetOf({"combat", "cerberus"}));
  reloaded.player->tour();
  for (const Name room : plain.player->tour()) {
    for (Game* game : {&plain, &reloaded}) game->player->startIn(room);
    for (const Ticks stretch : {70, 130, 190}) {
      for (Game* game : {&plain, &reloaded}) game->play(stretch);
      ASSERT_EQ(tool::stateHashes(reloaded.session.kernel()),
                tool::stateHashes(plain.session.kernel()))
          << "in " << room.text() << differences(plain, reloaded);
      ASSERT_EQ(reloaded.published->take(), plain.published->take()) << "in " << room.text();
      ASSERT_TRUE(reloaded.reloader->refresh(ids));
      reloaded.published->take(); // a plugin may publish as it resumes
    }
  }
  for (Game* game : {&plain, &reloaded}) game->play(ticksPerSecond);
  EXPECT_EQ(tool::stateHash(reloaded.session.kernel()), tool::stateHash(plain.session.kernel()));
}

TEST(ShippedGame, CerberusReloadedInPhaseTwoWithOneHeadDeadGoesOnFromThere) {
  const auto fight = [](bool reloading) {
    TestGame game({.plugins = {"cerberus", "player"}, .room = R"(
layout: |
  ###########
  #.........#
  #.........#
  #.........#
  #.........#
  ###########
entryPoints: [{id: start, x: 2, y: 2}]
enemySpawns: [{kind: cerberus, x: 6, y: 3}])"});
    game.tick();
    const auto [left, middle, right] = CerberusAssembled(game.seen<CerberusAssembled>().at(0));
    game.publish(Invulnerable{game.player(), "test"});
    game.publish(DealDamage{left, game.health(left)});
    game.publish(DealDamage{middle, game.health(middle) * 0.6F});
    game.wait(2);
    EXPECT_EQ(game.seen<EnragePhaseStarted>().size(), 2);

    game.forget();
    if (reloading) game.reload("cerberus");
    game.wait(10);
    EXPECT_EQ(game.health(left), 0);
    EXPECT_THAT(game.seen<EnragePhaseStarted>(), IsEmpty());
    EXPECT_THAT(game.seen<CerberusMistEntered>(), IsEmpty());
    EXPECT_GT(game.seen<CerberusProjectileSpawned>().size(), 1);
    EXPECT_GT(game.seen<BiteWindup>().size(), 1);
    return game.stateHash();
  };
  EXPECT_EQ(fight(true), fight(false));
}

} // namespace
} // namespace kata::test
