# Sourced by the scripts beside it. Writes to standard error only.

# On huge pages, compilers and clang-tidy take a third less time. Other C libraries ignore this.
with_huge_pages() { GLIBC_TUNABLES=glibc.malloc.hugetlb=1 "$@"; }

# Installs those of the named Debian packages that are missing.
install_packages() {
  local missing=() package as_root=()
  if ! command -v dpkg-query >/dev/null; then
    echo "reprise: no apt here, so these must be installed already: $*" >&2
    return
  fi
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
      missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  ((EUID == 0)) || as_root=(sudo)
  echo "reprise: installing ${missing[*]}" >&2
  "${as_root[@]}" apt-get update -qq >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# install_from_conda FOLDER FILE PACKAGE... installs them there, unless it holds that file already.
install_from_conda() {
  [[ ! -e $1/$2 ]] || return 0
  if ! command -v micromamba >/dev/null; then
    echo "reprise: ${*:3} must come from conda-forge; install micromamba and try again" >&2
    exit 2
  fi
  echo "reprise: installing ${*:3} into $1" >&2
  micromamba create -y -p "$1" -c conda-forge "${@:3}" >&2
}

# Installs Jolt and Embree, which the benchmark runs beside, into a folder.
install_peers() { install_from_conda "$1" lib/libJolt.so jolt-physics=5.5 embree=4.4; }

# What building the program takes, besides g++ 16, CMake 4.4 and Node.js 26. Debian's are older.
build_packages=(
  ninja-build pkg-config
  libeigen3-dev libcxxopts-dev libyaml-cpp-dev libfmt-dev libfast-float-dev libutfcpp-dev
  nlohmann-json3-dev libxxhash-dev libzstd-dev liblz4-dev libpugixml-dev libtinyobjloader-dev
  libtinygltf-dev libnlopt-cxx-dev libtbb-dev
)

# What the tests take besides.
test_packages=(
  doctest-dev binutils python3-jsonschema python3-yaml git chromium parallel
)

lint_packages=(clang-format-22 clang-tidy-22 jq)

# For the sanitizers and the fuzzers. The last turns their addresses into lines.
clang_packages=(clang-22 libclang-rt-22-dev llvm-22)
