#include "commands.hpp"

#include <CLI/CLI.hpp>

#include <iostream>

namespace kata::tool {
namespace {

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
  app.add_option("--room", options.room, "Start in this room, with no title screen")
      ->type_name("ID");
  app.add_option("--seed", options.seed, "The seed of all chance")->type_name("N");
  app.add_option("--trace", options.trace, "Write every event here, a line of JSON each")
      ->type_name("FILE");
  app.add_option("--user-dir", options.userDir, "Keep saves, settings and logs here")
      ->type_name("DIR");
  app.add_flag_callback("--mute", [&setup] { setup.run.leftOut.insert("audio"); }, "Play no sound");
}

int run(int argc, char** argv) {
  Options options;
  options.setup.home = std::filesystem::canonical("/proc/self/exe").parent_path().parent_path();

  CLI::App app("A descent into the underworld, made of plugins.", "katabasis");
  app.set_version_flag("--version", KATA_VERSION);
  app.footer("The options above go with any command.");
  app.fallthrough()->require_subcommand(0, 1);
  addGameOptions(app, options);

  Status (*command)(const Options&) = play;
  const auto add = [&](const char* name, const char* help, Status (*chosen)(const Options&)) {
    return app.add_subcommand(name, help)
        ->footer("`katabasis --help` lists the options that go with any command.")
        ->callback([&command, chosen] { command = chosen; });
  };
  add("play", "Open the game (the default)", play);
  add("check", "Validate manifests and content, with no window", check);
  add("plugins", "List the plugins in load order, and why any is off", listPlugins)
      ->add_flag("--settings", options.settings, "List every setting too");
  CLI::App* scenario = add("scenario", "Run gameplay tests written as data", runScenarios);
  scenario->add_option("files", options.scenarios, "Scenario files")->required()->type_name("FILE");
  scenario->add_flag("--show", options.show, "Play them in the window");

  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? SUCCESS : COULD_NOT_RUN;
  }
  return command(options);
}

} // namespace
} // namespace kata::tool

int main(int argc, char** argv) {
  try {
    return kata::tool::run(argc, argv);
  } catch (const std::exception& error) {
    std::cerr << "katabasis: " << error.what() << '\n';
    return kata::tool::COULD_NOT_RUN;
  }
}
