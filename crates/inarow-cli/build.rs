// The page is embedded, so a file that is added to it must cause a new build.
fn main() {
    println!("cargo::rerun-if-changed=../../web/src");
}
