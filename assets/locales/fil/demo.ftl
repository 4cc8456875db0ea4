### The computer playing itself, and what it weighs.

pause = I-pause
unpause = Ituloy
paused = Naka-pause
step = Usad
speed-factor = { $speed }×
speed-spoken = Bilis { $speed }×
demo-tally = { $first } { $south }–{ $north } { $second }
demo-draws = { $draws } tabla
demo-so-far = Mga laban sa ngayon: { $tally }
demo-wins-spoken = Mga labang napanalunan ni { $name }: { $wins }

## Before each move

show-thinking = Ipakita ang isip
hide-thinking = Itago ang isip
search-at-depth = Sa lalim na { $depth }, { $positions } posisyon ang nakita nito.
search-has-proof = May patunay ito, mula sa { $positions } posisyon.
demo-expects = Inaasahan nito ang { $line }.
bound-means = Ang “≤” ay “hindi hihigit sa”.
unweighed-means = Hindi nito tinimbang ang tirang may “?”.
at-most = ≤ { $value }
at-least = ≥ { $value }
not-weighed = ?
spoken-at-most = hindi hihigit sa { $value }
spoken-not-weighed = hindi tinimbang

## The graph

demo-graph = Lamang sa { store }
demo-graph-spoken = Graph ng lamang sa { store }. Babalik sa unang tira

## The search tree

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

show-lead = { $who ->
    [you] Lamang ka ng { $seeds }.
   *[other] Lamang ng { $seeds } si { $who_name }.
}
show-level = Tabla ang iskor.
show-new-lead = { $who ->
    [you] Nakabawi ka, at lamang na ng { $seeds }.
   *[other] Nakabawi si { $who_name }, at lamang na ng { $seeds }.
}
show-comeback = { $who ->
    [you] Nahabol mo ang lamang na { $seeds }!
   *[other] Nahabol ni { $who_name } ang lamang na { $seeds }!
}
show-majority = { $who ->
    [you] Hawak mo na ang lampas kalahati ng sigay!
   *[other] Hawak na ni { $who_name } ang lampas kalahati ng sigay!
}
show-capture = { $who ->
    [you] Kumain ka ng { counted-seeds }!
   *[other] Kumain si { $who_name } ng { counted-seeds }!
}
show-chain = { $who ->
    [you] Tumira ka nang { $moves } beses na sunod-sunod!
   *[other] Tumira si { $who_name } nang { $moves } beses na sunod-sunod!
}
show-relays = { $who ->
    [you] Umabot ka sa { $relays } dugtong!
   *[other] Umabot si { $who_name } sa { $relays } dugtong!
}
show-tuzdik = { $who ->
    [you] Gumawa ka ng tuzdik!
   *[other] Gumawa si { $who_name } ng tuzdik!
}

watch-again = Panoorin ulit
playback-progress = Tira { $shown } sa { $moves }
playback-ends = Dito nagtatapos ang tala.

plays-here = Isang tao sa device na ito

plays-as-program = Isang programa
program-evaluation = Tantiya nito: { $value }
program-has-stopped = Huminto si { $name }
program-ended = Nagsara si { $name } nang hindi tumitira.
program-is-late = Hindi sumagot sa oras si { $name }.
program-played-illegally = Tumira si { $name } ng “{ $word }”, na hindi puwedeng tira.
program-failed = Nagkaproblema si { $name }.
program-see-terminal = Nasa terminal ang mga detalye.
program-is-absent = Programa si { $name }, at hindi ito tumatakbo ngayon. Ibigay ang panig nito sa ibang manlalaro sa menu.
