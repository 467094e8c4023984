#include "steering.hpp"

namespace kata::menus {
namespace {

constexpr int playPriority = 0;
constexpr int menuPriority = 1000;

} // namespace

Steering::Steering(Context& game, MenuStack& menus, Listener listener)
    : bus_(game.bus), menus_(menus), listener_(std::move(listener)),
      pauseKey_(game.bus, "pause", [this](Name) { listener_.pauseKey(); }),
      controls_(game, "menu", [this](const Gesture& gesture) { follow(gesture); }) {}

void Steering::menusChanged() {
  if (menus_.empty()) {
    controls_.release();
    pauseKey_.claim({"pause"}, playPriority);
    return;
  }
  pauseKey_.release();
  controls_.claim({"up", "down", "left", "right", "confirm", "cancel", "pause", "pointer"},
                  menuPriority, true);
  controls_.forgetSpots();
  // The player can hurry through pages that they choose, but not through those that just come up.
  for (const Page unasked :
       {Page::TITLE, Page::NOTICE, Page::CRASH, Page::CREDITS, Page::CONFIRM_LOAD})
    if (menus_.shows(unasked)) controls_.reopen();
}

// A key that closed that screen, and is still being tapped, must not go on to choose an entry.
void Steering::settle() {
  const bool covered = std::ranges::any_of(bus_.all<ActionClaim>(), [](const ActionClaim& claim) {
    return claim.exclusive && claim.priority > menuPriority;
  });
  if (std::exchange(menus_.covered, covered) && !covered) controls_.reopen();
}

void Steering::follow(const Gesture& gesture) {
  Menu& menu = menus_.top();
  if (menu.follow(gesture)) listener_.moved();
  const Name action = gesture.action;
  const Command command = menu.chosen().command;
  if (action == "confirm")
    listener_.request({command});
  else if ((action == "left" || action == "right") && command == Command::ADJUST)
    listener_.request({command, action == "left" ? -1 : 1});
  else if (const auto back = menu.wayBack(); back && action == "cancel")
    listener_.request({*back, 0, true});
  else if (action == "pause" && menus_.restsOn(Page::PAUSE))
    listener_.request({Command::RESUME, 0, true});
}

} // namespace kata::menus
