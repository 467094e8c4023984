#include "check/names.hpp"

#include <kata/format.hpp>
#include <kata/words.hpp>

#include <fmt/ranges.h>

#include <algorithm>

namespace kata::tool {

std::string KeptCategory::fieldIn(std::string_view event) const {
  for (std::string_view rest = field; !rest.empty();) {
    const std::string_view word = rest.substr(0, rest.find(' '));
    rest.remove_prefix(std::min(word.size() + 1, rest.size()));
    const std::size_t dot = word.rfind('.');
    if (!word.empty() && (dot == std::string_view::npos || word.substr(0, dot) == event))
      return std::string(word.substr(dot + 1));
  }
  return "";
}

void Names::add(const Definition& definition) {
  if (const std::size_t slash = definition.name.rfind('/'); slash != std::string::npos)
    inSubfolders_[{definition.category, definition.name.substr(slash + 1)}].insert(definition.name);
  if (definition.name.ends_with('*')) wildcards_.push_back(definition);
  if (definition.name != "*" && !definition.name.empty())
    defined[definition.category].emplace(definition.name, definition);
}

void Names::addProvided(const kernel::Manifest& manifest) {
  for (const auto& [category, names] : manifest.source["provides"].entries())
    for (const Node name : names.items())
      add({std::string(category.text()), std::string(name.text()), name, manifest.id, true});
  if (!manifest.standIn) return;
  for (const auto& [category, names] : manifest.source["defines"].entries())
    for (const Node name : names.items())
      promised_[Key(category.text(), name.text())] = manifest.id;
}

bool Names::isWhole() const {
  return std::ranges::count(wildcards_, "*", &Definition::name) == 0;
}

bool Names::lacks(const Mention& mention) const {
  return categories.contains(mention.category) && find(mention.category, mention.name).empty();
}

std::string Names::promiserOf(const Mention& mention) const {
  const auto found = promised_.find({mention.category, mention.name});
  return found == promised_.end() ? "" : found->second;
}

void Names::addRenamed(const kernel::Manifest& manifest) {
  for (const auto& [category, names] : manifest.source["renamed"].entries())
    for (const auto& [old, name] : names.entries())
      if (name.isScalar()) renamed_[Key(category.text(), old.text())] = name;
}

std::string Names::current(const std::string& category, std::string name) const {
  for (std::size_t left = renamed_.size(); left > 0 && find(category, name).empty(); --left) {
    const auto next = renamed_.find({category, name});
    if (next == renamed_.end()) break;
    name = next->second.text();
  }
  const std::set<std::string> files = filesCalled(category, name);
  return files.size() == 1 && findExactly(category, name).empty() ? *files.begin() : name;
}

void Names::judgeRenames(Problems& problems) const {
  std::vector<std::string> kept;
  kept.reserve(categories.size());
  for (const auto& [id, category] : categories) kept.push_back(id);
  for (const auto& [key, written] : renamed_) {
    const auto& [category, old] = key;
    if (!categories.contains(category)) { // its keeper may only be off
      if (!nearestName(category, kept).empty())
        problems.flaw(written, fmt::format("there is no category '{}'", category),
                      suggest(category, kept));
    } else if (const auto still = find(category, old); !still.empty()) {
      problems.flaw(written,
                    fmt::format("'{}' cannot be renamed, as it is still defined at {}", old,
                                still[0]->where.place()),
                    "write the old name first, as in {old: new}, and define only the new one");
    } else {
      judge({category, current(category, old), written, {}, KATA_WARNING}, problems);
    }
  }
}

std::set<std::string> Names::filesCalled(const std::string& category,
                                         const std::string& name) const {
  const auto files = inSubfolders_.find({category, name});
  const auto kept = categories.find(category);
  if (files == inSubfolders_.end() || kept == categories.end() || !kept->second.files) return {};
  return files->second;
}

bool Names::counts(const Definition& definition) const {
  const auto kept = categories.find(definition.category);
  return !definition.provided || kept == categories.end() || kept->second.provided;
}

std::vector<const Definition*> Names::find(const std::string& category,
                                           const std::string& name) const {
  std::vector<const Definition*> found = findExactly(category, name);
  if (!found.empty()) return found;
  const std::set<std::string> files = filesCalled(category, name);
  return files.size() == 1 ? findExactly(category, *files.begin()) : found;
}

std::vector<const Definition*> Names::findExactly(const std::string& category,
                                                  const std::string& name) const {
  std::vector<const Definition*> found;
  if (const auto all = defined.find(category); all != defined.end())
    for (auto [it, end] = all->second.equal_range(name); it != end; ++it)
      found.push_back(&it->second);
  if (const auto kept = categories.find(category); found.empty() && kept != categories.end() &&
                                                   kept->second.anyCase &&
                                                   defined.contains(category))
    for (const auto& [each, definition] : defined.at(category))
      if (detail::anyCaseName(each) == detail::anyCaseName(name)) found.push_back(&definition);
  for (const Definition& it : wildcards_)
    if (it.category == category && name.starts_with(it.name.substr(0, it.name.size() - 1)))
      found.push_back(&it);
  std::erase_if(found, [this](const Definition* it) { return !counts(*it); });
  return found;
}

/// Empty for a name that is no slip for any other, if `onlySlips`.
std::string Names::remedyFor(const std::string& name, const KeptCategory& category,
                             bool onlySlips) const {
  if (const auto files = filesCalled(category.id, name); !files.empty())
    return fmt::format("several files are called that; write one of: {}", fmt::join(files, ", "));
  if (const std::string now = current(category.id, name); !find(category.id, now).empty())
    return fmt::format("it has been renamed to '{}'", now);

  constexpr int mostSearches = 100; // each goes through all names
  if (++complaints_ > mostSearches)
    return onlySlips ? "" : fmt::format("`katabasis list {}` shows what there is", category.id);
  std::vector<std::string> known;
  if (const auto all = defined.find(category.id); all != defined.end())
    for (const auto& [each, definition] : all->second)
      if (counts(definition) && (known.empty() || known.back() != each)) known.push_back(each);
  if (!nearestName(name, known).empty()) return suggest(name, known);
  if (onlySlips) return "";
  if (category.remedy.empty()) return suggest(name, known);
  const std::string adding = fillAsWritten(category.remedy, {{"id", name}});
  return known.empty() ? adding : fmt::format("{}; or {}", adding, suggest(name, known));
}

bool Names::judge(const Mention& mention, Problems& problems) const {
  if (!lacks(mention) || (mention.severity != KATA_ERROR && !promiserOf(mention).empty()))
    return true;
  if (mention.severity < KATA_FLAW && !find("removed." + mention.category, mention.name).empty())
    return true;
  const KeptCategory& category = categories.at(mention.category);
  const std::string message = fmt::format(
      "{} '{}'", category.complaint.empty() ? "there is no " + category.noun : category.complaint,
      mention.name);
  const std::string remedy = remedyFor(mention.name, category, mention.severity == KATA_NOTICE);

  if (mention.severity == KATA_ERROR)
    problems.error(mention.where, message, remedy);
  else if (mention.severity == KATA_WARNING)
    problems.warning(mention.where, message, remedy);
  else if (!remedy.empty())
    problems.flaw(mention.where, message, remedy);
  else
    problems.notice(mention.where, message + ", so this has no effect");
  return false;
}

} // namespace kata::tool
