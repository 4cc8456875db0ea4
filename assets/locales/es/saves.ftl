### Saves and backups.

## When storage fails

not-saving = Puedes seguir jugando, pero no se está guardando nada: { $cause }
not-saving-reminder = No se está guardando nada: { $cause }
saving-again = Ya se puede guardar, y todo está al día.
storage-is-full = el almacenamiento del navegador está lleno.
storage-is-blocked = el almacenamiento del navegador está bloqueado.
storage-has-no-folder = no hay carpeta personal. Prueba con --data-dir.
storage-failed = { $folder }: { $cause }

## A file that cannot be used

file-set-aside = { $file ->
    [settings] El archivo de ajustes se apartó, sin modificarlo.
    [solved] El progreso de una lección o un reto se apartó, sin modificarlo.
   *[match] Una partida guardada se apartó, sin modificarla.
}
file-left-in-place = { $file ->
    [settings] El archivo de ajustes no se abrió y sigue donde estaba.
    [solved] El progreso de una lección o un reto no se abrió y sigue donde estaba.
   *[match] Una partida guardada no se abrió y sigue donde estaba.
}
file-is-newer = Es de una versión más reciente del juego (formato { $version }).
file-could-not-be-read = No se pudo leer: { $cause }
file-is-damaged = El archivo está dañado: { $cause }

## Two windows on one match

went-on-elsewhere = Esa partida siguió en otra ventana y se conserva tal como está allí.
both-are-kept = Esta partida también siguió en otra ventana. Se conservan las dos.

## Backups

saves = Datos guardados
backups = Copia de seguridad
backups-text = Guarda tu progreso en un archivo, para cualquier dispositivo.
back-up = Guardar…
restore = Restaurar…
restore-note = Restaurar añade datos a los que hay y no borra nada.
backup-has-no-live-matches = Las partidas en vivo no se incluyen, porque cualquiera con el archivo podría jugar por ti.
saves-in-browser = Los datos se guardan en este navegador. Se le pide que los conserve, pero puede borrarlos si falta espacio. Safari los borra tras siete días de uso sin una visita, salvo que el juego esté en la pantalla de inicio.
saves-on-desktop = Los datos se guardan en este equipo hasta que los borres.
moving-in = ¿Ya jugaste en Safari?
moving-in-text = Esta app tiene sus propios datos y no ve los de Safari. Una copia de seguridad los trae aquí.
moving-in-steps = Abre el juego en Safari y elige «{ settings }», «{ saves }» y «{ back-up }». Luego vuelve aquí y abre ese archivo.
start-afresh = Empezar de cero
backup-is-newer = No se restauró la copia. Es de una versión más reciente del juego (formato { $version }).
backup-is-damaged = No se restauró la copia. Está dañada o cortada en la línea { $line }.
restoring = Restaurando la copia…
restored = { $unusable ->
    [0] Copia restaurada.
    [one] Copia restaurada, salvo { $unusable } elemento inservible.
   *[other] Copia restaurada, salvo { $unusable } elementos inservibles.
}
restored-in-part = La copia no se restauró entera: { $cause }
restore-added = Se añadió: { $matches } sin terminar, { $played } en el historial y { $solved ->
    [one] { $solved } lección o reto
   *[other] { $solved } lecciones o retos
}.
backup-may-be-partial = Esta copia solo tiene lo que está abierto aquí, porque el resto no se pudo leer: { $cause }
