#pragma once

#include "check/findings.hpp"
#include "session/session.hpp"

namespace kata::tool {

/// The warnings and errors of a scenario's run. Each that the scenario causes fails it, unless a
/// `problem` step expects it.
class Trouble {
public:
  /// It must outlive the session. `file` is the scenario's.
  void follow(Session& session, const std::filesystem::path& file);
  /// Those that come from now on are the scenario's doing, and are laid to this step. Until the
  /// first call, only those in its own file are.
  void blame(Node step) {
    step_ = step;
    started_ = true;
  }

  /// Excuses each that holds the text and has come since it was last expected. False if none has.
  bool expect(std::string_view text);
  /// A line for each that has not been expected, to show beside a step that fails.
  std::string unexpected() const;
  /// Reports an error for each that fails the scenario. Returns whether the scenario has passed,
  /// which it has not if there is an error in its own file, such as a step that failed.
  bool judge(Problems& problems);

  /// Those that have not been expected, whoever caused them.
  std::vector<ListedProblem> listed() const;

private:
  struct Entry {
    ListedProblem problem;
    std::optional<Node> step; ///< if it is the scenario's doing
    bool fresh = true;
    bool expected = false;
  };

  void note(ListedProblem problem, bool ofTheWindow);

  std::string file_;
  Node step_;
  std::vector<Entry> entries_;
  bool started_ = false;
  bool failed_ = false;
};

} // namespace kata::tool
