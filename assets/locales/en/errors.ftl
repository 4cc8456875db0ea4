### Why a record, a link, a position, a rules file or a parameter was refused.
###
### Each of these follows a colon, so it starts with a small letter and has no full stop.
### $cause is another of them, and $side and $other are `cause-south` or `cause-north`.
### The command line and the server print the English.

## Sides

cause-south = South
cause-north = North

## Moves
## $number counts moves from 1, $pit is a move as it is written, and $found is quoted input.
## $expected is a move such as 76(10).

cause-move-unreadable = move { $number }: { $cause }
cause-move-mismatch = move { $number } is written { $found }, but by the rules it is { $expected }
cause-move-illegal = move { $number } ({ $pit }) is illegal: { $cause }
cause-match-over = the match is over
cause-no-such-pit = a row has only { $count } pits
cause-out-of-turn = it is { $side }'s turn
cause-burnt = that hole is burnt
cause-empty = that pit is empty
cause-must-feed = the opponent has no seeds, and that move does not feed them
cause-tuzdik = that pit is the opponent's tuzdik

## Positions
## $field counts a position's fields from 1.

cause-field-count = it has { $found } fields, but this game's positions have { $expected }, as in { $example }
cause-field-not-seeds = field { $field } is { $found }, but must be a number of seeds
cause-field-not-side = field { $field } is { $found }, but must be S or N
cause-field-not-round = field { $field } is { $found }, but must be a round number, from 1
cause-too-many-seeds = it holds more than { $most } seeds
cause-all-burnt = the match is already over: all of { $side }'s holes are burnt
cause-two-tuzdiks = a row has more than one tuzdik
cause-tuzdik-in-last-pit = the last pit of a row cannot be a tuzdik
cause-tuzdiks-of-one-number = the two tuzdiks cannot have the same number
cause-two-hands = a position with two hands in play cannot be typed: give the moves instead
cause-together-needs-opening = starting together needs the opening position
cause-round-past-last = round { $round } is past the last round, { $last }
cause-game-already-over = the game is already over: { $cause }
cause-round-already-over = the round is already over: { $cause }
cause-repetition = the position has come up before

## Rules files
## Words between backticks are typed in the file, and so is $field. They stay as they are.

cause-on-line = line { $line }: { $cause }
cause-rules-too-large = the rules file is larger than 1 MiB
cause-rules-start = a rules file starts with `(` and a field, as in `(name: "Mine",`
cause-rules-trailing = text follows the closing `)`
cause-rules-no-colon = expected `:` after `{ $field }`
cause-rules-no-field = expected a field or the closing `)` after `{ $field }`
cause-rules-no-comma = expected `,` or the closing `)` after `{ $field }`, which is { $holds }
cause-rules-unknown-field = `{ $found }` is not a field: the fields are { $fields }
cause-rules-missing = `{ $field }` is missing
cause-rules-twice = `{ $field }` is given twice (line { $line })
cause-rules-wrong-choice = `{ $field }` must be { $holds }, not { $found } (line { $line })
cause-rules-wrong-value = `{ $field }` must be { $holds } (line { $line })
cause-rules-range = `{ $field }` must be from { $least } to { $most }, not { $found }
cause-rules-text-length = `{ $field }` must be one line of 1 to { $most } characters
cause-rules-seed-total = `{ $field }` puts { $total } seeds on the board, which holds 1 to { $most }
cause-rules-not-rising = `{ $field }` must rise, with no number twice
cause-rules-relay-without-store = `{ $field }` needs `sow_own_store`: a relay that banks no seed could sow for ever
cause-rules-relay-with-skip = `{ $field }` cannot go with `relay`, where a move has many starting pits
cause-rules-relay-with-twos = `{ $field }` cannot be `TwosAndThrees` with `relay`, which lifts those seeds instead
cause-rules-relay-with-feeding = `{ $field }` cannot go with `relay`, which can lift the seeds that it gave
cause-rules-nothing-banked = `{ $field }` cannot be `Never` without `sow_own_store`: no seed would reach a store
cause-rules-endless = `{ $field }` is needed without `sow_own_store`: the seeds could go round for ever
cause-rules-nothing-counted = `{ $field }` needs `repetition_ends`: without it nothing is counted
cause-rules-limit-without-store = `{ $field }` needs `sow_own_store`: without extra moves a turn is one move
cause-rules-feeding-too-late = `{ $field }` cannot go with `ending: EitherRowEmpty`, which ends the game before anyone is fed
cause-rules-majority-with-rounds = `{ $field }` cannot go with `rounds`, where stores start with the seeds left over
cause-rules-feeding-going-out = `{ $field }` cannot go with `ending: GoingOut`, which ends the game before anyone is fed
cause-rules-relay-with-evens = `{ $field }` cannot take even pits with `relay`, which lifts those seeds instead
cause-rules-tuzdik-without-evens = `{ $field }` needs `capture: Evens` or `capture: EvensAndFacing`
cause-rules-tuzdik-with-rounds = `{ $field }` cannot go with `rounds`, which refill every pit
cause-rules-tuzdik-with-feeding = `{ $field }` cannot go with `tuzdik`, which can take the seeds that were fed
cause-rules-together-without-sungka = `{ $field }` needs `relay`, `rounds`, `capture: FacingOrAlone`, `ending: NoMove` and no `repetition_ends`

## What a field of a rules file holds: the $holds of the messages above.

cause-holds-text = text in double quotes
cause-holds-switch = `true` or `false`
cause-holds-pits = a whole number from 3 to 9
cause-holds-seeds = a whole number that puts 1 to 250 seeds on the board
cause-holds-seed-choices = a list of values for `seeds`, such as [3, 4]
cause-holds-capture = `Never`, `Facing`, `FacingOrAlone`, `TwosAndThrees`, `Evens` or `EvensAndFacing`
cause-holds-ending = `EitherRowEmpty`, `NoMove` or `GoingOut`
cause-holds-repetition-count = 2 or 3
cause-holds-rounds = a whole number from 1 to 7
cause-holds-turn-limit = a whole number from 2 to 4
cause-holds-style = `Carved`, `Boat`, `Folding`, `Winter`, `Tulip` or `Steppe`

## Records
## $tag is a tag's name.

cause-record-too-large = the record is larger than 1 MiB
cause-file-too-large = the file is larger than 64 MiB
cause-too-many-moves = the record has more than { $most } moves
cause-too-deep = variations nest more than { $most } levels deep
cause-record-empty = the record is empty: it has no tags and no moves
cause-malformed-tag = a tag is malformed or never closed: it should read like [South "Ana"]
cause-second-game = a second game starts here, but only one was expected
cause-move-after-result = a move follows the result that closes the game
cause-other-result = the result is written { $found }, but by the rules it is { $expected }, and that is kept
cause-variation-cut = { $cause }, so the rest of that variation is kept as a comment
cause-lost-letters = some letters could not be read, since the file is not UTF-8 text
cause-too-many-games = the file has more than { $most } games
cause-bad-tag = tag { $tag }: { $cause }
cause-not-a-switch = must be yes or no, not { $found }
cause-unclosed-comment = a comment is never closed with `{ "}" }`
cause-unclosed-variation = a variation is never closed with `)`
cause-nothing-to-close = `{ $mark }` closes nothing
cause-nothing-to-replace = a variation has no move before it to replace
cause-unknown-game = unknown game { $found }: the games are { $games }

## Links

cause-not-a-link = this is not a link to a match: it has no `#match=` part
cause-link-too-large = the link is larger than 1 MiB
cause-link-cut-short = the link is cut short: copy the whole address
cause-link-damaged = the link is damaged or cut short: copy the whole address
cause-link-version = the link is damaged, or was made by a newer version of the game (format { $version })
cause-link-unplayable = the match in the link cannot be played: { $cause }

## Flags, and the page's parameters
## $reason is the system's own wording.

cause-flag = --{ $flag }: { $cause }
cause-flag-unreadable = --game: cannot read { $path }: { $reason }
cause-flag-rules = --game: { $path }: { $cause }
cause-flag-option = --{ $cause }

## Messages that start with an argument
## $option is a flag's name, and $others is a list of numbers.

cause-not-a-move = { $found } is not a move: South's pits are A, B, … and North's are a, b, …
cause-number-among-letters = { $found } stands among moves in letters: write all moves as letters, or all as pit numbers
cause-not-a-pit-number = { $found } is not a move: pits are numbered from 1, with only spaces between moves
cause-not-a-pair = { $found } is not a move: this record's moves read like 98, 76(10) or 68X
cause-stray-move-number = { $found } could be a pit or a move number: write moves as in `1. 3 6 2. 2`
cause-not-a-number = { $found } is not a small whole number
cause-open-after-burnt = { $side }'s row has an open hole after a burnt one
cause-row-empty = { $side }'s row is empty
cause-cannot-feed = { $side } cannot feed { $other }
cause-majority = { $side } has more than half of the seeds
cause-option-not-offered = { $option } does not apply to { $game }
cause-option-clash = { $option } cannot go with --{ $other }
cause-option-values = { $option } must be { $others } or { $last } in { $game }, not { $found }
cause-option-value = { $option } must be { $only } in { $game }, not { $found }

## Levels

cause-unknown-level = unknown level { $found }: the levels of { $game } are { $levels }
