#pragma once

#include "content/definitions.hpp"

namespace kata::descent {

/// A boon's text, whose blanks name parts of its own rules, so that a card cannot tell a wrong
/// number: `{speed}` is the modifier of that id, and `{leap.amount}` a field of a trigger's event.
class CardText {
public:
  /// Reports a blank that names nothing, and a number that is written out.
  CardText(const Boon& boon, Problems& problems);

  /// With a `from` above 0, each number that changes is shown as it was and as it will be.
  std::string at(int rank, int from = 0) const;

private:
  struct Blank {
    std::string name;
    std::function<double(int rank)> number;
  };

  std::string text_;
  std::vector<Blank> blanks_;
};

} // namespace kata::descent
