#pragma once

#include <kata/canvas.hpp>

namespace kata::notices {

/// ADVICE has no heading, and stays until its plugin is back.
enum class Kind { STOPPED, RELOAD_FAILED, RELOADED, ADVICE, LEAVING };
KATA_ENUM(Kind, (STOPPED, RELOAD_FAILED, RELOADED, ADVICE, LEAVING));

struct Notice {
  Kind kind = Kind::STOPPED;
  std::string heading;
  std::string text;
  Name plugin;
  Ticks left = 0; ///< it counts down only while the notice is in sight
};
KATA_STRUCT(Notice, (kind, heading, text, plugin, left));

struct Colors {
  Color paper;
  Color text;
  Color trouble;
  Color news;
};
KATA_STRUCT(Colors, (paper, text, trouble, news));

/// Notices at the top of the screen, over everything. Those that do not fit wait their turn.
class NoticeList {
public:
  NoticeList(Context& game, const Colors& colors, int width);

  /// Draws as many as fit, and returns how many. `more` words the number of the rest.
  std::size_t draw(const std::vector<Notice>& notices,
                   const std::function<std::string(std::size_t)>& more);

private:
  using Lines = std::vector<std::string>;

  int drawCard(const Lines& heading, const Lines& text, Color color, int top, float opacity);

  const Colors& colors_;
  int width_;
  Canvas canvas_;
};

} // namespace kata::notices
