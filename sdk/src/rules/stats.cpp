#include <kata/stats.hpp>

#include <kata/format.hpp>

#include <fmt/ranges.h>

#include <algorithm>
#include <limits>
#include <tuple>

namespace kata {
namespace {

bool isFor(const Modifier& it, const BlowSort& sort) {
  return (!it.damageType || it.damageType == sort.damageType) && (!it.via || it.via == sort.via) &&
         (!it.weapon || it.weapon == sort.weapon);
}

auto strengthOf(const Modifier& it) {
  const float ratio =
      it.factor > 0 ? std::max(it.factor, 1 / it.factor) : std::numeric_limits<float>::infinity();
  return std::tuple(it.blocks, ratio, std::abs(it.add));
}

float bounded(double value) {
  return static_cast<float>(std::clamp<double>(value, 0, std::numeric_limits<float>::max()));
}

float productOf(std::span<const HeldModifier> modifiers) {
  float product = 1;
  for (const HeldModifier& it : modifiers)
    product = bounded(static_cast<double>(product) * it.modifier->factor);
  return product;
}

} // namespace

Stats::Stats(Bus& bus) : bus_(bus) {
  bus.reads<StatusEffect, Modifier>();
}

bool Stats::suffers(Entity entity, Effect effect) const {
  if (round_ != bus_.round()) {
    round_ = bus_.round();
    anyEffects_ = !bus_.all<StatusEffect>().empty();
  }
  return anyEffects_ && std::ranges::any_of(bus_.all<StatusEffect>(entity), [&](const auto& it) {
           return it.effect == effect || it.bases.contains(effect) ||
                  (it.tag.id() != static_cast<KataName>(it.effect) &&
                   named<Effect>(it.tag.text()) == effect);
         });
}

void Stats::gather(Entity entity, Stat stat, const BlowSort& sort,
                   std::vector<HeldModifier>& found) const {
  found.clear();
  const auto all = bus_.all<Modifier>(entity);
  for (std::size_t i = 0; i < all.size(); ++i)
    if (const Modifier& it = all[i];
        it.stat == stat && isFor(it, sort) && std::isfinite(it.factor) && std::isfinite(it.add))
      found.push_back({&it, all.publisher(i)});
  std::ranges::sort(
      found, {}, [](const HeldModifier& it) { return std::pair(it.modifier->tag, it.publisher); });
}

std::span<const HeldModifier> Stats::unconditional(Entity entity, Stat stat,
                                                   const BlowSort& sort) const {
  gather(entity, stat, sort, found_);
  std::erase_if(found_, [](const HeldModifier& it) { return !isUnconditional(*it.modifier); });
  keepStrongest(found_);
  return found_;
}

float Stats::factor(Entity entity, Stat stat, const BlowSort& sort) const {
  return productOf(unconditional(entity, stat, sort));
}

float Stats::value(Entity entity, Stat stat, float base, const BlowSort& sort) const {
  const auto modifiers = unconditional(entity, stat, sort);
  double sum = std::isfinite(base) ? base : 0;
  for (const HeldModifier& it : modifiers) sum += it.modifier->add;
  return bounded(sum * productOf(modifiers));
}

int Stats::count(Entity entity, Stat stat, int base, int most, const BlowSort& sort) const {
  const float exact = value(entity, stat, static_cast<float>(base), sort);
  return static_cast<int>(std::lround(std::min(exact, static_cast<float>(most))));
}

bool isUnconditional(const Modifier& modifier) {
  return modifier.chance >= 1 && !modifier.blocks && modifier.charges == 0 && modifier.arc >= 360;
}

void keepStrongest(std::vector<HeldModifier>& modifiers) {
  for (HeldModifier& one : modifiers) {
    if (!one.modifier || !one.modifier->group) continue;
    for (HeldModifier& other : modifiers) {
      if (&other == &one || !other.modifier || other.modifier->group != one.modifier->group)
        continue;
      const bool yields = strengthOf(*other.modifier) > strengthOf(*one.modifier);
      (yields ? one : other).modifier = nullptr;
      if (yields) break;
    }
  }
  std::erase_if(modifiers, [](const HeldModifier& it) { return !it.modifier; });
}

std::string summaryOf(const Modifier& it) {
  std::vector<std::string> parts;
  if (it.blocks) parts.emplace_back("blocks");
  if (it.add != 0) parts.push_back(fmt::format("{:+g}", it.add));
  if (it.factor != 1 || parts.empty()) parts.push_back(fmt::format("×{:g}", it.factor));
  if (it.chance < 1) parts.push_back(fmt::format("{:g}% of blows", it.chance * 100));
  if (it.charges > 0) parts.push_back(fmt::format("charges {}", it.charges));
  if (it.arc < 360) parts.push_back(fmt::format("within {:g} degrees", it.arc));
  for (const Name only : {it.damageType, it.via, it.weapon})
    if (only) parts.push_back(fmt::format("only {}", only));
  if (it.group) parts.push_back(fmt::format("group {}", it.group));
  return fmt::to_string(fmt::join(parts, ", "));
}

} // namespace kata
