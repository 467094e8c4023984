#pragma once
// What plugins define and mention. <kata/definitions.hpp> says what the fields mean.

#include "kernel/plugins/manifest.hpp"

#include <kata/problems.hpp>
#include <set>

namespace kata::tool {

struct KeptCategory {
  std::string id, noun, field, remedy, complaint;
  bool provided = false;
  bool files = false;
  bool anyCase = false;
  std::string keeper;

  /// The field of this event that would name one. Empty if there is none.
  std::string fieldIn(std::string_view event) const;
};

struct Definition {
  std::string category;
  std::string name;
  Node where;
  std::string by;        ///< the plugin that said so, which need not have written it
  bool provided = false; ///< by a manifest, whose plugin may be off
};

struct Mention {
  std::string category;
  std::string name;
  Node where;
  Node holder;
  KataSeverity severity = KATA_FLAW;
};

/// All that a game defines.
class Names {
public:
  void add(const Definition& definition);
  void addProvided(const kernel::Manifest& manifest);
  void addRenamed(const kernel::Manifest& manifest);

  /// As `currentName` of <kata/definitions.hpp>.
  std::string current(const std::string& category, std::string name) const;
  /// Reports a `renamed` whose old name is still defined, or whose new one is not.
  void judgeRenames(Problems& problems) const;

  /// Every definition that the name answers to.
  std::vector<const Definition*> find(const std::string& category, const std::string& name) const;
  /// False if a file could not be read, so that some definitions may be missing.
  bool isWhole() const;
  /// Whether its category is kept, and nothing defines it.
  bool lacks(const Mention& mention) const;
  /// The stand-in whose contract has the name, if any.
  std::string promiserOf(const Mention& mention) const;
  /// Reports a name that nothing defines or promises, with the nearest that is defined, and then
  /// returns false.
  bool judge(const Mention& mention, Problems& problems) const;

  std::map<std::string, KeptCategory> categories;
  /// By category and name.
  std::map<std::string, std::multimap<std::string, Definition>> defined;

private:
  bool counts(const Definition& definition) const;

  std::vector<const Definition*> findExactly(const std::string& category,
                                             const std::string& name) const;
  /// The whole names of the files that are called this.
  std::set<std::string> filesCalled(const std::string& category, const std::string& name) const;
  std::string remedyFor(const std::string& name, const KeptCategory& category,
                        bool onlySlips) const;

  using Key = std::pair<std::string, std::string>; // a category, and a name

  std::vector<Definition> wildcards_;
  std::map<Key, Node> renamed_;
  std::map<Key, std::string> promised_;
  std::map<Key, std::set<std::string>> inSubfolders_;
  mutable int complaints_ = 0;
};

} // namespace kata::tool
