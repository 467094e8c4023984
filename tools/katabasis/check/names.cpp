#include "check/names.hpp"

#include <kata/format.hpp>
#include <kata/words.hpp>

namespace kata::tool {
namespace {

std::string remedyFor(const std::string& name, const KeptCategory& category,
                      const std::vector<std::string>& known) {
  if (category.remedy.empty() || !nearestName(name, known).empty()) return suggest(name, known);
  const std::string adding = fill(category.remedy, {{"id", name}});
  return known.empty() ? adding : fmt::format("{}; or {}", adding, suggest(name, known));
}

} // namespace

void Names::add(const Definition& definition) {
  if (definition.name.ends_with('*')) wildcards_.push_back(definition);
  if (definition.name != "*" && !definition.name.empty())
    defined[definition.category].emplace(definition.name, definition);
}

void Names::addProvided(const kernel::Manifest& manifest) {
  for (const auto& [category, names] : manifest.source["provides"].entries())
    for (const Node name : names.items())
      add({std::string(category.text()), std::string(name.text()), name, manifest.id, true});
}

bool Names::counts(const Definition& definition) const {
  const auto kept = categories.find(definition.category);
  return !definition.provided || kept == categories.end() || kept->second.provided;
}

std::vector<const Definition*> Names::find(const std::string& category,
                                           const std::string& name) const {
  std::vector<const Definition*> found;
  if (const auto all = defined.find(category); all != defined.end())
    for (auto [it, end] = all->second.equal_range(name); it != end; ++it)
      found.push_back(&it->second);
  for (const Definition& it : wildcards_)
    if (it.category == category && name.starts_with(it.name.substr(0, it.name.size() - 1)))
      found.push_back(&it);
  std::erase_if(found, [this](const Definition* it) { return !counts(*it); });
  return found;
}

bool Names::judge(const Mention& mention, Problems& problems) const {
  const auto kept = categories.find(mention.category);
  if (kept == categories.end() || !find(mention.category, mention.name).empty()) return true;
  const KeptCategory& category = kept->second;

  std::vector<std::string> known;
  if (const auto all = defined.find(category.id); all != defined.end())
    for (const auto& [name, definition] : all->second)
      if (counts(definition) && (known.empty() || known.back() != name)) known.push_back(name);
  const std::string message = fmt::format(
      "{} '{}'", category.complaint.empty() ? "there is no " + category.noun : category.complaint,
      mention.name);
  const std::string remedy = remedyFor(mention.name, category, known);

  if (mention.severity == KATA_ERROR)
    problems.error(mention.where, message, remedy);
  else if (mention.severity == KATA_WARNING)
    problems.warning(mention.where, message, remedy);
  else if (mention.severity == KATA_FLAW || !nearestName(mention.name, known).empty())
    problems.flaw(mention.where, message, remedy);
  else
    problems.notice(mention.where, message + ", so this has no effect");
  return false;
}

} // namespace kata::tool
