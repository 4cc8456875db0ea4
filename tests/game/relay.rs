//! What can stand between the game and its server, on a port of its own.

use std::{
    io::{self, Read, Write},
    net::{Shutdown, TcpListener, TcpStream},
    sync::Arc,
    thread,
};

use rustls::{
    ServerConfig, ServerConnection, StreamOwned,
    pki_types::{CertificateDer, PrivateKeyDer, pem::PemObject},
};

use crate::server::Server;

/// Signed by itself, for 127.0.0.1 alone.
pub const CERTIFICATE: &str = "tests/data/tls/certificate.pem";
const KEY: &str = "tests/data/tls/key.pem";

/// Gives `serve` each caller and a connection to the server. Returns the host and port to call.
fn relay(
    server: &Server,
    serve: impl Fn(TcpStream, TcpStream) -> io::Result<()> + Clone + Send + 'static,
) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let (own, behind) = (listener.local_addr().unwrap(), server.address().to_owned());
    thread::spawn(move || {
        for caller in listener.incoming().flatten() {
            let (serve, behind) = (serve.clone(), behind.clone());
            thread::spawn(move || serve(caller, TcpStream::connect(behind)?));
        }
    });
    own.to_string()
}

fn read_head(from: &mut impl Read) -> io::Result<String> {
    let mut head = String::new();
    while !head.ends_with("\r\n\r\n") {
        let mut byte = [0];
        from.read_exact(&mut byte)?;
        head.push(byte[0].into());
    }
    Ok(head)
}

/// Passes a request's head on, asking the server to hang up once it has answered.
fn pass_head(caller: &mut impl Read, server: &mut TcpStream) -> io::Result<String> {
    let head = read_head(caller)?.replacen("\r\n", "\r\nConnection: close\r\n", 1);
    server.write_all(head.as_bytes()).map(|()| head)
}

fn pass_the_rest(caller: &TcpStream, server: &TcpStream) -> io::Result<()> {
    let (mut caller, mut server) = (caller.try_clone()?, server.try_clone()?);
    thread::spawn(move || {
        _ = io::copy(&mut caller, &mut server);
        server.shutdown(Shutdown::Both)
    });
    Ok(())
}

/// Holds each answer's body until it is whole, and its head too unless told otherwise.
pub fn buffering(server: &Server, passes_the_head: bool) -> String {
    relay(server, move |mut caller, mut server| {
        pass_head(&mut caller, &mut server)?;
        pass_the_rest(&caller, &server)?;
        if passes_the_head {
            caller.write_all(read_head(&mut server)?.as_bytes())?;
        }
        let mut answer = Vec::new();
        server.read_to_end(&mut answer)?;
        caller.write_all(&answer)
    })
}

/// A proxy that leads to the server whatever host it is asked for, or else wants a password.
pub fn tunnel(server: &Server, is_open: bool) -> String {
    relay(server, move |mut caller, mut server| {
        read_head(&mut caller)?;
        if !is_open {
            return caller.write_all(b"HTTP/1.1 407 Proxy Authentication Required\r\n\r\n");
        }
        caller.write_all(b"HTTP/1.1 200 OK\r\n\r\n")?;
        pass_the_rest(&caller, &server)?;
        io::copy(&mut server, &mut caller).map(drop)
    })
}

/// HTTPS with [`CERTIFICATE`], for requests that have no body.
#[expect(deprecated, reason = "the game is built with ring alone")]
pub fn https(server: &Server) -> String {
    let provider = Arc::new(rustls::crypto::ring::default_provider());
    let config =
        ServerConfig::builder_with_provider(provider).with_safe_default_protocol_versions();
    let chain = vec![CertificateDer::from_pem_file(CERTIFICATE).unwrap()];
    let key = PrivateKeyDer::from_pem_file(KEY).unwrap();
    let config = config.unwrap().with_no_client_auth().with_single_cert(chain, key);
    let config = Arc::new(config.unwrap());
    relay(server, move |caller, mut server| {
        let mut caller = StreamOwned::new(ServerConnection::new(config.clone()).unwrap(), caller);
        pass_head(&mut caller, &mut server)?;
        io::copy(&mut server, &mut caller).map(drop)
    })
}
