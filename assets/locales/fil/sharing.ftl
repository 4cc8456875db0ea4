### Taking a match out of the game, and bringing one in.

share = I-share
copy-link = Kopyahin: link
copy-position = Kopyahin: posisyon
copy-record = Kopyahin: record
save-record = I-save: record…
link-note = Bubuksan nito ang laban sa tirang ito.
paste = I-paste
open-a-file = Buksan ang file…
open-note = Link, imbitasyon, record, posisyon o file ng tuntunin. Puwede ring mag-drop ng file sa laro.

## The clipboard

link-copied = Nakopya: link.
paste-this = I-paste ang mensaheng ito sa larong Mancala para buksan ang laban:
copied-to-paste = Nakopya. Walang alam na website ang larong ito, kaya ipe-paste ng kaibigan mo ang teksto sa sarili niyang laro.
position-copied = Nakopya: posisyon.
record-copied = Nakopya: record.
not-copied = Walang nakopya: { $cause }
clipboard-is-empty = Walang text sa clipboard.

## Files

file-kinds = Mga record, tuntunin at backup
file-saved = Na-save bilang { $name }.
file-not-saved = Hindi na-save ang { $name }: { $cause }
file-not-opened = Hindi nabuksan ang { $name }: { $cause }
file-is-too-large = Hindi nabuksan ang { $name }: lampas ito sa { $most_mib } MiB
file-is-unreadable = Hindi nabuksan ang { $name }: hindi ito mabasa
no-file-to-open = Walang piniling file, kaya walang nabuksan.
no-file-to-save = Walang piniling file, kaya walang na-save.
no-dialog-advice = Kung walang lumabas na dialog, mag-install ng Zenity o XDG desktop portal.

## What was opened

text-is-too-large = Lampas iyan sa { $most_mib } MiB, ang kayang buksan ng laro.
nothing-to-open = Walang mabubuksan diyan.
link-not-opened = Hindi nabuksan ang link: { $cause }
rules-not-opened = Hindi nabuksan ang file ng tuntunin: { $cause }
record-not-opened = Hindi nabuksan ang record: { $cause }
opened-with-warning = Babala: { $cause }
position-not-opened = Hindi nabuksan ang posisyon: { $cause }
position-is-ambiguous = Hindi nabuksan ang posisyon: para ito sa { $games }. Simulan ang larong iyon, saka i-paste.
recorded-win = Nanalo: { $name }
recorded-draw = Tabla
game-entry = { $number }. { $south } vs. { $north }
game-not-opened = Hindi mabuksan ang laro { $number }: { $cause }

## The page's address. Here $name is a parameter's name.

address-ignored = Hindi ginamit ang settings sa address: { $cause }
parameter-has-bad-value = hindi puwedeng “{ $value }” ang { $name }
parameter-is-out-of-place = dalawang beses ibinigay ang { $name }, o hindi ito bagay sa iba
parameter-cannot-be-human = hindi puwedeng human ang { $name } kapag may watch, kung saan computer ang dalawang panig
