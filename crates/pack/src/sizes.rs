//! The download budget.

use anyhow::{Result, ensure};

use crate::{Files, networks, site::is_seldom_fetched, wording::LANGUAGE_FILE};

/// In bytes, with brotli. It counts what a first visit fetches after its first frame too.
const SITE_BUDGET: usize = 4_500_000;
const WORKER_BUDGET: usize = 300_000;
/// For each one. They are no part of a first visit, and come when a search needs them.
const NETWORK_BUDGET: usize = 500_000;
const WORKER_FILES: [&str; 3] = ["/worker.js", "/engine.js", "/engine_bg.wasm"];

/// `with_brotli` has the size of each file, in the site's order.
pub fn check(site: &Files, with_brotli: &[usize]) -> Result<()> {
    let mut packed = Vec::new();
    println!("{:>10} {:>10}", "bytes", "brotli");
    for ((name, bytes), &size) in site.iter().zip(with_brotli) {
        println!("{:>10} {size:>10}  {name}", bytes.len());
        packed.push((name.as_str(), size));
    }
    judge(&packed)
}

fn judge(packed: &[(&str, usize)]) -> Result<()> {
    let of_worker = |name: &str| WORKER_FILES.iter().any(|file| name.ends_with(file));
    let fetched = packed.iter().filter(|(name, _)| !is_seldom_fetched(name));
    let (networks, first): (Vec<&(&str, usize)>, Vec<_>) =
        fetched.partition(|(name, _)| name.starts_with(networks::FOLDER));
    let largest_network = networks.iter().map(|(_, size)| *size).max().unwrap_or(0);
    let (languages, shared): (Vec<&(&str, usize)>, Vec<_>) =
        first.into_iter().partition(|(name, _)| name.contains(LANGUAGE_FILE));
    let largest_language = languages.iter().map(|(_, size)| *size).max().unwrap_or(0);
    let site = shared.iter().map(|(_, size)| size).sum::<usize>() + largest_language;
    let worker: usize =
        packed.iter().filter(|(name, _)| of_worker(name)).map(|(_, size)| size).sum();
    let all_networks: usize = networks.iter().map(|(_, size)| size).sum();
    println!(
        "All networks, which an installed game fetches, are {all_networks} bytes with brotli."
    );
    for (what, size, budget) in [
        ("site in one language", site, SITE_BUDGET),
        ("worker", worker, WORKER_BUDGET),
        ("largest network", largest_network, NETWORK_BUDGET),
    ] {
        println!("The {what} is {size} bytes with brotli, of {budget} allowed.");
        ensure!(size <= budget, "the {what} is over its budget by {} bytes", size - budget);
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::judge;

    #[test]
    fn only_the_largest_language_counts() {
        let site =
            |size| [("a", 4_400_000), ("language-es.json", 90_000), ("language-ru.json", size)];
        assert!(judge(&site(100_000)).is_ok() && judge(&site(100_001)).is_err());
    }

    #[test]
    fn networks_are_no_part_of_the_first_download_and_each_has_a_budget() {
        let site = |size| [("a", 4_500_000), ("networks/a.bin", 500_000), ("networks/b.bin", size)];
        assert!(judge(&site(500_000)).is_ok());
        assert!(judge(&site(500_001)).unwrap_err().to_string().contains("network"));
    }

    #[test]
    fn a_byte_over_either_budget_fails() {
        let site = |game, engine| [("app/game_bg.wasm", game), ("app/engine_bg.wasm", engine)];
        assert!(judge(&site(4_200_000, 300_000)).is_ok());
        assert!(judge(&site(4_200_001, 300_000)).unwrap_err().to_string().contains("site"));
        assert!(judge(&site(1, 300_001)).unwrap_err().to_string().contains("worker"));
    }
}
