### Why a record, a link, a position, a rules file or a parameter was refused.

## Sides

cause-south = Sud
cause-north = Nord

## Moves

cause-move-unreadable = coup { $number } : { $cause }
cause-move-mismatch = le coup { $number } est noté { $found }, mais les règles donnent { $expected }
cause-move-illegal = le coup { $number } ({ $pit }) est interdit : { $cause }
cause-match-over = la partie est finie
cause-no-such-pit = un camp n’a que { $count } trous
cause-out-of-turn = c’est à { $side } de jouer
cause-burnt = ce trou est brûlé
cause-empty = ce trou est vide
cause-must-feed = l’adversaire n’a plus de graines, et ce coup ne nourrit pas son camp
cause-tuzdik = ce trou est le tuzdik adverse

## Positions

cause-field-count = les positions de ce jeu ont { $expected } champs, comme { $example }, et celle-ci en a { $found }
cause-field-not-seeds = le champ { $field } vaut { $found }, mais doit être un nombre de graines
cause-field-not-side = le champ { $field } vaut { $found }, mais doit être S ou N
cause-field-not-round = le champ { $field } vaut { $found }, mais doit être un numéro de manche, à partir de 1
cause-too-many-seeds = elle contient plus de { $most } graines
cause-all-burnt = la partie est déjà finie : tous les trous du camp { $side } sont brûlés
cause-two-tuzdiks = un camp a plus d’un tuzdik
cause-tuzdik-in-last-pit = le dernier trou d’un camp ne peut pas être un tuzdik
cause-tuzdiks-of-one-number = les deux tuzdiks ne peuvent pas avoir le même numéro
cause-two-hands = une position avec deux mains en jeu ne peut pas être saisie : donne plutôt les coups
cause-together-needs-opening = le départ simultané exige la position de départ
cause-round-past-last = la manche { $round } vient après la dernière, la manche { $last }
cause-game-already-over = la partie est déjà finie : { $cause }
cause-round-already-over = la manche est déjà finie : { $cause }
cause-repetition = la position s’est déjà présentée

## Rules files

cause-on-line = ligne { $line } : { $cause }
cause-rules-too-large = le fichier de règles dépasse 1 Mio
cause-rules-start = un fichier de règles commence par `(` et un champ, comme `(name: "Mon jeu",`
cause-rules-trailing = du texte suit la `)` finale
cause-rules-no-colon = il manque `:` après `{ $field }`
cause-rules-no-field = il manque un champ ou la `)` finale après `{ $field }`
cause-rules-no-comma = il manque `,` ou la `)` finale après `{ $field }`, qui est { $holds }
cause-rules-unknown-field = `{ $found }` n’est pas un champ : les champs sont { $fields }
cause-rules-missing = il manque `{ $field }`
cause-rules-twice = `{ $field }` apparaît deux fois (ligne { $line })
cause-rules-wrong-choice = `{ $field }` doit être { $holds }, et non { $found } (ligne { $line })
cause-rules-wrong-value = `{ $field }` doit être { $holds } (ligne { $line })
cause-rules-range = `{ $field }` doit aller de { $least } à { $most }, et non valoir { $found }
cause-rules-text-length = `{ $field }` doit être une seule ligne de 1 à { $most } caractères
cause-rules-seed-total = `{ $field }` porte le total des graines à { $total }, or le plateau en contient de 1 à { $most }
cause-rules-not-rising = `{ $field }` doit être en ordre croissant, sans doublon
cause-rules-relay-without-store = `{ $field }` exige `sow_own_store` : un relais qui n’engrange rien pourrait ne jamais finir
cause-rules-relay-with-skip = `{ $field }` est incompatible avec `relay`, où un coup a plusieurs trous de départ
cause-rules-relay-with-twos = `{ $field }` ne peut pas être `TwosAndThrees` avec `relay`, qui reprend ces graines pour les semer
cause-rules-relay-with-feeding = `{ $field }` est incompatible avec `relay`, qui peut reprendre les graines données
cause-rules-nothing-banked = `{ $field }` ne peut pas être `Never` sans `sow_own_store` : aucune graine n’atteindrait un grenier
cause-rules-endless = `{ $field }` est obligatoire sans `sow_own_store` : les graines pourraient tourner sans fin
cause-rules-nothing-counted = `{ $field }` exige `repetition_ends` : sinon, rien n’est compté
cause-rules-limit-without-store = `{ $field }` exige `sow_own_store` : sans coup bonus, un tour n’a qu’un coup
cause-rules-feeding-too-late = `{ $field }` est incompatible avec `ending: EitherRowEmpty`, qui finit la partie avant qu’on puisse nourrir
cause-rules-majority-with-rounds = `{ $field }` est incompatible avec `rounds`, où les greniers gardent les graines en trop
cause-rules-feeding-going-out = `{ $field }` est incompatible avec `ending: GoingOut`, qui finit la partie avant qu’on puisse nourrir
cause-rules-relay-with-evens = `{ $field }` ne peut pas capturer les trous pairs avec `relay`, qui reprend ces graines pour les semer
cause-rules-tuzdik-without-evens = `{ $field }` exige `capture: Evens` ou `capture: EvensAndFacing`
cause-rules-tuzdik-with-rounds = `{ $field }` est incompatible avec `rounds`, qui remplit à nouveau chaque trou
cause-rules-tuzdik-with-feeding = `{ $field }` est incompatible avec `tuzdik`, qui peut prendre les graines données
cause-rules-together-without-sungka = `{ $field }` exige `relay`, `rounds`, `capture: FacingOrAlone`, `ending: NoMove` et l’absence de `repetition_ends`

## What a field of a rules file holds: the $holds of the messages above

cause-holds-text = un texte entre guillemets droits
cause-holds-switch = `true` ou `false`
cause-holds-pits = un entier de 3 à 9
cause-holds-seeds = un entier qui met de 1 à 250 graines sur le plateau
cause-holds-seed-choices = une liste de valeurs pour `seeds`, comme [3, 4]
cause-holds-capture = `Never`, `Facing`, `FacingOrAlone`, `TwosAndThrees`, `Evens` ou `EvensAndFacing`
cause-holds-ending = `EitherRowEmpty`, `NoMove` ou `GoingOut`
cause-holds-repetition-count = 2 ou 3
cause-holds-rounds = un entier de 1 à 7
cause-holds-turn-limit = un entier de 2 à 4
cause-holds-style = `Carved`, `Boat`, `Folding`, `Winter`, `Tulip` ou `Steppe`

## Records

cause-record-too-large = la notation dépasse 1 Mio
cause-file-too-large = le fichier dépasse 64 Mio
cause-too-many-moves = la notation compte plus de { $most } coups
cause-too-deep = les variantes s’imbriquent sur plus de { $most } niveaux
cause-record-empty = la notation est vide : ni balises ni coups
cause-malformed-tag = une balise est mal écrite ou jamais fermée : elle doit ressembler à [South "Ana"]
cause-second-game = une deuxième partie commence ici, alors qu’une seule était attendue
cause-move-after-result = un coup suit le résultat qui clôt la partie
cause-other-result = le résultat est noté { $found }, mais les règles donnent { $expected }, qui est conservé
cause-variation-cut = { $cause }, donc la suite de cette variante est gardée en commentaire
cause-lost-letters = certaines lettres sont illisibles, car le fichier n’est pas du texte UTF-8
cause-too-many-games = le fichier contient plus de { $most } parties
cause-bad-tag = balise { $tag } : { $cause }
cause-not-a-switch = doit être yes ou no, et non { $found }
cause-unclosed-comment = un commentaire n’est jamais fermé par `{ "}" }`
cause-unclosed-variation = une variante n’est jamais fermée par `)`
cause-nothing-to-close = `{ $mark }` ne ferme rien
cause-nothing-to-replace = une variante n’est précédée d’aucun coup à remplacer
cause-unknown-game = jeu { $found } inconnu : les jeux sont { $games }

## Links

cause-not-a-link = ce n’est pas le lien d’une partie : il lui manque `#match=`
cause-link-too-large = le lien dépasse 1 Mio
cause-link-cut-short = le lien est incomplet : copie l’adresse en entier
cause-link-damaged = le lien est abîmé ou incomplet : copie l’adresse en entier
cause-link-version = le lien est abîmé, ou vient d’une version plus récente du jeu (format { $version })
cause-link-unplayable = la partie de ce lien est injouable : { $cause }

## Flags, and the page's parameters

cause-flag = --{ $flag } : { $cause }
cause-flag-unreadable = --game : impossible de lire { $path } : { $reason }
cause-flag-rules = --game : { $path } : { $cause }
cause-flag-option = --{ $cause }

## Messages that start with an argument

cause-not-a-move = { $found } n’est pas un coup : les trous sont A, B… pour Sud, et a, b… pour Nord
cause-number-among-letters = { $found } figure parmi des coups en lettres : écris tous les coups en lettres, ou tous en numéros de trou
cause-not-a-pit-number = { $found } n’est pas un coup : les trous sont numérotés à partir de 1, avec seulement des espaces entre les coups
cause-not-a-pair = { $found } n’est pas un coup : dans cette notation, les coups s’écrivent 98, 76(10) ou 68X
cause-stray-move-number = { $found } peut être un trou ou un numéro de coup : écris les coups comme dans `1. 3 6 2. 2`
cause-not-a-number = { $found } n’est pas un petit nombre entier
cause-open-after-burnt = le camp { $side } a un trou ouvert après un trou brûlé
cause-row-empty = le camp { $side } est vide
cause-cannot-feed = { $side } ne peut pas nourrir { $other }
cause-majority = { $side } a plus de la moitié des graines
cause-option-not-offered = { $option } ne s’applique pas au jeu { $game }
cause-option-clash = { $option } ne peut pas aller avec --{ $other }
cause-option-values = { $option } doit valoir { $others } ou { $last } pour le jeu { $game }, et non { $found }
cause-option-value = { $option } doit valoir { $only } pour le jeu { $game }, et non { $found }

## Levels

cause-unknown-level = niveau { $found } inconnu : les niveaux du jeu { $game } sont { $levels }
