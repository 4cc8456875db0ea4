### Why a record, a link, a position, a rules file or a parameter was refused. Each follows a colon.

## Sides

cause-south = Güney
cause-north = Kuzey

## Moves

cause-move-unreadable = { $number }. hamle: { $cause }
cause-move-mismatch = { $number }. hamle { $found } diye yazılmış ama kurallara göre { $expected } olmalı
cause-move-illegal = { $number }. hamle ({ $pit }) kural dışı: { $cause }
cause-match-over = maç bitti
cause-no-such-pit = bir bölgede yalnızca { $count } kuyu var
cause-out-of-turn = sıra { $side } tarafında
cause-burnt = o kuyu yanık
cause-empty = o kuyu boş
cause-must-feed = rakibin taşı yok ve bu hamle onu beslemiyor
cause-tuzdik = o kuyu rakibin tuzdığı

## Positions

cause-field-count = { $found } alanı var ama bu oyunun konumlarında { $expected } alan olur; örnek: { $example }
cause-field-not-seeds = { $field }. alanda { $found } yazıyor ama taş sayısı olmalı
cause-field-not-side = { $field }. alanda { $found } yazıyor ama S veya N olmalı
cause-field-not-round = { $field }. alanda { $found } yazıyor ama set numarası (1 veya üstü) olmalı
cause-too-many-seeds = en çok { $most } taş olabilir
cause-all-burnt = maç zaten bitmiş: { $side } tarafının bütün kuyuları yanık
cause-two-tuzdiks = bir bölgede birden fazla tuzdık var
cause-tuzdik-in-last-pit = bir bölgenin son kuyusu tuzdık olamaz
cause-tuzdiks-of-one-number = iki tuzdığın numarası aynı olamaz
cause-two-hands = iki elin birden oynadığı konum yazılamaz: onun yerine hamleleri ver
cause-together-needs-opening = aynı anda başlamak için başlangıç konumu gerekir
cause-round-past-last = { $round }. set olamaz, çünkü maç { $last }. sette biter
cause-game-already-over = oyun zaten bitmiş: { $cause }
cause-round-already-over = set zaten bitmiş: { $cause }
cause-repetition = bu konum daha önce de oluştu

## Rules files

cause-on-line = { $line }. satır: { $cause }
cause-rules-too-large = kural dosyası 1 MiB sınırını aşıyor
cause-rules-start = kural dosyası `(` ve bir alanla başlar; örnek: `(name: "Oyunum",`
cause-rules-trailing = kapanıştaki `)` işaretinden sonra metin var
cause-rules-no-colon = `{ $field }` alanından sonra `:` gelmeli
cause-rules-no-field = `{ $field }` alanından sonra başka bir alan veya kapanış için `)` gelmeli
cause-rules-no-comma = `{ $field }` alanından ({ $holds }) sonra `,` veya kapanış için `)` gelmeli
cause-rules-unknown-field = `{ $found }` diye bir alan yok. Alanlar: { $fields }
cause-rules-missing = `{ $field }` eksik
cause-rules-twice = `{ $field }` iki kez verilmiş ({ $line }. satır)
cause-rules-wrong-choice = `{ $field }` alanı { $found } değil, { $holds } olmalı ({ $line }. satır)
cause-rules-wrong-value = `{ $field }` alanı { $holds } olmalı ({ $line }. satır)
cause-rules-range = `{ $field }` alanı { $least } ile { $most } arasında olmalı, { $found } olamaz
cause-rules-text-length = `{ $field }` alanı 1 ile { $most } karakter arasında tek bir satır olmalı
cause-rules-seed-total = `{ $field }` tahtaya { $total } taş koyuyor, oysa tahta 1 ile { $most } arasında taş alır
cause-rules-not-rising = `{ $field }` küçükten büyüğe sıralanmalı ve hiçbir sayı tekrarlanmamalı
cause-rules-relay-without-store = `{ $field }` için `sow_own_store` gerekir: hazineye taş bırakmayan aktarma hiç bitmeyebilir
cause-rules-relay-with-skip = `{ $field }` ile `relay` birlikte olmaz: aktarmalı hamlenin birçok başlangıç kuyusu vardır
cause-rules-relay-with-twos = `relay` varken `{ $field }` alanı `TwosAndThrees` olamaz: aktarma o taşları kaldırıp dağıtır
cause-rules-relay-with-feeding = `{ $field }` ile `relay` birlikte olmaz: aktarma, verdiği taşları geri kaldırabilir
cause-rules-nothing-banked = `sow_own_store` yokken `{ $field }` alanı `Never` olamaz: hazineye hiç taş ulaşmaz
cause-rules-endless = `sow_own_store` yokken `{ $field }` gerekir: taşlar sonsuza kadar dolaşabilir
cause-rules-nothing-counted = `{ $field }` için `repetition_ends` gerekir: o olmadan hiçbir şey sayılmaz
cause-rules-limit-without-store = `{ $field }` için `sow_own_store` gerekir: ek hamle yoksa her tur tek hamledir
cause-rules-feeding-too-late = `{ $field }` ile `ending: EitherRowEmpty` birlikte olmaz: oyun kimse beslenmeden biter
cause-rules-majority-with-rounds = `{ $field }` ile `rounds` birlikte olmaz: hazineler sete artan taşlarla başlar
cause-rules-feeding-going-out = `{ $field }` ile `ending: GoingOut` birlikte olmaz: oyun kimse beslenmeden biter
cause-rules-relay-with-evens = `relay` varken `{ $field }` çift kuyuları alamaz: aktarma o taşları kaldırıp dağıtır
cause-rules-tuzdik-without-evens = `{ $field }` için `capture: Evens` veya `capture: EvensAndFacing` gerekir
cause-rules-tuzdik-with-rounds = `{ $field }` ile `rounds` birlikte olmaz: her sette bütün kuyular yeniden dolar
cause-rules-tuzdik-with-feeding = `{ $field }` ile `tuzdik` birlikte olmaz: tuzdık, rakibe verilen taşları alabilir
cause-rules-together-without-sungka = `{ $field }` için `relay`, `rounds`, `capture: FacingOrAlone` ve `ending: NoMove` gerekir; `repetition_ends` olmamalıdır

## What a field of a rules file holds: the $holds of the messages above.

cause-holds-text = çift tırnak içinde bir metin
cause-holds-switch = `true` veya `false`
cause-holds-pits = 3 ile 9 arasında bir tam sayı
cause-holds-seeds = tahtaya 1 ile 250 arasında taş koyan bir tam sayı
cause-holds-seed-choices = `seeds` değerlerinden oluşan [3, 4] gibi bir liste
cause-holds-capture = `Never`, `Facing`, `FacingOrAlone`, `TwosAndThrees`, `Evens` veya `EvensAndFacing`
cause-holds-ending = `EitherRowEmpty`, `NoMove` veya `GoingOut`
cause-holds-repetition-count = 2 veya 3
cause-holds-rounds = 1 ile 7 arasında bir tam sayı
cause-holds-turn-limit = 2 ile 4 arasında bir tam sayı
cause-holds-style = `Carved`, `Boat`, `Folding`, `Winter`, `Tulip` veya `Steppe`

## Records

cause-record-too-large = maç kaydı 1 MiB sınırını aşıyor
cause-file-too-large = dosya 64 MiB sınırını aşıyor
cause-too-many-moves = maç kaydında en çok { $most } hamle olabilir
cause-too-deep = varyantlar en çok { $most } kat iç içe olabilir
cause-record-empty = maç kaydı boş: etiket de hamle de yok
cause-malformed-tag = bir etiket bozuk veya kapatılmamış: [South "Ada"] biçiminde olmalı
cause-second-game = burada ikinci bir oyun başlıyor ama tek oyun bekleniyordu
cause-move-after-result = oyunu bitiren sonuçtan sonra hamle var
cause-other-result = sonuç { $found } diye yazılmış ama kurallara göre { $expected }; kurallara uyan sonuç saklandı
cause-variation-cut = { $cause }; bu yüzden varyantın geri kalanı yorum olarak saklandı
cause-lost-letters = dosya UTF-8 metni olmadığı için bazı harfler okunamadı
cause-too-many-games = dosyada en çok { $most } oyun olabilir
cause-bad-tag = { $tag } etiketi: { $cause }
cause-not-a-switch = yes veya no olmalı, { $found } olamaz
cause-unclosed-comment = bir yorum `{ "}" }` ile kapatılmamış
cause-unclosed-variation = bir varyant `)` ile kapatılmamış
cause-nothing-to-close = `{ $mark }` hiçbir şeyi kapatmıyor
cause-nothing-to-replace = varyanttan önce, yerine geçeceği bir hamle yok
cause-unknown-game = { $found } diye bir oyun yok. Oyunlar: { $games }

## Links

cause-not-a-link = bu bir maç bağlantısı değil: `#match=` bölümü yok
cause-link-too-large = bağlantı 1 MiB sınırını aşıyor
cause-link-cut-short = bağlantı eksik: adresin tamamını kopyala
cause-link-damaged = bağlantı bozuk veya eksik: adresin tamamını kopyala
cause-link-version = bağlantı bozuk veya oyunun daha yeni bir sürümüyle oluşturulmuş (biçim { $version })
cause-link-unplayable = bağlantıdaki maç oynanamıyor: { $cause }

## Flags, and the page's parameters

cause-flag = --{ $flag }: { $cause }
cause-flag-unreadable = --game: { $path } okunamıyor: { $reason }
cause-flag-rules = --game: { $path }: { $cause }
cause-flag-option = --{ $cause }

## Messages that start with an argument

cause-not-a-move = { $found } bir hamle değil: Güney'in kuyuları A, B, …, Kuzey'inkiler a, b, … diye yazılır
cause-number-among-letters = { $found } harfle yazılmış hamlelerin arasında: hamlelerin hepsini ya harfle ya kuyu numarasıyla yaz
cause-not-a-pit-number = { $found } bir hamle değil: kuyu numaraları 1'den başlar ve hamleler yalnızca boşlukla ayrılır
cause-not-a-pair = { $found } bir hamle değil: bu kayıtta hamleler 98, 76(10) veya 68X gibi yazılır
cause-stray-move-number = { $found } kuyu da olabilir, hamle numarası da: hamleleri `1. 3 6 2. 2` gibi yaz
cause-not-a-number = { $found } küçük bir tam sayı değil
cause-open-after-burnt = { $side } bölgesinde yanık kuyudan sonra açık bir kuyu var
cause-row-empty = { $side } bölgesi boş
cause-cannot-feed = { $side }, { $other } tarafını besleyemiyor
cause-majority = { $side } taşların yarıdan fazlasını almış
cause-option-not-offered = { $option } seçeneği { $game } oyununda geçerli değil
cause-option-clash = { $option } seçeneği --{ $other } ile birlikte kullanılamaz
cause-option-values = { $option } seçeneği { $game } oyununda { $others } veya { $last } olmalı, { $found } olamaz
cause-option-value = { $option } seçeneği { $game } oyununda { $only } olmalı, { $found } olamaz

## Levels

cause-unknown-level = { $found } diye bir seviye yok. { $game } oyununun seviyeleri: { $levels }
