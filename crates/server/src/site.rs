//! The game's site, from a folder that `cargo xtask web` wrote.

use std::{
    env,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use axum::{
    Router,
    extract::Request,
    http::{HeaderValue, StatusCode, header},
    middleware::{Next, from_fn},
    response::{IntoResponse, Response},
};
use mancala_referee::live::Code;
use tower_http::services::ServeDir;

use crate::routes::Refusal;

/// Only the site's own files may run, and no other page may frame it. The hash is that of the
/// `onerror` in web/index.html, which must work when no script can be downloaded.
const POLICY: &str = "script-src 'self' 'wasm-unsafe-eval' 'unsafe-hashes' \
                      'sha256-4+MHUFp7EjOx8Zy50BPBpU++KLydnHNj3h5de7WRRO4='; \
                      object-src 'none'; base-uri 'none'; frame-ancestors 'none'";

/// Looks where a release's site is unpacked, and where a checkout builds its own.
pub fn find() -> Result<PathBuf> {
    let beside_the_program = env::current_exe().map(|it| it.with_file_name("mancala-site"));
    let mut places =
        beside_the_program.into_iter().chain(["mancala-site", "dist"].map(PathBuf::from));
    places.find(|folder| folder.join("index.html").is_file()).context(
        "--classroom: there is no site. Unpack mancala-site.tar.gz beside this program, or give --site DIR",
    )
}

/// Answers every address that the API does not.
pub fn routes(folder: Option<&Path>) -> Result<Router> {
    let Some(folder) = folder else {
        let cause = "this server has no site: paste the invitation into the desktop game";
        return Ok(
            Router::new().fallback(move || async move { Refusal(Code::NotFound.because(cause)) })
        );
    };
    ensure!(folder.join("index.html").is_file(), "--site: {} has no index.html", folder.display());
    // A redirect would name a path that is wrong behind a proxy.
    let files = ServeDir::new(folder).redirect_to_trailing_slash(false);
    let files = files.precompressed_br().precompressed_gzip();
    Ok(Router::new().fallback_service(files).layer(from_fn(add_headers)))
}

async fn add_headers(request: Request, next: Next) -> Response {
    // These are named after their contents.
    let never_changes =
        ["/app-", "/networks/"].iter().any(|it| request.uri().path().starts_with(it));
    let mut response = next.run(request).await;
    let caching = match response.status() {
        StatusCode::NOT_FOUND => {
            return Refusal(Code::NotFound.because("there is no such file")).into_response();
        }
        StatusCode::OK | StatusCode::PARTIAL_CONTENT | StatusCode::NOT_MODIFIED
            if never_changes =>
        {
            "public, max-age=31536000, immutable"
        }
        _ => "no-cache",
    };
    response.headers_mut().extend([
        (header::CACHE_CONTROL, HeaderValue::from_static(caching)),
        (header::VARY, HeaderValue::from_static("accept-encoding")),
        (header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff")),
        (header::CONTENT_SECURITY_POLICY, HeaderValue::from_static(POLICY)),
        (header::X_FRAME_OPTIONS, HeaderValue::from_static("DENY")),
        (header::REFERRER_POLICY, HeaderValue::from_static("no-referrer")),
    ]);
    response
}
