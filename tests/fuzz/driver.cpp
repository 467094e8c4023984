// Stands in for libFuzzer: gives the target each file of a folder once.

#include "target.hpp"

#include <filesystem>
#include <fstream>
#include <iostream>
#include <vector>

int main(int argc, char** argv) {
  int count = 0;
  std::error_code unreadable;
  for (const auto& file : std::filesystem::directory_iterator(argv[argc - 1], unreadable)) {
    std::cout << file.path().filename() << '\n' << std::flush;
    std::ifstream stream(file.path());
    const std::vector<std::uint8_t> bytes(std::istreambuf_iterator<char>(stream), {});
    LLVMFuzzerTestOneInput(bytes.data(), bytes.size());
    ++count;
  }
  return count > 0 ? 0 : 1;
}
