#pragma once
// What `npcs` announces. Every interaction that starts ends exactly once: finished or cancelled.

#include <kata/describe.hpp>

namespace kata {

struct NpcInteractionStarted {
  Name npcId;
  Entity npc;
};
KATA_EVENT(NpcInteractionStarted, "npcInteractionStarted", 1, (npcId, npc));

/// Its steps are over. If `completed`, the fact `completed.<npcId>` is already readable.
struct NpcInteractionFinished {
  Name npcId;
  Entity npc;
  bool completed = true; ///< false if a step ended incomplete
};
KATA_EVENT(NpcInteractionFinished, "npcInteractionFinished", 1, (npcId, npc, completed));

/// The player died, the room or the NPC went, or a plugin stopped. The NPC is not completed.
struct NpcInteractionCancelled {
  Name npcId;
  Entity npc;
};
KATA_EVENT(NpcInteractionCancelled, "npcInteractionCancelled", 1, (npcId, npc));

/// The marker has appeared over this NPC. There is at most one.
struct NpcIndicatorShown {
  Entity npc;
};
KATA_EVENT(NpcIndicatorShown, "npcIndicatorShown", 1, (npc));

/// The entity may be gone already.
struct NpcIndicatorHidden {
  Entity npc;
};
KATA_EVENT(NpcIndicatorHidden, "npcIndicatorHidden", 1, (npc));

} // namespace kata
