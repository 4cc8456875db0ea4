### The analysis board.

analyse = Suriin
analysis = Pagsusuri
analysis-first-words = Tumira sa alinmang panig. Nasa bawat { pit } ang halaga ng tira.

engine = Engine
engine-depth = Lalim { $depth }
engine-exact = Eksakto
engine-line-spoken = Itira ang linyang { $moves }, { $worth }

analysis-more = Iba pa
recent-analyses = Mga huling pagsusuri
promote = Gawing pangunahin
prune = Burahin mula rito
prune-note = Mabubura ang tirang ito at lahat ng kasunod nito, pati ang mga baryasyon.
variation-move-spoken = Sa baryasyon, tingnan ang tira { $number }: { $name }, { the-move }
analysis-is-full = Hindi na kasya sa pagsusuri ang tirang iyon: { $cause }
move-number = { $number }.
move-number-resumed = { $number }...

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
