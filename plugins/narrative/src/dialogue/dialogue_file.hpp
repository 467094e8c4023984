#pragma once
// dialogues/<id>.yaml. docs/content/narrative.md explains each key.

#include "dialogue/speaker.hpp"

namespace kata::narrative {

struct DialogueFile {
  std::vector<Speaker> speakers;
  std::vector<Line> lines;
};

/// Reports every mistake. A dialogue that had one must not be played. Its lines may name one of the
/// game's `speakers`, and go to a node of `script`.
DialogueFile readDialogue(Node document, const std::vector<Speaker>& speakers, const Script& script,
                          StoryChecks& proof);
std::string dialogueSchema();

} // namespace kata::narrative
