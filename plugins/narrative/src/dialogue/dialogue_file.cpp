#include "dialogue/dialogue_file.hpp"

#include "dialogue/box_layout.hpp"

#include <kata/format.hpp>
#include <kata/schema.hpp>

namespace kata::narrative {
namespace {

enum class Ending { COMPLETE, INCOMPLETE };
KATA_ENUM(Ending, (COMPLETE, INCOMPLETE));

/// A line or a choice: words, and what follows from them.
struct Words {
  Node set;
  std::vector<Node> publish;
  std::string text;
  When when;
  Name goto_;
  std::optional<Ending> end;
};
KATA_STRUCT(Words, (set, publish, text, when, goto_, end));

struct WrittenChoice : Words {
  Node source;

  static constexpr std::array rules{required("text")};
};
KATA_STRUCT_EXTENDS(WrittenChoice, Words, ());

struct WrittenLine : Words {
  Name id;
  Name speaker;
  bool cue = false;
  std::vector<WrittenChoice> choices;
  Node source;

  static constexpr std::array rules{required("text")};
};
KATA_STRUCT_EXTENDS(WrittenLine, Words, (id, speaker, cue, choices));

struct WrittenDialogue {
  std::vector<Speaker> speakers;
  std::vector<WrittenLine> lines;

  static constexpr std::array rules{required("lines")};
};
KATA_STRUCT(WrittenDialogue, (speakers, lines));

/// Which lines can be reached from these.
std::vector<bool> flood(const std::vector<std::vector<int>>& edges, std::vector<int> open) {
  std::vector<bool> seen(edges.size());
  for (const int line : open) seen[line] = true;
  while (!open.empty()) {
    const int line = open.back();
    open.pop_back();
    for (const int next : edges[line]) {
      if (!seen[next]) open.push_back(next);
      seen[next] = true;
    }
  }
  return seen;
}

/// After the written lines come one for each ending, and then one for each jump to a node.
class LineReader {
public:
  LineReader(const std::vector<WrittenLine>& written, const Script& script, StoryChecks& proof)
      : written_(written), count_(static_cast<int>(written.size())), script_(script), proof_(proof),
        lines_(written.size()) {
    for (int at = 0; at < count_; ++at)
      if (written[at].id) places_.emplace(written[at].id, at);
    for (const auto& [id, at] : places_) targets_.insert(id.str());
    for (const auto& [title, way] : script.nodes)
      if (title != startTitle) targets_.insert(title);
    lines_.push_back({.turn = Turn::COMPLETE});
    lines_.push_back({.turn = Turn::INCOMPLETE});
  }

  std::vector<Line> read() {
    for (int at = 0; at < count_; ++at) {
      Line made = line(written_[at], at);
      lines_[at] = std::move(made);
    }
    checkWaysOut();
    return std::move(lines_);
  }

private:
  Line line(const WrittenLine& it, int at) {
    Line made{.source = it.source,
              .written = it.text,
              .when = proof_.guard(it.source["when"]),
              .otherwise = at + 1,
              .speakerId = it.speaker,
              .text = proof_.phrase(it.source["text"], whoSpeaks(it.speaker.text())),
              .cue = it.cue,
              .effects = proof_.effects(it.set, it.publish),
              .next = after(it, it.source, at + 1)};
    if (made.effects.leaveTheRoom() && made.next < count_ && !it.goto_ &&
        written_[made.next].when.empty() && made.when.tests.empty())
      warnOfLeaving(written_[made.next].source, proof_.problems);
    for (const WrittenChoice& choice : it.choices) {
      made.choices.push_back({proof_.phrase(choice.source["text"], answerNote, longestAnswer),
                              proof_.guard(choice.source["when"]),
                              proof_.effects(choice.set, choice.publish),
                              after(choice, choice.source, made.next)});
      if (std::cmp_greater(wrapText(choice.text, widestChoice, TextSize::LARGE).size(),
                           choiceRows(TextSize::LARGE)))
        proof_.problems.warning(choice.source.at("text"), "this choice is cut short in large text",
                                "shorten it, and let the player say the rest in a line");
    }
    return made;
  }

  int after(const Words& words, Node source, int otherwise) {
    proof_.reference(source["goto"], "line", targets_);
    if (words.goto_ && words.end)
      proof_.problems.error(source["end"], "this has both 'goto' and 'end'", "keep one of them");
    if (words.end) return words.end == Ending::COMPLETE ? count_ : count_ + 1;
    if (!words.goto_) return otherwise;
    if (places_.contains(words.goto_)) return places_.at(words.goto_);
    if (const auto ways = script_.nodesCalled(words.goto_.text(), {});
        ways.size() > 1 && !ways[0]->grouped)
      proof_.problems.error(source["goto"],
                            fmt::format("several files have a node '{}'", words.goto_),
                            "give the one that you mean another title");
    lines_.push_back({.source = source["goto"],
                      .written = words.goto_.str(),
                      .turn = Turn::JUMP,
                      .title = Expression::constant(ValueType::TEXT, words.goto_.str())});
    return static_cast<int>(lines_.size()) - 1;
  }

  /// Every loop has a `goto` that leads back up the file; that is where to point.
  void checkWaysOut() {
    std::vector<std::vector<int>> onward(lines_.size());
    std::vector<std::vector<int>> back(lines_.size());
    for (int at = 0; at < count_; ++at) {
      const Line& line = lines_[at];
      if (!line.when.tests.empty()) onward[at].push_back(line.otherwise);
      for (const Choice& choice : line.choices) onward[at].push_back(choice.next);
      if (std::ranges::none_of(line.choices,
                               [](const Choice& it) { return it.when.tests.empty(); }))
        onward[at].push_back(line.next);
      for (const int next : onward[at]) back[std::min(next, count_)].push_back(at);
    }
    const std::vector<bool> reached = flood(onward, {0});
    const std::vector<bool> ends = flood(back, {count_});
    for (int at = 0; at < count_; ++at) {
      const WrittenLine& line = written_[at];
      if (!reached[at] && reached[at - 1])
        proof_.problems.warning(line.source, "nothing leads to this line",
                                "give it an `id` and `goto` it, or remove it");
      if (!reached[at] || ends[at]) continue;
      reportLoop(line, line.source, at);
      for (const WrittenChoice& choice : line.choices) reportLoop(choice, choice.source, at);
    }
  }

  void reportLoop(const Words& words, Node source, int at) {
    if (places_.contains(words.goto_) && places_.at(words.goto_) <= at)
      proof_.problems.error(
          source["goto"], fmt::format("there is no way out of the loop back to '{}'", words.goto_),
          "give a line or choice in it an `end`, or a `goto` that leaves it");
  }

  const std::vector<WrittenLine>& written_;
  int count_;
  const Script& script_;
  StoryChecks& proof_;
  std::vector<Line> lines_;
  std::map<Name, int> places_; ///< of the lines that have an id
  Ids targets_;
};

} // namespace

std::string dialogueSchema() {
  return schemaOf(typeOf<WrittenDialogue>());
}

DialogueFile readDialogue(Node document, const std::vector<Speaker>& speakers, const Script& script,
                          StoryChecks& proof) {
  WrittenDialogue written;
  Reader(proof.problems).read(document, written);
  if (document["lines"].isList() && written.lines.empty())
    proof.problems.error(document["lines"], "this dialogue has no lines",
                         "add one, as in `- {speaker: sage, text: Hello.}`");
  proof.uniqueIds(document["speakers"], "speaker");
  proof.uniqueIds(document["lines"], "line");
  Ids speakerIds;
  for (Speaker& speaker : written.speakers) speaker.check(proof);
  for (const Speaker& speaker : written.speakers) speakerIds.insert(speaker.id.str());
  for (const WrittenLine& line : written.lines)
    if (line.speaker && !speakerIds.contains(line.speaker.text())) {
      Ids known = speakerIds;
      for (const Speaker& speaker : speakers) known.insert(speaker.id.str());
      proof.reference(line.source["speaker"], "speaker", known);
    }
  return {written.speakers, LineReader(written.lines, script, proof).read()};
}

} // namespace kata::narrative
