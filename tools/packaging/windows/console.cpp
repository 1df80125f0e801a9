// Makes the standard streams behave as on the other systems, for as long as the program runs.
#include <cstdio>
#include <initializer_list>

#include <fcntl.h>
#include <io.h>
#include <windows.h>

namespace {

class Console {
 public:
  Console() {
    // Text mode would put a carriage return before every line feed.
    for (std::FILE* stream : {stdin, stdout, stderr}) _setmode(_fileno(stream), _O_BINARY);
    SetConsoleOutputCP(CP_UTF8);
    DWORD mode = 0;
    if (GetConsoleMode(output_, &mode) != 0) {
      SetConsoleMode(output_, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
  }

  // The code page belongs to the window, which outlives the program.
  ~Console() {
    std::fflush(stdout);
    SetConsoleOutputCP(code_page_);
  }

 private:
  HANDLE output_ = GetStdHandle(STD_OUTPUT_HANDLE);
  UINT code_page_ = GetConsoleOutputCP();
};

const Console console;

}  // namespace
