#include "tools/cli/schema/schema.hpp"

#include "tools/cli/command.hpp"
#include "tools/cli/terminal.hpp"

namespace reprise::cli {
namespace {

Status print_schema(const Arguments& arguments) {
  const std::size_t kind =
      arguments.operands.empty() ? 0 : arguments.operand_choice(0, "KIND", enum_names<FileKind>);
  const std::string text = schema_text(static_cast<FileKind>(kind));
  if (const std::optional<Path> file = arguments.path("output")) {
    write_file(*file, text);
  } else {
    write_out(text);
  }
  return Status::fine;
}

}  // namespace

Command schema_command() {
  return {.name = "schema",
          .summary = "Print a JSON Schema with which an editor checks the YAML files",
          .operands = "[KIND]",
          .about =
              "KIND is scenario (the default), rules, map or bot. An editor with the YAML "
              "language server then completes keys and shows each rule's meaning and default, "
              "in a file that begins with `# yaml-language-server: $schema=PATH`.",
          .options = {{"o,output", "FILE", "Write it to this file"},
                      {"json", "", "Changes nothing, as a schema is JSON"}},
          .examples = {"reprise schema -o schemas/scenario.schema.json", "reprise schema rules"},
          .run = print_schema};
}

}  // namespace reprise::cli
