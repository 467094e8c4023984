#include "input/aiming.hpp"

#include "screen/pixels.hpp"

namespace kata::display {
namespace {

/// A desk that is jogged, or a window that opens under the pointer, is no wish to aim.
constexpr float jog = 6;
/// Degrees. Smaller changes would only fill the recording.
constexpr float angleStep = 0.5F;

} // namespace

Aiming::Aiming(Bus& bus, Bindings& bindings, const AimSettings& settings)
    : bus_(bus), bindings_(bindings), settings_(settings) {
  bus.publishes<Aim>();
  bus.on<Settle>([this](const Settle& e) { now_ = e.tick; });
}

void Aiming::useMouse(Vec2 pointer, Use use) {
  if (!std::exchange(pointer_, pointer) || use == Use::POINTS) restedAt_ = pointer;
  if (use != Use::CLICKS && distance(pointer, restedAt_) < jog) return;
  restedAt_ = pointer;
  usedAt_ = now_;
  bindings_.setHands(Hands::MOUSE);
}

void Aiming::useKey(const std::string& key) {
  const std::vector<Name> actions = bindings_.of(InputDevice::KEYBOARD).actionsOf(key, false);
  const bool attacks =
      List<Name>(actions).contains("attack") || List<Name>(actions).contains("heavyAttack");
  // Someone who has no attack on the mouse aims with it and attacks with keys.
  const bool mouseAttacks =
      std::ranges::any_of(bindings_.of(InputDevice::KEYBOARD).keysOf("attack"), isOfMouse);
  if (attacks && mouseAttacks && bindings_.hands() == Hands::MOUSE &&
      now_ - usedAt_ >= toTicks(settings_.mouseRest))
    bindings_.setHands(Hands::KEYS);
}

bool Aiming::rightStickIsBound() const {
  const KeyBindings& buttons = bindings_.of(InputDevice::GAMEPAD);
  return std::ranges::any_of(std::array{"Up", "Down", "Left", "Right"}, [&](const char* way) {
    return !buttons.actionsOf(std::string("RightStick") + way, false).empty();
  });
}

void Aiming::update(std::optional<Vec2> hero, Vec2 stick) {
  const auto stepped = [](Vec2 way) { return std::round(angleOf(way) / angleStep) * angleStep; };
  std::optional<Aim> aim;
  shown_ = {};
  if (hero && stick != Vec2{} && !rightStickIsBound()) {
    bindings_.setHands(Hands::GAMEPAD);
    aim = Aim{stepped(stick), true};
    shown_.toward = stick;
  } else if (hero && pointer_ && bindings_.hands() == Hands::MOUSE) {
    const Vec2 away = *pointer_ - *hero;
    aim = away == Vec2{} ? retained_ : Aim{stepped({away.x, -away.y})};
    // From the middle and not from the hero, whom the camera's lean itself moves.
    const Vec2 out = (*pointer_ - canvasSize / 2) / (canvasSize.y / 2);
    shown_ = {pointer_, Vec2{out.x, -out.y} / std::max(length(out), 1.0F)};
  }
  if (!aim && retained_) bus_.withdraw<Aim>();
  if (aim && (!retained_ || retained_->angle != aim->angle || retained_->rough != aim->rough))
    bus_.retain(*aim);
  retained_ = aim;
}

} // namespace kata::display
