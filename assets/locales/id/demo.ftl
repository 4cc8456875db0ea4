### The computer playing itself, in Indonesian.

pause = Jeda
unpause = Putar
paused = Dijeda
step = Maju
speed-factor = { $speed }×
speed-spoken = Kecepatan { $speed }×
demo-tally = { $first } { $south }–{ $north } { $second }
demo-draws = { $draws } seri
demo-so-far = Pertandingan sejauh ini: { $tally }
demo-wins-spoken = Pertandingan yang dimenangi { $name }: { $wins }

## Before each move

show-thinking = Lihat pikiran
hide-thinking = Tutup pikiran
search-at-depth = Pada kedalaman { $depth } ia melihat { $positions } posisi.
search-has-proof = Ia punya bukti, dari { $positions } posisi.
demo-expects = Ia menduga { $line }.
bound-means = “≤” berarti “paling tinggi”.
unweighed-means = Langkah bertanda “?” tidak dinilainya.
at-most = ≤ { $value }
at-least = ≥ { $value }
not-weighed = ?
spoken-at-most = paling tinggi { $value }
spoken-not-weighed = tidak dinilai

## The graph

demo-graph = Selisih isi { store }
demo-graph-spoken = Grafik selisih isi { store }. Kembali ke langkah pertama

## The search tree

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

show-lead = { $who_name } unggul { counted-seeds }.
show-level = Skornya imbang.
show-new-lead = { $who_name } berbalik unggul { counted-seeds }.
show-comeback = { $who_name } bangkit setelah tertinggal { counted-seeds }!
show-majority = { $who_name } meraih lebih dari separuh biji!
show-capture = { $who_name } menembak { counted-seeds }!
show-chain = { $who_name } jalan { $moves } kali berturut-turut!
show-relays = { $who_name } melewati { $relays } estafet!
show-tuzdik = { $who_name } membuat tuzdik!

watch-again = Tonton lagi
playback-progress = Langkah { $shown } dari { $moves }
playback-ends = Catatannya berakhir di sini.

plays-here = Seseorang di perangkat ini

plays-as-program = Sebuah program
program-evaluation = Penilaiannya: { $value }
program-has-stopped = { $name } berhenti
program-ended = { $name } berakhir tanpa melangkah.
program-is-late = { $name } tidak menjawab tepat waktu.
program-played-illegally = { $name } memainkan “{ $word }”, yang bukan langkah sah.
program-failed = { $name } mengalami kegagalan.
program-see-terminal = Rinciannya ada di terminal.
program-is-absent = { $name } adalah program, dan kini tidak berjalan. Berikan sisinya kepada pemain lain lewat menu.
