### The computer playing itself, and what it weighs.

pause = Duraklat
unpause = Oynat
paused = Durakladı
step = Adım
speed-factor = { $speed }×
speed-spoken = Hız { $speed }×
demo-tally = Güney { $south }–{ $north } Kuzey
demo-draws = { $draws } beraberlik
demo-so-far = Durum: Güney { $south }, Kuzey { $north }, beraberlik { $draws }.

## Before each move

explain = Açıkla
hide-explanation = Gizle
hide-explanation-spoken = Açıklamayı gizle
search-at-depth = { $name } · derinlik { $depth } · { $positions } konum
search-has-proof = { $name } · kanıtlandı · { $positions } konum
demo-expects = Beklenen: { $line }
bound-means = ≤ “en fazla” demek
unweighed-means = ? hesaplanmadı
at-most = ≤ { $value }
at-least = ≥ { $value }
not-weighed = ?
spoken-at-most = en fazla { $value }
spoken-not-weighed = hesaplanmadı

## The graph

demo-graph = Hazine farkı
demo-graph-spoken = Hazineler arası farkın grafiği. İlk hamleye döner

## The search tree

tree = Ağaç
search-tree = Arama ağacı
tree-depth = { $moves } hamle ileri
tree-note = Her değer, { $name } lehine hazine farkıdır. En iyi değer altın çizgiden geriye taşınır. Önceki seçimi değiştiremeyecek dal kesilir.
tree-counts = { $tried } hamle denendi, { $cut } kesildi
tree-level = { $name }: { $highest ->
    [yes] en yüksek
   *[no] en düşük
} seçilir
tree-value = { $outcome }{ $is_best ->
    [yes] {" "}★
   *[no] {""}
}
branch-is-cut = kesik
tree-branch = { $cut ->
    [0] { $number }. kuyu
   *[other] { $number } · { $cut } kesik
}
tree-branch-spoken = { $level }. hamle, { $name }, { $branch }: { $outcome }{ $is_best ->
    [yes] , en iyisi
   *[no] {""}
}
