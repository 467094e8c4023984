#include <kata/facts.hpp>

#include <kata/definitions.hpp>
#include <kata/detail/extensions.hpp>
#include <kata/detail/scalars.hpp>
#include <kata/events/facts.hpp>
#include <kata/events/kernel.hpp>
#include <kata/format.hpp>
#include <kata/text.hpp>

#include <algorithm>
#include <array>
#include <utility>

namespace kata {
namespace {

Expression truth(bool value) {
  return Expression::constant(ValueType::TRUTH, value ? 1.0 : 0.0);
}

/// `fact`, or `not fact`.
std::optional<Assignment> flagIn(Node written, Problems& problems) {
  constexpr std::string_view negation = "not ";
  std::string_view name = written.text();
  const bool value = !name.starts_with(negation);
  if (!value) name.remove_prefix(negation.size());
  if (!name.empty() && name != "not" &&
      name.find_first_of(" \t\n,!<>=+*$()") == std::string_view::npos)
    return Assignment{name, truth(value), written};
  problems.error(written, "this is not a fact to set",
                 "write `fact` or `not fact`, with brackets round several: [met.her, not angry]. "
                 "For a number, write `set: {visits: visits + 1}`");
  return std::nullopt;
}

/// YAML takes the quotes off `mood: 'angry'`, which leaves the name of a fact.
bool hasLostItsQuotes(Node value) {
  const std::string_view text = value.text();
  const auto holds = [&](const char* word) { return text.find(word) != std::string_view::npos; };
  return value.raw()->quoted == 1 && !lowerCase(value.raw()->file).ends_with(".json") &&
         text.find_first_of("'()$<>=+*/%") == std::string_view::npos &&
         std::ranges::none_of(std::array{" and ", " or ", "not ", " - "}, holds);
}

std::optional<Expression> valueIn(Node name, Node value, const Vocabulary& vocabulary,
                                  Problems& problems) {
  if (!value) return truth(true);
  if (!value.isScalar()) {
    problems.error(value, fmt::format("the fact '{}' cannot hold this", name.text()),
                   "write true, false, a number, an expression, or text as \"'text'\"");
    return std::nullopt;
  }
  double number = 0;
  if (detail::parseScalar(value.text(), typeOf<double>(), &number))
    return Expression::constant(ValueType::NUMBER, number);
  if (bool flag = false; detail::parseScalar(value.text(), typeOf<bool>(), &flag))
    return truth(flag);
  if (!hasLostItsQuotes(value))
    return Expression::parse(value.text(), value, ValueType::FACT, vocabulary, problems);
  problems.error(value, "YAML takes these quotes off, so this is no text",
                 fmt::format("write \"'{}'\" for the text, or no quotes for a fact", value.text()));
  return std::nullopt;
}

} // namespace

FactSetter::FactSetter(Context& game, const Conditions& conditions)
    : game_(game), conditions_(conditions) {
  game.bus.publishes<SettableFact>();
  game.bus.onFirst<Settle>([set = conditions.justSet_](const Settle&) { set->clear(); });
}

std::vector<Assignment> FactSetter::compile(Node set, const Vocabulary& vocabulary) const {
  std::vector<Assignment> all;
  for (const Node item : set.items()) {
    if (item && !item.isMap())
      if (const auto flag = flagIn(item, game_.problems)) all.push_back(*flag);
    for (const auto& [name, written] : item.entries()) {
      const auto flag = flagIn(name, game_.problems);
      const auto value = valueIn(name, written, vocabulary, game_.problems);
      if (!flag || !value) continue;
      if (isTrue(flag->value.evaluate({})))
        all.push_back({flag->fact, *value, name});
      else
        all.push_back({flag->fact, Expression::prefixed("not", value->as(ValueType::TRUTH)), name});
    }
  }
  for (const Assignment& it : all) announce(it);
  return all;
}

void FactSetter::announce(const Assignment& assignment) const {
  const auto& [fact, value, source] = assignment;
  define(game_, "facts", fact.text(), source);
  Expression::noteType(fact, value.type(), source, game_.problems);
  if (value.isConstant()) Expression::noteValue(fact, value.shown({}), source, game_.problems);
  if (!value.isConstant() || isTrue(value.evaluate({}))) game_.bus.retain(SettableFact{fact});
}

void FactSetter::apply(const Assignment& assignment) const {
  const Name fact = assignment.fact;
  const Value before = conditions_.facts()(fact, true);
  const Value value = assignment.value.evaluate(conditions_.facts());
  SetFact request{fact, isTrue(value), numberOf(value), textOf(value)};
  if (assignment.value.addsTo() == fact && std::holds_alternative<double>(value))
    request = {.name = fact, .number = numberOf(value) - numberOf(before), .adds = true};
  (*conditions_.justSet_)[fact] = value;

  Bus& bus = game_.bus;
  bus.flush(); // so that it keeps its place among this plugin's own
  const KataHost& host = bus.host();
  const KataEventType type = eventTypeOf<SetFact>();
  const auto& authors = detail::extensionOf<KataAuthors>(host, "authors");
  authors.publish(authors.self, host.context, authorOf(game_, assignment.source).id(),
                  host.declare(host.context, &type, 0), &request, bus.origin().seq);
}

void onFactValue(Context& game,
                 std::function<void(std::string_view, std::string_view, Node)> inspect) {
  onMention(game, "factValues", [inspect = std::move(inspect)](std::string_view both, Node where) {
    const std::size_t sign = both.find('=');
    inspect(both.substr(0, sign), both.substr(sign + 1), where);
  });
}

OwnFacts::OwnFacts(Context& game) : bus_(game.bus) {
  bus_.publishes<Fact>();
  game.memory.transient("$facts", shown_);
}

void OwnFacts::show(Name fact, double number) {
  if (number == 0 && shown_.erase(fact) != 0) bus_.withdraw<Fact>(fact);
  if (number != 0 && std::exchange(shown_[fact], number) != number) bus_.retain(Fact{fact, number});
}

void OwnFacts::clear() {
  for (const auto& [fact, number] : std::exchange(shown_, {})) bus_.withdraw<Fact>(fact);
}

void OwnFacts::nameAfter(Context& game, std::string_view prefix, std::string_view category) {
  onMention(game, "facts",
            [&game, start = std::string(prefix), of = std::string(category)](std::string_view fact,
                                                                             Node condition) {
              if (fact.starts_with(start) && !isDefined(game, "facts", fact))
                game.problems.mention(of, fact.substr(start.size()), condition, KATA_WARNING);
            });
}

} // namespace kata
