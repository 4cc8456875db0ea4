### Taking a match out of the game, and bringing one in.
###
###   $name   A file's name.
###   $cause  Why something failed. It comes from errors.ftl, or from the system in its own words.

share = Share
copy-link = Copy link
copy-position = Copy position
copy-record = Copy record
save-record = Save record…
link-note = It opens this match at this move.
paste = Paste
open-a-file = Open a file…
open-note = A link, an invitation, a record, a position or a rules file. You can also drop a file on the game.

## The clipboard

link-copied = Link copied.
# Begins the text that is copied in place of a link when no website is known.
paste-this = Paste this message into the Mancala game to open the match:
copied-to-paste = Copied. This game knows no website to link to, so your friend pastes the text into their own game.
position-copied = Position copied.
record-copied = Record copied.
not-copied = Nothing was copied: { $cause }
clipboard-is-empty = The clipboard holds no text.

## Files

file-kinds = Records, rules and backups
file-saved = Saved as { $name }.
file-not-saved = { $name } was not saved: { $cause }
file-not-opened = { $name } was not opened: { $cause }
file-is-too-large = { $name } was not opened: it is over { $most_mib } MiB
file-is-unreadable = { $name } was not opened: it could not be read
no-file-to-open = No file was chosen, so nothing was opened.
no-file-to-save = No file was chosen, so nothing was saved.
no-dialog-advice = If no dialog appeared, install Zenity or an XDG desktop portal.

## What was opened

text-is-too-large = That is over { $most_mib } MiB, the most that the game opens.
nothing-to-open = There is nothing in that to open.
link-not-opened = That link was not opened: { $cause }
rules-not-opened = That rules file was not opened: { $cause }
record-not-opened = That record was not opened: { $cause }
opened-with-warning = Warning: { $cause }
position-not-opened = That position was not opened: { $cause }
# $games: a list of games' names.
position-is-ambiguous = That position was not opened: it fits { $games }. Start that game, then paste it.
# A match that ended by resignation, time or agreement.
recorded-win = { $name } won
recorded-draw = Drawn
game-entry = { $number }. { $south } against { $north }
game-not-opened = Game { $number } cannot be opened: { $cause }

## The page's address. Here $name is a parameter's name.

address-ignored = The address's settings were ignored: { $cause }
parameter-has-bad-value = { $name } cannot be “{ $value }”
parameter-is-out-of-place = { $name } is given twice, or does not go with the others
parameter-cannot-be-human = { $name } cannot be human with watch, where the computer plays both sides
