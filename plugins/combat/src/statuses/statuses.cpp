#include "statuses/statuses.hpp"

#include "blows/feedback.hpp"

#include <kata/events/drawing.hpp>
#include <kata/format.hpp>

namespace kata::combat {
namespace {

bool hasArt(const StatusIcon& art) {
  return art.image || art.animation;
}

Timer timeAfter(const Status& status, const ApplyEffect& request, Timer before, bool begins,
                Ticks now) {
  if (status.permanent && request.seconds == 0) return {};
  if (!begins && (status.refresh == Refresh::KEEP || before.until == 0)) return before;
  const Ticks more =
      std::max<Ticks>(toTicks(request.seconds > 0 ? request.seconds : status.seconds), 1);
  if (!begins && status.refresh == Refresh::EXTEND)
    return {now, std::min(before.until + more, now + toTicks(Status::longest))};
  return before.until > now + more ? before : Timer{now, now + more};
}

} // namespace

Statuses::Statuses(Context& game, const Settings& settings, const Health& health,
                   const Charges& charges)
    : game_(game), bus_(game.bus), settings_(settings), health_(health), charges_(charges),
      traits_(ActiveTraits::of(game)) {
  game.memory.transient("now", now_);
  game.memory.transient("afflicted", afflicted_);
}

template <class Test>
void Statuses::liftWhere(Entity entity, Test ends) {
  const auto found = afflicted_.find(entity);
  if (found == afflicted_.end()) return;
  std::erase_if(found->second, [&](const auto& entry) {
    const Status* status = find(entry.first);
    if (status && status->id == entry.first && !ends(*status, entry.second)) return false;
    lift(entity, entry.first);
    return true;
  });
}

void Statuses::resume() {
  for (auto& [entity, ailments] : afflicted_) {
    liftWhere(entity, [](const Status&, const Ailment&) { return false; });
    for (auto& [id, ailment] : ailments) {
      ailment.stacks = std::min(ailment.stacks, find(id)->maxStacks);
      show(entity, *find(id), ailment);
    }
  }
}

bool Statuses::isImmune(Entity entity, const Status& status) const {
  return std::ranges::any_of(bus_.all<Immunity>(entity),
                             [&](const Immunity& it) { return status.isA(it.effect); });
}

void Statuses::apply(const ApplyEffect& request) {
  if (request.effect == Effect::NONE || !health_.alive(request.target)) return;
  if (!std::isfinite(request.seconds) || request.seconds < 0 || request.stacks < 1) return;
  const Status* status = files_.find(request.effect);
  if (!status) {
    const std::string_view name = enumName(request.effect);
    return game_.log.warning(
        fmt::format("there is no effect '{}': {}", name, suggest(name, files_.ids())));
  }
  if (isImmune(request.target, *status)) return;

  // A refresh keeps the rhythm: restarting it would let a stream of fire do no harm at all.
  const Ailment fresh{.nextHurt = now_ + toTicks(status->interval)};
  const auto [entry, begins] = afflicted_[request.target].emplace(status->id, fresh);
  Ailment& ailment = entry->second;
  ailment.source = request.source;
  ailment.stacks += std::min(request.stacks, status->maxStacks - ailment.stacks);
  ailment.time = timeAfter(*status, request, ailment.time, begins, now_);
  if (begins)
    playSound(bus_, status->sound, request.target);
  else
    traits_.renew(request.target, status->traitsName);
  show(request.target, *status, ailment);
}

void Statuses::remove(const RemoveEffect& request) {
  liftWhere(request.target,
            [&](const Status& status, const Ailment&) { return status.isA(request.effect); });
}

/// A status that makes its bearer immune to its own sort is only kept from being renewed.
void Statuses::immunise(const Immunity& immunity) {
  liftWhere(immunity.entity, [&](const Status& status, const Ailment&) {
    return status.isA(immunity.effect) && !List<Effect>(status.immune).contains(immunity.effect);
  });
}

void Statuses::show(Entity entity, const Status& status, const Ailment& ailment) {
  const auto& [look, icon] = std::tie(status.look, status.icon);
  traits_.grant(entity, status.traitsName, ailment.stacks);
  bus_.retain(StatusEffect{.entity = entity,
                           .tag = status.id,
                           .effect = status.chain.back(),
                           .stacks = ailment.stacks,
                           .time = ailment.time,
                           .image = icon.image ? icon.image : settings_.image,
                           .icon = hasArt(icon) ? icon.animation : settings_.statuses.icon,
                           .tint = hasArt(icon) ? Color{} : status.color,
                           .bases = {status.chain.data() + 1, status.chain.size() - 1},
                           .name = status.name});
  bus_.retain(Sprite{.entity = entity,
                     .tag = status.id,
                     .image = look.image ? look.image : settings_.image,
                     .animation = hasArt(look) ? look.animation : settings_.statuses.animation,
                     .lift = look.lift,
                     .tint = hasArt(look) ? Color{} : status.color,
                     .luminous = true,
                     .depth = 0.1F});
  if (look.glow.a > 0)
    bus_.retain(
        Light{.entity = entity, .tag = status.id, .radius = look.glowRadius, .color = look.glow});
}

void Statuses::lift(Entity entity, Name id) {
  traits_.grant(entity, "effect." + id.str(), 0);
  bus_.withdraw<StatusEffect>(entity, id);
  bus_.withdraw<Sprite>(entity, id);
  bus_.withdraw<Light>(entity, id);
}

bool Statuses::isSpent(Entity entity, const Status& status) const {
  const std::vector<Name> tags = traits_.chargedTags(status.traitsName);
  return !tags.empty() && std::ranges::all_of(tags, [&](Name tag) {
    const Modifier* modifier = bus_.get<Modifier>(entity, tag);
    return modifier && charges_.areSpent({modifier, game_.id});
  });
}

void Statuses::tick(Ticks now) {
  now_ = now;
  for (auto& [entity, ailments] : afflicted_) {
    for (auto& [id, ailment] : ailments) {
      const Status& status = *find(id);
      if (status.damage <= 0 || now_ < ailment.nextHurt) continue;
      bus_.publish(DealDamage{.target = entity,
                              .amount = status.damage * static_cast<float>(ailment.stacks),
                              .source = ailment.source,
                              .damageType = status.damageType,
                              .via = viaEffect});
      ailment.nextHurt = now_ + toTicks(status.interval);
    }
  }
  for (const auto& entry : afflicted_)
    liftWhere(entry.first, [&](const Status& status, const Ailment& ailment) {
      return (ailment.time.until > 0 && ailment.time.done(now_)) || isSpent(entry.first, status);
    });
  std::erase_if(afflicted_, [](const auto& entry) { return entry.second.empty(); });
}

void Statuses::end(Entity entity) {
  liftWhere(entity, [](const Status&, const Ailment&) { return true; });
  afflicted_.erase(entity);
}

void Statuses::endAll() {
  while (!afflicted_.empty()) end(afflicted_.begin()->first);
}

} // namespace kata::combat
