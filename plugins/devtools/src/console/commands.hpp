#pragma once

#include "console/completion.hpp"
#include "console/explanations.hpp"
#include "console/typed_events.hpp"
#include "settings.hpp"
#include "stream.hpp"
#include "switches.hpp"

namespace kata::devtools {

/// Carries out a line of the console: an event, or a command that begins with a slash.
class Commands {
public:
  Commands(Context& game, const Keys& keys, Switches& switches, Transcript& out, Stream& stream);

  void run(std::string_view line);
  Completion complete(std::string_view line) const;

private:
  enum class Takes {
    NOTHING,
    PLUGIN,
    VIEW,
    EVENT,
    STATE,
    TERMS,
    STAT,
    NUMBER
  }; // the last three may be left out
  struct Command {
    std::string name;
    Takes takes;
    std::string usage;
    void (Commands::*run)(std::string_view argument);
  };
  static std::span<const Command> all();

  void help(std::string_view);
  void clear(std::string_view);
  void plugins(std::string_view);
  void reload(std::string_view id);
  void enable(std::string_view id);
  void disable(std::string_view id);
  void show(std::string_view view);
  void filter(std::string_view words);
  void why(std::string_view seq);
  void pause(std::string_view);
  void step(std::string_view ticks);
  void stat(std::string_view words) { explanations_.stats(words); }
  void blows(std::string_view) { explanations_.toggleBlows(); }
  void waits(std::string_view) { explanations_.waits(); }
  void state(std::string_view event) { events_.list(event); }
  void withdraw(std::string_view event) { events_.publish(event, true); }

  const PluginInfo* findPlugin(std::string_view id);
  std::vector<std::string> argumentsFor(Takes takes) const;

  Bus& bus_;
  const Keys& keys_;
  Switches& switches_;
  Transcript& out_;
  Stream& stream_;
  TypedEvents events_;
  Explanations explanations_;
};

} // namespace kata::devtools
