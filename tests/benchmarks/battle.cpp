#include "battle.hpp"

#include "support/scratch.hpp"

#include <kata/events/spawning.hpp>
#include <kata/grid.hpp>

#include <fmt/format.h>

#include <iostream>
#include <set>

namespace kata::test {
namespace {

constexpr int block = 12;       // the walls repeat at this distance
constexpr Ticks legTicks = 160; // one side of a block, at the player's speed

} // namespace

Battle::Battle(int side, int enemies, std::vector<Name> kinds, const TestSetup& mods)
    : session(std::cerr), side_(side), enemies_(enemies), kinds_(std::move(kinds)) {
  if (!session.load({.home = buildFolder(),
                     .enable = mods.plugins,
                     .pluginDirs = {mods.pluginDirs.begin(), mods.pluginDirs.end()},
                     .settings = session.documents.parse("player: {health: 1e7}", "settings"),
                     .room = session.documents.parse(room(), "room"),
                     .run = {.seed = 1}}))
    throw std::runtime_error("the game did not load");
}

bool Battle::isWall(int x, int y) const {
  if (x <= 0 || y <= 0 || x >= side_ - 1 || y >= side_ - 1) return true;
  const auto across = [](int at, int from, int to) {
    return at % block >= from && at % block <= to;
  };
  switch ((x / block * 2 + y / block) % 3) {
    case 0: return across(x, 5, 6) && across(y, 5, 6);
    case 1: return across(x, 4, 8) && across(y, 6, 6);
    default: return across(x, 6, 6) && across(y, 4, 8);
  }
}

std::string Battle::room() const {
  const int middle = side_ / 2 / block * block;
  std::string text =
      fmt::format("entryPoints: [{{id: start, x: {0}, y: {0}}}]\nlayout: |\n", middle);
  for (int y = side_ - 1; y >= 0; --y) {
    text += "  ";
    for (int x = 0; x < side_; ++x) text += isWall(x, y) ? '#' : '.';
    text += '\n';
  }
  return text;
}

void Battle::start() {
  session.start(tool::Session::Opening::NEW_GAME);
  Context& driver = session.driver();
  driver.bus.publishes<SpawnEntity>();
  for (std::set<Tile> taken; std::ssize(taken) < enemies_;) {
    const auto anywhere = [&] { return driver.random.range(0, static_cast<float>(side_)); };
    const Tile tile = tileAt({anywhere(), anywhere()});
    if (isWall(tile.x, tile.y) || !taken.insert(tile).second) continue;
    const Name kind = kinds_[taken.size() % kinds_.size()];
    driver.bus.publish(SpawnEntity{driver.bus.mint(), kind, xy(tile).x, xy(tile).y});
  }
}

void Battle::tick() {
  static const std::array<Name, 4> legs{"right", "up", "left", "down"};
  Bus& bus = session.driver().bus;
  if (const Ticks now = session.kernel().ticks(); now % legTicks == 0) {
    bus.withdraw<ActionHeld>(legs[(now / legTicks + 3) % 4]);
    bus.retain(ActionHeld{legs[now / legTicks % 4]});
    bus.flush();
  }
  session.kernel().tick();
}

bool goesOn(tool::Session& session) {
  return session.driver().bus.exists(session.player()) &&
         std::ranges::all_of(session.kernel().plugins(), &kernel::RunningPlugin::running);
}

} // namespace kata::test
