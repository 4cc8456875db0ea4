### The help.

## Words for the passages to use

help-store = { store }
help-direction = { $clockwise ->
    [yes] clockwise
   *[no] counterclockwise
}

## The tabs

help-topic-rules = Tuntunin
help-topic-tips = Tips
help-topic-levels = Level
help-topic-controls = Kontrol
help-topic-questions = Tanong
help-topic-origins = Pinagmulan

## A picture of a move, for a screen reader

help-diagram = Bago: { $before } Pagkatapos: { $after }
help-diagram-board = hilera mo { $own_row }, { help-store } { $own }; hilera ng kalaban { $their_row }, { help-store } { $theirs }.
help-diagram-tuzdik = tuzdik

## Rules

help-rules-aim-heading = Ang layunin
help-rules-aim = Sa iyo ang malapit na hilera ({ $row_length } { pit }) at ang { store } sa dulong itinuturo ng arrow nito. May { counted-seeds } ang bawat { pit } sa simula. Panalo ang mas maraming sigay sa sariling { help-store } pagkatapos ng laban. Tabla kung pareho ang bilang.

help-rules-round-count = Hanggang { $last_round } ang round sa isang laban. Nasa ibaba ang paliwanag sa mga round.

help-rules-sungka-words = Bahay ang tawag sa bawat maliit na butas, at ulo naman sa malaki. Sigay, o maliliit na kabibe, ang inihuhulog. Sunog ang bahay na hindi mo mapuno para sa susunod na round. Sungkaan o sungkahan ang tawag sa board. Halos ganito rin laruin ang congkak, congklak at dakon.

help-rules-mangala-words = Sa Turkish, kuyu (“balon”) ang bawat bahay, at hazine (“kaban ng yaman”) ang imbakan mo.

help-rules-toguz-words = Sa Kazakh, otau ang bawat bahay, kazan (“kawa”) ang imbakan mo, at kumalak ang sigay. Siyam ang ibig sabihin ng toguz.
help-rules-bestemshe-words = Ang Bestemshe ang maliit na board ng Toguz kumalak, kung saan natututo ang mga bata. Sa Kazakh, otau ang bawat bahay, kazan ang imbakan mo, at kumalak ang sigay.

help-rules-pictures = Sa bawat larawan, ang unang bilog ay ang nilarong { pit }. Ang ikalawa ay kung saan nahulog ang huling sigay nito.

help-rules-sowing-heading = Paghuhulog
help-rules-sowing = Pumili ng isa sa iyong { pits }. Dadamputin ang lahat ng sigay nito at isa-isang ihuhulog, paikot nang { help-direction }, sa mga kasunod na { pit }. Hinuhulugan din ang { help-store } mo kapag nadaanan, pero hindi ang sa kalaban.
help-rules-sowing-in-kalah = Apat na sigay mula sa { pit } 5: isa sa { pit } 6, isa sa { help-store } mo, at dalawa sa kabila.
help-rules-sowing-in-sungka = Apat na sigay mula sa { pit } 6: isa sa { pit } 7, isa sa iyong { help-store }, at dalawa sa kabila.

help-rules-sowing-past-stores = Pumili ng isa sa iyong { pits }. Dadamputin ang lahat ng sigay nito at isa-isang ihuhulog, paikot nang { help-direction }, sa mga kasunod na { pit }. Hindi hinuhulugan ang alinmang { help-store }: mga nakain lang ang laman nito.
help-rules-sowing-past-stores-in-oware = Apat na sigay mula sa { pit } 5: isa sa { pit } 6, at tatlo sa kabila.

help-rules-first-seed = Kapag dalawa o higit pa ang dinampot mo, ibinabalik ang unang sigay sa pinanggalingang { pit }. Kung iisa ang sigay, lilipat lang ito sa kasunod.
help-rules-first-seed-in-mangala = Apat na sigay mula sa { pit } 5: isa ang ibinalik, isa sa { pit } 6, isa sa { help-store } mo, at isa sa kabila.
help-rules-first-seed-past-stores = Apat na sigay ang dinampot: isa ang ibinalik, isa sa kasunod na { pit }, at dalawa sa kabila.

help-rules-skipping = Kapag nakaikot nang buo ang paghuhulog, nilalaktawan ang pinanggalingang { pit }.

help-rules-moving-again-heading = Tira ulit
help-rules-moving-again = Kapag nahulog sa iyong { help-store } ang huling sigay, titira ka ulit.
help-rules-moving-again-in-kalah = Apat na hakbang ang { pit } 3 mula sa { help-store } mo, at apat ang sigay nito.
help-rules-moving-again-in-sungka = Tatlong hakbang ang { pit } 5 mula sa iyong { help-store }, at tatlo ang sigay nito.
help-rules-moving-again-in-mangala = Tatlong hakbang ang { pit } 4 mula sa { help-store } mo. Ibabalik ang isa sa apat nitong sigay, at aabot doon ang tatlo.

help-rules-turn-limit = Kapag may Limit ng tira, hanggang { $turn_limit } lang ang tira sa isang turno, saanman matapos ang huli.

help-rules-relays-heading = Dugtong
help-rules-relays = Kapag nahulog ang huling sigay mo sa { pit } na may laman, sa alinmang hilera, dadamputin ang lahat ng naroon at tuloy ang paghuhulog. Dugtong ang tawag dito. Hihinto lang ito sa iyong { help-store }, o sa bakanteng { pit }, kung saan tapos na ang turno mo. May ★ ang bawat { pit } na matatapos ang tira sa iyong { help-store }.
help-rules-relays-in-sungka = Natapos ang { pit } 3 sa { pit } 5, na may laman. Ihuhulog naman ang tatlong iyon, at aabot sa iyong { help-store }.
help-rules-relays-in-avalanche = Natapos ang { pit } 2 sa { pit } 4, na may laman. Ihuhulog naman ang tatlong iyon, at aabot sa { help-store } mo.

help-rules-no-captures-heading = Walang kain
help-rules-no-captures = Napupunta lang ang sigay sa { help-store } mo kapag inihulog doon, o sa pagsimot sa dulo ng laro.

help-rules-capture-facing-heading = Ang kain
help-rules-capture-facing = Kapag nahulog ang huling sigay sa bakante mong { pit }, kakainin nito ang mga sigay sa katapat na { pit }, at sama-sama silang mapupunta sa iyong { help-store }. Kung bakante ang katapat, walang makakain at maiiwan ang sigay.

help-rules-capture-alone = Kapag nahulog ang huling sigay sa bakante mong { pit }, kakainin nito ang mga sigay sa katapat na { pit }, at sama-sama silang mapupunta sa iyong { help-store }. Maiipon mo ito kahit bakante ang katapat. Alinman ang mangyari, tapos na ang turno mo.

help-rules-capture-opposite-in-kalah = Nahulog ang sigay ng { pit } 2 sa bakanteng { pit } 3, at kinain ang pito sa katapat: walo lahat.
help-rules-capture-opposite-in-sungka = Nahulog ang sigay ng { pit } 2 sa bakanteng { pit } 3, at kinain ang siyam sa katapat: sampu lahat.

help-rules-capture-evens = Kapag naging even (2, 4, 6…) ang isang { pit } ng kalaban dahil sa huling sigay mo, kakainin mo ang lahat ng laman nito. Tapos na ang turno mo.
help-rules-capture-evens-in-mangala = Naging 4 sa kabila dahil sa huling sigay ng { pit } 6. Nakain ang apat.
help-rules-capture-evens-in-toguz = Naging 10 sa kabila dahil sa huling sigay ng { pit } 8. Nakain ang sampu.
help-rules-capture-evens-in-bestemshe = Naging 6 sa kabila dahil sa huling sigay ng { pit } 4. Nakain ang anim.

help-rules-capture-twos-and-threes = Kapag naging 2 o 3 ang isang { pit } ng kalaban dahil sa huling sigay mo, kakainin mo ang mga iyon. Pati ang { pit } bago nito, at ang bago pa roon, hangga't 2 o 3 ang laman at nasa hilerang iyon.
help-rules-capture-twos-and-threes-in-oware = Naging 5, 2, 3 at 2 sa kabila dahil sa { pit } 6. Nakain ang huling tatlong { pit }.

help-rules-grand-slam-heading = Ang grand slam
help-rules-grand-slam = Puwede ang tirang kakain sana sa lahat ng sigay sa hilera ng kalaban, pero wala itong makakain.
help-rules-grand-slam-in-oware = Naging 2 at 3 dahil sa { pit } 6, pero iyon na ang lahat ng sigay sa hilera, kaya maiiwan ang mga iyon.

help-rules-tuzdik-heading = Ang tuzdik
help-rules-tuzdik = Kapag naging eksaktong 3 ang isang { pit } ng kalaban dahil sa huling sigay mo, kakainin mo ang tatlo at maaangkin pati ang { pit }. Tuzdik mo na ito hanggang matapos ang laro.
help-rules-tuzdik-in-toguz = Naging 3 ang { pit } 2 ng kalaban dahil sa huling sigay ng { pit } 8, kaya tuzdik mo na ito.
help-rules-tribute = Diretso sa { help-store } mo ang bawat sigay na mahulog sa tuzdik mo, sinuman ang naghulog. Wala nang ibang makakain ang huling sigay na mahulog doon.
help-rules-tribute-in-toguz = Dumaan sa tuzdik mo ang hulog ng { pit } 8. Napunta sa { help-store } mo ang sigay na nahulog doon.
help-rules-tuzdik-bars = Isa lang ang puwede mong maging tuzdik. Hindi puwede ang { pit } { $row_length } ng kalaban, o ang kanumero ng tuzdik niya. Puwede pa rin ang ganoong tira, pero maiiwan ang tatlong sigay.

help-rules-together-heading = Sabay na simula
help-rules-together = Sa unang round, walang naghihintay ng turno. Lihim kayong pipili ng tig-isang { pit }. Saka sabay na maghuhulog ang dalawang kamay, tig-isang sigay bawat kumpas, at magdudugtong gaya ng dati.
help-rules-together-in-sungka = Pareho ninyong pinili ang { pit } { $reaching_pit }. Nahulog ang huling sigay sa kani-kaniyang { help-store }, kaya pareho kayong pipili ulit.
help-rules-together-waiting = Kapag nahulog sa iyong { help-store } ang huling sigay, maghihintay ang kabilang kamay habang pumipili ka ulit. Kung sabay kayong makarating, pareho kayong pipili nang lihim. Kung bakante ang hilera mo, hihinto ang kamay mo.
help-rules-together-stopping = Hihinto rin ang kamay mo (“patay”) kapag nahulog sa bakanteng { pit } ang huling sigay, at kakain ito gaya ng dati kung nasa hilera mo. Tatapusin ng kalaban ang turno niya nang mag-isa. Ang unang huminto ang susunod na titira. Kung sabay kayong huminto, ang nakatakdang mauna ang titira.
help-rules-together-meeting = Kung sabay na mahulog sa iisang { pit } ang dalawang huling sigay, ang may-ari nito ang dadampot at hihinto ang kabilang kamay. Kung sabay kayong kumain, iipunin muna ng bawat isa ang sarili niyang huling sigay.
help-rules-together-limit = Sariling mga pagpili ng bawat manlalaro ang binibilang ng Limit ng tira. Hihinto ang kamay mo kapag ubos na ang sa iyo.

help-rules-feeding-heading = Pagbibigay
help-rules-feeding = Kapag bakante ang hilera ng kalaban, dapat umabot doon ang tira mo. May × ang bawat { pit } na kapos. Kung walang aabot, hihinto ang laro.

help-rules-sweep-empty-row-heading = Ang pagsimot
help-rules-sweep-empty-row = Hihinto agad ang laro kapag naubos ang alinmang hilera pagkatapos ng isang tira, kahit sa { help-store } pa ito natapos. Saka sisimutin ng bawat isa ang natira sa sariling hilera papunta sa kanyang { help-store }.

help-rules-sweep-no-move = Hihinto ang laro kapag wala nang mailaro ang titira. Saka sisimutin ng bawat isa ang natira sa sariling hilera papunta sa kanyang { help-store }.

help-rules-sweep-in-kalah = Lamang ka, pero naubos ang hilera mo sa huli mong sigay. Sinimot ng kalaban ang labindalawa, at nanalo siya.

help-rules-sweep-after-capture = Kinain mo ang mga huling sigay sa hilera ng kalaban, kaya wala na siyang tira. Sisimutin mo ang anim sa hilera mo.

help-rules-going-out-heading = Pag-ubos
help-rules-going-out = Hihinto agad ang laro kapag naubos ang alinmang hilera pagkatapos ng isang tira. Ang may-ari nito ang nakaubos, at sisimutin niya ang lahat ng natira sa kabilang hilera papunta sa sarili niyang { help-store }.
help-rules-going-out-in-mangala = Lamang ang kalaban, pero naubos ang hilera mo sa huli mong sigay. Sa iyo ang labindalawa niya, at panalo ka.

help-rules-majority = Hihinto rin ito kapag lampas na sa kalahati ng mga sigay ang nasa isang { help-store }.

help-rules-second-time = Hihinto rin ito kapag lumabas sa ikalawang beses ang isang posisyon, at pareho ang titira.

help-rules-third-time = Hihinto rin ito kapag lumabas sa ikatlong beses ang isang posisyon, at pareho ang titira.

help-rules-nobody-out = Kung huminto ang laro nang may sigay pa ang dalawang hilera, sisimutin ng bawat isa ang kanya.

help-rules-rounds-heading = Mga round
help-rules-rounds = Natatapos ang round sa pagsimot. Saka pupunuin ulit ng bawat isa ang hilera niya mula sa kanyang { help-store }, { counted-seeds } bawat { pit }, simula sa { pit } 1. Maiiwan sa { help-store } ang sobra. Sunog sa round na iyon ang { pit } na hindi mapuno, at nilalaktawan ito sa paghuhulog. Mauuna ang mas kaunti ang sigay. Kung tabla, mauuna ang hindi nauna noong nakaraan.
help-rules-rounds-in-sungka = Natapos ang round sa 38 laban sa 60. Limang { pit } ang mapupuno ng 38 sigay mo, at tatlo ang sobra.
help-rules-rounds-with-fewer-seeds = Talo ka sa round. Limang { pit } ang mapupuno ng mga sigay mo, isa ang sobra, at sunog ang dalawa pang { pit }.

help-rules-last-round = Tapos ang laban kapag may manlalarong hindi makapuno ng kahit isang { pit }, o pagkatapos ng round { $last_round }. Panalo ang mas marami sa { help-store } sa sandaling iyon.

## Tips

help-tips-count-heading = Magbilang hanggang { help-store }
help-tips-count = May dagdag na tira ang { pit } na ang sigay ay kasindami ng hakbang papunta sa iyong { help-store }. Kung dalawa ang ganito, unahin ang mas malapit, para hindi ito masira ng isa.

help-tips-count-one-more = May isang sigay na naiiwan, kaya dapat sobra ng isa ang sigay ng { pit } sa dami ng hakbang papunta sa { help-store } mo. Saka ito may dagdag na tira. Ganoon din ang nag-iisang sigay sa { pit } na katabi ng { help-store } mo.

help-tips-one-less-heading = Bawasan ng isa ang bilang
help-tips-one-less = May isang sigay na naiiwan, kaya apat na { pit } lang ang aabutin ng lima. Magbilang muna bago maghulog, at tingnan kung saan mahuhulog ang huling sigay.

help-tips-odd-heading = Delikado ang odd na { pit }
help-tips-odd = Isang sigay lang at even na ang odd na { pit }. Puntiryahin ang mga odd ng kalaban. Kapag abot niya ang malaki mong odd, laruin na ito o hulugan ng isa.
help-tips-pairs = Inaayos ng mga manlalaro nang pares-pares ang mga sigay, para kita agad ang walang kapares.

help-tips-twos-heading = Bantayan ang mga dalawa
help-tips-twos = Habang wala pang tuzdik ang kalaban, puwedeng maging tuzdik ang { pit } mong may 2 sigay. Tingnan kung may tira siyang matatapos doon.

help-tips-one-tuzdik-heading = Piliing mabuti ang tuzdik
help-tips-one-tuzdik = Isa lang ang makukuha mo, at kapag mas maaga, mas maraming sigay ang dala nito. Hindi na rin maaangkin ng kalaban ang { pit } mong kanumero nito.

help-tips-going-out-heading = Unahang makaubos
help-tips-going-out = Kapag patapos na, bilangin kung ilang tira ang kailangan ng bawat isa para maubos ang hilera. Mag-isip muna bago kainin ang mga huling sigay ng kalaban: siya ang makakaubos, at kukunin niya ang lahat ng sa iyo.

help-tips-last-moves = Ang walang mailaro ay walang makukuha sa mga natirang sigay. Kapag patapos na, maiikling tira lang sa sariling hilera, at iwasang magpadala ng sigay sa kabila.

help-tips-together-heading = Tumagal sa simula
help-tips-together = Binabago ng kabilang kamay ang { pits } na dadaanan mo, kaya mahirap hulaan ang mahabang dugtong. Tuloy ka sa laro kapag diretso sa iyong { help-store } ang tira.

help-tips-third-pit-heading = Magsimula sa ikatlong bahay
help-tips-third-pit = Kapag tig-apat ang sigay, sa imbakan mo matatapos ang ikatlong bahay, kaya may ikalawang tira ka agad.
help-tips-third-pit-in-kalah = May isang sigay nang naipon, at ikaw pa rin ang titira.

help-tips-seeds-opposite-heading = Dapat may laman ang katapat
help-tips-seeds-opposite = Nasa katapat ang halaga ng bakante mong { pit }. Tumingin muna sa kabila bago ito puntiryahin.
help-tips-seeds-opposite-in-kalah = Nahulog ang sigay sa bakanteng { pit }, pero bakante rin ang katapat, kaya maiiwan ito.

help-tips-guard-heading = Bantayan ang katapat ng bakante
help-tips-guard = Kapag bakante ang katapat ng puno mong bahay, tingnan kung may tira ang kalaban na matatapos doon. Kung mayroon, laruin na ang bahay mo, o hulugan ng sigay ang bakante.

help-tips-sweep-heading = Bilangin ang masisimot
help-tips-sweep = Bago ubusin ang hilera mo, bilangin ang nasa kabila. Sa kalaban mapupunta ang lahat ng iyon.

help-tips-extra-moves-heading = Unahin ang dagdag na tira
help-tips-extra-moves = Sa bagong hilera, sa iyong { help-store } matatapos ang bahay { $reaching_pit }. Doon magsimula, saka hanapin ang susunod na bituin.

help-tips-relay-end-heading = Alamin ang dulo ng dugtong
help-tips-relay-end = Malayo ang nararating ng ilang sigay sa dugtong. Ituro ang { pit }, o idiin dito ang daliri, para makita kung saan ito matatapos bago ka pumili.

help-tips-prepare-capture-heading = Maghanda ng kain
help-tips-prepare-capture = Bakantehin ang bahay na katapat ng malaking tumpok. Makakain ang tumpok ng anumang susunod mong tirang matatapos doon.

help-tips-run-dry-heading = Huwag maubusan
help-tips-run-dry = Kapag ikaw na ang titira at bakante ang hilera mo, tapos ang round at sisimutin ng kalaban ang lahat ng kanya. Ganoon din kahit sa dagdag na tira.

help-tips-lost-round-heading = Makakabawi pa ang talo sa round
help-tips-lost-round = Ang natalo sa round ang mauuna sa susunod, at malaking bagay ang mauna. Babalik ang sunog na { pit } kapag kaya mo na itong punuin.

help-tips-long-relays-heading = Sulit ang mahabang dugtong
help-tips-long-relays = May sigay na nahuhulog sa imbakan mo bawat ikot, kaya dalawa ang ipon ng tirang dalawang beses umikot, kahit matapos pa ang turno mo.

help-tips-ones-and-twos-heading = Bantayan ang mga isa at dalawa
help-tips-ones-and-twos = Ang { pit } na may 1 o 2 sigay lang ang makakain ng susunod na sigay na mahulog doon. Kapag magkakatabi ang mga ito, puwedeng makain lahat sa isang tira.

help-tips-large-pit-heading = Magpalaki ng isang { pit }
help-tips-large-pit = Ang { pit } na nakakaikot nang buo ay naglalagay ng dalawang sigay sa bawat bakanteng dalawang beses nitong madaanan, at puwede nitong kainin ang lahat ng iyon.

help-tips-spare-moves-heading = Magreserba ng tira
help-tips-spare-moves = Walang naibibigay ang maiikling tira sa loob ng sarili mong hilera. Ang unang maubusan nito ay mapipilitang tumira nang palugi.

## Levels

help-levels-choosing-heading = Paano ito pumipili
help-levels-choosing = Nakalista ang mga level mula sa pinakamahina. May nakakaligtaang kain at sagot ang mabababang level, gaya ng tao. Kapag may ilang tirang mukhang pare-parehong mainam, random ang pili ng computer, kaya iba-iba ang bawat laban. Wala itong nakikitang hindi mo kita.

help-levels-perfect = Naglalaro ang Perpekto kapag 3 o 4 ang sigay at karaniwan ang tuntunin sa kain, at pati 5 sa larong pang-desktop. Tinitiyak muna nito ang bawat tira. Puwede itong tumagal sa kakaibang posisyon. Pindutin ang “Tira na” para laruin na nito ang pinakamainam nitong tantiya. Kung ikaw ang una at hindi ka magkamali, matatalo mo ito.
help-levels-perfect-mangala = Tinitiyak muna ng Perpekto ang bawat tira. Tabla ang Mangala kapag walang nagkamali, kaya mula sa karaniwang simula, tabla na ang pinakamainam mong makukuha laban dito.

help-levels-relays = Kapag may dugtong, kayang ipunin ng isang planadong turno ang karamihan ng sigay. Ilang sunod na tira lang ang pinaplano ng mabababang level, para makalaro ka pa rin kahit sila ang una. Hindi nagpipigil ang matataas. Pinaiikli ng “Limit ng tira” sa “Bagong laban” ang turno ng dalawang manlalaro.

## Controls

help-controls-pointer-heading = Mouse at touch
help-controls-pointer = Ituro ang { pit } para masilip ang tira nito, at i-click para maghulog. Kung daliri, idiin para sumilip at bitawan para maghulog, o i-slide palayo para kanselahin. Habang gumagalaw ang mga sigay, pindutin ang mesa para lumaktaw sa susunod mong turno.

help-controls-together = Habang pareho kayong pumipili nang lihim, ang masisilip lang ay kung saan mahuhulog ang mga sigay na dadamputin mo. Depende na sa kabilang kamay ang iba.

help-controls-keys-heading = Keyboard at gamepad
help-keys-heading = Gagawin
help-keys-heading-keyboard = Key
help-keys-heading-gamepad = Gamepad
help-keys-focus = Ilipat ang focus
help-keys-focus-keyboard = Tab, mga arrow
help-keys-focus-gamepad = D-pad, stick, bumper
help-keys-scroll = Mag-scroll
help-keys-scroll-keyboard = Page Up, Page Down, Home, End
help-keys-scroll-gamepad = D-pad, stick
help-keys-press = Tumira o pumindot
help-keys-press-keyboard = Enter, Space
help-keys-press-gamepad = A
help-keys-number = Pumili ng numero
help-keys-number-keyboard = 1–{ $row_length }
help-keys-number-gamepad = –
help-keys-skip = Laktawan
help-keys-skip-keyboard = Space
help-keys-skip-gamepad = A
help-keys-undo = Bawiin
help-keys-undo-keyboard = U
help-keys-undo-gamepad = X
help-keys-redo = Ibalik
help-keys-redo-keyboard = R
help-keys-redo-gamepad = Y
help-keys-hint = Hint
help-keys-hint-keyboard = H
help-keys-hint-gamepad = Select
help-keys-review = Humakbang sa graph
help-keys-review-keyboard = Kaliwa, Kanan
help-keys-review-gamepad = X, Y
help-keys-menu = Menu
help-keys-menu-keyboard = Esc
help-keys-menu-gamepad = Start
help-keys-back = Bumalik
help-keys-back-keyboard = Esc
help-keys-back-gamepad = B
help-keys-new-match = Bagong laban
help-keys-new-match-keyboard = N
help-keys-new-match-gamepad = Sa menu
help-keys-help = Tulong
help-keys-help-keyboard = ?
help-keys-help-gamepad = Sa menu
help-keys-pause = I-pause ang pinapanood
help-keys-pause-keyboard = P
help-keys-pause-gamepad = Sa toolbar
help-keys-step = Manood ng isang tira
help-keys-step-keyboard = S
help-keys-step-gamepad = { show-thinking }
help-keys-paste = I-paste ang laban
help-keys-paste-keyboard = Ctrl+V
help-keys-paste-gamepad = Sa menu

help-controls-buttons = Ang A, B, X at Y ay ang mga button sa ibaba, kanan, kaliwa at itaas.

help-controls-desktop = F11 para mag-full screen. Ctrl+O para magbukas ng file, at Ctrl+S para mag-save ng record.

## Questions

help-questions-lap-heading = Paano kung makaikot nang buo?
help-questions-lap = Tuloy lang ang mga sigay. Hinuhulugan ang pinanggalingang { pit } gaya ng iba, at nilalaktawan ang { help-store } ng kalaban sa bawat ikot.

help-questions-lap-skipping = Tuloy lang ang mga sigay, pero nilalaktawan ang pinanggalingang { pit } sa bawat ikot.

help-questions-lap-past-stores = Tuloy lang ang mga sigay. Hinuhulugan ang pinanggalingang { pit } gaya ng iba, pero hindi ang alinmang { help-store }.

help-questions-last-seeds-heading = Kanino ang mga sigay na natira sa dulo?
help-questions-last-seeds = Sa may-ari ng hilerang kinalalagyan ng mga ito, sinuman ang huling tumira. Pagkatapos lang ng pagsimot malalaman ang panalo.

help-questions-last-seeds-going-out = Sa manlalarong ubos na ang hilera, sinuman ang huling tumira. Pagkatapos lang niyon malalaman ang panalo.

help-questions-no-tuzdik-heading = Naging 3. Bakit hindi ko tuzdik?
help-questions-no-tuzdik = Huling sigay lang ng tira ang mahalaga, at dapat sa hilera ng kalaban. Wala ka ring makukuha kung may tuzdik ka na, kung { pit } { $row_length } niya iyon, o kung kanumero iyon ng tuzdik niya.

help-questions-majority-heading = Lampas kalahati na ako. Bakit tuloy pa ang laro?
help-questions-majority = Hindi natatapos ang laro dahil lang lamang ka. Tuloy ito hanggang sa pagsimot, at doon malalaman ang iskor.

help-questions-secret-heading = Lihim ba talaga ang pinili ko?
help-questions-secret = Oo. Walang ipinapakita ang board hangga't hindi pa kayo parehong nakakapili, at hindi ito sinasabi sa computer. Kung iisa ang device ninyo, huwag tumingin habang pumipili ang kalaro.

help-questions-congkak-heading = Puwede ba ang congkak, congklak o dakon?
help-questions-congkak = Oo: malalapit na pinsan sila ng larong ito, kahit may kaunting pagkakaiba ang tuntunin sa bawat lugar. Marami ang sabay magsimula at clockwise maghulog, at parehong puwede iyon dito.

help-questions-shorter-heading = May mas madali ba para sa mga bata?
help-questions-shorter = Sa “Bagong laban”, pumili ng 3 hanggang 6 na sigay sa halip na 7. Ganoon din karami ang ipupuno sa bawat { pit }. Mas maikli ang laban kapag mas kaunti ang round.

help-questions-direction-heading = Puwede bang baligtarin ang ikot?
help-questions-direction = { $clockwise ->
    [yes] Oo. Clockwise ang ikot ng mga sigay ngayon. I-off ang Clockwise sa Settings para bumaligtad.
   *[no] Oo. I-on ang Clockwise sa Settings, at babaligtad ang board na parang sa salamin.
} Hindi nagbabago ang tuntunin.

help-questions-saving-heading = Paano mag-save?
help-questions-saving = Hindi na kailangan. Nase-save ang laban pagkatapos ng bawat tira, at naroon pa ito pagbalik mo. Kung magsimula ka ng iba, maghihintay ang luma sa menu, sa “Hindi pa tapos”.

help-questions-saving-in-browser = Sa browser at device na ito lang ang mga save. Mawawala ang mga ito kapag binura ang data ng site, at kusa itong ginagawa ng Safari matapos ang pitong araw na walang bisita.

help-questions-backup = Inilalagay ng “{ backups }” sa “{ settings }” ang progreso mo sa isang file na madadala mo sa ibang device.

help-questions-two-players-heading = Puwede ba kaming dalawa?
help-questions-two-players = Oo. Pindutin ang “{ friends }” sa “{ home }”. Piliin ang “{ play-here }” para magsalitan sa isang device, “{ play-live }” para maglaro online, o “{ by-link }” para magpadala ng link kada turno.

help-questions-mistakes-heading = Saan ako nagkamali?
help-questions-mistakes = Pindutin ang “{ review }” pagkatapos ng laban, o piliin ang laban sa “{ history }”. May buod muna, saka isa-isang ipapakita ang mahahalagang sandali. Sa “{ try-again }”, makakahanap ka ng mas mainam na tira, at nasa “{ report }” ang lahat ng mali.

help-questions-values-heading = Ano ang ibig sabihin ng mga halaga?
help-questions-values = Bawat isa ay ang lamang sa sigay sa dulo, kung walang magkakamali mula roon. Kapag may kulay ang loob, tiyak ito. Kapag wala, tantiya lang ito at puwedeng mali. Berde ang pinakamainam na tira.

help-questions-values-in-rounds = Kapag may mga round, ang halaga ay ang lamang pagkatapos ng round.

help-questions-hints-heading = May bawas ba kapag gumamit ng hint?
help-questions-hints = Bilang pa rin ang panalo, pero may marka sa “{ history }” kung gumamit ng hint o bawi. Hindi kasama roon ang mga aralin, puzzle, review at labang pinanood mo lang.

help-questions-undo-heading = Hanggang saan ang “Bawiin”?
help-questions-undo = Kung dalawang tao, isang tira. Kung computer ang kalaban, hanggang bago ang huli mong tira. Puwede itong pindutin nang paulit-ulit, at “Ibalik” ang nagbabalik sa binawi.

## Origins

help-origins-family-heading = Isang pamilya ng mga laro
help-origins-family = Hindi iisang laro ang mancala kundi napakarami, at lahat ay nilalaro sa paghuhulog ng mga buto o sigay paikot sa mga hilera ng butas. May mga board na noong ika-4 na siglo sa Egypt na sakop ng Roma.

help-origins-kalah-heading = Kalah
help-origins-kalah = Kalah ang larong pinakamadalas ibenta sa pangalang Mancala. Gaya ng Sungka, hinuhulugan dito ang sariling imbakan.

help-origins-avalanche-heading = Avalanche
help-origins-avalanche = Nilalaro ang Avalanche sa board ng Kalah, pero may dugtong ng Sungka sa halip na kain.

help-origins-oware-heading = Oware
help-origins-oware = Nilalaro ang Oware sa buong Kanlurang Africa at Caribbean, sa maraming pangalan. Tuntuning abapa ang gamit dito, gaya ng sa mga paligsahan.

help-origins-mangala-heading = Mangala
help-origins-mangala = Galing sa Turkey ang Mangala, kung saan may larong ganito ang pangalan sa mga larawang Ottoman noong ika-16 na siglo. Makabagong tuntunin ang gamit dito, gaya ng sa mga torneo. Noong 2020, itinala ito ng UNESCO bilang pamanang pangkultura, kasama ng Toguz kumalak.

help-origins-toguz-heading = Toguz kumalak
help-origins-toguz = Isport sa Kazakhstan ang Toguz kumalak, o “siyam na bato”, at togyzqumalaq din ang baybay nito roon. Toguz korgool naman ito sa Kyrgyzstan. Mula pa noong 1949 ang tuntunin nito sa torneo, at noong 2020, itinala ito ng UNESCO bilang pamanang pangkultura. May mas maliit na anyo ring nilalaro ng mga bata, ang bestemshe.

help-origins-sungka-heading = Ang Sungka at mga kamag-anak nito
help-origins-sungka = Galing sa Pilipinas ang Sungka, at walang nakakaalam kung gaano na ito katanda. Hinuhulugan din ang sariling imbakan sa mga kamag-anak nito: congkak sa Malaysia, congklak o dakon sa Indonesia at Brunei, chonka sa Sri Lanka, ohvalhu sa Maldives, at chongka sa Marianas at Taiwan.
help-origins-sungka-customs = Inukit na parang bangka ang sungkaan. Marami ang naghuhulog nang clockwise, nasa kaliwa ang kanilang { help-store }, at sabay na nagsisimula.
