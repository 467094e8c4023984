#include "library/pattern.hpp"

#include <algorithm>
#include <array>

namespace kata::lua {
namespace {

using Bytes = std::bitset<256>;

constexpr std::size_t mostCaptures = 32;
constexpr std::ptrdiff_t mostRepeats = 200;

[[noreturn]] void malformed(const std::string& why) {
  throw Mistake("this pattern " + why, "write % before a sign that stands for itself");
}

Bytes between(unsigned char first, unsigned char last) {
  return first > last ? Bytes() : ~Bytes() >> (255 - last + first) << first;
}

/// What % and this stand for. Only ASCII is a letter, in any locale.
Bytes classOf(char letter) {
  static const std::map<char, Bytes> classes = [] {
    const Bytes digits = between('0', '9');
    const Bytes letters = between('a', 'z') | between('A', 'Z');
    const Bytes visible = between('!', '~');
    return std::map<char, Bytes>{{'a', letters},
                                 {'c', between(0, 31) | between(127, 127)},
                                 {'d', digits},
                                 {'g', visible},
                                 {'l', between('a', 'z')},
                                 {'p', visible & ~(letters | digits)},
                                 {'s', between('\t', '\r') | between(' ', ' ')},
                                 {'u', between('A', 'Z')},
                                 {'w', letters | digits},
                                 {'x', digits | between('a', 'f') | between('A', 'F')}};
  }();
  const bool capital = letter >= 'A' && letter <= 'Z';
  const auto found = classes.find(capital ? static_cast<char>(letter - 'A' + 'a') : letter);
  if (found == classes.end()) return between(letter, letter);
  return capital ? ~found->second : found->second;
}

char take(std::string_view& rest, const char* lacking) {
  if (rest.empty()) malformed(lacking);
  const char first = rest.front();
  rest.remove_prefix(1);
  return first;
}

bool skip(std::string_view& rest, char wanted) {
  const bool there = rest.starts_with(wanted);
  rest.remove_prefix(there ? 1 : 0);
  return there;
}

} // namespace

Pattern::Pattern(Budget& budget, std::string_view written, bool mayAnchor) : budget_(budget) {
  budget.charge(Budget::value * std::ssize(written));
  anchored_ = mayAnchor && skip(written, '^');
  while (!written.empty()) readItem(written);
  if (!unclosed_.empty()) malformed("has a ( that is never closed");
  const auto repeats = [](const Item& it) { return it.sort > Sort::ONE && it.sort < Sort::OPEN; };
  if (std::ranges::count_if(items_, repeats) > mostRepeats || captures_.size() > mostCaptures)
    throw Mistake("this pattern is too complex", "match it in several steps");
}

void Pattern::readItem(std::string_view& rest) {
  if (rest[0] == '(' || rest[0] == ')') return readBracket(rest);
  if (rest.size() > 1 && rest[0] == '%' &&
      (rest[1] == 'b' || rest[1] == 'f' || classOf('d')[static_cast<unsigned char>(rest[1])]))
    return readSpecial(rest);
  if (rest == "$") {
    rest = {};
    return items_.push_back({Sort::END});
  }
  const Bytes bytes = readBytes(rest);
  const bool atLeastOne = skip(rest, '+');
  if (atLeastOne) items_.push_back({Sort::ONE, bytes});
  const Sort sort = atLeastOne || skip(rest, '*') ? Sort::MOST
                    : skip(rest, '-')             ? Sort::FEWEST
                    : skip(rest, '?')             ? Sort::OPTIONAL
                                                  : Sort::ONE;
  items_.push_back({sort, bytes});
}

void Pattern::readBracket(std::string_view& rest) {
  if (skip(rest, '(')) {
    unclosed_.push_back(captures_.size());
    captures_.push_back({.isPosition = rest.starts_with(')')});
    return items_.push_back({.sort = Sort::OPEN, .capture = unclosed_.back()});
  }
  rest.remove_prefix(1);
  if (unclosed_.empty()) malformed("has a ) that closes nothing");
  items_.push_back({.sort = Sort::CLOSE, .capture = unclosed_.back()});
  unclosed_.pop_back();
}

void Pattern::readSpecial(std::string_view& rest) {
  const char which = rest[1];
  rest.remove_prefix(2);
  if (which == 'b') {
    constexpr const char* lacking = "lacks the two signs after %b";
    items_.push_back(
        {.sort = Sort::BALANCED, .opening = take(rest, lacking), .closing = take(rest, lacking)});
  } else if (which == 'f') {
    if (!skip(rest, '[')) malformed("lacks the [ after %f");
    items_.push_back({Sort::FRONTIER, readSet(rest)});
  } else {
    const auto capture = static_cast<std::size_t>(which - '1');
    if (capture >= captures_.size() || std::ranges::count(unclosed_, capture) != 0)
      malformed("repeats a capture that it has not made");
    items_.push_back({.sort = Sort::AGAIN, .capture = capture});
  }
}

Bytes Pattern::readBytes(std::string_view& rest) {
  const char first = take(rest, "");
  if (first == '.') return ~Bytes();
  if (first == '[') return readSet(rest);
  return first == '%' ? classOf(take(rest, "ends with %")) : between(first, first);
}

Bytes Pattern::readSet(std::string_view& rest) {
  constexpr const char* unclosed = "has a [ that is never closed";
  const bool others = skip(rest, '^');
  Bytes bytes;
  do {
    const char first = take(rest, unclosed);
    if (first == '%')
      bytes |= classOf(take(rest, unclosed));
    else
      bytes |=
          between(first, !rest.starts_with("-]") && skip(rest, '-') ? take(rest, unclosed) : first);
  } while (!skip(rest, ']'));
  return others ? ~bytes : bytes;
}

std::optional<Pattern::Match> Pattern::find(std::string_view text, std::size_t from,
                                            std::size_t notEndingAt) {
  text_ = text;
  for (; from <= text.size(); ++from) {
    if (const auto to = match(0, from); to && to != notEndingAt) return Match{from, *to};
    if (anchored_) break;
  }
  return std::nullopt;
}

std::optional<std::size_t> Pattern::match(std::size_t item, std::size_t at) {
  for (budget_.charge(1); item < items_.size(); ++item) {
    budget_.charge(1);
    const Sort sort = items_[item].sort;
    if (sort == Sort::OPTIONAL || sort == Sort::MOST || sort == Sort::FEWEST)
      return repeat(item, at);
    if (!pass(items_[item], at)) return std::nullopt;
  }
  return at;
}

std::optional<std::size_t> Pattern::repeat(std::size_t item, std::size_t at) {
  const Item& it = items_[item];
  if (it.sort == Sort::FEWEST) {
    for (;; ++at)
      if (const auto end = match(item + 1, at); end || !has(it, at)) return end;
  }
  std::size_t last = at;
  while (has(it, last) && (it.sort == Sort::MOST || last == at)) ++last;
  budget_.charge(static_cast<std::int64_t>(last - at));
  for (;; --last)
    if (const auto end = match(item + 1, last); end || last == at) return end;
}

bool Pattern::pass(const Item& item, std::size_t& at) {
  switch (item.sort) {
    case Sort::OPEN: captures_[item.capture].from = at; return true;
    case Sort::CLOSE: captures_[item.capture].to = at; return true;
    case Sort::END: return at == text_.size();
    case Sort::BALANCED: return passBalanced(item, at);
    case Sort::FRONTIER: // both ends of the text count as a zero
      return !(at == 0 ? item.bytes[0] : has(item, at - 1)) &&
             (at == text_.size() ? item.bytes[0] : has(item, at));
    case Sort::AGAIN: {
      const auto [from, to, isPosition] = captures_[item.capture];
      budget_.chargeBytes(to - from);
      if (isPosition || !text_.substr(at).starts_with(text_.substr(from, to - from))) return false;
      at += to - from;
      return true;
    }
    default: return has(item, at++);
  }
}

bool Pattern::passBalanced(const Item& item, std::size_t& at) {
  if (!text_.substr(at).starts_with(item.opening)) return false;
  int depth = 1;
  for (++at; depth > 0 && at < text_.size(); ++at) {
    budget_.charge(1);
    depth += text_[at] == item.closing ? -1 : text_[at] == item.opening ? 1 : 0;
  }
  return depth == 0;
}

} // namespace kata::lua
