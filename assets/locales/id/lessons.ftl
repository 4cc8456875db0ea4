### The lessons, in Indonesian.

## Kalah

lesson-kalah-sowing-title = Menyebar biji
lesson-kalah-sowing-1-task = Enam lubangmu berjajar menuju lumbungmu. Pilih lubang 1, yang terjauh: bijinya disebar satu per satu ke lubang-lubang berikutnya.
lesson-kalah-sowing-1-advice = Boleh juga, tapi mulailah dari lubang 1, yang terjauh dari lumbungmu.
lesson-kalah-sowing-2-task = Lawan menyebar dengan cara yang sama. Biji yang masuk lumbungmu jadi skormu. Mainkan lubang 6, di sebelahnya.
lesson-kalah-sowing-2-advice = Kali ini pilih lubang 6, di sebelah lumbungmu.
lesson-kalah-sowing-done = Satu biji jadi skormu, sisanya lanjut ke baris seberang. Yang isi lumbungnya lebih banyak di akhir, dialah pemenangnya.

lesson-kalah-extra-move-title = Langkah bonus
lesson-kalah-extra-move-1-task = Jika biji terakhirmu jatuh di lumbungmu, kamu jalan lagi. Cari lubang yang 4 bijinya berakhir tepat di sana.
lesson-kalah-extra-move-1-advice = Lumbungmu berjarak 1 dari lubang 6, 2 dari lubang 5, dst. Mana yang berjarak 4?
lesson-kalah-extra-move-2-task = Dapat satu, dan masih giliranmu. Pilih lubang mana saja.
lesson-kalah-extra-move-done = Dua langkah dalam satu giliran. Selalu cari langkah bonus lebih dulu.

lesson-kalah-chain-title = Bonus beruntun
lesson-kalah-chain-1-task = Tiga lubangmu berakhir di lumbung, tapi yang satu bisa merusak yang lain. Mulailah dari yang tidak merusak.
lesson-kalah-chain-1-wrong-3 = Lubang 3 memberi bonus, tapi menambah isi lubang 5 dan 6, jadi keduanya kelebihan. Mulailah dari dekat lumbung.
lesson-kalah-chain-1-wrong-5 = Lubang 5 memberi bonus, tapi menambah isi lubang 6 hingga kelebihan. Mulailah dari dekat lumbung.
lesson-kalah-chain-1-advice = Pilih yang berakhir di lumbungmu.
lesson-kalah-chain-2-task = Bagus. Ambil lagi langkah bonus yang terdekat dengan lumbungmu.
lesson-kalah-chain-2-wrong-3 = Lubang 3 memberi bonus, tapi menambah isi lubang 5 hingga kelebihan.
lesson-kalah-chain-2-advice = Pilih yang berakhir di lumbungmu.
lesson-kalah-chain-3-task = Muncul langkah bonus baru. Mana yang terdekat sekarang?
lesson-kalah-chain-3-wrong-3 = Lubang 3 memberi bonus, tapi merusak biji tunggal yang baru jatuh di lubang 6.
lesson-kalah-chain-3-advice = Pilih yang berakhir di lumbungmu.
lesson-kalah-chain-4-task = Tinggal satu langkah bonus. Ambillah.
lesson-kalah-chain-4-advice = Cari 4 biji yang berjarak 4 dari lumbungmu.
lesson-kalah-chain-done = Dapat empat biji, dan masih giliranmu. Ambil langkah bonus mulai dari yang terdekat dengan lumbung.

lesson-kalah-capture-title = Menembak
lesson-kalah-capture-1-task = Jika biji terakhir jatuh di lubang kosongmu, kamu menembak: biji itu dan isi seberangnya jadi milikmu. Incar lubang 5 milikmu.
lesson-kalah-capture-1-advice = Cari lubang yang bijinya pas untuk berhenti di lubang 5 yang kosong.
lesson-kalah-capture-2-task = Kamu dapat 7 biji, ditambah bijimu sendiri. Lubang yang tadi kamu mainkan kini kosong. Tembak lagi.
lesson-kalah-capture-2-advice = Lubang 2 milikmu kosong, di seberangnya ada 4 biji. Cukup satu biji untuk ke sana.
lesson-kalah-capture-done = Dua tembakan, 13 biji. Menembak mengakhiri giliranmu, dan lubang seberang harus ada isinya.

lesson-kalah-defend-title = Melihat ancaman
lesson-kalah-defend-1-task = Lawan juga bisa menembak. Cari lubang kosongnya: bijinya bisa berhenti di sana. Selamatkan bijimu yang ada di seberangnya.
lesson-kalah-defend-1-advice = Lawan masih bisa ke lubang kosongnya dan menembak lubang 3 milikmu.
lesson-kalah-defend-done = Sembilan biji selamat. Sebelum jalan, lihat dulu isi di seberang lubang kosong lawan.

lesson-kalah-combination-title = Menyiapkan tembakan
lesson-kalah-combination-1-task = Ada 8 biji lawan di seberang lubang 6, tapi lubangmu itu berisi. Kosongkan tanpa kehilangan giliran.
lesson-kalah-combination-1-advice = Giliranmu selesai, dan 8 biji itu bisa kabur. Cari langkah bonus.
lesson-kalah-combination-2-task = Lubang 6 sudah kosong dan masih giliranmu. Tembak 8 biji itu.
lesson-kalah-combination-2-advice = Biji terakhir harus jatuh di lubang 6 milikmu.
lesson-kalah-combination-done = Lawan tak sempat kabur. Tiap kali jalan lagi, cari tembakan yang tadinya belum ada.

lesson-kalah-lap-title = Keliling papan
lesson-kalah-lap-1-task = Lumbung lawan dilompati, jadi satu putaran perlu 13 biji. Tak ada lubangmu yang kosong, tapi kamu bisa menembak. Caranya?
lesson-kalah-lap-1-advice = Lubang jadi kosong begitu bijinya diambil. Mana yang bisa kembali ke asalnya?
lesson-kalah-lap-done = Lubang berisi tepat 13 selalu menembak: ia berakhir di lubang asalnya yang kosong, dan sempat mengisi lubang seberangnya.

lesson-kalah-sweep-title = Biji terakhir
lesson-kalah-sweep-1-task = Laga selesai saat satu baris kosong, dan isi barismu jadi milikmu. Biji lawan tinggal satu. Jangan beri lagi.
lesson-kalah-sweep-1-wrong-6 = Lubang 6 memberi lawan 6 biji. Tahan biji di sisimu, dan biarkan baris lawan habis.
lesson-kalah-sweep-done = Baris lawan habis, jadi 8 bijimu disapu ke lumbungmu. Sempat tertinggal, kamu menang 26–22.

## Sungka

lesson-sungka-sowing-title = Menyebar biji
lesson-sungka-sowing-1-task = Kamu punya tujuh lubang kecil. Lubang yang besar adalah lumbungmu. Pilih lubang 6 untuk menyebar bijinya satu per satu.
lesson-sungka-sowing-1-advice = Pilih dulu lubang 6, yang kedua dari lumbungmu.
lesson-sungka-sowing-done = Satu biji masuk lumbungmu, dan isi lumbung terbanyak menang. Biji terakhir jatuh di lubang kosong lawan: kamu “mati”, ganti giliran.

lesson-sungka-extra-move-title = Langkah bonus
lesson-sungka-extra-move-1-task = Jika biji terakhirmu jatuh di lumbungmu, si lubang besar, kamu jalan lagi. Lubang 7 berjarak 1 dari lumbung. Mainkan.
lesson-sungka-extra-move-1-wrong-3 = Lubang 3 juga memberi bonus, tapi menambah isi lubang 7 hingga kelebihan. Mulailah dari dekat lumbung.
lesson-sungka-extra-move-1-advice = Biji tunggal di lubang 7 jatuh tepat di lumbungmu.
lesson-sungka-extra-move-2-task = Masih giliranmu. Cari lubang lain yang bijinya pas untuk berakhir di lumbungmu.
lesson-sungka-extra-move-2-advice = Lumbungmu berjarak 2 dari lubang 6, 3 dari lubang 5, dan seterusnya.
lesson-sungka-extra-move-3-task = Muncul langkah bonus baru. Ambil yang terdekat dengan lumbungmu.
lesson-sungka-extra-move-3-advice = Biji tunggal di lubang 7 paling dekat, dan tak merusak apa pun.
lesson-sungka-extra-move-done = Dapat tiga biji, dan masih giliranmu. Ambil langkah bonus mulai dari yang terdekat dengan lumbung.

lesson-sungka-relay-title = Estafet
lesson-sungka-relay-1-task = Jika biji terakhir jatuh di lubang berisi, ambil semuanya dan sebar terus: itulah estafet. Arahkan ke 3 bijimu di lubang 4.
lesson-sungka-relay-1-advice = Untuk estafet dari lubang 4, sebar 2 biji yang ada 2 lubang sebelumnya.
lesson-sungka-relay-done = Lubang 4 jadi berisi 4, lalu disebar sampai lumbungmu, jadi kamu jalan lagi. Estafet berhenti di lubang kosong atau lumbungmu.

lesson-sungka-capture-title = Menembak
lesson-sungka-capture-1-task = Jika biji terakhir jatuh di lubang kosongmu, biji itu dan isi seberangnya jadi milikmu. Tembak 9 biji lawan.
lesson-sungka-capture-1-wrong-5 = Lubang 5 berakhir di lubang 6, tapi seberangnya kosong, jadi hanya dapat satu. Yang 9 biji ada di seberang lubang 4 milikmu.
lesson-sungka-capture-1-advice = Ada 9 biji di seberang lubang 4. Berhenti di sana.
lesson-sungka-capture-done = Sepuluh biji masuk lumbung. Menembak mengakhiri giliranmu. Jika seberang kosong, bijimu sendiri tetap kamu dapat.

lesson-sungka-their-row-title = Estafet di baris lawan
lesson-sungka-their-row-1-task = Estafet juga berlaku di baris lawan, dan bisa membawa bijinya ke sisimu. Cari lubang yang bisa begitu.
lesson-sungka-their-row-1-advice = Sebar melewati lumbungmu, sampai lubang lawan yang berisi.
lesson-sungka-their-row-done = Estafet membawa 6 biji lawan, melompati lumbungnya, lalu pulang dan menembak. Telusuri estafet sampai ujung sebelum memilih.

lesson-sungka-defend-title = Melihat ancaman
lesson-sungka-defend-1-task = Lawan juga bisa menembak. Dua bijinya bisa berakhir di lubang kosongnya. Selamatkan bijimu yang ada di seberangnya.
lesson-sungka-defend-1-wrong-1 = Lubang 1 menembak 4, tapi 8 bijimu di lubang 5 masih bisa ditembak lawan. Ruginya lebih besar.
lesson-sungka-defend-done = Kini 8 bijimu aman. Sebelum mengakhiri giliran, lihat dulu isi di seberang lubang kosong lawan.

lesson-sungka-rounds-title = Akhir babak
lesson-sungka-rounds-1-task = Babak usai jika yang dapat giliran tak punya biji, dan isi barismu jadi milikmu. Akhiri giliranmu, biarkan baris lawan tetap kosong.
lesson-sungka-rounds-1-wrong-7 = Lubang 7 memberi lawan 3 biji, jadi ia bisa terus main. Tahan biji di sisimu.
lesson-sungka-rounds-done = Kamu menang babak ini 62–36. Baris diisi ulang dari lumbung, 7 biji per lubang. Lawan hanya bisa mengisi lima, jadi dua terbakar sebabak.

lesson-sungka-burnt-title = Lubang terbakar
lesson-sungka-burnt-1-task = Lubang 6 dan 7 tak terisi, jadi terbakar (ngacang). Keduanya dilompati, dan lumbungmu jadi lebih dekat. Cari langkah bonusnya.
lesson-sungka-burnt-1-advice = Lubang terbakar tak dihitung: lumbungmu berjarak 1 dari lubang 5.
lesson-sungka-burnt-done = Lubang terbakar terbuka lagi saat bisa diisi. Laga selesai setelah babak 7, atau saat ada yang tak bisa mengisi satu lubang pun.

lesson-sungka-together-title = Mulai serentak
lesson-sungka-together-1-task = Banyak orang mulai serentak. Kalian memilih lubang diam-diam, lalu sama-sama menyebar biji. Pilih lubang 1.
lesson-sungka-together-1-advice = Pilih dulu lubang 1. Ketujuh bijinya berakhir tepat di lumbungmu.
lesson-sungka-together-2-task = Kamu sampai di lumbung, jadi boleh memilih lagi. Lawan sedang estafet dan menunggumu. Pilih lubang mana saja.
lesson-sungka-together-done = Kalian terus menyebar sampai salah satu mati di lubang kosong. Yang lain menuntaskan gilirannya, lalu kalian main bergantian.

## Oware

lesson-oware-sowing-title = Menyebar biji
lesson-oware-sowing-1-task = Kamu punya sebaris enam lubang. Pilih lubang 1: bijinya disebar satu per satu ke lubang-lubang berikutnya.
lesson-oware-sowing-1-advice = Boleh juga, tapi mulailah dari lubang 1, yang terjauh dari lumbungmu.
lesson-oware-sowing-2-task = Lawan menyebar dengan cara yang sama. Kini mainkan lubang 6, dan lihat bijinya lanjut ke baris seberang.
lesson-oware-sowing-2-advice = Kali ini pilih lubang 6, di ujung barismu.
lesson-oware-sowing-done = Tak ada biji yang masuk lumbungmu. Di Oware, isinya hanya hasil tembakan. Raih 25 biji untuk menang.

lesson-oware-capture-title = Menembak
lesson-oware-capture-1-task = Jika biji terakhirmu membuat lubang lawan berisi 2 atau 3, kamu menembak isinya. Ada lubang lawan berisi satu biji: berhentilah di sana.
lesson-oware-capture-1-wrong-4 = Lubang 4 hanya sampai barismu sendiri. Menembak harus di baris lawan.
lesson-oware-capture-1-advice = Hitung terus sampai ke biji tunggal lawan.
lesson-oware-capture-done = Isinya jadi 2, dan keduanya masuk lumbungmu. Incarlah lubang yang berisi 1 atau 2 biji.

lesson-oware-run-title = Menembak banyak lubang
lesson-oware-run-1-task = Tembakan juga mengenai lubang-lubang tepat sebelumnya di baris lawan, selama isinya 2 atau 3. Tembak empat lubang sekaligus.
lesson-oware-run-1-wrong-4 = Lubang 4 menembak dua lubang. Majulah lebih jauh agar keempatnya kena.
lesson-oware-run-1-wrong-5 = Lubang 5 hanya menembak satu lubang. Majulah lebih jauh agar keempatnya kena.
lesson-oware-run-1-advice = Incar yang terakhir dari 4 lubang kecil itu.
lesson-oware-run-done = Sepuluh biji sekali jalan. Deretan lubang berisi sedikit itu sasaran empuk.

lesson-oware-defend-title = Melihat ancaman
lesson-oware-defend-1-task = Lawan bisa menembak 2 bijimu di lubang 3. Amankan lubang itu: kosongkan, atau tambah jadi 3.
lesson-oware-defend-1-advice = Lubang 3 masih berisi 2 biji. Tambah satu, isinya jadi milik lawan.
lesson-oware-defend-done = Tambahan satu biji di sana kini tak berbahaya. Sebaran pendek hanya bisa menembak lubang berisi 1 atau 2.

lesson-oware-lap-title = Keliling papan
lesson-oware-lap-1-task = Lubang berisi banyak bisa berputar dua kali, melompati lubang asalnya. Lubang kosong pun bisa ditembaknya. Cobalah.
lesson-oware-lap-1-advice = Hanya lubang paling penuh yang dua kali ke seberang.
lesson-oware-lap-done = Dua putaran mengisi tiap lubang kosong dengan 2 biji, dan kamu dapat 7. Pemain jago menumpuk biji, lalu menunggu saat yang tepat.

lesson-oware-feeding-title = Memberi biji
lesson-oware-feeding-1-task = Lawan akan menyebar biji terakhirnya. Tunggu dulu: mainkan lubang 3, yang tidak keluar dari barismu.
lesson-oware-feeding-1-advice = Sebar dulu biji tunggal di lubang 3.
lesson-oware-feeding-2-task = Baris lawan kosong, jadi kamu wajib memberinya biji: hanya langkah yang sampai ke sana yang boleh. Carilah.
lesson-oware-feeding-done = Lawan bisa terus main. Jika kamu tak bisa memberinya biji, laga selesai dan isi barismu jadi milikmu.

lesson-oware-grand-slam-title = Tembak habis
lesson-oware-grand-slam-1-task = Langkah yang menembak habis semua biji di baris lawan tak dapat apa-apa. Raih sebanyak mungkin tanpa menghabiskannya.
lesson-oware-grand-slam-1-wrong-6 = Lubang 6 mengenai semua biji lawan. Itu tembak habis, jadi tak dapat apa-apa. Sisakan satu lubang.
lesson-oware-grand-slam-1-advice = Kamu bisa menembak dua dari tiga lubang lawan.
lesson-oware-grand-slam-done = Dapat lima biji. Kalau serakah, malah nol. Selalu sisakan biji untuk dimainkan lawan.

lesson-oware-win-title = Menang
lesson-oware-win-1-task = Yang duluan meraih 25 biji menang, dan kamu punya 20. Ada dua tembakan. Pilih yang langsung menang.
lesson-oware-win-1-wrong-4 = Lubang 4 menembak 2, jadi baru 22. Tembakan satunya dapat lebih banyak.
lesson-oware-win-1-advice = Kamu perlu menembak 5 atau lebih.
lesson-oware-win-done = Laga usai jika lebih dari separuh 48 biji diraih. Laga juga usai jika posisi berulang, dan tiap pemain mendapat isi barisnya.

## Avalanche

lesson-avalanche-sowing-title = Menyebar biji
lesson-avalanche-sowing-1-task = Enam lubangmu berjajar menuju lumbung, tempat skormu. Pilih lubang 6: bijinya disebar satu per satu ke lumbung dan seterusnya.
lesson-avalanche-sowing-1-advice = Pilih dulu lubang 6, di sebelah lumbungmu.
lesson-avalanche-sowing-done = Dapat satu biji. Yang terakhir jatuh di lubang kosong, jadi giliranmu selesai. Di sini tak ada tembakan, dan isi lumbung terbanyak menang.

lesson-avalanche-extra-move-title = Langkah bonus
lesson-avalanche-extra-move-1-task = Jika biji terakhirmu jatuh di lumbungmu, kamu jalan lagi. Cari lubang yang bijinya pas untuk berakhir di sana.
lesson-avalanche-extra-move-1-advice = Lumbungmu berjarak 1 dari lubang 6, 2 dari lubang 5, dan seterusnya.
lesson-avalanche-extra-move-2-task = Dapat satu, dan masih giliranmu. Pilih lubang mana saja.
lesson-avalanche-extra-move-done = Dua langkah dalam satu giliran. Tiap langkah bonus memberi satu biji dan membuat lawan menunggu.

lesson-avalanche-relay-title = Estafet
lesson-avalanche-relay-1-task = Jika biji terakhir jatuh di lubang berisi, ambil semuanya dan sebar terus: itulah estafet. Arahkan ke 3 bijimu di lubang 3.
lesson-avalanche-relay-1-advice = Untuk estafet dari lubang 3, sebar 2 biji yang ada 2 lubang sebelumnya.
lesson-avalanche-relay-done = Lubang 3 jadi berisi 4, lalu disebar sampai lumbungmu, jadi kamu jalan lagi. Estafet berhenti di lubang kosong atau lumbungmu.

lesson-avalanche-their-row-title = Estafet di baris lawan
lesson-avalanche-their-row-1-task = Estafet juga berlaku di baris lawan. Arahkan ke 10 biji lawan, lalu bawa semuanya ke sisimu.
lesson-avalanche-their-row-1-advice = Sebar melewati lumbungmu, sampai lubang lawan yang paling penuh.
lesson-avalanche-their-row-done = Biji lawan melompati lumbungnya, mengisi barismu, dan berakhir di lumbungmu. Begitulah cara merebut biji di Avalanche.

lesson-avalanche-chain-title = Giliran panjang
lesson-avalanche-chain-1-task = Beberapa lubang berakhir di lumbungmu, tapi yang satu bisa merusak yang lain. Mulailah dari yang tidak merusak.
lesson-avalanche-chain-1-wrong-2 = Lubang 2 berestafet ke lumbung, tapi menambah isi lubang 5 dan 6, jadi keduanya kelebihan. Mulailah dari dekat lumbung.
lesson-avalanche-chain-1-wrong-5 = Lubang 5 memberi bonus, tapi menambah isi lubang 6 hingga kelebihan. Mulailah dari dekat lumbung.
lesson-avalanche-chain-1-advice = Pilih yang berakhir di lumbungmu.
lesson-avalanche-chain-2-task = Bagus. Ambil lagi langkah bonus yang terdekat dengan lumbungmu.
lesson-avalanche-chain-2-wrong-2 = Lubang 2 berestafet ke lumbung, tapi menambah isi lubang 5 hingga kelebihan.
lesson-avalanche-chain-2-advice = Pilih yang berakhir di lumbungmu.
lesson-avalanche-chain-3-task = Muncul langkah bonus baru. Mana yang terdekat sekarang?
lesson-avalanche-chain-3-wrong-2 = Lubang 2 berestafet ke lumbung, tapi merusak biji tunggal yang baru jatuh di lubang 6.
lesson-avalanche-chain-3-advice = Pilih yang berakhir di lumbungmu.
lesson-avalanche-chain-4-task = Tak ada lagi lubang yang langsung sampai ke lumbung. Pakailah estafet.
lesson-avalanche-chain-4-advice = Tambah satu biji, isi lubang 3 jadi pas.
lesson-avalanche-chain-done = Dapat empat biji, dan masih giliranmu. Langkah beruntun seperti ini kunci menang di Avalanche.

lesson-avalanche-sweep-title = Biji terakhir
lesson-avalanche-sweep-1-task = Laga selesai saat satu baris kosong, dan isi barismu jadi milikmu. Biji lawan tinggal satu. Jangan beri lagi.
lesson-avalanche-sweep-1-wrong-6 = Lubang 6 memberi lawan 5 biji. Tahan biji di sisimu, dan biarkan baris lawan habis.
lesson-avalanche-sweep-done = Baris lawan habis, jadi 7 bijimu disapu ke lumbungmu. Sempat tertinggal, kamu menang 26–22.

## Mangala

lesson-mangala-sowing-title = Menyebar biji
lesson-mangala-sowing-1-task = Kamu punya enam lubang, disebut kuyu. Pilih lubang 1. Biji pertama ditinggal di sana, sisanya disebar satu per satu ke lubang berikutnya.
lesson-mangala-sowing-1-advice = Boleh juga, tapi mulailah dari lubang 1, yang terjauh dari lumbungmu.
lesson-mangala-sowing-2-task = Lawan pun begitu. Lumbungmu disebut hazine, tempat harta, dan isinya adalah skormu. Mainkan lubang 6, di sebelahnya.
lesson-mangala-sowing-2-advice = Kali ini pilih lubang 6, di sebelah lumbungmu.
lesson-mangala-sowing-done = Satu biji ditinggal, satu jadi skormu, dan dua ke baris lawan. Yang isi lumbungnya lebih banyak di akhir, dialah pemenangnya.

lesson-mangala-extra-move-title = Langkah bonus
lesson-mangala-extra-move-1-task = Jika biji terakhirmu jatuh di lumbungmu, kamu jalan lagi. Ingat, biji pertama ditinggal. Lubang mana yang berakhir tepat di sana?
lesson-mangala-extra-move-1-advice = Satu dari 4 biji ditinggal, jadi cari lubang yang berjarak 3 dari lumbungmu.
lesson-mangala-extra-move-2-task = Dapat satu, dan masih giliranmu. Pilih lubang mana saja.
lesson-mangala-extra-move-done = Dua langkah dalam satu giliran. Saat menghitung sebaran, mulailah hitungan dari lubang yang kamu ambil.

lesson-mangala-single-seed-title = Biji tunggal
lesson-mangala-single-seed-1-task = Ada satu lubang yang berakhir di lumbungmu. Temukan, dan lihat apa yang ditinggalkannya.
lesson-mangala-single-seed-1-advice = Dari 2 biji di lubang 6, satu ditinggal dan satu masuk lumbungmu.
lesson-mangala-single-seed-2-task = Satu biji tertinggal. Saat disebar, biji tunggal tidak ditinggal: ia maju satu. Manfaatkan itu untuk jalan lagi.
lesson-mangala-single-seed-2-advice = Biji tunggal di lubang 6 berjarak satu dari lumbungmu.
lesson-mangala-single-seed-done = Dua biji di lubang 6 memberi dua langkah bonus. Hanya biji tunggal yang membuat lubangnya kosong saat disebar.

lesson-mangala-even-title = Menggenapkan lubang
lesson-mangala-even-1-task = Jika biji terakhirmu menggenapkan lubang lawan (2, 4, 6, dst.), kamu menembak isinya. Ada lubang lawan yang ganjil: berhentilah di sana.
lesson-mangala-even-1-wrong-1 = Lubang 1 menggenapkan lubang 2 milikmu. Itu hanya berlaku di baris lawan.
lesson-mangala-even-1-wrong-6 = Lubang 6 membuat lubang 2 lawan berisi 5. Itu ganjil, jadi bijinya tak diambil.
lesson-mangala-even-1-advice = Hitung melewati lumbungmu sampai 7 biji lawan.
lesson-mangala-even-done = Isinya jadi 8, dan semuanya masuk lumbungmu. Menembak mengakhiri giliranmu. Incarlah lubang lawan yang ganjil.

lesson-mangala-facing-title = Tembak ke seberang
lesson-mangala-facing-1-task = Jika biji terakhir jatuh di lubang kosongmu, kamu menembak: biji itu dan isi seberangnya jadi milikmu. Incar lubang 5 milikmu.
lesson-mangala-facing-1-advice = Biji pertama ditinggal. Lubang mana yang pas untuk berhenti di lubang 5 milikmu?
lesson-mangala-facing-done = Kamu dapat 7 biji ditambah bijimu sendiri, dan giliranmu selesai. Andai seberang kosong, bijimu tetap di tempat.

lesson-mangala-defend-title = Melihat ancaman
lesson-mangala-defend-1-task = Lawan juga bisa menembak. Lubang 6 lawan bisa berakhir di 7 bijimu di lubang 3. Genapkan lubang itu supaya aman.
lesson-mangala-defend-1-wrong-3 = Lubang 3 menyelamatkan banyak biji, tapi satu yang tertinggal juga ganjil dan bisa ditembak. Lebih baik tambahkan satu biji.
lesson-mangala-defend-1-advice = Lubang 3 masih ganjil. Tambah satu, isinya jadi milik lawan.
lesson-mangala-defend-done = Kini tambahan satu biji membuatnya 9, jadi tak tertembak. Sebelum jalan, lihat lubang ganjilmu yang bisa dijangkau lawan.

lesson-mangala-going-out-title = Habis duluan
lesson-mangala-going-out-1-task = Laga selesai saat satu baris kosong, dan pemilik baris itu mendapat semua sisa biji. Kosongkan barismu di giliran ini.
lesson-mangala-going-out-1-wrong-5 = Lubang 5 hanya memindahkan biji ke lubang 6, dan giliranmu selesai. Ambil dulu langkah bonusnya.
lesson-mangala-going-out-2-task = Tinggal satu biji, di lubang 5. Ia jatuh di lubang kosong dan menembak, jadi ikut keluar dari barismu. Mainkan.
lesson-mangala-going-out-done = Barismu habis duluan, jadi 8 biji terakhir lawan masuk lumbungmu. Sempat tertinggal, kamu menang 28–20.

## Toguz kumalak

lesson-toguz-sowing-title = Menyebar biji
lesson-toguz-sowing-1-task = Kamu punya 9 lubang, disebut otau. Pilih lubang 1. Biji pertama ditinggal di sana, sisanya disebar satu per satu ke lubang berikutnya.
lesson-toguz-sowing-1-advice = Boleh juga, tapi mulailah dari lubang 1.
lesson-toguz-sowing-2-task = Lawan pun begitu. Bijinya disebut kumalak. Biji tunggal tidak ditinggal: ia maju satu. Mainkan lubang 1 lagi.
lesson-toguz-sowing-2-advice = Kali ini pilih biji tunggal di lubang 1.
lesson-toguz-sowing-done = Tak ada biji yang masuk lumbungmu (kazan). Isinya hanya biji yang kamu rebut. Raih 82 dari 162 biji untuk menang.

lesson-toguz-counting-title = Menghitung tembakan
lesson-toguz-counting-1-task = Jika biji terakhirmu menggenapkan lubang lawan, kamu menembak isinya. Hitung dari lubang yang kamu ambil, lalu tembak lubang 6 lawan.
lesson-toguz-counting-1-advice = Sembilan biji berakhir satu nomor lebih kecil di baris lawan. Mana yang sampai ke 6?
lesson-toguz-counting-done = Isinya jadi 10 dan tertembak. Cara cepat: 10 biji berakhir di nomor yang sama di baris lawan, 9 di nomor sebelumnya, 11 di sesudahnya.

lesson-toguz-odd-even-title = Ganjil genap
lesson-toguz-odd-even-1-task = Biji ditata berpasangan, jadi di lubang ganjil ada sisa satu. Hanya lubang ganjil yang bisa kamu genapkan. Cari milik lawan dan tembak.
lesson-toguz-odd-even-1-wrong-1 = Lubang 1 menggenapkan lubang 2 milikmu. Itu hanya berlaku di baris lawan.
lesson-toguz-odd-even-1-advice = 13 biji lawan itu ganjil. Sepuluh biji berakhir di nomor yang sama di baris lawan.
lesson-toguz-odd-even-done = Isinya jadi 14, dan semuanya masuk lumbungmu. Cari dulu lubang ganjil lawan, baru hitung jaraknya.

lesson-toguz-defend-title = Melihat ancaman
lesson-toguz-defend-1-task = Lawan juga bisa menembak. Sepuluh bijinya bisa berakhir di 13 bijimu di lubang 5. Genapkan lubang itu supaya aman.
lesson-toguz-defend-1-wrong-5 = Lubang 5 selamat, tapi lubang 6 milikmu jadi ganjil dan kini bisa ditembak. Lebih baik tambahkan satu biji ke lubang 5.
lesson-toguz-defend-1-advice = Lubang 5 masih ganjil. Tambah satu, isinya jadi milik lawan.
lesson-toguz-defend-done = Kini tambahan satu biji membuatnya 15, jadi tak tertembak. Jaga lubangmu yang penuh tetap genap saat bisa dijangkau lawan.

lesson-toguz-tuzdik-title = Tuzdik
lesson-toguz-tuzdik-1-task = Jika biji terakhirmu membuat lubang lawan berisi 3, isinya kamu dapat dan lubangnya jadi tuzdikmu. Arahkan ke 2 biji lawan.
lesson-toguz-tuzdik-1-advice = Hitung terus sampai ke lubang 3 lawan.
lesson-toguz-tuzdik-2-task = Satu biji lawan jatuh di tuzdikmu, lalu masuk lumbungmu. Bijimu sendiri juga begitu. Mainkan lubang yang sampai ke sana.
lesson-toguz-tuzdik-2-advice = Hanya satu lubangmu yang bijinya cukup untuk sampai ke tuzdikmu.
lesson-toguz-tuzdik-done = Tuzdik itu milikmu sampai akhir, begitu pula tiap biji yang jatuh di sana. Makin awal didapat, makin banyak hasilnya.

lesson-toguz-tuzdik-bars-title = Larangan tuzdik
lesson-toguz-tuzdik-bars-1-task = Tuzdik tak boleh di lubang terakhir lawan, atau senomor dengan tuzdik lawan. Tiga lubang lawan berisi 2. Buat tuzdikmu.
lesson-toguz-tuzdik-bars-1-wrong-7 = Lubang 7 membuat lubang 4 lawan berisi 3, tapi tuzdik lawan juga bernomor 4. Nomornya tak boleh sama, jadi bijinya tak diambil.
lesson-toguz-tuzdik-bars-1-wrong-9 = Lubang 9 membuat 3 di lubang 9 lawan. Lubang terakhir tak bisa jadi tuzdik, jadi tak diambil.
lesson-toguz-tuzdik-bars-1-advice = Incar lubang lawan yang berisi 2 biji.
lesson-toguz-tuzdik-bars-2-task = Tuzdik hanya boleh satu, jadi membuat 3 kini tak berguna. Tembaklah dengan menggenapkan lubang.
lesson-toguz-tuzdik-bars-2-wrong-7 = Lubang 7 membuat 3 di lubang 5 lawan, tapi kamu sudah punya tuzdik, jadi bijinya tak diambil.
lesson-toguz-tuzdik-bars-2-advice = 7 biji lawan itu ganjil, dan bisa kamu jangkau.
lesson-toguz-tuzdik-bars-done = Satu tuzdik per pemain, bukan di lubang terakhir, dan nomornya tak boleh sama. Pilihlah dengan cermat.

lesson-toguz-win-title = Menang
lesson-toguz-win-1-task = Yang duluan meraih 82 biji menang, dan kamu punya 72. Ada dua tembakan. Pilih yang langsung menang.
lesson-toguz-win-1-wrong-3 = Lubang 3 menembak 6, jadi baru 78. Tembakan satunya dapat lebih banyak.
lesson-toguz-win-1-advice = Kamu perlu menembak 10 atau lebih.
lesson-toguz-win-done = Laga usai jika lebih dari separuh 162 biji diraih. Laga juga usai jika posisi berulang, dan tiap pemain mendapat isi barisnya.

lesson-toguz-no-move-title = Kehabisan langkah
lesson-toguz-no-move-1-task = Tak punya biji untuk disebar disebut atsyrau: laga selesai, dan pemain lain mendapat isi barisnya sendiri. Biarkan baris lawan kosong.
lesson-toguz-no-move-1-advice = Kini lawan punya biji lagi. Tahan semua bijimu di barismu.
lesson-toguz-no-move-done = Atsyrau! Lawan tak bisa jalan, jadi 16 bijimu masuk lumbungmu. Sempat tertinggal, kamu menang 86–76.

## Bestemshe

lesson-bestemshe-sowing-title = Menyebar biji
lesson-bestemshe-sowing-1-task = Kamu punya 5 lubang, disebut otau. Pilih lubang 1. Biji pertama ditinggal di sana, sisanya disebar satu per satu ke lubang berikutnya.
lesson-bestemshe-sowing-1-advice = Boleh juga, tapi mulailah dari lubang 1.
lesson-bestemshe-sowing-done = Tak ada biji yang masuk lumbungmu (kazan). Isinya hanya biji yang kamu rebut. Raih 26 dari 50 biji untuk menang.

lesson-bestemshe-counting-title = Menghitung tembakan
lesson-bestemshe-counting-1-task = Jika biji terakhirmu menggenapkan lubang lawan, kamu menembak isinya. Hitung dari lubang yang kamu ambil, lalu tembak lubang 2 lawan.
lesson-bestemshe-counting-1-advice = Lima biji berakhir satu nomor lebih kecil di baris lawan. Mana yang sampai ke 2?
lesson-bestemshe-counting-done = Isinya jadi 6 dan tertembak. Hanya lubang ganjil yang jadi genap oleh biji terakhirmu, jadi cari itu dulu.

lesson-bestemshe-win-title = Menang
lesson-bestemshe-win-1-task = Yang duluan meraih 26 biji menang, dan kamu punya 20. Ada dua tembakan. Pilih yang langsung menang.
lesson-bestemshe-win-1-wrong-3 = Lubang 3 menembak 2, jadi baru 22. Tembakan satunya dapat lebih banyak.
lesson-bestemshe-win-1-advice = Kamu perlu menembak 6 atau lebih.
lesson-bestemshe-win-done = Laga usai jika lebih dari separuh 50 biji diraih. Laga juga usai jika posisi berulang, dan tiap pemain mendapat isi barisnya.
