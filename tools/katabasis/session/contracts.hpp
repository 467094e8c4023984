#pragma once
// What the program knows about the SDK's events.

#include <kata/bus.hpp>

namespace kata::tool {

/// Declares every one, so that content and scenarios can name it whichever plugins are on.
void declareContracts(Bus& bus);

/// Whether it asks for something, and so is lost if nobody hears it.
bool isRequest(std::string_view event);
/// Whether the kernel or the program around it, which are not plugins, publishes or hears it.
bool programPublishes(std::string_view event);
bool programHears(std::string_view event);

} // namespace kata::tool
