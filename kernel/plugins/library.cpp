#include "kernel/plugins/library.hpp"

#include <boost/dll/library_info.hpp>
#include <boost/dll/shared_library.hpp>
#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>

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
  const auto handle = std::make_shared<boost::dll::shared_library>(fs::absolute(file), mode);
  const KataPlugin* table = handle->get<const KataPlugin*()>(entry)();
  Library library{handle};
  if (table) std::memcpy(&library.table, table, std::min(table->size, sizeof(KataPlugin)));
  if (!library.table.create || !library.table.destroy)
    throw Unusable{"has no `create` or `destroy` in its table",
                   "fill them in, and the table's `size`"};
  return library;
}

// A mapped file may be deleted, so the copy leaves nothing behind.
Library openCopy(const fs::path& file) {
  std::string name = fs::temp_directory_path() / "katabasis-XXXXXX";
  if (!mkdtemp(name.data())) throw std::system_error(errno, std::generic_category(), name);
  const std::shared_ptr<void> tidy(nullptr, [&](void*) { fs::remove_all(name); });
  fs::copy_file(file, name / file.filename());
  // What lies beside it is found through $ORIGIN as before.
  for (const auto& neighbour : fs::directory_iterator(fs::absolute(file).parent_path()))
    if (const fs::path own = neighbour.path().filename(); own != file.filename())
      fs::create_symlink(neighbour, name / own);
  return open(name / file.filename());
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

fs::path libraryFile(const Manifest& manifest) {
  if (!manifest.borrowed.empty()) return manifest.borrowed;
  const std::string& name = manifest.library;
  return manifest.folder / (name.ends_with(".so") ? name : "lib" + name + ".so");
}

fs::path libraryIdentity(const Manifest& manifest) {
  std::error_code unreadable;
  return fs::weakly_canonical(fs::absolute(libraryFile(manifest)), unreadable);
}

Library openLibrary(const Manifest& manifest, Opening opening, Problems& problems) {
  const fs::path file = libraryFile(manifest);
  Unusable fault;
  try {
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
