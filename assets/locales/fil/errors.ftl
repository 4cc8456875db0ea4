### Why a record, a link, a position, a rules file or a parameter was refused.

## Sides

cause-south = Timog
cause-north = Hilaga

## Moves

cause-move-unreadable = tira { $number }: { $cause }
cause-move-mismatch = { $found } ang nakasulat sa tira { $number }, pero { $expected } ito ayon sa tuntunin
cause-move-illegal = bawal ang tira { $number } ({ $pit }): { $cause }
cause-match-over = tapos na ang laban
cause-no-such-pit = { $count } lang ang bahay sa isang hilera
cause-out-of-turn = { $side } ang titira
cause-burnt = sunog ang bahay na iyon
cause-empty = walang laman ang bahay na iyon
cause-must-feed = walang sigay ang kalaban, at hindi siya mabibigyan ng tirang iyon
cause-tuzdik = tuzdik ng kalaban ang bahay na iyon

## Positions

cause-field-count = { $found } ang field nito, pero { $expected } dapat sa larong ito, gaya ng { $example }
cause-field-not-seeds = { $found } ang field { $field }, pero dapat ay bilang ng sigay
cause-field-not-side = { $found } ang field { $field }, pero dapat ay S o N
cause-field-not-round = { $found } ang field { $field }, pero dapat ay numero ng round, mula 1
cause-too-many-seeds = lampas sa { $most } ang sigay nito
cause-all-burnt = tapos na ang laban: sunog ang lahat ng bahay ng { $side }
cause-two-tuzdiks = may hilerang higit sa isa ang tuzdik
cause-tuzdik-in-last-pit = hindi puwedeng maging tuzdik ang huling bahay ng hilera
cause-tuzdiks-of-one-number = hindi puwedeng magkapareho ang numero ng dalawang tuzdik
cause-two-hands = hindi maita-type ang posisyong may dalawang kamay na naghuhulog: mga tira na lang ang ibigay
cause-together-needs-opening = kailangan ng panimulang posisyon para sabay na magsimula
cause-round-past-last = lampas na ang round { $round } sa huling round, { $last }
cause-game-already-over = tapos na ang laro: { $cause }
cause-round-already-over = tapos na ang round: { $cause }
cause-repetition = lumabas na dati ang posisyon

## Rules files

cause-on-line = linya { $line }: { $cause }
cause-rules-too-large = lampas sa 1 MiB ang file ng tuntunin
cause-rules-start = nagsisimula ang file ng tuntunin sa `(` at isang field, gaya ng `(name: "Akin",`
cause-rules-trailing = may text pa pagkatapos ng pansarang `)`
cause-rules-no-colon = dapat may `:` pagkatapos ng `{ $field }`
cause-rules-no-field = dapat may field o pansarang `)` pagkatapos ng `{ $field }`
cause-rules-no-comma = dapat may `,` o pansarang `)` pagkatapos ng `{ $field }`, na ang laman ay { $holds }
cause-rules-unknown-field = hindi field ang `{ $found }`: ang mga field ay { $fields }
cause-rules-missing = nawawala ang `{ $field }`
cause-rules-twice = dalawang beses ibinigay ang `{ $field }` (linya { $line })
cause-rules-wrong-choice = ang `{ $field }` ay dapat { $holds }, hindi { $found } (linya { $line })
cause-rules-wrong-value = ang `{ $field }` ay dapat { $holds } (linya { $line })
cause-rules-range = ang `{ $field }` ay dapat mula { $least } hanggang { $most }, hindi { $found }
cause-rules-text-length = ang `{ $field }` ay dapat isang linyang may 1 hanggang { $most } character
cause-rules-seed-total = { $total } ang sigay na inilalagay ng `{ $field }` sa board, pero 1 hanggang { $most } lang ang puwede
cause-rules-not-rising = dapat pataas ang `{ $field }`, at walang numerong nauulit
cause-rules-relay-without-store = kailangan ng `{ $field }` ang `sow_own_store`: baka hindi matapos ang dugtong na walang naiipong sigay
cause-rules-relay-with-skip = hindi puwedeng isabay ang `{ $field }` sa `relay`, kung saan maraming pinagmumulang bahay ang isang tira
cause-rules-relay-with-twos = hindi puwedeng `TwosAndThrees` ang `{ $field }` kapag may `relay`, na siyang dumadampot sa mga sigay na iyon
cause-rules-relay-with-feeding = hindi puwedeng isabay ang `{ $field }` sa `relay`, na puwedeng dumampot sa mga sigay na ibinigay nito
cause-rules-nothing-banked = hindi puwedeng `Never` ang `{ $field }` kung walang `sow_own_store`: walang sigay na aabot sa imbakan
cause-rules-endless = kailangan ang `{ $field }` kung walang `sow_own_store`: baka umikot nang walang katapusan ang mga sigay
cause-rules-nothing-counted = kailangan ng `{ $field }` ang `repetition_ends`: kung wala ito, walang bibilangin
cause-rules-limit-without-store = kailangan ng `{ $field }` ang `sow_own_store`: kung walang dagdag na tira, isang tira lang ang turno
cause-rules-feeding-too-late = hindi puwedeng isabay ang `{ $field }` sa `ending: EitherRowEmpty`, na tumatapos sa laro bago pa may mabigyan
cause-rules-majority-with-rounds = hindi puwedeng isabay ang `{ $field }` sa `rounds`, kung saan nasa imbakan na sa simula ang mga sobrang sigay
cause-rules-feeding-going-out = hindi puwedeng isabay ang `{ $field }` sa `ending: GoingOut`, na tumatapos sa laro bago pa may mabigyan
cause-rules-relay-with-evens = hindi makakakain ng even na bahay ang `{ $field }` kapag may `relay`, na siyang dumadampot sa mga sigay na iyon
cause-rules-tuzdik-without-evens = kailangan ng `{ $field }` ang `capture: Evens` o `capture: EvensAndFacing`
cause-rules-tuzdik-with-rounds = hindi puwedeng isabay ang `{ $field }` sa `rounds`, na muling pumupuno sa bawat bahay
cause-rules-tuzdik-with-feeding = hindi puwedeng isabay ang `{ $field }` sa `tuzdik`, na puwedeng kumuha sa mga sigay na ibinigay
cause-rules-together-without-sungka = kailangan ng `{ $field }` ang `relay`, `rounds`, `capture: FacingOrAlone` at `ending: NoMove`, at dapat walang `repetition_ends`

## What a field of a rules file holds: the $holds of the messages above.

cause-holds-text = text sa loob ng dobleng panipi
cause-holds-switch = `true` o `false`
cause-holds-pits = buong numero mula 3 hanggang 9
cause-holds-seeds = buong numerong maglalagay ng 1 hanggang 250 sigay sa board
cause-holds-seed-choices = listahan ng mga halaga para sa `seeds`, gaya ng [3, 4]
cause-holds-capture = `Never`, `Facing`, `FacingOrAlone`, `TwosAndThrees`, `Evens` o `EvensAndFacing`
cause-holds-ending = `EitherRowEmpty`, `NoMove` o `GoingOut`
cause-holds-repetition-count = 2 o 3
cause-holds-rounds = buong numero mula 1 hanggang 7
cause-holds-turn-limit = buong numero mula 2 hanggang 4
cause-holds-style = `Carved`, `Boat`, `Folding`, `Winter`, `Tulip` o `Steppe`

## Records

cause-record-too-large = lampas sa 1 MiB ang record
cause-file-too-large = lampas sa 64 MiB ang file
cause-too-many-moves = lampas sa { $most } ang tira sa record
cause-too-deep = lampas sa { $most } ang patong ng mga baryasyon
cause-record-empty = walang laman ang record: walang tag at walang tira
cause-malformed-tag = may tag na mali ang anyo o hindi naisara: dapat ay gaya ng [South "Ana"]
cause-second-game = may ikalawang larong nagsisimula rito, pero isa lang ang inaasahan
cause-move-after-result = may tira pa pagkatapos ng resultang nagsasara sa laro
cause-other-result = { $found } ang nakasulat na resulta, pero { $expected } ito ayon sa tuntunin, at iyon ang itinabi
cause-variation-cut = { $cause }, kaya itinabi bilang komento ang natitira sa baryasyong iyon
cause-lost-letters = may mga titik na hindi nabasa, dahil hindi UTF-8 na text ang file
cause-too-many-games = lampas sa { $most } ang laro sa file
cause-bad-tag = tag na { $tag }: { $cause }
cause-not-a-switch = dapat ay yes o no, hindi { $found }
cause-unclosed-comment = may komentong hindi naisara ng `{ "}" }`
cause-unclosed-variation = may baryasyong hindi naisara ng `)`
cause-nothing-to-close = walang isinasara ang `{ $mark }`
cause-nothing-to-replace = may baryasyong walang naunang tirang papalitan
cause-unknown-game = hindi kilala ang larong { $found }: ang mga laro ay { $games }

## Links

cause-not-a-link = hindi ito link ng laban: wala itong bahaging `#match=`
cause-link-too-large = lampas sa 1 MiB ang link
cause-link-cut-short = putol ang link: kopyahin ang buong address
cause-link-damaged = sira o putol ang link: kopyahin ang buong address
cause-link-version = sira ang link, o gawa ito ng mas bagong bersiyon ng laro (format { $version })
cause-link-unplayable = hindi malalaro ang laban sa link: { $cause }

## Flags, and the page's parameters

cause-flag = --{ $flag }: { $cause }
cause-flag-unreadable = --game: hindi mabasa ang { $path }: { $reason }
cause-flag-rules = --game: { $path }: { $cause }
cause-flag-option = --{ $cause }

## Messages that start with an argument

cause-not-a-move = hindi tira ang { $found }: A, B, … ang mga bahay ng Timog at a, b, … ang sa Hilaga
cause-number-among-letters = nahalo ang { $found } sa mga tirang nakatitik: gawing puro titik o puro numero ng bahay ang mga tira
cause-not-a-pit-number = hindi tira ang { $found }: mula 1 ang numero ng mga bahay, at espasyo lang ang pagitan ng mga tira
cause-not-a-pair = hindi tira ang { $found }: ang mga tira sa record na ito ay gaya ng 98, 76(10) o 68X
cause-stray-move-number = puwedeng bahay o numero ng tira ang { $found }: isulat ang mga tira gaya ng `1. 3 6 2. 2`
cause-not-a-number = hindi maliit na buong numero ang { $found }
cause-open-after-burnt = may bukas na bahay pagkatapos ng sunog sa hilera ng { $side }
cause-row-empty = walang laman ang hilera ng { $side }
cause-cannot-feed = hindi mabigyan ng { $side } ang { $other }
cause-majority = lampas sa kalahati ng mga sigay ang nasa { $side }
cause-option-not-offered = { $option } ay hindi para sa { $game }
cause-option-clash = hindi puwedeng isabay ang { $option } sa --{ $other }
cause-option-values = { $option } ay dapat { $others } o { $last } sa { $game }, hindi { $found }
cause-option-value = { $option } ay dapat { $only } sa { $game }, hindi { $found }

## Levels

cause-unknown-level = hindi kilala ang level na { $found }: ang mga level ng { $game } ay { $levels }
