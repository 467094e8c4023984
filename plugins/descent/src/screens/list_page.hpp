#pragma once

#include "screens/page.hpp"

namespace kata::descent {

struct Row {
  std::string label;
  std::string value;
  std::vector<Passage> details; ///< beside the list, while it is selected
  std::function<void()> choose;
  std::function<void(int way)> turn; ///< by `left` and `right`
  std::optional<Color> color;
};

/// Rows on the left, and what the selected one means on the right. It is made afresh for each use.
struct ListPage {
  std::string title;
  std::string subtitle;
  std::string hint;
  std::vector<Row> rows;

  void draw(const Page& page, ListCursor& cursor) const;
};

} // namespace kata::descent
