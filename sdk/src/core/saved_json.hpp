#pragma once
// A plugin's section of a save, which another version of the plugin or of a mod may have written.

#include <kata/bus.hpp>

namespace kata::detail {

struct SiftedSection {
  std::string known; ///< what the type has fields for
  std::string whole; ///< empty if that is all
};

/// Both as JSON, with the names that the type `mentions` as they are now.
SiftedSection sift(const Bus& bus, const KataType& type, std::string_view json);

/// Today's value, with the fields that `whole` has and the type lacks, each where it stood.
std::string withUnknownFields(const KataType& type, std::string_view json, std::string_view whole);

} // namespace kata::detail
