#include "console/explanations.hpp"

#include <kata/detail/scalars.hpp>
#include <kata/events/combat.hpp>
#include <kata/events/player.hpp>
#include <kata/events/spawning.hpp>
#include <kata/events/waits.hpp>
#include <kata/format.hpp>
#include <kata/providers.hpp>

#include <set>
#include <sstream>

namespace kata::devtools {

Explanations::Explanations(Context& game, Transcript& out)
    : bus_(game.bus), out_(out), stats_(game.bus) {
  game.memory.transient("blows", blows_);
  bus_.publishes<BlowsWatched, ExplainWaits>();
  bus_.reads<Player, EntityKind, PluginInfo>();
  bus_.on<BlowExplained>([this](const BlowExplained& e) {
    if (!blows_) return;
    out_.print(fmt::format("{} strikes {}: {}", nameOf(e.source), nameOf(e.target),
                           e.steps.empty() ? Text() : e.steps[0]));
    for (std::size_t i = 1; i < e.steps.size(); ++i)
      out_.print(fmt::format("  {}", e.steps[i]), Tone::FAINT);
  });
  bus_.on<WaitExplained>([this](const WaitExplained& e) {
    if (waitsDue_ == 0) return;
    anyWaits_ = true;
    out_.print(e.what.str());
    out_.print(fmt::format("  {}", e.reason), Tone::FAINT);
  });
  bus_.on<Settle>([this](const Settle&) {
    if (waitsDue_ == 0) return;
    --waitsDue_;
    if (waitsDue_ == 0 && !anyWaits_) out_.print("no trigger or door waits");
  });
}

void Explanations::waits() {
  waitsDue_ = 2;
  anyWaits_ = false;
  bus_.publish(ExplainWaits{});
}

void Explanations::toggleBlows() {
  blows_ = !blows_;
  if (blows_)
    bus_.retain(BlowsWatched{});
  else
    bus_.withdraw<BlowsWatched>();
  out_.print(blows_ ? "each blow will be explained here" : "blows are no longer explained",
             Tone::FAINT);
}

std::string Explanations::nameOf(Entity entity) const {
  const auto* kind = bus_.get<EntityKind>(entity);
  if (!entity) return "nobody";
  return kind ? fmt::format("{} {}", kind->kind, entity) : fmt::to_string(entity);
}

void Explanations::stats(std::string_view words) {
  std::string who = "$player";
  std::string stat;
  std::string number;
  std::istringstream{std::string(words)} >> who >> stat >> number;
  Entity entity;
  if (const auto* player = bus_.all<Player>().first(); player && who == "$player")
    entity = player->entity;
  else if (!detail::parseScalar(who, typeOf<Entity>(), &entity) || !bus_.exists(entity))
    return out_.error(fmt::format("there is no entity '{}'", who),
                      "write $player, or a number that `/state entityKind` lists");
  float base = 0;
  if (!number.empty() && !detail::parseScalar(number, typeOf<float>(), &base))
    return out_.error(fmt::format("'{}' is no number", number), "write the stat's base, as in 4.5");

  if (!stat.empty()) {
    const std::vector<std::string> known = providedNames(bus_, "stats");
    const auto isIt = [&](const std::string& it) { return named<Stat>(it) == named<Stat>(stat); };
    if (std::ranges::none_of(known, isIt))
      return out_.error(fmt::format("there is no stat '{}'", stat), suggest(stat, known));
    return explain(entity, named<Stat>(stat), number.empty() ? std::nullopt : std::optional(base));
  }
  std::set<std::string> changed;
  for (const Modifier& it : bus_.all<Modifier>(entity)) changed.emplace(enumName(it.stat));
  if (changed.empty()) out_.print(fmt::format("{} has no modifiers", nameOf(entity)));
  for (const std::string& each : changed) explain(entity, named<Stat>(each), std::nullopt);
}

void Explanations::explain(Entity entity, Stat stat, std::optional<float> base) {
  std::vector<HeldModifier> counted;
  stats_.gather(entity, stat, {}, counted);
  std::erase_if(counted, [](const HeldModifier& it) { return !isUnconditional(*it.modifier); });
  keepStrongest(counted);
  float adds = 0;
  for (const HeldModifier& it : counted) adds += it.modifier->add;

  // A blow's target multiplies before it adds.
  const std::string from = base ? fmt::format("{:g}", *base) : "base";
  const float factor = stats_.factor(entity, stat);
  const bool taken = stat == Stat::DAMAGE_TAKEN;
  std::string line = taken
                         ? fmt::format("{} = {} ×{:g} {:+g}", enumName(stat), from, factor, adds)
                         : fmt::format("{} = ({} {:+g}) ×{:g}", enumName(stat), from, adds, factor);
  if (base)
    line += fmt::format(" = {:g}", taken ? std::max(*base * factor + adds, 0.0F)
                                         : stats_.value(entity, stat, *base));
  out_.print(line);

  const auto all = bus_.all<Modifier>(entity);
  for (std::size_t i = 0; i < all.size(); ++i) {
    const Modifier& it = all[i];
    if (it.stat != stat) continue;
    const bool counts = std::ranges::any_of(counted, [&](const HeldModifier& one) {
      return one.modifier->tag == it.tag && one.publisher == all.publisher(i);
    });
    const bool always = isUnconditional(it) && !it.damageType && !it.via && !it.weapon;
    out_.print(fmt::format("  {} ({}): {}{}", it.tag, all.publisher(i), summaryOf(it),
                           counts   ? ""
                           : always ? "; another of its group is stronger"
                                    : "; not always, so not counted above"),
               Tone::FAINT);
  }
}

} // namespace kata::devtools
