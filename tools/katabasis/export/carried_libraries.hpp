#pragma once

#include "mods/file_tree.hpp"

#include <kata/problems.hpp>

#include <vector>

namespace kata::tool {

/// Adds what this program and these plugins' libraries need under libraries/, and its notices under
/// licences/. What the tree has already stays. It warns of a library whose notice it cannot find.
void addLibraries(const std::vector<std::filesystem::path>& plugins, FileTree& tree,
                  Problems& problems);

} // namespace kata::tool
