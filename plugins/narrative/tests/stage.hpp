#pragma once
// Yarn, compiled and walked with no game. The fuzzer uses it too.

#include "script/walk.hpp"
#include "yarn/yarn.hpp"

#include <kata/random.hpp>

namespace kata::narrative {

struct Stage {
  explicit Stage(const std::vector<std::string>& files) {
    std::vector<yarn::Source> sources;
    for (const std::string& text : files) {
      const std::string id = std::to_string(sources.size());
      sources.push_back({id, id + ".yarn", text});
    }
    yarn::compile(sources, world, places, problems);
    apply({.set = script.defaults});
  }

  void apply(const Effects& effects) {
    for (const Assignment& it : effects.set) held[it.fact] = it.value.evaluate(facts);
  }

  /// Each line of the first file's dialogue, and each row of answers, of which it takes these in
  /// turn.
  std::vector<std::string> play(std::vector<int> picks = {}, int mostSteps = 1000) {
    std::vector<std::string> said;
    walk = {{"0"}};
    for (; mostSteps > 0 && walk.stage != Walk::Stage::ENDED; --mostSteps) {
      walk.resume(story);
      if (walk.stage != Walk::Stage::SHOWING) continue;
      const Line& line = *script.line(walk.at);
      const std::string name = line.name.said(facts).text;
      if (line.text)
        said.push_back((name.empty() ? "" : name + "> ") + line.text->said(facts).text);
      std::string answers;
      for (const int i : walk.offered) answers += '|' + line.choices[i].text.said(facts).text;
      if (!answers.empty()) said.push_back(answers);
      const bool picking = !answers.empty() && !picks.empty();
      walk.leave(story, picking ? picks[0] : 0);
      if (picking) picks.erase(picks.begin());
    }
    return said;
  }

  std::string mistakes;
  Problems problems{[this](KataSeverity, Node where, auto message, auto remedy) {
    mistakes.append(where.place()).append(": ").append(message).append("; ").append(remedy) += '\n';
  }};
  Script script;
  Palette palette{{1, 0, 0}, {2, 0, 0}, {{"red", {3, 0, 0}}}};
  std::map<Name, Value> held;
  Expression::Facts facts = [this](Name fact, bool) { return held[fact]; };
  Seen seen;
  Random random;
  yarn::Places places;
  yarn::World world{script,
                    palette,
                    facts,
                    seen,
                    [this] { return double{random.range(0, 1)}; },
                    [](std::string_view) { return "Space"; }};
  Story story{script, facts, seen, [this](const Effects& it) { apply(it); }, world.share, problems};
  Walk walk;
};

} // namespace kata::narrative
