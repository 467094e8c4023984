#pragma once
// A row in the player's settings screen, described in plugin.yaml:
//
//   textSpeed:
//     page: Text
//     label: Speed
//     standard: normal
//     choices: [{id: slow, label: Slow}, {id: normal, label: Normal}]

#include <kata/context.hpp>

namespace kata {

struct ChoiceSettings {
  Name id;
  std::string label;
  float value = 0; ///< what it means to the plugin, such as a factor

  static constexpr std::array rules{required("id"), required("label"), forPlayers("label", 16)};
};
KATA_STRUCT(ChoiceSettings, (id, label, value));

struct OptionSettings {
  std::string page;
  std::string label;
  int order = 0;
  Name standard;
  std::vector<ChoiceSettings> choices;
  Node source;

  static constexpr std::array rules{required("page"),       required("label"),
                                    required("standard"),   required("choices"),
                                    forPlayers("page", 40), forPlayers("label", 32)};
};
KATA_STRUCT(OptionSettings, (page, label, order, standard, choices));

/// Make it in the plugin's constructor, and call `offer` from `start`.
class OfferedOption {
public:
  /// Reports a standard that is not one of the choices.
  OfferedOption(Context& game, Name tag, OptionSettings settings);

  void offer() const;
  /// The player's choice; the standard one if there is none, or it is no longer on offer.
  const ChoiceSettings& chosen() const;

private:
  const ChoiceSettings* find(std::string_view id) const;

  Bus& bus_;
  Name tag_;
  OptionSettings settings_;
};

} // namespace kata
