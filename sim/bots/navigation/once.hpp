#pragma once

#include <atomic>
#include <mutex>

namespace reprise::bots {

// As std::call_once, but a later call costs one load rather than a call into the thread library.
class Once {
 public:
  void run(auto&& work) {
    if (done_.load(std::memory_order_acquire)) return;
    const std::scoped_lock lock(mutex_);
    if (!done_.load(std::memory_order_relaxed)) work();
    done_.store(true, std::memory_order_release);
  }

 private:
  std::atomic<bool> done_ = false;
  std::mutex mutex_;
};

}  // namespace reprise::bots
