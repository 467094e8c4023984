#pragma once

#include <kata/context.hpp>

namespace kata::combat {

/// Keeps the categories of the names that modifiers and blows use: stats, damage types, means and
/// factions. Whatever content deals is thereby defined, so a resistance to a misspelt type is
/// found.
void keepVocabulary(Context& game);

} // namespace kata::combat
