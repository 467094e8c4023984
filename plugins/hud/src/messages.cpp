#include "messages.hpp"

#include <kata/events/hud.hpp>
#include <kata/events/preferences.hpp>
#include <kata/text.hpp>

#include <fmt/core.h>

namespace kata::hud {
namespace {

constexpr int messageWidth = 384;
constexpr int promptWidth = 376;
constexpr std::size_t linesAPage = 4;
constexpr std::size_t mostMessages = 3;
constexpr int gap = 3;
constexpr Ticks fadedIn = 15;

} // namespace

Messages::Messages(Context& game, const KeyNames& keys, const MessageSettings& settings)
    : game_(game), keys_(keys), settings_(settings) {
  game.memory.transient("messages", messages_);
  game.bus.reads<Prompt, Preference>();
  game.bus.on<ShowStatus>([this](const ShowStatus& status) { add(status.text.view()); });
}

void Messages::add(std::string_view text) {
  if (std::ssize(text) > settings_.longest) {
    game_.log.warning(fmt::format("a status message of {} bytes is over the limit of {}: shorten "
                                  "it, or raise the setting messages.longest",
                                  text.size(), settings_.longest));
    return;
  }
  if (text.find_first_not_of(" \t\r\n") == std::string_view::npos) return;
  Message message{.size = largeText() ? TextSize::NORMAL : TextSize::SMALL};
  const auto lines = wrapText(keys_.expand(text), messageWidth, message.size);
  for (std::size_t line = 0; line < lines.size(); line += linesAPage)
    message.pages.push_back(joinLines(lines, line, linesAPage));
  if (message.pages.empty()) return;

  // Said again, it stays longer and is not shown twice.
  const auto same = std::ranges::find(messages_, message.pages, &Message::pages);
  if (same != messages_.end()) {
    same->age = std::min(same->age, fadedIn);
    return;
  }
  if (messages_.size() == mostMessages) messages_.erase(messages_.begin());
  messages_.push_back(std::move(message));
}

bool Messages::largeText() const {
  const auto* chosen = game_.bus.get<Preference>(Name("textSize"));
  return chosen && chosen->value.view() == "large";
}

float Messages::secondsFor(const Message& message) const {
  const auto letters = static_cast<float>(codePoints(message.pages[message.page]).size());
  return settings_.time + settings_.timePerLetter * letters;
}

void Messages::age() {
  for (Message& message : messages_) {
    if (++message.age < toTicks(secondsFor(message))) continue;
    ++message.page;
    message.age = 0;
  }
  std::erase_if(messages_, [](const Message& one) { return one.page == std::ssize(one.pages); });
}

void Messages::paint(Painter& painter, int bottom) {
  age();
  for (std::size_t i = 0; i < messages_.size(); ++i) {
    const Message& message = messages_[messages_.size() - 1 - i];
    const std::string& page = message.pages[message.page];
    Rect place = Painter::panelFor(page, message.size);
    place.x = (canvasWidth - place.width) / 2;
    place.y = bottom -= place.height + gap;
    painter.panel(fmt::format("status{}", i), page, message.size, place,
                  fade(toSeconds(message.age), secondsFor(message)));
  }
}

int Messages::paintPrompt(Painter& painter) const {
  const Prompt* best = nullptr;
  for (const Prompt& prompt : game_.bus.all<Prompt>())
    if (!prompt.text.empty() && (!best || prompt.priority >= best->priority)) best = &prompt;
  if (!best) return 0;
  const TextSize size = largeText() ? TextSize::LARGE : TextSize::NORMAL;
  const std::string text = joinLines(wrapText(keys_.expand(best->text.view()), promptWidth, size));
  Rect place = Painter::panelFor(text, size);
  place.x = canvasWidth - margin - place.width;
  place.y = margin;
  painter.panel("prompt", text, size, place);
  return place.y + place.height + gap;
}

} // namespace kata::hud
