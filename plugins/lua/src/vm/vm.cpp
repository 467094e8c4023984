#include "vm/vm.hpp"

#include "vm/failures.hpp"

#include <kata/detail/extensions.hpp>
#include <kata/text.hpp>

#include <fmt/format.h>

namespace kata::lua {
namespace {

const KataScript& scriptsOf(const Context& game) {
  return detail::extensionOf<KataScript>(game.bus.host(), "script");
}

[[noreturn]] void fail(const Context& game, Place place, const std::string& text) {
  if (place.file)
    scriptsOf(game).blame(game.bus.host().context, place.file->file,
                          static_cast<std::uint32_t>(place.line));
  throw std::runtime_error(text);
}

} // namespace

std::span<const KataScriptFile> filesOf(const Context& game) {
  const KataList all = scriptsOf(game).files(game.bus.host().context);
  return {static_cast<const KataScriptFile*>(all.data), all.count};
}

Mistake::Mistake(std::string_view message, std::string_view remedy)
    : std::runtime_error(fmt::format("{}; {}", message, remedy)) {}

std::string Place::prefix() const {
  return file ? fmt::format("{}:{}: ", Text(file->path).view(), line) : "";
}

Vm::Vm(Context& context) : game(context) {
  *static_cast<Vm**>(lua_getextraspace(state())) = this;
}

void Vm::runAny(void (*call)(const void*), const void* work) {
  struct Job {
    void (*call)(const void*);
    const void* work;
  } job{call, work};
  const auto doJob = [](lua_State* lua) {
    const Job& it = detail::as<Job>(lua_touserdata(lua, 1));
    lua_settop(lua, 0);
    try {
      it.call(it.work);
      return 0;
    } catch (const std::exception& error) {
      of(lua).pushError(error);
    }
    return lua_error(lua);
  };
  lua_State* lua = state();
  const int top = lua_gettop(lua);
  if (lua_checkstack(lua, 3) == 0) throw std::runtime_error("its stack is full");
  hasRun_ = true;
  budget.enter();
  failure_.clear();
  failedAt_ = {};
  lua_pushcfunction(lua, describeFailure);
  lua_pushcfunction(lua, doJob);
  lua_pushlightuserdata(lua, &job);
  const int status = lua_pcall(lua, 1, 0, top + 1);
  lua_settop(lua, top);
  if (status == LUA_OK && !budget.isSpent()) return;
  if (failure_.empty())
    failure_ = budget.isSpent() ? budget.whySpent() : "it failed while it was handling an error";
  fail(game, failedAt_, failure_);
}

// A `__close` that fails as the stack unwinds comes here too, and hides nothing.
int Vm::describeFailure(lua_State* lua) {
  Vm& vm = of(lua);
  if (vm.failure_.empty()) std::tie(vm.failedAt_, vm.failure_) = failureOf(vm);
  return 1;
}

void Vm::pushError(const std::exception& error) {
  if (dynamic_cast<const Mistake*>(&error) == nullptr) budget.spend(error.what());
  luaL_checkstack(state(), 1, nullptr);
  pushText(state(), place().prefix() + error.what());
}

void Vm::beginTick() {
  linesLogged_ = 0;
  if (hasRun_) run([this] { budget.beginTick(); }); // an idle script has spent nothing
  hasRun_ = false;
}

void Vm::failAt(Place place, const Mistake& mistake) const {
  fail(game, place, place.prefix() + mistake.what());
}

Place Vm::place() const {
  const std::vector<Call> stack = stackOf(*this, 1);
  return stack.empty() ? Place{} : stack[0].place;
}

Place Vm::definitionOf(const Ref& function) const {
  lua_Debug about;
  function.push();
  lua_getinfo(state(), ">S", &about);
  return {fileOf(*this, about), about.linedefined};
}

Name Vm::name(std::string_view text) {
  budget.keep(nameId(text), text.size());
  return text;
}

void Vm::pushFunction(std::function<int()> body) {
  lua_pushlightuserdata(state(), &functions_.emplace_back(std::move(body)));
  const auto call = [](lua_State* lua) {
    return of(lua).guard(
        detail::as<std::function<int()>>(lua_touserdata(lua, lua_upvalueindex(1))));
  };
  lua_pushcclosure(state(), call, 1);
}

bool Vm::mayLog() {
  constexpr int mostLines = 100;
  if (++linesLogged_ == mostLines + 1)
    game.log.info(
        fmt::format("it logs more than {} lines in one tick; the rest are left out", mostLines));
  return linesLogged_ <= mostLines;
}

Ref::Ref(Vm& vm, int index) : lua_(vm.state()) {
  lua_pushvalue(lua_, index);
  ref_ = luaL_ref(lua_, LUA_REGISTRYINDEX);
}

Ref::~Ref() {
  if (lua_checkstack(lua_, 2) != 0) luaL_unref(lua_, LUA_REGISTRYINDEX, ref_);
}

} // namespace kata::lua
