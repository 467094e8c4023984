#pragma once

#include <kata/events/screen.hpp>

#include <string>

namespace kata::items {

struct Blank {
  std::string_view name;
  std::string value;
};

/// Fills each {name}. Other braces stay, and what is filled in is not looked at again.
std::string filled(std::string_view text, std::initializer_list<Blank> blanks);

/// The text wrapped to a width in pixels, and cut short with an ellipsis after so many lines.
std::vector<std::string> fitted(std::string_view text, int width, TextSize size, int mostLines);

} // namespace kata::items
