#include "vm/failures.hpp"

#include <kata/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>

namespace kata::lua {
namespace {

constexpr std::size_t mostCalls = 10;
constexpr int longestMessage = 1000;

using Advice = std::pair<std::string_view, std::string_view>;
constexpr std::array<Advice, 8> lacking{
    {{"io",
      "a script reaches no file: read content with kata.content, and keep progress in kata.saved"},
     {"os", "a script reaches no clock or process: count the ticks of `think`, or use kata.timer"},
     {"debug", "a script has no debug library: print what you need"},
     {"package", "`require` finds only the plugin's own files"},
     {"dofile", "use `require`"},
     {"loadfile", "use `require`"},
     {"collectgarbage", "the game sees to the collector"},
     {"coroutine",
      "a coroutine could not outlast a reload: keep a stage and a kata.timer in memory"}}};

/// The name in "(global 'x')", for that `sort`.
std::string_view nameIn(std::string_view message, std::string_view sort) {
  const std::string opening = fmt::format("({} '", sort);
  const std::size_t at = message.find(opening);
  if (at == std::string_view::npos) return {};
  message.remove_prefix(at + opening.size());
  return message.substr(0, message.find('\''));
}

std::vector<std::string> globalsOf(lua_State* lua) {
  std::vector<std::string> names;
  lua_pushglobaltable(lua);
  for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_pop(lua, 1))
    if (lua_type(lua, -2) == LUA_TSTRING) names.emplace_back(textAt(lua, -2));
  lua_pop(lua, 1);
  std::ranges::sort(names);
  return names;
}

/// For what Lua itself has found.
std::string remedyFor(const Vm& vm, std::string_view message) {
  const auto says = [&](std::string_view words) {
    return message.find(words) != std::string_view::npos;
  };
  if (says("near '<\\"))
    return "a word processor may have put this in: type plain spaces and straight quotes";
  if (says("near '!'")) return "Lua writes ~= and `not`";
  if (says("stack overflow")) return "look for a function that calls itself without end";
  if (!says("a nil value (")) return "";
  const std::string_view global = nameIn(message, "global");
  if (const auto* known = std::ranges::find(lacking, global, &Advice::first);
      known != lacking.end())
    return std::string(known->second);
  const std::string_view field =
      says("(method '") ? nameIn(message, "method") : nameIn(message, "field");
  std::string nearest;
  if (!global.empty())
    nearest = nearestName(global, globalsOf(vm.state()));
  else if (says("attempt to call") || says("attempt to index"))
    nearest = nearestName(field, std::vector(vm.offered.begin(), vm.offered.end()));
  if (!global.empty() && vm.offered.contains(std::string(global)) && nearest.empty())
    return "write `kata.` or its library's name before it";
  return nearest.empty() || nearest == field ? "" : fmt::format("did you mean '{}'?", nearest);
}

/// The place that a message begins with, if any.
Place placeIn(const Vm& vm, std::string_view message) {
  for (const KataScriptFile& file : filesOf(vm.game)) {
    const std::string start = Text(file.path).str() + ':';
    if (Place place{&file};
        message.starts_with(start) &&
        std::from_chars(message.data() + start.size(), std::to_address(message.end()), place.line)
                .ec == std::errc())
      return place;
  }
  return {};
}

} // namespace

const KataScriptFile* fileOf(const Vm& vm, const lua_Debug& function) {
  const std::string_view source = std::string_view(function.source).substr(1); // after its =
  const auto files = filesOf(vm.game);
  const auto file =
      std::ranges::find(files, source, [](const auto& it) { return Text(it.path).view(); });
  return file == files.end() ? nullptr : &*file;
}

std::vector<Call> stackOf(const Vm& vm, std::size_t most) {
  constexpr int furthest = 200;
  std::vector<Call> calls;
  lua_Debug frame;
  for (int level = 0;
       calls.size() < most && level < furthest && lua_getstack(vm.state(), level, &frame) != 0;
       ++level) {
    lua_getinfo(vm.state(), "Sln", &frame);
    if (const KataScriptFile* file = fileOf(vm, frame))
      calls.push_back({{file, frame.currentline}, frame.name ? frame.name : ""});
  }
  return calls;
}

std::pair<Place, std::string> failureOf(Vm& vm) {
  lua_State* lua = vm.state();
  const std::vector<Call> stack = stackOf(vm, mostCalls);
  const std::string_view raised = vm.budget.isSpent() ? vm.budget.whySpent()
                                  : lua_isstring(lua, -1) != 0
                                      ? textAt(lua, -1)
                                      : std::string_view("it raised an error that is no text");
  std::string text = cutToCells(printable(raised.substr(0, 4UL * longestMessage)), longestMessage);
  Place place = placeIn(vm, text);
  if (!place.file && !stack.empty()) text.insert(0, (place = stack[0].place).prefix());
  if (const std::string remedy = remedyFor(vm, text); !remedy.empty()) text += "; " + remedy;
  for (const auto& [at, function] : stack)
    if (stack.size() > 1 || !function.empty() || at.file != place.file || at.line != place.line)
      text += fmt::format("\n  at {}:{}{}", Text(at.file->path).view(), at.line,
                          function.empty() ? "" : ", in " + function);
  return {place, text};
}

} // namespace kata::lua
