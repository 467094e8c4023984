#include "yarn/statements.hpp"

#include <kata/detail/scalars.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

namespace kata::narrative::yarn {
namespace {

using Mistake = Expression::Mistake;

std::string escaped(const Syntax& escape) {
  const std::string sign = escape.text.substr(1);
  if (sign.find_first_of(R"(\<>{}#/[]:"-=%)") == std::string::npos)
    throw Mistake{fmt::format("'{}' is no escape", escape.text), R"(for a backslash, write \\)"};
  return sign;
}

void trim(std::string& text) {
  text.erase(text.find_last_not_of(" \t") + 1).erase(0, text.find_first_not_of(" \t"));
}

/// The colon that ends the speaker's name, if there is one. That of 10:30 does not.
std::size_t endOfName(const std::string& pattern) {
  bool inMarkup = false;
  for (std::size_t at = 0; at < pattern.size(); ++at) {
    inMarkup = pattern[at] == '[' || (inMarkup && pattern[at] != ']');
    if (pattern[at] != ':' || inMarkup) continue;
    const bool ofTime = std::isdigit(static_cast<unsigned char>(pattern[at + 1])) != 0;
    return ofTime || at == 0 || at + 1 == pattern.size() ? std::string::npos : at;
  }
  return std::string::npos;
}

/// What was surely meant to do something, and would be shown as it is written.
void warnOfSlips(std::string_view words, const Spot& spot) {
  for (const char* slip : {"<set $", "<if $", "<jump ", "<endif>", "[if $", "- >"})
    if (const std::size_t at = words.find(slip);
        at == 0 || (at != std::string_view::npos && *slip != '-'))
      spot.problems.warning(
          spot.where, fmt::format("'{}' looks like a slip, and is shown as it is written", slip),
          "a command or condition stands in << >>, and an option begins with ->");
  const std::size_t sign = words.find('$');
  if (sign == std::string_view::npos) return;
  const auto inName = [](char it) {
    return std::isalnum(static_cast<unsigned char>(it)) != 0 || it == '_';
  };
  const std::string_view rest = words.substr(sign + 1);
  const std::string_view name(rest.begin(), std::ranges::find_if_not(rest, inName));
  if (!name.empty() && std::isdigit(static_cast<unsigned char>(name[0])) == 0)
    spot.problems.warning(spot.where, fmt::format("${} is shown as it is written", name),
                          fmt::format("for its value, write {{${}}}", name));
}

} // namespace

Draft Statements::draftOf(const Syntax& words, const Spot& spot) {
  Draft draft;
  for (const Syntax& part : words.parts) {
    if (part.kind == Kind::TEXT) draft.addWords(part.text);
    if (part.kind == Kind::TEXT) warnOfSlips(part.text, spot);
    if (part.kind == Kind::EXPRESSION)
      draft.addBlank(values_.of(part, spot), '{' + part.text + '}');
    if (part.kind != Kind::ESCAPE) continue;
    // A colour needs its # while the markup is read.
    if (const std::string sign = escaped(part); sign == "#")
      draft.addWords(sign);
    else
      draft.addPlain(sign);
  }
  trim(draft.pattern);
  return draft;
}

Line Statements::spoken(const Syntax& line, const Spot& spot) {
  Line made;
  Draft draft = draftOf(line, spot);
  std::string speaker;
  if (const std::size_t colon = endOfName(draft.pattern); colon != std::string::npos) {
    Draft name{draft.pattern.substr(0, colon), draft.blanks, draft.spellings};
    trim(name.pattern);
    speaker = name.written();
    trim(draft.pattern.erase(0, colon + 1));
    world_.checkSpeaker(places_.scalar(speaker, spot.where));
    made.name = Phrase(std::move(name), world_.palette, spot.where, spot.problems);
  }
  made.text.emplace(std::move(draft), world_.palette, spot.where, spot.problems)
      .offer(spot.file.str(), whoSpeaks(speaker), spot.where, spot.problems);
  made.cue = std::ranges::any_of(
      line.parts, [](const Syntax& it) { return it.kind == Kind::TAG && it.text == "#cue"; });
  return made;
}

Phrase Statements::answer(const Syntax& option, const Spot& spot) {
  Phrase made(draftOf(option, spot), world_.palette, spot.where, spot.problems);
  made.offer(spot.file.str(), answerNote, spot.where, spot.problems, longestAnswer);
  return made;
}

std::string Statements::fieldOf(const Syntax& argument, Effects& effects, const Spot& spot) {
  std::string text;
  for (const Syntax& part : argument.parts) {
    if (part.kind == Kind::TEXT) text += part.text;
    if (part.kind == Kind::ESCAPE) text += part.text == "\\{" ? part.text : escaped(part);
    if (part.kind != Kind::EXPRESSION) continue;
    auto& variables = effects.vocabulary.variables;
    const std::string name = fmt::format("value{}", variables.size() + 1);
    const Expression value = values_.of(part, spot);
    variables[name] = {value.type(),
                       [value, &world = world_] { return value.evaluate(world.facts); }};
    text += fmt::format("{{${}}}", name);
  }
  if (text.starts_with('$') && !argument.text.ends_with('"') && text != "$npc" &&
      text != "$player" && text != "$new")
    throw Mistake{fmt::format("{} is neither $npc, $player nor $new", text),
                  fmt::format("for a variable's value, write {{{}}}", text)};
  return text;
}

Line Statements::wait(const Syntax& command, const Spot& spot) {
  Line made;
  const Syntax* length = command.parts.size() == 2 ? &command.parts[1] : nullptr;
  if (const Syntax* blank = length ? length->find(Kind::EXPRESSION) : nullptr)
    made.wait = values_.of(*blank, spot);
  else if (double seconds = 0;
           length && detail::parseScalar(length->text, typeOf<double>(), &seconds))
    made.wait = Expression::constant(ValueType::NUMBER, seconds);
  else
    throw Mistake{"this waits for no number of seconds", "write it as in <<wait 1.5>>"};
  made.wait->require(ValueType::NUMBER, "'wait'");
  return made;
}

Line Statements::command(const Syntax& command, const Spot& spot) {
  const std::string& name = command.parts[0].text;
  const std::span arguments = std::span(command.parts).subspan(1);
  if (name == "wait") return wait(command, spot);
  Line made;
  if (name == "stop") {
    if (arguments.size() > 1 || (arguments.size() == 1 && arguments[0].text != "incomplete"))
      throw Mistake{"this is no way to stop", "write <<stop>> or <<stop incomplete>>"};
    made.turn = arguments.empty() ? Turn::COMPLETE : Turn::INCOMPLETE;
    return made;
  }
  std::vector<Node::Entry> fields;
  for (const Syntax& argument : arguments) {
    const Syntax* field = argument.find(Kind::NAME);
    if (!field)
      throw Mistake{
          fmt::format("'{}' is given to no field of '{}'", argument.text, name),
          R"(name each field, and quote text with spaces: <<say entity=$npc text="Well met.">>)"};
    if (std::ranges::any_of(fields,
                            [&](const Node::Entry& it) { return it.key.text() == field->text; }))
      throw Mistake{fmt::format("'{}' is given twice", field->text), "keep one"};
    fields.push_back({places_.scalar(field->text, spot.where),
                      places_.scalar(fieldOf(argument, made.effects, spot), spot.where)});
  }
  const Node event = places_.scalar(name, spot.where);
  made.effects.publish.push_back(
      fields.empty() ? event : places_.map({{event, places_.map(fields, spot.where)}}, spot.where));
  return made;
}

} // namespace kata::narrative::yarn
