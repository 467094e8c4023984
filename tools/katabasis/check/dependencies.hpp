#pragma once

#include "check/survey.hpp"

namespace kata::tool {

/// Warns of each plugin whose content uses another that its manifest does not name, with the line
/// to add. A plugin that is required by one that it names counts as named.
void checkDependencies(Session& session, const Survey& survey);

} // namespace kata::tool
