#pragma once
// How the system tells of a crash, an exit or an interrupt, and what may still be done then.

#include <string>

namespace kata::tool {

/// From now on Ctrl+C, SIGTERM and SIGHUP only ask the game to end, unless it has hung, and a
/// terminal that has gone is no matter.
void catchInterrupts();
bool interrupted();
/// Ends the process as the interrupt would have.
void obeyInterrupt();

/// Ends the process as `_exit` does, but tells the witness first, if there is one.
[[noreturn]] void exitAtOnce(int status);

/// These are called as from a signal handler: they may not allocate, lock or use a stream.
class Witness {
public:
  /// `how` is as in "an abort". The process then ends.
  virtual void crashed(const char* how) const = 0;
  /// Returns the status to end with.
  virtual int exited(int status) const = 0;
  /// The game's thread stands still meanwhile.
  virtual void hung() const = 0;

protected:
  ~Witness() = default;
};

/// Tells a witness of faults for as long as it lives. There is one at a time, made on the game's
/// thread.
class Faults {
public:
  explicit Faults(const Witness& witness);
  ~Faults();
  Faults(const Faults&) = delete;
  Faults& operator=(const Faults&) = delete;

  static bool onGameThread();
  /// From another thread: has the witness's `hung` called.
  static void nudge();
};

/// What a witness may use.
namespace raw {

enum class Writing { APPEND, REPLACE };

void writeToTerminal(std::string_view text);
/// These return whether they could.
bool write(const std::string& file, std::string_view text, Writing writing);
bool rename(const std::string& from, const std::string& to);
void remove(const std::string& file);
void appendStack(const std::string& file);

} // namespace raw
} // namespace kata::tool
