#include "language/translations.hpp"

#include <kata/files.hpp>
#include <kata/language_codes.hpp>
#include <kata/text.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace kata::tool {
namespace {

/// The length of the blank that begins there, or 0.
std::size_t blankAt(std::string_view text, std::size_t at) {
  if (text[at] != '{' || (at > 0 && text[at - 1] == '\\')) return 0;
  const std::size_t end = text.find_first_of("{}\n", at + 1);
  return end == std::string_view::npos || text[end] != '}' ? 0 : end + 1 - at;
}

/// False if it has a blank that nothing would fill.
bool checkBlanks(const Translations::Entry& entry, Problems& problems) {
  const KataNode place = lineOf(entry.file, entry.line);
  std::set<std::string_view> known = blanksIn(entry.english);
  known.merge(blanksIn(entry.plural));
  std::set<std::string_view> lost = known;
  bool fillable = true;
  for (const std::string& form : entry.forms)
    for (const std::string_view blank : blanksIn(form)) {
      lost.erase(blank);
      if (known.contains(blank)) continue;
      fillable = false;
      problems.flaw(
          Node(&place),
          fmt::format("this has the placeholder {}, which the English lacks, so it is not used",
                      blank),
          suggest(blank, std::vector<std::string>(known.begin(), known.end())));
    }
  for (const std::string_view blank : lost)
    problems.flaw(Node(&place), fmt::format("this has lost the placeholder {}", blank),
                  "put it back, spelt as in the English; it may stand anywhere in the sentence");
  return fillable;
}

/// The tags that it closes, and the keys of each `[select]`.
std::set<std::string> markupIn(std::string_view text) {
  std::set<std::string> found;
  for (std::size_t at = text.find('['); at < text.size(); at = text.find('[', at + 1)) {
    const std::string_view tag = text.substr(at, text.find(']', at) - at);
    if (tag.starts_with("[/")) found.insert(std::string(tag) + ']');
    for (std::size_t sign = tag.find("=\""); tag.starts_with("[select") && sign < tag.size();
         sign = tag.find("=\"", sign + 1))
      found.emplace(tag.substr(0, sign + 1).substr(tag.rfind(' ', sign) + 1));
  }
  return found;
}

void checkMarkup(const Translations::Entry& entry, Problems& problems) {
  const KataNode place = lineOf(entry.file, entry.line);
  const std::set<std::string> known = markupIn(entry.english);
  for (const std::string& written : known.empty() ? known : markupIn(entry.forms[0]))
    if (!known.contains(written) && written != "other=" && written != "[/]")
      problems.warning(Node(&place),
                       fmt::format("this has the markup '{}', which the English lacks", written),
                       "translate only the words: tags and their keys stay in English");
}

/// Blanks, markup and escapes stay as they are.
std::string accented(std::string_view text, int mostCells) {
  static constexpr std::string_view lower = "áƀçđéƒĝĥíĵķĺɱñóþɋŕšţúʋŵχýž";
  static constexpr std::string_view upper = "ÁßÇĐÉƑĜĤÍĴĶĹΜÑÓÞΩŔŠŢÚѴŴΧÝŽ";
  std::string changed;
  int letters = 0;
  bool inMarkup = false;
  bool inQuotes = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char it = text[at];
    if (const std::size_t blank = blankAt(text, at); blank > 0) {
      changed += text.substr(at, blank);
      at += blank - 1;
      continue;
    }
    inMarkup = (it == '[' && (at == 0 || text[at - 1] != '\\')) || (inMarkup && it != ']');
    inQuotes = inMarkup && inQuotes != (it == '"');
    const bool small = it >= 'a' && it <= 'z';
    const bool changes = (small || (it >= 'A' && it <= 'Z')) && (!inMarkup || inQuotes);
    const auto index = static_cast<std::size_t>(it - (small ? 'a' : 'A'));
    changed += changes ? (small ? lower : upper).substr(2 * index, 2) : text.substr(at, 1);
    letters += changes && !inMarkup ? 1 : 0;
  }
  const int wanted = (letters * 2 + 4) / 5;
  const int more = mostCells == 0 ? wanted : std::min(wanted, mostCells - cellCount(changed));
  for (int i = 0; i < more; ++i) changed += i % 6 == 0 && i + 1 < more ? " " : "ż";
  return changed;
}

} // namespace

std::set<std::string_view> blanksIn(std::string_view text) {
  std::set<std::string_view> blanks;
  for (std::size_t at = text.find('{'); at < text.size(); at = text.find('{', at + 1))
    if (const std::size_t length = blankAt(text, at); length > 0)
      blanks.insert(text.substr(at, length));
  return blanks;
}

bool hasWords(std::string_view text) {
  std::string outside;
  for (std::size_t at = 0; at < text.size(); at += std::max<std::size_t>(blankAt(text, at), 1))
    outside += text[at];
  return std::ranges::any_of(codePoints(outside), [](char32_t it) {
    const bool isSign = it == U'×' || (it >= U'\u2000' && it < U'\u3000');
    return (it >= 'A' && it <= 'Z') || (it >= 'a' && it <= 'z') || (it >= U'À' && !isSign);
  });
}

std::set<std::string> languagesIn(const kernel::Resources& content) {
  std::set<std::string> codes;
  for (const std::string_view path : content.list(languageFolder))
    codes.insert(languageOfPath(path));
  codes.erase("");
  return codes;
}

Translations::Translations(const std::string& code, const kernel::Resources& content,
                           Problems& problems) {
  const std::vector<std::string> codes = fallbacksOf(code);
  std::multimap<std::pair<std::ptrdiff_t, std::size_t>, std::string> files; // the last wins
  for (const auto& [file, layer] : content.layers())
    if (const auto at = std::ranges::find(codes, languageOfPath(layer.path)); at != codes.end())
      files.emplace(std::pair(codes.end() - at, layer.order), file);
  for (const auto& [order, file] : files) read(file, problems);
  keepFromSecondTranslation();
}

void Translations::read(const std::string& file, Problems& problems) {
  std::error_code unreadable;
  const bool fits = std::filesystem::file_size(file, unreadable) <= PoFile::largest || unreadable;
  PoFile po;
  try {
    po =
        fits
            ? readPo(readFile(file).value_or(""))
            : PoFile{.mistakes = {{0, "this catalogue is larger than 8 MiB",
                                   "split it into several, in a folder named after the language"}}};
  } catch (const std::system_error& error) {
    po.mistakes = {
        {0, "this file cannot be read: " + error.code().message(), "check its permissions"}};
  }
  for (const auto& [line, message, remedy] : po.mistakes) {
    const KataNode place = lineOf(file, line);
    problems.flaw(Node(&place), message, remedy);
  }
  const auto plurals = std::make_shared<const PluralRule>(po.plurals);
  if (byEnglish_.empty() || plurals->forms != PluralRule().forms) plurals_ = plurals;
  for (PoEntry& written : po.entries) {
    Entry entry{std::move(written), file, plurals};
    if (std::ranges::any_of(entry.forms, &std::string::empty)) continue;
    const KataNode place = lineOf(file, entry.line);
    if (!entry.fuzzy) checkMarkup(entry, problems);
    if (entry.fuzzy)
      fuzzy.insert({entry.context, entry.english});
    else if (!entry.plural.empty() && entry.forms.size() != plurals->forms)
      problems.flaw(Node(&place),
                    fmt::format("this has {} plural forms, and the header asks for {}",
                                entry.forms.size(), plurals->forms),
                    "give it a msgstr[] for each, or mend the header's Plural-Forms");
    else if (checkBlanks(entry, problems))
      add(std::move(entry));
  }
}

void Translations::add(Entry entry) {
  std::vector<Entry>& all = byEnglish_[entry.english];
  std::erase_if(all, [&](const Entry& it) { return it.context == entry.context; });
  all.push_back(std::move(entry));
}

// Text is translated by whoever fills it, and again by whoever shows it. The German for "Poison" is
// the English "Gift", so such a word gets an invisible mark that no English text has.
void Translations::keepFromSecondTranslation() {
  for (auto& [english, all] : byEnglish_)
    for (Entry& entry : all)
      for (std::string& form : entry.forms)
        if (const Entry* again = find("", form);
            again && again != &entry && again->forms[0] != form)
          form += "\u2060";
}

Translations Translations::pseudo(const SourceTexts& texts) {
  Translations all;
  for (const auto& [key, source] : texts) {
    Entry entry{{key.context, key.english, source.plural, {accented(key.english, source.cells)}},
                "--language",
                all.plurals_};
    if (!source.plural.empty()) entry.forms.push_back(accented(source.plural, source.cells));
    all.add(std::move(entry));
  }
  return all;
}

const Translations::Entry* Translations::find(std::string_view context,
                                              std::string_view english) const {
  const auto all = byEnglish_.find(english);
  if (all == byEnglish_.end()) return nullptr;
  for (const std::string_view wanted : {context, std::string_view()})
    for (const Entry& entry : all->second)
      if (entry.context == wanted) return &entry;
  return nullptr;
}

} // namespace kata::tool
