#include <kata/definitions.hpp>

#include <kata/detail/extensions.hpp>

namespace kata {
namespace {

const KataDefinitions& tableOf(const KataHost& host) {
  return detail::extensionOf<KataDefinitions>(host, "definitions");
}

struct Inspection {
  std::function<void(std::string_view, Node)> inspect;
  std::string failure;
};

const char* inspectMention(void* user, const KataMention* mention) noexcept {
  auto& [inspect, failure] = detail::as<Inspection>(user);
  try {
    inspect(Text(mention->name).view(), Node(mention->holder));
    return nullptr;
  } catch (const std::exception& error) {
    failure = error.what();
  } catch (...) {
    failure = "it threw something that is not a std::exception";
  }
  return failure.c_str();
}

} // namespace

void Problems::mention(std::string_view category, std::string_view name, Node where,
                       KataSeverity severity, Node holder) {
  if (!host_ || !where.raw()) return;
  const KataMention mention{Text(category).raw(), Text(name).raw(), where.raw(), holder.raw(),
                            forgiving ? std::min(severity, KATA_FLAW) : severity};
  const KataDefinitions& table = tableOf(*host_);
  if (table.mention(table.self, host_->context, &mention) == 0) ++errors_;
}

void keepCategory(Context& game, const Category& category) {
  const KataCategory kept{Text(category.id).raw(),        Text(category.noun).raw(),
                          Text(category.field).raw(),     Text(category.remedy).raw(),
                          Text(category.complaint).raw(), category.provided ? 1U : 0U,
                          category.files ? 1U : 0U,       category.anyCase ? 1U : 0U};
  const KataHost& host = game.bus.host();
  const KataDefinitions& table = tableOf(host);
  table.keep(table.self, host.context, &kept);
}

void define(Context& game, std::string_view category, std::string_view name, Node where) {
  const KataHost& host = game.bus.host();
  const KataDefinitions& table = tableOf(host);
  table.define(table.self, host.context, Text(category).raw(), Text(name).raw(), where.raw());
}

void onMention(Context& game, std::string_view category,
               std::function<void(std::string_view, Node)> inspect) {
  const auto inspection = std::make_shared<Inspection>(Inspection{std::move(inspect)});
  game.own(inspection);
  const KataHost& host = game.bus.host();
  const KataDefinitions& table = tableOf(host);
  table.onMention(table.self, host.context, Text(category).raw(), inspection.get(), inspectMention);
}

bool isDefined(const Context& game, std::string_view category, std::string_view name) {
  const KataDefinitions& table = tableOf(game.bus.host());
  return table.isDefined(table.self, Text(category).raw(), Text(name).raw()) != 0;
}

bool replaces(const Context& game, std::string_view noun, Node first, Node second) {
  const KataDefinitions& table = tableOf(game.bus.host());
  return table.replaces(table.self, Text(noun).raw(), first.raw(), second.raw()) != 0;
}

std::vector<std::string> definedNames(const Bus& bus, std::string_view category) {
  std::vector<std::string> names;
  const KataDefinitions& table = tableOf(bus.host());
  table.eachName(table.self, Text(category).raw(), &names, [](void* all, KataText name) {
    detail::as<std::vector<std::string>>(all).push_back(Text(name).str());
  });
  return names;
}

Name authorOf(const Context& game, Node written) {
  const auto& authors = detail::extensionOf<KataAuthors>(game.bus.host(), "authors");
  return Name::fromId(authors.authorOf(authors.self, written.raw()));
}

Name currentName(const Bus& bus, std::string_view category, std::string_view name) {
  const KataDefinitions& table = tableOf(bus.host());
  return Name::fromId(table.currentName(table.self, Text(category).raw(), Text(name).raw()));
}

} // namespace kata
