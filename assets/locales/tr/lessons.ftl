### The lessons in assets/lessons. What is shown at once must fit in 140 characters.

## Kalah

lesson-kalah-sowing-title = Taş dağıtma
lesson-kalah-sowing-1-task = Altı kuyun hazinene doğru sıralanır. Hazineye en uzak olan 1. kuyuyu seç: taşları sonraki kuyulara birer birer dağıtılır.
lesson-kalah-sowing-1-advice = Bu da iyi bir hamle ama hazinene en uzak olan 1. kuyuyla başla.
lesson-kalah-sowing-2-task = Rakibin de böyle dağıtır. Hazinene düşen taşlar senin puanındır. Hazinenin yanındaki 6. kuyuyu oyna.
lesson-kalah-sowing-2-advice = Bu kez hazinenin yanındaki 6. kuyuyu seç.
lesson-kalah-sowing-done = Bir taş hazinene girdi, kalanlar karşı bölgeye geçti. Oyunun sonunda hazinesinde daha çok taş olan kazanır.

lesson-kalah-extra-move-title = Ek hamle
lesson-kalah-extra-move-1-task = Son taşın hazinene düşerse yine sen oynarsın. 4 taşı tam hazinede biten kuyuyu bul.
lesson-kalah-extra-move-1-advice = Hazineye 6. kuyu 1 adım, 5. kuyu 2 adım uzak. Hangi kuyu 4 adım uzakta?
lesson-kalah-extra-move-2-task = Taş kazandın, sıra hâlâ sende. İstediğin kuyuyu oyna.
lesson-kalah-extra-move-done = Tek turda iki hamle. Her şeyden önce ek hamle var mı diye bak.

lesson-kalah-chain-title = Ek hamle zinciri
lesson-kalah-chain-1-task = Üç kuyunun son taşı hazinene düşüyor ama birini oynamak öbürünü bozabilir. Hiçbirini bozmayanla başla.
lesson-kalah-chain-1-wrong-3 = 3. kuyu ek hamle verir ama 5. ve 6. kuyuya taş ekler; ikisi de hazineyi aşar. Hazineye en yakından başla.
lesson-kalah-chain-1-wrong-5 = 5. kuyu ek hamle verir ama 6. kuyuya taş ekler; o da hazineyi aşar. Hazineye en yakından başla.
lesson-kalah-chain-1-advice = Son taşı hazinene düşen bir kuyu seç.
lesson-kalah-chain-2-task = Güzel. Yine hazinene en yakın ek hamleyi oyna.
lesson-kalah-chain-2-wrong-3 = 3. kuyu ek hamle verir ama 5. kuyuya taş ekler; o da hazineyi aşar.
lesson-kalah-chain-2-advice = Son taşı hazinene düşen bir kuyu seç.
lesson-kalah-chain-3-task = Böylece yeni bir ek hamle doğdu. Şimdi en yakını hangisi?
lesson-kalah-chain-3-wrong-3 = 3. kuyu ek hamle verir ama 6. kuyuya az önce düşen tek taşın hamlesini bozar.
lesson-kalah-chain-3-advice = Son taşı hazinene düşen bir kuyu seç.
lesson-kalah-chain-4-task = Bir ek hamle kaldı. Onu da oyna.
lesson-kalah-chain-4-advice = Hazinene 4 adım uzaktaki 4 taşı bul.
lesson-kalah-chain-done = Dört taş kazandın, sıra hâlâ sende. Önce hep hazineye en yakın ek hamleyi oyna.

lesson-kalah-capture-title = Taş alma
lesson-kalah-capture-1-task = Son taşın kendi boş kuyuna düşerse hem onu hem karşısındaki taşları alırsın. 5. kuyun boş: son taşı oraya düşür.
lesson-kalah-capture-1-advice = Taşları tam senin boş 5. kuyunda biten bir kuyu ara.
lesson-kalah-capture-2-task = Rakibin 7 taşını ve kendi taşını aldın. Oynadığın kuyu da artık boş. Yine taş al.
lesson-kalah-capture-2-advice = 2. kuyun boş, karşısında 4 taş var. Oraya varmak için bir taş yeter.
lesson-kalah-capture-done = İki hamlede 13 taş. Taş alınca sıra rakibe geçer. Almak için karşı kuyuda taş olmalı.

lesson-kalah-defend-title = Tehdidi görme
lesson-kalah-defend-1-task = Rakip de taş alabilir. Onun boş kuyusunu bul: sırası gelince son taşı oraya düşebilir. Karşısındaki taşları kurtar.
lesson-kalah-defend-1-advice = Rakip hâlâ boş kuyusuna varıp 3. kuyundaki taşları alabilir.
lesson-kalah-defend-done = Dokuz taşı kurtardın. Her hamleden önce rakibin boş kuyularının karşısına bak.

lesson-kalah-combination-title = Taş almaya hazırlık
lesson-kalah-combination-1-task = Rakibin 8 taşı senin 6. kuyunun karşısında ama o kuyu dolu. Sırayı rakibe vermeden orayı boşalt.
lesson-kalah-combination-1-advice = Sıra rakibe geçti, 8 taş kaçabilir. Ek hamle ara.
lesson-kalah-combination-2-task = 6. kuyu boş, sıra da hâlâ sende. 8 taşı al.
lesson-kalah-combination-2-advice = Son taş senin 6. kuyuna düşmeli.
lesson-kalah-combination-done = Rakip kaçmaya fırsat bulamadı. Her ek hamlede, yeni bir taş alma fırsatı doğmuş mu diye bak.

lesson-kalah-lap-title = Tahtayı dolaşma
lesson-kalah-lap-1-task = Dağıtırken rakibin hazinesi atlanır; tahtayı dolaşmak 13 taş ister. Boş kuyun yok ama yine de taş alabilirsin. Nasıl?
lesson-kalah-lap-1-advice = Taşlarını kaldırdığın kuyu boşalır. Hangi kuyunun son taşı kendine döner?
lesson-kalah-lap-done = Tam 13 taşlı kuyu her zaman taş alır: son taş boşalan kuyuya döner, yolda karşı kuyuya da bir taş düşer.

lesson-kalah-sweep-title = Son taşlar
lesson-kalah-sweep-1-task = Bir bölge boşalınca oyun biter; bölgendeki taşlar senin olur. Rakibin tek taşı kaldı. Ona başka taş verme.
lesson-kalah-sweep-1-wrong-6 = 6. kuyu rakibin bölgesine 6 taş verdi. Taşları kendi tarafında tut, onun bölgesi boşalsın.
lesson-kalah-sweep-done = Rakibin bölgesi boşaldı, kalan 8 taşın hazinene gitti. Geriden gelip 26–22 kazandın.

## Sungka. Bahay, ulo, sigay and sunog are its Filipino words.

lesson-sungka-sowing-title = Taş dağıtma
lesson-sungka-sowing-1-task = Yedi kuyunun her birine bahay (ev), hazinene ulo (baş) denir. 6. kuyuyu seç, taşları birer birer dağıtılsın.
lesson-sungka-sowing-1-advice = Şimdilik hazinene 2 adım uzaktaki 6. kuyuyu seç.
lesson-sungka-sowing-done = Sungka, sigay denen kabuklarla oynanır. Biri hazinene girdi; çok toplayan kazanır. Sonuncusu rakibin boş kuyusuna düştü, sıran bitti.

lesson-sungka-extra-move-title = Ek hamle
lesson-sungka-extra-move-1-task = Son taşın hazinene, yani büyük çukura düşerse yine sen oynarsın. 7. kuyu hazinene 1 adım uzakta. Onu oyna.
lesson-sungka-extra-move-1-wrong-3 = 3. kuyu da ek hamle verir ama 7. kuyuya taş ekler; o da hazineyi aşar. Hazineye en yakından başla.
lesson-sungka-extra-move-1-advice = 7. kuyudaki tek taş tam hazinene düşer.
lesson-sungka-extra-move-2-task = Sıra hâlâ sende. Son taşı tam hazinene düşen başka bir kuyu bul.
lesson-sungka-extra-move-2-advice = Hazineye 6. kuyu 2 adım, 5. kuyu 3 adım uzak. Böyle say.
lesson-sungka-extra-move-3-task = Böylece yeni bir ek hamle doğdu. Hazinene en yakın olanı oyna.
lesson-sungka-extra-move-3-advice = En yakını 7. kuyudaki tek taş; hiçbir şeyi de bozmaz.
lesson-sungka-extra-move-done = Üç taş kazandın, sıra hâlâ sende. Ek hamleleri hazineden geriye doğru oyna.

lesson-sungka-relay-title = Aktarma
lesson-sungka-relay-1-task = Son taşın dolu kuyuya düşerse hepsini kaldırıp dağıtırsın: buna aktarma denir. Son taşı, 3 taşlı 4. kuyuna düşür.
lesson-sungka-relay-1-advice = 4. kuyudan aktarma için onun 2 adım gerisindeki 2 taşı oyna.
lesson-sungka-relay-done = 4. kuyuda 4 taş oldu; onlar da hazinene vardı, sıra yine sende. Aktarma, boş bir kuyuya ya da hazinene kadar sürer.

lesson-sungka-capture-title = Taş alma
lesson-sungka-capture-1-task = Son taşın kendi boş kuyuna düşerse hem onu hem karşısındaki taşları alırsın. Rakibin 9 taşını al.
lesson-sungka-capture-1-wrong-5 = 5. kuyunun son taşı boş 6. kuyuna düştü ama karşısı boştu; yalnız o taşı aldın. 9 taş senin 4. kuyunun karşısında.
lesson-sungka-capture-1-advice = 9 taş senin 4. kuyunun karşısında. Orada dur.
lesson-sungka-capture-done = Hazinene on taş girdi. Taş alınca sıra rakibe geçer. Karşısı boş olsa da kendi taşını alırsın.

lesson-sungka-their-row-title = Karşı bölgede aktarma
lesson-sungka-their-row-1-task = Aktarma rakibin bölgesinde de olur ve onun taşlarını senin tarafına taşıyabilir. Bunu yapan kuyuyu bul.
lesson-sungka-their-row-1-advice = Son taşın hazineni geçip rakibin dolu bir kuyusuna düşsün.
lesson-sungka-their-row-done = Aktarma rakibin 6 taşını kaldırdı, hazinesini atladı ve bölgene dönüp taş aldı. Seçmeden önce aktarmayı sonuna kadar izle.

lesson-sungka-defend-title = Tehdidi görme
lesson-sungka-defend-1-task = Rakip de taş alabilir. 2 taşıyla kendi boş kuyusuna varabiliyor. O kuyunun karşısındaki taşları kurtar.
lesson-sungka-defend-1-wrong-1 = 1. kuyu 4 taş aldı ama 5. kuyudaki 8 taşını rakibe bıraktı. Kaybın daha büyük.
lesson-sungka-defend-done = 8 taşın artık güvende. Sıranı bitirmeden önce rakibin boş kuyularının karşısına bak.

lesson-sungka-rounds-title = Seti bitirme
lesson-sungka-rounds-1-task = Sırası gelenin taşı yoksa set biter; bölgendeki taşlar senin olur. Rakibin bölgesi boş: ona taş vermeden sıranı bitir.
lesson-sungka-rounds-1-wrong-7 = 7. kuyu rakibe 3 taş verdi, artık oynayabilir. Taşlarını kendi tarafında tut.
lesson-sungka-rounds-done = Seti 62–36 kazandın. Kuyular hazineden yedişer taşla dolar. Rakip yalnız beşini doldurabildi; iki kuyusu bir setliğine yandı (sunog).

lesson-sungka-burnt-title = Sunog: yanık kuyular
lesson-sungka-burnt-1-task = 6. ve 7. kuyuyu dolduramadın, bu yüzden yandılar (sunog). Dağıtırken atlanırlar, yani hazinen daha yakın. Ek hamleyi bul.
lesson-sungka-burnt-1-advice = Yanık kuyuları sayma: hazinen 5. kuyuya 1 adım uzakta.
lesson-sungka-burnt-done = Yanık kuyu, doldurabildiğinde yine açılır. Maç 7. setten sonra ya da bir oyuncu tek kuyu bile dolduramayınca biter.

lesson-sungka-together-title = Aynı anda başlama
lesson-sungka-together-1-task = Birçok oyuncu aynı anda başlar. İkiniz de gizlice birer kuyu seçersiniz, sonra iki el birlikte dağıtır. 1. kuyuyu seç.
lesson-sungka-together-1-advice = Şimdilik 1. kuyuyu seç. 7 taşı tam hazinende biter.
lesson-sungka-together-2-task = Hazinene vardın, yeniden seçiyorsun. Rakibin eli aktarmanın ortasında seni bekliyor. İstediğin kuyuyu oyna.
lesson-sungka-together-done = Biri boş kuyuda durana kadar iki el de dağıtır. Öbür oyuncu turunu bitirir, ondan sonra sırayla oynarsınız.

## Oware

lesson-oware-sowing-title = Taş dağıtma
lesson-oware-sowing-1-task = Önündeki altı kuyu senin bölgen. 1. kuyunu seç: taşları sonraki kuyulara birer birer dağıtılır.
lesson-oware-sowing-1-advice = Bu da iyi bir hamle ama hazinene en uzak olan 1. kuyuyla başla.
lesson-oware-sowing-2-task = Rakibin de böyle dağıtır. Şimdi 6. kuyuyu oyna ve taşların karşı bölgeye geçişini izle.
lesson-oware-sowing-2-advice = Bu kez bölgenin sonundaki 6. kuyuyu seç.
lesson-oware-sowing-done = Hazinene taş düşmedi. Oware'de oraya yalnızca aldığın taşlar girer. 25 taşa ulaşan kazanır.

lesson-oware-capture-title = Taş alma
lesson-oware-capture-1-task = Son taşın rakibin bir kuyusunu 2 veya 3 yaparsa o taşları alırsın. Rakibin bir kuyusunda tek taş var: son taşı oraya düşür.
lesson-oware-capture-1-wrong-4 = 4. kuyunun taşları bölgende kaldı. Taş yalnız karşıdan alınır.
lesson-oware-capture-1-advice = Rakibin tek taşına kadar kuyuları say.
lesson-oware-capture-done = Taşınla kuyu 2 oldu, ikisi de hazinene gitti. 1 veya 2 taşlı kuyuları hedefle.

lesson-oware-run-title = Birkaç kuyuyu alma
lesson-oware-run-1-task = Taş alırken, rakibin hemen önceki kuyularını da 2 veya 3 taşlı oldukları sürece alırsın. Dört kuyuyu birden al.
lesson-oware-run-1-wrong-4 = 4. kuyu iki kuyu aldı. Dördünü de almak için karşı bölgede daha ileri git.
lesson-oware-run-1-wrong-5 = 5. kuyu yalnız bir kuyu aldı. Dördünü de almak için karşı bölgede daha ileri git.
lesson-oware-run-1-advice = Az taşlı dört kuyunun sonuncusunda dur.
lesson-oware-run-done = Tek hamlede on taş. Yan yana duran az taşlı kuyular tam bir ziyafet.

lesson-oware-defend-title = Tehdidi görme
lesson-oware-defend-1-task = Rakip son taşıyla 3. kuyundaki 2 taşı alabilir. O kuyuyu koru: ya boşalt ya da 3 taşa çıkar.
lesson-oware-defend-1-advice = 3. kuyunda hâlâ 2 taş var; bir taş daha düşerse rakip alır.
lesson-oware-defend-done = Artık oraya düşen bir taş hiçbir şey almaz. Kısa bir hamleyle yalnızca 1 veya 2 taşlı kuyular alınabilir.

lesson-oware-lap-title = Tahtayı dolaşma
lesson-oware-lap-1-task = Kalabalık bir kuyunun taşları, çıktığı kuyuyu atlayıp tahtayı iki kez dolaşır. Böylece boş kuyuları bile alabilir. Dene.
lesson-oware-lap-1-advice = Yalnız en dolu kuyun karşıya iki kez ulaşır.
lesson-oware-lap-done = İki geçişte her boş kuyuya 2 taş düştü ve 7 taş aldın. İyi oyuncular böyle bir kuyu biriktirip fırsat kollar.

lesson-oware-feeding-title = Besleme
lesson-oware-feeding-1-task = Rakip son taşını oynamak üzere. Onu bekle: 3. kuyuyla, kendi bölgende kalan bir hamle yap.
lesson-oware-feeding-1-advice = Şimdilik 3. kuyudaki tek taşı oyna.
lesson-oware-feeding-2-task = Rakibin bölgesi boş, onu beslemelisin: yalnızca oraya taş ulaştıran bir hamle yapabilirsin. Onu bul.
lesson-oware-feeding-done = Rakip artık oynayabilir. Hiçbir hamlen onu besleyemezse oyun biter ve bölgendeki taşlar senin olur.

lesson-oware-grand-slam-title = Büyük vurgun
lesson-oware-grand-slam-1-task = Rakibin bütün taşlarını alacak hamle hiçbir şey almaz. Hepsine göz dikmeden, alabildiğin kadar al.
lesson-oware-grand-slam-1-wrong-6 = 6. kuyu rakibin bütün taşlarını alacaktı. Bu büyük vurgun olduğu için hiç alamadı. Ona bir kuyu bırak.
lesson-oware-grand-slam-1-advice = Rakibin üç kuyusundan ikisini alabilirsin.
lesson-oware-grand-slam-done = Beş taş aldın; hepsini istesen hiç alamazdın. Rakibe hep oynayacak taş bırak.

lesson-oware-win-title = Kazanma
lesson-oware-win-1-task = 25 taşa ilk ulaşan kazanır; sende 20 var. İki hamle taş alıyor. Hemen kazandıranı seç.
lesson-oware-win-1-wrong-4 = 4. kuyu 2 taş aldı, yalnızca 22 etti. Öbür hamle daha çok alır.
lesson-oware-win-1-advice = En az 5 taş almalısın.
lesson-oware-win-done = 48 taşın yarıdan fazlasını alınca oyun biter. Bir konum tekrarlanırsa da biter; herkes kendi bölgesindeki taşları alır.

## Avalanche

lesson-avalanche-sowing-title = Taş dağıtma
lesson-avalanche-sowing-1-task = Altı kuyun, puanını topladığın hazinene doğru sıralanır. 6. kuyuyu seç: taşları hazinene ve ötesine birer birer dağıtılır.
lesson-avalanche-sowing-1-advice = Şimdilik hazinenin yanındaki 6. kuyuyu seç.
lesson-avalanche-sowing-done = Bir taş kazandın. Son taş boş kuyuya düştü, sıran bitti. Bu oyunda taş alma yok; hazinesi daha dolu olan kazanır.

lesson-avalanche-extra-move-title = Ek hamle
lesson-avalanche-extra-move-1-task = Son taşın hazinene düşerse yine sen oynarsın. Taşları tam hazinede biten kuyuyu bul.
lesson-avalanche-extra-move-1-advice = Hazineye 6. kuyu 1 adım, 5. kuyu 2 adım uzak. Böyle say.
lesson-avalanche-extra-move-2-task = Taş kazandın, sıra hâlâ sende. İstediğin kuyuyu oyna.
lesson-avalanche-extra-move-done = Tek turda iki hamle. Her ek hamle bir taş kazandırır ve rakibini bekletir.

lesson-avalanche-relay-title = Aktarma
lesson-avalanche-relay-1-task = Son taşın dolu kuyuya düşerse hepsini kaldırıp dağıtırsın: buna aktarma denir. Son taşı, 3 taşlı 3. kuyuna düşür.
lesson-avalanche-relay-1-advice = 3. kuyudan aktarma için onun 2 adım gerisindeki 2 taşı oyna.
lesson-avalanche-relay-done = 3. kuyuda 4 taş oldu; onlar da hazinene vardı, sıra yine sende. Aktarma, boş bir kuyuya ya da hazinene kadar sürer.

lesson-avalanche-their-row-title = Karşı bölgede aktarma
lesson-avalanche-their-row-1-task = Aktarma rakibin bölgesinde de olur. Son taşı onun 10 taşlı kuyusuna düşür ve taşları kendi tarafına taşı.
lesson-avalanche-their-row-1-advice = Son taşın hazineni geçip rakibin en dolu kuyusuna düşsün.
lesson-avalanche-their-row-done = Rakibin taşları onun hazinesini atladı, bölgeni doldurdu ve hazinene vardı. Çığ oyununda taş böyle kazanılır.

lesson-avalanche-chain-title = Uzun bir tur
lesson-avalanche-chain-1-task = Birkaç kuyunun son taşı hazinene düşüyor ama birini oynamak öbürünü bozabilir. Hiçbirini bozmayanla başla.
lesson-avalanche-chain-1-wrong-2 = 2. kuyu aktarmayla hazinene varır ama 5. ve 6. kuyuya taş ekler; ikisi de hazineyi aşar. Hazineye en yakından başla.
lesson-avalanche-chain-1-wrong-5 = 5. kuyu ek hamle verir ama 6. kuyuya taş ekler; o da hazineyi aşar. Hazineye en yakından başla.
lesson-avalanche-chain-1-advice = Son taşı hazinene düşen bir kuyu seç.
lesson-avalanche-chain-2-task = Güzel. Yine hazinene en yakın ek hamleyi oyna.
lesson-avalanche-chain-2-wrong-2 = 2. kuyu aktarmayla hazinene varır ama 5. kuyuya taş ekler; o da hazineyi aşar.
lesson-avalanche-chain-2-advice = Son taşı hazinene düşen bir kuyu seç.
lesson-avalanche-chain-3-task = Böylece yeni bir ek hamle doğdu. Şimdi en yakını hangisi?
lesson-avalanche-chain-3-wrong-2 = 2. kuyu aktarmayla hazinene varır ama 6. kuyuya az önce düşen tek taşın hamlesini bozar.
lesson-avalanche-chain-3-advice = Son taşı hazinene düşen bir kuyu seç.
lesson-avalanche-chain-4-task = Artık hiçbir kuyu tek başına hazinene varmıyor. Aktarmayla ulaş.
lesson-avalanche-chain-4-advice = 3. kuyuya bir taş daha gelse tam yeter.
lesson-avalanche-chain-done = Dört taş kazandın, sıra hâlâ sende. Çığ, böyle uzun zincirlerle kazanılır.

lesson-avalanche-sweep-title = Son taşlar
lesson-avalanche-sweep-1-task = Bir bölge boşalınca oyun biter; bölgendeki taşlar senin olur. Rakibin tek taşı kaldı. Ona başka taş verme.
lesson-avalanche-sweep-1-wrong-6 = 6. kuyu rakibin bölgesine 5 taş verdi. Taşları kendi tarafında tut, onun bölgesi boşalsın.
lesson-avalanche-sweep-done = Rakibin bölgesi boşaldı, kalan 7 taşın hazinene gitti. Geriden gelip 26–22 kazandın.

## Mangala

lesson-mangala-sowing-title = Taş dağıtma
lesson-mangala-sowing-1-task = Önündeki altı kuyu senin bölgen. 1. kuyuyu seç. İlk taş orada kalır, diğerleri sonraki kuyulara birer birer dağıtılır.
lesson-mangala-sowing-1-advice = Bu da iyi bir hamle ama hazinene en uzak olan 1. kuyuyla başla.
lesson-mangala-sowing-2-task = Rakibin de böyle dağıtır. Büyük çukur senin hazinen; içindeki taşlar puanındır. Hazinenin yanındaki 6. kuyuyu oyna.
lesson-mangala-sowing-2-advice = Bu kez hazinenin yanındaki 6. kuyuyu seç.
lesson-mangala-sowing-done = Bir taş yerinde kaldı, biri hazinene girdi, ikisi karşı bölgeye geçti. Sonunda hazinesinde daha çok taş olan kazanır.

lesson-mangala-extra-move-title = Ek hamle
lesson-mangala-extra-move-1-task = Son taşın hazinene düşerse yine sen oynarsın. Unutma, ilk taş yerinde kalır. Hangi kuyunun son taşı tam hazineye düşer?
lesson-mangala-extra-move-1-advice = 4 taşın biri yerinde kalır; hazinene 3 adım uzaktaki kuyuyu bul.
lesson-mangala-extra-move-2-task = Taş kazandın, sıra hâlâ sende. İstediğin kuyuyu oyna.
lesson-mangala-extra-move-done = Tek turda iki hamle. Son taşın nereye düşeceğini bulmak için saymaya, oynadığın kuyudan başla.

lesson-mangala-single-seed-title = Tek taş
lesson-mangala-single-seed-1-task = Bir kuyunun son taşı hazinene düşüyor. Onu bul ve geride ne kaldığına bak.
lesson-mangala-single-seed-1-advice = 6. kuyudaki 2 taşın biri yerinde kalır, biri hazinene düşer.
lesson-mangala-single-seed-2-task = Bir taş kaldı. Tek taş oynanınca yerinde kalmaz, bir adım ilerler. Bununla bir ek hamle daha kazan.
lesson-mangala-single-seed-2-advice = 6. kuyudaki tek taş hazinene bir adım uzakta.
lesson-mangala-single-seed-done = 6. kuyudaki iki taş sana iki ek hamle verir. Oynadığın kuyu ancak içinde tek taş varsa boşalır.

lesson-mangala-even-title = Çift yapma
lesson-mangala-even-1-task = Son taşın rakibin bir kuyusunu çift (2, 4, 6 gibi) yaparsa o taşları alırsın. Bir kuyusu tek sayılı: son taşı oraya düşür.
lesson-mangala-even-1-wrong-1 = 1. kuyu senin 2. kuyunu çift yaptı. Bu kural yalnız karşı bölgede geçer.
lesson-mangala-even-1-wrong-6 = 6. kuyu rakibin 2. kuyusunu 5 yaptı. 5 tek sayı, taşlar yerinde kalır.
lesson-mangala-even-1-advice = Hazineni geçip rakibin 7 taşına kadar say.
lesson-mangala-even-done = Taşınla kuyu 8 oldu, hepsi hazinene gitti. Taş alınca sıra rakibe geçer. Rakibin tek sayılı kuyularını hedefle.

lesson-mangala-facing-title = Boş kuyu kuralı
lesson-mangala-facing-1-task = Son taşın kendi boş kuyuna düşerse hem onu hem karşısındaki taşları alırsın. 5. kuyun boş: son taşı oraya düşür.
lesson-mangala-facing-1-advice = İlk taş yerinde kalır. Hangi kuyunun son taşı tam 5. kuyuna düşer?
lesson-mangala-facing-done = Rakibin 7 taşını ve kendi taşını aldın, sıran bitti. Karşısı boş olsaydı taşın yerinde kalırdı.

lesson-mangala-defend-title = Tehdidi görme
lesson-mangala-defend-1-task = Rakip de taş alabilir. 6. kuyusunu oynarsa son taşı 7 taşlı 3. kuyuna düşer. O kuyuyu çift yap ki alamasın.
lesson-mangala-defend-1-wrong-3 = 3. kuyu taşlarının çoğunu kurtardı ama kalan 1 taş da tek sayı; rakip onu alabilir. Oraya bir taş ekle.
lesson-mangala-defend-1-advice = 3. kuyun hâlâ tek sayılı; bir taş daha düşerse rakip alır.
lesson-mangala-defend-done = Artık oraya bir taş düşerse 9 olur, rakip alamaz. Her hamleden önce rakibin hangi tek sayılı kuyuna ulaşabildiğine bak.

lesson-mangala-going-out-title = Önce bitirme
lesson-mangala-going-out-1-task = Bir bölge boşalınca oyun biter; bölgesini boşaltan, kalan bütün taşları alır. Bölgeni bu turda boşalt.
lesson-mangala-going-out-1-wrong-5 = 5. kuyudaki taş yalnızca 6. kuyuya geçti ve sıran bitti. Önce ek hamleyi oyna.
lesson-mangala-going-out-2-task = 5. kuyuda tek taşın kaldı. Boş kuyuya düşüp karşısını alacak, böylece o da bölgenden çıkacak. Onu oyna.
lesson-mangala-going-out-done = Önce senin bölgen boşaldı, rakibin son 8 taşı hazinene gitti. Geriden gelip 28–20 kazandın.

## Toguz kumalak. Otau, kazan, kumalak, tuzdik and atsyrau are its Kazakh words.

lesson-toguz-sowing-title = Taş dağıtma
lesson-toguz-sowing-1-task = Dokuz kuyun var; her birine otau denir. 1. kuyuyu seç. İlk taş orada kalır, diğerleri sonraki kuyulara birer birer dağıtılır.
lesson-toguz-sowing-1-advice = Bu da iyi bir hamle ama 1. kuyuyla başla.
lesson-toguz-sowing-2-task = Rakibin de böyle dağıtır. Taşlara kumalak denir. Tek taş yerinde kalmaz, bir adım ilerler. Yine 1. kuyuyu oyna.
lesson-toguz-sowing-2-advice = Bu kez 1. kuyudaki tek taşı seç.
lesson-toguz-sowing-done = Kazan denen hazinene taş düşmedi. Oraya yalnızca aldığın taşlar girer. 162 taşın 82'sini alan oyunu kazanır.

lesson-toguz-counting-title = Sayarak taş alma
lesson-toguz-counting-1-task = Son taşın rakibin bir kuyusunu çift yaparsa o taşları alırsın. Saymaya oynadığın kuyudan başla ve rakibin 6. kuyusunu al.
lesson-toguz-counting-1-advice = Dokuz taş, karşıda bir küçük numarada biter. Hangi kuyu rakibin 6. kuyusuna varır?
lesson-toguz-counting-done = 10 yapıp hepsini aldın. Hızlı saymak için: 10 taş karşıda aynı numarada, 9 taş bir küçüğünde, 11 taş bir büyüğünde biter.

lesson-toguz-odd-even-title = Tek ve çift
lesson-toguz-odd-even-1-task = Taşlar ikişer dizilir; tek sayılı kuyuda biri artar. Son taşınla yalnız böyle bir kuyu çift olur. Rakibinkini bul ve al.
lesson-toguz-odd-even-1-wrong-1 = 1. kuyu senin 2. kuyunu çift yaptı. Bu kural yalnız karşı bölgede geçer.
lesson-toguz-odd-even-1-advice = Rakibin 13 taşı tek sayı. On taş, karşıda aynı numarada biter.
lesson-toguz-odd-even-done = Taşınla kuyu 14 oldu, hepsi hazinene gitti. Önce rakibin tek sayılı kuyularını bul, sonra oraya kadar say.

lesson-toguz-defend-title = Tehdidi görme
lesson-toguz-defend-1-task = Rakip de taş alabilir. 10 taşını oynarsa sonuncusu 13 taşlı 5. kuyuna düşer. O kuyuyu çift yap ki alamasın.
lesson-toguz-defend-1-wrong-5 = 5. kuyu taşlarını kurtardı ama 6. kuyunu tek sayılı yaptı; rakip şimdi onu alabilir. 5. kuyuya bir taş ekle.
lesson-toguz-defend-1-advice = 5. kuyun hâlâ tek sayılı; bir taş daha düşerse rakip alır.
lesson-toguz-defend-done = Artık oraya bir taş düşerse 15 olur, rakip alamaz. Rakibin ulaşabildiği kalabalık kuyularını çift tut.

lesson-toguz-tuzdik-title = Tuzdık
lesson-toguz-tuzdik-1-task = Son taşın rakibin bir kuyusunu 3 yaparsa taşları alırsın, kuyu da senin tuzdığın olur. Son taşı rakibin 2 taşlı kuyusuna düşür.
lesson-toguz-tuzdik-1-advice = Rakibin 3. kuyusuna kadar say.
lesson-toguz-tuzdik-2-task = Rakip tuzdığına bir taş bıraktı, o da hazinene gitti. Senin taşların için de böyle olur. Oraya ulaşan bir kuyu oyna.
lesson-toguz-tuzdik-2-advice = Yalnız bir kuyunda tuzdığına ulaşacak kadar taş var.
lesson-toguz-tuzdik-done = Tuzdık da içine düşen her taş da oyunun sonuna kadar senin. Erken yapılan tuzdık çok taş kazandırır.

lesson-toguz-tuzdik-bars-title = Tuzdık nerede olmaz?
lesson-toguz-tuzdik-bars-1-task = Rakibin son kuyusu ve onun tuzdığıyla aynı numaralı kuyu tuzdık olamaz. Üç kuyusunda ikişer taş var. Tuzdığını yap.
lesson-toguz-tuzdik-bars-1-wrong-7 = 7. kuyu rakibin 4. kuyusunu 3 yaptı ama senin 4. kuyun onun tuzdığı. İki tuzdık aynı numarada olamaz; taşlar kalır.
lesson-toguz-tuzdik-bars-1-wrong-9 = 9. kuyu rakibin 9. kuyusunu 3 yaptı. Son kuyu tuzdık olamaz; taşlar yerinde kalır.
lesson-toguz-tuzdik-bars-1-advice = Son taşı rakibin 2 taşlı bir kuyusuna düşür.
lesson-toguz-tuzdik-bars-2-task = Yalnız bir tuzdığın olabilir; artık 3 yapmak bir şey kazandırmaz. Bir kuyuyu çift yaparak taş al.
lesson-toguz-tuzdik-bars-2-wrong-7 = 7. kuyu rakibin 5. kuyusunu 3 yaptı ama zaten bir tuzdığın var; taşlar yerinde kalır.
lesson-toguz-tuzdik-bars-2-advice = Rakibin 7 taşı tek sayı ve oraya ulaşabilirsin.
lesson-toguz-tuzdik-bars-done = Herkese bir tuzdık: son kuyuda olmaz, ikisi aynı numarada olmaz. Seninkini dikkatle seç.

lesson-toguz-win-title = Kazanma
lesson-toguz-win-1-task = 82 taşa ilk ulaşan kazanır; sende 72 var. İki hamle taş alıyor. Hemen kazandıranı seç.
lesson-toguz-win-1-wrong-3 = 3. kuyu 6 taş aldı, yalnızca 78 etti. Öbür hamle daha çok alır.
lesson-toguz-win-1-advice = En az 10 taş almalısın.
lesson-toguz-win-done = 162 taşın yarıdan fazlasını alınca oyun biter. Bir konum tekrarlanırsa da biter; herkes kendi bölgesindeki taşları alır.

lesson-toguz-no-move-title = Hamlesiz kalma
lesson-toguz-no-move-1-task = Dağıtacak taşın kalmamasına atsırau denir: oyun biter, öbür oyuncu kendi taşlarını alır. Rakibin bölgesi boş. Öyle kalsın.
lesson-toguz-no-move-1-advice = Rakibin artık oynayacak taşı var. Taşlarını kendi bölgende tut.
lesson-toguz-no-move-done = Atsırau! Rakibin hamlesi kalmadı, 16 taşın hazinene gitti. Geriden gelip 86–76 kazandın.

## Bestemshe

lesson-bestemshe-sowing-title = Taş dağıtma
lesson-bestemshe-sowing-1-task = Beş kuyun var; her birine otau denir. 1. kuyuyu seç. İlk taş orada kalır, diğerleri sonraki kuyulara birer birer dağıtılır.
lesson-bestemshe-sowing-1-advice = Bu da iyi bir hamle ama 1. kuyuyla başla.
lesson-bestemshe-sowing-done = Kazan denen hazinene taş düşmedi. Oraya yalnızca aldığın taşlar girer. 50 taşın 26'sını alan oyunu kazanır.

lesson-bestemshe-counting-title = Sayarak taş alma
lesson-bestemshe-counting-1-task = Son taşın rakibin bir kuyusunu çift yaparsa o taşları alırsın. Saymaya oynadığın kuyudan başla ve rakibin 2. kuyusunu al.
lesson-bestemshe-counting-1-advice = Beş taş, karşıda bir küçük numarada biter. Hangi kuyu rakibin 2. kuyusuna varır?
lesson-bestemshe-counting-done = 6 yapıp hepsini aldın. Son taşınla yalnızca tek sayılı bir kuyu çift olur; önce onları ara.

lesson-bestemshe-win-title = Kazanma
lesson-bestemshe-win-1-task = 26 taşa ilk ulaşan kazanır; sende 20 var. İki hamle taş alıyor. Hemen kazandıranı seç.
lesson-bestemshe-win-1-wrong-3 = 3. kuyu 2 taş aldı, yalnızca 22 etti. Öbür hamle daha çok alır.
lesson-bestemshe-win-1-advice = En az 6 taş almalısın.
lesson-bestemshe-win-done = 50 taşın yarıdan fazlasını alınca oyun biter. Bir konum tekrarlanırsa da biter; herkes kendi bölgesindeki taşları alır.
