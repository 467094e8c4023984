#pragma once

#include "check/survey.hpp"

namespace kata::tool {

/// A game that is loaded and put through all that `katabasis check` does.
class GameCheck {
  Survey survey_; // it outlives the session

public:
  explicit GameCheck(std::ostream& terminal);

  /// Returns whether there has been no error.
  bool run(Setup setup);

  Session session;
  std::string coverage; ///< of the language that the setup names
};

} // namespace kata::tool
