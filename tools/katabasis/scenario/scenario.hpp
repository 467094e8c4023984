#pragma once
// A scenario file, read and checked.

#include <kata/context.hpp>
#include <kata/detail/written_event.hpp>

namespace kata::tool {

struct WrittenStep {
  Node publish, withdraw, expect, never, state, noState, press, hold, release, problem, choose;
  std::optional<bool> reload, readOn;
  std::optional<float> wait, within, for_;

  Node source;
  static constexpr double longest = 86400;
  static constexpr std::array rules{between("wait", 0, longest), between("within", 0, longest),
                                    between("for", 0, longest)};
};
KATA_STRUCT(WrittenStep, (publish, withdraw, expect, never, state, noState, press, hold, release,
                          problem, choose, readOn, reload, wait, within, for_));

struct Scenario {
  std::string game;
  std::vector<std::string> plugins;
  std::map<std::string, Node> settings;
  std::int64_t seed = 1;
  Node room;
  bool title = false;
  std::vector<WrittenStep> steps;

  Node source;
  static constexpr std::array rules{required("steps")};
};
KATA_STRUCT(Scenario, (game, plugins, settings, seed, room, title, steps));

enum class Verb {
  publish,
  withdraw,
  expect,
  never,
  state,
  noState,
  press,
  hold,
  release,
  problem,
  choose,
  readOn,
  reload,
  wait
};
KATA_ENUM(Verb, (publish, withdraw, expect, never, state, noState, press, hold, release, problem,
                 choose, readOn, reload, wait));

struct Step {
  Verb verb;
  Node source;
  std::vector<detail::WrittenEvent> events;
  std::vector<Name> actions;
  std::optional<float> seconds;

  /// Whether it does something to the game, and does not only look.
  bool acts() const {
    return verb == Verb::publish || verb == Verb::withdraw || verb == Verb::press ||
           verb == Verb::hold || verb == Verb::release || verb == Verb::reload ||
           verb == Verb::choose || verb == Verb::readOn;
  }
};

/// The steps, checked against the events and actions of the loaded game. Mistakes are reported.
std::vector<Step> prepareSteps(const Scenario& scenario, Context& game);

} // namespace kata::tool
