#pragma once

#include "cutscene/cutscene.hpp"
#include "dialogue/speaker.hpp"
#include "script/walk.hpp"
#include "settings.hpp"
#include "unfinished.hpp"
#include "yarn/places.hpp"
#include "yarn/world.hpp"

#include <kata/catalogue.hpp>
#include <kata/controls.hpp>

namespace kata::narrative {

/// All that is saved.
struct Remembered : Unfinished {
  Seen seen;
  std::vector<Name> declared; ///< the variables that have been given their first value

  static constexpr std::array rules{mentions("dialogues", "dialogues"),
                                    mentions("cutscenes", "cutscenes"),
                                    mentions("declared", "facts")};
};
KATA_STRUCT_EXTENDS(Remembered, Unfinished, (seen, declared));

/// What dialogues and cutscenes both play with: their scripts, the story and the player's options.
class StoryContext {
public:
  explicit StoryContext(Context& context);

  /// Reads every script.
  void check();
  void offerOptions() const;

  /// Where it begins. Nothing, with a warning, for one that is missing or has mistakes.
  std::optional<Address> dialogue(Name id) const;
  /// Null likewise.
  const Cutscene* cutscene(Name id) const;

  /// Its effects take `$npc` for that entity.
  Story story(Entity npc);
  const Expression::Facts& facts() const { return events_.conditions().facts(); }
  Styled said(const Phrase& phrase) const;
  /// Who says the line at that address. Narration has no name.
  Speaker speakerAt(Address at) const;
  /// One with no portrait, if neither that file nor the game has one of that id.
  Speaker speaker(Name file, Name id) const;
  /// Null if the game has none with that name or id, in any letter case.
  const Speaker* speakerCalled(std::string_view name) const;
  void apply(const Effects& effects, Entity npc) const;
  void play(Name sound, float pitch = 1) const;
  float textSpeed() const { return speed_.chosen().value; }

  Context& game;
  const Settings settings;
  const KeyNames keys;
  Script script;
  Remembered remembered;

private:
  /// The ids of those that no later layer replaces.
  std::set<std::string> readYarn(StoryChecks& proof);
  void checkCase(Name fact, std::string_view value, Node where) const;
  void checkSpeaker(Node name) const;
  void declareVariables(bool newGame);
  template <class Files>
  typename Files::const_iterator find(const Files& files, std::string_view folder, Name id) const;

  ScriptedEvents events_;
  FactSetter setter_;
  OfferedOption speed_;
  Vocabulary vocabulary_;
  yarn::Places places_;
  yarn::World world_;
  Catalogue<Speaker> speakers_{{"speakers", "speaker"}};
  std::map<Name, std::vector<Speaker>> ownSpeakers_;
  /// Nothing for a file with mistakes.
  std::map<Name, std::optional<Cutscene>> cutscenes_;
  bool declaring_ = true;
};

} // namespace kata::narrative
