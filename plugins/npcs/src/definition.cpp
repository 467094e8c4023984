#include "definition.hpp"

#include <kata/words.hpp>

#include <algorithm>

namespace kata::npcs {

std::string promptFor(const Definition& npc, std::string_view prompt) {
  return fillAsWritten(prompt, {{"promptVerb", npc.promptVerb}, {"name", npc.name}});
}

bool attempted(const Definition& npc, std::string_view key) {
  std::vector<std::string> keys;
  boost::mp11::mp_for_each<
      boost::describe::describe_members<Definition, boost::describe::mod_public>>(
      [&](auto field) { keys.emplace_back(field.name); });
  return std::ranges::any_of(npc.source.entries(), [&](const Node::Entry& entry) {
    const bool blank = !entry.value || (entry.value.isScalar() && entry.value.text().empty());
    return !blank && nearestName(entry.key.text(), keys) == key;
  });
}

} // namespace kata::npcs
