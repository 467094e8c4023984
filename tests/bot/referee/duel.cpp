#include "duel.hpp"

#include "session/session.hpp"

#include <bosses/events.hpp>
#include <cerberus/events.hpp>
#include <kata/events/combat.hpp>
#include <kata/events/hud.hpp>
#include <kata/events/physics.hpp>
#include <kata/events/player.hpp>
#include <kata/events/rooms.hpp>
#include <kata/format.hpp>
#include <kata/grid.hpp>

#include <fmt/ranges.h>

#include <boost/describe/enum_to_string.hpp>

#include <sstream>

namespace kata::bot {
namespace {

constexpr float longestFight = 300;

std::string botSettings(const std::string& style, const std::string& weapon) {
  return fmt::format("bot: {{style: {}, weapon: {}, reactionTime: 0.25, stuckAfter: 900}}", style,
                     weapon);
}

std::string settingsOf(const Bout& bout) {
  std::string items = bout.boss.items;
  for (int tier = 0; tier < bout.boss.tier; ++tier) items += ", " + bout.weapon + "Upgrade";
  return fmt::format("{{{}, player: {{startItems: [{}], weapons: {{{}: {{granted: true}}}}}}}}",
                     botSettings(bout.style, bout.weapon), items, bout.weapon);
}

class Umpire {
public:
  explicit Umpire(const Bout& bout) : bout_(bout) {
    load(session_, {.seed = bout.seed, .settings = settingsOf(bout), .room = bout.boss.room},
         terminal_);
    bus().reads<CurrentRoom, BossBar, RoomHold, RoomGrid, ControlLock>();
    bus().publishes<SetHealth, MoveEntity>();
    session_.on<DamageTaken>([this](const DamageTaken& e, Origin) {
      if (e.entity != session_.player()) return;
      result_.damage += e.lost;
      dead_ = dead_ || e.killed;
    });
    session_.on<kata::bosses::DemonStateChanged>(
        [this](const kata::bosses::DemonStateChanged& e, Origin) {
          result_.attacks.insert(boost::describe::enum_to_string(e.state, ""));
        });
    note<kata::bosses::ChangeBreathAttack>();
    note<CerberusMistEntered>();
    note<AttackStart>();
    note<CerberusProjectileSpawned>();
    note<EnragePhaseStarted>();
  }

  Duel run() {
    session_.start(tool::Session::Opening::NEW_GAME);
    while (bus().all<BossBar>().empty() && !over()) {
      if (bout_.boss.afterWaves)
        for (const RoomHold& hold : bus().all<RoomHold>()) bus().publish(SetHealth{hold.entity, 0});
      session_.kernel().tick();
    }
    if (bout_.tile) placeHero(*bout_.tile);
    Ticks fought = 0;
    for (; !over(); fought += bus().all<ControlLock>().empty() ? 1 : 0) session_.kernel().tick();
    result_.won = !dead_ && cleared();
    result_.seconds = toSeconds(fought);
    result_.problems = terminal_.str();
    return result_;
  }

private:
  Bus& bus() { return session_.driver().bus; }
  bool cleared() {
    const auto* room = bus().all<CurrentRoom>().first();
    return room && room->cleared;
  }
  bool over() { return dead_ || cleared() || session_.kernel().ticks() > toTicks(longestFight); }

  template <Event E>
  void note() {
    session_.on<E>([this](const E&, Origin) { result_.attacks.emplace(identityOf<E>.name); });
  }

  void placeHero(float share) {
    const Grid grid(bus().all<RoomGrid>().first());
    std::vector<Vec2> floor;
    for (int y = 0; y < grid.height(); ++y)
      for (int x = 0; x < grid.width(); ++x)
        if (!grid.isWall(Tile{x, y})) floor.push_back(xy(Tile{x, y}));
    const Vec2 at =
        floor.at(static_cast<std::size_t>(share * static_cast<float>(floor.size() - 1)));
    bus().publish(MoveEntity{session_.player(), at.x, at.y});
  }

  const Bout& bout_;
  std::ostringstream terminal_;
  Duel result_;
  bool dead_ = false;
  tool::Session session_{terminal_};
};

std::string times(int count, const std::string& item) {
  return fmt::to_string(fmt::join(std::vector(count, item), ", "));
}

std::string supplies(int seeds, int healthPotions, int shieldPotions) {
  std::string list = "areaSpell, strengthPotion, " + times(healthPotions, "healthPotion");
  if (seeds > 0) list += ", " + times(seeds, "pomegranateSeed");
  if (shieldPotions > 0) list += ", " + times(shieldPotions, "shieldPotion");
  return list;
}

} // namespace

const std::vector<Boss>& bosses() {
  static const std::vector<Boss> all{
      {"menoetes", "kennels4", true, 1, supplies(0, 2, 0)},
      {"cerberus", "kennelsLair", false, 1, supplies(1, 3, 1)},
      {"lamia", "ossuary4", true, 2, supplies(1, 3, 1) + ", houndsCollar"},
      {"coven", "ossuaryCoven", false, 2, supplies(1, 4, 2) + ", houndsCollar, freezeBomb"},
      {"campe", "abyss4", true, 3, supplies(4, 4, 1) + ", houndsCollar, covenSeal"},
      {"demon", "abyssThrone", false, 3,
       supplies(4, 5, 3) + ", houndsCollar, covenSeal, freezeBomb"}};
  return all;
}

const std::vector<std::string>& weapons() {
  static const std::vector<std::string> all{"sword", "knife", "bow", "spear", "hammer"};
  return all;
}

Duel fight(const Bout& bout) {
  return Umpire(bout).run();
}

Playthrough playWith(const std::string& style, const std::string& weapon, std::uint64_t seed,
                     const std::string& difficulty) {
  return play({.seed = seed,
               .settings = fmt::format("{{{}, player: {{weapons: {{{}: {{granted: true}}}}}},"
                                       " combat: {{difficulty: {{standard: {}}}}}}}",
                                       botSettings(style, weapon), weapon, difficulty)});
}

} // namespace kata::bot
