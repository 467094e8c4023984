#include "language/languages.hpp"
#include "session/session.hpp"

#include <kata/format.hpp>
#include <kata/language_codes.hpp>
#include <kata/text.hpp>

namespace kata::tool {
namespace {

/// A blank counts as a short word.
int widthOf(std::string text) {
  for (const std::string copy = text; const std::string_view blank : blanksIn(copy))
    for (std::size_t at = text.find(blank); at != std::string::npos; at = text.find(blank))
      text.replace(at, blank.size(), "....");
  return cellCount(text);
}

void checkFit(const Translations::Entry& entry, const SourceText& source, Problems& problems) {
  const KataNode place = lineOf(entry.file, entry.line);
  const int room = std::max(source.cells, widthOf(entry.english));
  for (const std::string& form : entry.forms)
    if (source.cells > 0 && widthOf(form) > room)
      problems.warning(
          Node(&place),
          fmt::format(
              "this translation of '{}' cannot fit: it is {} cells wide, and its place holds {}",
              cutToCells(entry.english, 40), widthOf(form), room),
          "shorten it; a Chinese, Japanese or Korean character takes two cells");
}

} // namespace

std::string checkTranslations(Session& session) {
  Problems& problems = session.diagnostics.problems;
  for (const std::string& code : languagesIn(session.resources))
    std::ignore = Translations(code, session.resources, problems);
  if (session.setup.language.empty()) return "";

  const Translations& translations = session.languages.translations();
  const SourceTexts& texts = session.languages.texts();
  std::size_t translated = 0;
  std::size_t fuzzy = 0;
  for (const auto& [key, source] : texts) {
    const Translations::Entry* entry = translations.find(key.context, key.english);
    if (entry) checkFit(*entry, source, problems);
    translated += entry ? 1 : 0;
    fuzzy += !entry && translations.fuzzy.contains(key) ? 1 : 0;
  }
  return fmt::format(
      "{}: {} of {} texts are translated ({}%){}", languageCode(session.setup.language), translated,
      texts.size(), texts.empty() ? 100 : 100 * translated / texts.size(),
      fuzzy == 0 ? "" : fmt::format("; {} more, marked fuzzy, show in English", fuzzy));
}

} // namespace kata::tool
