#pragma once

#include "session/session.hpp"

namespace kata::tool {

/// The text of the contract of a plugin that is on. It does not depend on what else is.
std::string contractOf(const kernel::Manifest& plugin, Session& session);

} // namespace kata::tool
