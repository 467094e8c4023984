#include "source.hpp"

#include <kata/text.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace kata::baker {
namespace {

void splitLine(std::string_view line, int number, std::vector<Statement>& statements) {
  line = line.substr(0, line.find('#'));
  bool fresh = true;
  for (std::size_t at = 0; at < line.size();) {
    const auto stop = std::min(line.find_first_of(" \t\r;", at), line.size());
    if (stop == at) {
      fresh = fresh || line[at] == ';';
      ++at;
      continue;
    }
    if (fresh) statements.emplace_back();
    fresh = false;
    statements.back().words.push_back(
        {std::string(line.substr(at, stop - at)), {number, static_cast<int>(at) + 1}});
    at = stop;
  }
}

bool holdsRows(const Statement& block) {
  return !block.words.empty() && (block.words[0].text == "part" || block.words[0].text == "grid");
}

} // namespace

std::vector<Statement> statementsOf(std::string_view text) {
  text = withoutByteOrderMark(text);
  std::vector<Statement> statements;
  for (int number = 1; !text.empty(); ++number) {
    const auto line = text.substr(0, text.find('\n'));
    splitLine(line, number, statements);
    text.remove_prefix(std::min(text.size(), line.size() + 1));
  }
  return statements;
}

std::vector<Statement> parse(std::string_view text, std::span<const std::string_view> blocks) {
  if (text.size() > limits::sourceBytes)
    throw SourceError({}, fmt::format("the file is over {} bytes", limits::sourceBytes),
                      "Split it into several files.");
  std::vector<Statement> open(1);
  for (Statement& statement : statementsOf(text)) {
    const Word head = statement.words[0];
    if (head.text == "end") {
      if (open.size() == 1) throw SourceError(head.place, "'end' closes nothing", "Remove it.");
      if (statement.words.size() > 1)
        throw SourceError(statement.words[1].place, "'end' takes no arguments",
                          "Put a ; after it.");
      open[open.size() - 2].body.push_back(std::move(open.back()));
      open.pop_back();
    } else if (holdsRows(open.back()) && statement.words.size() > 1) {
      throw SourceError(statement.words[1].place, "a grid row has a space in it",
                        "Write . for a clear pixel, and close the grid with 'end'.");
    } else if (!holdsRows(open.back()) && std::ranges::count(blocks, head.text) > 0) {
      if (open.size() > limits::nesting)
        throw SourceError(head.place, fmt::format("blocks nest over {} deep", limits::nesting),
                          "Look for a missing 'end'.");
      open.push_back(std::move(statement));
    } else {
      open.back().body.push_back(std::move(statement));
    }
  }
  if (open.size() > 1) {
    const Word& head = open.back().words[0];
    throw SourceError(head.place, fmt::format("this '{}' is never closed", head.text),
                      "Add 'end'.");
  }
  return std::move(open[0].body);
}

} // namespace kata::baker
