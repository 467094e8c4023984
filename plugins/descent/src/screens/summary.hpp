#pragma once

#include "run/runs.hpp"
#include "screens/page.hpp"

namespace kata::descent {

/// How the run that has just ended went.
void drawSummary(const Page& page, const Descent& descent, const Course& course);

/// The build, in the margin of the pause menu.
void drawBuildInMargin(const Page& page, const Descent& descent);

} // namespace kata::descent
