# The server with the site. Run `cargo xtask web` first, to write dist/. See docs/hosting.md.

FROM rust:1.95-bookworm AS build
WORKDIR /source
COPY . .
RUN test -f dist/index.html || { echo "run cargo xtask web first" >&2; exit 1; }
RUN cargo build --locked --release --package mancala-server

FROM debian:bookworm-slim
RUN useradd --system --uid 10001 mancala && install --directory --owner mancala /data
COPY --from=build /source/target/release/mancala-server /usr/local/bin/
COPY dist /site
USER mancala
VOLUME /data
EXPOSE 8080
ENTRYPOINT ["mancala-server", "--listen", "0.0.0.0:8080", "--data", "/data", "--site", "/site"]
