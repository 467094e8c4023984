#include "api/api.hpp"
#include "library/library.hpp"
#include "library/traversal.hpp"
#include "values/documents.hpp"
#include "values/frozen.hpp"

#include <kata/controls.hpp>
#include <kata/expression.hpp>
#include <kata/text.hpp>
#include <kata/words.hpp>

namespace kata::lua {
namespace {

void noteAll(Vm& vm, Node written, std::string_view key, std::string_view context) {
  vm.budget.charge(Budget::call);
  const bool plural = written["one"].isScalar() && written["other"].isScalar();
  if (plural || written.isScalar())
    return vm.game.problems.noteText({(plural ? written["one"] : written).text(), written, 0, key,
                                      context, written["other"].text()});
  if (written.isList())
    for (const Node item : written.items()) noteAll(vm, item, key, context);
  for (const auto& [name, value] : written.entries()) noteAll(vm, value, name.text(), context);
}

} // namespace

void addText(Script& script, Table& kata) {
  using Size = std::optional<TextSize>;
  using Words = const std::string&;
  static constexpr TextSize normal = TextSize::NORMAL;
  Vm& vm = script.vm;
  kata.function("textWidth",
                [](Words text, Size size) { return textWidth(text, size.value_or(normal)); });
  kata.function("wrapText", [](Words text, int width, Size size) {
    return wrapText(text, width, size.value_or(normal));
  });
  kata.function("cutToFit", [](Words text, int width, Size size) {
    return cutToFit(text, width, size.value_or(normal));
  });
  kata.function("fill", [&vm](Any written, Any blanks) {
    const bool plural = lua_istable(vm.state(), written.index);
    Plural forms;
    if (plural)
      readValue(vm, written.index, typeOf<Plural>(), &forms, {"the words"});
    else
      readValue(vm, written.index, typeOf<std::string>(), &forms.other, {"the words"});
    const std::string words = forms.one + forms.other;
    lua_settop(vm.state(), blanks.index);
    luaL_checktype(vm.state(), blanks.index, LUA_TTABLE);
    thaw(vm.state(), blanks.index);
    std::deque<std::string> texts;
    std::vector<std::pair<std::string_view, Text>> values;
    std::size_t longest = 0;
    for (lua_Integer i = pushOrderedKeys(vm, blanks.index); i > 0; --i, lua_settop(vm.state(), 3)) {
      lua_rawgeti(vm.state(), 3, i);
      const std::string& key = texts.emplace_back(pushShown(vm.state(), 4));
      lua_pushvalue(vm.state(), 4);
      lua_rawget(vm.state(), blanks.index);
      const bool isNumber =
          lua_type(vm.state(), 6) == LUA_TNUMBER && lua_isinteger(vm.state(), 6) == 0;
      values.emplace_back(key, texts.emplace_back(isNumber ? shown(lua_tonumber(vm.state(), 6))
                                                           : pushShown(vm.state(), 6)));
      longest = std::max(longest, texts.back().size());
      vm.budget.charge(std::ssize(words) + std::ssize(texts.back()));
    }
    vm.budget.requireLength(longest * static_cast<std::size_t>(std::ranges::count(words, '{')));
    return plural ? fill(forms, values) : fill(words, values);
  });
  kata.function("translate", [](Words english, const std::optional<std::string>& context) {
    return translate(english, context.value_or(""));
  });
  kata.function("language", [] { return language(); });
  kata.function("forPlayers",
                [&script, &vm](Any english, const std::optional<std::string>& context) {
                  script.requireLoading("forPlayers");
                  const Node written = placeOf(vm, english.index);
                  noteAll(vm, written ? written : documentOf(vm, english.index, {"the text"}), "",
                          context.value_or(""));
                  lua_pushvalue(vm.state(), english.index);
                  return Pushed{};
                });
  kata.function("keyNames", [&script, &vm] {
    script.requireLoading("keyNames");
    const KeyNames& it = script.make<KeyNames>(script.game.bus);
    Table keys(vm, "keys");
    keys.method("label", [&it](Name action) { return it.label(action); });
    keys.method("expand", [&vm, &it](Words text) {
      for (const std::string& action : actionsNamedIn(text)) vm.name(action);
      return it.expand(text);
    });
    return Pushed{};
  });
}

} // namespace kata::lua
