### The computer playing itself, in Indonesian.

pause = Jeda
unpause = Putar
paused = Dijeda
step = Maju
speed-factor = { $speed }×
speed-spoken = Kecepatan { $speed }×
demo-tally = Selatan { $south }–{ $north } Utara
demo-draws = { $draws } seri
demo-so-far = Sejauh ini: Selatan { $south }, Utara { $north }, seri { $draws }.

## Before each move

explain = Jelaskan
hide-explanation = Tutup
hide-explanation-spoken = Tutup penjelasan
search-at-depth = { $name } · kedalaman { $depth } · { $positions } posisi
search-has-proof = { $name } · terbukti · { $positions } posisi
demo-expects = Dugaan: { $line }
bound-means = ≤ berarti “paling tinggi”
unweighed-means = ? tidak dinilai
at-most = ≤ { $value }
at-least = ≥ { $value }
not-weighed = ?
spoken-at-most = paling tinggi { $value }
spoken-not-weighed = tidak dinilai

## The graph

demo-graph = Selisih isi { store }
demo-graph-spoken = Grafik selisih isi { store }. Kembali ke langkah pertama

## The search tree

tree = Pohon
search-tree = Pohon langkah
tree-depth = { $moves } langkah
tree-note = Tiap nilai adalah keunggulan isi { store } bagi { $name }. Nilai terbaik naik lewat garis emas. Cabang gugur begitu tak bisa lagi mengubah pilihan sebelumnya.
tree-counts = { $tried } dicoba, { $cut } gugur
tree-level = { $name } memilih { $highest ->
    [yes] tertinggi
   *[no] terendah
}
tree-value = { $outcome }{ $is_best ->
    [yes] {" "}★
   *[no] {""}
}
branch-is-cut = gugur
tree-branch = { $number }{ $cut ->
    [0] {""}
   *[other] {" "}· { $cut } gugur
}
tree-branch-spoken = Langkah { $level }, { $name }, { pit } { $branch }: { $outcome }{ $is_best ->
    [yes] , terbaik
   *[no] {""}
}
