### The games of the files that a player has opened, and the explorer over them.

library = Library
library-games = Games
library-files = Files
library-reading = Reading the games: { $percent }%
# $count: the same number, with its digits in groups.
library-count = { $games ->
    [one] { $count } game
   *[other] { $count } games
}

## The list of games

library-player = Search by player
library-any-result = All
library-position = With this position
# $scope: a file's name, or the message above.
library-lift-spoken = Remove the filter: { $scope }
library-has-no-match = No game matches.
library-players = { $south } – { $north }
library-ratings = Elo { $south }–{ $north }
library-score = Won: { $won }. Drawn: { $drawn }. Lost: { $lost }.
library-score-by-side = South won: { $won }. Drawn: { $drawn }. North won: { $lost }.
library-faults = Games that cannot be opened: { $count }
library-previous = Previous game
library-next = Next game
library-place = Game { $number } of { $count }

## The files. $name is a file's name, and $cause says why storage failed.

library-pasted = Pasted text
library-note = Each file of games that you open is kept here. Backups leave them out, so keep your own copies.
library-is-not-kept = not kept
library-ask-to-remove = Remove these games?
library-removal-note = Your own file is not touched.
library-had-some = Games that were in your library already: { $count }.
library-not-kept = These games are open for now, but were not kept: { $cause }
library-damaged = Some games of { $name } could not be read. Open that file again to bring them back.
library-made-room = { $name } is no longer kept, to make room for your saves.
library-not-removed = { $name } was not removed: { $cause }

## The explorer

explorer = Explorer
explorer-move = Move
explorer-has-none = None of your games went on from this position.
explorer-note = This counts the matches that you finish, and the games in any PGN or OGN file that you open.
explorer-games-spoken = Games in the library with this position
