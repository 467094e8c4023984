#pragma once

#include "kernel/kernel.hpp"

namespace kata::kernel {

/// Ticks until the kernel is over or `beforeTick` returns false. A run that is shown ticks at a
/// fixed 60 Hz of real time, with a frame whenever there is time for one, and also ends when
/// nothing draws any more. Any other goes at full speed.
void run(Kernel& kernel, bool shown, const std::function<bool()>& beforeTick);

} // namespace kata::kernel
