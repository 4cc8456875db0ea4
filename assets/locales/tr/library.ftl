library = Kitaplık
library-games = Oyunlar
library-files = Dosyalar
library-reading = Oyunlar okunuyor: %{ $percent }
library-count = { $count } oyun

library-player = Oyuncu ara
library-any-result = Tümü
library-position = Bu konumu içerenler
library-lift-spoken = Filtreyi kaldır: { $scope }
library-has-no-match = Eşleşen oyun yok.
library-players = { $south } – { $north }
library-ratings = Elo { $south }–{ $north }
library-score = Galibiyet: { $won }. Beraberlik: { $drawn }. Yenilgi: { $lost }.
library-score-by-side = Güney kazandı: { $won }. Beraberlik: { $drawn }. Kuzey kazandı: { $lost }.
library-faults = Açılamayan oyunlar: { $count }
library-previous = Önceki oyun
library-next = Sonraki oyun
library-place = Oyun { $number } / { $count }

library-pasted = Yapıştırılan metin
library-note = Açtığın her oyun dosyası burada saklanır. Yedeklere girmezler; kendi kopyalarını sakla.
library-is-not-kept = saklanmadı
library-ask-to-remove = Bu oyunlar kaldırılsın mı?
library-removal-note = Kendi dosyana dokunulmaz.
library-had-some = Kitaplığında zaten olan oyunlar: { $count }.
library-not-kept = Bu oyunlar şimdilik açık ama saklanamadı: { $cause }
library-damaged = { $name } içindeki bazı oyunlar okunamadı. Geri getirmek için dosyayı yeniden aç.
library-made-room = Kayıtlarına yer açmak için { $name } artık saklanmıyor.
library-not-removed = { $name } kaldırılamadı: { $cause }

explorer = Gezgin
explorer-move = Hamle
explorer-has-none = Oyunlarından hiçbiri bu konumdan geçmedi.
explorer-note = Burada bitirdiğin maçlar ve açtığın PGN ya da OGN dosyalarındaki oyunlar sayılır.
explorer-games-spoken = Kitaplıkta bu konumu içeren oyunlar
