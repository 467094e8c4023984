#pragma once
// Yarn Spinner 3's language. docs/content/yarn.md says what of it is understood, and how.

#include "yarn/places.hpp"
#include "yarn/world.hpp"

namespace kata::narrative::yarn {

struct Source {
  Name id;
  std::string path;
  std::string text;
};

/// Adds these files to the world's script, and reports every mistake. They are read together, as
/// they share their nodes, variables and enums.
void compile(const std::vector<Source>& sources, const World& world, Places& places,
             Problems& problems);

} // namespace kata::narrative::yarn
