// A script describes no struct for its settings: each has the type of its default in plugin.yaml.

#include "api/settings.hpp"

#include "api/api.hpp"
#include "values/documents.hpp"

#include <kata/detail/extensions.hpp>
#include <kata/detail/scalars.hpp>
#include <kata/format.hpp>
#include <kata/json.hpp>
#include <kata/options.hpp>
#include <kata/schema.hpp>
#include <kata/text.hpp>

#include <fmt/ranges.h>

namespace kata::lua {
namespace {

enum class Sort { ANY, TRUTH, NUMBER, TEXT, LIST, MAP };

Sort sortOf(Node standard) {
  if (!standard.isScalar())
    return standard.isMap() ? Sort::MAP : standard.isList() ? Sort::LIST : Sort::ANY;
  if (standard.raw()->quoted != 0) return Sort::TEXT;
  const std::string word = lowerCase(standard.text());
  double number = 0;
  return word == "true" || word == "false"                      ? Sort::TRUTH
         : detail::parseScalar(word, typeOf<double>(), &number) ? Sort::NUMBER
                                                                : Sort::TEXT;
}

std::vector<std::string> keysOf(Node map) {
  std::vector<std::string> keys;
  for (const auto& [key, value] : map.entries()) keys.emplace_back(key.text());
  return keys;
}

template <class T>
T readAs(Vm& vm, Node written, std::string_view key) {
  T value{};
  Reader(vm.game.problems).read(written, value, key);
  return value;
}

// A group may be a dictionary that others add to, so only a likely slip is a mistake.
void layGroup(Vm& vm, std::string_view key, Node written, Node standard, bool placed) {
  readAs<std::map<std::string, Node>>(vm, written, key);
  if (!lua_istable(vm.state(), -1)) {
    lua_pop(vm.state(), 1);
    lua_newtable(vm.state());
  }
  for (const auto& [inner, value] : written.entries()) {
    if (!standard[inner.text()].raw() && !nearestName(inner.text(), keysOf(standard)).empty())
      vm.game.problems.warning(inner, fmt::format("'{}' has no '{}' by default", key, inner.text()),
                               suggest(inner.text(), keysOf(standard)));
    laySetting(vm, inner.text(), value, standard[inner.text()], placed);
  }
  if (placed) notePlace(vm, written);
}

/// Replaces the value on top of the stack.
void lay(Vm& vm, std::string_view key, Node written, Node standard, bool placed) {
  lua_State* lua = vm.state();
  luaL_checkstack(lua, 8, nullptr);
  const Sort sort = sortOf(standard);
  if (sort == Sort::MAP || (sort == Sort::ANY && written.isMap()))
    return layGroup(vm, key, written, standard, placed);
  lua_pop(lua, 1);
  if (sort == Sort::ANY) return pushDocument(vm, written, placed);
  if (sort == Sort::TRUTH) return push(vm, readAs<bool>(vm, written, key));
  if (sort == Sort::TEXT) return push(vm, readAs<std::string>(vm, written, key));
  if (sort == Sort::NUMBER) {
    const auto number = readAs<double>(vm, written, key);
    lua_Integer whole = 0;
    return std::trunc(number) == number && lua_numbertointeger(number, &whole)
               ? lua_pushinteger(lua, whole)
               : lua_pushnumber(lua, number);
  }
  const std::vector<Node> examples = standard.items();
  const bool alike = std::ranges::all_of(
      examples, [&](Node it) { return it.isScalar() && sortOf(it) == sortOf(examples[0]); });
  lua_newtable(lua);
  for (lua_Integer count = 0; const Node item : written.items()) {
    if (!item) continue;
    lua_pushnil(lua);
    lay(vm, key, item, alike && !examples.empty() ? examples[0] : Node(), placed);
    lua_rawseti(lua, -2, ++count);
  }
  if (placed) notePlace(vm, written);
}

std::string schemaLike(Node standard, bool closed) {
  switch (sortOf(standard)) {
    case Sort::TRUTH: return schemaOf(typeOf<bool>());
    case Sort::NUMBER: return schemaOf(typeOf<double>());
    case Sort::TEXT: return schemaOf(typeOf<std::string>());
    case Sort::MAP: break;
    default: return "{}";
  }
  std::vector<std::string> properties;
  for (const auto& [key, value] : standard.entries())
    properties.push_back(toJson(std::string(key.text())) + ':' + schemaLike(value, false));
  return fmt::format(
      R"({{"type":["object","null"],"properties":{{{}}},"additionalProperties":{}}})",
      fmt::join(properties, ","), !closed);
}

struct SettingsType {
  detail::Record record;
  KataType type;
};

void pushSettings(Script& script) {
  Context& game = script.game;
  const Node standard = defaultSettings(game);
  const Node written = game.settingsNode();
  lua_newtable(script.vm.state());
  for (const auto& [key, value] : written.entries()) {
    if (!standard[key.text()].raw())
      game.problems.error(key, fmt::format("{} has no setting '{}'", game.id, key.text()),
                          suggest(key.text(), keysOf(standard)));
    laySetting(script.vm, key.text(), value, standard[key.text()], true);
  }
  notePlace(script.vm, written);
  auto& [record, type] = script.make<SettingsType>();
  for (const std::string& key : keysOf(standard)) record.addField(key, typeOf<Node>(), 0);
  makeStrict(script.vm, type = record.type(0, nullptr), "kata.settings");
  if (const KataSurvey* survey = detail::surveyOf(game.bus.host());
      survey && survey->wantsSchema(survey->self, written.raw()) != 0)
    survey->schema(survey->self, written.raw(), Text(schemaLike(standard, true)).raw());
}

// Its tag begins with the plugin's id, so that no script sets another's preference.
Pushed offerOption(Script& script, const std::string& tag, Any form) {
  script.requireLoading("option");
  Vm& vm = script.vm;
  const int errors = script.game.problems.errors();
  const auto settings =
      script.game.content.read<OptionSettings>(documentOf(vm, form.index, {"the option"}));
  const auto* option =
      settings ? &script.make<OfferedOption>(
                     script.game, vm.name(fmt::format("{}.{}", script.game.id, tag)), *settings)
               : nullptr;
  if (script.game.problems.errors() != errors) throw std::runtime_error("its option has mistakes");
  for (const Stage stage : {Stage::START, Stage::RESUME})
    script.at(stage, [option] { option->offer(); });
  Table(vm, "option").method("chosen", [option] { return option->chosen(); });
  return {};
}

} // namespace

Node defaultSettings(const Context& game) {
  const KataHost& host = game.bus.host();
  return Node(detail::extensionOf<KataScript>(host, "script").defaultSettings(host.context));
}

void laySetting(Vm& vm, std::string_view key, Node written, Node standard, bool placed) {
  if (!written) return;
  lua_State* lua = vm.state();
  pushText(lua, key);
  lua_pushvalue(lua, -1);
  lua_rawget(lua, -3);
  lay(vm, key, written, standard, placed);
  lua_rawset(lua, -3);
}

void addSettings(Script& script, Table& kata) {
  pushSettings(script);
  kata.adopt("settings");
  kata.function("option", [&script](const std::string& tag, Any form) {
    return offerOption(script, tag, form);
  });
}

} // namespace kata::lua
