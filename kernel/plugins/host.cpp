#include "kernel/plugins/host.hpp"

#include <kata/format.hpp>

namespace kata::kernel {
namespace {

KataSeverity severityOf(std::uint32_t number) {
  return static_cast<KataSeverity>(std::min<std::uint32_t>(number, KATA_ERROR));
}

constexpr KataScript scriptTable{
    .size = sizeof(KataScript),
    .files =
        [](KataContext* c) noexcept {
          return c->script ? KataList{c->script->all().data(), c->script->all().size()}
                           : KataList{};
        },
    .defaultSettings = [](KataContext* c) noexcept { return c->defaultSettings.raw(); },
    .blame =
        [](KataContext* c, const char* file, std::uint32_t line) noexcept {
          c->blamed = c->documents.make({.line = line, .column = 1, .file = file}, "");
        }};

void fillMessages(KataHost& host) {
  host.extension = [](KataContext* c, const char* name,
                      std::uint32_t version) noexcept -> const void* {
    if (name == std::string_view("script") && version == 1) return &scriptTable;
    const auto& offered = c->services.options.extensions;
    const auto found = offered.find({name, version});
    return found == offered.end() ? nullptr : found->second;
  };
  host.log = [](KataContext* c, std::uint32_t severity, KataText message) noexcept {
    c->services.diagnostics.log(severityOf(severity), c->member.id, Text(message).view());
  };
  host.report = [](KataContext* c, std::uint32_t severity, const KataNode* where, KataText message,
                   KataText remedy) noexcept {
    const std::string text =
        where ? Text(message).str() : fmt::format("{}: {}", c->member.id, Text(message));
    c->services.diagnostics.report(severityOf(severity), Node(where), text, Text(remedy).view());
  };
  host.intern = detail::internName;
  host.nameText = detail::nameText;
}

void fillBus(KataHost& host) {
  host.declare = [](KataContext* c, const KataEventType* event, std::uint32_t uses) noexcept {
    return c->services.bus.declare(c->member, *event, uses);
  };
  host.catalogue = [](KataContext* c) noexcept {
    const Layouts& layouts = c->services.bus.layouts;
    c->events = layouts.catalogue();
    if (!c->member.host)
      std::erase_if(c->events, [&](const auto& it) { return layouts.beyond.contains(it.name); });
    return KataList{c->events.data(), c->events.size()};
  };
  host.reachesBeyond = [](KataContext* c, KataText event) noexcept -> std::uint32_t {
    return c->services.bus.layouts.beyond.contains(Text(event).view()) ? 1 : 0;
  };
  host.publish = [](KataContext* c, const KataRun* runs, std::size_t count) noexcept {
    return c->services.bus.publish(c->member, {runs, count});
  };
  host.listens = [](KataContext* c, std::uint32_t type) noexcept -> std::uint32_t {
    return c->services.bus.listens(type) ? 1 : 0;
  };
  host.read = [](KataContext* c, std::uint32_t type, std::uint32_t query, KataEntity entity,
                 KataName tag) noexcept {
    if (query > KATA_NEWEST_WITH_TAG) return KataList{};
    return c->services.bus.read(type, static_cast<KataQuery>(query), {entity}, Name::fromId(tag));
  };
  host.mint = [](KataContext* c, KataEntity parent) noexcept {
    return c->services.bus.mint(c->member, {parent}).id;
  };
  host.adopt = [](KataContext* c, KataEntity entity, KataEntity parent) noexcept -> std::uint32_t {
    if (c->member.host) return 0; // no recording would know of it
    return c->services.bus.entities.adopt({entity}, {parent}, c->member.id) ? 1 : 0;
  };
  host.inspect = [](KataContext* c, KataEntity entity,
                    KataEntityInfo* info) noexcept -> std::uint32_t {
    return c->services.bus.entities.inspect({entity}, info) ? 1 : 0;
  };
}

const std::string& ask(KataContext* context, KataText path) {
  return *context->asked.insert(contentPath(Text(path).view())).first;
}

void fillContent(KataHost& host) {
  host.settings = [](KataContext* c) noexcept {
    c->readsSettings = true;
    return c->settings.raw();
  };
  host.document = [](KataContext* c, KataText path) noexcept {
    return c->services.resources.document(ask(c, path)).raw();
  };
  host.parse = [](KataContext* c, KataText data) noexcept {
    const auto [known, added] = c->parsed.try_emplace(Text(data).str());
    if (added)
      known->second = c->documents.parse(known->first, fmt::format("<data for {}>", c->member.id));
    return known->second.raw();
  };
  host.list = [](KataContext* c, KataText folder) noexcept {
    c->paths.clear();
    for (const Text path : c->services.resources.list(ask(c, folder)))
      c->paths.push_back(path.raw());
    return KataList{c->paths.data(), c->paths.size()};
  };
  host.locate = [](KataContext* c, KataText path) noexcept {
    const std::string* file = c->services.resources.locate(ask(c, path));
    return (file ? Text(*file) : Text()).raw();
  };
}

} // namespace
} // namespace kata::kernel

KataContext::KataContext(kata::kernel::Services& lent, kata::kernel::Member& who,
                         kata::Node ownSettings)
    : services(lent), member(who), settings(ownSettings), documents(lent.diagnostics.problems),
      table{.size = sizeof(KataHost),
            .context = this,
            .id = who.id.id(),
            .dataDir = kata::Text(lent.options.dataDir).raw(),
            .configDir = kata::Text(lent.options.configDir).raw(),
            .gameId = kata::Text(lent.options.gameId).raw()} {
  kata::kernel::fillMessages(table);
  kata::kernel::fillBus(table);
  kata::kernel::fillContent(table);
  seed();
}

void KataContext::seed() {
  table.seed = (services.options.seed * 0xd1342543de82ef95) ^ member.id.id();
  ++table.seedings;
}
