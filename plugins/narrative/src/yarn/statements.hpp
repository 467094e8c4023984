#pragma once
// The statements of Yarn that have no block: what is said, and commands.

#include "yarn/values.hpp"

namespace kata::narrative::yarn {

/// These throw an `Expression::Mistake`.
class Statements {
public:
  Statements(const World& world, Values& values, Places& places)
      : world_(world), values_(values), places_(places) {}

  Line spoken(const Syntax& line, const Spot& spot);
  Phrase answer(const Syntax& option, const Spot& spot);
  /// `wait`, `stop`, or an event.
  Line command(const Syntax& command, const Spot& spot);

private:
  Draft draftOf(const Syntax& words, const Spot& spot);
  /// As a field of an event in content, whose blanks are variables of `effects`.
  std::string fieldOf(const Syntax& argument, Effects& effects, const Spot& spot);
  Line wait(const Syntax& command, const Spot& spot);

  const World& world_;
  Values& values_;
  Places& places_;
};

} // namespace kata::narrative::yarn
