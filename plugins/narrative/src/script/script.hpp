#pragma once
// Every dialogue of the game, in the one form that YAML, JSON and Yarn are all read into.

#include "script/phrase.hpp"

#include <kata/facts.hpp>

namespace kata::narrative {

struct Address {
  Name file;
  int line = 0;

  bool operator==(const Address&) const = default;
  static constexpr std::array rules{mentions("file", "dialogues")};
};
KATA_STRUCT(Address, (file, line));

/// What the dialogues remember for themselves, by keys of their own making: which nodes have been
/// visited how often, what has had its `once`, and when each member of a group was last picked.
using Seen = std::map<Name, int>;

struct Guard {
  std::vector<Expression> tests;
  Name once; ///< if it passes only once, what remembers that

  bool passes(const Expression::Facts& facts, const Seen& seen) const;
};

struct Effects {
  std::vector<Assignment> set;
  std::vector<Node> publish;
  Vocabulary vocabulary; ///< of the blanks in those events

  bool any() const { return !set.empty() || !publish.empty(); }
  bool readFacts() const;
  bool leaveTheRoom() const;
};

/// One of a group, of lines or of nodes, from which one is picked.
struct Way {
  Guard when;
  Address to;
  Name key;           ///< remembers when it was last picked
  int complexity = 0; ///< of its conditions
  Name node;          ///< of a node: what counts the visits to it, or to its group
  bool grouped = false;
};

struct Choice {
  Phrase text;
  Guard when;
  Effects effects;
  int next = 0;
};

/// Where a line leads.
enum class Turn { NEXT, GROUP, JUMP, DETOUR, RETURN, COMPLETE, INCOMPLETE };

/// One step of a dialogue. With neither text nor choices, it passes unseen.
struct Line {
  Node source;
  std::string written; ///< by which a bookmark finds it after an edit
  Name node;           ///< as in `Way`

  Guard when;
  int otherwise = 0; ///< comes next if that fails

  Name speakerId; ///< or else whoever is called `name`
  Phrase name;
  std::optional<Phrase> text;
  bool cue = false;
  Effects effects;
  std::vector<Choice> choices;
  std::optional<Expression> wait; ///< seconds

  Turn turn = Turn::NEXT;
  int next = 0;          ///< also after a detour, and if no choice or way is open
  Expression title;      ///< of the node to jump or detour to
  std::vector<Way> ways; ///< of a group

  bool shows() const { return text || !choices.empty(); }
  bool readsFacts() const;
};

struct Script {
  /// Nothing for a file with mistakes.
  std::map<Name, std::optional<std::vector<Line>>> files;
  std::multimap<std::string, Way, std::less<>> nodes; ///< by title
  std::vector<Assignment> defaults;                   ///< of declared variables
  std::map<Name, std::vector<std::string>>
      cases; ///< the values of each variable that holds an enum

  /// Null if there is none.
  const Line* line(Address at) const;
  /// What a title means in that file: its own node, or else a group's members in every file, or
  /// else the nodes of other files. `Start` is always its own.
  std::vector<const Way*> nodesCalled(std::string_view title, Name file) const;
  /// Those that can be taken now.
  std::vector<const Way*> open(std::vector<const Way*> ways, const Expression::Facts& facts,
                               const Seen& seen) const;
};

/// For what comes after a change of room, which ends a dialogue or a cutscene.
void warnOfLeaving(Node where, Problems& problems);

inline constexpr std::string_view startTitle = "Start";

} // namespace kata::narrative
