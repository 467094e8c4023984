#include "vm/budget.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <new>
#include <utility>

namespace kata::lua {
namespace {

using namespace std::chrono_literals;

constexpr int betweenLooks = 250; // instructions
constexpr std::int64_t betweenReckonings = 1'000'000;
/// Lua shares shorter strings, so whether one of those is allocated depends on the collector.
constexpr std::size_t surelyUnshared = 80;
constexpr std::size_t stringHeader = 25;

// One instruction can do much, as when it compares two long strings. This is the last resort
// against that. No single wait reaches it, since the machine may have slept.
constexpr auto longestTick = 3s;
constexpr auto longestWait = 1200ms;

constexpr char metatablesKey = 0;

std::string tooMuchMemory(std::size_t most) {
  return fmt::format("it holds more than {} MiB of memory; look for a table that only ever grows",
                     most >> 20);
}

std::string tooLongAString() {
  return fmt::format(
      "it makes a string that takes more than {} MiB of memory; keep the parts in a table",
      Budget::longestString >> 20);
}

} // namespace

void pushWeakTable(lua_State* lua, const void* key) {
  if (lua_rawgetp(lua, LUA_REGISTRYINDEX, key) == LUA_TTABLE) return;
  lua_pop(lua, 1);
  lua_newtable(lua);
  lua_newtable(lua);
  lua_pushliteral(lua, "k");
  lua_setfield(lua, -2, "__mode");
  lua_setmetatable(lua, -2);
  lua_pushvalue(lua, -1);
  lua_rawsetp(lua, LUA_REGISTRYINDEX, key);
}

Budget::Budget() {
  lua_ = lua_newstate(allocate, this);
  if (!lua_) throw std::bad_alloc();
  lua_gc(lua_, LUA_GCSTOP);
  lua_sethook(lua_, look, LUA_MASKCOUNT, betweenLooks);
}

Budget::~Budget() {
  lua_close(lua_);
}

Budget::Free::Free(Budget& budget)
    : budget_(budget),
      left_(std::exchange(budget.left_, std::numeric_limits<std::int64_t>::max())) {}

void* Budget::allocate(void* self, void* block, std::size_t before, std::size_t size) {
  Budget& budget = *static_cast<Budget*>(self);
  const std::size_t others = budget.allocated_ - (block ? before : 0); // else `before` is a type
  if (size == 0) {
    if (block) budget.blocks_.release(block, before);
    budget.allocated_ = others;
    return nullptr;
  }
  // A little too much is given, so that the script fails at its next instruction, with a line.
  void* given = size <= 2 * mostWithinTick - others ? budget.blocks_.resize(block, size) : nullptr;
  if (given) budget.allocated_ = others + size;
  if (!given || budget.allocated_ > mostWithinTick) budget.spend(tooMuchMemory(mostHeld));
  if (!block && before == LUA_TSTRING && size >= surelyUnshared) budget.noteString(size);
  return given;
}

void Budget::noteString(std::size_t size) {
  left_ -= static_cast<std::int64_t>(size / bytesAnInstruction);
  if (size > longestString + stringHeader) spend(tooLongAString());
  if (left_ < 0) spendInstructions();
}

void Budget::look(lua_State* lua, lua_Debug*) {
  void* self = nullptr;
  lua_getallocf(lua, &self);
  Budget& budget = *static_cast<Budget*>(self);
  budget.requireUnspent();
  budget.charge(betweenLooks);
  budget.collectIfDue();
  budget.watchClock();
}

void Budget::watchClock() {
  const Clock::time_point now = Clock::now();
  busy_ += std::min<Clock::duration>(now - std::exchange(lastLook_, now), longestWait);
  if (busy_ > longestTick)
    spend(fmt::format("it has held up one tick for {} seconds; spread its work over several",
                      longestTick.count()));
  requireUnspent();
}

void Budget::spend(std::string why) {
  if (isSpent()) return;
  whySpent_ = std::move(why);
  if (lua_) lua_sethook(lua_, look, LUA_MASKCOUNT, 1);
}

void Budget::spendInstructions() {
  spend(live_ > mostHeld ? tooMuchMemory(mostHeld)
                         : fmt::format("it has used up its budget of {} million instructions in "
                                       "one tick; look for a loop that "
                                       "never ends, or spread the work over several ticks",
                                       mostInstructions / 1'000'000));
}

void Budget::overdraw() {
  spendInstructions();
  raise();
}

void Budget::raise() const {
  lua_pushboolean(lua_, 0); // whoever reports it asks `whySpent`
  lua_error(lua_);
  std::abort();
}

void Budget::keep(std::uint64_t id, std::size_t bytes) {
  constexpr std::size_t bookkeeping = 64;
  if (!kept_.insert(id).second) return;
  keptBytes_ += bytes + bookkeeping;
  if (keptBytes_ > mostKept)
    spend(fmt::format("it has made up more than {} MiB of names, which stay in memory for good; "
                      "use the same few tags again",
                      mostKept >> 20));
  requireUnspent();
}

void Budget::requireLength(std::size_t bytes) {
  if (bytes > longestString) spend(tooLongAString());
  requireUnspent();
}

void Budget::beginTick() {
  // A script that does little cannot have grown much, and is not reckoned again.
  sinceReckoning_ += mostInstructions - left_;
  if (sinceReckoning_ >= betweenReckonings) {
    sinceReckoning_ = 0;
    if (allocated_ > mostHeld && heldBytes(lua_, mostHeld) > mostHeld)
      spend(tooMuchMemory(mostHeld));
  }
  requireUnspent();
  left_ = mostInstructions;
  busy_ = {};
  collectIfDue();
}

void Budget::noteMetatable(int index) {
  index = lua_absindex(lua_, index);
  pushWeakTable(lua_, &metatablesKey);
  lua_pushvalue(lua_, index);
  lua_pushboolean(lua_, 1);
  lua_rawset(lua_, -3);
  lua_pop(lua_, 1);
}

// A weak table would show when the collector has run, so each `__mode` is taken out meanwhile.
void Budget::collect() {
  luaL_checkstack(lua_, 8, nullptr);
  const int top = lua_gettop(lua_);
  lua_pushliteral(lua_, "__mode");
  const int mode = top + 1;
  lua_newtable(lua_);
  const int weak = top + 2;
  pushWeakTable(lua_, &metatablesKey);
  for (lua_pushnil(lua_); lua_next(lua_, top + 3) != 0; lua_settop(lua_, top + 4)) {
    lua_pushvalue(lua_, top + 4);
    lua_pushvalue(lua_, mode);
    if (lua_rawget(lua_, top + 4) != LUA_TSTRING) continue;
    lua_rawset(lua_, weak);
    lua_pushvalue(lua_, mode);
    lua_pushboolean(lua_, 0);
    lua_rawset(lua_, top + 4);
  }
  lua_gc(lua_, LUA_GCCOLLECT);
  for (lua_pushnil(lua_); lua_next(lua_, weak) != 0;) {
    lua_pushvalue(lua_, mode);
    lua_insert(lua_, -2);
    lua_rawset(lua_, -3);
  }
  lua_settop(lua_, top);
  live_ = allocated_;
  collectAt_ = live_ + std::max(live_ / 2, std::size_t{1} << 20);
}

} // namespace kata::lua
