#pragma once
// How plugins refer to one another's content without reading it. Each says what it defines, and
// what it mentions (`mentions` in <kata/rules.hpp>, or `Problems::mention`). The game matches the
// two once all have checked their content, and `katabasis list` prints what is defined.
//
// Call these from the constructor or from `check`. <kata/catalogue.hpp> does so for a whole folder.

#include <kata/context.hpp>

namespace kata {

/// A sort of thing that content names.
struct Category {
  std::string_view id;   ///< as in `katabasis list spells`
  std::string_view noun; ///< as in "there is no spell 'frots'"
  /// In an event in content or a scenario, a field of this name mentions one: `spellId`, or for the
  /// field of one event alone, `castSpell.name`. Several have spaces between them.
  std::string_view field{};
  std::string_view remedy{};    ///< how to add one; {id} is the name that was written
  std::string_view complaint{}; ///< in place of "there is no spell"
  bool provided = false;        ///< a manifest's `provides` may define one too
  bool files = false;           ///< each is a file, as with `gatherFiles`
  bool anyCase = false;         ///< its names are those of a KATA_OPEN_ENUM
};

/// Makes this plugin the category's keeper. Mentions are judged only while a keeper is on.
void keepCategory(Context& game, const Category& category);

/// A name that ends in * stands for all that start so.
void define(Context& game, std::string_view category, std::string_view name, Node where);

/// Calls `inspect(name, holder)` for each mention of the category, by any plugin, so that what is
/// written beside a name can be checked with its file and line. It may define and mention in turn.
/// The category `events` has each event that content publishes, with its fields as the holder.
/// Under `katabasis check`, `files` has the path of every content file, for a thorough look, and
/// `texts` each text for players that is not plain ASCII.
void onMention(Context& game, std::string_view category,
               std::function<void(std::string_view name, Node holder)> inspect);

/// Whether a plugin has defined this very name; `provides` and * do not count. Ask from `onMention`
/// or `start` on.
bool isDefined(const Context& game, std::string_view category, std::string_view name);

/// Of two definitions whose ids are the same, whether `second` replaces `first`, as that of a later
/// content layer does. It reports a clash. `gather` and `gatherFiles` see to this themselves.
bool replaces(const Context& game, std::string_view noun, Node first, Node second);

/// Every name of the category, sorted, for tools. Ask from `start` on.
std::vector<std::string> definedNames(const Bus& bus, std::string_view category);

/// The gameplay plugin whose content holds the node; empty for the campaign's and the game's own.
Name authorOf(const Context& game, Node written);

/// What a name that nothing defines now stands for: the one that a manifest has `renamed` it to, or
/// `crypt/hall` for `hall`, if that is the only file so called. Otherwise the name itself. Ask from
/// `onMention` or `start` on.
Name currentName(const Bus& bus, std::string_view category, std::string_view name);

} // namespace kata
