#pragma once

#include <kata/extensions.h>

namespace kata::detail {

/// Null unless the game is being studied, and not played.
inline const KataSurvey* surveyOf(const KataHost& host) {
  return static_cast<const KataSurvey*>(host.extension(host.context, "survey", 1));
}

} // namespace kata::detail
