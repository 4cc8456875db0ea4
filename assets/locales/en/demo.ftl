### The computer playing itself, and what it weighs.

pause = Pause
unpause = Play
paused = Paused
# Plays one move.
step = Step
speed-factor = { $speed }×
speed-spoken = Speed { $speed }×
# The matches that each side has won.
demo-tally = South { $south }–{ $north } North
demo-draws = { $draws } drawn
demo-so-far = So far: South { $south }, North { $north }, drawn { $draws }.

## Before each move

explain = Explain
hide-explanation = Hide
hide-explanation-spoken = Hide the explanation
# $positions: how many have been searched, already written out.
search-at-depth = { $name } · depth { $depth } · { $positions } positions
search-has-proof = { $name } · proven · { $positions } positions
# $line: the numbers of the pits.
demo-expects = Expects { $line }
bound-means = ≤ means “no better than”
unweighed-means = ? was not weighed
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

tree = Tree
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
