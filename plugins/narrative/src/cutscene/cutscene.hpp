#pragma once
// cutscenes/<id>.yaml. docs/content/narrative.md explains each key.

#include "story_files.hpp"

#include <variant>

namespace kata::narrative {

inline constexpr std::string_view playerActor = "player";
inline constexpr std::string_view npcActor = "npc";

/// In the room or, with `at`, measured from an actor.
struct Place {
  Name at;
  float x = 0;
  float y = 0;

  static constexpr std::array rules{between("x", -2000, 2000), between("y", -2000, 2000)};
};
KATA_STRUCT(Place, (at, x, y));

struct CastSprite : Art {
  Name id;
  Name at;
  float x = 0;
  float y = 0;
  bool visible = true;
  float fps = 10;
  bool flip = false;
  float width = 0;
  Color tint;
  float lift = 0;
  float shadow = 0;
  bool luminous = false;
  float light = 0;
  Color lightColor;
  Node source;

  static constexpr std::array rules{
      required("id"),      between("x", -2000, 2000), between("y", -2000, 2000), atLeast("fps", 0),
      atLeast("width", 0), atLeast("shadow", 0),      atLeast("light", 0)};
};
KATA_STRUCT_EXTENDS(CastSprite, Art,
                    (id, at, x, y, visible, fps, flip, width, tint, lift, shadow, luminous, light,
                     lightColor));

namespace step {

inline constexpr Rule lasting = between("seconds", 0, 600);

struct Wait {
  float seconds = 0;

  static constexpr std::array rules{required("seconds"), lasting};
};
KATA_STRUCT(Wait, (seconds));

struct Camera : Place {
  float seconds = 1;

  static constexpr std::array rules{lasting};
};
KATA_STRUCT_EXTENDS(Camera, Place, (seconds));

struct Letterbox {
  bool show = true;
  float seconds = 0.4F;

  static constexpr std::array rules{lasting};
};
KATA_STRUCT(Letterbox, (show, seconds));

enum class FadeTo { OUT, IN };
KATA_ENUM(FadeTo, (OUT, IN));

struct Fade {
  FadeTo to = FadeTo::OUT;
  float seconds = 0.6F;
  std::optional<Color> color;

  static constexpr std::array rules{lasting};
};
KATA_STRUCT(Fade, (to, seconds, color));

struct Shake {
  float strength = 0.2F;
  float seconds = 0.5F;

  static constexpr std::array rules{between("strength", 0, 4), lasting};
};
KATA_STRUCT(Shake, (strength, seconds));

struct Caption {
  std::string text;
  std::optional<float> seconds;
  Phrase phrase;

  static constexpr std::array rules{required("text"), lasting};
};
KATA_STRUCT(Caption, (text, seconds));

struct Sound {
  Name file;
  float volume = 1;
  float pitch = 1;

  static constexpr std::array rules{required("file"), atLeast("volume", 0), positive("pitch")};
};
KATA_STRUCT(Sound, (file, volume, pitch));

struct Move : Place {
  Name actor;
  float seconds = 1;

  static constexpr std::array rules{required("actor"), lasting};
};
KATA_STRUCT_EXTENDS(Move, Place, (actor, seconds));

struct Animate {
  Name actor;
  Name animation;
  std::optional<bool> flip;
  std::optional<bool> visible;
  float seconds = 0;

  static constexpr std::array rules{required("actor"), lasting};
};
KATA_STRUCT(Animate, (actor, animation, flip, visible, seconds));

struct Talk {
  Name id;

  static constexpr std::array rules{required("id")};
};
KATA_STRUCT(Talk, (id));

struct Speak : Caption {
  Name actor;

  static constexpr std::array rules{required("actor")};
};
KATA_STRUCT_EXTENDS(Speak, Caption, (actor));

} // namespace step

struct Step {
  std::variant<step::Wait, step::Camera, step::Letterbox, step::Fade, step::Shake, step::Caption,
               step::Sound, step::Move, step::Animate, step::Talk, step::Speak, Effects>
      action;
  Guard when;
  bool overlap = false;
};

struct Cutscene {
  bool skippable = true;
  std::vector<CastSprite> sprites;
  std::vector<Step> steps;
  std::vector<Name> npcs; ///< that are its actors by their ids
};

/// Reports every mistake. A cutscene that had one must not be played.
Cutscene readCutscene(Node document, StoryChecks& proof);
/// A JSON Schema of what that reads.
std::string cutsceneSchema();

} // namespace kata::narrative
