### The analysis board.

analyse = Analyse
analysis = Analysis
analysis-first-words = Sow for either side. Each { pit } shows what its move is worth.

## The engine's lines. $moves is a line of play, and $worth is spoken-worth.

engine = Engine
engine-depth = Depth { $depth }
engine-exact = Exact
engine-line-spoken = Play the line { $moves }, { $worth }

## The tree of variations

analysis-more = More
recent-analyses = Recent analyses
promote = Make main line
prune = Delete from here
prune-note = This move and all that follows it will be deleted, variations included.
variation-move-spoken = In a variation, look at move { $number }: { $name }, { the-move }
analysis-is-full = The analysis has no room for that move: { $cause }
move-number = { $number }.
# Before a move that does not begin its number.
move-number-resumed = { $number }...

## Setting a position up

set-up = Set up
setting-up = Set up a position
add-seeds = Add
remove-seeds = Remove
press-to-add = Press a { pit } or a { store } to add a seed.
press-to-remove = { $rounds ->
    [yes] Press a { pit } or a { store } to take a seed out. Press the last { pit } once more to burn it.
   *[no] Press a { pit } or a { store } to take a seed out.
}
press-to-make-tuzdik = Press a { pit } or a { store } to take a seed out. Press an empty { pit } to make it a tuzdik.
seeds-on-board = { counted-seeds }
side-to-move = { $name } to move
impossible-position = Not a possible position
position-is-impossible = This cannot be played: { $cause }
board-is-full = The board holds no more than { counted-seeds }.
board = Board
who-moves = To move
clear-board = Clear the board
another-game = Another game
opening-position = Opening position

## Playing from it

play-from-here = Play from here
play-from-here-note = You play { $side }, and it is your move. Pick your opponent.
