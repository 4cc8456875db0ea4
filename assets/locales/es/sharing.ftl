### Taking a match out of the game, and bringing one in.

share = Compartir
copy-link = Copiar enlace
copy-position = Copiar posición
copy-record = Copiar registro
save-record = Guardar registro…
link-note = Abre esta partida en esta jugada.
paste = Pegar
open-a-file = Abrir archivo…
open-note = Un enlace, una invitación, un registro, una posición o un archivo de reglas. También puedes arrastrar un archivo al juego.

## The clipboard

link-copied = Enlace copiado.
paste-this = Pega este mensaje en el juego Mancala para abrir la partida:
copied-to-paste = Copiado. Este juego no conoce ningún sitio web al que enlazar, así que tu rival pega el texto en su propio juego.
position-copied = Posición copiada.
record-copied = Registro copiado.
not-copied = No se copió nada: { $cause }
clipboard-is-empty = No hay texto en el portapapeles.

## Files

file-kinds = Registros, reglas y copias
file-saved = Se guardó como { $name }.
file-not-saved = No se guardó { $name }: { $cause }
file-not-opened = No se abrió { $name }: { $cause }
file-is-too-large = No se abrió { $name }: ocupa más de { $most_mib } MiB
file-is-unreadable = No se abrió { $name }: no se pudo leer
no-file-to-open = No se eligió archivo, así que no se abrió nada.
no-file-to-save = No se eligió archivo, así que no se guardó nada.
no-dialog-advice = Si no apareció ningún diálogo, instala Zenity o un portal de escritorio XDG.

## What was opened

text-is-too-large = Eso ocupa más de { $most_mib } MiB, el máximo que abre el juego.
nothing-to-open = Ahí no hay nada que abrir.
link-not-opened = No se abrió el enlace: { $cause }
rules-not-opened = No se abrió el archivo de reglas: { $cause }
record-not-opened = No se abrió el registro: { $cause }
opened-with-warning = Aviso: { $cause }
position-not-opened = No se abrió la posición: { $cause }
position-is-ambiguous = No se abrió la posición: puede ser de { $games }. Empieza ese juego y luego pégala.
recorded-win = Ganó { $name }
recorded-draw = Empate
game-entry = { $number }. { $south } contra { $north }
game-not-opened = No se puede abrir la partida { $number }: { $cause }

## The page's address

address-ignored = Se ignoraron los ajustes de la dirección: { $cause }
parameter-has-bad-value = { $name } no puede ser «{ $value }»
parameter-is-out-of-place = { $name } aparece dos veces o no es compatible con los demás
parameter-cannot-be-human = { $name } no puede ser human con watch, donde la máquina juega por ambos lados
