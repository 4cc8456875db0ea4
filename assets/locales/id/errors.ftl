### Why something was refused, in Indonesian.

## Sides

cause-south = Selatan
cause-north = Utara

## Moves

cause-move-unreadable = langkah { $number }: { $cause }
cause-move-mismatch = langkah { $number } ditulis { $found }, padahal menurut aturan seharusnya { $expected }
cause-move-illegal = langkah { $number } ({ $pit }) tidak sah: { $cause }
cause-match-over = laga sudah selesai
cause-no-such-pit = satu baris hanya punya { $count } lubang
cause-out-of-turn = sekarang giliran { $side }
cause-burnt = lubang itu terbakar
cause-empty = lubang itu kosong
cause-must-feed = lawan tidak punya biji, dan langkah itu tidak memberinya biji
cause-tuzdik = lubang itu tuzdik lawan

## Positions

cause-field-count = isinya { $found } kolom, padahal posisi permainan ini punya { $expected }, seperti { $example }
cause-field-not-seeds = kolom { $field } berisi { $found }, padahal harus berupa jumlah biji
cause-field-not-side = kolom { $field } berisi { $found }, padahal harus S atau N
cause-field-not-round = kolom { $field } berisi { $found }, padahal harus nomor babak, mulai dari 1
cause-too-many-seeds = isinya lebih dari { $most } biji
cause-all-burnt = laga sudah selesai: semua lubang { $side } terbakar
cause-two-tuzdiks = ada lebih dari satu tuzdik dalam satu baris
cause-tuzdik-in-last-pit = lubang terakhir suatu baris tidak boleh menjadi tuzdik
cause-tuzdiks-of-one-number = kedua tuzdik tidak boleh bernomor sama
cause-two-hands = posisi saat dua tangan sedang jalan tidak bisa diketik: tulis langkah-langkahnya saja
cause-together-needs-opening = mulai serentak hanya bisa dari posisi awal
cause-round-past-last = babak { $round } melewati babak terakhir, yaitu { $last }
cause-game-already-over = permainan sudah selesai: { $cause }
cause-round-already-over = babak sudah selesai: { $cause }
cause-repetition = posisi ini sudah pernah muncul

## Rules files

cause-on-line = baris { $line }: { $cause }
cause-rules-too-large = file aturan lebih besar dari 1 MiB
cause-rules-start = file aturan diawali `(` dan sebuah kolom, seperti `(name: "Punyaku",`
cause-rules-trailing = ada teks setelah `)` penutup
cause-rules-no-colon = harus ada `:` setelah `{ $field }`
cause-rules-no-field = harus ada kolom atau `)` penutup setelah `{ $field }`
cause-rules-no-comma = harus ada `,` atau `)` penutup setelah `{ $field }`, yang berisi { $holds }
cause-rules-unknown-field = `{ $found }` bukan nama kolom: kolom yang ada adalah { $fields }
cause-rules-missing = `{ $field }` belum ada
cause-rules-twice = `{ $field }` ditulis dua kali (baris { $line })
cause-rules-wrong-choice = `{ $field }` harus berisi { $holds }, bukan { $found } (baris { $line })
cause-rules-wrong-value = `{ $field }` harus berisi { $holds } (baris { $line })
cause-rules-range = `{ $field }` harus dari { $least } sampai { $most }, bukan { $found }
cause-rules-text-length = `{ $field }` harus satu baris berisi 1 sampai { $most } karakter
cause-rules-seed-total = `{ $field }` menaruh { $total } biji di papan, yang hanya muat 1 sampai { $most }
cause-rules-not-rising = `{ $field }` harus urut naik, tanpa angka kembar
cause-rules-relay-without-store = `{ $field }` memerlukan `sow_own_store`: estafet yang tidak mengisi lumbung bisa berjalan tanpa henti
cause-rules-relay-with-skip = `{ $field }` tidak bisa dipakai dengan `relay`, yang membuat satu langkah punya banyak lubang awal
cause-rules-relay-with-twos = `{ $field }` tidak boleh `TwosAndThrees` jika ada `relay`, yang justru mengangkat biji itu
cause-rules-relay-with-feeding = `{ $field }` tidak bisa dipakai dengan `relay`, yang bisa mengangkat lagi biji yang diberikan
cause-rules-nothing-banked = `{ $field }` tidak boleh `Never` tanpa `sow_own_store`: tak akan ada biji yang masuk lumbung
cause-rules-endless = `{ $field }` wajib ada jika tanpa `sow_own_store`: biji bisa berputar tanpa henti
cause-rules-nothing-counted = `{ $field }` memerlukan `repetition_ends`: tanpa itu tak ada yang dihitung
cause-rules-limit-without-store = `{ $field }` memerlukan `sow_own_store`: tanpa langkah bonus, satu giliran hanya satu langkah
cause-rules-feeding-too-late = `{ $field }` tidak bisa dipakai dengan `ending: EitherRowEmpty`, yang mengakhiri permainan sebelum ada yang diberi biji
cause-rules-majority-with-rounds = `{ $field }` tidak bisa dipakai dengan `rounds`, yang membuat lumbung sudah berisi sisa biji sejak awal
cause-rules-feeding-going-out = `{ $field }` tidak bisa dipakai dengan `ending: GoingOut`, yang mengakhiri permainan sebelum ada yang diberi biji
cause-rules-relay-with-evens = `{ $field }` tidak bisa menembak lubang genap jika ada `relay`, yang justru mengangkat biji itu
cause-rules-tuzdik-without-evens = `{ $field }` memerlukan `capture: Evens` atau `capture: EvensAndFacing`
cause-rules-tuzdik-with-rounds = `{ $field }` tidak bisa dipakai dengan `rounds`, yang mengisi ulang semua lubang
cause-rules-tuzdik-with-feeding = `{ $field }` tidak bisa dipakai dengan `tuzdik`, yang bisa mengambil biji yang diberikan
cause-rules-together-without-sungka = `{ $field }` memerlukan `relay`, `rounds`, `capture: FacingOrAlone`, `ending: NoMove`, dan tanpa `repetition_ends`

## What a field of a rules file holds: the $holds of the messages above

cause-holds-text = teks dalam tanda petik ganda
cause-holds-switch = `true` atau `false`
cause-holds-pits = bilangan bulat dari 3 sampai 9
cause-holds-seeds = bilangan bulat yang menaruh 1 sampai 250 biji di papan
cause-holds-seed-choices = daftar nilai untuk `seeds`, misalnya [3, 4]
cause-holds-capture = `Never`, `Facing`, `FacingOrAlone`, `TwosAndThrees`, `Evens` atau `EvensAndFacing`
cause-holds-ending = `EitherRowEmpty`, `NoMove` atau `GoingOut`
cause-holds-repetition-count = 2 atau 3
cause-holds-rounds = bilangan bulat dari 1 sampai 7
cause-holds-turn-limit = bilangan bulat dari 2 sampai 4
cause-holds-style = `Carved`, `Boat`, `Folding`, `Winter`, `Tulip` atau `Steppe`

## Records

cause-record-too-large = catatan lebih besar dari 1 MiB
cause-file-too-large = file lebih besar dari 64 MiB
cause-too-many-moves = catatan berisi lebih dari { $most } langkah
cause-too-deep = variasi bercabang lebih dari { $most } tingkat
cause-record-empty = catatan kosong: tidak ada tag maupun langkah
cause-malformed-tag = ada tag yang salah bentuk atau tidak ditutup: seharusnya seperti [South "Ana"]
cause-second-game = laga kedua dimulai di sini, padahal seharusnya hanya ada satu
cause-move-after-result = ada langkah setelah hasil yang menutup laga
cause-other-result = hasilnya ditulis { $found }, padahal menurut aturan { $expected }, dan itulah yang disimpan
cause-variation-cut = { $cause }, jadi sisa variasi itu disimpan sebagai komentar
cause-lost-letters = sebagian huruf tidak terbaca, karena filenya bukan teks UTF-8
cause-too-many-games = file berisi lebih dari { $most } laga
cause-bad-tag = tag { $tag }: { $cause }
cause-not-a-switch = harus yes atau no, bukan { $found }
cause-unclosed-comment = ada komentar yang tidak ditutup dengan `{ "}" }`
cause-unclosed-variation = ada variasi yang tidak ditutup dengan `)`
cause-nothing-to-close = `{ $mark }` tidak menutup apa pun
cause-nothing-to-replace = ada variasi yang tidak didahului langkah untuk diganti
cause-unknown-game = permainan { $found } tidak dikenal: yang tersedia adalah { $games }

## Links

cause-not-a-link = ini bukan tautan laga: tidak ada bagian `#match=`
cause-link-too-large = tautan lebih besar dari 1 MiB
cause-link-cut-short = tautan terpotong: salin seluruh alamatnya
cause-link-damaged = tautan rusak atau terpotong: salin seluruh alamatnya
cause-link-version = tautan rusak, atau dibuat oleh versi aplikasi yang lebih baru (format { $version })
cause-link-unplayable = laga dalam tautan itu tidak bisa dimainkan: { $cause }

## Flags, and the page's parameters

cause-flag = --{ $flag }: { $cause }
cause-flag-unreadable = --game: tidak bisa membaca { $path }: { $reason }
cause-flag-rules = --game: { $path }: { $cause }
cause-flag-option = --{ $cause }

## Messages that start with an argument

cause-not-a-move = { $found } bukan langkah: lubang Selatan ditulis A, B, … dan lubang Utara a, b, …
cause-number-among-letters = { $found } ada di antara langkah berhuruf: tulis semua langkah dengan huruf, atau semuanya dengan nomor lubang
cause-not-a-pit-number = { $found } bukan langkah: nomor lubang dimulai dari 1, dan langkah hanya dipisah spasi
cause-not-a-pair = { $found } bukan langkah: langkah dalam catatan ini ditulis seperti 98, 76(10) atau 68X
cause-stray-move-number = { $found } bisa berarti lubang atau nomor langkah: tulis langkah seperti `1. 3 6 2. 2`
cause-not-a-number = { $found } bukan bilangan bulat kecil
cause-open-after-burnt = di baris { $side } ada lubang terbuka setelah lubang terbakar
cause-row-empty = baris { $side } kosong
cause-cannot-feed = { $side } tidak bisa memberi biji kepada { $other }
cause-majority = { $side } punya lebih dari separuh biji
cause-option-not-offered = { $option } tidak berlaku untuk permainan { $game }
cause-option-clash = { $option } tidak bisa dipakai bersama --{ $other }
cause-option-values = { $option } harus { $others } atau { $last } dalam permainan { $game }, bukan { $found }
cause-option-value = { $option } harus { $only } dalam permainan { $game }, bukan { $found }

## Levels

cause-unknown-level = level { $found } tidak dikenal: level permainan { $game } adalah { $levels }
