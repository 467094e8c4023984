#pragma once

#include "kernel/content/resources.hpp"
#include "language/po_file.hpp"

#include <memory>
#include <unordered_map>

namespace kata::tool {

/// Text that plugins have said is for players.
struct SourceText {
  struct Place {
    std::string file;
    std::uint32_t line = 0;
    std::string reader; ///< the plugin that said so

    auto operator<=>(const Place&) const = default;
  };
  std::string plural;
  int cells = 0;
  std::set<Place> places;
  std::set<std::string> notes;
};
struct TextKey {
  std::string context;
  std::string english;

  auto operator<=>(const TextKey&) const = default;
};
using SourceTexts = std::map<TextKey, SourceText>;

/// Each `{blank}` that it has.
std::set<std::string_view> blanksIn(std::string_view text);
/// Whether it has a letter outside its blanks.
bool hasWords(std::string_view text);

/// All that the content has for one language.
class Translations {
public:
  struct Entry : PoEntry {
    std::string file;
    std::shared_ptr<const PluralRule> plurals;
  };

  Translations() = default;
  /// Of the code and those that it falls back to, from every layer. It reports their mistakes.
  Translations(const std::string& code, const kernel::Resources& content, Problems& problems);
  /// Every text, longer and with no plain letter left, to show what is clipped or not translated.
  static Translations pseudo(const SourceTexts& texts);

  /// Null if there is none. One with no context serves in any.
  const Entry* find(std::string_view context, std::string_view english) const;
  const PluralRule& plurals() const { return *plurals_; }
  /// The entries that wait for a review, and so are not used.
  std::set<TextKey> fuzzy;

private:
  struct Hash : std::hash<std::string_view> {
    using is_transparent = void; // NOLINT(readability-identifier-naming): the library's name
  };

  void read(const std::string& file, Problems& problems);
  void add(Entry entry);
  void keepFromSecondTranslation();

  std::unordered_map<std::string, std::vector<Entry>, Hash, std::equal_to<>> byEnglish_;
  std::shared_ptr<const PluralRule> plurals_ = std::make_shared<PluralRule>();
};

/// The languages that have a catalogue.
std::set<std::string> languagesIn(const kernel::Resources& content);

/// A place for a message. It borrows `file`.
inline KataNode lineOf(const std::string& file, std::uint32_t line) {
  return {.line = line, .column = line == 0 ? 0U : 1U, .file = file.c_str()};
}

} // namespace kata::tool
