file(READ ${IN} text)
file(WRITE ${OUT} "#include <string_view>
namespace reprise::embedded {
std::string_view ${NAME}() {
  using std::operator\"\"sv;
  return R\"embedded(${text})embedded\"sv;
}
}
")
