// Whatever statuses, modifiers and triggers are written, health stays sound and a run repeats.

#include "pit.hpp"

#include <kata/random.hpp>

#include <fmt/format.h>

#include <set>

namespace kata::test {
namespace {

constexpr int statusCount = 4;
constexpr int itemCount = 4;

/// Writes rules at random, with numbers out to the limits of what content may hold.
class Scribe {
public:
  explicit Scribe(int seed) : random_{seed} {}

  std::map<std::string, std::string> files() {
    std::string effects = "effects:\n";
    for (int i = 0; i < statusCount; ++i)
      effects += fmt::format("- {{id: s{}, {} seconds: {}, damage: {}, interval: 0.1, maxStacks: "
                             "{}, refresh: {}, {}}}\n",
                             i, pick({"", "", "base: freeze,", "base: burn,"}),
                             pick({"0.01", "0.5", "3"}), pick({"0", "1", "1000000"}),
                             pick({"1", "3", "1000"}), pick({"renew", "extend", "keep"}), traits());
    std::map<std::string, std::string> all{
        {"effects/test.yaml", effects},
        {"creatures/test.yaml", fmt::format("creatures:\n- {{id: odd, base: rat, health: 60, {}}}\n"
                                            "- {{id: pal, image: images/rat.atlas, hostile: false, "
                                            "behaviours: [{{use: shoot}}, {{use: chase}}], {},\n"
                                            "   phases: {{below: 0.5, {}}}}}\n",
                                            traits(), traits(), traits())}};
    for (int i = 0; i < itemCount; ++i)
      all[fmt::format("items/i{}.yaml", i)] = treasure(fmt::format("i{}", i), "{" + traits() + "}");
    return all;
  }

private:
  std::string pick(std::initializer_list<const char*> choices) {
    return choices.begin()[random_.below(static_cast<int>(choices.size()))];
  }

  std::string status() { return fmt::format("s{}", random_.below(statusCount)); }

  std::string modifier() {
    const std::string change = pick(
        {"factor: 0", "factor: 0.5", "factor: 1000", "add: -1000000", "add: 3", "add: 1000000"});
    if (random_.chance(0.4F))
      return fmt::format(
          "{{stat: {}, {}}}",
          pick({"max_health", "max_health", "move_speed", "critical_chance", "critical_damage",
                "attack_speed", "reach", "piercing", "bounces", "dash_count"}),
          change);
    const std::string stat = pick({"damage_dealt", "damage_taken"});
    return fmt::format(
        "{{stat: {}, {}, {}}}", stat, change,
        pick({"group: g", "chance: 0.5", "blocks: true, charges: 1", "via: attack", "charges: 2"}));
  }

  std::string event() {
    const std::string who = pick({"$self", "$other", "$player"});
    const std::string amount = pick({"1", "$lost * 1e30", "$lost / 0", "-$amount", "$self.health",
                                     "$other.maxHealth * $stacks"});
    switch (random_.below(7)) {
      case 0:
        return fmt::format("{{dealDamage: {{target: {}, source: $self, amount: {}, effect: {}}}}}",
                           who, amount, status());
      case 1: return fmt::format("{{heal: {{target: {}, amount: {}}}}}", who, amount);
      case 2:
        return fmt::format("{{applyEffect: {{target: {}, effect: {}, stacks: {}}}}}", who, status(),
                           amount);
      case 3: return fmt::format("{{setHealth: {{target: {}, health: {}}}}}", who, amount);
      case 4: return fmt::format("{{setMaxHealth: {{target: {}, maxHealth: {}}}}}", who, amount);
      case 5: return fmt::format("{{removeEffect: {{target: {}, effect: {}}}}}", who, status());
      default: return fmt::format("{{hitArea: {{x: $x, y: $y, radius: 4, amount: {}}}}}", amount);
    }
  }

  std::string trigger() {
    const std::string on = pick({"hit", "hurt", "kill"});
    const std::string limit =
        pick({"chance: 0.5", "cooldown: 0.1", "when: $lost > 2", "chance: 1"});
    const std::string first = event();
    return fmt::format("{{on: {}, {}, publish: [{}, {}]}}", on, limit, first, event());
  }

  std::string traits() {
    const std::array parts{modifier(), modifier(), trigger(), trigger(),
                           random_.chance(0.3F) ? status() : ""};
    return fmt::format("modifiers: [{}, {}], triggers: [{}, {}], immune: [{}]", parts[0], parts[1],
                       parts[2], parts[3], parts[4]);
  }

  Random random_;
};

void meddle(TestGame& game, Random& random) {
  const auto fighters = game.all<Fighter>();
  const auto anyone = [&] {
    return fighters[random.below(static_cast<int>(fighters.size()))].entity;
  };
  const Name item = fmt::format("i{}", random.below(itemCount));
  const auto effect = named<Effect>(fmt::format("s{}", random.below(statusCount)));
  switch (random.below(10)) {
    case 0: return game.publish(GiveItem{item, 1 + random.below(40)});
    case 1: return game.publish(TakeItem{item, 30});
    case 2:
      return game.publish(
          ApplyEffect{.target = anyone(), .effect = effect, .source = anyone(), .stacks = 2});
    case 3: game.spawn(random.chance(0.7F) ? "odd" : "pal", {random.range(2, 9), 4}); return;
    case 4: return game.press(random.chance(0.5F) ? "attack" : "dash");
    case 5: return game.health(game.player()) > 0 ? void() : game.publish(RestartRoom{});
    default:
      return game.publish(DealDamage{
          .target = anyone(), .amount = random.range(0, 12), .source = anyone(), .via = "attack"});
  }
}

/// Returns the state's hash as it goes. With `reloading`, the plugins are replaced half way.
std::vector<std::string> play(int seed, bool reloading) {
  TestSetup setup = pit(Scribe(seed).files());
  setup.seed = seed;
  TestGame game(setup);
  game.tick();
  Random random{-seed};
  std::vector<std::string> hashes;
  for (int tick = 1; tick <= 240; ++tick) {
    meddle(game, random);
    game.tick();
    for (const UpdateHealth& it : game.all<UpdateHealth>()) {
      const float most = game.get<UpdateMaxHealth>(it.entity)->maxHealth;
      EXPECT_TRUE(std::isfinite(most) && most > 0 && it.health >= 0 && it.health <= most)
          << it.health << " of " << most;
    }
    if (tick % 40 == 0) hashes.push_back(game.stateHash());
    if (tick == 100 && reloading)
      for (const char* plugin : {"combat", "items", "enemies", "creatures"}) game.reload(plugin);
  }

  std::set<Entity> dead;
  for (const EntityDied& death : game.seen<EntityDied>())
    EXPECT_TRUE(dead.insert(death.entity).second) << "a second death";
  std::set<Entity> emptied;
  for (const UpdateHealth& it : game.seen<UpdateHealth>()) {
    if (it.health == 0) emptied.insert(it.entity);
    EXPECT_TRUE(it.health == 0 || !emptied.contains(it.entity)) << "the dead have risen";
  }
  EXPECT_EQ(emptied, dead);
  EXPECT_FALSE(game.seen<DamageTaken>().empty());
  EXPECT_TRUE(game.seen<PluginStopped>().empty()) << game.problems();
  return hashes;
}

TEST(RandomRules, KeepHealthSoundAndRepeatExactly) {
  const char* wanted = std::getenv("KATA_SEEDS");
  const int seeds = wanted ? std::stoi(wanted) : 12;
  for (int seed = 1; seed <= seeds && !HasFailure(); ++seed) {
    SCOPED_TRACE(fmt::format("seed {}", seed));
    const auto first = play(seed, false);
    EXPECT_EQ(play(seed, false), first);
    EXPECT_EQ(play(seed, true), first) << "after a reload";
  }
}

} // namespace
} // namespace kata::test
