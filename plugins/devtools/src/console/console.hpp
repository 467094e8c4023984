#pragma once

#include "console/commands.hpp"
#include "console/line_editor.hpp"

#include <kata/events/devices.hpp>

namespace kata::devtools {

/// Turns typing into lines for `Commands`, with completion and history.
class Console {
public:
  Console(Context& game, const Keys& keys, Switches& switches, Stream& stream);

  void type(const KeyTyped& typed);

  const Transcript& transcript() const { return transcript_; }
  const LineEditor& editor() const { return editor_; }
  /// What Tab would offer, and which of those it has put in, if it is going through them.
  const Completion& completion() const { return completion_; }
  std::optional<std::size_t> offered() const { return offered_; }

private:
  void complete();

  Transcript transcript_;
  LineEditor editor_;
  Commands commands_;
  Completion completion_;
  std::optional<std::size_t> offered_;
};

} // namespace kata::devtools
