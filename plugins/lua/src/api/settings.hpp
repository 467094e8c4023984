#pragma once

#include "vm/vm.hpp"

namespace kata::lua {

/// The `settings` of the plugin's own manifest.
Node defaultSettings(const Context& game);

/// Sets `key` of the table on top of the stack, merging with a table that is there. The value must
/// be of the sort that `standard`, its default, is; one that is not is reported. `placed` is as for
/// `pushDocument`.
void laySetting(Vm& vm, std::string_view key, Node written, Node standard, bool placed);

} // namespace kata::lua
