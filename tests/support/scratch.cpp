#include "support/scratch.hpp"

#include <fmt/format.h>

#include <cstdlib>
#include <fstream>
#include <sys/wait.h>

namespace kata::test {

namespace fs = std::filesystem;

fs::path buildFolder() {
  return KATA_BUILD;
}
fs::path sourceFolder() {
  return KATA_SOURCE;
}

std::string contentsOf(const fs::path& file) {
  std::ifstream stream(file);
  return {std::istreambuf_iterator<char>(stream), {}};
}

Scratch::Scratch() {
  std::string name = fs::temp_directory_path() / "katabasis été XXXXXX";
  if (!mkdtemp(name.data())) throw std::runtime_error("no scratch folder could be made");
  path = name;
  fs::create_directory(path / "mods");
}

Scratch::~Scratch() {
  fs::remove_all(path);
}

fs::path Scratch::write(const std::string& name, std::string_view text) const {
  fs::create_directories((path / name).parent_path());
  std::ofstream(path / name) << text;
  return path / name;
}

void Scratch::plugin(const std::string& id, const std::string& fixture, const std::string& more) {
  const fs::path manifest =
      write(fmt::format("mods/{}/plugin.yaml", id),
            fmt::format("id: {}\nversion: 1.0.0\nlibrary: {}\n{}\n", id, fixture, more));
  const std::string library = fmt::format("lib{}.so", fixture);
  if (!fixture.empty())
    fs::copy_file(buildFolder() / "tests/fixtures" / library, manifest.parent_path() / library);
  ids_.push_back(id);
}

TestSetup Scratch::testSetup() const {
  return {.plugins = ids_, .pluginDirs = {path / "mods"}};
}

tool::Setup Scratch::sessionSetup() const {
  return {.home = buildFolder(),
          .game = write("bare.yaml", "campaign: false\n"),
          .enable = ids_,
          .pluginDirs = {path / "mods"}};
}

Outcome Scratch::katabasis(const std::string& arguments) const {
  const int status = // NOLINTNEXTLINE(bugprone-command-processor): tests type as in a shell.
      std::system(fmt::format("cd '{0}' && env -i HOME='{0}' '{1}' {2} >out.txt 2>err.txt",
                              path.string(), (buildFolder() / "bin/katabasis").string(), arguments)
                      .c_str());
  return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, contentsOf(path / "out.txt"),
          contentsOf(path / "err.txt")};
}

} // namespace kata::test
