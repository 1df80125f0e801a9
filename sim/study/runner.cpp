#include "sim/study/runner.hpp"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_pipeline.h>
#include <oneapi/tbb/task_arena.h>

namespace reprise::study {

struct Runner::Threads {
  explicit Threads(int jobs)
      : count(jobs), limit(tbb::global_control::max_allowed_parallelism, jobs), arena(jobs) {}

  int count;
  tbb::global_control limit;  // Without it, there are never more threads than cores.
  tbb::task_arena arena;
};

Runner::Runner(Options options)
    : options_(std::move(options)),
      threads_(std::make_unique<Threads>(options_.jobs > 0 ? options_.jobs
                                                           : tbb::info::default_concurrency())) {}

Runner::~Runner() = default;

int Runner::workers() const { return threads_->count; }

void Runner::begin(std::string stage, std::uint64_t total) {
  progress_ = {std::move(stage), 0, total};
}

void Runner::keep(const Keep& result) {
  if (enough_) return;
  result();
  ++progress_.done;
  if (options_.show) options_.show(progress_);
}

void Runner::run(std::uint64_t count, const Task& task) {
  enough_ = false;
  if (count == 1 || workers() == 1) {
    for (std::uint64_t i = 0; i < count && !enough_ && !interrupted(); ++i) keep(task(i, 0));
    return;
  }

  std::uint64_t next = 0;
  const auto hand_out = [&](tbb::flow_control& control) {
    if (next == count || enough_ || interrupted()) control.stop();
    return next++;
  };
  const auto work = [&](std::uint64_t index) -> Keep {
    try {
      return task(index, tbb::this_task_arena::current_thread_index());
    } catch (...) {
      return [error = std::current_exception()] { std::rethrow_exception(error); };
    }
  };
  std::exception_ptr first_error;
  const auto take_in = [&](const Keep& result) {
    try {
      keep(result);
    } catch (...) {
      first_error = std::current_exception();
      enough();
    }
  };

  // Enough that the others stay busy while one worker has a run far longer than the rest.
  constexpr std::size_t waiting_per_worker = 64;
  threads_->arena.execute([&] {
    using enum tbb::filter_mode;
    tbb::parallel_pipeline(waiting_per_worker * workers(),
                           tbb::make_filter<void, std::uint64_t>(serial_in_order, hand_out) &
                               tbb::make_filter<std::uint64_t, Keep>(parallel, work) &
                               tbb::make_filter<Keep, void>(serial_in_order, take_in));
  });
  if (first_error) std::rethrow_exception(first_error);
}

}  // namespace reprise::study
