#include "script/walk.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace kata::narrative {
namespace {

using Stage = Walk::Stage;

constexpr int costOfDelay = 25;
constexpr double longestWait = 60;

/// One call's worth of a walk.
struct Stride {
  Walk& walk;
  const Story& story;
  bool unsettled = false;

  void run() {
    while (step()) {
    }
  }

  bool step() {
    if (walk.stage == Stage::ENDED || (walk.waitFor > 0 && !walk.skipping)) return false;
    const Line* line = story.script.line(walk.at);
    if (!line) return end(false);
    if (walk.stage == Stage::SEEKING) return seek(*line);
    return walk.stage == Stage::ARRIVED ? offer(*line) : hurry(*line);
  }

  bool seek(const Line& line) {
    if (unsettled && line.readsFacts()) return false;
    if (++walk.silence > Walk::longestSilence)
      return giveUp(line, "this is in a loop that shows nothing",
                    "give the loop a line, or a condition that ends it");
    if (!line.when.passes(story.facts, story.seen)) {
      walk.at.line = line.otherwise;
      return true;
    }
    useUp(line.when);
    if (line.shows()) return arrive(line);
    apply(line.effects);
    if (line.wait) {
      const double seconds =
          std::clamp(numberOf(line.wait->evaluate(story.facts)), 0.0, longestWait);
      walk.waitFor = toTicks(static_cast<float>(seconds));
      walk.silence += costOfDelay;
    }
    turn(line);
    return true;
  }

  bool arrive(const Line& line) {
    walk.offered.clear();
    if (walk.skipping && List<Address>(walk.skipped).contains(walk.at)) return breakOff();
    if (walk.skipping) walk.skipped.push_back(walk.at);
    walk.stage = Stage::ARRIVED;
    ++walk.arrivals;
    if (line.text) walk.silence = 0;
    if (!line.choices.empty()) apply(line.effects);
    return true;
  }

  bool offer(const Line& line) {
    const auto reads = [](const Choice& it) { return !it.when.tests.empty() || it.text.varies(); };
    if (unsettled && std::ranges::any_of(line.choices, reads)) return false;
    for (int i = 0; i < std::ssize(line.choices); ++i)
      if (line.choices[i].when.passes(story.facts, story.seen)) walk.offered.push_back(i);
    walk.stage = Stage::SHOWING;
    if (!line.text && walk.offered.empty()) leave(line, nullptr);
    return true;
  }

  bool hurry(const Line& line) {
    if (!walk.skipping) return false;
    if (!walk.offered.empty()) return breakOff();
    leave(line, nullptr);
    return true;
  }

  void leave(const Line& line, const Choice* choice) {
    if (line.choices.empty()) apply(line.effects);
    if (choice) {
      useUp(choice->when);
      apply(choice->effects);
      walk.silence = 0;
    }
    walk.at.line = choice ? choice->next : line.next;
    walk.stage = Stage::SEEKING;
  }

  void turn(const Line& line) {
    const Address here = std::exchange(walk.at, {walk.at.file, line.next});
    switch (line.turn) {
      case Turn::NEXT: break;
      case Turn::GROUP: {
        std::vector<const Way*> ways;
        ways.reserve(line.ways.size());
        for (const Way& way : line.ways) ways.push_back(&way);
        pick(ways);
        break;
      }
      case Turn::JUMP:
      case Turn::DETOUR: enterNode(line, here); break;
      case Turn::RETURN: leaveNode(line); break;
      default: leaveAllNodes(line); end(line.turn == Turn::COMPLETE);
    }
  }

  void enterNode(const Line& line, Address here) {
    const std::string title = line.title.shown(story.facts);
    const std::vector<const Way*> ways = story.script.nodesCalled(title, here.file);
    if (ways.empty() || (!ways[0]->grouped && !story.script.line(ways[0]->to))) {
      giveUp(line, fmt::format("the node '{}' is missing, or its file has mistakes", title),
             "`katabasis check` lists those");
    } else if (line.turn == Turn::JUMP) {
      leaveAllNodes(line);
      if (!pick(ways)) end(true);
    } else if (walk.detours.size() == Walk::mostDetours) {
      giveUp(line, fmt::format("this detour is within {} others", Walk::mostDetours),
             "to go round again, write `jump`");
    } else if (pick(ways)) {
      walk.detours.push_back(here);
    }
  }

  void leaveNode(const Line& line) {
    if (line.node) ++story.seen[line.node];
    const Line* detour = walk.detours.empty() ? nullptr : story.script.line(walk.detours.back());
    if (!detour) {
      end(true);
      return;
    }
    walk.at = {walk.detours.back().file, detour->next};
    walk.detours.pop_back();
  }

  void leaveAllNodes(const Line& line) {
    if (line.node) ++story.seen[line.node];
    for (const Address at : std::exchange(walk.detours, {}))
      if (const Line* detour = story.script.line(at)) ++story.seen[detour->node];
  }

  /// The one that was picked longest ago, of those the one with the most conditions, and of those
  /// any. False if none is open.
  bool pick(const std::vector<const Way*>& all) {
    std::vector<const Way*> ways = story.script.open(all, story.facts, story.seen);
    if (ways.empty()) return false;
    const auto lastPicked = [&](const Way* it) {
      return story.seen.contains(it->key) ? story.seen.at(it->key) : 0;
    };
    const auto rank = [&](const Way* it) { return std::pair(lastPicked(it), -it->complexity); };
    const auto best = rank(std::ranges::min(ways, {}, rank));
    std::erase_if(ways, [&](const Way* it) { return rank(it) != best; });
    const auto count = static_cast<double>(ways.size());
    const Way& way =
        *ways.at(ways.size() == 1 ? 0 : static_cast<std::size_t>(story.share() * count));
    if (way.key) story.seen[way.key] = lastPicked(std::ranges::max(all, {}, lastPicked)) + 1;
    useUp(way.when);
    walk.at = way.to;
    return true;
  }

  void useUp(const Guard& guard) {
    if (!guard.once) return;
    story.seen[guard.once] = 1;
    walk.affected = true;
  }

  void apply(const Effects& effects) {
    if (!effects.any()) return;
    story.apply(effects);
    walk.affected = true;
    if (effects.publish.empty()) return;
    unsettled = true;
    walk.silence += costOfDelay;
  }

  bool end(bool complete) {
    walk.stage = Stage::ENDED;
    walk.complete = complete;
    return false;
  }

  bool breakOff() {
    walk.brokenOff = true;
    return end(false);
  }

  bool giveUp(const Line& line, std::string_view why, std::string_view remedy) {
    story.problems.flaw(line.source, fmt::format("{}, so the dialogue is stopped", why), remedy);
    return end(false);
  }
};

} // namespace

bool Walk::fits(const Script& script) const {
  if (stage == Stage::ENDED) return true;
  const Line* line = script.line(at);
  return line &&
         (stage == Stage::SEEKING ||
          (line->shows() && (offered.empty() || offered.back() < std::ssize(line->choices))));
}

void Walk::resume(const Story& story) {
  if (waitFor > 0) --waitFor;
  Stride{*this, story}.run();
}

void Walk::leave(const Story& story, int pick) {
  const Line* line = story.script.line(at);
  if (stage != Stage::SHOWING || !line) return;
  Stride stride{*this, story};
  stride.leave(*line, offered.empty() ? nullptr : &line->choices.at(offered.at(pick)));
  stride.run();
}

void Walk::skip(const Story& story) {
  if (skipping) return;
  if (shows()) skipped.push_back(at);
  skipping = true;
  Stride{*this, story, stage != Stage::SHOWING}.run();
}

} // namespace kata::narrative
