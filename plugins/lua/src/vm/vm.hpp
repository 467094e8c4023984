#pragma once

#include "vm/budget.hpp"

#include <kata/context.hpp>
#include <kata/extensions.h>

#include <deque>
#include <set>
#include <stdexcept>

namespace kata::lua {

/// The script's `script` first.
std::span<const KataScriptFile> filesOf(const Context& game);

struct Place {
  const KataScriptFile* file = nullptr;
  int line = 0;

  /// "main.lua:12: ", or nothing.
  std::string prefix() const;
};

/// What a script has done wrong. It becomes a Lua error at the script's line, which `pcall` can
/// catch. Any other exception stops the script for good.
struct Mistake : std::runtime_error {
  Mistake(std::string_view message, std::string_view remedy);
  /// For one whose line is not running.
  Mistake at(Place place) const { return Mistake(place.prefix() + what()); }

private:
  explicit Mistake(const std::string& whole) : std::runtime_error(whole) {}
};

class Ref;

/// One script's interpreter.
///
/// A Lua error is a C++ exception of no known type, so nothing between Lua and this may catch all.
class Vm {
public:
  explicit Vm(Context& context);
  Vm(const Vm&) = delete;
  Vm& operator=(const Vm&) = delete;

  static Vm& of(lua_State* lua) { return **static_cast<Vm**>(lua_getextraspace(lua)); }
  lua_State* state() const { return budget.state(); }

  /// The only way in from the game: `work` may use the stack and call Lua. If that fails, this
  /// throws an error with the script's file, line and stack.
  template <class Work>
  void run(const Work& work) {
    runAny([](const void* it) { detail::as<Work>(it)(); }, &work);
  }
  void beginTick();
  /// Throws as `run` does, for a mistake that shows only later.
  [[noreturn]] void failAt(Place place, const Mistake& mistake) const;

  /// The line of the script that is running.
  Place place() const;
  Place definitionOf(const Ref& function) const;
  /// A name that the script has made up, and is charged for.
  Name name(std::string_view text);
  /// Pushes a function that calls `body`, which returns how many values it has pushed. It lasts as
  /// long as the script.
  void pushFunction(std::function<int()> body);
  /// Raises whatever `body` throws as a Lua error.
  template <class Body>
  int guard(const Body& body) {
    try {
      budget.requireUnspent();
      budget.charge(Budget::call);
      budget.collectIfDue();
      return body();
    } catch (const std::exception& error) {
      pushError(error);
    }
    return lua_error(state());
  }
  /// Whether one more line may go to the log in this tick.
  bool mayLog();

  Context& game;
  Budget budget;
  detail::Arena scratch; ///< for the lists of a value that is being read
  detail::Arena nodes;   ///< of the documents that the script has written as tables
  std::map<std::string, Node, std::less<>> documents; ///< those, by their place and JSON
  std::set<std::string> offered; ///< the name of each function, to suggest for a slip

private:
  void runAny(void (*call)(const void*), const void* work);
  void pushError(const std::exception& error);
  static int describeFailure(lua_State* lua);

  std::deque<std::function<int()>> functions_;
  std::string failure_;
  Place failedAt_;
  int linesLogged_ = 0;
  bool hasRun_ = false; // since the tick began
};

/// Keeps a Lua value for the game. It must not outlast its interpreter.
class Ref {
public:
  Ref(Vm& vm, int index);
  ~Ref();
  Ref(const Ref&) = delete;
  Ref& operator=(const Ref&) = delete;

  /// Returns its type.
  int push() const { return lua_rawgeti(lua_, LUA_REGISTRYINDEX, ref_); }
  explicit operator bool() const { return ref_ != LUA_REFNIL; }
  void call() const {
    push();
    lua_call(lua_, 0, 0);
  }

private:
  lua_State* lua_;
  int ref_;
};

/// Of a string; a number there would be turned into one.
inline std::string_view textAt(lua_State* lua, int index) {
  std::size_t size = 0;
  const char* text = lua_tolstring(lua, index, &size);
  return {text, size};
}
inline void pushText(lua_State* lua, std::string_view text) {
  lua_pushlstring(lua, text.empty() ? "" : text.data(), text.size());
}
/// As `lua_getfield`, but it runs none of the script's code.
inline int pushField(lua_State* lua, int table, const char* key) {
  table = lua_absindex(lua, table);
  lua_pushstring(lua, key);
  return lua_rawget(lua, table);
}

} // namespace kata::lua
