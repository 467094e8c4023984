#include "api/api.hpp"
#include "library/traversal.hpp"
#include "values/documents.hpp"
#include "values/remembered.hpp"

namespace kata::lua {
namespace {

using Until = Remembered::Until;

/// The script's own table. It is changed in place, as are the tables that it was declared with,
/// since the script may hold on to any of them.
struct Registered {
  struct Inner {
    Inner(Vm& vm, int outerAt) : outer(vm, outerAt), key(vm, -2), table(vm, -1) {}
    Ref outer;
    Ref key;
    Ref table;
  };

  Registered(Vm& interpreter, int index, std::string name, Until until)
      : vm(interpreter), form(vm, index, std::move(name), until), table(vm, index) {
    std::set<const void*> seen;
    noteInner(index, seen);
  }

  void noteInner(int outer, std::set<const void*>& seen) {
    lua_State* lua = vm.state();
    const lua_Integer count = pushOrderedKeys(vm, outer);
    const int keys = lua_gettop(lua);
    for (lua_Integer i = 1; i <= count; ++i, lua_settop(lua, keys)) {
      lua_rawgeti(lua, keys, i);
      lua_pushvalue(lua, -1);
      if (lua_rawget(lua, outer) != LUA_TTABLE || !seen.insert(lua_topointer(lua, -1)).second)
        continue;
      inner.emplace_back(vm, outer);
      noteInner(keys + 2, seen);
    }
    lua_pop(lua, 1);
  }

  void putInnerBack() const {
    lua_State* lua = vm.state();
    const int top = lua_gettop(lua);
    for (const Inner& it : inner) {
      it.outer.push();
      it.key.push();
      it.table.push();
      it.key.push();
      if (lua_rawget(lua, top + 1) == LUA_TTABLE && lua_rawequal(lua, -1, -2) == 0 &&
          classAt(lua, -1) == classAt(lua, -2)) {
        moveInto(lua, it.table);
        lua_rawset(lua, top + 1);
      }
      lua_settop(lua, top);
    }
  }

  std::string write() const {
    std::string json;
    vm.run([&] { json = form.write(table); });
    return json;
  }
  void restore(Node kept) const {
    vm.run([&] {
      form.restore(table, kept);
      putInnerBack();
    });
  }
  Memory::Part part() const {
    return {[this] { return write(); },
            [this](Node kept) {
              if (kept) restore(kept);
            }};
  }
  void migrate(const Ref& function, int from, Node old) const {
    vm.run([&] {
      function.push();
      lua_pushinteger(vm.state(), from);
      form.pushKept(old);
      lua_call(vm.state(), 2, 1);
      if (!lua_istable(vm.state(), -1))
        throw Mistake("the migration of kata.saved has returned no table",
                      "return the progress as it is now kept");
      pushCopy(vm, -1);
      form.replace(table, -1);
      putInnerBack();
    });
  }

  Vm& vm;
  Remembered form;
  Ref table;
  std::deque<Inner> inner; ///< each after the one that holds it
};

} // namespace

void addMemory(Script& script, Table& kata) {
  Vm& vm = script.vm;
  kata.function("transient", [&script, &vm](const std::string& name, Any table) {
    script.requireLoading("transient");
    const auto& it = script.make<Registered>(vm, table.index, name, Until::THE_RUN_ENDS);
    script.game.memory.addTransient("." + name, it.part());
    return Pushed{};
  });
  kata.function("saved", [&script, &vm, taken = std::make_shared<bool>()](
                             Any table, std::optional<int> given, Any upgrade) {
    script.requireLoading("saved");
    if (std::exchange(*taken, true))
      throw Mistake("a plugin has only one kata.saved",
                    "keep all of its progress in one table, and `require` that");
    if (!lua_isnil(vm.state(), upgrade.index))
      requireFunction(vm, upgrade.index, {"the migration"});
    const auto& it = script.make<Registered>(vm, table.index, "kata.saved", Until::ERASED);
    const Ref& migration = script.make<Ref>(vm, upgrade.index);
    const int version = given.value_or(1);
    script.game.memory.addSaved(it.part(), {.version = version,
                                            .migrates = static_cast<bool>(migration),
                                            .write = [&it] { return it.write(); },
                                            .reset = [&it] { it.restore({}); },
                                            .load =
                                                [&it, &migration, version](int from, Node old) {
                                                  from < version ? it.migrate(migration, from, old)
                                                                 : it.restore(old);
                                                }});
    lua_pushvalue(vm.state(), table.index);
    return Pushed{};
  });
}

} // namespace kata::lua
