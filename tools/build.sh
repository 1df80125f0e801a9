# Sourced by the scripts beside it. Writes to standard error only.
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
source "$root/tools/packages.sh"

# build TARGET [CMAKE_OPTION...] builds in build/, with a generator that is there already or Ninja.
build() {
  local target=$1
  shift
  mkdir -p "$root/build"
  # Dated before the build, so that a file saved during it counts as newer.
  touch "$root/build/started"
  if [[ ! -e $root/build/cmake_install.cmake ]]; then
    echo "reprise: building for the first time, which takes a few minutes" >&2
    CMAKE_GENERATOR=Ninja cmake -S "$root" -B "$root/build" --log-level=WARNING \
      -DREPRISE_TESTS=OFF "$@" >&2
  elif (($#)); then
    cmake -S "$root" -B "$root/build" --log-level=WARNING "$@" >&2
  fi
  with_huge_pages cmake --build "$root/build" --target "$target" --parallel "$(getconf _NPROCESSORS_ONLN)" >&2
  mv "$root/build/started" "$root/build/up-to-date"
}
