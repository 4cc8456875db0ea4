### Saves and backups.

## When storage fails. $cause is one of the four storage- messages.

not-saving = Oynayabilirsin ama hiçbir şey kaydedilmiyor: { $cause }
not-saving-reminder = Hiçbir şey kaydedilmiyor: { $cause }
saving-again = Kayıt yine çalışıyor, eksikler de kaydedildi.
storage-is-full = bu tarayıcının depolama alanı dolu.
storage-is-blocked = bu tarayıcıda depolama engellenmiş.
storage-has-no-folder = kullanıcı klasörü yok. --data-dir seçeneğini dene.
storage-failed = { $folder }: { $cause }

## A file that cannot be used. $file: settings, solved or match.

file-set-aside = { $file ->
    [settings] Ayar dosyası, değiştirilmeden kenara ayrıldı.
    [solved] Bir ders veya bulmaca kaydı, değiştirilmeden kenara ayrıldı.
   *[match] Kayıtlı bir maç, değiştirilmeden kenara ayrıldı.
}
file-left-in-place = { $file ->
    [settings] Ayar dosyası açılmadı, yerinde duruyor.
    [solved] Bir ders veya bulmaca kaydı açılmadı, yerinde duruyor.
   *[match] Kayıtlı bir maç açılmadı, yerinde duruyor.
}
file-is-newer = Oyunun daha yeni bir sürümüne ait (biçim { $version }).
file-could-not-be-read = Okunamadı: { $cause }
file-is-damaged = Dosya bozuk: { $cause }

## Two windows on one match

went-on-elsewhere = O maç başka bir pencerede sürdü ve oradaki hâliyle saklandı.
both-are-kept = Bu maç başka bir pencerede de sürdü. İkisi de saklandı.

## Backups

saves = Kayıtlar
backups = Yedekle ve geri yükle
backups-text = İlerlemeni her cihazda açılan tek bir dosyada sakla.
back-up = Yedekle…
restore = Geri yükle…
restore-note = Yedek, buradakilere eklenir; hiçbir şey silinmez.
backup-has-no-live-matches = Canlı maçlar yedeğe alınmaz; yoksa dosyayı eline geçiren herkes senin yerine oynayabilirdi.
saves-in-browser = Kayıtlar bu tarayıcıda kalır. Tarayıcıdan bunları saklaması istenir ama yer azalınca silebilir. Oyun Ana Ekran'da değilse Safari, siteye girmeden geçen yedi kullanım gününden sonra kayıtları siler.
saves-on-desktop = Kayıtlar, sen silene kadar bu bilgisayarda kalır.
moving-in = Safari'de oynamış mıydın?
moving-in-text = Bu uygulamanın kayıtları ayrıdır; Safari'dekileri göremez. Onları bir yedekle taşıyabilirsin.
moving-in-steps = Oyunu Safari'de aç; sırayla “{ settings }”, “{ saves }” ve “{ back-up }” düğmelerine bas. Sonra buraya dönüp o dosyayı aç.
start-afresh = Sıfırdan başla
backup-is-newer = Yedek geri yüklenmedi. Oyunun daha yeni bir sürümüne ait (biçim { $version }).
backup-is-damaged = Yedek geri yüklenmedi. { $line }. satırda bozulmuş veya kesilmiş.
restoring = Yedek geri yükleniyor…
restored = { $unusable ->
    [0] Yedek geri yüklendi.
   *[other] Yedek, kullanılamayan { $unusable } öge dışında geri yüklendi.
}
restored-in-part = Yedeğin tamamı geri yüklenemedi: { $cause }
restore-added = Eklenenler: { $matches } yarım kalan maç, { $played } geçmiş maç ve { $solved } ders veya bulmaca.
backup-may-be-partial = Gerisi okunamadığı için bu yedekte yalnızca burada açık olanlar var: { $cause }
