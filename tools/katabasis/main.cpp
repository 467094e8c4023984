#include "commands/commands.hpp"
#include "export/installation.hpp"
#include "mods/refusal.hpp"
#include "platform/process.hpp"

#include <kata/text.hpp>

#include <CLI/CLI.hpp>

#include <iostream>

namespace kata::tool {
namespace {

using Command = Status (*)(const Options&);

void addGameOptions(CLI::App& app, Options& options) {
  Setup& setup = options.setup;
  app.add_option("--game", setup.game, "A game manifest, in place of the shipped game")
      ->check(CLI::ExistingFile.description(""))
      ->type_name("FILE");
  app.add_option("--enable", setup.enable, "Switch a plugin on")
      ->allow_extra_args(false)
      ->type_name("ID");
  app.add_option("--disable", setup.disable, "Switch a plugin off")
      ->allow_extra_args(false)
      ->type_name("ID");
  app.add_option("--plugin-dir", setup.pluginDirs, "A further folder of plugin folders")
      ->check(CLI::ExistingDirectory.description(""))
      ->allow_extra_args(false)
      ->type_name("DIR");
  app.add_option("--user-dir", options.userDir, "Keep saves, settings, logs and plugins here")
      ->type_name("DIR");
  app.add_option("--language", setup.language,
                 "As in de or pt_BR; pseudo shows what is not translated")
      ->type_name("CODE");
}

void addRunOptions(CLI::App& app, Options& options) {
  app.add_option("--room", options.room, "Start in this room, with no title screen")
      ->type_name("ID");
  app.add_option("--seed", options.seed, "The seed of all chance")
      ->type_name("N")
      ->check(CLI::Range(-1e18, 1e18).description(""));
  app.add_flag("--watch", options.setup.watch,
               "Reload plugins, settings and content as their files change");
  app.add_flag("--mute", options.setup.mute, "Play no sound");
  app.add_option("--record", options.record, "Record the run here, for `replay`")
      ->type_name("FILE");
  CLI::Option* trace =
      app.add_option("--trace", options.trace, "Write every event here, a line of JSON each")
          ->type_name("FILE");
  app.add_option("--trace-filter", options.traceFilter,
                 "Trace only these, as in 'entity*,from:combat' or '-position,-sprite'")
      ->allow_extra_args(false)
      ->delimiter(',')
      ->needs(trace)
      ->type_name("TERMS");
}

CLI::App* addCommand(CLI::App& app, Command& command, const char* name, const char* help,
                     Command chosen) {
  return app.add_subcommand(name, help)
      ->footer("`" + app.get_name() + " --help` lists the options that go with any command.")
      ->callback([&command, chosen] { command = chosen; });
}

void addCommands(CLI::App& app, Options& options, Command& command) {
  const auto add = [&](const char* name, const char* help, Command chosen) {
    return addCommand(app, command, name, help, chosen);
  };
  const auto printsJson = [&](CLI::App* to) {
    return to->add_flag("--json", options.json, "Print JSON");
  };
  add("play", "Open the game (the default)", play);
  CLI::App* checking = add("check", "Validate manifests and content, with no window", check);
  checking->add_flag("--strict", options.strict, "Fail on a warning too");
  printsJson(checking);

  CLI::App* plugins =
      add("plugins", "List the plugins in load order, and why any is off", listPlugins);
  plugins->add_flag("--settings", options.settings, "List every setting too");
  plugins->add_flag("--graph", options.graph, "Print the flow of events, for Graphviz")
      ->excludes(printsJson(plugins));

  CLI::App* list = add("list", "List what is defined, by whom and where", listDefinitions);
  list->add_option("category", options.subject, "Only these, such as rooms, items or kinds");
  printsJson(list);
  printsJson(add("saves", "List this game's slots and restore points", listSaves));
  CLI::App* events = add("events", "List every event: fields, publishers, subscribers", listEvents);
  events->add_option("name", options.subject, "Only these; * stands for any text");
  printsJson(events);

  CLI::App* promise = add("contract", "Print what others may rely on in a plugin", contract);
  promise->add_option("id", options.subject, "The plugin")->required()->type_name("ID");
  promise
      ->add_option("--against", options.against,
                   "List the changes since this contract, and fail if the version is too low")
      ->check(CLI::ExistingFile.description(""))
      ->type_name("FILE");
  printsJson(promise);

  add("show", "Print a merged file or setting, and where each value came from", show)
      ->add_option("what", options.subject, "As in rooms/selection.yaml or enemies.rat")
      ->required();
  add("schemas", "Write JSON Schemas of every file format, for editors", writeSchemas)
      ->add_option("folder", options.subject, "Where to")
      ->required();

  add("strings", "Print a gettext template of all the text for players", printStrings)
      ->add_option("plugin", options.subject, "Only that of this plugin, `campaign` or `game`")
      ->type_name("ID");
  CLI::App* tiled = add("tiled", "Write a room as a map, with a project for Tiled", writeForTiled);
  tiled->add_option("room", options.subject, "Its id")->required()->type_name("ROOM");
  tiled->add_option("folder", options.folder, "Where to")->required()->type_name("FOLDER");

  CLI::App* starter = add("new", "Write a starter plugin into ./ID", newPlugin);
  starter->add_option("id", options.subject, "As in bronze-golem")->required()->type_name("ID");
  CLI::Option* inLua =
      starter->add_flag("--lua", options.inLua, "One in Lua, which needs no compiler");
  starter->add_flag("--content", options.contentOnly, "One with an NPC and no code")
      ->excludes(inLua);

  CLI::App* scenario = add("scenario", "Run gameplay tests written as data", runScenarios);
  scenario->add_option("files", options.files, "Scenario files, or folders of them")
      ->required()
      ->type_name("FILE");
  scenario->add_option("--junit", options.junit, "Write a JUnit report here")->type_name("FILE");
  printsJson(scenario);
  scenario->add_flag("--show", options.show, "Play them in the window");
  scenario->add_flag("--profile", options.profile, "Also print each plugin's time a tick");

  CLI::App* again = add("replay", "Play a recording again, and say if it differs", replay);
  again->add_option("file", options.files, "A file made with --record")
      ->required()
      ->expected(1)
      ->check(CLI::ExistingFile.description(""))
      ->type_name("FILE");
  again->add_flag("--show", options.show, "Play it in the window");
}

void addSharingCommands(CLI::App& app, Options& options, Command& command) {
  addCommand(app, command, "pack", "Check a plugin, and write it as ./ID-VERSION.zip", pack)
      ->add_option("folder", options.subject, "The plugin's")
      ->required()
      ->check(CLI::ExistingDirectory.description(""))
      ->type_name("FOLDER");
  addCommand(app, command, "install", "Put a plugin among the player's, and switch it on", install)
      ->add_option("file", options.subject, "Its zip or folder")
      ->required()
      ->check(CLI::ExistingPath.description(""))
      ->type_name("FILE");
  addCommand(app, command, "uninstall", "Take a plugin of the player's out; saves stay", uninstall)
      ->add_option("id", options.subject, "The plugin")
      ->required()
      ->type_name("ID");

  CLI::App* exporting = addCommand(app, command, "export",
                                   "Write the game as a folder that runs by itself", exportGame);
  exporting->add_option("folder", options.subject, "Where to. One that ends in .zip is packed")
      ->required()
      ->type_name("FOLDER");
  exporting->add_option("--platform", options.platform, "The system to run on; by default this one")
      ->transform(CLI::IsMember({"linux", "windows"}, CLI::ignore_case));
  exporting
      ->add_option("--build", options.build, "The unpacked Katabasis for Windows to make it from")
      ->check(CLI::ExistingDirectory.description(""))
      ->type_name("FOLDER");
  addCommand(app, command, "bundle", "Copy the libraries that this installation needs into it",
             bundle);
}

int run(int argc, char** argv) {
  Options options;
  options.setup.home = homeOf(programFile());
  options.folderName = exportedId(options.setup.home).value_or(options.folderName);
  options.calledAs = argv[0];
  Command command = play;

  CLI::App app(options.folderName == "katabasis" ? "A descent into the underworld, made of plugins."
                                                 : "A game made with Katabasis.",
               options.folderName);
  app.set_version_flag("--version", KATA_VERSION);
  app.footer("The options above go with any command.");
  app.allow_windows_style_options(false)->fallthrough()->require_subcommand(0, 1);
  addGameOptions(app, options);
  addRunOptions(app, options);
  addCommands(app, options, command);
  addSharingCommands(app, options, command);

  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? SUCCESS : COULD_NOT_RUN;
  }
  prepareProcess(programFile().parent_path() / librariesFolder);
  return command(options);
}

} // namespace
} // namespace kata::tool

int main(int argc, char** argv) {
  try {
    return kata::tool::run(argc, argv);
  } catch (const std::exception& error) {
    std::cerr << "katabasis: " << kata::printable(error.what()) << '\n';
    return dynamic_cast<const kata::tool::Refusal*>(&error) ? kata::tool::FAILED
                                                            : kata::tool::COULD_NOT_RUN;
  }
}
