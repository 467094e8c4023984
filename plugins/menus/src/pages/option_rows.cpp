#include "pages/option_rows.hpp"

#include <kata/words.hpp>

#include <algorithm>

namespace kata::menus {
namespace {

/// Of two plugins' options with one tag, the newer counts.
std::vector<const Option*> offered(const Bus& bus) {
  std::vector<const Option*> options;
  for (const Option& any : bus.all<Option>()) {
    const auto* option = bus.get<Option>(any.tag);
    if (!option->choices.empty() && std::ranges::count(options, any.tag, &Option::tag) == 0)
      options.push_back(option);
  }
  std::ranges::stable_sort(options, {}, &Option::order);
  return options;
}

int choiceOf(const Bus& bus, const Option& option) {
  const auto* preference = bus.get<Preference>(option.tag);
  for (const Text wanted : {preference ? preference->value : Text(), Text(option.standard.text())})
    for (int i = 0; i < std::ssize(option.choices); ++i)
      if (wanted == option.choices[i].value.text()) return i;
  return 0;
}

} // namespace

std::vector<Name> optionPages(const Bus& bus) {
  std::vector<Name> pages;
  for (const Option* option : offered(bus))
    if (const Name page = option->page.view(); std::ranges::count(pages, page) == 0)
      pages.push_back(page);
  return pages;
}

std::vector<Name> optionsOn(const Bus& bus, Name page) {
  std::vector<Name> tags;
  for (const Option* option : offered(bus))
    if (option->page == page.text()) tags.push_back(option->tag);
  return tags;
}

Row optionPageRow(const Bus& bus, Name page) {
  Row row{page.str()};
  for (const Option* option : offered(bus))
    if (option->page == page.text())
      row.detail.append(row.detail.empty() ? "" : " · ").append(translate(option->label.view()));
  return row;
}

Row optionRow(const Bus& bus, Name tag) {
  const Option& option = *bus.get<Option>(tag);
  const int choice = choiceOf(bus, option);
  return {.label = option.label.str(),
          .value = option.choices[choice].label.str(),
          .choices = static_cast<int>(option.choices.size()),
          .choice = choice};
}

Name nextChoice(const Bus& bus, Name tag, int by, bool round) {
  const auto* option = bus.get<Option>(tag);
  if (option == nullptr || option->choices.empty()) return {};
  const int count = static_cast<int>(option->choices.size());
  const int next = choiceOf(bus, *option) + by;
  if (!round && (next < 0 || next >= count)) return {};
  return option->choices[(next + count) % count].value;
}

} // namespace kata::menus
