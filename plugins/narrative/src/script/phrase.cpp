#include "script/phrase.hpp"

#include "script/markup.hpp"

#include <kata/detail/scalars.hpp>
#include <kata/text.hpp>
#include <kata/words.hpp>

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace kata::narrative {
namespace {

// A blank's mark is its number between these.
constexpr char markBegins = '\x01';
constexpr char markEnds = '\x02';

std::size_t numberAt(std::string_view pattern, std::size_t mark) {
  return std::stoul(std::string(pattern.substr(mark + 1, pattern.find(markEnds, mark) - mark)));
}

std::string classOf(Phrase::Pick pick, const std::string& value, bool english) {
  if (pick == Phrase::Pick::SELECT) return lowerCase(value);
  if (std::int32_t count = 0; !english)
    return pick == Phrase::Pick::PLURAL &&
                   detail::parseScalar(value, typeOf<std::int32_t>(), &count)
               ? std::string(pluralClass(std::abs(std::int64_t{count})))
               : "other";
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
  Filler(std::vector<std::string> values, const Phrase::Reword& reword, bool english)
      : values_(std::move(values)), reword_(reword), english_(english) {}

  std::string of(const Phrase::Piece& piece) const {
    if (piece.pick == Phrase::Pick::NONE) return filled(piece.pattern);
    std::string value = filled(piece.pattern, true);
    auto form = piece.forms.find(classOf(piece.pick, value, english_));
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
  std::string filled(std::string_view pattern, bool picks = false) const {
    std::string text;
    while (true) {
      const std::size_t begins = pattern.find(markBegins);
      const std::string_view words = pattern.substr(0, begins);
      text += reword_ ? reword_(words) : std::string(words);
      const std::size_t ends = pattern.find(markEnds, begins);
      if (ends == std::string_view::npos) return text;
      const std::string& value = values_.at(numberAt(pattern, begins));
      text += english_ || picks ? value : translate(value);
      pattern.remove_prefix(ends + 1);
    }
  }

  std::vector<std::string> values_;
  const Phrase::Reword& reword_;
  bool english_;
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

void Draft::addBlank(const Expression& value, std::string spelling) {
  pattern += markBegins + std::to_string(blanks.size()) + markEnds;
  blanks.push_back(value);
  spellings.push_back(std::move(spelling));
}

void Draft::addPlain(std::string_view text) {
  addBlank(Expression::constant(ValueType::TEXT, std::string(text)), '\\' + std::string(text));
}

std::string Draft::written() const {
  std::string text;
  for (std::size_t at = 0; at < pattern.size(); ++at) {
    text += pattern[at] == markBegins ? spellings.at(numberAt(pattern, at)) : pattern.substr(at, 1);
    if (pattern[at] == markBegins) at = pattern.find(markEnds, at);
  }
  return text;
}

Draft Draft::reworded(std::string_view words) const {
  Draft other;
  for (std::size_t at = 0; at <= words.size();) {
    const auto spelling = std::ranges::find_if(
        spellings, [&](const std::string& it) { return words.substr(at).starts_with(it); });
    if (spelling == spellings.end()) {
      ++at;
      continue;
    }
    other.addWords(words.substr(0, at));
    other.addBlank(blanks[spelling - spellings.begin()], *spelling);
    words.remove_prefix(std::exchange(at, 0) + spelling->size());
  }
  other.addWords(words);
  return other;
}

Phrase::Phrase(Draft draft, const Palette& palette, Node where, Problems& problems)
    : pieces_(readMarkup(draft.pattern, palette, where, problems)), draft_(std::move(draft)) {
  for (const Piece& piece : pieces_) {
    if (piece.pick != Pick::SELECT || !piece.pattern.starts_with(markBegins)) continue;
    const Name fact = draft_.blanks.at(numberAt(piece.pattern, 0)).onlyFact();
    for (const auto& [key, form] : piece.forms)
      if (fact && key != "other") Expression::noteValue(fact, selectKey + key, where, problems);
  }
}

void Phrase::offer(std::string context, std::string_view note, Node where, const Problems& problems,
                   int cells) {
  problems.noteText({draft_.written(), where, cells, note, context_.emplace(std::move(context))});
}

std::optional<Phrase> Phrase::translated(const Palette& palette) const {
  if (!context_) return std::nullopt;
  const std::string english = draft_.written();
  const std::string words = translate(english, *context_);
  if (words == english) return std::nullopt;
  Problems ignored([](auto...) {});
  Phrase other(draft_.reworded(words), palette, {}, ignored);
  other.english_ = false;
  return other;
}

bool Phrase::varies() const {
  return !std::ranges::all_of(draft_.blanks, &Expression::isConstant);
}

Styled Phrase::said(const Expression::Facts& facts, const Reword& reword) const {
  std::vector<std::string> values;
  values.reserve(draft_.blanks.size());
  for (const Expression& blank : draft_.blanks) values.push_back(blank.shown(facts));
  const Filler filler(std::move(values), reword, english_);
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
