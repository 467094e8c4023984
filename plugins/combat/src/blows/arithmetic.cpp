#include "blows/arithmetic.hpp"

#include <kata/format.hpp>

#include <algorithm>
#include <limits>

namespace kata::combat {
namespace {

double bounded(double amount) {
  return std::clamp<double>(amount, 0, std::numeric_limits<float>::max());
}

BlowSort sortOf(const DealDamage& blow) {
  return {blow.damageType, blow.via, blow.weapon};
}

} // namespace

Arithmetic::Arithmetic(Context& game, const Settings& settings, const Senses& senses,
                       const Difficulty& difficulty, Charges& charges)
    : game_(game), settings_(settings), senses_(senses), difficulty_(difficulty),
      charges_(charges) {
  game.bus.reads<BlowsWatched>();
  game.bus.publishes<BlowExplained>();
}

Verdict Arithmetic::judge(const DealDamage& blow) {
  watched_ = !game_.bus.all<BlowsWatched>().empty();
  steps_.clear();
  amount_ = blow.amount;
  if (watched_) {
    std::string& first = steps_.emplace_back(fmt::format("{:g}", amount_));
    for (const Name sort : {blow.damageType, blow.via, blow.weapon})
      if (sort) first += fmt::format(", {}", sort);
  }
  choose(blow.source, Stat::DAMAGE_DEALT, blow, dealt_);
  choose(blow.target, Stat::DAMAGE_TAKEN, blow, taken_);

  Verdict verdict;
  if (blow.amount > 0) { // no add turns a mere shove into a wound
    add(dealt_);
    multiply(dealt_);
    verdict.critical = rollCritical(blow);
    multiply(taken_);
    if (blow.target == senses_.player()) {
      multiply(difficulty_.level(), "difficulty");
      multiply(difficulty_.assist(), "assist");
    }
    if (amount_ > 0) add(taken_);
    for (const Modifiers* side : {&dealt_, &taken_})
      for (const HeldModifier& it : *side)
        if (!it.modifier->blocks) charges_.spend(it);
  }
  if (amount_ > 0 || blow.effect != Effect::NONE) verdict.blockedBy = block();
  verdict.amount = static_cast<float>(amount_);
  if (watched_)
    game_.bus.publish(
        BlowExplained{blow.target, blow.source, std::vector<Text>(steps_.begin(), steps_.end())});
  return verdict;
}

void Arithmetic::choose(Entity bearer, Stat stat, const DealDamage& blow, Modifiers& chosen) {
  chosen.clear();
  if (!bearer) return;
  senses_.gather(bearer, stat, sortOf(blow), chosen);
  for (HeldModifier& held : chosen) {
    const Modifier& it = *held.modifier;
    const char* why = charges_.areSpent(held)                            ? "has no charge left"
                      : !faces(it, blow)                                 ? "faces another way"
                      : it.chance < 1 && !game_.random.chance(it.chance) ? "did not come up"
                                                                         : nullptr;
    if (!why) continue;
    note(held, why);
    held.modifier = nullptr;
  }
  std::erase_if(chosen, [](const HeldModifier& it) { return !it.modifier; });
  keepStrongest(chosen);
}

/// A shot comes from where it pushes from, wherever its source now stands. A status comes from
/// within.
bool Arithmetic::faces(const Modifier& modifier, const DealDamage& blow) const {
  if (modifier.arc >= 360) return true;
  const auto target = senses_.position(blow.target);
  const auto source = senses_.position(blow.source);
  Vec2 from = isFinite(blow.push) ? -blow.push : Vec2{};
  if (from == Vec2{} && target && source) from = *source - *target;
  if (from == Vec2{} || blow.via == viaEffect) return false;
  if (modifier.stat == Stat::DAMAGE_DEALT) from = -from;
  return std::abs(std::remainder(angleOf(from) - modifier.angle, 360.0F)) <= modifier.arc / 2;
}

void Arithmetic::add(const Modifiers& modifiers) {
  for (const HeldModifier& it : modifiers) {
    if (it.modifier->add == 0) continue;
    amount_ += it.modifier->add;
    if (watched_) note(it, fmt::format("{:+g} = {:g}", it.modifier->add, amount_));
  }
  amount_ = bounded(amount_);
}

void Arithmetic::multiply(const Modifiers& modifiers) {
  for (const HeldModifier& it : modifiers) {
    if (it.modifier->factor == 1) continue;
    amount_ = bounded(amount_ * it.modifier->factor);
    if (watched_) note(it, fmt::format("×{:g} = {:g}", it.modifier->factor, amount_));
  }
}

void Arithmetic::multiply(float factor, const char* why) {
  if (factor == 1) return;
  amount_ = bounded(amount_ * factor);
  if (watched_) steps_.push_back(fmt::format("{}: ×{:g} = {:g}", why, factor, amount_));
}

/// A factor that is more than 1 only by chance is a critical hit too.
bool Arithmetic::rollCritical(const DealDamage& blow) {
  if (!blow.source) return false;
  const float chance =
      senses_.value(blow.source, Stat::CRITICAL_CHANCE, settings_.criticalChance, sortOf(blow));
  if (chance > 0 && game_.random.chance(chance)) {
    multiply(
        senses_.value(blow.source, Stat::CRITICAL_DAMAGE, settings_.criticalDamage, sortOf(blow)),
        "critical hit");
    return true;
  }
  return std::ranges::any_of(dealt_, [](const HeldModifier& it) {
    return it.modifier->chance < 1 && it.modifier->factor > 1;
  });
}

std::optional<Name> Arithmetic::block() {
  for (const Modifiers* side : {&dealt_, &taken_}) {
    for (const HeldModifier& it : *side) {
      if (!it.modifier->blocks) continue;
      charges_.spend(it);
      note(it, "blocks it");
      return it.modifier->tag;
    }
  }
  return std::nullopt;
}

void Arithmetic::note(const HeldModifier& held, std::string_view what) {
  if (watched_)
    steps_.push_back(fmt::format("{}'s {} ({}): {}",
                                 held.modifier->stat == Stat::DAMAGE_DEALT ? "dealer" : "target",
                                 held.modifier->tag, held.publisher, what));
}

} // namespace kata::combat
