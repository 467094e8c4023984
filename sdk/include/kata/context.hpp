#pragma once

#include <kata/events/kernel.hpp>
#include <kata/memory.hpp>
#include <kata/random.hpp>

namespace kata {

/// Lines for the game's log, under this plugin's name. Warnings and errors also reach the terminal.
class Log {
public:
  explicit Log(const KataHost& host) : host_(host) {}

  void debug(Text message) const { host_.log(host_.context, KATA_DEBUG, message.raw()); }
  void info(Text message) const { host_.log(host_.context, KATA_INFO, message.raw()); }
  void warning(Text message) const { host_.log(host_.context, KATA_WARNING, message.raw()); }
  void error(Text message) const { host_.log(host_.context, KATA_ERROR, message.raw()); }

private:
  const KataHost& host_;
};

/// All that a plugin is given. It outlives the plugin.
class Context {
public:
  explicit Context(const KataHost& host);

  const Name id;
  Bus bus;
  Log log;
  Problems problems;
  Content content;
  Memory memory;
  Random random; ///< its only source of chance: its own stream, which each new game seeds afresh

  /// The settings of plugin.yaml with the game's merged over them. Mistakes are reported.
  template <class T>
  T settings() {
    T value{};
    content.read(settingsNode(), typeOf<T>(), &value);
    return value;
  }
  /// The same as a document, to say where a setting was written.
  Node settingsNode() const { return Node(bus.host().settings(bus.host().context)); }

  /// The player's folders, for host plugins. Empty when this run must keep nothing.
  std::string dataDir() const { return Text(bus.host().dataDir).str(); }
  std::string configDir() const { return Text(bus.host().configDir).str(); }
  /// The game's `id`, or else a stand-in that holds a '+'. It is fit to name a folder. Every game
  /// shares the folders above, so keep apart by this whatever belongs to one.
  std::string gameId() const;

  /// Lets a part of the plugin validate its own content, before the plugin's `check`.
  void onCheck(std::function<void()> check) { checks_.push_back(std::move(check)); }

  // For the SDK's own use

  void runChecks() const;
  /// Keeps it for as long as the plugin lives.
  void own(std::shared_ptr<void> thing) { owned_.push_back(std::move(thing)); }

  /// The plugin's one `T`, which is made from this context when it is first asked for.
  template <class T>
  T& shared() {
    static char key = 0;
    std::shared_ptr<void>& held = shared_[&key];
    if (!held) held = std::make_shared<T>(*this);
    return *static_cast<T*>(held.get());
  }

private:
  std::map<const void*, std::shared_ptr<void>> shared_;
  std::vector<std::function<void()>> checks_;
  std::vector<std::shared_ptr<void>> owned_;
};

} // namespace kata
