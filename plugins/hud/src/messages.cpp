#include "messages.hpp"

#include <kata/events/hud.hpp>
#include <kata/text.hpp>

#include <fmt/format.h>

namespace kata::hud {
namespace {

constexpr int messageWidth = 300;
constexpr int promptWidth = 376;
constexpr std::size_t linesAPage = 4;
constexpr std::size_t mostMessages = 3;
constexpr int messageGap = 3;
constexpr Ticks fadedIn = 15;
constexpr int messageOrder = 50;
constexpr int paddingX = 10;
constexpr int paddingY = 5;

Rect panelFor(std::string_view lines, TextSize size) {
  const int count = static_cast<int>(std::ranges::count(lines, '\n')) + 1;
  return {.width = textWidth(lines, size) + 2 * paddingX,
          .height = count * fontMetrics(size).lineHeight + 2 * paddingY};
}

} // namespace

Messages::Messages(Context& game, const Colors& colors, Canvas& canvas, const KeyNames& keys,
                   const MessageSettings& settings)
    : game_(game), colors_(colors), canvas_(canvas), keys_(keys), settings_(settings) {
  game.memory.transient("messages", messages_);
  game.bus.reads<Prompt>();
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
  Message message{.size = canvas_.sized(TextSize::SMALL)};
  const auto lines = wrapText(keys_.expand(text), messageWidth, message.size);
  for (std::size_t line = 0; line < lines.size(); line += linesAPage)
    message.pages.push_back(
        joinLines(std::span(lines).subspan(line, std::min(linesAPage, lines.size() - line))));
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

void Messages::paintPanel(Name tag, Text lines, TextSize size, Rect place, float opacity) const {
  canvas_.art("panel", place, messageOrder, tag, Color{}.faded(opacity));
  canvas_.put(ScreenText{.tag = tag,
                         .text = lines,
                         .x = place.middle(),
                         .y = place.y + paddingY,
                         .size = size,
                         .align = Align::CENTRE,
                         .color = colors_.text.faded(opacity),
                         .order = messageOrder});
}

float Messages::secondsFor(const Message& message) const {
  const std::string& page = message.pages[message.page];
  const auto letters = static_cast<float>(cellCount(page) + std::ranges::count(page, '\n'));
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

int Messages::paint(int top) {
  age();
  for (std::size_t i = 0; i < messages_.size(); ++i) {
    const Message& message = messages_[i];
    const std::string& page = message.pages[message.page];
    Rect place = panelFor(page, message.size);
    place.x = canvasWidth - margin - place.width;
    place.y = top;
    top += place.height + messageGap;
    paintPanel(fmt::format("status{}", messages_.size() - 1 - i), page, message.size, place,
               fade(toSeconds(message.age), secondsFor(message)));
  }
  return top;
}

int Messages::paintPrompt() const {
  const Prompt* best = nullptr;
  for (const Prompt& prompt : game_.bus.all<Prompt>())
    if (!prompt.text.empty() && (!best || prompt.priority >= best->priority)) best = &prompt;
  if (!best) return margin;
  const TextSize size = canvas_.sized(TextSize::NORMAL);
  const std::string text = joinLines(wrapText(keys_.expand(best->text.view()), promptWidth, size));
  Rect place = panelFor(text, size);
  place.x = canvasWidth - margin - place.width;
  place.y = margin;
  paintPanel("prompt", text, size, place);
  return place.y + place.height + messageGap;
}

} // namespace kata::hud
