### Tournaments, and open invitations.
###
###   $name  A player's name. Insert it as it is.

## Making one, and finding one

tournament = Tournament
tournament-line = For a class or a club, with one code.
run-a-tournament = Organise
have-a-code = I have a code
tournament-title = Title, such as Class 7B
# In each round of a tournament, everyone plays one match.
tournament-rounds = Rounds
tournament-takes = It takes about { $minutes } min.
get-a-code = Get a code
tournament-code = Code
tournament-code-note = Type the six letters and digits that the organiser shows.
code-is-bad = That is not a code. Check its six letters and digits.
earlier-tournaments = Earlier tournaments
join-tournament = Join
name-is-shown = Everyone in the tournament sees it. A first name is enough.

## The room

untitled-tournament = { $game } tournament
# Over the code, and then the site's address.
join-with-code = Join with the code
nobody-has-joined = Nobody has joined yet.
and-more-players = and { $count } more
count-of-rounds = { $rounds ->
    [one] { $rounds } round
   *[other] { $rounds } rounds
}
count-of-players = { $players ->
    [one] { $players } player
   *[other] { $players } players
}
tournament-round = Round { $round } of { $rounds }
matches-finished = Finished: { $over } of { $matches }
round-has-ended = Round { $round } of { $rounds } is over.
final-standings = Final standings
standings = Standings
start-round = Start round { $number }
end-the-round = End the round
manage = Manage
details = Details
save-standings = Save standings
save-matches = Save matches

## What a player is told

you-are-in = You are in, { $name }
your-place = Place { $rank } of { $players }
board-opens-by-itself = Your board opens by itself when round { $number } starts.
you-are-playing = Your match with { $name } is under way.
play-at-a-real-board = Play { $name } at a real board, and tell the organiser who won.
you-have-a-bye = You sit this round out, and get a point for it.
last-matches-go-on = The last matches are still being played.
tournament-has-ended = The tournament is over.
you-are-out = You no longer play
you-are-out-note = You can still watch the others.
back-to-your-match = Back to your match
finish-your-match-first = Finish your tournament match first.
ended-absence = { $who ->
    [you] You did not start in time.
   *[other] { $who_name } did not start in time.
}
ended-decision = The organiser ended the match.

## The lists

matches = Matches
place = Place
player-name = Name
points = Points
# $points: such as 2½.
points-are = Points: { $points }
# Under the number, on the podium.
points-unit = { $points ->
    [one] point
   *[other] points
}
player-has-left = no longer plays
player-has-no-device = no device
how-ties-are-broken = A win is 1 point, and a draw ½. Ties go by the opponents' points, and then by seeds.
no-round-yet = No round has started yet.
match-is-under-way = Under way
winner-is = Winner: { $name }
neither-played = Neither player started in time.
has-a-bye = { $name } sits this round out, for a point.

## The organiser's controls

let-players-in = Let new players join
play-too = Play in it too
add-a-player = Add a player
add-a-player-note = For someone with no device. They play at a real board, and you enter the result.
# $names: such as Dana – Emre.
result-of = Result of { $names }
result-note = This ends the match if it is under way. You can change it later.
ask-end-the-round = End this round?
ask-end-the-round-text = Each match under way is won by whoever has banked more seeds.
remove-player = Remove
ask-remove-player = Remove { $name }?
leave-tournament = Leave the tournament
ask-leave-tournament = Leave the tournament?
withdrawal-text = Earlier results stand, and a match under way is lost. This cannot be undone.
transfer-organiser-text = Open this link on your other device within { $minutes } min. It works once. Whoever opens it runs the tournament too, so let nobody else scan it.

## When the server says no

refused-unknown-tournament = No tournament has that code. It may be mistyped, or have expired.
refused-door-closed = The organiser is not letting new players join.
refused-tournament-full = The tournament is full.
refused-too-many-guesses = Too many wrong codes were tried. Wait a minute.
refused-tournament-has-changed = The tournament has changed meanwhile, so that was not done.

## Open invitations

open-to-anyone = List it for anyone on this server
invitation-is-listed = Anyone on this server can also join from Friends.
waiting-to-play = Waiting to play
