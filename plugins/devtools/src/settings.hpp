#pragma once

#include <kata/describe.hpp>

namespace kata::devtools {

struct Keys {
  Name console;
  Name colliders;
  Name paths;
  Name sight;
  Name time;
  Name events;
  Name pause;
  Name step;
};
KATA_STRUCT(Keys, (console, colliders, paths, sight, time, events, pause, step));

struct Colors {
  Color paper;
  Color edge;
  Color text;
  Color faint;
  Color accent;
  Color error;
  Color body;
  Color hurtbox;
  Color wall;
  Color path;
  Color sight;
  Color blocked;
};
KATA_STRUCT(Colors,
            (paper, edge, text, faint, accent, error, body, hurtbox, wall, path, sight, blocked));

struct Settings {
  Keys keys;
  std::vector<Name> quiet;
  Colors colors;
};
KATA_STRUCT(Settings, (keys, quiet, colors));

} // namespace kata::devtools
