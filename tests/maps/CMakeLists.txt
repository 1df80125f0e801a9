find_package(PkgConfig REQUIRED)
pkg_check_modules(lz4 REQUIRED IMPORTED_TARGET liblz4)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)

reprise_tests(maps reprise_maps PkgConfig::lz4 PkgConfig::zstd)
