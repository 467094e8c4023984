#pragma once
// A node's blocks, laid out as lines that lead to one another.

#include "yarn/statements.hpp"

namespace kata::narrative::yarn {

/// Compiles the nodes of one file, and reports every mistake in them.
class Passages {
public:
  Passages(Name file, const World& world, Values& values, Places& places, Problems& problems)
      : file_(file), world_(world), values_(values), statements_(world, values, places),
        problems_(problems) {}

  /// `way` is the node's own in the script, and is given its conditions and its address.
  void compile(const Passage& passage, Way& way);

  std::vector<Line> lines;

private:
  /// Up to the first statement that is indented no more than `within`, or that ends a block.
  void block(int within);
  void statement(const Statement& it, int within, bool afterLine);
  void checkReached(const Statement& previous, const Statement& it);
  void simple(const Statement& it);
  void branches(const Statement& first, int within);
  void options(const Statement& first, bool afterLine);
  void alternatives(const Statement& first);
  void enumeration(const Statement& first);
  /// Null unless the next is of that kind, and continues the group of `first`.
  const Statement* takeSibling(const Statement& first);
  const Statement* take(Kind kind, int within = -1);

  int add(Line line, const Statement& from);
  int end() const { return static_cast<int>(lines.size()); }
  /// `subject` is what the condition is about. Returns the condition's complexity.
  int guard(const Syntax& condition, const Statement& subject, Node where, Guard& into);
  int guardOf(const Statement& line, Guard& into);
  /// What remembers it in saves: its `#line:` tag, or else its words.
  Name keyOf(std::string_view what, const Statement& subject);
  /// Reports the `Expression::Mistake` that `work` throws.
  void attempt(Node where, const std::function<void(const Spot&)>& work);

  Name file_;
  const World& world_;
  Values& values_;
  Statements statements_;
  Problems& problems_;
  Name node_;
  std::span<const Statement> rest_;
  int depth_ = 0;
  std::map<std::string, int> keys_;
};

} // namespace kata::narrative::yarn
