#include "npc_files.hpp"

#include "art.hpp"

#include <kata/facts.hpp>
#include <kata/format.hpp>

#include <set>

namespace kata::npcs {
namespace {

Node prerequisiteNode(const Definition& npc, Name needed) {
  for (const Node item : npc.source["requiresCompleted"].items())
    if (item.text() == needed.text()) return item;
  return npc.source;
}

void checkNpc(const Definition& npc, Problems& problems) {
  const Node written = npc.source;
  if (!attempted(npc, "dialogueId") && !attempted(npc, "cutsceneId"))
    problems.error(written, "this NPC has no dialogue and no cutscene",
                   "add `dialogueId:`, `cutsceneId:` or both");
  for (const char* key : {"when", "againWhen", "news"}) Conditions::check(written[key], problems);
  for (const char* key : {"unavailableMessage", "completedMessage"})
    Conditions::checkText(written[key].text(), written[key], problems);
  if (npc.id.text().find_first_of(" \t\n") != std::string_view::npos)
    problems.error(written.at("id"), fmt::format("the NPC id '{}' has a space in it", npc.id),
                   "write one word, as in oldSage: it becomes the fact completed.oldSage");
  if (List<Name>(npc.requiresCompleted).contains(npc.id))
    problems.error(prerequisiteNode(npc, npc.id), fmt::format("'{}' requires itself", npc.id),
                   "list only other NPCs: this one could never be completed");
}

// Depth first, with a path of its own rather than recursion, since a chain may be of any length.
void checkCycles(const Catalogue<Definition>& npcs, Problems& problems) {
  struct Visit {
    const Definition* npc;
    std::size_t next = 0;
  };
  std::set<Name> reached;
  for (const Definition& first : npcs.all) {
    std::vector<Visit> path;
    if (reached.insert(first.id).second) path.push_back({&first});
    while (!path.empty()) {
      const Definition& npc = *path.back().npc;
      if (path.back().next == npc.requiresCompleted.size()) {
        path.pop_back();
        continue;
      }
      const Definition* needed = npcs.find(npc.requiresCompleted[path.back().next++]);
      if (needed == nullptr || needed == &npc) continue;
      if (reached.insert(needed->id).second) {
        path.push_back({needed});
        continue;
      }
      std::string cycle;
      for (auto at = std::ranges::find(path, needed, &Visit::npc); at != path.end(); ++at)
        cycle += fmt::format("{} requires ", at->npc->id);
      if (cycle.empty()) continue;
      problems.error(prerequisiteNode(npc, needed->id),
                     fmt::format("these NPCs wait in a cycle: {}{}", cycle, needed->id),
                     "remove one of those prerequisites, so that one NPC can come first");
    }
  }
}

/// What other content writes about NPCs.
void checkMentions(Context& game) {
  onMention(game, "npcs", [&game](std::string_view, Node spawn) {
    if (spawn["with"])
      game.problems.warning(spawn["with"], "an NPC spawn's 'with' has no effect",
                            "remove it, and write these keys in the NPC's definition");
  });
  OwnFacts::nameAfter(game, "completed.", "npcs");
}

} // namespace

void loadNpcs(Context& game, Images& images, Catalogue<Definition>& npcs) {
  gather(game, "npcs", {&npcs});
  for (Definition& npc : npcs.all) {
    measureArt(game, images, npc);
    checkNpc(npc, game.problems);
  }
  checkCycles(npcs, game.problems);
  checkMentions(game);
}

} // namespace kata::npcs
