# Sourced by the scripts in tools: how to build for a platform, and run what was built.
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
source "$root/tools/packages.sh"
source "$root/tools/cross/libraries.sh"
work=$root/build/cross

# use_platform PLATFORM COMPILER installs nothing, and sets:
#   packages   what it needs from Debian
#   toolchain  CMake's options for it
#   runner     what goes before a program, and `suffix`, what follows its name
#   binutils   the prefix of its objdump and nm
#   prefix     where its libraries are built; empty if Debian's serve
use_platform() {
  local platform=$1 compiler=$2
  packages=(ninja-build pkg-config xz-utils "${header_packages[@]}")
  runner=(env) suffix='' binutils='' prefix=$work/libraries/$platform
  case $platform in
    native)
      prefix=''
      packages+=(libzstd-dev)
      toolchain=(-DCMAKE_CXX_COMPILER=g++)
      ;;
    windows)
      use_gnu_cross x86_64-w64-mingw32 Windows -posix
      packages+=(g++-mingw-w64-x86-64-posix wine wine64)
      runner=(env LC_ALL=C.UTF-8 WINEPREFIX="$work/wine" WINEDEBUG=-all wine) suffix=.exe
      ;;
    wasm) use_emscripten ;;
    *)
      use_gnu_cross "$platform-linux-gnu" Linux
      packages+=("g++-$platform-linux-gnu" qemu-user)
      runner=("qemu-${platform/i686/i386}")
      ;;
  esac
  library_toolchain=("${toolchain[@]}")
  if [[ $compiler == clang ]]; then
    packages+=(clang-22)
    toolchain+=(-DCMAKE_CXX_COMPILER=clang++-22 -DCMAKE_CXX_COMPILER_TARGET="${binutils%-}")
  fi
}

use_gnu_cross() {
  local triple=$1 system=$2 variant=${3:-}
  binutils=$triple-
  toolchain=(
    -DCMAKE_SYSTEM_NAME="$system" -DCMAKE_SYSTEM_PROCESSOR="${triple%%-*}"
    -DCMAKE_C_COMPILER="$triple-gcc$variant" -DCMAKE_CXX_COMPILER="$triple-g++$variant"
    -DCMAKE_EXE_LINKER_FLAGS=-static
  )
}

# conda-forge's Emscripten is years newer than Debian's, and its C++ library has the range algorithms.
use_emscripten() {
  local tools=$work/emscripten
  toolchain=(
    -DCMAKE_TOOLCHAIN_FILE="$tools/lib/emscripten-4.0.9/cmake/Modules/Platform/Emscripten.cmake"
    -DCMAKE_EXE_LINKER_FLAGS='-O0 -sNODERAWFS -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=8MB'
  )
  runner=(node) suffix=.js
  install_from_conda "$tools" bin/emcc emscripten=4.0.9
  PATH=$tools/bin:$PATH
}

# cmake_build SOURCE FOLDER TARGETS OPTION... It finds libraries under `prefix` alone, if that is
# set, and prints errors only.
cmake_build() {
  local source=$1 folder=$2 targets=$3 confined=()
  shift 3
  [[ -z $prefix ]] || confined=(
    -DCMAKE_FIND_ROOT_PATH="$prefix;$work/headers" -DCMAKE_PREFIX_PATH='/usr;/'
    -DCMAKE_FIND_ROOT_PATH_MODE_{PACKAGE,INCLUDE,LIBRARY}=ONLY
  )
  mkdir -p "$folder"
  {
    env ${prefix:+"PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig"} cmake -S "$source" -B "$folder" -G Ninja \
      --no-warn-unused-cli -DCMAKE_BUILD_TYPE=Cross "${confined[@]}" "$@" &&
      with_huge_pages cmake --build "$folder" --parallel "$(nproc)" --target $targets -- -k 0
  } >"$folder/log" 2>&1 || {
    grep -m 20 -iE 'error\b' "$folder/log" | cut -c -300 >&2
    echo "The whole log is $folder/log" >&2
    return 1
  }
}
