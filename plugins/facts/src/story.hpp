#pragma once

#include <kata/context.hpp>
#include <kata/events/facts.hpp>

namespace kata::facts {

struct Held {
  std::vector<Name> facts;        ///< sorted, so that a save does not depend on the order of play
  std::map<Name, double> numbers; ///< of those that hold any but 1
  std::map<Name, std::string> texts;

  static constexpr std::array rules{mentions("facts", "facts"), mentions("numbers", "facts"),
                                    mentions("texts", "facts")};
};
KATA_STRUCT(Held, (facts, numbers, texts));

/// Serves `setFact`.
class Story {
public:
  explicit Story(Context& game);

private:
  void set(const SetFact& request);
  void begin();
  Fact factCalled(Name name) const;

  Context& game_;
  Held held_;
  std::vector<Name> retained_;
};

} // namespace kata::facts
