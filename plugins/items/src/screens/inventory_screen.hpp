#pragma once

#include "screens/page.hpp"

namespace kata::items {

/// All that is carried, laid out in rows of slots. It holds nothing: make one when it is needed.
class InventoryScreen {
public:
  explicit InventoryScreen(PlayerItems& owner);

  /// On the chosen potion.
  ListCursor opening() const;
  /// Null on an empty slot.
  const Item* at(ListCursor cursor) const;
  void follow(const Gesture& gesture, ListCursor& cursor);
  void draw(const Page& page, ListCursor& cursor) const;

private:
  struct Row {
    std::string heading; ///< empty where a section runs on
    std::vector<const Item*> items;
  };

  void addSection(const std::string& heading, std::initializer_list<Kind> kinds);
  bool inFight() const;
  void drawRow(const Page& page, int row, Rect place, ListCursor cursor) const;
  void drawSlot(const Page& page, const Item* item, Rect place, bool underCursor) const;
  Verdict relicVerdict(const Item& relic) const;
  Verdict verdict(const Item* item) const;

  PlayerItems& owner_;
  std::vector<Row> rows_;
};

} // namespace kata::items
