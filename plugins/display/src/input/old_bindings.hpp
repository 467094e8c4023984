#pragma once
// The migration of the bindings that version 1.0 stored. It kept only the player's differences from
// its own standard, so the whole map is carried over, or those would clash with today's.

#include "input/key_bindings.hpp"
#include "input/key_names.hpp"

namespace kata::display {

/// The preference that says which form the stored bindings have. Those of 1.0 have none.
inline constexpr const char* bindingsVersion = "bindingsVersion";
inline constexpr const char* newestBindings = "2";

/// Its names went by what a key types, and the mouse could not be bound.
void migrateKeys(KeyBindings& keys, const KeyboardLayout& layout);
/// Its d-pad walked, and its triggers did other things.
/// `stored` are the actions that it had a line for.
void migrateButtons(KeyBindings& buttons, const std::set<Name>& stored);

} // namespace kata::display
