/** The coach's marks on a board, the analysis board, and what it adds to Branches. */
export const ANALYSIS = {
  'marks.preview': 'Preview',

  'analysis.title': 'Analysis',
  'analysis.command': 'Analysis board',
  'analysis.close': 'Close analysis',
  'analysis.chooseLine': 'Preview the best lines',
  'analysis.previousLine': 'Preview the line above',
  'analysis.nextLine': 'Preview the line below',
  'analysis.playLine': 'Play the line that is previewed',
  'analysis.thinking': 'Grading the moves',
  'analysis.stop': 'Stop',
  'analysis.thinkLonger': 'Think longer',
  'analysis.judged':
    '{effortKind, select, push {Pushes judged: {judged, number} of {total, number}} pull {Pulls judged: {judged, number} of {total, number}} turn {Turns judged: {judged, number} of {total, number}} other {Moves judged: {judged, number} of {total, number}}}',
  'analysis.estimates': 'Some grades are estimates.',
  'analysis.onlyBestMarked': 'There are too many to mark them all. Only the best of those judged get a sign.',
  'analysis.noSteps': 'Nothing can be moved from here.',
  'analysis.gameOver': 'The game is over. Undo to see the moves before its end.',
  'analysis.computersTurn': 'It is the computer’s turn.',
  'analysis.lines': 'Best lines',
  'analysis.linesHelp': 'Point at a line to see it, and click to play it. {keys} goes to the list.',
  'analysis.linesHelpWatching': 'Point at a line to see it. {keys} goes to the list.',
  'analysis.legend': 'What the signs mean',

  'analysis.best': 'Best found',
  'analysis.good': 'Good',
  'analysis.inaccurate': 'Inaccurate',
  'analysis.mistake': 'Mistake',
  'analysis.lost': 'Loses',
  'analysis.unknown': 'Not judged',

  // What is known of a line, or of the end of a branch.
  'analysis.verdict': '{verdict, select, winnable {Can be won.} lost {Cannot be won.} other {Not judged.}}',
  'analysis.noWinYet': 'No win found yet.',
  'analysis.forced': '{verdict, select, winnable {{name} can force a win.} other {{name} can be forced to lose.}}',
  'analysis.chance': '{name} has about a {chance, number, percent} chance.',

  'branches.judge': 'Judge the branches',
  'branches.judging': 'Judging the branches',
  'branches.judgingIsHelp': 'This counts as help.',
  'branches.won': 'Won.',
  'branches.wonBy': '{name} won.',
  'branches.lost': 'Lost.',
  'branches.undecided': 'Not judged in the time.',
  'branches.rename': 'Name line {line}',
  'branches.name': 'Name of line {line}',
} as const
