//! A plain file host for trying the site on this machine.

use std::{fs, path::Path};

use anyhow::{Result, anyhow};
use tiny_http::{Header, Response, Server};

const ADDRESS: &str = "localhost:8080";

pub fn serve(folder: &Path) -> Result<()> {
    let server =
        Server::http(ADDRESS).map_err(|cause| anyhow!("cannot listen on {ADDRESS}: {cause}"))?;
    println!("Serving the site at http://{ADDRESS}/. Ctrl+C stops it.");
    for request in server.incoming_requests() {
        let name = request.url().split('?').next().unwrap_or_default().trim_start_matches('/');
        let name = if name.is_empty() { "index.html" } else { name };
        let inside = !name.contains("..") && !name.contains([':', '\\']);
        let response = match inside.then(|| fs::read(folder.join(name))) {
            Some(Ok(bytes)) => {
                let kind = mime_guess::from_path(name).first_or_octet_stream();
                let kind =
                    Header::from_bytes("Content-Type", kind.as_ref()).expect("types are ASCII");
                Response::from_data(bytes).with_header(kind)
            }
            _ => Response::from_string("Not found").with_status_code(404),
        };
        // A browser may hang up at any time.
        _ = request.respond(response);
    }
    Ok(())
}
