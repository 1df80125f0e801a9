# Sourced by the scripts beside it. Writes to standard error only.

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

# What building the program takes.
build_packages=(
  g++ cmake ninja-build pkg-config
  libeigen3-dev libcxxopts-dev libyaml-cpp-dev libfmt-dev libfast-float-dev libutfcpp-dev
  nlohmann-json3-dev libxxhash-dev libzstd-dev liblz4-dev libpugixml-dev libtinyobjloader-dev
  libtinygltf-dev libnlopt-cxx-dev libtbb-dev
)

# What the tests take besides.
test_packages=(
  doctest-dev binutils git chromium
)

# For bundling the viewer. Debian's npm would remove a Node.js from elsewhere, which serves as well.
command -v npm >/dev/null || build_packages+=(nodejs npm)
