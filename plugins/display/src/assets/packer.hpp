#pragma once

#include <optional>
#include <vector>

namespace kata::display {

/// Finds room for rectangles in a square, on shelves, as they come. It leaves a pixel between them.
class Packer {
public:
  struct Spot {
    int x = 0;
    int y = 0;
  };

  explicit Packer(int side) : side_(side) {}

  /// Nothing if there is no room.
  std::optional<Spot> place(int width, int height) {
    Shelf* best = nullptr;
    for (Shelf& shelf : shelves_)
      if (height <= shelf.height && shelf.used + width <= side_ &&
          (!best || shelf.height < best->height))
        best = &shelf;

    const bool wasteful = !best || best->height > 2 * height;
    if (wasteful && width <= side_ && top_ + height <= side_) {
      best = &shelves_.emplace_back(Shelf{top_, height});
      top_ += height + 1;
    }
    if (!best) return std::nullopt;
    const Spot spot{best->used, best->y};
    best->used += width + 1;
    return spot;
  }

private:
  struct Shelf {
    int y = 0;
    int height = 0;
    int used = 0;
  };

  int side_;
  int top_ = 0;
  std::vector<Shelf> shelves_;
};

} // namespace kata::display
