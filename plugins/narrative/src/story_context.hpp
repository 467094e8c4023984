#pragma once

#include "cutscene/cutscene.hpp"
#include "dialogue/dialogue.hpp"
#include "settings.hpp"

#include <kata/controls.hpp>

namespace kata::narrative {

/// What dialogues and cutscenes both play with: their scripts, the story and the player's options.
class StoryContext {
public:
  explicit StoryContext(Context& context);

  /// Reads every script.
  void check();
  void offerOptions() const;

  /// Null, with a warning, for one that is missing or has mistakes.
  const Dialogue* dialogue(Name id) const;
  const Cutscene* cutscene(Name id) const;

  void apply(const Effects& effects, Entity npc) const;
  void play(Name sound, float pitch = 1) const;
  float textSpeed() const { return speed_.chosen().value; }

  Context& game;
  const Settings settings;
  const Conditions conditions;
  const KeyNames keys;

private:
  /// Nothing for a file with mistakes.
  template <class Script>
  using Files = std::map<Name, std::optional<Script>>;

  template <class Script>
  const Script* find(const Files<Script>& files, std::string_view folder, Name id) const;

  ScriptedEvents events_;
  OfferedOption speed_;
  Files<Dialogue> dialogues_;
  Files<Cutscene> cutscenes_;
};

} // namespace kata::narrative
