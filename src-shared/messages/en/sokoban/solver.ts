/** The solver's dialog, progress and results. A `counts` value is worded by `sokoban.counts`. */
export const SOKOBAN_SOLVER = {
  // Commands
  'solver.command.optimise': 'Optimise the solution…',
  'solver.command.prove': 'Find the shortest solution…',
  'solver.command.pack': 'Solve or optimise the pack…',
  'solver.command.cancel': 'Cancel the solver’s work',
  'solver.command.dismiss': 'Close the solver’s results',
  'solver.optimise': 'Optimise…',
  'solver.packButton': 'Solver…',
  'solver.packButton.help': 'Solve or optimise the whole pack',

  // The dialog
  'solver.name': 'Solver',
  'solver.title': 'Solver: {title}',
  'solver.task': 'Task',
  'solver.task.solve': 'Solve',
  'solver.task.optimise': 'Optimise',
  'solver.task.prove': 'Find the shortest',
  'solver.help.solve': 'Finds a solution where there is none yet.',
  'solver.help.optimise': 'Shortens a solution that is already there. More time gives a shorter one.',
  'solver.help.prove': 'Proves that nothing is shorter. This is often out of reach on a large level.',
  'solver.aim': 'Aim for',
  'solver.time': 'Time',
  'solver.timePerLevel': 'Time for each level',
  'solver.seconds': '{count, plural, one {# second} other {# seconds}}',
  'solver.minutes': '{count, plural, one {# minute} other {# minutes}}',
  'solver.hours': '{count, plural, one {# hour} other {# hours}}',
  'solver.note': 'You can play meanwhile. Results are kept beside your own bests, and do not count as solved by you.',
  'solver.start': 'Start',
  'solver.nothingToShorten': 'This level has no solution to shorten yet.',
  'solver.together': 'The optimiser searches round these {count, number} solutions together, to beat the best of them.',
  'solver.range':
    'The optimiser changes only {count, plural, one {push {first, number}} other {pushes {first, number}–{last, number}}}, and the walks before and after each.',
  'solver.range.noPush': 'The marked moves hold no push. Mark a wider range.',
  'solver.range.notSolution': 'Only part of a saved solution can be optimised, and these moves are not one.',
  'solver.range.inReverse': 'Part of a reverse game cannot be optimised. Mark the range in its solution instead.',
  'solver.packGone': 'That pack is no longer in the library.',

  // A run under way
  'solver.heading':
    '{task, select, solve {Solving {title}} optimise {Optimising {title}} other {Finding the shortest for {title}}}',
  'solver.waiting': 'Waiting for its turn.',
  'solver.starting': 'Starting…',
  'solver.positions': '{count, plural, one {# position} other {# positions}}',
  'solver.packProgress': 'Level {number} of {levels}: {found}',
  'solver.gain': '{amount} saved so far · {progress}',
  'solver.failed': 'The solver stopped. {reason}',
  'solver.cancelled': 'Cancelled.',

  // The result for one level
  'solver.impossible': 'This level cannot be solved.',
  'solver.noneFound': 'No solution was found.',
  'solver.alreadySolved': 'It has a solution already: {counts}.',
  'solver.nothingShorter': 'Nothing shorter than {counts} was found.',
  'solver.shortened': 'Shortened to {counts} (from {before}).',
  'solver.solved': 'Solved in {counts}.',
  'solver.proven': 'No solution has fewer {measure}.',
  'solver.unproven': 'It is not proven shortest.',
  'solver.limit.time': 'The time ran out.',
  'solver.limit.memory': 'The search filled its memory.',
  'solver.limit.size': 'The level is too big for this search.',
  'solver.watch': 'Watch',

  // The results for a pack. Each `outcome` heads the levels that came to it.
  'solver.outcome.solved': 'Solved',
  'solver.outcome.shortened': 'Shortened',
  'solver.outcome.unchanged': 'No shorter',
  'solver.outcome.impossible': 'Impossible',
  'solver.outcome.unsolved': 'Not solved',
  'solver.outcome.known': 'Already solved',
  'solver.outcome.unknown': 'No solution to shorten',
  'solver.outcome.broken': 'Broken',
  'solver.outcomeHeading': '{outcome} ({count, number})',
  /** `numbers` is a list such as "1–3, 7, 9". */
  'solver.outcomeLevels': '{count, plural, =1 {{outcome}: level {numbers}.} other {{outcome}: # levels ({numbers}).}}',
  'solver.saved': 'That saves {amount} in all.',
  'solver.provenLevels': '{count, plural, one {# level} other {# levels}} proven to have the fewest {measure}.',
  'solver.levels': 'Levels',
  'solver.watchLevel': 'Watch level {number}',

  // The level generator
  'generator.cancelled': 'The new level was cancelled.',
} as const
