#include <kata/conditions.hpp>

#include <kata/events/facts.hpp>
#include <kata/providers.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <sstream>

namespace kata {
namespace {

struct Condition {
  std::string fact;
  bool wanted = true;
};

std::optional<Condition> parse(std::string_view text) {
  std::istringstream stream{std::string(text)};
  const std::vector<std::string> words{std::istream_iterator<std::string>(stream), {}};
  if (words.size() == 1 && words[0] != "not" && !words[0].starts_with('!'))
    return Condition{words[0], true};
  if (words.size() == 2 && words[0] == "not") return Condition{words[1], false};
  return std::nullopt;
}

} // namespace

Conditions::Conditions(Bus& bus) : bus_(bus) {
  bus.reads<Fact, SettableFact, PluginInfo>();
}

bool Conditions::isFact(Name fact) const {
  return bus_.get<Fact>(fact) != nullptr;
}

bool Conditions::hold(const When& when) const {
  return std::ranges::all_of(when, [this](const std::string& text) {
    const auto condition = parse(text);
    return condition && isFact(condition->fact) == condition->wanted;
  });
}

bool Conditions::letPass(const When& when) const {
  return std::ranges::all_of(when, [this](const std::string& text) {
    const auto condition = parse(text);
    if (!condition) return false;
    if (isFact(condition->fact) == condition->wanted) return true;
    const PluginInfo* provider = providerOf(bus_, "facts", condition->fact);
    return condition->wanted && provider && provider->named &&
           provider->status != PluginStatus::ON && !bus_.get<SettableFact>(condition->fact);
  });
}

void Conditions::check(Node when, Problems& problems) {
  for (const Node item : when.items())
    if (const auto condition = parse(item.text()))
      problems.mention("facts", condition->fact, item, KATA_WARNING, item);
    else if (item.isScalar())
      problems.error(
          item, fmt::format("'{}' is not a condition", item.text()),
          "write `fact` or `not fact`, with commas between several: [has.key, not seen.it]");
}

} // namespace kata
