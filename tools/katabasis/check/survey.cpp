#include "check/survey.hpp"

#include "session/contracts.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace kata::tool {
namespace {

Survey& surveyAt(void* self) {
  return detail::as<Survey>(self);
}

void note(std::vector<std::string>& ids, Name id) {
  if (std::ranges::count(ids, id.text()) == 0) ids.push_back(id.str());
}

} // namespace

Survey::Survey()
    : table_{sizeof(KataSurvey),
             this,
             [](void* self, const KataNode*) noexcept -> std::uint32_t {
               return surveyAt(self).wantsSchemas ? 1 : 0;
             },
             [](void* self, const KataNode* value, KataText schema) noexcept {
               surveyAt(self).schemas[value] = Text(schema).str();
             },
             [](void* self, const KataNode* name, const KataNode* fields) noexcept {
               surveyAt(self).scripted.push_back({Node(name), Node(fields)});
             },
             [](void* self, KataText folder, KataText schema) noexcept {
               surveyAt(self).folders[Text(folder).str()] = Text(schema).str();
             }} {}

bool isReported(Node value, std::span<const kernel::Finding> findings) {
  const std::string quoted = fmt::format("'{}'", value.text());
  return std::ranges::any_of(findings, [&](const kernel::Finding& finding) {
    return finding.severity >= KATA_WARNING && finding.where.raw() &&
           (finding.where.place() == value.place() ||
            (finding.severity == KATA_ERROR &&
             finding.where.raw()->file == std::string_view(value.raw()->file) &&
             finding.message.find(quoted) != std::string::npos));
  });
}

std::vector<EventUse> eventUses(kernel::Kernel& kernel) {
  std::map<std::pair<std::string, std::uint32_t>, EventUse> uses;
  for (std::uint32_t id = 1; kernel.layouts().contains(id); ++id) {
    const KataEventType& type = kernel.layouts()[id].event;
    EventUse& use = uses.try_emplace({type.name, type.version}, EventUse{type}).first->second;
    if (type.type->count > use.type.type->count) use.type = type;
    for (const kernel::RunningPlugin& plugin : kernel.plugins()) {
      if (plugin.member.may(id, KATA_PUBLISHES)) note(use.publishers, plugin.member.id);
      if (plugin.member.may(id, KATA_HEARS)) note(use.hearers, plugin.member.id);
      if (plugin.member.may(id, KATA_READS)) note(use.readers, plugin.member.id);
    }
  }
  std::vector<EventUse> all;
  for (auto& [identity, use] : uses) {
    if (programPublishes(identity.first)) use.publishers.emplace_back("kernel");
    if (programHears(identity.first)) use.hearers.emplace_back("kernel");
    use.beyondPlaythrough = kernel.layouts().beyond.contains(identity.first);
    all.push_back(std::move(use));
  }
  return all;
}

} // namespace kata::tool
