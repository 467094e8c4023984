#include "parlour.hpp"

#include <kata/events/combat.hpp>
#include <kata/events/drawing.hpp>
#include <kata/events/hud.hpp>

namespace kata {
namespace {

class Presence : public Parlour {
protected:
  std::string prompt() {
    const Prompt* shown = game->all<Prompt>().first();
    return shown ? shown->text.str() : "";
  }
  bool marked(Entity npc) { return game->get<Sprite>(npc, Name("marker")) != nullptr; }
  Sprite sprite(Entity npc) {
    const Sprite* shown = game->get<Sprite>(npc, Name());
    return shown ? *shown : throw std::out_of_range("it has no sprite");
  }
  /// Whether E now starts an interaction, which is then seen through.
  bool speaks() {
    game->tick(2);
    const std::size_t before = count<NpcInteractionStarted>();
    chat();
    return count<NpcInteractionStarted>() > before;
  }
  Entity offerAnItem() {
    const Entity item = game->mint();
    game->publish(Position{item, 5, 5});
    game->send(Offer{item, "item", 200, 9, "Take it"});
    return item;
  }
};

const std::string talks = "dialogueId: chat";
const std::string exitHere = "exits: [{x: 5, y: 5, to: parlour}]";

TEST_F(Presence, AnNpcIsSolidCannotBeHurtAndHoldsNoRoom) {
  begin({talks});
  EXPECT_TRUE(game->all<CurrentRoom>()[0].cleared);
  EXPECT_EQ(game->get<Body>(ann)->layer, "npc");
  EXPECT_EQ(game->get<Fighter>(ann), nullptr);
  game->hold("right");
  game->press("dash");
  game->send(DealDamage{.target = ann, .amount = 999, .push = {3, 0}});
  game->wait(1);
  EXPECT_LT(game->position(game->player()).x, 5.4);
  EXPECT_EQ(game->position(ann), (Vec2{6, 5}));
  EXPECT_EQ(count<DamageTaken>(), 0);
}

TEST_F(Presence, IsMarkedFromAfarUntilMetAndAgainForEachPieceOfNews) {
  begin({talks + ", news: [rumour]"});
  const auto beckons = [&] {
    stand(1);
    game->tick(2);
    const bool shown = std::ranges::any_of(game->all<Sprite>(), [&](const Sprite& it) {
      return it.entity == ann && it.animation == "news";
    });
    stand(5);
    return shown;
  };
  EXPECT_TRUE(beckons());
  ASSERT_TRUE(speaks());
  EXPECT_FALSE(beckons());
  game->send(SetFact{"rumour"});
  EXPECT_TRUE(beckons());
  ASSERT_TRUE(speaks());
  EXPECT_FALSE(beckons());
}

TEST_F(Presence, AnNpcAppearsInARoomThatWasCleared) {
  begin({talks}, "enemySpawns: [{kind: rat, x: 11, y: 1}]", {"npcs", "player", "enemies"});
  game->send(SetHealth{game->all<RoomHold>()[0].entity, 0});
  ASSERT_TRUE(game->waitUntil([&] { return count<RoomCleared>() > 0; }, 3));
  const Entity before = ann;
  game->send(EnterRoom{"parlour"});
  arrive();
  EXPECT_FALSE(game->exists(before));
  EXPECT_EQ(game->position(ann), (Vec2{6, 5}));
}

TEST_F(Presence, TheMarkerAndPromptShowInRangeAndAreAnnouncedOnlyOnAChange) {
  begin({talks});
  game->tick(20);
  EXPECT_EQ(prompt(), "Press {key:interact} — Talk to ann");
  EXPECT_TRUE(marked(ann));
  stand(4.55F);
  EXPECT_EQ(count<NpcIndicatorShown>(), 1);
  EXPECT_EQ(count<NpcIndicatorHidden>(), 0);
  stand(4.45F);
  game->tick(20);
  EXPECT_EQ(prompt(), "");
  EXPECT_FALSE(marked(ann));
  ASSERT_EQ(count<NpcIndicatorHidden>(), 1);
  EXPECT_EQ(game->seen<NpcIndicatorHidden>()[0].npc, ann);
}

TEST_F(Presence, AVerbIsTextAndARangeIsItsOwn) {
  begin({talks + ", promptVerb: 'Ask {name} %s', interactionRange: 3"});
  stand(3.1F);
  EXPECT_EQ(prompt(), "Press {key:interact} — Ask {name} %s ann");
}

TEST_F(Presence, OnlyTheNearestNpcInRangeIsConsideredEvenIfItHasNothingToSay) {
  begin({talks + ", interactionRange: 6", talks + ", when: never"});
  stand(8);
  EXPECT_EQ(prompt(), "");
  EXPECT_FALSE(marked(ann) || marked(bob));
  EXPECT_FALSE(speaks());
  stand(11); // still nearer to bob, but out of his range
  EXPECT_TRUE(marked(ann));
  EXPECT_TRUE(speaks());
}

TEST_F(Presence, EGoesToAnNpcBeforeANearerItemOrExitAndDoesOneThing) {
  begin({talks}, exitHere);
  offerAnItem();
  pressE();
  ASSERT_EQ(count<Interact>(), 1);
  EXPECT_EQ(game->seen<Interact>()[0].entity, ann);
  game->press("interact");
  game->send(DialogueFinished{"chat"});
  EXPECT_EQ(game->seen<Interact>().back().entity, ann) << "also in the tick that it ends";
}

TEST_F(Presence, WhileAnInteractionRunsNothingShowsAndEIsIgnored) {
  begin({talks + ", lockMovementDuringDialogue: false",
         talks + ", once: true, completedMessage: Enough."},
        exitHere);
  game->send(SetFact{"completed.bob"});
  const Entity item = offerAnItem();
  pressE();
  for (const float x : {5.0F, 8.0F}) {
    stand(x);
    EXPECT_EQ(prompt(), "");
    EXPECT_FALSE(marked(ann));
    pressE();
  }
  game->send(Interact{bob, "npc", game->player()});
  game->send(Interact{ann, "npc", game->player()});
  game->send(DialogueFinished{"chat"});
  game->tick(5);
  EXPECT_EQ(count<NpcInteractionStarted>(), 1);
  EXPECT_EQ(count<ShowStatus>(), 0) << "a running interaction outranks being used up";
  EXPECT_EQ(count<EnterRoom>(), 0);
  for (const auto& press : game->seen<Interact>()) EXPECT_NE(press.entity, item);
  EXPECT_EQ(prompt(), "Enough.");
}

TEST_F(Presence, AnUnavailableNpcGivesItsMessageAndUsedUpOutranksUnmet) {
  begin({talks + ", once: true, when: day, unavailableMessage: Later., completedMessage: Enough."},
        exitHere);
  EXPECT_EQ(prompt(), "Later.");
  EXPECT_FALSE(marked(ann));
  pressE();
  EXPECT_EQ(game->seen<ShowStatus>().at(0).text, "Later.");

  game->send(SetFact{"day"});
  EXPECT_TRUE(speaks());
  game->send(SetFact{"day", false});
  EXPECT_FALSE(speaks());
  EXPECT_EQ(prompt(), "Enough.");
  EXPECT_EQ(game->seen<ShowStatus>().at(1).text, "Enough.");
  EXPECT_EQ(count<EnterRoom>(), 0);
}

TEST_F(Presence, WithNoMessageThePressFallsThrough) {
  begin({talks + ", once: true, unavailableMessage: Later."}, exitHere);
  chat();
  pressE();
  EXPECT_EQ(count<EnterRoom>(), 1);
  EXPECT_EQ(count<ShowStatus>(), 0);
}

TEST_F(Presence, AnNpcIsRepeatableAndMayWaitForAnother) {
  begin({talks + ", requiresCompleted: [bob]", talks});
  EXPECT_FALSE(speaks());
  stand(8);
  EXPECT_TRUE(speaks());
  EXPECT_TRUE(speaks());
  stand(5);
  EXPECT_TRUE(speaks());
}

TEST_F(Presence, AnNpcMayWaitForAClearRoom) {
  begin({talks + ", requiresRoomCleared: true", talks});
  const Entity foe = game->mint();
  game->send(RoomHold{foe});
  EXPECT_FALSE(speaks());
  stand(8);
  EXPECT_TRUE(speaks());
  stand(5);
  game->send(RemoveEntity{foe});
  EXPECT_TRUE(speaks());
}

TEST_F(Presence, NothingBeckonsToALockedOrDeadPlayer) {
  begin({talks});
  game->send(ControlLock{{}, "trap"});
  EXPECT_FALSE(marked(ann));
  game->withdraw(ControlLock{{}, "trap"});
  game->tick();
  EXPECT_TRUE(marked(ann));
  game->send(SetHealth{game->player(), 0});
  EXPECT_FALSE(marked(ann));
  game->send(Interact{ann, "npc", game->player()});
  EXPECT_EQ(count<NpcInteractionStarted>(), 0);
}

TEST_F(Presence, AnNpcTurnsToThePlayerUnlessToldNotTo) {
  begin({talks, talks + ", facesPlayer: false"});
  EXPECT_TRUE(sprite(ann).flip);
  stand(8);
  EXPECT_FALSE(sprite(ann).flip);
  pressE();
  EXPECT_FALSE(sprite(bob).flip);
}

TEST_F(Presence, AWandererKeepsToItsRadiusAndWaitsForThePlayer) {
  art = "atlas: images/rat.atlas, animation: idle, walkAnimation: move, ";
  begin({talks, talks + ", wander: 1.5"}, "", {"npcs", "player", "enemies"});
  stand(1, 1);
  float furthest = 0;
  for (int tick = 0; tick < 30 * ticksPerSecond; ++tick) {
    game->tick();
    furthest = std::max(furthest, distance(game->position(bob), {9, 5}));
    const Vec2 velocity = game->get<Position>(bob)->velocity;
    ASSERT_EQ(sprite(bob).animation, length(velocity) > 0 ? "move" : "idle");
    ASSERT_TRUE(std::abs(velocity.x) < 0.3 || sprite(bob).flip == (velocity.x < 0));
  }
  EXPECT_GT(furthest, 0.7);
  EXPECT_LE(furthest, 1.51);
  EXPECT_EQ(game->position(ann), (Vec2{6, 5}));

  ASSERT_TRUE(game->waitUntil([&] { return sprite(bob).animation == "move"; }, 10));
  stand(game->position(bob).x, game->position(bob).y + 2);
  const Vec2 waiting = game->position(bob);
  game->wait(10);
  EXPECT_EQ(game->position(bob), waiting);
}

TEST_F(Presence, TheLookFollowsTheDefinition) {
  art = "texture: images/npcMarker.png, ";
  begin({talks + ", atlas: images/rat.atlas, animation: idle, completedAnimation: death, width: 2, "
                 "shadow: 0.6, glow: '#102030'",
         talks},
        "", {"npcs", "player", "enemies"});
  EXPECT_EQ(sprite(ann).image, "images/rat.atlas") << "the looping sprite wins";
  EXPECT_EQ(sprite(ann).width, 2);
  EXPECT_FLOAT_EQ(sprite(ann).shadow, 0.6F);
  EXPECT_EQ(game->get<Light>(ann, Name())->color, (Color{16, 32, 48}));
  EXPECT_EQ(sprite(ann).animation, "idle");
  pressE();
  EXPECT_EQ(sprite(ann).animation, "death");

  EXPECT_EQ(sprite(bob).image, "images/npcMarker.png");
  EXPECT_EQ(sprite(bob).width, 1);
  EXPECT_EQ(game->get<Light>(bob, Name()), nullptr);
}

TEST_F(Presence, AnUnknownNpcAskedForInPlayIsAWarning) {
  begin({talks});
  game->send(SpawnNpc{game->mint(), "anne", 2, 2});
  EXPECT_THAT(game->problems(), testing::HasSubstr("there is no NPC 'anne': did you mean 'ann'?"));
  EXPECT_TRUE(speaks());
}

} // namespace
} // namespace kata
