#include "yarn/passages.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

namespace kata::narrative::yarn {
namespace {

bool endsBlock(Kind kind) {
  return kind == Kind::ELSE_IF || kind == Kind::ELSE || kind == Kind::END_IF ||
         kind == Kind::END_ONCE;
}

int logicIn(const Syntax& syntax) {
  constexpr std::array<std::string_view, 8> words{"and", "&&", "or", "||", "xor", "^", "not", "!"};
  const bool isSign = syntax.kind == Kind::OPERATOR || syntax.kind == Kind::PREFIX;
  int count = isSign && std::ranges::count(words, syntax.text) != 0 ? 1 : 0;
  for (const Syntax& part : syntax.parts) count += logicIn(part);
  return count;
}

} // namespace

void Passages::compile(const Passage& passage, Way& way) {
  node_ = way.node;
  way.to.line = end();
  const Statement title{{.text = std::string(passage.title.text())}, passage.title};
  const Statement& subject = passage.body.empty() ? title : passage.body[0];
  if (way.grouped) way.key = keyOf("node", subject);
  for (const Statement& when : passage.when)
    way.complexity += guard(when, subject, when.where, way.when);
  for (rest_ = passage.body; !rest_.empty();) {
    block(-1);
    if (rest_.empty()) break;
    problems_.error(rest_[0].where, fmt::format("this <<{}>> belongs to nothing", rest_[0].text),
                    "remove it, or begin its block with <<if>> or <<once>>");
    rest_ = rest_.subspan(1);
  }
  add({.turn = Turn::RETURN}, title);
}

void Passages::block(int within) {
  if (++depth_ > deepest && !rest_.empty()) {
    problems_.error(rest_[0].where, fmt::format("this is nested more than {} deep", deepest),
                    "move the inner part to a node of its own, and <<detour>> to that");
    rest_ = {};
  }
  bool afterLine = false;
  const Statement* previous = nullptr;
  while (!rest_.empty() && rest_[0].indent > within && !endsBlock(rest_[0].kind)) {
    const Statement& it = rest_[0];
    rest_ = rest_.subspan(1);
    const int before = end();
    if (previous && end() > 0) checkReached(*previous, it);
    previous = &it;
    statement(it, within, afterLine);
    afterLine =
        it.kind == Kind::LINE && !it.find(Kind::IF) && !it.find(Kind::ONCE) && end() > before;
  }
  --depth_;
}

void Passages::checkReached(const Statement& previous, const Statement& it) {
  const bool acts = it.kind == Kind::COMMAND || it.kind == Kind::SET;
  const Turn turn = lines.back().turn;
  if (previous.where.raw() != lines.back().source.raw()) return;
  if (acts && turn != Turn::NEXT && turn != Turn::DETOUR)
    problems_.warning(it.where, "nothing leads to this",
                      fmt::format("put it above <<{}>>", previous.text));
  if (!acts && it.kind != Kind::RETURN && lines.back().effects.leaveTheRoom())
    warnOfLeaving(it.where, problems_);
}

void Passages::statement(const Statement& it, int within, bool afterLine) {
  switch (it.kind) {
    case Kind::IF:
    case Kind::ONCE: return branches(it, within);
    case Kind::OPTION: return options(it, afterLine);
    case Kind::ALTERNATIVE: return alternatives(it);
    case Kind::ENUM: return enumeration(it);
    case Kind::CASE:
    case Kind::END_ENUM:
      return problems_.error(it.where, "this is in no enum", "write <<enum Name>> above it");
    default: simple(it);
  }
}

void Passages::simple(const Statement& it) {
  attempt(it.where, [&](const Spot& spot) {
    Line line;
    if (it.kind == Kind::LINE) {
      line = statements_.spoken(it, spot);
      guardOf(it, line.when);
    } else if (it.kind == Kind::COMMAND) {
      line = statements_.command(it, spot);
    } else if (it.kind == Kind::SET) {
      line.effects.set.push_back(values_.assignment(it, spot));
    } else if (it.kind == Kind::RETURN) {
      line.turn = Turn::RETURN;
    } else if (it.kind == Kind::RUN) {
      values_.of(it.parts[0], spot);
    } else if (it.kind == Kind::DECLARE) {
      if (const auto first = values_.declaration(it, spot)) {
        world_.checkEffects({.set = {*first}});
        world_.script.defaults.push_back(*first);
      }
    } else {
      const Syntax& to = it.parts[0];
      line.turn = it.kind == Kind::JUMP ? Turn::JUMP : Turn::DETOUR;
      line.title = to.kind == Kind::NAME ? Expression::constant(ValueType::TEXT, to.text)
                                         : values_.of(to, spot);
      line.title.require(ValueType::TEXT, "a node's title");
      if (line.title.isConstant()) values_.checkTitle(line.title.shown({}), spot);
    }
    world_.checkEffects(line.effects);
    add(std::move(line), it);
  });
}

void Passages::branches(const Statement& first, int within) {
  std::vector<int> exits;
  for (const Statement* clause = &first; clause;) {
    Line test;
    guard(*clause, rest_.empty() ? first : rest_[0], clause->where, test.when);
    const int at = add(std::move(test), *clause);
    block(within);
    exits.push_back(add({}, *clause));
    lines[at].otherwise = end();
    if (clause->kind == Kind::ELSE) break;
    clause = take(Kind::ELSE_IF, within);
    if (!clause) clause = take(Kind::ELSE, within);
  }
  for (const int exit : exits) lines[exit].next = end();
  const bool once = first.kind == Kind::ONCE;
  if (!take(once ? Kind::END_ONCE : Kind::END_IF, within))
    problems_.error(
        first.where, fmt::format("this <<{}>> is never closed", once ? "once" : "if"),
        fmt::format("end it with <<{}>>. Under an option, indent that as far as its start",
                    once ? "endonce" : "endif"));
}

// They come up with the line just before, so that no press is needed in between.
void Passages::options(const Statement& first, bool afterLine) {
  const int host = afterLine ? end() - 1 : add({}, first);
  std::vector<int> exits{host};
  for (const Statement* it = &first; it; it = takeSibling(first)) {
    Choice choice{.next = end()};
    attempt(it->where, [&](const Spot& spot) { choice.text = statements_.answer(*it, spot); });
    guardOf(*it, choice.when);
    lines[host].choices.push_back(std::move(choice));
    block(it->indent);
    exits.push_back(add({}, *it));
  }
  for (const int exit : exits) lines[exit].next = end();
}

void Passages::alternatives(const Statement& first) {
  const int host = add({.turn = Turn::GROUP}, first);
  std::vector<int> exits{host};
  for (const Statement* it = &first; it; it = takeSibling(first)) {
    Way way{.to = {file_, end()}, .key = keyOf("line", *it)};
    way.complexity = guardOf(*it, way.when);
    lines[host].ways.push_back(std::move(way));
    attempt(it->where, [&](const Spot& spot) { add(statements_.spoken(*it, spot), *it); });
    block(it->indent);
    exits.push_back(add({}, *it));
  }
  for (const int exit : exits) lines[exit].next = end();
}

void Passages::enumeration(const Statement& first) {
  std::vector<std::string> names;
  while (const Statement* it = take(Kind::CASE)) {
    if (std::ranges::count(names, it->parts[0].text) != 0)
      problems_.error(it->where, "this enum has that case already", "remove one of the two");
    names.push_back(it->parts[0].text);
    attempt(it->where, [&](const Spot& spot) {
      if (it->parts.size() > 1 && !values_.of(it->parts[1], spot).isConstant())
        throw Expression::Mistake{"a case's value cannot be worked out",
                                  "write a number, or text in quotes"};
    });
  }
  if (!take(Kind::END_ENUM) || names.empty())
    problems_.error(first.where, "this enum is not complete",
                    "follow it with <<case Name>> for each case, and then <<endenum>>");
}

const Statement* Passages::take(Kind kind, int within) {
  if (rest_.empty() || rest_[0].kind != kind || rest_[0].indent <= within) return nullptr;
  return std::exchange(rest_, rest_.subspan(1)).data();
}

const Statement* Passages::takeSibling(const Statement& first) {
  return rest_.empty() || rest_[0].afterBlank ? nullptr : take(first.kind, first.indent - 1);
}

int Passages::add(Line line, const Statement& from) {
  line.source = from.where;
  line.written = from.text;
  line.node = node_;
  line.next = line.otherwise = end() + 1;
  lines.push_back(std::move(line));
  return end() - 1;
}

int Passages::guard(const Syntax& condition, const Statement& subject, Node where, Guard& into) {
  if (condition.kind == Kind::ONCE) into.once = keyOf("once", subject);
  const Syntax* test = condition.find(Kind::EXPRESSION);
  if (test)
    attempt(where, [&](const Spot& spot) {
      into.tests.emplace_back(values_.of(*test, spot)).require(ValueType::TRUTH, "a condition");
    });
  return (condition.kind == Kind::ONCE ? 1 : 0) + (test ? logicIn(*test) + 1 : 0);
}

int Passages::guardOf(const Statement& line, Guard& into) {
  int complexity = 0;
  for (const Syntax& part : line.parts)
    if (part.kind == Kind::IF || part.kind == Kind::ONCE)
      complexity += guard(part, line, line.where, into);
  return complexity;
}

Name Passages::keyOf(std::string_view what, const Statement& subject) {
  const auto tag = std::ranges::find_if(subject.parts, [](const Syntax& it) {
    return it.kind == Kind::TAG && it.text.starts_with("#line:");
  });
  const std::string_view words =
      std::string_view(subject.text).substr(0, subject.text.find_last_not_of(" \t") + 1);
  const std::string key =
      tag != subject.parts.end()
          ? fmt::format("{} {}{}", what, file_.text(), tag->text)
          : fmt::format("{} {} {} {:x}", what, file_.text(), node_.text(), nameId(words));
  const int earlier = keys_[key]++;
  return earlier == 0 ? key : fmt::format("{}+{}", key, earlier);
}

void Passages::attempt(Node where, const std::function<void(const Spot&)>& work) {
  try {
    work({file_, where, problems_});
  } catch (const Expression::Mistake& mistake) {
    problems_.error(where, mistake.message, mistake.remedy);
  }
}

} // namespace kata::narrative::yarn
