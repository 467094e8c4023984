#pragma once

#include "interaction.hpp"

#include <kata/conditions.hpp>

namespace kata::npcs {

/// An entry of npcs/*.yaml. docs/content/npcs.md explains the fields.
struct Definition {
  Name id;
  std::string name;
  std::string promptVerb = "Talk to";

  Name atlas;
  Name animation;
  Name walkAnimation;
  Name completedAnimation;
  Name texture;
  float width = 1;
  float shadow = 0.35F;
  Color glow = transparent;
  bool facesPlayer = true;
  float wander = 0;

  float interactionRange = 1.5F;
  Name dialogueId;
  Name cutsceneId;
  Timing cutsceneTiming = Timing::AFTER_DIALOGUE;
  bool lockMovementDuringDialogue = true;
  bool lockMovementDuringCutscene = true;

  Name remarks; ///< a dialogue, said as the player comes within `remarkRange`
  float remarkRange = 3.5F;

  When news; ///< each of these that comes to hold is something new to say

  bool once = false;
  When againWhen;
  bool requiresRoomCleared = false;
  std::vector<Name> requiresCompleted;
  When when;
  std::string unavailableMessage;
  std::string completedMessage;

  Node source;
  // Measured from the art, in world units.
  float lift = 0;   ///< what puts its feet on the floor
  float height = 0; ///< from its position to the top of its frames

  static constexpr std::array rules{required("id"),
                                    required("name"),
                                    positive("width"),
                                    between("shadow", 0, 8),
                                    between("wander", 0, 100),
                                    positive("interactionRange"),
                                    mentions("dialogueId", "dialogues"),
                                    mentions("remarks", "dialogues"),
                                    positive("remarkRange"),
                                    mentions("cutsceneId", "cutscenes"),
                                    mentions("requiresCompleted", "npcs", KATA_ERROR),
                                    forPlayers("unavailableMessage"),
                                    forPlayers("completedMessage")};
};
KATA_STRUCT(Definition,
            (id, name, promptVerb, atlas, animation, walkAnimation, completedAnimation, texture,
             width, shadow, glow, facesPlayer, wander, interactionRange, dialogueId, cutsceneId,
             cutsceneTiming, lockMovementDuringDialogue, lockMovementDuringCutscene, once,
             requiresRoomCleared, requiresCompleted, when, unavailableMessage, completedMessage,
             againWhen, remarks, remarkRange, news));

/// In English. It is translated as a whole, since few languages can glue a verb to a name.
std::string promptFor(const Definition& npc, std::string_view prompt);

/// Whether the key, or a slip for it, was written. The reader has reported a slip or a wrong type,
/// so calling the key missing as well would mislead.
bool attempted(const Definition& npc, std::string_view key);

} // namespace kata::npcs
