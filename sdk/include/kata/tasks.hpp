#pragma once
// Behaviour as a list of tasks. A task is a struct of static functions over whatever you pass it:
//
//   struct Flee {
//     static constexpr auto name = "flee";
//     static int priority(const Turn& it);  // notNow, or how much it wants to run
//     static void start(Turn& it);          // optional
//     static void run(Turn& it);            // or return an Outcome
//     static void stop(Turn& it);           // optional
//   };
//
// Tasks hold no state, so a switch never resets a cooldown. Which one is running is a Name that
// you keep with the rest of your described state.

#include <kata/name.hpp>

#include <type_traits>
#include <utility>
#include <vector>

namespace kata {

inline constexpr int notNow = -1;

/// A task that is DONE is stopped, and starts afresh if it is chosen again.
enum class Outcome { RUNNING, DONE };

template <class Turn>
class Tasks {
public:
  template <class... Task>
  static Tasks of() {
    Tasks tasks;
    (tasks.template add<Task>(), ...);
    return tasks;
  }

  /// Runs the task of highest priority, the earlier of equals, switching to it first if need be.
  void run(Name& current, Turn& turn) const {
    const Entry* chosen = nullptr;
    int highest = notNow;
    for (const Entry& task : tasks_) {
      if (const int priority = task.priority(task.self, turn); priority > highest) {
        highest = priority;
        chosen = &task;
      }
    }
    if (!chosen || chosen->name != current) stop(current, turn);
    if (!chosen) return;
    if (!current) {
      current = chosen->name;
      chosen->start(chosen->self, turn);
    }
    if (chosen->run(chosen->self, turn) == Outcome::DONE) stop(current, turn);
  }

  /// Stops the running task, if there is one.
  void stop(Name& current, Turn& turn) const {
    if (!current) return;
    for (const Entry& task : tasks_)
      if (task.name == current) task.stop(task.self, turn);
    current = {};
    if constexpr (requires { turn.taskStopped(); }) turn.taskStopped();
  }

  /// Tells the behaviours among the tasks (<kata/behaviours.hpp>) of a spawn, and of a death.
  void wake(Turn& turn) const {
    for (const Entry& task : tasks_)
      if (task.wake) task.wake(task.self, turn);
  }
  void die(Turn& turn) const {
    for (const Entry& task : tasks_)
      if (task.die) task.die(task.self, turn);
  }

  /// A task that is put together as the game runs. Each function is given `self`.
  struct Entry {
    Name name;
    const void* self = nullptr;
    int (*priority)(const void* self, Turn&) = nullptr;
    void (*start)(const void* self, Turn&) = nullptr;
    Outcome (*run)(const void* self, Turn&) = nullptr;
    void (*stop)(const void* self, Turn&) = nullptr;
    void (*wake)(const void* self, Turn&) = nullptr; ///< optional, as is `die`
    void (*die)(const void* self, Turn&) = nullptr;
  };
  void add(const Entry& task) { tasks_.push_back(task); }

private:
  template <class Task>
  void add() {
    Entry task{Task::name};
    task.priority = [](const void*, Turn& turn) -> int {
      return Task::priority(std::as_const(turn));
    };
    task.start = [](const void*, [[maybe_unused]] Turn& turn) {
      if constexpr (requires { Task::start(turn); }) Task::start(turn);
    };
    task.run = [](const void*, Turn& turn) {
      if constexpr (std::is_void_v<decltype(Task::run(turn))>) {
        Task::run(turn);
        return Outcome::RUNNING;
      } else {
        return Task::run(turn);
      }
    };
    task.stop = [](const void*, [[maybe_unused]] Turn& turn) {
      if constexpr (requires { Task::stop(turn); }) Task::stop(turn);
    };
    if constexpr (requires { typename Task::UsedBehaviour; }) {
      task.wake = [](const void*, Turn& turn) { Task::wake(turn); };
      task.die = [](const void*, Turn& turn) { Task::die(turn); };
    }
    add(task);
  }

  std::vector<Entry> tasks_;
};

} // namespace kata
