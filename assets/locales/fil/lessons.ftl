### The lessons.

## Kalah

lesson-kalah-sowing-title = Paghuhulog
lesson-kalah-sowing-1-task = Nasa dulo ng anim mong bahay ang imbakan. Piliin ang bahay 1, ang pinakamalayo: isa-isang ihuhulog ang sigay nito sa mga kasunod.
lesson-kalah-sowing-1-advice = Puwede rin iyan, pero magsimula sa bahay 1, ang pinakamalayo sa imbakan mo.
lesson-kalah-sowing-2-task = Ganoon din maghulog ang kalaban. Puntos mo ang mga sigay sa imbakan mo. Piliin ang bahay 6, na katabi nito.
lesson-kalah-sowing-2-advice = Bahay 6 naman ang piliin, ang katabi ng imbakan mo.
lesson-kalah-sowing-done = May isa kang puntos, at umikot sa kabilang hilera ang iba. Panalo ang mas maraming sigay sa imbakan sa dulo ng laro.

lesson-kalah-extra-move-title = Dagdag na tira
lesson-kalah-extra-move-1-task = Kapag nahulog sa imbakan mo ang huling sigay, titira ka ulit. Hanapin ang bahay na saktong aabot doon ang 4 na sigay.
lesson-kalah-extra-move-1-advice = 1 hakbang ang imbakan mula sa bahay 6, 2 mula sa bahay 5. Alin ang 4 ang layo?
lesson-kalah-extra-move-2-task = May puntos ka, at ikaw pa rin. Pumili ng kahit alin.
lesson-kalah-extra-move-done = Dalawang tira sa isang turno. Laging hanapin muna ang dagdag na tira.

lesson-kalah-chain-title = Sunod-sunod na tira
lesson-kalah-chain-1-task = Tatlong bahay mo ang matatapos sa imbakan, pero puwedeng masira ng isa ang iba. Unahin ang walang masisira.
lesson-kalah-chain-1-wrong-3 = Makakaulit sa bahay 3, pero madadagdagan ang bahay 5 at 6, kaya lalampas na sila. Unahin ang pinakamalapit sa imbakan.
lesson-kalah-chain-1-wrong-5 = Makakaulit sa bahay 5, pero madadagdagan ang bahay 6, kaya lalampas na ito. Unahin ang pinakamalapit sa imbakan.
lesson-kalah-chain-1-advice = Piliin ang matatapos sa imbakan mo.
lesson-kalah-chain-2-task = Magaling. Kunin ulit ang dagdag na tirang pinakamalapit sa imbakan.
lesson-kalah-chain-2-wrong-3 = Makakaulit sa bahay 3, pero madadagdagan ang bahay 5, kaya lalampas na ito.
lesson-kalah-chain-2-advice = Piliin ang matatapos sa imbakan mo.
lesson-kalah-chain-3-task = May bago kang dagdag na tira. Alin na ang pinakamalapit?
lesson-kalah-chain-3-wrong-3 = Makakaulit sa bahay 3, pero masisira ang nag-iisang sigay na kahuhulog lang sa bahay 6.
lesson-kalah-chain-3-advice = Piliin ang matatapos sa imbakan mo.
lesson-kalah-chain-4-task = May isa pang dagdag na tira. Kunin mo.
lesson-kalah-chain-4-advice = Hanapin ang 4 na sigay na 4 na hakbang mula sa imbakan mo.
lesson-kalah-chain-done = Apat na puntos, at ikaw pa rin. Kunin ang mga dagdag na tira mula sa pinakamalapit sa imbakan.

lesson-kalah-capture-title = Ang kain
lesson-kalah-capture-1-task = Magtapos sa bakante mong bahay, at makakain mo ang sigay na iyon at lahat ng katapat. Bakante ang bahay 5 mo: doon magtapos.
lesson-kalah-capture-1-advice = Hanapin ang bahay na sakto ang sigay para huminto sa bakante mong bahay 5.
lesson-kalah-capture-2-task = Nakain mo ang 7 at ang sarili mong sigay. Bakante na rin ang bahay na nilaro mo. Kumain ulit.
lesson-kalah-capture-2-advice = 4 na sigay ang katapat ng bakante mong bahay 2. Isa lang, aabot na.
lesson-kalah-capture-done = Dalawang kain, 13 sigay. Tapos ang turno mo kapag kumain ka, at dapat may laman ang katapat na bahay.

lesson-kalah-defend-title = Pagpansin sa banta
lesson-kalah-defend-1-task = Nakakakain din ang kalaban. Hanapin ang bakante niyang bahay: kaya niyang magtapos doon. Iligtas ang mga sigay na katapat nito.
lesson-kalah-defend-1-advice = Kaya pa niyang magtapos sa bakante niya at kainin ang bahay 3 mo.
lesson-kalah-defend-done = Ligtas ang siyam na sigay. Bago tumira, tingnan ang katapat ng mga bakante ng kalaban.

lesson-kalah-combination-title = Paghahanda ng kain
lesson-kalah-combination-1-task = Katapat ng 8 sigay ng kalaban ang bahay 6 mo, pero may laman ito. Bakantehin ito at makatira ulit.
lesson-kalah-combination-1-advice = Tapos na ang turno mo, at makakatakas ang 8. Humanap ng dagdag na tira.
lesson-kalah-combination-2-task = Bakante na ang bahay 6 at ikaw pa rin. Kainin ang 8 sigay.
lesson-kalah-combination-2-advice = Dapat sa bahay 6 mo huminto ang huling sigay.
lesson-kalah-combination-done = Hindi sila nakatakas. Tuwing titira ka ulit, humanap ng kain na wala pa kanina.

lesson-kalah-lap-title = Isang buong ikot
lesson-kalah-lap-1-task = Nilalaktawan ang imbakan ng kalaban, kaya 13 sigay ang isang ikot. Wala kang bakante, pero makakakain ka. Paano?
lesson-kalah-lap-1-advice = Bakante ang bahay pagkadampot ng sigay. Alin ang makakabalik sa sarili nito?
lesson-kalah-lap-done = Laging nakakakain ang eksaktong 13: natatapos ito sa bahay na binakante nito, at nahuhulugan ang katapat habang umiikot.

lesson-kalah-sweep-title = Mga huling sigay
lesson-kalah-sweep-1-task = Tapos ang laro kapag ubos ang isang hilera, at sa iyo ang nasa hilera mo. Isa na lang ang sa kalaban. Huwag na siyang bigyan.
lesson-kalah-sweep-1-wrong-6 = Nagbigay ng 6 na sigay sa kalaban ang bahay 6. Huwag magpatawid ng sigay, at hayaan siyang maubusan.
lesson-kalah-sweep-done = Ubos na ang hilera niya, kaya nasimot ang 8 sigay mo papunta sa imbakan. Nakahabol ka at nanalo, 26–22.

## Sungka. Bahay, ulo, sigay and sunog are its Filipino words.

lesson-sungka-sowing-title = Paghuhulog
lesson-sungka-sowing-1-task = Bahay ang tawag sa pito mong maliit na butas. Ulo naman ang malaki. Piliin ang bahay 6 para isa-isang ihulog ang mga sigay nito.
lesson-sungka-sowing-1-advice = Sa ngayon, piliin ang bahay 6, ang ikalawa mula sa ulo.
lesson-sungka-sowing-done = May isang sigay nang naipon sa iyong ulo, at panalo ang mas maraming ipon. Namatay ka sa bakanteng bahay ng kalaban, kaya siya naman.

lesson-sungka-extra-move-title = Dagdag na tira
lesson-sungka-extra-move-1-task = Kapag nahulog ang huling sigay sa iyong ulo, ang malaking butas, titira ka ulit. 1 hakbang lang ang bahay 7. Piliin ito.
lesson-sungka-extra-move-1-wrong-3 = Makakaulit din sa bahay 3, pero madadagdagan ang bahay 7, kaya lalampas na ito. Unahin ang pinakamalapit sa ulo.
lesson-sungka-extra-move-1-advice = Saktong aabot sa ulo ang nag-iisang sigay sa bahay 7.
lesson-sungka-extra-move-2-task = Ikaw pa rin. Humanap ng isa pang bahay na sakto ang sigay para matapos sa iyong ulo.
lesson-sungka-extra-move-2-advice = 2 hakbang ang ulo mula sa bahay 6, 3 mula sa bahay 5, at iba pa.
lesson-sungka-extra-move-3-task = May bago kang dagdag na tira. Kunin ang pinakamalapit sa ulo.
lesson-sungka-extra-move-3-advice = Pinakamalapit ang sigay sa bahay 7, at wala itong masisira.
lesson-sungka-extra-move-done = Tatlong puntos, at ikaw pa rin. Kunin ang mga dagdag na tira mula sa pinakamalapit sa ulo.

lesson-sungka-relay-title = Dugtong
lesson-sungka-relay-1-task = Kapag nahulog sa may laman ang huling sigay, damputin lahat at ituloy: dugtong ito. Piliin ang matatapos sa 3 sigay ng bahay 4 mo.
lesson-sungka-relay-1-advice = Para magdugtong sa bahay 4, piliin ang 2 sigay na 2 hakbang bago ito.
lesson-sungka-relay-done = Naging 4 ang bahay 4, at umabot ang mga iyon sa ulo, kaya titira ka ulit. Tuloy ang dugtong hanggang sa bakanteng bahay o sa iyong ulo.

lesson-sungka-capture-title = Ang kain
lesson-sungka-capture-1-task = Magtapos sa bakante mong bahay, at makakain mo ang sigay na iyon at lahat ng katapat. Kainin ang 9 na sigay ng kalaban.
lesson-sungka-capture-1-wrong-5 = Natapos ang bahay 5 sa bakante mong bahay 6, pero bakante ang katapat, kaya isa lang ang naipon. Katapat ng 9 ang bahay 4 mo.
lesson-sungka-capture-1-advice = Katapat ng 9 ang bahay 4 mo, kaya doon huminto.
lesson-sungka-capture-done = Sampung sigay para sa iyong ulo. Tapos ang turno kapag kumain ka. Kahit bakante ang katapat, maiipon pa rin ang sigay mo.

lesson-sungka-their-row-title = Dugtong sa kabila
lesson-sungka-their-row-1-task = May dugtong din sa hilera ng kalaban, at madadala nito ang mga sigay niya sa panig mo. Aling bahay ang makakagawa nito?
lesson-sungka-their-row-1-advice = Lumampas sa iyong ulo, para matapos sa mga sigay ng kalaban.
lesson-sungka-their-row-done = Dinampot ng dugtong ang 6 na sigay niya, nilaktawan ang kanyang ulo, at umuwi para kumain. Sundan muna ang dugtong bago pumili.

lesson-sungka-defend-title = Pagpansin sa banta
lesson-sungka-defend-1-task = Nakakakain din ang kalaban. Puwedeng matapos sa bakante niyang bahay ang 2 sigay niya. Iligtas ang mga sigay na katapat nito.
lesson-sungka-defend-1-wrong-1 = Kumain ng 4 ang bahay 1, pero naiwan ang 8 sigay mo sa bahay 5 para kainin ng kalaban, kaya mas lugi ka.
lesson-sungka-defend-done = Ligtas na ang 8 sigay mo. Bago tapusin ang turno, tingnan ang katapat ng mga bakanteng bahay ng kalaban.

lesson-sungka-rounds-title = Dulo ng round
lesson-sungka-rounds-1-task = Tapos ang round kapag walang sigay ang titira, at sa iyo ang nasa hilera mo. Ubos na ang kalaban: tapusin ang turno nang hindi nagbibigay.
lesson-sungka-rounds-1-wrong-7 = Naglagay ng 3 sigay sa kabila ang bahay 7, kaya makakatira pa siya. Huwag magpatawid ng sigay.
lesson-sungka-rounds-done = Panalo ka sa round, 62–36. Pupunuin ng tig-7 ang mga bahay mula sa ulo. Lima lang ang kaya ng kalaban, kaya sunog ang dalawa sa isang round.

lesson-sungka-burnt-title = Sunog na bahay
lesson-sungka-burnt-1-task = Hindi mo napuno ang bahay 6 at 7, kaya sunog ang mga ito. Nilalaktawan ang sunog, kaya mas malapit ang ulo. Hanapin ang dagdag na tira.
lesson-sungka-burnt-1-advice = Huwag bilangin ang sunog: 1 hakbang ang ulo mula sa bahay 5.
lesson-sungka-burnt-done = Bubukas ulit ang sunog na bahay kapag kaya mo nang punuin. Tapos ang laban matapos ang round 7, o kapag may hindi makapuno ng kahit isa.

lesson-sungka-together-title = Sabay na simula
lesson-sungka-together-1-task = Marami ang sabay magsimula. Lihim kayong pipili ng tig-isang bahay, saka sabay na maghuhulog. Piliin ang bahay 1.
lesson-sungka-together-1-advice = Sa ngayon, piliin ang bahay 1. Saktong aabot sa ulo ang 7 sigay nito.
lesson-sungka-together-2-task = Umabot ka sa ulo, kaya pipili ka ulit. Nasa dugtong ang kalaban, at hinihintay ka niya. Pumili ng kahit alin.
lesson-sungka-together-done = Tuloy ang dalawa hanggang may mamatay sa bakanteng bahay. Tatapusin ng buhay pa ang turno, at salitan na kayo mula roon.

## Oware

lesson-oware-sowing-title = Paghuhulog
lesson-oware-sowing-1-task = Sa iyo ang isang hilera ng anim na bahay. Piliin ang bahay 1: isa-isang ihuhulog ang sigay nito sa mga kasunod.
lesson-oware-sowing-1-advice = Puwede rin iyan, pero magsimula sa bahay 1, ang pinakamalayo sa imbakan mo.
lesson-oware-sowing-2-task = Ganoon din maghulog ang kalaban. Piliin naman ang bahay 6, at panooring umikot ang mga sigay sa kabilang hilera.
lesson-oware-sowing-2-advice = Bahay 6 naman ang piliin, ang huli sa hilera mo.
lesson-oware-sowing-done = Walang nahulog sa imbakan mo. Sa Oware, mga nakain mo lang ang laman nito, at panalo ang maka-25 sigay.

lesson-oware-capture-title = Ang kain
lesson-oware-capture-1-task = Kapag naging 2 o 3 ang bahay ng kalaban sa huling sigay mo, makakain mo ito. May bahay siyang iisa ang sigay: doon magtapos.
lesson-oware-capture-1-wrong-4 = Hindi lumabas sa hilera mo ang bahay 4. Sa kabila ka lang makakakain.
lesson-oware-capture-1-advice = Magbilang paikot hanggang sa nag-iisa niyang sigay.
lesson-oware-capture-done = Naging 2 dahil sa sigay mo, at parehong napunta sa imbakan mo. Puntiryahin ang may 1 o 2 sigay.

lesson-oware-run-title = Maramihang kain
lesson-oware-run-1-task = Kasama sa kain ang mga bahay bago nito sa hilera ng kalaban, hangga't 2 o 3 ang laman. Kumain ng apat na bahay nang sabay.
lesson-oware-run-1-wrong-4 = Dalawa lang ang nakain ng bahay 4. Lumayo pa sa hilera niya para makain ang apat.
lesson-oware-run-1-wrong-5 = Isang bahay lang ang nakain ng bahay 5. Lumayo pa sa hilera niya para makain ang apat.
lesson-oware-run-1-advice = Magtapos sa huli sa apat niyang maliit na bahay.
lesson-oware-run-done = Sampung sigay sa isang tira. Piyesta kapag magkakatabi ang kakaunti ang laman.

lesson-oware-defend-title = Pagpansin sa banta
lesson-oware-defend-1-task = Kaya ng kalaban na magtapos sa 2 sigay ng bahay 3 mo at kumain. Iligtas ang bahay: bakantehin ito, o gawing 3.
lesson-oware-defend-1-advice = 2 pa rin ang laman ng bahay 3 mo, kaya isa na lang at kanya na ito.
lesson-oware-defend-done = Wala nang makakain ang isa pang sigay roon. Ang may 1 o 2 sigay lang ang kayang kainin ng maikling hulog.

lesson-oware-lap-title = Isang buong ikot
lesson-oware-lap-1-task = Dalawang beses umiikot ang malaking bahay, at nilalaktawan ang pinanggalingan. Kaya nitong kumain kahit ng bakante. Subukan mo.
lesson-oware-lap-1-advice = Pinakamalaki lang ang dalawang beses aabot sa kabila.
lesson-oware-lap-done = Nagka-2 ang bawat bakante sa dalawang ikot, at 7 ang nakain mo. Nag-iipon ng ganitong bahay ang mahuhusay at naghihintay ng tiyempo.

lesson-oware-feeding-title = Pagbibigay
lesson-oware-feeding-1-task = Ihuhulog na ng kalaban ang huli niyang sigay. Hintayin ito: piliin ang bahay 3, na hindi lalabas sa hilera mo.
lesson-oware-feeding-1-advice = Piliin muna ang iisang sigay sa bahay 3.
lesson-oware-feeding-2-task = Bakante ang hilera niya, kaya dapat mo siyang bigyan: bawal ang tirang hindi aabot sa kabila. Hanapin ito.
lesson-oware-feeding-done = Makakatira na siya. Kung wala kang tirang makakapagbigay, tapos ang laro at sa iyo ang mga sigay sa hilera mo.

lesson-oware-grand-slam-title = Ang grand slam
lesson-oware-grand-slam-1-task = Walang makakain ang tirang uubos sana sa hilera ng kalaban. Kumain ng pinakamarami nang hindi siya inuubos.
lesson-oware-grand-slam-1-wrong-6 = Uubusin sana ng bahay 6 ang sigay niya. Grand slam iyon, kaya walang nakain. Iwanan siya ng isang bahay.
lesson-oware-grand-slam-1-advice = Makakain mo ang dalawa sa tatlo niyang bahay.
lesson-oware-grand-slam-done = Limang sigay! Wala sana kung nagsakim ka. Laging iwanan ng mailalaro ang kalaban.

lesson-oware-win-title = Pagpanalo
lesson-oware-win-1-task = Panalo ang unang maka-25 sigay, at may 20 ka na. Dalawang tira ang makakakain. Piliin ang mananalo agad.
lesson-oware-win-1-wrong-4 = Kumain ng 2 ang bahay 4, kaya 22 lang. Mas marami ang isa pang kain.
lesson-oware-win-1-advice = Dapat kang kumain ng 5 o higit pa.
lesson-oware-win-done = Tapos ang laro sa lampas kalahati ng 48 sigay. Tapos din kapag naulit ang posisyon, at kanya-kanya na ng hilera.

## Avalanche

lesson-avalanche-sowing-title = Paghuhulog
lesson-avalanche-sowing-1-task = Nasa dulo ng anim mong bahay ang imbakan. Doon ka pumupuntos. Piliin ang bahay 6: isa-isang ihuhulog ang sigay sa imbakan at lampas pa.
lesson-avalanche-sowing-1-advice = Sa ngayon, piliin ang bahay 6, ang katabi ng imbakan mo.
lesson-avalanche-sowing-done = Isang puntos. Sa bakante nahulog ang huli, kaya tapos ang turno mo. Walang kain dito, at panalo ang mas marami sa imbakan.

lesson-avalanche-extra-move-title = Dagdag na tira
lesson-avalanche-extra-move-1-task = Kapag nahulog sa imbakan mo ang huling sigay, titira ka ulit. Hanapin ang bahay na sakto ang sigay para matapos doon.
lesson-avalanche-extra-move-1-advice = 1 hakbang ang imbakan mula sa bahay 6, 2 mula sa bahay 5, at iba pa.
lesson-avalanche-extra-move-2-task = May puntos ka, at ikaw pa rin. Pumili ng kahit alin.
lesson-avalanche-extra-move-done = Dalawang tira sa isang turno. May puntos ang bawat dagdag na tira, habang naghihintay ang kalaban.

lesson-avalanche-relay-title = Dugtong
lesson-avalanche-relay-1-task = Kapag nahulog sa may laman ang huling sigay, damputin lahat at ituloy: dugtong ito. Piliin ang matatapos sa 3 sigay ng bahay 3 mo.
lesson-avalanche-relay-1-advice = Para magdugtong sa bahay 3, piliin ang 2 sigay na 2 hakbang bago ito.
lesson-avalanche-relay-done = Naging 4 ang bahay 3, at umabot ang mga iyon sa imbakan, kaya titira ka ulit. Tuloy ang dugtong hanggang sa bakante o sa imbakan mo.

lesson-avalanche-their-row-title = Dugtong sa kabila
lesson-avalanche-their-row-1-task = May dugtong din sa hilera ng kalaban. Magtapos sa 10 sigay niya, at dalhin ang mga ito sa panig mo.
lesson-avalanche-their-row-1-advice = Lumampas sa imbakan mo, para matapos sa pinakapuno niyang bahay.
lesson-avalanche-their-row-done = Nilaktawan ng mga sigay ang imbakan niya, pinuno ang hilera mo, at natapos sa imbakan mo. Ganyan kumuha ng sigay sa Avalanche.

lesson-avalanche-chain-title = Mahabang turno
lesson-avalanche-chain-1-task = May ilang bahay na matatapos sa imbakan mo, pero puwedeng masira ng isa ang iba. Unahin ang walang masisira.
lesson-avalanche-chain-1-wrong-2 = Aabot sa imbakan ang dugtong ng bahay 2, pero madadagdagan ang bahay 5 at 6, kaya lalampas sila. Unahin ang pinakamalapit.
lesson-avalanche-chain-1-wrong-5 = Makakaulit sa bahay 5, pero madadagdagan ang bahay 6, kaya lalampas na ito. Unahin ang pinakamalapit sa imbakan.
lesson-avalanche-chain-1-advice = Piliin ang matatapos sa imbakan mo.
lesson-avalanche-chain-2-task = Magaling. Kunin ulit ang dagdag na tirang pinakamalapit sa imbakan.
lesson-avalanche-chain-2-wrong-2 = Aabot sa imbakan ang dugtong ng bahay 2, pero madadagdagan ang bahay 5, kaya lalampas na ito.
lesson-avalanche-chain-2-advice = Piliin ang matatapos sa imbakan mo.
lesson-avalanche-chain-3-task = May bago kang dagdag na tira. Alin na ang pinakamalapit?
lesson-avalanche-chain-3-wrong-2 = Aabot sa imbakan ang dugtong ng bahay 2, pero masisira ang nag-iisang sigay na kahuhulog lang sa bahay 6.
lesson-avalanche-chain-3-advice = Piliin ang matatapos sa imbakan mo.
lesson-avalanche-chain-4-task = Wala nang bahay na diretsong aabot sa imbakan mo. Gumamit ng dugtong.
lesson-avalanche-chain-4-advice = Isang sigay pa at sakto na ang bahay 3.
lesson-avalanche-chain-done = Apat na puntos, at ikaw pa rin. Ganitong sunod-sunod na tira ang nagpapanalo sa Avalanche.

lesson-avalanche-sweep-title = Mga huling sigay
lesson-avalanche-sweep-1-task = Tapos ang laro kapag ubos ang isang hilera, at sa iyo ang nasa hilera mo. Isa na lang ang sa kalaban. Huwag na siyang bigyan.
lesson-avalanche-sweep-1-wrong-6 = Nagbigay ng 5 sigay sa kalaban ang bahay 6. Huwag magpatawid ng sigay, at hayaan siyang maubusan.
lesson-avalanche-sweep-done = Ubos na ang hilera niya, kaya nasimot ang 7 sigay mo papunta sa imbakan. Nakahabol ka at nanalo, 26–22.

## Mangala. Kuyu and hazine are the Turkish words for a pit and the store.

lesson-mangala-sowing-title = Paghuhulog
lesson-mangala-sowing-1-task = May anim kang bahay, na kuyu ang tawag. Piliin ang bahay 1. Maiiwan doon ang unang sigay, at isa-isang ihuhulog ang iba sa mga kasunod.
lesson-mangala-sowing-1-advice = Puwede rin iyan, pero magsimula sa bahay 1, ang pinakamalayo sa imbakan mo.
lesson-mangala-sowing-2-task = Ganoon din ang kalaban. Hazine, o kayamanan, ang tawag sa imbakan mo, at puntos mo ang laman nito. Piliin ang katabi nitong bahay 6.
lesson-mangala-sowing-2-advice = Bahay 6 naman ang piliin, ang katabi ng imbakan mo.
lesson-mangala-sowing-done = Isa ang naiwan, isa ang naging puntos, at dalawa ang tumawid. Panalo ang mas maraming sigay sa hazine sa dulo ng laro.

lesson-mangala-extra-move-title = Dagdag na tira
lesson-mangala-extra-move-1-task = Kapag nahulog sa imbakan mo ang huling sigay, titira ka ulit. Tandaang naiiwan ang unang sigay. Aling bahay ang saktong aabot doon?
lesson-mangala-extra-move-1-advice = Maiiwan ang isa sa 4, kaya hanapin ang bahay na 3 hakbang mula sa imbakan mo.
lesson-mangala-extra-move-2-task = May puntos ka, at ikaw pa rin. Pumili ng kahit alin.
lesson-mangala-extra-move-done = Dalawang tira sa isang turno. Sa pagbibilang ng hulog, magsimula sa bahay na dinampot mo.

lesson-mangala-single-seed-title = Iisang sigay
lesson-mangala-single-seed-1-task = May bahay kang matatapos sa imbakan. Hanapin ito, at tingnan kung ano ang maiiwan.
lesson-mangala-single-seed-1-advice = Sa 2 sigay ng bahay 6, isa ang maiiwan at isa ang aabot sa imbakan.
lesson-mangala-single-seed-2-task = May naiwang isa. Hindi naiiwan ang nag-iisang sigay kapag nilaro: umuusad ito ng isang hakbang. Gamitin ito para makaulit.
lesson-mangala-single-seed-2-advice = Isang hakbang lang sa imbakan ang nag-iisang sigay sa bahay 6.
lesson-mangala-single-seed-done = Dalawang dagdag na tira ang bigay ng 2 sigay sa bahay 6. Nag-iisang sigay lang ang nag-iiwan ng bakanteng bahay.

lesson-mangala-even-title = Gawing even
lesson-mangala-even-1-task = Kapag naging even (2, 4, 6…) ang bahay ng kalaban sa huling sigay mo, makakain mo ito. May bahay siyang odd: doon magtapos.
lesson-mangala-even-1-wrong-1 = Ginawang even ng bahay 1 ang sarili mong bahay 2. Sa kabila lang nakakakain.
lesson-mangala-even-1-wrong-6 = Natapos ang bahay 6 sa bahay 2 niya at naging 5. Odd iyon, kaya walang nakain.
lesson-mangala-even-1-advice = Magbilang lampas sa imbakan hanggang sa 7 niya.
lesson-mangala-even-done = Naging 8 dahil sa sigay mo, at napunta lahat sa hazine mo. Tapos ang turno kapag kumain ka. Puntiryahin ang mga odd ng kalaban.

lesson-mangala-facing-title = Kain sa katapat
lesson-mangala-facing-1-task = Magtapos sa bakante mong bahay, at makakain mo ang sigay na iyon at lahat ng katapat. Bakante ang bahay 5 mo: doon magtapos.
lesson-mangala-facing-1-advice = Naiiwan ang unang sigay. Aling bahay ang saktong hihinto sa bahay 5 mo?
lesson-mangala-facing-done = Nakain mo ang 7 at ang sarili mong sigay, at tapos na ang turno mo. Kung bakante ang katapat, naiwan sana ang sigay mo.

lesson-mangala-defend-title = Pagpansin sa banta
lesson-mangala-defend-1-task = Nakakakain din ang kalaban. Puwedeng matapos ang bahay 6 niya sa 7 sigay ng bahay 3 mo. Gawin itong even para maging ligtas.
lesson-mangala-defend-1-wrong-3 = Nailigtas ng bahay 3 ang karamihan, pero odd din ang isang naiwan, at makakain iyon. Dagdagan na lang ito ng isang sigay.
lesson-mangala-defend-1-advice = Odd pa rin ang bahay 3 mo, kaya isa na lang at kanya na ito.
lesson-mangala-defend-done = Magiging 9 iyon sa isa pang sigay, kaya hindi makakain. Bago tumira, tingnan kung aling odd mong bahay ang abot ng kalaban.

lesson-mangala-going-out-title = Pag-ubos
lesson-mangala-going-out-1-task = Tapos ang laro kapag ubos ang isang hilera, at sa nakaubos mapupunta ang lahat ng natira. Ubusin ang hilera mo sa turnong ito.
lesson-mangala-going-out-1-wrong-5 = Inilipat lang ng bahay 5 ang sigay sa bahay 6, at tapos na ang turno mo. Unahin ang dagdag na tira.
lesson-mangala-going-out-2-task = Isa na lang ang sigay, sa bahay 5. Matatapos ito sa bakante at kakain, kaya aalis din sa hilera mo. Piliin ito.
lesson-mangala-going-out-done = Nauna kang makaubos, kaya napunta sa hazine mo ang huling 8 sigay niya. Nakahabol ka at nanalo, 28–20.

## Toguz kumalak. Otau, kazan, kumalak, tuzdik and atsyrau are its Kazakh words.

lesson-toguz-sowing-title = Paghuhulog
lesson-toguz-sowing-1-task = May siyam kang bahay, na otau ang tawag. Piliin ang bahay 1. Maiiwan doon ang unang sigay, at isa-isang ihuhulog ang iba sa mga kasunod.
lesson-toguz-sowing-1-advice = Puwede rin iyan, pero magsimula sa bahay 1.
lesson-toguz-sowing-2-task = Ganoon din ang kalaban. Kumalak ang tawag sa sigay. Hindi naiiwan ang nag-iisa: umuusad ito ng isang hakbang. Piliin ulit ang bahay 1.
lesson-toguz-sowing-2-advice = Piliin naman ang nag-iisang sigay sa bahay 1.
lesson-toguz-sowing-done = Walang nahulog sa imbakan mo, ang kazan. Mga nakuha mo lang ang laman nito, at panalo ang maka-82 sa 162 sigay.

lesson-toguz-counting-title = Magbilang para kumain
lesson-toguz-counting-1-task = Kapag naging even ang bahay ng kalaban sa huling sigay mo, makakain mo ito. Magbilang mula sa dadamputin mo, at kainin ang bahay 6 niya.
lesson-toguz-counting-1-advice = Mas mababa ng isang numero sa kabila ang dulo ng 9 na sigay. Alin ang aabot sa bahay 6 niya?
lesson-toguz-counting-done = Naging 10 at nakain mo. Tandaan: sa kanumerong bahay sa kabila natatapos ang 10 sigay. Kulang ng isa ang 9, at lampas ng isa ang 11.

lesson-toguz-odd-even-title = Odd at even
lesson-toguz-odd-even-1-task = Pares-pares ang sigay, kaya may sobrang isa ang odd. Odd lang ang nagiging even sa huling sigay mo. Hanapin ang sa kalaban, at kainin.
lesson-toguz-odd-even-1-wrong-1 = Ginawang even ng bahay 1 ang sarili mong bahay 2. Sa kabila lang nakakakain.
lesson-toguz-odd-even-1-advice = Odd ang 13 niya. Sa kanumerong bahay sa kabila natatapos ang 10 sigay.
lesson-toguz-odd-even-done = Naging 14, at napunta lahat sa kazan mo. Hanapin muna ang mga odd ng kalaban, saka magbilang papunta roon.

lesson-toguz-defend-title = Pagpansin sa banta
lesson-toguz-defend-1-task = Nakakakain din ang kalaban. Puwedeng matapos ang 10 sigay niya sa 13 ng bahay 5 mo. Gawin itong even para maging ligtas.
lesson-toguz-defend-1-wrong-5 = Ligtas ang sigay ng bahay 5, pero naging odd ang bahay 6 mo, at iyon naman ang makakain. Dagdagan na lang ng isa ang bahay 5.
lesson-toguz-defend-1-advice = Odd pa rin ang bahay 5 mo, kaya isa na lang at kanya na ito.
lesson-toguz-defend-done = Magiging 15 iyon sa isa pang sigay, kaya hindi makakain. Panatilihing even ang malalaki mong bahay kapag abot ng kalaban.

lesson-toguz-tuzdik-title = Ang tuzdik
lesson-toguz-tuzdik-1-task = Kapag naging 3 ang bahay ng kalaban sa huling sigay mo, makakain mo ang tatlo at tuzdik mo na ang bahay. Magtapos sa 2 sigay niya.
lesson-toguz-tuzdik-1-advice = Magbilang paikot hanggang sa bahay 3 niya.
lesson-toguz-tuzdik-2-task = Naghulog siya sa tuzdik mo, at napunta iyon sa kazan mo. Ganoon din ang sarili mong sigay. Pumili ng bahay na aabot doon.
lesson-toguz-tuzdik-2-advice = Isang bahay mo lang ang may sapat na sigay para umabot sa tuzdik mo.
lesson-toguz-tuzdik-done = Sa iyo na ang tuzdik hanggang matapos ang laro, pati ang bawat sigay na mahulog dito. Maraming makukuha ang maagang tuzdik.

lesson-toguz-tuzdik-bars-title = Kung saan bawal ang tuzdik
lesson-toguz-tuzdik-bars-1-task = Bawal ang tuzdik sa huling bahay ng kalaban, o sa kanumero ng tuzdik niya. Tatlong bahay niya ang may 2. Gumawa ng tuzdik mo.
lesson-toguz-tuzdik-bars-1-wrong-7 = Ginawang 3 ng bahay 7 ang bahay 4 niya, pero tuzdik niya ang bahay 4 mo. Bawal ang magkanumerong tuzdik, kaya walang nakain.
lesson-toguz-tuzdik-bars-1-wrong-9 = Ginawang 3 ng bahay 9 ang bahay 9 niya. Bawal ang tuzdik sa huling bahay, kaya walang nakain.
lesson-toguz-tuzdik-bars-1-advice = Magtapos sa isang bahay niyang may 2 sigay.
lesson-toguz-tuzdik-bars-2-task = Isa lang ang puwede mong tuzdik, kaya wala nang mapapala sa 3. Gawing even ang isang bahay para kumain.
lesson-toguz-tuzdik-bars-2-wrong-7 = Ginawang 3 ng bahay 7 ang bahay 5 niya, pero may tuzdik ka na, kaya walang nakain.
lesson-toguz-tuzdik-bars-2-advice = Odd ang 7 sigay niya, at abot mo ito.
lesson-toguz-tuzdik-bars-done = Tig-isang tuzdik lang, bawal sa huling bahay, at bawal ang magkanumero. Piliing mabuti ang sa iyo.

lesson-toguz-win-title = Pagpanalo
lesson-toguz-win-1-task = Panalo ang unang maka-82 sigay, at may 72 ka na. Dalawang tira ang makakakain. Piliin ang mananalo agad.
lesson-toguz-win-1-wrong-3 = Kumain ng 6 ang bahay 3, kaya 78 lang. Mas marami ang isa pang kain.
lesson-toguz-win-1-advice = Dapat kang kumain ng 10 o higit pa.
lesson-toguz-win-done = Tapos ang laro sa lampas kalahati ng 162 sigay. Tapos din kapag naulit ang posisyon, at kanya-kanya na ng hilera.

lesson-toguz-no-move-title = Kapag wala nang tira
lesson-toguz-no-move-1-task = Atsyrau ang tawag kapag walang maihulog: tapos ang laro, at sa may-ari ang natirang sigay. Ubos na ang kalaban. Huwag siyang bigyan.
lesson-toguz-no-move-1-advice = May maihuhulog na siya. Huwag magpatawid ng kahit isang sigay.
lesson-toguz-no-move-done = Atsyrau! Wala na siyang tira, kaya napunta sa kazan mo ang 16 mong sigay. Nakahabol ka at nanalo, 86–76.

## Bestemshe

lesson-bestemshe-sowing-title = Paghuhulog
lesson-bestemshe-sowing-1-task = May lima kang bahay, na otau ang tawag. Piliin ang bahay 1. Maiiwan doon ang unang sigay, at isa-isang ihuhulog ang iba sa mga kasunod.
lesson-bestemshe-sowing-1-advice = Puwede rin iyan, pero magsimula sa bahay 1.
lesson-bestemshe-sowing-done = Walang nahulog sa imbakan mo, ang kazan. Mga nakuha mo lang ang laman nito, at panalo ang maka-26 sa 50 sigay.

lesson-bestemshe-counting-title = Magbilang para kumain
lesson-bestemshe-counting-1-task = Kapag naging even ang bahay ng kalaban sa huling sigay mo, makakain mo ito. Magbilang mula sa dadamputin mo, at kainin ang bahay 2 niya.
lesson-bestemshe-counting-1-advice = Mas mababa ng isang numero sa kabila ang dulo ng 5 sigay. Alin ang aabot sa bahay 2 niya?
lesson-bestemshe-counting-done = Naging 6 at nakain mo. Odd na bahay lang ang nagiging even sa huling sigay mo, kaya iyon muna ang hanapin.

lesson-bestemshe-win-title = Pagpanalo
lesson-bestemshe-win-1-task = Panalo ang unang maka-26 sigay, at may 20 ka na. Dalawang tira ang makakakain. Piliin ang mananalo agad.
lesson-bestemshe-win-1-wrong-3 = Kumain ng 2 ang bahay 3, kaya 22 lang. Mas marami ang isa pang kain.
lesson-bestemshe-win-1-advice = Dapat kang kumain ng 6 o higit pa.
lesson-bestemshe-win-done = Tapos ang laro sa lampas kalahati ng 50 sigay. Tapos din kapag naulit ang posisyon, at kanya-kanya na ng hilera.
