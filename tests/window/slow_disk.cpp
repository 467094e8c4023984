// Preloaded into the game, this notes each fsync in the file that $SYNCS names, as `game` if it is
// on the game's own thread. While that file and `.hold` exists, the disk does not answer.

#include <chrono>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <string>
#include <thread>

#include <unistd.h>

extern "C" int fsync(int /*descriptor*/) {
  const std::string log = std::getenv("SYNCS"); // NOLINT(concurrency-mt-unsafe)
  std::ofstream(log, std::ios::app) << (gettid() == getpid() ? "game" : "other") << '\n';
  while (std::filesystem::exists(log + ".hold"))
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
  return 0;
}
