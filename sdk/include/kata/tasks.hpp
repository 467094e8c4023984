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
      if (const int priority = task.priority(turn); priority > highest) {
        highest = priority;
        chosen = &task;
      }
    }
    if (!chosen || chosen->name != current) stop(current, turn);
    if (!chosen) return;
    if (!current) {
      current = chosen->name;
      chosen->start(turn);
    }
    if (chosen->run(turn) == Outcome::DONE) stop(current, turn);
  }

  /// Stops the running task, if there is one.
  void stop(Name& current, Turn& turn) const {
    if (!current) return;
    for (const Entry& task : tasks_)
      if (task.name == current) task.stop(turn);
    current = {};
    if constexpr (requires { turn.taskStopped(); }) turn.taskStopped();
  }

  /// Tells the behaviours among the tasks (<kata/behaviours.hpp>) of a spawn, and of a death.
  void wake(Turn& turn) const {
    for (const auto& behaviour : behaviours_) behaviour.first(turn);
  }
  void die(Turn& turn) const {
    for (const auto& behaviour : behaviours_) behaviour.second(turn);
  }

private:
  struct Entry {
    Name name;
    int (*priority)(const Turn&);
    void (*start)(Turn&);
    Outcome (*run)(Turn&);
    void (*stop)(Turn&);
  };

  template <class Task>
  void add() {
    if constexpr (requires { typename Task::UsedBehaviour; })
      behaviours_.emplace_back([](Turn& turn) { Task::wake(turn); },
                               [](Turn& turn) { Task::die(turn); });
    tasks_.push_back({Task::name, [](const Turn& turn) -> int { return Task::priority(turn); },
                      []([[maybe_unused]] Turn& turn) {
                        if constexpr (requires { Task::start(turn); }) Task::start(turn);
                      },
                      [](Turn& turn) {
                        if constexpr (std::is_void_v<decltype(Task::run(turn))>) {
                          Task::run(turn);
                          return Outcome::RUNNING;
                        } else {
                          return Task::run(turn);
                        }
                      },
                      []([[maybe_unused]] Turn& turn) {
                        if constexpr (requires { Task::stop(turn); }) Task::stop(turn);
                      }});
  }

  std::vector<Entry> tasks_;
  std::vector<std::pair<void (*)(Turn&), void (*)(Turn&)>> behaviours_;
};

} // namespace kata
