### The web page around the game. These are written into the site when it is packed, so they take
### no arguments.

page-title = Mancala
page-description = Kalah, Sungka (congkak, congklak, dakon), Oware, Avalanche, Mangala and Toguz kumalak on an animated wooden board.

## For screen readers.

page-board = The board. Press Tab for its pits and buttons.
page-moves = Moves
page-picture = A carved wooden board with glass stones
# The progress bar: a noun.
page-download = Download

## The cover that stands in for the board.

page-loading = Loading the board…
page-restoring = Restoring the board…
page-try-again = Try again
page-no-javascript = The game needs JavaScript.
page-no-webgl = This game needs WebGL2, which this browser lacks or has turned off.
# Shown with no button to try again.
page-script-not-downloaded = The game could not be downloaded. Check your connection, then reload the page.
page-not-downloaded = The game could not be downloaded. Check your connection and try again.
page-out-of-memory = There is not enough memory for the game. Close other tabs and try again.
page-not-compiled = This browser could not run the game. A newer version of it may.
page-crashed = Something went wrong, and the game has stopped. Your last saved move is safe.
page-graphics-failed = The graphics have stopped working. Your last saved move is safe.

## Prompts, where the browser does not allow the clipboard.

page-copy-from-here = Copy it from here:
page-paste-here = Paste a link, a record or a position:
