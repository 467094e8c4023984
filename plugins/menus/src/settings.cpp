#include "settings.hpp"

#include <kata/language_codes.hpp>

#include <fmt/format.h>

#include <set>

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

OptionSettings languageOption(const LanguageSettings& settings, const Content& content) {
  std::set<std::string> codes;
  for (const std::string& path : content.list(languageFolder)) codes.insert(languageOfPath(path));
  codes.erase("");
  codes.erase("en");
  OptionSettings option{settings.page, settings.label, settings.order, "en"};
  const auto add = [&](const std::string& code) {
    const std::string base = code.substr(0, code.find_first_of("_@"));
    const auto name = settings.names.find(settings.names.contains(code) ? code : base);
    option.choices.push_back({code, name == settings.names.end() ? code
                                    : name->first == code
                                        ? name->second
                                        : name->second + ' ' + code.substr(base.size() + 1)});
  };
  add("en");
  std::ranges::for_each(codes, add);
  return option;
}

void checkWords(Node settings, Problems& problems) {
  checkKeys(settings["pages"], Page::CRASH, "page", problems);
  checkKeys(settings["entries"], Command::TRUST, "entry", problems);
}

} // namespace kata::menus
