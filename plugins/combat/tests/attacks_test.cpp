#include "arena.hpp"

#include <kata/events/drawing.hpp>
#include <kata/events/projectiles.hpp>
#include <kata/events/sound.hpp>

namespace kata {
namespace {

using Areas = Arena;
using Shots = Arena;

TEST_F(Areas, ASliceHitsTheHitboxesOfOtherFactionsThatTouchIt) {
  const Entity ahead = fighter({7.3F, 5});
  const Entity grazed = fighter({5.9F, 6.2F});
  const Entity beside = fighter({5, 3.5F});
  const Entity behind = fighter({4, 5});
  const Entity ally = fighter({6, 5}, "human");
  game.send(HitArea{.faction = "human", .x = 5, .y = 5, .radius = 2, .arc = 90, .amount = 10});
  for (const Entity hit : {ahead, grazed}) EXPECT_EQ(game.health(hit), 90);
  for (const Entity spared : {beside, behind, ally}) EXPECT_EQ(game.health(spared), 100);
}

TEST_F(Areas, ByCentreAHitboxIsNotEnough) {
  const Entity onTheRim = fighter({8, 5});
  const Entity outside = fighter({5, 8.1F});
  game.send(HitArea{.x = 5, .y = 5, .radius = 3, .amount = 10, .byCentre = true});
  EXPECT_EQ(game.health(onTheRim), 90);
  EXPECT_EQ(game.health(outside), 100);
}

TEST_F(Areas, MaxTargetsPicksTheNearestAndKnockbackPointsAway) {
  const Entity far = fighter({7, 5});
  const Entity near = fighter({5, 4});
  game.send(HitArea{.x = 5, .y = 5, .radius = 3, .amount = 10, .knockback = 1, .maxTargets = 1});
  game.wait(1);
  EXPECT_EQ(game.health(far), 100);
  EXPECT_NEAR(game.position(near).y, 3, 0.02);
}

TEST_F(Areas, WallsShelterUnlessItGoesThroughThem) {
  const Entity hidden = fighter({11, 15});
  game.send(HitArea{.x = 9, .y = 15, .radius = 3, .amount = 10});
  EXPECT_EQ(game.health(hidden), 100);
  game.send(HitArea{.x = 9, .y = 15, .radius = 3, .amount = 10, .throughWalls = true});
  EXPECT_EQ(game.health(hidden), 90);
}

TEST_F(Areas, NothingLandsFromASourceThatHasDiedOrGone) {
  const Entity victim = fighter();
  const Entity source = fighter({6, 5}, "human");
  const HitArea blow{.source = source, .x = 6, .y = 5, .radius = 2, .amount = 10};
  game.publish(DealDamage{source, 100});
  game.send(blow);
  game.send(RemoveEntity{source});
  game.send(blow);
  EXPECT_EQ(game.health(victim), 100);
}

LaunchProjectile eastward(Vec2 from, float speed = 10) {
  return {.faction = "human",
          .x = from.x,
          .y = from.y,
          .direction = {1, 0},
          .speed = speed,
          .damage = 10};
}

TEST_F(Shots, AtAnySpeedAShotPassesFriendsAndEndsOnTheFirstEnemy) {
  const Entity ally = fighter({3, 5}, "human");
  const Entity second = fighter({6, 5});
  const Entity first = fighter({5, 5});
  for (const float speed : {5.0F, 30.0F, 3000.0F}) game.publish(eastward({1, 5}, speed));
  game.wait(2);
  EXPECT_EQ(game.health(first), 70);
  for (const Entity spared : {ally, second}) EXPECT_EQ(game.health(spared), 100);
  ASSERT_EQ(game.seen<ProjectileHit>().size(), 3);
  for (const auto& hit : game.seen<ProjectileHit>()) {
    EXPECT_EQ(hit.target, first);
    EXPECT_NEAR(hit.x, 4.5, 0.01);
    EXPECT_FALSE(game.exists(hit.entity));
  }
}

TEST_F(Shots, AWallStopsAShotAtAnySpeed) {
  const Entity hidden = fighter({11, 15});
  for (const float speed : {5.0F, 30.0F, 3000.0F}) game.publish(eastward({7, 15}, speed));
  game.wait(1);
  EXPECT_EQ(game.health(hidden), 100);
  ASSERT_EQ(game.seen<ProjectileHit>().size(), 3);
  for (const auto& hit : game.seen<ProjectileHit>()) EXPECT_NEAR(hit.x, 9.5, 0.05);
  EXPECT_TRUE(game.seen<ProjectileRangeReached>().empty());
}

TEST_F(Shots, AShotEndsAtItsRangeOrItsTime) {
  LaunchProjectile shot = eastward({1, 1}, 5);
  shot.range = 7;
  game.publish(shot);
  shot.seconds = 1;
  game.publish(shot);
  game.wait(1.4F);
  ASSERT_EQ(game.seen<ProjectileHit>().size(), 2);
  EXPECT_NEAR(game.seen<ProjectileHit>()[0].x, 6, 0.01);
  EXPECT_NEAR(game.seen<ProjectileHit>()[1].x, 8, 0.01);
  EXPECT_EQ(game.seen<ProjectileRangeReached>().size(), 1);
}

TEST_F(Shots, AShotPassesThroughTheInvulnerable) {
  const Entity dodger = fighter({3, 5});
  const Entity behind = fighter({5, 5});
  game.publish(Invulnerable{dodger});
  game.publish(eastward({1, 5}));
  game.wait(1);
  EXPECT_EQ(game.health(behind), 90);
}

TEST_F(Shots, APiercingShotHurtsOnceForEachContact) {
  const Entity first = fighter({3, 5});
  const Entity second = fighter({5, 5});
  LaunchProjectile shot = eastward({1, 5}, 4);
  shot.piercing = true;
  game.publish(shot);
  game.wait(1.5F);
  EXPECT_EQ(game.health(first), 90);
  EXPECT_EQ(game.health(second), 90);
  game.send(MoveEntity{first, 9, 5});
  game.wait(1);
  EXPECT_EQ(game.health(first), 80);
}

TEST_F(Shots, APiercingShotOrABlowForOnePartHurtsAManyPartBodyOnce) {
  const Entity body = fighter({5, 5});
  const Entity head = game.mint();
  game.publish(Fighter{head, "monster", 100});
  game.send(Attachment{head, body, -0.4F, 0});
  LaunchProjectile shot = eastward({1, 5}, 4);
  shot.piercing = true;
  game.publish(shot);
  game.wait(2);
  EXPECT_EQ(std::pair(game.health(head), game.health(body)), std::pair(90.0F, 100.0F));
  game.send(HitArea{.x = 6, .y = 5, .radius = 3, .amount = 20, .onePart = true});
  EXPECT_EQ(std::pair(game.health(head), game.health(body)), std::pair(90.0F, 80.0F));
  game.send(HitArea{.x = 6, .y = 5, .radius = 3, .amount = 20});
  EXPECT_EQ(std::pair(game.health(head), game.health(body)), std::pair(70.0F, 60.0F));
}

TEST_F(Shots, AHomingShotTurnsNoFasterThanItsRate) {
  const Entity target = fighter({5, 9});
  LaunchProjectile shot = eastward({5, 5}, 5);
  shot.homing = target;
  game.publish(shot);
  shot.entity = game.mint();
  shot.turnRate = 30;
  game.publish(shot);
  game.wait(1);
  EXPECT_EQ(game.health(target), 90);
  EXPECT_NEAR(angleOf(game.get<Position>(shot.entity)->velocity), 30, 0.1);
}

TEST_F(Shots, ABlastHitsAllAroundOnceEvenAfterItsSourceHasDied) {
  const Entity source = fighter({1, 1}, "human");
  const Entity struck = fighter({5, 5});
  const Entity near = fighter({5, 6});
  const Entity far = fighter({5, 8});
  LaunchProjectile shot = eastward({1, 5});
  shot.source = source;
  shot.blastRadius = 1.5F;
  shot.effect = Effect::BURN;
  game.send(shot);
  game.send(DealDamage{source, 100});
  game.wait(0.6F);
  for (const Entity hit : {struck, near}) EXPECT_EQ(game.health(hit), 90);
  EXPECT_EQ(game.health(far), 100);
  EXPECT_EQ(game.all<StatusEffect>().size(), 2);
}

TEST_F(Shots, ABlastSparesWhomItsShotExcepts) {
  const Entity struck = fighter({5, 5});
  LaunchProjectile shot = eastward({4, 5});
  shot.except = fighter({4, 5});
  shot.blastRadius = 1.5F;
  game.send(shot);
  game.wait(0.3F);
  EXPECT_EQ(game.health(struck), 90);
  EXPECT_EQ(game.health(shot.except), 100);
}

TEST_F(Shots, AShotIsDrawnAndLitAndGoesWithTheRoom) {
  LaunchProjectile shot = eastward({1, 1});
  shot.entity = game.mint();
  shot.direction = {0, 3};
  shot.look.glow = {255, 0, 0};
  game.send(shot);
  ASSERT_NE(game.get<Sprite>(shot.entity), nullptr);
  EXPECT_NEAR(game.get<Sprite>(shot.entity)->angle, 90, 0.01);
  EXPECT_NE(game.get<Light>(shot.entity), nullptr);
  EXPECT_NE(game.get<Projectile>(shot.entity), nullptr);
  game.send(RemoveEntity{room});
  game.wait(2);
  EXPECT_FALSE(game.exists(shot.entity));
  EXPECT_TRUE(game.seen<ProjectileHit>().empty());
}

TEST_F(Shots, ShotsAndEffectsAreInThePluginsMemory) {
  game.send(ApplyEffect{fighter(), Effect::BURN});
  game.send(eastward({1, 1}));
  const std::string memory = game.snapshot("combat");
  for (const char* part : {"maxHealth", "nextHurt", "blastRadius"})
    EXPECT_NE(memory.find(part), std::string::npos) << part << " in " << memory;
}

TEST_F(Shots, AShotWithNonsenseInItIsDropped) {
  game.send(eastward({notANumber, 1}));
  game.send(eastward({1, 1}, -3));
  EXPECT_TRUE(game.seen<Projectile>().empty());
  EXPECT_TRUE(game.seen<PluginStopped>().empty());
}

TEST_F(Shots, BlowsHealingMissesAndTheOnsetOfAnEffectAreHeard) {
  const Entity victim = fighter();
  game.send(DealDamage{victim, 5});
  game.send(DealDamage{.target = victim, .amount = 5, .interrupts = true});
  game.send(Heal{victim, 5});
  game.send(ApplyEffect{victim, Effect::SLOW});
  game.send(ApplyEffect{victim, Effect::SLOW});
  game.send(eastward({8, 15}));
  game.wait(2);
  std::string heard;
  for (const auto& sound : game.seen<PlaySound>())
    heard += sound.sound.str().substr(std::strlen("sounds/combat/")) + ' ';
  EXPECT_EQ(heard, "hit.wav hit_heavy.wav heal.wav slow.wav shot_miss.wav ");
}

} // namespace
} // namespace kata
