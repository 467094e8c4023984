#pragma once

#include "check/names.hpp"
#include "kernel/kernel.hpp"

#include <kata/extensions.h>

namespace kata::tool {

class Session;

/// The "definitions" extension of <kata/extensions.h>. It collects what each plugin defines and
/// mentions, and matches the two.
class Definitions {
public:
  explicit Definitions(Session& session);
  Definitions(const Definitions&) = delete;
  Definitions& operator=(const Definitions&) = delete;

  void offerIn(kernel::RunOptions& options) const {
    options.extensions[{"definitions", 1}] = &table_;
  }
  /// For a name on the command line or in a scenario.
  void mention(std::string_view category, Node name);
  /// Reports each mention of what nobody defines. It is the kernel's `onChecked`.
  void match(const std::vector<kernel::Instance*>& instances);

  /// Of the game as it is running.
  const Names& names();
  std::vector<Mention> mentions();
  /// What the fields of a written event mention.
  std::vector<Mention> namesIn(std::string_view event, Node fields, KataSeverity severity);
  /// Whoever wrote it, which need not be who read it: a plugin, "campaign" or "game".
  std::string authorOf(const Definition& definition) const;
  /// The ids of the entries that this one has taken the place of.
  std::vector<Node> replacedBy(Node id) const;

private:
  struct Notes;

  static Notes& notesOf(KataContext& context);
  std::vector<kernel::Instance*> running() const;
  Names gather(const std::vector<kernel::Instance*>& instances) const;
  void inspect(const std::vector<kernel::Instance*>& instances);
  /// Of each content file that no error has yet been found in.
  std::vector<Mention> fileMentions() const;
  void mentionFields(const Mention& event, Notes& notes);

  void define(KataContext& context, Definition definition);
  bool mention(KataContext& context, const Mention& mention);
  bool replaces(std::string_view noun, Node first, Node second);

  Session& session_;
  KataDefinitions table_;
  std::vector<Mention> own_;
  std::multimap<const KataNode*, Node> replaced_;
  std::optional<Names> names_;
  bool matching_ = false;
};

} // namespace kata::tool
