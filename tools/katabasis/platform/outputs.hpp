#pragma once

#include <filesystem>
#include <string_view>

namespace kata::tool {

/// Throws if writing there would destroy anything but an earlier output of this sort, which is
/// known by how it begins, digits aside. `sort` is as in "a trace".
void refuseToOverwrite(const std::filesystem::path& file, std::string_view sort,
                       std::string_view beginning);

} // namespace kata::tool
