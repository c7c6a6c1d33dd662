//! Gives the shared library a name of its own. Without one, a program that is linked by the
//! library's path would look for it at that path.

use std::env;

fn main() {
    let target = |part| env::var(format!("CARGO_CFG_TARGET_{part}")).unwrap_or_default();
    if target("VENDOR") == "apple" {
        println!("cargo::rustc-link-arg-cdylib=-Wl,-install_name,@rpath/libddz_c.dylib");
    } else if target("FAMILY") == "unix" {
        println!("cargo::rustc-link-arg-cdylib=-Wl,-soname,libddz_c.so");
    }
    println!("cargo::rerun-if-changed=build.rs");
}
