### The help. The files in assets/help say which passages a game gets, and in what order.

## Words for the passages to use

help-store = hazine
help-direction = { $clockwise ->
    [yes] saat yönünde
   *[no] saatin tersi yönünde
}

## The tabs

help-topic-rules = Kurallar
help-topic-tips = Taktikler
help-topic-levels = Seviyeler
help-topic-controls = Kontroller
help-topic-questions = Sorular
help-topic-origins = Tarihçe

## A picture of a move, for a screen reader

help-diagram = Önce: { $before } Sonra: { $after }
help-diagram-board = senin bölgen { $own_row }, hazinen { $own }; rakibin bölgesi { $their_row }, hazinesi { $theirs }.
help-diagram-tuzdik = tuzdık

## Rules

help-rules-aim-heading = Amaç
help-rules-aim = Önündeki { $row_length } kuyu senin bölgendir. Okun gösterdiği uçtaki büyük hazine de senindir. Başlangıçta her kuyuda { counted-seeds } vardır. Maçın sonunda hazinesinde daha çok taş olan kazanır. Sayılar eşitse maç berabere biter.

help-rules-round-count = Bir maç en çok { $last_round } set sürer. Setler aşağıda anlatılıyor.

help-rules-sungka-words = Filipinler'de kuyuya bahay (“ev”), hazineye ulo (“baş”) denir. Taş yerine sigay denen küçük deniz kabukları kullanılır. Sonraki set için dolduramadığın kuyu sunog (“yanık”) olur. Tahtanın adı sungkahan'dır. Congkak, congklak veya dakon biliyorsan bu oyunun çoğunu biliyorsun demektir.

help-rules-mangala-words = Küçük çukurlara kuyu, taşlarını biriktirdiğin büyük çukura hazine denir.

help-rules-toguz-words = Kazakçada kuyuya otau, hazineye kazan, taşa kumalak denir. Oyunun Kazakça adındaki toğız, dokuz demektir.
help-rules-bestemshe-words = Bestemşe, Dokuz Kumalak'ın küçük tahtasıdır; çocuklar oyunu bununla öğrenir. Kazakçada kuyuya otau, hazineye kazan, taşa kumalak denir.

help-rules-pictures = Her resimde ilk halka oynanan kuyuyu, ikinci halka son taşın düştüğü yeri gösterir.

help-rules-sowing-heading = Taş dağıtma
help-rules-sowing = Kuyularından birini seç. İçindeki bütün taşlar kaldırılır ve { help-direction } sonraki kuyulara birer birer bırakılır. Kendi hazinenden geçerken oraya da bir taş bırakırsın. Rakibin hazinesine hiç bırakmazsın.
help-rules-sowing-in-kalah = 5. kuyudaki dört taş: biri 6. kuyuya, biri hazinene, ikisi karşı bölgeye.
help-rules-sowing-in-sungka = 6. kuyudaki dört taş: biri 7. kuyuya, biri hazinene, ikisi karşı bölgeye.

help-rules-sowing-past-stores = Kuyularından birini seç. İçindeki bütün taşlar kaldırılır ve { help-direction } sonraki kuyulara birer birer bırakılır. Hazinelere taş bırakılmaz; orada yalnızca alınan taşlar birikir.
help-rules-sowing-past-stores-in-oware = 5. kuyudaki dört taş: biri 6. kuyuya, üçü karşı bölgeye.

help-rules-first-seed = Kuyuda iki veya daha çok taş varsa ilk taşı aynı kuyuya bırakırsın. Tek taş ise bir adım ilerler.
help-rules-first-seed-in-mangala = 5. kuyudaki dört taş: biri yerinde kalır; biri 6. kuyuya, biri hazinene, biri karşı bölgeye gider.
help-rules-first-seed-past-stores = Dört taş kaldırılır: biri yerinde kalır, biri sonraki kuyuya, ikisi karşı bölgeye gider.

help-rules-skipping = Taşlar bütün tahtayı dolaşırsa çıktıkları kuyu atlanır.

help-rules-moving-again-heading = Ek hamle
help-rules-moving-again = Son taşın hazinene düşerse yine sen oynarsın.
help-rules-moving-again-in-kalah = 3. kuyu hazinene dört adım uzakta ve içinde dört taş var.
help-rules-moving-again-in-sungka = 5. kuyu hazinene üç adım uzakta ve içinde üç taş var.
help-rules-moving-again-in-mangala = 4. kuyu hazinene üç adım uzakta. Dört taşından biri yerinde kalır, sonuncusu oraya varır.

help-rules-turn-limit = Hamle sınırı varken, son taş nereye düşerse düşsün bir turda en çok { $turn_limit } hamle yapılır.

help-rules-relays-heading = Aktarma
help-rules-relays = Son taşın, hangi bölgede olursa olsun, dolu bir kuyuya düşerse oradaki bütün taşları kaldırıp dağıtmayı sürdürürsün. Dağıtma ancak hazinende ya da boş bir kuyuda durur; boş kuyuda durursa sıra rakibe geçer. Hamlesi hazinende biten kuyularda ★ işareti vardır.
help-rules-relays-in-sungka = 3. kuyunun son taşı dolu olan 5. kuyuya düşer. Oradaki üç taş dağıtılır ve hazinene ulaşır.
help-rules-relays-in-avalanche = 2. kuyunun son taşı dolu olan 4. kuyuya düşer. Oradaki üç taş dağıtılır ve hazinene ulaşır.

help-rules-no-captures-heading = Taş alma yok
help-rules-no-captures = Hazinene yalnızca dağıtırken bıraktığın ve oyun sonunda topladığın taşlar girer.

help-rules-capture-facing-heading = Taş alma
help-rules-capture-facing = Son taşın kendi bölgendeki boş bir kuyuya düşerse hem o taşı hem karşı kuyudaki taşları hazinene alırsın. Karşı kuyu boşsa hiçbir şey alamazsın, taşın yerinde kalır.

help-rules-capture-alone = Son taşın kendi bölgendeki boş bir kuyuya düşerse hem o taşı hem karşı kuyudaki taşları hazinene alırsın. Karşı kuyu boş olsa bile kendi taşını alırsın. İki durumda da sıra rakibe geçer.

help-rules-capture-opposite-in-kalah = 2. kuyudaki taş boş olan 3. kuyuya düşer ve karşıdaki yedi taşı alır: toplam sekiz.
help-rules-capture-opposite-in-sungka = 2. kuyudaki taş boş olan 3. kuyuya düşer ve karşıdaki dokuz taşı alır: toplam on.

help-rules-capture-evens = Son taşın rakibin bir kuyusundaki taş sayısını çift yaparsa o kuyudaki bütün taşları alırsın. Sonra sıra rakibe geçer.
help-rules-capture-evens-in-mangala = 6. kuyunun son taşı rakibin kuyusunu 4 yapar. Dördü de alınır.
help-rules-capture-evens-in-toguz = 8. kuyunun son taşı rakibin kuyusunu 10 yapar. On taşın hepsi alınır.
help-rules-capture-evens-in-bestemshe = 4. kuyunun son taşı rakibin kuyusunu 6 yapar. Altısı da alınır.

help-rules-capture-twos-and-threes = Son taşın rakibin bir kuyusunu 2 veya 3 yaparsa o taşları alırsın. O bölgede geriye doğru, kuyularda 2 veya 3 taş olduğu sürece onları da alırsın.
help-rules-capture-twos-and-threes-in-oware = 6. kuyu oynanınca rakibin kuyuları 5, 2, 3 ve 2 olur. Son üç kuyu alınır.

help-rules-grand-slam-heading = Büyük vurgun
help-rules-grand-slam = Rakibin bölgesindeki bütün taşları alacak bir hamle oynanabilir ama hiç taş almaz.
help-rules-grand-slam-in-oware = 6. kuyu oynanınca kuyular 2 ve 3 olur ama o bölgede başka taş olmadığı için alınmaz.

help-rules-tuzdik-heading = Tuzdık
help-rules-tuzdik = Son taşın rakibin bir kuyusunu tam 3 yaparsa hem o üç taşı hem kuyunun kendisini kazanırsın. O kuyu oyunun sonuna kadar senin tuzdığın olur.
help-rules-tuzdik-in-toguz = 8. kuyunun son taşı rakibin 2. kuyusunu 3 yapar ve orası senin tuzdığın olur.
help-rules-tribute = Kim dağıtırsa dağıtsın, tuzdığına düşen her taş doğruca hazinene gider. Son taş oraya düşerse başka taş alınmaz.
help-rules-tribute-in-toguz = 8. kuyunun taşları tuzdığından geçer. Oraya düşen taş hazinene gider.
help-rules-tuzdik-bars = Yalnızca bir tuzdığın olabilir. Rakibin { $row_length }. kuyusu da, onun tuzdığıyla aynı numaralı kuyu da tuzdık olamaz. Böyle bir hamleyi yine de oynayabilirsin ama üç taş yerinde kalır.

help-rules-together-heading = Aynı anda başlama
help-rules-together = İlk sette kimse sıra beklemez. İkiniz de gizlice birer kuyu seçersiniz. Sonra iki el aynı anda dağıtır: her adımda birer taş bırakır ve her zamanki gibi aktarma yapar.
help-rules-together-in-sungka = İkiniz de { $reaching_pit }. kuyuyu seçersiniz. Son taşlar kendi hazinelerinize düşer, ikiniz de yeniden seçersiniz.
help-rules-together-waiting = Son taşın hazinene düşerse sen yeniden seçerken öbür el bekler. İkiniz de aynı adımda hazineye varırsanız yine gizlice seçersiniz. Bölgen boşsa elin durur.
help-rules-together-stopping = Son taşın boş bir kuyuya düşünce de elin durur; kuyu kendi bölgendeyse her zamanki gibi taş alırsın. Öbür oyuncu turunu tek başına bitirir. Sonra sıra, önce duran oyuncuya geçer. Aynı adımda durursanız sıra, başlayan olarak seçilmiş oyuncunundur.
help-rules-together-meeting = İki son taş aynı adımda aynı kuyuya düşerse taşları kuyunun sahibi kaldırır, öbür el durur. İkiniz de aynı adımda taş alırsanız önce herkes kendi son taşını hazinesine koyar.
help-rules-together-limit = Hamle sınırı her oyuncunun kendi seçimlerini sayar. Hakkın bitince elin durur.

help-rules-feeding-heading = Besleme
help-rules-feeding = Rakibin bölgesi boşsa oraya taş ulaştıran bir hamle yapmalısın. Taşı yetmeyen kuyularda × işareti vardır. Hiçbiri yetmiyorsa oyun durur.

help-rules-sweep-empty-row-heading = Kalan taşlar
help-rules-sweep-empty-row = Bir hamleden sonra bölgelerden biri boş kalırsa, son taş hazineye düşmüş olsa bile oyun durur. Herkes kendi bölgesinde kalan taşları hazinesine toplar.

help-rules-sweep-no-move = Sırası gelen oyuncunun hamlesi yoksa oyun durur. Herkes kendi bölgesinde kalan taşları hazinesine toplar.

help-rules-sweep-in-kalah = Öndesin ama son taşınla bölgen boşalır. Rakip on iki taş toplar ve kazanır.

help-rules-sweep-after-capture = Rakibin son taşlarını alırsın ve hamlesi kalmaz. Kendi bölgendeki altı taşı toplarsın.

help-rules-going-out-heading = Önce bitirme
help-rules-going-out = Bir hamleden sonra bölgelerden biri boş kalırsa oyun durur. Boş bölgenin sahibi taşlarını önce bitirmiştir ve karşı bölgede kalan bütün taşları kendi hazinesine alır.
help-rules-going-out-in-mangala = Geridesin ama son taşınla bölgen boşalır. Rakibin on iki taşını alır ve kazanırsın.

help-rules-majority = Bir hazinede taşların yarıdan fazlası birikince de oyun durur.

help-rules-second-time = Aynı konum, sıra aynı oyuncudayken ikinci kez oluşunca da oyun durur.

help-rules-third-time = Aynı konum, sıra aynı oyuncudayken üçüncü kez oluşunca da oyun durur.

help-rules-nobody-out = Oyun durduğunda iki bölgede de taş varsa herkes kendi taşlarını toplar.

help-rules-rounds-heading = Setler
help-rules-rounds = Kalan taşlar toplanınca set biter. Herkes 1. kuyudan başlayıp her kuyuya { counted-seeds } koyarak bölgesini hazinesinden doldurur. Artan taşlar hazinede kalır. Doldurulamayan kuyu o set için yanar ve dağıtırken atlanır. Yeni sete, taşı az olan oyuncu başlar. Eşitlikte, önceki sete başlamamış olan başlar.
help-rules-rounds-in-sungka = Set 38–60 biter. 38 taşın beş kuyuyu doldurur, üç taş artar.
help-rules-rounds-with-fewer-seeds = Seti kaybedersin. Taşların beş kuyuyu doldurur, bir taş artar ve öbür iki kuyu yanar.

help-rules-last-round = Maç, bir oyuncunun taşları tek bir kuyuyu bile dolduramayınca ya da { $last_round }. setten sonra biter. O anda hazinesinde daha çok taş olan kazanır.

## Tips

help-tips-count-heading = Hazinene kadar say
help-tips-count = İçinde, hazinene olan adım sayısı kadar taş bulunan kuyu ek hamle kazandırır. Böyle iki kuyun varsa önce yakın olanı oyna, yoksa öbürü onu bozar.

help-tips-count-one-more = Bir taş yerinde kaldığı için kuyuda, hazinene olan adım sayısından bir fazla taş olmalı. O zaman ek hamle kazanırsın. Hazinenin yanındaki kuyuda duran tek taş da ek hamle kazandırır.

help-tips-one-less-heading = Bir eksik say
help-tips-one-less = Bir taş yerinde kaldığı için beş taşlı kuyu yalnızca dört kuyu ileri gider. Dağıtmadan önce say ve son taşın nereye düşeceğine bak.

help-tips-odd-heading = Tek sayılı kuyular tehlikede
help-tips-odd = Tek sayılı kuyu bir taşla çift olur. Rakibin tek sayılı kuyularını hedefle. Rakip senin tek sayılı, kalabalık bir kuyuna ulaşabiliyorsa o kuyuyu dağıt ya da içine bir taş bırak.
help-tips-pairs = Oyuncular, tek kalan taş hemen görülsün diye taşları ikişer ikişer dizer.

help-tips-twos-heading = İkililere dikkat
help-tips-twos = Rakibin henüz tuzdığı yoksa 2 taşlı bir kuyun tuzdık olabilir. Rakibin orada biten bir hamlesi var mı, bak.

help-tips-one-tuzdik-heading = Tuzdığını iyi seç
help-tips-one-tuzdik = Tek bir tuzdık hakkın var; ne kadar erken yaparsan o kadar çok taş getirir. Ayrıca aynı numaralı kendi kuyunu rakibin tuzdığı olmaktan korur.

help-tips-going-out-heading = Önce sen bitir
help-tips-going-out = Sona doğru, iki bölgenin de kaç hamlede boşalacağını say. Rakibin son taşlarını almadan önce iyi düşün: önce o bitirmiş olur ve bölgendeki bütün taşları alır.

help-tips-last-moves = Hamlesi kalmayan oyuncu, kalan bütün taşları kaybeder. Sona doğru kendi bölgende küçük hamleler yap ve karşıya olabildiğince az taş gönder.

help-tips-together-heading = Başlangıçta oyunda kal
help-tips-together = Öbür el önündeki kuyuları değiştirdiği için uzun bir aktarmayı kestirmek zordur. Doğruca hazinene giden bir hamle seni oyunda tutar.

help-tips-third-pit-heading = Üçüncü kuyuyla başla
help-tips-third-pit = Her kuyuda dört taş varken üçüncü kuyunun son taşı hazinene düşer ve hemen ek hamle kazandırır.
help-tips-third-pit-in-kalah = Bir taş hazinede, sıra da hâlâ sende.

help-tips-seeds-opposite-heading = Almak için karşıda taş olmalı
help-tips-seeds-opposite = Boş bir kuyun, karşısındaki taşlar kadar değerlidir. Orayı hedeflemeden önce karşıya bak.
help-tips-seeds-opposite-in-kalah = Taş boş kuyuya düşer ama karşısı da boş olduğu için yerinde kalır.

help-tips-guard-heading = Karşısı boş olan kuyunu koru
help-tips-guard = Dolu bir kuyunun karşısı boşsa rakibin orada biten bir hamlesi var mı, bak. Varsa kuyunu dağıt ya da o boş kuyuya bir taş bırak.

help-tips-sweep-heading = Kalan taşları say
help-tips-sweep = Bölgeni boşaltmadan önce karşı bölgedeki taşları say. Hepsi rakibin olur.

help-tips-extra-moves-heading = Ek hamleleri erken kullan
help-tips-extra-moves = Bölgen yeni dolmuşken { $reaching_pit }. kuyunun son taşı hazinene düşer. Oradan başla, sonra sıradaki yıldızı ara.

help-tips-relay-end-heading = Aktarma nerede duruyor?
help-tips-relay-end = Aktarma, birkaç taşı çok uzağa götürebilir. Seçmeden önce nerede biteceğini görmek için imleci kuyunun üstüne getir ya da parmağını basılı tut.

help-tips-prepare-capture-heading = Taş almaya hazırlan
help-tips-prepare-capture = Büyük bir yığının karşısındaki kuyunu boşalt. Sonra orada biten her hamlen o yığını alır.

help-tips-run-dry-heading = Taşsız kalma
help-tips-run-dry = Sıra sendeyken bölgen boşsa set biter ve rakip kendi bölgesindeki bütün taşları toplar. Bu, ek hamlede de geçerlidir.

help-tips-lost-round-heading = Set kaybetmek maçı kaybetmek değildir
help-tips-lost-round = Seti kaybeden sonraki sete başlar ve ilk tur çok değerlidir. Yanık kuyular, onları doldurabildiğin anda geri gelir.

help-tips-long-relays-heading = Uzun aktarma kazandırır
help-tips-long-relays = Tahtayı her dolaşmanda hazinene bir taş düşer. İki kez dolaşan hamle, sırayı rakibe geçirse bile iki taş kazandırır.

help-tips-ones-and-twos-heading = Bir ve iki taşlı kuyulara dikkat
help-tips-ones-and-twos = İçine düşecek ilk taşla yalnızca 1 veya 2 taşlı kuyular alınabilir. Böyle kuyular yan yanaysa hepsi tek hamlede gidebilir.

help-tips-large-pit-heading = Bir kuyuda taş biriktir
help-tips-large-pit = Tahtayı dolaşacak kadar dolu bir kuyu, iki kez geçtiği boş kuyulara ikişer taş bırakır ve hepsini alabilir.

help-tips-spare-moves-heading = Yedekte hamle tut
help-tips-spare-moves = Kendi bölgendeki küçük hamleler rakibe bir şey vermez. Bu hamleleri önce tüketen oyuncu, zararına oynamak zorunda kalır.

## Levels

help-levels-choosing-heading = Nasıl seçer?
help-levels-choosing = Seviyeler zayıftan güçlüye sıralanır. Alt seviyeler, insanlar gibi, alınacak taşları ve cevapları gözden kaçırır. Birkaç hamle aynı derecede iyi görünürse bilgisayar birini rastgele seçer; bu yüzden maçlar birbirine benzemez. Senin göremediğin hiçbir şeyi göremez.

help-levels-perfect = Kusursuz, 3 veya 4 taşla ve normal taş alma kuralıyla oynar. Masaüstü sürümünde 5 taşla da oynar. Her hamlesini oynamadan önce kanıtlar. Alışılmadık bir konumda bu uzun sürebilir; Hemen oyna düğmesine basarsan en iyi tahminini oynar. İlk sen başlar ve hiç hata yapmazsan onu yenersin.
help-levels-perfect-mangala = Kusursuz, her hamlesini oynamadan önce kanıtlar. Hatasız oynanan Mangala berabere biter; bu yüzden normal başlangıçta ona karşı en fazla berabere kalabilirsin.

help-levels-relays = Aktarmalı oyunlarda iyi planlanmış tek bir tur, taşların çoğunu kazandırabilir. Alt seviyeler yalnızca kısa hamle zincirleri planlar; böylece onlar başlasa bile sana oyun kalır. Üst seviyeler ise hiç acımaz. Yeni maç ekranındaki Hamle sınırı, iki oyuncunun da turlarını kısa tutar.

## Controls

help-controls-pointer-heading = Fare ve dokunma
help-controls-pointer = Hamleyi önizlemek için imleci kuyunun üstüne getir, oynamak için tıkla. Parmakla oynarken önizlemek için bas, oynamak için bırak; vazgeçmek için parmağını dışarı kaydır. Taşlar hareket ederken masaya basarsan kendi sırana atlarsın.

help-controls-together = İkiniz de gizlice seçerken önizleme yalnızca kaldırdığın taşların nereye düşeceğini gösterir. Gerisi öbür ele bağlıdır.

help-controls-keys-heading = Klavye ve oyun kolu
help-keys-heading = İşlem
help-keys-heading-keyboard = Tuşlar
help-keys-heading-gamepad = Oyun kolu
help-keys-focus = Odağı taşı
help-keys-focus-keyboard = Tab, oklar
help-keys-focus-gamepad = Yön tuşları, çubuk, omuz tuşları
help-keys-scroll = Sayfayı kaydır
help-keys-scroll-keyboard = Page Up, Page Down, Home, End
help-keys-scroll-gamepad = Yön tuşları, çubuk
help-keys-press = Dağıt veya bas
help-keys-press-keyboard = Enter, Boşluk
help-keys-press-gamepad = A
help-keys-number = Numarayla dağıt
help-keys-number-keyboard = 1–{ $row_length }
help-keys-number-gamepad = –
help-keys-skip = Atla
help-keys-skip-keyboard = Boşluk
help-keys-skip-gamepad = A
help-keys-undo = Geri al
help-keys-undo-keyboard = U
help-keys-undo-gamepad = X
help-keys-redo = Yinele
help-keys-redo-keyboard = R
help-keys-redo-gamepad = Y
help-keys-hint = İpucu
help-keys-hint-keyboard = H
help-keys-hint-gamepad = Select
help-keys-review = Grafikte ilerle
help-keys-review-keyboard = Sol, Sağ
help-keys-review-gamepad = X, Y
help-keys-menu = Menü
help-keys-menu-keyboard = Esc
help-keys-menu-gamepad = Start
help-keys-back = Geri
help-keys-back-keyboard = Esc
help-keys-back-gamepad = B
help-keys-new-match = Yeni maç
help-keys-new-match-keyboard = N
help-keys-new-match-gamepad = Menüde
help-keys-help = Yardım
help-keys-help-keyboard = ?
help-keys-help-gamepad = Menüde
help-keys-pause = İzlerken duraklat
help-keys-pause-keyboard = P
help-keys-pause-gamepad = Araç çubuğunda
help-keys-step = İzlerken bir adım ilerle
help-keys-step-keyboard = S
help-keys-step-gamepad = { show-thinking }
help-keys-paste = Maç yapıştır
help-keys-paste-keyboard = Ctrl+V
help-keys-paste-gamepad = Menüde

help-controls-buttons = A, B, X ve Y sırasıyla alt, sağ, sol ve üst düğmelerdir.

help-controls-desktop = F11 tam ekran yapar. Ctrl+O dosya açar, Ctrl+S maçı dosyaya kaydeder.

## Questions

help-questions-lap-heading = Taşlar bütün tahtayı dolaşırsa ne olur?
help-questions-lap = Dağıtma sürer. Taşların çıktığı kuyuya da diğerleri gibi taş bırakılır; rakibin hazinesi her seferinde atlanır.

help-questions-lap-skipping = Dağıtma sürer ama taşların çıktığı kuyu her seferinde atlanır.

help-questions-lap-past-stores = Dağıtma sürer. Taşların çıktığı kuyuya da diğerleri gibi taş bırakılır; hazinelere taş bırakılmaz.

help-questions-last-seeds-heading = Sonda kalan taşları kim alır?
help-questions-last-seeds = Son hamleyi kim yapmış olursa olsun, taşlar kimin bölgesindeyse o alır. Kazanan ancak bu taşlar toplanınca belli olur.

help-questions-last-seeds-going-out = Son hamleyi kim yapmış olursa olsun, bölgesi boşalan oyuncu alır. Kazanan ancak bundan sonra belli olur.

help-questions-no-tuzdik-heading = 3 yaptım. Neden tuzdık olmadı?
help-questions-no-tuzdik = Yalnızca hamlenin son taşı sayılır, o da rakibin bölgesine düşerse. Zaten bir tuzdığın varsa, orası rakibin { $row_length }. kuyusuysa ya da rakibin tuzdığı aynı numaradaysa da tuzdık olmaz.

help-questions-majority-heading = Yarıyı geçtim. Oyun neden sürüyor?
help-questions-majority = Önde olmak oyunu bitirmez. Oyun, kalan taşlar toplanana kadar sürer ve sonuç o zaman belli olur.

help-questions-secret-heading = Seçimim gerçekten gizli mi?
help-questions-secret = Evet. İkiniz de seçene kadar tahtada hiçbir şey görünmez, bilgisayara da söylenmez. Aynı cihazda iki kişiyseniz arkadaşın seçerken başka yere bak.

help-questions-congkak-heading = Congkak, congklak veya dakon oynayabilir miyim?
help-questions-congkak = Evet. Kuralları yöreden yöreye biraz değişse de hepsi bu oyunun yakın akrabasıdır. Birçok kişi aynı anda başlar ve saat yönünde dağıtır; burada ikisini de yapabilirsin.

help-questions-shorter-heading = Çocuklar için daha kolayı var mı?
help-questions-shorter = Yeni maç ekranında 7 yerine 3 ile 6 arasında taş seç. Kuyular yeni sette de o sayıyla dolar. Set sayısını azaltırsan maç kısalır.

help-questions-direction-heading = Ters yöne dağıtabilir miyiz?
help-questions-direction = { $clockwise ->
    [yes] Evet. Taşlar şu an saat yönünde ilerliyor. Ayarlar'da Saat yönü seçeneğini kapatırsan ters yöne giderler.
   *[no] Evet. Ayarlar'da Saat yönü seçeneğini açarsan tahta aynadaki gibi görünür.
} Kurallar değişmez.

help-questions-saving-heading = Nasıl kaydederim?
help-questions-saving = Gerek yok. Maç her hamleden sonra kaydedilir ve döndüğünde seni bekler. Yeni bir maça başlarsan eskisi menüdeki Yarım kalan maçlar bölümünde durur.

help-questions-saving-in-browser = Kayıtlar bu cihazda, bu tarayıcıda kalır. Site verilerini temizlersen silinir. Siteye yedi gün girmezsen Safari bunu kendiliğinden yapar.

help-questions-backup = { settings } bölümündeki “{ backups }”, ilerlemeni başka bir cihaza taşıyabileceğin tek bir dosyada saklar.

help-questions-two-players-heading = İki kişi oynayabilir miyiz?
help-questions-two-players = Evet. Ana sayfada { friends } düğmesine bas. Aynı cihazda sırayla oynamak için “{ play-here }”, çevrim içi oynamak için “{ play-live }”, her turdan sonra bağlantı göndermek için “{ by-link }” seçeneğini seç.

help-questions-mistakes-heading = Nerede hata yaptım?
help-questions-mistakes = Maç bitince { review } düğmesine bas ya da maçı { history } bölümünden seç. Önce bir özet, sonra tek tek önemli anlar gösterilir. “{ try-again }” ile daha iyi bir hamle arayabilirsin; { report } ise bütün hataları sıralar.

help-questions-values-heading = Değerler ne anlama geliyor?
help-questions-values = Her değer, iki taraf da oradan sonra en iyi oyununu oynarsa sonda oluşacak taş farkıdır. İçi dolu olan kesindir. İçi boş olan tahmindir ve yanlış çıkabilir. En iyi hamle yeşildir.

help-questions-values-in-rounds = Setli oyunlarda değer, set bittiğindeki farktır.

help-questions-hints-heading = İpucu almanın bir zararı var mı?
help-questions-hints = Galibiyet sayılır ama ipucu veya geri alma kullandığın { history } bölümünde belirtilir. Dersler, bulmacalar, incelemeler ve izlediğin maçlar orada yer almaz.

help-questions-undo-heading = Geri al ne kadar geri gider?
help-questions-undo = İki kişi oynarken bir hamle. Bilgisayara karşı, son hamlenin hemen öncesine kadar. Üst üste basabilirsin; Yinele, geri aldığını yeniden oynar.

## Origins

help-origins-family-heading = Bir oyun ailesi
help-origins-family = Mankala tek bir oyun değil, büyük bir oyun ailesidir. Hepsinde taşlar sıra sıra çukurlara dağıtılır. Roma dönemi Mısır'ında 4. yüzyıldan kalma tahtalar bulunmuştur.

help-origins-kalah-heading = Kalah
help-origins-kalah = Yalnızca Mankala adıyla satılan oyun çoğu zaman Kalah'tır. Sungka'da olduğu gibi, oyuncu kendi hazinesine de taş bırakır.

help-origins-avalanche-heading = Çığ
help-origins-avalanche = Çığ (Avalanche), Kalah tahtasında oynanır; taş alma yerine Sungka'daki aktarma vardır.

help-origins-oware-heading = Oware
help-origins-oware = Oware, Batı Afrika'da ve Karayipler'de birçok farklı adla oynanır. Buradaki kurallar, yarışmalarda kullanılan abapa kurallarıdır.

help-origins-mangala-heading = Mangala
help-origins-mangala = Mangala Türkiye'nin oyunudur; bu adı taşıyan bir oyun 16. yüzyıldan itibaren Osmanlı resimlerinde görülür. Buradaki kurallar, günümüzün turnuva kurallarıdır. UNESCO 2020'de Mangala'yı Dokuz Kumalak'la birlikte kültürel miras listesine aldı.

help-origins-toguz-heading = Dokuz Kumalak
help-origins-toguz = Adı “dokuz taş” anlamına gelen Dokuz Kumalak, Kazakistan'da bir spordur ve orada togyzqumalaq diye de yazılır. Kırgızistan'daki adı toguz korgool'dur. Turnuva kuralları 1949'a dayanır; UNESCO 2020'de oyunu kültürel miras listesine aldı. Çocuklar bestemşe adlı daha küçük bir türünü de oynar.

help-origins-sungka-heading = Sungka ve akrabaları
help-origins-sungka = Sungka Filipinler'in oyunudur ve ne kadar eski olduğunu kimse bilmez. Akrabalarında da oyuncu kendi hazinesine taş bırakır: Malezya'da congkak, Endonezya ve Brunei'de congklak veya dakon, Sri Lanka'da chonka, Maldivler'de ohvalhu, Mariana Adaları ve Tayvan'da chongka.
help-origins-sungka-customs = Tahtası kayık biçiminde oyulur. Birçok oyuncu, hazinesi solunda olacak şekilde saat yönünde dağıtır ve oyuna rakibiyle aynı anda başlar.
