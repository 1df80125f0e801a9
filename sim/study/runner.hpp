// The one place where studies use threads.
#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>

namespace reprise::study {

struct Progress {
  std::string stage;
  std::uint64_t done = 0;
  std::uint64_t total = 0;  // An estimate, where a search decides.
};

// Does tasks on many threads and takes in their results in order. So what is made of the results
// has the same bits for any number of threads, and only a few of them wait in memory.
class Runner {
 public:
  // Takes in one result. No two run at once.
  using Keep = std::function<void()>;
  // Runs on any thread. No two that run at once have the same `worker`, which is below workers().
  using Task = std::function<Keep(std::uint64_t index, int worker)>;

  struct Options {
    int jobs = 0;  // 0: one for each core.
    std::function<void(const Progress&)> show;
    const std::atomic<bool>* interrupt = nullptr;
  };

  explicit Runner(Options options);
  ~Runner();

  int workers() const;

  // Starts the count of tasks anew, which then goes on over any number of calls to `run`.
  void begin(std::string stage, std::uint64_t total);
  void expect_total(std::uint64_t total) { progress_.total = total; }

  // Keeps the results from index 0 on, until all are in, a Keep calls `enough`, or the user
  // interrupts. Of several exceptions it throws that of the lowest index.
  void run(std::uint64_t count, const Task& task);
  void enough() { enough_ = true; }
  bool interrupted() const { return options_.interrupt && *options_.interrupt; }

 private:
  struct Threads;

  void keep(const Keep& result);

  Options options_;
  std::unique_ptr<Threads> threads_;
  Progress progress_;
  std::atomic<bool> enough_ = false;
};

}  // namespace reprise::study
