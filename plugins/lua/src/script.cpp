#include "script.hpp"

#include "api/api.hpp"
#include "library/library.hpp"

#include <kata/events/game.hpp>

#include <fmt/format.h>

namespace kata::lua {

Script::Script(Context& context) : game(context), vm(context) {
  game.bus.onFirst<Input>([this](const Input&) { vm.beginTick(); });
  // What the last game has left goes now, and not in the middle of a fight.
  game.bus.on<GameStarted>([this](const GameStarted&) { vm.run([this] { vm.budget.collect(); }); });
  try {
    vm.run([this] { load(); });
  } catch (...) {
    forget();
    throw;
  }
  loading_ = false;
}

Script::~Script() {
  forget();
}

// What was made later may use what was made before.
void Script::forget() {
  while (!made_.empty()) made_.pop_back();
}

void Script::load() {
  lua_State* lua = vm.state();
  openBase(vm);
  openOrderedTraversal(vm);
  openStrings(vm);
  openTables(vm);
  openMath(vm);
  openModules(vm);

  Table kata(vm, "kata");
  for (const auto add : {addValues, addEvents, addEntities, addMemory, addSettings, addContent,
                         addMessages, addSenses, addSpecies, addRules, addScreens, addText})
    add(*this, kata);
  using Hook = std::pair<const char*, Stage>;
  for (const Hook& hook : {Hook{"onCheck", Stage::CHECK}, Hook{"onStart", Stage::START},
                           Hook{"onResume", Stage::RESUME}, Hook{"onStop", Stage::STOP}})
    kata.function(hook.first, [this, hook](Function given) {
      requireLoading(hook.first);
      at(hook.second, [&handler = make<Ref>(vm, given.index)] { handler.call(); });
    });
  kata.refuseSlips();
  lua_setglobal(lua, "kata");
  pushChunk(vm, filesOf(game).front());
  lua_call(lua, 0, 0);
  if (unfinished_ != 0)
    throw Mistake("it has gone on after one of its declarations failed",
                  "take out the pcall, and mend what is then reported");
}

void Script::reach(Stage stage) {
  if (vm.budget.isSpent()) return;
  started_ = stage != Stage::CHECK;
  if (stage != Stage::STOP) vm.beginTick();
  vm.run([&] {
    for (const auto& work : stages_[stage]) work();
  });
}

void Script::requireLoading(std::string_view function) {
  if (!loading_)
    throw Mistake(fmt::format("kata.{} comes too late here", function),
                  "call it at the top of a file, outside any handler");
  vm.budget.charge(Budget::declaration);
}

void Script::requireLoaded(std::string_view function) const {
  if (loading_)
    throw Mistake(
        fmt::format("kata.{} comes too soon here, as the game is still loading", function),
        "call it from kata.onStart, or from a handler");
}

} // namespace kata::lua
