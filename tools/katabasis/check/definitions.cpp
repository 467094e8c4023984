#include "check/definitions.hpp"

#include "check/wiring.hpp"
#include "session/session.hpp"

#include <kata/blanks.hpp>
#include <kata/format.hpp>

#include <algorithm>

namespace kata::tool {
namespace {

using detail::as;
using kernel::Instance;

std::string str(KataText text) {
  return Text(text).str();
}

std::vector<Mention> providedBy(const kernel::Manifest& manifest) {
  std::vector<Mention> all;
  for (const auto& [category, entries] : manifest.providedInFull.entries())
    for (const Node entry : entries.items())
      if (const Node name = entry.isMap() ? entry["id"] : entry; name.isScalar())
        all.push_back(
            {fmt::format("provides.{}", category.text()), std::string(name.text()), name, entry});
  return all;
}

} // namespace

/// What one instance of a plugin has said. It goes with the instance.
struct Definitions::Notes {
  struct Inspector {
    std::string category;
    void* user;
    const char* (*inspect)(void*, const KataMention*);
  };

  std::vector<KeptCategory> kept;
  std::vector<Definition> defined;
  std::vector<Mention> mentioned;
  std::vector<Inspector> inspectors;

  /// Once it has been matched: how many of each it made by itself. The rest follow from others'
  /// mentions, and are made again in each match.
  std::optional<std::pair<std::size_t, std::size_t>> own;
  std::size_t inspected = 0;
};

Definitions::Definitions(Session& session) : session_(session), table_{sizeof(table_), this} {
  table_.keep = [](void*, KataContext* context, const KataCategory* it) noexcept {
    notesOf(*context).kept.push_back({str(it->id), str(it->noun), str(it->field), str(it->remedy),
                                      str(it->complaint), it->provided != 0, it->files != 0,
                                      it->anyCase != 0, context->member.id.str()});
  };
  table_.define = [](void* self, KataContext* context, KataText category, KataText name,
                     const KataNode* where) noexcept {
    as<Definitions>(self).define(*context,
                                 {str(category), str(name), Node(where), context->member.id.str()});
  };
  table_.mention = [](void* self, KataContext* context,
                      const KataMention* it) noexcept -> std::uint32_t {
    const auto severity = std::clamp<std::uint32_t>(it->severity, KATA_NOTICE, KATA_ERROR);
    const Mention mention{str(it->category), str(it->name), Node(it->where), Node(it->holder),
                          static_cast<KataSeverity>(severity)};
    return as<Definitions>(self).mention(*context, mention) ? 1 : 0;
  };
  table_.onMention = [](void*, KataContext* context, KataText category, void* user,
                        const char* (*call)(void*, const KataMention*)) noexcept {
    notesOf(*context).inspectors.push_back({str(category), user, call});
  };
  table_.isDefined = [](void* self, KataText category, KataText name) noexcept -> std::uint32_t {
    const auto found = as<Definitions>(self).names().find(str(category), str(name));
    const auto exact = [&](const Definition* it) { return !it->provided && it->name == str(name); };
    return std::ranges::any_of(found, exact) ? 1 : 0;
  };
  table_.replaces = [](void* self, KataText noun, const KataNode* first,
                       const KataNode* second) noexcept -> std::uint32_t {
    return as<Definitions>(self).replaces(Text(noun).view(), Node(first), Node(second)) ? 1 : 0;
  };
  table_.eachName = [](void* self, KataText category, void* user,
                       void (*visit)(void*, KataText)) noexcept {
    const auto& defined = as<Definitions>(self).names().defined;
    const auto all = defined.find(str(category));
    if (all == defined.end()) return;
    for (auto it = all->second.begin(); it != all->second.end();
         it = all->second.upper_bound(it->first))
      visit(user, Text(it->first).raw());
  };
  table_.currentName = [](void* self, KataText category, KataText name) noexcept {
    return Name(as<Definitions>(self).names().current(str(category), str(name))).id();
  };
}

Definitions::Notes& Definitions::notesOf(KataContext& context) {
  if (!context.notes.has_value()) context.notes = Notes();
  return std::any_cast<Notes&>(context.notes);
}

void Definitions::mention(std::string_view category, Node name) {
  own_.push_back({std::string(category), std::string(name.text()), name, {}, KATA_ERROR});
}

void Definitions::define(KataContext& context, Definition definition) {
  Notes& notes = notesOf(context);
  if (matching_) names_->add(definition);
  if (matching_ || !notes.own) notes.defined.push_back(std::move(definition));
}

bool Definitions::mention(KataContext& context, const Mention& mention) {
  Notes& notes = notesOf(context);
  if (matching_ || !notes.own) {
    notes.mentioned.push_back(mention);
    return true;
  }
  return mention.severity != KATA_ERROR || names().judge(mention, session_.diagnostics.problems);
}

bool Definitions::replaces(std::string_view noun, Node first, Node second) {
  const kernel::Resources& content = session_.resources;
  Problems& problems = session_.diagnostics.problems;
  const std::size_t order = content.layerOf(first).order;
  if (order == content.layerOf(second).order) {
    problems.error(
        second,
        fmt::format("the {} '{}' is already defined at {}", noun, second.text(), first.place()),
        "give it another id, or change the first with a .patch.yaml file");
    return false;
  }
  const bool later = content.layerOf(second).order > order;
  if (!later) std::swap(first, second);
  const std::string loser = content.layerOf(first).plugin;
  const std::string winner = content.layerOf(second).plugin;
  if (content.rivals(loser, winner)) {
    content.noteClash({loser, winner, std::string(second.text())});
    problems.warning(second,
                     fmt::format("{0} and {1} both define the {2} '{3}', and only that of {1} is "
                                 "used; the other is at {4}",
                                 loser, winner, noun, second.text(), first.place()),
                     "give it another id, or have the one that should win list the other under "
                     "`optional`");
  }
  replaced_.emplace(second.raw(), first);
  return later;
}

std::string Definitions::authorOf(const Definition& definition) const {
  const kernel::Resources::Layer layer = session_.resources.layerOf(definition.where);
  if (layer.path.empty()) return definition.by;
  if (!layer.plugin.empty()) return layer.plugin;
  return layer.order == 0 && session_.assembly.game.campaign ? "campaign" : "game";
}

std::vector<Node> Definitions::replacedBy(Node id) const {
  std::vector<Node> all;
  for (auto [it, end] = replaced_.equal_range(id.raw()); it != end; ++it) {
    all.push_back(it->second);
    std::ranges::copy(replacedBy(it->second), std::back_inserter(all));
  }
  return all;
}

std::vector<Instance*> Definitions::running() const {
  std::vector<Instance*> instances;
  for (const kernel::RunningPlugin& plugin : session_.kernel().plugins())
    if (plugin.instance->checked() && plugin.member.listening)
      instances.push_back(plugin.instance.get());
  return instances;
}

Names Definitions::gather(const std::vector<Instance*>& instances) const {
  Names names;
  std::set<std::string> seen;
  for (Instance* instance : instances) {
    const Notes& notes = notesOf(instance->context());
    for (const KeptCategory& category : notes.kept)
      names.categories.try_emplace(category.id, category);
    for (const Definition& definition : notes.defined) names.add(definition);
    names.addProvided(instance->planned.manifest);
    seen.insert(instance->planned.manifest.id);
  }
  for (const auto* group : {&session_.assembly.plan.on, &session_.assembly.plan.off})
    for (const kernel::PlannedPlugin& plugin : *group)
      if (!seen.contains(plugin.manifest.id)) names.addProvided(plugin.manifest);
  for (const kernel::PlannedPlugin& plugin : session_.assembly.plan.on)
    names.addRenamed(plugin.manifest);
  return names;
}

const Names& Definitions::names() {
  if (!names_) names_ = gather(running());
  return *names_;
}

std::vector<Mention> Definitions::mentions() {
  std::vector<Mention> all;
  for (Instance* instance : running())
    std::ranges::copy(notesOf(instance->context()).mentioned, std::back_inserter(all));
  return all;
}

void Definitions::match(const std::vector<Instance*>& all) {
  std::vector<Instance*> instances;
  for (Instance* instance : all) {
    Notes& notes = notesOf(instance->context());
    const bool stopped = notes.own && !instance->context().member.listening;
    if (!notes.own) notes.own = {notes.defined.size(), notes.mentioned.size()};
    notes.defined.resize(notes.own->first);
    notes.mentioned.resize(notes.own->second);
    notes.inspected = 0;
    if (instance->checked() && !stopped) instances.push_back(instance);
  }
  names_ = gather(instances);
  matching_ = true;
  inspect(instances);
  matching_ = false;

  kernel::Diagnostics& diagnostics = session_.diagnostics;
  for (const Mention& mention : own_) names_->judge(mention, diagnostics.problems);
  names_->judgeRenames(diagnostics.problems);
  for (Instance* instance : instances)
    for (const Mention& mention : notesOf(instance->context()).mentioned)
      if (mention.severity != KATA_WARNING || diagnostics.flawsAreErrors)
        session_.optionalParts.judge(mention, *names_);
  names_.reset(); // these instances may yet be refused
}

void Definitions::inspect(const std::vector<Instance*>& instances) {
  std::multimap<std::string, std::pair<Instance*, Notes::Inspector>> inspectors;
  for (Instance* instance : instances)
    for (const Notes::Inspector& it : notesOf(instance->context()).inspectors)
      inspectors.emplace(it.category, std::pair(instance, it));

  const auto show = [&](const Mention& mention) {
    const KataMention raw{Text(mention.category).raw(), Text(mention.name).raw(),
                          mention.where.raw(), mention.holder.raw(), mention.severity};
    for (auto [it, end] = inspectors.equal_range(mention.category); it != end; ++it) {
      const Notes::Inspector& inspector = it->second.second;
      it->second.first->checkFurther([&] { return inspector.inspect(inspector.user, &raw); });
    }
  };
  for (Instance* instance : instances)
    std::ranges::for_each(providedBy(instance->planned.manifest), show);
  for (bool more = true; std::exchange(more, false);) {
    for (Instance* instance : instances) {
      for (Notes& notes = notesOf(instance->context()); notes.inspected < notes.mentioned.size();) {
        const Mention mention = notes.mentioned[notes.inspected++];
        if (mention.category == "events") mentionFields(mention, notes);
        if (mention.category == "heardEvents")
          std::ranges::copy(namesIn(mention.name, mention.holder, KATA_WARNING),
                            std::back_inserter(notes.mentioned));
        show(mention);
        more = true;
      }
    }
  }
  if (!session_.diagnostics.flawsAreErrors) return;
  std::ranges::for_each(fileMentions(), show);
  std::ranges::for_each(session_.languages.toDraw(), show);
}

std::vector<Mention> Definitions::fileMentions() const {
  std::vector<Mention> files;
  for (const std::string_view path : session_.resources.list("")) {
    const std::string& file = *session_.resources.locate(path);
    const std::string quoted = fmt::format("'{}'", file);
    const auto blames = [&](const kernel::Finding& finding) {
      return finding.severity == KATA_ERROR &&
             (finding.message.find(quoted) != std::string::npos ||
              (finding.where.raw() && finding.where.raw()->file == file));
    };
    if (std::ranges::any_of(session_.diagnostics.findings(), blames)) continue;
    const Node place = session_.documents.placeOf(file);
    files.push_back({"files", std::string(path), place, place});
  }
  return files;
}

std::vector<Mention> Definitions::namesIn(std::string_view event, Node fields,
                                          KataSeverity severity) {
  std::vector<Mention> all;
  for (const auto& [id, category] : names().categories) {
    const Node name = fields[category.fieldIn(event)];
    const bool workedOut = name.text().starts_with('$') || Blanks::areIn(name.text());
    if (!name.text().empty() && !workedOut)
      all.push_back({id, std::string(name.text()), name, fields, severity});
  }
  return all;
}

void Definitions::mentionFields(const Mention& event, Notes& notes) {
  std::ranges::copy(namesIn(event.name, event.holder, KATA_FLAW),
                    std::back_inserter(notes.mentioned));
  const std::set<std::string> fields = fieldsOfRequest(session_.kernel(), event.name);
  for (const auto& [id, category] : names_->categories)
    if (const std::string field = category.fieldIn(event.name);
        fields.contains(field) && !event.holder[field])
      session_.diagnostics.problems.flaw(
          event.where, fmt::format("'{}' names no {}", event.name, category.noun),
          fmt::format("write {{{}: {{{}: ...}}}}", event.name, field));
}

} // namespace kata::tool
