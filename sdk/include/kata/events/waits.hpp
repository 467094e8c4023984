#pragma once
// Why nothing has happened: what the triggers and doors of the game as it stands are waiting for.

#include <kata/describe.hpp>

namespace kata {

/// Asks for a `waitExplained` from everything that waits. It changes nothing.
struct ExplainWaits {};
KATA_EVENT(ExplainWaits, "explainWaits", 1, ());
KATA_BEYOND_PLAYTHROUGH(ExplainWaits);

/// The words are for developers, and are not translated.
struct WaitExplained {
  Text what;         ///< such as "the exit 'north' to kennels2"
  Text reason;       ///< the condition that fails, with the facts that it names
  List<Name> events; ///< what would come of it
  List<Name> facts;  ///< that it would set
};
KATA_EVENT(WaitExplained, "waitExplained", 1, (what, reason, events, facts));
KATA_BEYOND_PLAYTHROUGH(WaitExplained);

} // namespace kata
