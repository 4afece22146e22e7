/** Sokoban's data in merges, repairs and failed saves. */
export const SOKOBAN_STORE = {
  // The `things` of 'merge.added'.
  'merge.sokoban.packs': '{count, plural, one {# pack} other {# packs}}',
  'merge.sokoban.levels': '{count, plural, one {# level} other {# levels}}',
  'merge.sokoban.solutions': '{count, plural, one {# solution} other {# solutions}}',
  'merge.sokoban.snapshots': '{count, plural, one {# snapshot} other {# snapshots}}',
  'merge.sokoban.favourites': '{count, plural, one {# favourite} other {# favourites}}',
  'merge.sokoban.tags': '{count, plural, one {# tag} other {# tags}}',
  'merge.sokoban.skins': '{count, plural, one {# skin} other {# skins}}',
  'merge.sokoban.drawings': '{count, plural, one {# drawing} other {# drawings}}',
  'merge.sokoban.notes': '{count, plural, one {# note} other {# notes}}',
  'merge.sokoban.whereDrawingsAre': 'Drawings are in the level editor, on the sheet or under Set aside.',

  // What a merge did not take.
  'merge.sokoban.packTitle': 'The pack “{name}” is called “{theirs}” in the backup.',
  'merge.sokoban.packAuthor': 'The pack “{name}” is by “{theirs}” in the backup.',
  'merge.sokoban.packGroup': 'The pack “{name}” is in the group “{theirs}” in the backup.',
  'merge.sokoban.levelTitle': 'The level “{name}” is called “{theirs}” in the backup.',
  'merge.sokoban.levelAuthor': 'The level “{name}” is by “{theirs}” in the backup.',
  'merge.sokoban.solutionTitle': 'The solution “{name}” is called “{theirs}” in the backup.',
  'merge.sokoban.snapshotTitle': 'The snapshot “{name}” is called “{theirs}” in the backup.',
  'merge.sokoban.skinTitle': 'The skin “{name}” is called “{theirs}” in the backup.',
  'merge.sokoban.skinLayout': 'The skin “{name}” is cut up differently in the backup.',
  'merge.sokoban.invalidSolution': 'A solution of “{name}” in the backup does not solve that level.',

  // In the notice that follows a repair. A count of 0 means that the number is unknown.
  'recovery.sokoban.solutionsRescued':
    '{count, plural, one {One newer solution was rescued.} other {# newer solutions were rescued.}}',
  'recovery.sokoban.lost.solutions': '{count, plural, =0 {solutions} one {# solution} other {# solutions}}',
  'recovery.sokoban.lost.snapshots': '{count, plural, =0 {snapshots} one {# snapshot} other {# snapshots}}',
  'recovery.sokoban.lost.levels': '{count, plural, =0 {levels} one {# level} other {# levels}}',
  'recovery.sokoban.lost.packs': '{count, plural, =0 {pack titles} one {# pack title} other {# pack titles}}',
  'recovery.sokoban.lost.marks':
    '{count, plural, =0 {favourites and tags} one {the favourite or tags of # level} other {the favourites or tags of # levels}}',
  'recovery.sokoban.lost.skins': '{count, plural, =0 {skins} one {# skin} other {# skins}}',

  // Quitting while a solution is unsaved.
  'sokoban.saveSolutionsElsewhere': 'Save solutions elsewhere…',
  /** A file's name. */
  'sokoban.unsavedSolutionsFile': 'Unsaved solutions.sok',
} as const
