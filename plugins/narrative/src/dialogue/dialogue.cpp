#include "dialogue/dialogue.hpp"

#include "dialogue/box_layout.hpp"
#include "dialogue/walk.hpp"

#include <kata/format.hpp>

namespace kata::narrative {
namespace {

void checkWords(const Words& words, Node source, const Ids& lineIds, StoryChecks& proof) {
  proof.text(source["text"]);
  proof.effects(words);
  proof.reference(source["goto"], "line", lineIds);
  Conditions::check(source["when"], proof.problems);
  if (words.goto_ && words.end)
    proof.problems.error(source["end"], "this has both 'goto' and 'end'", "keep one of them");
}

void checkChoiceLength(const Choice& choice, Problems& problems) {
  const auto rows = wrapText(choice.text, widestChoice, TextSize::LARGE).size();
  if (std::cmp_greater(rows, choiceRows(TextSize::LARGE)))
    problems.warning(choice.source.at("text"), "this choice is cut short in large text",
                     "shorten it, and let the player say the rest in a line");
}

/// Every loop has a `goto` that leads back up the file; that is where to point.
void checkWaysOut(const Dialogue& dialogue, Problems& problems) {
  const Routes routes = routesOf(dialogue);
  for (int at = 0; at < std::ssize(dialogue.lines); ++at) {
    const Line& line = dialogue.lines[at];
    const auto reportLoop = [&](const Words& words, Node source) {
      if (words.goto_ && lineNamed(dialogue, words.goto_) <= at)
        problems.error(source["goto"],
                       fmt::format("there is no way out of the loop back to '{}'", words.goto_),
                       "give a line or choice in it an `end`, or a `goto` that leaves it");
    };
    if (!routes.reached[at]) {
      if (routes.reached[at - 1])
        problems.warning(line.source, "nothing leads to this line",
                         "give it an `id` and `goto` it, or remove it");
    } else if (!routes.ends[at]) {
      reportLoop(line, line.source);
      for (const Choice& choice : line.choices) reportLoop(choice, choice.source);
    }
  }
}

} // namespace

void Dialogue::index() {
  for (int at = 0; at < std::ssize(lines); ++at)
    if (lines[at].id) places.emplace(lines[at].id, at);
}

Dialogue readDialogue(Node document, StoryChecks& proof) {
  Dialogue dialogue;
  Reader(proof.problems).read(document, dialogue);
  dialogue.index();
  if (document["lines"].isList() && dialogue.lines.empty())
    proof.problems.error(document["lines"], "this dialogue has no lines",
                         "add one, as in `- {speaker: sage, text: Hello.}`");
  proof.uniqueIds(document["speakers"], "speaker");
  proof.uniqueIds(document["lines"], "line");
  for (Speaker& speaker : dialogue.speakers) {
    proof.text(speaker.source["name"]);
    if (proof.art(speaker, speaker.source)) speaker.portraitSize = proof.sizeOf(speaker);
  }
  const auto setOf = [](const std::vector<std::string>& ids) {
    return Ids(ids.begin(), ids.end());
  };
  const Ids speakerIds = setOf(idsOf(dialogue.speakers));
  const Ids lineIds = setOf(idsOf(dialogue.lines));
  for (const Line& line : dialogue.lines) {
    proof.reference(line.source["speaker"], "speaker", speakerIds);
    checkWords(line, line.source, lineIds, proof);
    for (const Choice& choice : line.choices) {
      checkWords(choice, choice.source, lineIds, proof);
      checkChoiceLength(choice, proof.problems);
    }
  }
  checkWaysOut(dialogue, proof.problems);
  return dialogue;
}

} // namespace kata::narrative
