### The lessons.

## Kalah

lesson-kalah-sowing-title = La siembra
lesson-kalah-sowing-1-task = Tus seis hoyos llevan a tu almacén. Elige el hoyo 1, el más alejado: sus semillas se siembran una a una en los hoyos siguientes.
lesson-kalah-sowing-1-advice = Es buena jugada, pero empieza por el hoyo 1, el más alejado de tu almacén.
lesson-kalah-sowing-2-task = Tu rival siembra igual. Las semillas que caen en tu almacén son tus puntos. Siembra el hoyo 6, que está a su lado.
lesson-kalah-sowing-2-advice = Esta vez elige el hoyo 6, junto a tu almacén.
lesson-kalah-sowing-done = Guardaste una semilla, y las demás siguieron hasta la otra fila. Gana quien tenga más semillas en su almacén al final.

lesson-kalah-extra-move-title = La jugada extra
lesson-kalah-extra-move-1-task = Si tu última semilla cae en tu almacén, juegas otra vez. Busca el hoyo cuyas 4 semillas acaban justo ahí.
lesson-kalah-extra-move-1-advice = Tu almacén está a 1 paso del hoyo 6, a 2 del 5, y así. ¿Qué hoyo está a 4 pasos?
lesson-kalah-extra-move-2-task = Sumaste un punto y te toca otra vez. Siembra cualquier hoyo.
lesson-kalah-extra-move-done = Dos jugadas en un turno. Antes que nada, busca una jugada extra.

lesson-kalah-chain-title = Jugadas extra en cadena
lesson-kalah-chain-1-task = Tres de tus hoyos acaban en tu almacén, pero sembrar uno puede estropear otro. Empieza por el que no estropea ninguno.
lesson-kalah-chain-1-wrong-3 = El hoyo 3 da otra jugada, pero añade una semilla al 5 y al 6, que ahora se pasan. Empieza junto al almacén.
lesson-kalah-chain-1-wrong-5 = El hoyo 5 da otra jugada, pero añade una semilla al 6, que ahora se pasa. Empieza junto al almacén.
lesson-kalah-chain-1-advice = Elige uno que acabe en tu almacén.
lesson-kalah-chain-2-task = Bien. De nuevo, haz la jugada extra más cercana a tu almacén.
lesson-kalah-chain-2-wrong-3 = El hoyo 3 da otra jugada, pero añade una semilla al 5, que ahora se pasa.
lesson-kalah-chain-2-advice = Elige uno que acabe en tu almacén.
lesson-kalah-chain-3-task = Eso creó una nueva jugada extra. ¿Cuál es ahora la más cercana?
lesson-kalah-chain-3-wrong-3 = El hoyo 3 da otra jugada, pero estropea la de la semilla que acaba de caer en el hoyo 6.
lesson-kalah-chain-3-advice = Elige uno que acabe en tu almacén.
lesson-kalah-chain-4-task = Queda una jugada extra. Hazla.
lesson-kalah-chain-4-advice = Busca 4 semillas que estén a 4 pasos de tu almacén.
lesson-kalah-chain-done = Guardaste cuatro semillas y aún es tu turno. Haz siempre primero la jugada extra más cercana al almacén.

lesson-kalah-capture-title = La captura
lesson-kalah-capture-1-task = Si acabas en un hoyo vacío de tu fila, capturas esa semilla y todas las de enfrente. Tu hoyo 5 está vacío: acaba ahí.
lesson-kalah-capture-1-advice = Busca un hoyo con las semillas justas para acabar en tu hoyo 5, el vacío.
lesson-kalah-capture-2-task = Capturaste 7 y tu propia semilla. El hoyo que sembraste también quedó vacío. Captura otra vez.
lesson-kalah-capture-2-advice = Tu hoyo 2 está vacío y tiene 4 semillas enfrente. Basta una para llegar a él.
lesson-kalah-capture-done = Dos capturas, 13 semillas. Capturar termina tu turno y exige semillas en el hoyo de enfrente.

lesson-kalah-defend-title = Ver una amenaza
lesson-kalah-defend-1-task = Tu rival también captura. Busca su hoyo vacío: puede acabar ahí en su turno. Pon a salvo las semillas que hay enfrente.
lesson-kalah-defend-1-advice = Tu rival aún puede acabar en su hoyo vacío y capturar tu hoyo 3.
lesson-kalah-defend-done = Salvaste nueve semillas. Antes de jugar, mira qué hay frente a los hoyos vacíos de tu rival.

lesson-kalah-combination-title = Preparar una captura
lesson-kalah-combination-1-task = Hay 8 semillas rivales frente a tu hoyo 6, pero no está vacío. Vacíalo sin perder el turno.
lesson-kalah-combination-1-advice = Tu turno terminó y las 8 semillas pueden huir. Busca una jugada extra.
lesson-kalah-combination-2-task = El hoyo 6 está vacío y aún es tu turno. Captura las 8 semillas.
lesson-kalah-combination-2-advice = La última semilla debe caer en tu hoyo 6.
lesson-kalah-combination-done = No tuvieron tiempo de huir. Con cada jugada extra, busca una captura que antes no existía.

lesson-kalah-lap-title = La vuelta entera
lesson-kalah-lap-1-task = Tu siembra se salta el almacén rival, así que una vuelta son 13 semillas. No tienes hoyos vacíos, pero puedes capturar. ¿Cómo?
lesson-kalah-lap-1-advice = Un hoyo queda vacío al levantar sus semillas. ¿Cuál puede volver a sí mismo?
lesson-kalah-lap-done = Un hoyo con 13 justas siempre captura: acaba en el mismo hoyo que vació y, de paso, siembra el de enfrente.

lesson-kalah-sweep-title = La recogida
lesson-kalah-sweep-1-task = Si una fila se vacía, la partida termina y te quedas con lo que haya en la tuya. A tu rival le queda una semilla. No le des más.
lesson-kalah-sweep-1-wrong-6 = El hoyo 6 pasó 6 semillas a la fila rival. Mantenlas en tu lado y deja que esa fila se vacíe.
lesson-kalah-sweep-done = La fila rival se vació, así que tus 8 semillas fueron a tu almacén. Remontaste y ganas 26–22.

## Sungka

lesson-sungka-sowing-title = La siembra
lesson-sungka-sowing-1-task = Cada uno de tus siete hoyos es un bahay, una casa. El grande es tu ulo, la cabeza. Elige el hoyo 6 para sembrar sus semillas una a una.
lesson-sungka-sowing-1-advice = Por ahora, elige el hoyo 6, el segundo desde tu ulo.
lesson-sungka-sowing-done = Al Sungka se juega con sigay, caracolas. Una llegó a tu ulo, y gana el ulo más lleno. Tu turno terminó en un bahay vacío de tu rival.

lesson-sungka-extra-move-title = La jugada extra
lesson-sungka-extra-move-1-task = Si tu última semilla cae en tu ulo, el hoyo grande, juegas otra vez. El hoyo 7 está a 1 paso de tu ulo. Siémbralo.
lesson-sungka-extra-move-1-wrong-3 = El hoyo 3 también da otra jugada, pero añade una semilla al 7, que entonces se pasa. Empieza junto a tu ulo.
lesson-sungka-extra-move-1-advice = La única semilla del hoyo 7 acaba justo en tu ulo.
lesson-sungka-extra-move-2-task = Aún es tu turno. Busca otro hoyo con las semillas justas para acabar en tu ulo.
lesson-sungka-extra-move-2-advice = Tu ulo está a 2 pasos del hoyo 6, a 3 del 5, y así.
lesson-sungka-extra-move-3-task = Eso creó una nueva jugada extra. Haz la más cercana a tu ulo.
lesson-sungka-extra-move-3-advice = La semilla del hoyo 7 es la más cercana y no estropea nada.
lesson-sungka-extra-move-done = Guardaste tres semillas y aún es tu turno. Haz las jugadas extra desde el ulo hacia atrás.

lesson-sungka-relay-title = Los relevos
lesson-sungka-relay-1-task = Si tu última semilla cae entre otras, las levantas todas y sigues: es un relevo. Siembra un hoyo que acabe en las 3 semillas de tu hoyo 4.
lesson-sungka-relay-1-advice = Para el relevo en el hoyo 4, siembra las 2 semillas que están 2 pasos antes.
lesson-sungka-relay-done = Tu semilla completó 4 en el hoyo 4, y esas 4 llegaron a tu ulo: juegas otra vez. Los relevos siguen hasta un bahay vacío o tu ulo.

lesson-sungka-capture-title = La captura
lesson-sungka-capture-1-task = Si acabas en un hoyo vacío de tu fila, capturas esa semilla y todas las de enfrente. Captura las 9 de tu rival.
lesson-sungka-capture-1-wrong-5 = El hoyo 5 acabó en tu hoyo 6, vacío y sin nada enfrente: solo guardaste esa semilla. Las 9 están frente a tu hoyo 4.
lesson-sungka-capture-1-advice = Las 9 están frente a tu hoyo 4: acaba ahí.
lesson-sungka-capture-done = Diez sigay para tu ulo. Capturar termina tu turno. Aunque no haya nada enfrente, guardas tu propia semilla.

lesson-sungka-their-row-title = Relevos al otro lado
lesson-sungka-their-row-1-task = También hay relevos en la fila rival, y pueden traer sus semillas a tu lado. Busca el hoyo que lo consigue.
lesson-sungka-their-row-1-advice = Siembra más allá de tu ulo, para acabar entre las semillas de tu rival.
lesson-sungka-their-row-done = El relevo levantó 6 semillas de tu rival, se saltó su ulo y volvió a tu fila para capturar. Antes de elegir, sigue el relevo hasta el final.

lesson-sungka-defend-title = Ver una amenaza
lesson-sungka-defend-1-task = Tu rival también captura. Sus 2 semillas pueden acabar en un hoyo vacío de su fila. Pon a salvo las que hay enfrente.
lesson-sungka-defend-1-wrong-1 = El hoyo 1 capturó 4, pero dejó tus 8 semillas del hoyo 5 al alcance de tu rival, y eso cuesta más.
lesson-sungka-defend-done = Tus 8 semillas están a salvo. Antes de terminar un turno, mira qué hay frente a los hoyos vacíos de tu rival.

lesson-sungka-rounds-title = Cerrar una ronda
lesson-sungka-rounds-1-task = La ronda acaba si quien debe jugar no tiene semillas, y te quedas con tu fila. La otra está vacía: termina tu turno y déjala así.
lesson-sungka-rounds-1-wrong-7 = El hoyo 7 dio 3 semillas a tu rival, que puede seguir jugando. Mantén las tuyas en tu lado.
lesson-sungka-rounds-done = Ganas la ronda 62–36. Cada ulo rellena su fila con 7 semillas por hoyo. Tu rival solo llena cinco: dos quedan sunog, quemados una ronda.

lesson-sungka-burnt-title = Sunog: hoyos quemados
lesson-sungka-burnt-1-task = No pudiste llenar los hoyos 6 y 7: están sunog, o quemados. La siembra se los salta y tu ulo queda más cerca. Busca la jugada extra.
lesson-sungka-burnt-1-advice = No cuentes los hoyos quemados: tu ulo está a 1 paso del hoyo 5.
lesson-sungka-burnt-done = Un bahay quemado se abre cuando puedes llenarlo. La partida termina tras la ronda 7, o si alguien no puede llenar ni un hoyo.

lesson-sungka-together-title = Abrir a la vez
lesson-sungka-together-1-task = Mucha gente abre el juego a la vez. Cada quien elige en secreto, y ambas manos siembran al mismo tiempo. Elige el hoyo 1.
lesson-sungka-together-1-advice = Por ahora, elige el hoyo 1. Sus 7 semillas acaban justo en tu ulo.
lesson-sungka-together-2-task = Llegaste a tu ulo, así que vuelves a elegir. La otra mano está en un relevo y te espera. Siembra cualquier hoyo.
lesson-sungka-together-done = Las dos manos siembran hasta que una se detiene en un hoyo vacío. La otra termina su turno y después se juega por turnos.

## Oware

lesson-oware-sowing-title = La siembra
lesson-oware-sowing-1-task = Tienes una fila de seis hoyos. Elige tu hoyo 1: sus semillas se siembran una a una en los hoyos siguientes.
lesson-oware-sowing-1-advice = Es buena jugada, pero empieza por el hoyo 1, el más alejado de tu depósito.
lesson-oware-sowing-2-task = Tu rival siembra igual. Ahora siembra el hoyo 6 y mira cómo las semillas pasan a la otra fila.
lesson-oware-sowing-2-advice = Esta vez elige el hoyo 6, el último de tu fila.
lesson-oware-sowing-done = No cayó nada en tu depósito. En el Awalé ahí solo van tus capturas, y con 25 semillas ganas la partida.

lesson-oware-capture-title = La captura
lesson-oware-capture-1-task = Si tu última semilla completa 2 o 3 en un hoyo de tu rival, las capturas. Uno de sus hoyos tiene una sola semilla: acaba ahí.
lesson-oware-capture-1-wrong-4 = El hoyo 4 no salió de tu fila, y solo se captura en la de tu rival.
lesson-oware-capture-1-advice = Cuenta los pasos hasta la semilla sola de tu rival.
lesson-oware-capture-done = Tu semilla completó 2, y ambas fueron a tu depósito. Apunta a los hoyos con 1 o 2 semillas.

lesson-oware-run-title = Capturar varios hoyos
lesson-oware-run-1-task = La captura se lleva también los hoyos anteriores de la fila rival, mientras tengan 2 o 3. Captura cuatro hoyos de una vez.
lesson-oware-run-1-wrong-4 = El hoyo 4 capturó dos hoyos. Llega más lejos para llevarte los cuatro.
lesson-oware-run-1-wrong-5 = El hoyo 5 capturó solo un hoyo. Llega más lejos para llevarte los cuatro.
lesson-oware-run-1-advice = Acaba en el último de sus cuatro hoyos pequeños.
lesson-oware-run-done = Diez semillas en una jugada. Varios hoyos pequeños seguidos son un banquete.

lesson-oware-defend-title = Ver una amenaza
lesson-oware-defend-1-task = Tu rival puede acabar en las 2 semillas de tu hoyo 3 y capturarlas. Ponlo a salvo: vacíalo o súbelo a 3.
lesson-oware-defend-1-advice = Tu hoyo 3 aún tiene 2 semillas: con una más, tu rival lo captura.
lesson-oware-defend-done = Ahora una semilla más ahí no captura nada. Una siembra corta solo puede capturar hoyos con 1 o 2 semillas.

lesson-oware-lap-title = La vuelta entera
lesson-oware-lap-1-task = Un hoyo grande da dos vueltas y se salta el hoyo del que salió. Así puede capturar incluso hoyos vacíos. Pruébalo.
lesson-oware-lap-1-advice = Solo tu hoyo más grande llega dos veces a esa fila.
lesson-oware-lap-done = Dos vueltas dejaron 2 semillas en cada hoyo vacío, y te llevaste 7. Quien juega bien acumula un hoyo así y espera su momento.

lesson-oware-feeding-title = Dar de comer
lesson-oware-feeding-1-task = Tu rival va a sembrar su última semilla. Espera: haz una jugada que no salga de tu fila, con el hoyo 3.
lesson-oware-feeding-1-advice = Por ahora, siembra la semilla del hoyo 3.
lesson-oware-feeding-2-task = Tu rival no tiene semillas, así que debes darle de comer: solo vale una jugada que llegue a su fila. Búscala.
lesson-oware-feeding-done = Tu rival ya puede jugar. Si no puedes darle de comer, la partida termina y te quedas con las semillas de tu fila.

lesson-oware-grand-slam-title = El gran slam
lesson-oware-grand-slam-1-task = Una jugada que capturaría todas las semillas de la fila rival no captura nada. Llévate lo más posible sin llegar a eso.
lesson-oware-grand-slam-1-wrong-6 = El hoyo 6 se habría llevado toda la fila rival. Eso es un gran slam, así que no capturó nada. Déjale un hoyo.
lesson-oware-grand-slam-1-advice = Puedes capturar dos de sus tres hoyos.
lesson-oware-grand-slam-done = Cinco semillas. Si vas por todas, no capturas ninguna. Deja siempre a tu rival algo que jugar.

lesson-oware-win-title = Ganar
lesson-oware-win-1-task = Gana quien llega antes a 25 semillas, y tienes 20. Dos jugadas capturan. Elige la que gana ya.
lesson-oware-win-1-wrong-4 = El hoyo 4 capturó 2, y solo llegas a 22. La otra captura es mayor.
lesson-oware-win-1-advice = Necesitas capturar 5 o más.
lesson-oware-win-done = Con más de la mitad de las 48 semillas, la partida termina. También si se repite una posición: entonces cada quien recoge su fila.

## Avalanche

lesson-avalanche-sowing-title = La siembra
lesson-avalanche-sowing-1-task = Tus seis hoyos llevan a tu almacén, donde sumas puntos. Elige el hoyo 6: sus semillas se siembran una a una en el almacén y más allá.
lesson-avalanche-sowing-1-advice = Por ahora, elige el hoyo 6, junto a tu almacén.
lesson-avalanche-sowing-done = Guardaste una semilla. La última cayó en un hoyo vacío, y eso termina tu turno. Aquí no hay capturas, y gana el almacén más lleno.

lesson-avalanche-extra-move-title = La jugada extra
lesson-avalanche-extra-move-1-task = Si tu última semilla cae en tu almacén, juegas otra vez. Busca el hoyo con las semillas justas para acabar ahí.
lesson-avalanche-extra-move-1-advice = Tu almacén está a 1 paso del hoyo 6, a 2 del 5, y así.
lesson-avalanche-extra-move-2-task = Sumaste un punto y te toca otra vez. Siembra cualquier hoyo.
lesson-avalanche-extra-move-done = Dos jugadas en un turno. Cada jugada extra suma una semilla y hace esperar a tu rival.

lesson-avalanche-relay-title = Los relevos
lesson-avalanche-relay-1-task = Si tu última semilla cae entre otras, las levantas todas y sigues: es un relevo. Siembra un hoyo que acabe en las 3 semillas de tu hoyo 3.
lesson-avalanche-relay-1-advice = Para el relevo en el hoyo 3, siembra las 2 semillas que están 2 pasos antes.
lesson-avalanche-relay-done = Tu semilla completó 4 en el hoyo 3, y esas 4 llegaron a tu almacén: juegas otra vez. Los relevos siguen hasta un hoyo vacío o tu almacén.

lesson-avalanche-their-row-title = Relevos al otro lado
lesson-avalanche-their-row-1-task = También hay relevos en la fila rival. Acaba en sus 10 semillas y tráelas a tu lado.
lesson-avalanche-their-row-1-advice = Siembra más allá de tu almacén, para acabar en el hoyo rival más lleno.
lesson-avalanche-their-row-done = Las semillas de tu rival se saltaron su almacén, llenaron tu fila y acabaron en el tuyo. Así se ganan semillas en Avalancha.

lesson-avalanche-chain-title = Un turno largo
lesson-avalanche-chain-1-task = Varios hoyos acaban en tu almacén, pero sembrar uno puede estropear otro. Empieza por el que no estropea ninguno.
lesson-avalanche-chain-1-wrong-2 = El hoyo 2 llega a tu almacén con un relevo, pero añade una semilla al 5 y al 6, que ahora se pasan. Empieza junto al almacén.
lesson-avalanche-chain-1-wrong-5 = El hoyo 5 da otra jugada, pero añade una semilla al 6, que ahora se pasa. Empieza junto al almacén.
lesson-avalanche-chain-1-advice = Elige uno que acabe en tu almacén.
lesson-avalanche-chain-2-task = Bien. De nuevo, haz la jugada extra más cercana a tu almacén.
lesson-avalanche-chain-2-wrong-2 = El hoyo 2 llega a tu almacén con un relevo, pero añade una semilla al 5, que ahora se pasa.
lesson-avalanche-chain-2-advice = Elige uno que acabe en tu almacén.
lesson-avalanche-chain-3-task = Eso creó una nueva jugada extra. ¿Cuál es ahora la más cercana?
lesson-avalanche-chain-3-wrong-2 = El hoyo 2 llega a tu almacén con un relevo, pero estropea la jugada de la semilla recién caída en el 6.
lesson-avalanche-chain-3-advice = Elige uno que acabe en tu almacén.
lesson-avalanche-chain-4-task = Ya ningún hoyo llega por sí solo a tu almacén. Llega con un relevo.
lesson-avalanche-chain-4-advice = Con una semilla más, el hoyo 3 tendría las justas.
lesson-avalanche-chain-done = Guardaste cuatro semillas y aún es tu turno. En Avalancha se gana con cadenas largas como esta.

lesson-avalanche-sweep-title = La recogida
lesson-avalanche-sweep-1-task = Si una fila se vacía, la partida termina y te quedas con lo que haya en la tuya. A tu rival le queda una semilla. No le des más.
lesson-avalanche-sweep-1-wrong-6 = El hoyo 6 pasó 5 semillas a la fila rival. Mantenlas en tu lado y deja que esa fila se vacíe.
lesson-avalanche-sweep-done = La fila rival se vació, así que tus 7 semillas fueron a tu almacén. Remontaste y ganas 26–22.

## Mangala

lesson-mangala-sowing-title = La siembra
lesson-mangala-sowing-1-task = Tienes seis hoyos, llamados kuyu. Elige el hoyo 1. Su primera semilla se queda ahí, y las demás se siembran una a una en los siguientes.
lesson-mangala-sowing-1-advice = Es buena jugada, pero empieza por el hoyo 1, el más alejado de tu almacén.
lesson-mangala-sowing-2-task = Tu rival siembra igual. Tu almacén se llama hazine, el tesoro, y sus semillas son tus puntos. Siembra el hoyo 6, que está a su lado.
lesson-mangala-sowing-2-advice = Esta vez elige el hoyo 6, junto a tu almacén.
lesson-mangala-sowing-done = Una semilla se quedó, guardaste otra y dos pasaron a la fila rival. Gana quien tenga más semillas en su hazine al final.

lesson-mangala-extra-move-title = La jugada extra
lesson-mangala-extra-move-1-task = Si tu última semilla cae en tu almacén, juegas otra vez. Recuerda que la primera se queda. ¿Qué hoyo acaba justo ahí?
lesson-mangala-extra-move-1-advice = Una de las 4 semillas se queda, así que busca el hoyo que está a 3 pasos de tu almacén.
lesson-mangala-extra-move-2-task = Sumaste un punto y te toca otra vez. Siembra cualquier hoyo.
lesson-mangala-extra-move-done = Dos jugadas en un turno. Al contar tus semillas por el tablero, empieza por el mismo hoyo del que las levantas.

lesson-mangala-single-seed-title = Una semilla sola
lesson-mangala-single-seed-1-task = Uno de tus hoyos acaba en tu almacén. Búscalo y mira lo que deja atrás.
lesson-mangala-single-seed-1-advice = De las 2 semillas del hoyo 6, una se queda y otra llega a tu almacén.
lesson-mangala-single-seed-2-task = Se quedó una semilla. Si siembras una semilla sola, nunca se queda: avanza un paso. Aprovéchalo para jugar otra vez.
lesson-mangala-single-seed-2-advice = La única semilla del hoyo 6 está a un paso de tu almacén.
lesson-mangala-single-seed-done = Dos semillas en el hoyo 6 te dan dos jugadas extra. Al sembrar, un hoyo solo queda vacío si tenía una sola semilla.

lesson-mangala-even-title = Dejar par un hoyo
lesson-mangala-even-1-task = Si tu última semilla deja par un hoyo de tu rival (2, 4, 6…), lo capturas. Uno de sus hoyos es impar: acaba ahí.
lesson-mangala-even-1-wrong-1 = El hoyo 1 dejó par tu propio hoyo 2. Eso solo captura en la fila rival.
lesson-mangala-even-1-wrong-6 = El hoyo 6 acabó en el 2 de tu rival y completó 5. Es impar, así que no hay captura.
lesson-mangala-even-1-advice = Cuenta los pasos hasta las 7 semillas rivales.
lesson-mangala-even-done = Tu semilla completó 8, y las 8 fueron a tu hazine. Capturar termina tu turno. Apunta a los hoyos impares de tu rival.

lesson-mangala-facing-title = Capturar enfrente
lesson-mangala-facing-1-task = Si acabas en un hoyo vacío de tu fila, capturas esa semilla y todas las de enfrente. Tu hoyo 5 está vacío: acaba ahí.
lesson-mangala-facing-1-advice = La primera semilla se queda. ¿Qué hoyo tiene las justas para acabar en tu hoyo 5?
lesson-mangala-facing-done = Capturaste 7 y tu propia semilla, y tu turno terminó. Sin nada enfrente, tu semilla se habría quedado.

lesson-mangala-defend-title = Ver una amenaza
lesson-mangala-defend-1-task = Tu rival también captura. Su hoyo 6 puede acabar en las 7 semillas de tu hoyo 3. Deja par ese hoyo para ponerlo a salvo.
lesson-mangala-defend-1-wrong-3 = El hoyo 3 salvó casi todas, pero la que se quedó también es impar, y tu rival puede capturarla. Mejor añade una semilla.
lesson-mangala-defend-1-advice = Tu hoyo 3 sigue impar: con una semilla más, tu rival lo captura.
lesson-mangala-defend-done = Ahora, con una semilla más serían 9, y eso no captura. Antes de jugar, mira a cuáles de tus hoyos impares llega tu rival.

lesson-mangala-going-out-title = Vaciar la fila
lesson-mangala-going-out-1-task = La partida termina cuando una fila se vacía, y quien vació la suya se lleva todo lo que queda. Vacía tu fila en este turno.
lesson-mangala-going-out-1-wrong-5 = El hoyo 5 solo pasó su semilla al 6, y tu turno terminó. Haz primero la jugada extra.
lesson-mangala-going-out-2-task = Queda una semilla, en el hoyo 5. Cae en un hoyo vacío y captura, así que también sale de tu fila. Siémbrala.
lesson-mangala-going-out-done = Tu fila se vació antes, así que las últimas 8 semillas de tu rival fueron a tu hazine. Remontaste y ganas 28–20.

## Toguz kumalak

lesson-toguz-sowing-title = La siembra
lesson-toguz-sowing-1-task = Tienes nueve hoyos, llamados otau. Elige el hoyo 1. Su primera semilla se queda ahí, y las demás se siembran una a una en los siguientes.
lesson-toguz-sowing-1-advice = Es buena jugada, pero empieza por el hoyo 1.
lesson-toguz-sowing-2-task = Tu rival siembra igual. Cada semilla es un kumalak y, si está sola, no se queda: avanza un paso. Siembra otra vez el hoyo 1.
lesson-toguz-sowing-2-advice = Esta vez elige la única semilla del hoyo 1.
lesson-toguz-sowing-done = No cayó nada en tu almacén, el kazán. Ahí solo van tus capturas, y con 82 de las 162 semillas ganas la partida.

lesson-toguz-counting-title = Contar para capturar
lesson-toguz-counting-1-task = Si tu última semilla deja par un hoyo de tu rival, lo capturas. Cuenta desde el hoyo que levantas y captura su hoyo 6.
lesson-toguz-counting-1-advice = Nueve semillas acaban en el número anterior de la fila rival. ¿Cuál acaba en su 6?
lesson-toguz-counting-done = Completaste 10 y las capturaste. Un truco: 10 semillas acaban en el mismo número de la fila rival; 9, en el anterior; 11, en el siguiente.

lesson-toguz-odd-even-title = Pares e impares
lesson-toguz-odd-even-1-task = Las semillas van por parejas: en un hoyo impar sobra una. Solo un impar queda par con tu última semilla. Busca el de tu rival y captúralo.
lesson-toguz-odd-even-1-wrong-1 = El hoyo 1 dejó par tu propio hoyo 2. Eso solo captura en la fila rival.
lesson-toguz-odd-even-1-advice = El hoyo con 13 es impar. Diez semillas acaban en el mismo número de la fila rival.
lesson-toguz-odd-even-done = Tu semilla completó 14, y todas fueron a tu kazán. Busca los hoyos impares de tu rival y luego cuenta hasta ellos.

lesson-toguz-defend-title = Ver una amenaza
lesson-toguz-defend-1-task = Tu rival también captura. Sus 10 semillas pueden acabar en las 13 de tu hoyo 5. Deja par ese hoyo para ponerlo a salvo.
lesson-toguz-defend-1-wrong-5 = El hoyo 5 salvó sus semillas, pero dejó impar tu hoyo 6, y ahora tu rival puede capturarlo. Mejor añade una semilla al 5.
lesson-toguz-defend-1-advice = Tu hoyo 5 sigue impar: con una semilla más, tu rival lo captura.
lesson-toguz-defend-done = Ahora, con una semilla más serían 15, y eso no captura. Mantén pares tus hoyos grandes si están al alcance de tu rival.

lesson-toguz-tuzdik-title = El tuzdik
lesson-toguz-tuzdik-1-task = Si tu última semilla completa 3 en un hoyo de tu rival, las capturas y el hoyo pasa a ser tu tuzdik. Acaba en sus 2 semillas.
lesson-toguz-tuzdik-1-advice = Cuenta los pasos hasta el hoyo 3 de tu rival.
lesson-toguz-tuzdik-2-task = Tu rival sembró una semilla en tu tuzdik, y fue a tu kazán. Con las tuyas pasa lo mismo. Siembra un hoyo que llegue hasta él.
lesson-toguz-tuzdik-2-advice = Solo uno de tus hoyos tiene semillas para llegar a tu tuzdik.
lesson-toguz-tuzdik-done = El tuzdik es tuyo para el resto de la partida, y también cada semilla que caiga en él. Si lo haces pronto, te dará muchas.

lesson-toguz-tuzdik-bars-title = Dónde no puede haber tuzdik
lesson-toguz-tuzdik-bars-1-task = Tu tuzdik no puede ser el último hoyo de tu rival ni tener el número de su tuzdik. Tres de sus hoyos tienen 2 semillas. Haz tu tuzdik.
lesson-toguz-tuzdik-bars-1-wrong-7 = El hoyo 7 completó 3 en el 4 de tu rival, pero tu 4 es su tuzdik. Dos tuzdiks nunca comparten número: las semillas se quedan.
lesson-toguz-tuzdik-bars-1-wrong-9 = El hoyo 9 completó 3 en el 9 de tu rival. El último nunca es tuzdik: las semillas se quedan.
lesson-toguz-tuzdik-bars-1-advice = Acaba en un hoyo rival que tenga 2 semillas.
lesson-toguz-tuzdik-bars-2-task = Solo puedes tener un tuzdik, así que completar 3 ya no gana nada. Captura dejando par un hoyo.
lesson-toguz-tuzdik-bars-2-wrong-7 = El hoyo 7 completó 3 en el 5 de tu rival, pero ya tienes tuzdik: las semillas se quedan.
lesson-toguz-tuzdik-bars-2-advice = El hoyo rival con 7 es impar y está a tu alcance.
lesson-toguz-tuzdik-bars-done = Un tuzdik por persona, nunca en el último hoyo y nunca dos con el mismo número. Elige bien el tuyo.

lesson-toguz-win-title = Ganar
lesson-toguz-win-1-task = Gana quien llega antes a 82 semillas, y tienes 72. Dos jugadas capturan. Elige la que gana ya.
lesson-toguz-win-1-wrong-3 = El hoyo 3 capturó 6, y solo llegas a 78. La otra captura es mayor.
lesson-toguz-win-1-advice = Necesitas capturar 10 o más.
lesson-toguz-win-done = Con más de la mitad de las 162 semillas, la partida termina. También si se repite una posición: entonces cada quien recoge su fila.

lesson-toguz-no-move-title = Quedarse sin jugadas
lesson-toguz-no-move-1-task = Quien no tiene qué sembrar está en atsyrau: la partida termina y el otro lado recoge su fila. La fila rival está vacía. Déjala así.
lesson-toguz-no-move-1-advice = Ahora tu rival tiene qué sembrar. Mantén todas tus semillas en tu fila.
lesson-toguz-no-move-done = ¡Atsyrau! Tu rival no pudo jugar, así que tus 16 semillas fueron a tu kazán. Remontaste y ganas 86–76.

## Bestemshe

lesson-bestemshe-sowing-title = La siembra
lesson-bestemshe-sowing-1-task = Tienes cinco hoyos, llamados otau. Elige el hoyo 1. Su primera semilla se queda ahí, y las demás se siembran una a una en los siguientes.
lesson-bestemshe-sowing-1-advice = Es buena jugada, pero empieza por el hoyo 1.
lesson-bestemshe-sowing-done = No cayó nada en tu almacén, el kazán. Ahí solo van tus capturas, y con 26 de las 50 semillas ganas la partida.

lesson-bestemshe-counting-title = Contar para capturar
lesson-bestemshe-counting-1-task = Si tu última semilla deja par un hoyo de tu rival, lo capturas. Cuenta desde el hoyo que levantas y captura su hoyo 2.
lesson-bestemshe-counting-1-advice = Cinco semillas acaban en el número anterior de la fila rival. ¿Cuál acaba en su 2?
lesson-bestemshe-counting-done = Completaste 6 y las capturaste. Solo un hoyo impar queda par con tu última semilla, así que búscalos primero.

lesson-bestemshe-win-title = Ganar
lesson-bestemshe-win-1-task = Gana quien llega antes a 26 semillas, y tienes 20. Dos jugadas capturan. Elige la que gana ya.
lesson-bestemshe-win-1-wrong-3 = El hoyo 3 capturó 2, y solo llegas a 22. La otra captura es mayor.
lesson-bestemshe-win-1-advice = Necesitas capturar 6 o más.
lesson-bestemshe-win-done = Con más de la mitad de las 50 semillas, la partida termina. También si se repite una posición: entonces cada quien recoge su fila.
