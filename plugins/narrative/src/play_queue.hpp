#pragma once

#include <kata/context.hpp>

namespace kata::narrative {

inline constexpr int cutscenePriority = 100;
inline constexpr int dialoguePriority = 200;

/// Whether a menu or the like lies over all that this plugin shows.
bool isCovered(const Bus& bus);

struct Request {
  Name id;
  Entity npc;
  bool modal = true;
  Name asker;        ///< the plugin that published the start
  bool fresh = true; ///< it has had no tick yet
};
KATA_STRUCT(Request, (id, npc, modal, asker, fresh));

struct Queue {
  std::vector<Request> requests; ///< the first is playing
  Entity scene;
};
KATA_STRUCT(Queue, (requests, scene));

/// Dialogues, or cutscenes, play one at a time in the order asked for. Each request is answered
/// exactly once, whatever ends it.
class PlayQueue {
public:
  struct Hooks {
    std::function<void()> open;  ///< `current` has begun
    std::function<void()> close; ///< it is over
    std::function<void(const Request&, bool complete)> answer;
  };

  PlayQueue(Context& game, Name sort, Hooks hooks);

  void add(Name id, Entity npc, bool modal);
  void finish(bool complete);
  /// With no `npc`, it stops those of any.
  void stop(Name id, Entity npc);

  /// Null if nothing plays.
  const Request* current() const {
    return queue_.requests.empty() ? nullptr : queue_.requests.data();
  }
  /// That of `current`, in full and after any renaming.
  Name id() const;
  /// An entity that lasts as long as `current`. The pause, the lock and all that is drawn are
  /// retained under it, so that no way of ending can leave one behind.
  Entity scene() const { return queue_.scene; }
  /// Call it each tick while something plays. False while a menu is over it: it should stand still.
  bool keepPlaying();

private:
  void open();
  void close();
  void cancel(const std::function<bool(const Request&)>& doomed);

  Bus& bus_;
  Name sort_;
  Hooks hooks_;
  Queue queue_;
};

} // namespace kata::narrative
