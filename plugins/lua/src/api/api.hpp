#pragma once
// Each adds its part to the table `kata`. annotations/kata.lua says what a script sees of them.

#include "script.hpp"

namespace kata::lua {

/// Vectors, timers, rectangles and chance.
void addValues(Script& script, Table& kata);
void addEvents(Script& script, Table& kata);
void addEntities(Script& script, Table& kata);
void addMemory(Script& script, Table& kata);
/// Settings, and the player's options.
void addSettings(Script& script, Table& kata);
void addContent(Script& script, Table& kata);
/// The log, and problems.
void addMessages(Script& script, Table& kata);
void addSenses(Script& script, Table& kata);
void addSpecies(Script& script, Table& kata);
/// Conditions, traits, and events that content names.
void addRules(Script& script, Table& kata);
void addScreens(Script& script, Table& kata);
void addText(Script& script, Table& kata);

} // namespace kata::lua
