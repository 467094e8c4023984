#include "yarn/values.hpp"

#include "yarn/functions.hpp"

#include <kata/detail/scalars.hpp>
#include <kata/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace kata::narrative::yarn {
namespace {

using Mistake = Expression::Mistake;

struct Operator {
  std::string_view written;
  std::string_view sign;
  int binding; ///< the higher is worked out first
};

// In Yarn, `and` binds no tighter than `or`.
constexpr std::array<Operator, 24> operators{
    {{"and", "and", 1}, {"&&", "and", 1}, {"or", "or", 1}, {"||", "or", 1},  {"xor", "xor", 1},
     {"^", "xor", 1},   {"==", "==", 2},  {"is", "==", 2}, {"eq", "==", 2},  {"!=", "!=", 2},
     {"neq", "!=", 2},  {"<", "<", 3},    {"lt", "<", 3},  {"<=", "<=", 3},  {"lte", "<=", 3},
     {">", ">", 3},     {"gt", ">", 3},   {">=", ">=", 3}, {"gte", ">=", 3}, {"+", "+", 4},
     {"-", "-", 4},     {"*", "*", 5},    {"/", "/", 5},   {"%", "%", 5}}};

std::string nameOf(const Syntax& variable) {
  return variable.text.substr(1);
}

std::string unquoted(std::string_view string) {
  std::string text;
  for (std::size_t at = 1; at + 1 < string.size(); ++at)
    text += string[string[at] == '\\' ? ++at : at];
  return text;
}

/// Whether a declaration with this value is of a stored variable, and not of a smart one.
bool isLiteral(const Syntax& expression) {
  const std::vector<Syntax>& parts = expression.parts;
  const Kind last = parts.back().kind;
  if (parts.size() == 2) return parts[0].text == "-" && last == Kind::NUMBER;
  return parts.size() == 1 && last != Kind::VARIABLE && last != Kind::CALL &&
         last != Kind::EXPRESSION;
}

template <class Map>
std::vector<std::string> keysOf(const Map& map) {
  std::vector<std::string> keys;
  keys.reserve(map.size());
  for (const auto& [key, value] : map) keys.push_back(key);
  return keys;
}

} // namespace

void Values::learn(const std::vector<File>& files) {
  for (const File& file : files)
    for (const Passage& passage : file.passages) learnNames(passage, file.id);
  for (const Kind kind : {Kind::DECLARE, Kind::SET})
    for (const File& file : files)
      for (const Passage& passage : file.passages)
        for (const Statement& statement : passage.body)
          if (statement.kind == kind) learnType(statement, file.id);
  for (const auto& [name, variable] : variables_)
    if (const auto of = enums_.find(variable.enumName); of != enums_.end())
      for (const auto& [each, value] : of->second)
        world_.script.cases[name].push_back(value.shown({}));
}

// A case with no value of its own is its name, which means something to YAML and outlasts an edit.
void Values::learnNames(const Passage& passage, Name file) {
  Problems reportedLater([](auto...) {});
  std::string inEnum;
  for (const Statement& it : passage.body) {
    if (it.kind == Kind::DECLARE)
      variables_.try_emplace(nameOf(it.parts[0]), Variable{&it, file, !isLiteral(it.parts[2])});
    if (it.kind != Kind::CASE) inEnum = it.kind == Kind::ENUM ? it.parts[0].text : "";
    if (it.kind != Kind::CASE || inEnum.empty()) continue;
    const Syntax* raw = it.find(Kind::EXPRESSION);
    constexpr std::size_t longestValue = 200; // so that no number is too large to read
    const bool plain =
        raw && isLiteral(*raw) && !raw->find(Kind::MEMBER) && raw->text.size() <= longestValue;
    enums_[inEnum].try_emplace(it.parts[0].text,
                               plain ? of(*raw, {file, it.where, reportedLater})
                                     : Expression::constant(ValueType::TEXT, it.parts[0].text));
  }
}

void Values::learnType(const Statement& statement, Name file) {
  Variable& it = variables_[nameOf(statement.parts[0])];
  if (it.smart || it.type != ValueType::FACT) return;
  Problems reportedLater([](auto...) {});
  const Syntax* as = statement.find(Kind::NAME);
  try {
    const Typed value =
        typed(statement.parts[2], {file, statement.where, reportedLater}, as ? as->text : "");
    it.type = value.value.type();
    it.enumName = value.enumName;
  } catch (const Mistake&) {
    workingOut_.clear();
  }
}

Expression Values::of(const Syntax& expression, const Spot& spot) {
  workingOut_.clear();
  return typed(expression, spot).value;
}

Values::Typed Values::typed(const Syntax& expression, const Spot& spot, const std::string& hint) {
  std::span<const Syntax> row = expression.parts;
  return above(0, row, spot, hint);
}

Values::Typed Values::above(int binding, std::span<const Syntax>& row, const Spot& spot,
                            const std::string& hint) {
  Typed left = operand(row, spot, hint);
  while (!row.empty()) {
    const Operator& next = *std::ranges::find(operators, row[0].text, &Operator::written);
    if (next.binding <= binding) break;
    row = row.subspan(1);
    left =
        joined(left, std::string(next.sign), above(next.binding, row, spot, left.enumName), spot);
  }
  return left;
}

Values::Typed Values::joined(const Typed& left, const std::string& sign, const Typed& right,
                             const Spot& spot) {
  const int terms = left.terms + right.terms;
  if (terms > mostTerms)
    throw Mistake{fmt::format("this expression has more than {} terms", mostTerms),
                  "work part of it out with <<set>>"};
  if (!left.enumName.empty() && !right.enumName.empty() && left.enumName != right.enumName)
    throw Mistake{fmt::format("a {} is no {}", left.enumName, right.enumName),
                  "compare it with a case of its own enum"};
  const bool either = sign == "xor";
  const auto side = [&](const Typed& it) {
    return either ? Expression::prefixed("not", it.value) : it.value;
  };
  return {
      Expression::joined(side(left), either ? "!=" : sign, side(right), spot.where, spot.problems),
      "", terms};
}

Values::Typed Values::operand(std::span<const Syntax>& row, const Spot& spot,
                              const std::string& hint) {
  const auto count = static_cast<std::size_t>(
      std::ranges::find_if(row, [](const Syntax& it) { return it.kind != Kind::PREFIX; }) -
      row.begin());
  if (count > static_cast<std::size_t>(deepest))
    throw Mistake{fmt::format("this has more than {} signs in a row", deepest), "keep one"};
  Typed it = single(row[count], spot, hint);
  for (std::size_t i = count; i-- > 0;)
    it = {Expression::prefixed(row[i].text == "-" ? "-" : "not", it.value), "", it.terms + 1};
  row = row.subspan(count + 1);
  return it;
}

Values::Typed Values::single(const Syntax& term, const Spot& spot, const std::string& hint) {
  switch (term.kind) {
    case Kind::EXPRESSION: return typed(term, spot, hint);
    case Kind::STRING: return {Expression::constant(ValueType::TEXT, unquoted(term.text))};
    case Kind::TRUTH:
      return {Expression::constant(ValueType::TRUTH, term.text == "true" ? 1.0 : 0.0)};
    case Kind::VARIABLE: return variable(nameOf(term), spot);
    case Kind::MEMBER: return member(term.text, hint);
    case Kind::CALL: return call(term, spot);
    default: {
      double number = 0;
      if (!detail::parseScalar(term.text, typeOf<double>(), &number))
        throw Mistake{"this number is too large", "write a smaller one"};
      return {Expression::constant(ValueType::NUMBER, number)};
    }
  }
}

Values::Typed Values::variable(const std::string& name, const Spot& spot) {
  const auto found = variables_.find(name);
  const Variable it = found == variables_.end() ? Variable{} : found->second;
  if (!it.smart) {
    spot.problems.mention("facts", name, spot.where, KATA_WARNING, spot.where);
    const Expression fact = Expression::fact(name);
    return {it.type == ValueType::FACT ? fact : fact.as(it.type), it.enumName};
  }
  if (std::ranges::count(workingOut_, name) != 0 || std::ssize(workingOut_) == deepest)
    throw Mistake{
        fmt::format("${} depends on itself, or on a chain of more than {} others", name, deepest),
        "declare it with a plain value, and change that with <<set>>"};
  workingOut_.push_back(name);
  Typed value = typed(it.declared->parts[2], {it.file, spot.where, spot.problems});
  workingOut_.pop_back();
  return value;
}

Values::Typed Values::member(const std::string& written, const std::string& hint) const {
  const std::size_t dot = written.find('.');
  const std::string name = written.substr(dot + 1);
  std::string of = dot > 0 ? written.substr(0, dot) : hint;
  if (dot == 0 && !enums_.contains(hint)) {
    std::vector<std::string> holders;
    for (const auto& [each, cases] : enums_)
      if (cases.contains(name)) holders.push_back(each);
    if (holders.size() != 1)
      throw Mistake{fmt::format("{} enums have the case '{}'", holders.size(), name),
                    fmt::format("name its enum too, as in Mood.{}", name)};
    of = holders[0];
  }
  if (!enums_.contains(of))
    throw Mistake{
        fmt::format("there is no enum '{}'", of),
        nearestName(of, keysOf(enums_)).empty()
            ? fmt::format("declare it with <<enum>>, or for a fact write fact(\"{}\")", written)
            : suggest(of, keysOf(enums_))};
  const auto& cases = enums_.at(of);
  if (!cases.contains(name))
    throw Mistake{fmt::format("the enum '{}' has no case '{}'", of, name),
                  suggest(name, keysOf(cases))};
  return {cases.at(name), of};
}

Values::Typed Values::call(const Syntax& call, const Spot& spot) {
  const std::string& name = call.parts[0].text;
  std::vector<Expression> arguments;
  int terms = 1;
  for (const Syntax& part : std::span(call.parts).subspan(1)) {
    const Typed argument = typed(part, spot);
    arguments.push_back(argument.value);
    terms += argument.terms;
    if (terms > mostTerms)
      throw Mistake{fmt::format("this expression has more than {} terms", mostTerms),
                    "work part of it out with <<set>>"};
  }
  if (arguments.size() == 1 && arguments[0].isConstant()) {
    const std::string text = arguments[0].shown({});
    const bool isText = arguments[0].type() == ValueType::TEXT;
    if (name == "string") return {Expression::constant(ValueType::TEXT, text)};
    if (isText && name == "key") world_.checkAction(places_.scalar(text, spot.where));
    if (isText && (name.starts_with("visited") || name == "has_any_content") &&
        world_.script.nodesCalled(text, spot.file).empty())
      spot.problems.warning(spot.where, fmt::format("there is no node '{}'", text),
                            suggest(text, keysOf(world_.script.nodes)));
    if (isText && name == "fact") {
      spot.problems.mention("facts", text, spot.where, KATA_WARNING, spot.where);
      return {Expression::fact(text)};
    }
  }
  if (!functions_.contains(spot.file)) functions_[spot.file] = functionsIn(spot.file, world_);
  return {Expression::call(name, std::move(arguments), functions_.at(spot.file)), "", terms};
}

void Values::requireFit(const std::string& name, const Typed& value) const {
  const Variable& it = variables_.at(name);
  value.value.require(it.type, '$' + name);
  if (!it.enumName.empty() && !value.enumName.empty() && it.enumName != value.enumName)
    throw Mistake{
        fmt::format("${} holds a {}, but is given a {}", name, it.enumName, value.enumName),
        "give it a case of its own enum"};
}

Assignment Values::assignment(const Syntax& set, const Spot& spot) {
  workingOut_.clear();
  const std::string name = nameOf(set.parts[0]);
  const std::string& sign = set.parts[1].text;
  if (variables_.at(name).smart)
    throw Mistake{fmt::format("${} is worked out from its declaration, so it cannot be set", name),
                  "set what it is worked out from, or declare it with a plain value"};
  Typed value = typed(set.parts[2], spot, variables_.at(name).enumName);
  if (sign != "=" && sign != "to")
    value = joined(variable(name, spot), sign.substr(0, 1), value, spot);
  requireFit(name, value);
  return {name, value.value, spot.where};
}

std::optional<Assignment> Values::declaration(const Syntax& declare, const Spot& spot) {
  const std::string name = nameOf(declare.parts[0]);
  const Variable& it = variables_.at(name);
  const Syntax* as = declare.find(Kind::NAME);
  workingOut_ = {name};
  const Typed value = typed(declare.parts[2], spot, as ? as->text : "");
  const std::map<std::string, ValueType> types{
      {"bool", ValueType::TRUTH}, {"number", ValueType::NUMBER}, {"string", ValueType::TEXT}};
  if (as && as->text != value.enumName) {
    const auto type = types.find(lowerCase(as->text));
    if (type == types.end())
      throw Mistake{fmt::format("this value is no {}", as->text),
                    "write number, string, bool or its enum"};
    value.value.require(type->second, '$' + name);
  }
  if (it.declared->parts[2].text != declare.parts[2].text)
    throw Mistake{fmt::format("${} is declared otherwise at {}", name, it.declared->where.place()),
                  "all files share their variables, so give one of the two another name"};
  return it.smart ? std::nullopt : std::optional(Assignment{name, value.value, spot.where});
}

void Values::checkTitle(const std::string& title, const Spot& spot) const {
  const std::vector<const Way*> ways = world_.script.nodesCalled(title, spot.file);
  if (ways.empty())
    throw Mistake{fmt::format("there is no node '{}'", title),
                  suggest(title, keysOf(world_.script.nodes))};
  if (ways.size() > 1 && !ways[0]->grouped && ways[0]->to.file != ways[1]->to.file)
    throw Mistake{fmt::format("the dialogues '{}' and '{}' both have a node '{}'",
                              ways[0]->to.file.text(), ways[1]->to.file.text(), title),
                  "give the one that you mean another title"};
}

} // namespace kata::narrative::yarn
