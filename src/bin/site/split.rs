//! Splits a release's app up: what a first move needs, and the parts that come later.
//!
//! Trunk can't, and the split must come before wasm-bindgen and wasm-opt, so this runs both.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, anyhow, ensure};
use regex_lite::Regex;
use wasm_encoder::{EntityType, ExportSection, ImportSection, Module, RawSection};
use wasm_split_cli_support::{Options, transform};
use wasmparser::{Parser, Payload, Validator};

use crate::files::Site;

/// What the app imports until it has been split.
const PLACEHOLDER: &str = "__wasm_split_placeholder__";

/// What a save or a link needs; the dialogs and other extras; and what both of those need. `web/load.js` knows them too.
const PARTS: [&str; 3] = ["later", "extras", "chunk"];

/// In the names of the classes of `wasm-streams`, which Leptos brings and exports though nothing makes one.
const STREAMS: &str = "intounderlying";

/// Not `--gufa`, which takes a function that only the other part calls for one that nobody does.
/// The passes that are skipped remove repetition, which gzip does better.
const SMALLEST: &str = "--flatten --rereloop -Oz --flatten --rereloop -Oz --strip-producers -Oz \
    --low-memory-unused --zero-filled-memory \
    --reorder-functions-by-name --one-caller-inline-max-function-size=30 \
    --skip-pass=merge-similar-functions --skip-pass=local-cse --enable-bulk-memory \
    --enable-nontrapping-float-to-int --enable-sign-ext --enable-reference-types \
    --enable-multivalue --enable-mutable-globals";

/// Replaces the app that Trunk built, unless that has no place to be split at.
pub fn split_app(site: &mut Site) -> Result<()> {
    if !site.text("app.js")?.contains(PLACEHOLDER) {
        return Ok(());
    }
    // This program is in `debug/`, wherever Cargo's target folder is.
    let program = env::current_exe()?;
    let target = program.ancestors().nth(2).context("no target folder")?;
    let folder = target.join("split");
    let (first, optimised) = (folder.join("app.wasm"), folder.join("optimised.wasm"));

    let whole = disarmed(&fs::read(target.join("wasm32-unknown-unknown/release/app.wasm"))?)?;
    let mut options = Options::new(&whole);
    (options.output_dir, options.main_out_path, options.link_name) = (&folder, &first, PLACEHOLDER);
    let parts = transform(options).map_err(|error| anyhow!("{error:?}"))?.split_modules;
    ensure!(parts.len() == PARTS.len(), "the app was split into {parts:?}");

    let flags = "--target=web --no-typescript --keep-lld-exports --no-demangle --out-name=app";
    run("wasm-bindgen", &format!("{flags} --out-dir=."), &first, &folder)?;
    let bound = folder.join("app_bg.wasm");
    let mut glue = fs::read_to_string(folder.join("app.js"))?;
    fs::write(&bound, trimmed(&fs::read(&bound)?, &mut glue)?)?;
    let mut files = vec![("app_bg", &bound)];
    for name in PARTS {
        let is_named = |file: &&PathBuf| {
            file.file_name().is_some_and(|it| it.to_string_lossy().contains(name))
        };
        files.push((
            name,
            parts.iter().find(is_named).with_context(|| format!("no part is {name}"))?,
        ));
    }
    for (name, file) in files {
        // The tests of updating want another release, and soon.
        let flags = if env::var_os("SKIP_WASM_OPT").is_some() { "" } else { SMALLEST };
        run("wasm-opt", &format!("{flags} -o optimised.wasm"), file, &folder)?;
        site.built.insert(format!("{name}.wasm"), fs::read(&optimised)?);
    }

    // The splitter's own loader and the glue would import each other, and so couldn't be named
    // after their bytes. `web/load.js` has one instead.
    let import = Regex::new(&format!(r#"import \* as \w+ from "{PLACEHOLDER}""#))?;
    // It is listed once for each part.
    let listed = Regex::new(&format!(r#"(\s*"{PLACEHOLDER}": \w+,)+"#))?;
    ensure!(
        import.is_match(&glue) && listed.is_match(&glue),
        "the glue imports the loader in an unknown way"
    );
    let glue = listed
        .replace(&import.replace_all(&glue, ""), format!("{PLACEHOLDER}: globalThis,"))
        .into_owned();
    site.built.insert("app.js".into(), glue.into_bytes());
    Ok(())
}

/// With each export of [`STREAMS`] led to some short function of the same type. wasm-bindgen misses
/// an export that is gone, and the splitter would keep all that the real ones lead to.
fn disarmed(wasm: &[u8]) -> Result<Vec<u8>> {
    let types = Validator::new().validate_all(wasm)?;
    let (types, mut module) = (types.as_ref(), Module::new());
    let functions = shortest_first(wasm, types.function_count())?;
    for payload in Parser::new(0).parse_all(wasm) {
        let payload = payload?;
        if let Payload::ExportSection(all) = payload {
            let mut led = ExportSection::new();
            for export in all.into_iter().collect::<Result<Vec<_>, _>>()? {
                let mut index = export.index;
                if export.name.starts_with(STREAMS) {
                    let is_alike = |other: &u32| {
                        types.core_function_at(*other) == types.core_function_at(index)
                    };
                    index = functions.iter().copied().find(is_alike).unwrap_or(index);
                }
                led.export(export.name, export.kind.into(), index);
            }
            module.section(&led);
        } else if let Some((id, range)) = payload.as_section() {
            module
                .section(&RawSection { id, data: &wasm[range.start as usize..range.end as usize] });
        }
    }
    Ok(module.finish())
}

/// The numbers of the functions that it defines, of `count` with the imported ones.
fn shortest_first(wasm: &[u8], count: u32) -> Result<Vec<u32>> {
    let mut sizes = Vec::new();
    for payload in Parser::new(0).parse_all(wasm) {
        if let Payload::CodeSectionEntry(body) = payload? {
            sizes.push(body.as_bytes().len());
        }
    }
    let mut functions = Vec::from_iter(sizes.iter().zip(count - sizes.len() as u32..));
    functions.sort_unstable();
    Ok(functions.into_iter().map(|(_, index)| index).collect())
}

/// Without what wasm-opt can't know to be needless.
fn trimmed(wasm: &[u8], glue: &mut String) -> Result<Vec<u8>> {
    let mut module = Module::new();
    for payload in Parser::new(0).parse_all(wasm) {
        let payload = payload?;
        if let Payload::ExportSection(all) = payload {
            let mut kept = ExportSection::new();
            for export in all.into_iter().collect::<Result<Vec<_>, _>>()? {
                // These have hashes in their names too.
                let name = match export.name.starts_with("_ZN") {
                    true => format!("_e{}", kept.len()),
                    false => export.name.into(),
                };
                *glue = glue.replace(&format!(".{}(", export.name), &format!(".{name}("));
                if !export.name.contains(STREAMS) {
                    kept.export(&name, export.kind.into(), export.index);
                }
            }
            module.section(&kept);
        } else if let Payload::ImportSection(all) = payload {
            let mut renamed = ImportSection::new();
            for (number, import) in all.into_imports().enumerate() {
                let import = import?;
                // Each has a hash in its name, which no compression can shorten.
                let name = match import.name.starts_with("__wbg_") {
                    true => format!("_{number}"),
                    false => import.name.into(),
                };
                *glue = glue.replace(import.name, &name);
                renamed.import(import.module, &name, EntityType::try_from(import.ty)?);
            }
            module.section(&renamed);
        } else if let Some((id, range)) = payload.as_section() {
            module
                .section(&RawSection { id, data: &wasm[range.start as usize..range.end as usize] });
        }
    }
    Ok(module.finish())
}

fn run(tool: &str, flags: &str, file: &Path, folder: &Path) -> Result<()> {
    let status =
        Command::new(tool).args(flags.split_whitespace()).arg(file).current_dir(folder).status();
    ensure!(
        status.with_context(|| format!("a release needs {tool} on PATH"))?.success(),
        "{tool} failed"
    );
    Ok(())
}
