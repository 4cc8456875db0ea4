### The menus.

## The home screen

title = Mancala
home = Home
learn = Matuto
options = Opsiyon
friends = Kaibigan
friends-line = Dito, live o sa link
learn-line = Naghihintay ang puzzle ngayon
learn-line-solved = Nalutas na ang puzzle ngayon
watch-line = Computer laban sa sarili
level-number = Antas { $number }
level-is-won = Nasa iyo ang medalya nito.
option-opponent-starts = Kalaban ang una
option-empty-capture = Kain kahit walang katapat
option-play-out = Laro hanggang dulo
game-line-kalah = Magtapos sa imbakan mo, at tumira ulit.
game-line-sungka = Maghulog hanggang matapat sa walang laman.
game-line-oware = Bumuo ng dalawa o tatlo, at kainin.
game-line-mangala = Gawing even, at unang ubusin ang hanay mo.
game-line-toguz = Kainin ang even, at umangkin ng tuzdik.
game-line-bestemshe = Kainin ang even, sa maliit na board.
game-line-avalanche = Kayang libutin ng isang tira ang board.
large-board = Malaking board
small-board = Maliit na board
take-turns = Salitan
start-together = Sabay
medals-spoken = Mga medalya: { $won } sa { $levels }

## Friends

play-here = Dito
play-here-line = Magsalitan sa device na ito.
play-here-title = Maglaro dito
play-live = Live
play-live-line = Mag-aya ng kaibigan online.
play-live-title = Live na laro
by-link-line = Magpadala ng link kada turno.
players-name = Pangalan ng player { $number }
face-to-face = Magkaharap
face-to-face-note = Para sa nakalapag na tablet o phone: nakaharap sa bawat isa ang sulat sa panig niya.

## The main menu

menu = Menu
resume = Ituloy
quit = Umalis
how-to-play = Paano laruin
how-to-play-game = Paano laruin ang { $game }
share-and-open = I-share at buksan

## A new match

new-match = Bagong laban
game = Laro
opponent = Kalaban
friend = Kaibigan
who-starts = Mauuna
layout = Ayos
layout-usual = Karaniwan
layout-random = Random
layout-fair = Patas
layout-random-note = May 1 hanggang 5 sigay ang bawat { pit } sa simula, pareho sa dalawang panig.
layout-fair-note = May ilang sigay na inilipat, kaya napatunayang tabla ito kung walang magkakamali.
layout-is-random = Random na ayos
layout-is-fair = Patas na ayos
how-many-seeds = Sigay
start-together-note = Pipili kayo nang lihim, saka sabay na maghuhulog.
house-rules = Ibang tuntunin
empty-capture = Kumain kahit bakante ang katapat na { pit }
play-out = Ituloy kahit lampas kalahati na
turn-limit = Limit ng tira
no-turn-limit = Wala
turn-limit-note = Pinakamaraming tira sa isang turno.
turn-limit-is-on = Kayang ipunin ng { $level } ang buong board bago ka makatira, kaya hanggang { $moves } tira lang bawat turno.
rounds = Mga round
read-the-rules = Tuntunin
watch = Manood
play = Maglaro

## Unfinished matches

unfinished = Hindi pa tapos
game-after-sows = { $game }, { sows }
game-in-round = { $game }, round { $round } ng { $rounds }
rounds-won = Mga panalo: { $scores }
delete = Burahin
delete-spoken = Burahin: { $entry }
ask-delete = Burahin ang laban?

## The history

history = History
history-is-being-read = Binabasa ang history…
history-is-empty = Nakatabi rito ang bawat labang natapos mo, para ma-review.
tally-won = Panalo
tally-drawn = Tabla
tally-lost = Talo
result-won = Panalo sa { $level }, { $own }–{ $theirs }
result-won-with-aids = Panalo sa { $level }, { $own }–{ $theirs }, may { $aids }
result-drawn = Tabla sa { $level }, { $own }–{ $theirs }
result-lost = Talo sa { $level }, { $own }–{ $theirs }
aid-hints = hint
aid-undo = bawi
aid-head-start = partida
aid-hurried = minadaling kalaban
just-now = ngayon lang
minutes-ago = { $minutes } minuto na
hours-ago = { $hours } oras na
days-ago = { $days } araw na
years-ago = { $years } taon na

## Settings

settings = Settings
language = Wika
language-note = Isang language model ang sumulat ng mga salin. Wala pang katutubong nagsasalita na sumuri sa mga ito.
language-not-downloaded = Hindi ma-download ang { $language }. Tingnan ang koneksiyon mo, at piliin ulit.
settings-table = Sa laro
settings-screen = Screen
speed = Bilis
volume = Tunog
volume-level = { $volume ->
    [0] Off
   *[other] { $volume }
}
show-previews = Silipin ang tira
show-stars = Bituin sa larong may dugtong
sow-clockwise = Clockwise
reduced-motion = Bawas na galaw
high-contrast = High contrast
full-screen = Full screen
no-full-screen = Hindi puwede ang full screen sa browser na ito.
engine-failed = Hindi makapag-isip ang computer: laging pumapalya ang worker nito. I-reload ang page.

## When the desktop game cannot go on. Each follows "mancala: " on the terminal, or stands in a dialog.

failure-no-display = walang mabuksang window. Kailangan ng laro ng desktop display (sa Linux, DISPLAY o WAYLAND_DISPLAY, at ang mga library ng X11 o Wayland).
failure-no-graphics = walang nakitang magagamit na graphics. Kailangan ng laro ng driver ng Vulkan, Metal o DirectX 12 (sa Debian o Ubuntu, mesa-vulkan-drivers).
failure-drawing = hindi na gumana ang graphics, kaya nagsara ang laro ({ $cause }).
