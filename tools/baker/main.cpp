#include "bake.hpp"

#include <CLI/CLI.hpp>

#include <iostream>

int main(int argc, char** argv) {
  kata::baker::Job job;
  CLI::App app(
      "Bakes .art sources into PNG sheets and atlases, and .sound recipes into WAV and OGG.",
      "katabasis-bake");
  app.allow_windows_style_options(false);
  app.add_option("paths", job.paths, "Sources, or folders to search for them")->required();
  auto* check = app.add_flag("--check", job.check, "Write nothing; exit 1 if any output differs");
  auto* preview =
      app.add_option("--preview", job.preview, "Write a contact sheet or spectrogram to this PNG");
  preview->excludes(check);
  app.add_option("--zoom", job.zoom, "Enlarge the preview this many times (default 4)")
      ->check(CLI::Range(1, 12))
      ->needs(preview);
  app.add_option("--only", job.only, "Preview only animations that start so, as in idle,run")
      ->delimiter(',')
      ->allow_extra_args(false)
      ->needs(preview);
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : 2;
  }
  return kata::baker::bake(job, std::cerr);
}
