### The help, in Indonesian.

## Words for the passages to use

help-store = { store }
help-direction = { $clockwise ->
    [yes] searah jarum jam
   *[no] berlawanan arah jarum jam
}

## The tabs

help-topic-rules = Aturan
help-topic-tips = Tips
help-topic-levels = Level
help-topic-controls = Kontrol
help-topic-questions = Tanya
help-topic-origins = Asal-usul

## A picture of a move, for a screen reader

help-diagram = Sebelum: { $before } Sesudah: { $after }
help-diagram-board = barismu { $own_row }, { store } { $own }; baris lawan { $their_row }, { store } { $theirs }.
help-diagram-tuzdik = tuzdik

## Rules

help-rules-aim-heading = Tujuan
help-rules-aim = Kamu punya sebaris { $row_length } { pit } di dekatmu, dan satu { store } besar di ujung yang ditunjuk panahnya. Mula-mula tiap { pit } berisi { counted-seeds }. Siapa yang isi { store }nya lebih banyak di akhir laga, dialah pemenangnya. Jika sama banyak, hasilnya seri.

help-rules-round-count = Satu laga berisi paling banyak { $last_round } babak, yang dijelaskan di bawah.

help-rules-sungka-words = Congklak atau dakon di sini memakai aturan sungka, kerabatnya dari Filipina. Di sana, lubang kecil disebut bahay (“rumah”), lumbung disebut ulo (“kepala”), dan bijinya sigay, kulit kerang kecil. Lubang yang tak terisi untuk babak berikutnya disebut sunog (“terbakar”), mirip ngacang dalam dakon. Papannya bernama sungkahan.

help-rules-mangala-words = Dalam bahasa Turki, lubang disebut kuyu (“sumur”), dan lumbung disebut hazine (“tempat harta”).

help-rules-toguz-words = Dalam bahasa Kazakh, lubang disebut otau, lumbung disebut kazan (“kuali”), dan biji disebut kumalak. Toguz artinya sembilan.
help-rules-bestemshe-words = Bestemshe adalah papan kecil Toguz kumalak, tempat anak-anak belajar. Dalam bahasa Kazakh, lubang disebut otau, lumbung disebut kazan, dan biji disebut kumalak.

help-rules-pictures = Di tiap gambar, lingkaran pertama menandai { pit } yang dimainkan. Yang kedua menandai tempat jatuhnya biji terakhir.

help-rules-sowing-heading = Menyebar biji
help-rules-sowing = Pilih salah satu { pit }mu. Semua bijinya diambil, lalu dijatuhkan satu per satu ke { pit }-{ pit } berikutnya, { help-direction }. { Store }mu ikut diisi satu biji saat dilewati. { Store } lawan tidak pernah diisi.
help-rules-sowing-in-kalah = Empat biji dari { pit } 5: satu ke { pit } 6, satu ke { store }mu, dan dua ke seberang.
help-rules-sowing-in-sungka = Empat biji dari { pit } 6: satu ke { pit } 7, satu ke { store }mu, dan dua ke seberang.

help-rules-sowing-past-stores = Pilih salah satu { pit }mu. Semua bijinya diambil, lalu dijatuhkan satu per satu ke { pit }-{ pit } berikutnya, { help-direction }. Kedua { store } tidak diisi: isinya hanya hasil tembakan.
help-rules-sowing-past-stores-in-oware = Empat biji dari { pit } 5: satu ke { pit } 6, dan tiga ke seberang.

help-rules-first-seed = Jika kamu mengambil dua biji atau lebih, biji pertama kembali ke { pit } asalnya. Biji tunggal langsung maju.
help-rules-first-seed-in-mangala = Empat biji dari { pit } 5: satu kembali, satu ke { pit } 6, satu ke { store }mu, dan satu ke seberang.
help-rules-first-seed-past-stores = Empat biji diambil: satu kembali, satu ke { pit } berikutnya, dan dua ke seberang.

help-rules-skipping = Sebaran yang mengelilingi papan melompati { pit } asalnya.

help-rules-moving-again-heading = Jalan lagi
help-rules-moving-again = Jika biji terakhirmu jatuh di { store }mu, kamu jalan lagi. Ini disebut langkah bonus.
help-rules-moving-again-in-kalah = { Pit } 3 berjarak empat dari { store }mu dan berisi empat biji.
help-rules-moving-again-in-sungka = { Pit } 5 berjarak tiga dari { store }mu dan berisi tiga biji.
help-rules-moving-again-in-mangala = { Pit } 4 berjarak tiga dari { store }mu. Satu dari empat bijinya kembali, dan tiga sisanya pas sampai ke sana.

help-rules-turn-limit = Jika batas giliran dipakai, satu giliran paling banyak { $turn_limit } langkah, di mana pun langkah terakhirnya berakhir.

help-rules-relays-heading = Estafet
help-rules-relays = Jika biji terakhirmu jatuh di { pit } yang ada isinya, di baris mana pun, semua isinya diambil dan terus disebar. Kamu baru berhenti di { pit } kosong (“mati”, giliranmu selesai) atau di { store }mu. Tanda ★ menunjukkan { pit } yang langkahnya berakhir di { store }mu.
help-rules-relays-in-sungka = { Pit } 3 berakhir di { pit } 5 yang berisi. Ketiga bijinya terus disebar sampai ke { store }mu.
help-rules-relays-in-avalanche = { Pit } 2 berakhir di { pit } 4 yang berisi. Ketiga bijinya terus disebar sampai ke { store }mu.

help-rules-no-captures-heading = Tanpa tembakan
help-rules-no-captures = Biji hanya masuk ke { store }mu lewat sebaran, atau saat sisa biji disapu di akhir laga.

help-rules-capture-facing-heading = Menembak
help-rules-capture-facing = Jika biji terakhirmu jatuh di { pit }mu yang kosong, kamu menembak: biji itu dan isi { pit } seberangnya masuk ke { store }mu. Jika { pit } seberang kosong, tidak ada yang ditembak dan bijimu tetap di tempat.

help-rules-capture-alone = Jika biji terakhirmu jatuh di { pit }mu yang kosong, kamu menembak: biji itu dan isi { pit } seberangnya masuk ke { store }mu. Biji itu tetap masuk meski seberangnya kosong. Bagaimanapun, giliranmu selesai.

help-rules-capture-opposite-in-kalah = Biji dari { pit } 2 jatuh di { pit } 3 yang kosong dan menembak tujuh biji di seberang: semuanya delapan.
help-rules-capture-opposite-in-sungka = Biji dari { pit } 2 jatuh di { pit } 3 yang kosong dan menembak sembilan biji di seberang: semuanya sepuluh.

help-rules-capture-evens = Jika biji terakhirmu membuat isi { pit } lawan menjadi genap, kamu menembak: semua isi { pit } itu jadi milikmu. Lalu giliranmu selesai.
help-rules-capture-evens-in-mangala = Biji terakhir dari { pit } 6 membuat isi di seberang jadi 4. Semuanya tertembak.
help-rules-capture-evens-in-toguz = Biji terakhir dari { pit } 8 membuat isi di seberang jadi 10. Semuanya tertembak.
help-rules-capture-evens-in-bestemshe = Biji terakhir dari { pit } 4 membuat isi di seberang jadi 6. Semuanya tertembak.

help-rules-capture-twos-and-threes = Jika biji terakhirmu membuat isi { pit } lawan menjadi 2 atau 3, kamu menembak: isinya jadi milikmu. Begitu juga { pit } sebelumnya, dan sebelumnya lagi, selama isinya 2 atau 3 dan masih di baris itu.
help-rules-capture-twos-and-threes-in-oware = { Pit } 6 membuat isi di seberang jadi 5, 2, 3, dan 2. Tiga { pit } terakhir tertembak.

help-rules-grand-slam-heading = Tembak habis
help-rules-grand-slam = Langkah yang akan menembak semua biji di baris lawan (grand slam) boleh dimainkan, tetapi tidak mendapat apa-apa.
help-rules-grand-slam-in-oware = { Pit } 6 membuat 2 dan 3, tetapi itu semua biji di baris lawan, jadi tidak diambil.

help-rules-tuzdik-heading = Tuzdik
help-rules-tuzdik = Jika biji terakhirmu membuat isi { pit } lawan menjadi tepat 3, kamu mendapat ketiga biji itu sekaligus { pit }nya. { Pit } itu menjadi tuzdikmu sampai laga selesai.
help-rules-tuzdik-in-toguz = Biji terakhir dari { pit } 8 membuat { pit } 2 lawan berisi 3. { Pit } itu menjadi tuzdikmu.
help-rules-tribute = Tiap biji yang jatuh di tuzdikmu langsung masuk ke { store }mu, siapa pun yang menyebarnya. Biji terakhir yang jatuh di sana tidak menembak apa-apa.
help-rules-tribute-in-toguz = Sebaran { pit } 8 melewati tuzdikmu. Biji yang jatuh di sana masuk ke { store }mu.
help-rules-tuzdik-bars = Kamu hanya boleh punya satu tuzdik. { Pit } { $row_length } lawan tidak bisa dijadikan tuzdik, dan nomor tuzdikmu tidak boleh sama dengan tuzdik lawan. Langkah seperti itu tetap boleh, tetapi ketiga bijinya tidak diambil.

help-rules-together-heading = Mulai serentak
help-rules-together = Di babak pertama, tak ada yang menunggu giliran. Kalian masing-masing memilih { pit } diam-diam. Lalu kedua tangan menyebar serentak, satu biji tiap ketukan, dengan estafet seperti biasa.
help-rules-together-in-sungka = Kalian sama-sama memilih { pit } { $reaching_pit }. Biji terakhir jatuh di { store } masing-masing, jadi kalian memilih lagi.
help-rules-together-waiting = Saat biji terakhirmu jatuh di { store }mu, tangan lawan menunggu selagi kamu memilih lagi. Jika kalian sampai pada ketukan yang sama, kalian sama-sama memilih diam-diam. Jika barismu kosong, tanganmu berhenti.
help-rules-together-stopping = Tanganmu juga berhenti jika biji terakhirnya jatuh di { pit } kosong, dan di barismu sendiri kamu menembak seperti biasa. Lawan lalu menyelesaikan gilirannya sendirian. Yang berhenti lebih dulu mendapat giliran berikutnya. Jika kalian berhenti pada ketukan yang sama, giliran jatuh ke pemain yang dipilih untuk jalan duluan.
help-rules-together-meeting = Jika kedua biji terakhir jatuh di satu { pit } pada ketukan yang sama, pemilik { pit } itu mengambil isinya dan tangan lainnya berhenti. Jika kalian menembak pada ketukan yang sama, masing-masing menyimpan dulu biji terakhirnya sendiri.
help-rules-together-limit = Batas giliran menghitung pilihan tiap pemain sendiri-sendiri. Tanganmu berhenti saat jatahmu habis.

help-rules-feeding-heading = Memberi biji
help-rules-feeding = Jika baris lawan kosong, kamu wajib memilih langkah yang sampai ke sana. Tanda × menunjukkan { pit } yang tidak sampai. Jika tak ada yang sampai, permainan berhenti.

help-rules-sweep-empty-row-heading = Menyapu sisa biji
help-rules-sweep-empty-row = Permainan berhenti begitu suatu langkah membuat salah satu baris kosong, meski langkah itu berakhir di { store }. Tiap pemain lalu menyapu sisa biji di barisnya ke { store }nya sendiri.

help-rules-sweep-no-move = Permainan berhenti saat pemain yang mendapat giliran tidak bisa jalan. Tiap pemain lalu menyapu sisa biji di barisnya ke { store }nya sendiri.

help-rules-sweep-in-kalah = Kamu unggul, tetapi biji terakhirmu mengosongkan barismu. Lawan menyapu dua belas biji dan menang.

help-rules-sweep-after-capture = Kamu menembak biji terakhir di baris lawan, jadi ia tak bisa jalan. Kamu menyapu enam biji di barismu.

help-rules-going-out-heading = Habis duluan
help-rules-going-out = Permainan berhenti begitu suatu langkah membuat salah satu baris kosong. Pemilik baris itu habis duluan, dan menyapu semua sisa biji di baris seberang ke { store }nya sendiri.
help-rules-going-out-in-mangala = Kamu tertinggal, tetapi biji terakhirmu mengosongkan barismu. Kamu mengambil dua belas biji lawan dan menang.

help-rules-majority = Permainan juga berhenti begitu satu { store } berisi lebih dari separuh biji.

help-rules-second-time = Permainan juga berhenti jika suatu posisi muncul kedua kalinya, pada giliran pemain yang sama.

help-rules-third-time = Permainan juga berhenti jika suatu posisi muncul ketiga kalinya, pada giliran pemain yang sama.

help-rules-nobody-out = Jika permainan berhenti saat kedua baris masih berisi, tiap pemain menyapu barisnya sendiri.

help-rules-rounds-heading = Babak
help-rules-rounds = Babak selesai setelah sisa biji disapu. Tiap pemain lalu mengisi ulang barisnya dari { store }nya, { counted-seeds } per { pit }, mulai dari { pit } 1. Sisanya tetap di { store }. { Pit } yang tak bisa diisi menjadi terbakar selama babak itu, dan dilompati saat menyebar. Pemain yang bijinya lebih sedikit jalan duluan. Jika seri, giliran pertama jatuh ke pemain yang tadi tidak jalan duluan.
help-rules-rounds-in-sungka = Babak berakhir 38 lawan 60. Dengan 38 biji kamu mengisi lima { pit }, dan tersisa tiga biji.
help-rules-rounds-with-fewer-seeds = Kamu kalah di babak ini. Bijimu mengisi lima { pit } dan tersisa satu. Dua { pit } lainnya terbakar.

help-rules-last-round = Laga selesai jika biji seorang pemain tak cukup untuk mengisi satu { pit }, atau setelah babak { $last_round }. Yang isi { store }nya lebih banyak saat itu menang.

## Tips

help-tips-count-heading = Hitung jarak ke { store }mu
help-tips-count = { Pit } yang jumlah bijinya sama dengan jaraknya ke { store }mu memberi langkah bonus. Jika ada dua, mainkan dulu yang lebih dekat, agar tidak dirusak oleh yang lain.

help-tips-count-one-more = Satu biji ditinggal, jadi isi { pit } harus satu lebih banyak daripada jaraknya ke { store }mu. Barulah kamu jalan lagi. Biji tunggal di { pit } sebelah { store }mu juga memberi langkah bonus.

help-tips-one-less-heading = Kurangi satu
help-tips-one-less = Satu biji ditinggal, jadi { pit } berisi lima hanya maju empat { pit }. Hitung dulu sebelum menyebar, dan lihat di mana biji terakhir jatuh.

help-tips-odd-heading = { Pit } ganjil itu rawan
help-tips-odd = Satu biji lagi membuat { pit } ganjil menjadi genap. Incar { pit } ganjil lawan. Jika lawan bisa menjangkau { pit } ganjilmu yang banyak isinya, sebar isinya atau tambahkan satu biji.
help-tips-pairs = Para pemain menata biji berpasangan, supaya yang ganjil mudah terlihat.

help-tips-twos-heading = Awasi yang berisi dua
help-tips-twos = Selama lawan belum punya tuzdik, { pit }mu yang berisi 2 biji bisa direbutnya. Periksa apakah ada langkah lawan yang berakhir di sana.

help-tips-one-tuzdik-heading = Pilih tuzdik dengan cermat
help-tips-one-tuzdik = Kamu hanya dapat satu. Makin cepat didapat, makin banyak bijinya. { Pit }mu yang bernomor sama pun jadi tak bisa direbut lawan.

help-tips-going-out-heading = Berlomba habis duluan
help-tips-going-out = Menjelang akhir, hitung berapa langkah yang kamu dan lawan perlukan untuk mengosongkan baris. Pikir dua kali sebelum menembak biji terakhir lawan: ia akan habis duluan dan mengambil semua biji di barismu.

help-tips-last-moves = Pemain yang tak bisa jalan kehilangan semua sisa biji. Menjelang akhir, buat langkah-langkah kecil di barismu, dan kirim sesedikit mungkin biji ke seberang.

help-tips-together-heading = Jangan cepat berhenti
help-tips-together = Tangan lawan mengubah isi { pit } di depanmu, jadi estafet panjang sulit ditebak. Langkah yang langsung ke { store }mu membuatmu tetap jalan.

help-tips-third-pit-heading = Mulai dari lubang ketiga
help-tips-third-pit = Dengan empat biji per lubang, lubang ketiga berakhir di lumbungmu dan langsung memberi langkah kedua.
help-tips-third-pit-in-kalah = Dapat satu biji, dan masih giliranmu.

help-tips-seeds-opposite-heading = Menembak perlu sasaran
help-tips-seeds-opposite = { Pit } kosongmu hanya berguna jika seberangnya berisi. Lihat dulu ke seberang sebelum mengincarnya.
help-tips-seeds-opposite-in-kalah = Biji jatuh di { pit } kosong, tetapi seberangnya juga kosong, jadi biji itu tetap di sana.

help-tips-guard-heading = Jaga lubang di seberang lubang kosong
help-tips-guard = Jika lubangmu yang penuh berhadapan dengan lubang kosong, periksa apakah ada langkah lawan yang berakhir di sana. Jika ada, sebar isi lubangmu, atau jatuhkan satu biji ke lubang kosong itu.

help-tips-sweep-heading = Hitung sisa biji
help-tips-sweep = Sebelum mengosongkan barismu, jumlahkan isi baris seberang. Semuanya akan jadi milik lawan.

help-tips-extra-moves-heading = Dahulukan langkah bonus
help-tips-extra-moves = Di baris yang baru diisi, { pit } { $reaching_pit } berakhir di { store }mu. Mulailah dari sana, lalu cari bintang berikutnya.

help-tips-relay-end-heading = Lihat ujung estafet
help-tips-relay-end = Estafet bisa membawa sedikit biji sampai jauh. Arahkan kursor ke { pit }, atau tahan jarimu di sana, untuk melihat ujungnya sebelum memilih.

help-tips-prepare-capture-heading = Siapkan tembakan
help-tips-prepare-capture = Kosongkan lubang di seberang tumpukan besar. Langkah berikutnya yang berakhir di sana akan menembak tumpukan itu.

help-tips-run-dry-heading = Jangan kehabisan biji
help-tips-run-dry = Jika tiba giliranmu dan barismu kosong, babak selesai dan lawan menyapu semua biji di barisnya. Ini juga berlaku pada langkah bonus.

help-tips-lost-round-heading = Kalah sebabak belum berarti tamat
help-tips-lost-round = Yang kalah di satu babak jalan duluan di babak berikutnya, dan giliran pertama sangat berharga. { Pit } terbakar terbuka lagi begitu kamu bisa mengisinya.

help-tips-long-relays-heading = Estafet panjang menguntungkan
help-tips-long-relays = Tiap putaran menjatuhkan satu biji di lumbungmu, jadi langkah yang berputar dua kali memberi dua biji, meski giliranmu lalu selesai.

help-tips-ones-and-twos-heading = Awasi yang berisi satu dan dua
help-tips-ones-and-twos = Hanya { pit } berisi 1 atau 2 biji yang bisa ditembak oleh biji berikutnya. Jika berjajar, semuanya bisa habis dalam satu langkah.

help-tips-large-pit-heading = Tumpuk biji di satu { pit }
help-tips-large-pit = Sebaran yang mengelilingi papan menaruh dua biji di tiap { pit } kosong yang dilewatinya dua kali, dan bisa menembak semuanya.

help-tips-spare-moves-heading = Sisakan langkah cadangan
help-tips-spare-moves = Langkah kecil di barismu sendiri tidak memberi lawan apa-apa. Siapa yang lebih dulu kehabisan langkah seperti itu terpaksa memilih langkah yang merugikan.

## Levels

help-levels-choosing-heading = Cara komputer memilih
help-levels-choosing = Level diurutkan dari yang terlemah. Level rendah kadang melewatkan tembakan dan balasan, seperti manusia. Jika beberapa langkah tampak sama bagusnya, komputer memilih secara acak, jadi tiap laga berbeda. Ia hanya melihat apa yang juga kamu lihat.

help-levels-perfect = Level Sempurna bermain dengan 3 atau 4 biji dan aturan tembak biasa, juga dengan 5 biji di versi desktop. Ia membuktikan tiap langkah sebelum memainkannya. Pada posisi yang tak lazim, ini bisa lama, dan tombol Jalankan membuatnya memakai dugaan terbaiknya. Jika kamu jalan duluan dan tak pernah salah, kamu menang.
help-levels-perfect-mangala = Level Sempurna membuktikan tiap langkah sebelum memainkannya. Jika tak ada yang salah langkah, Mangala berakhir seri. Jadi, dari posisi awal biasa, hasil terbaikmu melawannya adalah seri.

help-levels-relays = Dengan estafet, satu giliran yang terencana bisa meraup sebagian besar biji. Level rendah hanya merancang sedikit langkah beruntun, jadi kamu tetap kebagian main meski komputer jalan duluan. Level tinggi tidak mengalah. Batas giliran di layar Laga baru membuat giliran kedua pemain tetap pendek.

## Controls

help-controls-pointer-heading = Mouse dan sentuhan
help-controls-pointer = Arahkan kursor ke { pit } untuk melihat pratinjau langkahnya, lalu klik untuk menyebar. Dengan jari, tekan untuk pratinjau dan lepas untuk menyebar, atau geser keluar untuk batal. Saat biji sedang bergerak, tekan meja untuk langsung ke giliranmu berikutnya.

help-controls-together = Selagi kalian memilih diam-diam, pratinjau hanya menunjukkan tempat jatuhnya biji yang kamu ambil. Selebihnya tergantung tangan lawan.

help-controls-keys-heading = Keyboard dan gamepad
help-keys-heading = Untuk
help-keys-heading-keyboard = Tombol
help-keys-heading-gamepad = Gamepad
help-keys-focus = Pindah fokus
help-keys-focus-keyboard = Tab, panah
help-keys-focus-gamepad = D-pad, stik, bumper
help-keys-scroll = Gulir halaman
help-keys-scroll-keyboard = Page Up, Page Down, Home, End
help-keys-scroll-gamepad = D-pad, stik
help-keys-press = Sebar atau tekan
help-keys-press-keyboard = Enter, Spasi
help-keys-press-gamepad = A
help-keys-number = Sebar via nomor
help-keys-number-keyboard = 1–{ $row_length }
help-keys-number-gamepad = –
help-keys-skip = Lewati
help-keys-skip-keyboard = Spasi
help-keys-skip-gamepad = A
help-keys-undo = Urungkan
help-keys-undo-keyboard = U
help-keys-undo-gamepad = X
help-keys-redo = Ulangi
help-keys-redo-keyboard = R
help-keys-redo-gamepad = Y
help-keys-hint = Petunjuk
help-keys-hint-keyboard = H
help-keys-hint-gamepad = Select
help-keys-review = Telusuri grafik
help-keys-review-keyboard = Kiri, Kanan
help-keys-review-gamepad = X, Y
help-keys-menu = Menu
help-keys-menu-keyboard = Esc
help-keys-menu-gamepad = Start
help-keys-back = Kembali
help-keys-back-keyboard = Esc
help-keys-back-gamepad = B
help-keys-new-match = Laga baru
help-keys-new-match-keyboard = N
help-keys-new-match-gamepad = Di menu
help-keys-help = Bantuan
help-keys-help-keyboard = ?
help-keys-help-gamepad = Di menu
help-keys-pause = Jeda saat menonton
help-keys-pause-keyboard = P
help-keys-pause-gamepad = Di bilah alat
help-keys-step = Tonton satu langkah
help-keys-step-keyboard = S
help-keys-step-gamepad = { show-thinking }
help-keys-paste = Tempel laga
help-keys-paste-keyboard = Ctrl+V
help-keys-paste-gamepad = Di menu

help-controls-buttons = A, B, X, dan Y adalah tombol bawah, kanan, kiri, dan atas.

help-controls-desktop = F11 untuk layar penuh. Ctrl+O membuka file, dan Ctrl+S menyimpan catatan.

## Questions

help-questions-lap-heading = Bagaimana jika biji mengelilingi papan?
help-questions-lap = Biji terus disebar. { Pit } asalnya diisi seperti { pit } lain, dan { store } lawan dilompati di tiap putaran.

help-questions-lap-skipping = Biji terus disebar, tetapi { pit } asalnya dilompati di tiap putaran.

help-questions-lap-past-stores = Biji terus disebar. { Pit } asalnya diisi seperti { pit } lain, dan kedua { store } tidak diisi.

help-questions-last-seeds-heading = Sisa biji di akhir untuk siapa?
help-questions-last-seeds = Untuk pemilik baris tempat biji itu berada, siapa pun yang terakhir jalan. Pemenang baru ditentukan setelah sisa itu disapu.

help-questions-last-seeds-going-out = Untuk pemain yang barisnya kosong, siapa pun yang terakhir jalan. Pemenang baru ditentukan setelah itu.

help-questions-no-tuzdik-heading = Isinya sudah 3. Kenapa bukan tuzdikku?
help-questions-no-tuzdik = Yang dihitung hanya biji terakhir, dan hanya di baris lawan. Kamu juga tidak dapat tuzdik jika sudah punya, jika itu { pit } { $row_length } lawan, atau jika nomornya sama dengan tuzdik lawan.

help-questions-majority-heading = Bijiku lebih dari separuh. Kenapa belum selesai?
help-questions-majority = Unggul saja tidak mengakhiri permainan. Skor baru pasti setelah sisa biji disapu.

help-questions-secret-heading = Pilihanku benar-benar rahasia?
help-questions-secret = Ya. Papan tidak menampilkannya sampai kalian berdua selesai memilih, dan komputer tidak diberi tahu. Jika kalian memakai satu perangkat, jangan melihat saat temanmu memilih.

help-questions-congkak-heading = Samakah ini dengan congklak di daerahku?
help-questions-congkak = Hampir sama. Aturan congklak, dakon, dan congkak sedikit berbeda di tiap daerah, dan di sini dipakai aturan sungka dari Filipina. Banyak orang mulai serentak dan menyebar searah jarum jam. Keduanya bisa di sini.

help-questions-shorter-heading = Ada yang lebih mudah untuk anak-anak?
help-questions-shorter = Di Laga baru, pilih 3 sampai 6 biji, bukan 7. Tiap { pit } juga diisi ulang sebanyak itu. Makin sedikit babak, makin singkat laganya.

help-questions-direction-heading = Bisakah menyebar ke arah sebaliknya?
help-questions-direction = { $clockwise ->
    [yes] Bisa. Sekarang biji bergerak searah jarum jam. Matikan Searah jarum jam di Pengaturan untuk membalik arahnya.
   *[no] Bisa. Nyalakan Searah jarum jam di Pengaturan, dan papan tampil seperti di cermin.
} Aturannya tetap sama.

help-questions-saving-heading = Bagaimana cara menyimpan?
help-questions-saving = Tidak perlu. Laga tersimpan setelah tiap langkah, dan masih ada saat kamu kembali. Jika kamu memulai laga lain, yang lama menunggu di menu, di Laga tertunda.

help-questions-saving-in-browser = Data tersimpan di browser ini, di perangkat ini. Semuanya hilang jika data situs dihapus, dan Safari menghapusnya sendiri setelah tujuh hari tanpa kunjungan.

help-questions-backup = “{ backups }”, di { settings }, menyimpan kemajuanmu dalam satu file yang bisa kamu bawa ke perangkat lain.

help-questions-two-players-heading = Bisakah main berdua?
help-questions-two-players = Bisa. Tekan { friends } di { home }. Pilih “{ play-here }” untuk main bergantian di satu perangkat, “{ play-live }” untuk main lewat internet, atau “{ by-link }” untuk berkirim tautan tiap selesai giliran.

help-questions-mistakes-heading = Di mana salahku?
help-questions-mistakes = Tekan { review } saat laga selesai, atau pilih laganya di { history }. Kamu akan melihat ringkasan, lalu momen-momen penting satu per satu. Dengan “{ try-again }” kamu bisa mencari langkah yang lebih baik, dan { report } memuat semua kesalahan.

help-questions-values-heading = Apa arti nilai-nilainya?
help-questions-values = Tiap nilai adalah selisih biji di akhir jika kedua pihak main sempurna dari sana. Label yang berwarna penuh sudah terbukti. Yang hanya bergaris tepi masih perkiraan, dan bisa salah. Langkah terbaik berwarna hijau.

help-questions-values-in-rounds = Jika ada babak, nilainya adalah selisih di akhir babak.

help-questions-hints-heading = Apa ruginya memakai petunjuk?
help-questions-hints = Kemenanganmu tetap dihitung, tetapi { history } mencatat bantuan Petunjuk atau Urungkan. Pelajaran, teka-teki, ulasan, dan laga yang hanya kamu tonton tidak masuk ke sana.

help-questions-undo-heading = Seberapa jauh Urungkan mundur?
help-questions-undo = Saat main berdua, satu langkah. Saat melawan komputer, sampai tepat sebelum langkah terakhirmu. Kamu bisa menekannya berkali-kali, dan Ulangi memajukannya lagi.

## Origins

help-origins-family-heading = Satu keluarga permainan
help-origins-family = Mancala bukan satu permainan, melainkan banyak sekali, termasuk congklak. Semuanya dimainkan dengan menyebar biji mengelilingi barisan lubang. Papannya sudah ada di Mesir zaman Romawi pada abad ke-4.

help-origins-kalah-heading = Kalaha
help-origins-kalah = Kalaha, yang di luar negeri juga bernama Kalah, adalah permainan yang paling sering dijual dengan nama Mancala. Seperti dalam congklak, biji ikut disebar ke lumbung sendiri.

help-origins-avalanche-heading = Avalanche
help-origins-avalanche = Avalanche dimainkan di papan Kalaha, dengan estafet ala congklak sebagai ganti tembakan.

help-origins-oware-heading = Oware
help-origins-oware = Oware dimainkan di seluruh Afrika Barat dan Karibia, dengan banyak nama. Di sini dipakai aturan abapa, yang berlaku dalam kejuaraan.

help-origins-mangala-heading = Mangala
help-origins-mangala = Mangala berasal dari Turki. Permainan dengan nama itu tampak dalam lukisan Utsmaniyah sejak abad ke-16. Di sini dipakai aturan modern, yang berlaku dalam turnamen. Pada 2020, UNESCO menetapkannya sebagai warisan budaya, bersama Toguz kumalak.

help-origins-toguz-heading = Toguz kumalak
help-origins-toguz = Toguz kumalak, atau “sembilan kerikil”, adalah cabang olahraga di Kazakhstan, dan di sana juga dieja togyzqumalaq. Di Kirgizstan namanya toguz korgool. Aturan turnamennya ada sejak 1949, dan pada 2020 UNESCO menetapkannya sebagai warisan budaya. Anak-anak juga memainkan versi kecilnya, bestemshe.

help-origins-sungka-heading = Congklak dan kerabatnya
help-origins-sungka = Congklak atau dakon dimainkan di Indonesia dan Brunei. Aturan di sini diambil dari kerabatnya di Filipina, sungka, yang tak diketahui usianya. Kerabat lainnya juga menyebar biji ke lumbung sendiri: congkak di Malaysia, chonka di Sri Lanka, ohvalhu di Maladewa, serta chongka di Kepulauan Mariana dan Taiwan.
help-origins-sungka-customs = Papannya diukir seperti perahu. Banyak pemain menyebar searah jarum jam, dengan { store } di sebelah kiri, dan memulai permainan serentak.
