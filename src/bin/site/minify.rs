//! Makes scripts and styles smaller with esbuild, or else leaves them as they are.
//!
//! Trunk's own minifier can't parse wasm-bindgen's JavaScript.

use std::io::Write;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

/// Takes source code and its kind: [`CSS`], [`SCRIPT`] or [`MODULE`].
pub type Minify = fn(&str, &str) -> Result<String>;

pub const CSS: &str = "--loader=css";
pub const SCRIPT: &str = "--loader=js";
pub const MODULE: &str = "--format=esm";
/// The oldest browsers that the game is written for. esbuild adds the prefixes that they need.
const BROWSERS: &str = "--target=chrome111,firefox125,safari16.5";

pub fn find() -> Minify {
    if Command::new("esbuild").arg("--version").output().is_ok_and(|run| run.status.success()) {
        return esbuild;
    }
    eprintln!("There is no esbuild on PATH, so scripts and styles keep their full size.");
    |source, _| Ok(source.into())
}

fn esbuild(source: &str, kind: &str) -> Result<String> {
    let mut process = Command::new("esbuild")
        .args([kind, BROWSERS, "--minify", "--charset=utf8", "--log-level=warning"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()?;
    process.stdin.take().context("esbuild takes no input")?.write_all(source.as_bytes())?;
    let output = process.wait_with_output()?;
    ensure!(output.status.success(), "esbuild refused a script or a style");
    Ok(String::from_utf8(output.stdout)?.trim_end().into())
}
