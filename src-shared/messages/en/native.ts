/** The system's own dialogs and menus, and notices from the main process. */
export const NATIVE = {
  'native.unexpectedError': 'Something went wrong: {reason}',
  'native.cannotStart': 'Quadrille cannot start',
  'native.windowRestarted': 'The window crashed and has been restarted. Your game is as you left it.',
  'native.mustClose': 'Quadrille has to close',
  'native.keepsCrashing': 'Its window keeps crashing. Your games and solutions are saved.',

  // Quitting while the disk refuses to save.
  'native.unsaved.solution': 'A solution is not saved yet',
  'native.unsaved.score': 'A score is not saved yet',
  'native.unsaved.game': 'Your game is not saved yet',
  'native.unsaved.practice': 'Your practice is not saved yet',
  'native.unsaved.setting': 'A drawing or a setting is not saved yet',
  'native.unsaved.advice':
    'The disk refuses to take it. Free some space, and Quadrille will save it by itself. Quitting now loses it.',
  'native.unsaved.stay': 'Keep Quadrille open',
  'native.unsaved.quit': 'Quit anyway',
} as const
