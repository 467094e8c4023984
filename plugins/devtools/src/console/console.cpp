#include "console/console.hpp"

#include <kata/events/plugins.hpp>
#include <kata/format.hpp>

namespace kata::devtools {

Console::Console(Context& game, const Keys& keys, Switches& switches, Stream& stream)
    : commands_(game, keys, switches, transcript_, stream) {
  game.memory.transient("transcript", transcript_);
  game.memory.transient("editor", editor_);
  transcript_.print("Type an event and its fields, or /help. Tab completes, and Up recalls.",
                    Tone::FAINT);
  game.bus.on<PluginReloaded>([this](const PluginReloaded& e) {
    transcript_.print(fmt::format("{} is loaded", e.plugin));
  });
  game.bus.on<ReloadFailed>(
      [this](const ReloadFailed& e) { transcript_.error(e.reason.view(), ""); });
  game.bus.on<PluginStopped>([this](const PluginStopped& e) {
    transcript_.print(fmt::format("{} stopped, because {}", e.plugin, e.reason));
  });
}

void Console::type(const KeyTyped& typed) {
  if (typed.key == "Tab") return complete();
  if (typed.key == "Enter") commands_.run(editor_.submit());
  if (typed.key == "PageUp") transcript_.scroll(Transcript::linesShown - 1);
  if (typed.key == "PageDown") transcript_.scroll(1 - Transcript::linesShown);
  editor_.press(typed.key.text());
  editor_.type(typed.text.view());
  offered_.reset();
  completion_ = editor_.before.empty() ? Completion() : commands_.complete(editor_.before);
}

// First as far as the words agree, and then through them one by one.
void Console::complete() {
  if (!offered_) completion_ = commands_.complete(editor_.before);
  if (completion_.words.empty()) return;
  const std::string shared = completion_.shared();
  const bool gains = shared.size() > editor_.before.size() - completion_.from;
  editor_.before.resize(completion_.from);
  if (!offered_ && (gains || completion_.words.size() == 1)) {
    editor_.type(shared);
    completion_ = commands_.complete(editor_.before);
  } else {
    offered_ = offered_ ? (*offered_ + 1) % completion_.words.size() : 0;
    editor_.type(completion_.words[*offered_]);
  }
}

} // namespace kata::devtools
