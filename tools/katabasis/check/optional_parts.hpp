#pragma once

#include "check/names.hpp"
#include "kernel/content/resources.hpp"
#include "kernel/diagnostics.hpp"
#include "kernel/plugins/plan.hpp"

namespace kata::tool {

class Session;

/// The parts of a plugin's content that are meant for another, which is `optional` and not on, or
/// of which there is only the contract. Those that the game could not start with are found by trial
/// loads and taken out of their documents, so that no plugin has to allow for a name that is
/// missing.
class OptionalParts {
public:
  explicit OptionalParts(Session& session) : session_(session) {}

  /// The first `optional` plugin that is not on, of the plugin whose content holds the node.
  std::string lackedAt(Node written) const;

  bool needsTrial() const;
  /// Calls `load`, of whose mistakes nothing is printed. Returns whether it found more to take out.
  bool trial(const std::function<void()>& load);
  /// Has these layers do without what was found, and reports each patch that has no file to change.
  void apply(kernel::Resources& layers, const kernel::Resources& switchedOff,
             const kernel::Plan& plan) const;

  /// As `Names::judge`, but a name that may be an absent plugin's is no mistake.
  void judge(const Mention& mention, const Names& names);
  /// Says what has been taken out.
  void report(const Names& names) const;

private:
  /// An entry of a list, or else a key of a map. It is known by what it says, and not by its line,
  /// so that it stays out as its file is edited.
  struct Part {
    std::string file, key, json;
    auto operator<=>(const Part&) const = default;
  };
  struct Reason {
    std::string absent;
    Mention mention;     ///< which has no category for an entry that is not whole
    std::string message; ///< of that
  };

  void noteFailure(const kernel::Finding& it);
  void takeOut(Node where, Reason reason);
  Node sifted(Node node) const;
  void checkPatches(const kernel::Resources& layers, const kernel::Resources& switchedOff,
                    const kernel::Plan& plan) const;

  Session& session_;
  std::map<Part, Reason> parts_;
  std::map<std::string, std::string> skippedIds_; // of those, each with the absent plugin
  bool onTrial_ = false;
};

} // namespace kata::tool
