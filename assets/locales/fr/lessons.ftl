### The lessons in assets/lessons.

## Kalah

lesson-kalah-sowing-title = Semer
lesson-kalah-sowing-1-task = Tes six trous mènent à ton grenier. Choisis le trou 1, le plus éloigné : ses graines sont semées une à une dans les trous suivants.
lesson-kalah-sowing-1-advice = C’est un bon coup, mais commence par le trou 1, le plus loin de ton grenier.
lesson-kalah-sowing-2-task = L’adversaire sème de même. Les graines qui tombent dans ton grenier font ton score. Sème le trou 6, juste à côté.
lesson-kalah-sowing-2-advice = Cette fois, choisis le trou 6, à côté de ton grenier.
lesson-kalah-sowing-done = Une graine gagnée, et les autres sont passées dans le camp adverse. À la fin, le grenier le plus rempli gagne.

lesson-kalah-extra-move-title = Le coup bonus
lesson-kalah-extra-move-1-task = Si ta dernière graine tombe dans ton grenier, tu rejoues. Trouve le trou dont les 4 graines finissent pile là.
lesson-kalah-extra-move-1-advice = Ton grenier est à 1 pas du trou 6, à 2 du trou 5, etc. Quel trou est à 4 pas ?
lesson-kalah-extra-move-2-task = Tu marques, et c’est encore à toi. Sème un trou au choix.
lesson-kalah-extra-move-done = Deux coups en un tour. Cherche toujours un coup bonus en premier.

lesson-kalah-chain-title = Enchaîner les coups bonus
lesson-kalah-chain-1-task = Trois de tes trous finissent dans ton grenier, mais l’un peut gâcher l’autre. Commence par celui qui n’en gâche aucun.
lesson-kalah-chain-1-wrong-3 = Le trou 3 fait rejouer, mais ajoute une graine aux trous 5 et 6, qui vont alors trop loin. Commence près du grenier.
lesson-kalah-chain-1-wrong-5 = Le trou 5 fait rejouer, mais ajoute une graine au trou 6, qui va alors trop loin. Commence près du grenier.
lesson-kalah-chain-1-advice = Choisis un trou qui finit au grenier.
lesson-kalah-chain-2-task = Bien. Prends encore le coup bonus le plus proche de ton grenier.
lesson-kalah-chain-2-wrong-3 = Le trou 3 fait rejouer, mais ajoute une graine au trou 5, qui va alors trop loin.
lesson-kalah-chain-2-advice = Choisis un trou qui finit au grenier.
lesson-kalah-chain-3-task = Un nouveau coup bonus est apparu. Lequel est le plus proche ?
lesson-kalah-chain-3-wrong-3 = Le trou 3 fait rejouer, mais gâche la graine seule qui vient de tomber dans le trou 6.
lesson-kalah-chain-3-advice = Choisis un trou qui finit au grenier.
lesson-kalah-chain-4-task = Il reste un coup bonus. Prends-le.
lesson-kalah-chain-4-advice = Cherche 4 graines à 4 pas de ton grenier.
lesson-kalah-chain-done = Quatre graines gagnées, et c’est encore à toi. Prends les coups bonus en partant du grenier.

lesson-kalah-capture-title = Capturer
lesson-kalah-capture-1-task = Finis dans un de tes trous vides : tu captures cette graine et toutes celles d’en face. Ton trou 5 est vide : vise-le.
lesson-kalah-capture-1-advice = Cherche un trou qui a juste assez de graines pour finir dans ton trou 5, vide.
lesson-kalah-capture-2-task = Tu as capturé 7 graines, plus la tienne. Le trou que tu as semé est vide à son tour. Capture encore.
lesson-kalah-capture-2-advice = Ton trou 2 est vide, face à 4 graines. Une graine suffit pour y arriver.
lesson-kalah-capture-done = Deux captures, 13 graines. Une capture finit ton tour, et il faut des graines dans le trou d’en face.

lesson-kalah-defend-title = Voir une menace
lesson-kalah-defend-1-task = L’adversaire aussi peut capturer. Trouve son trou vide : son prochain coup peut y finir. Mets à l’abri les graines d’en face.
lesson-kalah-defend-1-advice = L’adversaire peut encore finir dans son trou vide et capturer ton trou 3.
lesson-kalah-defend-done = Neuf graines sauvées. Avant chaque coup, regarde ce qui fait face aux trous vides adverses.

lesson-kalah-combination-title = Préparer une capture
lesson-kalah-combination-1-task = Les 8 graines adverses font face à ton trou 6, qui n’est pas vide. Vide-le sans perdre la main.
lesson-kalah-combination-1-advice = Ton tour est fini, et les 8 graines peuvent fuir. Cherche un coup bonus.
lesson-kalah-combination-2-task = Le trou 6 est vide, et c’est encore à toi. Capture les 8 graines.
lesson-kalah-combination-2-advice = La dernière graine doit finir dans ton trou 6.
lesson-kalah-combination-done = Elles n’ont pas eu le temps de fuir. Quand tu rejoues, regarde si une nouvelle capture est apparue.

lesson-kalah-lap-title = Tour du plateau
lesson-kalah-lap-1-task = Tu sautes le grenier adverse : faire le tour demande 13 graines. Sans trou vide, tu peux quand même capturer. Comment ?
lesson-kalah-lap-1-advice = Un trou est vide dès que tu prends ses graines. Lequel peut revenir sur lui-même ?
lesson-kalah-lap-done = Un trou de 13 graines capture toujours : il finit dans le trou qu’il a vidé, et garnit celui d’en face au passage.

lesson-kalah-sweep-title = La fin de partie
lesson-kalah-sweep-1-task = La partie finit quand un camp est vide, et tu gardes ce qui reste chez toi. L’adversaire n’a qu’une graine. Ne lui donne rien.
lesson-kalah-sweep-1-wrong-6 = Le trou 6 a donné 6 graines à l’adversaire. Garde-les chez toi, et laisse son camp se vider.
lesson-kalah-sweep-done = Le camp adverse est vide : tes 8 graines vont dans ton grenier. Belle remontée, tu gagnes 26–22.

## Sungka

lesson-sungka-sowing-title = Semer
lesson-sungka-sowing-1-task = Chacun de tes sept trous est un bahay, une maison. Le grand est ton ulo, la tête. Choisis le trou 6 pour semer ses graines une à une.
lesson-sungka-sowing-1-advice = Choisis d’abord le trou 6, à deux pas de ton ulo.
lesson-sungka-sowing-done = On joue avec des sigay, de petits cauris. L’un est dans ton ulo : le plus rempli gagne. Ton tour a fini dans un bahay adverse vide.

lesson-sungka-extra-move-title = Le coup bonus
lesson-sungka-extra-move-1-task = Si ta dernière graine tombe dans ton ulo, le grand trou, tu rejoues. Le trou 7 est à 1 pas de ton ulo. Sème-le.
lesson-sungka-extra-move-1-wrong-3 = Le trou 3 fait aussi rejouer, mais ajoute une graine au trou 7, qui va alors trop loin. Commence près de ton ulo.
lesson-sungka-extra-move-1-advice = La graine seule du trou 7 finit pile dans ton ulo.
lesson-sungka-extra-move-2-task = C’est encore à toi. Trouve un autre trou qui a juste assez de graines pour finir dans ton ulo.
lesson-sungka-extra-move-2-advice = Ton ulo est à 2 pas du trou 6, à 3 du trou 5, et ainsi de suite.
lesson-sungka-extra-move-3-task = Un nouveau coup bonus est apparu. Prends le plus proche de ton ulo.
lesson-sungka-extra-move-3-advice = La graine seule du trou 7 est la plus proche et ne gâche rien.
lesson-sungka-extra-move-done = Trois graines gagnées, et c’est encore à toi. Prends les coups bonus en partant de l’ulo.

lesson-sungka-relay-title = Les relais
lesson-sungka-relay-1-task = Si ta dernière graine tombe sur d’autres, tu les prends toutes et tu continues : c’est un relais. Finis sur les 3 graines de ton trou 4.
lesson-sungka-relay-1-advice = Pour un relais au trou 4, sème les 2 graines placées 2 pas avant.
lesson-sungka-relay-done = Ta graine a fait 4 au trou 4, et ces 4 ont atteint ton ulo : tu rejoues. Les relais continuent jusqu’à un bahay vide ou ton ulo.

lesson-sungka-capture-title = Capturer
lesson-sungka-capture-1-task = Finis dans un de tes trous vides : tu captures cette graine et toutes celles d’en face. Capture les 9 graines adverses.
lesson-sungka-capture-1-wrong-5 = Le trou 5 finit dans ton trou 6, vide, mais sans rien en face : tu ne gagnes que ta graine. Les 9 font face à ton trou 4.
lesson-sungka-capture-1-advice = Les 9 graines font face à ton trou 4 : vise-le.
lesson-sungka-capture-done = Dix sigay pour ton ulo. Une capture finit ton tour. Sans rien en face, tu gagnes quand même ta propre graine.

lesson-sungka-their-row-title = Relais en camp adverse
lesson-sungka-their-row-1-task = Les relais marchent aussi chez l’adversaire, et peuvent ramener ses graines chez toi. Trouve le trou qui y arrive.
lesson-sungka-their-row-1-advice = Sème au-delà de ton ulo, pour finir sur des graines adverses.
lesson-sungka-their-row-done = Le relais a pris 6 graines adverses, sauté l’autre ulo, puis capturé chez toi. Suis un relais jusqu’au bout avant de choisir.

lesson-sungka-defend-title = Voir une menace
lesson-sungka-defend-1-task = L’adversaire aussi peut capturer. Ses 2 graines peuvent finir dans un de ses trous vides. Mets à l’abri les graines d’en face.
lesson-sungka-defend-1-wrong-1 = Le trou 1 capture 4 graines, mais laisse prendre les 8 de ton trou 5, ce qui coûte plus cher.
lesson-sungka-defend-done = Tes 8 graines sont à l’abri. Avant de finir un tour, regarde ce qui fait face aux trous vides adverses.

lesson-sungka-rounds-title = Finir une manche
lesson-sungka-rounds-1-task = La manche finit si le camp qui doit jouer est vide, et tu gardes tes graines. Le camp adverse est vide : finis ton tour sans le nourrir.
lesson-sungka-rounds-1-wrong-7 = Le trou 7 a donné 3 graines à l’adversaire, qui peut continuer. Garde tes graines chez toi.
lesson-sungka-rounds-done = Manche gagnée 62–36. Chaque ulo remet 7 graines par trou. L’adversaire n’en remplit que cinq : deux sont sunog, brûlés pour une manche.

lesson-sungka-burnt-title = Sunog : trous brûlés
lesson-sungka-burnt-1-task = Tu n’as pas pu remplir les trous 6 et 7 : ils sont sunog, brûlés. On les saute, et ton ulo est plus près. Trouve le coup bonus.
lesson-sungka-burnt-1-advice = Ne compte pas les trous brûlés : ton ulo est à 1 pas du trou 5.
lesson-sungka-burnt-done = Un bahay brûlé rouvre dès que tu peux le remplir. La partie finit après la manche 7, ou si un camp ne peut remplir aucun trou.

lesson-sungka-together-title = Semer en même temps
lesson-sungka-together-1-task = On débute souvent ensemble. Chaque camp choisit un trou en secret, puis les deux mains sèment. Choisis le trou 1.
lesson-sungka-together-1-advice = Choisis d’abord le trou 1. Ses 7 graines finissent pile dans ton ulo.
lesson-sungka-together-2-task = Tu as atteint ton ulo : choisis à nouveau. L’autre main, en plein relais, t’attend. Sème un trou au choix.
lesson-sungka-together-done = Les deux mains sèment jusqu’à ce que l’une s’arrête dans un trou vide. L’autre finit son tour, puis vous jouez tour à tour.

## Oware

lesson-oware-sowing-title = Semer
lesson-oware-sowing-1-task = Ton camp est une rangée de six trous. Choisis ton trou 1 : ses graines sont semées une à une dans les suivants.
lesson-oware-sowing-1-advice = C’est un bon coup, mais commence par le trou 1, le plus loin de ton grenier.
lesson-oware-sowing-2-task = L’adversaire sème de la même façon. Sème maintenant le trou 6, et regarde les graines passer dans l’autre camp.
lesson-oware-sowing-2-advice = Cette fois, choisis le trou 6, ton dernier trou.
lesson-oware-sowing-done = Rien n’est tombé dans ton grenier. À l’awalé, il ne reçoit que tes captures, et il faut 25 graines pour gagner.

lesson-oware-capture-title = Capturer
lesson-oware-capture-1-task = Si ta dernière graine fait 2 ou 3 dans un trou adverse, tu captures ces graines. Un trou adverse n’a qu’une graine : vise-le.
lesson-oware-capture-1-wrong-4 = Le trou 4 finit dans ton camp, et on ne capture que chez l’adversaire.
lesson-oware-capture-1-advice = Compte les trous jusqu’à la graine seule adverse.
lesson-oware-capture-done = Ta graine a fait 2, et les deux vont dans ton grenier. Vise toujours les trous de 1 ou 2 graines.

lesson-oware-run-title = Capturer plusieurs trous
lesson-oware-run-1-task = Une capture prend aussi les trous adverses juste avant, tant qu’ils ont 2 ou 3 graines. Capture quatre trous d’un coup.
lesson-oware-run-1-wrong-4 = Le trou 4 capture deux trous. Va plus loin en face pour prendre les quatre.
lesson-oware-run-1-wrong-5 = Le trou 5 ne capture qu’un trou. Va plus loin en face pour prendre les quatre.
lesson-oware-run-1-advice = Vise le dernier des quatre petits trous.
lesson-oware-run-done = Dix graines d’un coup. Des petits trous côte à côte, quel festin !

lesson-oware-defend-title = Voir une menace
lesson-oware-defend-1-task = L’adversaire peut finir sur les 2 graines de ton trou 3 et capturer. Protège ce trou : vide-le, ou monte-le à 3.
lesson-oware-defend-1-advice = Ton trou 3 a encore 2 graines : une de plus, et il est capturé.
lesson-oware-defend-done = Une graine de plus n’y capture plus rien. Un semis court ne peut prendre qu’un trou de 1 ou 2 graines.

lesson-oware-lap-title = Tour du plateau
lesson-oware-lap-1-task = Un gros trou fait deux passages, en sautant son trou de départ. Il peut donc capturer même des trous vides. Essaie.
lesson-oware-lap-1-advice = Seul ton plus gros trou passe deux fois en face.
lesson-oware-lap-done = Deux passages ont mis 2 graines par trou vide, et tu en as pris 7. Pour bien jouer, construis un tel trou et attends le bon moment.

lesson-oware-feeding-title = Nourrir
lesson-oware-feeding-1-task = L’adversaire va semer sa dernière graine. Patiente : joue un coup qui reste dans ton camp, avec le trou 3.
lesson-oware-feeding-1-advice = Sème d’abord la graine seule du trou 3.
lesson-oware-feeding-2-task = Le camp adverse est vide, tu dois le nourrir : seul un coup qui l’atteint est permis. Trouve-le.
lesson-oware-feeding-done = L’adversaire peut continuer. Si aucun de tes coups ne nourrit son camp, la partie finit et tu gardes tes graines.

lesson-oware-grand-slam-title = Le grand chelem
lesson-oware-grand-slam-1-task = Un coup qui prendrait toutes les graines adverses ne capture rien. Prends-en le plus possible sans affamer l’adversaire.
lesson-oware-grand-slam-1-wrong-6 = Le trou 6 aurait tout pris en face. C’est un grand chelem, donc il ne prend rien. Laisse un trou à l’adversaire.
lesson-oware-grand-slam-1-advice = Tu peux capturer deux des trois trous adverses.
lesson-oware-grand-slam-done = Cinq graines, alors qu’à tout vouloir tu n’avais rien. Laisse toujours de quoi jouer en face.

lesson-oware-win-title = Gagner
lesson-oware-win-1-task = Il faut 25 graines pour gagner, et tu en as 20. Deux coups capturent. Choisis celui qui gagne tout de suite.
lesson-oware-win-1-wrong-4 = Le trou 4 en capture 2, ce qui ne fait que 22. L’autre capture rapporte plus.
lesson-oware-win-1-advice = Il te faut une capture de 5 ou plus.
lesson-oware-win-done = Avec plus de la moitié des 48 graines, la partie finit. De même si une position se répète : chaque camp garde alors ses graines.

## Avalanche

lesson-avalanche-sowing-title = Semer
lesson-avalanche-sowing-1-task = Tes six trous mènent à ton grenier, où tu marques. Choisis le trou 6 : ses graines sont semées une à une, au grenier puis au-delà.
lesson-avalanche-sowing-1-advice = Choisis d’abord le trou 6, à côté de ton grenier.
lesson-avalanche-sowing-done = Une graine gagnée. La dernière est tombée dans un trou vide : ton tour est fini. Ici, pas de capture, et le grenier le plus rempli gagne.

lesson-avalanche-extra-move-title = Le coup bonus
lesson-avalanche-extra-move-1-task = Si ta dernière graine tombe dans ton grenier, tu rejoues. Trouve le trou qui a juste assez de graines pour y finir.
lesson-avalanche-extra-move-1-advice = Ton grenier est à 1 pas du trou 6, à 2 du trou 5, et ainsi de suite.
lesson-avalanche-extra-move-2-task = Tu marques, et c’est encore à toi. Sème un trou au choix.
lesson-avalanche-extra-move-done = Deux coups en un tour. Chaque coup bonus rapporte une graine et fait attendre l’adversaire.

lesson-avalanche-relay-title = Les relais
lesson-avalanche-relay-1-task = Si ta dernière graine tombe sur d’autres, tu les prends toutes et tu continues : c’est un relais. Finis sur les 3 graines de ton trou 3.
lesson-avalanche-relay-1-advice = Pour un relais au trou 3, sème les 2 graines placées 2 pas avant.
lesson-avalanche-relay-done = Ta graine a fait 4 au trou 3, et ces 4 ont atteint ton grenier : tu rejoues. Les relais continuent jusqu’à un trou vide ou ton grenier.

lesson-avalanche-their-row-title = Relais en camp adverse
lesson-avalanche-their-row-1-task = Les relais marchent aussi chez l’adversaire. Finis sur ses 10 graines, et ramène-les dans ton camp.
lesson-avalanche-their-row-1-advice = Sème au-delà de ton grenier, pour finir sur le plus gros trou adverse.
lesson-avalanche-their-row-done = Ces graines ont sauté le grenier adverse, garni ton camp et fini dans ton grenier. C’est ainsi qu’on prend des graines dans ce jeu.

lesson-avalanche-chain-title = Un long tour
lesson-avalanche-chain-1-task = Plusieurs trous finissent dans ton grenier, mais l’un peut gâcher l’autre. Commence par celui qui n’en gâche aucun.
lesson-avalanche-chain-1-wrong-2 = Le trou 2 atteint ton grenier par relais, mais ajoute une graine aux trous 5 et 6, qui vont alors trop loin. Commence près du grenier.
lesson-avalanche-chain-1-wrong-5 = Le trou 5 fait rejouer, mais ajoute une graine au trou 6, qui va alors trop loin. Commence près du grenier.
lesson-avalanche-chain-1-advice = Choisis un trou qui finit au grenier.
lesson-avalanche-chain-2-task = Bien. Prends encore le coup bonus le plus proche de ton grenier.
lesson-avalanche-chain-2-wrong-2 = Le trou 2 finit au grenier par relais, mais ajoute une graine au trou 5, qui va alors trop loin.
lesson-avalanche-chain-2-advice = Choisis un trou qui finit au grenier.
lesson-avalanche-chain-3-task = Un nouveau coup bonus est apparu. Lequel est le plus proche ?
lesson-avalanche-chain-3-wrong-2 = Le trou 2 atteint ton grenier par relais, mais gâche la graine seule qui vient de tomber dans le trou 6.
lesson-avalanche-chain-3-advice = Choisis un trou qui finit au grenier.
lesson-avalanche-chain-4-task = Plus aucun trou n’atteint ton grenier tout seul. Vas-y grâce à un relais.
lesson-avalanche-chain-4-advice = Il manque juste une graine au trou 3.
lesson-avalanche-chain-done = Quatre graines gagnées, et c’est encore à toi. Dans ce jeu, ce sont les longues chaînes qui font gagner.

lesson-avalanche-sweep-title = La fin de partie
lesson-avalanche-sweep-1-task = La partie finit quand un camp est vide, et tu gardes ce qui reste chez toi. L’adversaire n’a qu’une graine. Ne lui donne rien.
lesson-avalanche-sweep-1-wrong-6 = Le trou 6 a donné 5 graines à l’adversaire. Garde-les chez toi, et laisse son camp se vider.
lesson-avalanche-sweep-done = Le camp adverse est vide : tes 7 graines vont dans ton grenier. Belle remontée, tu gagnes 26–22.

## Mangala

lesson-mangala-sowing-title = Semer
lesson-mangala-sowing-1-task = Tu as six trous, appelés kuyu. Choisis le trou 1. Sa première graine y reste, les autres sont semées une à une dans les trous suivants.
lesson-mangala-sowing-1-advice = C’est un bon coup, mais commence par le trou 1, le plus loin du trésor.
lesson-mangala-sowing-2-task = L’adversaire sème de même. Ton grenier s’appelle hazine, le trésor, et ses graines font ton score. Sème le trou 6, juste à côté.
lesson-mangala-sowing-2-advice = Cette fois, choisis le trou 6, à côté de ton trésor.
lesson-mangala-sowing-done = Une graine est restée, une est gagnée, et deux sont passées dans le camp adverse. À la fin, le trésor le plus rempli gagne.

lesson-mangala-extra-move-title = Le coup bonus
lesson-mangala-extra-move-1-task = Si ta dernière graine tombe dans ton trésor, tu rejoues. N’oublie pas que la première reste sur place. Quel trou finit pile là ?
lesson-mangala-extra-move-1-advice = Une des 4 graines reste : cherche donc le trou qui est à 3 pas de ton trésor.
lesson-mangala-extra-move-2-task = Tu marques, et c’est encore à toi. Sème un trou au choix.
lesson-mangala-extra-move-done = Deux coups en un tour. Quand tu comptes tes graines le long du plateau, compte « un » sur le trou de départ.

lesson-mangala-single-seed-title = La graine seule
lesson-mangala-single-seed-1-task = Un de tes trous finit dans ton trésor. Trouve-le, et regarde ce qu’il laisse derrière lui.
lesson-mangala-single-seed-1-advice = Des 2 graines du trou 6, l’une reste et l’autre atteint ton trésor.
lesson-mangala-single-seed-2-task = Une graine est restée. Quand tu sèmes une graine seule, elle ne reste pas : elle avance d’un pas. Profites-en pour rejouer.
lesson-mangala-single-seed-2-advice = La graine seule du trou 6 est à un pas de ton trésor.
lesson-mangala-single-seed-done = Deux graines au trou 6 te donnent deux coups bonus. Un trou semé ne se vide que s’il n’avait qu’une graine.

lesson-mangala-even-title = Rendre un trou pair
lesson-mangala-even-1-task = Si ta dernière graine rend pair un trou adverse (2, 4, 6…), tu le captures. Un des trous adverses est impair : vise-le.
lesson-mangala-even-1-wrong-1 = Le trou 1 rend pair ton trou 2. Cela ne capture que dans le camp adverse.
lesson-mangala-even-1-wrong-6 = Le trou 6 finit au trou 2 adverse et fait 5. C’est impair : les graines restent.
lesson-mangala-even-1-advice = Compte au-delà du trésor, jusqu’aux 7 graines.
lesson-mangala-even-done = Ta graine a fait 8, et les 8 vont dans ton trésor. Une capture finit ton tour. Vise toujours les trous impairs adverses.

lesson-mangala-facing-title = Capturer en face
lesson-mangala-facing-1-task = Finis dans un de tes trous vides : tu captures cette graine et toutes celles d’en face. Ton trou 5 est vide : vise-le.
lesson-mangala-facing-1-advice = La première graine reste. Quel trou en a juste assez pour finir dans ton trou 5 ?
lesson-mangala-facing-done = Tu as capturé 7 graines, plus la tienne, et ton tour est fini. Sans rien en face, ta graine serait restée.

lesson-mangala-defend-title = Voir une menace
lesson-mangala-defend-1-task = L’adversaire aussi peut capturer. Son trou 6 peut finir sur les 7 graines de ton trou 3. Rends ce trou pair pour le protéger.
lesson-mangala-defend-1-wrong-3 = Le trou 3 sauve presque tout, mais la graine qui reste fait encore un nombre impair, qu’on peut capturer. Ajoute plutôt une graine.
lesson-mangala-defend-1-advice = Ton trou 3 est encore impair : une graine de plus, et il est capturé.
lesson-mangala-defend-done = Une graine de plus y ferait 9, sans capture. Avant chaque coup, regarde lesquels de tes trous impairs l’adversaire peut atteindre.

lesson-mangala-going-out-title = Vider son camp
lesson-mangala-going-out-1-task = La partie finit quand un camp est vide, et qui a vidé le sien prend tout ce qui reste. Vide ton camp pendant ce tour.
lesson-mangala-going-out-1-wrong-5 = Le trou 5 a juste passé sa graine au trou 6, et ton tour est fini. Prends d’abord le coup bonus.
lesson-mangala-going-out-2-task = Il reste une graine, au trou 5. Elle finit dans un trou vide et capture : elle quitte donc aussi ton camp. Sème-la.
lesson-mangala-going-out-done = Ton camp s’est vidé le premier : les 8 graines adverses vont dans ton trésor. Belle remontée, tu gagnes 28–20.

## Toguz kumalak

lesson-toguz-sowing-title = Semer
lesson-toguz-sowing-1-task = Tu as neuf trous, appelés otau. Choisis le trou 1. Sa première graine y reste, les autres sont semées une à une dans les trous suivants.
lesson-toguz-sowing-1-advice = C’est un bon coup, mais commence par le trou 1.
lesson-toguz-sowing-2-task = L’adversaire sème de même. Une graine s’appelle un kumalak. Seule, elle ne reste pas : elle avance d’un pas. Sème encore le trou 1.
lesson-toguz-sowing-2-advice = Cette fois, choisis la graine seule du trou 1.
lesson-toguz-sowing-done = Rien n’est tombé dans ton grenier, le kazan. Il ne reçoit que tes gains, et il faut 82 des 162 graines pour gagner.

lesson-toguz-counting-title = Compter pour capturer
lesson-toguz-counting-1-task = Si ta dernière graine rend pair un trou adverse, tu le captures. Compte à partir du trou de départ, et capture le trou 6 adverse.
lesson-toguz-counting-1-advice = Neuf graines finissent un numéro plus bas chez l’autre. Quel trou finit à son 6 ?
lesson-toguz-counting-done = Tu as fait 10 et capturé. Pour compter vite : 10 graines finissent au même numéro chez l’adversaire, 9 un plus bas, 11 un plus haut.

lesson-toguz-odd-even-title = Pair et impair
lesson-toguz-odd-even-1-task = Les graines vont par deux : un trou impair en a une à part. Lui seul devient pair avec ta dernière graine. Capture celui de l’adversaire.
lesson-toguz-odd-even-1-wrong-1 = Le trou 1 rend pair ton trou 2. Cela ne capture que dans le camp adverse.
lesson-toguz-odd-even-1-advice = 13 graines, c’est impair. Dix graines finissent au même numéro chez l’adversaire.
lesson-toguz-odd-even-done = Ta graine a fait 14, et tout va dans ton kazan. Repère d’abord les trous impairs adverses, puis compte jusqu’à eux.

lesson-toguz-defend-title = Voir une menace
lesson-toguz-defend-1-task = L’adversaire aussi peut capturer. Ses 10 graines peuvent finir sur les 13 de ton trou 5. Rends ce trou pair pour le protéger.
lesson-toguz-defend-1-wrong-5 = Le trou 5 sauve ses graines, mais rend impair ton trou 6, que l’adversaire peut capturer. Ajoute plutôt une graine au trou 5.
lesson-toguz-defend-1-advice = Ton trou 5 est encore impair : une graine de plus, et il est capturé.
lesson-toguz-defend-done = Une graine de plus y ferait 15, sans capture. Garde tes gros trous pairs quand l’adversaire peut les atteindre.

lesson-toguz-tuzdik-title = Le tuzdik
lesson-toguz-tuzdik-1-task = Si ta dernière graine fait 3 dans un trou adverse, tu les captures et ce trou devient ton tuzdik. Finis sur les 2 graines adverses.
lesson-toguz-tuzdik-1-advice = Compte les pas jusqu’au trou 3 adverse.
lesson-toguz-tuzdik-2-task = Une graine adverse est tombée dans ton tuzdik, et a rejoint ton kazan. Les tiennes font pareil. Sème un trou qui l’atteint.
lesson-toguz-tuzdik-2-advice = Un seul de tes trous a assez de graines pour atteindre ton tuzdik.
lesson-toguz-tuzdik-done = Le tuzdik est à toi jusqu’à la fin de la partie, avec toutes les graines qui y tombent. Gagné tôt, il rapporte beaucoup.

lesson-toguz-tuzdik-bars-title = Les tuzdiks interdits
lesson-toguz-tuzdik-bars-1-task = Pas de tuzdik au dernier trou, ni au même numéro que le tuzdik adverse. Trois trous adverses ont 2 graines. Crée ton tuzdik.
lesson-toguz-tuzdik-bars-1-wrong-7 = Le trou 7 fait 3 au trou 4 adverse, mais ton trou 4 est déjà un tuzdik. Jamais deux tuzdiks du même numéro : les graines restent.
lesson-toguz-tuzdik-bars-1-wrong-9 = Le trou 9 fait 3 au trou 9 adverse. Jamais de tuzdik au dernier trou : les graines restent.
lesson-toguz-tuzdik-bars-1-advice = Finis dans un trou adverse de 2 graines.
lesson-toguz-tuzdik-bars-2-task = Tu n’as droit qu’à un tuzdik : faire 3 ne rapporte plus rien. Capture en rendant un trou pair.
lesson-toguz-tuzdik-bars-2-wrong-7 = Le trou 7 fait 3 au trou 5 adverse, mais tu as déjà un tuzdik : les graines restent.
lesson-toguz-tuzdik-bars-2-advice = Le trou adverse de 7 graines est impair, et à portée.
lesson-toguz-tuzdik-bars-done = Un seul tuzdik par camp, jamais au dernier trou, et jamais deux du même numéro. Choisis bien le tien.

lesson-toguz-win-title = Gagner
lesson-toguz-win-1-task = Il faut 82 graines pour gagner, et tu en as 72. Deux coups capturent. Choisis celui qui gagne tout de suite.
lesson-toguz-win-1-wrong-3 = Le trou 3 en capture 6, ce qui ne fait que 78. L’autre capture rapporte plus.
lesson-toguz-win-1-advice = Il te faut une capture de 10 ou plus.
lesson-toguz-win-done = Avec plus de la moitié des 162 graines, la partie finit. De même si une position se répète : chaque camp garde alors ses graines.

lesson-toguz-no-move-title = Plus rien à jouer
lesson-toguz-no-move-1-task = Sans graine à semer, c’est l’atsyrau : la partie finit, et l’autre garde ses graines. Le camp adverse est vide. Laisse-le ainsi.
lesson-toguz-no-move-1-advice = L’adversaire a de quoi semer. Garde toutes tes graines chez toi.
lesson-toguz-no-move-done = Atsyrau ! L’adversaire ne peut plus jouer : tes 16 graines vont dans ton kazan. Belle remontée, tu gagnes 86–76.

## Bestemshe

lesson-bestemshe-sowing-title = Semer
lesson-bestemshe-sowing-1-task = Tu as cinq trous, appelés otau. Choisis le trou 1. Sa première graine y reste, les autres sont semées une à une dans les trous suivants.
lesson-bestemshe-sowing-1-advice = C’est un bon coup, mais commence par le trou 1.
lesson-bestemshe-sowing-done = Rien n’est tombé dans ton grenier, le kazan. Il ne reçoit que tes gains, et il faut 26 des 50 graines pour gagner.

lesson-bestemshe-counting-title = Compter pour capturer
lesson-bestemshe-counting-1-task = Si ta dernière graine rend pair un trou adverse, tu le captures. Compte à partir du trou de départ, et capture le trou 2 adverse.
lesson-bestemshe-counting-1-advice = Cinq graines finissent un numéro plus bas chez l’autre. Quel trou finit à son 2 ?
lesson-bestemshe-counting-done = Tu as fait 6 et capturé. Seul un trou impair devient pair avec ta dernière graine, alors cherche-les d’abord.

lesson-bestemshe-win-title = Gagner
lesson-bestemshe-win-1-task = Il faut 26 graines pour gagner, et tu en as 20. Deux coups capturent. Choisis celui qui gagne tout de suite.
lesson-bestemshe-win-1-wrong-3 = Le trou 3 en capture 2, ce qui ne fait que 22. L’autre capture rapporte plus.
lesson-bestemshe-win-1-advice = Il te faut une capture de 6 ou plus.
lesson-bestemshe-win-done = Avec plus de la moitié des 50 graines, la partie finit. De même si une position se répète : chaque camp garde alors ses graines.
