#include "desktop/keyboard.hpp"

#include <SFML/System/Utf.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include <windows.h>

#include <commctrl.h>

namespace kata::display {
namespace {

constexpr unsigned extended = 0x100;

/// The scan code of each place, by its name in XKB.
std::map<std::string, unsigned> scanCodes() {
  std::map<std::string, unsigned> codes{
      {"ESC", 0x01},   {"BKSP", 0x0e},  {"TAB", 0x0f},   {"RTRN", 0x1c},  {"LCTL", 0x1d},
      {"TLDE", 0x29},  {"LFSH", 0x2a},  {"BKSL", 0x2b},  {"RTSH", 0x36},  {"KPMU", 0x37},
      {"LALT", 0x38},  {"SPCE", 0x39},  {"CAPS", 0x3a},  {"PAUS", 0x45},  {"KP7", 0x47},
      {"KP8", 0x48},   {"KP9", 0x49},   {"KPSU", 0x4a},  {"KP4", 0x4b},   {"KP5", 0x4c},
      {"KP6", 0x4d},   {"KPAD", 0x4e},  {"KP1", 0x4f},   {"KP2", 0x50},   {"KP3", 0x51},
      {"KP0", 0x52},   {"LSGT", 0x56},  {"FK11", 0x57},  {"FK12", 0x58},  {"KPEN", 0x11c},
      {"RCTL", 0x11d}, {"KPDV", 0x135}, {"RALT", 0x138}, {"HOME", 0x147}, {"UP", 0x148},
      {"PGUP", 0x149}, {"LEFT", 0x14b}, {"RGHT", 0x14d}, {"END", 0x14f},  {"DOWN", 0x150},
      {"PGDN", 0x151}, {"INS", 0x152},  {"DELE", 0x153}};
  const auto addRow = [&](const char* row, unsigned first, unsigned count) {
    for (unsigned i = 0; i < count; ++i) codes[fmt::format("{}{:02}", row, i + 1)] = first + i;
  };
  addRow("AE", 0x02, 12);
  addRow("AD", 0x10, 12);
  addRow("AC", 0x1e, 11);
  addRow("AB", 0x2c, 10);
  addRow("FK", 0x3b, 10);
  return codes;
}

/// Empty for a script whose keyboards also bear the US letters, and which the font may lack.
std::string labelAt(unsigned code) {
  constexpr unsigned lastOfCyrillic = 0x52f;
  const UINT key = MapVirtualKeyW(code, MAPVK_VSC_TO_VK);
  const UINT character =
      key >= '0' && key <= '9' ? key : LOWORD(MapVirtualKeyW(key, MAPVK_VK_TO_CHAR));
  if (character <= ' ' || character > lastOfCyrillic) return "";
  auto upper = static_cast<wchar_t>(character);
  CharUpperBuffW(&upper, 1);
  for (const KeyPlace& place : keyPlaces())
    if (static_cast<unsigned char>(place.printed) == upper) return place.name;
  std::string text;
  sf::Utf8::encode(upper, std::back_inserter(text));
  return text;
}

} // namespace

/// It sees each of the window's messages before SFML does.
struct Keyboard::Source {
  static LRESULT CALLBACK hear(HWND window, UINT message, WPARAM first, LPARAM second, UINT_PTR,
                               DWORD_PTR self) {
    Keyboard& keyboard = *reinterpret_cast<Keyboard*>(self); // NOLINT(performance-no-int-to-ptr)
    Source& source = *keyboard.source_;
    const bool down = message == WM_KEYDOWN || message == WM_SYSKEYDOWN;
    const unsigned code = HIWORD(second) & (extended | 0xff);
    if (message == WM_KILLFOCUS) source.strokes.emplace_back();
    if ((down || message == WM_KEYUP || message == WM_SYSKEYUP) && keyboard.names_.contains(code))
      source.strokes.push_back(
          {keyboard.names_.at(code), down, (HIWORD(second) & KF_ALTDOWN) != 0});
    return DefSubclassProc(window, message, first, second);
  }

  HWND window = nullptr;
  HKL layout = nullptr;
  std::vector<Stroke> strokes;
};

Keyboard::Keyboard(const Desktop&) : source_(new Source) {
  readLayout();
}

Keyboard::~Keyboard() {
  RemoveWindowSubclass(source_->window, Source::hear, 0);
}

void Keyboard::listenTo(sf::WindowHandle window) {
  source_->window = window;
  SetWindowSubclass(window, Source::hear, 0, reinterpret_cast<DWORD_PTR>(this));
}

std::vector<Keyboard::Stroke> Keyboard::poll() {
  if (GetKeyboardLayout(0) != source_->layout) readLayout();
  return std::exchange(source_->strokes, {});
}

void Keyboard::readLayout() {
  source_->layout = GetKeyboardLayout(0);
  layout_ = {};
  const auto codes = scanCodes();
  for (const KeyPlace& key : keyPlaces()) {
    const unsigned code = codes.at(key.code);
    names_[code] = key.name;
    const std::string label = key.printed == 0 ? "" : labelAt(code);
    if (!label.empty()) layout_.labels[key.name] = label;
    if (std::ranges::count(keyPlaces(), label, &KeyPlace::name) != 0)
      layout_.typedAt[label] = key.name;
  }
}

} // namespace kata::display
