//! HTTP and time for the live client, on either platform.

use std::time::Duration;

use mancala_referee::live::client::{Call, Network, Unreachable};

use super::this::{self, Response};

#[derive(Clone, Copy)]
pub struct Http;

impl Network for Http {
    type Body = Response;

    async fn fetch(&self, call: Call) -> Result<(u16, Response), Unreachable> {
        this::fetch(call).await
    }

    async fn read(&self, body: &mut Response) -> Option<Vec<u8>> {
        body.read().await
    }

    async fn sleep(&self, duration: Duration) {
        this::sleep(duration).await;
    }

    fn now(&self) -> u64 {
        this::unix_millis()
    }

    fn random(&self) -> u32 {
        rand::random()
    }

    /// A page may have been kept from before the server was upgraded.
    fn update_program(&self) {
        this::take_update();
    }
}
