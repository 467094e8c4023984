#include "pair.hpp"

#include <kata/events/combat.hpp>
#include <kata/events/game.hpp>
#include <kata/events/input.hpp>

#include <fmt/format.h>
#include <rapidcheck.h>

namespace kata::test {
namespace {

constexpr int castSize = 12;

/// One NPC for each timing and each choice of locks.
TestSetup stage() {
  constexpr std::array timings{"AFTER_DIALOGUE", "BEFORE_DIALOGUE", "DURING_DIALOGUE"};
  std::string cast = "npcs:\n";
  std::string room = "layout: |\n";
  for (int row = 0; row < 8; ++row) room += "  ............\n";
  room += "entryPoints: [{id: start, x: 5, y: 5}]\nnpcSpawns:\n";
  for (int i = 0; i < castSize; ++i) {
    cast += fmt::format("- {{id: n{}, name: N, texture: images/npcMarker.png, dialogueId: chat, "
                        "cutsceneId: show, cutsceneTiming: {}, lockMovementDuringDialogue: {}, "
                        "lockMovementDuringCutscene: {}}}\n",
                        i, timings.at(i % 3), i / 3 % 2 == 0, i < 6);
    room += fmt::format("- {{npcId: n{0}, x: {0}, y: 6}}\n", i);
  }
  return {.plugins = {"npcs", "narrative", "player"},
          .room = "stage",
          .documents = {{"npcs/stage.yaml", cast},
                        {"rooms/stage.yaml", room},
                        {"dialogues/chat.yaml", R"(
speakers: [{id: a, name: A}]
lines:
  - {speaker: a, text: A, cue: true}
  - speaker: a
    text: B
    choices: [{text: Go}, {text: Stop, end: incomplete}, {text: Away, publish: restartRoom}]
  - {speaker: a, text: C, cue: true})"},
                        {"cutscenes/show.yaml", "steps: [{wait: 0.4}, {set: seen.it}]"}}};
}

struct Blow {
  std::string name;
  std::size_t weight;
  std::function<void(TestGame&, Entity npc)> strike;
};

Blow press(const char* action, std::size_t weight) {
  return {action, weight, [action](TestGame& game, Entity) { game.press(action); }};
}

/// Publishes what `make(game, npc)` returns.
template <class Make>
Blow event(const char* name, std::size_t weight, Make make) {
  return {name, weight, [make](TestGame& game, Entity npc) { game.publish(make(game, npc)); }};
}

template <class E>
Blow always(const char* name, std::size_t weight, E fixed) {
  return event(name, weight, [fixed](TestGame&, Entity) { return fixed; });
}

std::vector<Blow> blows() {
  return {
      event("start", 24,
            [](TestGame& game, Entity npc) { return Interact{npc, "npc", game.player()}; }),
      press("interact", 4),
      press("confirm", 24),
      press("down", 4),
      press("cancel", 8),
      {"wait", 16, [](TestGame& game, Entity) { game.tick(15); }},
      always("cue", 4, DialogueCutsceneCue{"chat"}),
      always("finish dialogue", 3, DialogueFinished{"chat"}),
      always("finish cutscene", 3, CutsceneFinished{"show"}),
      event("stop dialogue", 3, [](TestGame&, Entity npc) { return StopDialogue{"chat", npc}; }),
      event("stop cutscene", 3, [](TestGame&, Entity npc) { return StopCutscene{"show", npc}; }),
      always("another's dialogue", 2, StartDialogue{"chat"}),
      always("another's cutscene", 2, StartCutscene{"show"}),
      event("death", 2, [](TestGame& game, Entity) { return SetHealth{game.player(), 0}; }),
      always("leave", 5, EnterRoom{"stage"}),
      always("new game", 2, GameStarted{"stage"}),
      always("stop narrative", 1, StopPlugin{"narrative"}),
      always("stop npcs", 1, StopPlugin{"npcs"})};
}

/// Interactions that have started and not ended, by NPC entity.
std::map<Entity, int> unended(TestGame& game) {
  std::map<Entity, int> open;
  for (const auto& started : game.seen<NpcInteractionStarted>()) ++open[started.npc];
  for (const auto& finished : game.seen<NpcInteractionFinished>()) --open[finished.npc];
  for (const auto& cancelled : game.seen<NpcInteractionCancelled>()) --open[cancelled.npc];
  std::erase_if(open, [](const auto& entry) { return entry.second == 0; });
  return open;
}

void tickAndJudge(TestGame& game) {
  game.tick();
  const auto open = unended(game);
  RC_ASSERT(open.size() <= 1U);
  if (!open.empty()) {
    RC_ASSERT(open.begin()->second == 1);
    return;
  }
  const auto locks = game.all<ControlLock>();
  for (std::size_t i = 0; i < locks.size(); ++i) RC_ASSERT(locks.publisher(i).str() != "npcs");
}

/// A dialogue that leaves the player free shows only by the keys that it claims.
bool allIsOver(TestGame& game) {
  const auto claims = game.all<ActionClaim>();
  for (std::size_t i = 0; i < claims.size(); ++i)
    if (claims.publisher(i) == "narrative") return false;
  return unended(game).empty() && game.all<ControlLock>().empty() && game.all<Pause>().empty();
}

TEST(RandomOrders, NeverLeaveThePlayerLockedAndEndEachInteractionOnce) {
  const TestSetup setup = stage();
  std::vector<Blow> deck;
  for (const Blow& blow : blows()) deck.insert(deck.end(), blow.weight, blow);
  const auto dice =
      rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::array<std::uint16_t, 3>>());
  std::map<std::string, int> endings;

  EXPECT_TRUE(rc::check([&] {
    TestGame game(setup);
    game.tick(3);
    for (const auto& [card, who, pace] :
         *rc::gen::container<std::vector<std::array<std::uint16_t, 3>>>(dice)) {
      const auto spawns = game.seen<SpawnNpc>();
      const auto open = unended(game);
      const Entity anyone = spawns.at(spawns.size() - 1 - who % castSize).entity;
      const Blow& blow = deck[card % deck.size()];
      RC_LOG() << blow.name << (pace % 3 == 0 ? " with " : ", ");
      blow.strike(game, open.empty() || who % 4 == 0 ? anyone : open.begin()->first);
      if (pace % 3 != 0) tickAndJudge(game);
    }
    tickAndJudge(game);

    RC_ASSERT(readOn(game, [&] { return allIsOver(game); }));
    if (game.health(game.player()) > 0) RC_ASSERT(isFree(game));
    for (const auto& stopped : game.seen<PluginStopped>())
      RC_ASSERT(stopped.reason.str().find("asked") != std::string::npos);
    for (const auto& finished : game.seen<NpcInteractionFinished>())
      ++endings[finished.completed ? "completed" : "incomplete"];
    endings["cancelled"] += static_cast<int>(game.seen<NpcInteractionCancelled>().size());
  }));

  for (const char* ending : {"completed", "incomplete", "cancelled"}) {
    RecordProperty(ending, endings[ending]);
    EXPECT_GT(endings[ending], 10) << "too few were " << ending << " to prove much";
  }
}

} // namespace
} // namespace kata::test
