//! Runs the packer on a small stand-in for Trunk's output, and reads the site that it writes.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const PAGE: &str = "<!DOCTYPE html><html><head><meta charset=\"utf-8\">\n\
    <script>load(\"app.js\", `live.js#2`, \"my-app.js\", \"app.json\")</script>\n";

/// Without esbuild, so that scripts stay as they are written. The error is what the packer said.
fn pack(name: &str, page: &str, settings: &[(&str, &str)]) -> Result<PathBuf, String> {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(folder.join("public/fonts/first")).unwrap();
    fs::create_dir_all(folder.join("public/previews")).unwrap();
    let built = "app.js lab.js live.js search.js rows.js public/fonts/first/en.woff2 \
        public/previews/classic.png public/previews/gomoku.png";
    for path in built.split(' ') {
        fs::write(folder.join(path), "").unwrap();
    }
    fs::write(folder.join("index.html"), page).unwrap();
    let run = Command::new(env!("CARGO_BIN_EXE_site"))
        .env_remove("RELAYS")
        .envs(settings.iter().copied())
        .envs([("TRUNK_STAGING_DIR", &folder), ("PATH", &folder)])
        .output()
        .unwrap();
    if run.status.success() { Ok(folder) } else { Err(String::from_utf8(run.stderr).unwrap()) }
}

fn spanish_page(name: &str, page: &str, settings: &[(&str, &str)]) -> String {
    fs::read_to_string(pack(name, page, settings).unwrap().join("es/index.html")).unwrap()
}

#[track_caller]
fn assert_has(page: &str, text: &str) {
    assert!(page.contains(text), "the page lacks {text}");
}

#[test]
fn only_whole_paths_are_renamed() {
    let page = spanish_page("paths", PAGE, &[]);
    assert_has(&page, "load(\"../app-e3b0c44298fc.js\", `../live-");
    assert_has(&page, ".js#2`, \"my-app.js\", \"app.json\")");
}

#[test]
fn settings_that_look_like_files_or_markup_arrive_as_they_were_given() {
    let relays = ["wss://live.jsmith.org", "wss://app.js", "wss://a.example/search.js"];
    let settings = [
        ("RELAYS", &*relays.join(",")),
        ("SITE_URL", "https://app.js/sound.js?\"<body>"),
        ("REPOSITORY_URL", "https://a.example/live.js/app.js"),
    ];
    let page = spanish_page("settings", PAGE, &settings);
    assert_has(&page, &format!(" data-relays=\"{}\"", relays.join(",")));
    assert_has(&page, &format!("connect-src 'self' {};", relays.join(" ")));
    let site = "https://app.js/sound.js?&quot;&lt;body&gt;/";
    assert_has(&page, &format!("hreflang=\"x-default\" href=\"{site}\""));
    assert_has(&page, &format!("content=\"{site}classic-e3b0c44298fc.png\""));
    assert_has(&page, "href=\"https://a.example/live.js/app.js/issues\"");
}

#[test]
fn an_installed_app_is_known_by_its_pages_address() {
    let site = pack("manifest", PAGE, &[("SITE_URL", "https://a.example/game")]).unwrap();
    let manifest = fs::read_to_string(site.join("es/manifest.webmanifest")).unwrap();
    assert_has(&manifest, "\"id\":\"https://a.example/game/es/\"");
}

#[test]
fn spaces_gaps_and_repeats_among_the_relays_are_overlooked() {
    let list = " wss://a.example/nostr, ws://127.0.0.1:8081,,wss://a.example/nostr ";
    let page = spanish_page("relays", PAGE, &[("RELAYS", list)]);
    assert_has(&page, " data-relays=\"wss://a.example/nostr,ws://127.0.0.1:8081\"");
    assert!(!spanish_page("relays", PAGE, &[("RELAYS", "")]).contains("data-relays"));
}

#[test]
fn a_relay_that_would_break_or_widen_the_policy_is_refused() {
    for list in [
        "a.example",
        "https://a.example",
        "wss://",
        "wss://*.example",
        "wss://a.example wss://b.example",
        "wss://a.example;script-src",
        "wss://a.example/\">",
        "wss://a.example:port",
        "wss://a.example:70000",
    ] {
        assert_has(&pack("refused", PAGE, &[("RELAYS", list)]).unwrap_err(), list);
    }
}

#[test]
fn what_looks_like_markup_or_a_comment_stays_in_a_script() {
    let script =
        "<script>say(`\n  // one\n  <!-- two -->\n  <b>\n<style>/* 3 */</style>`)</script>";
    assert_has(&spanish_page("script", &format!("{PAGE}{script}"), &[]), script);
}

#[test]
fn comments_and_instructions_go_and_styles_join() {
    let rest = "<!-- No <script> here. -->\n<link\n data-trunk rel=\"rust\">\n\
        <style>a{}</style>\n<style>b{}</style>";
    let page = spanish_page("styles", &format!("{PAGE}{rest}"), &[]);
    assert_has(&page, "<style>a{}b{}</style>");
    assert!(!page.contains("data-trunk") && !page.contains("No <script>"));
}

#[test]
fn a_tag_that_would_be_lost_stops_the_build() {
    assert_has(&pack("lost", &format!("{PAGE}<p>Hello</p>"), &[]).unwrap_err(), "<p>");
}

#[test]
fn live_reload_stays_as_trunk_wrote_it_and_no_policy_blocks_it() {
    let script = "<script>const address = '{{__TRUNK_ADDRESS__}}';</script>";
    let page = spanish_page("reload", &format!("{PAGE}{script}"), &[]);
    assert_has(&page, script);
    assert!(!page.contains("Content-Security-Policy"));
}

#[test]
fn the_live_module_is_kept_with_its_release_only_if_there_are_relays() {
    for (relays, is_kept) in [("wss://a.example", true), ("", false)] {
        let folder = pack("kept", PAGE, &[("RELAYS", relays)]).unwrap();
        let worker = fs::read_to_string(folder.join("sw.js")).unwrap();
        assert_eq!(worker.split("const ONCE_USED").next().unwrap().contains("\"live-"), is_kept);
    }
}

#[test]
fn a_games_page_has_its_own_board_words_picture_and_alternatives() {
    let site = pack("game", PAGE, &[("SITE_URL", "https://a.example/game")]).unwrap();
    let page = fs::read_to_string(site.join("zh/gomoku/index.html")).unwrap();
    for part in [
        "<title>五子棋：免费在线玩</title>",
        "content=\"15×15 棋盘上的五子棋",
        "content=\"https://a.example/game/gomoku-e3b0c44298fc.png\"",
        "hreflang=\"es\" href=\"https://a.example/game/es/gomoku/\"",
        "hreflang=\"x-default\" href=\"https://a.example/game/gomoku/\"",
        "load(\"../../app-",
        "cell-id-224",
        "做出双三",
        "href=\"../four-in-a-row/\"",
    ] {
        assert_has(&page, part);
    }
}

#[test]
fn with_an_address_there_is_a_sitemap_of_every_page() {
    let site = pack("sitemap", PAGE, &[("SITE_URL", "https://a.example/x&y")]).unwrap();
    let map = fs::read_to_string(site.join("sitemap.xml")).unwrap();
    let entries = map.split("<loc>https://a.example/x&amp;y/").skip(1);
    let folders = Vec::from_iter(entries.map(|entry| entry.split_once("</loc>").unwrap().0));
    assert_eq!(folders.len(), 8 * 9);
    assert!(folders.iter().all(|folder| site.join(folder).join("index.html").exists()));
    assert!(!pack("sitemap", PAGE, &[("SITE_URL", "")]).unwrap().join("sitemap.xml").exists());
}
