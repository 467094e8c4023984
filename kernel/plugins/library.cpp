#include "kernel/plugins/library.hpp"

#include <boost/dll/library_info.hpp>
#include <boost/dll/shared_library.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <cstring>

namespace kata::kernel {
namespace {

namespace fs = std::filesystem;

struct Unusable {
  std::string why;
  std::string remedy;
};

constexpr std::string_view entryPrefix = "kata_plugin_abi_";

// Opening a half-written library would kill the process; reading its symbols only throws.
std::string entryOf(const fs::path& file) {
  std::vector<std::string> symbols;
  try {
    symbols = boost::dll::library_info(file).symbols();
  } catch (const std::exception&) {
    throw Unusable{"is not a whole shared library for this machine", "build or copy it again"};
  }
  const std::string wanted = fmt::format("{}{}", entryPrefix, KATA_ABI);
  if (std::ranges::count(symbols, wanted) != 0) return wanted;
  const auto other = std::ranges::find_if(
      symbols, [](const std::string& symbol) { return symbol.starts_with(entryPrefix); });
  if (other == symbols.end())
    throw Unusable{fmt::format("is not a Katabasis plugin: it does not export {}", wanted),
                   "put KATA_PLUGIN(YourClass) in one of its source files"};
  throw Unusable{fmt::format("was built for ABI {}, and this game has ABI {}",
                             other->substr(entryPrefix.size()), KATA_ABI),
                 "build it against this game's SDK"};
}

Library open(const fs::path& file) {
  const std::string entry = entryOf(file);
  const auto mode = boost::dll::load_mode::rtld_now | boost::dll::load_mode::rtld_local;
  const auto searching = platform::searchBeside(file);
  const auto handle = std::make_shared<boost::dll::shared_library>(fs::absolute(file), mode);
  const KataPlugin* table = handle->get<const KataPlugin*()>(entry)();
  Library library{handle};
  if (table) std::memcpy(&library.table, table, std::min(table->size, sizeof(KataPlugin)));
  if (!library.table.create || !library.table.destroy)
    throw Unusable{"has no `create` or `destroy` in its table",
                   "fill them in, and the table's `size`"};
  return library;
}

Library openCopy(const fs::path& file) {
  const fs::path folder = platform::makeUniqueFolder(fs::temp_directory_path() / "katabasis-");
  const auto tidy = [folder](void*) {
    std::error_code inUse;
    fs::remove_all(folder, inUse);
  };
  const std::shared_ptr<void> now(nullptr, tidy);
  fs::copy_file(file, folder / file.filename());
  platform::lendNeighbours(file, folder);
  Library library = open(folder / file.filename());
  // Linux lets a mapped file be deleted, so that even a crash leaves nothing behind.
  if (platform::here == platform::onWindows)
    library.handle = {library.handle.get(), [tidy, handle = library.handle](void*) mutable {
                        handle.reset();
                        tidy(nullptr);
                      }};
  return library;
}

Library open(const fs::path& file, Opening opening) {
  try {
    if (opening != Opening::FILE) return openCopy(file);
  } catch (const std::system_error&) {
    if (opening == Opening::COPY) throw;
  }
  return open(file);
}

} // namespace

fs::path ownLibraryFile(const Manifest& manifest, const platform::System& system) {
  const fs::path name = manifest.library;
  const bool whole = name.extension() == platform::onLinux.libraryEnding;
  return manifest.folder / fmt::format("{}{}",
                                       whole ? name.stem().string() : "lib" + manifest.library,
                                       system.libraryEnding);
}

fs::path libraryFile(const Manifest& manifest) {
  return manifest.borrowed.empty() ? ownLibraryFile(manifest, platform::here) : manifest.borrowed;
}

fs::path libraryIdentity(const Manifest& manifest) {
  std::error_code unreadable;
  return fs::weakly_canonical(fs::absolute(libraryFile(manifest)), unreadable);
}

Library openLibrary(const Manifest& manifest, Opening opening, Problems& problems) {
  const fs::path file = libraryFile(manifest);
  Unusable fault;
  try {
    for (const platform::System& other : {platform::onLinux, platform::onWindows})
      if (!fs::exists(file) && fs::exists(ownLibraryFile(manifest, other)))
        throw Unusable{fmt::format("does not exist: it was built for {} only", other.id),
                       fmt::format("get or build the plugin for {}", platform::here.id)};
    if (!fs::exists(file)) throw Unusable{"does not exist", "build the plugin, or mend `library`"};
    const Stamp stamp(file);
    Library library = open(file, opening);
    library.file = file;
    library.stamp = stamp;
    return library;
  } catch (const Unusable& unusable) {
    fault = unusable;
  } catch (const std::system_error& error) {
    fault = {fmt::format("cannot be loaded: {}", error.what()),
             "install the libraries that it needs, or build it on this machine"};
  }
  problems.error(manifest.source.at("library"),
                 fmt::format("the library of {}, {}, {}", manifest.id, file.string(), fault.why),
                 fault.remedy);
  return {};
}

} // namespace kata::kernel
