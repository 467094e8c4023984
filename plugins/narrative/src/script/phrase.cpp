#include "script/phrase.hpp"

#include "script/markup.hpp"

#include <kata/text.hpp>

#include <algorithm>
#include <cstdlib>

namespace kata::narrative {
namespace {

// A blank's mark is its number between these.
constexpr char markBegins = '\x01';
constexpr char markEnds = '\x02';

/// By the rules of English.
std::string classOf(Phrase::Pick pick, const std::string& value) {
  if (pick == Phrase::Pick::SELECT) return lowerCase(value);
  if (pick == Phrase::Pick::PLURAL) return value == "1" || value == "-1" ? "one" : "other";
  const bool teen = value.size() > 1 && value[value.size() - 2] == '1';
  if (teen || value.find('.') != std::string::npos) return "other";
  return value.ends_with('1')   ? "one"
         : value.ends_with('2') ? "two"
         : value.ends_with('3') ? "few"
                                : "other";
}

class Filler {
public:
  Filler(std::vector<std::string> values, const Phrase::Reword& reword)
      : values_(std::move(values)), reword_(reword) {}

  std::string of(const Phrase::Piece& piece) const {
    std::string value = filled(piece.pattern);
    if (piece.pick == Phrase::Pick::NONE) return value;
    auto form = piece.forms.find(classOf(piece.pick, value));
    if (form == piece.forms.end()) form = piece.forms.find("other");
    if (form == piece.forms.end()) return value;
    std::string text;
    std::string_view rest = form->second;
    for (std::size_t at = rest.find('%'); at != std::string_view::npos; at = rest.find('%')) {
      text += filled(rest.substr(0, at)) + value;
      rest.remove_prefix(at + 1);
    }
    return text + filled(rest);
  }

private:
  std::string filled(std::string_view pattern) const {
    std::string text;
    while (true) {
      const std::size_t begins = pattern.find(markBegins);
      const std::string_view words = pattern.substr(0, begins);
      text += reword_ ? reword_(words) : std::string(words);
      const std::size_t ends = pattern.find(markEnds, begins);
      if (ends == std::string_view::npos) return text;
      text += values_.at(std::stoul(std::string(pattern.substr(begins + 1, ends - begins - 1))));
      pattern.remove_prefix(ends + 1);
    }
  }

  std::vector<std::string> values_;
  const Phrase::Reword& reword_;
};

} // namespace

int inkOf(std::string_view text) {
  return static_cast<int>(std::ranges::count_if(text, [](char it) {
    return std::string_view(" \t\r\n").find(it) == std::string_view::npos;
  }));
}

void Draft::addWords(std::string_view words) {
  for (std::size_t at = 0; at < words.size(); ++at) {
    if (const std::string_view two = words.substr(at, 2); two == "\\[" || two == "\\]")
      addPlain(words.substr(++at, 1));
    else if (words[at] != markBegins && words[at] != markEnds)
      pattern += words[at];
  }
}

void Draft::addBlank(const Expression& value) {
  pattern += markBegins + std::to_string(blanks.size()) + markEnds;
  blanks.push_back(value);
}

void Draft::addPlain(std::string_view text) {
  addBlank(Expression::constant(ValueType::TEXT, std::string(text)));
}

Phrase::Phrase(Draft draft, const Palette& palette, Node where, Problems& problems)
    : pieces_(readMarkup(draft.pattern, palette, where, problems)),
      blanks_(std::move(draft.blanks)) {
  for (const Piece& piece : pieces_) {
    if (piece.pick != Pick::SELECT || !piece.pattern.starts_with(markBegins)) continue;
    const Name fact = blanks_.at(std::stoul(piece.pattern.substr(1))).onlyFact();
    for (const auto& [key, form] : piece.forms)
      if (fact && key != "other") Expression::noteValue(fact, selectKey + key, where, problems);
  }
}

bool Phrase::varies() const {
  return !std::ranges::all_of(blanks_, &Expression::isConstant);
}

Styled Phrase::said(const Expression::Facts& facts, const Reword& reword) const {
  std::vector<std::string> values;
  values.reserve(blanks_.size());
  for (const Expression& blank : blanks_) values.push_back(blank.shown(facts));
  const Filler filler(std::move(values), reword);
  Styled styled;
  int ink = 0;
  Color color = transparent;
  for (const Piece& piece : pieces_) {
    const std::string text = filler.of(piece);
    if (piece.color != color) styled.tints.push_back({ink, color = piece.color});
    if (piece.pause > 0) styled.rests.push_back({ink, piece.pause});
    styled.text += text;
    ink += inkOf(text);
  }
  return styled;
}

} // namespace kata::narrative
