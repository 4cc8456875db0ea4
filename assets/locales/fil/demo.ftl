### The computer playing itself, and what it weighs.

pause = I-pause
unpause = Ituloy
paused = Naka-pause
step = Usad
speed-factor = { $speed }×
speed-spoken = Bilis { $speed }×
demo-tally = Timog { $south }–{ $north } Hilaga
demo-draws = { $draws } tabla
demo-so-far = Sa ngayon: Timog { $south }, Hilaga { $north }, tabla { $draws }.

## Before each move

explain = Paliwanag
hide-explanation = Itago
hide-explanation-spoken = Itago ang paliwanag
search-at-depth = { $name } · lalim { $depth } · { $positions } posisyon
search-has-proof = { $name } · tiyak · { $positions } posisyon
demo-expects = Hula: { $line }
bound-means = ≤ ay “hindi hihigit sa”
unweighed-means = ? ay hindi tinimbang
at-most = ≤ { $value }
at-least = ≥ { $value }
not-weighed = ?
spoken-at-most = hindi hihigit sa { $value }
spoken-not-weighed = hindi tinimbang

## The graph

demo-graph = Lamang sa { store }
demo-graph-spoken = Graph ng lamang sa { store }. Babalik sa unang tira

## The search tree

tree = Sanga
search-tree = Mga sanga
tree-depth = Lalim: { $moves } tira
tree-note = Bawat halaga ay lamang sa { store } ng panig na ito: { $name }. Iniaakyat ang pinakamainam sa gintong linya. Pinuputol ang sanga kapag hindi na nito mababago ang naunang pagpili.
tree-counts = Sinubukan: { $tried }, pinutol: { $cut }
tree-level = { $name }: ang { $highest ->
    [yes] pinakamataas
   *[no] pinakamababa
}
tree-value = { $outcome }{ $is_best ->
    [yes] {" "}★
   *[no] {""}
}
branch-is-cut = putol
tree-branch = { $cut ->
    [0] { Pit } { $number }
   *[other] { $number } · { $cut } putol
}
tree-branch-spoken = Tira { $level }, { $name }, { $branch }: { $outcome }{ $is_best ->
    [yes] , ang pinakamainam
   *[no] {""}
}
