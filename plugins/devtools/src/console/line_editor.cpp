#include "console/line_editor.hpp"

#include <utility>

namespace kata::devtools {
namespace {

bool continues(char byte) {
  return (static_cast<unsigned char>(byte) & 0xc0) == 0x80;
}

std::string takeLast(std::string& text) {
  std::size_t start = text.empty() ? 0 : text.size() - 1;
  while (start > 0 && continues(text[start])) --start;
  std::string character = text.substr(start);
  text.resize(start);
  return character;
}

std::string takeFirst(std::string& text) {
  std::size_t end = 1;
  while (end < text.size() && continues(text[end])) ++end;
  std::string character = text.substr(0, end);
  text.erase(0, end);
  return character;
}

} // namespace

void LineEditor::type(std::string_view text) {
  if (before.size() + after.size() + text.size() <= longestLine) before += text;
}

void LineEditor::press(std::string_view key) {
  if (key == "Backspace") takeLast(before);
  if (key == "Delete") takeFirst(after);
  if (key == "Left") after.insert(0, takeLast(before));
  if (key == "Right") before += takeFirst(after);
  if (key == "Home") after.insert(0, std::exchange(before, {}));
  if (key == "End") before += std::exchange(after, {});
  if (key == "Up") recall(recalled + 1);
  if (key == "Down") recall(recalled - 1);
}

void LineEditor::recall(int back) {
  if (back < 0 || back > std::ssize(history)) return;
  if (recalled == 0) draft = before + after;
  recalled = back;
  before = back == 0 ? draft : history[history.size() - back];
  after.clear();
}

std::string LineEditor::submit() {
  std::string line = std::exchange(before, {}) + std::exchange(after, {});
  recalled = 0;
  if (!line.empty() && (history.empty() || history.back() != line)) history.push_back(line);
  if (history.size() > mostHistory) history.erase(history.begin());
  return line;
}

} // namespace kata::devtools
