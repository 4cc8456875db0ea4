### Tournaments, and open invitations.

## Making one, and finding one

tournament = Torneo
tournament-line = Para sa klase o club, iisang code.
run-a-tournament = Mag-organisa
have-a-code = May code ako
tournament-title = Pamagat, hal. Klase 7B
tournament-rounds = Mga round
tournament-takes = Aabot nang mga { $minutes } minuto.
get-a-code = Kumuha ng code
tournament-code = Code
tournament-code-note = I-type ang anim na titik at numero na ipinapakita ng organizer.
code-is-bad = Hindi iyan code. Tingnan ang anim na titik at numero.
earlier-tournaments = Mga naunang torneo
join-tournament = Sumali
name-is-shown = Makikita ito ng lahat sa torneo. Sapat na ang palayaw.

## The room

untitled-tournament = Torneo ng { $game }
join-with-code = Sumali gamit ang code
nobody-has-joined = Wala pang sumasali.
and-more-players = at { $count } pa
count-of-rounds = { $rounds } round
count-of-players = { $players } manlalaro
tournament-round = Round { $round } ng { $rounds }
matches-finished = Tapos na: { $over } sa { $matches }
round-has-ended = Tapos na ang round { $round } ng { $rounds }.
final-standings = Huling ranggo
standings = Ranggo
start-round = Simulan: round { $number }
end-the-round = Tapusin ang round
manage = Ayusin
details = Detalye
save-standings = I-save: ranggo
save-matches = I-save: mga laban

## What a player is told

you-are-in = Kasali ka na, { $name }
your-place = Puwesto { $rank } sa { $players }
board-opens-by-itself = Kusang bubukas ang laro mo sa simula ng round { $number }.
you-are-playing = Tuloy ang laban mo. Kalaro: { $name }.
play-at-a-real-board = Maglaro sa totoong sungkaan at sabihin ang resulta. Kalaro: { $name }.
you-have-a-bye = Pahinga ka sa round na ito, at may isang puntos ka.
last-matches-go-on = Nilalaro pa ang mga huling laban.
tournament-has-ended = Tapos na ang torneo.
you-are-out = Hindi ka na kasali
you-are-out-note = Puwede ka pa ring manood.
back-to-your-match = Balik sa laban mo
finish-your-match-first = Tapusin muna ang laban mo sa torneo.
ended-absence = { $who ->
    [you] Hindi ka nakapagsimula sa oras.
   *[other] Hindi nakapagsimula sa oras: { $who_name }.
}
ended-decision = Tinapos ng organizer ang laban.

## The lists

matches = Mga laban
place = Puwesto
player-name = Pangalan
points = Puntos
points-are = Puntos: { $points }
points-unit = puntos
player-has-left = hindi na kasali
player-has-no-device = walang device
how-ties-are-broken = 1 puntos ang panalo, at ½ ang tabla. Kapag pantay, puntos ng mga nakalaban ang batayan, saka ang sigay.
no-round-yet = Wala pang nasisimulang round.
match-is-under-way = Nilalaro pa
winner-is = Panalo: { $name }
neither-played = Walang nakapagsimula sa oras.
has-a-bye = Pahinga, may isang puntos: { $name }.

## The organiser's controls

let-players-in = Tumanggap ng bagong manlalaro
play-too = Sumali rin
add-a-player = Magdagdag ng manlalaro
add-a-player-note = Para sa walang device. Sa totoong sungkaan siya lalaro, at ikaw ang maglalagay ng resulta.
result-of = Resulta: { $names }
result-note = Matatapos ang laban kung nilalaro pa. Mababago mo ito mamaya.
ask-end-the-round = Tapusin ang round?
ask-end-the-round-text = Sa bawat labang nilalaro pa, panalo ang mas maraming naipong sigay.
remove-player = Alisin
ask-remove-player = Aalisin: { $name }?
leave-tournament = Umalis sa torneo
ask-leave-tournament = Aalis ka sa torneo?
withdrawal-text = Mananatili ang mga resulta, at talo ang labang nilalaro pa. Hindi na ito mababawi.
transfer-organiser-text = Buksan ang link sa isa mo pang device sa loob ng { $minutes } minuto. Isang beses lang ito gagana. Magiging organizer din ang magbubukas, kaya huwag ipa-scan sa iba.

## When the server says no

refused-unknown-tournament = Walang torneo na may ganyang code. Baka mali ang type, o nag-expire na.
refused-door-closed = Hindi na tumatanggap ng bagong manlalaro ang organizer.
refused-tournament-full = Puno na ang torneo.
refused-too-many-guesses = Masyadong maraming maling code. Maghintay nang isang minuto.
refused-tournament-has-changed = Nagbago na ang torneo, kaya hindi iyon nagawa.

## Open invitations

open-to-anyone = Ipakita sa lahat sa server na ito
invitation-is-listed = Makakasali rin ang sinuman sa server mula sa “{ friends }”.
waiting-to-play = Naghihintay ng kalaro
