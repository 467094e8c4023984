#pragma once

#include <kata/abi.h>

namespace kata::tool {

/// Declares every event of the SDK's headers, before any plugin loads. So content and scenarios can
/// name one whichever plugins are on, and a plugin that disagrees about one is the one to be
/// blamed.
void declareSdkEvents(const KataHost& host);

} // namespace kata::tool
