#pragma once

#include "kernel/kernel.hpp"

namespace kata::kernel {

/// Ticks at a fixed 60 Hz of real time, with a frame whenever there is time for one. It ends when
/// the kernel is over, nothing draws any more, or `beforeTick` returns false.
void runInRealTime(Kernel& kernel, const std::function<bool()>& beforeTick);

} // namespace kata::kernel
