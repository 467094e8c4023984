#pragma once

#include <kata/node.hpp>

#include <functional>
#include <span>

namespace kata {

/// English text that players see, as translators are told of it.
struct PlayerText {
  std::string_view text;
  Node where;
  int cells = 0;              ///< the most that fit in its place; 0 for any number
  std::string_view note{};    ///< such as who speaks
  std::string_view context{}; ///< as given to `translate`
  std::string_view plural{};
};

/// Where mistakes in content go. Report every one that you find and carry on: `katabasis check`
/// prints them all, and an error reported before `start` keeps the game from starting.
class Problems {
public:
  using Sink = std::function<void(KataSeverity, Node where, std::string_view message,
                                  std::string_view remedy)>;
  /// Only those of a plugin, which has a `host`, take mentions.
  explicit Problems(Sink sink, const KataHost* host = nullptr)
      : sink_(std::move(sink)), host_(host) {}

  void error(Node where, std::string_view message, std::string_view remedy) {
    ++errors_;
    sink_(forgiving ? KATA_FLAW : KATA_ERROR, where, message, remedy);
  }
  /// A mistake that the game can be played with, such as a missing dialogue: an error to
  /// `katabasis check`, and otherwise a warning.
  void flaw(Node where, std::string_view message, std::string_view remedy) {
    sink_(KATA_FLAW, where, message, remedy);
  }
  /// Probably a mistake, but the game can go on.
  void warning(Node where, std::string_view message, std::string_view remedy) {
    sink_(KATA_WARNING, where, message, remedy);
  }
  /// No mistake, but worth knowing, such as a spawn skipped because its plugin is off.
  void notice(Node where, std::string_view message) { sink_(KATA_NOTICE, where, message, ""); }

  /// A name that is a mistake unless some plugin defines it (<kata/definitions.hpp>). It is judged
  /// once all have checked their content, and not at all if none that is on keeps the category.
  ///
  /// A wrong name is an error, a flaw, or with KATA_WARNING a warning of `katabasis check` alone.
  /// KATA_NOTICE is for one whose plugin may well not be installed: only a likely slip is a flaw.
  /// `holder` is the map in which it stands, for `onMention`. During play only errors are found.
  void mention(std::string_view category, Node name, KataSeverity severity = KATA_FLAW,
               Node holder = {}) {
    if (!name.text().empty()) mention(category, name.text(), name, severity, holder);
  }
  /// The same for a name that is only part of what is written `where`.
  void mention(std::string_view category, std::string_view name, Node where, KataSeverity severity,
               Node holder = {});

  /// Puts a text into the template of `katabasis strings`, as the rule `forPlayers` does. Call it
  /// from the constructor or from `check`.
  void noteText(const PlayerText& text) const;

  int errors() const { return errors_; }

  /// While it is set errors are counted, but reported as flaws.
  bool forgiving = false;

private:
  Sink sink_;
  const KataHost* host_;
  int errors_ = 0;
};

/// The name in `known` that `written` is most likely a slip for, or "" if none is close.
std::string nearestName(std::string_view written, std::span<const std::string> known);

/// A remedy for an unknown name: "did you mean 'x'?", or else what there is to choose from.
std::string suggest(std::string_view written, std::span<const std::string> known);

/// The ids of those that have one, for `suggest`.
template <class T>
std::vector<std::string> idsOf(const std::vector<T>& things) {
  std::vector<std::string> ids;
  for (const T& thing : things)
    if (thing.id) ids.push_back(thing.id.str());
  return ids;
}

} // namespace kata
