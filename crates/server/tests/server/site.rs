//! The site's files.

use std::fs;

use base64::{Engine, prelude::BASE64_STANDARD};
use sha2::{Digest, Sha256};
use tempfile::TempDir;

use crate::program::Server;

#[test]
fn files_come_compressed_and_only_those_named_by_their_contents_are_cached() {
    let folder = TempDir::new().unwrap();
    let site = folder.path().join("site");
    fs::create_dir_all(site.join("app-01")).unwrap();
    fs::create_dir_all(site.join("networks")).unwrap();
    // Each holds its own name. The server never looks inside.
    let (wasm, network) = ("app-01/game.wasm", "networks/oware-01.bin");
    for name in [
        "index.html",
        "sw.js",
        network,
        wasm,
        "app-01/game.wasm.br",
        "app-01/game.wasm.gz",
        "../out",
    ] {
        fs::write(site.join(name), name).unwrap();
    }
    let server = Server::with(&["--site", site.to_str().unwrap()]);

    let for_ever = "public, max-age=31536000, immutable";
    for (path, accepted, file, kind, encoding, caching) in [
        ("?game=sungka", "br", "index.html", "text/html", None, "no-cache"),
        ("sw.js", "br", "sw.js", "text/javascript", None, "no-cache"),
        (network, "br", network, "application/octet-stream", None, for_ever),
        (wasm, "identity", wasm, "application/wasm", None, for_ever),
        (
            wasm,
            "gzip, deflate, br",
            "app-01/game.wasm.br",
            "application/wasm",
            Some("br"),
            for_ever,
        ),
        (wasm, "gzip", "app-01/game.wasm.gz", "application/wasm", Some("gzip"), for_ever),
    ] {
        let answer = server.send("GET", path, &[("accept-encoding", accepted)], "");
        let header = |name: &str| answer.headers.get(name).map(|value| value.to_str().unwrap());
        assert_eq!((answer.status, &*answer.text), (200, file));
        assert_eq!(header("content-type"), Some(kind));
        assert_eq!(
            (header("content-encoding"), header("cache-control")),
            (encoding, Some(caching))
        );
        assert_eq!(header("vary"), Some("accept-encoding"));
    }
    let modified = server.get("").headers["last-modified"].clone();
    let again = server.send("GET", "", &[("if-modified-since", modified.to_str().unwrap())], "");
    assert_eq!(again.status, 304);
    for path in ["app-02/game.wasm", "app-01", "app-01/", "../out", "%2e%2e/out", "api/nothing"] {
        let answer = server.get(path);
        answer.refused(404, "not_found");
        assert!(answer.headers.get("cache-control").is_none_or(|value| value == "no-store"));
    }
    assert_eq!(server.get("api/health").headers["cache-control"], "no-store");
}

#[test]
fn the_page_runs_only_its_own_scripts_in_no_frame_and_names_no_referrer() {
    let (site, page) = (TempDir::new().unwrap(), include_str!("../../../../web/index.html"));
    fs::write(site.path().join("index.html"), page).unwrap();
    let headers = Server::with(&["--site", site.path().to_str().unwrap()]).get("").headers;
    assert_eq!(headers["referrer-policy"], "no-referrer");
    assert_eq!(headers["x-frame-options"], "DENY");

    let policy = Vec::from_iter(headers["content-security-policy"].to_str().unwrap().split("; "));
    assert!(policy.contains(&"frame-ancestors 'none'"));
    let is_a_handler = |before: &str| {
        before.split_whitespace().last().is_some_and(|it| it.starts_with("on") && it.ends_with('='))
    };
    let parts = Vec::from_iter(page.split('"'));
    let handlers = parts.windows(2).filter(|pair| is_a_handler(pair[0]));
    let hash =
        |pair: &[&str]| format!(" 'sha256-{}'", BASE64_STANDARD.encode(Sha256::digest(pair[1])));
    let hashes = String::from_iter(handlers.map(hash));
    assert_eq!(policy[0], format!("script-src 'self' 'wasm-unsafe-eval' 'unsafe-hashes'{hashes}"));
    let mut scripts = page.split("<script").skip(1);
    assert!(
        scripts.all(|it| it.split_once('>').unwrap().1.starts_with("</script>")),
        "one is inline"
    );
}

#[test]
fn without_a_site_it_says_so() {
    assert!(Server::new().get("").refused(404, "not_found").contains("no site"));
}

#[test]
fn a_page_on_another_host_may_call_the_api() {
    let answer = Server::new().send("OPTIONS", "api/matches/any/move", &[], "");
    assert_eq!(answer.status, 204);
    assert_eq!(answer.headers["access-control-allow-origin"], "*");
    assert_eq!(answer.headers["access-control-allow-headers"], "authorization, content-type");
}
