# shellcheck shell=bash
# Building for Windows on Linux. Source it in the repository's root.
target=x86_64-pc-windows-gnu
tools=x86_64-w64-mingw32
# A folder of its own, since the fallback below would make Cargo build the other targets' crates again.
built=${CARGO_TARGET_DIR:-$PWD/target}/windows
cross_options=(--locked --target "$target" --target-dir "$built" --config .ci/windows/cargo.toml)
cross_environment=(CARGO_BUILD_BUILD_DIR="$built")

# Where rustup cannot fetch the standard library, it is built from conda-forge's copy of its source.
if [ ! -d "$(rustc --print target-libdir --target "$target")" ] && ! rustup target add "$target" >&2; then
  library=$built/rust-src/lib/rustlib/src/rust/library
  [ -d "$library" ] || micromamba create --yes --quiet --prefix "$built/rust-src" --channel conda-forge --no-deps \
    "rust-src=$(rustc --version | cut -d ' ' -f 2)" >&2
  cross_environment+=(RUSTC_BOOTSTRAP=1 __CARGO_TESTS_ONLY_SRC_ROOT="$library")
  cross_options+=("-Zbuild-std=std,panic_unwind")
  for crate in core alloc std hashbrown; do cross_options+=(--config "profile.wine.package.$crate.opt-level=1"); done
fi

# cross COMMAND ARGUMENT...: Cargo, for Windows.
cross() { env "${cross_environment[@]}" cargo "$1" "${cross_options[@]}" "${@:2}"; }
