#include <kata/events/effects.hpp>
#include <kata/events/physics.hpp>
#include <kata/grid.hpp>
#include <kata/testing.hpp>

#include <gtest/gtest.h>

namespace kata {
namespace {

constexpr float notANumber = std::numeric_limits<float>::quiet_NaN();

class Physics : public testing::Test {
protected:
  /// A room of 12 by 12 with no wall around it, and these walls within.
  void enterRoom(const std::vector<Tile>& walls = {}) {
    std::vector<std::uint8_t> tiles(144);
    for (const Tile wall : walls) tiles[wall.y * 12 + wall.x] = 1;
    game.publish(RoomGrid{room, 12, 12, tiles});
  }
  Entity add(Body body, Vec2 velocity = {}) {
    body.entity = game.mint();
    game.publish(body);
    game.publish(Velocity{body.entity, velocity.x, velocity.y});
    return body.entity;
  }
  void expectAt(Entity entity, Vec2 place, float margin = 0.02F) {
    EXPECT_NEAR(game.position(entity).x, place.x, margin);
    EXPECT_NEAR(game.position(entity).y, place.y, margin);
  }

  TestGame game{{.plugins = {"physics"}}};
  Entity room = game.mint();
};

TEST_F(Physics, ABodyMovesAtItsVelocityUntilThatIsWithdrawn) {
  const Entity body = add({.x = 1, .y = 1}, {3, -2});
  game.wait(1);
  expectAt(body, {4, -1}, 0.001F);
  EXPECT_NEAR(game.get<Position>(body)->velocity.x, 3, 0.001);
  game.withdraw(Velocity{body});
  game.wait(1);
  expectAt(body, {4, -1}, 0.001F);
  EXPECT_EQ(game.get<Position>(body)->velocity, Vec2{});
}

TEST_F(Physics, BodiesAtRestStayExactlyWhereTheyAreEvenWhenTouching) {
  enterRoom();
  const Entity corner = add({.x = 0, .y = 0, .radius = 0.5F});
  const Entity beside = add({.x = 1, .y = 0, .radius = 0.5F});
  game.wait(3);
  EXPECT_EQ(game.position(corner), (Vec2{0, 0}));
  EXPECT_EQ(game.position(beside), (Vec2{1, 0}));
}

TEST_F(Physics, BodiesAppearAndArePlacedDuringAPause) {
  game.publish(Pause{});
  const Entity body = add({.x = 2, .y = 3}, {5, 0});
  game.tick();
  EXPECT_EQ(game.position(body), (Vec2{2, 3}));
  game.publish(MoveEntity{body, 7, 8});
  game.tick();
  EXPECT_EQ(game.position(body), (Vec2{7, 8}));
}

TEST_F(Physics, SpeedModifiersScaleWalkingWhileTheyAreRetained) {
  const Entity body = add({}, {4, 0});
  game.publish(Modifier{body, "mud", Stat::MOVE_SPEED, 0.5F});
  game.publish(Modifier{body, "rage", Stat::DAMAGE_DEALT, 9});
  game.wait(1);
  expectAt(body, {2, 0});
  game.withdraw(Modifier{body, "mud"});
  game.wait(1);
  expectAt(body, {6, 0});
}

TEST_F(Physics, ABodySlidesAlongAWallWithoutSnagging) {
  enterRoom({{1, 3}, {2, 3}, {3, 3}, {4, 3}, {5, 3}, {6, 3}, {7, 3}, {8, 3}});
  const Entity body = add({.x = 1, .y = 3.85F}, {3, -3});
  game.wait(2);
  expectAt(body, {7, 3.85F}, 0.05F);
}

TEST_F(Physics, NoSpeedOrCrushTakesABodyThroughAWallOrOffTheMap) {
  std::vector<Tile> divide;
  divide.reserve(12);
  for (int y = 0; y < 12; ++y) divide.push_back({4, y});
  enterRoom(divide);
  Random random{7};
  std::vector<Entity> bodies;
  bodies.reserve(30);
  for (int i = 0; i < 30; ++i)
    bodies.push_back(add({.x = random.range(0, 3),
                          .y = random.range(0, 11),
                          .radius = random.range(0.05F, 0.9F),
                          .mass = random.range(0.1F, 50),
                          .fixed = i % 10 == 0}));
  for (int tick = 0; tick < 600; ++tick) {
    const Vec2 velocity = fromAngle(random.range(0, 360)) * (tick % 2 == 0 ? 30.0F : 1000.0F);
    game.publish(Velocity{bodies[random.below(30)], velocity.x, velocity.y});
    game.publish(PushEntity{bodies[random.below(30)], velocity.y, velocity.x});
    game.tick();
    for (const Entity body : bodies) {
      const Vec2 at = game.position(body);
      ASSERT_TRUE(at.x >= -0.5F && at.x <= 3.5F && at.y >= -0.5F && at.y <= 11.5F)
          << at.x << ", " << at.y << " at tick " << tick;
    }
  }
}

TEST_F(Physics, AFastBodyStopsAtTheWallsFace) {
  enterRoom({{6, 2}});
  const Entity body = add({.x = 1, .y = 2}, {30, 0});
  game.wait(1);
  expectAt(body, {5.15F, 2});
}

TEST_F(Physics, ABodyPutInAWallOrOffTheMapComesOutOnTheNearestFloor) {
  enterRoom({{5, 5}});
  const Entity walled = add({.x = 5.3F, .y = 5});
  const Entity lost = add({.x = -40, .y = 2});
  game.tick();
  expectAt(walled, {6, 5});
  expectAt(lost, {0, 2});
}

TEST_F(Physics, ANewRoomsWallsReplaceTheOld) {
  enterRoom({{3, 1}});
  const Entity body = add({.x = 1, .y = 1}, {5, 0});
  game.wait(1);
  expectAt(body, {2.15F, 1});
  enterRoom({{6, 1}});
  game.wait(1);
  expectAt(body, {5.15F, 1});
}

TEST_F(Physics, BodiesOnOneSpotPartAndComeToRestNearby) {
  std::vector<Entity> stack(4);
  for (Entity& one : stack) one = add({.x = 5, .y = 5});
  game.wait(2);
  for (const Entity one : stack) {
    EXPECT_LT(distance(game.position(one), {5, 5}), 1.1F);
    EXPECT_EQ(game.get<Position>(one)->velocity, Vec2{});
    for (const Entity other : stack)
      EXPECT_TRUE(one == other || distance(game.position(one), game.position(other)) > 0.67F);
  }
}

TEST_F(Physics, AHeapIsSpreadOverTheFloorAndWhatFindsNoneIsRemoved) {
  enterRoom();
  std::vector<Entity> heap(400);
  for (Entity& body : heap) body = add({.x = 5, .y = 5, .radius = 0.1F});
  game.tick();
  std::map<Tile, int> counts;
  for (const Entity body : heap)
    if (game.exists(body)) ++counts[tileAt(game.position(body))];
  EXPECT_EQ(counts.size(), 144);
  for (const auto& [tile, count] : counts) EXPECT_EQ(count, tile == Tile(5, 5) ? 8 : 2);
  EXPECT_NE(game.problems().find("more than 8 bodies"), std::string::npos);
}

TEST_F(Physics, AWalkerStopsAtABodyOfLikeWeightAndShovesAMuchLighterOne) {
  const Entity blocked = add({.x = 0, .y = 0}, {4.5F, 0});
  const Entity equal = add({.x = 2, .y = 0, .mass = 0.7F});
  add({.x = 0, .y = 5, .mass = 10}, {4.5F, 0});
  const Entity light = add({.x = 2, .y = 5});
  game.wait(2);
  expectAt(blocked, {1.3F, 0});
  expectAt(equal, {2, 0});
  EXPECT_GT(game.position(light).x, 7);
}

TEST_F(Physics, AWalkerSlidesAroundABodyThatItMeetsOffCentre) {
  const Entity walker = add({.x = 0, .y = 0.2F}, {4, 0});
  const Entity post = add({.x = 2, .y = 0});
  game.wait(1.5F);
  EXPECT_GT(game.position(walker).x, 4);
  expectAt(post, {2, 0});
}

TEST_F(Physics, NothingMovesAFixedBodyButItsOwnVelocity) {
  enterRoom();
  const Entity statue = add({.x = 3, .y = 3, .fixed = true});
  add({.x = 1, .y = 3, .mass = 1000}, {10, 0});
  add({.x = 3, .y = 3.2F, .fixed = true});
  game.publish(PushEntity{statue, 2, 2});
  const Entity walker = add({.x = 8, .y = 8, .fixed = true}, {6, 0});
  game.wait(1);
  EXPECT_EQ(game.position(statue), (Vec2{3, 3}));
  expectAt(walker, {11.15F, 8});
}

TEST_F(Physics, ABodyPassesThroughALayerOnlyWhileItListsIt) {
  const std::vector<Name> enemies{"enemy"};
  const Entity ghost = add({.passesThrough = enemies}, {3, 0});
  const Entity first = add({.x = 1, .layer = "enemy"});
  add({.x = 5, .layer = "enemy"});
  game.wait(1);
  expectAt(ghost, {3, 0});
  EXPECT_EQ(game.position(first), (Vec2{1, 0}));
  game.publish(Body{.entity = ghost});
  game.wait(1);
  expectAt(ghost, {4.3F, 0});
}

TEST_F(Physics, APushCarriesABodyItsLengthOverItsMassUnlessItIsMoved) {
  const Entity plain = add({.y = 0});
  const Entity heavy = add({.y = 3, .mass = 4});
  const Entity moved = add({.y = 6});
  for (const Entity body : {plain, heavy, moved}) game.publish(PushEntity{body, 2, 0});
  game.publish(MoveEntity{moved, 0, 9});
  game.wait(1);
  expectAt(plain, {2, 0});
  expectAt(heavy, {0.5F, 3});
  EXPECT_EQ(game.position(moved), (Vec2{0, 9}));
}

TEST_F(Physics, ContactsAreReportedOnceToThoseWhoAsk) {
  enterRoom();
  const Entity walker = add({.x = 1, .y = 1, .reportsContacts = true}, {5, 0});
  const Entity other = add({.x = 3, .y = 1});
  game.wait(1);
  ASSERT_EQ(game.seen<ContactBegan>().size(), 1);
  EXPECT_EQ(game.seen<ContactBegan>()[0].entity, walker);
  EXPECT_EQ(game.seen<ContactBegan>()[0].other, other);
  EXPECT_TRUE(game.seen<ContactEnded>().empty());

  game.forget();
  game.publish(RemoveEntity{other});
  game.wait(3);
  ASSERT_EQ(game.seen<ContactEnded>().size(), 1);
  EXPECT_EQ(game.seen<ContactEnded>()[0].other, other);
  ASSERT_EQ(game.seen<ContactBegan>().size(), 1);
  EXPECT_EQ(game.seen<ContactBegan>()[0].other, Entity{});
}

TEST_F(Physics, AnEntityKeepsItsPositionWithoutItsBody) {
  const Entity body = add({.x = 1}, {2, 0});
  game.wait(1);
  game.withdraw(Body{body});
  game.wait(1);
  expectAt(body, {3, 0});
  game.publish(MoveEntity{body, 5, 5});
  game.tick();
  game.publish(Body{.entity = body, .x = 9, .y = 9});
  game.wait(1);
  expectAt(body, {7, 5});
}

TEST_F(Physics, AttachmentsFollowInTheSameTickAndFromTheFirst) {
  const Entity head = game.mint();
  const Entity hat = game.mint();
  game.publish(Pause{});
  const Entity body = add({.x = 1, .y = 1}, {6, 0});
  game.publish(Attachment{hat, head, 0, 0.25F});
  game.publish(Attachment{head, body, 0.5F, 1});
  game.tick();
  EXPECT_EQ(game.position(hat), (Vec2{1.5F, 2.25F}));
  game.withdraw(Pause{});
  game.tick(10);
  expectAt(hat, {2.5F, 2.25F}, 0.001F);
  game.withdraw(Attachment{head});
  game.tick(10);
  expectAt(hat, {2.5F, 2.25F}, 0.001F);
}

TEST_F(Physics, ARingOfAttachmentsDoesNotRunAway) {
  const Entity a = game.mint();
  const Entity b = game.mint();
  game.publish(Position{a, 1, 1});
  game.publish(Attachment{b, a, 1, 0});
  game.publish(Attachment{a, b, 1, 0});
  game.tick(5);
  EXPECT_EQ(game.position(a), (Vec2{1, 1}));
  EXPECT_TRUE(game.seen<PluginStopped>().empty());
}

TEST_F(Physics, AbsurdNumbersAreIgnoredOrTamed) {
  enterRoom();
  const Entity nowhere = add({.x = notANumber});
  const Entity odd = add({.x = 2, .y = 2, .radius = notANumber, .mass = -1}, {notANumber, 1e30F});
  game.publish(PushEntity{odd, std::numeric_limits<float>::infinity(), 0});
  game.publish(MoveEntity{odd, 1e30F, 0});
  game.publish(MoveEntity{game.mint(), 1, 1});
  game.wait(1);
  EXPECT_EQ(game.get<Position>(nowhere), nullptr);
  EXPECT_EQ(game.position(odd), (Vec2{2, 2}));
  EXPECT_TRUE(game.seen<PluginStopped>().empty());
}

} // namespace
} // namespace kata
