# Cross builds compile this folder too, so it needs nothing but zstd and xxHash's header.
find_path(ZSTD_INCLUDE_DIR zstd.h REQUIRED)
find_library(ZSTD_LIBRARY zstd REQUIRED)
find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)

reprise_library(replay PUBLIC reprise_game PRIVATE ${ZSTD_LIBRARY})
target_include_directories(reprise_replay SYSTEM PRIVATE ${ZSTD_INCLUDE_DIR} ${XXHASH_INCLUDE_DIR})
