#pragma once

#include <kata/describe.hpp>

namespace kata::saves {

struct Caption {
  std::string text;
  Color color;

  static constexpr std::array rules{allForPlayers(60)};
};
KATA_STRUCT(Caption, (text, color));

struct IndicatorSettings {
  Name image;
  int x = 0;
  int y = 0;
  float seconds = 0;
  Caption saved;
  Caption failed;

  static constexpr std::array rules{required("image"), between("x", 0, 640), between("y", 0, 360),
                                    between("seconds", 0, 60)};
};
KATA_STRUCT(IndicatorSettings, (image, x, y, seconds, saved, failed));

struct RestorePointSettings {
  int most = 0;
  int ofEachSort = 0;
  std::string pluginsChanged;
  std::string wentBack;
  std::string shared;

  static constexpr std::array rules{between("most", 2, 99), between("ofEachSort", 2, 99),
                                    required("pluginsChanged"), required("wentBack"),
                                    allForPlayers(48)};
};
KATA_STRUCT(RestorePointSettings, (most, ofEachSort, pluginsChanged, wentBack, shared));

struct Messages {
  std::string fromBackup;
  std::string roomGone;
  std::string diskFull;
  std::string unwritable;
  std::string damaged;
  std::string tooNew;
  std::string inUse;
  std::string inPlay;
  std::string empty;
  std::string noEmptySlot;
  std::string noSuchSlot;
  std::string notErased;
  std::string lacking;
  std::string missingPlugin;
  std::string olderPlugin;
  std::string newerPlugin;

  static constexpr std::array rules{allForPlayers()};
};
KATA_STRUCT(Messages,
            (fromBackup, roomGone, diskFull, unwritable, damaged, tooNew, inUse, inPlay, empty,
             noEmptySlot, noSuchSlot, notErased, lacking, missingPlugin, olderPlugin, newerPlugin));

/// plugin.yaml gives the values and explains them.
struct Settings {
  int slots = 0;
  float writeInterval = 0;
  RestorePointSettings restorePoints;
  IndicatorSettings sign;
  Messages messages;

  static constexpr std::array rules{between("slots", 1, 99), between("writeInterval", 0, 60)};
};
KATA_STRUCT(Settings, (slots, writeInterval, restorePoints, sign, messages));

} // namespace kata::saves
