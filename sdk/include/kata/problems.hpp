#pragma once

#include <kata/node.hpp>

#include <functional>
#include <span>

namespace kata {

/// Where mistakes in content go. Report every one that you find and carry on: `katabasis check`
/// prints them all, and an error reported before `start` keeps the game from starting.
class Problems {
public:
  using Sink = std::function<void(KataSeverity, Node where, std::string_view message,
                                  std::string_view remedy)>;
  explicit Problems(Sink sink) : sink_(std::move(sink)) {}

  void error(Node where, std::string_view message, std::string_view remedy) {
    ++errors_;
    sink_(KATA_ERROR, where, message, remedy);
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

  int errors() const { return errors_; }

private:
  Sink sink_;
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
