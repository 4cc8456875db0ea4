### Saves and backups.

## When storage fails. $cause is one of the four storage- messages.

not-saving = Puwede kang magpatuloy, pero walang nase-save: { $cause }
not-saving-reminder = Walang nase-save: { $cause }
saving-again = Gumagana na ulit ang pag-save, at nakahabol na.
storage-is-full = puno na ang storage ng browser.
storage-is-blocked = naka-block ang storage ng browser.
storage-has-no-folder = walang home folder. Subukan ang --data-dir.
storage-failed = { $folder }: { $cause }

## A file that cannot be used. $file: settings, solved or match.

file-set-aside = { $file ->
    [settings] Itinabi nang hindi binabago ang file ng settings.
    [solved] Itinabi nang hindi binabago ang tala ng isang aralin o puzzle.
   *[match] Itinabi nang hindi binabago ang isang na-save na laban.
}
file-left-in-place = { $file ->
    [settings] Hindi nabuksan ang file ng settings, at iniwan ito kung nasaan.
    [solved] Hindi nabuksan ang tala ng isang aralin o puzzle, at iniwan ito kung nasaan.
   *[match] Hindi nabuksan ang isang na-save na laban, at iniwan ito kung nasaan.
}
file-is-newer = Galing ito sa mas bagong bersiyon ng laro (format { $version }).
file-could-not-be-read = Hindi ito mabasa: { $cause }
file-is-damaged = Sira ito: { $cause }

## Two windows on one match

went-on-elsewhere = Itinuloy ang labang iyon sa ibang window, at ang naroon ang itinabi.
both-are-kept = Itinuloy rin ang labang ito sa ibang window. Parehong itinabi.

## Backups

saves = Mga naka-save
backups = Backup at restore
backups-text = Itabi ang progreso mo sa isang file, para sa kahit anong device.
back-up = I-backup…
restore = I-restore…
restore-note = Nagdadagdag lang ang pag-restore, at walang inaalis.
backup-has-no-live-matches = Hindi kasama ang mga live na laban, dahil makakatira para sa iyo ang sinumang may hawak ng file.
saves-in-browser = Nasa browser na ito ang mga save. Hinihiling na itabi ang mga ito, pero puwedeng mabura kapag kulang ang espasyo. Binubura ito ng Safari matapos ang pitong araw ng gamit nang walang bisita, maliban kung nasa Home Screen ang laro.
saves-on-desktop = Nasa computer na ito ang mga save hanggang burahin mo.
moving-in = Naglaro ka na ba sa Safari?
moving-in-text = May sariling mga save ang app na ito, at hindi nito nakikita ang nasa Safari. Maililipat ang mga iyon gamit ang backup.
moving-in-steps = Buksan ang laro sa Safari, at piliin ang “{ settings }”, “{ saves }” at “{ back-up }”. Pagkatapos, bumalik dito at buksan ang file na iyon.
start-afresh = Magsimula ng bago
backup-is-newer = Hindi na-restore ang backup. Galing ito sa mas bagong bersiyon ng laro (format { $version }).
backup-is-damaged = Hindi na-restore ang backup. Sira o putol ito sa linya { $line }.
restoring = Nire-restore ang backup…
restored = { $unusable ->
    [0] Na-restore ang backup.
   *[other] Na-restore ang backup, maliban sa { $unusable } item na hindi magamit.
}
restored-in-part = Hindi na-restore nang buo ang backup: { $cause }
restore-added = Naidagdag: { $matches } hindi pa tapos, { $played } sa history, at { $solved } aralin o puzzle.
backup-may-be-partial = Ang nakabukas lang dito ang nasa backup, dahil hindi mabasa ang iba: { $cause }
