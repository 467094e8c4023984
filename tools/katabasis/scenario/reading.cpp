#include "scenario/reading.hpp"

#include <kata/events/narrative.hpp>
#include <kata/format.hpp>

#include <fmt/ranges.h>

namespace kata::tool {
namespace {

constexpr int mostPresses = 5000;

/// Its text comes before its number. Negative if there is no such answer.
int indexOf(std::string_view answer, List<Text> answers) {
  int numbered = -1;
  for (int i = 0; std::cmp_less(i, answers.size()); ++i) {
    if (answers[i].view() == answer) return i;
    if (std::to_string(i + 1) == answer) numbered = i;
  }
  return numbered;
}

} // namespace

void Reading::begin() {
  dialogue_ = {};
  presses_ = 0;
}

Reading::Outcome Reading::advance(Node answer) {
  Bus& bus = session_.driver().bus;
  bus.reads<OpenDialogue>();
  const OpenDialogue* open = bus.all<OpenDialogue>().first();
  if (!dialogue_ && !open) return Outcome::NO_DIALOGUE;
  if (!dialogue_) dialogue_ = open->entity;
  if (!open || open->entity != dialogue_)
    return !answer
               ? Outcome::DONE
               : fail(fmt::format("the dialogue ended before '{}' could be chosen", answer.text()),
                      "it came to no choice; see the conditions on the way there");
  if (open->answers.empty()) return press("confirm");
  if (!answer) return Outcome::DONE;
  const int wanted = indexOf(answer.text(), open->answers);
  if (wanted < 0)
    return fail(fmt::format("there is no answer '{}'", answer.text()),
                fmt::format("the answers are '{}'", fmt::join(open->answers, "', '")));
  if (open->selected != wanted) return press("down");
  session_.press({"confirm"});
  return Outcome::CHOSEN;
}

Reading::Outcome Reading::press(Name action) {
  if (++presses_ > mostPresses)
    return fail(fmt::format("the dialogue has not ended after {} presses", mostPresses),
                "it goes round in a loop, or another screen lies over it");
  session_.press({action});
  return Outcome::PRESSED;
}

Reading::Outcome Reading::fail(std::string message, std::string why) {
  failure = std::move(message);
  evidence = std::move(why);
  return Outcome::FAILED;
}

} // namespace kata::tool
