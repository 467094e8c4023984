#pragma once

#include "save_files.hpp"
#include "settings.hpp"

#include <kata/context.hpp>
#include <kata/events/saves.hpp>

namespace kata::saves {

/// The earlier saves that the player can go back to: which are kept, and how they are offered.
class RestorePoints {
public:
  struct Point {
    int slot = 0; ///< 0 for a shared save
    Save save;
  };

  RestorePoints(Bus& bus, const Settings& settings, SaveFiles& files);

  /// Reads them all afresh, and retains what it finds.
  void survey();
  /// Null if there is none.
  const Point* find(Name tag) const;

  /// Adds one, and thins out those that it makes too many. It throws as `SaveFiles` does.
  void keep(int slot, Save save, const std::string& title);

  /// Whether it is one of those that this plugin gives, which content may not take.
  bool isOwnTitle(const std::string& title) const;

private:
  /// Of those that are `alike`, leaves `room` at most, but always the first.
  void thinOut(int slot, std::map<int, Found>& points, int room,
               const std::function<bool(const Save&)>& alike);

  Bus& bus_;
  const Settings& settings_;
  SaveFiles& files_;
  std::map<Name, Point> known_;
};

/// As in "2031-03-09 18:05"; empty for 0.
std::string localDate(std::time_t time);

} // namespace kata::saves
