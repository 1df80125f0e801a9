#include "sim/study/shards.hpp"

#include <deque>

#define XXH_INLINE_ALL
#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <xxhash.h>

#include "sim/study/limits.hpp"
#include "sim/text/numbers.hpp"
#include "sim/text/words.hpp"

namespace reprise::study {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Quantity, name, unit, scale, of_other_runs)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(SweepAxis, key, unit, today, listed, from, step, steps)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(SweepPlan, name, command, axes, sensitivity, metrics, first_seed,
                                   seeds, noisy, bots)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Contender, name, price, rarity)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(BalancePlan, name, abilities, skills, patch, first_seed, seeds)

namespace {

using nlohmann::json;

constexpr std::string_view shard_format = "reprise shard 1";

std::string line_of(const json& value) {
  return value.dump(-1, ' ', false, json::error_handler_t::replace) + "\n";
}

std::uint64_t hash_on(std::uint64_t hash, std::string_view bytes) {
  return XXH3_64bits_withSeed(bytes.data(), bytes.size(), hash);
}

std::uint64_t runs_of(const Plan& plan) {
  return std::visit([](const auto& kind) { return kind.runs(); }, plan);
}

std::uint64_t rows_of(Shard shard, std::uint64_t runs) {
  return (runs + shard.count - shard.number) / shard.count;
}

json header_of(Shard shard, const Plan& plan, const std::string& fingerprint) {
  return {{"format", shard_format},
          {"shard", shard.number},
          {"of", shard.count},
          {"inputs", fingerprint},
          {"command", std::holds_alternative<SweepPlan>(plan) ? "sweep" : "balance"},
          {"plan", std::visit([](const auto& kind) { return json(kind); }, plan)}};
}

json trailer_of(std::uint64_t rows, std::uint64_t hash) {
  return {{"rows", rows}, {"checksum", fmt::format("{:016x}", hash)}};
}

Row parse_row(const std::string& line) {
  const json parsed = json::parse(line);
  Row row{.texts = parsed.at(1)};
  for (const json& number : parsed.at(0)) {
    row.numbers.push_back(number.is_null() ? missing : number.get<double>());
  }
  return row;
}

bool next_line(std::istream& stream, std::string& line) {
  if (!std::getline(stream, line)) return false;
  if (line.ends_with('\r')) line.pop_back();
  line += '\n';
  return true;
}

struct Scanned {  // NOLINT(bugprone-exception-escape): a null json throws nothing.
  json header;
  std::uint64_t rows = 0;
};

// Checks the whole file, and shows each row's line on the way.
Scanned scan_shard(const Path& file, const std::function<void(const std::string&)>& on_row = {}) {
  std::ifstream stream(file, std::ios::binary);
  if (!stream) read_bytes(file);  // Says why.
  std::string line;
  Scanned found;
  if (stream.peek() == '{' && next_line(stream, line)) {
    found.header = json::parse(line, nullptr, false);
  }
  if (!found.header.is_object() || found.header["format"] != shard_format) {
    fail(place_of(file),
         "this is not a shard; make one with `reprise sweep` or `reprise balance` "
         "and --shard K/N --out FILE");
  }
  std::uint64_t hash = hash_on(0, line);
  for (; next_line(stream, line) && line.starts_with('['); ++found.rows) {
    hash = hash_on(hash, line);
    if (on_row) on_row(line);
  }
  if (line != line_of(trailer_of(found.rows, hash)) || next_line(stream, line)) {
    fail(place_of(file), "this shard is damaged or cut short; make it again");
  }
  return found;
}

bool begins_with_header(const Path& file, const std::string& header) {
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(file, ignored)) return false;
  std::ifstream stream(file, std::ios::binary);
  std::string line;
  if (!next_line(stream, line) || line != header) return false;
  try {
    scan_shard(file);
  } catch (const InputError&) {
    return false;
  }
  return true;
}

// The first thing in which two shards' studies differ. Paths may, from machine to machine.
std::optional<std::string> mismatch_of(const json& one, const json& other) {
  if (one.at("command") != other.at("command")) return "command";
  if (one.at("of") != other.at("of")) return "number of shards";
  for (const auto& [key, value] : one.at("plan").items()) {
    if (key != "command" && key != "patch" && value != other.at("plan").at(key)) return key;
  }
  if (one.at("inputs") != other.at("inputs")) return "files, rules or version of Reprise";
  return std::nullopt;
}

// Holds no file open between reads, since there may be thousands.
class RowReader {
 public:
  explicit RowReader(Path file) : file_(std::move(file)) {}

  Row next() {
    if (lines_.empty()) read_ahead();
    Row row = parse_row(lines_.at(0));
    lines_.pop_front();
    return row;
  }

 private:
  void read_ahead() {
    constexpr std::size_t lines_at_once = 256;
    std::ifstream stream(file_, std::ios::binary);
    stream.seekg(position_);
    for (std::string line; lines_.size() < lines_at_once && next_line(stream, line);) {
      if (line.starts_with('[')) lines_.push_back(line);
    }
    position_ = stream.tellg();
  }

  Path file_;
  std::streampos position_ = 0;
  std::deque<std::string> lines_;
};

}  // namespace

Shard read_shard(const Typed& typed) {
  const auto pieces = split_outside_brackets(typed.text, '/');
  if (pieces.size() != 2) fail(typed.place, "a shard is one of several; write K/N, as in 3/8");
  const int count = read_whole_number(pieces[1], typed.place, "N", {1, limits::shards});
  return {read_whole_number(pieces[0], typed.place, "K", {1, static_cast<double>(count)}), count};
}

std::string fingerprint_of(std::span<const Path> files, const Overrides& overrides,
                           std::string_view version) {
  std::uint64_t hash = hash_on(0, version);
  for (const Path& file : files) {
    std::string bytes = read_bytes(file);
    std::erase(bytes, '\r');
    hash = hash_on(hash, bytes);
  }
  const std::function<void(const Node&)> add = [&](const Node& node) {
    hash = hash_on(hash_on(hash, node.key), node.text);
    std::ranges::for_each(node.children, add);
  };
  for (const Assignment& assignment : overrides.assignments) {
    hash = hash_on(hash, assignment.key);
    add(assignment.value);
  }
  return fmt::format("{:016x}", hash);
}

ShardProgress write_shard(const Path& file, Shard shard, const Plan& plan,
                          const std::string& fingerprint, const Play& play, Runner& runner) {
  const std::string header = line_of(header_of(shard, plan, fingerprint));
  AtomicFile out(file);
  out.write(header);
  std::uint64_t hash = hash_on(0, header);
  ShardProgress progress{.wanted = rows_of(shard, runs_of(plan))};
  const auto add_line = [&](const std::string& line) {
    out.write(line);
    hash = hash_on(hash, line);
    ++progress.rows;
  };
  if (begins_with_header(file, header) && scan_shard(file).rows < progress.wanted) {
    scan_shard(file, add_line);
  }

  const std::uint64_t kept = progress.rows;
  runner.begin(fmt::format("shard {}/{}", shard.number, shard.count), progress.wanted - kept);
  runner.run(progress.wanted - kept, [&](std::uint64_t index, int worker) -> Runner::Keep {
    const Row row = play((kept + index) * shard.count + shard.number - 1, worker);
    return [&, line = line_of(json::array({row.numbers, row.texts}))] { add_line(line); };
  });
  out.write(line_of(trailer_of(progress.rows, hash)));
  out.commit();
  return progress;
}

ShardSet::ShardSet(std::span<const Path> files) {
  json first;
  for (const Path& file : files) {
    const Scanned found = scan_shard(file);
    const Shard shard{found.header.at("shard"), found.header.at("of")};
    if (first.is_null()) first = found.header;
    if (const auto mismatch = mismatch_of(first, found.header)) {
      fail(place_of(file), fmt::format("this shard and {} differ in their {}; make all shards with "
                                       "one command, from the same files",
                                       path_text(files[0]), printable(*mismatch)));
    }
    files_.resize(shard.count);
    Path& slot = files_.at(shard.number - 1);
    if (!slot.empty()) {
      fail(place_of(file), fmt::format("shard {}/{} is repeated, as {} is that too; give each once",
                                       shard.number, shard.count, path_text(slot)));
    }
    if (shard.number == 1 || &file == files.data()) {
      const json& plan = found.header.at("plan");
      plan_ = first["command"] == "sweep" ? Plan(plan.get<SweepPlan>()) : plan.get<BalancePlan>();
    }
    if (const std::uint64_t wanted = rows_of(shard, runs_of(plan_)); found.rows != wanted) {
      fail(place_of(file), fmt::format("shard {}/{} was stopped after {} of {} runs; run its "
                                       "command again to finish it",
                                       shard.number, shard.count, found.rows, wanted));
    }
    slot = file;
  }

  std::vector<std::size_t> absent;
  for (std::size_t i = 0; i < files_.size(); ++i) {
    if (files_[i].empty()) absent.push_back(i + 1);
  }
  if (absent.empty()) return;
  const std::size_t shown = std::min<std::size_t>(absent.size(), 20);
  fail(place_of(files[0]), fmt::format("its study is missing {} of {}: {}{}; give all of them",
                                       counted(absent.size(), "shard"), files_.size(),
                                       fmt::join(std::span(absent).first(shown), ", "),
                                       shown < absent.size() ? " and more" : ""));
}

void ShardSet::read(const std::function<void(const Row&)>& take) const {
  std::vector<RowReader> readers(files_.begin(), files_.end());
  const std::uint64_t runs = runs_of(plan_);
  for (std::uint64_t index = 0; index < runs; ++index) take(readers[index % readers.size()].next());
}

}  // namespace reprise::study
