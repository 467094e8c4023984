#include "hero.hpp"

#include "actions.hpp"
#include "attacks.hpp"
#include "looks.hpp"
#include "offers.hpp"

#include <kata/events/camera.hpp>
#include <kata/events/flourishes.hpp>
#include <kata/events/hud.hpp>
#include <kata/events/physics.hpp>
#include <kata/events/sound.hpp>
#include <player/events.hpp>

namespace kata::player {
namespace {

const Name kind("player");
const Name layer("player");

} // namespace

Hero::Hero(Context& game, const Settings& settings, Progress& progress)
    : bus_(game.bus), settings_(settings), senses_(game.bus), arms_(game, settings, progress) {
  game.memory.transient("hero", state_);
}

void Hero::spawn(const SpawnEntity& request) {
  const Entity entity = request.entity;
  if (request.kind != kind || entity == state_.entity || !isFinite(xy(request))) return;
  if (!bus_.adopt(entity)) return;
  if (state_.entity) bus_.remove(state_.entity); // there is only ever one
  state_ = {.entity = entity};

  const Look& look = settings_.look;
  bus_.retain(Player{entity});
  bus_.retain(EntityKind{entity, kind});
  bus_.retain(Fighter{entity, settings_.faction, settings_.health, settings_.radius});
  retainBody(xy(request));
  bus_.retain(CameraFocus{.entity = entity, .seconds = look.cameraTime});
  bus_.retain(Light{
      .entity = entity, .radius = look.lightRadius, .color = look.light, .flicker = look.flicker});
}

void Hero::forget(Entity entity) {
  if (entity == state_.entity) state_ = {};
}

bool Hero::able() const {
  return living() && bus_.all<ControlLock>().empty() && !frozen();
}

void Hero::press(Name action) {
  if (!living() || !bus_.all<Pause>().empty() || frozen()) return;
  if (action == actions::interact) state_.interacting = true;
  if (action == actions::dash || action == actions::attack || action == actions::heavyAttack) {
    state_.buffered = action;
    state_.bufferedUntil = state_.now + 1 + toTicks(settings_.inputBuffer);
  }
  if (action == actions::attack || action == actions::heavyAttack) state_.repeating = action;
  if (action == actions::nextWeapon) arms_.equipNext(state_.entity);
  for (const Weapon& each : settings_.armoury)
    if (action == each.action) equip(each.id);
}

void Hero::resume() {
  if (state_.swing && !settings_.weapon(state_.swing->weapon)) state_.swing.reset();
  for (const HudSlot& slot : bus_.all<HudSlot>(state_.entity))
    if (slot.tag != slot.action && !settings_.weapon(slot.tag))
      bus_.withdraw<HudSlot>(state_.entity, slot.tag);
}

int Hero::dashCount() const {
  constexpr int most = 9;
  return senses_.count(state_.entity, Stat::DASH_COUNT, settings_.dash.count, most);
}

void Hero::beginDashCooldown() {
  state_.dashCooldown.start(
      state_.now, senses_.value(state_.entity, Stat::DASH_COOLDOWN, settings_.dash.cooldown));
}

void Hero::think(Vec2 held) {
  const auto at = senses_.position(state_.entity);
  if (!living() || !at) return;
  if (!frozen()) ++state_.now;
  if (state_.dashesSpent > 0 && state_.dashCooldown.done(state_.now)) {
    --state_.dashesSpent;
    if (state_.dashesSpent > 0) beginDashCooldown();
  }
  if (able()) {
    state_.walk = length(held) > 1 ? normalized(held) : held;
    act(*at);
    tread();
  } else {
    interrupt();
  }

  const Vec2 wanted = velocity();
  bus_.retain(Velocity{state_.entity, wanted.x, wanted.y});
  retainBody(*at);
  if (state_.invulnerable.running(state_.now))
    bus_.retain(Invulnerable{state_.entity, actions::dash});
  else
    bus_.withdraw<Invulnerable>(state_.entity, actions::dash);
}

void Hero::act(Vec2 at) {
  if (state_.interacting)
    if (const Offer* offer = bestOffer(bus_, senses_, state_.entity))
      bus_.publish(Interact{offer->entity, offer->tag, state_.entity});
  if (state_.dash.running(state_.now)) return;
  if (state_.dashesSpent < dashCount() && takeBuffered(actions::dash)) {
    dash(at);
    return;
  }

  auto& swing = state_.swing;
  if (swing && swing->struck && swing->recovery.done(state_.now)) swing.reset();
  if (!swing) {
    turn();
    if (takeBuffered(actions::attack)) beginSwing(false);
    if (takeBuffered(actions::heavyAttack)) beginSwing(true);
    if (!swing && state_.repeating) beginSwing(state_.repeating == actions::heavyAttack);
  }
  if (swing && !swing->struck) continueSwing(*swing, at);
}

std::optional<Aim> Hero::aim() const {
  const Aim* aim = bus_.get<Aim>();
  return aim && std::isfinite(aim->angle) ? std::optional(*aim) : std::nullopt;
}

/// Nobody lets go of two keys in the same tick, so the one that lingers does not turn the hero.
void Hero::turn() {
  if (const auto aimed = aim()) {
    state_.facing = fromAngle(aimed->angle);
    return;
  }
  const Vec2 walk = state_.walk;
  if (walk.x != 0 && walk.y != 0)
    state_.diagonal.start(state_.now, settings_.diagonalGrace + tickSeconds);
  else if (state_.diagonal.running(state_.now) && dot(walk, state_.facing) > 0)
    return;
  state_.facing = normalized(walk, state_.facing);
}

bool Hero::takeBuffered(Name action) {
  if (state_.buffered != action || state_.now > state_.bufferedUntil) return false;
  state_.buffered = {};
  return true;
}

void Hero::dash(Vec2 at) {
  const Dash& dash = settings_.dash;
  state_.swing.reset();
  state_.facing = normalized(state_.walk, state_.facing);
  state_.dash.start(state_.now, dash.seconds);
  if (state_.dashesSpent++ == 0) beginDashCooldown();
  state_.invulnerable.start(state_.now, dash.invulnerable);
  bus_.publish(PlayerDashed{state_.entity, state_.facing});
  play(settings_.sounds.dash);
  bus_.publish(PlayAnimation{.image = dash.dustImage,
                             .animation = dash.dust,
                             .x = at.x,
                             .y = at.y,
                             .seconds = dash.dustTime,
                             .flip = facesLeft(state_.facing),
                             .luminous = false,
                             .layer = Layer::STANDING});
}

void Hero::beginSwing(bool heavy) {
  Swing swing{.weapon = arms_.inHand(), .heavy = heavy};
  if (!swing.weapon) return;
  const Attack& attack = attackOf(settings_, swing);
  const auto modified = [&](Stat stat, float base, float least, float most) {
    return std::clamp(senses_.value(state_.entity, stat, base, sortOf(attack, swing)), least, most);
  };
  swing.reach = modified(Stat::REACH, attack.reach, 0.1F, 100);
  swing.speed = modified(Stat::ATTACK_SPEED, 1, 0.1F, 100);
  swing.windup.start(state_.now, attack.windup / swing.speed);
  state_.swing = swing;
  play(attack.windupSound);
}

void Hero::continueSwing(Swing& swing, Vec2 at) {
  const Attack& attack = attackOf(settings_, swing);
  if (attack.steers) state_.facing = normalized(state_.walk, state_.facing);
  float cone = weaponOf(settings_, swing.weapon).aimCone;
  if (const auto aimed = aim()) {
    state_.facing = fromAngle(aimed->angle);
    cone = aimed->rough ? std::min(cone, settings_.stickCone) : 0;
  }
  swing.aim = assistedAim(bus_, senses_, settings_, state_, swing, cone);
  if (swing.windup.running(state_.now)) return;
  swing.struck = true;
  swing.recovery.start(state_.now, attack.recovery / swing.speed);
  state_.facing = swing.aim;
  strike(bus_, settings_, state_.entity, at, swing);
  play(attack.sound);
}

void Hero::tread() {
  const bool running = state_.walk != Vec2{} && !state_.swing && state_.dash.done(state_.now);
  if (!running || state_.step.running(state_.now)) return;
  state_.step.start(state_.now, settings_.sounds.stepTime);
  play(settings_.sounds.step);
}

void Hero::play(Name sound) {
  if (sound) bus_.publish(PlaySound{sound, state_.entity});
}

Vec2 Hero::velocity() const {
  if (const Timer& dash = state_.dash; dash.running(state_.now))
    return state_.facing * (settings_.dash.distance / toSeconds(dash.until - dash.from));
  const float mobility = state_.swing ? attackOf(settings_, *state_.swing).mobility : 1;
  return state_.walk * (settings_.speed * mobility);
}

void Hero::retainBody(Vec2 at) {
  Body body{.entity = state_.entity,
            .x = at.x,
            .y = at.y,
            .radius = settings_.radius,
            .mass = settings_.mass,
            .layer = layer,
            .walkSpeed = settings_.speed};
  // Its place counts only at first; left as it was, the body changes only when a dash does.
  if (const Body* old = bus_.get<Body>(state_.entity)) {
    body.x = old->x;
    body.y = old->y;
  }
  if (state_.dash.running(state_.now)) body.passesThrough = settings_.dash.passesThrough;
  bus_.retain(body);
}

void Hero::interrupt() {
  state_.swing.reset();
  state_.dash.cancel();
  state_.invulnerable.cancel();
  state_.buffered = state_.repeating = {};
  state_.walk = {};
}

void Hero::settle(bool paused) {
  if (!state_.entity) return;
  state_.interacting = false;
  if (paused) state_.buffered = state_.repeating = {};
  showHero(bus_, senses_, settings_, state_, arms_.inHand());
  showSlots(bus_, settings_, state_, arms_, dashCount());
  bus_.retain(WeaponInHand{state_.entity, state_.swing ? state_.swing->weapon : arms_.inHand()});
  showPrompt();
}

void Hero::showPrompt() {
  const Offer* offer = able() ? bestOffer(bus_, senses_, state_.entity) : nullptr;
  if (offer && !offer->prompt.empty())
    bus_.retain(Prompt{state_.entity, actions::interact, offer->prompt, offer->priority});
  else
    bus_.withdraw<Prompt>(state_.entity, actions::interact);
}

void Hero::hurt(const DamageTaken& blow) {
  if (blow.entity != state_.entity) return;
  state_.hurt.start(state_.now, settings_.look.hurtTime);
  bus_.publish(ShakeCamera{settings_.look.hurtShake, settings_.look.shakeTime});
  play(settings_.sounds.hurt);
}

void Hero::die(Entity entity) {
  if (entity != state_.entity || !living()) return;
  interrupt();
  state_.dead = true;
  play(settings_.sounds.death);
  bus_.withdraw<Body>(entity);
  bus_.withdraw<Velocity>(entity);
  bus_.withdraw<Invulnerable>(entity, actions::dash);
}

} // namespace kata::player
