#pragma once

#include <kata/bus.hpp>
#include <kata/events/input.hpp>

#include <functional>

namespace kata {

/// An action that every game has, and what its standard key is called.
struct StandardAction {
  std::string_view action;
  std::string_view key;
};
std::span<const StandardAction> standardActions();

/// One claim on actions, and the presses that it wins. Every plugin judges a press against the
/// same retained claims, so exactly one wins. Make it in the plugin's constructor.
class Controls {
public:
  /// `tag` tells this plugin's claims apart.
  Controls(Bus& bus, Name tag, std::function<void(Name action)> onPress);
  Controls(const Controls&) = delete;
  Controls& operator=(const Controls&) = delete;

  /// Replaces the claim. `ActionClaim` explains the arguments.
  void claim(List<Name> actions, int priority, bool exclusive = false);
  void release();

  /// How hard the action is held, from 0 to 1; 0 unless this claim would win it.
  float held(Name action) const;
  /// The action that this claim takes from a press of these, if it wins it.
  Name won(List<Name> actions) const;

private:
  Bus& bus_;
  Name tag_;
};

/// The context in which the names of keys and buttons are translated.
inline constexpr std::string_view keyContext = "key";

/// Names keys for the player. Make it in the plugin's constructor.
class KeyNames {
public:
  explicit KeyNames(Bus& bus);

  /// "Space" for `dash`; the action's own name if no key is known.
  std::string label(Name action) const;
  /// Translates the text, and replaces each {key:action}.
  std::string expand(std::string_view text) const;
  /// The same for a part of a text that has been translated as a whole.
  std::string expandPart(std::string_view text) const;

private:
  Bus& bus_;
};

/// The actions that a text names with {key:action}.
std::vector<std::string> actionsNamedIn(std::string_view text);

} // namespace kata
