#pragma once

#include "values/binding.hpp"

namespace kata::lua {

enum class Stage { CHECK, START, RESUME, STOP };

/// One plugin's script, and all that it has asked the SDK for.
class Script {
public:
  /// Runs its first file.
  explicit Script(Context& context);
  ~Script();
  Script(const Script&) = delete;
  Script& operator=(const Script&) = delete;

  void reach(Stage stage);
  /// `work` may use the interpreter.
  void at(Stage stage, std::function<void()> work) { stages_[stage].push_back(std::move(work)); }

  /// Throws unless the script's files are still running from the top, which is where it declares.
  void requireLoading(std::string_view function);
  void requireLoaded(std::string_view function) const;
  bool hasStarted() const { return started_; }

  /// Something that lasts as long as the script.
  template <class T, class... Arguments>
  T& make(Arguments&&... arguments) {
    ++unfinished_;
    const auto made = std::make_shared<T>(std::forward<Arguments>(arguments)...);
    --unfinished_;
    made_.push_back(made);
    return *made;
  }

  Context& game;
  Vm vm;

private:
  void load();
  void forget();

  std::map<Stage, std::vector<std::function<void()>>> stages_;
  std::vector<std::shared_ptr<void>> made_;
  int unfinished_ = 0; ///< what failed as it was made may have left handlers with the bus
  bool loading_ = true;
  bool started_ = false;
};

} // namespace kata::lua
