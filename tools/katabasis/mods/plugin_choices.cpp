#include "mods/plugin_choices.hpp"

#include "check/unread_files.hpp"
#include "mods/installer.hpp"
#include "platform/process.hpp"

#include <kata/events/plugins.hpp>
#include <kata/format.hpp>

namespace kata::tool {
namespace {

namespace fs = std::filesystem;

/// What requires a substitute only in the place of one of the game's own gets that one back.
std::set<std::string> withDependants(const Assembly& game, const std::string& id) {
  std::set<std::string> ids{id};
  for (const kernel::PlannedPlugin& plugin : game.plan.on)
    for (const kernel::Dependency& needed : plugin.manifest.needs)
      if (ids.contains(needed.id) &&
          (needed.id == needed.asked || !game.own.contains(needed.asked)))
        ids.insert(plugin.manifest.id);
  return ids;
}

} // namespace

PluginChoices::PluginChoices(Session& session, ChoicesFile file)
    : session_(session), file_(std::move(file)), setup_(session.setup), next_(session.assembly),
      disk_(session.announcer().host()) {
  session.on<Settle>([this](const Settle&, Origin) { disk_.poll(); });
  for (const Unread& it : findUnread(session))
    if (const kernel::PlannedPlugin* plugin = next_.plan.find(it.plugin))
      unread_.try_emplace(it.plugin,
                          fmt::format("{}: {}; {}",
                                      it.path.lexically_relative(plugin->manifest.folder).string(),
                                      it.message, it.remedy));
  session.announcer().publishes<PluginChoice, PluginDetails, PlayersPlugins, ChoiceRefused>();
  session.on<FindPlugins>([this](const FindPlugins&, Origin) { lookAgain(); });
  session.on<OpenPluginFolder>([this](const OpenPluginFolder&, Origin) {
    try {
      fs::create_directories(setup_.userPlugins);
      showFolder(setup_.userPlugins);
    } catch (const std::system_error& error) {
      session_.announcer().publish(ChoiceRefused{fmt::format(
          "{} cannot be opened from here: {}", setup_.userPlugins.string(), error.what())});
      session_.announcer().flush();
    }
  });
  session.on<ChoosePlugin>([this](const ChoosePlugin& e, Origin from) {
    const std::string refusal = choose(e.plugin.str(), e.on, from.publisher);
    if (!refusal.empty()) session_.announcer().publish(ChoiceRefused{refusal});
    announce();
  });
  announce();
}

std::string PluginChoices::objection(const std::string& id, bool on,
                                     const std::set<std::string>& ids, Name asker) const {
  if (!on && ids.contains(asker.str()))
    return fmt::format("without {} there would be no way to switch it on again", id);
  if (!on && next_.locked.contains(id)) return fmt::format("the game cannot run without {}", id);
  for (const kernel::PlannedPlugin& other : next_.plan.on)
    if (on && other.manifest.implements.contains(id))
      return fmt::format("{} takes its place; switch that off", other.manifest.id);
  const bool harmless = switchingOn(next_.plan.find(id)) == Chosen::CONTENT;
  for (const std::string& each : ids) {
    if (std::ranges::count(on ? setup_.disable : setup_.enable, each) != 0)
      return fmt::format("the command line keeps {} {}", each, on ? "off" : "on");
    if (on && harmless && !next_.own.contains(each) &&
        switchingOn(next_.plan.find(each)) == Chosen::NATIVE)
      return fmt::format(
          "{} requires {}, which is native code; if you trust it, switch it on first", id, each);
  }
  return "";
}

std::string PluginChoices::choose(const std::string& id, bool on, Name asker) {
  disk_.finish(); // this choice builds on the last
  if (on && offers_.contains(id)) return installPacked(offers_.at(id).zip);
  if (!next_.plan.find(id)) return fmt::format("no plugin '{}' is installed", id);
  const std::set<std::string> ids = on ? toSwitchOnWith(next_.plan, id) : withDependants(next_, id);
  if (std::string why = objection(id, on, ids, asker); !why.empty()) return why;

  Setup setup = setup_;
  Choices changes;
  for (const std::string& each : ids)
    setup.chosen[each] = changes[each] = on ? switchingOn(next_.plan.find(each)) : Chosen::OFF;
  setup.leftOut.erase(id);
  auto [assembly, mistake] = tryOut(setup);
  if (on && assembly.leftOut.contains(id)) return assembly.leftOut.at(id);
  if (on && !mistake.empty()) return mistake;
  const auto notKept = [](const std::exception& error) {
    return fmt::format("this choice cannot be kept: {}", error.what());
  };
  std::function<void()> writing;
  try {
    writing = file_.change(changes);
  } catch (const std::runtime_error& error) {
    return notKept(error);
  }
  const auto takeBack =
      [=, this, oldSetup = std::exchange(setup_, std::move(setup)),
       oldGame = std::exchange(next_, std::move(assembly))](const std::system_error* failure) {
        if (!failure) return;
        setup_ = oldSetup;
        next_ = oldGame;
        session_.announcer().publish(ChoiceRefused{notKept(*failure)});
        announce();
      };
  disk_.start(writing, takeBack);
  return "";
}

std::pair<Assembly, std::string> PluginChoices::tryOut(const Setup& setup) {
  std::string mistake;
  Problems problems([&](KataSeverity severity, Node, auto message, auto) {
    if (severity == KATA_ERROR && mistake.empty()) mistake = message;
  });
  const kernel::Documents::Reporting reporting(session_.documents, problems);
  Assembly assembly = assemble(setup, session_.documents, problems);
  return {std::move(assembly), mistake};
}

std::string PluginChoices::installPacked(const fs::path& zip) {
  try {
    const InstallResult done = installPlugin(zip, setup_, file_, Guarding::ALREADY);
    setup_.chosen = file_.chosen();
    setup_.leftOut.erase(done.id);
    unread_.erase(done.id);
  } catch (const Refusal& refusal) {
    return refusal.brief;
  } catch (const std::runtime_error& error) {
    return fmt::format("{} cannot be installed: {}", zip.filename().string(), error.what());
  }
  lookAgain();
  return "";
}

void PluginChoices::lookAgain() {
  std::map<fs::path, kernel::Stamp> listing;
  std::error_code none;
  for (const fs::path& entry : fs::directory_iterator(setup_.userPlugins, none))
    listing.try_emplace(entry, entry);
  if (std::exchange(looked_, true) && listing == listing_) return;
  listing_ = std::move(listing);
  next_ = assembleQuietly(setup_, session_.documents);
  offers_ = offersIn(setup_.userPlugins, next_.plan, session_.documents);
  retainDetails(session_, next_, offers_);
  announce();
}

void PluginChoices::announce() {
  Bus& bus = session_.announcer();
  std::set<std::string> gone = std::exchange(announced_, {});
  const auto retain = [&](const PluginChoice& choice) {
    gone.erase(choice.tag.str());
    announced_.insert(choice.tag.str());
    bus.retain(choice);
  };
  if (!setup_.userPlugins.empty()) bus.retain(PlayersPlugins{setup_.userPlugins.string()});
  for (const auto& [tag, offer] : offers_)
    retain({.tag = tag,
            .on = false,
            .native = !offer.manifest.library.empty(),
            .note = offer.trouble,
            .script = !offer.manifest.script.empty(),
            .packed = true});
  for (const auto* group : {&next_.plan.on, &next_.plan.off}) {
    for (const auto& [manifest, settings, reason] : *group) {
      if (manifest.absent || offers_.contains(manifest.id)) continue;
      const auto trouble = next_.leftOut.find(manifest.id);
      const bool leftOut = trouble != next_.leftOut.end();
      const auto unread = unread_.find(manifest.id);
      const std::string& note =
          manifest.note.empty() && unread != unread_.end() ? unread->second : manifest.note;
      retain({manifest.id, group == &next_.plan.on || leftOut,
              next_.essential.contains(manifest.id), !manifest.library.empty(),
              leftOut ? Text(trouble->second) : Text(), leftOut ? Text() : Text(note),
              !manifest.script.empty()});
    }
  }
  for (const std::string& tag : gone) {
    bus.withdraw<PluginChoice>(Name(tag));
    bus.withdraw<PluginDetails>(Name(tag));
  }
  bus.flush();
}

} // namespace kata::tool
