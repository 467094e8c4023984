#pragma once
// Changing facts. <kata/conditions.hpp> tests them. Make these in the plugin's constructor.

#include <kata/conditions.hpp>
#include <kata/context.hpp>

namespace kata {

struct Assignment {
  Name fact;
  Expression value;
  Node source;
};

/// Content's `set`: `met.smith`, `[met.smith, not angry]` or `{asked: asked + 1}`.
class FactSetter {
public:
  /// `conditions` sees what is set at once, though the bus takes two rounds to.
  FactSetter(Context& game, const Conditions& conditions);

  /// Reports mistakes and leaves them out. Call it from `check`.
  std::vector<Assignment> compile(Node set, const Vocabulary& vocabulary) const;
  /// Says that content can set this, as `compile` does. For one that is made in code.
  void announce(const Assignment& assignment) const;
  /// It comes from the plugin whose file it is in.
  void apply(const Assignment& assignment) const;

private:
  Context& game_;
  const Conditions& conditions_;
};

/// Calls `inspect` wherever content gives a fact a fixed value, or compares it with one, so that
/// whoever knows that fact's values can report a wrong one.
void onFactValue(
    Context& game,
    std::function<void(std::string_view fact, std::string_view value, Node where)> inspect);

/// The facts that a plugin works out from what it saves itself, as `combat` does `kills.rat`.
class OwnFacts {
public:
  explicit OwnFacts(Context& game);

  /// 0 withdraws it.
  void show(Name fact, double number);
  void clear();

  /// Has `check` take the rest of a fact that begins with `prefix` for a name of the category,
  /// unless content sets that fact. List it in the manifest too: `provides: {facts: [kills.*]}`.
  static void nameAfter(Context& game, std::string_view prefix, std::string_view category);

private:
  Bus& bus_;
  std::map<Name, double> shown_;
};

} // namespace kata
