#include "session/authors.hpp"

#include "session/session.hpp"

namespace kata::tool {
namespace {

using detail::as;

template <class T>
T fieldAt(const void* event, std::optional<std::uint32_t> offset) {
  return offset ? as<T>(static_cast<const char*>(event) + *offset) : T{};
}

template <class T>
void setFieldAt(void* event, std::optional<std::uint32_t> offset, T value) {
  if (offset) as<T>(static_cast<char*>(event) + *offset) = value;
}

/// An author has declared nothing of what its content publishes.
void send(kernel::EventBus& bus, kernel::RunningPlugin& from, const KataRun& run) {
  if (!from.member.may(run.type, KATA_PUBLISHES))
    bus.declare(from.member, bus.layouts[run.type].event, KATA_PUBLISHES);
  if (const char* refusal = bus.publish(from.member, {&run, 1})) from.fail(refusal, run.cause);
}

} // namespace

Authors::Authors(Session& session) : session_(session), table_{sizeof(table_), this} {
  table_.authorOf = [](void* self, const KataNode* written) noexcept {
    return as<Authors>(self).authorOf(Node(written)).id();
  };
  table_.publish = [](void* self, KataContext* context, KataName author, std::uint32_t type,
                      const void* event, std::uint64_t cause) noexcept -> std::uint32_t {
    const KataRun run{.events = event, .cause = cause, .type = type, .count = 1};
    return as<Authors>(self).publish(context->member, Name::fromId(author), run) ? 1 : 0;
  };
  table_.admitTrigger = [](void* self, std::uint64_t cause,
                           std::uint32_t events) noexcept -> std::uint32_t {
    auto& authors = as<Authors>(self);
    return authors.limits_.admit(authors.session_.kernel().bus(), cause, events) ? 1 : 0;
  };
  table_.versions = [](void*, KataContext* context, KataText event) noexcept {
    const kernel::Layouts& layouts = context->services.bus.layouts;
    context->events = layouts.versions(Text(event).view());
    if (!context->member.host && layouts.beyond.contains(Text(event).view()))
      context->events.clear();
    return KataList{context->events.data(), context->events.size()};
  };
  table_.lacksOptional = [](void* self, const KataNode* written) noexcept -> std::uint32_t {
    return as<Authors>(self).session_.optionalParts.lackedAt(Node(written)).empty() ? 0 : 1;
  };
  table_.toPublish = [](void* self, const std::uint32_t* types, std::size_t count) noexcept {
    return as<Authors>(self).toPublish({types, count});
  };
}

std::size_t Authors::toPublish(std::span<const std::uint32_t> types) const {
  const kernel::EventBus& bus = session_.kernel().bus();
  std::optional<std::size_t> newest;
  for (const kernel::Member& member : bus.members()) {
    const auto takes = [&](std::uint32_t type) {
      for (std::uint32_t id = 1; bus.layouts.contains(type) && bus.layouts.contains(id); ++id)
        if (bus.layouts[id].channel == bus.layouts[type].channel &&
            member.may(id, KATA_HEARS | KATA_READS))
          return true;
      return false;
    };
    if (!member.listening || member.host || std::ranges::all_of(types, takes)) continue;
    const auto own = static_cast<std::size_t>(std::ranges::find_if(types, takes) - types.begin());
    if (own < types.size()) newest = std::min(own, newest.value_or(own));
  }
  return newest.value_or(0);
}

// What comes from a host is input, which a recording would feed a second time.
Name Authors::authorOf(Node written) const {
  const Name id = session_.resources.layerOf(written).plugin;
  const kernel::RunningPlugin* plugin = session_.kernel().find(id);
  return plugin && !plugin->member.host ? id : Name();
}

bool Authors::publish(const kernel::Member& reader, Name author, KataRun run) {
  kernel::Kernel& kernel = session_.kernel();
  kernel::RunningPlugin* from = kernel.find(author && !reader.host ? author : reader.id);
  if (!from || from->failure || !kernel.layouts().contains(run.type)) return false;
  if (from->member.host && !reader.host) return false;
  send(kernel.bus(), *from, run);
  remember(from->member.id, run);
  limits_.note(from->member.id, run);
  return true;
}

void Authors::remember(Name publisher, const KataRun& run) {
  const kernel::EventBus& bus = session_.kernel().bus();
  const kernel::Layout& layout = bus.layouts[run.type];
  if (layout.event.retained == 0) return;
  retained_.emplace(fieldAt<Entity>(run.events, layout.entityOffset),
                    fieldAt<Name>(run.events, layout.tagOffset), publisher, run.type);
  if (retained_.size() <= 2 * sweptAt_) return;
  std::erase_if(retained_, [&](const Retained& it) {
    return std::get<Entity>(it) && !bus.entities.contains(std::get<Entity>(it));
  });
  sweptAt_ = retained_.size();
}

void Authors::withdrawAll() {
  kernel::Kernel& kernel = session_.kernel();
  for (const auto& [entity, tag, publisher, type] : std::exchange(retained_, {})) {
    const kernel::Layout& layout = kernel.layouts()[type];
    std::vector<std::uint64_t> key(layout.size);
    setFieldAt(key.data(), layout.entityOffset, entity);
    setFieldAt(key.data(), layout.tagOffset, tag);
    send(kernel.bus(), *kernel.find(publisher),
         {.events = key.data(), .type = type, .count = 1, .withdrawn = 1});
  }
}

} // namespace kata::tool
