#pragma once

#include <kata/describe.hpp>

#include <string>

namespace kata {

/// An entry of a manifest's `provides: {actions: [...]}` that says more than its name. Whoever
/// binds keys is shown each entry, short or long, as the holder of `onMention(game,
/// "provides.actions")`.
struct ProvidedAction {
  Name id;
  std::string label;  ///< for the Controls page
  std::string key;    ///< the one that it would like
  std::string button; ///< likewise, on a gamepad

  static constexpr std::array rules{required("id"), forPlayers("label", 36)};
};
KATA_STRUCT(ProvidedAction, (id, label, key, button));

} // namespace kata
