#include "story_files.hpp"

#include <kata/controls.hpp>
#include <kata/definitions.hpp>
#include <kata/format.hpp>
#include <kata/providers.hpp>
#include <kata/text.hpp>

namespace kata::narrative {

Phrase StoryChecks::phrase(Node written, std::string_view note, int cells) {
  text(written);
  const Blanks blanks(written.text(), written, vocabulary_, problems);
  Draft draft;
  for (const auto& [words, value, spelling] : blanks.parts) {
    draft.addWords(words);
    if (value) draft.addBlank(*value, spelling);
  }
  Phrase made(std::move(draft), palette_, written, problems);
  made.offer(file, note, written, problems, cells);
  return made;
}

Guard StoryChecks::guard(Node when) {
  Guard made;
  for (const Node item : when.items())
    if (auto test = item.isScalar() ? Expression::parse(item.text(), item, ValueType::TRUTH,
                                                        vocabulary_, problems)
                                    : std::nullopt)
      made.tests.push_back(std::move(*test));
  return made;
}

void StoryChecks::text(Node written) {
  const std::string_view text = written.text();
  if (!text.empty() && text.find_first_not_of(" \t\r\n") == std::string_view::npos)
    problems.error(written, "this text is blank", "write something to read");
  if (const std::size_t last = lowerCase(text).rfind("{key:");
      last != std::string_view::npos && text.find('}', last) == std::string_view::npos)
    problems.error(written, "'{key:' is never closed", "end it with a brace, as in {key:dash}");

  for (const std::string& name : actionsNamedIn(text)) action(name, written);
}

void StoryChecks::action(std::string_view name, Node where) {
  std::vector<std::string> known;
  for (const StandardAction& standard : standardActions()) known.emplace_back(standard.action);
  if (std::ranges::count(known, name) == 0 && !providerOf(game_.bus, "actions", name))
    problems.error(where, fmt::format("there is no action '{}' to name the key of", name),
                   suggest(name, known));
}

Effects StoryChecks::effects(Node set, std::vector<Node> publish) {
  Effects made{.publish = std::move(publish), .vocabulary = vocabulary_};
  check(made);
  made.set = setter_.compile(set, vocabulary_);
  return made;
}

void StoryChecks::check(const Effects& effects) {
  for (const Assignment& assignment : effects.set) setter_.announce(assignment);
  const auto npc = [](std::string_view name) {
    return name == "npc" ? std::optional(Entity{}) : std::nullopt;
  };
  for (const Node event : effects.publish) events_.check(event, npc, effects.vocabulary);
}

bool StoryChecks::art(const Art& art, Node where) {
  if (art.atlas && !art.animation)
    problems.error(where, "'animation' is missing", "name one of the atlas's animations");
  else if (art.animation && !art.atlas)
    problems.error(where.at("animation"), "'animation' needs an 'atlas'",
                   "add `atlas:` with the path of an .atlas file");
  else if (art.image())
    return images.check(where.at(art.atlas ? "atlas" : "texture"), art.image().str(),
                        art.animation.text());
  return false;
}

void StoryChecks::uniqueIds(Node list, std::string_view what) {
  std::map<std::string_view, Node> seen;
  for (const Node entry : list.items()) {
    const Node id = entry["id"];
    if (id.text().empty()) continue;
    if (const auto [first, fresh] = seen.emplace(id.text(), id); !fresh)
      problems.error(id, fmt::format("there is already a {} '{}'", what, id.text()),
                     fmt::format("rename this one, or the one at {}", first->second.place()));
  }
}

void StoryChecks::reference(Node written, std::string_view what, const Ids& known) {
  constexpr int mostSuggestions = 100; // each is a slow search
  if (!written.isScalar() || known.contains(written.text())) return;
  problems.error(written, fmt::format("there is no {} '{}'", what, written.text()),
                 known.empty() || ++suggestions_ > mostSuggestions
                     ? fmt::format("add a {} with `id: {}`", what, written.text())
                     : suggest(written.text(), std::vector(known.begin(), known.end())));
}

} // namespace kata::narrative
