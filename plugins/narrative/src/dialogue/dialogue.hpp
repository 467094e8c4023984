#pragma once
// dialogues/<id>.yaml. docs/content/narrative.md explains each key.

#include "story_files.hpp"

namespace kata::narrative {

enum class Side { LEFT, RIGHT };
KATA_ENUM(Side, (LEFT, RIGHT));

enum class Ending { COMPLETE, INCOMPLETE };
KATA_ENUM(Ending, (COMPLETE, INCOMPLETE));

struct Speaker : Art {
  Name id;
  std::string name;
  Side side = Side::LEFT;
  std::optional<Color> color;
  float pitch = 1;
  Vec2 portraitSize; ///< of the art, in pixels
  Node source;

  static constexpr std::array rules{required("id"), required("name"), between("pitch", 0.25, 4)};
};
KATA_STRUCT_EXTENDS(Speaker, Art, (id, name, side, color, pitch));

/// A line or a choice: words, and what follows from them.
struct Words : Effects {
  std::string text;
  When when;
  Name goto_;
  std::optional<Ending> end;
};
KATA_STRUCT_EXTENDS(Words, Effects, (text, when, goto_, end));

struct Choice : Words {
  Node source;

  static constexpr std::array rules{required("text")};
};
KATA_STRUCT_EXTENDS(Choice, Words, ());

struct Line : Words {
  Name id;
  Name speaker;
  bool cue = false;
  std::vector<Choice> choices;
  Node source;

  static constexpr std::array rules{required("speaker"), required("text")};
};
KATA_STRUCT_EXTENDS(Line, Words, (id, speaker, cue, choices));

struct Dialogue {
  std::vector<Speaker> speakers;
  std::vector<Line> lines;
  std::map<Name, int> places; ///< of the lines that have an id

  void index();

  static constexpr std::array rules{required("speakers"), required("lines")};
};
KATA_STRUCT(Dialogue, (speakers, lines));

/// Reports every mistake. A dialogue that had one must not be played.
Dialogue readDialogue(Node document, StoryChecks& proof);

} // namespace kata::narrative
