// The XML format of .rbxlx and .rbxmx, which old .rbxl and .rbxm files have too.
#include <algorithm>
#include <limits>
#include <set>

#include <fmt/core.h>
#include <pugixml.hpp>

#include "sim/maps/base64.hpp"
#include "sim/maps/roblox/document.hpp"
#include "sim/text/numbers.hpp"
#include "sim/text/source_text.hpp"
#include "sim/text/words.hpp"

namespace reprise::roblox {
namespace {

class XmlReader {
 public:
  XmlReader(std::string_view text, Place place) : text_(text), place_(std::move(place)) {}

  Document read() {
    check_size();
    pugi::xml_document xml;
    const auto parsed =
        xml.load_buffer(text_.data(), text_.size(), pugi::parse_default | pugi::parse_embed_pcdata,
                        pugi::encoding_utf8);
    if (parsed.status == pugi::status_out_of_memory) throw std::bad_alloc();
    if (!parsed) {
      const bool cut = !text_.contains("</roblox>");
      fail_at(parsed.offset, fmt::format("this XML is damaged ({}); save it again from Studio",
                                         cut ? "it ends too soon" : parsed.description()));
    }
    const pugi::xml_node root = xml.document_element();
    if (root.name() != std::string_view("roblox")) {
      fail_at(root.offset_debug(),
              "this XML is not a Roblox place or model, which starts with "
              "<roblox>; save one from Studio with Save to File");
    }
    if (const pugi::xml_node second = root.next_sibling()) {
      fail_at(second.offset_debug(), "there is more after </roblox>; keep one place in a file");
    }
    for (const pugi::xml_node entry : root.child("SharedStrings").children("SharedString")) {
      shared_[entry.attribute("md5").value()].node = entry;
    }
    read_items(root, Document::top, 0);
    return std::move(document_);
  }

 private:
  struct SharedString {
    pugi::xml_node node;
    std::optional<std::string_view> bytes;  // Decoded when first needed; most never are.
  };

  // Before the parser spends memory on it. Studio's files have a tag for every 20 bytes or so.
  void check_size() const {
    constexpr std::size_t most_tags = 30'000'000;
    constexpr std::string_view item = "<Item class=\"";
    std::size_t tags = 0;
    InstanceBudget budget;
    for (auto at = text_.find('<'); at != std::string_view::npos; at = text_.find('<', at + 1)) {
      const std::string_view tag = text_.substr(at);
      if (tag.starts_with("<![CDATA[") || tag.starts_with("<!--")) {
        at = text_.find(tag[2] == '[' ? "]]>" : "-->", at);
        if (at == std::string_view::npos) return;
      } else if (tag.starts_with("<Item")) {
        const std::string_view rest = tag.starts_with(item) ? tag.substr(item.size(), 64) : "";
        budget.spend(rest.substr(0, rest.find('"')), 1, place_);
      }
      if (++tags > most_tags) {
        fail(place_, fmt::format("the file is over the limit of {} XML tags; save it in the binary "
                                 "format, as .rbxl or .rbxm",
                                 most_tags));
      }
    }
  }

  Place place_at(std::ptrdiff_t offset) const {
    return place_at_offset(place_, text_, std::max<std::ptrdiff_t>(offset, 0));
  }

  [[noreturn]] void fail_at(std::ptrdiff_t offset, std::string_view message) const {
    fail(place_at(offset), message);
  }

  [[noreturn]] void fail_as(pugi::xml_node node, std::string_view wanted) const {
    fail_at(node.offset_debug(),
            fmt::format("<{}> must hold {}, not {}; mend it, or save the file again from Studio",
                        printable(node.name()), wanted, in_quotes(trim(node.text().get()))));
  }

  void read_items(pugi::xml_node holder, InstanceId parent, int depth) {
    for (const pugi::xml_node item : holder.children("Item")) {
      if (depth >= deepest_instance) fail_as_too_deep(place_at(item.offset_debug()));
      const InstanceId id = add_instance(item);
      document_.adopt(parent, id);
      for (const pugi::xml_node value : item.child("Properties").children()) {
        const auto* property =
            Document::find_property(document_[id].kind, value.attribute("name").value());
        if (property == nullptr) continue;
        if (const auto datum = read_datum(value)) document_.store(id, *property, *datum);
      }
      read_items(item, id, depth + 1);
    }
  }

  InstanceId add_instance(pugi::xml_node item) {
    const std::string_view class_name = item.attribute("class").value();
    if (class_name.empty()) fail_at(item.offset_debug(), "this <Item> has no class; give it one");
    auto kept = class_names_.find(class_name);
    if (kept == class_names_.end()) {
      kept = class_names_.insert(document_.keep(std::string(class_name))).first;
    }
    return document_.add(*kept);
  }

  std::optional<Datum> read_datum(pugi::xml_node node) {
    const std::string_view type = node.name();
    if (type == "string") return document_.keep(node.text().get());
    if (type == "BinaryString") return decode(node);
    if (type == "SharedString" || type == "NetAssetRef") return shared_bytes(node);
    if (type == "float" || type == "double") return read_float(node);
    if (type == "Vector3") return read_floats(node, std::array{"X", "Y", "Z"});
    if (type == "CoordinateFrame") {
      return Frame{read_floats(node, std::array{"X", "Y", "Z"}),
                   read_floats(node, std::array{"R00", "R01", "R02", "R10", "R11", "R12", "R20",
                                                "R21", "R22"})};
    }
    const std::string_view text = trim(node.text().get());
    if (type == "bool") {
      const auto truth = find_name(text, names("false", "true", "0", "1"));
      if (!truth) fail_as(node, "true or false");
      return static_cast<double>(*truth % 2);
    }
    if (type != "int" && type != "token" && type != "Color3uint8") return {};
    const auto number = parse_number(text);
    if (!number) fail_as(node, "a whole number");
    return *number;
  }

  // All that is not finite becomes NaN.
  float read_float(pugi::xml_node node) const {
    const std::string_view text = trim(node.text().get());
    if (const auto number = parse_float(text)) return *number;
    const bool special =
        find_name(text, names("inf", "+inf", "nan", "nan(ind)", "infinity")) || text.contains(".#");
    if (!special && !parse_number(text)) fail_as(node, "a number such as 1.5");
    return std::numeric_limits<float>::quiet_NaN();
  }

  template <std::size_t count>
  std::array<float, count> read_floats(pugi::xml_node node,
                                       const std::array<const char*, count>& tags) const {
    std::array<float, count> numbers = {};
    for (std::size_t i = 0; i < count; ++i) {
      const pugi::xml_node child = node.child(tags[i]);
      if (!child) {
        fail_at(node.offset_debug(), fmt::format("<{}> is missing here; add it", tags[i]));
      }
      numbers[i] = read_float(child);
    }
    return numbers;
  }

  std::string_view decode(pugi::xml_node node) {
    std::optional<std::string> bytes = from_base64(node.text().get());
    if (!bytes) fail_as(node, "base64");
    return document_.keep(std::move(*bytes));
  }

  std::string_view shared_bytes(pugi::xml_node node) {
    const std::string_view key = trim(node.text().get());
    if (key.empty()) return {};
    const auto found = shared_.find(key);
    if (found == shared_.end()) fail_as(node, "the key of an entry in <SharedStrings>");
    if (!found->second.bytes) found->second.bytes = decode(found->second.node);
    return *found->second.bytes;
  }

  std::string_view text_;
  Place place_;
  Document document_;
  std::set<std::string_view> class_names_;
  std::map<std::string_view, SharedString> shared_;
};

}  // namespace

Document read_xml(std::string_view text, const Place& place) {
  return XmlReader(text, place).read();
}

}  // namespace reprise::roblox
