#include "desktop/keyboard.hpp"

#include <xkbcommon/xkbcommon.h>

#include <algorithm>
#include <array>
#include <cstring>

#include <X11/XKBlib.h>
#include <X11/Xutil.h>
#include <X11/keysym.h>

namespace kata::display {
namespace {

/// Null if no key of a US keyboard bears this.
const KeyPlace* usKeyFor(KeySym symbol) {
  const auto found = std::ranges::find_if(keyPlaces(), [&](const KeyPlace& key) {
    return key.printed != 0 && symbol < 0x80 &&
           key.printed == std::toupper(static_cast<int>(symbol));
  });
  return found == keyPlaces().end() ? nullptr : &*found;
}

/// Empty for a script whose keyboards also bear the US letters, and which the font may lack.
std::string labelOf(KeySym plain, KeySym shifted) {
  constexpr std::uint32_t lastOfCyrillic = 0x52f;
  const std::map<KeySym, KeySym> accents{{XK_dead_circumflex, XK_asciicircum},
                                         {XK_dead_acute, XK_acute},
                                         {XK_dead_grave, XK_grave},
                                         {XK_dead_tilde, XK_asciitilde},
                                         {XK_dead_diaeresis, XK_diaeresis}};
  KeySym symbol = shifted >= XK_0 && shifted <= XK_9 ? shifted : plain;
  if (accents.contains(symbol)) symbol = accents.at(symbol);
  if (const KeyPlace* key = usKeyFor(symbol)) return key->name;
  KeySym lower = 0;
  KeySym upper = 0;
  XConvertCase(symbol, &lower, &upper);
  // The capital of a final sigma is another key's.
  const auto shown = static_cast<xkb_keysym_t>(symbol == XK_Greek_finalsmallsigma ? symbol : upper);
  std::array<char, 8> text{};
  const std::uint32_t character = xkb_keysym_to_utf32(shown);
  if (character > ' ' && character <= lastOfCyrillic)
    xkb_keysym_to_utf8(shown, text.data(), text.size());
  return text.data();
}

} // namespace

struct Keyboard::Source {
  Display* display;
  int layoutEvent = 0;
};

Keyboard::Keyboard(const Desktop& desktop)
    : source_(new Source{static_cast<Display*>(desktop.display())}) {
  Display* display = source_->display;
  if (XkbQueryExtension(display, nullptr, &source_->layoutEvent, nullptr, nullptr, nullptr) ==
      False)
    throw noWindow("the display has no XKEYBOARD extension");
  XkbSetDetectableAutoRepeat(display, True, nullptr);
  constexpr unsigned changes = XkbNewKeyboardNotifyMask | XkbMapNotifyMask;
  XkbSelectEvents(display, XkbUseCoreKbd, changes, changes);
  XkbSelectEventDetails(display, XkbUseCoreKbd, XkbStateNotify, XkbGroupLockMask, XkbGroupLockMask);
  readLayout();
}

Keyboard::~Keyboard() = default;

void Keyboard::listenTo(sf::WindowHandle window) {
  XSelectInput(source_->display, window, KeyPressMask | KeyReleaseMask | FocusChangeMask);
  XSync(source_->display, False);
}

std::vector<Keyboard::Stroke> Keyboard::poll() {
  Display* display = source_->display;
  std::vector<Stroke> strokes;
  bool changed = false;
  while (XPending(display) > 0) {
    XEvent event;
    XNextEvent(display, &event);
    changed = changed || event.type == source_->layoutEvent;
    if (event.type == FocusOut) strokes.emplace_back();
    if ((event.type == KeyPress || event.type == KeyRelease) && names_.contains(event.xkey.keycode))
      strokes.push_back({names_.at(event.xkey.keycode), event.type == KeyPress,
                         (event.xkey.state & Mod1Mask) != 0});
  }
  if (changed) readLayout();
  return strokes;
}

void Keyboard::readLayout() {
  Display* display = source_->display;
  const std::unique_ptr<XkbDescRec, void (*)(XkbDescPtr)> map(
      XkbGetMap(display, XkbKeySymsMask, XkbUseCoreKbd),
      [](XkbDescPtr it) { XkbFreeKeyboard(it, 0, True); });
  XkbStateRec state{};
  if (!map || XkbGetNames(display, XkbKeyNamesMask, map.get()) != Success) return;
  XkbGetState(display, XkbUseCoreKbd, &state);

  names_.clear();
  layout_ = {};
  for (unsigned code = map->min_key_code; code <= map->max_key_code; ++code) {
    const char* written = map->names->keys[code].name;
    const auto key = std::ranges::find(
        keyPlaces(), std::string_view(written, strnlen(written, XkbKeyNameLength)),
        &KeyPlace::code);
    if (key == keyPlaces().end()) continue;
    const int groups = XkbKeyNumGroups(map.get(), code);
    const auto symbol = [&](int group, int level) -> KeySym {
      return groups > 0 && level < XkbKeyGroupsWidth(map.get(), code)
                 ? XkbKeySymEntry(map.get(), code, level, group % groups)
                 : NoSymbol;
    };
    names_[code] = key->name;
    // One that the player has made an Escape key, as many do with Caps Lock, is that.
    if (symbol(0, 0) == XK_Escape) names_[code] = "Esc";
    if (key->printed == 0) continue;
    if (const std::string label = labelOf(symbol(state.group, 0), symbol(state.group, 1));
        !label.empty())
      layout_.labels[key->name] = label;
    // Version 1.0 called a key after the first of these that SFML has a name for.
    for (const KeySym typed : {symbol(0, 0), symbol(0, 1), symbol(1, 0), symbol(1, 1)}) {
      const KeyPlace* named = typed == XK_less ? nullptr : usKeyFor(typed);
      if (!named) continue;
      if (named->name == key->name || !layout_.typedAt.contains(named->name))
        layout_.typedAt[named->name] = key->name;
      break;
    }
  }
}

} // namespace kata::display
