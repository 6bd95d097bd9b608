//! On x86-64 Linux, links the code that a game runs side by side. `docs/performance.md` gives the gain.

fn main() {
    println!("cargo::rerun-if-changed=packaging/linux/busy-code.ld");
    let setting = |key: &str| std::env::var(key).unwrap_or_default();
    // Not every linker reads such a script.
    let has_usual_linker =
        setting("RUSTC_LINKER").is_empty() && !setting("CARGO_ENCODED_RUSTFLAGS").contains("-fuse-ld");
    if setting("TARGET") == "x86_64-unknown-linux-gnu" && setting("PROFILE") == "release" && has_usual_linker {
        println!("cargo::rustc-link-arg-bins=-T{}/packaging/linux/busy-code.ld", setting("CARGO_MANIFEST_DIR"));
    }
}
