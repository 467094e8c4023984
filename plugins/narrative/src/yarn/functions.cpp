#include "yarn/functions.hpp"

#include <kata/detail/scalars.hpp>
#include <kata/text.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace kata::narrative::yarn {
namespace {

using enum ValueType;
using Arguments = std::span<const Value>;

void addNumbers(Vocabulary& words) {
  const auto add = [&](const char* name, double (*apply)(double)) {
    words.functions[name] = {
        NUMBER, {NUMBER}, [apply](Arguments it) { return apply(numberOf(it[0])); }};
  };
  add("inc", [](double n) { return std::floor(n) + 1; });
  add("dec", [](double n) { return std::ceil(n) - 1; });
  add("int", [](double n) { return std::trunc(n); });
  add("decimal", [](double n) { return n - std::trunc(n); });
  words.functions["round_places"] = {NUMBER, {NUMBER, NUMBER}, [](Arguments it) {
                                       const double scale =
                                           std::pow(10, std::trunc(numberOf(it[1])));
                                       return std::round(numberOf(it[0]) * scale) / scale;
                                     }};
}

void addConversions(Vocabulary& words) {
  words.functions["format_invariant"] = {TEXT, {NUMBER}, [](Arguments it) { return shown(it[0]); }};
  words.functions["string"] = {TEXT, {FACT}, [](Arguments it) { return shown(it[0]); }};
  words.functions["number"] = {
      NUMBER, {FACT}, [](Arguments it) {
        double number = 0;
        return detail::parseScalar(textOf(it[0]), typeOf<double>(), &number) ? number
                                                                             : numberOf(it[0]);
      }};
  words.functions["bool"] = {TRUTH, {FACT}, [](Arguments it) {
                               return truthValue(isTrue(it[0]) &&
                                                 lowerCase(textOf(it[0])) != "false");
                             }};
}

void addChance(Vocabulary& words, const World& world) {
  words.addChance(world.share);
  words.functions["random_range_float"] = words.functions.at("random");
  words.functions["random"] = {NUMBER, {}, [&world](Arguments) { return world.share(); }};
  const auto whole = [&world](double least, double most) {
    return std::trunc(least) +
           std::floor(world.share() * (std::trunc(most) - std::trunc(least) + 1));
  };
  words.functions["random_range"] = {NUMBER, {NUMBER, NUMBER}, [whole](Arguments it) {
                                       return whole(numberOf(it[0]), numberOf(it[1]));
                                     }};
  words.functions["dice"] = {
      NUMBER, {NUMBER}, [whole](Arguments it) { return whole(1, numberOf(it[0])); }};
}

void addNodes(Vocabulary& words, Name file, const World& world) {
  const auto visits = [&world, file](Arguments it) {
    const auto ways = world.script.nodesCalled(textOf(it[0]), file);
    return ways.empty() || !world.seen.contains(ways[0]->node) ? 0.0 : world.seen.at(ways[0]->node);
  };
  words.functions["visited_count"] = {NUMBER, {TEXT}, visits};
  words.functions["visited"] = {
      TRUTH, {TEXT}, [visits](Arguments it) { return truthValue(visits(it) > 0); }};
  // A node's own `when` may ask this, and then finds nothing.
  const auto hasContent = [&world, file, asking = std::make_shared<bool>()](Arguments it) {
    if (std::exchange(*asking, true)) return truthValue(false);
    const Script& script = world.script;
    const bool any =
        !script.open(script.nodesCalled(textOf(it[0]), file), world.facts, world.seen).empty();
    *asking = false;
    return truthValue(any);
  };
  words.functions["has_any_content"] = {TRUTH, {TEXT}, hasContent};
}

} // namespace

Vocabulary functionsIn(Name file, const World& world) {
  Vocabulary words;
  addNumbers(words);
  addConversions(words);
  addChance(words, world);
  addNodes(words, file, world);
  words.functions["fact"] = {
      FACT, {TEXT}, [&world](Arguments it) { return world.facts(textOf(it[0]), true); }};
  words.functions["key"] = {
      TEXT, {TEXT}, [&world](Arguments it) { return world.keyLabel(textOf(it[0])); }};
  return words;
}

} // namespace kata::narrative::yarn
