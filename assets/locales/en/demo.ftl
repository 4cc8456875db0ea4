### Watching: the computer playing itself, what it weighs, and a match that is played back.

pause = Pause
unpause = Play
paused = Paused
# Plays one move.
step = Step
speed-factor = { $speed }×
speed-spoken = Speed { $speed }×
# The matches that each side has won. $first and $second are South's name and North's.
demo-tally = { $first } { $south }–{ $north } { $second }
demo-draws = { $draws } drawn
demo-so-far = Matches so far: { $tally }
demo-wins-spoken = Matches won by { $name }: { $wins }

## Before each move

show-thinking = Show thinking
hide-thinking = Hide thinking
# $positions: how many have been searched, already written out.
search-at-depth = At depth { $depth } it has seen { $positions } positions.
search-has-proof = It has a proof, from { $positions } positions.
# $line: the numbers of the pits.
demo-expects = It expects { $line }.
bound-means = “≤” means “no better than”.
unweighed-means = It did not weigh a move that shows “?”.
# $value: a lead in seeds, with its sign.
at-most = ≤ { $value }
at-least = ≥ { $value }
not-weighed = ?
spoken-at-most = no better than { $value }
spoken-not-weighed = not weighed

## The graph

demo-graph = Lead in the { stores }
demo-graph-spoken = Graph of the lead in the { stores }. Goes back to the first move

## The search tree

search-tree = Search tree
tree-depth = { $moves } moves deep
# $name: the side to move. Every value is that side's lead.
tree-note = Each value is { $name }'s lead in the { stores }. The best one backs up along the gold line. A branch is cut once it cannot change the choice before it.
tree-counts = { $tried } moves tried, { $cut } cut
# $highest: yes for the side whose lead the values are.
tree-level = { $name } picks the { $highest ->
    [yes] highest
   *[no] lowest
}
# $outcome: a value, a bound, or the next message.
tree-value = { $outcome }{ $is_best ->
    [yes] {" "}★
   *[no] {""}
}
branch-is-cut = cut
# $cut: how many of the moves that could follow it were never tried.
tree-branch = { Pit } { $number }{ $cut ->
    [0] {""}
   *[other] {" "}· { $cut } cut
}
tree-branch-spoken = Move { $level }, { $name }, { $branch }: { $outcome }{ $is_best ->
    [yes] , the best
   *[no] {""}
}

## Commentary, in the present tense. $moves is 4 or more, and $relays 6 or more.

show-lead = { $who ->
    [you] You lead by { $seeds }.
   *[other] { $who_name } leads by { $seeds }.
}
show-level = The score is level.
show-new-lead = { $who ->
    [you] You turn it round, and lead by { $seeds }.
   *[other] { $who_name } turns it round, and leads by { $seeds }.
}
show-comeback = { $who ->
    [you] You come back from { $seeds } behind!
   *[other] { $who_name } comes back from { $seeds } behind!
}
show-majority = { $who ->
    [you] You have more than half of the seeds!
   *[other] { $who_name } has more than half of the seeds!
}
show-capture = { $who ->
    [you] You capture { counted-seeds }!
   *[other] { $who_name } captures { counted-seeds }!
}
show-chain = { $who ->
    [you] You make { $moves } moves in a row!
   *[other] { $who_name } makes { $moves } moves in a row!
}
show-relays = { $who ->
    [you] You run through { $relays } relays!
   *[other] { $who_name } runs through { $relays } relays!
}
show-tuzdik = { $who ->
    [you] You make a tuzdik!
   *[other] { $who_name } makes a tuzdik!
}

## Playing a match back

watch-again = Watch again
playback-progress = Move { $shown } of { $moves }
playback-ends = The record ends here.

## The page of players

# Under a person's name, which can be "You".
plays-here = A person at this device

## Another program as a player, on the desktop. $name is its name.

plays-as-program = A program
# $value: the lead in seeds that it expects, with its sign.
program-evaluation = Its evaluation: { $value }
program-has-stopped = { $name } has stopped
program-ended = { $name } ended without making its move.
program-is-late = { $name } did not answer in time.
program-played-illegally = { $name } played “{ $word }”, which is not a legal move.
program-failed = { $name } has failed.
program-see-terminal = The terminal has the details.
program-is-absent = { $name } is a program, and is not running now. Give its side to another player in the menu.
