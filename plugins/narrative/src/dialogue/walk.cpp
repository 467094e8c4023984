#include "dialogue/walk.hpp"

namespace kata::narrative {
namespace {

using Stage = Walk::Stage;

/// A choice that says nothing of where to go leaves that to its line.
const Words& signpost(const Line& line, const Choice* choice) {
  if (choice && (choice->goto_ || choice->end)) return *choice;
  return line;
}

/// The number of lines stands for the end.
int lineAfter(const Dialogue& dialogue, int at, const Choice* choice) {
  const Words& words = signpost(dialogue.lines[at], choice);
  if (words.end) return static_cast<int>(dialogue.lines.size());
  return words.goto_ ? lineNamed(dialogue, words.goto_) : at + 1;
}

/// One call's worth of a walk.
struct Stride {
  Walk& walk;
  const Dialogue& dialogue;
  const Story& story;
  bool unsettled = false;

  const Line& line() const { return dialogue.lines[walk.line]; }
  bool mustWaitFor(const Words& words) const { return unsettled && !words.when.empty(); }

  void apply(const Effects& effects) {
    if (!effects.any()) return;
    story.apply(effects);
    unsettled = true;
    walk.affected = true;
  }

  void end(bool complete) {
    walk.stage = Stage::ENDED;
    walk.complete = complete;
  }

  void breakOff() {
    walk.brokenOff = true;
    end(false);
  }

  void leave(const Choice* choice) {
    if (line().choices.empty()) apply(line());
    if (choice) apply(*choice);
    if (const auto ending = signpost(line(), choice).end) return end(ending == Ending::COMPLETE);
    walk.line = lineAfter(dialogue, walk.line, choice);
    walk.stage = Stage::SEEKING;
  }

  void arrive() {
    walk.offered.clear();
    if (walk.skipping && std::exchange(walk.skipped[walk.line], 1) != 0) return breakOff();
    walk.stage = Stage::ARRIVED;
    ++walk.arrivals;
    if (!line().choices.empty()) apply(line());
  }

  bool seek() {
    if (walk.line >= std::ssize(dialogue.lines))
      end(true);
    else if (mustWaitFor(line()))
      return false;
    else if (story.holds(line().when))
      arrive();
    else
      ++walk.line;
    return true;
  }

  bool offer() {
    const std::vector<Choice>& choices = line().choices;
    if (std::ranges::any_of(choices, [&](const Choice& it) { return mustWaitFor(it); }))
      return false;
    for (int i = 0; i < std::ssize(choices); ++i)
      if (story.holds(choices[i].when)) walk.offered.push_back(i);
    walk.stage = Stage::SHOWING;
    return true;
  }

  bool hurry() {
    if (!walk.skipping) return false;
    if (walk.offered.empty())
      leave(nullptr);
    else
      breakOff();
    return true;
  }

  bool step() {
    switch (walk.stage) {
      case Stage::SEEKING: return seek();
      case Stage::ARRIVED: return offer();
      case Stage::SHOWING: return hurry();
      default: return false;
    }
  }

  void run() {
    while (step()) {
    }
  }
};

/// Which nodes can be reached from one.
std::vector<bool> flood(const std::vector<std::vector<int>>& edges, int from) {
  std::vector<bool> seen(edges.size());
  seen[from] = true;
  for (std::vector<int> open{from}; !open.empty();) {
    const int node = open.back();
    open.pop_back();
    for (const int next : edges[node]) {
      if (!seen[next]) open.push_back(next);
      seen[next] = true;
    }
  }
  return seen;
}

} // namespace

bool Walk::fits(const Dialogue& dialogue) const {
  if (skipping && skipped.size() != dialogue.lines.size()) return false;
  if (stage == Stage::SEEKING || stage == Stage::ENDED) return true;
  return line < std::ssize(dialogue.lines) &&
         (offered.empty() || offered.back() < std::ssize(dialogue.lines[line].choices));
}

Walk Walk::takingUp(int line, bool begun) {
  return {.stage = begun ? Stage::ARRIVED : Stage::SEEKING,
          .line = line,
          .affected = true,
          .arrivals = begun ? 1 : 0};
}

void Walk::resume(const Dialogue& dialogue, const Story& story) {
  Stride{*this, dialogue, story}.run();
}

void Walk::leave(const Dialogue& dialogue, const Story& story, int pick) {
  if (stage != Stage::SHOWING) return;
  Stride stride{*this, dialogue, story};
  stride.leave(offered.empty() ? nullptr : &stride.line().choices[offered.at(pick)]);
  stride.run();
}

void Walk::skip(const Dialogue& dialogue, const Story& story) {
  if (skipping) return;
  skipped.assign(dialogue.lines.size(), 0);
  if (shows()) skipped[line] = 1;
  skipping = true;
  Stride{*this, dialogue, story, stage != Stage::SHOWING}.run();
}

int lineNamed(const Dialogue& dialogue, Name id) {
  const auto found = dialogue.places.find(id);
  return found == dialogue.places.end() ? static_cast<int>(dialogue.lines.size()) : found->second;
}

Routes routesOf(const Dialogue& dialogue) {
  const int count = static_cast<int>(dialogue.lines.size());
  std::vector<std::vector<int>> onward(count + 1);
  std::vector<std::vector<int>> back(count + 1);
  for (int at = 0; at < count; ++at) {
    const Line& line = dialogue.lines[at];
    if (!line.when.empty()) onward[at].push_back(at + 1);
    for (const Choice& choice : line.choices)
      onward[at].push_back(lineAfter(dialogue, at, &choice));
    if (std::ranges::none_of(line.choices, [](const Choice& it) { return it.when.empty(); }))
      onward[at].push_back(lineAfter(dialogue, at, nullptr));
    for (const int next : onward[at]) back[next].push_back(at);
  }
  return {flood(onward, 0), flood(back, count)};
}

} // namespace kata::narrative
