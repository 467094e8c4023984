#include "script/script.hpp"

#include <algorithm>

namespace kata::narrative {
namespace {

bool isWorkedOut(Node node) {
  if (!node.isList() && !node.isMap())
    return node.text().find_first_of("{(") != std::string_view::npos;
  return std::ranges::any_of(std::span(node.raw()->values, node.raw()->count),
                             [](const KataNode* inner) { return isWorkedOut(Node(inner)); });
}

} // namespace

bool Guard::passes(const Expression::Facts& facts, const Seen& seen) const {
  return !(once && seen.contains(once)) && std::ranges::all_of(tests, [&](const Expression& it) {
    return isTrue(it.evaluate(facts));
  });
}

bool Effects::readFacts() const {
  return std::ranges::any_of(set, [](const Assignment& it) { return !it.value.isConstant(); }) ||
         std::ranges::any_of(publish, isWorkedOut);
}

bool Effects::leaveTheRoom() const {
  return std::ranges::any_of(publish,
                             [](Node event) { return static_cast<bool>(event["enterRoom"]); });
}

void warnOfLeaving(Node where, Problems& problems) {
  problems.warning(where, "this never happens, as the player leaves the room just before",
                   "publish `enterRoom` last");
}

bool Line::readsFacts() const {
  return !when.tests.empty() || name.varies() || (text && text->varies()) || effects.readFacts() ||
         wait || turn == Turn::GROUP || turn == Turn::JUMP || turn == Turn::DETOUR;
}

const Line* Script::line(Address at) const {
  const auto found = files.find(at.file);
  if (found == files.end() || !found->second) return nullptr;
  const std::vector<Line>& lines = *found->second;
  return at.line >= 0 && at.line < std::ssize(lines) ? &lines[at.line] : nullptr;
}

std::vector<const Way*> Script::nodesCalled(std::string_view title, Name file) const {
  std::vector<const Way*> own;
  std::vector<const Way*> grouped;
  std::vector<const Way*> others;
  for (auto [it, end] = nodes.equal_range(title); it != end; ++it) {
    const Way& way = it->second;
    const bool shared = way.grouped && title != startTitle;
    if (shared)
      grouped.push_back(&way);
    else if (way.to.file == file)
      own.push_back(&way);
    else if (title != startTitle)
      others.push_back(&way);
  }
  return !own.empty() ? own : !grouped.empty() ? grouped : others;
}

std::vector<const Way*> Script::open(std::vector<const Way*> ways, const Expression::Facts& facts,
                                     const Seen& seen) const {
  std::erase_if(ways,
                [&](const Way* it) { return !line(it->to) || !it->when.passes(facts, seen); });
  return ways;
}

} // namespace kata::narrative
