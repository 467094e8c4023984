#pragma once
// What stands under quests/, and the settings. docs/content/quests.md explains each key.

#include <kata/conditions.hpp>
#include <kata/rules.hpp>

namespace kata::quests {

struct Goal {
  Name id;
  std::string text;
  When when;
  int priority = 0;
  Name quest;
  Node source;

  static constexpr std::array rules{required("id"), required("text"), mentions("quest", "quests"),
                                    forPlayers("text")};
};
KATA_STRUCT(Goal, (id, text, when, priority, quest));

struct Stage {
  std::string text;
  When until;
  std::string count;
  int of = 0;
  bool fromNow = false;
  Node source;

  static constexpr std::array rules{between("of", 0, 1e9), forPlayers("text")};
};
KATA_STRUCT(Stage, (text, until, count, of, fromNow));

struct Quest {
  Name id;
  std::string title;
  std::string summary;
  When when;
  std::vector<Stage> stages;
  int priority = 0;
  Node set;
  std::vector<Node> publish;
  Node source;

  static constexpr std::array rules{required("id"), required("title"), required("stages"),
                                    forPlayers("title", 30), forPlayers("summary")};
};
KATA_STRUCT(Quest, (id, title, summary, when, stages, priority, set, publish));

struct JournalColors {
  Color text;
  Color faint;
  Color accent;
  Color shade;
};
KATA_STRUCT(JournalColors, (text, faint, accent, shade));

struct JournalSettings {
  Name image;
  std::string title;
  std::string open;
  std::string done;
  std::string others;
  std::string empty;
  std::string hint;
  JournalColors colors;

  static constexpr std::array rules{required("image"), allForPlayers(30), forPlayers("empty"),
                                    forPlayers("hint", 104)};
};
KATA_STRUCT(JournalSettings, (image, title, open, done, others, empty, hint, colors));

struct Settings {
  std::string announcement;
  Name sound;
  float delay = 0;
  std::string counted;
  std::string completion;
  Name completionSound;
  JournalSettings journal;

  static constexpr std::array rules{between("delay", 0, 60), allForPlayers()};
};
KATA_STRUCT(Settings, (announcement, sound, delay, counted, completion, completionSound, journal));

} // namespace kata::quests
