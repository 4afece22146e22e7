/** The system's own dialogs and menus, and notices from the main process. */
export const NATIVE = {
  'native.unexpectedError': 'Something went wrong: {reason}',
  'native.cannotStart': 'Quadrille cannot start',
  'native.windowRestarted': 'The window crashed and has been restarted. Your game is as you left it.',
  'native.mustClose': 'Quadrille has to close',
  'native.keepsCrashing': 'Its window keeps crashing. Your games and solutions are saved.',
} as const
