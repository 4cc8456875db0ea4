//! Reading the OGN text of one game.

use super::{
    Fault, Record, RecordError,
    line::{IfIllegal, Line, Token},
    moves,
    reader::Reader,
    setup,
    tags::{INTRO, Tags},
};
use crate::Side;

pub(super) fn record(mut reader: Reader<'_>, max_moves: usize) -> Result<Record, RecordError> {
    let first_line = reader.line;
    let mut tags = Tags::default();
    let mut tag_lines = Vec::new();
    while reader.skip_space().starts_with('[') {
        let line = reader.line;
        let (name, value) = reader.tag().ok_or(Fault::MalformedTag.at(line))?;
        tags.set(name, &value);
        tag_lines.push((name, line));
    }
    let words = moves::words(reader)?;
    if tag_lines.is_empty() && moves::say_nothing(&words) {
        return Err(Fault::Empty.at(first_line));
    }
    let intro = tags.remove(INTRO).map(|intro| (first_line, Token::Comment(intro)));
    let tokens: Vec<_> = intro.into_iter().chain(moves::tokens(words)?).collect();

    let on_its_line = |fault: Fault| {
        let at_fault = tag_lines.iter().rfind(|(tag, _)| {
            matches!(fault, Fault::BadTag { name, .. } if name.eq_ignore_ascii_case(tag))
        });
        fault.at(at_fault.map_or(first_line, |&(_, line)| line))
    };
    let play = |rules, in_variations| {
        let mut game = setup::start(&tags, rules, Side::South).map_err(on_its_line)?;
        Line::play(tokens.clone(), &mut game, max_moves, in_variations)
            .map(|main_line| (game, main_line))
    };
    let rules = setup::rules(&tags).map_err(on_its_line)?;
    let played_out = setup::played_out(&tags, &rules);
    // Play out only puts off the end, so any other fault is found again just as it was.
    let read = |in_variations| {
        play(rules.clone(), in_variations).or_else(|error| {
            played_out.clone().map_or(Err(error), |rules| play(rules, in_variations))
        })
    };
    // A variation is cut only as a last resort, since under Play out it may be legal.
    let (game, main_line) = read(IfIllegal::Refuse).or_else(|_| read(IfIllegal::Cut))?;
    Ok(Record::assemble(game, tags, main_line))
}
