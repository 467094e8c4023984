// Asks the dynamic loader what a library needs, and dpkg's records whose each of those is.

#include "platform/process.hpp"

#include <algorithm>
#include <fstream>
#include <map>

#include <dlfcn.h>
#include <link.h>

namespace kata::tool {
namespace {

namespace fs = std::filesystem;
using Needed = std::map<std::string, SystemLibrary>;

bool startsWithAny(std::string_view name, std::initializer_list<std::string_view> starts) {
  return std::ranges::any_of(starts, [&](std::string_view it) { return name.starts_with(it); });
}

bool isRuntime(std::string_view name) {
  return startsWithAny(name,
                       {"ld-linux", "libc.so", "libm.so", "libdl.so", "libpthread.so", "librt.so",
                        "libresolv.so", "libutil.so", "libmvec.so", "libstdc++.so", "libgcc_s.so"});
}

bool isOfTheDesktop(std::string_view name) {
  return startsWithAny(name, {"libX", "libxkb", "libGL", "libOpenGL"});
}

const link_map& mapOf(void* handle) {
  if (!handle) throw std::runtime_error(dlerror());
  link_map* map = nullptr;
  dlinfo(handle, RTLD_DI_LINKMAP, static_cast<void*>(&map));
  return *map;
}

/// `tag` is DT_NEEDED or DT_SONAME.
std::vector<std::string> namesIn(const link_map& library, int tag) {
  const char* texts = nullptr;
  for (const ElfW(Dyn)* it = library.l_ld; it->d_tag != DT_NULL; ++it)
    if (it->d_tag == DT_STRTAB)
      texts = reinterpret_cast<const char*>(it->d_un.d_ptr); // NOLINT(performance-no-int-to-ptr)
  std::vector<std::string> names;
  for (const ElfW(Dyn)* it = library.l_ld; it->d_tag != DT_NULL; ++it)
    if (it->d_tag == tag) names.emplace_back(texts + it->d_un.d_val);
  return names;
}

enum class Asker { PROGRAM, PLUGIN, OTHER };

// All that the program needs must be there before it can open any spare.
void gather(const link_map& library, Asker asker, Needed& all) {
  for (const std::string& name : namesIn(library, DT_NEEDED)) {
    if (isRuntime(name)) continue;
    const link_map& found = mapOf(dlopen(name.c_str(), RTLD_LAZY | RTLD_NOLOAD));
    const fs::path folder = fs::path(found.l_name).parent_path();
    if (asker == Asker::PLUGIN && fs::equivalent(folder, fs::path(library.l_name).parent_path())) {
      gather(found, asker, all);
      continue;
    }
    const auto [entry, fresh] = all.try_emplace(name, SystemLibrary{folder / name, true});
    // An open spare answers only to the name that it gives itself.
    if ((asker != Asker::OTHER && !isOfTheDesktop(name)) ||
        namesIn(found, DT_SONAME) != std::vector{name})
      entry->second.spare = false;
    if (fresh) gather(found, asker == Asker::PROGRAM ? asker : Asker::OTHER, all);
  }
}

void findNotices(Needed& all) {
  std::error_code notDebian;
  for (const fs::path& list : fs::directory_iterator("/var/lib/dpkg/info", notDebian)) {
    const std::string name = list.filename();
    if (list.extension() != ".list") continue;
    const std::string package = list.stem().string().substr(0, name.find(':'));
    std::ifstream files(list);
    for (std::string file; std::getline(files, file);)
      if (const auto it = all.find(file.substr(file.rfind('/') + 1));
          it != all.end() && fs::equivalent(file, it->second.file, notDebian))
        it->second.notice = fs::path("/usr/share/doc") / package / "copyright";
  }
}

} // namespace

std::vector<SystemLibrary> librariesNeededBy(const std::vector<fs::path>& libraries) {
  Needed all;
  gather(mapOf(dlopen(nullptr, RTLD_LAZY)), Asker::PROGRAM, all);
  for (const fs::path& file : libraries)
    gather(mapOf(dlopen(fs::absolute(file).c_str(), RTLD_LAZY)), Asker::PLUGIN, all);
  findNotices(all);
  std::vector<SystemLibrary> list;
  list.reserve(all.size());
  for (const auto& [name, library] : all) list.push_back(library);
  return list;
}

} // namespace kata::tool
