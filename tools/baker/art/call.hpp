#pragma once

#include "art/canvas.hpp"
#include "art/expression.hpp"

namespace kata::baker {

using Colours = std::vector<Colour>;

/// A statement's arguments, read in order. A fault throws SourceError at the word, with the usage.
class Call {
public:
  Call(const Statement& statement, const Variables& variables, std::string_view usage)
      : statement_(statement), variables_(variables), usage_(usage) {}

  const std::vector<Statement>& body() const { return statement_.body; }
  bool more() const { return next_ < statement_.words.size(); }

  std::string text();
  Value value();
  double number();
  double numberOr(double fallback) { return more() ? number() : fallback; }
  double positive();
  int integer() { return nearest(number()); }
  int integerIn(int least, int most);
  Colours colours();
  Colour colour();

  /// The body's rows as pixels; short rows are padded with clear.
  Canvas grid() const;

  /// Refuses arguments that were not read.
  void finish();

  /// Blames the word last read.
  [[noreturn]] void fail(const std::string& problem, const std::string& remedy = {}) const;

private:
  const Word& take();

  const Statement& statement_;
  const Variables& variables_;
  std::string_view usage_;
  std::size_t next_ = 1;
};

/// The entry of a table that has this name, or null.
template <class Table>
auto* entryNamed(const Table& table, std::string_view name) {
  for (const auto& entry : table)
    if (entry.name == name) return &entry;
  return static_cast<decltype(&table[0])>(nullptr);
}

template <class Table>
std::string namesIn(const Table& table) {
  std::string names;
  for (const auto& entry : table) names.append(names.empty() ? "" : ", ").append(entry.name);
  return names;
}

} // namespace kata::baker
