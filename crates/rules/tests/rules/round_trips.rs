//! Saves, records and links give back what went in, under any rules and whatever the text.

use mancala_rules::{Match, Record, Side};

use crate::random::{Random, for_seeds};

const MATCHES: u64 = 800;

/// Moves from where `game` stands, with comments and nested variations.
fn annotated_moves(random: &mut Random, game: &mut Match, depth: usize) -> String {
    let mut text = String::new();
    for _ in 0..random.up_to(6) {
        let before = game.clone();
        random.play_on(game, 1);
        let Some(pit) = game.moves().get(before.moves().len()) else { break };
        text.push(pit.letter());
        while depth > 0 && random.up_to(2) == 0 {
            let (intro, comment) = (random.text().replace('}', ""), random.text().replace('}', ""));
            let moves = annotated_moves(random, &mut before.clone(), depth - 1);
            text += &format!("({{{intro}}}{moves}{{{comment}}})");
        }
    }
    text
}

pub fn assert_round_trips(record: &Record) {
    assert_eq!(Record::parse(&record.to_string()).as_ref(), Ok(record), "{record}");
    assert_eq!(Record::parse(&record.to_string().replace('\n', "\r\n")).as_ref(), Ok(record));
    assert_eq!(Record::from_save(&record.to_string()).as_ref(), Ok(record));
    let link = record.to_link("https://example.org/");
    assert_eq!(Record::from_link(&link).as_ref(), Ok(record));
    assert!(Record::is_link(&link) && !Record::is_link(&record.to_string()));
}

#[test]
fn a_match_survives_ron() {
    for_seeds(MATCHES, |random| {
        let game = random.any_match();
        assert_eq!(ron::from_str::<Match>(&ron::to_string(&game).unwrap()), Ok(game));
    });
}

#[test]
fn names_tags_and_comments_survive() {
    for_seeds(MATCHES, |random| {
        let mut record = Record::new(random.any_match());
        let (name, comment) = (random.text(), random.text());
        let after = random.up_to(record.game().moves().len());
        record.set_name(Side::North, &name);
        record.set_tag(&random.text(), &random.text());
        record.set_comment(0, &random.text());
        record.set_comment(after, &comment);
        assert_eq!(record.name(Side::North).unwrap_or_default(), name);
        assert_eq!(record.comment(after).unwrap_or_default(), comment);
        assert_round_trips(&record);
    });
}

#[test]
fn variations_survive_and_leave_the_match_alone() {
    for_seeds(MATCHES, |random| {
        let mut game = random.start();
        let tags = match Record::new(game.clone()) {
            // PGN's tags do not name the game, and letters do not show it.
            record if record.extension() == "pgn" => {
                let name = &game.rules().name;
                let play_out = record.tag("PlayOut").unwrap_or("no");
                format!("[Variant \"{name}\"] [PlayOut \"{play_out}\"]")
            }
            record => record.to_string(),
        };
        let moves = annotated_moves(random, &mut game, 3);
        let record = Record::parse(&(tags + &moves)).unwrap();
        assert_eq!(record.game(), &game);
        assert_round_trips(&record);
    });
}
