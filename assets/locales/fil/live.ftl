### Playing a friend who is far away: live, or by sending a link after each turn.

## Inviting

get-a-link = Ayain
getting-a-link = Kinukuha ang link mo…
starts-either = Sinuman
clock = Orasan
no-clock = Wala
clock-is-off = Walang orasan, kaya puwedeng tumagal nang ilang araw.
clock-is-on = Tig-{ $minutes } minuto{ $seconds ->
    [0] .
   *[other] , at dagdag na { $seconds } segundo bawat turno.
}
own-name = Pangalan mo
server-address = Server para sa live
server-note = Kailangan ng server sa live. I-type o i-paste ang address nito, o i-paste ang imbitasyon ng kaibigan.
server-address-is-bad = Hindi iyan address. Halimbawa: example.org.
site-has-no-server = Walang server ang site na ito para sa live na laro, o hindi ito maabot ngayon.
by-link = Sa link
play-by-link = Maglaro sa link
by-link-takes-turns = Salitan ang laro sa link, dahil hindi maililihim ng link ang pinili mo.

## Waiting for the friend

waiting-for-a-friend = Hinihintay ang kaibigan
send-this-link = Ipadala ang link
invitation-code-spoken = QR code ng link
link-is-for-this-machine = Sa device na ito lang gagana ang link. Kailangan ng iba ng server na may address na maaabot nila.
link-is-for-this-network = Sa sarili mong network lang gagana ang link.
invitation-was-withdrawn = Iniurong ang imbitasyon.
withdraw-invitation-spoken = Kanselahin ang imbitasyon

## Being invited

invitation = Imbitasyon
invitation-is-being-read = Itinatanong sa { $server } ang laban…
invited-by = Nag-aaya: { $name }
invited-by-nobody = Imbitado ka
join = Sumali
joining = Sumasali…
terms-seeds = { counted-seeds } bawat { pit }
terms-rounds = { $rounds } round
terms-turn-limit = { $moves ->
    [1] { $moves } tira bawat turno
   *[other] Hanggang { $moves } tira bawat turno
}
terms-you-start = Ikaw ang una.
terms-friend-starts = Kaibigan mo ang una.
terms-from-a-position = Magsisimula ito sa posisyong pinili ng kaibigan mo.
invitation-is-damaged = Sira o putol ang imbitasyong iyan.
invitation-is-for-another-site = Para sa { $server } ang imbitasyong iyan. Buksan ito sa address bar.
try-invitation-again = Subok ulit

## During the match

clock-face = { $minutes }:{ $seconds }
clock-spoken = Orasan: { $time }.
first-turn-is-due = May { $time } ka para sa unang turno mo.
friend-is-here = { $name }: nakakonekta
friend-is-away = { $name }: hindi nakakonekta
watching-live = Nanonood (live)
moves-behind = Huli nang { $moves } tira
skip-to-now = Humabol
away = wala
connecting = Kumokonekta…
reconnecting = Walang koneksiyon. Inuulit…
move-is-waiting = Walang koneksiyon. Nakatabi ang tira mo at ipapadala ito.
offline-clock-runs = Walang koneksiyon. Tumatakbo ang oras mo.
offline-clock-may-run = Walang koneksiyon. Baka tumatakbo ang oras mo.
server-is-not-taking = Hindi pa iyon natanggap ng server. Sinusubukan ulit…
waiting-for-a-choice = Pumipili pa ang kalaban
your-turn-title = ● Ikaw na · Mancala
your-turn-notice = Ikaw na ang titira sa live mong laban.
live-news-notice = May bago sa live mong laban.
copy-link-to-watch = Kopyahin ang link para manood
transfer = Ituloy sa ibang device
transfer-title = Ibang device
transfer-text = Buksan ang link sa isa mo pang device sa loob ng { $minutes } minuto. Isang beses lang ito gagana. Ang magbubukas nito ang maglalaro bilang ikaw.

## Offers. $offer: draw, takeback or rematch.

takeback = Bawiin
takeback-spoken = Hilinging bawiin ang tira mo
draw = Tabla
draw-spoken = Mag-alok ng tabla
resign = Sumuko
ask-resign = Susuko ka na ba?
ask-resign-text = Mananalo ang kaibigan mo.
accept = Payag
decline = Ayoko
withdraw = Iurong
friend-offers = { $offer ->
    [draw] { $name }: nag-aalok ng tabla.
    [takeback] { $name }: gustong bumawi ng tira.
   *[rematch] { $name }: nag-aaya ng isa pa.
}
you-offer = { $offer ->
    [draw] Nag-alok ka ng tabla.
    [takeback] Hiniling mong bawiin ang tira mo.
   *[rematch] Nag-aya ka ng isa pang laban.
}
friend-declined = { $offer ->
    [draw] Tinanggihan ang tabla.
    [takeback] Tinanggihan ang pagbawi.
   *[rematch] Tinanggihan ang bagong laban.
}
move-was-taken-back = May binawing tira.
rematch-is-beginning = Simula na ng bagong laban…

## The end

ended-resignation = { $who ->
    [you] Sumuko ka.
   *[other] Sumuko: { $who_name }.
}
ended-time = { $who ->
    [you] Naubusan ka ng oras.
   *[other] Naubusan ng oras: { $who_name }.
}
ended-agreement = Nagkasundo ang dalawa na tabla.
match-was-aborted = Hindi natuloy ang laban
ended-aborted = May unang turnong hindi natira sa oras, kaya hindi bilang ang labang ito.
ended-length = Umabot ang laban sa dami ng tirang pinapayagan ng server.
match-is-gone = Wala na ang labang ito
forget-match = Alisin

## Live matches that wait

live-against = { $game }, kalaro: { $name }
live-invitation = { $game }, imbitasyon
live-is-over = Tapos
live-rematch-waits = Isa pa
answer-at-home = Makakasagot ka mula sa Home.
live-move-is-unsent = Hindi pa naipadala ang tira mo
match-is-on-another-site = Nasa { $server } ang labang iyon. I-restore doon ang backup mo para maituloy.
delete-live-note = Tuluyan kang mawawalan ng puwesto rito. Hindi sasabihan ang kaibigan mo.

## When the server says no

server-is-unreachable = Hindi sumagot ang { $server } bilang live server. Tingnan ang address at ang koneksiyon mo.
server-is-newer = Kailangan ng { $server } ng mas bagong bersiyon ng laro. I-update ito para makapaglaro roon.
server-is-older = Masyadong luma ang { $server } para sa bersiyong ito ng laro. Hilingin sa host na i-update ito.
connection-failed = Hindi sumagot ang { $server } ({ $cause }). Tingnan ang address at ang koneksiyon mo.
proxy-failed = Hindi naabot ng proxy na { $proxy } ang { $server } ({ $cause }).
certificate-is-untrusted = Hindi pinagkakatiwalaan ng computer na ito ang certificate ng { $server } ({ $cause }).
refused-unknown-match = Wala sa server ang labang ito. Baka nag-expire na.
refused-token = Hindi ka kilala ng server bilang manlalaro sa labang ito.
refused-transfer = Nagamit na o luma na ang link. Gumawa ng bago sa isa mo pang device.
refused-seat-taken = May nakakuha na ng puwestong iyon.
refused-match-over = Tapos na ang laban.
refused-stale-move = Huli na ang tirang iyon, kaya hindi nilaro.
refused-no-offer = Wala na ang alok na iyon.
refused-declined = Tinanggihan iyon. Humiling ulit pagkatapos ng susunod na tira.
refused-no-takeback = Wala kang tirang mababawi.
refused-name = Hindi tanggap ng server ang pangalang iyan. Simpleng titik lang.
refused-busy = Masyadong abala ang server. Subukan ulit mamaya.
refused-storage = Hindi makapag-save ang server ngayon. Subukan ulit mamaya.
refused-other = Tumanggi ang server: { $cause }

## Playing by link

send = Ipadala
send-spoken = Ipadala ang link sa kaibigan mo
send-your-turn = Ipadala ang link para makita ng kaibigan ang tira mo.
link-copied-to-send = Nakopya ang link. I-paste sa mensahe sa kaibigan mo.
link-leads-to-this-machine = Papunta ito sa device na ito. Sa iba, bubukas lang kapag na-paste sa laro.
replaying = Ganito tumira ang kaibigan mo
own-name-travels = Makikita ito ng kaibigan mo sa susunod mong link.
link-is-older = Luma na ang link na iyon. Narito ang mas bagong posisyon ng laban.
link-branches = Iba ang mga tira sa link na iyon kaysa sa kopya mo ng laban. Nakatabi pa ang kopya mo.
