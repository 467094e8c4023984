#pragma once

#include "screens/page.hpp"

namespace kata::items {

/// All that is carried, laid out in rows of slots. It holds nothing: make one when it is needed.
class InventoryScreen {
public:
  explicit InventoryScreen(PlayerItems& owner);

  /// On the chosen potion.
  Cursor opening() const;
  /// Null on an empty slot.
  const Item* at(Cursor cursor) const;
  /// The cursor that points there, if anything is there.
  std::optional<Cursor> under(int x, int y, Cursor cursor) const;
  void press(Name action, Cursor& cursor);
  void draw(Sheet& sheet, Cursor cursor) const;

private:
  struct Row {
    std::string_view heading; ///< empty where a section runs on
    std::vector<const Item*> items;
  };

  void addSection(std::string_view heading, std::initializer_list<Kind> kinds);
  void drawSlot(Sheet& sheet, const Item* item, Rect place, bool underCursor) const;
  Verdict verdict(const Item* item) const;

  PlayerItems& owner_;
  std::vector<Row> rows_;
};

} // namespace kata::items
