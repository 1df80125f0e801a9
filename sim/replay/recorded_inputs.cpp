#include "sim/replay/recorded_inputs.hpp"

#include <algorithm>

#include "sim/game/simulation.hpp"

namespace reprise {
namespace {

bool is_possible(const Input& input, std::size_t players) {
  constexpr double far = 1e9;
  const Aim& aim = input.aim;
  const PlayerId lowest = aim.at == AimAt::player ? 0 : nobody;
  return input.move.squaredNorm() <= 1.001 && std::abs(input.yaw) <= far &&
         std::abs(input.arc) <= far && aim.point.squaredNorm() <= far * far &&
         std::abs(aim.lead) <= far && aim.player >= lowest &&
         aim.player < static_cast<PlayerId>(players);
}

class RecordedInputs final : public InputSource {
 public:
  explicit RecordedInputs(const ReplaySource& source) : replay_(source, Geometry::skip) {
    replay_.next();
  }

  void fill(const Simulation& simulation, std::span<Input> inputs) override {
    if (!decoder_) decoder_.emplace(replay_, simulation.setup());
    if (replay_.next()) {
      decoder_->read(inputs);
    } else {
      std::ranges::fill(inputs, Input());
    }
  }

 private:
  ReplayReader replay_;
  std::optional<InputDecoder> decoder_;
};

}  // namespace

InputDecoder::InputDecoder(ReplayReader& replay, const Setup& setup)
    : replay_(replay),
      layout_(input_layout(setup)),
      match_(match_columns(replay.heading().inputs, layout_)),
      row_(layout_.size()) {
  flatten(std::vector<Input>(setup.players.size()), row_);
}

void InputDecoder::read(std::span<Input> inputs) {
  unflatten(match_.identical ? replay_.inputs() : translate(replay_.inputs()), inputs);
  for (const Input& input : inputs) {
    if (is_possible(input, inputs.size())) continue;
    refuse_replay(replay_.name(), "the replay is damaged: no player can give the input of tick " +
                                      std::to_string(replay_.tick() - 1) + "; record it again");
  }
}

std::span<const Cell> InputDecoder::translate(std::span<const Cell> recorded) {
  for (const ColumnPair& pair : match_.pairs) {
    row_[pair.b] = recorded[pair.a];
    const Column& today = layout_[pair.b];
    if (today.type != CellType::choice) continue;
    const std::string& name = replay_.heading().inputs[pair.a].choices[recorded[pair.a]];
    row_[pair.b] = std::ranges::find(today.choices, name) - today.choices.begin();
    if (row_[pair.b] == today.choices.size()) {
      refuse_replay(replay_.name(), "this version of Reprise does not know the input " +
                                        today.field + " = \"" + name + "\"; update Reprise");
    }
  }
  return row_;
}

std::unique_ptr<InputSource> make_recorded_inputs(const ReplaySource& source) {
  return std::make_unique<RecordedInputs>(source);
}

}  // namespace reprise
