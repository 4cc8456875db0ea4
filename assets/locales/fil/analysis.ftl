### The analysis board.

analyse = Suriin
analysis = Pagsusuri
analysis-first-words = Tumira sa alinmang panig. Nasa bawat { pit } ang halaga ng tira.

## Setting a position up

set-up = Ayusin
setting-up = Ayusin ang posisyon
add-seeds = Dagdag
remove-seeds = Bawas
press-to-add = Pindutin ang { pit } o { store } para magdagdag.
press-to-remove = { $rounds ->
    [yes] Pindutin ang { pit } o { store } para magbawas. Pindutin pa ang huling { pit } para masunog ito.
   *[no] Pindutin ang { pit } o { store } para magbawas.
}
press-to-make-tuzdik = Pindutin ang { pit } o { store } para magbawas. Pindutin ang bakanteng { pit } para maging tuzdik.
seeds-on-board = { counted-seeds }
side-to-move = Titira: { $name }
impossible-position = Imposibleng posisyon
position-is-impossible = Hindi ito malalaro: { $cause }
board-is-full = Hanggang { counted-seeds } lang ang kasya sa board.
board = Board
who-moves = Titira
clear-board = Linisin ang board
another-game = Ibang laro
opening-position = Panimulang posisyon

## Playing from it

play-from-here = Maglaro mula rito
play-from-here-note = Ikaw ang { $side }, at ikaw ang titira. Pumili ng kalaban.
