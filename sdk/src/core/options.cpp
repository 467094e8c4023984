#include <kata/options.hpp>

#include <kata/events/preferences.hpp>
#include <kata/format.hpp>

#include <algorithm>

namespace kata {

OfferedOption::OfferedOption(Context& game, Name tag, OptionSettings settings)
    : bus_(game.bus), tag_(tag), settings_(std::move(settings)) {
  bus_.publishes<Option>();
  bus_.reads<Preference>();
  if (find(settings_.standard.text())) return;
  std::vector<std::string> known;
  known.reserve(settings_.choices.size());
  for (const ChoiceSettings& choice : settings_.choices) known.push_back(choice.id.str());
  game.problems.error(settings_.source.at("standard"),
                      fmt::format("'{}' is not one of the choices", settings_.standard),
                      suggest(settings_.standard.text(), known));
}

void OfferedOption::offer() const {
  std::vector<OptionChoice> choices;
  choices.reserve(settings_.choices.size());
  for (const ChoiceSettings& choice : settings_.choices)
    choices.push_back({choice.id, choice.label});
  bus_.retain(
      Option{tag_, settings_.page, settings_.label, settings_.order, choices, settings_.standard});
}

const ChoiceSettings& OfferedOption::chosen() const {
  const auto* preference = bus_.get<Preference>(tag_);
  const ChoiceSettings* choice = preference ? find(preference->value.view()) : nullptr;
  return choice ? *choice : *find(settings_.standard.text());
}

const ChoiceSettings* OfferedOption::find(std::string_view id) const {
  const auto found = std::ranges::find(settings_.choices, id,
                                       [](const ChoiceSettings& it) { return it.id.text(); });
  return found == settings_.choices.end() ? nullptr : &*found;
}

} // namespace kata
