#include "console/commands.hpp"

#include <kata/events/plugins.hpp>
#include <kata/format.hpp>
#include <kata/providers.hpp>
#include <kata/text.hpp>

#include <fmt/ranges.h>

#include <charconv>

namespace kata::devtools {
namespace {

constexpr auto npos = std::string_view::npos;
constexpr std::uint64_t mostSteps = 36'000;

constexpr std::array<std::pair<std::string_view, bool Switches::*>, 5> views{
    {{"colliders", &Switches::colliders},
     {"paths", &Switches::paths},
     {"sight", &Switches::sight},
     {"time", &Switches::time},
     {"events", &Switches::events}}};

/// 0 unless it is a whole number.
std::uint64_t numberIn(std::string_view text) {
  std::uint64_t number = 0;
  const char* end = std::to_address(text.end());
  return std::from_chars(std::to_address(text.begin()), end, number).ptr == end ? number : 0;
}

} // namespace

std::span<const Commands::Command> Commands::all() {
  using enum Takes;
  static const std::vector<Command> commands{
      {"/reload", PLUGIN, "ID: load a plugin again, with its state", &Commands::reload},
      {"/enable", PLUGIN, "ID: start a plugin, for this run", &Commands::enable},
      {"/disable", PLUGIN, "ID: stop a plugin and its dependants", &Commands::disable},
      {"/plugins", NOTHING, "list the plugins", &Commands::plugins},
      {"/show", VIEW, "VIEW: show or hide it", &Commands::show},
      {"/filter", TERMS, "EVENT* -EVENT from:ID: in the stream", &Commands::filter},
      {"/why", NUMBER, "NUMBER: the causes of an event", &Commands::why},
      {"/state", STATE, "EVENT: list what is retained", &Commands::state},
      {"/stat", STAT, "ENTITY STAT BASE: explain its value", &Commands::stat},
      {"/blows", NOTHING, "explain each blow, or stop", &Commands::blows},
      {"/waits", NOTHING, "what triggers and doors wait for", &Commands::waits},
      {"/withdraw", EVENT, "EVENT FIELDS: take back typed state", &Commands::withdraw},
      {"/pause", NOTHING, "hold the world, or let it go", &Commands::pause},
      {"/step", NUMBER, "TICKS: run so many, then hold", &Commands::step},
      {"/clear", NOTHING, "empty the console and the stream", &Commands::clear},
      {"/help", NOTHING, "list the commands", &Commands::help}};
  return commands;
}

Commands::Commands(Context& game, const Keys& keys, Switches& switches, Transcript& out,
                   Stream& stream)
    : bus_(game.bus), keys_(keys), switches_(switches), out_(out), stream_(stream),
      events_(game, out), explanations_(game, out) {
  bus_.publishes<ReloadPlugin, StartPlugin, StopPlugin>();
  bus_.reads<PluginInfo, PluginChoice>();
}

void Commands::run(std::string_view line) {
  line = trimmed(line);
  if (line.empty()) return;
  out_.print(fmt::format("> {}", line), Tone::TYPED);
  if (!line.starts_with('/')) return events_.publish(line);

  const std::string_view name = line.substr(0, line.find(' '));
  const std::string_view argument = trimmed(line.substr(name.size()));
  const auto command = std::ranges::find(all(), name, &Command::name);
  if (command == all().end()) {
    std::vector<std::string> names;
    for (const Command& each : all()) names.push_back(each.name);
    return out_.error(fmt::format("there is no command '{}'", name), suggest(name, names));
  }
  if (command->takes < Takes::TERMS && argument.empty() != (command->takes == Takes::NOTHING))
    return out_.error(fmt::format("{} takes {}", name, argument.empty() ? "more" : "nothing more"),
                      fmt::format("{} {}", name, command->usage));
  (this->*command->run)(argument);
}

Completion Commands::complete(std::string_view line) const {
  const std::size_t start = std::min(line.find_first_not_of(' '), line.size());
  if (!line.substr(start).starts_with('/')) return completeEvent(bus_, line, start);

  const std::size_t end = line.find(' ', start);
  Completion completion{start};
  if (end == npos) {
    for (const Command& command : all()) completion.offer(line, command.name + ' ');
    return completion;
  }
  const auto command = std::ranges::find(all(), line.substr(start, end - start), &Command::name);
  if (command == all().end()) return completion;
  if (command->takes == Takes::EVENT) return completeEvent(bus_, line, end + 1);
  completion.from = line.rfind(' ') + 1;
  completion.hint = command->usage;
  for (std::string& word : argumentsFor(command->takes)) completion.offer(line, std::move(word));
  return completion;
}

std::vector<std::string> Commands::argumentsFor(Takes takes) const {
  std::vector<std::string> words;
  if (takes == Takes::PLUGIN)
    for (const PluginInfo& plugin : bus_.all<PluginInfo>()) words.push_back(plugin.tag.str());
  if (takes == Takes::STAT) {
    words = providedNames(bus_, "stats");
    words.emplace_back("$player");
  }
  if (takes == Takes::VIEW)
    for (const auto& view : views) words.emplace_back(view.first);
  if (takes == Takes::STATE || takes == Takes::TERMS)
    for (const KataEventType& event : bus_.catalogue())
      if (event.retained != 0 || takes == Takes::TERMS) words.emplace_back(event.name);
  std::ranges::sort(words);
  return words;
}

void Commands::help(std::string_view) {
  const auto commands = all();
  const auto cell = [&](std::size_t i) {
    return fmt::format("{:<9} {}", commands[i].name, commands[i].usage);
  };
  for (std::size_t i = 0; i < commands.size() / 2; ++i)
    out_.print(fmt::format("{:<54}{}", cell(i), cell(i + commands.size() / 2)));
  out_.print(fmt::format("{} colliders  {} paths  {} sight  {} time  {} events  {} pause  {} step  "
                         "PageUp scrolls",
                         keys_.colliders, keys_.paths, keys_.sight, keys_.time, keys_.events,
                         keys_.pause, keys_.step));
  out_.print("Anything else is an event, as in: showStatus text: Hello");
}

void Commands::clear(std::string_view) {
  out_ = {};
  stream_.clear();
}

void Commands::plugins(std::string_view) {
  std::vector<Name> on;
  for (const PluginInfo& plugin : bus_.all<PluginInfo>())
    if (plugin.status == PluginStatus::ON)
      on.push_back(plugin.tag);
    else
      out_.print(fmt::format("{} {}: {}", plugin.tag,
                             plugin.status == PluginStatus::OFF ? "is off" : "has stopped",
                             plugin.reason));
  out_.print(fmt::format("on: {}", fmt::join(on, " ")));
}

const PluginInfo* Commands::findPlugin(std::string_view id) {
  const auto* plugin = bus_.get<PluginInfo>(Name(id));
  if (!plugin)
    out_.error(fmt::format("no plugin '{}' is installed", id),
               suggest(id, argumentsFor(Takes::PLUGIN)));
  return plugin;
}

void Commands::reload(std::string_view id) {
  if (findPlugin(id)) bus_.publish(ReloadPlugin{id});
}

// It may have been installed since the game started, so the program judges the name.
void Commands::enable(std::string_view id) {
  const auto* plugin = bus_.get<PluginInfo>(Name(id));
  if (plugin && plugin->status == PluginStatus::ON) return out_.print(fmt::format("{} is on", id));
  bus_.publish(StartPlugin{id});
}

void Commands::disable(std::string_view id) {
  const PluginInfo* plugin = findPlugin(id);
  if (!plugin) return;
  if (plugin->status != PluginStatus::ON) return out_.print(fmt::format("{} is not running", id));
  if (const auto* choice = bus_.get<PluginChoice>(Name(id)); choice && choice->essential)
    return out_.error(fmt::format("the game cannot run without {}", id), "");
  bus_.publish(StopPlugin{id, "it was disabled in the console"});
}

void Commands::show(std::string_view view) {
  for (const auto& [name, flag] : views) {
    if (name != view) continue;
    switches_.*flag = !(switches_.*flag);
    return out_.print(fmt::format("{} {}", view, switches_.*flag ? "shown" : "hidden"),
                      Tone::FAINT);
  }
  out_.error(fmt::format("there is no view '{}'", view), suggest(view, argumentsFor(Takes::VIEW)));
}

void Commands::filter(std::string_view words) {
  switches_.events = true;
  switches_.filter.clear();
  while (!words.empty()) {
    const std::string& word = switches_.filter.emplace_back(words.substr(0, words.find(' ')));
    words = trimmed(words.substr(word.size()));
  }
}

void Commands::why(std::string_view seq) {
  const auto chain = stream_.causesOf(numberIn(seq.substr(seq.starts_with('#') ? 1 : 0)));
  if (chain.empty())
    return out_.error(
        fmt::format("the stream holds no event numbered '{}'", seq),
        fmt::format("{} shows the stream, with a number before each event", keys_.events));
  for (const Link& link : chain)
    out_.print(
        cutToCells(fmt::format("{}#{} {}{} by {} in tick {} {}", &link == chain.data() ? "" : "← ",
                               link.seq, link.event, link.withdrawn ? " withdrawn" : "",
                               link.publisher, link.tick, link.data),
                   3 * Transcript::columns));
}

void Commands::pause(std::string_view) {
  switches_.paused = !switches_.paused;
  switches_.steps = 0;
}

void Commands::step(std::string_view ticks) {
  const std::uint64_t count = ticks.empty() ? 1 : numberIn(ticks);
  if (count < 1 || count > mostSteps)
    return out_.error(fmt::format("'{}' is no number of ticks", ticks),
                      fmt::format("write a whole number from 1 to {}", mostSteps));
  switches_.step(static_cast<int>(count));
}

} // namespace kata::devtools
