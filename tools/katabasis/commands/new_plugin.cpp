// `katabasis new`

#include "commands/commands.hpp"
#include "commands/starter.hpp"
#include "platform/process.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

namespace kata::tool {
namespace {

namespace fs = std::filesystem;

// The authors of content that is no plugin's, YAML's word for nothing, and names that a CMake
// target cannot have.
constexpr std::array unfit{"campaign", "game", "kata",    "null", "Null", "NULL",     "all",
                           "clean",    "help", "install", "test", "dl",   "yaml-cpp", "contract"};

/// Why the game would not take a plugin of this name, or nothing.
std::string whyTaken(const Spellings& name, const Options& options) {
  if (std::ranges::count(reservedIds, name.id) + std::ranges::count(unfit, name.id) != 0)
    return "the game or its build uses that word";
  std::ostringstream unseen; // a mistake in another plugin is for `check` to report
  Session session(unseen);
  const kernel::Plan plan =
      assemble(playersSetup(options, session), session.documents, session.diagnostics.problems)
          .plan;
  if (const kernel::PlannedPlugin* twin = plan.find(name.id))
    return fmt::format("that plugin is in {}", twin->manifest.folder.string());
  if (options.contentOnly) return "";
  for (const auto* group : {&plan.on, &plan.off})
    for (const kernel::PlannedPlugin& plugin : *group)
      if (const auto kinds = plugin.manifest.provides.find("kinds");
          kinds != plugin.manifest.provides.end() &&
          std::ranges::count(kinds->second, Name(name.camel)) != 0)
        return fmt::format("{} provides the kind '{}'", plugin.manifest.id, name.camel);
  return "";
}

constexpr auto nextWithCode =
    R"(Wrote {id}/: an enemy with art, an arena and tests. Build it, test it and fight it:

    cd {id}
    cmake -B build -DKatabasis_DIR={sdk}
    cmake --build build -j
    ctest --test-dir build
    {program} --game game.yaml --room {camel}Arena --watch

{id}/README.md says what each file is for. To make a boss of it, follow
{docs}/modding/tutorial.md
)";

constexpr auto nextWithLua =
    R"(Wrote {id}/: an enemy in Lua, with art, an arena and tests. Check it, test it and fight it:

    cd {id}
    {program} check --game game.yaml
    {program} scenario tests
    {program} --game game.yaml --room {camel}Arena --watch

{id}/README.md says what each file is for. To make it your own, follow
{docs}/modding/lua-tutorial.md
)";

constexpr auto nextWithContent =
    R"(Wrote {id}/: an NPC with art, a dialogue and a test. Check it, test it and meet it:

    cd {id}
    {program} check --game game.yaml
    {program} scenario tests/meeting.yaml
    {program} contract {id} --game game.yaml --against contract.json
    {program} --game game.yaml --room selection --watch

{id}/README.md says what each file is for. The manual is in
{docs}
)";

} // namespace

Status newPlugin(const Options& options) {
  const fs::path& home = options.setup.home;
  const Spellings name(options.subject);
  if (const std::string why = whyTaken(name, options); !why.empty())
    throw std::runtime_error(
        fmt::format("the id '{}' is taken: {}\n  choose another", name.id, why));
  if (!options.contentOnly && !options.inLua && !fs::exists(home / "cmake"))
    throw std::runtime_error("a plugin in C++ needs the SDK, which is not installed\n"
                             "  install the package katabasis-sdk, or use --lua or --content");

  const fs::path starters = home / "starter";
  copyStarter(options.contentOnly ? std::vector{starters / "npc"}
                                  : std::vector{starters / "automaton",
                                                starters / (options.inLua ? "lua" : "enemy")},
              fs::absolute(name.id), name);

  // A relative path would not outlast the `cd`.
  const bool onPath = !fs::path(options.calledAs).has_parent_path();
  const std::string program = onPath ? options.calledAs : programFile().string();
  fmt::print(fmt::runtime(options.contentOnly ? nextWithContent
                          : options.inLua     ? nextWithLua
                                              : nextWithCode),
             fmt::arg("id", name.id), fmt::arg("camel", name.camel),
             fmt::arg("program", forShell(program)),
             fmt::arg("sdk", forShell((home / "cmake").string())),
             fmt::arg("docs", fs::weakly_canonical(home / "docs").string()));
  return SUCCESS;
}

} // namespace kata::tool
