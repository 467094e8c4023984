#pragma once

#include <stdexcept>
#include <string>

namespace kata::tool {

/// A plugin or an archive is not fit for what was asked, and nothing has been changed.
struct Refusal : std::runtime_error {
  Refusal(const std::string& why, const std::string& remedy)
      : std::runtime_error(why + "\n  " + remedy), brief(why + "; " + remedy) {}

  std::string brief; ///< one sentence, for a screen
};

} // namespace kata::tool
