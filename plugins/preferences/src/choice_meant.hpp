#pragma once

#include <kata/detail/scalars.hpp>
#include <kata/events/preferences.hpp>
#include <kata/text.hpp>

namespace kata::preferences {

/// Whether both read as the same value of that type.
template <class T>
bool sameAs(std::string_view a, std::string_view b) {
  T first{};
  T second{};
  return detail::parseScalar(a, typeOf<T>(), &first) &&
         detail::parseScalar(b, typeOf<T>(), &second) && first == second;
}

/// The choice that a person means by what they have typed: `Harsh`, `false` for "off", or the label
/// on the screen. None if there is no such choice.
inline Name choiceMeant(const Option& option, std::string_view typed) {
  for (const OptionChoice& choice : option.choices)
    if (choice.value.text() == typed) return choice.value;
  for (const auto& [value, label] : option.choices)
    if (lowerCase(value.text()) == lowerCase(typed) || sameAs<double>(value.text(), typed) ||
        lowerCase(label.view()) == lowerCase(typed) || sameAs<bool>(value.text(), typed) ||
        sameAs<bool>(label.view(), typed))
      return value;
  return {};
}

} // namespace kata::preferences
