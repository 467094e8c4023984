#pragma once

#include "assembly/contract.hpp"

#include <kata/version.hpp>

namespace kata::tool {

/// Which number of a plugin's version a change raises.
enum class Raise { none, patch, minor, major };
KATA_ENUM(Raise, (none, patch, minor, major));

struct Change {
  Raise raises;
  std::string what;
};
KATA_STRUCT(Change, (raises, what));

/// The gravest first.
std::vector<Change> changesBetween(const Contract& before, const Contract& now);

/// The lowest version that may follow. Below 1.0 the first number that is not 0 counts as the
/// major one, as it does in the range `^0.3`.
Version versionAfter(const Version& before, Raise raise);

} // namespace kata::tool
