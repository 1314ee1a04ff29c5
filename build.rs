//! A new language is a new file, which Cargo would not notice by itself.

fn main() {
    println!("cargo::rerun-if-changed=assets/locales");
}
