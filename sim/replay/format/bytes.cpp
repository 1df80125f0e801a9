#include "sim/replay/format/bytes.hpp"

#include <algorithm>

namespace reprise::replay_format {
namespace {

// The file's own numbers for the kinds of Value.
enum ValueTag : std::uint8_t { number_tag = 0, flag_tag = 1, text_tag = 2, vector_tag = 3 };

ValueTag tag_of(double /*number*/) { return number_tag; }
ValueTag tag_of(bool /*flag*/) { return flag_tag; }
ValueTag tag_of(const std::string& /*text*/) { return text_tag; }
ValueTag tag_of(const Vec3& /*vector*/) { return vector_tag; }

}  // namespace

void damaged(std::string_view how) {
  throw InputError("the replay is damaged: " + std::string(how) +
                   "; restore it from version control, or record it again");
}

void ByteWriter::operator()(const std::string& text) {
  (*this)(static_cast<std::uint32_t>(text.size()));
  bytes += text;
}

void ByteWriter::operator()(const Vec3& vector) {
  for (int axis = 0; axis < 3; ++axis) (*this)(vector[axis]);
}

void ByteWriter::operator()(const Mat3& rotation) {
  for (int i = 0; i < 9; ++i) (*this)(rotation(i / 3, i % 3));
}

void ByteWriter::operator()(const Value& value) {
  std::visit(
      [this](const auto& held) {
        by_number(tag_of(held));
        (*this)(held);
      },
      value);
}

std::string_view ByteReader::take(std::size_t size) {
  require(size <= rest_.size(), "a section is shorter than its contents");
  const std::string_view taken = rest_.substr(0, size);
  rest_.remove_prefix(size);
  return taken;
}

void ByteReader::operator()(bool& flag) {
  const auto byte = read<std::uint8_t>();
  require(byte <= 1, "a flag is neither 0 nor 1");
  flag = byte == 1;
}

void ByteReader::operator()(double& number) {
  number = std::bit_cast<double>(read<std::uint64_t>());
  require(std::isfinite(number), "a number is not finite");
}

void ByteReader::operator()(Vec3& vector) {
  for (int axis = 0; axis < 3; ++axis) (*this)(vector[axis]);
}

void ByteReader::operator()(Mat3& rotation) {
  for (int i = 0; i < 9; ++i) (*this)(rotation(i / 3, i % 3));
}

void ByteReader::operator()(Value& value) {
  switch (read<std::uint8_t>()) {
    case number_tag:
      return (*this)(value.emplace<double>());
    case flag_tag:
      return (*this)(value.emplace<bool>());
    case text_tag:
      return (*this)(value.emplace<std::string>());
    case vector_tag:
      return (*this)(value.emplace<Vec3>(Vec3::Zero()));
    default:
      damaged("a value is of no known kind");
  }
}

std::size_t ByteReader::read_choice(Names choices) {
  const std::string_view name = take_text();
  const auto found = std::ranges::find(choices, name);
  if (found == choices.end()) {
    throw InputError("the replay's map has a \"" + std::string(name.substr(0, 60)) +
                     "\", which this version of Reprise does not know; update Reprise");
  }
  return found - choices.begin();
}

}  // namespace reprise::replay_format
