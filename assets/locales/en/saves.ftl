### Saves and backups.

## When storage fails. $cause is one of the four storage- messages.

not-saving = You can play on, but nothing is being saved: { $cause }
not-saving-reminder = Nothing is being saved: { $cause }
saving-again = Saving works again, and has caught up.
storage-is-full = this browser's storage is full.
storage-is-blocked = this browser's storage is blocked.
storage-has-no-folder = there is no home folder. Try --data-dir.
# Here $cause is in the system's own words.
storage-failed = { $folder }: { $cause }

## A file that cannot be used. $file: settings, solved or match.

file-set-aside = { $file ->
    [settings] The settings file was set aside, untouched.
    [solved] The note of a lesson or puzzle was set aside, untouched.
   *[match] A saved match was set aside, untouched.
}
file-left-in-place = { $file ->
    [settings] The settings file was not opened, and is left where it is.
    [solved] The note of a lesson or puzzle was not opened, and is left where it is.
   *[match] A saved match was not opened, and is left where it is.
}
file-is-newer = It comes from a newer version of the game (format { $version }).
# $cause is technical, and in English.
file-could-not-be-read = It could not be read: { $cause }
file-is-damaged = It is damaged: { $cause }

## Two windows on one match

went-on-elsewhere = That match went on in another window, and is kept as it stands there.
both-are-kept = This match also went on in another window. Both are kept.

## Backups

saves = Saves
backups = Back up and restore
backups-text = Keep your progress in one file, for any device.
back-up = Back up…
restore = Restore…
restore-note = Restoring adds to what is here, and removes nothing.
backup-has-no-live-matches = Live matches are left out, since anyone with the file could move for you.
saves-in-browser = Saves stay in this browser. It is asked to keep them, but may clear them when space runs low. Safari clears them after seven days of use without a visit, unless the game is on the Home Screen.
saves-on-desktop = Saves stay on this computer until you delete them.
# On the first start of the app on an iPhone's Home Screen.
moving-in = Played in Safari before?
moving-in-text = This app has saves of its own, and cannot see those in Safari. A backup brings them over.
moving-in-steps = Open the game in Safari, and choose “{ settings }”, “{ saves }” and “{ back-up }”. Then come back here, and open that file.
start-afresh = Start afresh
backup-is-newer = That backup was not restored. It comes from a newer version of the game (format { $version }).
backup-is-damaged = That backup was not restored. It is damaged or cut short at line { $line }.
restoring = Restoring the backup…
restored = { $unusable ->
    [0] The backup is restored.
    [one] The backup is restored, except for { $unusable } unusable item.
   *[other] The backup is restored, except for { $unusable } unusable items.
}
restored-in-part = The backup was not restored whole: { $cause }
restore-added = { $solved ->
    [one] Added: { $matches } unfinished, { $played } in the history, and { $solved } lesson or puzzle.
   *[other] Added: { $matches } unfinished, { $played } in the history, and { $solved } lessons or puzzles.
}
backup-may-be-partial = This backup has only what is open here, since the rest could not be read: { $cause }
