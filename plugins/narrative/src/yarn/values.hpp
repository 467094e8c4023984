#pragma once
// Yarn's expressions, variables and enums, which all files share.

#include "yarn/file.hpp"
#include "yarn/world.hpp"

namespace kata::narrative::yarn {

/// Where an expression stands.
struct Spot {
  Name file;
  Node where;
  Problems& problems;
};

/// All but `learn` throw an `Expression::Mistake`.
class Values {
public:
  /// Of one expression, with its smart variables written out.
  static constexpr int mostTerms = 500;

  Values(const World& world, Places& places) : world_(world), places_(places) {}

  /// Notes the enums and variables of all files, and the type of each that is only ever set.
  void learn(const std::vector<File>& files);

  Expression of(const Syntax& expression, const Spot& spot);
  Assignment assignment(const Syntax& set, const Spot& spot);
  /// The value that it begins with; nothing for a smart variable.
  std::optional<Assignment> declaration(const Syntax& declare, const Spot& spot);
  /// Reports a title that leads nowhere, or to two places.
  void checkTitle(const std::string& title, const Spot& spot) const;

private:
  struct Typed {
    Expression value;
    std::string enumName;
    int terms = 1;
  };
  struct Variable {
    const Statement* declared = nullptr;
    Name file;
    bool smart = false;
    ValueType type = ValueType::FACT;
    std::string enumName;
  };

  void learnNames(const Passage& passage, Name file);
  void learnType(const Statement& statement, Name file);
  /// `hint` is the enum that a bare `.Case` most likely belongs to.
  Typed typed(const Syntax& expression, const Spot& spot, const std::string& hint = "");
  Typed above(int binding, std::span<const Syntax>& row, const Spot& spot, const std::string& hint);
  Typed operand(std::span<const Syntax>& row, const Spot& spot, const std::string& hint);
  static Typed joined(const Typed& left, const std::string& sign, const Typed& right,
                      const Spot& spot);
  Typed single(const Syntax& term, const Spot& spot, const std::string& hint);
  Typed variable(const std::string& name, const Spot& spot);
  Typed member(const std::string& written, const std::string& hint) const;
  Typed call(const Syntax& call, const Spot& spot);
  void requireFit(const std::string& name, const Typed& value) const;

  const World& world_;
  Places& places_;
  std::map<std::string, Variable> variables_;
  std::map<std::string, std::map<std::string, Expression>> enums_;
  std::map<Name, Vocabulary> functions_;
  std::vector<std::string> workingOut_; ///< smart variables
};

} // namespace kata::narrative::yarn
