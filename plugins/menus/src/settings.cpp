#include "settings.hpp"

#include <fmt/format.h>

namespace kata::menus {
namespace {

template <class Enum>
void checkKeys(Node written, Enum last, std::string_view what, Problems& problems) {
  std::vector<std::string> known;
  for (int i = 0; i <= static_cast<int>(last); ++i)
    known.push_back(nameOf(static_cast<Enum>(i)).str());
  for (const auto& [key, value] : written.entries())
    if (std::ranges::count(known, key.text()) == 0)
      problems.error(key, fmt::format("the menus have no {} '{}'", what, key.text()),
                     suggest(key.text(), known));
}

} // namespace

void checkWords(Node settings, Problems& problems) {
  checkKeys(settings["pages"], Page::CRASH, "page", problems);
  checkKeys(settings["entries"], Command::TRUST, "entry", problems);
}

} // namespace kata::menus
