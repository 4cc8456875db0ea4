//! Conversations with `uci`, as Aualé holds them.

use std::{
    io::{BufRead, BufReader, Lines, Write},
    process::{Child, ChildStdout, Stdio},
    time::Instant,
};

use crate::cli;

struct Client {
    engine: Child,
    lines: Lines<BufReader<ChildStdout>>,
}

impl Client {
    fn start(flags: &str) -> Self {
        let mut command = cli(&format!("uci --random-seed 1 {flags}"));
        let mut engine = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let lines = BufReader::new(engine.stdout.take().unwrap()).lines();
        Self { engine, lines }
    }

    /// Sends commands, and returns the lines up to the first that starts with `last`.
    fn ask(&mut self, commands: &str, last: &str) -> Vec<String> {
        writeln!(self.engine.stdin.as_mut().unwrap(), "{commands}").unwrap();
        let mut heard = Vec::new();
        while !heard.last().is_some_and(|line: &String| line.starts_with(last)) {
            heard.push(self.lines.next().unwrap().unwrap());
        }
        assert!(!heard.contains(&String::new()));
        heard
    }

    /// Sends commands and ends the input. Returns all that is left of the output.
    fn end(mut self, commands: &str) -> Vec<String> {
        // In one write, as the engine may quit before a second.
        self.engine.stdin.take().unwrap().write_all(format!("{commands}\n").as_bytes()).unwrap();
        let rest = self.lines.map(Result::unwrap).collect();
        assert!(self.engine.wait().unwrap().success());
        rest
    }
}

fn best_moves(lines: &[String]) -> Vec<&str> {
    lines.iter().filter_map(|line| line.strip_prefix("bestmove ")).collect()
}

#[test]
fn it_greets_searches_and_quits() {
    let mut client = Client::start("--game oware");
    assert!(client.ask("uci", "uciok")[0].ends_with("(Oware)"));
    assert_eq!(
        client.ask("setoption name OwnBook value true\nucinewgame\nisready", "r"),
        ["readyok"]
    );

    let heard = client.ask("position startpos moves FcD\ngo depth 6 movetime 60000", "bestmove");
    let [.., info, best] = &heard[..] else { panic!("{heard:?}") };
    assert!(info.starts_with("info depth 6 score cp "), "{info}");
    let line = info.split_once(" pv ").unwrap().1;
    assert_eq!(best, &format!("bestmove {} ponder {}", &line[..1], &line[1..2]));
    assert!(
        cli(&format!("replay --game oware --moves FcD{line}")).output().unwrap().status.success()
    );
    assert!(client.end("quit\nisready").is_empty());
}

#[test]
fn a_score_is_the_movers_margin_in_hundredths_of_a_seed() {
    let heard = Client::start("").end("position fen 0-1-1-4-1-0-1-1-2-2-2-0-10-11-N\ngo depth 99");
    assert!(heard[heard.len() - 2].contains(" score cp 800 "), "{heard:?}");
    assert!(best_moves(&heard)[0].starts_with('e'));
}

#[test]
fn a_held_search_gives_one_move_and_only_when_it_is_stopped() {
    // The first is never done, and the second is done at once.
    for position in ["startpos", "fen 0-0-0-0-0-1-1-0-0-0-0-0-0-0-S"] {
        for go in ["go ponder", "go infinite"] {
            let mut client = Client::start("");
            let waiting = client.ask(&format!("position {position}\n{go}\nisready"), "readyok");
            assert!(best_moves(&waiting).is_empty());
            assert_ne!(best_moves(&client.ask("stop", "bestmove")), ["0000"]);
            assert!(client.end("stop").is_empty());
        }
    }
}

#[test]
fn the_time_ends_a_search_and_counts_from_a_ponder_hit() {
    let mut client = Client::start("--game oware");
    assert_eq!(best_moves(&client.ask("go movetime 0", "bestmove")).len(), 1);
    assert!(best_moves(&client.ask("go ponder movetime 0\nisready", "readyok")).is_empty());
    assert_eq!(best_moves(&client.ask("ponderhit", "bestmove")).len(), 1);
    assert_eq!(best_moves(&client.end("go infinite")).len(), 1);
}

#[test]
fn a_finished_match_or_a_bad_position_has_no_move() {
    let over = "position fen 0-0-0-0-0-1-1-0-0-0-0-0-0-0-S moves F";
    assert_eq!(Client::start("").end(&format!("{over}\ngo depth 1")), ["bestmove 0000"]);

    let heard = Client::start("").end("position startpos moves C C\ngo depth 1\nhello\ngo depth x");
    let causes =
        ["move 2 (C) is illegal", "bestmove 0000", "\"hello\"", "`depth`", "bestmove 0000"];
    assert_eq!(heard.len(), causes.len());
    assert!(heard.iter().zip(causes).all(|(line, cause)| line.contains(cause)), "{heard:?}");
}

#[test]
fn it_listens_while_a_second_search_waits_for_the_first() {
    let endless = "go depth 60\ngo depth 60\nisready";
    let mut client = Client::start("--game oware");
    assert!(best_moves(&client.ask(endless, "readyok")).is_empty());
    assert_eq!(best_moves(&client.ask("stop\nisready", "readyok")).len(), 2);
    client.ask(endless, "readyok");
    assert_eq!(best_moves(&client.end("quit")).len(), 2);
}

#[test]
fn searches_sent_at_once_each_reach_their_limit_in_order() {
    let script = "go depth 7\nposition startpos moves A\ngo depth 6\nposition junk\ngo";
    let heard = Client::start("--game oware").end(script);
    let [south, north, "0000"] = best_moves(&heard)[..] else { panic!("{heard:?}") };
    assert!(south.starts_with(char::is_uppercase) && north.starts_with(char::is_lowercase));
    for (depth, side) in [("info depth 7 ", south), ("info depth 6 ", north)] {
        let line = format!(" pv {}", &side[..1]);
        assert!(heard.iter().any(|it| it.starts_with(depth) && it.contains(&line)), "{heard:?}");
    }
}

#[test]
fn no_part_of_an_over_long_line_is_obeyed() {
    let line =
        format!("position startpos{}quit", " ".repeat((1 << 20) - "position startpos".len()));
    assert_eq!(
        Client::start("").end(&format!("{line} isready\ngo depth 1\nisready")),
        ["info string error: the line is longer than 1 MiB", "bestmove 0000", "readyok"]
    );
}

#[test]
fn junk_is_not_echoed_whole() {
    let junk = "x".repeat(5_000);
    for command in ["", "go depth", "position startpos", "position fen"] {
        let heard = Client::start("").end(&format!("{command} {junk}"));
        assert!(heard[0].starts_with("info string error: ") && heard[0].len() < 200, "{heard:?}");
    }
}

#[test]
fn it_plays_a_tuzdik_and_a_start_together() {
    let best = |flags, position| {
        let heard = Client::start(flags).end(&format!("position {position}\ngo depth 2"));
        best_moves(&heard)[0][..1].to_owned()
    };
    assert_eq!(best("--game toguz", "fen 1-0-0-0-0-0-0-0-3-9-2-9-9-9-9-9-9-9-40-50-S"), "I");
    let replies =
        ["startpos moves A", "startpos moves G"].map(|it| best("--game sungka --together", it));
    assert!(replies[0] == replies[1] && ("a"..="g").contains(&replies[0].as_str()), "{replies:?}");
}

/// The nodes of each search, from its last `info` line.
fn nodes(lines: &[String]) -> Vec<u64> {
    let last_words = lines.windows(2).filter(|pair| pair[1].starts_with("bestmove"));
    let number = |line: &str| line.split(" nodes ").nth(1)?.split(' ').next()?.parse().ok();
    last_words.map(|pair| number(&pair[0]).unwrap()).collect()
}

#[test]
fn the_table_lasts_until_a_new_game_or_a_new_size() {
    let script = "go depth 24\ngo depth 24\nucinewgame\ngo depth 24\n\
                  setoption name Hash value 16\ngo depth 24\n\
                  setoption name hash value 17\ngo depth 24";
    let heard = Client::start("--game kalah").end(script);
    let [first, again, new_game, same_size, new_size] = nodes(&heard)[..] else { panic!() };
    assert!(again < first / 3 && new_size > first / 2, "{heard:?}");
    assert_eq!([new_game, same_size], [first, again]);
}

#[test]
fn pondering_on_the_opponents_turn_shortens_the_search_after_its_best_reply() {
    let mut client = Client::start("--game oware");
    client.ask("position startpos moves Fc\ngo ponder depth 22", "info depth 22 ");
    let reply = best_moves(&client.ask("stop", "bestmove"))[0][..1].to_owned();
    let go = format!("position startpos moves Fc{reply}\ngo depth 18");
    let heard = client.end(&format!("{go}\nucinewgame\n{go}"));
    assert!(matches!(nodes(&heard)[..], [warm, cold] if warm < cold / 3), "{heard:?}");
}

#[test]
fn options_are_declared_and_checked() {
    let mut client = Client::start("--game oware");
    let greeting = client.ask("uci", "uciok");
    assert!(greeting.contains(&"option name Threads type spin default 1 min 1 max 256".into()));
    assert!(greeting.iter().any(|line| line.starts_with("option name Hash type spin ")));
    for (option, value) in [("Threads", "0"), ("Hash", "lots"), ("Hash", "99999"), ("Hash", "")] {
        let error = client.ask(&format!("setoption name {option} value {value}"), "info string");
        assert!(error[0].contains(option) && error[0].contains(&format!("{value:?}")), "{error:?}");
    }
    let heard = client.end("setoption name Threads value 3\ngo depth 9\ngo infinite");
    assert!(heard.iter().any(|line| line.starts_with("info depth 9 ")), "{heard:?}");
    assert_eq!(best_moves(&heard).len(), 2);
}

#[test]
fn a_faulty_go_is_reported_and_still_answered() {
    let too_long = format!("go {}", "x".repeat(1 << 20));
    for (go, cause) in [
        ("go movetime soon", "`movetime`"),
        ("go nodes depth 2", "`nodes`"),
        ("go wtime 1e3 depth 2", "`wtime`"),
        ("go searchmoves a depth 2", "\"a\" is no legal move"),
        (&too_long, "longer than"),
    ] {
        let heard = Client::start("").end(go);
        assert!(
            heard[0].starts_with("info string error: ") && heard[0].contains(cause),
            "{heard:?}"
        );
        assert!(matches!(best_moves(&heard)[..], [best] if best != "0000"), "{heard:?}");
        assert!(!go.ends_with("depth 2") || heard[heard.len() - 2].starts_with("info depth 2 "));
    }
}

/// The milliseconds from `go` to `bestmove`. A slow machine only makes them more.
fn time_taken(position: &str, go: &str) -> u128 {
    let (mut client, began) = (Client::start("--game oware"), Instant::now());
    client.ask(&format!("position {position}\n{go}"), "bestmove");
    began.elapsed().as_millis()
}

#[test]
fn it_spends_the_time_of_the_side_to_move() {
    // Only a clock can end these searches, and the other side's would take days to.
    const DAYS: &str = "9000000000";
    for (position, own, other) in [("startpos", 'w', 'b'), ("startpos moves A", 'b', 'w')] {
        for left in ["-20", "0", "300"] {
            let theirs = format!("{other}time {DAYS} {other}inc {DAYS}");
            time_taken(position, &format!("go depth 99 {theirs} {own}time {left} {own}inc {DAYS}"));
        }
    }
    time_taken("startpos", &format!("go wtime {DAYS} btime {DAYS} movetime 1"));
    assert!(time_taken("startpos", "go wtime 2450 btime 0 movestogo 2") >= 1_200);
    assert!(time_taken("startpos", "go wtime 3050 btime 0 winc 1600") >= 1_300);
}

#[test]
fn searchmoves_names_the_moves_to_choose_among() {
    let best = |flags, go: &str| best_moves(&Client::start(flags).end(go))[0][..1].to_owned();
    assert_eq!(best("", "go depth 8"), "C");
    for moves in ["A B", "AB", "A B Z"] {
        assert!("AB".contains(&best("", &format!("go searchmoves {moves} depth 8"))));
    }
    assert_eq!(best("--game sungka --together", "go nodes 2000 searchmoves E"), "E");

    // One move is searched as deeply as any, and a search that is stopped before it begins obeys.
    let mut client = Client::start("--game oware");
    assert!(nodes(&client.ask("go searchmoves D nodes 300000", "bestmove"))[0] > 100_000);
    let heard = client.end("go depth 99 searchmoves A\ngo searchmoves B\nstop");
    assert!(matches!(best_moves(&heard)[..], [a, b] if a.starts_with('A') && b.starts_with('B')));
}

#[cfg(target_os = "linux")]
#[test]
fn it_runs_no_more_threads_than_the_machine_does() {
    let mut client = Client::start("--game oware");
    client.ask("setoption name Threads value 256\ngo infinite", "info depth 2 ");
    let threads = std::fs::read_dir(format!("/proc/{}/task", client.engine.id())).unwrap().count();
    assert_eq!(best_moves(&client.end("stop")).len(), 1);
    // One reads the commands, and one obeys them.
    assert!(threads <= std::thread::available_parallelism().unwrap().get() + 2, "{threads}");
}

#[test]
fn multipv_numbers_the_best_lines_of_each_depth() {
    let heard = Client::start("--game oware").end("setoption name MultiPV value 3\ngo depth 6");
    let [.., first, second, third, best] = &heard[..] else { panic!("{heard:?}") };
    let score = |rank: usize, line: &str| -> i32 {
        let rest = line.strip_prefix(&format!("info depth 6 multipv {rank} score cp ")).unwrap();
        rest.split(' ').next().unwrap().parse().unwrap()
    };
    assert!(score(1, first) >= score(2, second) && score(2, second) >= score(3, third));
    assert!(first.contains(&format!(" pv {}", &best["bestmove ".len()..][..1])), "{heard:?}");
    assert_eq!(heard.len(), 6 * 3 + 1);
}
