#pragma once
// What the player has chosen in the settings screen. Kept between runs by `preferences`.
// <kata/options.hpp> is the easy way to offer a choice.

#include <kata/describe.hpp>

namespace kata {

struct OptionChoice {
  Name value;
  Text label;
};
KATA_STRUCT(OptionChoice, (value, label));

/// A row of the settings screen. Pages and rows are sorted by `order`.
struct Option {
  Name tag; ///< the preference that it sets
  Text page;
  Text label;
  int order = 0;
  List<OptionChoice> choices;
  Name standard; ///< the choice until the player makes another
};
KATA_STATE(Option, "option", 1, (tag, page, label, order, choices, standard));
KATA_BEYOND_PLAYTHROUGH(Option);

/// Retained for each that the player has set.
struct Preference {
  Name tag;
  Text value;
};
KATA_STATE(Preference, "preference", 1, (tag, value));
KATA_BEYOND_PLAYTHROUGH(Preference);

/// An empty value forgets it.
struct SetPreference {
  Name name;
  Text value;
};
KATA_EVENT(SetPreference, "setPreference", 1, (name, value));
KATA_BEYOND_PLAYTHROUGH(SetPreference);

} // namespace kata
