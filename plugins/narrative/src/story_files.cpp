#include "story_files.hpp"

#include <kata/controls.hpp>
#include <kata/definitions.hpp>
#include <kata/format.hpp>
#include <kata/providers.hpp>
#include <kata/text.hpp>

namespace kata::narrative {
namespace {

std::optional<SetFact> factIn(Node written, Problems& problems) {
  constexpr std::string_view negation = "not ";
  std::string_view name = written.text();
  const bool value = !name.starts_with(negation);
  if (!value) name.remove_prefix(negation.size());
  if (!name.empty() && name != "not" && name.find_first_of(" \t\n,!") == std::string_view::npos)
    return SetFact{name, value};
  problems.error(written, "this is not a fact to set",
                 "write `fact` or `not fact`, with brackets round several: [met.her, not angry]");
  return std::nullopt;
}

} // namespace

std::vector<SetFact> factsIn(Node set, Problems& problems) {
  std::vector<SetFact> facts;
  for (const Node item : set.items()) {
    if (item && !item.isMap())
      if (const auto fact = factIn(item, problems)) facts.push_back(*fact);
    for (const auto& [name, written] : item.entries()) {
      bool value = true;
      const auto fact = factIn(name, problems);
      if (Reader(problems).read(written, value, name.text()) && fact)
        facts.push_back({fact->name, fact->value == value});
    }
  }
  return facts;
}

void StoryChecks::text(Node written) {
  const std::string_view text = written.text();
  if (!text.empty() && text.find_first_not_of(" \t\r\n") == std::string_view::npos)
    problems.error(written, "this text is blank", "write something to read");
  if (const std::size_t last = lowerCase(text).rfind("{key:");
      last != std::string_view::npos && text.find('}', last) == std::string_view::npos)
    problems.error(written, "'{key:' is never closed", "end it with a brace, as in {key:dash}");

  std::vector<std::string> known;
  for (const StandardAction& standard : standardActions()) known.emplace_back(standard.action);
  for (const std::string& action : actionsNamedIn(text))
    if (std::ranges::count(known, action) == 0 && !providerOf(game_.bus, "actions", action))
      problems.error(written, fmt::format("there is no action '{}' to name the key of", action),
                     suggest(action, known));
}

void StoryChecks::effects(const Effects& effects) {
  for (const SetFact& fact : factsIn(effects.set, problems)) {
    define(game_, "facts", fact.name.text(), effects.set);
    if (fact.value) game_.bus.retain(SettableFact{fact.name});
  }
  for (const Node event : effects.publish)
    events_.check(event, [](std::string_view name) {
      return name == "npc" ? std::optional(Entity{}) : std::nullopt;
    });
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

Vec2 StoryChecks::sizeOf(const Art& art) {
  const std::string path = art.image().str();
  if (!path.ends_with(".atlas"))
    return sizeOfPng(game_.content.locate(path).value()).value().pixels();
  const AtlasRegion& frame = images.atlas(path)->animations.at(art.animation.str()).front();
  return {static_cast<float>(frame.fullWidth), static_cast<float>(frame.fullHeight)};
}

} // namespace kata::narrative
