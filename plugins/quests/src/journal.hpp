#pragma once

#include "objectives.hpp"

#include <kata/scroll_list.hpp>

namespace kata::quests {

/// The screen of the quests that are open and done. It opens from the pause menu.
class Journal {
public:
  Journal(Context& game, const JournalSettings& settings, const Catalogue<Quest>& quests,
          const Progress& progress, const Objectives& objectives);

  void check();
  void offer();
  void close();
  void draw();

private:
  /// A quest, the objectives that belong to none, or a heading.
  struct Row {
    std::string label;
    const Quest* quest = nullptr;
    bool heading = false;
    bool done = false;
  };

  std::vector<Row> rows() const;
  /// The highest priority first.
  std::vector<std::string> objectivesOf(Name quest) const;
  void obey(const Gesture& gesture);
  void drawList(const std::vector<Row>& all);
  void drawParticulars(const Row& row);

  Context& game_;
  Bus& bus_;
  const JournalSettings& settings_;
  const Catalogue<Quest>& quests_;
  const Progress& progress_;
  const Objectives& objectives_;
  Canvas canvas_;
  KeyNames keys_;
  ScreenControls controls_;
  bool open_ = false;
  ListCursor cursor_;
};

} // namespace kata::quests
