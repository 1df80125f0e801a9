# Sourced by platform.sh. Debian has few libraries for other platforms, so this builds them from its
# source packages, under build/cross and without changing the system's list of sources.

header_packages=(
  libeigen3-dev libxxhash-dev libcxxopts-dev libfast-float-dev libutfcpp-dev nlohmann-json3-dev
  libtinyobjloader-dev libtinygltf-dev
)

# Debian's sources are from before CMake 4, which refuses their oldest policies.
export CMAKE_POLICY_VERSION_MINIMUM=3.5

# By source package: the folder of its CMake project, then its options.
declare -A library_recipes=(
  [libzstd]='build/cmake -DZSTD_BUILD_PROGRAMS=OFF -DZSTD_BUILD_SHARED=OFF -DZSTD_LEGACY_SUPPORT=OFF
             -DZSTD_MULTITHREAD_SUPPORT=OFF'
  [lz4]='build/cmake -DLZ4_BUILD_CLI=OFF -DLZ4_BUILD_LEGACY_LZ4C=OFF'
  [fmtlib]='. -DFMT_DOC=OFF -DFMT_TEST=OFF'
  [pugixml]='.'
  [yaml-cpp]='. -DYAML_CPP_BUILD_TESTS=OFF -DYAML_CPP_BUILD_TOOLS=OFF -DCMAKE_UNITY_BUILD=ON
              -DCMAKE_UNITY_BUILD_BATCH_SIZE=0'
  [onetbb]='. -DTBB_TEST=OFF -DTBB_STRICT=OFF -DTBBMALLOC_BUILD=OFF -DTBB_ENABLE_IPO=OFF
            -DTBB_DISABLE_HWLOC_AUTOMATIC_SEARCH=ON'
  [nlopt]='. -DNLOPT_CXX=OFF -DNLOPT_PYTHON=OFF -DNLOPT_OCTAVE=OFF -DNLOPT_MATLAB=OFF
           -DNLOPT_GUILE=OFF -DNLOPT_SWIG=OFF'
)

# Apart from the host's C library, which must not be on a cross compiler's path.
copy_headers() {
  [[ ! -d $work/headers ]] || return 0
  mkdir -p "$work/headers.part"
  dpkg-query -L "${header_packages[@]}" | sed -nE 's#^/(usr/include/|.*\.cmake$)#\1#p' |
    tar -C / -c --no-recursion -T - | tar -C "$work/headers.part" -x
  mv "$work/headers.part" "$work/headers"
}

source_apt() {
  local state=$work/apt
  apt-get -qq -o Dir::Etc::SourceList="$state/sources.list" -o Dir::Etc::SourceParts="$state" \
    -o Dir::State::Lists="$state/lists" -o Dir::Cache="$state" -o APT::Sandbox::User="$(id -un)" \
    "$@" >&2
}

fetch_source() {
  local name=$1 list download=$work/apt/$1
  [[ ! -d $work/sources/$name ]] || return 0
  if [[ ! -e $work/apt/updated ]]; then
    mkdir -p "$work/apt/lists/partial"
    for list in /etc/apt/sources.list /etc/apt/sources.list.d/debian.sources; do
      [[ ! -e $list ]] || sed -E '/^deb-src /d; s/^deb /deb-src /; s/^Types:.*/Types: deb-src/' \
        "$list" >"$work/apt/${list##*/}"
    done
    source_apt update
    touch "$work/apt/updated"
  fi
  rm -rf "$download"
  mkdir -p "$download/tree" "$work/sources"
  (cd "$download" && source_apt source --download-only "$name")
  tar -C "$download/tree" --strip-components=1 -xf "$download"/*.orig.tar.?z
  mv "$download/tree" "$work/sources/$name"
}

# build_libraries LEVEL NAME... for the platform in use.
build_libraries() {
  local flags="$1 -w -DZSTD_NO_INLINE -DZSTD_DISABLE_ASM" name recipe
  shift
  [[ -n $prefix ]] || return 0
  copy_headers
  for name in "$@"; do
    [[ ! -e $prefix.build/$name/installed ]] || continue
    fetch_source "$name"
    read -r -d '' -a recipe <<<"${library_recipes[$name]}" || true
    cmake_build "$work/sources/$name/${recipe[0]}" "$prefix.build/$name" install "${recipe[@]:1}" \
      "${library_toolchain[@]}" -DCMAKE_{C,CXX}_FLAGS_CROSS="$flags" -DBUILD_SHARED_LIBS=OFF \
      -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_INSTALL_LIBDIR=lib
    touch "$prefix.build/$name/installed"
  done
}
