#pragma once

#include "run/descent.hpp"

#include <kata/facts.hpp>

namespace kata::descent {

/// Tells content of the run in hand and of those before, in the facts `descent.*`.
class RunFacts {
public:
  explicit RunFacts(Descent& descent);

  void show(bool inRun, bool doorsAreOpen);

private:
  void showText(Name fact, std::string_view text);

  Descent& it_;
  OwnFacts facts_;
};

} // namespace kata::descent
