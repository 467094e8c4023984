#pragma once

#include <array>
#include <compare>
#include <optional>
#include <string>

namespace kata {

/// A Semantic Version, without the build metadata that takes no part in comparing.
struct Version {
  std::array<int, 3> numbers{};
  std::string preRelease; ///< "beta.1", or empty for a release

  std::string str() const;
  bool operator==(const Version&) const = default;
  std::strong_ordering operator<=>(const Version& other) const;
};

/// "1", "1.10", "1.10.2" or "2.0.0-beta.1+linux". Numbers that are left out are 0.
std::optional<Version> parseVersion(std::string_view text);

/// Whether the version meets every term of a range such as "^1.2", "~1.2.3", ">=1.0 <3", "1.2"
/// (any 1.2.x) or "*". 2.0.0-beta is below "^2.0", and yet beyond "^1.0" and "<2". Nothing if the
/// range is malformed.
std::optional<bool> satisfies(const Version& version, std::string_view range);

} // namespace kata
