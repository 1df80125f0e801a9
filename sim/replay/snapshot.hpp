// A state as its field lists tell it, internal fields included. What they leave out is lost, which
// is how the rollback test finds it.
#pragma once

#include <algorithm>
#include <bit>
#include <string>
#include <variant>
#include <vector>

#include "sim/game/simulation.hpp"
#include "sim/replay/difference.hpp"

namespace reprise {

using Snapshot = std::vector<std::uint64_t>;

// Hands each number under a value to `leaf`, with the names that lead to it. The length of a list
// and the alternative of a variant come first, and `leaf` may change them.
template <class Leaf>
class FieldWalk {
 public:
  explicit FieldWalk(Leaf leaf) : leaf_(leaf) {}

  void operator()(std::string_view name, auto& value) {
    path_.push_back(name);
    walk(value);
    path_.pop_back();
  }

  void internal(std::string_view name, auto& value) { (*this)(name, value); }

 private:
  template <class T>
  void walk(T& value) {
    if constexpr (std::is_scalar_v<T>) {
      leaf_(path_, value);
    } else {
      value.fields(*this);
    }
  }

  void walk(Vec3& vector) {
    (*this)("x", vector.x());
    (*this)("y", vector.y());
    (*this)("z", vector.z());
  }

  template <class T, std::size_t size>
  void walk(std::array<T, size>& items) {
    for (T& item : items) walk(item);
  }

  template <class T>
  void walk(std::vector<T>& items) {
    std::size_t size = items.size();
    (*this)("size", size);
    items.resize(size);
    for (T& item : items) walk(item);
  }

  template <class... Kinds>
  void walk(std::variant<Kinds...>& any) {
    std::size_t kind = any.index();
    (*this)("kind", kind);
    if (kind != any.index()) any = std::array{std::variant<Kinds...>(Kinds())...}[kind];
    std::visit([this](auto& held) { this->walk(held); }, any);
  }

  Leaf leaf_;
  std::vector<std::string_view> path_;
};

// Calls leaf(entity's number, path, number) for all that the lists name.
void walk_fields(auto& state, auto leaf) {
  std::size_t entity = 0;
  FieldWalk walk([&](Names path, auto& number) { leaf(entity, path, number); });
  visit_entities(state, [&](auto& fields) {
    fields.fields(walk);
    ++entity;
  });
}

template <class T>
std::uint64_t word_of(T number) {
  if constexpr (std::is_same_v<T, double>) return std::bit_cast<std::uint64_t>(number);
  return static_cast<std::uint64_t>(number);
}

template <class T>
T from_word(std::uint64_t word) {
  if constexpr (std::is_same_v<T, double>) return std::bit_cast<double>(word);
  return static_cast<T>(word);
}

Snapshot snapshot_of(auto& state) {
  Snapshot words;
  walk_fields(state,
              [&words](std::size_t, Names, auto number) { words.push_back(word_of(number)); });
  return words;
}

void load_snapshot(const Snapshot& words, auto& state) {
  auto word = words.begin();
  walk_fields(state,
              [&word]<class T>(std::size_t, Names, T& number) { number = from_word<T>(*word++); });
}

// Takes one step twice: as it is, and again from what the field lists saved, loaded over the state
// `stale`. Gives the first field on which the two disagree, and goes on from the first.
template <class AnySimulation, class AnyState>
std::optional<Difference> step_with_rollback(AnySimulation& simulation, const auto& inputs,
                                             AnyState stale,
                                             std::span<const std::string> entities) {
  AnyState first = simulation.state();
  load_snapshot(snapshot_of(first), stale);
  simulation.step(inputs);
  first = simulation.state();
  simulation.restore(stale);
  simulation.step(inputs);
  AnyState second = simulation.state();
  simulation.restore(first);

  // Up to the first difference, both have the same fields in the same order.
  const Snapshot again = snapshot_of(second);
  auto word = again.begin();
  std::optional<Difference> found;
  walk_fields(first, [&]<class T>(std::size_t entity, Names path, T number) {
    if (found) return;
    if (*word != word_of(number)) {
      std::string field;
      for (const std::string_view name : path) field.append(field.empty() ? "" : ".").append(name);
      found = {first.tick, entities[entity], field, static_cast<double>(number),
               static_cast<double>(from_word<T>(*word))};
    }
    ++word;
  });
  return found;
}

}  // namespace reprise
