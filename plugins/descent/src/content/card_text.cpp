#include "content/card_text.hpp"

#include <kata/format.hpp>
#include <kata/words.hpp>

#include <cmath>

namespace kata::descent {
namespace {

using Number = std::function<double(int rank)>;

Number constant(double value) {
  return [value](int) { return value; };
}

/// A factor is told by how much it adds or takes away.
Number ofModifier(const WrittenModifier& modifier, std::string_view field) {
  if (field == "chance") return constant(modifier.chance);
  if (field == "charges") return constant(modifier.charges);
  if (!field.empty()) return {};
  if (modifier.factor != 1)
    return [factor = modifier.factor](int rank) { return std::abs(std::pow(factor, rank) - 1); };
  return [add = modifier.add](int rank) { return std::abs(double{add} * rank); };
}

/// A blow of 1 stands in for the one that sets it off, so that a share of that reads as a share.
Number ofField(Node written, bool isFactor) {
  const auto rank = std::make_shared<double>();
  Vocabulary words;
  words.variables["stacks"] = {ValueType::NUMBER, [rank] { return *rank; }};
  for (const char* blow : {"lost", "amount"})
    words.variables[blow] = {ValueType::NUMBER, [] { return 1.0; }};
  Problems ignored([](auto...) {});
  const auto parsed = Expression::parse(written.text(), written, ValueType::NUMBER, words, ignored);
  if (!parsed) return {};
  return [rank, isFactor, expression = *parsed](int at) {
    *rank = at;
    const double value = numberOf(expression.evaluate([](Name, bool) { return Value(); }));
    return isFactor ? std::abs(value - 1) : value;
  };
}

Number ofTrigger(const Trigger& trigger, std::string_view field) {
  if (field == "chance") return constant(trigger.chance);
  if (field == "cooldown") return constant(trigger.cooldown);
  if (field == "every") return constant(trigger.every);
  for (const Node event : trigger.publish)
    for (const auto& [name, fields] : event.entries())
      if (const Node written = fields[field]) return ofField(written, field == "factor");
  return {};
}

Number numberNamed(const Boon& boon, std::string_view blank) {
  const std::size_t dot = std::min(blank.find('.'), blank.size());
  const std::string_view id = blank.substr(0, dot);
  const std::string_view field = blank.substr(std::min(dot + 1, blank.size()));
  for (const WrittenModifier& modifier : boon.modifiers)
    if (!id.empty() && modifier.id.text() == id) return ofModifier(modifier, field);
  for (const Trigger& trigger : boon.triggers)
    if (!id.empty() && trigger.id.text() == id) return ofTrigger(trigger, field);
  return {};
}

std::string written(double value, bool percent) {
  return percent ? fmt::format("{:.0f}%", value * 100) : shown(std::round(value * 100) / 100);
}

} // namespace

CardText::CardText(const Boon& boon, Problems& problems) : text_(boon.text) {
  const Node where = boon.source.at("text");
  for (std::string_view rest = boon.text; !rest.empty();) {
    const std::size_t open = std::min(rest.find('{'), rest.size());
    const std::size_t close = std::min(rest.find('}', open), rest.size());
    if (rest.substr(0, open).find_first_of("0123456789") != std::string::npos)
      problems.warning(where, "this number will not follow the boon's rules or its rank",
                       "write a blank in its place, as in {speed%} or {leap.amount}");
    std::string_view blank =
        rest.substr(std::min(open + 1, close), close - std::min(open + 1, close));
    rest.remove_prefix(std::min(close + 1, rest.size()));
    if (blank.empty()) continue;
    const std::string name(blank);
    if (blank.ends_with('%')) blank.remove_suffix(1);
    if (const Number number = numberNamed(boon, blank))
      blanks_.push_back({name, number});
    else
      problems.error(
          where, fmt::format("{{{}}} is no number of this boon's", blank),
          "name a modifier by its `id`, as in {speed%}, or a trigger's `id` and a field "
          "of its event, as in {leap.amount}. Of variables, that may use $stacks and $lost");
  }
}

std::string CardText::at(int rank, int from) const {
  std::deque<std::string> numbers;
  std::vector<std::pair<std::string_view, Text>> values;
  values.reserve(blanks_.size());
  for (const auto& [name, number] : blanks_) {
    const std::string now = written(number(rank), name.ends_with('%'));
    const std::string before = from > 0 ? written(number(from), name.ends_with('%')) : now;
    values.emplace_back(
        name, numbers.emplace_back(before == now ? now : fmt::format("{}→{}", before, now)));
  }
  return fill(text_, values);
}

} // namespace kata::descent
