#pragma once

#include "commands/commands.hpp"

namespace kata::tool {

/// A recording may come from anyone, and names folders and plugins. This keeps its replay to the
/// libraries that are on for this player or named on the command line. Throws, with a list of the
/// others, if the replay needs any.
void permitLibraries(Setup& replayed, const Options& options, Session& session);

} // namespace kata::tool
