#pragma once
// What the player is told. Served by `hud`. Text here may name keys, as in {key:interact}.

#include <kata/describe.hpp>

namespace kata {

/// A message that shows for a moment.
struct ShowStatus {
  Text text;
};
KATA_EVENT(ShowStatus, "showStatus", 1, (text));
KATA_REQUEST(ShowStatus);

/// A line at the top right. The highest priority shows.
struct Prompt {
  Entity entity;
  Name tag;
  Text text;
  int priority = 0;
};
KATA_STATE(Prompt, "prompt", 1, (entity, tag, text, priority));

/// An icon in the row of things that the player can use, sorted by `order`.
struct HudSlot {
  Entity entity;
  Name tag;
  int order = 0;
  Name image;
  Name animation;
  Name action; ///< its key is shown
  Text label;  ///< shown while selected
  bool selected = false;
  float readiness = 1; ///< from 0 to 1, while it cools down
  int count = -1;      ///< shown unless negative
};
KATA_STATE(HudSlot, "hudSlot", 1,
           (entity, tag, order, image, animation, action, label, selected, readiness, count));

/// While any is retained the HUD's gauges are out of sight.
struct HudHidden {
  Entity entity;
  Name tag;
};
KATA_STATE(HudHidden, "hudHidden", 1, (entity, tag));

/// Large words across the screen for a moment, as when a boss appears.
struct ShowBanner {
  Text title;
  Text subtitle;
};
KATA_EVENT(ShowBanner, "showBanner", 1, (title, subtitle));

/// A wide gauge of the entity's health. Those of one `group` stand side by side under one title,
/// sorted by `order`, each as wide as its share of their maximum health.
struct BossBar {
  Entity entity;
  Entity group; ///< the entity itself if none
  Text title;
  Text label; ///< names this part
  int order = 0;
  bool enraged = false;
};
KATA_STATE(BossBar, "bossBar", 1, (entity, group, title, label, order, enraged));

/// What the player should do next. The pause screen lists them, highest priority first.
struct Objective {
  Entity entity;
  Name tag;
  Text text;
  int priority = 0;
};
KATA_STATE(Objective, "objective", 1, (entity, tag, text, priority));

} // namespace kata
