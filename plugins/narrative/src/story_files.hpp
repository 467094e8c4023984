#pragma once
// What dialogue and cutscene files have in common: art, effects, and the checks on them.

#include "script/script.hpp"

#include <kata/atlas.hpp>
#include <kata/scripted.hpp>

#include <set>

namespace kata::narrative {

struct Art {
  Name atlas;
  Name animation;
  Name texture;

  Name image() const { return atlas ? atlas : texture; }
};
KATA_STRUCT(Art, (atlas, animation, texture));

using Ids = std::set<std::string, std::less<>>;

/// Checks and compiles the parts of a script, and reports to the game's problems.
class StoryChecks {
public:
  StoryChecks(Context& game, const ScriptedEvents& events, const FactSetter& setter,
              const Vocabulary& vocabulary, const Palette& palette)
      : problems(game.problems), images(game), game_(game), events_(events), setter_(setter),
        vocabulary_(vocabulary), palette_(palette) {}

  /// `note` and `cells` are for translators.
  Phrase phrase(Node written, std::string_view note, int cells = 0);
  Guard guard(Node when);
  Effects effects(Node set, std::vector<Node> publish);
  /// For those that were compiled elsewhere.
  void check(const Effects& effects);
  /// For a text with neither blanks nor markup.
  void text(Node written);
  void action(std::string_view name, Node where);
  /// Returns whether there is art that can be drawn.
  bool art(const Art& art, Node where);
  /// Reports an `id` that an earlier entry of the list has too.
  void uniqueIds(Node list, std::string_view what);
  /// Reports a name that is written but is not one of `known`.
  void reference(Node written, std::string_view what, const Ids& known);

  Problems& problems;
  Images images;
  std::string file; ///< the id of the one being read, which is the context of its translations

private:
  Context& game_;
  const ScriptedEvents& events_;
  const FactSetter& setter_;
  const Vocabulary& vocabulary_;
  const Palette& palette_;
  int suggestions_ = 0;
};

/// Null if there is none.
template <class Things>
auto* withId(Things& things, Name id) {
  const auto found = std::ranges::find_if(things, [&](const auto& it) { return it.id == id; });
  return found == things.end() ? nullptr : &*found;
}

} // namespace kata::narrative
