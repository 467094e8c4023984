#include "language/po_file.hpp"

#include <kata/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <map>
#include <utility>

namespace kata::tool {
namespace {

constexpr std::string_view escapeLetters = "ntrabfv\"\\'?";
constexpr std::string_view escapedBytes = "\n\t\r\a\b\f\v\"\\'?";
constexpr std::string_view entryForm =
    R"(an entry is msgid "English" and then msgstr "its translation", each on a line)";

struct SyntaxMistake {
  std::string message;
  std::string remedy;
};

/// `rest` begins after the backslash.
char takeEscape(std::string_view& rest) {
  if (const std::size_t known = escapeLetters.find(rest.front()); known != std::string_view::npos) {
    rest.remove_prefix(1);
    return escapedBytes[known];
  }
  const bool hex = rest.starts_with('x');
  const std::string_view digits = rest.substr(0, 3).substr(hex ? 1 : 0);
  unsigned byte = 0;
  const auto [end, error] =
      std::from_chars(digits.data(), digits.data() + digits.size(), byte, hex ? 16 : 8);
  if (error != std::errc())
    throw SyntaxMistake{fmt::format("'\\{}' is no escape", firstCells(rest, 1)),
                        R"(for a backslash, write \\)"};
  rest.remove_prefix(end - rest.data());
  return static_cast<char>(byte);
}

/// One string or several.
std::string unquoted(std::string_view rest) {
  if (!rest.starts_with('"'))
    throw SyntaxMistake{"this text is not in straight double quotes", std::string(entryForm)};
  std::string text;
  for (rest.remove_prefix(1); !rest.starts_with('"');) {
    if (rest.empty() || rest == "\\")
      throw SyntaxMistake{"this text has no closing quote", "end each of its lines with one"};
    const char next = rest.front();
    rest.remove_prefix(1);
    text += next == '\\' ? takeEscape(rest) : next;
    if (rest.starts_with('"') && trimmed(rest.substr(1)).starts_with('"'))
      rest = trimmed(rest.substr(1)).substr(1);
  }
  if (rest = trimmed(rest.substr(1)); !rest.empty() && !rest.starts_with('#'))
    throw SyntaxMistake{"there is more after this text's closing quote",
                        R"(for a quote within it, write \")"};
  return text;
}

std::string_view headerField(std::string_view header, std::string_view lowerName) {
  const std::size_t at = lowerCase(header).find(lowerName);
  if (at == std::string::npos) return {};
  header.remove_prefix(at + lowerName.size());
  return trimmed(header.substr(0, header.find('\n')));
}

class PoReader {
public:
  PoFile read(std::string_view text) {
    text = withoutByteOrderMark(text);
    while (!text.empty()) {
      const std::string_view line(text.begin(), std::ranges::find_if(text, [](char it) {
                                    return it == '\n' || it == '\r';
                                  }));
      text.remove_prefix(line.size());
      text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
      ++number_;
      if (!isUtf8(line) || line.find('\0') != std::string_view::npos)
        return {.mistakes = {{number_, "this catalogue is not in UTF-8",
                              "convert it in your editor, or with `msgconv --to-code=UTF-8`"}}};
      try {
        take(trimmed(line));
      } catch (const SyntaxMistake& mistake) {
        file_.mistakes.push_back({number_, mistake.message, mistake.remedy});
        broken_ = true;
      }
    }
    finish();
    return std::move(file_);
  }

private:
  enum class Stage { NOTHING, CONTEXT, ENGLISH, TRANSLATION };

  void take(std::string_view line) {
    if (line.empty()) return;
    if (line.starts_with('#')) {
      if (stage_ == Stage::TRANSLATION || line.starts_with("#~")) finish();
      entry_.fuzzy =
          entry_.fuzzy || (line.starts_with("#,") && line.find("fuzzy") != std::string_view::npos);
      return;
    }
    const std::string_view keyword = line.substr(0, line.find_first_of(" \t\""));
    if (!keyword.empty()) begin(keyword);
    if (!text_) throw SyntaxMistake{"this text belongs to no entry", std::string(entryForm)};
    *text_ += unquoted(trimmed(line.substr(keyword.size())));
  }

  void begin(std::string_view keyword) {
    const bool opens = keyword == "msgctxt" || (keyword == "msgid" && stage_ != Stage::CONTEXT);
    if (opens && stage_ != Stage::NOTHING) finish();
    const bool nextForm =
        keyword.ends_with(']') && keyword == fmt::format("msgstr[{}]", entry_.forms.size());
    if (keyword == "msgctxt") {
      stage_ = Stage::CONTEXT;
      text_ = &entry_.context;
    } else if (keyword == "msgid" || (keyword == "msgid_plural" && stage_ == Stage::ENGLISH)) {
      stage_ = Stage::ENGLISH;
      entry_.line = number_;
      text_ = keyword == "msgid" ? &entry_.english : &entry_.plural;
    } else if (stage_ >= Stage::ENGLISH &&
               (nextForm || (keyword == "msgstr" && entry_.forms.empty()))) {
      if (std::exchange(stage_, Stage::TRANSLATION) == Stage::ENGLISH) entry_.line = number_;
      text_ = &entry_.forms.emplace_back();
    } else {
      throw SyntaxMistake{fmt::format("'{}' does not belong here", firstCells(keyword, 40)),
                          std::string(entryForm)};
    }
  }

  void finish() {
    PoEntry entry = std::exchange(entry_, {});
    text_ = nullptr;
    const Stage stage = std::exchange(stage_, Stage::NOTHING);
    if (std::exchange(broken_, false) || stage == Stage::NOTHING) return;
    const auto refuse = [&](std::string message, std::string remedy) {
      file_.mistakes.push_back(
          {entry.line == 0 ? number_ : entry.line, std::move(message), std::move(remedy)});
    };
    if (stage != Stage::TRANSLATION)
      return refuse("this entry has no msgstr", std::string(entryForm));
    if (entry.english.empty()) return readHeader(entry);
    if (!std::ranges::all_of(entry.forms, isUtf8))
      return refuse("these escapes are not UTF-8", "write the characters themselves");
    const auto [first, fresh] = lines_.try_emplace({entry.context, entry.english}, entry.line);
    if (!fresh)
      return refuse(fmt::format("this text is already translated at line {}", first->second),
                    "keep one of the two");
    file_.entries.push_back(std::move(entry));
  }

  void readHeader(const PoEntry& header) {
    const std::string_view rule = headerField(header.forms[0], "plural-forms:");
    if (const auto plurals = PluralRule::parse(rule))
      file_.plurals = *plurals;
    else if (!rule.empty() && rule.find("INTEGER") == std::string_view::npos) // as in a template
      file_.mistakes.push_back(
          {header.line, "the header's Plural-Forms cannot be read",
           "write it as in `nplurals=2; plural=(n != 1);`, with up to 6 forms"});
  }

  PoFile file_;
  PoEntry entry_;
  Stage stage_ = Stage::NOTHING;
  std::string* text_ = nullptr; ///< what a further line of text belongs to
  bool broken_ = false;
  std::uint32_t number_ = 0;
  std::map<std::pair<std::string, std::string>, std::uint32_t> lines_;
};

} // namespace

PoFile readPo(std::string_view text) {
  return PoReader().read(text);
}

std::string poString(std::string_view text) {
  std::string written = "\"";
  for (const char byte : text) {
    const std::size_t known = escapedBytes.substr(0, escapedBytes.find('\'')).find(byte);
    if (known != std::string_view::npos)
      written.append(1, '\\').append(1, escapeLetters[known]);
    else
      written += byte;
  }
  return written + '"';
}

} // namespace kata::tool
