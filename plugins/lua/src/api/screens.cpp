#include "api/api.hpp"
#include "library/library.hpp"
#include "values/documents.hpp"
#include "values/frozen.hpp"

#include <kata/providers.hpp>
#include <kata/scroll_list.hpp>

#include <fmt/format.h>

namespace kata::lua {
namespace {

/// Far off the canvas, and small enough that no sum of a screen's numbers overflows.
constexpr int farthest = 100'000;
constexpr int mostRows = 10'000;

int bounded(int pixels) {
  return std::clamp(pixels, -farthest, farthest);
}
Rect bounded(Rect it) {
  return {bounded(it.x), bounded(it.y), bounded(it.width), bounded(it.height)};
}

// A script counts rows and columns from 1, and has 0 for none.
template <class T>
T counted(T it, int by) {
  it.row = bounded(it.row) + by;
  it.column = bounded(it.column) + by;
  if constexpr (requires { it.top; }) it.top = bounded(it.top) + by;
  return it;
}

struct ScriptGesture {
  Name action;
  int row = 0;
  int column = 0;
  int lines = 0;
  bool repeated = false;

  Gesture raw() const { return counted(Gesture{action, row, column, lines, repeated}, -1); }
};
KATA_STRUCT(ScriptGesture, (action, row, column, lines, repeated));

/// A `ScrollList`, as a script holds it.
struct ScriptList {
  std::vector<int> rowHeights;
  int mostHeight = 0;
  ListCursor cursor;

  ScrollList raw(ListCursor& at) const {
    if (std::ssize(rowHeights) > mostRows ||
        std::ranges::any_of(rowHeights, [](int it) { return it < 1 || it > farthest; }))
      throw Mistake(fmt::format("a list has up to {} rows, each at least a pixel high", mostRows),
                    "give the height of each row");
    at = counted(cursor, -1);
    return {rowHeights, bounded(mostHeight), at};
  }
  ScrollList raw() const {
    ListCursor at;
    return raw(at);
  }
};
KATA_STRUCT(ScriptList, (rowHeights, mostHeight, cursor));

struct Kit {
  std::optional<Canvas> canvas;
  std::map<const void*, ScreenControls*> controls; ///< by their tables
};

Pushed makeCanvas(Script& script, Kit& kit, Name atlas, float fps) {
  script.requireLoading("canvas");
  if (kit.canvas)
    throw Mistake("a plugin has only one canvas", "make it in one file, and `require` that");
  Vm& vm = script.vm;
  Canvas& it = kit.canvas.emplace(script.game, atlas, fps);
  const auto drawing = [&script, &it]() -> Canvas& {
    script.requireLoaded("canvas");
    script.vm.budget.charge(Budget::search); // each thing has a name of its own
    return it;
  };
  using Passages = const std::vector<Passage>&;
  Table canvas(vm, "canvas");
  canvas.method("box", [drawing](Rect place, Color color, int order, std::optional<Name> tag) {
    drawing().box(bounded(place), color, order, tag.value_or(Name()));
  });
  canvas.method("panel", [drawing](Rect place, Color paper, Color edge, int order) {
    drawing().panel(bounded(place), paper, edge, order);
  });
  canvas.method("art", [drawing](Name region, Rect place, int order, std::optional<Name> tag,
                                 std::optional<Color> tint) {
    drawing().art(region, bounded(place), order, tag.value_or(Name()), tint.value_or(Color{}));
  });
  canvas.method("sizeOf", [&it](Name region) { return it.sizeOf(region); });
  canvas.method("largeText", [&it] { return it.largeText(); });
  canvas.method("lineHeight", [&it](std::optional<TextSize> size) {
    return it.lineHeight(size.value_or(TextSize::NORMAL));
  });
  canvas.method("write", [drawing](Passages passages, Rect box, int order) {
    return drawing().write(passages, bounded(box), order);
  });
  canvas.method("writeLine", [drawing](const Passage& passage, Rect box, int order) {
    return drawing().writeLine(passage, bounded(box), order);
  });
  canvas.method("heightOf", [drawing](Passages passages, int width, std::optional<int> height) {
    return drawing().heightOf(passages, bounded(width), bounded(height.value_or(canvasHeight)));
  });
  canvas.method("setOpacity", [&it](float opacity) { it.setOpacity(opacity); });
  canvas.method("finish", [drawing] { drawing().finish(); });
  return {};
}

void warnIfUnknown(Vm& vm, Name action) {
  std::vector<std::string> known = providedNames(vm.game.bus, "actions");
  known.emplace_back("pointer");
  for (const StandardAction& it : standardActions()) known.emplace_back(it.action);
  if (std::ranges::count(known, action.text()) == 0 && vm.mayLog())
    vm.game.problems.warning(nodeAt(vm, vm.place()),
                             fmt::format("there is no action '{}'", action.text()),
                             suggest(action.text(), known));
}

template <class T>
void addClaims(Script& script, Table& table, T& controls) {
  script.game.bus.reads<PluginInfo>();
  table.method("claim",
               [&script, &controls, &checked = script.make<std::set<Name>>()](
                   const std::vector<Name>& actions, int priority, std::optional<bool> exclusive) {
                 script.requireLoaded("controls():claim");
                 for (const Name action : actions)
                   if (checked.insert(action).second) warnIfUnknown(script.vm, action);
                 controls.claim(actions, priority, exclusive.value_or(false));
               });
  table.method("release", [&controls] { controls.release(); });
}

template <class T>
void tell(Vm& vm, const Ref& handler, const T& value, std::string_view label) {
  vm.run([&] {
    handler.push();
    push(vm, value, label);
    lua_call(vm.state(), 1, 0);
  });
}

Pushed makeScreenControls(Script& script, Kit& kit, Name tag, Function onGesture) {
  script.requireLoading("screenControls");
  Vm& vm = script.vm;
  auto& it = script.make<ScreenControls>(
      script.game, tag, [&vm, &handler = script.make<Ref>(vm, onGesture.index)](const Gesture& e) {
        tell(vm, handler, counted(ScriptGesture{e.action, e.row, e.column, e.lines, e.repeated}, 1),
             "a gesture");
      });
  Table controls(vm, "controls");
  kit.controls[lua_topointer(vm.state(), -1)] = &it;
  addClaims(script, controls, it);
  controls.method("reopen", [&it] { it.reopen(); });
  controls.method("spot", [&vm, &it](Rect place, const ScriptGesture& click) {
    vm.budget.charge(Budget::search);
    it.spot(bounded(place), click.raw());
  });
  controls.method("forgetSpots", [&it] { it.forgetSpots(); });
  return {};
}

Pushed makeControls(Script& script, Name tag, Function onPress) {
  script.requireLoading("controls");
  Vm& vm = script.vm;
  auto& it = script.make<Controls>(
      script.game.bus, tag, [&vm, &handler = script.make<Ref>(vm, onPress.index)](Name action) {
        tell(vm, handler, action, "");
      });
  Table controls(vm, "controls");
  addClaims(script, controls, it);
  controls.method("held", [&it](Name action) { return it.held(action); });
  return {};
}

void addLists(Vm& vm, Kit& kit, Table& kata) {
  lua_State* lua = vm.state();
  Table cursor(vm, "ListCursor");
  cursor.member("follow", [&vm, lua](ListCursor given, const ScriptGesture& gesture, int count,
                                     Any enabled) {
    const auto isEnabled = [&](int row) {
      lua_pushvalue(lua, enabled.index);
      lua_pushinteger(lua, row + 1);
      lua_call(lua, 1, 1);
      const bool is = lua_toboolean(lua, -1) != 0;
      lua_pop(lua, 1);
      return is;
    };
    ListCursor it = counted(given, -1);
    vm.budget.charge(std::abs(bounded(gesture.lines)));
    const bool moved = it.follow(gesture.raw(), std::clamp(count, 0, mostRows),
                                 lua_isnil(lua, enabled.index) ? ListCursor::Enabled() : isEnabled);
    store(vm, 1, counted(it, 1));
    return moved;
  });
  defineClass(vm, typeOf<ListCursor>(), "ListCursor");
  kata.function("listCursor", [] { return counted(ListCursor{}, 1); });

  Table list(vm, "ScrollList");
  list.member("height", [](const ScriptList& it) { return it.raw().height(); });
  list.member("scrolls", [](const ScriptList& it) { return it.raw().scrolls(); });
  list.member("draw", [&vm, &kit, lua](const ScriptList& it, Any, Any controls, Rect place,
                                       const ScrollBarStyle& bar, Function drawRow) {
    const auto found = kit.controls.find(lua_topointer(lua, controls.index));
    if (!kit.canvas || found == kit.controls.end())
      throw Mistake("a list is drawn with a canvas and a screen's controls",
                    "give it what kata.canvas and kata.screenControls have returned");
    it.raw().draw(*kit.canvas, *found->second, bounded(place), bar, [&](int row, Rect line) {
      vm.budget.charge(Budget::search);
      lua_pushvalue(lua, drawRow.index);
      lua_pushinteger(lua, row + 1);
      push(vm, line);
      lua_call(lua, 2, 0);
    });
  });
  defineClass(vm, typeOf<ScriptList>(), "ScrollList");
  kata.function("scrollList", [&vm](std::vector<int> rowHeights, int mostHeight, ListCursor given) {
    const ScriptList it{std::move(rowHeights), mostHeight, given};
    it.raw(given);
    store(vm, 3, counted(given, 1));
    return it;
  });
}

} // namespace

void addScreens(Script& script, Table& kata) {
  Vm& vm = script.vm;
  Kit& kit = script.make<Kit>();
  Table rect(vm, "Rect");
  rect.member("right", [](Rect it) { return bounded(it).right(); });
  rect.member("bottom", [](Rect it) { return bounded(it).bottom(); });
  rect.member("middle", [](Rect it) { return bounded(it).middle(); });
  rect.member("contains", [](Rect it, int x, int y) { return bounded(it).contains(x, y); });
  rect.member("inset", [](Rect it, int by) { return bounded(it).inset(bounded(by)); });
  defineClass(vm, typeOf<Rect>(), "Rect");
  kata.function("rect",
                [](int x, int y, int width, int height) { return Rect{x, y, width, height}; });
  kata.function("faded", [](Color color, float opacity) { return color.faded(opacity); });
  kata.constant("canvasWidth", canvasWidth);
  kata.constant("canvasHeight", canvasHeight);

  kata.function("canvas", [&script, &kit](std::optional<Name> atlas, std::optional<float> fps) {
    return makeCanvas(script, kit, atlas.value_or(Name()), fps.value_or(10));
  });
  kata.function("screenControls", [&script, &kit](Name tag, Function onGesture) {
    return makeScreenControls(script, kit, tag, onGesture);
  });
  kata.function("controls", [&script](Name tag, Function onPress) {
    return makeControls(script, tag, onPress);
  });
  addLists(vm, kit, kata);
}

} // namespace kata::lua
