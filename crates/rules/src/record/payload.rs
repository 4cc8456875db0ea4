//! A record as the few bytes that a link carries. docs/formats.md has the layout.

use super::{
    Fault, Record,
    line::{Line, Placed, Token},
    outcome::UNFINISHED,
    setup,
    tags::{self, FEN, INTRO, RESULT, Tags, USUAL},
};
use crate::{MAX_PITS, Side};

/// Tag codes below this are places in [`USUAL`]. After this one comes the tag's name.
const NAMED_TAG: u8 = 254;
const END_OF_TAGS: u8 = 255;

// A token is half a byte. The codes below `OPEN` are pits.
const OPEN: u8 = 9;
const CLOSE: u8 = 10;
const COMMENT: u8 = 11;
const PADDING: u8 = 15;
const _: () = assert!(MAX_PITS <= OPEN as usize);

/// In a length, the bit that says that seven more bits follow.
const MORE: u8 = 0x80;
/// Four bytes of length cover any link.
const MAX_LENGTH_BYTES: u32 = 4;

pub(super) fn write(record: &Record) -> Vec<u8> {
    let start = record.game.start();
    let mut bytes = vec![start.to_move().index() as u8];
    let is_opening = *start == record.game.rules().opening(start.to_move());
    let mut tags = record.tags.clone();
    // Any other result follows from the moves.
    if record.game.position().is_over() || record.tag(RESULT) == Some(UNFINISHED) {
        tags.remove(RESULT);
    }
    tags.remove(FEN);
    if !is_opening {
        tags.set(FEN, &start.to_string());
    }
    for (name, value) in tags.iter() {
        let place = tags::usual_place(name);
        bytes.push(place.map_or(NAMED_TAG, |place| place as u8));
        if place.is_none() {
            put_chunk(&mut bytes, name.as_bytes());
        }
        put_chunk(&mut bytes, value.as_bytes());
    }
    bytes.push(END_OF_TAGS);

    let mut comments = Vec::new();
    let code = |token| match token {
        Token::Move(pit) => pit.index(),
        Token::MoveAt(index) => index,
        Token::Pair(pair) => pair.index(),
        Token::Open => OPEN,
        Token::Close => CLOSE,
        Token::Comment(text) => {
            put_chunk(&mut comments, text.as_bytes());
            COMMENT
        }
    };
    let codes: Vec<_> = record.main_line.tokens().into_iter().map(code).collect();
    let pack = |pair: &[u8]| pair[0] << 4 | pair.get(1).unwrap_or(&PADDING);
    put_chunk(&mut bytes, &codes.chunks(2).map(pack).collect::<Vec<_>>());
    bytes.extend(comments);
    bytes
}

pub(super) fn read(body: &[u8]) -> Result<Record, Fault> {
    let (first, tags, tokens) = Bytes(body).contents().ok_or(Fault::LinkDamaged)?;
    let in_link = |cause: Fault| Fault::InLink(cause.into());
    let rules = setup::rules(&tags).map_err(in_link)?;
    let mut game = setup::start(&tags, rules, first).map_err(in_link)?;
    let main_line = Line::play_whole(tokens, &mut game).map_err(in_link)?;
    Ok(Record::assemble(game, tags, main_line))
}

/// Adds `chunk` after its length.
pub(super) fn put_chunk(bytes: &mut Vec<u8>, chunk: &[u8]) {
    let mut length = chunk.len();
    while length >= usize::from(MORE) {
        bytes.push(length as u8 | MORE);
        length >>= 7;
    }
    bytes.push(length as u8);
    bytes.extend(chunk);
}

/// The bytes that are still to be read.
pub(super) struct Bytes<'a>(pub &'a [u8]);

impl<'a> Bytes<'a> {
    fn byte(&mut self) -> Option<u8> {
        self.0.split_off_first().copied()
    }

    /// What [`put_chunk`] wrote.
    pub fn chunk(&mut self) -> Option<&'a [u8]> {
        let mut length = 0;
        for place in 0..MAX_LENGTH_BYTES {
            let byte = self.byte()?;
            length |= usize::from(byte & !MORE) << (7 * place);
            if byte & MORE == 0 {
                return self.0.split_off(..length);
            }
        }
        None
    }

    fn text(&mut self) -> Option<&'a str> {
        str::from_utf8(self.chunk()?).ok()
    }

    fn contents(mut self) -> Option<(Side, Tags, Vec<Placed>)> {
        let first = *Side::BOTH.get(usize::from(self.byte()?))?;
        let (tags, tokens) = (self.tags()?, self.tokens()?);
        (self.0.is_empty() && tags.get(INTRO).is_none()).then_some((first, tags, tokens))
    }

    fn tags(&mut self) -> Option<Tags> {
        let mut tags = Tags::default();
        loop {
            let name = match self.byte()? {
                END_OF_TAGS => return Some(tags),
                NAMED_TAG => self.text()?,
                place => USUAL.get(usize::from(place))?,
            };
            tags.set(name, self.text()?);
        }
    }

    fn tokens(&mut self) -> Option<Vec<Placed>> {
        let codes = self.chunk()?.iter().flat_map(|pair| [pair >> 4, pair & 0xf]);
        let token = |code| match code {
            OPEN => Some(Token::Open),
            CLOSE => Some(Token::Close),
            COMMENT => Some(Token::Comment(self.text()?.into())),
            index => (usize::from(index) < MAX_PITS).then_some(Token::MoveAt(index)),
        };
        // A link has no lines, so every token is on the first.
        codes.filter(|&code| code != PADDING).map(token).map(|token| Some((1, token?))).collect()
    }
}
