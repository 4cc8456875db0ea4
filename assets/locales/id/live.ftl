### Playing a friend who is far away, in Indonesian.

## Inviting

get-a-link = Buat tautan
getting-a-link = Membuat tautanmu…
starts-either = Acak
clock = Waktu
no-clock = Bebas
clock-is-off = Tanpa batas waktu, jadi laga bisa sampai berhari-hari.
clock-is-on = { $minutes } menit per pemain{ $seconds ->
    [0] .
   *[other] , ditambah { $seconds } detik tiap giliran.
}
own-name = Namamu
server-address = Server main online
server-note = Main online perlu server. Ketik atau tempel alamatnya, atau tempel undangan temanmu.
server-address-is-bad = Itu bukan alamat. Contoh alamat: example.org.
site-has-no-server = Situs ini tidak punya server main online, atau servernya sedang tak bisa dihubungi.
by-link = Via tautan
play-by-link = Main via tautan
by-link-takes-turns = Via tautan kalian main bergiliran, karena tautan tidak bisa merahasiakan pilihan.

## Waiting for the friend

waiting-for-a-friend = Menunggu teman
send-this-link = Kirim tautan ini
invitation-code-spoken = Kode QR tautan ini
link-is-for-this-machine = Tautan ini hanya berfungsi di perangkat ini. Orang lain perlu server yang alamatnya bisa mereka jangkau.
link-is-for-this-network = Tautan ini hanya berfungsi di jaringanmu sendiri.
invitation-was-withdrawn = Undangan sudah dibatalkan.
withdraw-invitation-spoken = Batalkan undangan

## Being invited

invitation = Undangan
invitation-is-being-read = Menanyakan laga ini ke { $server }…
invited-by = { $name } mengundangmu
invited-by-nobody = Kamu diundang
join = Gabung
joining = Bergabung…
terms-seeds = { counted-seeds } per { pit }
terms-rounds = { $rounds } babak
terms-turn-limit = { $moves ->
    [1] { $moves } langkah per giliran
   *[other] Maks. { $moves } langkah per giliran
}
terms-you-start = Kamu duluan.
terms-friend-starts = Temanmu duluan.
terms-from-a-position = Laga dilanjutkan dari posisi pilihan temanmu.
invitation-is-damaged = Undangan itu rusak atau terpotong.
invitation-is-for-another-site = Undangan itu untuk { $server }. Bukalah lewat bilah alamat.
try-invitation-again = Coba lagi

## During the match

clock-face = { $minutes }:{ $seconds }
clock-spoken = Waktu: { $time }.
first-turn-is-due = Kamu punya { $time } untuk giliran pertama.
friend-is-here = { $name } terhubung
friend-is-away = { $name } tidak terhubung
watching-live = Siaran langsung
moves-behind = Tertinggal { $moves } langkah
skip-to-now = Kejar siaran
away = pergi
connecting = Menyambung…
reconnecting = Tak ada koneksi. Mencoba lagi…
move-is-waiting = Tak ada koneksi. Langkahmu disimpan dan akan dikirim.
offline-clock-runs = Tak ada koneksi. Waktumu terus berjalan.
offline-clock-may-run = Tak ada koneksi. Waktumu mungkin berjalan.
server-is-not-taking = Server belum menerimanya. Mencoba lagi…
waiting-for-a-choice = Lawan sedang memilih
your-turn-title = ● Giliranmu · Mancala
your-turn-notice = Sekarang giliranmu di laga online.
live-news-notice = Ada kabar baru di laga online.
copy-link-to-watch = Salin tautan untuk penonton
transfer = Lanjutkan di perangkat lain
transfer-title = Perangkat lain
transfer-text = Buka tautan ini di perangkatmu yang lain dalam { $minutes } menit. Tautan hanya berlaku sekali. Siapa pun yang membukanya bermain sebagai dirimu.

## Offers

takeback = Ralat
takeback-spoken = Minta izin meralat langkahmu
draw = Seri
draw-spoken = Tawarkan seri
resign = Menyerah
ask-resign = Menyerah di laga ini?
ask-resign-text = Temanmu akan menang.
accept = Terima
decline = Tolak
withdraw = Batalkan
friend-offers = { $offer ->
    [draw] { $name } menawarkan seri.
    [takeback] { $name } minta izin meralat langkah.
   *[rematch] { $name } mengajak main lagi.
}
you-offer = { $offer ->
    [draw] Kamu menawarkan seri.
    [takeback] Kamu minta izin meralat langkah.
   *[rematch] Kamu mengajak main lagi.
}
friend-declined = { $offer ->
    [draw] Tawaran seri ditolak.
    [takeback] Permintaan ralat ditolak.
   *[rematch] Ajakan main lagi ditolak.
}
move-was-taken-back = Satu langkah diralat.
rematch-is-beginning = Laga baru segera dimulai…

## The end

ended-resignation = { $who_name } menyerah.
ended-time = { $who_name } kehabisan waktu.
ended-agreement = Kedua pemain sepakat seri.
match-was-aborted = Laga batal
ended-aborted = Giliran pertama tidak dimainkan tepat waktu, jadi laga ini tidak dihitung.
ended-length = Laga mencapai batas jumlah langkah dari server.
match-is-gone = Laga ini sudah tak ada
forget-match = Hapus

## Live matches that wait

live-against = { $game } dengan { $name }
live-invitation = { $game }, undangan
live-is-over = Selesai
live-rematch-waits = Main lagi
answer-at-home = Kamu bisa menjawab dari Beranda.
live-move-is-unsent = Langkahmu belum terkirim
match-is-on-another-site = Laga itu ada di { $server }. Pulihkan cadanganmu di sana untuk melanjutkannya.
delete-live-note = Tempatmu di laga itu hilang selamanya. Temanmu tidak diberi tahu.

## When the server says no

server-is-unreachable = { $server } tidak menjawab sebagai server main online. Periksa alamat dan koneksimu.
server-is-newer = { $server } butuh versi permainan yang lebih baru. Perbarui dulu untuk main di sana.
server-is-older = { $server } terlalu lama untuk versi permainan ini. Minta pengelolanya memperbaruinya.
connection-failed = { $server } tidak menjawab ({ $cause }). Periksa alamat dan koneksimu.
proxy-failed = Proksi { $proxy } tidak dapat menghubungi { $server } ({ $cause }).
certificate-is-untrusted = Komputer ini tidak memercayai sertifikat { $server } ({ $cause }).
refused-unknown-match = Laga ini tidak ada di server. Mungkin sudah kedaluwarsa.
refused-token = Server tidak mengenalimu sebagai pemain di laga ini.
refused-transfer = Tautan itu sudah dipakai atau kedaluwarsa. Buat yang baru di perangkatmu yang lain.
refused-seat-taken = Tempat itu sudah diisi orang lain.
refused-match-over = Laga sudah selesai.
refused-stale-move = Langkah itu terlambat, jadi tidak dimainkan.
refused-no-offer = Tawaran itu tak berlaku lagi.
refused-declined = Itu sudah ditolak. Kamu bisa minta lagi setelah langkah berikutnya.
refused-no-takeback = Tak ada langkahmu untuk diralat.
refused-name = Server menolak nama itu. Coba pakai huruf biasa.
refused-busy = Server sedang sibuk. Coba lagi nanti.
refused-storage = Server sedang tidak bisa menyimpan apa pun. Coba lagi nanti.
refused-other = Server menolak: { $cause }

## Playing by link

send = Kirim
send-spoken = Kirim tautan ke temanmu
send-your-turn = Kirim tautannya agar temanmu melihat langkahmu.
link-copied-to-send = Tautan disalin. Tempel di pesan untuk temanmu.
link-leads-to-this-machine = Tautan ini menuju perangkat ini, jadi di tempat lain harus ditempel ke dalam aplikasi.
replaying = Tayangan ulang giliran temanmu
own-name-travels = Temanmu melihatnya di tautan berikutnya yang kamu kirim.
link-is-older = Tautan itu sudah lama. Ini posisi laganya yang lebih baru.
link-branches = Langkah di tautan itu berbeda dari salinan lagamu. Salinanmu tetap disimpan.
