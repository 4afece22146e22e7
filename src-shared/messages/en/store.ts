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

  // The `things` above. A count of 0 means that the number is unknown.
  'recovery.lost.plays': '{count, plural, =0 {games in progress} one {# game in progress} other {# games in progress}}',
  'recovery.lost.scores': '{count, plural, =0 {scores} one {# score} other {# scores}}',
  'recovery.lost.settings': '{count, plural, =0 {settings} one {# setting} other {# settings}}',
  'recovery.lost.other': '{count, plural, =0 {other records} one {# other record} other {# other records}}',

  // The lines that sum up a merge.
  'merge.added': 'Added {things}.',
  'merge.plays': '{count, plural, one {# game} other {# games}}',
  'merge.scores': '{count, plural, one {# score} other {# scores}}',
  'merge.settings': '{count, plural, one {# setting} other {# settings}}',
  'merge.nothingAdded': 'Nothing was added.',
  'merge.nothingNew': 'Everything in that backup was already here.',
  'merge.whereGamesAre': 'Where both had a game, Undo at the start of one leads to the other.',
  'merge.notMerged': 'Left as it is on this computer:',
  'merge.listItem': '• {sentence}',
  'merge.settingIs': 'The setting “{name}” is “{theirs}” in the backup.',
  'merge.settingIsOn': 'The setting “{name}” is “on” in the backup.',
  'merge.settingIsOff': 'The setting “{name}” is “off” in the backup.',
  'merge.settingDiffers': 'The setting “{name}” is different in the backup.',

  // Faults of the disk.
  'disk.diskFull': 'Cannot save in {folder}: the disk is full.',
  'disk.readOnly': 'Cannot save in {folder}: it is read-only.',
  'disk.busy': 'Cannot save in {folder}: another program is holding the database.',
  'disk.held': 'Another program, such as a virus scanner, is holding {file}. Close it or wait, then try again.',
  'disk.ioError': 'Cannot use {folder}: the disk reported an error.',
  'disk.notAFolder': 'Cannot use {folder}: it is not a folder.',
  'disk.noFolder': 'Cannot use {folder}: there is no such folder.',
  'disk.dataFolderUnnamed': 'The name of the data folder is empty.',
  'disk.newerFormat':
    'This data was saved by a newer release of Quadrille (format {format}; this release reads up to {newest}). It has been left untouched. Please install the newer release.',

  // Files that the player names.
  'file.missing': 'There is no file {file}.',
  'file.unreadable': 'Cannot read {file}. {reason}',
  'file.notABackup': '{name} is not a Quadrille backup, or is damaged. Nothing was merged.',
  'file.folderMissing': 'Cannot write {path}. Its folder does not exist.',
  'file.unwritable': 'Cannot write {path}. {reason}',
  'file.refused': '{reason} Nothing was written. Choose another name.',
  'file.isFolder': '{path} is a folder.',
  'file.isDatabase': '{path} is the database itself.',
  'file.isSavedData': '{path} is part of Quadrille’s saved data.',
  'file.isOtherFile': '{path} already exists, and is not a Quadrille backup.',
  'file.isBackup': '{path} is a backup or a database.',

  // The dialog for backing up and merging.
  'backups.command': 'Back up or merge…',
  'backups.title': 'Back up or merge',
  'backups.progress': 'Working',
  'backups.backUp.title': 'Back up everything',
  'backups.backUp.help': 'One file with your packs, solutions, games, scores, practice, skins and settings.',
  'backups.backUp.button': 'Back up…',
  'backups.merge.title': 'Merge a backup',
  'backups.merge.help': 'Adds what another computer has. Nothing here is lost.',
  'backups.merge.button': 'Merge…',
  'backups.automatic.title': 'Automatic backups',
  'backups.showFolder': 'Show folder',
  'backups.automatic.none': 'The first is made soon after you start playing.',
  'backups.backUp.done': 'Backed up everything to {file}',
  'backups.automatic.newest': 'The newest is from {time, date, long} at {time, time, short}.',
  'backups.fileType': 'Quadrille backups',
  'backups.folderNotShown': '{folder} could not be shown: {failure}',

  // The dialog that holds notices until they are read.
  'notices.title': 'Something went wrong',
  'notices.dismiss': 'Carry on',
} as const
