### The menus.

## The home screen

title = Mancala
home = Home
learn = Learn
options = Options
friends = Friends
friends-line = Here, live or by link
learn-line = Today's puzzle is waiting
learn-line-solved = Today's puzzle is solved
watch-line = The computer plays itself
level-number = Level { $number }
level-is-won = You have its medal.
option-opponent-starts = Opponent starts
option-empty-capture = Empty captures
option-play-out = Played to the end
game-line-kalah = End in your store, and go again.
game-line-sungka = Sow on and on, until a shell falls alone.
game-line-oware = Make twos and threes, and take them.
game-line-mangala = Make it even, and empty your row first.
game-line-toguz = Take even numbers, and win a tuzdik.
game-line-bestemshe = Take even numbers, on a small board.
game-line-avalanche = One move can sweep round the board.
large-board = Large board
small-board = Small board
take-turns = Take turns
start-together = Start together
medals-spoken = Medals: { $won } of { $levels }

## Friends

play-here = Here
play-here-line = Take turns on this device.
play-here-title = Play here
play-live = Live
play-live-line = Invite a friend to play online.
play-live-title = Live play
by-link-line = Send a link after each turn.
players-name = Name of player { $number }
face-to-face = Sit face to face
face-to-face-note = For a tablet or phone laid flat: each of you reads your own side the right way up.

## The main menu

menu = Menu
resume = Resume
quit = Quit
how-to-play = How to play
how-to-play-game = How to play { $game }
share-and-open = Share and open

## A new match

new-match = New match
game = Game
opponent = Opponent
friend = Friend
who-starts = Starts
# How the seeds lie at the start.
layout = Layout
layout-usual = Usual
layout-random = Random
layout-fair = Fair
layout-random-note = Each { pit } starts with 1 to 5 seeds, the same for both sides.
layout-fair-note = A few seeds are moved, so that best play is a proved draw.
layout-is-random = Random layout
layout-is-fair = Fair layout
how-many-seeds = Seeds
start-together-note = You both choose in secret, and then both hands sow at once.
house-rules = House rules
empty-capture = Capture even when the facing { pit } is empty
play-out = Keep playing after a majority
turn-limit = Turn limit
no-turn-limit = None
turn-limit-note = The most moves that one turn may have.
turn-limit-is-on = { $level } could bank the whole board before you move, so each turn is limited to { $moves } moves.
rounds = Rounds
read-the-rules = Rules
watch = Watch
play = Play

## Unfinished matches

unfinished = Unfinished matches
game-after-sows = { $game }, { sows }
game-in-round = { $game }, round { $round } of { $rounds }
# $scores: each player's name and number.
rounds-won = Rounds won: { $scores }
delete = Delete
delete-spoken = Delete { $entry }
ask-delete = Delete this match?

## The history

history = History
history-is-being-read = Reading the history…
history-is-empty = Each match that you finish is kept here, to review.
tally-won = Won
tally-drawn = Drawn
tally-lost = Lost
result-won = Won { $own }–{ $theirs } against { $level }
# $aids: a list of the four phrases below.
result-won-with-aids = Won { $own }–{ $theirs } against { $level }, with { $aids }
result-drawn = Drew { $own }–{ $theirs } with { $level }
result-lost = Lost { $own }–{ $theirs } to { $level }
aid-hints = hints
aid-undo = undo
aid-head-start = a head start
aid-hurried = a hurried opponent
just-now = just now
minutes-ago = { $minutes ->
    [one] { $minutes } minute ago
   *[other] { $minutes } minutes ago
}
hours-ago = { $hours ->
    [one] { $hours } hour ago
   *[other] { $hours } hours ago
}
days-ago = { $days ->
    [one] { $days } day ago
   *[other] { $days } days ago
}
years-ago = { $years ->
    [one] { $years } year ago
   *[other] { $years } years ago
}

## Settings

settings = Settings
language = Language
language-note = The translations were written by a language model. No native speaker has checked them.
# $language: its name, in that language.
language-not-downloaded = { $language } could not be downloaded. Check your connection, and choose it again.
settings-table = At the table
settings-screen = Screen
speed = Speed
volume = Volume
# In percent.
volume-level = { $volume ->
    [0] Off
   *[other] { $volume }
}
show-previews = Preview moves
show-stars = Stars in games with relays
sow-clockwise = Clockwise
reduced-motion = Reduced motion
high-contrast = High contrast
full-screen = Full screen
no-full-screen = This browser does not allow full screen.
engine-failed = The computer cannot think: its worker keeps failing. Reload the page to go on.

## When the desktop game cannot go on. Each follows "mancala: " on the terminal, or stands in a dialog.

failure-no-display = no window could be opened. The game needs a desktop display (on Linux, DISPLAY or WAYLAND_DISPLAY, and the X11 or Wayland libraries).
failure-no-graphics = no usable graphics were found. The game needs a Vulkan, Metal or DirectX 12 driver (on Debian or Ubuntu, mesa-vulkan-drivers).
failure-drawing = the graphics stopped working, so the game has closed ({ $cause }).
