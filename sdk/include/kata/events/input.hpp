#pragma once
// Keys and buttons, as named actions. <kata/controls.hpp> is the easy way to use them.

#include <kata/describe.hpp>

namespace kata {

/// One press of one key, with every action that the key is bound to.
struct ActionPressed {
  List<Name> actions;
  int busyFor = 0; ///< the ticks for which a real key has been tapped or held with no rest
};
KATA_EVENT(ActionPressed, "actionPressed", 1, (actions, busyFor));
KATA_BEYOND_PLAYTHROUGH(ActionPressed);

/// Retained while a key bound to the action is down.
struct ActionHeld {
  Name tag;           ///< the action
  float strength = 1; ///< less for a stick that is pushed part way
};
KATA_STATE(ActionHeld, "actionHeld", 1, (tag, strength));
KATA_BEYOND_PLAYTHROUGH(ActionHeld);

/// A press goes to the highest claim on any of its actions, and to no other. Of equal claims the
/// later wins. The mouse counts as the action `pointer`. The player claims at 0, cutscenes at 100,
/// dialogues at 200, the inventory and shops at 500, and menus at 1000.
struct ActionClaim {
  Entity entity;
  Name tag;
  List<Name> actions; ///< if a key means several of these, the first counts
  int priority = 0;
  bool exclusive = false; ///< also swallows every other action, held ones too
};
KATA_STATE(ActionClaim, "actionClaim", 1, (entity, tag, actions, priority, exclusive));
KATA_BEYOND_PLAYTHROUGH(ActionClaim);

/// What to call an action's key, retained when that is not its standard one.
struct KeyLabel {
  Name tag; ///< the action
  Text label;
};
KATA_STATE(KeyLabel, "keyLabel", 1, (tag, label));
KATA_BEYOND_PLAYTHROUGH(KeyLabel);

} // namespace kata
