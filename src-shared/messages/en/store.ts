/** The data folder: backups, merging, recovery, files. */
export const STORE = {
  'store.gameUnsaved': 'Your game could not be saved. {reason}',
  'store.scoreUnsaved': 'Your score could not be saved. {reason}',
  'store.savingInterrupted': 'Saving was interrupted.',
  'store.savingRestarted': 'Saving stopped unexpectedly and has been restarted. What was already saved is safe.',
  'store.backupFailed': 'The automatic backup failed. {reason}',
  'store.readOnly': '{reason} Nothing new can be kept until that is put right.',

  // The sentences of the notice that follows a repair.
  'recovery.missing': 'Your saved data was missing.',
  'recovery.damaged': 'Your saved data was damaged.',
  'recovery.restored': 'The backup of {time, date, long} at {time, time, short} has been restored.',
  'recovery.noBackup': 'There was no good backup to restore.',
  'recovery.unreadable': 'Nothing could be read from the damaged file.',
  'recovery.lostSinceBackup': 'Anything saved after that backup is lost.',
  'recovery.startedAfresh': 'Quadrille has started afresh.',
  'recovery.allRead': 'Everything in the damaged file could be read.',
  'recovery.notRescued': 'Not rescued from the damaged file: {things}.',
  'recovery.perhapsNotRescued': 'Perhaps not all rescued: {things}.',
  'recovery.onlyNewerLost': 'Of these, only what was saved after the backup is lost.',
  'recovery.keptIn': 'The damaged file is kept in {folder}.',
  'recovery.showingBackup':
    'Your saved data is damaged, and cannot be repaired yet. Until then you see the backup of {time, date, long} at {time, time, short}.',
  'recovery.solutionsRescued':
    '{count, plural, one {One newer solution was rescued.} other {# newer solutions were rescued.}}',

  // The `things` above. A count of 0 means that the number is unknown.
  'recovery.lost.plays': '{count, plural, =0 {games in progress} one {# game in progress} other {# games in progress}}',
  'recovery.lost.scores': '{count, plural, =0 {scores} one {# score} other {# scores}}',
  'recovery.lost.settings': '{count, plural, =0 {settings} one {# setting} other {# settings}}',
  'recovery.lost.other': '{count, plural, =0 {other records} one {# other record} other {# other records}}',
  'recovery.lost.solutions': '{count, plural, =0 {solutions} one {# solution} other {# solutions}}',
  'recovery.lost.snapshots': '{count, plural, =0 {snapshots} one {# snapshot} other {# snapshots}}',
  'recovery.lost.levels': '{count, plural, =0 {levels} one {# level} other {# levels}}',
  'recovery.lost.packs': '{count, plural, =0 {pack titles} one {# pack title} other {# pack titles}}',
  'recovery.lost.skins': '{count, plural, =0 {skins} one {# skin} other {# skins}}',
} as const
