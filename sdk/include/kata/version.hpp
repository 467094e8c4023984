#pragma once

#include <array>
#include <optional>
#include <string_view>

namespace kata {

using Version = std::array<int, 3>;

/// "1", "1.10" or "1.10.2". Parts that are left out are 0.
std::optional<Version> parseVersion(std::string_view text);

/// Whether the version meets every term of a range such as "^1.2", "~1.2.3", ">=1.0 <3", "1.2"
/// (any 1.2.x) or "*". Nothing if the range is malformed.
std::optional<bool> satisfies(Version version, std::string_view range);

} // namespace kata
