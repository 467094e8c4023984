#pragma once
// How far the story has come. <kata/conditions.hpp> tests it.

#include <kata/describe.hpp>

namespace kata {

/// True while anyone retains it. A plugin may retain, and save, facts of its own.
struct Fact {
  Name tag;          ///< such as defeated.cerberus
  double number = 1; ///< what it is worth in an expression,
  Text text;         ///< unless it holds this
  /// It has not been earned, and only opens the way on while a plugin is away.
  bool standsIn = false;
};
KATA_STATE(Fact, "fact", 1, (tag, number, text, standsIn));

/// Asks `facts` to retain and save a fact, or with `value: false` to drop one that it holds.
/// One that comes to 0 is dropped too.
struct SetFact {
  Name name;
  bool value = true;
  double number = 1;
  Text text;         ///< in place of a number
  bool adds = false; ///< `number` is added to what it holds, so that two at once both count
};
KATA_EVENT(SetFact, "setFact", 1, (name, value, number, text, adds));
KATA_REQUEST(SetFact);

/// Retained for each fact that content which is being played can set. Doors wait for such a fact,
/// even if a plugin that is off also provides it.
struct SettableFact {
  Name tag;
};
KATA_STATE(SettableFact, "settableFact", 1, (tag));
KATA_BEYOND_PLAYTHROUGH(SettableFact);

} // namespace kata
